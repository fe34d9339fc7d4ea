% Skipping steps and phases. turns.lp has skipped turns.

% 614.10a, 805.8: effects that skip the next step, phase or turn add up, and apply to the player's whole team.
%! skip_next(Players, What, Amount): <Players> skips <What> the next <Amount> time(s)
%@ owed_skip(Team, What, Count): the team is to skip its next Count of What: a step, a phase or `whole_turn`
asks(Context, (Who; Amount)) :- following(Context, skip_next(Who, _, Amount)).
new_skips(Team, What, Count) :-
    following(Context, skip_next(Who, What, Amount)), member(Context, Who, Player), team(Player, Team),
    quantity(Context, Amount, Count), Count > 0.
del(owed_skip(Team, What, Old)) :- new_skips(Team, What, _), owed_skip(Team, What, Old).
add(owed_skip(Team, What, Old + Count)) :- new_skips(Team, What, Count), owed_skip(Team, What, Old).
add(owed_skip(Team, What, Count)) :- new_skips(Team, What, Count), not owed_skip(Team, What, _).

% 614.10a: each occurrence that is skipped uses up one of those skips.
%! is_skipped(What): <What> is skipped
%@ skip_used(Team, What): the task uses up one of the team's owed skips of this step, phase or turn
del(owed_skip(Team, What, Count)) :- skip_used(Team, What), owed_skip(Team, What, Count).
add(owed_skip(Team, What, Count - 1)) :- skip_used(Team, What), owed_skip(Team, What, Count), Count > 1.
did("614.10", is_skipped(What)) :- skip_used(_, What).

% 614.10: the active player skips what a static effect says, and what their team owes. If both apply, the choice
% between them is unsupported.
%! skips(Players, What): <Players> skips <What>
checking_skips :- ending_step.
checking_skips :- beginning(untap_step).
asks(Context, Who) :- checking_skips, in_force(Context, skips(Who, _)).
always_skips(What) :- checking_skips, in_force(Context, skips(Who, What)), fits(Context, Who, Player), active(Player).
owes_skip(Team, What) :- checking_skips, owed_skip(Team, What, _), team(Player, Team), active(Player).
to_skip(What) :- always_skips(What).
to_skip(What) :- owes_skip(_, What).
unsupported(missing_rule("616.1")) :- always_skips(What), owes_skip(_, What).

% 500.11: a skipped untap step has no turn-based actions and triggers nothing.
%@ untap_skipped: the untap step that would begin now is skipped
untap_skipped :- beginning(untap_step), to_skip(untap_step).
skip_used(Team, untap_step) :- beginning(untap_step), owes_skip(Team, untap_step).

% 500.11, 614.10: the game passes over a skipped step or combat phase, but a phase that has begun can't be skipped.
% An owed skip is used up once the game goes past it. Skipping combat in a turn with added phases is unsupported.
skip_covers(Step, Step) :- ending_step, to_skip(Step), step_number(Step, _).
skip_covers(combat_phase, Step) :-
    ending_step, to_skip(combat_phase), phase_of(Step, combat_phase), step(Now), not phase_of(Now, combat_phase).
skipped(Step) :- skip_covers(_, Step).
skip_used(Team, What) :-
    owes_skip(Team, What), skip_covers(What, Step), step_number(Step, Number), step(Current), step_number(Current, Now),
    next_step(Next), step_number(Next, Later), Now < Number, Number < Later, not turn_cut_short.
unsupported(missing_rule("614.10")) :- added_phases_in_play, to_skip(combat_phase).
