% 603.2, 614.1, 101.2: what would take notice, as things stand, if something happened to a permanent.

%@ heed(Verb): the task needs to know who takes notice of this
%@ heeded(Verb, Object): an ability or effect could trigger on it, replace it, forbid it or look back on it
alert(on(Object, Ability, Origin), Ability, Verb, Subjects) :-
    heed(Verb), heard(Ability, event(Verb, Subjects, _)), working(on(Object, Ability, Origin)).
alert(Effect, Ability, Verb, Subjects) :-
    heed(Verb), in_force(Effect, watches(Text)), confers(Text, Ability), heard(Ability, event(Verb, Subjects, _)).
attentive(Context, Verb, Subjects) :- alert(Context, _, Verb, Subjects), Verb != activate.
attentive(Context, Verb, Subjects) :- heed(Verb), in_force(Context, cant(Verb, Subjects, _)).
attentive(Context, Verb, Subjects) :-
    heed(Verb), replaced_by(Pattern, event(Verb, Subjects, _)), in_force(Context, replaces(Pattern, _)).
asks(Context, Subjects) :- attentive(Context, _, Subjects).
heeded(Verb, Object) :- attentive(Context, Verb, Subjects), fits(Context, Subjects, Object).

% The subject of an activation is an ability that doesn't exist yet.
heeded_everywhere(activate) :- alert(_, Ability, activate, _), not spares_mana_abilities(Ability).
heeded_everywhere(activate) :- attentive(_, activate, _).
heeded_everywhere(Verb) :- heed(Verb), recalled(Verb).
heeded(Verb, Object) :- heeded_everywhere(Verb), zone(Object, _).
% 122.1d
heeded(untap, Object) :- heed(untap), counters(Object, "stun", _).

#program cards.
replaced_by(Pattern, Pattern) :- term(replaces(Pattern, _)).
replaced_by(Pattern, @parts(Part)) :- replaced_by(Pattern, Part).
spares_mana_abilities(Ability) :-
    heard(Ability, event(activate, _, _)), inside(Ability, (nonmana; loyalty_kind; keyword_kind(_))).
