% Expending mana.

% 700.14: a player expends N when a payment takes the mana that they have spent on spells this turn from less than N to
% at least N. The total here includes the payment, whose size is the event's amount.
%! spend_on_spell: have mana spent on it
%! expends(Number): that makes <Number> mana spent on spells this turn
stands_for(expends(Number), and(
    compare(Spent, at_least, n(Number)),
    compare(Spent, less_than, plus(n(Number), number(event_amount))))) :-
    expression(expends(Number)), Spent = accumulated(spend_on_spell, anything, the(other_party)).

#program cards.
% 700.14: mana spent on spells is logged if a card asks about expending.
history_kept(spend_on_spell) :- term(expends(_)).
