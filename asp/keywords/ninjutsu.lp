% 702.49, 702.190: ninjutsu and sneak. The newcomer attacks what the returned creature was attacking.

% 702.190a, 702.190b: a spell is cast for its sneak cost as an instant would be, and enters tapped and attacking.
any_time :- announcing(_), cost_named("sneak").
sneaking(Spell, Permanent) :- becoming_permanent(Spell, Permanent), bound(Spell, paid, "sneak").
add(tapped(Permanent)) :- sneaking(_, Permanent).
add(to_attack(Permanent, Defender)) :-
    sneaking(Spell, Permanent), bound(Spell, local(_, picked("returned attacker")), Returned), last_attacked(Returned, Defender).

#program cards.
%! sneak(Cost): sneak (<Cost>)
%! ninjutsu(Cost): ninjutsu (<Cost>)
%! commander_ninjutsu(Cost): commander ninjutsu (<Cost>)
with_swap(Cost, and(Cost, and(
    pick(you, "returned attacker", exactly(n(1)), permanents(and(is(unblocked), controlled_by(you)))), move(the(picked("returned attacker")), hand)))) :-
    keyword(sneak(Cost); ninjutsu(Cost); commander_ninjutsu(Cost)).
means(sneak(Cost), static(while(during(declare_blockers), alternative_cost("sneak", Total)))) :-
    keyword(sneak(Cost)), with_swap(Cost, Total).
attacks_recalled :- keyword(sneak(_)).

% 702.49a, 702.49d: ninjutsu works from the hand, and commander ninjutsu from the command zone too.
ambush(ninjutsu(Cost), Cost, this_in(hand)) :- keyword(ninjutsu(Cost)).
ambush(commander_ninjutsu(Cost), Cost, or(this_in(hand), this_in(command))) :- keyword(commander_ninjutsu(Cost)).
means(Keyword, activated(Total, move(Card, battlefield, and(tapped, attacking(attacked_by(the(picked("returned attacker")))))))) :-
    ambush(Keyword, Cost, Card), with_swap(Cost, Total).
