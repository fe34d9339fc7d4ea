% Where open play begins and ends, and the steps in which players get priority.

% If the game is already over, there is no open play, and the position is only described.
game_over :- opening, won(_).
game_over :- opening, game_drawn.
game_over :- opening, lost(Player) : player(Player).
add(open_play_begun) :- opening.
then(next, observing) :- game_over, not listing_moves.

% Unless the game is over, play is open until the turn and step asked for, by default the present ones, and for so
% many actions. It begins with a player getting priority.
goal_turn(Turn) :- opening, last_turn(Turn).
goal_turn(Turn) :- opening, turn(Turn), not last_turn(_).
opens_until(Turn, Number) :- goal_turn(Turn), last_step(Step), step_number(Step, Number), not game_over.
opens_until(Turn, Number) :- goal_turn(Turn), not last_step(_), step(Step), step_number(Step, Number), not game_over.
add(open_until(Turn, Number)) :- opens_until(Turn, Number).
add(actions_left(Count)) :- opens_until(_, _), allowed_actions(Count).
del(stopped_by_advance) :- opening.
then(give_priority, priority) :- opens_until(_, _), not listing_moves.

% 500.1: steps come in a fixed order, so play can't go on to one that is already past.
illegal("500.1", already_past(Turn, Last)) :-
    opens_until(Turn, Goal), last_step(Last), turn(Now), step(Step), step_number(Step, Number),
    (Turn, Goal) < (Now, Number).

% Open play goes on while its last step is still ahead. Neither that step nor a later one of its turn is passed over.
before_last_step :-
    priority, open_until(Turn, Goal), turn(Now), step(Step), step_number(Step, Number), (Now, Number) < (Turn, Goal).
worth_visiting(Step) :- ending_step, open_until(Turn, Goal), turn(Turn), step_number(Step, Number), Number >= Goal.

% 117.3a: players get priority in most steps. While actions are left, play stops for that in the upkeep, the main
% phases, the declare attackers step and the end step. Other steps are passed over unless something happens in them.
actions_remain :- ending_step, open_until(_, _), not actions_left(0).
worth_visiting(upkeep; main1; declare_attackers; main2; end_step) :- actions_remain.

% 117.3a: the beginning and the end of combat offer nothing that the declare attackers step doesn't, unless an opponent
% is to be outplayed or a card depends on the step. Then play stops there too.
worth_visiting(beginning_of_combat; end_of_combat) :- actions_remain, against_all_replies.
worth_visiting(beginning_of_combat; end_of_combat) :- actions_remain, cards_depend_on_step.

% Each action that a player takes uses up one of those allowed.
del(actions_left(Count)) :- acting_freely, actions_left(Count).
add(actions_left(Count - 1)) :- acting_freely, actions_left(Count).

% When open play ends, its limits are dropped and the position is described.
del(open_until(Turn, Number)) :- closing, open_until(Turn, Number).
del(actions_left(Count)) :- closing, actions_left(Count).
then(next, observing) :- closing.

#program cards.
% A card depends on the step if it says "during", "before" or "after" one, or speaks of the end of combat or its phase.
cards_depend_on_step :- term(Term), @name(Term) = ("during"; "before"; "after"; "end_of_combat"; "combat_phase").
