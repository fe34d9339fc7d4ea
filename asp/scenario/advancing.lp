% The action `advance`.

% The action heads for a step of a given turn, or for the next time that the step comes.
advancing_to(Action, Turn, Number) :-
    pending_action(Action), script(Action, advance(Step)), step_number(Step, Number), script_turn(Action, Turn).
current_turn_and_step(Turn, Number) :- turn(Turn), step(Step), step_number(Step, Number).
advancing_to_next(Action, Number) :-
    pending_action(Action), script(Action, advance(Step)), step_number(Step, Number), not script_turn(Action, _).

% That step is far enough, and so is any later one, in case it doesn't occur. None of them is passed over.
far_enough(Action, Step) :-
    ending_step, current_turn_and_step(Turn, _), advancing_to(Action, Turn, Goal), step_number(Step, Number),
    Number >= Goal, not turn_ends.
far_enough(Action, Step) :-
    ending_step, current_turn_and_step(_, Now), advancing_to_next(Action, Goal), step_number(Step, Number), Now < Goal,
    Number >= Goal.
far_enough(Action, untap_step) :- turn_ends, current_turn_and_step(Turn, _), advancing_to(Action, Turn + 1, 1).
far_enough(Action, untap_step) :- turn_ends, advancing_to_next(Action, 1).
worth_visiting(Step) :- far_enough(_, Step).

% The action is done once such a step begins. After an added phase, that may be out of the usual order.
advance_done(Action) :- far_enough(Action, Step), next_step(Step).
advance_done(Action) :- added_phases_in_play, next_step(Step), step_number(Step, Goal), advancing_to_next(Action, Goal).
action_done(Action) :- advance_done(Action).
add(stopped_by_advance) :- advance_done(_).
add(stopped_by_advance) :- action_taken(Action), script(Action, advance(_)).

% Advancing to an untap step that may be skipped is unsupported.
unsupported(missing_rule("614.10")) :- advance_done(_), next_step(untap_step), in_force(_, skips(_, untap_step)).
unsupported(missing_rule("614.10")) :- advance_done(_), next_step(untap_step), owed_skip(_, untap_step, _).

% Advancing to the very step that the game is in does nothing, and advancing to an earlier one is illegal.
%! already_past(Turn, Step): <Step> of turn <Turn> is already over
%@ advance_goes_nowhere(Action): the next action advances to the step that the game is already in
advance_goes_nowhere(Action) :- advancing_to(Action, Turn, Number), current_turn_and_step(Turn, Number).
illegal("500.1", already_past(Turn, Step)) :-
    ending_step, advancing_to(Action, Turn, Goal), script(Action, advance(Step)), current_turn_and_step(Now, Number),
    (Turn, Goal) < (Now, Number), not added_phases_in_play.
