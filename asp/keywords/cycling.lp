% 702.29: cycling.

% 702.29c: a card is cycled when it has been discarded to activate its cycling ability.
%! cycle: be cycled
cycled(Activation, Card, Player) :-
    activated_now(Activation, Source, Ability, Player), cycling_ability(Ability),
    bound(Activation, follows(Source), Card).
announce(cycle, Card, Player, 1) :- cycled(_, Card, Player).

% 107.3e: an ability that triggers on cycling uses the X of the cycling cost.
proposed_detail(cycle, Card, Player, with_x(X)) :- cycled(Activation, Card, Player), bound(Activation, x, X).
event_binding(Event, x, X) :- under_review(Event), detail(Event, with_x(X)).

#program cards.

% 702.29a: pay the cycling cost and discard the card to draw a card.
%! cycling(Cost): cycling (<Cost>)
%@ cycling_ability(Ability): the ability is cycling or typecycling
means(cycling(Cost), activated(and(Cost, discard(you, this)), draw(you, n(1)))) :- keyword(cycling(Cost)).
cycling_ability(Ability) :- keyword_of(Ability, cycling(_)).

% 702.29e: pay the typecycling cost and discard the card to search your library for a card of that type. You reveal it,
% put it into your hand and shuffle. A search may fail to find (701.23b), so `findable` lets fewer be picked.
%! typecycling(Filter, Cost): <Filter> cycling (<Cost>)
means(typecycling(Filter, Cost), activated(
    and(Cost, discard(you, this)),
    and(pick(you, "found", exactly(n(1)), lot(findable(you, library, cards(Filter)))),
    and(search(you, the(picked("found"))),
    and(reveal(you, the(picked("found"))),
    and(move(the(picked("found")), hand),
        shuffle(you)))))
)) :- keyword(typecycling(Filter, Cost)).

% 702.29f: typecycling is a cycling ability, and a scenario may call it "cycling".
cycling_ability(Ability) :- keyword_of(Ability, typecycling(_, _)).
described_as(Action, Ability, partly) :- script_keyword(Action, "cycling"), cycling_ability(Ability).
