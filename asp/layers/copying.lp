% 707, 613.2: layer 1. Copiable values are a term: a face, or a face wrapped in what has modified it.

%@ overlay(Object, Order, Effect, Values): a copy effect on the object. Effect is `none` if it entered as a copy
%@ values_wanted(Object): the task needs this object's copiable values
%@ face_up_values(Object, Values): what they are, or would be if it were face up
%@ copy_wanted(Context, Source): the task needs the values that this description gives
%@ copy_values(Context, Source, Original, Values): they are these, taken from this object or from `none`
%@ copying(Object, Effect, Values): the task makes the object a copy

% 613.2a: of several copy effects, the latest decides.
values_wanted(Object) :- laid_out(Object).
face_up_values(Object, Values) :- values_wanted(Object), shows(Object, Values), not overlay(Object, _, _, _).
face_up_values(Object, Values) :-
    values_wanted(Object), overlay(Object, Order, _, Values), Order = #max { Other : overlay(Object, Other, _, _) }.
copiable(Object, Values) :- face_up_values(Object, Values), not hidden_as(Object, _).
add(overlay(Object, Latest + 1, Effect, Values)) :-
    copying(Object, Effect, Values), Latest = #max { 0; Order : overlay(Object, Order, _, _) }.
del(overlay(Object, Order, Effect, Values)) :- ending(Effect), overlay(Object, Order, Effect, Values), zone(Object, _).

% 707.2, 608.2h: a copy takes the original's copiable values, as they last were if it is gone.
%! copy_of(Set): a copy of <Set>
asks(Context, Set) :- copy_wanted(Context, copy_of(Set)).
values_wanted(Object) :- copy_wanted(_, copy_of(_)), located(Object, _).
copy_values(Context, copy_of(Set), Object, Values) :-
    copy_wanted(Context, copy_of(Set)), referent(Context, Set, Object), copiable(Object, Values).
unsupported(missing_rule("401.2")) :- copy_wanted(Context, copy_of(Set)), referent(Context, Set, Card), blank(Card).

% 707.9b: exceptions become part of the copiable values.
%! excepted(Source, Change): <Source>, except that it <Change>
%! with_this_ability(Source): <Source>, except that it has this ability
%! no_mana_cost: has no mana cost
copy_wanted(Context, Source) :- copy_wanted(Context, (excepted(Source, _); with_this_ability(Source))).
copy_values(Context, excepted(Source, Change), Original, amended(Values, Exception)) :-
    copy_wanted(Context, excepted(Source, Change)), copy_values(Context, Source, Original, Values),
    exception(Change, Exception).
copy_values(Context, with_this_ability(Source), Original, having(Values, Ability)) :-
    copy_wanted(Context, with_this_ability(Source)), copy_values(Context, Source, Original, Values),
    home(Context, Identity), stack_ability(Identity, Ability).
unsupported(missing_rule("707.9a")) :-
    copy_wanted(Context, with_this_ability(_)), home(Context, Identity), not stack_ability(Identity, _).
unsupported(missing_rule("707.9b")) :-
    copy_wanted(_, excepted(_, Change)), exception(Change, Exception), unsettled_exception(Exception).

% 707.9c: a copy that doesn't copy color keeps the colors that it had.
%! keeping_color(Source): <Source>, except that it keeps its own color
copy_wanted(Context, excepted(Source, sets_color(mana_type(c)))) :- copy_wanted(Context, keeping_color(Source)).
copy_values(Context, keeping_color(Source), Original, colored_as(Values, Own)) :-
    copy_wanted(Context, keeping_color(Source)), binding(Context, this, Object), face_up_values(Object, Own),
    copy_values(Context, excepted(Source, sets_color(mana_type(c))), Original, Values).
values_needed(Values; Own) :- values_needed(colored_as(Values, Own)).
values_have(colored_as(Values, Own), Characteristic) :-
    values_needed(colored_as(Values, Own)), values_have(Values, Characteristic).
values_have(colored_as(Values, Own), color(Color)) :-
    values_needed(colored_as(Values, Own)), values_have(Own, color(Color)).

values_needed(Values) :- values_needed(amended(Values, _); having(Values, _)).
outsized(Exception, (power(Power); toughness(Toughness))) :-
    values_needed(sized(_, Power, Toughness)), strikes_class(Exception, power).
values_have(amended(Values, Exception), Characteristic) :-
    values_needed(amended(Values, Exception)), values_have(Values, Characteristic),
    not struck(Exception, Characteristic), not outsized(Exception, Characteristic).
values_have(amended(Values, Exception), Characteristic) :-
    values_needed(amended(Values, Exception)), supplies(Exception, Characteristic).
values_have(having(Values, Ability), Characteristic) :-
    values_needed(having(Values, Ability)), values_have(Values, Characteristic).
values_have(having(Values, Ability), ability(Ability, line(90, 0))) :- values_needed(having(Values, Ability)).

% 707.5, 616.1c: a permanent that enters as a copy is one before other effects on its entering are considered.
%! enters_as(Source): it enters as <Source>
%! copy_on_entry(Instruction): <Instruction>
then(next, following(Context, Instruction)) :- following(Context, copy_on_entry(Instruction)).
del(overlay(New, Order, none, Values)) :-
    moved(_, _, New, Zone), overlay(New, Order, none, Values), Zone != battlefield.
copy_wanted(Context, Source) :- following(Context, enters_as(Source)).
copying(Object, none, Values) :-
    following(Context, enters_as(Source)), entering_object(Object), copy_values(Context, Source, _, Values).

% 707.4: a permanent can become a copy while it stays on the battlefield.
%! [payable] becomes_copy(Duration, Set, Source): <Set> becomes <Source>, <Duration>
%! is_now_a_copy(Object, Original): <Object> is a copy of <Original>
copy_wanted(Context, Source) :- following(Context, becomes_copy(_, _, Source)).
asks(Context, Set) :- following(Context, becomes_copy(_, Set, _)).
creating(Context, Duration, nothing) :- following(Context, becomes_copy(Duration, _, _)), Duration != forever.
mimic(Object, Duration, Original, Values) :-
    following(Context, becomes_copy(Duration, _, Source)), changing(Object),
    copy_values(Context, Source, Original, Values), not stillborn.
changing(Object) :-
    following(Context, becomes_copy(_, Set, _)), member(Context, Set, Object), zone(Object, battlefield).
changing(Object) :- following(Context, becomes_copy(_, Set, _)), fits(Context, Set, Object), entering_object(Object).
impossible("609.3", no_effect) :- following(_, becomes_copy(_, _, _)), not mimic(_, _, _, _).
copying(Object, none, Values) :- mimic(Object, forever, _, Values).
copying(Object, new(effect), Values) :- mimic(Object, Duration, _, Values), Duration != forever.
did("707.4", is_now_a_copy(Object, Original)) :- mimic(Object, _, Original, _).
did("707.5", is_now_a_copy(Object, Original)) :-
    following(Context, enters_as(Source)), entering_object(Object), copy_values(Context, Source, Original, _),
    Object != Original.
unsupported(missing_rule("707.4")) :- mimic(_, _, First, _), mimic(_, _, Second, _), First < Second.

% 707.7: choices that were made for its earlier abilities aren't linked to the ones that it copies.
del(remembers(Object, chosen(Kind), Value)) :- copying(Object, none, _), remembers(Object, chosen(Kind), Value).
unsupported(missing_rule("707.7")) :- copying(Object, new(effect), _), remembers(Object, chosen(_), _).

% On the board, `copy_of` or `chosen` names what a permanent entered as a copy of. Its own exceptions apply.
listed_copier(Object, Source) :-
    setting_up, zone(Object, battlefield), shows(Object, Face), face_has(Face, ability(Ability, _)),
    copies_on_entry(Ability, Source).
named_model(Object, Face) :-
    listed_copier(Object, _), listed(Object, chosen(name, Name)), face_has(Face, name(Name)), face(_, _, Face).
listed_model(Object, Face) :- named_model(Object, Face).
listed_model(Object, Face) :- setting_up, overlay(Object, _, none, Face).
copying(Object, none, Face) :- named_model(Object, Face), listed_copier(Object, copy_of(_)).
listed_exception(Object, Exception) :-
    listed_model(Object, _), exception(Change, Exception),
    listed_copier(Object, (excepted(copy_of(_), Change); keeping_color(excepted(copy_of(_), Change)))).
copying(Object, none, amended(Face, Exception)) :-
    listed_model(Object, Face), listed_exception(Object, Exception), not listed_copier(Object, keeping_color(_)).
copying(Object, none, colored_as(amended(amended(Face, Exception), Colorless), Own)) :-
    listed_model(Object, Face), listed_exception(Object, Exception), listed_copier(Object, keeping_color(_)),
    exception(sets_color(mana_type(c)), Colorless), shows(Object, Own).
unsupported(missing_rule("707.9b")) :- listed_exception(_, Exception), unsettled_exception(Exception).
del(listed(Object, chosen(Kind, Value))) :- setting_up, copying(Object, _, _), listed(Object, chosen(Kind, Value)).
unsupported(missing_rule("707.6")) :-
    listed_model(_, Face), face_has(Face, ability(Ability, _)), entry_choice(Ability, _, _).
add(counters(Object, "loyalty", Count)) :-
    listed_model(Object, Face), face_has(Face, loyalty(Count)), Count > 0, not listed(Object, counters).
%! form_left_out(Object): the form that <Object> took as it entered
unsupported(form_left_out(Object)) :- listed_copier(Object, excepted(copy_of(this), _)).
unsupported(form_left_out(Object)) :-
    listed_model(Object, Face), face_has(Face, ability(Ability, _)),
    copies_on_entry(Ability, excepted(copy_of(this), _)).

#program cards.
%@ copies_on_entry(Ability, Source): the ability has its own permanent enter as this copy
copies_on_entry(Ability, Source) :- own_entry(Ability, _, _), inside(Ability, enters_as(Source)).
%@ exception(Change, Exception): the handle of an exception to copying
%@ supplies(Exception, Characteristic): the exception adds this
%@ struck(Exception, Characteristic): it takes this away
%@ strikes_class(Exception, Class): it takes away everything of this sort
%@ unsettled_exception(Exception): it has a part that isn't implemented
exception(Change, @handle(Change)) :- term(excepted(_, Change)).
exception(Change, @handle(Change)) :- term(keeping_color(_)), Change = sets_color(mana_type(c)).
static_text(affects(Exception, Change)) :- exception(Change, Exception).
amends(Exception, Part) :- exception(Change, Exception), simple_change(affects(Exception, Change), _, Part, _).

grants(Exception, Part, Characteristic) :- amends(Exception, Part), Part = adds_type(Characteristic).
grants(Exception, Part, type(Type)) :- amends(Exception, Part), Part = sets_type(Type).
grants(Exception, Part, subtype(Subtype)) :- amends(Exception, Part), Part = sets_subtype(Subtype).
grants(Exception, Part, name(Name)) :- amends(Exception, Part), Part = sets_name(Name).
grants(Exception, Part, power(Power)) :- amends(Exception, Part), Part = base_power(n(Power)).
grants(Exception, Part, toughness(Toughness)) :- amends(Exception, Part), Part = base_toughness(n(Toughness)).
grants(Exception, sets_color(mana_type(Color)), color(Color)) :-
    amends(Exception, sets_color(mana_type(Color))), color(Color).
grants(Exception, Part, color(Color)) :- amends(Exception, Part), Part = adds_color(mana_type(Color)).
grants(Exception, gains(Text), ability(Ability, line(90, Exception))) :-
    amends(Exception, gains(Text)), confers(Text, Ability).
grants(Exception, gains(Text), keyword(Keyword)) :- amends(Exception, gains(Text)), confers_keyword(Text, Keyword).
supplies(Exception, Characteristic) :- grants(Exception, _, Characteristic).
supplies(Exception, ability(Ability, intrinsic)) :-
    grants(Exception, _, subtype(Subtype)), land_ability(Subtype, Ability).
unsettled_exception(Exception) :-
    amends(Exception, Part), not grants(Exception, Part, _), Part != no_mana_cost, Part != sets_color(mana_type(c)),
    @name(Part) != "loses_type", @name(Part) != "loses".

strikes_class(Exception, name) :- amends(Exception, sets_name(_)).
strikes_class(Exception, type) :- amends(Exception, sets_type(_)).
strikes_class(Exception, color) :- amends(Exception, sets_color(_)).
strikes_class(Exception, (power; toughness)) :- amends(Exception, base_power(_)).
strikes_class(Exception, (mana_cost; mana_value)) :- amends(Exception, no_mana_cost).
strikes_class(Exception, subtypes(Type)) :- amends(Exception, sets_subtype(Subtype)), subtype_of(Subtype, Type).
strikes_class(Exception, subtypes(Type)) :-
    amends(Exception, sets_type(_)), permanent_type(Type), not supplies(Exception, type(Type)).
copied(Characteristic) :- exception(_, _), face_has(_, Characteristic).
copied(Characteristic) :- supplies(_, Characteristic).
struck(Exception, Characteristic) :-
    strikes_class(Exception, Class), copied(Characteristic), @name(Characteristic) = @name(Class).
struck(Exception, subtype(Subtype)) :- strikes_class(Exception, subtypes(Type)), subtype_of(Subtype, Type).
struck(Exception, Characteristic) :- amends(Exception, loses_type(Characteristic)).
struck(Exception, keyword(Keyword)) :- amends(Exception, loses(Keyword)).
struck(Exception, ability(Ability, Origin)) :-
    amends(Exception, loses(Keyword)), keyword_of(Ability, Keyword), copied(ability(Ability, Origin)).

% 707.9d: an ability that defines a characteristic isn't copied if the exception sets that characteristic.
undefines(Exception, Ability) :-
    strikes_class(Exception, Class), static_change(Ability, _, Layer, _),
    (Class, Layer) = (power, 71; color, 49; subtypes(creature), 39).
struck(Exception, ability(Ability, Origin)) :- undefines(Exception, Ability), copied(ability(Ability, Origin)).
struck(Exception, keyword(Keyword)) :- undefines(Exception, Ability), keyword_of(Ability, Keyword).

% 707.8a: a token copy of a double-faced permanent has both faces, each with the exceptions.
other_side(amended(Face, Exception), amended(Other, Exception)) :-
    other_side(Face, Other), face(_, _, Face), exception(_, Exception).

% A copy can have any loaded card's static abilities, and so needs a timestamp if that card would.
everything_timed :- term(copy_of(_)), timed(_).

% 616.1c
rank(copy_on_entry(Instruction), 3) :- term(copy_on_entry(Instruction)).
