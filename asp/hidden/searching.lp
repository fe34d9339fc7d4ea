% A search of a pile of unseen cards takes cards off it one at a time, and keeps only the lines in which each fits. So
% it finds just what a look through the whole pile could. The eager rule is in zones/searching.lp.

%@ [task] taking_from_pile(Identity, Player, Pile): the searching player takes one more card off the pile, or stops
%@ [task] forgetting_order(Player): the order of this player's library is forgotten, as it is about to be shuffled
%@ shuffled_after(Set): every ability that searches a library for this set goes on to shuffle

% A search is a pick among the cards that can be found.
search_picks(Context, Identity, Set) :-
    searches_zones(Context, _, _, _), picking(Context, _, _, _, Set), root_context(Context, Identity).

% 701.24a: a library that is searched whole and then shuffled loses its order anyway. So a pile in known order is
% shuffled before the search, and needn't be unpacked.
order_to_forget(Owner, Pile) :-
    searches_zones(Context, Whose, library, Set), deciding_late, shuffled_after(Set), member(Context, Whose, Owner),
    in_library(Owner, Pile, _), unseen(Pile, Secret), packed(Secret, _, _, _), not search_depth(_),
    not out_of_reach(Pile).
awaits(forgetting_order(Owner)) :- order_to_forget(Owner, _).
doubt_ignored(Context, Set, Pile) :- order_to_forget(_, Pile), search_picks(Context, _, Set).
pile_passed_over(Pile) :- order_to_forget(_, Pile).

% Forgetting a library's order puts all its cards at one depth, and forms a pile of them.
reading_library(Player) :- forgetting_order(Player).
del(depth(Object, Depth)) :- forgetting_order(Player), in_library(Player, Object, Depth).
add(depth(Object, 1)) :- forgetting_order(Player), in_library(Player, Object, _).
then(next, forming_pile(Player, 1)) :- forgetting_order(Player).

% A shuffled pile that may hold a match isn't asked as a whole. The search picks only cards that were taken off it.
%@ pile_passed_over(Pile): the search picks nothing from this pile but the cards already taken off it
taken_from_pile(Card) :- search_picks(_, Identity, _), bound(Identity, fished, Card).
pile_may_have_match(Pile) :-
    search_picks(Context, _, Set), unsure(Context, Set, Pile, _), copies(Pile, _), not packed_pile(Pile).
packed_pile(Pile) :- unseen(Pile, Secret), packed(Secret, _, _, _).
doubt_ignored(Context, Set, Pile) :- search_picks(Context, _, Set), pile_may_have_match(Pile).
pile_passed_over(Pile) :- pile_may_have_match(Pile).

% 701.23a: a search finds only cards that match its description. A card taken off the pile is tested, and the line ends
% if it doesn't match. If it does, it is one of those found.
%! not_sought: that card isn't one that is searched for
taken_but_untested(Card) :- taken_from_pile(Card), search_picks(Context, _, Set), unsure(Context, Set, Card, _).
taken_but_no_match(Card) :- taken_from_pile(Card), not taken_but_untested(Card), not pickable(Card).
illegal("701.23a", not_sought) :- taken_but_no_match(_).
:- taken_from_pile(Card), pickable(Card), not number_picked(Card, _).

% While the search may find more, and every card taken so far matches, the player is offered one more from each pile.
may_find_more :-
    pile_may_have_match(_), picking(Context, _, _, Quantity, _), size_range(Context, Quantity, _, Most),
    #count { Card : taken_from_pile(Card) } < Most.
awaits(taking_from_pile(Identity, Player, Pile)) :-
    pile_may_have_match(Pile), may_find_more, search_picks(_, Identity, _), picker(Player),
    not bound(Identity, fished_out, Pile), not taken_but_untested(_), not taken_but_no_match(_).
del(bound(Identity, Role, Value)) :-
    search_picks(_, Identity, _), bound(Identity, Role, Value), Role = (fished; fished_out).

% The player takes one more card off the pile, or stops. What a card that was found turns out to be is their choice.
{ takes_one_more } :- taking_from_pile(_, _, _).
add(bound(Identity, fished_out, Pile)) :- taking_from_pile(Identity, _, Pile), not takes_one_more.
splitting(Pile, 1) :- takes_one_more, taking_from_pile(_, _, Pile).
add(bound(Identity, fished, new(single(Pile, 1)))) :- takes_one_more, taking_from_pile(Identity, _, Pile).
add(found_by(new(secret(new(single(Pile, 1)))), Player)) :- takes_one_more, taking_from_pile(_, Player, Pile).
add(found_by(new(secret(new(single(Pile, 1..Count)))), Player)) :-
    searches_zones(_, _, _, _), splitting(Pile, Count), unseen(Pile, _), picker(Player).

% Finding more than seven cards in a library that is left out is refused.
unsupported(library_left_out) :-
    takes_one_more, taking_from_pile(Identity, _, Pile), from_omitted_library(Pile),
    7 #count { Card : bound(Identity, fished, Card) }.

#program cards.

% A search is sure to be followed by a shuffle if every ability that searches for that set shuffles, and not optionally.
searches_for(Ability, Set) :- inside(Ability, findable(_, library, Set)).
keeps_order(Set) :- searches_for(Ability, Set), not inside(Ability, shuffle(_)).
keeps_order(Set) :- searches_for(Ability, Set), inside(Ability, (may(_, shuffle(_)); may_pay(_, shuffle(_)))).
shuffled_after(Set) :- searches_for(_, Set), not keeps_order(Set).
