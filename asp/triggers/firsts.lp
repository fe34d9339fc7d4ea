% 603.2: trigger events that count the turn's earlier events: "for the first time each turn", "your second spell".

%! nth(Number, Pattern): <Pattern>, as number <Number> this turn
watch(Context, Inner) :- watch(Context, nth(_, Inner)).
might_match(Context, nth(Number, Inner), About) :-
    watch(Context, nth(Number, Inner)), might_match(Context, Inner, About).
asks(About, Earlier) :- might_match(_, nth(_, Inner), About), predecessors(Inner, Earlier).
matches(Context, nth(Number, Inner), About) :-
    watch(Context, nth(Number, Inner)), matches(Context, Inner, About),
    predecessors(Inner, Earlier), value(About, Earlier, Number - 1).
unsupported(missing_rule("603.2")) :- might_match(_, nth(_, Inner), _), not predecessors(Inner, _).

% 603.2c: of simultaneous events none comes first, which matters if the effect reads the event.
unsupported(missing_rule("603.2c")) :-
    occurrence(Context, Ability, Key, First), occurrence(Context, Ability, Key, Second), First < Second,
    needs_one_event(Ability).

% 603.3b: nor is it settled which of one player's triggers chose its targets first.
unsupported(missing_rule("603.3b")) :-
    listening(Context, Ability), reads_role(Ability, other_party), heard(Ability, nth(Number, Inner)),
    matches(Context, Inner, about(Context, Event, targeted)), event(Event, targeted, Thing, Trigger),
    predecessors(Inner, Earlier), value(about(Context, Event, targeted), Earlier, Number),
    logged(_, targeted, Was, Aimer, _), snapshot(Was, Thing), snapshot(Aimer, Rival),
    on_stack(Trigger, Level), on_stack(Rival, Level), Rival != Trigger.

#program cards.
core(Pattern, Pattern) :- term(nth(_, Pattern)).
core(Pattern, Inner) :- core(Pattern, (per(_, Inner); where(Inner, turn_of(_)))).
shape(Pattern, Verb, Subjects, Others) :- core(Pattern, event(Verb, Subjects, Others)).
recalled(Verb) :- shape(_, Verb, _, _).

% The count is kept for the player or object that does it, or else for the one that it happens to.
doer(you; players; opponents; this; host).
counted_for(Pattern, other_party) :- shape(Pattern, _, _, Others), doer(Others).
counted_for(Pattern, whole_batch) :- shape(Pattern, _, _, Others), not doer(Others), core(Pattern, per(whole_batch, _)).
counted_for(Pattern, subject) :-
    shape(Pattern, _, _, Others), not doer(Others), not core(Pattern, per(whole_batch, _)).
predecessors(Pattern, before_now(occurrences(Verb, Subjects, the(other_party)))) :-
    shape(Pattern, Verb, Subjects, _), counted_for(Pattern, other_party).
predecessors(Pattern, before_now(occurrences(Verb, the(subject), Others))) :-
    shape(Pattern, Verb, _, Others), counted_for(Pattern, subject).
predecessors(Pattern, before_now(occurrences(Verb, Subjects, Others))) :-
    shape(Pattern, Verb, Subjects, Others), counted_for(Pattern, whole_batch).

% 603.2c: several such events at once are one first time.
grouping(Ability, Verb, Role) :-
    heard(Ability, nth(_, Pattern)), shape(Pattern, Verb, _, _), counted_for(Pattern, Role),
    not core(Pattern, per(_, _)).
ungrouped_count(Ability, Role) :-
    heard(Ability, nth(_, Pattern)), counted_for(Pattern, Role), not core(Pattern, per(_, _)).
needs_one_event(Ability) :- ungrouped_count(Ability, _), inside_reads_amount(Ability).
needs_one_event(Ability) :- ungrouped_count(Ability, Counted), reads_role(Ability, Role), Role != Counted.
