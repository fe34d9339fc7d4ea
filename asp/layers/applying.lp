% Applies the effects of one layer. Where none could depend on another they go together, settled by timestamp.

layer(Layer) :- applying(Layer).
layer(Layer) :- applying_only(Layer, _).

source(on(Object, Ability, Origin)) :-
    layer(Layer), has(Object, ability(Ability, Origin)), static_change(Ability, _, Layer, _), zone(Object, Zone),
    works_in(Ability, Zone).
source(on(Object, Ability, Origin)) :-
    layer(_), arriving(Object), has(Object, ability(Ability, Origin)), works_in(Ability, battlefield).
unlocked(e(on(Object, Ability, Origin), Set)) :-
    layer(Layer), source(on(Object, Ability, Origin)), static_change(Ability, Set, Layer, _),
    not change(on(Object, Ability, Origin), Set, _, _), not passes_over(on(Object, Ability, Origin), Layer).
pending(e(on(Object, Ability, Origin), Set), Change) :-
    layer(Layer), unlocked(e(on(Object, Ability, Origin), Set)), static_change(Ability, Set, Layer, Change).
pending(e(Context, Set), Change) :- layer(Layer), change(Context, Set, Layer, Change), not done(Context, Set, Layer).

% 604.3a: an ability that an effect grants defines nothing, so it sets power and toughness with the other effects.
granted(on(Object, Ability, Effect)) :- source(on(Object, Ability, Effect)), may_be_granted(Ability), effect(Effect).
granted(on(Object, Ability, on(Granter, Static, Origin))) :-
    source(on(Object, Ability, on(Granter, Static, Origin))), may_be_granted(Ability).
passes_over(Instance, 71) :- granted(Instance).
passes_over(on(Object, Ability, Origin), 72) :-
    source(on(Object, Ability, Origin)), may_be_granted(Ability), not granted(on(Object, Ability, Origin)).

% 611.3a: a static ability applies to whatever fits it now.
asks(Context, Set) :- unlocked(e(Context, Set)).
reaches(e(on(Source, Ability, Origin), Set), Object) :-
    unlocked(e(on(Source, Ability, Origin), Set)), fits(on(Source, Ability, Origin), Set, Object),
    zone(Object, _), zone(Source, _).
% 614.12: an entering permanent is affected by effects that already exist, and by its own.
reaches(e(on(Source, Ability, Origin), Set), Object) :-
    unlocked(e(on(Source, Ability, Origin), Set)), fits(on(Source, Ability, Origin), Set, Object),
    arriving(Object), not arriving(Source) : Source != Object.
reaches(e(Context, Set), Object) :- pending(e(Context, Set), _), affected(Context, Set, Object).

% 608.2h: a resolved effect fixed its amounts then. A static ability reads them now.
modification(Change) :- pending(_, Change).
needs(e(Context, Set), Expression) :- pending(e(Context, Set), Change), change_reads(Change, Expression).
reading(e(Effect, Set), Object, Expression, Value) :-
    needs(e(Effect, Set), Expression), remembers(Effect, fixed(Expression), Value), reaches(e(Effect, Set), Object).
read_once(e(on(Source, Ability, Origin), Set), Expression, on(Source, Ability, Origin)) :-
    needs(e(on(Source, Ability, Origin), Set), Expression), not speaks_of_each(Ability).
read_for(e(on(Source, Ability, Origin), Set), Object, Expression, with(on(Source, Ability, Origin), affected, Object)) :-
    needs(e(on(Source, Ability, Origin), Set), Expression), speaks_of_each(Ability), located(Object, _),
    not veiled(Object, _).
asks(Context, Expression) :- read_once(_, Expression, Context).
asks(Context, Expression) :- read_for(_, _, Expression, Context).
read_in(Effect, Object, Expression, Context) :- read_once(Effect, Expression, Context), reaches(Effect, Object).
read_in(Effect, Object, Expression, Context) :- read_for(Effect, Object, Expression, Context), reaches(Effect, Object).
reading(Effect, Object, Expression, Value) :-
    read_in(Effect, Object, Expression, Context), value(Context, Expression, Value).
reading(Effect, Object, Expression, Value) :-
    read_in(Effect, Object, Expression, Context), fits(Context, Expression, Value).

in_turn(Effect) :- applying(_), pending(Effect, _), not entangled.
in_turn(Effect) :- applying_only(_, Effect).
applied_to(Effect, Object, Change) :- in_turn(Effect), pending(Effect, Change), reaches(Effect, Object).
add(done(Context, Set, Layer)) :- in_turn(e(Context, Set)), layer(Layer).

% 613.6: once an effect has started to apply, it goes on to the same objects, even if its ability is removed.
add(change(on(Source, Ability, Origin), Set, Later, Change)) :-
    in_turn(e(on(Source, Ability, Origin), Set)), unlocked(e(on(Source, Ability, Origin), Set)),
    static_change(Ability, Set, Later, Change), layer(Layer), Later >= Layer,
    not passes_over(on(Source, Ability, Origin), Later).
add(affected(Context, Set, Object)) :-
    in_turn(e(Context, Set)), unlocked(e(Context, Set)), reaches(e(Context, Set), Object).

% 613.7, 613.9: where one effect adds what another removes, the later one wins.
in_question(Object, Characteristic) :- clears(_, Object, _), has(Object, Characteristic).
in_question(Object, Characteristic) :- clears(_, Object, _), gives(_, Object, Characteristic).
at_stake(Characteristic) :- in_question(_, Characteristic).
removes(Effect, Object, Characteristic) :-
    clears(Effect, Object, Class), in_question(Object, Characteristic), in_class(Characteristic, Class),
    not gives(Effect, Object, Characteristic).
opposed(Giver, Remover, Object, Characteristic) :-
    gives(Giver, Object, Characteristic), removes(Remover, Object, Characteristic).
compared(Giver, Remover) :- opposed(Giver, Remover, _, _).
overridden(Giver, Object, Characteristic) :- opposed(Giver, Remover, Object, Characteristic), older(Giver, Remover).
at_risk(Giver, Remover, Object, Characteristic) :-
    opposed(Giver, Remover, Object, Characteristic), not older(Remover, Giver).
certain(Object, Characteristic) :- gives(Giver, Object, Characteristic), not at_risk(Giver, _, Object, Characteristic).
undecided(Giver, Remover) :-
    at_risk(Giver, Remover, Object, Characteristic), not overridden(Giver, Object, Characteristic),
    not certain(Object, Characteristic).
add(has(Object, Characteristic)) :- certain(Object, Characteristic).
del(has(Object, Characteristic)) :- removes(_, Object, Characteristic).

#program cards.
%@ speaks_of_each(Ability): its amounts differ from one affected object to the next
speaks_of_each(Ability) :- inside(Ability, the(affected)).
