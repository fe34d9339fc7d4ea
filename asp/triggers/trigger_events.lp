% Trigger events that are another event, seen in a particular way.

% 603.2: a trigger event can ask that an event have a detail, or lack it, as with combat and noncombat damage.
%! having(Verb, Detail): <Verb> (<Detail>)
%! lacking(Verb, Detail): <Verb> (not <Detail>)
describes(Event, having(Verb, Detail), Subject, Other) :-
    mentioned(having(Verb, Detail)), under_review(Event), event(Event, Verb, Subject, Other), detail(Event, Detail).
describes(Event, lacking(Verb, Detail), Subject, Other) :-
    mentioned(lacking(Verb, Detail)), under_review(Event), event(Event, Verb, Subject, Other),
    not detail(Event, Detail).

% 603.10, 701.9a: an ability that triggers on a card being discarded doesn't look back. It sees the card where it went.
%! discarded: be discarded
describes(Event, discarded, Card, Player) :-
    mentioned(discarded), under_review(Event), event(Event, discard, Old, Player),
    under_review(Move), event(Move, move(_), Old, Card).

% 603.6c: a trigger event can be a permanent's leaving the battlefield for one zone, or for any but the graveyard.
%! leave_for(Zone): go from the battlefield to <Zone>
describes(Event, leave_for(Zone), Old, none) :-
    mentioned(leave_for(Zone)), under_review(Event), event(Event, move(Zone), Old, _), located(Old, battlefield).
%! leave_alive: leave the battlefield without dying
describes(Event, leave_alive, Old, none) :-
    mentioned(leave_alive), under_review(Event), event(Event, move(Zone), Old, _), located(Old, battlefield),
    Zone != graveyard.

% 305.1: a trigger event can be a land's being played from one zone, or from anywhere but its player's hand.
%! play_from(Zone): be played from <Zone>
describes(Event, play_from(Zone), Land, Player) :-
    mentioned(play_from(Zone)), under_review(Event), event(Event, move(battlefield), Card, Land),
    detail(Event, played_by(Player)), located(Card, Zone).
%! elsewhere: anywhere other than its player's hand
describes(Event, play_from(elsewhere), Land, Player) :-
    mentioned(play_from(elsewhere)), under_review(Event), event(Event, move(battlefield), Card, Land),
    detail(Event, played_by(Player)), located(Card, Zone), owner(Card, Owner), (Zone, Owner) != (hand, Player).

% 504.1: a trigger event can be any draw but the first that a player makes in their own draw step. A scenario that
% starts in the draw step starts after that draw.
%@ drew_in_step(Player): it is Player's draw step, and they have drawn a card in it
%! extra_draw: draw a card other than the first of their draw step
first_draw_of_step(Event, Player) :-
    watched(extra_draw), noticing(_, after), under_review(Event), event(Event, draw, Player, _),
    step(draw_step), active(Player), not drew_in_step(Player).
add(drew_in_step(Player)) :- first_draw_of_step(_, Player).
add(drew_in_step(Player)) :- finishing_setup, watched(extra_draw), step(draw_step), active(Player).
del(drew_in_step(Player)) :- step_ends, drew_in_step(Player).
describes(Event, extra_draw, Player, none) :-
    watched(extra_draw), under_review(Event), event(Event, draw, Player, _), not first_draw_of_step(Event, Player).

% 605.3b: an activated mana ability is never on the stack, but abilities that trigger on activations can still see it.
thing(Object) :- seen_by_triggers(_, activate, Object, _).

#program cards.
% 603.10a, 603.10e, 603.10f: abilities look back in time if they trigger on a permanent being destroyed or leaving the
% battlefield, on a spell being countered, or on a player losing. zones/verbs.lp has the other zone changes.
looks_back(destroy; counter; lose_game).
looks_back(leave_for(Zone)) :- mentioned(leave_for(Zone)).
looks_back(leave_alive) :- mentioned(leave_alive).
