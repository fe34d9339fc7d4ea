% Putting cards into a library, reordering it, and shuffling.

%@ [task] arranging(Chooser, Player, Depth): order the cards at this depth of the player's library
%@ [task] burying(Object, Count): the top card goes beneath so many others
%@ [task] shuffling(Context, Player): shuffle this player's library
%@ library_manner(How): a way of going into a library
%@ reshelved(Object): the instruction moves this card within its library

%! bottom: on the bottom
%! random_order: in a random order
%! shuffled: to be shuffled in
%! beneath(Amount): beneath the top <Amount> card(s)
library_manner(How) :- sent(_, library, How), How = (bottom; random_order; shuffled).
asks(Context, Amount) :- ordered_move(Context, _, library, beneath(Amount)).
library_manner(below(Count)) :- ordered_move(Context, _, library, beneath(Amount)), quantity(Context, Amount, Count).
qualify(move(library), Object, new(next(Object)), How) :- moving(Object, library), library_manner(How).

% 111.6: a token isn't a card, so it takes no place among them.
shelved(New, Player) :- moved(_, _, New, library), owner(New, Player), not token(New).
shelved_so(New, How) :- moved(Event, _, New, library), detail(Event, How).

% 400.7: a card that is moved within its library doesn't change zones.
reshelved(Object) :- sent(Object, library, _), zone(Object, library).
shelved(Object, Player) :- reshelved(Object), owner(Object, Player).
shelved_so(Object, How) :- reshelved(Object), library_manner(How).
del(depth(Object, Depth)) :- reshelved(Object), depth(Object, Depth).

reading_library(Player) :- shelved(_, Player).
staying(Player, Depth) :-
    shelved(_, Player), in_library(Player, Object, Depth), not reshelved(Object), not departing(Object).
lands_at(Object, Player, Lowest + 1) :-
    shelved(Object, Player), shelved_so(Object, bottom), Lowest = #max { 0; Depth : staying(Player, Depth) }.
lands_at(Object, Player, Highest - 1) :-
    shelved(Object, Player), not shelved_so(Object, bottom), not shelved_so(Object, shuffled),
    Highest = #min { 2; Depth : staying(Player, Depth) }.
add(depth(Object, Depth)) :- lands_at(Object, _, Depth).
add(depth(Object, 1)) :- shelved(Object, _), shelved_so(Object, shuffled).
%! goes_on_top(Object): <Object> goes on top of its library
%! goes_to_bottom(Object): <Object> goes to the bottom of its library
did("401.4", goes_on_top(Object)) :-
    reshelved(Object), not shelved_so(Object, bottom), not shelved_so(Object, shuffled).
did("401.4", goes_to_bottom(Object)) :- reshelved(Object), shelved_so(Object, bottom).

% 401.4: cards that go to one place together are ordered by their owner, or by the player who is told to.
crowding(Player, Depth) :-
    lands_at(First, Player, Depth), lands_at(Second, Player, Depth), First < Second,
    not shelved_so(First, random_order).
unordered(Player, Player, Depth) :- crowding(Player, Depth), not reshelved(_).
unordered(You, Player, Depth) :- crowding(Player, Depth), reshelved(_), acting(Context), binding(Context, you, You).
then(arrange_in_library(Player, -Depth), arranging(Chooser, Player, Depth)) :- unordered(Chooser, Player, Depth), not deciding_late.

reading_library(Player) :- arranging(_, Player, _).
in_hand_to_order(Object, Sort) :-
    arranging(_, Player, Depth), in_library(Player, Object, Depth), card_sort(Object, Sort).
to_order(Count) :-
    in_hand_to_order(_, First), in_hand_to_order(_, Second), First < Second,
    Count = #count { Object : in_hand_to_order(Object, _) }.
unsupported(missing_rule("401.4")) :- to_order(_), in_hand_to_order(Pile, _), copies(Pile, _).
{ ordered_at(Object, 1..Count) } = 1 :- to_order(Count), in_hand_to_order(Object, _).
:- to_order(Count), Place = 1..Count, 2 { ordered_at(_, Place) }.
:- in_hand_to_order(First, Sort), in_hand_to_order(Second, Sort), First < Second,
    ordered_at(First, Late), ordered_at(Second, Early), Early < Late.
pushed(Object, Lower) :- to_order(_), arranging(_, Player, Depth), in_library(Player, Object, Lower), Lower >= Depth.
del(depth(Object, Depth)) :- pushed(Object, Depth).
add(depth(Object, Depth + Place - 1)) :- pushed(Object, Depth), ordered_at(Object, Place).
add(depth(Object, Depth + Count - 1)) :- pushed(Object, Depth), to_order(Count), not in_hand_to_order(Object, _).
%! in_place(Place, Object): place <Place> for <Object>
chose(Chooser, in_place(Place, Object)) :- arranging(Chooser, _, _), ordered_at(Object, Place).

% 401.7: "Nth from the top" is the bottom of a library that is too small.
then(put_deep_in_library, burying(Object, Count)) :- shelved(Object, _), shelved_so(Object, below(Count)).
unsupported(missing_rule("401.7")) :-
    shelved_so(First, below(_)), shelved(First, Player), shelved(Second, Player), First != Second.
wants_top(Player, Count + 1) :- burying(Object, Count), owner(Object, Player).
then(next, exposing(Player, Count + 1)) :- burying(_, Count), unexposed(Player).
then(after_that, burying(Object, Count)) :- burying(Object, Count), unexposed(_).
buried_under(Object, Last) :-
    burying(Object, _), top_card(_, Object), Last = #max { Depth : top_card(_, Card), depth(Card, Depth) }.
del(depth(Object, Depth)) :- buried_under(Object, _), depth(Object, Depth).
add(depth(Object, Last + 1)) :- buried_under(Object, Last).
del(depth(Object, Depth)) :- buried_under(_, Last), in_library(_, Object, Depth), Depth > Last.
add(depth(Object, Depth + 1)) :- buried_under(_, Last), in_library(_, Object, Depth), Depth > Last.

% 701.24a: after a shuffle any order is possible.
%! [infallible] shuffle(Players): <Players> shuffles
%! shuffle: shuffle
asks(Context, Who) :- following(Context, shuffle(Who)).
shuffler(Player) :- following(Context, shuffle(Who)), member(Context, Who, Player), not put_off(_).
% 608.2e: where several searches are one action, the shuffling comes after what was found has moved.
put_off(Batch) :- following(Context, shuffle(_)), home(Context, Identity), gathering(Identity, Batch).
add(follow_up(Batch, Context, shuffle(Who))) :- put_off(Batch), following(Context, shuffle(Who)).
acting(Context) :- shuffling(Context, _).
shuffler(Player) :- shuffling(_, Player).
reading_library(Player) :- shuffler(Player).
del(depth(Object, Depth)) :- shuffler(Player), in_library(Player, Object, Depth).
add(depth(Object, 1)) :- shuffler(Player), in_library(Player, Object, _).
announce(shuffle, Player, none, 1) :- shuffler(Player).
did("701.24a", shuffle(Player)) :- shuffler(Player).
% 701.23h: it ends a search of that library.
del(bound(Identity, searched_by(Player), Owner)) :- shuffler(Owner), bound(Identity, searched_by(Player), Owner).

% 701.20d, 701.24b: identical cards can no longer be told apart, except those that the effect has found.
anonymous(Player, Object, Sort) :-
    shuffler(Player), in_library(Player, Object, _), card_sort(Object, Sort), not bound(_, local(_, _), Object).
heap(Player, Sort, First) :-
    anonymous(Player, First, Sort), First = #min { Object : anonymous(Player, Object, Sort) },
    2 { anonymous(Player, _, Sort) }.
born(new(heap(First)), First) :- heap(_, _, First).
add((zone(new(heap(First)), library); depth(new(heap(First)), 1))) :- heap(_, _, First).
add(copies(new(heap(First)), Total)) :-
    heap(Player, Sort, First), Total = #sum { Count, Object : anonymous(Player, Object, Sort), weight(Object, Count) }.
del(zone(Object, library)) :- heap(Player, Sort, _), anonymous(Player, Object, Sort).
del(unseen(Object, Secret)) :- heap(Player, Sort, _), anonymous(Player, Object, Sort), unseen(Object, Secret).

% 701.24c, 701.24d: the library is shuffled even if nothing is put into it.
%! shuffle_in(Set, Players): shuffle <Set> into the library of <Players>
asks(Context, Whose) :- following(Context, shuffle_in(_, Whose)).
then(next, following(Context, move(Set, library, shuffled))) :- following(Context, shuffle_in(Set, _)).
then(after_that, shuffling(Context, Player)) :-
    following(Context, shuffle_in(_, Whose)), member(Context, Whose, Player).
