% 702: keywords that are plain triggered abilities.
#program cards.

% 702.108a: a creature with prowess gets +1/+1 for the turn when you cast a spell that isn't a creature.
%! prowess: prowess
means(prowess, triggered(
    event(cast, spells(non(type(creature))), you),
    until(end_of_turn, affects(this, boost(n(1), n(1))))
)) :- keyword(prowess).

% 702.100a, 702.100c: a creature with evolve gets a +1/+1 counter when a creature of yours enters, if that has more
% power or more toughness. Nothing is greater than a permanent that is no creature.
%! evolve: evolve
means(evolve, triggered(
    event(enter, permanents(and(Creature, controlled_by(you))), anything),
    only_if(
        and(exists(and(this, Creature)),
            or(compare(total(power, the(subject)), more_than, total(power, this)),
               compare(total(toughness, the(subject)), more_than, total(toughness, this)))),
        put_counters(this, pt(1, 1), n(1)))
)) :- keyword(evolve), Creature = is(type(creature)).
ability_kind(Ability, "evolve") :- keyword_of(Ability, evolve).

% 702.191a: a creature with increment gets a +1/+1 counter when you cast a spell, if you spent more mana on that than
% the creature's power, or more than its toughness.
%! increment: increment
means(increment, triggered(
    event(cast, spells(anything), you),
    only_if(
        and(exists(and(this, is(type(creature)))),
            or(compare(Spent, more_than, total(power, this)),
               compare(Spent, more_than, total(toughness, this)))),
        put_counters(this, pt(1, 1), n(1)))
)) :- keyword(increment), Spent = total(mana_spent, the(subject)).

% 702.101a: extort triggers when you cast a spell. For {W/B}, each opponent loses 1 life, and you gain what they lost.
%! extort: extort
means(extort, triggered(
    event(cast, spells(anything), you),
    and(may_pay(you, pay_mana(you, pips(hybrid(w, b), 1))),
        if(succeeded, and(lose_life(opponents, n(1)), gain_life(you, amount_this_way(lose_life)))))
)) :- keyword(extort).

% 702.79a, 702.93a: when it dies, a permanent with persist returns under its owner's control with a -1/-1 counter, if it
% had none. Undying does the same with a +1/+1 counter.
%! persist: persist
%! undying: undying
returns_with_counter(persist, pt(-1, -1); undying, pt(1, 1)).
means(Keyword, triggered(
    event(die, this, anything),
    only_if(compare(total(counters(Kind), this), equal_to, n(0)),
        move(this, battlefield, and(its_owner, with_counters(Kind, n(1)))))
)) :- keyword(Keyword), returns_with_counter(Keyword, Kind).

% 702.135a: when a permanent with afterlife N dies, you create N 1/1 flying Spirits that are white and black.
%! afterlife(Count): afterlife <Count>
means(afterlife(Count), triggered(
    event(die, this, anything),
    create(you, n(Count), token(subtype("Spirit"),
        and(size(n(1), n(1)), and(color(w), and(color(b), and(type(creature), gains(keyword(flying))))))))
)) :- keyword(afterlife(Count)).

% 702.123a: when a permanent with fabricate N enters, you may give it N +1/+1 counters. If you don't, or can't, you
% create N 1/1 Servo artifact creatures.
%! fabricate(Count): fabricate <Count>
means(fabricate(Count), triggered(
    event(enter, this, anything),
    and(may_pay(you, put_counters(this, pt(1, 1), n(Count))),
        if(untrue(succeeded), create(you, n(Count),
            token(subtype("Servo"), and(size(n(1), n(1)), and(type(artifact), type(creature)))))))
)) :- keyword(fabricate(Count)).

% 702.46a: when a permanent with soulshift N dies, you may take back a target Spirit card in your graveyard whose mana
% value is at most N.
%! soulshift(Count): soulshift <Count>
means(soulshift(Count), triggered(
    event(die, this, anything),
    may(you, move(
        target(1, exactly(n(1)), cards(
            and(is(subtype("Spirit")),
            and(whose(mana_value, at_most, n(Count)),
            and(is(zone(graveyard)), owned_by(you)))))),
        hand))
)) :- keyword(soulshift(Count)).

% 702.72a, 702.72b: when a permanent with champion enters, you exile another of the stated kind that you control, or
% else sacrifice it. When it leaves, the card that it exiled returns under its owner's control.
%! champion(Set): champion <Set>
means(champion(Set), triggered(
    event(enter, this, anything),
    and(may_pay(you, and(
            pick(you, "championed", exactly(n(1)), and(Set, and(other, controlled_by(you)))),
            move(the(picked("championed")), exile))),
        if(untrue(succeeded), sacrifice(you, this)))
)) :- keyword(champion(Set)).
means(champion(Set), triggered(
    event(leave, this, anything),
    move(the_exiled, battlefield, its_owner)
)) :- keyword(champion(Set)).

% 702.59a: recover triggers in your graveyard when a creature that you own dies. If you pay the cost, the card returns
% to your hand. If you don't, it is exiled.
%! recover(Cost): recover (<Cost>)
means(recover(Cost), triggered(
    event(die, permanents(and(is(type(creature)), owned_by(you))), anything),
    and(may_pay(you, Cost),
        if(succeeded, move(this_in(graveyard), hand), move(this_in(graveyard), exile)))
)) :- keyword(recover(Cost)).

% 702.110a: when a creature with exploit enters, you may sacrifice one of your creatures.
%! exploit: exploit
means(exploit, triggered(event(enter, this, anything), may(you, and(
    pick(you, "exploited", exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))),
    sacrifice(you, the(picked("exploited")))
)))) :- keyword(exploit).
mentions_cause :- term(exploited_by(_)).
ability_kind(Ability, "exploit") :- keyword_of(Ability, exploit).

#program base.

% 702.110b: a creature exploits what is sacrificed for its exploit ability, if it is still on the battlefield.
%! exploited_by(Set): <Set> exploits it
stands_for(
    exploited_by(Set),
    caused_by(abilities(and(keyword_kind("exploit"), from_source(and(Set, still_there)))))
) :- expression(exploited_by(Set)).
