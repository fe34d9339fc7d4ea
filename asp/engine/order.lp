% The order of the tasks that one call puts on the agenda.
%
% `then(Stage, Task)` names the stage at which a task is done, and each procedure lists its stages once, in order.
% A stage may have arguments, such as `next(Place)`. They sort the tasks that share it. Each layer is a stage too.

% The agenda lists every procedure. A call seldom uses more than one of them, or one and the five general stages.
%@ procedure(Name, Stages): the Stages of Name come in this order. A stage that is a procedure stands for all of its own
procedure(agenda, (
    beforehand,            % general: what has to be settled before the task's own work
    next,                  % general: the task's own work
    after_that,            % general: a second part of it
    cascading,             % keywords/cascade.lp
    scrying,               % zones/scrying.lp
    turning_face_up,       % layers/turning_up.lp
    layers,                % layers/base.lp
    event,                 % events/order.lp
    after_an_event,        % events/order.lp
    after_events,          % general: what follows the events that the task proposed
    casting,               % stack/order.lp
    paying,                % stack/order.lp
    resolving,             % stack/order.lp
    declaring_combatants,  % combat/costs.lp
    ending_the_turn,       % turn/ending_the_turn.lp
    turn_based_actions,    % turn/order.lp
    checking_state,        % state_based/checking.lp
    getting_priority,      % turn/order.lp
    last                   % general: the task's final part
)).
