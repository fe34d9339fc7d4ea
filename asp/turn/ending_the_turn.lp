% 724.1: effects that end the turn.

% 724.1: the stages of ending the turn, once the stack is exiled.
procedure(ending_the_turn, (
    finish_resolving,  % 608.2m
    check_state_once,  % 724.1c
    skip_to_cleanup,   % 724.1d
    end_the_step       % 724.1d
)).
then(check_state_once, checking; skip_to_cleanup, skipping_to_cleanup; end_the_step, ending_step) :-
    following(_, end_the_turn).

% 724.1a, 724.1b: triggers that are waiting vanish, spells on the stack are exiled, and abilities there cease to exist.
% Whatever else was about to be done is dropped.
%! end_the_turn: end the turn
%@ turn_cut_short: the turn has been ended, and its cleanup step is next
halt :- following(_, end_the_turn).
add(turn_cut_short) :- following(_, end_the_turn).
did("724.1", end_the_turn) :- following(_, end_the_turn).
del(waiting(Trigger)) :- following(_, end_the_turn), waiting(Trigger).
moving(Spell, exile) :- following(_, end_the_turn), zone(Spell, stack), not stack_ability(Spell, _).
ceasing_to_exist(Ability) :- following(_, end_the_turn), zone(Ability, stack), stack_ability(Ability, _).

% 608.2m: the exiled spell or ability still follows the instructions that come right after ending the turn.
% It is unsupported for more to follow an instruction that has the ending nested within it.
%@ left_to_follow(Context, Instruction): the instruction comes after the one to end the turn
add(left_to_follow(Context, Rest)) :- following(Context, and(end_the_turn, Rest)).
del(left_to_follow(Context, Rest)) :- following(Context, end_the_turn), left_to_follow(Context, Rest).
then(finish_resolving, following(Context, Rest)) :- following(Context, end_the_turn), left_to_follow(Context, Rest).
unsupported(missing_rule("608.2m")) :- following(_, and(First, _)), part_of_first_instruction(First, end_the_turn).
#program cards.
part_of_first_instruction(First, @parts(First)) :- term(end_the_turn), term(and(First, _)).
part_of_first_instruction(First, @parts(Part)) :- part_of_first_instruction(First, Part), not holds_own_ability(Part).

#program base.

% 724.1d, 724.1e: any combat ends, and every step up to the cleanup step is skipped.
% If the turn is ended in a cleanup step, another begins.
%@ [task] skipping_to_cleanup: leave the current phase, because the turn has been ended
del(step(Step)) :- skipping_to_cleanup, step(Step), phase_of(Step, combat_phase).
add(step(end_of_combat)) :- skipping_to_cleanup, step(Step), phase_of(Step, combat_phase).
del(no_priority_this_step) :- skipping_to_cleanup.
skipped(Step) :- ending_step, turn_cut_short, step_number(Step, _), Step != cleanup.
del(turn_cut_short) :- ending_step.
