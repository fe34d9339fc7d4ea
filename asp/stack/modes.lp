% Modal spells and abilities: choosing their modes, and following those that were chosen.

% 700.2, 700.2a, 700.2b, 601.2b: the controller chooses modes while putting the spell or ability on the stack, as many
% as its text says. A mode whose targets can't be chosen fails later, in targets.lp.
%! modal(Quantity, Modes): choose <Quantity>: <Modes>
%! mode(Number, Instruction): (<Number>) <Instruction>
%! wrong_modes(Object): those modes can't be chosen for <Object>
text_needed(Object) :- choosing_modes(Object).
context(Object) :- choosing_modes(Object).
modes_offered(Object, Ability, Quantity) :-
    choosing_modes(Object), stack_text(Object, Ability, _), modal_text(Ability, Quantity).
mode_quantity(Object, Size) :- modes_offered(Object, _, Quantity), mode_size(Quantity, Size).
asks_size_range(Object, Size) :- mode_quantity(Object, Size).
mode_range(Least, Most) :-
    mode_quantity(Object, Size), not quantity_not_applying(Size), size_range(Object, Size, Least, Most),
    not entwined(Object).
:- mode_range(Least, _), #sum { Worth, Mode, Time : mode_taken(Mode, Time), mode_worth(Mode, Worth) } < Least.
:- mode_range(_, Most), #sum { Worth, Mode, Time : mode_taken(Mode, Time), mode_worth(Mode, Worth) } > Most.
refusal("700.2", wrong_modes(Object)) :- choosing_modes(Object).

% 700.2: "if ..., you may choose both instead" has the one number of modes if its condition holds, and else the other.
%! or_else(Condition, Quantity, Usual): <Usual>, or <Quantity> if <Condition>
asks(Object, Condition) :- modes_offered(Object, _, or_else(Condition, _, _)).
quantity_not_applying(Usual) :- modes_offered(Object, _, or_else(Condition, _, Usual)), holds(Object, Condition).
quantity_not_applying(Size) :- modes_offered(Object, _, or_else(Condition, Size, _)), not holds(Object, Condition).

% 702.42a: a spell whose entwine cost is paid has all of its modes.
entwined(Object) :- choosing_modes(Object), bound(Object, paid, "entwine").
mode_range(Count, Count) :-
    entwined(Object), modes_offered(Object, Ability, _), Count = #count { Mode : mode_of(Ability, Mode) }.

% 700.2d: each mode is chosen at most once, unless the text allows the same one again.
%! repeatable(Quantity): <Quantity>, the same one perhaps more than once
mode_option(Mode) :- modes_offered(_, Ability, _), mode_of(Ability, Mode), not used_up_mode(Mode).
{ mode_taken(Mode, 1) } :- mode_option(Mode).
{ mode_taken(Mode, 2..Most) } :- modes_offered(_, _, repeatable(_)), mode_option(Mode), mode_range(_, Most).
:- mode_taken(Mode, Time), Time > 1, not mode_taken(Mode, Time - 1).

% 700.2i: a mode with pawprints counts for that many toward the limit, and any other mode for one.
%! worth(Count, Instruction): (<Count> pawprints) <Instruction>
has_pawprints(Mode, Worth) :- modes_offered(_, Ability, _), mode_weight(Ability, Mode, Worth).
mode_worth(Mode, Worth) :- has_pawprints(Mode, Worth).
mode_worth(Mode, 1) :- mode_option(Mode), not has_pawprints(Mode, _).

% 700.2: "that hasn't been chosen" rules out the modes chosen for the same ability of the same object, ever or this
% turn.
%! unchosen(Duration, Quantity): <Quantity> not chosen before, <Duration>
%@ mode_used(Object, Ability, Mode, Duration): this mode of this object's ability can't be chosen again for so long
used_up_mode(Mode) :-
    modes_offered(Object, Ability, unchosen(_, _)), bound(Object, this, Source), mode_used(Source, Ability, Mode, _).
add(mode_used(Source, Ability, Mode, Duration)) :-
    modes_offered(Object, Ability, unchosen(Duration, _)), bound(Object, this, Source), mode_taken(Mode, _).
del(mode_used(Source, Ability, Mode, end_of_turn)) :- turn_ends, mode_used(Source, Ability, Mode, end_of_turn).

% 700.2: the spell or ability records the modes that were chosen, and each repetition of one.
%! takes_mode(Number): mode <Number>
%! takes_mode_again(Number): mode <Number> again
add(bound(Object, mode, Mode)) :- choosing_modes(Object), mode_taken(Mode, 1).
add(bound(Object, mode_again, again(Mode, Time))) :- choosing_modes(Object), mode_taken(Mode, Time), Time > 1.
temporary_role(mode_again).
chose(Player, takes_mode(Mode)) :- choosing_modes(Object), binding(Object, you, Player), mode_taken(Mode, 1).
chose(Player, takes_mode_again(Mode)) :- choosing_modes(Object), binding(Object, you, Player), mode_taken(Mode, 2).

% The modes that a scenario's action lists are exactly those chosen. It can list none for something that isn't modal.
%! has_no_modes(Object): <Object> has no modes to choose
scripted_modes(Action) :- choosing_modes(Object), bound(Object, script, Action), script_lists_modes(Action).
:- scripted_modes(Action), script_mode_times(Action, Mode, Times), #count { Time : mode_taken(Mode, Time) } != Times.
:- scripted_modes(Action), mode_taken(Mode, _), not script_mode(Action, Mode).
has_modes :- announcing(Spell), stack_text(Spell, Ability, _), modal_text(Ability, _).
illegal("700.2", has_no_modes(Spell)) :-
    announcing(Spell), bound(Spell, script, Action), script_mode(Action, _), not has_modes.
illegal("700.2", has_no_modes(Source)) :-
    activating(_, on(Source, Ability, _), script(Action)), script_mode(Action, _), not modal_text(Ability, _).

% 700.2h, 702.172a: a mode with a cost of its own, as with spree, adds that cost to the total if it is chosen.
%! mode_cost(Cost, Instruction): for <Cost> more: <Instruction>
add(cost_part(Object, mode(Mode), Cost)) :-
    modes_offered(Object, Ability, _), mode_taken(Mode, 1), mode_price(Ability, Mode, Cost).

% 702.120a: escalate adds its cost once for each chosen mode but the first.
%! cost_per_extra_mode(Cost): for each mode beyond the first: <Cost>
add(cost_part(Spell, mode(Mode), Cost)) :-
    choosing_modes(Spell), in_force(on(Spell, _, _), cost_per_extra_mode(Cost)), mode_taken(Mode, 1),
    mode_taken(Lower, 1), Lower < Mode.

% 700.2, 608.2c: on resolution the modes are gone through as written, and only those that were chosen are followed.
then(next, following(Context, Modes)) :- following(Context, modal(_, Modes)).
then(next, following(Context, Instruction)) :-
    following(Context, mode(Mode, Instruction)), binding(Context, mode, Mode).
then(next, following(Context, Instruction)) :- following(Context, (worth(_, Instruction); mode_cost(_, Instruction))).

% 700.2d: a mode that was chosen again is followed again straight away, with the targets chosen for that repetition.
%@ [task] repeating_mode(Object, Mode, Time): the mode's targets become those that were chosen for this repetition of it
repetition(Context, Mode, Time, Instruction) :-
    following(Context, mode(Mode, Instruction)), binding(Context, mode_again, again(Mode, Time)).
then(after_that(Time, 1), repeating_mode(Object, Mode, Time)) :-
    repetition(Context, Mode, Time, _), root_context(Context, Object).
then(after_that(Time, 2), following(Context, Instruction)) :- repetition(Context, _, Time, Instruction).
text_needed(Object) :- repeating_mode(Object, _, _).
slot_repeated(Object, Slot, Time) :-
    repeating_mode(Object, Mode, Time), stack_text(Object, Ability, _), slot_mode(Ability, Slot, Mode).
del(bound(Object, target(Slot), Thing)) :- slot_repeated(Object, Slot, _), bound(Object, target(Slot), Thing).
add(bound(Object, target(Slot), Thing)) :-
    slot_repeated(Object, Slot, Time), bound(Object, target(again(Slot, Time)), Thing).
del(bound(Object, result(Verb), Result)) :- repeating_mode(Object, _, _), bound(Object, result(Verb), Result).

#program cards.
% 700.2: an ability is modal if its effect has a list of modes.
modal_text(Ability, Quantity) :- effect_of(Ability, _), inside(Ability, modal(Quantity, _)).
mode_of(Ability, Mode) :- inside(Ability, mode(Mode, _)).
has_choices(Ability) :- modal_text(Ability, _).

% The number of modes to choose is found inside wordings such as "that hasn't been chosen".
within_quantity(Quantity, Quantity) :- modal_text(_, Quantity).
within_quantity(Quantity, Inner) :-
    within_quantity(Quantity, (repeatable(Inner); distinct_targets(Inner); unchosen(_, Inner); or_else(_, Inner, _);
        or_else(_, _, Inner))).
mode_size(Quantity, Size) :-
    within_quantity(Quantity, Size), @name(Size) = ("exactly"; "up_to"; "between"; "any_number").

% 700.2h, 700.2i: a mode's cost or pawprints are written before its effect.
%@ mode_price(Ability, Mode, Cost): choosing this mode of the ability adds this cost
mode_price(Ability, Mode, Cost) :- inside(Ability, mode(Mode, mode_cost(Cost, _))).
mode_weight(Ability, Mode, Worth) :- inside(Ability, mode(Mode, worth(Worth, _))).

% 702.120a: escalate works on the stack.
functions_only_in(Ability, stack) :- static_rule(Ability, _, cost_per_extra_mode(_)).
