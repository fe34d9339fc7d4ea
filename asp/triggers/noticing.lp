% Finds the abilities that trigger on a batch of events, and how many times.

% 603.10: triggers are checked just after each batch. They are checked just before it too, if it has a zone change or
% another event on which abilities look back in time.
%@ checking_triggers_on(Batch): triggered abilities are being checked against the events of Batch
checking_triggers_on(Batch) :- noticing(Batch, after).
checking_triggers_on(Batch) :- noticing(Batch, before), in_batch(Batch, Event), event(Event, move(_), _, _).
checking_triggers_on(Batch) :-
    noticing(Batch, before), in_batch(Batch, Event), event(Event, Verb, _, _), looks_back(Verb).
under_review(Event) :- checking_triggers_on(Batch), in_batch(Batch, Event).

% 603.10: an ability that looks back in time sees its event in the check before it happens, and any other in the check
% afterward. The verbs that look back are listed in trigger_events.lp, zones/verbs.lp and other verbs' own files.
%@ seen_by_triggers(Event, Verb, Subject, Other): triggers are checked in this call against this description of Event
seen_by_triggers(Event, Verb, Subject, Other) :-
    noticing(_, before), describes(Event, Verb, Subject, Other), looks_back(Verb).
seen_by_triggers(Event, Verb, Subject, Other) :-
    noticing(_, after), describes(Event, Verb, Subject, Other), not looks_back(Verb).
matchable(Event, Verb, Subject, Other) :- seen_by_triggers(Event, Verb, Subject, Other).

% 603.2: each triggered ability that functions where its object is watches for its event, unless it is at a limit.
could_trigger(on(Object, Ability, Origin), Ability) :-
    checking_triggers_on(_), working(on(Object, Ability, Origin)), trigger_of(Ability, _),
    not at_trigger_limit(on(Object, Ability, Origin)).
watch(Context, Pattern) :- could_trigger(Context, Ability), trigger_of(Ability, Pattern).

% 603.4: an intervening "if" is tested as the event happens. instructions/flow.lp tests it again on resolution.
%@ intervening_if_false(Ability, About): the intervening "if" of Ability is false for the event in About
intervening_if(Ability, About, Condition) :-
    could_trigger(Context, Ability), trigger_condition(Ability, Condition), trigger_of(Ability, Pattern),
    might_match(Context, Pattern, About).
asks(About, Condition) :- intervening_if(_, About, Condition).
intervening_if_false(Ability, About) :- intervening_if(Ability, About, Condition), not holds(About, Condition).

% 603.2, 603.4: an event sets an ability off if it matches the trigger event, any intervening "if" is true, and nothing
% stops that event from triggering it.
sets_off(Context, Ability, About) :-
    could_trigger(Context, Ability), trigger_of(Ability, Pattern), matches(Context, Pattern, About),
    not intervening_if_false(Ability, About), not cant_trigger(Context, About).

% 603.2c: each event that sets an ability off is an occurrence of its own, unless the ability groups such events.
occurrence(Context, Ability, Event, about(Context, Event, Verb)) :-
    sets_off(Context, Ability, about(Context, Event, Verb)), not grouping(Ability, Verb, _).

% 603.2c: "one or more" makes the whole batch one occurrence. An ability can also group by a party: damage dealt at
% one time is one occurrence for its source, or one for its recipient.
%! per(Grouping, Pattern): <Pattern> (<Grouping>)
%! whole_batch: once for all that happen together
includes_pattern(per(Grouping, Pattern), Pattern) :- watch(_, per(Grouping, Pattern)).
grouped_event(Context, Ability, about(Context, Event, Verb), Grouping) :-
    sets_off(Context, Ability, about(Context, Event, Verb)), grouping(Ability, Verb, Grouping).
occurrence(Context, Ability, all, About) :- grouped_event(Context, Ability, About, whole_batch).
occurrence(Context, Ability, Thing, About) :- grouped_event(Context, Ability, About, Role), binding(About, Role, Thing).

% 603.2c: an ability that triggers on each counter, or the like, has an occurrence for each, up to 1,000.
%! each_unit: once for each one
occurrence(Context, Ability, unit(Event, 1..Count), about(Context, Event, Verb)) :-
    grouped_event(Context, Ability, about(Context, Event, Verb), each_unit), amount(Event, Count), Count <= 1000.
incomplete(number_past(1000)) :- grouped_event(_, _, about(_, Event, _), each_unit), amount(Event, Count), Count > 1000.

% 603.2c, 603.2d: an ability triggers once for each occurrence that its limits allow (limits.lp), and once more for
% each effect that makes it trigger an additional time (altering.lp).
new_trigger(new(trigger(Context, Ability, Key)), Context, Ability, Key) :- triggers_for(Context, Ability, Key).
new_trigger(new(trigger(Context, Ability, Key, Reason)), Context, Ability, Key) :-
    triggers_again_for(Context, Ability, Key, Reason).
fires(Trigger, Context, Ability) :- new_trigger(Trigger, Context, Ability, _).
triggered_by(Trigger, About) :- new_trigger(Trigger, Context, Ability, Key), occurrence(Context, Ability, Key, About).

#program cards.
% A trigger event is taken apart, to find the verbs that the ability watches for.
trigger_event_part(Ability, Pattern) :- trigger_of(Ability, Pattern).
trigger_event_part(Ability, @parts(Pattern)) :- trigger_event_part(Ability, Pattern).
watched(Verb) :- trigger_event_part(_, event(Verb, _, _)).

% 603.4: a condition that opens a triggered ability's effect, and governs all of it, is an intervening "if".
trigger_condition(Ability, Condition) :- trigger_of(Ability, _), effect_of(Ability, only_if(Condition, _)).

% 603.2c: the way in which a trigger event groups simultaneous events goes for every verb inside it.
grouped_pattern(Ability, Pattern, Grouping) :- trigger_event_part(Ability, per(Grouping, Pattern)).
grouped_pattern(Ability, @parts(Pattern), Grouping) :- grouped_pattern(Ability, Pattern, Grouping).
grouping(Ability, Verb, Grouping) :- grouped_pattern(Ability, event(Verb, _, _), Grouping).

% 805.4d: a step that teammates share triggers an ability once, unless the ability speaks of "that player".
refers_to_subject(Ability) :- trigger_of(Ability, _), inside(Ability, the(subject)).
grouping(Ability, begin(Step), whole_batch) :-
    trigger_event_part(Ability, event(begin(Step), _, _)), not refers_to_subject(Ability),
    not grouped_pattern(Ability, event(begin(Step), _, _), _).

% 605.1b: a triggered ability is a mana ability if it triggers on tapping for mana or on mana being added, could add
% mana, and has no target. Triggering on a mana ability's mere activation isn't covered.
mana_trigger(Ability) :-
    trigger_event_part(Ability, event((tap_for_mana; produce), _, _)), adds_mana(Ability), not slot(Ability, _, _, _).
