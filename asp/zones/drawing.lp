% Drawing and milling.

%@ [task tolerant] drawing(Context, Player): the player draws one card. The context is `none` for the draw step
%@ drew_from_empty(Player): they tried to draw from an empty library since state-based actions were last checked

% 121.2, 121.2c: cards are drawn one at a time, the active player's first.
%! [infallible] draw(Players, Amount): <Players> draws <Amount> card(s)
%! draw: draw a card
asks(Context, (Who; Amount)) :- following(Context, draw(Who, Amount)).
draws(Context, Player, Count) :-
    following(Context, draw(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count).
then(next(Place, Player, 1..Count), drawing(Context, Player)) :-
    draws(Context, Player, Count), turn_place(Player, Place), Count <= 1000.
incomplete(number_past(1000)) :- draws(_, _, Count), Count > 1000.

% 121.2: a player who draws "up to" a number of cards chooses how many first.
%! draw_up_to(Player, Amount): <Player> draws up to <Amount> card(s)
asks(Context, (Who; Amount)) :- following(Context, draw_up_to(Who, Amount)).
draw_limit(Most) :- following(Context, draw_up_to(_, Amount)), quantity(Context, Amount, Most).
{ draws_only(0..Most) } = 1 :- draw_limit(Most).
then(next, following(Context, draw(Who, n(Count)))) :- following(Context, draw_up_to(Who, _)), draws_only(Count).
chose(Player, draw(Player, Count)) :-
    following(Context, draw_up_to(Who, _)), member(Context, Who, Player), draws_only(Count).

acting(Context) :- drawing(Context, _), Context != none.
apart :- drawing(_, _).
propose(draw, Player, none, 1) :- drawing(_, Player).

% 121.1: the top card goes to the hand.
wants_top(Player, 1) :- folded(_, draw, Player, _, _).
then(next, exposing(Player, 1)) :- folded(_, draw, Player, _, _), unexposed(Player).
then(after_that, unfolding(Batch)) :- folded(_, draw, Player, _, _), unexposed(Player), unfolding(Batch).
goes_to(Event, Card, hand) :- folded(Event, draw, Player, _, _), top_card(Player, Card).
qualify_result(move(hand), Card, new(next(Card)), drawn) :- folded(_, draw, Player, _, _), top_card(Player, Card).
%! draws_card(Player): <Player> draws a card
did("121.1", draws_card(Player)) :- happening(_, draw, Player, _, _).
%! drawn: be drawn
describes(Event, drawn, New, Player) :-
    mentioned(drawn), under_review(Event), event(Event, move(hand), _, New), detail(Event, drawn), owner(New, Player).

% 121.4: with no card to draw, the player will lose.
nothing_to_draw(Event, Player) :- folded(Event, draw, Player, _, _), not in_library(Player, _, _).
cancelled(Event) :- nothing_to_draw(Event, _).
add(drew_from_empty(Player)) :- nothing_to_draw(_, Player).

% 701.17a: to mill is to put the top cards into the graveyard, all at once.
%! [payable] mill(Players, Amount): <Players> mills <Amount> card(s)
%! mill: mill
asks(Context, (Who; Amount)) :- following(Context, mill(Who, Amount)).
propose(mill, Player, none, Count) :-
    following(Context, mill(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count).
wants_top(Player, Count) :- folded(_, mill, Player, _, Count).
then(after_events, exposing(Player, Count)) :- folded(_, mill, Player, _, Count), unexposed(Player).
then(last, unfolding(Batch)) :- folded(_, mill, Player, _, _), unexposed(Player), unfolding(Batch).
goes_to(Event, Card, graveyard) :- folded(Event, mill, Player, _, _), top_card(Player, Card), not unexposed(_).

% 701.17c: a milled card is found in the zone that it went to.
%! milled: be milled
qualify_result(move(graveyard), Card, new(next(Card)), milled) :-
    goes_to(Event, Card, graveyard), folded(Event, mill, _, _, _), mentioned(milled).
describes(Event, milled, New, Player) :-
    mentioned(milled), under_review(Event), event(Event, move(_), _, New), detail(Event, milled), owner(New, Player).

% 701.17b: a cost can't mill more cards than there are.
%! library_too_small(Player): the library of <Player> has too few cards
reading_library(Player) :- following(Context, mill(_, _)), binding(Context, strictness, _), player(Player).
impossible("701.17b", library_too_small(Player)) :-
    propose(mill, Player, _, Count), reading_library(Player),
    #sum { Size, Card : in_library(Player, Card, _), weight(Card, Size) } < Count.
