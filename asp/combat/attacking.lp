% 508: declaring attackers. What this shares with declaring blockers is in declaring.lp.

% 508.1: attackers are declared as the step begins. It is played out if the scenario attacks, or a card could force it.
%! attack: attack
%! attacks(Creature, Defender): <Creature> attacks <Defender>
worth_visiting(declare_attackers) :- ending_step, pending_action(Action), script(Action, attack).
worth_visiting(declare_attackers) :- ending_step, may_be_required(attack).
then(declare_attack, declaring_attackers) :- beginning(declare_attackers).

% 508.1a, 508.1b: each of the active player's creatures can attack one defending player, or one permanent they defend.
defenders_wanted :- declaring_to(attack).
could_attack_or_block(Creature, Defender) :-
    declaring_to(attack), active(Player), has(Creature, controller(Player)), has(Creature, type(creature)),
    zone(Creature, battlefield), attackable(Defender).
:- declaring_to(attack), declared(Creature, _), 2 { declared(Creature, Defender) : declarable(Creature, Defender) }.

% 302.6, 508.1a: a summoning sick creature can't attack, unless an effect lets it attack as though it had haste.
%! summoning_sickness: a lack of haste
cant_be_declared(Creature, "302.6", summoning_sick(Creature)) :-
    declaring_to(attack), summoning_sick(Creature), not ignores_keyword(Creature, summoning_sickness).

% 508.1c: a creature can't be declared to attack something if an effect says that it can't attack that.
%! may_not_attack(Creature, Defender): <Creature> can't attack <Defender>
restriction_forbids(Creature, Defender, "508.1c", may_not_attack(Creature, Defender)) :-
    declaring_to(attack), could_attack_or_block(Creature, Defender), barred(attack, Creature, Defender, _).

% 508.1f, 702.20b: the declared attackers become tapped, except those with vigilance.
taps_to_attack(Creature) :- declaring_attackers, declared(Creature, _), not has(Creature, keyword(vigilance)).
add(tapped(Creature)) :- taps_to_attack(Creature).
announce(tap, Creature, Player, 1) :- taps_to_attack(Creature), has(Creature, controller(Player)).

% 508.1k: the declared creatures become attacking creatures. The game records each one's defending player, and who
% controls each attacker and each attacked permanent.
starts_attacking(Creature, Defender) :- finally_declared(attack, Creature, Defender).
did("508.1", attacks(Creature, Defender)) :- finally_declared(attack, Creature, Defender).
defenders_wanted :- confirming_declaration(attack).
add((attacking(Creature, Defender); attack_declared)) :- starts_attacking(Creature, Defender).
add(defending_player_for(Creature, Player)) :- starts_attacking(Creature, Defender), defends(Player, Defender).
add(combatant(Creature, Player)) :- starts_attacking(Creature, _), has(Creature, controller(Player)).
add(combatant(Defender, Player)) :- starts_attacking(_, Defender), has(Defender, controller(Player)).

% 508.3a, 508.3d, 508.3e: triggers see each declared creature attack. They see its controller attack once in all, and
% once for each thing attacked. A creature that enters attacking causes none of these.
%! declare_attack: declare an attack
%! direct_attack: have creatures attack
announce(attack, Creature, Defender, 1) :- finally_declared(attack, Creature, Defender).
announce(declare_attack, Player, none, 1) :- finally_declared(attack, Creature, _), has(Creature, controller(Player)).
announce(direct_attack, Player, Defender, 1) :-
    finally_declared(attack, Creature, Defender), has(Creature, controller(Player)).

% 508.8: if no creature has become an attacker, the blockers and damage steps are skipped. If one has, the rest of
% combat is played out.
skipped(declare_blockers; combat_damage) :- ending_step, not attack_declared.
worth_visiting(declare_blockers; first_strike_damage; combat_damage; end_of_combat) :- ending_step, attack_declared.
combat_unfinished :- attack_declared, not step(end_of_combat).
