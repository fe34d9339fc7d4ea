% 702.96a: an overloaded spell says "each" for "target".

%@ overloaded(Spell): it resolves with that text
overloaded(Spell) :- resolving(Spell), bound(Spell, paid, "overload"), bound(Spell, this, Spell).
then(follow_text(Order), following(Spell, Widened)) :-
    overloaded(Spell), stack_text(Spell, Ability, Order), effect_of(Ability, Instruction), widened(Instruction, Widened).
% Text that is spliced onto it isn't taken apart.
unsupported(missing_rule("702.96a")) :-
    overloaded(Spell), stack_text(Spell, Ability, _), effect_of(Ability, Instruction), not widened(Instruction, _).

% 608.2c, 608.2h: "each" is whatever fits as the first instruction that says so is followed.
%! for_all_that_fit(Instruction): with "each" for "target": <Instruction>
newly_named(Context, Spell, Slot, Set) :-
    following(Context, for_all_that_fit(Instruction)), home(Context, Spell),
    word_of(Instruction, target(Slot, _, Set)), not bound(Spell, widened, Slot).
asks(Context, Set) :- following(Context, for_all_that_fit(Instruction)), word_of(Instruction, target(_, _, Set)).
add(bound(Spell, widened, Slot)) :- newly_named(_, Spell, Slot, _).
add(bound(Spell, target(Slot), Thing)) :-
    newly_named(Context, Spell, Slot, Set), member(Context, Set, Thing), Thing != Spell.
then(next, following(Context, Instruction)) :- following(Context, for_all_that_fit(Instruction)).
fleeting(widened).
% 611.2c: another effect on the rules would also hold for what fits later.
unsupported(missing_rule("611.2c")) :- following(_, for_all_that_fit(Instruction)), open_ended(Instruction).

% 101.4: where "target player" chooses and then acts, each player chooses in turn and they act together.
%! in_slot(Slot, Instruction): with that player as target <Slot>: <Instruction>
then(next, following(with(Context, target(Slot), Player), Instruction)) :-
    following(Context, in_slot(Slot, Instruction)), binding(Context, loop_member, Player).

#program cards.
sentence(Instruction) :- keyword(overload(_)), spell_ability(Ability), effect_of(Ability, Instruction).
sentence(First; Second) :- sentence(and(First, Second); if(_, First, Second)).
sentence(Inner) :- sentence(if(_, Inner); may(_, Inner)).
series(Instruction) :- sentence(Instruction), Instruction = and(_, _), not by_each(Instruction, _, _).
series(Instruction) :- sentence(Instruction), Instruction = (if(Head, _); if(Head, _, _); may(Head, _)), not aims(Head).
by_each(Instruction, Slot, Who) :-
    sentence(Instruction), Instruction = and(pick(Who, _, _, _), Deed), Who = target(Slot, _, _),
    @name(Deed) = ("discard"; "sacrifice"; "move").
word_of(Instruction, Instruction) :- sentence(Instruction).
word_of(Head, Head) :- sentence(if(Head, _); if(Head, _, _); may(Head, _)).
word_of(Instruction, @parts(Term)) :- word_of(Instruction, Term), not opaque(Term).
aims(Instruction) :- word_of(Instruction, target(_, _, _)).

% 611.2c: what it forbids holds for whatever fits the description later.
ban(until(Duration, cant(Verb, target(Slot, Quantity, Set), Other)), until(Duration, cant(Verb, Set, Other))) :-
    sentence(until(Duration, cant(Verb, target(Slot, Quantity, Set), Other))).
ban(until(Duration, cant(Verb, Other, target(Slot, Quantity, Set))), until(Duration, cant(Verb, Other, Set))) :-
    sentence(until(Duration, cant(Verb, Other, target(Slot, Quantity, Set)))).
open_ended(Instruction) :-
    sentence(Instruction), word_of(Instruction, until(_, _)), word_of(Instruction, (cant(_, _, _); replaces(_, _))).

widened(Instruction, Widened) :- ban(Instruction, Widened).
widened(Instruction, for_all_that_fit(Instruction)) :-
    sentence(Instruction), aims(Instruction), not series(Instruction), not ban(Instruction, _),
    not by_each(Instruction, _, _).
widened(Instruction, for_all_that_fit(Loop)) :- each_in_turn(Instruction, Loop).
each_in_turn(Instruction, together(for_each("overloaded player", Who, in_slot(Slot, Instruction)))) :- by_each(Instruction, Slot, Who).
word_of(Loop, Who) :- each_in_turn(Instruction, Loop), by_each(Instruction, _, Who).
widened(Instruction, Instruction) :- sentence(Instruction), not aims(Instruction), not series(Instruction).
widened(and(First, Second), and(Former, Latter)) :-
    series(and(First, Second)), widened(First, Former), widened(Second, Latter).
widened(if(Condition, First, Second), if(Condition, Former, Latter)) :-
    series(if(Condition, First, Second)), widened(First, Former), widened(Second, Latter).
widened(if(Condition, Inner), if(Condition, Widened)) :- series(if(Condition, Inner)), widened(Inner, Widened).
widened(may(Who, Inner), may(Who, Widened)) :- series(may(Who, Inner)), widened(Inner, Widened).
