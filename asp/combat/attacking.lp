% 508: declaring attackers.

%! attack: attack
%! attacks(Creature, Defender): <Creature> attacks <Defender>
eventful(declare_attackers) :- ending_step, pending_action(Action), script(Action, attack).
eventful(declare_attackers) :- ending_step, may_be_required(attack).
then(declare_attack, declaring_attackers) :- beginning(declare_attackers).

% 508.1a, 508.1b: the active player's creatures attack defending players and what those defend.
defenders_wanted :- planning(attack).
in_reach(Creature, Defender) :-
    planning(attack), active(Player), has(Creature, controller(Player)), has(Creature, type(creature)),
    zone(Creature, battlefield), attackable(Defender).
unfit(Creature, "302.6", summoning_sick(Creature)) :-
    planning(attack), summoning_sick(Creature), not excused(Creature, summoning_sickness).
%! summoning_sickness: a lack of haste
:- planning(attack), declared(Creature, _), 2 { declared(Creature, Defender) : declarable(Creature, Defender) }.

% 508.1c: restrictions.
%! may_not_attack(Creature, Defender): <Creature> can't attack <Defender>
ruled_out(Creature, Defender, "508.1c", may_not_attack(Creature, Defender)) :-
    planning(attack), in_reach(Creature, Defender), barred(attack, Creature, Defender, _).

% 508.1f: attackers tap, unless they have vigilance (702.20b).
taps_to_attack(Creature) :- declaring_attackers, declared(Creature, _), not has(Creature, keyword(vigilance)).
add(tapped(Creature)) :- taps_to_attack(Creature).
announce(tap, Creature, Player, 1) :- taps_to_attack(Creature), has(Creature, controller(Player)).

% 508.1k: they become attacking creatures.
starts_attacking(Creature, Defender) :- confirmed(attack, Creature, Defender).
did("508.1", attacks(Creature, Defender)) :- confirmed(attack, Creature, Defender).
defenders_wanted :- confirming_declaration(attack).
add((attacking(Creature, Defender); attack_declared)) :- starts_attacking(Creature, Defender).
add(defended_against(Creature, Player)) :- starts_attacking(Creature, Defender), defends(Player, Defender).
add(combatant(Creature, Player)) :- starts_attacking(Creature, _), has(Creature, controller(Player)).
add(combatant(Defender, Player)) :- starts_attacking(_, Defender), has(Defender, controller(Player)).

% 508.3a, 508.3d, 508.3e: a creature attacks, a player attacks, and a player attacks another.
%! declare_attack: declare an attack
%! direct_attack: have creatures attack
announce(attack, Creature, Defender, 1) :- confirmed(attack, Creature, Defender).
announce(declare_attack, Player, none, 1) :- confirmed(attack, Creature, _), has(Creature, controller(Player)).
announce(direct_attack, Player, Defender, 1) :-
    confirmed(attack, Creature, Defender), has(Creature, controller(Player)).

% 508.8: with no attackers, the blockers and damage steps are skipped.
skipped(declare_blockers; combat_damage) :- ending_step, not attack_declared.
eventful(declare_blockers; first_strike_damage; combat_damage; end_of_combat) :- ending_step, attack_declared.
combat_unfinished :- attack_declared, not step(end_of_combat).
