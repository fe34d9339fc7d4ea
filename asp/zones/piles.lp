% 700.3: separating objects into two piles, either of which may be empty.

%! separate(Player, Set): <Player> separates <Set> into two piles
%! one_pile: one of the two piles of
%! separated: the objects that were separated
then(1, following(Context, and(note(103, Set), pick(Who, 104, any_number, the(picked(103)))))) :-
    following(Context, separate(Who, Set)).
stands_for(separated, the(picked(103))) :- expression(separated).
then(1, following(Context, one_of(Who,
        note(Pick, and(Set, the(picked(104)))), note(Pick, and(Set, besides(the(picked(104)))))))) :-
    following(Context, pick(Who, Pick, one_pile, Set)).
