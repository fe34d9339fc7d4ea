% What a new trigger remembers of its source and its event, for its effect to refer to.

% 603.3a: a trigger remembers its source and its controller as they are when it triggers. Of its event, it keeps only
% the parts that its effect reads, so that like triggers stay interchangeable.
could_remember(Trigger, Ability, Role, Value) :-
    triggered_by(Trigger, About), fires(Trigger, _, Ability), binding(About, Role, Value).
forgets(Trigger, follows(Old)) :- could_remember(Trigger, _, follows(Old), _).
forgets(Trigger, Role) :- could_remember(Trigger, _, Role, _), temporary_role(Role).
add(bound(Trigger, Role, Value)) :-
    could_remember(Trigger, _, Role, Value), not event_role(Role), not forgets(Trigger, Role).
add(bound(Trigger, Role, Value)) :- could_remember(Trigger, Ability, Role, Value), reads_role(Ability, Role).

% 603.3d: a spell's own triggered ability doesn't inherit the spell's targets or division, as it chooses its own.
forgets(Trigger, target(Slot)) :-
    new_trigger(Trigger, on(_, _, _), _, _), could_remember(Trigger, _, target(Slot), _).
forgets(Trigger, share) :- new_trigger(Trigger, on(_, _, _), _, _).

% 400.7e, 603.6: an ability that triggers on a zone change can find the object that the card became. It remembers
% that only if its effect speaks of the card.
add(bound(Trigger, follows(Old), New)) :-
    could_remember(Trigger, Ability, follows(Old), New), speaks_of_others(Ability).
add(bound(Trigger, follows(Old), New)) :-
    could_remember(Trigger, Ability, follows(Old), New), could_remember(Trigger, Ability, this, Old),
    speaks_of_itself(Ability).

% 603.2c: for a trigger, "that much" is the total amount of the events in its occurrence.
add(bound(Trigger, event_amount, Total)) :-
    new_trigger(Trigger, Context, Ability, Key), reads_event_amount(Ability),
    Total = #sum { Amount, Event : occurrence(Context, Ability, Key, about(_, Event, _)), amount(Event, Amount) }.

% A trigger can speak of the spell or ability that caused its event.
%! event_cause: the spell or ability that caused it
named_roles(event_cause).

% 400.7e: an ability that triggers on a sacrifice finds the card where it went, unless that is a library.
event_binding(Event, follows(Old), New) :-
    noticing(_, before), under_review(Event), event(Event, sacrifice, Old, _),
    under_review(Move), event(Move, move(Zone), Old, New), Zone != library.

% 400.7f, 603.6e: an Aura's waiting trigger on the enchanted permanent leaving finds the Aura in the graveyard.
add(bound(Trigger, follows(Aura), Card)) :-
    follows_aura_to_graveyard(Ability), moved(_, Aura, Card, graveyard),
    waiting(Trigger), stack_ability(Trigger, Ability), bound(Trigger, this, Aura).

#program cards.
% A triggered ability reads a part of its event if the word for that part is anywhere in its effect.
%@ in_trigger_effect(Ability, Term): Term is in the effect of the triggered Ability, or in an ability that it creates
%@ reads_role(Ability, Role): the effect of the triggered Ability refers to the part Role of its event
%@ reads_event_amount(Ability): the effect of the triggered Ability refers to the amount of its event
in_trigger_effect(Ability, Instruction) :- trigger_of(Ability, _), effect_of(Ability, Instruction).
in_trigger_effect(Ability, @parts(Term)) :- in_trigger_effect(Ability, Term).
reads_role(Ability, Role) :- in_trigger_effect(Ability, Role), Role = (subject; other_party).
reads_role(Ability, event_detail) :- in_trigger_effect(Ability, event_is(_)).
reads_role(Ability, event_cause) :- in_trigger_effect(Ability, (caused_by(_); event_cause)).
reads_role(Ability, event_mana) :- in_trigger_effect(Ability, types_produced).
reads_event_amount(Ability) :- in_trigger_effect(Ability, event_amount).

% A triggered ability may need to follow a card if its effect speaks of another object, or of its own.
speaks_of_others(Ability) :- in_trigger_effect(Ability, (the(_); host; this_way(_))).
speaks_of_itself(Ability) :- in_trigger_effect(Ability, (this; this_in(_); other)).
follows_aura_to_graveyard(Ability) :-
    trigger_event_part(Ability, event((die; leave), host, _)), speaks_of_itself(Ability).
