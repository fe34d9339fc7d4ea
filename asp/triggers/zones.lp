% The zones in which the trigger conditions of an ability function.

% 113.6k: a trigger condition that needs the battlefield is ignored while the ability's object is anywhere else.
cant_trigger(on(Object, Ability, Origin), about(on(Object, Ability, Origin), Event, Verb)) :-
    battlefield_only(Ability, Verb), might_match(_, _, about(on(Object, Ability, Origin), Event, Verb)),
    not zone(Object, battlefield).

#program cards.
% 113.6k: an ability that triggers on its own card being discarded functions wherever the card goes.
functions_only_in(Ability, anywhere) :- trigger_event_part(Ability, event(discarded, this, _)).

% 113.6k: an ability may have one trigger condition that works off the battlefield, such as its own card being cast or
% cycled. Its other trigger conditions need the battlefield, unless the ability names a zone for its card.
triggers_off_battlefield(Ability, Verb) :-
    trigger_event_part(Ability, event(Verb, this, _)), Verb = (cast; cycle; discarded).
triggers_off_battlefield(Ability, arrive(Zone)) :- trigger_event_part(Ability, event(arrive(Zone), this, _)).
triggers_off_battlefield(Ability, die) :- trigger_event_part(Ability, event(die, the(haunted), _)).
battlefield_only(Ability, Verb) :-
    triggers_off_battlefield(Ability, _), trigger_event_part(Ability, event(Verb, _, _)),
    not triggers_off_battlefield(Ability, Verb), not inside(Ability, this_in(_)).
works_in(Ability, battlefield) :- battlefield_only(Ability, _).
