% 700.2: modes, and the value of X (601.2b).

% 608.2c: a spell follows its spell abilities from the top; an ability on the stack follows its own effect.
stack_text(Spell, Ability, Origin) :- examined(Spell), has(Spell, ability(Ability, Origin)), spell_ability(Ability).
stack_text(Object, Ability, only) :- examined(Object), stack_ability(Object, Ability).

%! modal(Quantity, Modes): choose <Quantity>: <Modes>
%! mode(Number, Instruction): (<Number>) <Instruction>
%! takes_mode(Number): mode <Number>
%! wrong_modes(Object): those modes can't be chosen for <Object>
%! or_else(Condition, Quantity, Usual): <Usual>, or <Quantity> if <Condition>
examined(Object) :- choosing_modes(Object).
context(Object) :- choosing_modes(Object).
menu(Object, Ability, Quantity) :-
    choosing_modes(Object), stack_text(Object, Ability, _), modal_text(Ability, Quantity).
menu_size(Object, Size) :- menu(Object, _, Quantity), mode_size(Quantity, Size).
sizing(Object, Size) :- menu_size(Object, Size).
asks(Object, Condition) :- menu(Object, _, or_else(Condition, _, _)).
set_aside(Usual) :- menu(Object, _, or_else(Condition, _, Usual)), holds(Object, Condition).
set_aside(Size) :- menu(Object, _, or_else(Condition, Size, _)), not holds(Object, Condition).
% 702.42a: an entwined spell has all its modes.
entwined(Object) :- choosing_modes(Object), bound(Object, paid, "entwine").
mode_range(Least, Most) :-
    menu_size(Object, Size), not set_aside(Size), size_range(Object, Size, Least, Most), not entwined(Object).
mode_range(Count, Count) :-
    entwined(Object), menu(Object, Ability, _), Count = #count { Mode : mode_of(Ability, Mode) }.

% 700.2d: a mode is chosen at most once, unless the text allows more.
%! repeatable(Quantity): <Quantity>, the same one perhaps more than once
%! takes_mode_again(Number): mode <Number> again
mode_option(Mode) :- menu(_, Ability, _), mode_of(Ability, Mode), not used_up_mode(Mode).
{ mode_taken(Mode, 1) } :- mode_option(Mode).
{ mode_taken(Mode, 2..Most) } :- menu(_, _, repeatable(_)), mode_option(Mode), mode_range(_, Most).
:- mode_taken(Mode, Time), Time > 1, not mode_taken(Mode, Time - 1).
:- mode_range(Least, _), #sum { Worth, Mode, Time : mode_taken(Mode, Time), mode_worth(Mode, Worth) } < Least.
:- mode_range(_, Most), #sum { Worth, Mode, Time : mode_taken(Mode, Time), mode_worth(Mode, Worth) } > Most.
scripted_modes(Action) :- choosing_modes(Object), bound(Object, script, Action), script_lists_modes(Action).
:- scripted_modes(Action), script_mode_times(Action, Mode, Times), #count { Time : mode_taken(Mode, Time) } != Times.
:- scripted_modes(Action), mode_taken(Mode, _), not script_mode(Action, Mode).
refusal("700.2", wrong_modes(Object)) :- choosing_modes(Object).
%! has_no_modes(Object): <Object> has no modes to choose
has_modes :- announcing(Spell), stack_text(Spell, Ability, _), modal_text(Ability, _).
illegal("700.2", has_no_modes(Spell)) :- announcing(Spell), bound(Spell, script, Action), script_mode(Action, _), not has_modes.
illegal("700.2", has_no_modes(Source)) :-
    activating(_, on(Source, Ability, _), script(Action)), script_mode(Action, _), not modal_text(Ability, _).
add(bound(Object, mode, Mode)) :- choosing_modes(Object), mode_taken(Mode, 1).
add(bound(Object, mode_again, again(Mode, Time))) :- choosing_modes(Object), mode_taken(Mode, Time), Time > 1.
fleeting(mode_again).
chose(Player, takes_mode(Mode)) :- choosing_modes(Object), binding(Object, you, Player), mode_taken(Mode, 1).
chose(Player, takes_mode_again(Mode)) :- choosing_modes(Object), binding(Object, you, Player), mode_taken(Mode, 2).

% 700.2i: a mode with pawprints counts for that many.
%! worth(Count, Instruction): (<Count> pawprints) <Instruction>
weighted(Mode, Worth) :- menu(_, Ability, _), mode_weight(Ability, Mode, Worth).
mode_worth(Mode, Worth) :- weighted(Mode, Worth).
mode_worth(Mode, 1) :- mode_option(Mode), not weighted(Mode, _).
then(next, following(Context, Instruction)) :- following(Context, (worth(_, Instruction); mode_cost(_, Instruction))).

% 700.2: "that hasn't been chosen" looks at the same ability of the same object.
%! unchosen(Duration, Quantity): <Quantity> not chosen before, <Duration>
%@ mode_used(Object, Ability, Mode, Duration): this mode can't be chosen again for so long
used_up_mode(Mode) :-
    menu(Object, Ability, unchosen(_, _)), bound(Object, this, Source), mode_used(Source, Ability, Mode, _).
add(mode_used(Source, Ability, Mode, Duration)) :-
    menu(Object, Ability, unchosen(Duration, _)), bound(Object, this, Source), mode_taken(Mode, _).
del(mode_used(Source, Ability, Mode, end_of_turn)) :- turn_ends, mode_used(Source, Ability, Mode, end_of_turn).

% 700.2h, 702.120a: modes can cost something.
%! mode_cost(Cost, Instruction): for <Cost> more: <Instruction>
%! cost_per_extra_mode(Cost): for each mode beyond the first: <Cost>
add(cost_part(Object, mode(Mode), Cost)) :-
    menu(Object, Ability, _), mode_taken(Mode, 1), mode_price(Ability, Mode, Cost).
add(cost_part(Spell, mode(Mode), Cost)) :-
    choosing_modes(Spell), in_force(on(Spell, _, _), cost_per_extra_mode(Cost)), mode_taken(Mode, 1),
    mode_taken(Lower, 1), Lower < Mode.

%@ [task] repeating_mode(Object, Mode, Time): the mode's targets become those chosen for this repetition
then(next, following(Context, Modes)) :- following(Context, modal(_, Modes)).
then(next, following(Context, Instruction)) :-
    following(Context, mode(Mode, Instruction)), binding(Context, mode, Mode).
repetition(Context, Mode, Time, Instruction) :-
    following(Context, mode(Mode, Instruction)), binding(Context, mode_again, again(Mode, Time)).
then(after_that(Time, 1), repeating_mode(Object, Mode, Time)) :- repetition(Context, Mode, Time, _), home(Context, Object).
then(after_that(Time, 2), following(Context, Instruction)) :- repetition(Context, _, Time, Instruction).
examined(Object) :- repeating_mode(Object, _, _).
renewed(Object, Slot, Time) :-
    repeating_mode(Object, Mode, Time), stack_text(Object, Ability, _), slot_mode(Ability, Slot, Mode).
del(bound(Object, target(Slot), Thing)) :- renewed(Object, Slot, _), bound(Object, target(Slot), Thing).
add(bound(Object, target(Slot), Thing)) :- renewed(Object, Slot, Time), bound(Object, target(again(Slot, Time)), Thing).
del(bound(Object, result(Verb), Result)) :- repeating_mode(Object, _, _), bound(Object, result(Verb), Result).

% 107.3a: an X that the scenario leaves open takes each value that can be paid for.
%@ [task] affording(Object, X): try to pay with this X
%@ [task] raising_x(Object, X): take this X, or a greater one if that can be paid for
%@ affordable(Object): it can
%! takes_x(X): X = <X>
%! x_unbounded(Object): X for <Object> could be greater than 20; give `x`
scripted_x(X) :- choosing_x(Object, _), bound(Object, script, Action), script_x(Action, X).
add(bound(Object, x, X)) :- choosing_x(Object, _), scripted_x(X).
climbing(Object, X) :- choosing_x(Object, X), not scripted_x(_), not matched_stat(_).
probe_any(affording(Object, X + 1)) :- climbing(Object, X).
then(next, raising_x(Object, X)) :- climbing(Object, X).
add((bound(Object, x, X); bound(Object, trial, yes))) :- affording(Object, X).
then(next, pricing(Object)) :- affording(Object, _).
then(after_that, confirming(affordable(Object))) :- affording(Object, _).
% 601.2f: the targets that are yet to be chosen could make it cheaper.
%@ [task] affording_aimed(Object, X): try to pay with this X and some choice of targets
probe_any(affording_aimed(Object, X + 1)) :- climbing(Object, X), discount_reads_targets.
add(bound(Object, x, X)) :- affording_aimed(Object, X).
then(next, targeting(Object)) :- affording_aimed(Object, _).
then(after_that, affording(Object, X)) :- affording_aimed(Object, X).
% A greater X can be payable where this one isn't, if it suits a target, a discount or a permission.
%@ [task] looking_past(Object, X): try to pay with this X or a greater one
examined(Object) :- climbing(Object, _), discount_reads_targets.
uneven(Object) :- climbing(Object, _), size_matters, bound(Object, this, Object).
uneven(Object) :- climbing(Object, _), stack_text(Object, Ability, _), aims_by_x(Ability).
probe_any(looking_past(Object, X + 2)) :- climbing(Object, X), uneven(Object).
{ further } :- looking_past(_, X), X <= 20.
then(next, looking_past(Object, X + 1)) :- looking_past(Object, X), further.
{ aiming } :- looking_past(_, _), not further, discount_reads_targets.
then(next, affording_aimed(Object, X)) :- looking_past(Object, X), aiming.
then(next, affording(Object, X)) :- looking_past(Object, X), not further, not aiming.

% A cost that needs something whose number is exactly X can be payable for one X and not for a smaller one.
matched_stat(Stat) :- choosing_x(Object, _), cost_part(Object, _, Cost), in_cost(Cost, whose(Stat, equal_to, x)).
asked_stat(Stat) :- matched_stat(Stat).
{ matched_x(X) : matched_stat(Stat), stat(_, Stat, X), X >= 0 } = 1 :- matched_stat(_), not scripted_x(_).
add(bound(Object, x, X)) :- choosing_x(Object, _), matched_x(X).
context(Object) :- choosing_x(Object, _), matched_stat(_).
chose(Player, takes_x(X)) :- choosing_x(Object, _), matched_x(X), binding(Object, you, Player).

{ raised } :- raising_x(Object, _), affordable(Object).
del(affordable(Object)) :- raising_x(Object, _).
then(next, choosing_x(Object, X + 1)) :- raising_x(Object, X), raised.
incomplete(x_unbounded(Object)) :- raising_x(Object, X), raised, X >= 20.
add(bound(Object, x, X)) :- raising_x(Object, X), not raised.
context(Object) :- raising_x(Object, _).
chose(Player, takes_x(X)) :- raising_x(Object, X), not raised, binding(Object, you, Player).

#program cards.
modal_text(Ability, Quantity) :- effect_of(Ability, _), inside(Ability, modal(Quantity, _)).
mode_of(Ability, Mode) :- inside(Ability, mode(Mode, _)).
has_choices(Ability) :- modal_text(Ability, _).
within_size(Quantity, Quantity) :- modal_text(_, Quantity).
within_size(Quantity, Inner) :-
    within_size(Quantity, (repeatable(Inner); distinct_targets(Inner); unchosen(_, Inner); or_else(_, Inner, _);
    or_else(_, _, Inner))).
mode_size(Quantity, Size) :- within_size(Quantity, Size), @name(Size) = ("exactly"; "up_to"; "between"; "any_number").
%@ mode_price(Ability, Mode, Cost): choosing the mode adds this cost
mode_price(Ability, Mode, Cost) :- inside(Ability, mode(Mode, mode_cost(Cost, _))).
mode_weight(Ability, Mode, Worth) :- inside(Ability, mode(Mode, worth(Worth, _))).
special_zone(Ability, stack) :- static_rule(Ability, _, cost_per_extra_mode(_)).
discount_word(Set; Amount) :- term(costs_less(Set, _, Amount); costs_less_to_one(Set, _, Amount)).
discount_word(Set) :- term(costs_less_color(Set, _)).
discount_word(Amount) :- term(cheaper(_, Amount)).
discount_word(@parts(Term)) :- discount_word(Term).
discount_reads_targets :- discount_word(aiming_at(_); all_targets; extra_targets; targeted_by_it; target(_)).
aim_word(Ability, (Quantity; Set)) :- discount_reads_targets, slot(Ability, _, Quantity, Set).
aim_word(Ability, @parts(Term)) :- aim_word(Ability, Term).
aims_by_x(Ability) :- aim_word(Ability, x).
favour_word(Word) :- discount_word(Word).
favour_word(Spells) :- term(only_for(Spells); may_cast(_, _, Spells, _); flash_for(Spells)).
favour_word(@parts(Term)) :- favour_word(Term).
size_matters :- favour_word(whose(mana_value, Comparison, _)), Comparison != at_most.
