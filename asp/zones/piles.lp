% 700.3: separating objects into two piles, either of which may be empty.

%! separate(Player, Set): <Player> separates <Set> into two piles
%! one_pile: one of the two piles of
%! separated: the objects that were separated
then(next, following(Context, and(note("separated", Set), pick(Who, "first pile", any_number, the(picked("separated")))))) :-
    following(Context, separate(Who, Set)).
stands_for(separated, the(picked("separated"))) :- expression(separated).
then(next, following(Context, one_of(Who,
        note(Pick, and(Set, the(picked("first pile")))), note(Pick, and(Set, besides(the(picked("first pile")))))))) :-
    following(Context, pick(Who, Pick, one_pile, Set)).
