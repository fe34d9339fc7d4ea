% 702.96: overload. The cards part rewrites a spell's text with "each" for "target", and the base part follows that.

% 702.96a: a spell whose overload cost was paid follows its rewritten text. Text that wasn't rewritten, such as what is
% spliced onto the spell, is unsupported.
%@ overloaded(Spell): the resolving spell's overload cost was paid, so it says "each" for "target"
overloaded(Spell) :- resolving(Spell), bound(Spell, paid, "overload"), bound(Spell, this, Spell).
then(follow_text(Order), following(Spell, Rewritten)) :-
    overloaded(Spell), stack_text(Spell, Ability, Order), effect_of(Ability, Instruction),
    overloaded_text(Instruction, Rewritten).
unsupported(missing_rule("702.96a")) :-
    overloaded(Spell), stack_text(Spell, Ability, _), effect_of(Ability, Instruction),
    not overloaded_text(Instruction, _).

% 702.96a, 608.2h: "each" is whatever fits the description as the first instruction that says so is followed. Those
% things, the spell itself aside, then fill the target's slot, and the instruction is followed as it is printed.
%! for_all_that_fit(Instruction): with "each" for "target": <Instruction>
slot_to_fill(Context, Spell, Slot, Set) :-
    following(Context, for_all_that_fit(Instruction)), root_context(Context, Spell),
    instruction_contains(Instruction, target(Slot, _, Set)), not bound(Spell, widened, Slot).
asks(Context, Set) :-
    following(Context, for_all_that_fit(Instruction)), instruction_contains(Instruction, target(_, _, Set)).
add(bound(Spell, widened, Slot)) :- slot_to_fill(_, Spell, Slot, _).
add(bound(Spell, target(Slot), Thing)) :-
    slot_to_fill(Context, Spell, Slot, Set), member(Context, Set, Thing), Thing != Spell.
then(next, following(Context, Instruction)) :- following(Context, for_all_that_fit(Instruction)).
temporary_role(widened).

% 611.2c: an overloaded effect on the rules must also hold for what fits later. That is unsupported, but for a plain
% "can't", which is rewritten to use the description itself.
unsupported(missing_rule("611.2c")) :-
    following(_, for_all_that_fit(Instruction)), makes_lasting_rule(Instruction).

% When an overloaded instruction is followed for one player at a time, that player stands in for its target.
%! in_slot(Slot, Instruction): with that player as target <Slot>: <Instruction>
then(next, following(with(Context, target(Slot), Player), Instruction)) :-
    following(Context, in_slot(Slot, Instruction)), binding(Context, loop_member, Player).

#program cards.

% 702.96a: overload is an alternative cost. That the spell then has no targets is in stack/targets.lp.
%! overload(Cost): overload (<Cost>)
means(overload(Cost), static(alternative_cost("overload", Cost))) :- keyword(overload(Cost)).

% If a loaded card has overload, spells' texts are taken apart into instructions, and those into the terms in them.
instruction_to_rewrite(Instruction) :- keyword(overload(_)), spell_ability(Ability), effect_of(Ability, Instruction).
instruction_to_rewrite(First; Second) :- instruction_to_rewrite(and(First, Second); if(_, First, Second)).
instruction_to_rewrite(Inner) :- instruction_to_rewrite(if(_, Inner); may(_, Inner)).
instruction_contains(Instruction, Instruction) :- instruction_to_rewrite(Instruction).
instruction_contains(Head, Head) :- instruction_to_rewrite(if(Head, _); if(Head, _, _); may(Head, _)).
instruction_contains(Instruction, @parts(Term)) :- instruction_contains(Instruction, Term), not holds_own_ability(Term).
says_target(Instruction) :- instruction_contains(Instruction, target(_, _, _)).

% 702.96a: a single instruction that says "target" is followed for all that fit. One that doesn't is left as it is.
overloaded_text(Instruction, for_all_that_fit(Instruction)) :-
    instruction_to_rewrite(Instruction), says_target(Instruction), not rewritten_in_parts(Instruction),
    not overloaded_cant(Instruction, _), not target_player_picks(Instruction, _, _).
overloaded_text(Instruction, Instruction) :-
    instruction_to_rewrite(Instruction), not says_target(Instruction), not rewritten_in_parts(Instruction).

% 702.96a, 608.2c: instructions in a row are rewritten one by one, so that each sees what the earlier ones did. The same
% goes for those under an "if" or a "may" that doesn't itself say "target".
rewritten_in_parts(Instruction) :-
    instruction_to_rewrite(Instruction), Instruction = and(_, _), not target_player_picks(Instruction, _, _).
rewritten_in_parts(Instruction) :-
    instruction_to_rewrite(Instruction), Instruction = (if(Head, _); if(Head, _, _); may(Head, _)),
    not says_target(Head).
overloaded_text(and(First, Second), and(NewFirst, NewSecond)) :-
    rewritten_in_parts(and(First, Second)), overloaded_text(First, NewFirst), overloaded_text(Second, NewSecond).
overloaded_text(if(Condition, First, Second), if(Condition, NewFirst, NewSecond)) :-
    rewritten_in_parts(if(Condition, First, Second)),
    overloaded_text(First, NewFirst), overloaded_text(Second, NewSecond).
overloaded_text(if(Condition, Inner), if(Condition, NewInner)) :-
    rewritten_in_parts(if(Condition, Inner)), overloaded_text(Inner, NewInner).
overloaded_text(may(Who, Inner), may(Who, NewInner)) :-
    rewritten_in_parts(may(Who, Inner)), overloaded_text(Inner, NewInner).

% 101.4: where "target player" picks things to discard, sacrifice or move, overload has each player pick in turn, and
% then all of them act together.
target_player_picks(Instruction, Slot, Who) :-
    instruction_to_rewrite(Instruction), Instruction = and(pick(Who, _, _, _), Action), Who = target(Slot, _, _),
    @name(Action) = ("discard"; "sacrifice"; "move").
loop_over_players(Instruction, together(for_each("overloaded player", Who, in_slot(Slot, Instruction)))) :-
    target_player_picks(Instruction, Slot, Who).
instruction_contains(Loop, Who) :- loop_over_players(Instruction, Loop), target_player_picks(Instruction, _, Who).
overloaded_text(Instruction, for_all_that_fit(Loop)) :- loop_over_players(Instruction, Loop).

% 611.2c: an overloaded "can't" keeps the description in place of the target, so it holds for whatever fits later too.
overloaded_cant(
    until(Duration, cant(Verb, target(Slot, Quantity, Set), Other)),
    until(Duration, cant(Verb, Set, Other))
) :- instruction_to_rewrite(until(Duration, cant(Verb, target(Slot, Quantity, Set), Other))).
overloaded_cant(
    until(Duration, cant(Verb, Other, target(Slot, Quantity, Set))),
    until(Duration, cant(Verb, Other, Set))
) :- instruction_to_rewrite(until(Duration, cant(Verb, Other, target(Slot, Quantity, Set)))).
overloaded_text(Instruction, Rewritten) :- overloaded_cant(Instruction, Rewritten).

% An instruction makes a lasting rule if it has a duration, and a "can't" or a replacement effect in it.
makes_lasting_rule(Instruction) :-
    instruction_to_rewrite(Instruction), instruction_contains(Instruction, until(_, _)),
    instruction_contains(Instruction, (cant(_, _, _); replaces(_, _))).
