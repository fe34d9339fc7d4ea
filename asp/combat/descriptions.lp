% 506.4, 509.1h: describing creatures by their part in combat. One that has left is described as it last was (608.2h).

%! attacking: attacking
%! blocking: blocking
%! blocked: blocked
%! unblocked: unblocked
quality(Creature, attacking) :- asked_quality(attacking), attacking(Creature, _).
quality(Creature, blocking) :- asked_quality(blocking), blocking(Creature, _).
quality(Creature, blocked) :- asked_quality(blocked), blocked(Creature).
quality(Creature, unblocked) :-
    asked_quality(unblocked), attacking(Creature, _), not blocked(Creature), not step(declare_attackers).
add(has(Creature, attacking)) :- departing(Creature), attacking(Creature, _).
add(has(Creature, blocking)) :- departing(Creature), blocking(Creature, _).
add(has(Creature, blocked)) :- departing(Creature), blocked(Creature).

% 608.2i: so is one that the turn's history looks back on.
%@ photographed(Object): the task records it as it is now, as new(snapshot(Object))
add(has(new(snapshot(Creature)), attacking)) :- photographed(Creature), attacking(Creature, _), roles_recalled.
add(has(new(snapshot(Creature)), blocking)) :- photographed(Creature), blocking(Creature, _), roles_recalled.
%@ roles_recalled: a loaded card asks whether a creature is attacking or blocking

% 506.5: attacking alone and blocking alone.
%! alone(Role): <Role> alone
%@ solitude_recalled: a loaded card asks about that
partaking(Creature, attacking) :- solitude_recalled, attacking(Creature, _).
partaking(Creature, blocking) :- solitude_recalled, blocking(Creature, _).
solitary(Creature, Role) :- partaking(Creature, Role), #count { Any : partaking(Any, Role) } = 1.
quality(Creature, alone(Role)) :- asked_quality(alone(Role)), solitary(Creature, Role).
add(has(Creature, alone(Role))) :- departing(Creature), solitary(Creature, Role).

%! attacker_of(Set): attacking <Set>
operand(attacker_of(Set), Set) :- expression(attacker_of(Set)).
fits(Context, attacker_of(Set), Creature) :-
    asked(Context, attacker_of(Set)), fits(Context, Set, Defender), attacking(Creature, Defender).

%! attacked_by(Set): what <Set> is attacking
%@ last_attacked(Creature, Defender): what it was attacking as it left the battlefield
%@ attacks_recalled: a loaded card asks what a creature is attacking
operand(attacked_by(Set), Set) :- expression(attacked_by(Set)).
aimed_attack(Creature, Defender) :- expression(attacked_by(_)), attacking(Creature, Defender), Defender != none.
aimed_attack(Creature, Defender) :- expression(attacked_by(_)), last_attacked(Creature, Defender), Defender != none.
fits(Context, attacked_by(Set), Defender) :-
    asked(Context, attacked_by(Set)), referent(Context, Set, Creature), aimed_attack(Creature, Defender).
add(last_attacked(Creature, Defender)) :- departing(Creature), attacking(Creature, Defender), attacks_recalled.

%! blocker_of(Set): blocking <Set>
%! blocked_by(Set): blocked by <Set>
%@ last_paired(Creature, Blocker, Attacker): as the creature left the battlefield, the one was blocking the other
%@ blocks_recalled: a loaded card asks what blocks what
operand(blocker_of(Set), Set) :- expression(blocker_of(Set)).
operand(blocked_by(Set), Set) :- expression(blocked_by(Set)).
paired(Blocker, Attacker) :- expression(blocker_of(_); blocked_by(_)), blocking(Blocker, Attacker), Attacker != none.
paired(Blocker, Attacker) :-
    expression(blocker_of(_); blocked_by(_)), last_paired(_, Blocker, Attacker), attack_declared.
fits(Context, blocker_of(Set), Blocker) :-
    asked(Context, blocker_of(Set)), referent(Context, Set, Attacker), paired(Blocker, Attacker).
fits(Context, blocked_by(Set), Attacker) :-
    asked(Context, blocked_by(Set)), referent(Context, Set, Blocker), paired(Blocker, Attacker).
add(last_paired(Blocker, Blocker, Attacker)) :-
    departing(Blocker), blocking(Blocker, Attacker), Attacker != none, blocks_recalled.
add(last_paired(Attacker, Blocker, Attacker)) :- departing(Attacker), blocking(Blocker, Attacker), blocks_recalled.

#program cards.
attacks_recalled :- term(attacked_by(_)).
blocks_recalled :- term(blocker_of(_); blocked_by(_)).
solitude_recalled :- term(alone(_)).
roles_recalled :- term(is(attacking; blocking); non(attacking; blocking)).
