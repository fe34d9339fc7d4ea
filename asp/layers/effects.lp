% Continuous effects that resolving spells and abilities create.

% 611.2: an instruction with a duration creates a continuous effect, once any values in it have been chosen.
%! [payable] until(Duration, Static): <Static>, <Duration>
creating(Context, Duration, Static) :- following(Context, until(Duration, Static)), not undecided_value.
static_text(Static) :- creating(_, _, Static).
context(Context) :- creating(Context, _, _).

% 608.2d: a value "of your choice" in a continuous effect is chosen just before the effect is created.
%! of_choice(Kind, Options): a <Kind> chosen from <Options>
stands_for(of_choice(Kind, Options), chosen(Kind)) :- expression(of_choice(Kind, Options)).
value_to_choose(Kind, Options) :-
    following(_, until(_, Static)), needs_value_chosen(Static, Kind, Options), not following(with(_, decided, yes), _).
undecided_value :- value_to_choose(_, _).
then(next(Kind), following(Context, choose(you, Kind, Options))) :- acting(Context), value_to_choose(Kind, Options).
then(after_that, following(with(Context, decided, yes), until(Duration, Static))) :-
    following(Context, until(Duration, Static)), undecided_value.
temporary_role(decided).

% 608.2d, 601.2c: a value "of your choice" in any other instruction is chosen as that is followed. One in the
% description of a target is chosen before the target.
wants_value(Context, Kind, Options) :- acting(Context), asked(Context, of_choice(Kind, Options)).
wants_value(Object, Kind, Options) :- targeting(Object), asked(Object, of_choice(Kind, Options)).
awaits(following(Context, choose(you, Kind, Options))) :-
    wants_value(Context, Kind, Options), not binding(Context, chosen(Kind), _).

% 611.2e: what a permanent is said to be as an effect puts it onto the battlefield applies to it as it enters.
%! entering_as(Change): and it <Change>
%! arrivals: what enters
creating(Context, forever, affects(arrivals, Change)) :-
    following(Context, move(_, battlefield, How)), enters_with_change(How, Change).
covers(arrivals, new(next(Object))) :- creating(_, _, affects(arrivals, _)), moving(Object, battlefield).

% 613.7n: an effect that applies as a permanent enters has a later timestamp than the permanent's own static abilities.
gets_timestamp(Effect) :- moved(_, _, New, battlefield), affected(Effect, arrivals, New).
add(earlier(New, Effect)) :- moved(_, _, New, battlefield), affected(Effect, arrivals, New).

% 611.2c: the objects whose characteristics or controller an effect changes are fixed as it is created.
%@ covers(Set, Object): the effect being created applies to Object, as a member of Set
%@ new_effect_change(Context, Set, Layer, Change): the effect being created makes Change to Set, in Layer
new_effect_change(Context, Set, Layer, Change) :- creating(Context, _, Static), changes(Static, Set, Layer, Change).
asks(Context, Set) :- new_effect_change(Context, Set, _, _).
covers(Set, Object) :-
    new_effect_change(Context, Set, _, _), member(Context, Set, Object), zone(Object, _),
    not card_of_former_permanent(Context, Object).
add(change(new(effect), Set, Layer, Change)) :- effect_starts, new_effect_change(_, Set, Layer, Change).
add(affected(new(effect), Set, Object)) :- effect_starts, covers(Set, Object).

% 611.2d, 608.2h: the amounts, players and other values in an effect's changes are fixed as it is created.
asks(Context, Expression) :- new_effect_change(Context, _, _, Change), change_reads(Change, Expression).
add(remembers(new(effect), fixed(Expression), Value)) :-
    effect_starts, new_effect_change(Context, _, _, Change), change_reads(Change, Expression),
    value(Context, Expression, Value).
add(remembers(new(effect), fixed(Expression), Value)) :-
    effect_starts, new_effect_change(Context, _, _, Change), change_reads(Change, Expression),
    fits(Context, Expression, Value).

% 611.2c: an effect that changes the rules fixes no objects. Its rule is stored, to be read whenever it matters.
new_effect_rule(Condition, Rule) :- creating(_, _, Static), changes_rules(Static, Condition, Rule), Rule != nothing.
add(effect_rule(new(effect), Condition, Rule)) :- effect_starts, new_effect_rule(Condition, Rule).

% 611.2: an effect begins if it has an object to change, a rule or a copy to make, and its duration isn't already over.
% 609.3: otherwise the instruction is impossible, and does nothing.
%@ duration_already_over: the duration of the effect being created is over before it starts
%! no_effect: there is nothing for the effect to apply to
effect_starts :- covers(_, _), not duration_already_over.
effect_starts :- new_effect_rule(_, _), not duration_already_over.
effect_starts :- copying(_, new(effect), _).
impossible("609.3", no_effect) :- following(_, until(_, _)), not effect_starts, not undecided_value.

% 611.2: an effect that begins is stored with its duration, and with whether it is only for "the next time".
add(effect(new(effect))) :- effect_starts.
add(lasts(new(effect), Duration)) :- effect_starts, creating(_, Duration, _).
add(single_use(new(effect))) :- effect_starts, creating(_, _, once(_)).
%! effect_begins(Duration, Static): an effect begins: <Static>, <Duration>
did("611.2", effect_begins(Duration, Static)) :- effect_starts, creating(_, Duration, Static), Static != nothing.

% 613.7b: an effect gets a timestamp as it is created. It needs none if all its changes add to power and toughness,
% as those end alike in any order, or if it only changes the rules.
gets_timestamp(new(effect)) :- effect_starts, new_effect_change(_, _, Layer, _), Layer != pt_modifying_layer.

% An effect remembers what its words pointed at if they are read later, as in a rule or a condition for its duration.
% It always remembers the values that were chosen.
effect_remembers(Role, Value) :-
    effect_starts, new_effect_rule(_, _), creating(Context, _, _), remembered_binding(Context, Role, Value).
effect_remembers(Role, Value) :-
    effect_starts, creating(Context, Duration, _), Duration != end_of_turn, Duration != forever,
    remembered_binding(Context, Role, Value).
effect_remembers(chosen(Kind), Value) :- effect_starts, creating(Context, _, _), binding(Context, chosen(Kind), Value).
add(remembers(new(effect), Role, Value)) :- effect_remembers(Role, Value).
add(remembers(new(effect), outer(Role), Value)) :- effect_remembers(Role, Value), event_role(Role).

% 608.2h: a replacement or prevention effect for "enchanted creature" stays with that creature if the Aura moves.
effect_remembers(host_then, Thing) :-
    effect_starts, new_effect_rule(_, (replaces(event(_, host, _), _); replaces(_, redirect(host)))),
    creating(Context, _, _), binding(Context, this, Object), attached(Object, Thing).

% Effects and delayed triggers remember every role of their context but those that belong to one resolution.
%@ remembered_binding(Context, Role, Value): what Context creates for later remembers that Role is Value
%@ temporary_role(Role): effects and delayed triggers don't remember Role from the context that creates them
temporary_role(strictness; replaced_event; applied; cause; script; mode; aimed; tapped_for_mana; paying_for).
remembered_binding(Context, Role, Value) :- binding(Context, Role, Value), not temporary_role(Role).

% An effect that ends is removed with its changes. 400.7: an object that changes zones is no longer affected by it.
del(effect(Effect)) :- ending(Effect).
del(change(Effect, Set, Layer, Change)) :- ending(Effect), change(Effect, Set, Layer, Change).
del(affected(Effect, Set, Object)) :- departing(Object), affected(Effect, Set, Object).

#program cards.
% An effect needs a value to be chosen if the words "of your choice" are anywhere in it.
%@ needs_value_chosen(Static, Kind, Options): the effect Static needs a value of Kind to be chosen from Options first
values_of_choice :- term(of_choice(_, _)).
effect_word(Static, Static) :- values_of_choice, term(until(_, Static)).
effect_word(Static, @parts(Term)) :- effect_word(Static, Term).
needs_value_chosen(Static, Kind, Options) :- effect_word(Static, of_choice(Kind, Options)).

% 611.2e: a way of putting something onto the battlefield can include a change. face_down.lp covers face-down ones.
%@ entry_manner(How, Part): Part is one part of How, a way of putting something onto the battlefield
%@ enters_with_change(How, Change): what is put onto the battlefield in the way How enters with Change applied
entry_manner(How, How) :- term(move(_, battlefield, How)), term(entering_as(_)).
entry_manner(How, (First; Second)) :- entry_manner(How, and(First, Second)).
enters_with_change(How, Change) :- entry_manner(How, entering_as(Change)), not entry_manner(How, face_down).
