% 506.4: removal from combat.

% 506.4, 613.5: combat is checked along with state-based actions. It is also checked whenever a type or a controller may
% have changed, since that can change back within one resolution.
%@ [task tolerant] reviewing_combat: remove from combat what no longer belongs there, in the middle of a resolution
then(leave_combat, reviewing_combat) :- control_or_type_may_change, combatant(_, _).
checking_combatants :- reviewing_combat.
checking_combatants :- checking.

% 506.4: a permanent leaves combat if it leaves the battlefield, if its controller changes, or if an effect removes it.
% Phasing out and regenerating remove it by their own rules.
%! remove_from_combat(Set): remove <Set> from combat
leaving_combat(Object) :- departing(Object), combatant(Object, _).
leaving_combat(Object) :- checking_combatants, combatant(Object, Player), not has(Object, controller(Player)).
asks(Context, Set) :- following(Context, remove_from_combat(Set)).
leaving_combat(Object) :- following(Context, remove_from_combat(Set)), member(Context, Set, Object).
did("506.4", remove_from_combat(Object)) :- following(_, remove_from_combat(_)), leaving_combat(Object).
del(combatant(Object, Player)) :- leaving_combat(Object), combatant(Object, Player).

% 506.4, 506.4d: a permanent stops attacking and blocking if it leaves combat, stops being a creature or becomes a
% battle. If it is also a planeswalker, it can still be under attack.
stops_attacking_or_blocking(Object) :- leaving_combat(Object).
stops_attacking_or_blocking(Object) :- checking_combatants, combatant(Object, _), not has(Object, type(creature)).
stops_attacking_or_blocking(Object) :- checking_combatants, combatant(Object, _), has(Object, type(battle)).
del(attacking(Creature, Defender)) :- stops_attacking_or_blocking(Creature), attacking(Creature, Defender).
del(blocked(Creature)) :- stops_attacking_or_blocking(Creature), blocked(Creature).
del(blocking(Blocker, Attacker)) :- stops_attacking_or_blocking(Blocker), blocking(Blocker, Attacker).

% 506.4, 506.4c, 506.4d: a permanent stops being attacked if it leaves combat, or is neither a planeswalker nor a battle
% any more. Its attackers remain attacking creatures, and attack nothing.
no_longer_attacked(Object) :- leaving_combat(Object).
no_longer_attacked(Object) :-
    checking_combatants, combatant(Object, _), not has(Object, type(planeswalker)), not has(Object, type(battle)).
del(attacking(Creature, Defender)) :- no_longer_attacked(Defender), attacking(Creature, Defender).
add(attacking(Creature, none)) :-
    no_longer_attacked(Defender), attacking(Creature, Defender), not stops_attacking_or_blocking(Creature).

% 509.1g: a blocker whose attackers have all stopped attacking remains a blocking creature, and blocks nothing.
del(blocking(Blocker, Attacker)) :- stops_attacking_or_blocking(Attacker), blocking(Blocker, Attacker).
add(blocking(Blocker, none)) :-
    stops_attacking_or_blocking(Attacker), blocking(Blocker, Attacker), not stops_attacking_or_blocking(Blocker),
    stops_attacking_or_blocking(Other) : blocking(Blocker, Other).

% 511.3: everything leaves combat as the end of combat step ends.
%@ combat_ends: the task ends the combat phase
combat_ends :- ending_step, step(end_of_combat).
leaving_combat(Object) :- combat_ends, combatant(Object, _).
del(attack_declared) :- combat_ends.
del(defending_player_for(Creature, Player)) :- combat_ends, defending_player_for(Creature, Player).
