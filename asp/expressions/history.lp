% What has happened this turn. Only the verbs that a loaded card looks back on are kept.

%@ [root] logged(Entry, Verb, Subject, Other, Amount): this happened this turn. Objects in it are snapshots
%@ snapshot(Snapshot, Object): it records the object as it was at that moment
%@ undescribed(Snapshot): the scenario says that there was such a spell, and no more
%@ recalled(Verb): a loaded card looks back on this verb

#program cards.
recalled(Verb) :- term(occurrences(Verb, _, _); accumulated(Verb, _, _)).
watched(Verb) :- recalled(Verb).

#program base.
% 608.2i: a look back in time sees objects as they were then.
entry(Event, Verb, Subject, Other) :- noticing(_, _), seen_now(Event, Verb, Subject, Other), recalled(Verb).
party(Thing) :- entry(_, _, Thing, _).
party(Thing) :- entry(_, _, _, Thing).
photographed(Object) :- party(Object), located(Object, _).
likeness(Object, new(snapshot(Object))) :- photographed(Object).
likeness(Thing, Thing) :- party(Thing), not photographed(Thing).
add(logged(new(entry(Event, Verb)), Verb, First, Second, Amount)) :-
    entry(Event, Verb, Subject, Other), likeness(Subject, First), likeness(Other, Second), amount(Event, Amount).
add(snapshot(new(snapshot(Object)), Object)) :- photographed(Object).
add(was_in(new(snapshot(Object)), Zone)) :- photographed(Object), located(Object, Zone).
add(has(new(snapshot(Object)), Characteristic)) :- photographed(Object), has(Object, Characteristic).
add(owner(new(snapshot(Object)), Player)) :- photographed(Object), owner(Object, Player).
add(card(new(snapshot(Object)), Card)) :- photographed(Object), card(Object, Card).
add(token(new(snapshot(Object)))) :- photographed(Object), token(Object).
add(stack_ability(new(snapshot(Object)), Ability)) :- photographed(Object), stack_ability(Object, Ability).
del(logged(Entry, Verb, Subject, Other, Amount)) :- turn_ends, logged(Entry, Verb, Subject, Other, Amount).

fits(Context, Set, Snapshot) :- snapshot(Snapshot, Object), anchored(Set), fits(Context, Set, Object).
thing(none) :- logged(_, _, _, none, _).

%! occurrences(Verb, Subjects, Others): how often this turn "<Verb>" happened to <Subjects> (<Others>)
%! accumulated(Verb, Subjects, Others): this turn's total of "<Verb>" for <Subjects> (<Others>)
looks_up(occurrences(Verb, Subjects, Others), Verb, Subjects, Others) :- expression(occurrences(Verb, Subjects, Others)).
looks_up(accumulated(Verb, Subjects, Others), Verb, Subjects, Others) :- expression(accumulated(Verb, Subjects, Others)).
tally(Amount) :- looks_up(Amount, _, _, _).
operand(Amount, (Subjects; Others)) :- looks_up(Amount, _, Subjects, Others).
found(Context, Amount, Entry, Size) :-
    asked(Context, Amount), looks_up(Amount, Verb, Subjects, Others), logged(Entry, Verb, Subject, Other, Size),
    fits(Context, Subjects, Subject), fits(Context, Others, Other).

%! spells_left_out: what kind of spells the scenario's `spells_cast` stands for
unsupported(spells_left_out) :- looks_up(_, cast, spells(Filter), _), Filter != anything, Filter != other, undescribed(_).

#program tally(round).
tallied_value(Context, occurrences(Verb, Subjects, Others), Count) :-
    due(occurrences(Verb, Subjects, Others), round), asked(Context, occurrences(Verb, Subjects, Others)),
    Count = #count { Entry : found(Context, occurrences(Verb, Subjects, Others), Entry, _) }.
tallied_value(Context, accumulated(Verb, Subjects, Others), Total) :-
    due(accumulated(Verb, Subjects, Others), round), asked(Context, accumulated(Verb, Subjects, Others)),
    Total = #sum { Size, Entry : found(Context, accumulated(Verb, Subjects, Others), Entry, Size) }.
