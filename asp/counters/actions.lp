% 701: keyword actions that put counters on things.

% 701.34a: proliferating is an event, so that effects can replace it or trigger on it. The counters are chosen after.
%! proliferate(Player): <Player> proliferates
%! proliferate: proliferate
asks(Context, Who) :- following(Context, proliferate(Who)).
happens_separately :- following(_, proliferate(_)).
propose(proliferate, Player, none, 1) :- following(Context, proliferate(Who)), member(Context, Who, Player).
add(bound(new(spreading), you, Player)) :- happening(_, proliferate, Player, _, _).
add(bound(new(spreading), cause, Identity)) :- happening(Event, proliferate, _, _, _), cause(Event, Identity).
then(add_proliferated_counters, following(new(spreading), spread_counters)) :- happening(_, proliferate, _, _, _).
did("701.34a", proliferate(Player)) :- happening(_, proliferate, Player, _, _).

% 701.34a: the player picks any of the permanents and players that have counters. Each gets one more of every kind
% that it has.
%! spread_counters: choose what gets more counters
has_counter_kind(Object, Kind) :- following(_, spread_counters), counters(Object, Kind, _), zone(Object, battlefield).
has_counter_kind(Player, Kind) :-
    following(_, spread_counters), counters(Player, Kind, _), player(Player), present(Player).
{ proliferated(Thing) } :- has_counter_kind(Thing, _).
gives_counters(Thing, Kind, another, 1) :-
    proliferated(Thing), has_counter_kind(Thing, Kind), not teammate_gets_it_instead(Thing, Kind).
selected(Thing) :- proliferated(Thing).
chose(Player, picks(Thing)) :- proliferated(Thing), acting(Context), binding(Context, you, Player).
chose(Player, picks(nothing)) :-
    has_counter_kind(_, _), not proliferated(_), acting(Context), binding(Context, you, Player).

% 701.34b, 810.10d: teammates share their poison counters. If both are picked, only one of them gets another.
has_counter_kind(Mate, "poison") :- has_counter_kind(Player, "poison"), team(Player, Team), team(Mate, Team).
picked_on_poisoned_team(Player, Team) :-
    proliferated(Player), has_counter_kind(Player, "poison"), team(Player, Team), format(two_headed_giant).
{ gets_team_poison(Player) : picked_on_poisoned_team(Player, Team) } = 1 :- picked_on_poisoned_team(_, Team).
teammate_gets_it_instead(Player, "poison") :- picked_on_poisoned_team(Player, _), not gets_team_poison(Player).

% 701.46a: adapt N gives a permanent N +1/+1 counters, if it has none.
%! adapt(Set, Amount): <Set> adapts <Amount>
then(next, following(Context, put_counters(and(Set, whose(counters(pt(1, 1)), equal_to, n(0))), pt(1, 1), Amount))) :-
    following(Context, adapt(Set, Amount)).

% 701.37a, 701.37b: monstrosity N gives a permanent that isn't monstrous N +1/+1 counters, and makes it monstrous for as
% long as it stays on the battlefield.
%! monstrosity(Amount): monstrosity <Amount>
%! monstrous: monstrous
%! become_monstrous: become monstrous
%@ monstrous(Object): the permanent is monstrous
asks(Context, (this; Amount)) :- following(Context, monstrosity(Amount)).
becomes_monstrous(Object, Count) :-
    following(Context, monstrosity(Amount)), member(Context, this, Object), zone(Object, battlefield),
    not monstrous(Object), quantity(Context, Amount, Count).
gives_counters(Object, pt(1, 1), monstrosity, Count) :- becomes_monstrous(Object, Count).
add(monstrous(Object)) :- becomes_monstrous(Object, _).
announce(become_monstrous, Object, none, 1) :- becomes_monstrous(Object, _).
quality(Object, monstrous) :- asked_quality(monstrous), monstrous(Object).
add(seen(Object, monstrous)) :- describing, monstrous(Object), zone(Object, battlefield).

% 701.37c: after monstrosity X, the permanent's other abilities use that X.
del(remembers(Object, x, Old)) :- following(_, monstrosity(x)), becomes_monstrous(Object, _), remembers(Object, x, Old).
add(remembers(Object, x, Count)) :- following(_, monstrosity(x)), becomes_monstrous(Object, Count).

% 701.39a: to bolster N, you pick one of your creatures with the least toughness, and give it N +1/+1 counters.
%! bolster(Amount): bolster <Amount>
%! bolstered: the creature to bolster
your_creatures(permanents(and(is(type(creature)), controlled_by(you)))) :- following(_, bolster(_)).
asks(Context, Set) :- following(Context, bolster(_)), your_creatures(Set).
asked_stat(toughness) :- following(_, bolster(_)).
toughness_among_yours(Toughness) :-
    following(Context, bolster(_)), your_creatures(Set), member(Context, Set, Creature),
    stat(Creature, toughness, Toughness).
then(next, following(Context, and(
    pick(you, bolstered, exactly(n(1)), and(Set, whose(toughness, equal_to, n(Least)))),
    put_counters(the(picked(bolstered)), pt(1, 1), Amount)
))) :-
    following(Context, bolster(Amount)), your_creatures(Set), toughness_among_yours(Least),
    Least = #min { Other : toughness_among_yours(Other) }.

% 701.41a: support gives each of its targets a +1/+1 counter. The grammar makes those "up to N other target creatures",
% which also serves for a spell, since that is never among them.
%! support(Set): support <Set>
then(next, following(Context, put_counters(Set, pt(1, 1), n(1)))) :- following(Context, support(Set)).

% 701.68a, 701.68b, 701.68c: to blight N, a player picks one of their creatures, "the blighted creature", and gives it N
% -1/-1 counters. As a cost, that must be possible in full.
%! [payable] blight(Player, Amount): <Player> blights <Amount>
%! blighted: the creature to blight
%! blighted_creature: the blighted creature
asks(Context, Who) :- following(Context, blight(Who, _)).
then(next, following(with(Context, you, Player), and(
    pick(you, blighted, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))),
    put_counters(the(picked(blighted)), pt(-1, -1), Amount)
))) :- following(Context, blight(Who, Amount)), member(Context, Who, Player).
stands_for(blighted_creature, the(picked(blighted))) :- expression(blighted_creature).

% 701.63a, 701.63b: when a permanent endures N, its controller gives it N +1/+1 counters or creates a Spirit. If it has
% left, or can't have counters, they create the Spirit. Enduring 0 does nothing.
%! endure(Set, Amount): <Set> endures <Amount>
%! endurance: the endurance
asks(Context, (Set; Amount)) :- following(Context, endure(Set, Amount)).
enduring(with(with(with(Context, you, Player), endurance, Count), affected, Object), Object) :-
    following(Context, endure(Set, Amount)), referent(Context, Set, Object), controller_or_owner(Object, Player),
    quantity(Context, Amount, Count), Count > 0.
asks_if_barred(put_counters(pt(1, 1); any_kind)) :- following(_, endure(_, _)).
can_take_endure_counters(Object) :-
    enduring(_, Object), zone(Object, battlefield),
    not barred(put_counters(pt(1, 1)), Object, _, _), not barred(put_counters(any_kind), Object, _, _).
then(next, following(Inner, one_of(you, put_counters(the(affected), pt(1, 1), number(endurance)), CreateSpirit))) :-
    enduring(Inner, Object), can_take_endure_counters(Object), endure_token(CreateSpirit).
then(next, following(Inner, CreateSpirit)) :-
    enduring(Inner, Object), not can_take_endure_counters(Object), endure_token(CreateSpirit).

% 701.47a, 701.47b, 701.47c: a player who amasses follows as many of its steps as are possible. "The amassed Army" is
% the one that they pick.
%! [infallible] amass(Player, Subtype, Amount): <Player> amasses <Subtype> <Amount>
%! amassed: the Army to amass
%! amassed_army: the amassed Army
%! army_size: the amassing
asks(Context, (Who; Amount)) :- following(Context, amass(Who, _, Amount)).
then(next(Player), following(with(with(with(Context, you, Player), army_size, Count), strictness, lenient), Steps)) :-
    following(Context, amass(Who, Subtype, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count),
    amass_steps(Subtype, Steps).
stands_for(amassed_army, the(picked(amassed))) :- expression(amassed_army).

% 701.66a: the steps of earthbending are followed with the land as `bent`, and N as `bending`. The grammar gives "target
% land you control" as the Set. The delayed trigger waits for `perish`, which is to die or be exiled.
%! earthbend(Set, Amount): earthbend <Amount>: <Set>
%! bent: the land
%! bending: the earthbending
%! perish: die or be exiled
asks(Context, (Set; Amount)) :- following(Context, earthbend(Set, Amount)).
then(next, following(with(with(Context, bent, Land), bending, Count), Steps)) :-
    following(Context, earthbend(Set, Amount)), member(Context, Set, Land), quantity(Context, Amount, Count),
    earthbend_steps(Steps).
describes(Event, perish, Old, none) :-
    mentioned(perish), under_review(Event), event(Event, move(graveyard; exile), Old, _), located(Old, battlefield).

#program cards.

% 701.63a: the token for enduring N is an N/N white Spirit.
%@ endure_token(Instruction): this instruction creates the Spirit token for endure
endure_token(create(you, n(1),
    token(subtype("Spirit"), and(size(number(endurance), number(endurance)), and(color(w), type(creature))))
)) :- term(endure(_, _)).
term(Steps) :- endure_token(Steps).

% 701.47a: to amass N, you first create a 0/0 black Army of the subtype if you have no Army. You then pick one of your
% Armies, which gets N +1/+1 counters, and gains the subtype if it lacks it.
%@ amass_steps(Subtype, Instruction): this instruction is the steps of amassing this subtype
your_armies(permanents(and(is(subtype("Army")), and(is(type(creature)), controlled_by(you))))) :- term(amass(_, _, _)).
amass_steps(Subtype,
    and(if(untrue(exists(Armies)), create(you, n(1),
            token(and(subtype(Subtype), subtype("Army")), and(size(n(0), n(0)), and(color(b), type(creature)))))),
    and(pick(you, amassed, exactly(n(1)), Armies),
    and(put_counters(the(picked(amassed)), pt(1, 1), number(army_size)),
        until(forever, affects(and(the(picked(amassed)), non(subtype(Subtype))), adds_type(subtype(Subtype)))))))
) :- term(amass(_, Subtype, _)), your_armies(Armies).
term(Steps) :- amass_steps(_, Steps).

% 701.66a: earthbend N makes the land a 0/0 creature with haste as well, and gives it N +1/+1 counters. When it dies or
% is exiled, it returns tapped under your control.
%@ earthbend_steps(Instruction): this instruction is the steps of earthbending
earthbend_steps(
    and(until(forever, affects(the(bent),
            and(adds_type(and(type(land), type(creature))),
            and(base_power(n(0)), and(base_toughness(n(0)), gains(keyword(haste))))))),
    and(put_counters(the(bent), pt(1, 1), number(bending)),
        until(forever, once(watches(triggered(
            event(perish, the(bent), anything),
            move(the(subject), battlefield, and(tapped, under(you)))))))))
) :- term(earthbend(_, _)).
term(Steps) :- earthbend_steps(Steps).
looks_back(perish) :- term(earthbend(_, _)).
