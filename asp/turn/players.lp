% Players and teams, and how they win and lose.

#program cards.

% 102.1: each seat has a player.
player(Player) :- seat(Player, _).

% 810.1, 102.2, 102.3: in Two-Headed Giant, two neighbours are a team. Otherwise each player is a team alone.
% A player's opponents are the players of the other teams.
team(Player, t((Seat + 1) / 2)) :- seat(Player, Seat), format(two_headed_giant).
team(Player, t(Seat)) :- seat(Player, Seat), not format(two_headed_giant).
opponent(Player, Other) :- team(Player, Team), team(Other, Rival), Team != Rival.

% 101.4: players act in seat order, starting with the active player.
%@ place_after(First, Player, Place): the player has this place in turn order, counting from First, who has place 0
place_after(First, Player, (Seat - Start + Count) \ Count) :-
    seat(First, Start), seat(Player, Seat), Count = #count { Any : seat(Any, _) }.
#program base.
turn_place(Player, Place) :- First = #min { Active : active(Active) }, place_after(First, Player, Place).

% 104.2b, 104.3e: an effect can make a player win or lose.
%! win_game(Players): <Players> wins the game
%! lose_game(Players): <Players> loses the game
%! win_game: win the game
%! lose_game: lose the game
told_to_win_or_lose(Context, win_game, Who) :- following(Context, win_game(Who)).
told_to_win_or_lose(Context, lose_game, Who) :- following(Context, lose_game(Who)).
asks(Context, Who) :- told_to_win_or_lose(Context, _, Who).
propose(Verb, Player, none, 1) :- told_to_win_or_lose(Context, Verb, Who), member(Context, Who, Player).

% 104.2b, 104.3e, 810.8a: a team loses together, and when an effect has a player win, all their opponents lose.
%@ losing(Player): the player loses the game in this call
losing(Player) :- happening(_, lose_game, Loser, _, _), team(Loser, Team), team(Player, Team).
losing(Player) :- happening(_, win_game, Winner, _, _), opponent(Winner, Player), not lost(Player).
add(lost(Player)) :- losing(Player).
did("104.3", lose_game(Player)) :- losing(Player).

% 104.2a, 104.4a: the game ends when no two opponents are left. Whoever is left wins, and with nobody it is a draw.
% If it goes on, the losers leave it (variants/leaving.lp).
%@ game_ends: the game ends in this call
still_playing(Player) :- losing(_), player(Player), not losing(Player), not lost(Player).
game_goes_on :- still_playing(Player), still_playing(Other), opponent(Player, Other).
game_ends :- losing(_), not game_goes_on.
add(won(Player)) :- game_ends, still_playing(Player).
did("104.2b", win_game(Player)) :- game_ends, still_playing(Player), happening(_, win_game, Player, _, _).
did("104.2a", win_game(Player)) :- game_ends, still_playing(Player), not happening(_, win_game, Player, _, _).
halt :- game_ends.
then(beforehand, observing) :- game_ends.
then(leave_the_game, leaving_game) :- game_goes_on.

% 104.4b: a loop that no choice can end is a draw. The search finds such loops.
%! endless_loop: the game is a draw, as a loop of mandatory actions never ends
%@ [task] looping: the game has come back to this position, and no choice leads out of the loop
%@ game_drawn: the game has ended in a draw, by a loop of mandatory actions
did("104.4b", endless_loop) :- looping.
add(game_drawn) :- looping.
then(beforehand, observing) :- looping.
add(seen(game, game_drawn)) :- describing, game_drawn.
