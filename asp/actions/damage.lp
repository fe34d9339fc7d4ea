% 120: damage. The subject of a damage event is its recipient, and the other party its source.

%@ deathtouched(Object): a source with deathtouch has damaged it since state-based actions were last checked

% 120.1, 120.7: a source deals damage even after it has left, as it last existed.
%! deal(Sources, Amount, Set): <Sources> deals <Amount> damage to <Set>
%! damage: be dealt damage
%! combat: combat damage
asks(Context, (Sources; Amount; Set)) :- following(Context, deal(Sources, Amount, Set)).
propose(damage, Recipient, Source, Number) :-
    following(Context, deal(Sources, Amount, Set)), referent(Context, Sources, Source), member(Context, Set, Recipient),
    damageable(Recipient), quantity(Context, Amount, Number).

% 120.1a: only players, creatures, planeswalkers and battles can be dealt damage.
%@ damageable(Thing): it can be dealt damage
damageable(Player) :- player(Player).
damageable(Object) :- has(Object, type(creature; planeswalker; battle)), zone(Object, battlefield).

%@ dealt_damage(Event, Source, Recipient, Amount): the damage event being unfolded
%@ withering(Source): its damage to creatures is dealt as counters
%@ poisoning(Source): its damage to players is dealt as counters
dealt_damage(Event, Source, Recipient, Amount) :- folded(Event, damage, Recipient, Source, Amount).

% 120.3: the results of damage.
result(Event, lose_life, Player, none, Amount) :-
    dealt_damage(Event, Source, Player, Amount), player(Player), not poisoning(Source).
result(Event, put_counters("poison"), Player, Controller, Amount) :-
    dealt_damage(Event, Source, Player, Amount), player(Player), poisoning(Source), held_by(Source, Controller).
result(Event, remove_counters("loyalty"), Object, none, Amount) :-
    dealt_damage(Event, _, Object, Amount), has(Object, type(planeswalker)).
result(Event, remove_counters("defense"), Object, none, Amount) :-
    dealt_damage(Event, _, Object, Amount), has(Object, type(battle)).
result(Event, mark_damage, Object, none, Amount) :-
    dealt_damage(Event, Source, Object, Amount), has(Object, type(creature)), not withering(Source).
result(Event, put_counters(pt(-1, -1)), Object, Controller, Amount) :-
    dealt_damage(Event, Source, Object, Amount), has(Object, type(creature)), withering(Source),
    held_by(Source, Controller).

del(damage(Object, Marked)) :- happening(_, mark_damage, Object, _, _), damage(Object, Marked).
add(damage(Object, Total)) :-
    happening(_, mark_damage, Object, _, _),
    Total = #sum { Marked : damage(Object, Marked); Amount, Event : happening(Event, mark_damage, Object, _, Amount) }.
did("120.3", deal(Source, Amount, Recipient)) :- happening(_, damage, Recipient, Source, Amount), Source != none.

% 120.4a, 120.10: excess damage is what the sources together deal beyond what is lethal, or beyond loyalty or defense.
%! excess_damage: be dealt excess damage
%! overflowing(Instruction): <Instruction>; excess damage is dealt to that permanent's controller instead
struck(Object, Source, Amount) :- mentioned(excess_damage), dealt_damage(_, Source, Object, Amount), not player(Object).
aimed_blow(Context, Object, Source, Number) :-
    following(Context, overflowing(deal(Sources, Amount, Set))), referent(Context, Sources, Source),
    member(Context, Set, Object), damageable(Object), quantity(Context, Amount, Number), Number > 0.
struck(Object, Source, Amount) :- aimed_blow(_, Object, Source, Amount).
reading_damage(Object) :- struck(Object, _, _).
endures(Object, Rest) :-
    struck(Object, _, _), has(Object, type(creature)), has(Object, toughness(Toughness)),
    Marked = #sum { Earlier : damage(Object, Earlier) }, Rest = #max { Either : Either = (0; Toughness - Marked) }.
endures(Object, 1) :- struck(Object, Source, _), has(Source, keyword(deathtouch)), has(Object, type(creature)).
endures(Object, Count) :- struck(Object, _, _), has(Object, type(planeswalker)), counters(Object, "loyalty", Count).
endures(Object, Count) :- struck(Object, _, _), has(Object, type(battle)), counters(Object, "defense", Count).
surplus(Object, Surplus) :-
    endures(Object, Enough), Enough = #min { Other : endures(Object, Other) },
    Total = #sum { Amount, Source : struck(Object, Source, Amount) },
    Surplus = #max { Either : Either = (0; Total - Enough) }.
result(Event, excess_damage, Object, none, Surplus) :-
    surplus(Object, Surplus), dealt_damage(Event, _, Object, _),
    Event = #min { First : dealt_damage(First, _, Object, _) }.
qualify_result(excess_damage, Object, none, combat) :-
    surplus(Object, _), dealt_damage(Event, _, Object, _), detail(Event, combat).
asks(Context, (Sources; Amount; Set)) :- following(Context, overflowing(deal(Sources, Amount, Set))).
propose(damage, Object, Source, Amount - Surplus) :- aimed_blow(_, Object, Source, Amount), surplus(Object, Surplus).
propose(damage, Player, Source, Surplus) :-
    aimed_blow(_, Object, Source, _), surplus(Object, Surplus), held_by(Object, Player).

%@ healed(Object): the task removes all damage from it
del(damage(Object, Marked)) :- healed(Object), damage(Object, Marked).

% 514.2: damage wears off in the cleanup step.
healed(Object) :- wearing_off, damage(Object, _).
