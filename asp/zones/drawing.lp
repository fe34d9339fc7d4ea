% Drawing cards. replacement/drawing.lp has the effects that replace or forbid a draw.

% 121.2, 121.2c: cards are drawn one at a time. Players take turns, from the active one, to do all of their draws.
% Teammates also go in seat order.
%! [infallible] draw(Players, Amount): <Players> draws <Amount> card(s)
%! draw: draw a card
%@ [task tolerant] drawing(Context, Player): the player draws one card. The context is `none` for the draw step
asks(Context, (Who; Amount)) :- following(Context, draw(Who, Amount)).
told_to_draw(Context, Player, Count) :-
    following(Context, draw(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count).
then(next(Place, Player, 1..Count), drawing(Context, Player)) :-
    told_to_draw(Context, Player, Count), turn_place(Player, Place), Count <= 1000.
incomplete(number_past(1000)) :- told_to_draw(_, _, Count), Count > 1000.

% 121.2: a player who draws "up to" a number of cards chooses how many before drawing any.
%! draw_up_to(Player, Amount): <Player> draws up to <Amount> card(s)
asks(Context, (Who; Amount)) :- following(Context, draw_up_to(Who, Amount)).
draw_limit(Most) :- following(Context, draw_up_to(_, Amount)), quantity(Context, Amount, Most).
{ chosen_draw_count(0..Most) } = 1 :- draw_limit(Most).
then(next, following(Context, draw(Who, n(Count)))) :- following(Context, draw_up_to(Who, _)), chosen_draw_count(Count).
chose(Player, draw(Player, Count)) :-
    following(Context, draw_up_to(Who, _)), member(Context, Who, Player), chosen_draw_count(Count).

% 121.2: each draw is an event of its own.
acting(Context) :- drawing(Context, _), Context != none.
happens_separately :- drawing(_, _).
propose(draw, Player, none, 1) :- drawing(_, Player).

% 121.1: to draw is to move the top card of the library to the hand. If that card is still open, it is settled first.
%! draws_card(Player): <Player> draws a card
needs_top_cards(Player, 1) :- needs_results(_, draw, Player, _, _).
then(next, settling_top_cards(Player, 1)) :- needs_results(_, draw, Player, _, _), top_cards_unsettled(Player).
then(after_that, finding_results(Batch)) :-
    needs_results(_, draw, Player, _, _), top_cards_unsettled(Player), finding_results(Batch).
goes_to(Event, Card, hand) :- needs_results(Event, draw, Player, _, _), top_card(Player, Card).
did("121.1", draws_card(Player)) :- happening(_, draw, Player, _, _).

% 121.5: only a card that reaches the hand by a draw counts as drawn.
%! drawn: be drawn
result_detail(move(hand), Card, new(next(Card)), drawn) :- needs_results(_, draw, Player, _, _), top_card(Player, Card).
describes(Event, drawn, New, Player) :-
    mentioned(drawn), under_review(Event), event(Event, move(hand), _, New), detail(Event, drawn), owner(New, Player).

% 121.4: a draw from an empty library doesn't happen, and is recorded. state_based/players.lp has the player lose.
%@ drew_from_empty(Player): the player tried to draw from an empty library since state-based actions were checked
nothing_to_draw(Event, Player) :- needs_results(Event, draw, Player, _, _), not in_library(Player, _, _).
cancelled(Event) :- nothing_to_draw(Event, _).
add(drew_from_empty(Player)) :- nothing_to_draw(_, Player).
