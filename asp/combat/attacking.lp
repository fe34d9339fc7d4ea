% 508: declaring attackers.

%! attack: attack
%! attacking: attacking
%! attacks(Creature, Defender): <Creature> attacks <Defender>
%! cannot_attack(Name): nothing called "<Name>" can attack like that
%! defending_player: the defending player
eventful(declare_attackers) :- ending_step, pending_action(Action), script(Action, attack).
then(60, declaring_attackers) :- beginning(declare_attackers).
ordered_attack(Action) :- declaring_attackers, pending_action(Action), script(Action, attack).
action_done(Action) :- ordered_attack(Action).
name_wanted(Name) :- ordered_attack(Action), script_attacker(Action, _, Name).
name_wanted(Name) :- ordered_attack(Action), script_defender(Action, _, Name).

% 508.1a, 508.1c: attackers are the active player's untapped creatures that can attack.
wonder(attack) :- ordered_attack(_).
unfit(Creature, "508.1a", is_tapped(Creature)) :- ordered_attack(_), tapped(Creature).
unfit(Creature, "302.6", summoning_sick(Creature)) :- ordered_attack(_), summoning_sick(Creature).
able_to_attack(Creature) :-
    ordered_attack(_), active(Player), has(Creature, controller(Player)), has(Creature, type(creature)),
    zone(Creature, battlefield), not unfit(Creature, _, _).

% 508.1b: each attacks an opponent, or a planeswalker of theirs.
attackable(Player) :- ordered_attack(_), active(Attacker), opponent(Attacker, Player), present(Player).
attackable(Object) :- attackable(Player), has(Object, controller(Player)), has(Object, type(planeswalker)), zone(Object, battlefield).
could_attack(Place, Creature, Defender) :-
    ordered_attack(Action), script_attacker(Action, Place, Name), answers_to(Creature, Name), able_to_attack(Creature),
    attackable(Defender), not barred(attack, Creature, Defender, _), answers_to(Defender, Named) : script_defender(Action, Place, Named).
{ declared(Place, Creature, Defender) : could_attack(Place, Creature, Defender) } = 1 :- ordered_attack(Action), script_attacker(Action, Place, _).
:- declared(First, Creature, _), declared(Second, Creature, _), First < Second.
selected(Creature) :- declared(_, Creature, _).
refusal(Rule, Why) :- ordered_attack(Action), script_attacker(Action, Place, Name), not could_attack(Place, _, _), answers_to(Creature, Name), unfit(Creature, Rule, Why).
refusal("508.1", cannot_attack(Name)) :- ordered_attack(Action), script_attacker(Action, _, Name).

% 508.1f, 508.1k: they tap and become attacking creatures.
add(attacking(Creature, Defender)) :- declared(_, Creature, Defender).
add(attack_declared) :- declared(_, _, _).
did("508.1", attacks(Creature, Defender)) :- declared(_, Creature, Defender).
taps_to_attack(Creature) :- declared(_, Creature, _), not has(Creature, keyword(vigilance)).
add(tapped(Creature)) :- taps_to_attack(Creature).
announce(tap, Creature, Player, 1) :- taps_to_attack(Creature), has(Creature, controller(Player)).
announce(attack, Creature, Defender, 1) :- declared(_, Creature, Defender).
quality(Creature, attacking) :- asked_quality(attacking), attacking(Creature, _).

% 508.8: with no attackers, the blockers and damage steps are skipped.
skipped(declare_blockers; combat_damage) :- ending_step, not attack_declared.
skipped(first_strike_damage) :- ending_step.
eventful(declare_blockers; combat_damage; end_of_combat) :- ending_step, attack_declared.
combat_unfinished :- attack_declared, not step(end_of_combat).
unsupported(missing_rule("509.1")) :- pending_action(Action), script(Action, block), priority.

% 510.1b, 510.2: an unblocked creature deals its damage to what it attacks.
then(60, dealing_combat_damage) :- beginning(combat_damage).
propose(damage, Defender, Creature, Power) :- dealing_combat_damage, attacking(Creature, Defender), has(Creature, power(Power)), damageable(Defender).
qualify(damage, Defender, Creature, combat) :- dealing_combat_damage, attacking(Creature, Defender).

% 506.4, 511.3: creatures leave combat when they leave the battlefield, and when combat ends.
leaving_combat(Object) :- departing(Object).
leaving_combat(Creature) :- ending_step, step(end_of_combat), attacking(Creature, _).
del(attacking(Creature, Defender)) :- leaving_combat(Creature), attacking(Creature, Defender).
add(has(Creature, attacking)) :- departing(Creature), attacking(Creature, _).
del(attack_declared) :- ending_step, step(end_of_combat).
