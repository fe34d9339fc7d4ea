% 702.29: cycling.

% 702.29c: to cycle a card is to discard it for a cycling ability's cost. What triggers on that knows its X (107.3e).
%! cycle: be cycled
cycled(Object, Card, Player) :-
    activated_now(Object, Source, Ability, Player), cycling_ability(Ability), bound(Object, follows(Source), Card).
announce(cycle, Card, Player, 1) :- cycled(_, Card, Player).
qualify(cycle, Card, Player, with_x(X)) :- cycled(Object, Card, Player), bound(Object, x, X).
event_binding(Event, x, X) :- under_review(Event), detail(Event, with_x(X)).

#program cards.
%! cycling(Cost): cycling (<Cost>)
%@ cycling_ability(Ability): it is a cycling ability
means(cycling(Cost), activated(and(Cost, discard(you, this)), draw(you, n(1)))) :- keyword(cycling(Cost)).
cycling_ability(Ability) :- keyword_of(Ability, cycling(_)).

% 702.29e, 702.29f: typecycling is cycling that searches.
%! typecycling(Filter, Cost): <Filter> cycling (<Cost>)
means(typecycling(Filter, Cost), activated(and(Cost, discard(you, this)),
    and(pick(you, "found", exactly(n(1)), lot(findable(you, library, cards(Filter)))), and(search(you, the(picked("found"))),
    and(reveal(you, the(picked("found"))), and(move(the(picked("found")), hand), shuffle(you))))))) :-
    keyword(typecycling(Filter, Cost)).
cycling_ability(Ability) :- keyword_of(Ability, typecycling(_, _)).
described_as(Action, Ability, partly) :- script_keyword(Action, "cycling"), cycling_ability(Ability).
