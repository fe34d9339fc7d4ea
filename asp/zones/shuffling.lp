% Shuffling.

% 701.24a: a shuffle puts all the cards of a library at one depth, so any order is possible.
% 701.24e: it is announced for triggers however few cards there are.
%! [infallible] shuffle(Players): <Players> shuffles
%! shuffle: shuffle
%@ [task] shuffling(Context, Player): shuffle the player's library
%@ shuffles_now(Player): the task shuffles this player's library
asks(Context, Who) :- following(Context, shuffle(Who)).
shuffles_now(Player) :- following(Context, shuffle(Who)), member(Context, Who, Player), not shuffle_waits_for(_).
acting(Context) :- shuffling(Context, _).
shuffles_now(Player) :- shuffling(_, Player).
reading_library(Player) :- shuffles_now(Player).
del(depth(Object, Depth)) :- shuffles_now(Player), in_library(Player, Object, Depth).
add(depth(Object, 1)) :- shuffles_now(Player), in_library(Player, Object, _).
announce(shuffle, Player, none, 1) :- shuffles_now(Player).
did("701.24a", shuffle(Player)) :- shuffles_now(Player).

% 608.2e: where several players search as one action, they shuffle after all that they found has moved.
shuffle_waits_for(Batch) :- following(Context, shuffle(_)), root_context(Context, Identity), gathering(Identity, Batch).
add(follow_up(Batch, Context, shuffle(Who))) :- shuffle_waits_for(Batch), following(Context, shuffle(Who)).

% 701.23h: a shuffle ends a search of that library, so a later search is a new one.
del(bound(Identity, searched_by(Player), Owner)) :- shuffles_now(Owner), bound(Identity, searched_by(Player), Owner).

% 701.20d, 701.24b: after a shuffle, identical cards can't be told apart and become one new pile. The cards that the
% effect has picked, as by searching, stay the objects that they were.
shuffled_card(Player, Object, Sort) :-
    shuffles_now(Player), in_library(Player, Object, _), card_sort(Object, Sort), not bound(_, local(_, _), Object).
merged_pile(Player, Sort, First) :-
    shuffled_card(Player, First, Sort), First = #min { Object : shuffled_card(Player, Object, Sort) },
    2 { shuffled_card(Player, _, Sort) }.
made_from(new(heap(First)), First) :- merged_pile(_, _, First).
add((zone(new(heap(First)), library); depth(new(heap(First)), 1))) :- merged_pile(_, _, First).
add(copies(new(heap(First)), Total)) :-
    merged_pile(Player, Sort, First),
    Total = #sum { Count, Object : shuffled_card(Player, Object, Sort), number_of_things(Object, Count) }.
del(zone(Object, library)) :- merged_pile(Player, Sort, _), shuffled_card(Player, Object, Sort).
del(unseen(Object, Secret)) :-
    merged_pile(Player, Sort, _), shuffled_card(Player, Object, Sort), unseen(Object, Secret).

% 701.24c, 701.24d: to shuffle objects into a library is to move them and then shuffle it, even if nothing moved.
%! shuffle_in(Set, Players): shuffle <Set> into the library of <Players>
asks(Context, Whose) :- following(Context, shuffle_in(_, Whose)).
then(next, following(Context, move(Set, library, shuffled))) :- following(Context, shuffle_in(Set, _)).
then(after_that, shuffling(Context, Player)) :-
    following(Context, shuffle_in(_, Whose)), member(Context, Whose, Player).
