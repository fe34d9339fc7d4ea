% Libraries. An unknown order stays open until a card is needed, and identical cards stay in one pile.

% The library as a set of cards. Its top cards are found by a pick (looking.lp).
%! library_of(Players): card in the library of <Players>
stands_for(library_of(Players), and(is(zone(library)), owned_by(Players))) :- expression(library_of(Players)).

% Each card or pile in a library has a depth, until it leaves.
%@ reading_library(Player): the task needs `in_library` for the player's library
%@ in_library(Player, Object, Depth): the card or pile is at this depth of the player's library
%@ cards_above(Player, Depth, Count): so many cards lie above this depth of the player's library
%@ needs_top_cards(Player, Count): the task needs to know the top Count cards of the player's library
reading_library(Player) :- needs_top_cards(Player, _).
in_library(Player, Object, Depth) :-
    reading_library(Player), zone(Object, library), owner(Object, Player), depth(Object, Depth).
cards_above(Player, Depth, Total) :-
    needs_top_cards(Player, _), in_library(Player, _, Depth),
    Total = #sum { Count, Object :
        in_library(Player, Object, Higher), Higher < Depth, number_of_things(Object, Count) }.
del(depth(Object, Depth)) :- departing(Object), depth(Object, Depth).

% A library that the scenario leaves out has no known bottom, so reaching it is unsupported.
unsupported(library_left_out) :-
    needs_top_cards(Player, Count), in_library(Player, Pile, _), copies(Pile, Size), Count >= Size,
    from_omitted_library(Pile).

% Copies of one card are interchangeable, unless one is a commander or the scenario gave them different ids.
%@ card_sort(Object, Sort): the library card is interchangeable with the others of this sort
card_sort(Object, only(Object)) :- in_library(_, Object, _), commander(Object).
card_sort(Object, (Card, Text)) :-
    in_library(_, Object, _), card(Object, Card), label(Object, Text), not commander(Object).
card_sort(Object, Card) :- in_library(_, Object, _), card(Object, Card), not label(Object, _), not commander(Object).
card_sort(Object, blank) :- in_library(_, Object, _), blank(Object).

% The top cards are unsettled if one of their depths holds different cards, a pile, or more cards than are needed.
%@ top_cards_unsettled(Player): it is still open which cards are the top ones that the task needs of Player's library
%@ top_card(Player, Card): the card is among the top cards that the task needs of the player's library
%@ may_be_near_top(Player, Object, Depth): Object, at this depth, may be among Player's top cards that the task needs
may_be_near_top(Player, Object, Depth) :-
    needs_top_cards(Player, Count), in_library(Player, Object, Depth), cards_above(Player, Depth, Above), Above < Count.
sort_at(Player, Depth, Sort) :- may_be_near_top(Player, Object, Depth), card_sort(Object, Sort).
different_cards_at(Player, Depth) :- sort_at(Player, Depth, First), sort_at(Player, Depth, Second), First < Second.
unsettled_at(Player, Depth) :- different_cards_at(Player, Depth).
unsettled_at(Player, Depth) :- may_be_near_top(Player, Pile, Depth), copies(Pile, _).
unsettled_at(Player, Depth) :-
    needs_top_cards(Player, Count), cards_above(Player, Depth, Above), Above < Count,
    #count { Object : in_library(Player, Object, Depth) } > Count - Above.
top_cards_unsettled(Player) :- unsettled_at(Player, _).
top_card(Player, Object) :- may_be_near_top(Player, Object, _), not top_cards_unsettled(Player).

% 401.2: players don't know a library's order. At the highest unsettled depth, a card of any sort could be next.
%@ [task checkpoint incidental tolerant] settling_top_cards(Player, Count): settle the player's top Count cards
%@ is_next_in_library(Object): the task settles that this card or pile is the next in its library
needs_top_cards(Player, Count) :- settling_top_cards(Player, Count).
depth_to_settle(Player, Depth) :-
    settling_top_cards(Player, _), unsettled_at(Player, Depth), Depth = #min { Other : unsettled_at(Player, Other) }.
could_be_next(First) :-
    depth_to_settle(Player, Depth), sort_at(Player, Depth, Sort),
    First = #min { Object : in_library(Player, Object, Depth), card_sort(Object, Sort) }.
{ is_next_in_library(Object) : could_be_next(Object) } = 1 :- depth_to_settle(_, _).

% The next card was chosen by the player who ordered those cards (401.4), or else by chance.
%! comes_up(Object): <Object> is next in the library
next_of_several(Object) :-
    is_next_in_library(Object), depth_to_settle(Player, Depth), different_cards_at(Player, Depth).
chose(Chooser, comes_up(Object)) :- next_of_several(Object), arranged_by(Object, Chooser).
chose(chance, comes_up(Object)) :- next_of_several(Object), not arranged_by(Object, _).

% One card is taken off a pile that shares its depth. A pile that is alone there gives all that are needed at once.
depth_is_shared :- depth_to_settle(Player, Depth), 2 { in_library(Player, _, Depth) }.
cards_to_split_off(1) :- depth_is_shared.
cards_to_split_off(Taken) :-
    depth_to_settle(Player, Depth), not depth_is_shared, settling_top_cards(Player, Count),
    cards_above(Player, Depth, Above), in_library(Player, Pile, Depth), copies(Pile, Size),
    Taken = #min { Either : Either = (Count - Above; Size) }.
splitting(Pile, Count) :- is_next_in_library(Pile), copies(Pile, _), cards_to_split_off(Count).

% The other cards move down a place, and settling goes on until all the top cards are known.
moves_down_from(Object, Lower) :-
    depth_to_settle(Player, Depth), in_library(Player, Object, Lower), Lower >= Depth, not is_next_in_library(Object).
moves_down_from(Pile, Depth) :- is_next_in_library(Pile), copies(Pile, _), depth_to_settle(_, Depth).
del(depth(Object, Depth)) :- moves_down_from(Object, Depth).
add(depth(Object, Depth + 1)) :- moves_down_from(Object, Depth).
then(next, settling_top_cards(Player, Count)) :- settling_top_cards(Player, Count), depth_is_shared.
then(next, settling_top_cards(Player, Count)) :-
    settling_top_cards(Player, Count), unsettled_at(Player, Depth), not depth_to_settle(Player, Depth).

% A card that is split off a pile is in the pile's place, and has the pile's roles.
%@ splitting(Pile, Count): the task takes Count single cards, new(single(Pile, N)), off the pile
single(new(single(Pile, 1..Count)), Pile) :- splitting(Pile, Count).
made_from(Single, Pile) :- single(Single, Pile).
add(zone(Single, Zone)) :- single(Single, Pile), zone(Pile, Zone).
add(depth(Single, Depth)) :- single(Single, Pile), depth(Pile, Depth).
add(bound(Identity, Role, Single)) :- single(Single, Pile), bound(Identity, Role, Pile), Role != fished_out.
del(copies(Pile, Size)) :- splitting(Pile, _), copies(Pile, Size).
add(copies(Pile, Size - Count)) :- splitting(Pile, Count), copies(Pile, Size), Size - Count > 1.
del(zone(Pile, Zone)) :- splitting(Pile, Size), copies(Pile, Size), zone(Pile, Zone).
