% Where nothing would see the amounts of combat damage, a player says only which creatures are assigned lethal damage
% and how much tramples over. Each is dealt the least that this allows, and the spare damage stays open as a division
% (divisions.lp) until damage is read. The eager rule is in combat/damage.lp.

%@ assigns_openly_to(Source, Creature): all that is chosen now is whether the source assigns the creature lethal damage
%@ trampling_jointly(Attacker, Player): the attacker's trample damage to the player is chosen as one total with others'
%@ [task] choosing_trample_totals: choose how much damage in all tramples over to each player
%@ assigns_in_all(Source, Amount, Player): the player has the source assign so much. `assigned` has only least shares
%@ may_assign_more(Source, Creature, Room): the source may assign the creature up to so much more than its least share
%@ tramples_into_total(Attacker, Player): the joint trampler assigns all blockers lethal damage, so may hit the player

% When there are blockers, each damage event that a creature with several recipients could cause is foreseen.
foreseeing_event(damage) :- assigning_combat_damage, deciding_late, blocking(_, _).
foreseen_event(damage, Recipient, Source) :-
    foreseeing_event(damage), divides_damage(Source, _), can_assign_to(Source, Recipient).

% 120.3d: a source with wither or infect assigns exact amounts, as its damage isn't marked. So does one that may assign
% as though unblocked, has over 300 to assign, or has a recipient that is gone.
assigns_exactly(Source) :- foreseen_event(damage, _, Source), has(Source, keyword(wither; infect)).
assigns_exactly(Source) :- foreseen_event(damage, _, Source), assigns_by(Source, unblocked).
assigns_exactly(Source) :- foreseen_event(damage, _, Source), divides_damage(Source, Amount), Amount > 300.
assigns_exactly(Source) :- foreseen_event(damage, Recipient, Source), not present(Recipient).

% 120.3e: the amount for a creature may stay open only if the damage would just be marked on it. So it is no
% planeswalker or battle, isn't being attacked, nothing sees or recalls the damage,
% and no other source divides damage onto it.
plain_recipient(Source, Creature) :-
    foreseen_event(damage, Creature, Source), has(Creature, type(creature)), has(Creature, toughness(_)),
    not has(Creature, type(planeswalker)), not has(Creature, type(battle)), not attacking(Source, Creature),
    not assigns_exactly(Source), not may_be_noticed(damage, Creature, Source), not amounts_recalled,
    #count { Any : foreseen_event(damage, Creature, Any) } = 1.

% 702.19b, 702.2c: lethal damage is the creature's exact toughness, less the damage marked on it and what others assign
% to it in this step. From a source with deathtouch it is 1.
needs_exact_size(Creature) :- foreseen_event(damage, Creature, _).
lethal_needs(Source, Creature, Toughness - Dealt) :-
    plain_recipient(Source, Creature), not has(Source, keyword(deathtouch)), has(Creature, toughness(Toughness)),
    Dealt = #sum { Marked : damage(Creature, Marked);
        Amount, Other : can_assign_to(Other, Creature), damage_to_assign(Other, Amount), Other != Source }.
lethal_needs(Source, Creature, 1) :- plain_recipient(Source, Creature), has(Source, keyword(deathtouch)).

% A blocker needs lethal damage from one source if no other can assign to it, and it doesn't have lethal damage yet.
needs_lethal_from(Source, Creature) :-
    plain_recipient(Source, Creature), #count { Any : can_assign_to(Any, Creature) } = 1,
    has(Creature, toughness(Toughness)), #sum { Marked : damage(Creature, Marked) } < Toughness.

% 903.10a, 702.164c: it matters which attacker damages a player if it is a commander or has toxic. It also does if
% something would see its damage, or another player assigns it.
source_matters(Attacker) :- foreseen_event(damage, _, Attacker), commander(Attacker).
source_matters(Attacker) :- foreseen_event(damage, _, Attacker), has(Attacker, keyword(toxic(_))).
source_matters(Attacker) :- foreseen_event(damage, Recipient, Attacker), may_be_noticed(damage, Recipient, Attacker).
source_matters(Attacker) :- foreseen_event(damage, _, Attacker), divided_by_banding(Attacker, _).

% 702.19b, 120.3a: a life total doesn't tell one source from another. So two or more tramplers that attack one player
% share one total, if their sources don't matter and each of their blockers needs lethal damage from them alone.
may_trample_jointly(Attacker, Player) :-
    foreseen_event(damage, Player, Attacker), attacking(Attacker, Player), player(Player), not source_matters(Attacker),
    not sources_recalled, needs_lethal_from(Attacker, Blocker) : blocking(Blocker, Attacker).
trampling_jointly(Attacker, Player) :- may_trample_jointly(Attacker, Player), 2 { may_trample_jointly(_, Player) }.

% Amounts stay open for a source with two or more plain recipients, or one that tramples jointly.
assigns_openly_to(Source, Creature) :- plain_recipient(Source, Creature), 2 { plain_recipient(Source, _) }.
assigns_openly_to(Source, Creature) :- plain_recipient(Source, Creature), trampling_jointly(Source, _).

% 510.1c, 510.1d: the player divides the damage as they choose. They say which creatures are assigned lethal damage, of
% those that the source has enough for, and each of these gets that much as its least share.
%! assigns_lethal(Source, Creature): to have <Source> assign lethal damage to <Creature>
%! assigns_less(Source, Creature): to have <Source> assign less than lethal damage to <Creature>
could_assign_lethal(Source, Creature, Lethal) :-
    assigns_openly_to(Source, Creature), lethal_needs(Source, Creature, Lethal), divides_damage(Source, Amount),
    0 < Lethal, Lethal <= Amount.
{ chooses_lethal(Source, Creature) } :- could_assign_lethal(Source, Creature, _).
selected(Creature) :- chooses_lethal(_, Creature).
assigns_damage(Source, Creature, Lethal) :-
    chooses_lethal(Source, Creature), could_assign_lethal(Source, Creature, Lethal).
chose(Player, assigns_lethal(Source, Creature)) :- chooses_lethal(Source, Creature), damage_divided_by(Source, Player).

% A creature that isn't assigned lethal damage has room for one less than that. Any other has room for all the damage.
short_of_lethal_by_choice(Source, Creature, Lethal - 1) :-
    could_assign_lethal(Source, Creature, Lethal), not chooses_lethal(Source, Creature).
room_for_more(Source, Creature, Room) :- short_of_lethal_by_choice(Source, Creature, Room).
room_for_more(Source, Creature, Amount) :-
    assigns_openly_to(Source, Creature), divides_damage(Source, Amount),
    not short_of_lethal_by_choice(Source, Creature, _).
chose(Player, assigns_less(Source, Creature)) :-
    short_of_lethal_by_choice(Source, Creature, _), damage_divided_by(Source, Player).

% 510.1a: a source assigns all its damage and no more. So the least shares can't exceed it, and the rest must have room.
assigns_openly(Source, Amount) :- assigns_openly_to(Source, _), divides_damage(Source, Amount).
:- assigns_openly(Source, Amount), #sum { Part, Recipient : assigns_damage(Source, Recipient, Part) } > Amount.
:- assigns_openly(Source, Amount),
    #sum { Part, Recipient, least : assigns_damage(Source, Recipient, Part);
        Room, Creature, more : room_for_more(Source, Creature, Room) } < Amount.

% The open assignment is recorded, and then the totals that trample over are chosen.
add(assigns_in_all(Source, Amount, Player)) :- assigns_openly(Source, Amount), damage_divided_by(Source, Player).
add(may_assign_more(Source, Creature, Room)) :- room_for_more(Source, Creature, Room), Room > 0.
add(tramples_into_total(Attacker, Player)) :- trampling_jointly(Attacker, Player), may_assign_past_blockers(Attacker).
then(beforehand, choosing_trample_totals) :- trampling_jointly(_, _).

% A source's spare damage is what its least shares leave.
% That of joint tramplers who got past their blockers is added up.
counting_spare_damage :- choosing_trample_totals.
counting_spare_damage :- dealing_combat_damage.
spare_damage_of(Source, Amount - Least) :-
    counting_spare_damage, assigns_in_all(Source, Amount, _),
    Least = #sum { Part, Recipient : assigned(Source, Recipient, Part) }.
joint_spare_damage(Player, Total) :-
    counting_spare_damage, tramples_into_total(_, Player),
    Total = #sum { Spare, Attacker : tramples_into_total(Attacker, Player), spare_damage_of(Attacker, Spare) }.

% 702.19b: once their blockers are assigned lethal damage, any part of the tramplers' spare damage may go to the player.
% The total is dealt as one event, with no source.
%! tramples_over(Amount, Player): to have <Amount> damage in all trample over to <Player>
%! trampled(Player, Amount): the creatures with trample deal <Amount> damage in all to <Player>
{ total_trampled(Player, 0..Total) } = 1 :- choosing_trample_totals, joint_spare_damage(Player, Total).
add(assigned(none, Player, Amount)) :- total_trampled(Player, Amount).
chose(Controller, tramples_over(Amount, Player)) :-
    total_trampled(Player, Amount), tramples_into_total(Attacker, Player), assigns_in_all(Attacker, _, Controller).
did("702.19b", trampled(Player, Amount)) :- happening(_, damage, Player, none, Amount).

% 510.2: spare damage is dealt at the same time as the rest. If it has only one way to go, it is added to the shares.
% Otherwise it is dealt as an open division among the creatures that have room.
new_division(new(division(Source)), Source, Spare) :- dealing_combat_damage, spare_damage_of(Source, Spare), Spare > 0.
new_division_room(Division, Creature, Room) :-
    new_division(Division, Source, Spare), may_assign_more(Source, Creature, Most),
    Room = #min { Either : Either = (Most; Spare) }.
to_divide(Division, Spare) :- new_division(Division, Source, Spare), not tramples_into_total(Source, _).
room_in(Division, Creature, Room) :- new_division_room(Division, Creature, Room), to_divide(Division, _).
assigned_extra(Source, Creature, Extra) :- new_division(Division, Source, _), only_way(Division, Creature, Extra).
left_undivided(Division, Source, Spare) :- new_division(Division, Source, Spare), not only_way(Division, _, _).
propose(spare_damage, Division, Source, Spare) :- left_undivided(Division, Source, Spare).
add(divided_by(Division, Source)) :- left_undivided(Division, Source, _).
add(open_divider(Division, Player)) :- left_undivided(Division, Source, _), assigns_in_all(Source, _, Player).
add(may_take(Division, Creature, Room)) :- left_undivided(Division, _, _), new_division_room(Division, Creature, Room).

% Joint spare damage that didn't trample over stayed on the blockers. It is an open division among the tramplers' own.
damage_kept_on_blockers(new(pool(Player)), Player, Total - Through) :-
    dealing_combat_damage, joint_spare_damage(Player, Total), assigned(none, Player, Through), Through < Total.
propose(spare_damage, Pool, none, Spare) :- damage_kept_on_blockers(Pool, _, Spare).
add(may_take(Pool, Division, Spare)) :-
    damage_kept_on_blockers(Pool, Player, _), left_undivided(Division, Attacker, Spare),
    tramples_into_total(Attacker, Player).
proposed_detail(spare_damage, Division, Attacker, pooled) :-
    left_undivided(Division, Attacker, _), tramples_into_total(Attacker, _).

% 608.2i: if a card looks back on combat damage, history notes each creature that may have been dealt only spare damage.
propose(may_be_dealt(Division), Creature, Source, 1) :-
    left_undivided(Division, Source, _), new_division_room(Division, Creature, _), not assigned(Source, Creature, _),
    damage_recalled.

% The record of the open assignment is dropped as the damage is dealt.
del(assigns_in_all(Source, Amount, Player)) :- dealing_combat_damage, assigns_in_all(Source, Amount, Player).
del(may_assign_more(Source, Creature, Room)) :- dealing_combat_damage, may_assign_more(Source, Creature, Room).
del(tramples_into_total(Attacker, Player)) :- dealing_combat_damage, tramples_into_total(Attacker, Player).
