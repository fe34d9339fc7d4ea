% 401: libraries. An unknown order stays open until a card is needed, and identical cards stay in one pile.

%@ [task checkpoint incidental tolerant] exposing(Player, Count): settle which cards are the top so many
%@ in_library(Player, Object, Depth): where each card or pile of this player's library is
%@ reading_library(Player): the task needs in_library for this player
%@ cards_above(Player, Depth, Count): how many cards lie above this depth
%@ wants_top(Player, Count): the task needs the top so many cards
%@ unexposed(Player): those aren't settled yet
%@ top_card(Player, Object): it is one of them. Identical cards may share a depth
%@ card_sort(Object, Sort): library cards of one sort are interchangeable
%@ splitting(Pile, Count): the task takes so many single cards, new(single(Pile, N)), off the pile

reading_library(Player) :- wants_top(Player, _).
in_library(Player, Object, Depth) :-
    reading_library(Player), zone(Object, library), owner(Object, Player), depth(Object, Depth).
cards_above(Player, Depth, Total) :-
    wants_top(Player, _), in_library(Player, _, Depth),
    Total = #sum { Count, Object : in_library(Player, Object, Higher), Higher < Depth, weight(Object, Count) }.

% A library that is left out has no known bottom.
unsupported(library_left_out) :-
    wants_top(Player, Count), in_library(Player, Pile, _), copies(Pile, Size), Count >= Size, left_out(Pile).

card_sort(Object, only(Object)) :- in_library(_, Object, _), commander(Object).
card_sort(Object, (Card, Text)) :-
    in_library(_, Object, _), card(Object, Card), label(Object, Text), not commander(Object).
card_sort(Object, Card) :- in_library(_, Object, _), card(Object, Card), not label(Object, _), not commander(Object).
card_sort(Object, blank) :- in_library(_, Object, _), blank(Object).

within(Player, Object, Depth) :-
    wants_top(Player, Count), in_library(Player, Object, Depth), cards_above(Player, Depth, Above), Above < Count.
sort_at(Player, Depth, Sort) :- within(Player, Object, Depth), card_sort(Object, Sort).
mixed(Player, Depth) :- sort_at(Player, Depth, First), sort_at(Player, Depth, Second), First < Second.
blurred(Player, Depth) :- mixed(Player, Depth).
blurred(Player, Depth) :- within(Player, Pile, Depth), copies(Pile, _).
blurred(Player, Depth) :-
    wants_top(Player, Count), cards_above(Player, Depth, Above), Above < Count,
    #count { Object : in_library(Player, Object, Depth) } > Count - Above.
unexposed(Player) :- blurred(Player, _).
top_card(Player, Object) :- within(Player, Object, _), not unexposed(Player).

% 401.2: of cards in an unknown order, any could be next.
wants_top(Player, Count) :- exposing(Player, Count).
open_depth(Player, Depth) :-
    exposing(Player, _), blurred(Player, Depth), Depth = #min { Other : blurred(Player, Other) }.
could_surface(First) :-
    open_depth(Player, Depth), sort_at(Player, Depth, Sort),
    First = #min { Object : in_library(Player, Object, Depth), card_sort(Object, Sort) }.
{ surfaces(Object) : could_surface(Object) } = 1 :- open_depth(_, _).
%! comes_up(Object): <Object> is next in the library
%@ surfaces(Object): the task settles that it is next
next_of_several(Object) :- surfaces(Object), open_depth(Player, Depth), mixed(Player, Depth).
chose(Chooser, comes_up(Object)) :- next_of_several(Object), arranged_by(Object, Chooser).
chose(chance, comes_up(Object)) :- next_of_several(Object), not arranged_by(Object, _).

% A pile that has its depth to itself is dealt out all at once.
crowded :- open_depth(Player, Depth), 2 { in_library(Player, _, Depth) }.
dealt(1) :- crowded.
dealt(Taken) :-
    open_depth(Player, Depth), not crowded, exposing(Player, Count), cards_above(Player, Depth, Above),
    in_library(Player, Pile, Depth), copies(Pile, Size), Taken = #min { Either : Either = (Count - Above; Size) }.
splitting(Pile, Count) :- surfaces(Pile), copies(Pile, _), dealt(Count).
sinks(Object, Lower) :-
    open_depth(Player, Depth), in_library(Player, Object, Lower), Lower >= Depth, not surfaces(Object).
sinks(Pile, Depth) :- surfaces(Pile), copies(Pile, _), open_depth(_, Depth).
del(depth(Object, Depth)) :- sinks(Object, Depth).
add(depth(Object, Depth + 1)) :- sinks(Object, Depth).
then(next, exposing(Player, Count)) :- exposing(Player, Count), crowded.
then(next, exposing(Player, Count)) :- exposing(Player, Count), blurred(Player, Depth), not open_depth(Player, Depth).

single(new(single(Pile, 1..Count)), Pile) :- splitting(Pile, Count).
born(Single, Pile) :- single(Single, Pile).
add(zone(Single, Zone)) :- single(Single, Pile), zone(Pile, Zone).
add(depth(Single, Depth)) :- single(Single, Pile), depth(Pile, Depth).
add(bound(Identity, Role, Single)) :- single(Single, Pile), bound(Identity, Role, Pile), Role != fished_out.
del(copies(Pile, Size)) :- splitting(Pile, _), copies(Pile, Size).
add(copies(Pile, Size - Count)) :- splitting(Pile, Count), copies(Pile, Size), Size - Count > 1.
del(zone(Pile, Zone)) :- splitting(Pile, Size), copies(Pile, Size), zone(Pile, Zone).
del(depth(Object, Depth)) :- departing(Object), depth(Object, Depth).

% 401.1: the library as a set. Its top cards have to be settled first, by a pick (asp/zones/looking.lp).
%! library_of(Players): card in the library of <Players>
stands_for(library_of(Players), and(is(zone(library)), owned_by(Players))) :- expression(library_of(Players)).
