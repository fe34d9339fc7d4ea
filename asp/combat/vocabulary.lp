% 506-511: combat.

%@ [root] attacking(Creature, Defender): it is attacking this player, planeswalker or battle
%@ [root] blocking(Blocker, Attacker): it is blocking this creature
%@ blocked(Creature): this attacker has been blocked
%@ attack_declared: creatures have attacked in this combat
%@ [task action] declaring_attackers: the declare attackers step's turn-based action
%@ [task action] declaring_blockers: the declare blockers step's
%@ [task] dealing_combat_damage: a combat damage step's
%@ leaving_combat(Object): the task removes it from combat
