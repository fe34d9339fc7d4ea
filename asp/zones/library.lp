% 401: libraries. An unknown order stays open until a card is needed, and identical cards stay in one pile.

%@ [task checkpoint] exposing(Player, Count): settle which cards are the top so many
%@ in_library(Player, Object, Depth): where each card or pile of this player's library is
%@ reading_library(Player): the task needs in_library for this player
%@ cards_above(Player, Depth, Count): how many cards lie above this depth
%@ wants_top(Player, Count): the task needs the top so many cards
%@ unexposed(Player): those aren't settled yet
%@ top_card(Player, Object): it is one of them
%@ splitting(Pile, Count): the task takes so many single cards, new(single(Pile, N)), off the pile

reading_library(Player) :- wants_top(Player, _).
in_library(Player, Object, Depth) :- reading_library(Player), zone(Object, library), owner(Object, Player), depth(Object, Depth).
cards_above(Player, Depth, Total) :-
    in_library(Player, _, Depth), Total = #sum { Count, Object : in_library(Player, Object, Higher), Higher < Depth, weight(Object, Count) }.
within(Player, Object, Depth) :- wants_top(Player, Count), in_library(Player, Object, Depth), cards_above(Player, Depth, Above), Above < Count.
mixed(Player, Depth) :- within(Player, First, Depth), in_library(Player, Second, Depth), First != Second.
blurred(Player, Depth) :- mixed(Player, Depth).
blurred(Player, Depth) :- within(Player, Pile, Depth), copies(Pile, _).
unexposed(Player) :- blurred(Player, _).
top_card(Player, Object) :- within(Player, Object, _), not unexposed(Player).

wants_top(Player, Count) :- exposing(Player, Count).
open_depth(Player, Depth) :- exposing(Player, _), blurred(Player, Depth), Depth = #min { Other : blurred(Player, Other) }.
{ surfaces(Object) : in_library(Player, Object, Depth) } = 1 :- open_depth(Player, Depth).
selected(Object) :- surfaces(Object).
%! comes_up(Object): <Object> is next in the library
chose(chance, comes_up(Object)) :- surfaces(Object), open_depth(Player, Depth), mixed(Player, Depth).

% Cards of one kind can be dealt out all at once.
dealt(1) :- open_depth(Player, Depth), mixed(Player, Depth).
dealt(Taken) :-
    open_depth(Player, Depth), not mixed(Player, Depth), exposing(Player, Count), cards_above(Player, Depth, Above),
    in_library(Player, Pile, Depth), copies(Pile, Size), Taken = #min { Either : Either = (Count - Above; Size) }.
splitting(Pile, Count) :- surfaces(Pile), copies(Pile, _), dealt(Count).
add(depth(new(single(Pile, Number)), Depth + Number - 1)) :- splitting(Pile, Count), Number = 1..Count, open_depth(_, Depth).
sinks(Object, Lower) :- open_depth(Player, Depth), in_library(Player, Object, Lower), Lower >= Depth, not surfaces(Object).
sinks(Pile, Depth) :- surfaces(Pile), copies(Pile, _), open_depth(_, Depth).
del(depth(Object, Depth)) :- sinks(Object, Depth).
add(depth(Object, Depth + Count)) :- sinks(Object, Depth), dealt(Count).
then(1, exposing(Player, Count)) :- exposing(Player, Count), open_depth(Player, Depth), mixed(Player, Depth).
then(1, exposing(Player, Count)) :- exposing(Player, Count), blurred(Player, Depth), not open_depth(Player, Depth).

single(new(single(Pile, 1..Count)), Pile) :- splitting(Pile, Count).
born(Single, Pile) :- single(Single, Pile).
add(zone(Single, Zone)) :- single(Single, Pile), zone(Pile, Zone).
del(copies(Pile, Size)) :- splitting(Pile, _), copies(Pile, Size).
add(copies(Pile, Size - Count)) :- splitting(Pile, Count), copies(Pile, Size), Size - Count > 1.
del(zone(Pile, Zone)) :- splitting(Pile, Size), copies(Pile, Size), zone(Pile, Zone).

% 401.4: cards that go to one end of a library together may be in any order.
del(depth(Object, Depth)) :- departing(Object), depth(Object, Depth).
shelved(New, Player, bottom) :- moved(Event, _, New, library), owner(New, Player), detail(Event, bottom).
shelved(New, Player, top) :- moved(Event, _, New, library), owner(New, Player), not detail(Event, bottom).
reading_library(Player) :- shelved(_, Player, _).
add(depth(New, Lowest + 1)) :- shelved(New, Player, bottom), Lowest = #max { 0; Depth : in_library(Player, _, Depth) }.
add(depth(New, Highest - 1)) :- shelved(New, Player, top), Highest = #min { 1; Depth : in_library(Player, _, Depth) }.

% 701.24a: after a shuffle any order is possible.
%! shuffle(Players): <Players> shuffles
%! shuffle: shuffle
asked(Context, Who) :- following(Context, shuffle(Who)).
shuffler(Player) :- following(Context, shuffle(Who)), member(Context, Who, Player).
reading_library(Player) :- shuffler(Player).
del(depth(Object, Depth)) :- shuffler(Player), in_library(Player, Object, Depth).
add(depth(Object, 1)) :- shuffler(Player), in_library(Player, Object, _).
announce(shuffle, Player, none, 1) :- shuffler(Player).
did("701.24a", shuffle(Player)) :- shuffler(Player).
