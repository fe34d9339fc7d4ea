% 510: combat damage is assigned in one call, and dealt in the next.

% 510.1: combat damage is assigned as each combat damage step begins.
%@ [task] assigning_combat_damage: choose how each creature assigns its combat damage
then(assign_damage, assigning_combat_damage) :- beginning(first_strike_damage; combat_damage).

% 510.4, 702.4b, 702.7b: there is a first combat damage step only if a creature in combat has first strike or double
% strike, and only those creatures assign damage in it.
%@ had_first_strike(Creature): the creature had first strike or double strike as the first combat damage step began
attacks_or_blocks(Creature) :- attacking(Creature, _).
attacks_or_blocks(Creature) :- blocking(Creature, _).
strikes_first(Creature) :- attacks_or_blocks(Creature), has(Creature, keyword(first_strike; double_strike)).
skipped(first_strike_damage) :- ending_step, not strikes_first(_).
assigns_this_step(Creature) :- assigning_combat_damage, step(first_strike_damage), strikes_first(Creature).
add(had_first_strike(Creature)) :- step(first_strike_damage), assigns_this_step(Creature).

% 510.4, 702.4b, 702.4c, 702.4d, 702.7b, 702.7c: in the regular step, damage is assigned by the creatures that had
% neither first strike nor double strike as the first step began, and by those that have double strike now.
assigns_this_step(Creature) :-
    assigning_combat_damage, step(combat_damage), attacks_or_blocks(Creature), not had_first_strike(Creature).
assigns_this_step(Creature) :-
    assigning_combat_damage, attacks_or_blocks(Creature), has(Creature, keyword(double_strike)).
del(had_first_strike(Creature)) :- leaving_combat(Creature), had_first_strike(Creature).

% An effect can have a creature assign damage by its toughness, assign none, or assign it as though it weren't blocked.
%! assigns_toughness(Set): <Set> assigns combat damage equal to its toughness rather than its power
%! assigns_nothing(Set): <Set> assigns no combat damage
%! may_ignore_blockers(Set): <Set> may assign its combat damage as though it weren't blocked
%@ assigns_by(Creature, Manner): an effect has the creature assign by `toughness`, assign `nothing`, or act `unblocked`
assignment_effect(Context, Set, toughness) :- assigning_combat_damage, in_force(Context, assigns_toughness(Set)).
assignment_effect(Context, Set, nothing) :- assigning_combat_damage, in_force(Context, assigns_nothing(Set)).
assignment_effect(Context, Set, unblocked) :- assigning_combat_damage, in_force(Context, may_ignore_blockers(Set)).
asks(Context, Set) :- assignment_effect(Context, Set, _).
assigns_by(Creature, Manner) :- assignment_effect(Context, Set, Manner), fits(Context, Set, Creature).

% 510.1a: a creature assigns as much damage as its power, unless an effect says otherwise. At 0 or less it assigns none.
%@ damage_to_assign(Creature, Amount): the creature has this much combat damage to assign in this call
needs_exact_size(Creature) :- assigns_this_step(Creature).
power_for_damage(Creature, Power) :-
    assigns_this_step(Creature), has(Creature, power(Power)), not assigns_by(Creature, toughness).
power_for_damage(Creature, Toughness) :-
    assigns_this_step(Creature), has(Creature, toughness(Toughness)), assigns_by(Creature, toughness).
damage_to_assign(Creature, Amount) :- power_for_damage(Creature, Amount), Amount > 0, not assigns_by(Creature, nothing).

% 510.1b, 510.1c, 510.1d: an unblocked attacker assigns damage to what it attacks, a blocked one to its blockers, and a
% blocker to what it blocks. If those are gone, it assigns none.
%@ can_assign_to(Creature, Recipient): the creature can assign combat damage to this player or permanent
can_assign_to(Attacker, Defender) :-
    damage_to_assign(Attacker, _), attacking(Attacker, Defender), Defender != none, not blocked(Attacker).
can_assign_to(Attacker, Blocker) :- damage_to_assign(Attacker, _), blocking(Blocker, Attacker).
can_assign_to(Blocker, Attacker) :- damage_to_assign(Blocker, _), blocking(Blocker, Attacker), Attacker != none.

% 702.19b, 702.19d: an attacker with trample can also assign damage to what it attacks, even if its blockers are gone.
% So can one that may assign its damage as though it weren't blocked.
trampling(Attacker) :- damage_to_assign(Attacker, _), has(Attacker, keyword(trample; trample_over_planeswalkers)).
behind_blockers(Attacker, Defender) :- trampling(Attacker), attacking(Attacker, Defender), Defender != none.
behind_blockers(Attacker, Defender) :-
    damage_to_assign(Attacker, _), assigns_by(Attacker, unblocked), attacking(Attacker, Defender), Defender != none.
can_assign_to(Attacker, Defender) :- behind_blockers(Attacker, Defender).

% 702.19c, 702.19e: trample over planeswalkers can also assign damage to the attacked planeswalker's controller, even
% if the planeswalker has left combat. It doesn't reach past a battle.
%@ attacked_a_battle(Attacker): the creature has attacked a battle in this combat, which may be gone by now
behind_planeswalker(Attacker, Defender, Player) :-
    damage_to_assign(Attacker, _), has(Attacker, keyword(trample_over_planeswalkers)), attacking(Attacker, Defender),
    defending_player_for(Attacker, Player), Defender != Player, not attacked_a_battle(Attacker).
behind_blockers(Attacker, Player) :- behind_planeswalker(Attacker, _, Player).
add(attacked_a_battle(Attacker)) :-
    starts_attacking(Attacker, Defender), has(Defender, type(battle)), not has(Defender, type(planeswalker)).
del(attacked_a_battle(Attacker)) :- combat_ends, attacked_a_battle(Attacker).

% 510.1b, 510.1c, 510.1d: with one possible recipient, a creature assigns all its damage to that. With several, the
% damage is divided in any way, and must add up. Dividing more than 300 is past the limit. Where the exact amounts can
% wait, late/assignment.lp chooses instead.
%@ divides_damage(Creature, Amount): the creature has this much combat damage to divide among several recipients
%@ assigns_damage(Creature, Recipient, Amount): the creature assigns this much of its combat damage to the recipient
divides_damage(Creature, Amount) :- damage_to_assign(Creature, Amount), 2 { can_assign_to(Creature, _) }.
incomplete(number_past(300)) :- divides_damage(_, Amount), Amount > 300.
assigns_damage(Creature, Recipient, Amount) :-
    damage_to_assign(Creature, Amount), can_assign_to(Creature, Recipient), not divides_damage(Creature, _),
    not declines_to_ignore_blockers(Creature).
{ assigns_damage(Creature, Recipient, 1..Amount) } 1 :-
    divides_damage(Creature, Amount), Amount <= 300, can_assign_to(Creature, Recipient),
    not assigns_openly_to(Creature, Recipient), not trampling_jointly(Creature, Recipient).
:- divides_damage(Creature, Amount), Amount <= 300, not assigns_openly_to(Creature, _),
    #sum { Part, Recipient : assigns_damage(Creature, Recipient, Part) } != Amount.

% 510.1c: a creature that may assign damage as though it weren't blocked needn't do so. If its blockers are gone and it
% has no trample, it then assigns none.
{ declines_to_ignore_blockers(Attacker) } :-
    assigns_by(Attacker, unblocked), blocked(Attacker), not blocking(_, Attacker), not trampling(Attacker).
chose(Player, assigns_nothing(Attacker)) :- declines_to_ignore_blockers(Attacker), has(Attacker, controller(Player)).

% 702.19b, 702.2c: a blocker is assigned lethal damage if what is marked on it and what all creatures assign to it reach
% its toughness, or if a creature with deathtouch assigns it any.
assigned_lethal_damage(Blocker) :-
    trampling(Attacker), blocking(Blocker, Attacker), has(Blocker, toughness(Toughness)),
    #sum { Marked : damage(Blocker, Marked); Part, Source : assigns_damage(Source, Blocker, Part) } >= Toughness.
assigned_lethal_damage(Blocker) :- trampling(_), assigns_damage(Source, Blocker, _), has(Source, keyword(deathtouch)).

% 702.19b, 702.19d: a blocked attacker assigns damage past its blockers only if it tramples and each of them is assigned
% lethal damage, or if it assigns all its damage as though it weren't blocked.
%@ may_assign_past_blockers(Attacker): the attacker meets the condition for assigning damage past its blockers
may_assign_past_blockers(Attacker) :-
    trampling(Attacker), assigned_lethal_damage(Blocker) : blocking(Blocker, Attacker).
may_assign_past_blockers(Attacker) :-
    assigns_by(Attacker, unblocked), damage_to_assign(Attacker, Amount), behind_blockers(Attacker, Defender),
    assigns_damage(Attacker, Defender, Amount).
:- behind_blockers(Attacker, Defender), assigns_damage(Attacker, Defender, _), blocked(Attacker),
    not may_assign_past_blockers(Attacker).

% 702.19c: damage tramples over a planeswalker only if all creatures together assign it at least its loyalty.
:- behind_planeswalker(Attacker, Planeswalker, Player), assigns_damage(Attacker, Player, _),
    counters(Planeswalker, "loyalty", Loyalty),
    #sum { Part, Source : assigns_damage(Source, Planeswalker, Part) } < Loyalty.

% 510.1c, 510.1d: a creature's controller chooses how its damage is divided, banding aside.
%! assigns(Creature, Amount, Recipient): to have <Creature> assign <Amount> damage to <Recipient>
%@ damage_divided_by(Creature, Player): this player chooses how the creature's combat damage is divided
damage_divided_by(Creature, Player) :-
    divides_damage(Creature, _), has(Creature, controller(Player)), not divided_by_banding(Creature, _).
chose(Player, assigns(Creature, Amount, Recipient)) :-
    damage_divided_by(Creature, Player), assigns_damage(Creature, Recipient, Amount),
    not assigns_openly_to(Creature, Recipient).

% 702.22j, 702.22k: if a creature blocks or is blocked by one with banding, that one's controller divides its damage.
%@ divided_by_banding(Creature, Player): by banding, this player divides the creature's damage, not its controller
divided_by_banding(Creature, Player) :-
    divides_damage(Creature, _), can_assign_to(Creature, Other), has(Other, keyword(banding)),
    has(Other, controller(Player)).
damage_divided_by(Creature, Player) :- divided_by_banding(Creature, Player).

% 800.4e: the assignment is kept for dealing, less any damage to a player who has left the game.
%@ assigned(Source, Recipient, Amount): the source is about to deal this much combat damage to the recipient
add(assigned(Creature, Recipient, Amount)) :- assigns_damage(Creature, Recipient, Amount), present(Recipient).
then(next, dealing_combat_damage) :- assigning_combat_damage, damage_to_assign(_, _).

% 510.2: all the assigned damage is dealt at once, as combat damage.
%@ assigned_extra(Source, Creature, Amount): a division that was left open adds this much to what `assigned` says
deals_combat_damage_to(Source, Recipient) :- dealing_combat_damage, assigned(Source, Recipient, _).
deals_combat_damage_to(Source, Recipient) :- assigned_extra(Source, Recipient, _).
propose(damage, Recipient, Source, Amount) :-
    deals_combat_damage_to(Source, Recipient),
    Amount = #sum { Least, least : assigned(Source, Recipient, Least);
                    Extra, more : assigned_extra(Source, Recipient, Extra) }.
proposed_detail(damage, Recipient, Source, combat) :- deals_combat_damage_to(Source, Recipient).
del(assigned(Source, Recipient, Amount)) :- dealing_combat_damage, assigned(Source, Recipient, Amount).
