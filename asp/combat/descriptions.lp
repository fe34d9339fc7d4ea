% 506.5, 509.1h: describing creatures by their part in combat.

% 509.1h: a creature can be attacking, blocking or blocked. An attacker that isn't blocked is unblocked, though not yet
% in the declare attackers step.
%! attacking: attacking
%! blocking: blocking
%! blocked: blocked
%! unblocked: unblocked
quality(Creature, attacking) :- asked_quality(attacking), attacking(Creature, _).
quality(Creature, blocking) :- asked_quality(blocking), blocking(Creature, _).
quality(Creature, blocked) :- asked_quality(blocked), blocked(Creature).
quality(Creature, unblocked) :-
    asked_quality(unblocked), attacking(Creature, _), not blocked(Creature), not step(declare_attackers).

% 608.2h: a creature's last known information includes whether it was attacking, blocking or blocked.
add(has(Creature, attacking)) :- departing(Creature), attacking(Creature, _).
add(has(Creature, blocking)) :- departing(Creature), blocking(Creature, _).
add(has(Creature, blocked)) :- departing(Creature), blocked(Creature).

% 608.2i: where the turn's history records a creature, it records whether that was attacking or blocking.
%@ combat_roles_matter: a loaded card asks whether a creature is attacking or blocking
add(has(new(snapshot(Creature)), attacking)) :- taking_snapshot(Creature), attacking(Creature, _), combat_roles_matter.
add(has(new(snapshot(Creature)), blocking)) :- taking_snapshot(Creature), blocking(Creature, _), combat_roles_matter.

% 506.5: a creature is attacking alone, or blocking alone, while it is the only one. If it leaves, that is remembered.
%! alone(Role): <Role> alone
%@ being_alone_matters: a loaded card asks whether a creature is attacking or blocking alone
combat_role(Creature, attacking) :- being_alone_matters, attacking(Creature, _).
combat_role(Creature, blocking) :- being_alone_matters, blocking(Creature, _).
alone_in_role(Creature, Role) :- combat_role(Creature, Role), #count { Any : combat_role(Any, Role) } = 1.
quality(Creature, alone(Role)) :- asked_quality(alone(Role)), alone_in_role(Creature, Role).
add(has(Creature, alone(Role))) :- departing(Creature), alone_in_role(Creature, Role).

% A card can speak of the creatures that are attacking a given player or permanent.
%! attacker_of(Set): attacking <Set>
operand(attacker_of(Set), Set) :- expression(attacker_of(Set)).
fits(Context, attacker_of(Set), Creature) :-
    asked(Context, attacker_of(Set)), fits(Context, Set, Defender), attacking(Creature, Defender).

% 608.2h: a card can speak of what a creature is attacking, or was attacking as it left the battlefield.
%! attacked_by(Set): what <Set> is attacking
%@ last_attacked(Creature, Defender): the creature was attacking this as it left the battlefield
%@ what_is_attacked_matters: a loaded card asks what a creature is attacking
operand(attacked_by(Set), Set) :- expression(attacked_by(Set)).
is_or_was_attacking(Creature, Defender) :- expression(attacked_by(_)), attacking(Creature, Defender), Defender != none.
is_or_was_attacking(Creature, Defender) :-
    expression(attacked_by(_)), last_attacked(Creature, Defender), Defender != none.
fits(Context, attacked_by(Set), Defender) :-
    asked(Context, attacked_by(Set)), referent(Context, Set, Creature), is_or_was_attacking(Creature, Defender).
add(last_attacked(Creature, Defender)) :- departing(Creature), attacking(Creature, Defender), what_is_attacked_matters.

% A card can speak of the creatures that block a given creature, or that it blocks.
%! blocker_of(Set): blocking <Set>
%! blocked_by(Set): blocked by <Set>
operand(blocker_of(Set), Set) :- expression(blocker_of(Set)).
operand(blocked_by(Set), Set) :- expression(blocked_by(Set)).
is_or_was_blocking(Blocker, Attacker) :-
    expression(blocker_of(_); blocked_by(_)), blocking(Blocker, Attacker), Attacker != none.
fits(Context, blocker_of(Set), Blocker) :-
    asked(Context, blocker_of(Set)), referent(Context, Set, Attacker), is_or_was_blocking(Blocker, Attacker).
fits(Context, blocked_by(Set), Attacker) :-
    asked(Context, blocked_by(Set)), referent(Context, Set, Blocker), is_or_was_blocking(Blocker, Attacker).

% 608.2h: when a blocker or a blocked attacker leaves the battlefield, the block is remembered for the rest of combat.
%@ last_blocking(Creature, Blocker, Attacker): Blocker was blocking Attacker as Creature, one of the two, left
%@ who_blocks_matters: a loaded card asks which creature blocks which
add(last_blocking(Blocker, Blocker, Attacker)) :-
    departing(Blocker), blocking(Blocker, Attacker), Attacker != none, who_blocks_matters.
add(last_blocking(Attacker, Blocker, Attacker)) :- departing(Attacker), blocking(Blocker, Attacker), who_blocks_matters.
is_or_was_blocking(Blocker, Attacker) :-
    expression(blocker_of(_); blocked_by(_)), last_blocking(_, Blocker, Attacker), attack_declared.

#program cards.

% Each record of a creature's part in combat is kept only if a loaded card could read it.
what_is_attacked_matters :- term(attacked_by(_)).
who_blocks_matters :- term(blocker_of(_); blocked_by(_)).
being_alone_matters :- term(alone(_)).
combat_roles_matter :- term(is(attacking; blocking); non(attacking; blocking)).
