% Players, turns and steps.

% The players, who are fixed for the game.
%@ seat(Player, Number): the player, p(N), has this place in the turn order, from 1
%@ format(Format): the game is `constructed`, `commander` or `two_headed_giant`
%@ player(Player): the player began the game, and may have left it since
%@ team(Player, Team): the player is on the team. Outside team formats each player is a team
%@ opponent(Player, Other): the two players are on different teams

% The state of the game.
%@ turn(Number): the current turn has this number in the game
%@ active(Player): it is this player's turn. Teammates who share a turn are both active
%@ step(Step): this is the current step or main phase
%@ no_priority_this_step: no player gets priority in the current step
%@ lost(Player): the player has lost the game
%@ won(Player): the player has won the game
%@ left_game(Player): the player has left a game that goes on
%@ lands_played(Player, Count): the player has played so many lands this turn

% The order of players and steps.
%@ turn_place(Player, Place): the player has this place in turn order, where the active player has 0
%@ step_number(Step, Number): the step has this place in a turn, from 1 for the untap step
%@ step_ends: the task ends the current step
%@ turn_ends: the task ends the current turn

% The tasks that move the game on.
%@ [task checkpoint action incidental tolerant between_actions] priority: a player gets priority
%@ [task tolerant] checking: perform state-based actions, then put triggers on the stack
%@ [task action] ending_step: end the step, and go on to the next one in which anything could happen
%@ [task] beginning(Step): the step begins
%@ [task] wearing_off: marked damage is removed, and "this turn" effects end
