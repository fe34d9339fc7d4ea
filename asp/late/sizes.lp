% A bonus that depends on an open value, as in "creatures of the chosen type get +1/+1", is left out of the view, so a
% creature's power and toughness there are the least that they can be. Whatever needs more than that settles the value
% first. The eager rule is in layers/power.lp.

%@ [view] may_be_bigger(Object, Task): the object may be bigger than the view says, until the task is done
%@ [view] may_get_bonus(Object, Source, Power, Toughness): an open value may give the object this bonus from the source
%@ needs_exact_size(Object): the task needs the object's exact power or toughness

% 613.4c: a static ability's bonus may be left out if it lowers nothing, is the same for all, and is all that the
% ability does to them. It isn't if sizes are being read, its source is entering, or effects might depend on each other.
plain_bonus(on(Source, Ability, Origin), Set, Power, Toughness) :-
    applying(pt_modifying_layer), unsure(on(Source, Ability, Origin), Set, _, testing_value(_, _)),
    pending(e(on(Source, Ability, Origin), Set), boost(First, Second)),
    #count { Layer, Change : static_change(Ability, Set, Layer, Change) } = 1, not speaks_of_each(Ability),
    value(on(Source, Ability, Origin), First, Power), value(on(Source, Ability, Origin), Second, Toughness),
    Power >= 0, Toughness >= 0, not may_have_dependency, not needs_all_sizes, not arriving(Source).

% The bonus is left out for an object only if all the doubt about that object is whether an open choice has some value.
other_doubt(Context, Set, Object) :-
    plain_bonus(Context, Set, _, _), unsure(Context, Set, Object, Task), not tests_a_value(Task).
tests_a_value(testing_value(Choice, Value)) :-
    plain_bonus(Context, Set, _, _), unsure(Context, Set, _, testing_value(Choice, Value)).
bonus_left_out(Context, Set, Object) :-
    plain_bonus(Context, Set, _, _), unsure(Context, Set, Object, _), not other_doubt(Context, Set, Object),
    not fits(Context, Set, Object).
doubt_ignored(Context, Set, Object) :- bonus_left_out(Context, Set, Object).

% The view notes each creature that may be bigger than it says, by how much, and the task that would tell.
open_bonus(Object, on(Source, Ability, Origin), Set, Power, Toughness) :-
    bonus_left_out(on(Source, Ability, Origin), Set, Object),
    plain_bonus(on(Source, Ability, Origin), Set, Power, Toughness), Power + Toughness > 0, has(Object, type(creature)),
    not was_in(Object, _).
add(may_be_bigger(Object, Task)) :- open_bonus(Object, Context, Set, _, _), unsure(Context, Set, Object, Task).
add(may_get_bonus(Object, Source, Power, Toughness)) :- open_bonus(Object, on(Source, _, _), _, Power, Toughness).

% Whatever reads power or toughness first settles the bonuses that were left out.
needs_all_sizes :- asked_stat(power; toughness), not describing.
awaits(Task) :- needs_all_sizes, may_be_bigger(_, Task).
awaits(Task) :- needs_exact_size(Object), may_be_bigger(Object, Task).

% 613.4d: a creature's exact size is needed to switch its power and toughness.
% It is also needed when its damage is read.
needs_exact_size(Object) :- applied_to(_, Object, switch_pt).
needs_exact_size(Object) :- reading_damage(Object).

% 608.2h: an object's exact size is settled before it leaves its zone, so that last known information is right.
needs_exact_size(Object) :- departing(Object).

% 510.1a: an attacker's or blocker's exact size is settled at the next check of state, before it assigns combat damage.
needs_exact_size(Creature) :- checking, may_be_bigger(Creature, _), attacking(Creature, _).
needs_exact_size(Creature) :- checking, may_be_bigger(Creature, _), blocking(Creature, _).

% 704.5f, 704.5g: a creature that survives at its smallest survives at any size. Its size is settled if it has no
% toughness, no more toughness than damage, or damage whose division is open.
needs_exact_size(Creature) :- checking, may_be_bigger(Creature, _), not has(Creature, toughness(_)).
needs_exact_size(Creature) :-
    checking, may_be_bigger(Creature, _), has(Creature, toughness(Toughness)),
    #sum { Marked : damage(Creature, Marked) } >= Toughness.
needs_exact_size(Creature) :- checking, may_be_bigger(Creature, _), may_have_more_damage(Creature, _, _, _).

% The final position shows the bonuses that a creature may have. A claim about its size settles them.
%! perhaps_boosted(Change, Source): perhaps <Change> from <Source>, depending on what was chosen
add(seen(Object, perhaps_boosted(boost(n(Power), n(Toughness)), Source))) :-
    describing, may_get_bonus(Object, Source, Power, Toughness), zone(Object, _).
size_task(Object, Task) :- describing, may_be_bigger(Object, _), Task = #min { Any : may_be_bigger(Object, Any) }.
open_aspect(Object, (pt; power; toughness), Task) :- size_task(Object, Task).
left_open(Task) :- size_task(_, Task).
