% Revealing or exiling cards from the top of a library until enough of them fit a description.

% The player turns over one card after another. Revealed cards are shown together at the end (701.20a).
%! reveal_until(Player, Amount, Set): <Player> reveals cards from the top until <Amount> of them are <Set>
%! exile_until(Player, Amount, Set): <Player> exiles cards from the top until <Amount> of them are <Set>
%! turned_over: the cards from the top of the library
%! sought: the card that was sought
named_roles(turned_over; sought).
told_to_turn_over(Context, reveal, Who, Amount, Set) :- following(Context, reveal_until(Who, Amount, Set)).
told_to_turn_over(Context, exile, Who, Amount, Set) :- following(Context, exile_until(Who, Amount, Set)).
asks(Context, (Who; Amount)) :- told_to_turn_over(Context, _, Who, Amount, _).
clears_note(turned_over; sought) :- told_to_turn_over(_, _, _, _, _).
then(next(Player), turning_over_next(Context, Player, Way, Set, Count, 0)) :-
    told_to_turn_over(Context, Way, Who, Amount, Set), member(Context, Who, Player), quantity(Context, Amount, Count),
    Count > 0.
then(after_that, following(Context, reveal(Who, the(turned_over)))) :- told_to_turn_over(Context, reveal, Who, _, _).

% Each card is settled before it is turned over. An unknown card of a library that is left out must be the one sought.
%@ [task checkpoint] turning_over_next(Context, Player, Way, Set, Wanted, Passed): turn over the card under Passed
%@ turns_over(Card): the task turns this card over, in revealing cards until one fits
acting(Context) :- turning_over_next(Context, _, _, _, _, _).
happens_separately :- turning_over_next(_, _, _, _, _, _).
asks(Context, Set) :- turning_over_next(Context, _, _, Set, _, _).
needs_top_cards(Player, Passed + 1) :- turning_over_next(_, Player, _, _, _, Passed).
then(next, settling_top_cards(Player, Passed + 1)) :-
    turning_over_next(_, Player, _, _, _, Passed), top_cards_unsettled(Player).
then(after_that, turning_over_next(Context, Player, Way, Set, Wanted, Passed)) :-
    turning_over_next(Context, Player, Way, Set, Wanted, Passed), top_cards_unsettled(Player).
turns_over(Card) :-
    turning_over_next(Context, Player, _, _, _, _), top_card(Player, Card), not noted_here(Context, turned_over, Card).
is_sought_card(Card) :- turns_over(Card), turning_over_next(Context, _, _, Set, _, _), fits(Context, Set, Card).
unsupported(library_left_out) :- turns_over(Card), from_omitted_library(Card), not is_sought_card(Card).

% An exiled card leaves the library at once (701.13a). A revealed one stays, and the next is one deeper (701.20b).
moving(Card, exile) :- turns_over(Card), turning_over_next(_, _, exile, _, _, _).
after_turning_over(Card, Card, 1) :- turns_over(Card), turning_over_next(_, _, reveal, _, _, _).
after_turning_over(Card, new(next(Card)), 0) :- turns_over(Card), turning_over_next(_, _, exile, _, _, _).

% Later instructions can refer to all the cards that were turned over, and to those that fit.
role_of_turned_card(turned_over, Object) :- after_turning_over(_, Object, _).
role_of_turned_card(sought, Object) :- after_turning_over(Card, Object, _), is_sought_card(Card).
add(bound(Identity, local(Scope, Role), Object)) :-
    role_of_turned_card(Role, Object), acting(Context), root_context(Context, Identity), scope(Context, Scope).

% The player goes on until enough cards have fitted, or the library runs out.
still_wanted(Wanted) :- turning_over_next(_, _, _, _, Wanted, _), turns_over(Card), not is_sought_card(Card).
still_wanted(Wanted - 1) :- turning_over_next(_, _, _, _, Wanted, _), is_sought_card(_), Wanted > 1.
then(after_events, turning_over_next(Context, Player, Way, Set, Wanted, Passed + Step)) :-
    turning_over_next(Context, Player, Way, Set, _, Passed), still_wanted(Wanted), after_turning_over(_, _, Step).
