% Where open play begins and ends, and the steps in which players get priority.

game_over :- opening, won(_).
game_over :- opening, game_drawn.
game_over :- opening, lost(Player) : player(Player).
add(open_play_begun) :- opening.
then(next, observing) :- game_over, not listing_moves.
goal_turn(Turn) :- opening, last_turn(Turn).
goal_turn(Turn) :- opening, turn(Turn), not last_turn(_).
opens_until(Turn, Number) :- goal_turn(Turn), last_step(Step), step_number(Step, Number), not game_over.
opens_until(Turn, Number) :- goal_turn(Turn), not last_step(_), step(Step), step_number(Step, Number), not game_over.
add(open_until(Turn, Number)) :- opens_until(Turn, Number).
add(actions_left(Count)) :- opens_until(_, _), allowed_actions(Count).
del(stopped_by_advance) :- opening.
then(give_priority, priority) :- opens_until(_, _), not listing_moves.
illegal("500.1", already_past(Turn, Last)) :-
    opens_until(Turn, Goal), last_step(Last), turn(Now), step(Step), step_number(Step, Number),
    (Turn, Goal) < (Now, Number).

before_last_step :-
    priority, open_until(Turn, Goal), turn(Now), step(Step), step_number(Step, Number), (Now, Number) < (Turn, Goal).
eventful(Step) :- ending_step, open_until(Turn, Goal), turn(Turn), step_number(Step, Number), Number >= Goal.

% 117.3a: players get priority in each step. Unless an opponent is to be outplayed or a card tells the time, the
% steps that begin and end a combat offer nothing that the declare attackers step doesn't.
may_act :- ending_step, open_until(_, _), not actions_left(0).
eventful(upkeep; main1; declare_attackers; main2; end_step) :- may_act.
eventful(beginning_of_combat; end_of_combat) :- may_act, against_all_replies.
eventful(beginning_of_combat; end_of_combat) :- may_act, tells_the_time.

del(actions_left(Count)) :- acting_freely, actions_left(Count).
add(actions_left(Count - 1)) :- acting_freely, actions_left(Count).

del(open_until(Turn, Number)) :- closing, open_until(Turn, Number).
del(actions_left(Count)) :- closing, actions_left(Count).
then(next, observing) :- closing.

#program cards.
tells_the_time :- term(Term), @name(Term) = ("during"; "before"; "after"; "end_of_combat"; "combat_phase").
