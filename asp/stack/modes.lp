% 700.2: modes, and the value of X (601.2b).

% 608.2c: a spell follows its spell abilities from the top; an ability on the stack follows its own effect.
stack_text(Spell, Ability, Origin) :- examined(Spell), has(Spell, ability(Ability, Origin)), spell_ability(Ability).
stack_text(Object, Ability, only) :- examined(Object), stack_ability(Object, Ability).

%! modal(Quantity, Modes): choose <Quantity>: <Modes>
%! mode(Number, Instruction): (<Number>) <Instruction>
%! takes_mode(Number): mode <Number>
%! wrong_modes(Object): those modes can't be chosen for <Object>
examined(Object) :- choosing_modes(Object).
menu(Object, Ability, Quantity) :- choosing_modes(Object), stack_text(Object, Ability, _), modal_text(Ability, Quantity).
sizing(Object, Quantity) :- menu(Object, _, Quantity).
Least { mode_taken(Mode) : mode_of(Ability, Mode) } Most :- menu(Object, Ability, Quantity), size_range(Object, Quantity, Least, Most).
:- choosing_modes(Object), bound(Object, script, Action), script_mode(Action, Mode), not mode_taken(Mode).
:- choosing_modes(Object), bound(Object, script, Action), script_mode(Action, _), mode_taken(Mode), not script_mode(Action, Mode).
refusal("700.2", wrong_modes(Object)) :- choosing_modes(Object).
add(bound(Object, mode, Mode)) :- choosing_modes(Object), mode_taken(Mode).
chose(Player, takes_mode(Mode)) :- choosing_modes(Object), binding(Object, you, Player), mode_taken(Mode).

then(1, following(Context, Modes)) :- following(Context, modal(_, Modes)).
then(1, following(Context, Instruction)) :- following(Context, mode(Mode, Instruction)), binding(Context, mode, Mode).

% 107.3a: an X that the scenario leaves open takes each value that can be paid for.
%@ [task] affording(Object, X): try to pay with this X
%@ [task] raising_x(Object, X): take this X, or a greater one if that can be paid for
%@ affordable(Object): it can
%! takes_x(X): X = <X>
%! x_unbounded(Object): X for <Object> could be greater than 20; give `x`
scripted_x(X) :- choosing_x(Object, _), bound(Object, script, Action), script_x(Action, X).
add(bound(Object, x, X)) :- choosing_x(Object, _), scripted_x(X).
probe_any(affording(Object, X + 1)) :- choosing_x(Object, X), not scripted_x(_).
then(1, raising_x(Object, X)) :- choosing_x(Object, X), not scripted_x(_).
add(bound(Object, x, X)) :- affording(Object, X).
then(1, pricing(Object)) :- affording(Object, _).
then(2, confirming(affordable(Object))) :- affording(Object, _).

{ raised } :- raising_x(Object, _), affordable(Object).
del(affordable(Object)) :- raising_x(Object, _).
then(1, choosing_x(Object, X + 1)) :- raising_x(Object, X), raised.
incomplete(x_unbounded(Object)) :- raising_x(Object, X), raised, X >= 20.
add(bound(Object, x, X)) :- raising_x(Object, X), not raised.
context(Object) :- raising_x(Object, _).
chose(Player, takes_x(X)) :- raising_x(Object, X), not raised, binding(Object, you, Player).

#program cards.
modal_text(Ability, Quantity) :- effect_of(Ability, _), inside(Ability, modal(Quantity, _)).
mode_of(Ability, Mode) :- inside(Ability, mode(Mode, _)).
has_choices(Ability) :- modal_text(Ability, _).
