% 704.3: state-based actions happen together, and are checked again until none applies. Then triggers go on the stack.

% 704.3: what follows a check, once its state-based actions have been performed.
procedure(checking_state, (
    check_after_durations,      % 611.2b: an effect has ended, which may change the result
    see_top_card,               % 401.5: a player who may play the top card of a library sees it
    stack_triggers,             % 603.3: if no state-based action was performed
    check_again,                % 704.3: if anything was done
    trigger_on_copies_targets,  % 707.10c: a copy's targets have become targets
    check_after_copies          % 603.3: so that those triggers go on the stack
)).

%@ state_based(Rule, What): this state-based action is performed
%@ permanent(Object): it is on the battlefield, while state-based actions are checked
permanent(Object) :- checking, zone(Object, battlefield).
did(Rule, What) :- state_based(Rule, What).
then(stack_triggers, stacking) :- checking, waiting(_), not state_based(_, _), not turn_cut_short.
%@ stirred: the check has to be made again
stirred :- state_based(_, _).
stirred :- checking, waiting(_), not turn_cut_short.
then(check_again, checking) :- stirred.

% 514.3a: either of these in a cleanup step gives players priority.
del(closed) :- stirred.
