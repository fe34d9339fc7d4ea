% 701: keyword actions that put counters on things.

% 701.34a: to proliferate is to give any number of permanents and players another of each kind of counter they have.
%! proliferate(Player): <Player> proliferates
%! proliferate: proliferate
%! spread_counters: choose what gets more counters
asks(Context, Who) :- following(Context, proliferate(Who)).
apart :- following(_, proliferate(_)).
propose(proliferate, Player, none, 1) :- following(Context, proliferate(Who)), member(Context, Who, Player).
add(bound(new(spreading), you, Player)) :- happening(_, proliferate, Player, _, _).
add(bound(new(spreading), cause, Identity)) :- happening(Event, proliferate, _, _, _), cause(Event, Identity).
then(add_proliferated_counters, following(new(spreading), spread_counters)) :- happening(_, proliferate, _, _, _).
did("701.34a", proliferate(Player)) :- happening(_, proliferate, Player, _, _).
carries(Object, Kind) :- following(_, spread_counters), counters(Object, Kind, _), zone(Object, battlefield).
carries(Player, Kind) :- following(_, spread_counters), counters(Player, Kind, _), player(Player), present(Player).
% 810.10d, 701.34b: teammates share their poison counters, and only one of them gets another.
carries(Mate, "poison") :- carries(Player, "poison"), team(Player, Team), team(Mate, Team).
{ favoured(Thing) } :- carries(Thing, _).
rival_heads(Player, Team) :- favoured(Player), carries(Player, "poison"), team(Player, Team), format(two_headed_giant).
{ poisoned_head(Player) : rival_heads(Player, Team) } = 1 :- rival_heads(_, Team).
spared_head(Player, "poison") :- rival_heads(Player, _), not poisoned_head(Player).
bestowing(Thing, Kind, another, 1) :- favoured(Thing), carries(Thing, Kind), not spared_head(Thing, Kind).
selected(Thing) :- favoured(Thing).
chose(Player, picks(Thing)) :- favoured(Thing), acting(Context), binding(Context, you, Player).
chose(Player, picks(nothing)) :- carries(_, _), not favoured(_), acting(Context), binding(Context, you, Player).

% 701.46a: adapt.
%! adapt(Set, Amount): <Set> adapts <Amount>
then(next, following(Context, put_counters(and(Set, whose(counters(pt(1, 1)), equal_to, n(0))), pt(1, 1), Amount))) :-
    following(Context, adapt(Set, Amount)).

% 701.37a-c: monstrosity. Its X is the X of the permanent's other abilities.
%! monstrosity(Amount): monstrosity <Amount>
%! monstrous: monstrous
%! become_monstrous: become monstrous
%@ monstrous(Object): it has become monstrous
asks(Context, (this; Amount)) :- following(Context, monstrosity(Amount)).
swelling(Object, Count) :-
    following(Context, monstrosity(Amount)), member(Context, this, Object), zone(Object, battlefield),
    not monstrous(Object), quantity(Context, Amount, Count).
bestowing(Object, pt(1, 1), monstrosity, Count) :- swelling(Object, Count).
add(monstrous(Object)) :- swelling(Object, _).
announce(become_monstrous, Object, none, 1) :- swelling(Object, _).
del(remembers(Object, x, Old)) :- following(_, monstrosity(x)), swelling(Object, _), remembers(Object, x, Old).
add(remembers(Object, x, Count)) :- following(_, monstrosity(x)), swelling(Object, Count).
quality(Object, monstrous) :- asked_quality(monstrous), monstrous(Object).
add(seen(Object, monstrous)) :- describing, monstrous(Object), zone(Object, battlefield).

% 701.39a: bolster.
%! bolster(Amount): bolster <Amount>
own_creatures(permanents(and(is(type(creature)), controlled_by(you)))) :- following(_, bolster(_)).
asks(Context, Set) :- following(Context, bolster(_)), own_creatures(Set).
asked_stat(toughness) :- following(_, bolster(_)).
frailty(Toughness) :-
    following(Context, bolster(_)), own_creatures(Set), member(Context, Set, Creature),
    stat(Creature, toughness, Toughness).
then(next, following(Context, and(pick(you, bolstered, exactly(n(1)), and(Set, whose(toughness, equal_to, n(Least)))),
    put_counters(the(picked(bolstered)), pt(1, 1), Amount)))) :-
    following(Context, bolster(Amount)), own_creatures(Set), frailty(Least), Least = #min { Other : frailty(Other) }.
%! bolstered: the creature to bolster

% 701.41a: support. A spell is never among its own targets, so "other" serves for both.
%! support(Set): support <Set>
then(next, following(Context, put_counters(Set, pt(1, 1), n(1)))) :- following(Context, support(Set)).

% 701.68a-c: blight.
%! [payable] blight(Player, Amount): <Player> blights <Amount>
%! blighted: the creature to blight
%! blighted_creature: the blighted creature
asks(Context, Who) :- following(Context, blight(Who, _)).
then(next, following(with(Context, you, Player),
    and(pick(you, blighted, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))),
        put_counters(the(picked(blighted)), pt(-1, -1), Amount)))) :-
    following(Context, blight(Who, Amount)), member(Context, Who, Player).
stands_for(blighted_creature, the(picked(blighted))) :- expression(blighted_creature).

% 701.63a, 701.63b: endure. A permanent that has left can't be given counters.
%! endure(Set, Amount): <Set> endures <Amount>
asks(Context, (Set; Amount)) :- following(Context, endure(Set, Amount)).
enduring(with(with(with(Context, you, Player), endurance, Count), affected, Object), Object) :-
    following(Context, endure(Set, Amount)), referent(Context, Set, Object), held_by(Object, Player),
    quantity(Context, Amount, Count), Count > 0.
wonder(put_counters(pt(1, 1); any_kind)) :- following(_, endure(_, _)).
steadfast(Object) :-
    enduring(_, Object), zone(Object, battlefield),
    not barred(put_counters(pt(1, 1)), Object, _, _), not barred(put_counters(any_kind), Object, _, _).
then(next, following(Inner, one_of(you, put_counters(the(affected), pt(1, 1), number(endurance)), Spirit))) :-
    enduring(Inner, Object), steadfast(Object), spirit_made(Spirit).
then(next, following(Inner, Spirit)) :- enduring(Inner, Object), not steadfast(Object), spirit_made(Spirit).
%! endurance: the endurance

% 701.47a, 701.47c: amass.
%! [infallible] amass(Player, Subtype, Amount): <Player> amasses <Subtype> <Amount>
%! amassed: the Army to amass
%! amassed_army: the amassed Army
asks(Context, (Who; Amount)) :- following(Context, amass(Who, _, Amount)).
% 701.47b: the player has amassed even if some of its steps were impossible.
then(next(Player), following(with(with(with(Context, you, Player), army_size, Count), strictness, lenient), Steps)) :-
    following(Context, amass(Who, Subtype, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count),
    amassing(Subtype, Steps).
stands_for(amassed_army, the(picked(amassed))) :- expression(amassed_army).
%! army_size: the amassing

% 701.66a: earthbend.
%! earthbend(Set, Amount): earthbend <Amount>: <Set>
asks(Context, (Set; Amount)) :- following(Context, earthbend(Set, Amount)).
then(next, following(with(with(Context, bent, Land), bending, Count), Steps)) :-
    following(Context, earthbend(Set, Amount)), member(Context, Set, Land), quantity(Context, Amount, Count),
    earthbending(Steps).
describes(Event, perish, Old, none) :-
    mentioned(perish), under_review(Event), event(Event, move(graveyard; exile), Old, _), located(Old, battlefield).
%! perish: die or be exiled
%! bent: the land
%! bending: the earthbending

#program cards.
%@ spirit_made(Instruction): how enduring creates its token
%@ amassing(Subtype, Instruction): the steps of amassing
%@ earthbending(Instruction): the steps of earthbending
spirit_made(create(you, n(1), token(subtype("Spirit"),
    and(size(number(endurance), number(endurance)), and(color(w), type(creature)))))) :- term(endure(_, _)).
armies(permanents(and(is(subtype("Army")), and(is(type(creature)), controlled_by(you))))) :- term(amass(_, _, _)).
amassing(Subtype, and(
    if(untrue(exists(Armies)), create(you, n(1),
        token(and(subtype(Subtype), subtype("Army")), and(size(n(0), n(0)), and(color(b), type(creature)))))),
    and(pick(you, amassed, exactly(n(1)), Armies), and(put_counters(the(picked(amassed)), pt(1, 1), number(army_size)),
    until(forever, affects(and(the(picked(amassed)), non(subtype(Subtype))), adds_type(subtype(Subtype)))))))) :-
    term(amass(_, Subtype, _)), armies(Armies).
earthbending(and(
    until(forever, affects(the(bent), and(adds_type(and(type(land), type(creature))),
        and(base_power(n(0)), and(base_toughness(n(0)), gains(keyword(haste))))))),
    and(put_counters(the(bent), pt(1, 1), number(bending)),
    until(forever, once(watches(triggered(
        event(perish, the(bent), anything),
        move(the(subject), battlefield, and(tapped, under(you)))))))))) :- term(earthbend(_, _)).
term(Steps) :- spirit_made(Steps).
term(Steps) :- amassing(_, Steps).
term(Steps) :- earthbending(Steps).
looks_back(perish) :- term(earthbend(_, _)).
