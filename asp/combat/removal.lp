% 506.4: removal from combat.

% 613.5: a type or a controller can change and change back within one resolution, and that is enough.
%@ [task tolerant] reviewing_combat: remove from combat what no longer belongs there, in the middle of a resolution
%@ combatants_can_lapse: a loaded card has a static ability that changes control or types
then(leave_combat, reviewing_combat) :- performing(_), combatant(_, _), combatants_can_lapse, not hypothetical.
mustering :- reviewing_combat.
mustering :- checking.

leaving_combat(Object) :- departing(Object), combatant(Object, _).
leaving_combat(Object) :- mustering, combatant(Object, Player), not has(Object, controller(Player)).
%! remove_from_combat(Set): remove <Set> from combat
asks(Context, Set) :- following(Context, remove_from_combat(Set)).
leaving_combat(Object) :- following(Context, remove_from_combat(Set)), member(Context, Set, Object).
did("506.4", remove_from_combat(Object)) :- following(_, remove_from_combat(_)), leaving_combat(Object).
del(combatant(Object, Player)) :- leaving_combat(Object), combatant(Object, Player).

% 506.4d: a permanent that loses a type gives up only the part that needs the type.
stands_down(Object) :- leaving_combat(Object).
stands_down(Object) :- mustering, combatant(Object, _), not has(Object, type(creature)).
stands_down(Object) :- mustering, combatant(Object, _), has(Object, type(battle)).
no_longer_attacked(Object) :- leaving_combat(Object).
no_longer_attacked(Object) :-
    mustering, combatant(Object, _), not has(Object, type(planeswalker)), not has(Object, type(battle)).
del(attacking(Creature, Defender)) :- stands_down(Creature), attacking(Creature, Defender).
del(blocked(Creature)) :- stands_down(Creature), blocked(Creature).

% 506.4c: a creature whose defender is gone attacks nothing. A blocker whose attackers are gone still blocks (509.1g).
del(attacking(Creature, Defender)) :- no_longer_attacked(Defender), attacking(Creature, Defender).
add(attacking(Creature, none)) :-
    no_longer_attacked(Defender), attacking(Creature, Defender), not stands_down(Creature).
del(blocking(Blocker, Attacker)) :- stands_down(Blocker), blocking(Blocker, Attacker).
del(blocking(Blocker, Attacker)) :- stands_down(Attacker), blocking(Blocker, Attacker).
add(blocking(Blocker, none)) :-
    stands_down(Attacker), blocking(Blocker, Attacker), not stands_down(Blocker),
    stands_down(Other) : blocking(Blocker, Other).

% 511.3: everything leaves combat as the end of combat step ends.
%@ combat_ends: the task ends the combat phase
combat_ends :- ending_step, step(end_of_combat).
leaving_combat(Object) :- combat_ends, combatant(Object, _).
del(attack_declared) :- combat_ends.
del(defended_against(Creature, Player)) :- combat_ends, defended_against(Creature, Player).

#program cards.
combatants_can_lapse :- static_change(_, _, (control_layer; type_layer), _).
