% 603.2: an ability triggers whenever an event matches its condition.

%@ [root] waiting(Trigger): it has triggered and is yet to be put on the stack
%@ stack_ability(Object, Ability): the object is an instance of this activated or triggered ability
%@ is_trigger(Object): of a triggered one
%@ trigger_condition(Ability, Condition): its intervening "if"
%@ mana_trigger(Ability): it is a triggered mana ability
%@ refers_to_subject(Ability): it says "that player" or the like
%@ heard(Ability, Pattern): this is part of its trigger condition
%@ grouping(Ability, Verb, Grouping): how it groups simultaneous events with this verb
%@ listening(Context, Ability): this triggered ability could trigger now
%@ occurrence(Context, Ability, Key, About): the event is part of one occurrence of its trigger event
%@ counted(Context, Ability, Key): that occurrence makes it trigger
%@ muted(Context, About): an effect stops this event from triggering the context's abilities
%@ repeated(Context, Ability, Key, Reason): an effect makes that occurrence trigger it once more
%@ fires(Trigger, Context, Ability): it triggers, as the new object Trigger
%@ triggered_by(Trigger, About): because of this event

#program cards.
heard(Ability, Pattern) :- trigger_of(Ability, Pattern).
heard(Ability, @parts(Pattern)) :- heard(Ability, Pattern).
watched(Verb) :- heard(_, event(Verb, _, _)).
trigger_condition(Ability, Condition) :- trigger_of(Ability, _), effect_of(Ability, only_if(Condition, _)).
refers_to_subject(Ability) :- trigger_of(Ability, _), inside(Ability, the(subject)).

grouped(Ability, Pattern, Grouping) :- heard(Ability, per(Grouping, Pattern)).
grouped(Ability, @parts(Pattern), Grouping) :- grouped(Ability, Pattern, Grouping).
grouping(Ability, Verb, Grouping) :- grouped(Ability, event(Verb, _, _), Grouping).
% 805.4d: a step that two teammates share triggers it once, unless it speaks of "that player".
grouping(Ability, begin(Step), whole_batch) :-
    heard(Ability, event(begin(Step), _, _)), not refers_to_subject(Ability),
    not grouped(Ability, event(begin(Step), _, _), _).

% 605.1b: an ability that triggers on mana, could add mana and has no target is a mana ability.
mana_trigger(Ability) :-
    heard(Ability, event((tap_for_mana; produce), _, _)), adds_mana(Ability), not slot(Ability, _, _, _).

#program base.
% 603.10: most triggers see the game just after the event; some look back to just before it.
reviewed(Batch) :- noticing(Batch, after).
reviewed(Batch) :- noticing(Batch, before), in_batch(Batch, Event), event(Event, move(_), _, _).
reviewed(Batch) :- noticing(Batch, before), in_batch(Batch, Event), event(Event, Verb, _, _), looks_back(Verb).
under_review(Event) :- reviewed(Batch), in_batch(Batch, Event).
seen_now(Event, Verb, Subject, Other) :- noticing(_, before), describes(Event, Verb, Subject, Other), looks_back(Verb).
seen_now(Event, Verb, Subject, Other) :-
    noticing(_, after), describes(Event, Verb, Subject, Other), not looks_back(Verb).
visible(Event, Verb, Subject, Other) :- seen_now(Event, Verb, Subject, Other).

listening(on(Object, Ability, Origin), Ability) :-
    reviewed(_), working(on(Object, Ability, Origin)), trigger_of(Ability, _), not spent(on(Object, Ability, Origin)).
watch(Context, Pattern) :- listening(Context, Ability), trigger_of(Ability, Pattern).

% 603.4: an intervening "if" must be true as the event happens.
tested(Ability, About, Condition) :-
    listening(Context, Ability), trigger_condition(Ability, Condition), trigger_of(Ability, Pattern),
    might_match(Context, Pattern, About).
asks(About, Condition) :- tested(_, About, Condition).
unmet(Ability, About) :- tested(Ability, About, Condition), not holds(About, Condition).
sets_off(Context, Ability, About) :-
    listening(Context, Ability), trigger_of(Ability, Pattern), matches(Context, Pattern, About),
    not unmet(Ability, About), not muted(Context, About).

% 603.2c: it triggers once for each event, or once for the batch if it says "one or more". Damage dealt at one time
% is one event for its source, and one for its recipient. Each counter is an occurrence of its own.
%! per(Grouping, Pattern): <Pattern> (<Grouping>)
%! whole_batch: once for all that happen together
%! each_unit: once for each one
narrows(per(Grouping, Pattern), Pattern) :- watch(_, per(Grouping, Pattern)).
sorted(Context, Ability, about(Context, Event, Verb), Grouping) :-
    sets_off(Context, Ability, about(Context, Event, Verb)), grouping(Ability, Verb, Grouping).
occurrence(Context, Ability, all, About) :- sorted(Context, Ability, About, whole_batch).
occurrence(Context, Ability, Thing, About) :- sorted(Context, Ability, About, Role), binding(About, Role, Thing).
occurrence(Context, Ability, unit(Event, 1..Count), about(Context, Event, Verb)) :-
    sorted(Context, Ability, about(Context, Event, Verb), each_unit), amount(Event, Count), Count <= 1000.
incomplete(number_past(1000)) :- sorted(_, _, about(_, Event, _), each_unit), amount(Event, Count), Count > 1000.
occurrence(Context, Ability, Event, about(Context, Event, Verb)) :-
    sets_off(Context, Ability, about(Context, Event, Verb)), not grouping(Ability, Verb, _).

instance(new(trigger(Context, Ability, Key)), Context, Ability, Key) :- counted(Context, Ability, Key).
instance(new(trigger(Context, Ability, Key, Reason)), Context, Ability, Key) :- repeated(Context, Ability, Key, Reason).
fires(Trigger, Context, Ability) :- instance(Trigger, Context, Ability, _).
triggered_by(Trigger, About) :- instance(Trigger, Context, Ability, Key), occurrence(Context, Ability, Key, About).

% Only the roles that the ability reads are kept, so that like triggers stay interchangeable.
offered(Trigger, Ability, Role, Value) :-
    triggered_by(Trigger, About), fires(Trigger, _, Ability), binding(About, Role, Value).
left_behind(Trigger, follows(Old)) :- offered(Trigger, _, follows(Old), _).
left_behind(Trigger, Role) :- offered(Trigger, _, Role, _), fleeting(Role).
% 603.3d: a spell's own trigger has modes and targets of its own.
left_behind(Trigger, target(Slot)) :- instance(Trigger, on(_, _, _), _, _), offered(Trigger, _, target(Slot), _).
left_behind(Trigger, share) :- instance(Trigger, on(_, _, _), _, _).
add(bound(Trigger, Role, Value)) :-
    offered(Trigger, _, Role, Value), not event_role(Role), not left_behind(Trigger, Role).
add(bound(Trigger, Role, Value)) :- offered(Trigger, Ability, Role, Value), reads_role(Ability, Role).
add(bound(Trigger, follows(Old), New)) :- offered(Trigger, Ability, follows(Old), New), speaks_of_others(Ability).
add(bound(Trigger, follows(Old), New)) :-
    offered(Trigger, Ability, follows(Old), New), offered(Trigger, Ability, this, Old), speaks_of_itself(Ability).
add(bound(Trigger, event_amount, Total)) :-
    instance(Trigger, Context, Ability, Key), inside_reads_amount(Ability),
    Total = #sum { Amount, Event : occurrence(Context, Ability, Key, about(_, Event, _)), amount(Event, Amount) }.

named_roles(event_cause).

% 400.7e: an ability that triggered on a sacrifice finds the card too.
event_binding(Event, follows(Old), New) :-
    noticing(_, before), under_review(Event), event(Event, sacrifice, Old, _),
    under_review(Move), event(Move, move(Zone), Old, New), Zone != library.

% 400.7f, 603.6e: an Aura's trigger on its host leaving finds the Aura in the graveyard.
add(bound(Trigger, follows(Aura), Card)) :-
    mourns_host(Ability), moved(_, Aura, Card, graveyard),
    waiting(Trigger), stack_ability(Trigger, Ability), bound(Trigger, this, Aura).

#program cards.
%! event_cause: the spell or ability that caused it
%@ reads_role(Ability, Role): the ability's effect reads this role of its event
%@ inside_reads_amount(Ability): it reads the event's amount
%@ said(Ability, Term): the term is part of a triggered ability's effect, or of an ability that it creates
said(Ability, Instruction) :- trigger_of(Ability, _), effect_of(Ability, Instruction).
said(Ability, @parts(Term)) :- said(Ability, Term).
reads_role(Ability, Role) :- said(Ability, Role), Role = (subject; other_party).
reads_role(Ability, event_detail) :- said(Ability, event_is(_)).
reads_role(Ability, event_cause) :- said(Ability, (caused_by(_); event_cause)).
reads_role(Ability, event_mana) :- said(Ability, types_produced).
inside_reads_amount(Ability) :- said(Ability, event_amount).
speaks_of_others(Ability) :- said(Ability, (the(_); host; this_way(_))).
speaks_of_itself(Ability) :- said(Ability, (this; this_in(_); other)).
mourns_host(Ability) :- heard(Ability, event((die; leave), host, _)), speaks_of_itself(Ability).
