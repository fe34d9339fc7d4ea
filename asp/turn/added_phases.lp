% 500.8: phases that effects add to a turn.

%@ added_phase(Height, Phase): it is to come after the current phase. The highest comes first
%@ resumes_after(Number): this is an added phase, and the turn's own steps go on after the one with this number
%@ off_course: the step that is ending is in an added phase, or in one that an added phase follows

% 500.8: the phase added last comes first. "After this main phase" adds nothing outside a main phase.
%! add_phase(Phase, After): after this phase, if it is <After>, there is <Phase>
%! any_phase: any phase
phase_added(Phase) :- following(_, add_phase(Phase, any_phase)).
phase_added(Phase) :- following(_, add_phase(Phase, After)), step(Step), phase_of(Step, After).
add(added_phase(Top + 1, Phase)) :- phase_added(Phase), Top = #max { 0; Height : added_phase(Height, _) }.
did("500.8", add_phase(Phase, any_phase)) :- phase_added(Phase).
unsupported(missing_rule("500.8")) :- phase_added(_), step(Step), phase_of(Step, (beginning_phase; ending_phase)).

off_course :- ending_step, added_phase(_, _).
off_course :- ending_step, resumes_after(_).
postponed(Step) :- off_course, step_number(Step, _), not phase_of(Step, combat_phase).
postponed(Step) :- off_course, step_number(Step, _), step(main1; main2).
phase_over :- off_course, not eventful(Step) : ahead(Step, _).
next_added(Height, Phase) :- phase_over, added_phase(Height, Phase), Height = #max { Other : added_phase(Other, _) }.
del(added_phase(Height, Phase)) :- next_added(Height, Phase).

% 505.1a: an added main phase is a postcombat one.
upcoming(beginning_of_combat) :- next_added(_, combat_phase).
upcoming(main2) :- next_added(_, main_phase).
add(resumes_after(Number)) :-
    next_added(_, _), not resumes_after(_), step(Step), phase_of(Step, main_phase), step_number(Step, Number).
add(resumes_after(Number)) :-
    next_added(_, _), not resumes_after(_), step(Step), phase_of(Step, combat_phase),
    step_number(end_of_combat, Number).
resuming(Number) :- phase_over, not added_phase(_, _), resumes_after(Number).
upcoming(Step) :- resuming(Number), step_number(Step, Number + 1).
del(resumes_after(Number)) :- resuming(Number).

del(added_phase(Height, Phase)) :- cutting_short, added_phase(Height, Phase).
del(resumes_after(Number)) :- cutting_short, resumes_after(Number).

% 505.1b: "second main phase" and "first combat phase" count those of this turn.
%! first_of_its_kind(Step): no earlier phase of this turn had <Step>
%@ had_step(Step): a step of this kind has already ended in this turn
holds(Context, first_of_its_kind(Step)) :- asked(Context, first_of_its_kind(Step)), not had_step(Step).
eventful(Step) :- ending_step, counts_steps(Step).
add(had_step(Step)) :- ending_step, step(Step), counts_steps(Step).
add(had_step(Step)) :-
    setting_up, counts_steps(Step), step_number(Step, Number), step(Current), step_number(Current, Now), Number < Now.
del(had_step(Step)) :- turn_ends, had_step(Step).

#program cards.
counts_steps(Step) :- term(first_of_its_kind(Step)), term(add_phase(_, _)).
