% Trigger events that count the turn's earlier events: "for the first time each turn", "your second spell".

% 603.2: an event is the Nth of its kind if exactly N - 1 like it came earlier this turn. A kind of event that can't
% be counted is refused.
%! nth(Number, Pattern): <Pattern>, as number <Number> this turn
watch(Context, Inner) :- watch(Context, nth(_, Inner)).
might_match(Context, nth(Number, Inner), About) :-
    watch(Context, nth(Number, Inner)), might_match(Context, Inner, About).
asks(About, Earlier) :- might_match(_, nth(_, Inner), About), earlier_events(Inner, Earlier).
matches(Context, nth(Number, Inner), About) :-
    watch(Context, nth(Number, Inner)), matches(Context, Inner, About),
    earlier_events(Inner, Earlier), value(About, Earlier, Number - 1).
unsupported(missing_rule("603.2")) :- might_match(_, nth(_, Inner), _), not earlier_events(Inner, _).

% 603.2c: of simultaneous events none is the first. That is refused if the effect would have to read one of them.
unsupported(missing_rule("603.2c")) :-
    occurrence(Context, Ability, Key, First), occurrence(Context, Ability, Key, Second), First < Second,
    needs_one_event(Ability).

% 603.3b: the order in which one player's triggers chose their targets isn't settled. That is refused if an ability
% on becoming a target for the Nth time needs to know which of them it was.
unsupported(missing_rule("603.3b")) :-
    could_trigger(Context, Ability), reads_role(Ability, other_party), trigger_event_part(Ability, nth(Number, Inner)),
    matches(Context, Inner, about(Context, Event, targeted)), event(Event, targeted, Thing, Trigger),
    earlier_events(Inner, Earlier), value(about(Context, Event, targeted), Earlier, Number),
    logged(_, targeted, Was, Aimer, _), snapshot(Was, Thing), snapshot(Aimer, Rival),
    on_stack(Trigger, Level), on_stack(Rival, Level), Rival != Trigger.

#program cards.
% The event that is counted is found inside any grouping, or any condition on whose turn it is. Its verb is logged.
counted_pattern(Pattern, Pattern) :- term(nth(_, Pattern)).
counted_pattern(Pattern, Inner) :- counted_pattern(Pattern, (per(_, Inner); where(Inner, turn_of(_)))).
counted_event(Pattern, Verb, Subjects, Others) :- counted_pattern(Pattern, event(Verb, Subjects, Others)).
history_kept(Verb) :- counted_event(_, Verb, _, _).

% Events are counted for the player or object that does them. Failing that, they are counted all together if the
% ability says "one or more", and otherwise for the one that they happen to.
names_a_doer(you; players; opponents; this; host).
counted_for(Pattern, other_party) :- counted_event(Pattern, _, _, Others), names_a_doer(Others).
counted_for(Pattern, whole_batch) :-
    counted_event(Pattern, _, _, Others), not names_a_doer(Others), counted_pattern(Pattern, per(whole_batch, _)).
counted_for(Pattern, subject) :-
    counted_event(Pattern, _, _, Others), not names_a_doer(Others), not counted_pattern(Pattern, per(whole_batch, _)).

% The earlier events are those of this turn with the same verb, and the same party for whom the count is kept.
earlier_events(Pattern, before_now(occurrences(Verb, Subjects, the(other_party)))) :-
    counted_event(Pattern, Verb, Subjects, _), counted_for(Pattern, other_party).
earlier_events(Pattern, before_now(occurrences(Verb, the(subject), Others))) :-
    counted_event(Pattern, Verb, _, Others), counted_for(Pattern, subject).
earlier_events(Pattern, before_now(occurrences(Verb, Subjects, Others))) :-
    counted_event(Pattern, Verb, Subjects, Others), counted_for(Pattern, whole_batch).

% 603.2c: several counted events at once, for the same party, are one occurrence.
grouping(Ability, Verb, Role) :-
    trigger_event_part(Ability, nth(_, Pattern)), counted_event(Pattern, Verb, _, _), counted_for(Pattern, Role),
    not counted_pattern(Pattern, per(_, _)).

% An ability that doesn't say "one or more" needs a single event if it reads the amount, or the uncounted party.
ungrouped_count(Ability, Role) :-
    trigger_event_part(Ability, nth(_, Pattern)), counted_for(Pattern, Role), not counted_pattern(Pattern, per(_, _)).
needs_one_event(Ability) :- ungrouped_count(Ability, _), reads_event_amount(Ability).
needs_one_event(Ability) :- ungrouped_count(Ability, Counted), reads_role(Ability, Role), Role != Counted.
