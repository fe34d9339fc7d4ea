% Permanents that a scenario lists as having entered as copies.

% 707.5: the scenario says what a permanent entered as a copy of with `copy_of`, or with a `chosen` name if the
% permanent has an ability to enter as a copy.
listed_copier(Object, Source) :-
    setting_up, zone(Object, battlefield), shows(Object, Face), face_has(Face, ability(Ability, _)),
    copies_on_entry(Ability, Source).
named_original(Object, Face) :-
    listed_copier(Object, _), listed(Object, chosen(name, Name)), face_has(Face, name(Name)), face(_, _, Face).
listed_original(Object, Face) :- named_original(Object, Face).
listed_original(Object, Face) :- setting_up, copy_effect(Object, _, none, Face).
copying(Object, none, Face) :- named_original(Object, Face), listed_copier(Object, copy_of(_)).
del(listed(Object, chosen(Kind, Value))) :- setting_up, copying(Object, _, _), listed(Object, chosen(Kind, Value)).

% 707.9b, 707.9c: a listed copy has the exceptions of its own copying ability. Unimplemented ones are refused.
listed_exception(Object, Exception) :-
    listed_original(Object, _), exception(Change, Exception),
    listed_copier(Object, (excepted(copy_of(_), Change); keeping_color(excepted(copy_of(_), Change)))).
copying(Object, none, amended(Face, Exception)) :-
    listed_original(Object, Face), listed_exception(Object, Exception), not listed_copier(Object, keeping_color(_)).
copying(Object, none, colored_as(amended(amended(Face, Exception), Colorless), Own)) :-
    listed_original(Object, Face), listed_exception(Object, Exception), listed_copier(Object, keeping_color(_)),
    exception(sets_color(mana_type(c)), Colorless), shows(Object, Own).
unsupported(missing_rule("707.9b")) :- listed_exception(_, Exception), unimplemented_exception(Exception).

% 707.6: a listed copy of a permanent that makes a choice as it enters is refused, as it would make its own.
unsupported(missing_rule("707.6")) :-
    listed_original(_, Face), face_has(Face, ability(Ability, _)), entry_choice(Ability, _, _).

% 306.5b: a listed copy of a planeswalker has that card's loyalty, unless the scenario gives its counters.
add(counters(Object, "loyalty", Count)) :-
    listed_original(Object, Face), face_has(Face, loyalty(Count)), Count > 0, not listed(Object, counters).

% A listed permanent that chooses one of its own forms as it enters is refused, and so is a listed copy of one.
%! form_left_out(Object): the form that <Object> took as it entered
unsupported(form_left_out(Object)) :- listed_copier(Object, excepted(copy_of(this), _)).
unsupported(form_left_out(Object)) :-
    listed_original(Object, Face), face_has(Face, ability(Ability, _)),
    copies_on_entry(Ability, excepted(copy_of(this), _)).

#program cards.
% An ability has its own permanent enter as a copy if it replaces its entering, and says "enters as".
%@ copies_on_entry(Ability, Source): Ability has its own permanent enter as the copy that Source describes
copies_on_entry(Ability, Source) :- own_entry(Ability, _, _), inside(Ability, enters_as(Source)).
