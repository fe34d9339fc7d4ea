% 603.2: an ability triggers whenever an event matches its condition.

%@ [root] waiting(Trigger): it has triggered and is yet to be put on the stack
%@ stack_ability(Object, Ability): the object is an instance of this activated or triggered ability
%@ is_trigger(Object): of a triggered one
%@ used(Object, Ability, Origin, Count): how often this turn an ability with a limit has triggered or been activated
%@ trigger_condition(Ability, Condition): its intervening "if"
%@ mana_trigger(Ability): it is a triggered mana ability
%@ refers_to_subject(Ability): it says "that player" or the like
%@ listening(Context, Ability): this triggered ability could trigger now
%@ fires(Trigger, Context, Ability): it triggers, as the new object Trigger
%@ triggered_by(Trigger, About): because of this event

#program cards.
heard(Ability, Pattern) :- trigger_of(Ability, Pattern).
heard(Ability, @parts(Pattern)) :- heard(Ability, Pattern).
watched(Verb) :- heard(_, event(Verb, _, _)).
trigger_condition(Ability, Condition) :- trigger_of(Ability, _), effect_of(Ability, only_if(Condition, _)).
refers_to_subject(Ability) :- trigger_of(Ability, _), inside(Ability, the(subject)).

% 605.1b: an ability that triggers on mana, could add mana and has no target is a mana ability.
mana_trigger(Ability) :- heard(Ability, event((tap_for_mana; produce), _, _)), adds_mana(Ability), not slot(Ability, _, _, _).

#program base.
% 603.10: most triggers see the game just after the event; some look back to just before it.
reviewed(Batch) :- noticing(Batch, after).
reviewed(Batch) :- noticing(Batch, before), in_batch(Batch, Event), event(Event, move(_), _, _).
under_review(Event) :- reviewed(Batch), in_batch(Batch, Event).
seen_now(Event, Verb, Subject, Other) :- noticing(_, before), describes(Event, Verb, Subject, Other), looks_back(Verb).
seen_now(Event, Verb, Subject, Other) :- noticing(_, after), describes(Event, Verb, Subject, Other), not looks_back(Verb).
visible(Event, Verb, Subject, Other) :- seen_now(Event, Verb, Subject, Other).

listening(on(Object, Ability, Origin), Ability) :-
    reviewed(_), working(on(Object, Ability, Origin)), trigger_of(Ability, _), not spent(on(Object, Ability, Origin)).
watch(Context, Pattern) :- listening(Context, Ability), trigger_of(Ability, Pattern).

% 603.4: an intervening "if" must be true as the event happens.
asked(About, Condition) :-
    listening(Context, Ability), trigger_condition(Ability, Condition), trigger_of(Ability, Pattern), might_match(Context, Pattern, About).
unmet(Ability, About) :- listening(_, Ability), trigger_condition(Ability, Condition), asked(About, Condition), not holds(About, Condition).
sets_off(Context, Ability, About) :-
    listening(Context, Ability), trigger_of(Ability, Pattern), matches(Context, Pattern, About), not unmet(Ability, About).

% 603.2c: it triggers once for each event, or once for the batch if it says "one or more". Damage dealt at one time
% is one event for its source, and one for its recipient.
%! per(Grouping, Pattern): <Pattern> (<Grouping>)
%! whole_batch: once for all that happen together
narrows(per(Grouping, Pattern), Pattern) :- watch(_, per(Grouping, Pattern)).
grouping(Ability, Grouping) :- listening(_, Ability), trigger_of(Ability, per(Grouping, _)).
% 805.4d: a step that two teammates share triggers it once, unless it speaks of "that player".
grouping(Ability, whole_batch) :- sets_off(_, Ability, about(_, _, begin(_))), not refers_to_subject(Ability), not trigger_of(Ability, per(_, _)).
occurrence(Context, Ability, all, About) :- sets_off(Context, Ability, About), grouping(Ability, whole_batch).
occurrence(Context, Ability, Thing, About) :- sets_off(Context, Ability, About), grouping(Ability, Role), binding(About, Role, Thing).
occurrence(Context, Ability, Event, about(Context, Event, Verb)) :-
    sets_off(Context, Ability, about(Context, Event, Verb)), not grouping(Ability, _).

% 603.2h, 603.7b: one that triggers only once takes one of several simultaneous events.
%! times_each_turn(Count): at most <Count> time(s) each turn
spent(on(Object, Ability, Origin)) :- used(Object, Ability, Origin, Count), restriction(Ability, times_each_turn(Limit)), Count >= Limit.
rationed(Context, Ability) :- occurrence(Context, Ability, _, _), restriction(Ability, times_each_turn(_)).
rationed(Effect, Ability) :- occurrence(Effect, Ability, _, _), single_use(Effect).
{ counted(Context, Ability, Key) : occurrence(Context, Ability, Key, _) } = 1 :- rationed(Context, Ability).
counted(Context, Ability, Key) :- occurrence(Context, Ability, Key, _), not rationed(Context, Ability).
%@ using(Instance): the task uses up one of this ability's uses for the turn
using(Context) :- rationed(Context, _), not single_use(Context).
ending(Effect) :- rationed(Effect, _), single_use(Effect).
del(used(Object, Ability, Origin, Count)) :- using(on(Object, Ability, Origin)), used(Object, Ability, Origin, Count).
add(used(Object, Ability, Origin, Count + 1)) :- using(on(Object, Ability, Origin)), used(Object, Ability, Origin, Count).
add(used(Object, Ability, Origin, 1)) :- using(on(Object, Ability, Origin)), not used(Object, Ability, Origin, _).
del(used(Object, Ability, Origin, Count)) :- turn_ends, used(Object, Ability, Origin, Count).

fires(new(trigger(Context, Ability, Key)), Context, Ability) :- counted(Context, Ability, Key).
triggered_by(new(trigger(Context, Ability, Key)), About) :- counted(Context, Ability, Key), occurrence(Context, Ability, Key, About).
add(bound(Trigger, Role, Value)) :- triggered_by(Trigger, About), binding(About, Role, Value), needs_role(Role).
add(bound(new(trigger(Context, Ability, Key)), event_amount, Total)) :-
    counted(Context, Ability, Key), needs_amounts,
    Total = #sum { Amount, Event : occurrence(Context, Ability, Key, about(_, Event, _)), amount(Event, Amount) }.

% Only the roles that some card reads are kept, so that like triggers stay interchangeable.
needs_role(Role) :- binding(about(_, _, _), Role, _), not event_role(Role).
needs_role(Role) :- sets_off(_, Ability, _), reads_role(Ability, Role).
needs_amounts :- sets_off(_, Ability, _), inside_reads_amount(Ability).

#program cards.
%@ reads_role(Ability, Role): the ability's effect reads this role of its event
%@ inside_reads_amount(Ability): it reads the event's amount
said(Ability, Instruction) :- trigger_of(Ability, _), effect_of(Ability, Instruction).
said(Ability, @parts(Term)) :- said(Ability, Term).
reads_role(Ability, Role) :- said(Ability, Role), Role = (subject; other_party).
reads_role(Ability, event_detail) :- said(Ability, event_is(_)).
reads_role(Ability, event_cause) :- said(Ability, (caused_by(_); event_cause)).
reads_role(Ability, event_mana) :- said(Ability, types_produced).
inside_reads_amount(Ability) :- said(Ability, event_amount).
