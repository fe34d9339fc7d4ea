% The evaluator: sets, amounts and conditions, each read in a context.
%
% A rule asks, and reads the answer in the same call. What is asked must never depend on an answer.
% Counting and negation belong in `#program tally(round).`, which runs once its operands are complete.

%@ asks(Context, Expression): a rule needs this evaluated
%@ asked(Context, Expression): it is evaluated, for a rule or as part of a larger expression
%@ expression(Expression): it is asked in some context
%@ operand(Expression, Part): evaluating it needs this part, in the same context
%@ nested(Expression, Part): or in contexts of its own making
%@ stands_for(Expression, Definition): it is short for this
%@ tally(Expression): its rule is in the tally part
%@ due(Expression, Round): the round that tallies it

%@ fits(Context, Set, Thing): the thing matches the description, now or as it last existed
%@ member(Context, Set, Thing): the things that exist now for an instruction to act on
%@ referent(Context, Set, Thing): the things to read information from, which may be gone (608.2h)
%@ anchored(Set): the set points at particular things, rather than describing them
%@ reference(Set, Role): it points at whatever has this role
%@ points(Context, Role, Thing): what a role points at, as it was when it was named
%@ refers(Context, Role, Thing): the version of that which is read
%@ gathered_set(Context, Set): its members and referents are needed
%@ value(Context, Amount, Number): what an amount comes to
%@ quantity(Context, Amount, Number): the same, with a negative result taken as 0 (107.1b)
%@ undefined(Context, Amount): it refers to a choice that was never made (607.5a)
%@ holds(Context, Condition): the condition is true
%@ tallied_fit(Context, Set, Thing): fits, from the tally part
%@ tallied_value(Context, Amount, Number): value, from the tally part
%@ tallied_truth(Context, Condition): holds, from the tally part

%@ thing(Thing): a player, or an object that exists, existed or is about to
%@ present(Thing): a player or object that is in the game now
%@ located(Object, Zone): where it is, last was, or is arriving
%@ held_by(Object, Player): its controller, or its owner if it has none (108.4a)
%@ weight(Thing, Count): how many things it stands for
%@ asked_quality(Quality): someone wants to know what has this quality
%@ quality(Thing, Quality): a characteristic or status, for is() and non()
%@ asked_stat(Stat): someone wants this number of objects or players
%@ stat(Thing, Stat, Number): power, mana value, life and the like
%@ asked_comparison(Left, Operator, Right): two numbers to compare
%@ compares(Left, Operator, Right): they compare so

% A context is the identity of a spell, ability or effect; on(Object, Ability, Origin) for an ability where it is
% printed or granted; or one of these with more roles: with(), each() and about().
%@ context(Context): its roles are needed
%@ extends(Context, Outer): it adds roles to this one
%@ home(Context, Identity): where its results are kept
%@ [by_subject] bound(Identity, Role, Value): a spell or ability in progress has this: a target, X, a choice, a result
%@ binding(Context, Role, Value): every role in a context. `you` and `this` are roles too
%@ scope(Context, Scope): the member that a loop has reached, or `whole`
