% Priority. Players pass, unless the scenario's next action is due or open play lets them choose.

% The scenario's next action is taken when the stack is empty, unless it responds to something or needs a later step.
%@ pending_action(Action): this is the scenario's next action
%@ needs_later_step(Action): the next action needs the game to go on to a later step
%@ action_is_due(Action): the action is taken now that a player has priority
%@ stack_not_empty: a player has priority, and the stack isn't empty
pending_action(Action) :- next_action(Action), script(Action, _).
stack_not_empty :- priority, on_stack(_, _).
action_is_due(Action) :-
    priority, pending_action(Action), not script_respond(Action, _), not needs_later_step(Action), not stack_not_empty,
    not no_priority_this_step.
then(next, taking_action(Action)) :- action_is_due(Action).

% 603.3b: one player's simultaneous triggers share a level of the stack, and are ordered only as they come to the top.
% That player chooses which one of the highest level is on top.
%! resolves_first(Object): to resolve <Object> first
%@ on_top_of_stack(Object): the object is on top of the stack as a player has priority
top_level(Object, Level) :-
    priority, on_stack(Object, Level), Level = #max { Other : on_stack(_, Other) }, not responds_at_once(_),
    not awaiting_player.
{ on_top_of_stack(Object) : foremost_on_stack(Object) } = 1 :- top_level(_, _).
stack_order_open :- top_level(_, _), 2 { foremost_on_stack(_) }.
selected(Object) :- on_top_of_stack(Object), stack_order_open.
chose(Player, resolves_first(Object)) :- on_top_of_stack(Object), bound(Object, you, Player), stack_order_open.

% 117.4: when all players pass, the top object of the stack resolves.
then(next, resolving(Object)) :- on_top_of_stack(Object), not action_is_due(_), not bundled(Object, _).

% 117.3b, 117.3c, 117.5: after an action or a resolution, state-based actions and triggers are dealt with, and a player
% gets priority. Which player that is isn't tracked here: the scenario says who acts.
then(check_state, checking) :- action_is_due(_).
then(check_state, checking) :- on_top_of_stack(_).
then(give_priority, priority) :- action_is_due(_).
then(give_priority, priority) :- on_top_of_stack(_).

% 117.4, 500.2: when all players pass with an empty stack, the step ends. The game goes on only if the next action needs
% that, a combat is unfinished, or open play has further to go.
%@ nothing_left_in_step: the stack is empty, and nobody has anything more to do in this step
%@ game_moves_on: the game goes on past the current step
%@ combat_unfinished: a combat is under way, and its end is still to come
nothing_left_in_step :- priority, not stack_not_empty, not action_is_due(_), not awaiting_player.
game_moves_on :- nothing_left_in_step, pending_action(Action), needs_later_step(Action).
game_moves_on :- nothing_left_in_step, pending_action(_), no_priority_this_step.
game_moves_on :- nothing_left_in_step, combat_unfinished, not stopped_by_advance, not open_until(_, _).
game_moves_on :- nothing_left_in_step, before_last_step.
then(next, ending_step) :- game_moves_on.

% 514.3a: a cleanup step in which players got priority is followed by another, so `advance` doesn't stop in it.
game_moves_on :-
    nothing_left_in_step, step(cleanup), not no_priority_this_step, stopped_by_advance, not pending_action(_).

% An action that is waiting for priority in the untap step is taken as soon as there is any.
worth_visiting(upkeep; main1) :- ending_step, step(untap_step), pending_action(Action), not needs_later_step(Action).

% With nothing more to do, the game stops and is described, or open play ends.
then(next, observing) :- nothing_left_in_step, not game_moves_on, not open_until(_, _).
then(next, closing) :- nothing_left_in_step, not game_moves_on, open_until(_, _).
