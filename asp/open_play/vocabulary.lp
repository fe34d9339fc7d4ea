% Open play: once the scenario has stopped, players may go on with any legal action.

% What the command asks for.
%@ in_open_play: the search is for lines of play to a goal, or for loops
%@ last_step(Step): open play ends with this step, or the first later one that occurs. By default, the one it begins in
%@ last_turn(Turn): open play ends in this turn. By default, the one it begins in
%@ allowed_actions(Count): the players may take this many actions between them
%@ against_all_replies: a line has to work whatever the opponents do, so the moment of each choice matters
%@ every_mana_ability: activating a mana ability counts as an action even where nothing could be gained by it
%@ listing_moves: the legal moves are to be listed, and nobody takes one
%@ all_in: the only attacks to try are those with every creature, on one defender

% The tasks and the stored facts of open play.
%@ [task] opening: open play begins
%@ [task final] closing: open play ends, and the position is described
%@ [task action] offering(Player, Passes): the player has priority, after so many passes in a row
%@ open_play_begun: open play has begun, and may be over
%@ open_until(Turn, Number): open play is under way, until the step with this number in this turn
%@ actions_left(Count): the players may take this many more actions between them
%@ has_priority(Player): this player, who isn't the first in turn order, has just acted and gets priority again
%@ all_passed: every player has passed in succession

% Why a search may stop short.
%! position_repeats: a position can come about again and again
%! replies_past(Limit): the opponents can take more than <Limit> actions in one line
%! shared_choice: the result turns on a choice that isn't one side's alone

% What a player with priority can do.
%@ awaiting_player: the task gives a player the chance to act
%@ before_last_step: open play goes on after this step
%@ at_priority(Player): the task needs this player's options
%@ open_option(Option): the player with priority might take this option, though it may turn out to be illegal
%@ option_taken(Option): the player with priority takes this option
%@ first_task(Option, Task): taking this option begins with this task
%@ effect_may_permit(Card): an effect may let the player with priority cast or play this card
%@ unseen_at_hand(Card): the player with priority might play this card, but which card it is stays open
%@ acting_freely: the task takes an action that the scenario doesn't list
%@ only_for_paying(Object, Ability): activating this mana ability of this land ahead of a payment would gain nothing
