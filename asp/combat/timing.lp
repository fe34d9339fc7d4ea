% 506.7: points in the turn that are named after combat.

%! during_combat: it is the combat phase
holds(Context, during_combat) :- asked(Context, during_combat), step(Step), combat_step(Step).

%! earlier_than(Step): <Step> is still to come
holds(Context, earlier_than(Step)) :-
    asked(Context, earlier_than(Step)), step(Current), step_number(Current, Now), step_number(Step, Number),
    Now < Number.

% 506.7d: without "during combat", only the turn's first combat counts.
%! before_first(Step): the turn's first <Step> is still to come
%@ gone_by(Step): the turn has reached or passed this step
%@ deadline(Step): a loaded card asks whether it has
add(gone_by(Step)) :-
    deadline(Step), ending_step, step(Current), step_number(Current, Now), step_number(Step, Number), Now >= Number,
    not turn_ends.
del(gone_by(Step)) :- turn_ends, gone_by(Step).
operand(before_first(Step), earlier_than(Step)) :- expression(before_first(Step)).
holds(Context, before_first(Step)) :-
    asked(Context, before_first(Step)), holds(Context, earlier_than(Step)), not gone_by(Step).

% 506.7f: there is no "after blockers" in a combat without attackers.
%! after_blockers: blockers have been declared in this combat
holds(Context, after_blockers) :- asked(Context, after_blockers), attack_declared, not step(declare_attackers).

#program cards.
deadline(Step) :- term(before_first(Step)).
