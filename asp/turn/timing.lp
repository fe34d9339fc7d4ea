% Conditions on the time within a turn.

% It is "during" the current step, and the phase that it is part of.
%! during(Step): it is <Step>
holds(Context, during(Step)) :- asked(Context, during(Step)), step(Step).
holds(Context, during(Phase)) :- asked(Context, during(Phase)), step(Step), phase_of(Step, Phase).

% 506.7: "before combat", "after combat" and "before the end step" go by the order of the steps.
% In an added phase (506.7d), that is unsupported. combat/timing.lp has the points within combat.
%! before(Step): it is before <Step>
%! after(Step): it is after <Step>
current_step_number(Number) :- expression(before(_); after(_)), step(Step), step_number(Step, Number).
holds(Context, before(Step)) :-
    asked(Context, before(Step)), step_number(Step, Number), current_step_number(Now), Now < Number.
holds(Context, after(Step)) :-
    asked(Context, after(Step)), step_number(Step, Number), current_step_number(Now), Now > Number.
unsupported(missing_rule("506.7d")) :- current_step_number(_), resumes_after(_).

% A player's first turns are told from the turn's number. That is unsupported if a loaded card can add or skip a turn,
% or a player has left.
%! early_turn(Count): it is one of your first <Count> turns
holds(Context, early_turn(Count)) :-
    asked(Context, early_turn(Count)), binding(Context, you, Player), active(Player), turn(Turn),
    Teams = #count { Team : team(_, Team) }, Turn <= Count * Teams.
unsupported(missing_rule("500.7")) :- expression(early_turn(_)), turns_can_be_added_or_skipped.
unsupported(missing_rule("800.4k")) :- expression(early_turn(_)), left_game(_).
#program cards.
turns_can_be_added_or_skipped :- term(take_extra_turns(_, _); skip_next(_, whole_turn, _)).
