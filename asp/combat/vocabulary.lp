% 506-511: the facts, tasks and predicates that the combat rules share.

% The state of combat.
%@ [root] attacking(Creature, Defender): the creature attacks this player, planeswalker or battle, or `none` (506.4c)
%@ [root] blocking(Blocker, Attacker): the blocker blocks this creature, or `none` once those it blocked have left
%@ blocked(Creature): this attacker has become blocked
%@ combatant(Object, Player): the permanent attacks, blocks or is attacked, and joined combat under this player
%@ defending_player_for(Creature, Player): this player is, or was, the defending player for the attacker (508.5)
%@ attack_declared: in this combat, a creature has been declared as an attacker or has entered attacking
%@ protector(Battle, Player): this player protects the battle

% Tasks, and what they do to combat.
%@ [task action] declaring_attackers: declare attackers, as that step's turn-based action
%@ [task action] declaring_blockers: declare blockers, as that step's turn-based action
%@ [task] counting_requirements(Verb): find how many requirements a declaration to `attack` or `block` could obey
%@ [task] dealing_combat_damage: deal the combat damage that was assigned
%@ leaving_combat(Object): the task removes this permanent from combat
%@ starts_attacking(Creature, Defender): in this call the creature starts to attack this player or permanent
%@ starts_blocking(Blocker, Attacker): in this call the blocker starts to block this attacker

% Declarations. Verb is `attack` or `block`, and Other is what the creature would attack or block.
%@ declaring_to(Verb): the task makes, or tries out, a declaration to `attack` or `block`
%@ scripted_declaration(Verb, Action): this action of the scenario gives the declaration to `attack` or `block`
%@ could_attack_or_block(Creature, Other): the creature could attack or block this, restrictions aside
%@ cant_be_declared(Creature, Rule, Why): this rule keeps the creature out of the declaration altogether
%@ restriction_forbids(Creature, Other, Rule, Why): this rule keeps the creature from attacking or blocking Other
%@ ignores_keyword(Creature, Keyword): an effect lets the creature attack or block in spite of this keyword
%@ declarable(Creature, Other): the creature may attack or block this, if the declaration as a whole is legal
%@ declared(Creature, Other): the declaration has the creature attack or block this
%@ illegal_declaration(Rule, Why): the declaration as a whole is illegal by this rule
%@ obeyed(Requirement): the declaration obeys this requirement. Each distinct term counts as one
%@ costs_to_declare(Creature, Other): there is a cost for the creature to attack or block this
%@ delayed_by_costs: the declaration has costs, which are paid before it takes effect
%@ finally_declared(Verb, Creature, Other): costs are paid, so its attack or block on Other takes effect now

% Who and what can be attacked.
%@ defends(Player, Defender): the player is the defending player for an attack on this player or permanent
%@ attackable(Defender): this is an opponent of the active player, or a permanent that one defends
%@ defenders_wanted: the task needs `defends` and `attackable` to be worked out
