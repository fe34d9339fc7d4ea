% 120.4a, 120.10: excess damage.

% Damage is excess beyond what is lethal to a creature, which is 1 with deathtouch, or beyond loyalty or defense.
% All the sources count together. For a permanent of several types, the least of these limits applies.
reading_damage(Object) :- incoming_damage(Object, _, _).
excess_starts_after(Object, Rest) :-
    incoming_damage(Object, _, _), has(Object, type(creature)), has(Object, toughness(Toughness)),
    Marked = #sum { Earlier : damage(Object, Earlier) }, Rest = #max { Either : Either = (0; Toughness - Marked) }.
excess_starts_after(Object, 1) :-
    incoming_damage(Object, Source, _), has(Source, keyword(deathtouch)), has(Object, type(creature)).
excess_starts_after(Object, Count) :-
    incoming_damage(Object, _, _), has(Object, type(planeswalker)), counters(Object, "loyalty", Count).
excess_starts_after(Object, Count) :-
    incoming_damage(Object, _, _), has(Object, type(battle)), counters(Object, "defense", Count).
excess_amount(Object, Excess) :-
    excess_starts_after(Object, Enough), Enough = #min { Other : excess_starts_after(Object, Other) },
    Total = #sum { Amount, Source : incoming_damage(Object, Source, Amount) },
    Excess = #max { Either : Either = (0; Total - Enough) }.

% 120.10: abilities can trigger on a permanent being dealt excess damage, once for all the sources.
%! excess_damage: be dealt excess damage
incoming_damage(Object, Source, Amount) :-
    mentioned(excess_damage), dealt_damage(_, Source, Object, Amount), not player(Object).
result(Event, excess_damage, Object, none, Excess) :-
    excess_amount(Object, Excess), dealt_damage(Event, _, Object, _),
    Event = #min { First : dealt_damage(First, _, Object, _) }.
result_detail(excess_damage, Object, none, combat) :-
    excess_amount(Object, _), dealt_damage(Event, _, Object, _), detail(Event, combat).

% 120.4a: an effect may have the excess dealt to the permanent's controller instead.
%! overflowing(Instruction): <Instruction>; excess damage is dealt to that permanent's controller instead
asks(Context, (Sources; Amount; Set)) :- following(Context, overflowing(deal(Sources, Amount, Set))).
damage_before_overflow(Context, Object, Source, Number) :-
    following(Context, overflowing(deal(Sources, Amount, Set))), referent(Context, Sources, Source),
    member(Context, Set, Object), damageable(Object), quantity(Context, Amount, Number), Number > 0.
incoming_damage(Object, Source, Amount) :- damage_before_overflow(_, Object, Source, Amount).
propose(damage, Object, Source, Amount - Excess) :-
    damage_before_overflow(_, Object, Source, Amount), excess_amount(Object, Excess).
propose(damage, Player, Source, Excess) :-
    damage_before_overflow(_, Object, Source, _), excess_amount(Object, Excess), controller_or_owner(Object, Player).
