% 702.29: cycling.

% 702.29c: to cycle a card is to discard it for a cycling ability's cost.
%! cycle: be cycled
announce(cycle, Card, Player, 1) :-
    activated_now(Object, Source, Ability, Player), cycling_ability(Ability), bound(Object, follows(Source), Card).

#program cards.
%! cycling(Cost): cycling (<Cost>)
%@ cycling_ability(Ability): it is a cycling ability
means(cycling(Cost), activated(and(Cost, discard(you, this)), draw(you, n(1)))) :- keyword(cycling(Cost)).
cycling_ability(Ability) :- keyword_of(Ability, cycling(_)).
