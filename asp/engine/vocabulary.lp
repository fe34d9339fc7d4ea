% What one call returns. A call does one task; each of its answer sets is one legal way to do it.

% How the position and the agenda of tasks change.
%@ [output] add(Fact): the next position has Fact, even if it is also deleted. Each new(Key) in it gets an identity
%@ [output] del(Fact): the next position lacks Fact
%@ [output] then(Stage, Task): Task is done ahead of the rest of the agenda, at Stage. engine/order.lp lists stages
%@ [output] halt: the rest of the agenda is dropped

% What goes into the account of the game.
%@ [output] did(Rule, What): the account says that What happened, by the rule with the number Rule
%@ [output] chose(Player, What): the account says that Player, or `chance`, made the choice What
%@ [output] assumed(What): the account says that the scenario was taken to mean What

% How a line of play ends early, and the reasons that any rule may give.
%@ [output] illegal(Rule, Why): this line of play breaks the rule with the number Rule, and is dropped
%@ [output] refusal(Rule, Why): the reason to give if the task has no answer set. It must ground to a fact
%@ [output] unsupported(Why): the rulebook can't tell what happens next. As a fact, it outranks a refusal
%@ [output] incomplete(Why): there are more options than were listed, and the answer says so
%! number_past(Limit): a number grew past <Limit>
%! options_past(Limit): one choice has more than <Limit> options
%! steps_past(Limit): a line of play went on for more than <Limit> steps
%! missing_rule(Rule): rule <Rule> isn't implemented for this case
%! no_rule_for(What): no rule covers "<What>"
%! one_of_a_pile: one of several like cards would have to be used by itself
%! card_not_known: it would have to be known which card this is
%! never_chosen(Words): `choose` says "<Words>", but no open choice has such an option

% A probe answers "what if" by playing on from a copy of the next position.
%@ [output] probe_all(Task): every line of play from Task is tried on a copy, and what they report is added
%@ [output] probe_any(Task): lines of play from Task are tried on a copy until one reports, and that is added
%@ [output] report(Fact): the probe that is running hands Fact back to the real position

% Words that every part of the cards' language uses.
%! and(First, Second): <First>, <Second>
%! or(First, Second): <First> or <Second>
%! [infallible] nothing: nothing
%! none: nothing

% Of two interchangeable things, a choice takes the second only if it takes the first too.
%@ twin(First, Second): swapping the identities First and Second would change nothing in the position
%@ selected(Thing): a choice took Thing, and could as well have taken anything interchangeable with it
:- twin(First, Second), selected(Second), not selected(First).

% What the search is allowed and told, so that it can skip orders of triggers that end alike.
%@ top_level(Object, Level): as a player gets priority, Object is on Level, the highest of the stack
%@ one_order_will_do: the search may try a single order of steps that are known to commute
