% 702: keywords that give a spell an alternative cost. Bestow, overload and sneak have files of their own.
#program cards.

% 702.74a: evoke is an alternative cost. If it was paid, the permanent's controller sacrifices it when it enters.
%! evoke(Cost): evoke (<Cost>)
means(evoke(Cost), static(alternative_cost("evoke", Cost))) :- keyword(evoke(Cost)).
means(evoke(Cost), triggered(
    event(enter, this, anything),
    only_if(paid("evoke"), sacrifice(controller_of(this), this))
)) :- keyword(evoke(Cost)).

% 702.109a: dash is an alternative cost. If it was paid, the permanent has haste, and goes back to hand as the next end
% step begins.
%! dash(Cost): dash (<Cost>)
means(dash(Cost), (
    static(alternative_cost("dash", Cost));
    static(while(paid("dash"), affects(this, gains(keyword(haste)))));
    static(once_resolved("dash", until(forever, once(watches(
        triggered(event(begin(end_step), players, anything), move(this, hand)))))))
)) :- keyword(dash(Cost)).

% 702.152a: blitz is an alternative cost. If it was paid, the permanent has haste, draws its controller a card when it
% dies, and is sacrificed as the next end step begins.
%! blitz(Cost): blitz (<Cost>)
means(blitz(Cost), (
    static(alternative_cost("blitz", Cost));
    static(while(paid("blitz"), affects(this, gains(and(
        keyword(haste),
        triggered(event(die, this, anything), draw(you, n(1))))))));
    static(once_resolved("blitz", until(forever, once(watches(
        triggered(event(begin(end_step), players, anything), sacrifice(you, this)))))))
)) :- keyword(blitz(Cost)).

% 702.185a: a card can be cast from hand for its warp cost. The permanent is then exiled as the next end step begins,
% and its owner may cast it from exile on a later turn.
%! warp(Cost): warp (<Cost>)
means(warp(Cost), (
    static(may_cast(you, this_in(hand), anything, for_cost("warp", Cost)));
    static(once_resolved("warp", until(forever, once(watches(triggered(
        event(begin(end_step), players, anything),
        and(move(this, exile),
            until(forever, may_cast(owner_of(this), this, anything, on_a_later_turn)))))))))
)) :- keyword(warp(Cost)).

% 702.119a, 702.119b, 702.119c: emerge is an alternative cost that includes sacrificing a creature, or the stated kind
% of permanent. That is chosen along with the cost, and the spell costs {1} less for each point of its mana value.
%! emerge(Filter, Cost): emerge from <Filter> (<Cost>)
means(emerge(Filter, Cost), (
    static(alternative_cost("emerge",
        and(Cost,
        and(chosen_early(pick(you, "sacrificed to emerge", exactly(n(1)), permanents(and(Filter, controlled_by(you))))),
            sacrifice(you, the(picked("sacrificed to emerge")))))));
    static(costs_less(provided(paid("emerge"), this),
        pips(generic, 1), total(mana_value, the(picked("sacrificed to emerge")))))
)) :- keyword(emerge(Filter, Cost)).

% 702.117a: surge is an alternative cost, on offer once you or a teammate has cast a spell this turn.
%! surge(Cost): surge (<Cost>)
means(surge(Cost), static(while(
    compare(occurrences(cast, anything, and(players, besides(opponents))), at_least, n(1)),
    alternative_cost("surge", Cost)
))) :- keyword(surge(Cost)).

% 702.137a: spectacle is an alternative cost, on offer once an opponent has lost life this turn.
%! spectacle(Cost): spectacle (<Cost>)
means(spectacle(Cost), static(while(
    compare(accumulated(lose_life, opponents, anything), at_least, n(1)),
    alternative_cost("spectacle", Cost)
))) :- keyword(spectacle(Cost)).

% 702.76a: prowl is an alternative cost, on offer once a source of yours that shared a creature type with the spell has
% dealt combat damage to a player this turn.
%! prowl(Cost): prowl (<Cost>)
means(prowl(Cost), static(while(
    compare(
        occurrences(having(damage, combat), players, and(controlled_by(you), sharing(by_creature_type, this))),
        at_least, n(1)),
    alternative_cost("prowl", Cost)
))) :- keyword(prowl(Cost)).

% 702.173a: freerunning is an alternative cost, on offer once an Assassin or a commander that you controlled has dealt
% combat damage to a player this turn.
%! freerunning(Cost): freerunning (<Cost>)
means(freerunning(Cost), static(while(
    compare(
        occurrences(having(damage, combat), players,
            and(controlled_by(you), or(is(subtype("Assassin")), is(commander)))),
        at_least, n(1)),
    alternative_cost("freerunning", Cost)
))) :- keyword(freerunning(Cost)).

% 702.188a: web-slinging is an alternative cost that includes returning one of your tapped creatures to hand.
%! web_slinging(Cost): web-slinging (<Cost>)
means(web_slinging(Cost), static(alternative_cost("web-slinging",
    and(Cost,
    and(pick(you, "returned to web-sling", exactly(n(1)),
            permanents(and(is(type(creature)), and(is(tapped), controlled_by(you))))),
        move(the(picked("returned to web-sling")), hand)))
))) :- keyword(web_slinging(Cost)).

% 702.113a: awaken is an alternative cost. If it was paid, a target land of yours gets N +1/+1 counters, and becomes a
% 0/0 Elemental creature with haste as well. Its target is numbered 90, to keep it apart from the card's own.
%! awaken(Amount, Cost): awaken <Amount> (<Cost>)
means(awaken(Amount, Cost), (
    static(alternative_cost("awaken", Cost));
    spell(if(paid("awaken"), and(
        put_counters(target(90, exactly(n(1)), permanents(and(is(type(land)), controlled_by(you)))), pt(1, 1), Amount),
        until(forever, affects(the(target(90)),
            and(adds_type(type(creature)),
            and(adds_type(subtype("Elemental")),
            and(base_power(n(0)),
            and(base_toughness(n(0)),
                gains(keyword(haste)))))))))))
)) :- keyword(awaken(Amount, Cost)).

% 702.148a: cleave is an alternative cost. The grammar reads the words in brackets as applying only if it wasn't paid.
%! cleave(Cost): cleave (<Cost>)
means(cleave(Cost), static(alternative_cost("cleave", Cost))) :- keyword(cleave(Cost)).

% 702.176a: impending is an alternative cost. If it was paid, the permanent enters with N time counters. While it has
% any, it is no creature, and one is removed as each of your end steps begins.
%! impending(Amount, Cost): impending <Amount> (<Cost>)
means(impending(Amount, Cost), (
    static(alternative_cost("impending", Cost));
    static(replaces(where(event(enter, this, anything), paid("impending")), enters_with("time", Amount)));
    static(while(
        and(paid("impending"), compare(total(counters("time"), this), at_least, n(1))),
        affects(this, loses_type(type(creature)))));
    triggered(event(begin(end_step), you, anything), only_if(
        and(paid("impending"), compare(total(counters("time"), this), at_least, n(1))),
        remove_counters(this, "time", n(1))))
)) :- keyword(impending(Amount, Cost)).
