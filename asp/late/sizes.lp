% 613.4c: a bonus for the creatures that have a value which is still open, as in "creatures of the chosen type get +1/+1".
%
% The view leaves such a bonus out, so a creature's power and toughness are the least that they can be. Whatever needs
% more than that settles the value first.

%@ [view] may_grow(Object, Task): its power or toughness may be higher than the view says, until the task is done
%@ [view] may_get(Object, Source, Power, Toughness): by this bonus
%@ reading_size(Object): the task needs its exact power or toughness

reading_sizes :- asked_stat(power; toughness), not describing.
plain_bonus(on(Source, Ability, Origin), Set, Power, Toughness) :-
    applying(73), unsure(on(Source, Ability, Origin), Set, _, guessing_value(_, _)),
    pending(e(on(Source, Ability, Origin), Set), boost(First, Second)),
    #count { Layer, Change : static_change(Ability, Set, Layer, Change) } = 1, not speaks_of_each(Ability),
    value(on(Source, Ability, Origin), First, Power), value(on(Source, Ability, Origin), Second, Toughness),
    Power >= 0, Toughness >= 0, not entangled, not reading_sizes, not arriving(Source).
other_doubt(Context, Set, Object) :-
    plain_bonus(Context, Set, _, _), unsure(Context, Set, Object, Task), not guess(Task).
guess(guessing_value(Choice, Value)) :- plain_bonus(Context, Set, _, _), unsure(Context, Set, _, guessing_value(Choice, Value)).
put_off(Context, Set, Object) :-
    plain_bonus(Context, Set, _, _), unsure(Context, Set, Object, _), not other_doubt(Context, Set, Object),
    not fits(Context, Set, Object).
unconcerned(Context, Set, Object) :- put_off(Context, Set, Object).
growth(Object, on(Source, Ability, Origin), Set, Power, Toughness) :-
    put_off(on(Source, Ability, Origin), Set, Object), plain_bonus(on(Source, Ability, Origin), Set, Power, Toughness),
    Power + Toughness > 0, has(Object, type(creature)), not was_in(Object, _).
add(may_grow(Object, Task)) :- growth(Object, Context, Set, _, _), unsure(Context, Set, Object, Task).
add(may_get(Object, Source, Power, Toughness)) :- growth(Object, on(Source, _, _), _, Power, Toughness).

awaits(Task) :- reading_sizes, may_grow(_, Task).
awaits(Task) :- reading_size(Object), may_grow(Object, Task).
reading_size(Object) :- applied_to(_, Object, switch_pt).
reading_size(Object) :- reading_damage(Object).
% 608.2h: last known information is exact.
reading_size(Object) :- departing(Object).
% 510.1a, 509.1b: combat reads the sizes of all that take part.
reading_size(Creature) :- checking, may_grow(Creature, _), attacking(Creature, _).
reading_size(Creature) :- checking, may_grow(Creature, _), blocking(Creature, _).
% 704.5f, 704.5g: a creature that survives at its smallest survives.
reading_size(Creature) :- checking, may_grow(Creature, _), not has(Creature, toughness(_)).
reading_size(Creature) :-
    checking, may_grow(Creature, _), has(Creature, toughness(Toughness)),
    #sum { Marked : damage(Creature, Marked) } >= Toughness.
reading_size(Creature) :- checking, may_grow(Creature, _), in_doubt(Creature, _, _, _).

%! perhaps_boosted(Change, Source): perhaps <Change> from <Source>, depending on what was chosen
add(seen(Object, perhaps_boosted(boost(n(Power), n(Toughness)), Source))) :-
    describing, may_get(Object, Source, Power, Toughness), zone(Object, _).
size_task(Object, Task) :- describing, may_grow(Object, _), Task = #min { Any : may_grow(Object, Any) }.
open_aspect(Object, (pt; power; toughness), Task) :- size_task(Object, Task).
left_open(Task) :- size_task(_, Task).
