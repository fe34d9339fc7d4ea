% 702: keywords that give a spell an alternative cost.
#program cards.

% 702.74a: evoke.
%! evoke(Cost): evoke (<Cost>)
means(evoke(Cost), static(alternative_cost("evoke", Cost))) :- keyword(evoke(Cost)).
means(evoke(Cost), triggered(event(enter, this, anything),
    only_if(paid("evoke"), sacrifice(controller_of(this), this)))) :-
    keyword(evoke(Cost)).

% 702.109a: dash.
%! dash(Cost): dash (<Cost>)
means(dash(Cost), (
    static(alternative_cost("dash", Cost));
    static(while(paid("dash"), affects(this, gains(keyword(haste)))));
    static(once_resolved("dash", until(forever, once(watches(triggered(event(begin(end_step), players, anything),
        move(this, hand))))))))) :- keyword(dash(Cost)).

% 702.152a: blitz.
%! blitz(Cost): blitz (<Cost>)
means(blitz(Cost), (
    static(alternative_cost("blitz", Cost));
    static(while(paid("blitz"), affects(this, gains(and(keyword(haste),
    triggered(event(die, this, anything), draw(you, n(1))))))));
    static(once_resolved("blitz", until(forever, once(watches(triggered(event(begin(end_step), players, anything),
        sacrifice(you, this))))))))) :- keyword(blitz(Cost)).

% 702.185a: warp.
%! warp(Cost): warp (<Cost>)
means(warp(Cost), (
    static(may_cast(you, this_in(hand), anything, for_cost("warp", Cost)));
    static(once_resolved("warp", until(forever, once(watches(triggered(event(begin(end_step), players, anything),
        and(move(this, exile), until(forever, may_cast(owner_of(this), this, anything, on_a_later_turn))))))))))) :-
    keyword(warp(Cost)).

% 702.96a: overload. What it does to targets is with the rules on targets.
%! overload(Cost): overload (<Cost>)
means(overload(Cost), static(alternative_cost("overload", Cost))) :- keyword(overload(Cost)).

% 702.119a-c: emerge.
%! emerge(Filter, Cost): emerge from <Filter> (<Cost>)
means(emerge(Filter, Cost), (
    static(alternative_cost("emerge", and(Cost, and(
        chosen_early(pick(you, "sacrificed to emerge", exactly(n(1)), permanents(and(Filter, controlled_by(you))))),
        sacrifice(you, the(picked("sacrificed to emerge")))))));
    static(costs_less(provided(paid("emerge"), this), pips(generic, 1), total(mana_value, the(picked("sacrificed to emerge"))))))) :-
    keyword(emerge(Filter, Cost)).

% 702.117a: surge.
%! surge(Cost): surge (<Cost>)
means(surge(Cost), static(while(compare(occurrences(cast, anything, and(players, besides(opponents))), at_least, n(1)),
    alternative_cost("surge", Cost)))) :- keyword(surge(Cost)).

% 702.137a: spectacle.
%! spectacle(Cost): spectacle (<Cost>)
means(spectacle(Cost), static(while(compare(accumulated(lose_life, opponents, anything), at_least, n(1)),
    alternative_cost("spectacle", Cost)))) :- keyword(spectacle(Cost)).

% 702.188a: web-slinging.
%! web_slinging(Cost): web-slinging (<Cost>)
means(web_slinging(Cost), static(alternative_cost("web-slinging", and(Cost, and(
    pick(you, "returned to web-sling", exactly(n(1)), permanents(and(is(type(creature)), and(is(tapped), controlled_by(you))))),
    move(the(picked("returned to web-sling")), hand)))))) :- keyword(web_slinging(Cost)).

% 702.113a: awaken.
%! awaken(Amount, Cost): awaken <Amount> (<Cost>)
means(awaken(Amount, Cost), (
    static(alternative_cost("awaken", Cost));
    spell(if(paid("awaken"), and(
        put_counters(target(90, exactly(n(1)), permanents(and(is(type(land)), controlled_by(you)))), pt(1, 1), Amount),
        until(forever, affects(the(target(90)), and(adds_type(type(creature)), and(adds_type(subtype("Elemental")),
            and(base_power(n(0)), and(base_toughness(n(0)), gains(keyword(haste))))))))))))) :-
    keyword(awaken(Amount, Cost)).

% 702.103a, 702.103b: a bestowed spell or permanent is an Aura with enchant creature.
%! bestow(Cost): bestow (<Cost>)
means(bestow(Cost), (
    static(alternative_cost("bestow", Cost));
    restricted(restricted(static(while(bestowed, affects(this, and(becomes(and(type(enchantment), subtype("Aura"))),
        gains(keyword(enchant(permanents(is(type(creature)))))))))), from_zone(stack)), from_zone(battlefield)))) :-
    keyword(bestow(Cost)).

% 702.160a: prototype is no alternative cost, but is chosen like one.
%! prototype(Symbols, Power, Toughness): prototype <Symbols>, <Power>/<Toughness>
%! prototyping(Symbols, Power, Toughness): it may be cast with mana cost <Symbols>, as a <Power>/<Toughness>
means(prototype(Symbols, Power, Toughness), restricted(static(prototyping(Symbols, Power, Toughness)),
    from_zone(stack))) :-
    keyword(prototype(Symbols, Power, Toughness)).
symbols(Symbols) :- keyword(prototype(Symbols, _, _)).
prototype_has(Symbols, (mana_cost(Symbols); mana_value(Total))) :-
    keyword(prototype(Symbols, _, _)),
    Total = #sum { Count * Worth, Symbol : symbols_in(Symbols, Symbol, Count), symbol_worth(Symbol, Worth) }.
prototype_has(Symbols, color(Color)) :-
    keyword(prototype(Symbols, _, _)), symbols_in(Symbols, Symbol, _), symbol_color(Symbol, Color).
prototype_replaces(Characteristic) :-
    face_has(Face, keyword(prototype(_, _, _))), face_has(Face, Characteristic),
    @name(Characteristic) = ("mana_cost"; "mana_value"; "power"; "toughness").

#program base.
% 718.3b: the prototyped spell, and its permanent, have the other mana cost, colors, power and toughness.
extra("prototype", nothing) :- announcing(Spell), in_force(on(Spell, _, _), prototyping(_, _, _)).
prototyped(Spell, Values, prototyped(Values, Symbols, Power, Toughness)) :-
    announcing(Spell), extra_taken("prototype", _), shows(Spell, Values),
    in_force(on(Spell, _, _), prototyping(Symbols, Power, Toughness)).
del(shows(Spell, Old)) :- prototyped(Spell, Old, _).
add(shows(Spell, New)) :- prototyped(Spell, _, New).
values_needed(Values) :- values_needed(prototyped(Values, _, _, _)).
values_have(prototyped(Values, Symbols, Power, Toughness), Characteristic) :-
    values_needed(prototyped(Values, Symbols, Power, Toughness)), values_have(Values, Characteristic),
    not prototype_replaces(Characteristic).
values_have(prototyped(Values, Symbols, Power, Toughness), Characteristic) :-
    values_needed(prototyped(Values, Symbols, Power, Toughness)), prototype_has(Symbols, Characteristic).
values_have(prototyped(Values, Symbols, Power, Toughness), (power(Power); toughness(Toughness))) :-
    values_needed(prototyped(Values, Symbols, Power, Toughness)).

%! bestowed: it is bestowed
holds(Context, bestowed) :- asked(Context, bestowed), binding(Context, this, Spell), bound(Spell, paid, "bestow").
holds(Context, bestowed) :- asked(Context, bestowed), binding(Context, this, Aura), remembers(Aura, paid, "bestow").

% 702.103e: with an illegal target it resolves as a creature spell.
resolves_anyway(Spell) :- resolving(Spell), bound(Spell, paid, "bestow"), bound(Spell, this, Spell).
del(bound(Spell, paid, "bestow")) :-
    resolves_anyway(Spell), bound(Spell, paid, "bestow"), not legal_target(Spell, 0, Thing) :
    bound(Spell, target(0), Thing).

% 702.103f: once it is unattached, or attached illegally, it is bestowed no more.
%! is_unbestowed(Object): <Object> is no longer bestowed
comes_loose(Aura) :- permanent(Aura), remembers(Aura, paid, "bestow"), not well_placed(Aura).
state_based("702.103f", is_unbestowed(Aura)) :- comes_loose(Aura), remembers(Aura, paid, "bestow").
del(remembers(Aura, paid, "bestow")) :- comes_loose(Aura).
del(attached(Aura, Thing)) :- comes_loose(Aura), attached(Aura, Thing).

#program cards.
% 702.148a: cleave. The words in brackets are read as applying only if it wasn't paid.
%! cleave(Cost): cleave (<Cost>)
means(cleave(Cost), static(alternative_cost("cleave", Cost))) :- keyword(cleave(Cost)).

% 702.176a: impending.
%! impending(Amount, Cost): impending <Amount> (<Cost>)
means(impending(Amount, Cost), (
    static(alternative_cost("impending", Cost));
    static(replaces(where(event(enter, this, anything), paid("impending")), enters_with("time", Amount)));
    static(while(and(paid("impending"), compare(total(counters("time"), this), at_least, n(1))),
    affects(this, loses_type(type(creature)))));
    triggered(event(begin(end_step), you, anything),
    only_if(and(paid("impending"), compare(total(counters("time"), this), at_least, n(1))),
        remove_counters(this, "time", n(1)))))) :- keyword(impending(Amount, Cost)).

% 702.76a, 702.173a: prowl and freerunning.
%! prowl(Cost): prowl (<Cost>)
%! freerunning(Cost): freerunning (<Cost>)
means(prowl(Cost), static(while(
    compare(occurrences(having(damage, combat), players, and(controlled_by(you), sharing(by_creature_type, this))),
    at_least, n(1)),
    alternative_cost("prowl", Cost)))) :- keyword(prowl(Cost)).
means(freerunning(Cost), static(while(
    compare(occurrences(having(damage, combat), players,
    and(controlled_by(you), or(is(subtype("Assassin")), is(commander)))), at_least, n(1)),
    alternative_cost("freerunning", Cost)))) :- keyword(freerunning(Cost)).
