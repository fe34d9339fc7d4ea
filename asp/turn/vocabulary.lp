% Players, turns and steps.

%@ seat(Player, Number): p(N) sits in this place in the turn order, from 1
%@ format(Format): constructed, commander or two_headed_giant
%@ player(Player): a player who began the game
%@ team(Player, Team): their team. Outside team formats each player is a team
%@ opponent(Player, Other): they are on different teams

%@ turn(Number): the turn's number in the game
%@ active(Player): it is this player's turn. Teammates who share a turn are both active
%@ step(Step): the current step or main phase
%@ closed: no player gets priority in this step
%@ lost(Player): they have lost the game
%@ won(Player): they have won it
%@ left_game(Player): they have left a game that goes on
%@ lands_played(Player, Count): how many lands they have played this turn

%@ turn_place(Player, Place): their place in turn order, counted from the active player (101.4)
%@ step_number(Step, Number): the order of the steps
%@ step_ends: the task ends the current step
%@ turn_ends: and the turn

%@ [task checkpoint action incidental tolerant between_actions] priority: a player gets priority, and the scenario's next action or the stack goes on
%@ [task tolerant] checking: perform state-based actions, then put triggers on the stack (117.5)
%@ [task action] ending_step: go on to the next step in which anything could happen
%@ [task] beginning(Step): the step begins
%@ [task] wearing_off: damage and "this turn" effects end
