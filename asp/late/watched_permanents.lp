% Whether anything would notice a permanent being tapped, untapped or used for mana. A payment may leave a source open
% (debts.lp) only if nothing would; otherwise the source is used at once, by mana/paying.lp, with all its events.

%@ checks_watchers_of(Verb): the task needs to know for which objects something would notice this verb
%@ watched_for(Verb, Object): an ability or effect could trigger on, replace, forbid or look back on Verb for Object

% 603.2: a triggered ability that is working now, or a delayed one, watches each event that its condition names.
trigger_watching(on(Object, Ability, Origin), Ability, event(Verb, Subjects, Others)) :-
    checks_watchers_of(Verb), trigger_event_part(Ability, event(Verb, Subjects, Others)),
    working(on(Object, Ability, Origin)).
trigger_watching(Effect, Ability, event(Verb, Subjects, Others)) :-
    checks_watchers_of(Verb), in_force(Effect, watches(Text)), gives_ability(Text, Ability),
    trigger_event_part(Ability, event(Verb, Subjects, Others)).
watches_verb(Context, Verb, Subjects, Others) :-
    trigger_watching(Context, _, event(Verb, Subjects, Others)), Verb != activate.

% 614.1, 614.17: a prohibition or a replacement effect that is in force watches each event that it names.
watches_verb(Context, Verb, Subjects, Others) :-
    checks_watchers_of(Verb), in_force(Context, cant(Verb, Subjects, Others)), Verb != activate.
watches_verb(Context, Verb, Subjects, Others) :-
    checks_watchers_of(Verb), replacement_pattern_part(Pattern, event(Verb, Subjects, Others)),
    in_force(Context, replaces(Pattern, _)), Verb != activate.

% The ability that would be activated doesn't exist yet, so what watches activations is matched against the source. A
% trigger that ignores mana abilities is left out, and a prohibition or replacement effect watches every source.
watches_verb(Context, activate, Sources, Others) :-
    trigger_watching(Context, Ability, event(activate, Subjects, Others)), not ignores_mana_abilities(Ability),
    sources_of(Subjects, Sources), not source_required(Ability, _).
watches_verb(Context, activate, Word, Others) :-
    trigger_watching(Context, Ability, event(activate, _, Others)), not ignores_mana_abilities(Ability),
    source_required(Ability, Word).
watches_verb(Context, activate, anything, Others) :-
    checks_watchers_of(activate), in_force(Context, cant(activate, _, Others)).
watches_verb(Context, activate, anything, Others) :-
    checks_watchers_of(activate), replacement_pattern_part(Pattern, event(activate, _, Others)),
    in_force(Context, replaces(Pattern, _)).

% An object is watched if it fits the watcher's subject and, during a payment, the payer fits its other party.
asks(Context, (Subjects; Others)) :- watches_verb(Context, _, Subjects, Others).
watched_for(Verb, Object) :-
    watches_verb(Context, Verb, Subjects, Others), fits(Context, Subjects, Object), fits(Context, Others, Player),
    paying(_, Player).
watched_for(Verb, Object) :-
    watches_verb(Context, Verb, Subjects, _), fits(Context, Subjects, Object), not paying(_, _).

% 608.2i: every object is watched for a verb that a loaded card looks back on.
watched_for(Verb, Object) :- checks_watchers_of(Verb), history_kept(Verb), zone(Object, _).

% 122.1d: a stun counter replaces untapping (actions/untapping.lp), so a permanent with one is watched for that.
watched_for(untap, Object) :- checks_watchers_of(untap), counters(Object, "stun", _).

#program cards.

% The pattern of each replacement effect is taken apart, to find the events in it.
%@ replacement_pattern_part(Pattern, Part): Part is the pattern of a loaded replacement effect, or a piece of it
replacement_pattern_part(Pattern, Pattern) :- term(replaces(Pattern, _)).
replacement_pattern_part(Pattern, @parts(Part)) :- replacement_pattern_part(Pattern, Part).

% A trigger on activating a nonmana, loyalty or keyword ability ignores mana abilities.
ignores_mana_abilities(Ability) :-
    trigger_event_part(Ability, event(activate, _, _)), inside(Ability, (nonmana; loyalty_kind; keyword_kind(_))).

% A trigger on activations may say which sources it means, in its subject or in a condition. If not, it means any.
source_named(abilities(from_source(Set)), Set) :- term(event(activate, abilities(from_source(Set)), _)).
sources_of(Subjects, Set) :- source_named(Subjects, Set).
sources_of(Subjects, anything) :- trigger_event_part(_, event(activate, Subjects, _)), not source_named(Subjects, _).
source_required(Ability, is(Quality)) :-
    trigger_of(Ability, where(event(activate, anything, _),
        exists(and(the(subject), abilities(from_source(permanents(and(is(Quality), _)))))))).
