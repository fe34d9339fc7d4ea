% 702: keywords that copy their own spell.
#program cards.

% 702.40a, 702.56a, 702.69a, 702.78a, 702.153a: these keywords trigger when you cast the spell, if their condition
% holds. You copy the spell so many times, and may choose new targets for the copies.
means(Keyword, triggered(event(cast, this, you), only_if(Condition, and(
    copy_spell(you, Times, copy_of(this)),
    new_targets(you, the(latest_copy))
)))) :- copied_when_cast(Keyword, Condition, Times).

% 702.40a: storm makes a copy for each spell, anyone's, that was cast before its own this turn.
%! storm: storm
%@ storm_count(Amount): the expression for the number of spells cast this turn, if a loaded card has storm
storm_count(occurrences(cast, anything, anything)) :- keyword(storm).
term(Amount) :- storm_count(Amount).
copied_when_cast(storm, always, number(spells_before)) :- keyword(storm).

% 702.69a: gravestorm makes a copy for each permanent that has gone from the battlefield to a graveyard this turn.
%! gravestorm: gravestorm
copied_when_cast(gravestorm, always, occurrences(die, anything, anything)) :- keyword(gravestorm).

% 702.78a: conspire is an optional cost, tapping two of your creatures that share a color with the spell, for one copy.
%! conspire: conspire
means(conspire, static(optional_cost("conspire", and(
    pick(you, "conspirators", exactly(n(2)),
        permanents(and(is(type(creature)), and(non(tapped), and(controlled_by(you), of_color(colors_of(this))))))),
    tap(the(picked("conspirators")))
)))) :- keyword(conspire).
copied_when_cast(conspire, paid("conspire"), n(1)) :- keyword(conspire).

% 702.153a: casualty N is an optional cost, sacrificing a creature with power N or more, for one copy.
%! casualty(Number): casualty <Number>
means(casualty(Least), static(optional_cost("casualty", and(
    pick(you, "casualty", exactly(n(1)),
        permanents(and(is(type(creature)), and(controlled_by(you), whose(power, at_least, n(Least)))))),
    sacrifice(you, the(picked("casualty")))
)))) :- keyword(casualty(Least)).
copied_when_cast(casualty(Least), paid("casualty"), n(1)) :- keyword(casualty(Least)).

% 702.56a: a replicate cost may be paid any number of times, for one copy each.
%! replicate(Cost): replicate (<Cost>)
means(replicate(Cost), static(repeatable_cost("replicate", Cost))) :- keyword(replicate(Cost)).
copied_when_cast(replicate(Cost), paid("replicate"), times_paid("replicate")) :- keyword(replicate(Cost)).

% 702.144a: on casting a spell with demonstrate, you may copy it. If you do, an opponent of your choice copies it too.
% Each of you may choose new targets for your own copy.
%! demonstrate: demonstrate
means(demonstrate, triggered(event(cast, this, you), may(you,
    and(copy_spell(you, n(1), copy_of(this)),
    and(new_targets(you, the(latest_copy)),
    and(pick(you, "demonstrated to", exactly(n(1)), opponents),
    and(copy_spell(the(picked("demonstrated to")), n(1), copy_of(this)),
        new_targets(the(picked("demonstrated to")), the(latest_copy))))))
))) :- keyword(demonstrate).

#program base.

% 702.40a: the storm count is noted just before the spell becomes cast, so neither it nor later spells are counted.
%! spells_before: spells cast before it this turn
named_roles(spells_before).
asks(Spell, Amount) :- completing(Spell), storm_count(Amount).
add(bound(Spell, spells_before, Count)) :-
    completing(Spell), has(Spell, keyword(storm)), storm_count(Amount), value(Spell, Amount, Count).

% 702.56b, 702.153b, 702.157b, 702.175b: each instance of replicate, casualty, squad or offspring is paid for by itself.
% Payments are recorded only by name, so paying for a spell that has two instances is unsupported.
instances_paid_separately("replicate", "702.56b"; "casualty", "702.153b"; "squad", "702.157b"; "offspring", "702.175b").
instance_of_cost(Name, (Ability, Origin)) :-
    announcing(Spell), in_force(on(Spell, Ability, Origin), (optional_cost(Name, _); repeatable_cost(Name, _))).
unsupported(missing_rule(Rule)) :-
    optional_cost_chosen(Name, _), instances_paid_separately(Name, Rule),
    instance_of_cost(Name, First), instance_of_cost(Name, Second), First < Second.

% 702.78b: the instances of conspire on a spell are alike, so its caster chooses only how many of them to pay for.
% The number must agree with the scenario's `with`.
conspire_instances(Count) :-
    announcing(_), keyword_of(_, conspire),
    Count = #count { Instance : instance_of_cost("conspire", Instance) }, Count > 1.
counted_apart("conspire") :- conspire_instances(_).
{ times_conspired(1..Count) } = 1 :- conspire_instances(Count), optional_cost_chosen("conspire", _).
:- times_conspired(Times), announcing(Spell), bound(Spell, script, Action),
    script_with_times(Action, "conspire", Listed), Times != Listed.
add(cost_part(Spell, again("conspire", 2..Times), Cost)) :-
    announcing(Spell), times_conspired(Times), optional_cost_chosen("conspire", Cost).
add(bound(Spell, times_paid("conspire"), Times)) :- announcing(Spell), times_conspired(Times).
chose(Player, pays_times("conspire", Times)) :- times_conspired(Times), caster(_, Player).

% 702.78b: only as many instances of conspire trigger as were paid for.
cant_trigger(on(Spell, Ability, Origin), About) :-
    matches(on(Spell, Ability, Origin), _, About), keyword_of(Ability, conspire),
    bound(Spell, times_paid("conspire"), Times),
    #count { Earlier : has(Spell, ability(Ability, Earlier)), Earlier < Origin } >= Times.
