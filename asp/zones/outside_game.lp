% Cards outside the game.

% 400.11a: the only cards outside the game are those of a sideboard. They aren't objects here, so this set is empty.
%! outside_game: outside the game
stands_for(outside_game, is(zone(outside_game))) :- expression(outside_game).

% Bringing in a card from a sideboard, by an effect or by learning (701.48a), is refused as unsupported.
% 903.11: in Commander these effects bring in nothing, so there is nothing to refuse.
%! reaches_sideboard(Player): <Player> could bring in a card from their sideboard
could_bring_in(Player, What) :- sideboard_has(Player, What), not format(commander).
unsupported(reaches_sideboard(Player)) :-
    asked(Context, outside_game), binding(Context, you, Player), could_bring_in(Player, card).
unsupported(reaches_sideboard(Player)) :-
    following(Context, learn(_)), binding(Context, you, Player), could_bring_in(Player, subtype("Lesson")).
