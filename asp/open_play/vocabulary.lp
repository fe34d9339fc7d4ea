% Open play: once the scenario has stopped, players may go on with any legal action.

%@ in_open_play: the search is for lines to a goal, or for loops
%@ last_step(Step): open play ends with this step, or with the first later one that occurs. By default, its first
%@ last_turn(Turn): of this turn, if not of the one in which it begins
%@ allowed_actions(Count): the players may take this many actions between them
%@ against_all_replies: a line has to work whatever the opponents do, so the moment of each choice matters
%@ every_mana_ability: a mana ability is an action even where nothing could be gained by it
%@ listing_moves: the moves are to be listed, and nobody takes one

%@ [task] opening: open play begins
%@ [task final] closing: it ends, and the position is described
%@ [task action] offering(Player, Passes): the player has priority, after so many passes in a row
%@ open_play_begun: it has begun, and may be over
%@ open_until(Turn, Number): it is under way, until the step with this number
%@ actions_left(Count): what remains of `allowed_actions`
%@ has_priority(Player): this player, who isn't the first in turn order, has just acted
%@ all_passed: every player has passed in succession
%@ all_in: the only attacks to try are those with every creature, on one defender

%! position_repeats: a position can come about again and again
%! replies_past(Limit): the opponents can take more than <Limit> actions in one line
%! shared_choice: the result turns on a choice that isn't one side's alone

%@ awaiting_player: the task gives a player the chance to act
%@ before_last_step: open play goes on after this step
%@ at_priority(Player): the task needs this player's options
%@ open_option(Option): one of them, which may turn out to be illegal
%@ option_taken(Option): they take this one
%@ first_task(Option, Task): it begins with this task
%@ leave_for(Card): an effect may let them cast or play this card
%@ unseen_at_hand(Card): they might play this card, but which card it is stays open
%@ acting_freely: the task takes an action that the scenario doesn't list
%@ only_for_paying(Object, Ability): activating this mana ability ahead of a payment would gain nothing
