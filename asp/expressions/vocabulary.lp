% The evaluator: sets, amounts and conditions, each read in a context.
%
% A rule asks, and reads the answer in the same call. What is asked must never depend on an answer.
% Counting and negation belong in `#program tally(round).`, which runs once its operands are complete.

% Questions.
%@ asks(Context, Expression): a rule needs this set, amount or condition evaluated for the spell or ability Context
%@ asked(Context, Expression): the expression is being evaluated, since a rule `asks` it or it is part of one that is
%@ expression(Expression): the set, amount or condition is being evaluated in some context
%@ operand(Expression, Part): evaluating the expression needs this part of it, in the same context
%@ nested(Expression, Part): evaluating the expression needs this part of it, in any context
%@ stands_for(Expression, Definition): the expression is short for the definition, and has the same answer
%@ tally(Expression): the expression counts or negates, so its rule is in the tally part
%@ tallied_in_round(Expression, Round): the tally is worked out in this round, after those within it

% Answers.
%@ fits(Context, Set, Thing): the object or player matches the description Set, now or as it last existed
%@ member(Context, Set, Thing): the object or player is one of the Set and is in the game now, so it can be acted on
%@ referent(Context, Set, Thing): the thing is one of the Set to read information from, even if it is gone
%@ value(Context, Amount, Number): the amount comes to this number, which may be negative
%@ quantity(Context, Amount, Number): the amount comes to this number, with a negative result taken as 0
%@ undefined(Context, Amount): the amount refers to a choice that was never made
%@ holds(Context, Condition): the condition is true for the spell or ability Context
%@ tallied_fit(Context, Set, Thing): the thing `fits` the set, as worked out in the tally part
%@ tallied_value(Context, Amount, Number): the amount has this `value`, as worked out in the tally part
%@ tallied_truth(Context, Condition): the condition `holds`, as worked out in the tally part

% References.
%@ names_particular_things(Set): the set points at particular things, as "it" does, rather than describing them
%@ reference(Set, Role): the set points at whatever has this role
%@ originally_points_at(Context, Role, Thing): the role points at the thing, as that was when it was named
%@ now_refers_to(Context, Role, Thing): the thing is the version that is read of what the role points at
%@ members_needed(Context, Set): the set's members and referents are needed

% Things and what they are like.
%@ thing(Thing): Thing is a player, or an object that exists, existed or is about to
%@ present(Thing): the player or object is in the game now
%@ located(Object, Zone): the object is in the zone, was last there, or is arriving there
%@ controller_or_owner(Object, Player): the player controls the object, or owns it if it has no controller
%@ number_of_things(Thing, Count): the thing counts as so many: a pile as its cards, and anything else as 1
%@ asked_quality(Quality): a rule needs to know which things have this quality
%@ quality(Thing, Quality): the thing has this characteristic or status, which is() and non() ask about
%@ asked_stat(Stat): a rule needs this number, such as power, of each object or player
%@ stat(Thing, Stat, Number): the thing's power, mana value, life total or other Stat is this number
%@ asked_comparison(Left, Operator, Right): a rule needs these two numbers compared
%@ compares(Left, Operator, Right): the number Left is at_least, less_than or otherwise Operator the number Right

% A context is the identity of a spell, ability or effect; on(Object, Ability, Origin) for an ability where it is
% printed or granted; or one of these with more roles: with(), each() and about().
%! on(Object, Ability, Origin): <Ability> of <Object>
%! with(Context, Role, Value): <Context>
%@ context(Context): the roles of this context are needed
%@ extends(Context, Outer): the context is Outer with more roles
%@ root_context(Context, Identity): the context is built on this spell, ability or effect, which keeps its results
%@ [by_subject] bound(Identity, Role, Value): the spell or ability has this stored: a target, X, a choice, a result
%@ binding(Context, Role, Value): in the context, a role such as `you`, `this`, `x` or a target has this value
%@ scope(Context, Scope): the context's loop has reached the thing Scope. Outside a loop, Scope is `whole`
