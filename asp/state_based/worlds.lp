% 704.5k: the world rule. Only the newest world permanent stays; if several are newest, none does.

%! world: world
%! is_an_old_world(Object): <Object> isn't the one newest world permanent
%@ superseded_world(Object): another world permanent has entered since it did
add(superseded_world(Old)) :-
    moved(_, _, New, battlefield), has(New, supertype(world)), has(Old, supertype(world)), zone(Old, battlefield).
world(Object) :- permanent(Object), has(Object, supertype(world)).
newest_world(Object) :- world(Object), not superseded_world(Object).
buried(Object, "704.5k", is_an_old_world(Object)) :- world(Object), newest_world(Other), Other != Object.
unsupported(missing_rule("704.5k")) :-
    settling_in, has(First, supertype(world)), has(Second, supertype(world)), First < Second,
    zone(First, battlefield), zone(Second, battlefield).
