% What one call returns. A call does one task; each of its answer sets is one legal way to do it.

%@ [output] add(Fact): the next position has this fact. It wins over del. Each new(Key) in it becomes a fresh identity
%@ [output] del(Fact): the next position lacks this fact
%@ [output] then(Stage, Task): this task goes ahead of the rest of the agenda. order.lp gives the order of the stages
%@ [output] halt: the rest of the agenda is dropped
%@ [output] did(Rule, What): this happened, by this rule
%@ [output] chose(Player, What): this player, or chance, made this choice
%@ [output] assumed(What): the scenario was read in this way
%@ [output] illegal(Rule, Why): this line of play is impossible
%@ [output] refusal(Rule, Why): the reason to give if the task turns out to have no answer set. It must ground to a fact
%@ [output] unsupported(Why): the rulebook can't tell what happens next. As a fact, it outranks a refusal
%@ [output] incomplete(Why): there are more options than were listed
%@ [output] probe_all(Task): try every line of play from this task on a copy of the next position, and add what they report
%@ [output] probe_any(Task): the same, stopping at the first report
%@ [output] report(Fact): a probe's finding
%@ twin(First, Second): swapping these two identities would change nothing, so a choice need only try the first

%! number_past(Limit): a number grew past <Limit>
%! options_past(Limit): one choice has more than <Limit> options
%! steps_past(Limit): a line of play went on for more than <Limit> steps
%! missing_rule(Rule): rule <Rule> isn't implemented for this case
%! no_rule_for(What): no rule covers "<What>"
%! and(First, Second): <First>, <Second>
%! or(First, Second): <First> or <Second>
%! [infallible] nothing: nothing
%! none: nothing

%@ selected(Thing): a choice took this thing, and would as soon have taken its twin
:- twin(First, Second), selected(Second), not selected(First).

%@ one_order_will_do: the search may try a single order of steps that are known to commute
%@ top_level(Object, Level): it is on the highest level of the stack as a player gets priority
%! never_chosen(Words): `choose` says "<Words>", but no open choice has such an option
