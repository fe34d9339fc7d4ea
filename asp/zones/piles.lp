% Separating objects into two piles.

% 700.3, 700.3a, 700.3d: the player picks any number of the objects for the first pile, and the others are the second.
% Either may be empty. The objects stay in their zone (700.3c).
%! separate(Player, Set): <Player> separates <Set> into two piles
%! separated: the objects that were separated
then(next, following(Context,
    and(note("separated", Set),
        pick(Who, "first pile", any_number, the(picked("separated")))))) :-
    following(Context, separate(Who, Set)).
stands_for(separated, the(picked("separated"))) :- expression(separated).

% 700.3: to choose a pile is to choose either the objects of the first pile or all the others.
%! one_pile: one of the two piles of
then(next, following(Context, one_of(Who,
    note(Pick, and(Set, the(picked("first pile")))),
    note(Pick, and(Set, besides(the(picked("first pile")))))))) :-
    following(Context, pick(Who, Pick, one_pile, Set)).
