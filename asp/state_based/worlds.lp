% The world rule.

% 704.5k: a world permanent stops being the newest when another enters the battlefield.
%@ superseded_world(Object): another permanent has become a world permanent since Object did
%! world: world
add(superseded_world(Old)) :-
    moved(_, _, New, battlefield), has(New, supertype(world)), has(Old, supertype(world)), zone(Old, battlefield).

% 704.5k: a world permanent also stops being the newest when a check finds one that wasn't there at the last check,
% such as a permanent that gained the supertype.
%@ world_at_last_check(Object): Object was a world permanent at the last check for state-based actions
world(Object) :- permanent(Object), has(Object, supertype(world)).
add(world_at_last_check(Object)) :- world(Object).
del(world_at_last_check(Object)) :- permanent(Object), world_at_last_check(Object).
older_than_new_world(Object) :- world_at_last_check(Object), world(Other), not world_at_last_check(Other).
add(superseded_world(Object)) :- older_than_new_world(Object).

% 704.5k: a world permanent goes to the graveyard if another is newest. So if several tie for newest, all of them go.
%! is_an_old_world(Object): <Object> isn't the one newest world permanent
newest_world(Object) :- world(Object), not superseded_world(Object), not older_than_new_world(Object).
put_into_graveyard(Object, "704.5k", is_an_old_world(Object)) :- world(Object), newest_world(Other), Other != Object.

% 704.5k: a scenario that starts with two world permanents is refused, as it doesn't say which is newer.
unsupported(missing_rule("704.5k")) :-
    finishing_setup, has(First, supertype(world)), has(Second, supertype(world)), First < Second,
    zone(First, battlefield), zone(Second, battlefield).
