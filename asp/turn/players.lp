% 102, 104: players, teams, and the end of the game.

#program cards.
player(Player) :- seat(Player, _).

% 810.1: in Two-Headed Giant, neighbours play as a team.
team(Player, t((Seat + 1) / 2)) :- seat(Player, Seat), format(two_headed_giant).
team(Player, t(Seat)) :- seat(Player, Seat), not format(two_headed_giant).
opponent(Player, Other) :- team(Player, Team), team(Other, Rival), Team != Rival.

% 101.4: turn order, from each possible starting player.
%@ place_after(First, Player, Place): counting from First, who has place 0
place_after(First, Player, (Seat - Start + Count) \ Count) :-
    seat(First, Start), seat(Player, Seat), Count = #count { Any : seat(Any, _) }.

#program base.
turn_place(Player, Place) :- First = #min { Active : active(Active) }, place_after(First, Player, Place).

% 104.2b, 104.3e: an effect can make a player win or lose.
%! win_game(Players): <Players> wins the game
%! lose_game(Players): <Players> loses the game
%! win_game: win the game
%! lose_game: lose the game
ends_for(Context, win_game, Who) :- following(Context, win_game(Who)).
ends_for(Context, lose_game, Who) :- following(Context, lose_game(Who)).
asks(Context, Who) :- ends_for(Context, _, Who).
propose(Verb, Player, none, 1) :- ends_for(Context, Verb, Who), member(Context, Who, Player).

% 810.8a: a team wins and loses together.
%@ losing(Player): they lose the game in this call
losing(Player) :- happening(_, lose_game, Loser, _, _), team(Loser, Team), team(Player, Team).
losing(Player) :- happening(_, win_game, Winner, _, _), opponent(Winner, Player), not lost(Player).
add(lost(Player)) :- losing(Player).
did("104.3", lose_game(Player)) :- losing(Player).

% 104.2a, 104.4a: the last team standing wins. If none is left, the game is a draw.
%@ game_ends: the game ends in this call
standing(Player) :- losing(_), player(Player), not losing(Player), not lost(Player).
goes_on :- standing(Player), standing(Other), opponent(Player, Other).
game_ends :- losing(_), not goes_on.
add(won(Player)) :- game_ends, standing(Player).
did("104.2a", win_game(Player)) :- game_ends, standing(Player).
halt :- game_ends.
then(beforehand, observing) :- game_ends.
then(leave_the_game, leaving_game) :- goes_on.

% 104.4b: a loop that no choice can end is a draw. The search finds such loops.
%@ [task] looping: the game has come back to this position, and nothing leads out
%! endless_loop: the game is a draw, as a loop of mandatory actions never ends
did("104.4b", endless_loop) :- looping.
add(game_drawn) :- looping.
then(beforehand, observing) :- looping.
%@ game_drawn: the game has ended in such a draw
add(seen(game, game_drawn)) :- describing, game_drawn.
