% 603.2, 614.1, 101.2: what would take notice, as things stand, if something happened to a permanent.

%@ heed(Verb): the task needs to know who takes notice of this
%@ heeded(Verb, Object): an ability or effect could trigger on it, replace it, forbid it or look back on it
alert(on(Object, Ability, Origin), Ability, event(Verb, Subjects, Others)) :-
    heed(Verb), heard(Ability, event(Verb, Subjects, Others)), working(on(Object, Ability, Origin)).
alert(Effect, Ability, event(Verb, Subjects, Others)) :-
    heed(Verb), in_force(Effect, watches(Text)), confers(Text, Ability), heard(Ability, event(Verb, Subjects, Others)).
attentive(Context, Verb, Subjects, Others) :- alert(Context, _, event(Verb, Subjects, Others)), Verb != activate.
attentive(Context, Verb, Subjects, Others) :-
    heed(Verb), in_force(Context, cant(Verb, Subjects, Others)), Verb != activate.
attentive(Context, Verb, Subjects, Others) :-
    heed(Verb), replaced_by(Pattern, event(Verb, Subjects, Others)), in_force(Context, replaces(Pattern, _)),
    Verb != activate.
% The subject of an activation is an ability that doesn't exist yet, so it goes by its source.
attentive(Context, activate, Sources, Others) :-
    alert(Context, Ability, event(activate, Subjects, Others)), not spares_mana_abilities(Ability),
    sources_of(Subjects, Sources), not source_required(Ability, _).
attentive(Context, activate, Word, Others) :-
    alert(Context, Ability, event(activate, _, Others)), not spares_mana_abilities(Ability),
    source_required(Ability, Word).
attentive(Context, activate, anything, Others) :- heed(activate), in_force(Context, cant(activate, _, Others)).
attentive(Context, activate, anything, Others) :-
    heed(activate), replaced_by(Pattern, event(activate, _, Others)), in_force(Context, replaces(Pattern, _)).
asks(Context, (Subjects; Others)) :- attentive(Context, _, Subjects, Others).
heeded(Verb, Object) :-
    attentive(Context, Verb, Subjects, Others), fits(Context, Subjects, Object), fits(Context, Others, Player),
    paying(_, Player).
heeded(Verb, Object) :- attentive(Context, Verb, Subjects, _), fits(Context, Subjects, Object), not paying(_, _).
heeded(Verb, Object) :- heed(Verb), recalled(Verb), zone(Object, _).
% 122.1d
heeded(untap, Object) :- heed(untap), counters(Object, "stun", _).

#program cards.
%@ replaced_by(Pattern, Part): this is part of the pattern of a replacement effect
replaced_by(Pattern, Pattern) :- term(replaces(Pattern, _)).
replaced_by(Pattern, @parts(Part)) :- replaced_by(Pattern, Part).
spares_mana_abilities(Ability) :-
    heard(Ability, event(activate, _, _)), inside(Ability, (nonmana; loyalty_kind; keyword_kind(_))).
source_named(abilities(from_source(Set)), Set) :- term(event(activate, abilities(from_source(Set)), _)).
sources_of(Subjects, Set) :- source_named(Subjects, Set).
sources_of(Subjects, anything) :- heard(_, event(activate, Subjects, _)), not source_named(Subjects, _).
% A condition on the event may say what the source has to be.
source_required(Ability, is(Quality)) :-
    trigger_of(Ability, where(event(activate, anything, _),
        exists(and(the(subject), abilities(from_source(permanents(and(is(Quality), _)))))))).
