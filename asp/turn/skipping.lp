% 500.11, 614.10: skipping steps and phases, and ending the turn.

%! skips(Players, What): <Players> skips <What>
%! skip_next(Players, What, Amount): <Players> skips <What> the next <Amount> time(s)
%@ owed_skip(Team, What, Count): they are to skip the next so many of this step, phase or `whole_turn`
%@ skip_used(Team, What): the task skips one of them
%@ untap_skipped: the untap step that would begin now is skipped

% 614.10a, 805.8: each effect skips one occurrence, for the player's whole team.
asks(Context, (Who; Amount)) :- following(Context, skip_next(Who, _, Amount)).
new_skips(Team, What, Count) :-
    following(Context, skip_next(Who, What, Amount)), member(Context, Who, Player), team(Player, Team),
    quantity(Context, Amount, Count), Count > 0.
del(owed_skip(Team, What, Old)) :- new_skips(Team, What, _), owed_skip(Team, What, Old).
add(owed_skip(Team, What, Old + Count)) :- new_skips(Team, What, Count), owed_skip(Team, What, Old).
add(owed_skip(Team, What, Count)) :- new_skips(Team, What, Count), not owed_skip(Team, What, _).
del(owed_skip(Team, What, Count)) :- skip_used(Team, What), owed_skip(Team, What, Count).
add(owed_skip(Team, What, Count - 1)) :- skip_used(Team, What), owed_skip(Team, What, Count), Count > 1.
%! is_skipped(What): <What> is skipped
did("614.10", is_skipped(What)) :- skip_used(_, What).

may_skip :- ending_step.
may_skip :- beginning(untap_step).
asks(Context, Who) :- may_skip, in_force(Context, skips(Who, _)).
always_skips(What) :- may_skip, in_force(Context, skips(Who, What)), fits(Context, Who, Player), active(Player).
owes_skip(Team, What) :- may_skip, owed_skip(Team, What, _), team(Player, Team), active(Player).
to_skip(What) :- always_skips(What).
to_skip(What) :- owes_skip(_, What).
unsupported(missing_rule("616.1")) :- always_skips(What), owes_skip(_, What).

untap_skipped :- beginning(untap_step), to_skip(untap_step).
skip_used(Team, untap_step) :- beginning(untap_step), owes_skip(Team, untap_step).

% 614.10: a phase that has begun can't be skipped any more.
spans(Step, Step) :- ending_step, to_skip(Step), step_number(Step, _).
spans(combat_phase, Step) :-
    ending_step, to_skip(combat_phase), phase_of(Step, combat_phase), step(Now), not phase_of(Now, combat_phase).
skipped(Step) :- spans(_, Step).
skip_used(Team, What) :-
    owes_skip(Team, What), spans(What, Step), step_number(Step, Number), step(Current), step_number(Current, Now),
    upcoming(Next), step_number(Next, Later), Now < Number, Number < Later, not turn_cut_short.
unsupported(missing_rule("614.10")) :- off_course, to_skip(combat_phase).

% 724.1a, 724.1b: to end the turn, waiting triggers vanish and the stack is exiled.
%! end_the_turn: end the turn
%@ turn_cut_short: the turn has been ended, and its cleanup step is next
%@ [task] cutting_short: leave the current phase
halt :- following(_, end_the_turn).
add(turn_cut_short) :- following(_, end_the_turn).
did("724.1", end_the_turn) :- following(_, end_the_turn).
del(waiting(Trigger)) :- following(_, end_the_turn), waiting(Trigger).
moving(Spell, exile) :- following(_, end_the_turn), zone(Spell, stack), not stack_ability(Spell, _).
ceasing(Ability) :- following(_, end_the_turn), zone(Ability, stack), stack_ability(Ability, _).

% 724.1: the stages of ending the turn, once the stack is exiled (724.1b).
procedure(ending_the_turn, (
    finish_resolving,  % 608.2m
    check_state_once,  % 724.1c
    skip_to_cleanup,   % 724.1d
    end_the_step       % 724.1d
)).

% 608.2m: the exiled spell or ability still follows the rest of its instructions.
%@ left_to_follow(Context, Instruction): it comes after the instruction to end the turn
add(left_to_follow(Context, Rest)) :- following(Context, and(end_the_turn, Rest)).
del(left_to_follow(Context, Rest)) :- following(Context, end_the_turn), left_to_follow(Context, Rest).
then(finish_resolving, following(Context, Rest)) :- following(Context, end_the_turn), left_to_follow(Context, Rest).
unsupported(missing_rule("608.2m")) :- following(_, and(First, _)), early_part(First, end_the_turn).

% 724.1c, 724.1d: state-based actions are checked, any combat ends, and the game goes straight to a cleanup step.
then(check_state_once, checking; skip_to_cleanup, cutting_short; end_the_step, ending_step) :- following(_, end_the_turn).
del(step(Step)) :- cutting_short, step(Step), phase_of(Step, combat_phase).
add(step(end_of_combat)) :- cutting_short, step(Step), phase_of(Step, combat_phase).
del(closed) :- cutting_short.
skipped(Step) :- ending_step, turn_cut_short, step_number(Step, _), Step != cleanup.
del(turn_cut_short) :- ending_step.

#program cards.
early_part(First, @parts(First)) :- term(end_the_turn), term(and(First, _)).
early_part(First, @parts(Part)) :- early_part(First, Part), not opaque(Part).
