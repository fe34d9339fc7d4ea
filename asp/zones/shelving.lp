% Putting cards into a library, and reordering it.

% The instruction says where in the library the cards go. If it doesn't, they go on top.
%! bottom: on the bottom
%! random_order: in a random order
%! shuffled: to be shuffled in
%! beneath(Amount): beneath the top <Amount> card(s)
%@ library_placement(How): the cards go into the library in this way: bottom, random_order, shuffled or below(Count)
library_placement(How) :- sent_to(_, library, How), How = (bottom; random_order; shuffled).
asks(Context, Amount) :- told_to_move(Context, _, library, beneath(Amount)).
library_placement(below(Count)) :- told_to_move(Context, _, library, beneath(Amount)), quantity(Context, Amount, Count).
proposed_detail(move(library), Object, new(next(Object)), How) :- moving(Object, library), library_placement(How).

% 111.6: a token isn't a card, so it takes no place among the cards of a library.
put_in_library(New, Player) :- moved(_, _, New, library), owner(New, Player), not token(New).
put_in_library_as(New, How) :- moved(Event, _, New, library), detail(Event, How).

% A card that is moved within its library doesn't change zones, and only gets a new depth.
%! goes_on_top(Object): <Object> goes on top of its library
%! goes_to_bottom(Object): <Object> goes to the bottom of its library
%@ moved_within_library(Card): the instruction moves the card within its library
moved_within_library(Object) :- sent_to(Object, library, _), zone(Object, library).
put_in_library(Object, Player) :- moved_within_library(Object), owner(Object, Player).
put_in_library_as(Object, How) :- moved_within_library(Object), library_placement(How).
del(depth(Object, Depth)) :- moved_within_library(Object), depth(Object, Depth).
did("401.4", goes_on_top(Object)) :-
    moved_within_library(Object), not put_in_library_as(Object, bottom), not put_in_library_as(Object, shuffled).
did("401.4", goes_to_bottom(Object)) :- moved_within_library(Object), put_in_library_as(Object, bottom).

% A card goes below all the others, or above them. One that is about to be shuffled in may have any depth.
%@ new_depth(Object, Player, Depth): the task puts the object at this depth of the player's library
reading_library(Player) :- put_in_library(_, Player).
occupied_depth(Player, Depth) :-
    put_in_library(_, Player), in_library(Player, Object, Depth), not moved_within_library(Object),
    not departing(Object).
new_depth(Object, Player, Lowest + 1) :-
    put_in_library(Object, Player), put_in_library_as(Object, bottom),
    Lowest = #max { 0; Depth : occupied_depth(Player, Depth) }.
new_depth(Object, Player, Highest - 1) :-
    put_in_library(Object, Player), not put_in_library_as(Object, bottom), not put_in_library_as(Object, shuffled),
    Highest = #min { 2; Depth : occupied_depth(Player, Depth) }.
add(depth(Object, Depth)) :- new_depth(Object, _, Depth).
add(depth(Object, 1)) :- put_in_library(Object, _), put_in_library_as(Object, shuffled).

% 401.4: cards that go to one place in a library together are ordered by their owner, unless the order is random.
% Cards that are moved within a library are ordered by the player who is told to move them.
%@ [task] ordering_library_cards(Chooser, Player, Depth): Chooser orders the cards at this depth of Player's library
%@ must_order(Chooser, Player, Depth): the task puts several cards at this depth of Player's library, in Chooser's order
several_put_at(Player, Depth) :-
    new_depth(First, Player, Depth), new_depth(Second, Player, Depth), First < Second,
    not put_in_library_as(First, random_order).
must_order(Player, Player, Depth) :- several_put_at(Player, Depth), not moved_within_library(_).
must_order(You, Player, Depth) :-
    several_put_at(Player, Depth), moved_within_library(_), acting(Context), binding(Context, you, You).
then(arrange_in_library(Player, -Depth), ordering_library_cards(Chooser, Player, Depth)) :-
    must_order(Chooser, Player, Depth), not deciding_late.

% 401.4: the cards can be put in any order. Orders that only swap identical cards are tried once.
% Ordering a pile among other cards is unsupported.
%! in_place(Place, Object): place <Place> for <Object>
reading_library(Player) :- ordering_library_cards(_, Player, _).
card_to_order(Object, Sort) :-
    ordering_library_cards(_, Player, Depth), in_library(Player, Object, Depth), card_sort(Object, Sort).
number_to_order(Count) :-
    card_to_order(_, First), card_to_order(_, Second), First < Second,
    Count = #count { Object : card_to_order(Object, _) }.
unsupported(missing_rule("401.4")) :- number_to_order(_), card_to_order(Pile, _), copies(Pile, _).
{ ordered_at(Object, 1..Count) } = 1 :- number_to_order(Count), card_to_order(Object, _).
:- number_to_order(Count), Place = 1..Count, 2 { ordered_at(_, Place) }.
:- card_to_order(First, Sort), card_to_order(Second, Sort), First < Second,
    ordered_at(First, Late), ordered_at(Second, Early), Early < Late.
chose(Chooser, in_place(Place, Object)) :- ordering_library_cards(Chooser, _, _), ordered_at(Object, Place).

% The ordered cards get a depth each, and those below them move down to make room.
at_or_below_ordered(Object, Lower) :-
    number_to_order(_), ordering_library_cards(_, Player, Depth), in_library(Player, Object, Lower), Lower >= Depth.
del(depth(Object, Depth)) :- at_or_below_ordered(Object, Depth).
add(depth(Object, Depth + Place - 1)) :- at_or_below_ordered(Object, Depth), ordered_at(Object, Place).
add(depth(Object, Depth + Count - 1)) :-
    at_or_below_ordered(Object, Depth), number_to_order(Count), not card_to_order(Object, _).

% 401.7: a card that is put "Nth from the top" goes on top, and then beneath N - 1 others, or as many as there are.
% Doing that to several cards of one library at once is unsupported.
%@ [task] putting_beneath_top(Card, Count): the card, which is on top of its library, goes beneath Count others
then(put_deep_in_library, putting_beneath_top(Object, Count)) :-
    put_in_library(Object, _), put_in_library_as(Object, below(Count)).
unsupported(missing_rule("401.7")) :-
    put_in_library_as(First, below(_)), put_in_library(First, Player), put_in_library(Second, Player), First != Second.
needs_top_cards(Player, Count + 1) :- putting_beneath_top(Object, Count), owner(Object, Player).
then(next, settling_top_cards(Player, Count + 1)) :- putting_beneath_top(_, Count), top_cards_unsettled(Player).
then(after_that, putting_beneath_top(Object, Count)) :- putting_beneath_top(Object, Count), top_cards_unsettled(_).
goes_beneath_depth(Object, Last) :-
    putting_beneath_top(Object, _), top_card(_, Object), Last = #max { Depth : top_card(_, Card), depth(Card, Depth) }.
del(depth(Object, Depth)) :- goes_beneath_depth(Object, _), depth(Object, Depth).
add(depth(Object, Last + 1)) :- goes_beneath_depth(Object, Last).
del(depth(Object, Depth)) :- goes_beneath_depth(_, Last), in_library(_, Object, Depth), Depth > Last.
add(depth(Object, Depth + 1)) :- goes_beneath_depth(_, Last), in_library(_, Object, Depth), Depth > Last.
