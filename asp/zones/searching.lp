% Searching. The cards are found by a pick, and then the search is announced.

% 701.23a: a search can find the cards that fit its description, in the zones that it names, of the player that it
% names. Each zone is searched `surely`, or `perhaps` if the text says "and/or".
%! findable(Players, Zones, Set): <Set>, found in <Zones> of <Players>
%! and_or(First, Second): <First> and/or <Second>
%@ searches_zones(Context, Whose, Zones, Set): the task searches these players' zones for cards in the set
%@ searched_zone(Zone, Certainty): the task searches this zone, `surely` or `perhaps`
searches_zones(Context, Whose, Zones, Set) :- picking(Context, _, _, _, lot(findable(Whose, Zones, Set))).
zones_to_search(Zones, surely) :- searches_zones(_, _, Zones, _).
zones_to_search((First; Second), surely) :- zones_to_search(and(First, Second), surely).
zones_to_search((First; Second), perhaps) :- zones_to_search(and_or(First, Second), _).
searched_zone(Zone, Certainty) :- zones_to_search(Zone, Certainty), Zone = (library; graveyard; hand).
operand(findable(Whose, Zones, Set), (Whose; Set)) :- expression(findable(Whose, Zones, Set)).
fits(Context, findable(Whose, Zones, Set), Card) :-
    searches_zones(Context, Whose, Zones, Set), searched_zone(Zone, _), zone(Card, Zone), owner(Card, Player),
    fits(Context, Whose, Player), fits(Context, Set, Card).

% 701.23a: with "and/or", the player chooses one or more of the zones, and finds cards only there.
%! looks_in(Zone): to search <Zone>
looked_in(Zone) :- searched_zone(Zone, surely).
1 { looked_in(Zone) : searched_zone(Zone, perhaps) } :- searched_zone(_, perhaps).
:- searched_zone(Zone, perhaps), number_picked(Card, _), zone(Card, Zone), not looked_in(Zone).
chose(Player, looks_in(Zone)) :- searched_zone(Zone, perhaps), looked_in(Zone), picker(Player).

% 101.2: a player who can't search a library finds nothing there, and can't pay a cost of searching it.
asks_if_barred(search) :- searches_zones(_, _, _, _).
library_cannot_be_searched(Owner) :-
    searches_zones(Context, Whose, _, _), member(Context, Whose, Owner), picker(Player),
    barred(search, Player, Owner, _).
out_of_reach(Card) :- library_cannot_be_searched(Owner), zone(Card, library), owner(Card, Owner).
impossible("101.2", cannot_happen(search, Player)) :-
    library_cannot_be_searched(_), picker(Player), not searched_zone(_, perhaps).

% 608.2d: a player who can't search a library can't choose to, whether the text says "may" or "and/or".
offered_search(Context, Who, Whose) :-
    following(Context, may(_, and(pick(Who, _, _, lot(findable(Whose, library, _))), _))).
asks_if_barred(search) :- offered_search(_, _, _).
asks(Context, (Who; Whose)) :- offered_search(Context, Who, Whose).
:- offered_search(Context, Who, Whose), member(Context, Who, Player), member(Context, Whose, Owner),
    barred(search, Player, Owner, _), chose(_, accepts(_)).
:- library_cannot_be_searched(_), searched_zone(library, perhaps), looked_in(library).

% 701.23b, 701.23d: a player may fail to find cards of a stated quality in a hidden zone. They can't fall short while a
% graveyard that they search has such a card, or if any card will do.
may_pick_fewer :- searches_zones(_, _, _, Set), Set != cards(anything).
may_pick_fewer :- searched_zone(_, perhaps).
must_find(Least) :-
    searches_zones(_, _, _, _), may_pick_fewer, picking(Context, _, _, Quantity, _),
    size_range(Context, Quantity, Least, _).
cannot_fail_to_find(Card) :- must_find(_), pickable(Card), zone(Card, graveyard).
cannot_fail_to_find(Card) :- searches_zones(_, _, _, cards(anything)), may_pick_fewer, pickable(Card).
:- must_find(Least), cannot_fail_to_find(Card), zone(Card, Zone), looked_in(Zone), not number_picked(Card, _),
    #sum { Count, Thing : number_picked(Thing, Count) } < Least.

% The library is about to be shuffled, so of several identical cards only the first are tried.
reading_library(Owner) :- searches_zones(Context, Whose, _, _), member(Context, Whose, Owner).
interchangeable_find(Card, Owner, Sort) :-
    searches_zones(_, _, _, _), pickable(Card), in_library(Owner, Card, _), card_sort(Card, Sort),
    not bound(_, local(_, _), Card).
:- interchangeable_find(First, Owner, Sort), interchangeable_find(Second, Owner, Sort), First < Second,
    number_picked(Second, _), number_of_things(First, Size), not number_picked(First, Size).

% 701.23f: an effect may replace a search of a library with a search of its top cards. The smallest number applies.
% If those cards are still open, they are settled and the pick is made again.
%! searches_top(Players, Amount): <Players> would search only the top <Amount> cards of a library
%@ search_depth(Count): only so many cards from the top of the library are searched
asks(Source, (Who; Amount)) :- searches_zones(_, _, _, _), in_force(Source, searches_top(Who, Amount)).
search_depth(Count) :-
    picker(Player), searched_zone(library, _), in_force(Source, searches_top(Who, Amount)),
    fits(Source, Who, Player), quantity(Source, Amount, Count).
needs_top_cards(Owner, Count) :-
    search_depth(Count), Count = #min { Other : search_depth(Other) }, searches_zones(Context, Whose, _, _),
    member(Context, Whose, Owner).
out_of_reach(Card) :- search_depth(_), zone(Card, library), not top_card(_, Card).
then(next, settling_top_cards(Owner, Count)) :-
    search_depth(_), needs_top_cards(Owner, Count), top_cards_unsettled(Owner).
then(after_that, following(Context, Instruction)) :-
    search_depth(_), top_cards_unsettled(_), following(Context, Instruction).
may_pick_fewer :- search_depth(_), top_cards_unsettled(_).

% 701.23f, 701.23h: the libraries that were looked in count as searched, even in part. A player who searches one again
% before it is shuffled has searched it only once.
%! [payable] search(Player, Set): <Player> has searched for <Set>
%! search: search a library
%! searched: a library that was searched
%! searches_library(Player, Owner): <Player> searches the library of <Owner>
%! search_own: search their own library
named_roles(searched).
clears_note(searched) :- searches_zones(_, _, _, _).
notes_value(searched, Owner) :-
    searches_zones(Context, Whose, _, _), member(Context, Whose, Owner), looked_in(library),
    not library_cannot_be_searched(Owner).
asks(Context, Who) :- following(Context, search(Who, _)).
searches(Player, Owner) :-
    following(Context, search(Who, _)), member(Context, Who, Player), noted_here(Context, searched, Owner),
    not binding(Context, searched_by(Player), Owner).
add(bound(Identity, searched_by(Player), Owner)) :-
    searches(Player, Owner), acting(Context), root_context(Context, Identity).
did("701.23a", searches_library(Player, Owner)) :- searches(Player, Owner).
announce(search_own, Player, none, 1) :- searches(Player, Player).
