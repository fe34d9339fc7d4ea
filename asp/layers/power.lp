% 613.4: layer 7, power and toughness.

% 613.4b: effects that set a value.
%! base_power(Amount): has base power <Amount>
%! base_toughness(Amount): has base toughness <Amount>
gives(Effect, Object, power(Power)) :-
    applied_to(Effect, Object, base_power(Amount)), reading(Effect, Object, Amount, Power).
gives(Effect, Object, toughness(Toughness)) :-
    applied_to(Effect, Object, base_toughness(Amount)), reading(Effect, Object, Amount, Toughness).
clears(Effect, Object, power) :- applied_to(Effect, Object, base_power(_)).
clears(Effect, Object, toughness) :- applied_to(Effect, Object, base_toughness(_)).
in_class(power(Power), power) :- at_stake(power(Power)).
in_class(toughness(Toughness), toughness) :- at_stake(toughness(Toughness)).

% 613.4c: effects and counters that add to it.
%! boost(Power, Toughness): gets <Power>/<Toughness>
%! pt(Power, Toughness): <Power>/<Toughness>
%@ [task] counting_counters: add each object's counters to its power and toughness
then(apply_layers(725), counting_counters) :- laid_out(Object), counters(Object, pt(_, _), _).
bonus(Object, (Effect, First, Second), Power, Toughness) :-
    applied_to(Effect, Object, boost(First, Second)), reading(Effect, Object, First, Power),
    reading(Effect, Object, Second, Toughness).
bonus(Object, pt(Power, Toughness), Power * Count, Toughness * Count) :-
    counting_counters, counters(Object, pt(Power, Toughness), Count), located(Object, _), not was_in(Object, _).
resized(Object, Power, Toughness) :-
    bonus(Object, _, _, _), has(Object, type(creature)),
    Power = #sum { Base, base : has(Object, power(Base)); More, Key : bonus(Object, Key, More, _) },
    Toughness = #sum { Base, base : has(Object, toughness(Base)); More, Key : bonus(Object, Key, _, More) }.

% 613.4d: effects that switch the two. Two switches undo each other.
%! switch_pt: has its power and toughness switched
resized(Object, Toughness, Power) :-
    applied_to(_, Object, switch_pt), has(Object, power(Power)), has(Object, toughness(Toughness)),
    Count = #count { Effect : applied_to(Effect, Object, switch_pt) }, Count \ 2 = 1.

del(has(Object, power(Power))) :- resized(Object, _, _), has(Object, power(Power)).
del(has(Object, toughness(Toughness))) :- resized(Object, _, _), has(Object, toughness(Toughness)).
add(has(Object, (power(Power); toughness(Toughness)))) :- resized(Object, Power, Toughness).

% 701.10b, 701.10c: to double a creature's power is to add its power to it, even if that is negative.
%! double_size(Duration, Set, Stats): double the <Stats> of <Set>, <Duration>
increase(power, total(power, the(each("doubled"))), n(0); toughness, n(0), total(toughness, the(each("doubled")));
    and(power, toughness), total(power, the(each("doubled"))), total(toughness, the(each("doubled")))) :-
    following(_, double_size(_, _, _)).
then(next, following(Context, for_each("doubled", Set, until(Duration, affects(the(each("doubled")), boost(Power, Toughness)))))) :-
    following(Context, double_size(Duration, Set, Stats)), increase(Stats, Power, Toughness).

#program anywhere.
sets_to(base_power(Amount), Amount) :- modification(base_power(Amount)).
sets_to(base_toughness(Amount), Amount) :- modification(base_toughness(Amount)).
layer_of(Change, 72) :- sets_to(Change, _).
change_reads(Change, Amount) :- sets_to(Change, Amount).
layer_of(boost(Power, Toughness), 73) :- modification(boost(Power, Toughness)).
change_reads(boost(Power, Toughness), (Power; Toughness)) :- modification(boost(Power, Toughness)).
layer_of(switch_pt, 74) :- modification(switch_pt).
