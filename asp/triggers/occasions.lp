% Trigger events that are another event seen in a particular way.

% 603.2: an event with or without a detail, such as combat damage.
%! having(Verb, Detail): <Verb> (<Detail>)
%! lacking(Verb, Detail): <Verb> (not <Detail>)
describes(Event, having(Verb, Detail), Subject, Other) :-
    mentioned(having(Verb, Detail)), under_review(Event), event(Event, Verb, Subject, Other), detail(Event, Detail).
describes(Event, lacking(Verb, Detail), Subject, Other) :-
    mentioned(lacking(Verb, Detail)), under_review(Event), event(Event, Verb, Subject, Other),
    not detail(Event, Detail).

% 603.10, 701.9a: a trigger on a discard doesn't look back. It sees the card where it went.
%! discarded: be discarded
describes(Event, discarded, Card, Player) :-
    mentioned(discarded), under_review(Event), event(Event, discard, Old, Player),
    under_review(Move), event(Move, move(_), Old, Card).

% 603.6c: a permanent leaves the battlefield for one particular zone.
%! leave_for(Zone): go from the battlefield to <Zone>
describes(Event, leave_for(Zone), Old, none) :-
    mentioned(leave_for(Zone)), under_review(Event), event(Event, move(Zone), Old, _), located(Old, battlefield).
%! leave_alive: leave the battlefield without dying
describes(Event, leave_alive, Old, none) :-
    mentioned(leave_alive), under_review(Event), event(Event, move(Zone), Old, _), located(Old, battlefield),
    Zone != graveyard.

% 305.1: a land is played from one particular zone.
%! play_from(Zone): be played from <Zone>
describes(Event, play_from(Zone), Land, Player) :-
    mentioned(play_from(Zone)), under_review(Event), event(Event, move(battlefield), Card, Land),
    detail(Event, played_by(Player)), located(Card, Zone).
%! elsewhere: anywhere other than its player's hand
describes(Event, play_from(elsewhere), Land, Player) :-
    mentioned(play_from(elsewhere)), under_review(Event), event(Event, move(battlefield), Card, Land),
    detail(Event, played_by(Player)), located(Card, Zone), owner(Card, Owner), (Zone, Owner) != (hand, Player).

% 504.1: the first card that a player draws in each of their draw steps.
%! extra_draw: draw a card other than the first of their draw step
%@ drew_in_step(Player): they have drawn a card in this draw step of theirs
own_draw_step(Event, Player) :-
    watched(extra_draw), noticing(_, after), under_review(Event), event(Event, draw, Player, _),
    step(draw_step), active(Player), not drew_in_step(Player).
add(drew_in_step(Player)) :- own_draw_step(_, Player).
add(drew_in_step(Player)) :- settling_in, watched(extra_draw), step(draw_step), active(Player).
del(drew_in_step(Player)) :- step_ends, drew_in_step(Player).
describes(Event, extra_draw, Player, none) :-
    watched(extra_draw), under_review(Event), event(Event, draw, Player, _), not own_draw_step(Event, Player).

% 700.13: a crime is a spell or ability aimed at an opponent, at what they control, or at a card in their graveyard.
%! crime: commit a crime
%@ [task] accusing(Trigger): find out whether putting it on the stack was a crime
then(commit_crime, accusing(Trigger)) :- committing(Trigger), feasible(Trigger), watched(crime).
suspect(Object) :- completing(Object), watched(crime).
suspect(Trigger) :- accusing(Trigger).
victim(Object, Thing) :- suspect(Object), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
wronged(Object, Player) :- victim(Object, Player), player(Player).
wronged(Object, Player) :-
    victim(Object, Thing), held_by(Thing, Player), located(Thing, (battlefield; stack; graveyard)).
announce(crime, Player, none, 1) :- wronged(Object, Other), held_by(Object, Player), opponent(Player, Other).

% 605.3b: a mana ability is activated like any other, though it is in no zone.
thing(Object) :- seen_now(_, activate, Object, _).

% 700.14: a player expends N as the mana that they have spent on spells this turn reaches N.
%! spend_on_spell: have mana spent on it
%! expends(Number): that makes <Number> mana spent on spells this turn
stands_for(expends(Number), and(compare(Spent, at_least, n(Number)),
    compare(Spent, less_than, plus(n(Number), number(event_amount))))) :-
    expression(expends(Number)), Spent = accumulated(spend_on_spell, anything, the(other_party)).

#program cards.
% 603.10a, 603.10e, 603.10f: these triggers look back in time.
looks_back(destroy; counter; lose_game).
looks_back(leave_for(Zone)) :- mentioned(leave_for(Zone)).
looks_back(leave_alive) :- mentioned(leave_alive).
recalled(spend_on_spell) :- term(expends(_)).

% 113.6k: a trigger on a card's own discard works wherever the card goes.
special_zone(Ability, anywhere) :- heard(Ability, event(discarded, this, _)).

% 113.6k: each of an ability's trigger conditions works where it can. Those on other things need the battlefield.
own_move(Ability, Verb) :- heard(Ability, event(Verb, this, _)), Verb = (cast; cycle; discarded).
own_move(Ability, arrive(Zone)) :- heard(Ability, event(arrive(Zone), this, _)).
own_move(Ability, die) :- heard(Ability, event(die, the(haunted), _)).
battlefield_only(Ability, Verb) :-
    own_move(Ability, _), heard(Ability, event(Verb, _, _)), not own_move(Ability, Verb),
    not inside(Ability, this_in(_)).
works_in(Ability, battlefield) :- battlefield_only(Ability, _).

#program base.
muted(on(Object, Ability, Origin), about(on(Object, Ability, Origin), Event, Verb)) :-
    battlefield_only(Ability, Verb), might_match(_, _, about(on(Object, Ability, Origin), Event, Verb)),
    not zone(Object, battlefield).
