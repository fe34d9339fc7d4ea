% When "could produce" is worked out and forgotten. The answers are stored, so any change could outdate them.

% 106.7: an instruction to add mana that says "could produce" waits for the answers, and is then followed.
%@ waits_for_could_produce: the instruction to add mana waits until "could produce" has been worked out
waits_for_could_produce :-
    following(_, add_mana(Who, Amount, Mana)), adds_what_could_be_produced(add_mana(Who, Amount, Mana)),
    not could_produce_known.
then(next, finding_could_produce) :- waits_for_could_produce.
then(after_that, following(Context, Instruction)) :- waits_for_could_produce, following(Context, Instruction).

% Once such an instruction has read the answers, they are forgotten, unless it was itself part of a trial.
%@ [task] forgetting_could_produce: drop what is stored about the mana that permanents could produce
then(beforehand, forgetting_could_produce) :-
    following(_, Instruction), adds_what_could_be_produced(Instruction), could_produce_known, not hypothetical.
del(could_produce_known) :- forgetting_could_produce.
del(could_produce(Object, Type)) :- forgetting_could_produce, could_produce(Object, Type).

% 106.7: if a card describes permanents by what they could produce, the answers are renewed as a spell is announced, as
% an ability goes on the stack, and before priority while the stack isn't empty. They are dropped once it is empty.
%@ [task] renewing_could_produce: forget what permanents could produce, and work it out again
then(beforehand, renewing_could_produce) :- cards_select_by_could_produce, announcing(_).
then(beforehand, renewing_could_produce) :- cards_select_by_could_produce, putting_on_stack(_, _), not hypothetical.
then(after_events, renewing_could_produce) :- cards_select_by_could_produce, checking, on_stack(_, _).
then(next, forgetting_could_produce) :- renewing_could_produce.
then(after_that, finding_could_produce) :- renewing_could_produce.
then(after_events, forgetting_could_produce) :-
    cards_select_by_could_produce, checking, could_produce_known, not on_stack(_, _).

% A mana ability that says "could produce" has the answers worked out once for a whole payment, and then forgotten.
%@ lacks_could_produce(Ability): this ability says "could produce", which isn't yet worked out for the payment at hand
lacks_could_produce(Ability) :- may_owe(_, _), says_could_produce(Ability), not could_produce_known.
awaits(finding_could_produce) :-
    may_owe(_, _), usable_mana_ability(on(_, Ability, _)), lacks_could_produce(Ability), only_adds(Ability, _, _, _),
    not payment_may_change_position.
then(beforehand, forgetting_could_produce) :-
    may_owe(_, _), could_produce_known, not cards_select_by_could_produce, not activates_first(_).

#program cards.
% The loaded cards are searched for the two uses of "could produce": to describe permanents, and to name mana to add.
%@ cards_select_by_could_produce: a loaded card describes permanents by what they could produce
%@ adds_what_could_be_produced(Instruction): this instruction adds mana of a type that something could produce
cards_select_by_could_produce :- term(producing(_)).
part_of_mana_added(add_mana(Who, Amount, Mana), Mana) :- term(add_mana(Who, Amount, Mana)).
part_of_mana_added(Instruction, @parts(Term)) :- part_of_mana_added(Instruction, Term).
adds_what_could_be_produced(Instruction) :- part_of_mana_added(Instruction, could_produce(_)).
