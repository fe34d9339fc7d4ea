% 702.49: ninjutsu. The Ninja attacks what the returned creature was attacking.
#program cards.

%! ninjutsu(Cost): ninjutsu (<Cost>)
%! commander_ninjutsu(Cost): commander ninjutsu (<Cost>)
ambush(ninjutsu(Cost), Cost, this_in(hand)) :- keyword(ninjutsu(Cost)).
ambush(commander_ninjutsu(Cost), Cost, or(this_in(hand), this_in(command))) :- keyword(commander_ninjutsu(Cost)).
means(Keyword, activated(
    and(Cost, and(pick(you, 0, exactly(n(1)), permanents(and(is(unblocked), controlled_by(you)))), move(the(picked(0)), hand))),
    move(Card, battlefield, and(tapped, attacking(attacked_by(the(picked(0)))))))) :- ambush(Keyword, Cost, Card).
