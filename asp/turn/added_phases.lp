% Phases that effects add to a turn.

% 500.8: an added phase goes on top of those that are waiting. "After this main phase" adds nothing outside a main
% phase. Adding one during the beginning or ending phase is unsupported.
%! add_phase(Phase, After): after this phase, if it is <After>, there is <Phase>
%! any_phase: any phase
%@ added_phase(Height, Phase): the added phase is to come after the current one. The highest comes first
phase_added(Phase) :- following(_, add_phase(Phase, any_phase)).
phase_added(Phase) :- following(_, add_phase(Phase, After)), step(Step), phase_of(Step, After).
add(added_phase(Top + 1, Phase)) :- phase_added(Phase), Top = #max { 0; Height : added_phase(Height, _) }.
did("500.8", add_phase(Phase, any_phase)) :- phase_added(Phase).
unsupported(missing_rule("500.8")) :- phase_added(_), step(Step), phase_of(Step, (beginning_phase; ending_phase)).

% 500.8: while added phases are waiting or under way, the game goes no further than the current combat phase's end.
%@ added_phases_in_play: the step that is ending is in an added phase, or an added phase is waiting
added_phases_in_play :- ending_step, added_phase(_, _).
added_phases_in_play :- ending_step, resumes_after(_).
postponed(Step) :- added_phases_in_play, step_number(Step, _), not phase_of(Step, combat_phase).
postponed(Step) :- added_phases_in_play, step_number(Step, _), step(main1; main2).

% 500.8: when the current phase is over, the phase that was added last begins.
% 505.1a: an added main phase is a postcombat one.
phase_over :- added_phases_in_play, not worth_visiting(Step) : step_to_come(Step, _).
next_added_phase(Height, Phase) :-
    phase_over, added_phase(Height, Phase), Height = #max { Other : added_phase(Other, _) }.
del(added_phase(Height, Phase)) :- next_added_phase(Height, Phase).
next_step(beginning_of_combat) :- next_added_phase(_, combat_phase).
next_step(main2) :- next_added_phase(_, main_phase).

% 500.8: after the last added phase, the turn goes on from where it left its usual order.
%@ resumes_after(Number): this is an added phase, and the turn's own steps go on after the one with this number
add(resumes_after(Number)) :-
    next_added_phase(_, _), not resumes_after(_), step(Step), phase_of(Step, main_phase), step_number(Step, Number).
add(resumes_after(Number)) :-
    next_added_phase(_, _), not resumes_after(_), step(Step), phase_of(Step, combat_phase),
    step_number(end_of_combat, Number).
resuming_after(Number) :- phase_over, not added_phase(_, _), resumes_after(Number).
next_step(Step) :- resuming_after(Number), step_number(Step, Number + 1).
del(resumes_after(Number)) :- resuming_after(Number).

% 724.1d: ending the turn drops its added phases.
del(added_phase(Height, Phase)) :- skipping_to_cleanup, added_phase(Height, Phase).
del(resumes_after(Number)) :- skipping_to_cleanup, resumes_after(Number).

% 505.1b: "second main phase" and "first combat phase" count the phases of this turn.
% The steps that have occurred are recorded only if a loaded card can add a phase.
%! first_of_its_kind(Step): no earlier phase of this turn had <Step>
%@ had_step(Step): a step of this kind has already ended in this turn
holds(Context, first_of_its_kind(Step)) :- asked(Context, first_of_its_kind(Step)), not had_step(Step).
worth_visiting(Step) :- ending_step, tracks_earlier_step(Step).
add(had_step(Step)) :- ending_step, step(Step), tracks_earlier_step(Step).
add(had_step(Step)) :-
    setting_up, tracks_earlier_step(Step), step_number(Step, Number), step(Current), step_number(Current, Now),
    Number < Now.
del(had_step(Step)) :- turn_ends, had_step(Step).
#program cards.
tracks_earlier_step(Step) :- term(first_of_its_kind(Step)), term(add_phase(_, _)).
