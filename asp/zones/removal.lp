% Keyword actions that put things into a graveyard.

%@ goes_to(Event, Object, Zone): the event being unfolded consists of this move
result(Event, move(Zone), Object, new(next(Object)), 1) :-
    goes_to(Event, Object, Zone), not batched(move(_), Object, _), Event = #min { First : goes_to(First, Object, _) }.

% 701.8a: to destroy a permanent is to move it to its owner's graveyard.
%! destroy(Set): destroy <Set>
%! destroy(Set, Detail): destroy <Set>, <Detail>
%! destroy: be destroyed
%! no_regeneration: and it can't be regenerated
doomed(Context, Set) :- following(Context, (destroy(Set); destroy(Set, _))).
asks(Context, Set) :- doomed(Context, Set).
propose(destroy, Object, none, 1) :- doomed(Context, Set), member(Context, Set, Object), zone(Object, battlefield).
qualify(destroy, Object, none, no_regeneration) :-
    following(_, destroy(_, no_regeneration)), propose(destroy, Object, none, _).
goes_to(Event, Object, graveyard) :- folded(Event, destroy, Object, _, _).
%! is_destroyed(Object): <Object> is destroyed
did("701.8a", is_destroyed(Object)) :- happening(_, destroy, Object, _, _).

% 701.21a: a player can sacrifice only permanents that they control.
%! [payable demanding] sacrifice(Player, Set): <Player> sacrifices <Set>
%! sacrifice: be sacrificed
asks(Context, (Who; Set)) :- following(Context, sacrifice(Who, Set)).
wonder(sacrifice) :- following(_, sacrifice(_, _)).
offered_up(Object, Player) :-
    following(Context, sacrifice(Who, Set)), member(Context, Who, Player), member(Context, Set, Object),
    zone(Object, battlefield), has(Object, controller(Player)), not barred(sacrifice, Object, Player, _).
propose(sacrifice, Object, Player, 1) :- offered_up(Object, Player).
%! cannot_sacrifice(Set): <Set> isn't there to be sacrificed, or can't be
impossible("701.21a", cannot_sacrifice(Set)) :-
    following(Context, sacrifice(_, Set)), referent(Context, Set, Object), not offered_up(Object, _).
goes_to(Event, Object, graveyard) :- folded(Event, sacrifice, Object, _, _).
did("701.21a", sacrifice(Player, Object)) :- happening(_, sacrifice, Object, Player, _).

% 701.9a: to discard a card is to move it from its owner's hand to their graveyard.
%! [payable demanding] discard(Player, Set): <Player> discards <Set>
%! discard: be discarded
asks(Context, (Who; Set)) :- following(Context, discard(Who, Set)).
propose(discard, Card, Player, 1) :-
    following(Context, discard(Who, Set)), member(Context, Who, Player), member(Context, Set, Card), zone(Card, hand),
    owner(Card, Player).
impossible("701.9a", is_gone(Set)) :-
    following(Context, discard(_, Set)), referent(Context, Set, Card), not propose(discard, Card, _, _).
goes_to(Event, Card, graveyard) :- folded(Event, discard, Card, _, _).
did("701.9a", discard(Player, Card)) :- happening(_, discard, Card, Player, _).

%! most_of_one_owner(Set): the greatest number of <Set> that one player owns
tally(most_of_one_owner(Set)) :- expression(most_of_one_owner(Set)).
operand(most_of_one_owner(Set), Set) :- expression(most_of_one_owner(Set)).

#program tally(round).
owner_share(Context, Set, Count) :-
    due(most_of_one_owner(Set), round), asked(Context, most_of_one_owner(Set)), player(Player),
    Count = #count { Card : referent(Context, Set, Card), owner(Card, Player) }.
tallied_value(Context, most_of_one_owner(Set), Most) :-
    due(most_of_one_owner(Set), round), asked(Context, most_of_one_owner(Set)),
    Most = #max { Count : owner_share(Context, Set, Count) }.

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
    folded(Event, counter, Spell, _, _), not stack_ability(Spell, _), not countered_elsewhere(Event).
ceasing(Ability) :- happening(_, counter, Ability, _, _), stack_ability(Ability, _).
did("701.6a", is_countered(Object)) :- happening(_, counter, Object, _, _).

%@ ceasing(Object): the task makes it cease to exist
departing(Object) :- ceasing(Object).
