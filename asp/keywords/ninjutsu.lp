% 702.49, 702.190: ninjutsu and sneak, which swap an unblocked attacker for another creature.
#program cards.

% 702.49a, 702.49d, 702.190a: the cost of ninjutsu or sneak includes returning an unblocked attacker of yours to hand.
plus_returning_attacker(Cost,
    and(Cost,
    and(pick(you, "returned attacker", exactly(n(1)), permanents(and(is(unblocked), controlled_by(you)))),
        move(the(picked("returned attacker")), hand)))
) :- keyword(sneak(Cost); ninjutsu(Cost); commander_ninjutsu(Cost)).

% 702.49a, 702.49c, 702.49d: ninjutsu puts the card onto the battlefield from your hand, tapped and attacking what the
% returned creature attacked. Commander ninjutsu works from the command zone too. Revealing the card is left out.
%! ninjutsu(Cost): ninjutsu (<Cost>)
%! commander_ninjutsu(Cost): commander ninjutsu (<Cost>)
ninjutsu_from(ninjutsu(Cost), Cost, this_in(hand)) :- keyword(ninjutsu(Cost)).
ninjutsu_from(commander_ninjutsu(Cost), Cost, or(this_in(hand), this_in(command))) :- keyword(commander_ninjutsu(Cost)).
means(Keyword, activated(
    WholeCost,
    move(Card, battlefield, and(tapped, attacking(attacked_by(the(picked("returned attacker"))))))
)) :- ninjutsu_from(Keyword, Cost, Card), plus_returning_attacker(Cost, WholeCost).

% 702.190a: sneak is an alternative cost, on offer in the declare blockers step.
%! sneak(Cost): sneak (<Cost>)
means(sneak(Cost), static(while(during(declare_blockers), alternative_cost("sneak", WholeCost)))) :-
    keyword(sneak(Cost)), plus_returning_attacker(Cost, WholeCost).
what_is_attacked_matters :- keyword(sneak(_)).

#program base.

% 702.190a: a spell is cast for its sneak cost with the timing of an instant.
castable_at_instant_speed :- announcing(_), cost_named("sneak").

% 702.190b: if its sneak cost was paid, the permanent enters tapped and attacking what the returned creature attacked.
enters_by_sneak(Spell, Permanent) :- becoming_permanent(Spell, Permanent), bound(Spell, paid, "sneak").
add(tapped(Permanent)) :- enters_by_sneak(_, Permanent).
add(enters_attacking(Permanent, Defender)) :-
    enters_by_sneak(Spell, Permanent), bound(Spell, local(_, picked("returned attacker")), Returned),
    last_attacked(Returned, Defender).
