% Keyword actions that put things into a graveyard: destroy, sacrifice, discard and counter.

% Each of these events results in a move. An object moves only once, even if several events would move it together.
%@ goes_to(Event, Object, Zone): the event that is being unfolded results in the object moving to the zone
result(Event, move(Zone), Object, new(next(Object)), 1) :-
    goes_to(Event, Object, Zone), not batched(move(_), Object, _), Event = #min { First : goes_to(First, Object, _) }.

% 701.8a: to destroy a permanent is to move it to its owner's graveyard. The effect may rule out regeneration.
%! destroy(Set): destroy <Set>
%! destroy(Set, Detail): destroy <Set>, <Detail>
%! destroy: be destroyed
%! no_regeneration: and it can't be regenerated
%! is_destroyed(Object): <Object> is destroyed
told_to_destroy(Context, Set) :- following(Context, (destroy(Set); destroy(Set, _))).
asks(Context, Set) :- told_to_destroy(Context, Set).
propose(destroy, Object, none, 1) :-
    told_to_destroy(Context, Set), member(Context, Set, Object), zone(Object, battlefield).
proposed_detail(destroy, Object, none, no_regeneration) :-
    following(_, destroy(_, no_regeneration)), propose(destroy, Object, none, _).
goes_to(Event, Object, graveyard) :- needs_results(Event, destroy, Object, _, _).
did("701.8a", is_destroyed(Object)) :- happening(_, destroy, Object, _, _).

% 701.21a: to sacrifice a permanent is to move it to its owner's graveyard. A player can sacrifice only a permanent
% that they control, and that no effect forbids them to. Otherwise a cost of sacrificing it can't be paid.
%! [payable demanding] sacrifice(Player, Set): <Player> sacrifices <Set>
%! sacrifice: be sacrificed
%! cannot_sacrifice(Set): <Set> isn't there to be sacrificed, or can't be
asks(Context, (Who; Set)) :- following(Context, sacrifice(Who, Set)).
asks_if_barred(sacrifice) :- following(_, sacrifice(_, _)).
can_sacrifice(Object, Player) :-
    following(Context, sacrifice(Who, Set)), member(Context, Who, Player), member(Context, Set, Object),
    zone(Object, battlefield), has(Object, controller(Player)), not barred(sacrifice, Object, Player, _).
propose(sacrifice, Object, Player, 1) :- can_sacrifice(Object, Player).
impossible("701.21a", cannot_sacrifice(Set)) :-
    following(Context, sacrifice(_, Set)), referent(Context, Set, Object), not can_sacrifice(Object, _).
goes_to(Event, Object, graveyard) :- needs_results(Event, sacrifice, Object, _, _).
did("701.21a", sacrifice(Player, Object)) :- happening(_, sacrifice, Object, Player, _).

% 701.9a: to discard a card is to move it from its owner's hand to their graveyard. A pick has already chosen it.
% Triggers on discarding see the card as it was in the hand.
%! [payable demanding] discard(Player, Set): <Player> discards <Set>
%! discard: be discarded
asks(Context, (Who; Set)) :- following(Context, discard(Who, Set)).
propose(discard, Card, Player, 1) :-
    following(Context, discard(Who, Set)), member(Context, Who, Player), member(Context, Set, Card), zone(Card, hand),
    owner(Card, Player).
impossible("701.9a", is_gone(Set)) :-
    following(Context, discard(_, Set)), referent(Context, Set, Card), not propose(discard, Card, _, _).
goes_to(Event, Card, graveyard) :- needs_results(Event, discard, Card, _, _).
did("701.9a", discard(Player, Card)) :- happening(_, discard, Card, Player, _).
#program cards.
looks_back(discard).

#program base.

% 701.6a: a countered spell goes to its owner's graveyard, and a countered ability ceases to exist.
%! counter(Set): counter <Set>
%! counter: be countered
%! is_countered(Object): <Object> is countered
asks(Context, Set) :- following(Context, counter(Set)).
propose(counter, Object, Player, 1) :-
    following(Context, counter(Set)), member(Context, Set, Object), zone(Object, stack), binding(Context, you, Player).
goes_to(Event, Spell, graveyard) :-
    needs_results(Event, counter, Spell, _, _), not stack_ability(Spell, _), not countered_elsewhere(Event).
ceasing_to_exist(Ability) :- happening(_, counter, Ability, _, _), stack_ability(Ability, _).
did("701.6a", is_countered(Object)) :- happening(_, counter, Object, _, _).

% An object that ceases to exist leaves its zone, and becomes nothing.
%@ ceasing_to_exist(Object): the task makes the object cease to exist
departing(Object) :- ceasing_to_exist(Object).
