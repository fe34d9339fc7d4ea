% 704.3: state-based actions happen together, and are checked again until none applies. Then triggers go on the stack.

%@ state_based(Rule, What): this state-based action is performed
%@ permanent(Object): it is on the battlefield, while state-based actions are checked
permanent(Object) :- checking, zone(Object, battlefield).
did(Rule, What) :- state_based(Rule, What).
then(70, stacking) :- checking, waiting(_), not state_based(_, _), not turn_cut_short.
%@ stirred: the check has to be made again
stirred :- state_based(_, _).
stirred :- checking, waiting(_), not turn_cut_short.
then(71, checking) :- stirred.

% 514.3a: either of these in a cleanup step gives players priority.
del(closed) :- stirred.
