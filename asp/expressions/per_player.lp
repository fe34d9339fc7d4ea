% Targets that are chosen one for each player, as in "for each opponent, target permanent that player controls".

% 115.1, 601.2c: these targets fill one slot, and no two of them have the same controller.
%! for_each_player(Quantity): for each of those players, <Quantity>
one_target_per_player(Object, for_each_player(up_to(n(1)))) :- asks_size_range(Object, for_each_player(up_to(n(1)))).
one_target_per_player(Object, for_each_player(exactly(n(1)))) :-
    asks_size_range(Object, for_each_player(exactly(n(1)))).
size_range(Object, Quantity, 0, Most) :- one_target_per_player(Object, Quantity), past_any_count(Most).
:- one_target_per_player(_, _), target_chosen(First), target_chosen(Second), First < Second,
    controller_or_owner(First, Player), controller_or_owner(Second, Player).

% 601.2c: unless the text says "up to one", a target must be chosen for each player who has a legal one.
has_a_target_chosen(Player) :- one_target_per_player(_, _), target_chosen(Thing), controller_or_owner(Thing, Player).
:- one_target_per_player(Object, for_each_player(exactly(n(1)))), legal_target(Object, _, Thing),
    controller_or_owner(Thing, Player), not has_a_target_chosen(Player).

% 608.2b: each target stays legal only while the player that it was chosen for controls it.
% With more than two players that is recorded, and changing such targets is unsupported.
add(bound(Object, chosen_for, held(Thing, Player))) :-
    one_target_per_player(Object, _), target_chosen(Thing), controller_or_owner(Thing, Player),
    #count { Anyone : player(Anyone) } > 2.
changed_hands(Slot, Thing) :-
    resolving(Object), bound(Object, chosen_for, held(Thing, Player)), not controller_or_owner(Thing, Player),
    has_slot(Object, Slot, for_each_player(_), _).
unsupported(missing_rule("115.7")) :- retargeting(_, Object, _), bound(Object, chosen_for, _).
temporary_role(chosen_for).
