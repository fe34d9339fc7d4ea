% 506.7: points in the turn that are named after combat.

% 506.7: "during combat" holds in any step of a combat phase.
%! during_combat: it is the combat phase
holds(Context, during_combat) :- asked(Context, during_combat), step(Step), combat_step(Step).

% 506.7: "before" a point in combat holds while the current step is earlier in the turn's order than that point's.
%! earlier_than(Step): <Step> is still to come
holds(Context, earlier_than(Step)) :-
    asked(Context, earlier_than(Step)), step(Current), step_number(Current, Now), step_number(Step, Number),
    Now < Number.

% 506.7d: without "during combat", "before" a step means before its first occurrence in the turn. So the turn remembers
% having got that far.
%! before_first(Step): the turn's first <Step> is still to come
%@ step_reached(Step): this turn has been through the step, or past its place
%@ step_asked_about(Step): a loaded card asks whether the turn's first such step is still to come
add(step_reached(Step)) :-
    step_asked_about(Step), ending_step, step(Current), step_number(Current, Now), step_number(Step, Number),
    Now >= Number, not turn_ends.
del(step_reached(Step)) :- turn_ends, step_reached(Step).
operand(before_first(Step), earlier_than(Step)) :- expression(before_first(Step)).
holds(Context, before_first(Step)) :-
    asked(Context, before_first(Step)), holds(Context, earlier_than(Step)), not step_reached(Step).

% 506.7f: "after blockers are declared" holds in the rest of a combat that has attackers, and never in one without.
%! after_blockers: blockers have been declared in this combat
holds(Context, after_blockers) :- asked(Context, after_blockers), attack_declared, not step(declare_attackers).

#program cards.

% The turn remembers only the steps that a loaded card asks about.
step_asked_about(Step) :- term(before_first(Step)).
