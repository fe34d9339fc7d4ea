% 704.5k: the world rule. Only the newest world permanent stays; if several are newest, none does.

%! world: world
%! is_an_old_world(Object): <Object> isn't the one newest world permanent
%@ superseded_world(Object): another world permanent has entered since it did
add(superseded_world(Old)) :-
    moved(_, _, New, battlefield), has(New, supertype(world)), has(Old, supertype(world)), zone(Old, battlefield).
world(Object) :- permanent(Object), has(Object, supertype(world)).
% A permanent can also become a world where it stands, or be phased out as another arrives.
%@ standing_world(Object): it was a world permanent when it was last checked
add(standing_world(Object)) :- world(Object).
del(standing_world(Object)) :- permanent(Object), standing_world(Object).
outlasted(Object) :- standing_world(Object), world(Other), not standing_world(Other).
add(superseded_world(Object)) :- outlasted(Object).
newest_world(Object) :- world(Object), not superseded_world(Object), not outlasted(Object).
buried(Object, "704.5k", is_an_old_world(Object)) :- world(Object), newest_world(Other), Other != Object.
unsupported(missing_rule("704.5k")) :-
    settling_in, has(First, supertype(world)), has(Second, supertype(world)), First < Second,
    zone(First, battlefield), zone(Second, battlefield).
