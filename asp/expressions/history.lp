% What has happened this turn.

#program cards.

% Only the verbs that a loaded card looks back on are logged.
%@ history_kept(Verb): a loaded card looks back on events of this verb, so they are logged
history_kept(Verb) :- term(occurrences(Verb, _, _); accumulated(Verb, _, _); underwent(Verb, _); took_part(Verb, _)).
history_kept(Verb) :- history_kept(last_turn(Verb)).
watched(Verb) :- history_kept(Verb).
watched(Verb) :- history_kept(ever(Verb)).

#program base.

% 608.2i: each such event is logged until the turn ends. The entry has snapshots of its objects as they were then.
%@ [root] logged(Entry, Verb, Subject, Other, Amount): this event happened this turn. Its objects are snapshots
%@ logging(Event, Verb, Subject, Other): the task logs this event
%@ taking_snapshot(Object): the task records the object as it is now, as new(snapshot(Object))
logging(Event, Verb, Subject, Other) :-
    noticing(_, _), seen_by_triggers(Event, Verb, Subject, Other), history_kept(Verb).
involved_in_entry(Thing) :- logging(_, _, Thing, _).
involved_in_entry(Thing) :- logging(_, _, _, Thing).
taking_snapshot(Object) :- involved_in_entry(Object), located(Object, _).
logged_as(Object, new(snapshot(Object))) :- taking_snapshot(Object).
logged_as(Thing, Thing) :- involved_in_entry(Thing), not taking_snapshot(Thing).
add(logged(new(entry(Event, Verb)), Verb, First, Second, Amount)) :-
    logging(Event, Verb, Subject, Other), logged_as(Subject, First), logged_as(Other, Second), amount(Event, Amount).
del(logged(Entry, Verb, Subject, Other, Amount)) :- turn_ends, logged(Entry, Verb, Subject, Other, Amount).

% 608.2i: a snapshot has the object's zone, characteristics, owner and status, and what kind of object it is.
%@ [describes] snapshot(Snapshot, Object): Snapshot records the object as it was at a logged event
add(snapshot(new(snapshot(Object)), Object)) :- taking_snapshot(Object).
add(was_in(new(snapshot(Object)), Zone)) :- taking_snapshot(Object), located(Object, Zone).
needs_exact_size(Object) :- taking_snapshot(Object).
add(has(new(snapshot(Object)), Characteristic)) :- taking_snapshot(Object), has(Object, Characteristic).
add(owner(new(snapshot(Object)), Player)) :- taking_snapshot(Object), owner(Object, Player).
add(card(new(snapshot(Object)), Card)) :- taking_snapshot(Object), card(Object, Card).
add(unseen(new(snapshot(Object)), Secret)) :- taking_snapshot(Object), unseen(Object, Secret).
add(token(new(snapshot(Object)))) :- taking_snapshot(Object), token(Object).
add(commander(new(snapshot(Object)))) :- taking_snapshot(Object), commander(Object).
add(tapped(new(snapshot(Object)))) :- taking_snapshot(Object), tapped(Object).
add(face_down_by(new(snapshot(Object)), Kind)) :- taking_snapshot(Object), face_down_by(Object, Kind).
add(counters(new(snapshot(Object)), Kind, Count)) :- taking_snapshot(Object), counters(Object, Kind, Count).
add(stack_ability(new(snapshot(Object)), Ability)) :- taking_snapshot(Object), stack_ability(Object, Ability).

% 601.2i, 202.3e: a spell's snapshot keeps its X, the costs that were paid, and the zone that it was cast from.
add(bound(new(snapshot(Spell)), Role, Value)) :-
    taking_snapshot(Spell), bound(Spell, Role, Value), Role = (x; paid; cast_from).
add(bound(new(snapshot(Spell)), this, new(snapshot(Spell)))) :- taking_snapshot(Spell), bound(Spell, this, Spell).

% A reference to a particular object also matches its snapshots. An event may have `none` as a party.
fits(Context, Set, Snapshot) :- snapshot(Snapshot, Object), names_particular_things(Set), fits(Context, Set, Object).
thing(none) :- counts_log_entries(_, _, _, _).
thing(none) :- expression(underwent(_, _); took_part(_, _)).

% Entries are kept for one more turn if a card asks about last turn, and for good if it asks about the whole game.
%! last_turn(Verb): <Verb>, last turn
%! ever(Verb): <Verb>, in this game
add(logged(Entry, last_turn(Verb), Subject, Other, Amount)) :-
    turn_ends, logged(Entry, Verb, Subject, Other, Amount), history_kept(last_turn(Verb)).
logging(Event, ever(Verb), Subject, Other) :- seen_by_triggers(Event, Verb, Subject, Other), history_kept(ever(Verb)).
add(logged(Entry, ever(Verb), Subject, Other, Amount)) :- turn_ends, logged(Entry, ever(Verb), Subject, Other, Amount).

% The lands that the scenario says were played this turn have entered under their player's control.
given_land(new(land(Player, 1..Count)), Player) :- setting_up, lands_played(Player, Count), history_kept(play; enter).
add(logged(new(entry(Land, play)), play, Land, Player, 1)) :- given_land(Land, Player), history_kept(play).
add(logged(new(entry(Land, enter)), enter, Land, none, 1)) :- given_land(Land, _), history_kept(enter).
add((snapshot(Land, none); was_in(Land, battlefield); has(Land, (type(land); controller(Player))))) :-
    given_land(Land, Player).

% 120.6: damage that the scenario has marked was dealt this turn, by no known source.
add(logged(new(given(Object, damage)), damage, Object, none, Amount)) :-
    setting_up, damage(Object, Amount), history_kept(damage).

% 603.4: a trigger's condition counts the event that it is checked against, along with those already logged.
%@ happened_or_happening(Entry, Verb, Subject, Other, Amount): this event happened this turn, or is happening
happened_or_happening(Entry, Verb, Subject, Other, Amount) :- logged(Entry, Verb, Subject, Other, Amount).
happened_or_happening(Event, Verb, Subject, Other, Amount) :-
    logging(Event, Verb, Subject, Other), amount(Event, Amount).

% 608.2i: an amount that looks back counts the entries of a verb whose two parties fitted their descriptions then.
%@ counts_log_entries(Amount, Verb, Subjects, Others): Amount counts the log's entries of Verb that have such parties
tally(Amount) :- counts_log_entries(Amount, _, _, _).
operand(Amount, (Subjects; Others)) :- counts_log_entries(Amount, _, Subjects, Others).
matching_entry(Context, Amount, Entry, Subject, Size) :-
    asked(Context, Amount), counts_log_entries(Amount, Verb, Subjects, Others),
    happened_or_happening(Entry, Verb, Subject, Other, Size), fits(Context, Subjects, Subject),
    fits(Context, Others, Other).

% One amount is how many such events there were, and another is the total of their amounts.
%! occurrences(Verb, Subjects, Others): how often this turn "<Verb>" happened to <Subjects> (<Others>)
%! accumulated(Verb, Subjects, Others): this turn's total of "<Verb>" for <Subjects> (<Others>)
counts_log_entries(occurrences(Verb, Subjects, Others), Verb, Subjects, Others) :-
    expression(occurrences(Verb, Subjects, Others)).
counts_log_entries(accumulated(Verb, Subjects, Others), Verb, Subjects, Others) :-
    expression(accumulated(Verb, Subjects, Others)).
#program tally(round).
tallied_value(Context, occurrences(Verb, Subjects, Others), Count) :-
    tallied_in_round(occurrences(Verb, Subjects, Others), round), asked(Context, occurrences(Verb, Subjects, Others)),
    Count = #count { Entry : matching_entry(Context, occurrences(Verb, Subjects, Others), Entry, _, _) }.
tallied_value(Context, accumulated(Verb, Subjects, Others), Total) :-
    tallied_in_round(accumulated(Verb, Subjects, Others), round), asked(Context, accumulated(Verb, Subjects, Others)),
    Total = #sum { Size, Entry : matching_entry(Context, accumulated(Verb, Subjects, Others), Entry, _, Size) }.

#program base.

% `different` counts each subject once, however many entries and snapshots it has.
%! different(Amount): <Amount>, counting each object or player once
counts_log_entries(different(occurrences(Verb, Subjects, Others)), Verb, Subjects, Others) :-
    expression(different(occurrences(Verb, Subjects, Others))).
logged_thing(Snapshot, Object) :- snapshot(Snapshot, Object).
logged_thing(Thing, Thing) :- happened_or_happening(_, _, Thing, _, _), not snapshot(Thing, _).
logged_thing(Thing, Thing) :- happened_or_happening(_, _, _, Thing, _), not snapshot(Thing, _).
#program tally(round).
tallied_value(Context, different(Amount), Count) :-
    tallied_in_round(different(Amount), round), asked(Context, different(Amount)),
    Count = #count { Thing : matching_entry(Context, different(Amount), _, Subject, _), logged_thing(Subject, Thing) }.

#program base.

% `before_now` leaves out the event that is being checked.
%! before_now(Amount): <Amount>, before this event
counts_log_entries(before_now(occurrences(Verb, Subjects, Others)), Verb, Subjects, Others) :-
    expression(before_now(occurrences(Verb, Subjects, Others))).
#program tally(round).
tallied_value(Context, before_now(Amount), Count) :-
    tallied_in_round(before_now(Amount), round), asked(Context, before_now(Amount)),
    Count = #count { Entry : matching_entry(Context, before_now(Amount), Entry, _, _), logged(Entry, _, _, _, _) }.

#program base.

% 608.2i: a thing can be described by what happened to it this turn, or by what it did to something else.
%! underwent(Verb, Others): that "<Verb>" happened to this turn (<Others>)
%! took_part(Verb, Subjects): that brought "<Verb>" on <Subjects> this turn
operand(underwent(Verb, Others), Others) :- expression(underwent(Verb, Others)).
fits(Context, underwent(Verb, Others), Thing) :-
    asked(Context, underwent(Verb, Others)), happened_or_happening(_, Verb, Subject, Other, _),
    fits(Context, Others, Other), logged_thing(Subject, Thing).
operand(took_part(Verb, Subjects), Subjects) :- expression(took_part(Verb, Subjects)).
fits(Context, took_part(Verb, Subjects), Thing) :-
    asked(Context, took_part(Verb, Subjects)), happened_or_happening(_, Verb, Subject, Other, _),
    fits(Context, Subjects, Subject), logged_thing(Other, Thing).

% 608.2i: a count of the creatures that attacked includes those that have since left.
referent(Context, permanents(and(Kind, underwent(attack, Others))), Object) :-
    asked(Context, count(permanents(and(Kind, underwent(attack, Others))))), was_in(Object, _), not snapshot(Object, _),
    fits(Context, permanents(and(Kind, underwent(attack, Others))), Object).

% 400.7d: to a permanent, "another spell" isn't the one that it was.
%! another_spell: other than this one
%! former_spell: the spell that it was
named_roles(former_spell).
stands_for(another_spell, other) :- expression(another_spell).
add(remembers(Permanent, former_spell, Spell)) :- becoming_permanent(Spell, Permanent), counts_other_spells.
#program cards.
counts_other_spells :- term(another_spell).
counts_other_spells :- term(spells(other); spells(and(other, _))), history_kept(cast).

#program base.

% It is unsupported to ask what kind of spell was cast, of spells that the scenario only gives a number for.
%! spells_left_out: what kind of spells the scenario's `spells_cast` stands for
%@ undescribed_spell(Snapshot): the scenario says that this spell was cast, and nothing more about it
asks_kind_of_spell(Context, Filter, Others) :-
    asked(Context, Amount), counts_log_entries(Amount, cast, spells(Filter), Others).
asks_kind_of_spell(Context, Filter, Others) :-
    asked(Context, Amount), counts_log_entries(Amount, last_turn(cast), spells(Filter), Others).
asks_kind_of_spell(Context, Origin, Others) :-
    asked(Context, Amount), counts_log_entries(Amount, cast, and(_, Origin), Others).
unsupported(spells_left_out) :-
    asks_kind_of_spell(Context, Filter, Others), Filter != anything, Filter != other, Filter != another_spell,
    undescribed_spell(Spell), logged(_, _, Spell, Player, _), fits(Context, Others, Player).
