% 601.2d: a division among targets is announced with them, and each gets at least one.

%! share_of(Amount): its share of <Amount>, divided among the targets
%! gives_share(Thing, Count): <Count> to <Thing>
%! bad_division(Object): <Object> has more targets than it has to divide among them
%@ [task checkpoint aims] dividing(Object, Slot, Amount): divide the amount among the slot's targets
%@ divides(Ability, Slot, Amount): the ability divides this amount among the slot's targets
asks(Object, Amount) :- dividing(Object, _, Amount).
whole(Total) :- dividing(Object, _, Amount), quantity(Object, Amount, Total).
sharer(Thing) :- dividing(Object, Slot, _), bound(Object, target(Slot), Thing).
{ portion(Thing, 1..Total) } = 1 :- sharer(Thing), whole(Total).
:- whole(Total), sharer(_), #sum { Count, Thing : portion(Thing, Count) } != Total.
refusal("601.2d", bad_division(Object)) :- dividing(Object, _, _).
add(bound(Object, share, portion(Thing, Count))) :- dividing(Object, _, _), portion(Thing, Count).
chose(Player, gives_share(Thing, Count)) :- dividing(Object, _, _), binding(Object, you, Player), portion(Thing, Count).

value(Context, share_of(Amount), Count) :-
    asked(Context, share_of(Amount)), binding(Context, loop_member, Thing),
    binding(Context, share, portion(Thing, Count)).

#program cards.
in_loop(Ability, Slot, Body) :- inside(Ability, for_each(_, target(Slot, _, _), Body)).
in_loop(Ability, Slot, @parts(Term)) :- in_loop(Ability, Slot, Term), not opaque(Term).
divides(Ability, Slot, Amount) :- in_loop(Ability, Slot, share_of(Amount)), Amount != noted(defined_x).
divides(Ability, Slot, Amount) :-
    in_loop(Ability, Slot, share_of(noted(defined_x))), inside(Ability, let(defined_x, Amount)).

#program base.
% 107.1a: an even division is made on resolution, among those that are left, and rounds down.
%! evenly(Amount, Count): <Amount> divided by <Count>, rounded down
operand(evenly(Amount, Count), (Amount; Count)) :- expression(evenly(Amount, Count)).
value(Context, evenly(Amount, Count), Total / Parts) :-
    asked(Context, evenly(Amount, Count)), quantity(Context, Amount, Total), value(Context, Count, Parts), Parts > 0.
value(Context, evenly(Amount, Count), 0) :- asked(Context, evenly(Amount, Count)), value(Context, Count, 0).
