% Conditions on the time within a turn.

%! during(Step): it is <Step>
holds(Context, during(Step)) :- asked(Context, during(Step)), step(Step).
holds(Context, during(Phase)) :- asked(Context, during(Phase)), step(Step), phase_of(Step, Phase).

% 506.7a: a time before or after a point in combat goes by the order of the steps.
%! before(Step): it is before <Step>
%! after(Step): it is after <Step>
now_at(Number) :- expression(before(_); after(_)), step(Step), step_number(Step, Number).
holds(Context, before(Step)) :- asked(Context, before(Step)), step_number(Step, Number), now_at(Now), Now < Number.
holds(Context, after(Step)) :- asked(Context, after(Step)), step_number(Step, Number), now_at(Now), Now > Number.
unsupported(missing_rule("506.7c")) :- now_at(_), resumes_after(_).

% A player's first turns are told from the turn's number, as long as nothing can add or skip a turn.
%! early_turn(Count): it is one of your first <Count> turns
holds(Context, early_turn(Count)) :-
    asked(Context, early_turn(Count)), binding(Context, you, Player), active(Player), turn(Turn),
    Teams = #count { Team : team(_, Team) }, Turn <= Count * Teams.
unsupported(missing_rule("500.7")) :- expression(early_turn(_)), turns_vary.
unsupported(missing_rule("800.4k")) :- expression(early_turn(_)), left_game(_).

#program cards.
turns_vary :- term(take_extra_turns(_, _); skip_next(_, whole_turn, _)).
