% 506-511: combat.

%@ [root] attacking(Creature, Defender): it is attacking this player, planeswalker or battle, or `none` (506.4c)
%@ [root] blocking(Blocker, Attacker): it is blocking this creature, or `none` once those it blocked have left combat
%@ blocked(Creature): this attacker has been blocked
%@ combatant(Object, Player): it attacks, blocks or is attacked, and joined combat under this player's control
%@ defended_against(Creature, Player): this player is, or was, the defending player for the attacker (508.5)
%@ attack_declared: creatures have attacked in this combat
%@ protector(Battle, Player): the player who protects it
%@ [task action] declaring_attackers: the declare attackers step's turn-based action
%@ [task action] declaring_blockers: the declare blockers step's
%@ [task] weighing(Verb): find how many requirements a declaration to `attack` or `block` could obey
%@ [task] dealing_combat_damage: deal the combat damage that was assigned
%@ leaving_combat(Object): the task removes it from combat

%@ planning(Verb): the task looks at declarations to `attack` or `block`
%@ scripted(Verb, Action): the scenario gives the declaration
%@ unfit(Creature, Rule, Why): it can't be declared at all
%@ ruled_out(Creature, Other, Rule, Why): it can't be declared to attack or block this
%@ in_reach(Creature, Other): it could attack or block this, restrictions aside
%@ declarable(Creature, Other): it could, but for restrictions on the whole declaration
%@ declared(Creature, Other): the declaration has it attack or block this
%@ breach(Rule, Why): the declaration as a whole is illegal
%@ obeyed(Requirement): the declaration obeys this requirement
%@ taxed(Creature, Other): that would have a cost
%@ delayed_by_costs: the declaration has costs, which are paid before it takes effect
%@ confirmed(Verb, Creature, Other): the declaration takes effect in this call
%@ starts_attacking(Creature, Defender): it becomes an attacking creature in this call
%@ starts_blocking(Blocker, Attacker): it becomes a blocker of this creature in this call
%@ defends(Player, Defender): the player is the defending player for an attack on this player or permanent
%@ attackable(Defender): a defending player, or a permanent that they defend
%@ defenders_wanted: the task needs `defends` and `attackable`
%@ excused(Creature, Keyword): it is declared as though the keyword didn't stand in its way
