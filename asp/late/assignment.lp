% 510.1c-d, 702.19b: where nothing would see the amounts, a player says only which creatures are assigned lethal damage
% and how much tramples over. Each is dealt the least that this allows, and the spare damage is an open division.

%@ loosely_to(Source, Creature): all that is chosen is whether the source assigns it lethal damage
%@ trampling_jointly(Attacker, Player): what it tramples over is chosen as one total with what others do
%@ [task] trampling_over: choose those totals
%@ assigns_in_all(Source, Amount, Player): the player has it assign so much. `assigned` has only the least shares
%@ leeway(Source, Creature, Room): it may assign the creature so much more
%@ overruns(Attacker, Player): it tramples jointly, and has assigned lethal damage to each of its blockers

#program cards.
damage_verb(damage; excess_damage; mark_damage).
damage_verb(having(Verb, Detail)) :- term(having(Verb, Detail)), damage_verb(Verb).
damage_verb(lacking(Verb, Detail)) :- term(lacking(Verb, Detail)), damage_verb(Verb), Detail != combat.
verb_for(damage, Verb) :- damage_verb(Verb).

% 608.2i: any loaded card may come to look back on the damage.
%@ amounts_recalled: one of them could tell more of a creature's damage than whether it was dealt any this turn
%@ sources_recalled: one of them could tell which source damaged a player
old_damage(last_turn(Verb); ever(Verb)) :- damage_verb(Verb).
recollection(Verb, Subjects) :-
    term(occurrences(Verb, Subjects, _); accumulated(Verb, Subjects, _); took_part(Verb, Subjects)).
recollection(Verb, anything) :- term(underwent(Verb, _)).
amounts_recalled :- recollection(Verb, Subjects), old_damage(Verb), not only_players(Subjects).
amounts_recalled :- term(accumulated(Verb, Subjects, _)), damage_verb(Verb), not only_players(Subjects).
amounts_recalled :- recalled(excess_damage; having(excess_damage, _); lacking(excess_damage, _); mark_damage).
any_damage(Verb) :- damage_verb(Verb).
any_damage(Verb) :- old_damage(Verb).
counted_by_source(Verb, Subjects) :- term(occurrences(Verb, Subjects, _); took_part(Verb, Subjects)).
counted_by_source(Verb, Subjects) :- term(accumulated(Verb, Subjects, Others)), Others != anything.
counted_by_source(Verb, Subjects) :- term(nth(_, _)), recalled(Verb), heard(_, event(Verb, Subjects, _)).
sources_recalled :- counted_by_source(Verb, Subjects), any_damage(Verb), @name(Subjects) != "permanents".
sources_recalled :- outside_permanents(underwent(Verb, Others)), any_damage(Verb), Others != anything.
% 109.2: no player fits the words that describe a permanent.
holds_recollection(underwent(Verb, Others)) :- term(underwent(Verb, Others)), any_damage(Verb), Others != anything.
piece_of(Term, @parts(Term)) :- term(Term), any_recollection.
any_recollection :- holds_recollection(_).
holds_recollection(and(First, Second)) :- term(and(First, Second)), holds_recollection(First).
holds_recollection(and(First, Second)) :- term(and(First, Second)), holds_recollection(Second).
outside_permanents(Part) :-
    holds_recollection(Part), piece_of(Term, Part), @name(Term) != "and", @name(Term) != "permanents".
outside_permanents(First; Second) :- outside_permanents(and(First, Second)).

#program base.
foreseeing(damage) :- assigning_combat_damage, deciding_late, blocking(_, _).
foreseen(damage, Recipient, Source) :- foreseeing(damage), dividing(Source, _), open_to_blow(Source, Recipient).

% 120.3: the damage must have no result but to be marked, and no other division may count towards what is lethal.
particular(Source) :- foreseen(damage, _, Source), has(Source, keyword(wither; infect)).
particular(Source) :- foreseen(damage, _, Source), assigns_by(Source, unblocked).
particular(Source) :- foreseen(damage, _, Source), dividing(Source, Amount), Amount > 300.
particular(Source) :- foreseen(damage, Recipient, Source), not present(Recipient).
plain_recipient(Source, Creature) :-
    foreseen(damage, Creature, Source), has(Creature, type(creature)), has(Creature, toughness(_)),
    not has(Creature, type(planeswalker)), not has(Creature, type(battle)), not attacking(Source, Creature),
    not particular(Source), not heeded(damage, Creature, Source), not amounts_recalled,
    #count { Any : foreseen(damage, Creature, Any) } = 1.

% 702.19b, 702.2c: how much more is lethal.
reading_size(Creature) :- foreseen(damage, Creature, _).
lacks(Source, Creature, Toughness - Dealt) :-
    plain_recipient(Source, Creature), not has(Source, keyword(deathtouch)), has(Creature, toughness(Toughness)),
    Dealt = #sum { Marked : damage(Creature, Marked);
        Amount, Other : open_to_blow(Other, Creature), blow(Other, Amount), Other != Source }.
lacks(Source, Creature, 1) :- plain_recipient(Source, Creature), has(Source, keyword(deathtouch)).
% It needs that much from this source, and no less would let the source trample over.
needs_more(Source, Creature) :-
    plain_recipient(Source, Creature), #count { Any : open_to_blow(Any, Creature) } = 1,
    has(Creature, toughness(Toughness)), #sum { Marked : damage(Creature, Marked) } < Toughness.

% 120.3a, 903.10a, 702.164c: a player's life total doesn't tell one source from another, but these do.
told_apart(Attacker) :- foreseen(damage, _, Attacker), commander(Attacker).
told_apart(Attacker) :- foreseen(damage, _, Attacker), has(Attacker, keyword(toxic(_))).
told_apart(Attacker) :- foreseen(damage, Recipient, Attacker), heeded(damage, Recipient, Attacker).
told_apart(Attacker) :- foreseen(damage, _, Attacker), usurped(Attacker, _).
poolable(Attacker, Player) :-
    foreseen(damage, Player, Attacker), attacking(Attacker, Player), player(Player), not told_apart(Attacker),
    not sources_recalled, needs_more(Attacker, Blocker) : blocking(Blocker, Attacker).
trampling_jointly(Attacker, Player) :- poolable(Attacker, Player), 2 { poolable(_, Player) }.
loosely_to(Source, Creature) :- plain_recipient(Source, Creature), 2 { plain_recipient(Source, _) }.
loosely_to(Source, Creature) :- plain_recipient(Source, Creature), trampling_jointly(Source, _).

%! assigns_lethal(Source, Creature): to have <Source> assign lethal damage to <Creature>
%! assigns_less(Source, Creature): to have <Source> assign less than lethal damage to <Creature>
within_reach(Source, Creature, Lethal) :-
    loosely_to(Source, Creature), lacks(Source, Creature, Lethal), dividing(Source, Amount), 0 < Lethal,
    Lethal <= Amount.
{ slays(Source, Creature) } :- within_reach(Source, Creature, _).
selected(Creature) :- slays(_, Creature).
share(Source, Creature, Lethal) :- slays(Source, Creature), within_reach(Source, Creature, Lethal).
spared(Source, Creature, Lethal - 1) :- within_reach(Source, Creature, Lethal), not slays(Source, Creature).
could_add(Source, Creature, Room) :- spared(Source, Creature, Room).
could_add(Source, Creature, Amount) :-
    loosely_to(Source, Creature), dividing(Source, Amount), not spared(Source, Creature, _).
chose(Player, assigns_lethal(Source, Creature)) :- slays(Source, Creature), divider(Source, Player).
chose(Player, assigns_less(Source, Creature)) :- spared(Source, Creature, _), divider(Source, Player).
loosely(Source, Amount) :- loosely_to(Source, _), dividing(Source, Amount).
:- loosely(Source, Amount), #sum { Part, Recipient : share(Source, Recipient, Part) } > Amount.
:- loosely(Source, Amount),
    #sum { Part, Recipient, least : share(Source, Recipient, Part);
        Room, Creature, more : could_add(Source, Creature, Room) } < Amount.
add(assigns_in_all(Source, Amount, Player)) :- loosely(Source, Amount), divider(Source, Player).
add(leeway(Source, Creature, Room)) :- could_add(Source, Creature, Room), Room > 0.
add(overruns(Attacker, Player)) :- trampling_jointly(Attacker, Player), breaks_through(Attacker).
then(beforehand, trampling_over) :- trampling_jointly(_, _).

tallying :- trampling_over.
tallying :- dealing_combat_damage.
left_over(Source, Amount - Least) :-
    tallying, assigns_in_all(Source, Amount, _), Least = #sum { Part, Recipient : assigned(Source, Recipient, Part) }.
pool_size(Player, Total) :-
    tallying, overruns(_, Player),
    Total = #sum { Spare, Attacker : overruns(Attacker, Player), left_over(Attacker, Spare) }.

% The total is dealt as one event, with no source.
%! tramples_over(Amount, Player): to have <Amount> damage in all trample over to <Player>
%! trampled(Player, Amount): the creatures with trample deal <Amount> damage in all to <Player>
{ goes_through(Player, 0..Total) } = 1 :- trampling_over, pool_size(Player, Total).
add(assigned(none, Player, Amount)) :- goes_through(Player, Amount).
chose(Controller, tramples_over(Amount, Player)) :-
    goes_through(Player, Amount), overruns(Attacker, Player), assigns_in_all(Attacker, _, Controller).
did("702.19b", trampled(Player, Amount)) :- happening(_, damage, Player, none, Amount).

% 510.2: spare damage that has only one way to go is dealt with the rest.
planned(new(division(Source)), Source, Spare) :- dealing_combat_damage, left_over(Source, Spare), Spare > 0.
planned_room(Division, Creature, Room) :-
    planned(Division, Source, Spare), leeway(Source, Creature, Most), Room = #min { Either : Either = (Most; Spare) }.
to_divide(Division, Spare) :- planned(Division, Source, Spare), not overruns(Source, _).
room_in(Division, Creature, Room) :- planned_room(Division, Creature, Room), to_divide(Division, _).
topped_up(Source, Creature, Extra) :- planned(Division, Source, _), only_way(Division, Creature, Extra).
left_undivided(Division, Source, Spare) :- planned(Division, Source, Spare), not only_way(Division, _, _).
propose(spare_damage, Division, Source, Spare) :- left_undivided(Division, Source, Spare).
add(divided_by(Division, Source)) :- left_undivided(Division, Source, _).
add(open_divider(Division, Player)) :- left_undivided(Division, Source, _), assigns_in_all(Source, _, Player).
add(may_take(Division, Creature, Room)) :- left_undivided(Division, _, _), planned_room(Division, Creature, Room).

% What the pool held back is divided among its members' divisions.
held_back(new(pool(Player)), Player, Total - Through) :-
    dealing_combat_damage, pool_size(Player, Total), assigned(none, Player, Through), Through < Total.
propose(spare_damage, Pool, none, Spare) :- held_back(Pool, _, Spare).
add(may_take(Pool, Division, Spare)) :-
    held_back(Pool, Player, _), left_undivided(Division, Attacker, Spare), overruns(Attacker, Player).
qualify(spare_damage, Division, Attacker, pooled) :- left_undivided(Division, Attacker, _), overruns(Attacker, _).

% 608.2i: the turn's history notes who may have been dealt some.
propose(may_be_dealt(Division), Creature, Source, 1) :-
    left_undivided(Division, Source, _), planned_room(Division, Creature, _), not assigned(Source, Creature, _),
    damage_recalled.

del(assigns_in_all(Source, Amount, Player)) :- dealing_combat_damage, assigns_in_all(Source, Amount, Player).
del(leeway(Source, Creature, Room)) :- dealing_combat_damage, leeway(Source, Creature, Room).
del(overruns(Attacker, Player)) :- dealing_combat_damage, overruns(Attacker, Player).
