% 702: keywords that make copies.

% 701.36a: to populate is to copy one of one's own creature tokens.
%! populate(Player): <Player> populates
then(next, following(Context, and(
    pick(Who, "populated", exactly(n(1)), permanents(and(is(token), and(is(type(creature)), controlled_by(Who))))),
    create(Who, n(1), copy_of(the(picked("populated"))))))) :- following(Context, populate(Who)).

% 702.40a: storm counts only the spells that were cast before its own.
%! spells_before: spells cast before it this turn
%@ storm_count(Amount): the amount to note as a spell with storm is cast
named_roles(spells_before).
asks(Spell, Amount) :- completing(Spell), storm_count(Amount).
add(bound(Spell, spells_before, Count)) :-
    completing(Spell), has(Spell, keyword(storm)), storm_count(Amount), value(Spell, Amount, Count).

% 702.56b, 702.153b, 702.157b, 702.175b: each instance is paid for separately, but payments go by name.
paid_apart("replicate", "702.56b"; "casualty", "702.153b"; "squad", "702.157b"; "offspring", "702.175b").
offered_by(Name, (Ability, Origin)) :-
    announcing(Spell), in_force(on(Spell, Ability, Origin), (optional_cost(Name, _); repeatable_cost(Name, _))).
unsupported(missing_rule(Rule)) :-
    extra_taken(Name, _), paid_apart(Name, Rule), offered_by(Name, First), offered_by(Name, Second), First < Second.

% 702.78b: instances of conspire are alike, so it matters only how many are paid for. That many trigger.
conspiracies(Count) :-
    announcing(_), keyword_of(_, conspire), Count = #count { It : offered_by("conspire", It) }, Count > 1.
counted_apart("conspire") :- conspiracies(_).
{ conspires(1..Count) } = 1 :- conspiracies(Count), extra_taken("conspire", _).
:- conspires(Times), announcing(Spell), bound(Spell, script, Action), script_with_times(Action, "conspire", Listed),
    Times != Listed.
add(cost_part(Spell, again("conspire", 2..Times), Cost)) :-
    announcing(Spell), conspires(Times), extra_taken("conspire", Cost).
add(bound(Spell, times_paid("conspire"), Times)) :- announcing(Spell), conspires(Times).
chose(Player, pays_times("conspire", Times)) :- conspires(Times), caster(_, Player).
muted(on(Spell, Ability, Origin), About) :-
    matches(on(Spell, Ability, Origin), _, About), keyword_of(Ability, conspire),
    bound(Spell, times_paid("conspire"), Times),
    #count { Earlier : has(Spell, ability(Ability, Earlier)), Earlier < Origin } >= Times.

% 702.141a: each token of encore must attack its own opponent this turn.
%! sent_against(Player): and it attacks <Player> this turn if able
asks(Context, Who) :- following(Context, create(_, _, _, sent_against(Who))).
qualify(create, Player, Values, quarry(Opponent)) :-
    following(Context, create(_, _, _, sent_against(Who))), member(Context, Who, Opponent),
    propose(create, Player, Values, _).
hunt(new(hunt(Event, Number)), new(token(Event, Number)), Opponent) :-
    minted(new(token(Event, Number)), Event, _, _), detail(Event, quarry(Opponent)).
add((effect(Hunt); lasts(Hunt, end_of_turn); effect_rule(Hunt, always, must(attack, this, the(subject))))) :-
    hunt(Hunt, _, _).
add((remembers(Hunt, this, Token); remembers(Hunt, subject, Opponent))) :- hunt(Hunt, Token, Opponent).

#program cards.
%! storm: storm
storm_count(occurrences(cast, anything, anything)) :- keyword(storm).
term(Amount) :- storm_count(Amount).
copies_itself(storm, always, number(spells_before)) :- keyword(storm).

% 702.69a: gravestorm.
%! gravestorm: gravestorm
copies_itself(gravestorm, always, occurrences(die, anything, anything)) :- keyword(gravestorm).

% 702.78a: conspire.
%! conspire: conspire
means(conspire, static(optional_cost("conspire", and(pick(you, "conspirators", exactly(n(2)), permanents(and(is(type(creature)),
    and(non(tapped), and(controlled_by(you), of_color(colors_of(this))))))), tap(the(picked("conspirators"))))))) :-
    keyword(conspire).
copies_itself(conspire, paid("conspire"), n(1)) :- keyword(conspire).

% 702.153a: casualty.
%! casualty(Number): casualty <Number>
means(casualty(Least), static(optional_cost("casualty", and(pick(you, "casualty", exactly(n(1)),
    permanents(and(is(type(creature)), and(controlled_by(you), whose(power, at_least, n(Least)))))),
    sacrifice(you, the(picked("casualty"))))))) :- keyword(casualty(Least)).
copies_itself(casualty(Least), paid("casualty"), n(1)) :- keyword(casualty(Least)).

% 702.56a: replicate.
%! replicate(Cost): replicate (<Cost>)
means(replicate(Cost), static(repeatable_cost("replicate", Cost))) :- keyword(replicate(Cost)).
copies_itself(replicate(Cost), paid("replicate"), times_paid("replicate")) :- keyword(replicate(Cost)).

means(Keyword, triggered(event(cast, this, you), only_if(Condition,
    and(copy_spell(you, Amount, copy_of(this)), new_targets(you, the(latest_copy)))))) :-
    copies_itself(Keyword, Condition, Amount).

% 702.144a: demonstrate.
%! demonstrate: demonstrate
means(demonstrate, triggered(event(cast, this, you), may(you,
    and(copy_spell(you, n(1), copy_of(this)), and(new_targets(you, the(latest_copy)),
    and(pick(you, "demonstrated to", exactly(n(1)), opponents),
    and(copy_spell(the(picked("demonstrated to")), n(1), copy_of(this)), new_targets(the(picked("demonstrated to")), the(latest_copy))))))))) :-
    keyword(demonstrate).

% 702.157a: squad.
%! squad(Cost): squad (<Cost>)
means(squad(Cost), static(repeatable_cost("squad", Cost))) :- keyword(squad(Cost)).
means(squad(Cost), triggered(event(enter, this, anything),
    only_if(paid("squad"), create(you, times_paid("squad"), copy_of(this))))) :- keyword(squad(Cost)).

% 702.175a: offspring.
%! offspring(Cost): offspring (<Cost>)
means(offspring(Cost), static(optional_cost("offspring", Cost))) :- keyword(offspring(Cost)).
means(offspring(Cost), triggered(event(enter, this, anything), only_if(paid("offspring"),
    create(you, n(1), excepted(copy_of(this), and(base_power(n(1)), base_toughness(n(1)))))))) :-
    keyword(offspring(Cost)).

% 702.128a, 702.129a: embalm and eternalize.
%! embalm(Cost): embalm (<Cost>)
%! eternalize(Cost): eternalize (<Cost>)
mummy(embalm(Cost), Cost, sets_color(mana_type(w))) :- keyword(embalm(Cost)).
mummy(eternalize(Cost), Cost, and(sets_color(mana_type(b)), and(base_power(n(4)), base_toughness(n(4))))) :-
    keyword(eternalize(Cost)).
means(Keyword, restricted(activated(and(Cost, move(this_in(graveyard), exile)),
    create(you, n(1), excepted(copy_of(this), and(no_mana_cost, and(adds_type(subtype("Zombie")), Change))))),
    as_sorcery)) :- mummy(Keyword, Cost, Change).

% 702.141a: encore.
%! encore(Cost): encore (<Cost>)
means(encore(Cost), restricted(activated(and(Cost, move(this_in(graveyard), exile)),
    and(together(for_each("opponent", opponents, create(you, n(1), copy_of(this), sent_against(the(each("opponent")))))),
    and(until(forever, affects(this_way(created), gains(keyword(haste)))),
    until(forever, once(watches(
        triggered(event(begin(end_step), players, anything), sacrifice(you, this_way(created))))))))), as_sorcery)) :-
    keyword(encore(Cost)).
may_be_required(attack) :- keyword(encore(_)).
