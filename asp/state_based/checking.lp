% The check for state-based actions. The other files of this folder each derive some of the actions.

% 704.3: what follows a check, once its state-based actions have been performed.
procedure(checking_state, (
    check_after_durations,      % 611.2b: an effect has ended, which may change the result
    see_top_card,               % 401.5: a player who may play the top card of a library sees it
    stack_triggers,             % 603.3: triggers go on the stack, if no state-based action was performed
    check_again,                % 704.3: the check is repeated, if anything was done
    trigger_on_copies_targets,  % 707.10c: a copy's targets have become targets
    check_after_copies          % 603.3: what triggered on those targets goes on the stack
)).

% 704.3: one check finds all the state-based actions that apply. Their events are one batch, so they happen at once.
%@ state_based(Rule, What): this check performs the state-based action What, under the rule with the number Rule
%@ permanent(Object): state-based actions are being checked, and Object is on the battlefield
permanent(Object) :- checking, zone(Object, battlefield).
did(Rule, What) :- state_based(Rule, What).

% 704.3: if no state-based action applies, waiting triggers go on the stack. If either thing happened, the check is
% repeated. While an effect is ending the turn, triggers go on waiting.
%@ must_check_again: this check performs a state-based action or finds triggers waiting, so another check must follow
then(stack_triggers, stacking) :- checking, waiting(_), not state_based(_, _), not turn_cut_short.
must_check_again :- state_based(_, _).
must_check_again :- checking, waiting(_), not turn_cut_short.
then(check_again, checking) :- must_check_again.

% 514.3a: a state-based action or a waiting trigger in the cleanup step means that players get priority in it.
del(no_priority_this_step) :- must_check_again.
