% Dividing damage or counters among targets.

% 601.2d: the controller announces the division with the targets. Each gets at least one, and all of it is given out.
%! gives_share(Thing, Count): <Count> to <Thing>
%! bad_division(Object): <Object> has more targets than it has to divide among them
%@ [task checkpoint aims] dividing(Object, Slot, Amount): divide this amount among the targets in this slot
asks(Object, Amount) :- dividing(Object, _, Amount).
amount_to_divide(Total) :- dividing(Object, _, Amount), quantity(Object, Amount, Total).
shares_in_division(Thing) :- dividing(Object, Slot, _), bound(Object, target(Slot), Thing).
{ target_share(Thing, 1..Total) } = 1 :- shares_in_division(Thing), amount_to_divide(Total).
:- amount_to_divide(Total), shares_in_division(_), #sum { Count, Thing : target_share(Thing, Count) } != Total.
refusal("601.2d", bad_division(Object)) :- dividing(Object, _, _).
add(bound(Object, share, target_share(Thing, Count))) :- dividing(Object, _, _), target_share(Thing, Count).
chose(Player, gives_share(Thing, Count)) :-
    dividing(Object, _, _), binding(Object, you, Player), target_share(Thing, Count).

% 601.2d: on resolution each target gets the share that was announced for it.
%! share_of(Amount): its share of <Amount>, divided among the targets
value(Context, share_of(Amount), Count) :-
    asked(Context, share_of(Amount)), binding(Context, loop_member, Thing),
    binding(Context, share, target_share(Thing, Count)).

% 107.1a: "divided evenly, rounded down" is worked out on resolution, and is 0 if there is nothing to divide it among.
%! evenly(Amount, Count): <Amount> divided by <Count>, rounded down
operand(evenly(Amount, Count), (Amount; Count)) :- expression(evenly(Amount, Count)).
value(Context, evenly(Amount, Count), Total / Parts) :-
    asked(Context, evenly(Amount, Count)), quantity(Context, Amount, Total), value(Context, Count, Parts), Parts > 0.
value(Context, evenly(Amount, Count), 0) :- asked(Context, evenly(Amount, Count)), value(Context, Count, 0).

#program cards.
% 601.2d: an ability divides an amount if it gives each target of a slot a share of it, or of an X that it defines.
%@ divides(Ability, Slot, Amount): this ability divides this amount among the targets in this slot
done_for_each_target(Ability, Slot, Body) :- inside(Ability, for_each(_, target(Slot, _, _), Body)).
done_for_each_target(Ability, Slot, @parts(Term)) :-
    done_for_each_target(Ability, Slot, Term), not holds_own_ability(Term).
divides(Ability, Slot, Amount) :- done_for_each_target(Ability, Slot, share_of(Amount)), Amount != noted(defined_x).
divides(Ability, Slot, Amount) :-
    done_for_each_target(Ability, Slot, share_of(noted(defined_x))), inside(Ability, let(defined_x, Amount)).
