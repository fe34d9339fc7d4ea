% 701.23: searching. The cards are found by a pick, and then the search is announced.

%! findable(Players, Zones, Set): <Set>, found in <Zones> of <Players>
%! and_or(First, Second): <First> and/or <Second>
%! [payable] search(Player, Set): <Player> has searched for <Set>
%! search: search a library
%! searched: a library that was searched
named_roles(searched).
hunt(Context, Whose, Zones, Set) :- picking(Context, _, _, _, lot(findable(Whose, Zones, Set))).
hunted_in(Zones, surely) :- hunt(_, _, Zones, _).
hunted_in((First; Second), surely) :- hunted_in(and(First, Second), surely).
hunted_in((First; Second), perhaps) :- hunted_in(and_or(First, Second), _).
hunted_zone(Zone, Certainty) :- hunted_in(Zone, Certainty), Zone = (library; graveyard; hand).
operand(findable(Whose, Zones, Set), (Whose; Set)) :- expression(findable(Whose, Zones, Set)).
fits(Context, findable(Whose, Zones, Set), Card) :-
    hunt(Context, Whose, Zones, Set), hunted_zone(Zone, _), zone(Card, Zone), owner(Card, Player),
    fits(Context, Whose, Player), fits(Context, Set, Card).

% 101.2: a player who can't search a library finds nothing there.
wonder(search) :- hunt(_, _, _, _).
closed_library(Owner) :-
    hunt(Context, Whose, _, _), member(Context, Whose, Owner), picker(Player), barred(search, Player, Owner, _).
out_of_reach(Card) :- closed_library(Owner), zone(Card, library), owner(Card, Owner).
impossible("101.2", cannot_happen(search, Player)) :- closed_library(_), picker(Player), not hunted_zone(_, perhaps).

% 608.2d: nor can they choose to search it.
offered_search(Context, Who, Whose) :-
    following(Context, may(_, and(pick(Who, _, _, lot(findable(Whose, library, _))), _))).
wonder(search) :- offered_search(_, _, _).
asks(Context, (Who; Whose)) :- offered_search(Context, Who, Whose).
:- offered_search(Context, Who, Whose), member(Context, Who, Player), member(Context, Whose, Owner),
    barred(search, Player, Owner, _), chose(_, accepts(_)).
:- closed_library(_), hunted_zone(library, perhaps), looked_in(library).

% 701.23a: with "and/or", the player chooses where to look.
looked_in(Zone) :- hunted_zone(Zone, surely).
1 { looked_in(Zone) : hunted_zone(Zone, perhaps) } :- hunted_zone(_, perhaps).
:- hunted_zone(Zone, perhaps), share(Card, _), zone(Card, Zone), not looked_in(Zone).
%! looks_in(Zone): to search <Zone>
chose(Player, looks_in(Zone)) :- hunted_zone(Zone, perhaps), looked_in(Zone), picker(Player).

% 701.23b, 701.23d: cards with a stated quality needn't be found in a hidden zone. A graveyard isn't hidden.
lenient :- hunt(_, _, _, Set), Set != cards(anything).
lenient :- hunted_zone(_, perhaps).
must_find(Least) :-
    hunt(_, _, _, _), lenient, picking(Context, _, _, Quantity, _), size_range(Context, Quantity, Least, _).
in_plain_sight(Card) :- must_find(_), pickable(Card), zone(Card, graveyard).
in_plain_sight(Card) :- hunt(_, _, _, cards(anything)), lenient, pickable(Card).
:- must_find(Least), in_plain_sight(Card), zone(Card, Zone), looked_in(Zone), not share(Card, _),
    #sum { Count, Thing : share(Thing, Count) } < Least.

% 701.24a: the library is about to be shuffled, so it doesn't matter which of several identical cards is found.
reading_library(Owner) :- hunt(Context, Whose, _, _), member(Context, Whose, Owner).
fungible(Card, Owner, Sort) :-
    hunt(_, _, _, _), pickable(Card), in_library(Owner, Card, _), card_sort(Card, Sort),
    not bound(_, local(_, _), Card).
:- fungible(First, Owner, Sort), fungible(Second, Owner, Sort), First < Second, share(Second, _),
    weight(First, Size), not share(First, Size).

% 701.23f: a search may be replaced with a search of the top cards only.
%! searches_top(Players, Amount): <Players> would search only the top <Amount> cards of a library
asks(Source, (Who; Amount)) :- hunt(_, _, _, _), in_force(Source, searches_top(Who, Amount)).
search_depth(Count) :-
    picker(Player), hunted_zone(library, _), in_force(Source, searches_top(Who, Amount)),
    fits(Source, Who, Player), quantity(Source, Amount, Count).
wants_top(Owner, Count) :-
    search_depth(Count), Count = #min { Other : search_depth(Other) }, hunt(Context, Whose, _, _),
    member(Context, Whose, Owner).
out_of_reach(Card) :- search_depth(_), zone(Card, library), not top_card(_, Card).
then(next, exposing(Owner, Count)) :- search_depth(_), wants_top(Owner, Count), unexposed(Owner).
then(after_that, following(Context, Instruction)) :- search_depth(_), unexposed(_), following(Context, Instruction).
lenient :- search_depth(_), unexposed(_).

% 701.23h: several searches before one shuffle are one search.
clearing(searched) :- hunt(_, _, _, _).
noting(searched, Owner) :-
    hunt(Context, Whose, _, _), member(Context, Whose, Owner), looked_in(library), not closed_library(Owner).
asks(Context, Who) :- following(Context, search(Who, _)).
searches(Player, Owner) :-
    following(Context, search(Who, _)), member(Context, Who, Player), noted_here(Context, searched, Owner),
    not binding(Context, searched_by(Player), Owner).
add(bound(Identity, searched_by(Player), Owner)) :- searches(Player, Owner), acting(Context), home(Context, Identity).
%! searches_library(Player, Owner): <Player> searches the library of <Owner>
did("701.23a", searches_library(Player, Owner)) :- searches(Player, Owner).

%! search_own: search their own library
announce(search_own, Player, none, 1) :- searches(Player, Player).
