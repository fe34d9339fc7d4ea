% 115.1, 601.2c: "for each opponent, target permanent that player controls" is one slot, with a target for each player.

%! for_each_player(Quantity): for each of those players, <Quantity>
one_each(Object, for_each_player(up_to(n(1)))) :- sizing(Object, for_each_player(up_to(n(1)))).
one_each(Object, for_each_player(exactly(n(1)))) :- sizing(Object, for_each_player(exactly(n(1)))).
size_range(Object, Quantity, 0, Most) :- one_each(Object, Quantity), past_any_count(Most).
:- one_each(_, _), aim(First), aim(Second), First < Second, held_by(First, Player), held_by(Second, Player).

% A player who has nothing that could be the target is passed over.
served(Player) :- one_each(_, _), aim(Thing), held_by(Thing, Player).
:- one_each(Object, for_each_player(exactly(n(1)))), legal_target(Object, _, Thing), held_by(Thing, Player),
    not served(Player).

% 608.2b: each target stays legal only while the player that it was chosen for has it.
add(bound(Object, chosen_for, held(Thing, Player))) :-
    one_each(Object, _), aim(Thing), held_by(Thing, Player), #count { Anyone : player(Anyone) } > 2.
changed_hands(Slot, Thing) :-
    resolving(Object), bound(Object, chosen_for, held(Thing, Player)), not held_by(Thing, Player),
    has_slot(Object, Slot, for_each_player(_), _).
unsupported(missing_rule("115.7")) :- retargeting(_, Object, _), bound(Object, chosen_for, _).
fleeting(chosen_for).
