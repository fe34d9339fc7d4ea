% What the final position shows of unseen cards, and what a claim asks of them.

% 701.24a: nobody knows the order after a shuffle, so the final position marks cards as unseen and picks no order.
% A packed pile is marked as listed. Listing every position names them all.
unseen_at_end(Object, Secret) :- describing, unseen(Object, Secret), zone(Object, _).
add(noted(Object, unseen)) :- unseen_at_end(Object, _), not from_omitted_library(Object).
add(noted(Pile, as_listed)) :- unseen_at_end(Pile, Secret), packed(Secret, _, _, _).
left_open(asking_card(Secret, identity)) :- unseen_at_end(Object, Secret), not from_omitted_library(Object).

% A small pile is shown card by card, unless some of its lot are unseen elsewhere.
lot_partly_dealt(Lot) :- unseen_at_end(_, Secret), single_secret(Secret), dealt_from(Secret, Lot), Lot != any_card.
awaits(asking_card(Secret, identity)) :-
    unseen_at_end(Pile, Secret), copies(Pile, _), not from_omitted_library(Pile), not packed(Secret, _, _, _),
    few_kinds(Few), #count { Card : dealt_from(Secret, Lot), lot_has(Lot, Card, _) } <= Few,
    not lot_partly_dealt(Lot) : dealt_from(Secret, Lot).

% For a player with unseen cards dealt from a lot, the final position lists the cards that those could be.
%! hidden_among(Player, Count): each hidden card of <Player> is one of the <Count> cards left
%! copies_of(Count, Card): <Count> × <Card>
lot_owner(Lot, Player) :-
    unseen_at_end(Object, Secret), dealt_from(Secret, Lot), Lot != any_card, owner(Object, Player).
has_hidden_cards(Player) :- lot_partly_dealt(Lot), lot_owner(Lot, Player).
open_part(hidden_cards(Player), hidden_among(Player, Total)) :-
    has_hidden_cards(Player), Total = #sum { Count, Lot, Card : lot_owner(Lot, Player), lot_has(Lot, Card, Count) }.
copies_left_in_lots(Player, Card, Total) :-
    has_hidden_cards(Player), lot_owner(Lot, Player), lot_has(Lot, Card, _),
    Total = #sum { Count, Any : lot_owner(Any, Player), lot_has(Any, Card, Count) }.
open_among(hidden_cards(Player), Card) :- copies_left_in_lots(Player, Card, 1).
open_among(hidden_cards(Player), copies_of(Count, Card)) :- copies_left_in_lots(Player, Card, Count), Count > 1.

% An unseen card is shown with what it has answered: its qualities, its numbers, and what it is known not to be.
%! known_not(Question): not <Question>
%! with_chosen_name: with the chosen name
answer_shown(Object, Question, Answer) :-
    unseen_at_end(Object, Secret), characteristics_open(Object, Secret), answered(Secret, Question, Answer).
name_shown(name(Name)) :- answer_shown(_, is(name(Name)), yes).
add(seen(Object, Characteristic)) :- answer_shown(Object, is(Characteristic), yes), not name_shown(Characteristic).
add(seen(Object, with_chosen_name)) :- answer_shown(Object, is(name(_)), yes).
add(seen(Object, measures(Stat, Operator, Number))) :- answer_shown(Object, measures(Stat, Operator, Number), yes).
add(seen(Object, measures(Stat, equal_to, Number))) :- answer_shown(Object, measure(Stat), Number), Number != none.
add(seen(Object, mana_value(Number))) :- answer_shown(Object, measure(mana_value), Number).
add(seen(Object, known_not(Question))) :-
    answer_shown(Object, Question, no), Question = (is(_); measures(_, _, _)), single_secret(Secret),
    unseen(Object, Secret).

% A claim about an unseen card's types, name or mana value asks just that.
% One about its size, colors or abilities names it.
claim_asks(Aspect, is(Aspect)) :- describing, claims_on(aspect(Aspect)), Aspect = (type(_); subtype(_); supertype(_)).
claim_asks(name(Name), is(name(Name))) :-
    describing, claims_on(aspect(name(Name))), face_has(Face, name(Name)), face(_, _, Face).
claim_asks(mana_value, measure(mana_value)) :- describing, claims_on(aspect(mana_value)).
claim_asks(Aspect, identity) :-
    describing, claims_on(aspect(Aspect)), Aspect = (pt; power; toughness; colors; has; lacks).
may_be_asked(Object, Secret, Question) :-
    claim_asks(_, Question), unseen_at_end(Object, Secret), characteristics_open(Object, Secret).
open_aspect(Object, Aspect, Task) :-
    claim_asks(Aspect, Question), yet_to_answer(Object, Question, Task), zone(Object, _).
