% Layer 7: effects that change power and toughness.

% 613.4a, 613.4b: an effect that sets power or toughness replaces the old value.
%! base_power(Amount): has base power <Amount>
%! base_toughness(Amount): has base toughness <Amount>
gives(Effect, Object, power(Power)) :-
    applied_to(Effect, Object, base_power(Amount)), effect_value(Effect, Object, Amount, Power).
gives(Effect, Object, toughness(Toughness)) :-
    applied_to(Effect, Object, base_toughness(Amount)), effect_value(Effect, Object, Amount, Toughness).
clears(Effect, Object, power) :- applied_to(Effect, Object, base_power(_)).
clears(Effect, Object, toughness) :- applied_to(Effect, Object, base_toughness(_)).
in_class(power(Power), power) :- might_be_removed(power(Power)).
in_class(toughness(Toughness), toughness) :- might_be_removed(toughness(Toughness)).

% 613.4c: effects such as "gets +1/+1" modify power and toughness, and so does each +1/+1 counter or the like.
%@ [task] counting_counters: add each object's counters to its power and toughness
%! boost(Power, Toughness): gets <Power>/<Toughness>
%! pt(Power, Toughness): <Power>/<Toughness>
then(add_pt_counters, counting_counters) :- in_view(Object), counters(Object, pt(_, _), _).
size_modifier(Object, (Effect, First, Second), Power, Toughness) :-
    applied_to(Effect, Object, boost(First, Second)), effect_value(Effect, Object, First, Power),
    effect_value(Effect, Object, Second, Toughness).
size_modifier(Object, pt(Power, Toughness), Power * Count, Toughness * Count) :-
    counting_counters, counters(Object, pt(Power, Toughness), Count), located(Object, _), not was_in(Object, _).

% 613.4c, 208.3: all the modifications to a creature are added to its power and toughness. A noncreature gets none.
resized(Object, Power, Toughness) :-
    size_modifier(Object, _, _, _), has(Object, type(creature)),
    Power = #sum { Base, base : has(Object, power(Base)); More, Key : size_modifier(Object, Key, More, _) },
    Toughness = #sum { Base, base : has(Object, toughness(Base)); More, Key : size_modifier(Object, Key, _, More) }.

% 613.4d: an effect can switch power and toughness. An even number of switches changes nothing.
%! switch_pt: has its power and toughness switched
resized(Object, Toughness, Power) :-
    applied_to(_, Object, switch_pt), has(Object, power(Power)), has(Object, toughness(Toughness)),
    Count = #count { Effect : applied_to(Effect, Object, switch_pt) }, Count \ 2 = 1.

% 613.4c, 613.4d: a modified or switched power and toughness take the place of the old ones.
del(has(Object, power(Power))) :- resized(Object, _, _), has(Object, power(Power)).
del(has(Object, toughness(Toughness))) :- resized(Object, _, _), has(Object, toughness(Toughness)).
add(has(Object, (power(Power); toughness(Toughness)))) :- resized(Object, Power, Toughness).

% 701.10a, 701.10b, 701.10c: to double a creature's power is to give it +X/+0, where X is its power now, even if that
% is negative. Toughness is doubled in the same way.
%! double_size(Duration, Set, Stats): double the <Stats> of <Set>, <Duration>
doubling_bonus(
    power, total(power, the(each("doubled"))), n(0);
    toughness, n(0), total(toughness, the(each("doubled")));
    and(power, toughness), total(power, the(each("doubled"))), total(toughness, the(each("doubled")))) :-
    following(_, double_size(_, _, _)).
then(next, following(Context, for_each("doubled", Set,
    until(Duration, affects(the(each("doubled")), boost(Power, Toughness)))))) :-
    following(Context, double_size(Duration, Set, Stats)), doubling_bonus(Stats, Power, Toughness).

#program anywhere.
% 613.4b: setting power or toughness applies in layer 7b. statics.lp moves characteristic-defining abilities to 7a.
sets_size_to(base_power(Amount), Amount) :- modification(base_power(Amount)).
sets_size_to(base_toughness(Amount), Amount) :- modification(base_toughness(Amount)).
layer_of(Change, pt_setting_layer) :- sets_size_to(Change, _).
change_reads(Change, Amount) :- sets_size_to(Change, Amount).

% 613.4c, 613.4d: modifying power and toughness applies in layer 7c, and switching them in layer 7d.
layer_of(boost(Power, Toughness), pt_modifying_layer) :- modification(boost(Power, Toughness)).
change_reads(boost(Power, Toughness), (Power; Toughness)) :- modification(boost(Power, Toughness)).
layer_of(switch_pt, pt_switching_layer) :- modification(switch_pt).
