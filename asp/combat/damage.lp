% 510: combat damage is assigned in one call, and dealt in the next.

%@ [task] assigning_combat_damage: choose how each creature assigns its damage
%@ assigned(Source, Recipient, Amount): the combat damage that is about to be dealt
%@ struck_first(Creature): it had first strike or double strike as the first combat damage step began
%@ blow(Creature, Amount): it assigns so much in this call
%@ assigns_by(Creature, Manner): an effect has it assign by `toughness`, assign `nothing`, or act as if `unblocked`
%@ open_to_blow(Creature, Recipient): it can assign damage to this
%@ dividing(Creature, Amount): it has several of those, so its damage is divided
%@ divider(Creature, Player): by this player
%@ usurped(Creature, Player): who needn't be its controller
%@ share(Creature, Recipient, Amount): it assigns so much to this
%@ breaks_through(Attacker): it may assign damage beyond its blockers
%@ topped_up(Source, Creature, Amount): it deals so much more than `assigned` says
then(assign_damage, assigning_combat_damage) :- beginning(first_strike_damage; combat_damage).

% 510.4: creatures with first strike or double strike get a damage step of their own.
fighting(Creature) :- attacking(Creature, _).
fighting(Creature) :- blocking(Creature, _).
swift(Creature) :- fighting(Creature), has(Creature, keyword(first_strike; double_strike)).
skipped(first_strike_damage) :- ending_step, not swift(_).
striking(Creature) :- assigning_combat_damage, step(first_strike_damage), swift(Creature).
add(struck_first(Creature)) :- step(first_strike_damage), striking(Creature).
striking(Creature) :- assigning_combat_damage, step(combat_damage), fighting(Creature), not struck_first(Creature).
striking(Creature) :- assigning_combat_damage, fighting(Creature), has(Creature, keyword(double_strike)).
del(struck_first(Creature)) :- leaving_combat(Creature), struck_first(Creature).

% 510.1a: each assigns damage equal to its power, unless an effect says otherwise.
%! assigns_toughness(Set): <Set> assigns combat damage equal to its toughness rather than its power
%! assigns_nothing(Set): <Set> assigns no combat damage
%! may_ignore_blockers(Set): <Set> may assign its combat damage as though it weren't blocked
manner(Context, Set, toughness) :- assigning_combat_damage, in_force(Context, assigns_toughness(Set)).
manner(Context, Set, nothing) :- assigning_combat_damage, in_force(Context, assigns_nothing(Set)).
manner(Context, Set, unblocked) :- assigning_combat_damage, in_force(Context, may_ignore_blockers(Set)).
asks(Context, Set) :- manner(Context, Set, _).
assigns_by(Creature, Manner) :- manner(Context, Set, Manner), fits(Context, Set, Creature).
reading_size(Creature) :- striking(Creature).
strength(Creature, Power) :- striking(Creature), has(Creature, power(Power)), not assigns_by(Creature, toughness).
strength(Creature, Toughness) :-
    striking(Creature), has(Creature, toughness(Toughness)), assigns_by(Creature, toughness).
blow(Creature, Amount) :- strength(Creature, Amount), Amount > 0, not assigns_by(Creature, nothing).

% 510.1b-d: to what it attacks if it is unblocked, and otherwise to the creatures that it is in combat with.
open_to_blow(Attacker, Defender) :-
    blow(Attacker, _), attacking(Attacker, Defender), Defender != none, not blocked(Attacker).
open_to_blow(Attacker, Blocker) :- blow(Attacker, _), blocking(Blocker, Attacker).
open_to_blow(Blocker, Attacker) :- blow(Blocker, _), blocking(Blocker, Attacker), Attacker != none.

% 702.19b, 702.19d: with trample, also to what it attacks, once each blocker is assigned lethal damage.
trampling(Attacker) :- blow(Attacker, _), has(Attacker, keyword(trample; trample_over_planeswalkers)).
beyond(Attacker, Defender) :- trampling(Attacker), attacking(Attacker, Defender), Defender != none.
beyond(Attacker, Defender) :-
    blow(Attacker, _), assigns_by(Attacker, unblocked), attacking(Attacker, Defender), Defender != none.
% 702.19c, 702.19e: trample over planeswalkers goes on to the planeswalker's controller.
past_planeswalker(Attacker, Defender, Player) :-
    blow(Attacker, _), has(Attacker, keyword(trample_over_planeswalkers)), attacking(Attacker, Defender),
    defended_against(Attacker, Player), Defender != Player, not besieging(Attacker).
%@ besieging(Attacker): it has attacked a battle in this combat, which may be gone by now
add(besieging(Attacker)) :- starts_attacking(Attacker, Defender), has(Defender, type(battle)),
    not has(Defender, type(planeswalker)).
del(besieging(Attacker)) :- combat_ends, besieging(Attacker).
beyond(Attacker, Player) :- past_planeswalker(Attacker, _, Player).
open_to_blow(Attacker, Defender) :- beyond(Attacker, Defender).

dividing(Creature, Amount) :- blow(Creature, Amount), 2 { open_to_blow(Creature, _) }.
incomplete(number_past(300)) :- dividing(_, Amount), Amount > 300.
share(Creature, Recipient, Amount) :-
    blow(Creature, Amount), open_to_blow(Creature, Recipient), not dividing(Creature, _), not holds_back(Creature).
% 510.1c: a blocked creature with no blockers left, and leave to ignore them, may also assign nothing.
{ holds_back(Attacker) } :-
    assigns_by(Attacker, unblocked), blocked(Attacker), not blocking(_, Attacker), not trampling(Attacker).
chose(Player, assigns_nothing(Attacker)) :- holds_back(Attacker), has(Attacker, controller(Player)).
{ share(Creature, Recipient, 1..Amount) } 1 :-
    dividing(Creature, Amount), Amount <= 300, open_to_blow(Creature, Recipient), not loosely_to(Creature, Recipient),
    not trampling_jointly(Creature, Recipient).
:- dividing(Creature, Amount), Amount <= 300, not loosely_to(Creature, _),
    #sum { Part, Recipient : share(Creature, Recipient, Part) } != Amount.

% 702.19b, 702.2c: lethal damage counts what is marked and what others assign. Any from deathtouch is lethal.
doomed_blocker(Blocker) :-
    trampling(Attacker), blocking(Blocker, Attacker), has(Blocker, toughness(Toughness)),
    #sum { Marked : damage(Blocker, Marked); Part, Source : share(Source, Blocker, Part) } >= Toughness.
doomed_blocker(Blocker) :- trampling(_), share(Source, Blocker, _), has(Source, keyword(deathtouch)).
breaks_through(Attacker) :- trampling(Attacker), doomed_blocker(Blocker) : blocking(Blocker, Attacker).
breaks_through(Attacker) :-
    assigns_by(Attacker, unblocked), blow(Attacker, Amount), beyond(Attacker, Defender),
    share(Attacker, Defender, Amount).
:- beyond(Attacker, Defender), share(Attacker, Defender, _), blocked(Attacker), not breaks_through(Attacker).
:- past_planeswalker(Attacker, Planeswalker, Player), share(Attacker, Player, _),
    counters(Planeswalker, "loyalty", Loyalty),
    #sum { Part, Source : share(Source, Planeswalker, Part) } < Loyalty.

%! assigns(Creature, Amount, Recipient): to have <Creature> assign <Amount> damage to <Recipient>
chose(Player, assigns(Creature, Amount, Recipient)) :-
    divider(Creature, Player), share(Creature, Recipient, Amount), not loosely_to(Creature, Recipient).
divider(Creature, Player) :- dividing(Creature, _), has(Creature, controller(Player)), not usurped(Creature, _).
% 702.22j, 702.22k: against a creature with banding, that creature's controller divides the damage.
usurped(Creature, Player) :-
    dividing(Creature, _), open_to_blow(Creature, Other), has(Other, keyword(banding)), has(Other, controller(Player)).
divider(Creature, Player) :- usurped(Creature, Player).
% 800.4e: none is assigned to a player who has left the game.
add(assigned(Creature, Recipient, Amount)) :- share(Creature, Recipient, Amount), present(Recipient).
then(next, dealing_combat_damage) :- assigning_combat_damage, blow(_, _).

% 510.2: all of it is dealt at once.
hits(Source, Recipient) :- dealing_combat_damage, assigned(Source, Recipient, _).
hits(Source, Recipient) :- topped_up(Source, Recipient, _).
propose(damage, Recipient, Source, Amount) :-
    hits(Source, Recipient),
    Amount = #sum { Least, least : assigned(Source, Recipient, Least);
    Extra, more : topped_up(Source, Recipient, Extra) }.
qualify(damage, Recipient, Source, combat) :- hits(Source, Recipient).
del(assigned(Source, Recipient, Amount)) :- dealing_combat_damage, assigned(Source, Recipient, Amount).
