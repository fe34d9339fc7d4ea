% Exceptions to copying, as in "a copy of that creature, except that it's 1/1".

% 707.9b: an exception becomes part of the copiable values. One with a part that isn't implemented is refused.
%! excepted(Source, Change): <Source>, except that it <Change>
%! no_mana_cost: has no mana cost
copy_wanted(Context, Source) :- copy_wanted(Context, (excepted(Source, _); with_this_ability(Source))).
copy_values(Context, excepted(Source, Change), Original, amended(Values, Exception)) :-
    copy_wanted(Context, excepted(Source, Change)), copy_values(Context, Source, Original, Values),
    exception(Change, Exception).
unsupported(missing_rule("707.9b")) :-
    copy_wanted(_, excepted(_, Change)), exception(Change, Exception), unimplemented_exception(Exception).

% 707.9b: values with an exception have what the exception supplies, and all of the original's that it doesn't remove.
% An exception that sets power and toughness also replaces a size that a token was given.
values_needed(Values) :- values_needed(amended(Values, _); having(Values, _)).
replaces_token_size(Exception, (power(Power); toughness(Toughness))) :-
    values_needed(sized(_, Power, Toughness)), exception_removes_class(Exception, power).
values_have(amended(Values, Exception), Characteristic) :-
    values_needed(amended(Values, Exception)), values_have(Values, Characteristic),
    not exception_removes(Exception, Characteristic), not replaces_token_size(Exception, Characteristic).
values_have(amended(Values, Exception), Characteristic) :-
    values_needed(amended(Values, Exception)), exception_supplies(Exception, Characteristic).

% 707.9a: "except that it has this ability" adds the resolving ability to the copiable values. That is refused for
% anything but an ability on the stack.
%! with_this_ability(Source): <Source>, except that it has this ability
copy_values(Context, with_this_ability(Source), Original, having(Values, Ability)) :-
    copy_wanted(Context, with_this_ability(Source)), copy_values(Context, Source, Original, Values),
    root_context(Context, Identity), stack_ability(Identity, Ability).
unsupported(missing_rule("707.9a")) :-
    copy_wanted(Context, with_this_ability(_)), root_context(Context, Identity), not stack_ability(Identity, _).
values_have(having(Values, Ability), Characteristic) :-
    values_needed(having(Values, Ability)), values_have(Values, Characteristic).
values_have(having(Values, Ability), ability(Ability, line(90, 0))) :- values_needed(having(Values, Ability)).

% 707.9c: a copy that doesn't copy color gets the original's values without any color, plus the colors that it had.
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

#program cards.
% Each exception in a loaded card gets a handle, and is taken apart into changes as a static ability is.
%@ exception(Change, Exception): Exception is the handle for "except that it Change" in a copy effect
exception(Change, @handle(Change)) :- term(excepted(_, Change)).
exception(Change, @handle(Change)) :- term(keeping_color(_)), Change = sets_color(mana_type(c)).
static_text(affects(Exception, Change)) :- exception(Change, Exception).
exception_part(Exception, Part) :- exception(Change, Exception), simple_change(affects(Exception, Change), _, Part, _).

% 707.9b: an exception supplies each type, name, power, toughness and color that it states.
part_supplies(Exception, Part, Characteristic) :- exception_part(Exception, Part), Part = adds_type(Characteristic).
part_supplies(Exception, Part, type(Type)) :- exception_part(Exception, Part), Part = sets_type(Type).
part_supplies(Exception, Part, subtype(Subtype)) :- exception_part(Exception, Part), Part = sets_subtype(Subtype).
part_supplies(Exception, Part, name(Name)) :- exception_part(Exception, Part), Part = sets_name(Name).
part_supplies(Exception, Part, power(Power)) :- exception_part(Exception, Part), Part = base_power(n(Power)).
part_supplies(Exception, Part, toughness(Toughness)) :-
    exception_part(Exception, Part), Part = base_toughness(n(Toughness)).
part_supplies(Exception, sets_color(mana_type(Color)), color(Color)) :-
    exception_part(Exception, sets_color(mana_type(Color))), color(Color).
part_supplies(Exception, Part, color(Color)) :- exception_part(Exception, Part), Part = adds_color(mana_type(Color)).

% 707.9a: an exception supplies the abilities that it grants. 305.6: with a basic land type comes its mana ability.
%@ exception_supplies(Exception, Characteristic): a copy with Exception has Characteristic because of it
part_supplies(Exception, gains(Text), ability(Ability, line(90, Exception))) :-
    exception_part(Exception, gains(Text)), gives_ability(Text, Ability).
part_supplies(Exception, gains(Text), keyword(Keyword)) :-
    exception_part(Exception, gains(Text)), gives_keyword(Text, Keyword).
exception_supplies(Exception, Characteristic) :- part_supplies(Exception, _, Characteristic).
exception_supplies(Exception, ability(Ability, intrinsic)) :-
    part_supplies(Exception, _, subtype(Subtype)), land_ability(Subtype, Ability).

% 707.9b: a part of an exception isn't implemented if it supplies nothing, and isn't one of the known ways to remove.
%@ unimplemented_exception(Exception): Exception has a part that isn't implemented
unimplemented_exception(Exception) :-
    exception_part(Exception, Part), not part_supplies(Exception, Part, _), Part != no_mana_cost,
    Part != sets_color(mana_type(c)), @name(Part) != "loses_type", @name(Part) != "loses".

% 707.9b: an exception that sets a characteristic removes the original's of that sort. Setting card types also removes
% the subtypes of any that are gone.
%@ exception_removes_class(Exception, Class): Exception removes all of the original's characteristics in Class
exception_removes_class(Exception, name) :- exception_part(Exception, sets_name(_)).
exception_removes_class(Exception, type) :- exception_part(Exception, sets_type(_)).
exception_removes_class(Exception, color) :- exception_part(Exception, sets_color(_)).
exception_removes_class(Exception, (power; toughness)) :- exception_part(Exception, base_power(_)).
exception_removes_class(Exception, (mana_cost; mana_value)) :- exception_part(Exception, no_mana_cost).
exception_removes_class(Exception, subtypes(Type)) :-
    exception_part(Exception, sets_subtype(Subtype)), subtype_of(Subtype, Type).
exception_removes_class(Exception, subtypes(Type)) :-
    exception_part(Exception, sets_type(_)), permanent_type(Type), not exception_supplies(Exception, type(Type)).

% 707.9b: the characteristics that an exception removes are those of such a sort, and the types and keywords that it
% says the copy doesn't have.
%@ exception_removes(Exception, Characteristic): a copy with Exception doesn't get Characteristic from the original
could_be_copied(Characteristic) :- exception(_, _), face_has(_, Characteristic).
could_be_copied(Characteristic) :- exception_supplies(_, Characteristic).
exception_removes(Exception, Characteristic) :-
    exception_removes_class(Exception, Class), could_be_copied(Characteristic), @name(Characteristic) = @name(Class).
exception_removes(Exception, subtype(Subtype)) :-
    exception_removes_class(Exception, subtypes(Type)), subtype_of(Subtype, Type).
exception_removes(Exception, Characteristic) :- exception_part(Exception, loses_type(Characteristic)).
exception_removes(Exception, keyword(Keyword)) :- exception_part(Exception, loses(Keyword)).
exception_removes(Exception, ability(Ability, Origin)) :-
    exception_part(Exception, loses(Keyword)), keyword_of(Ability, Keyword), could_be_copied(ability(Ability, Origin)).

% 707.9d: an ability that defines power and toughness, color or creature types isn't copied if the exception sets
% that characteristic. An exception that only adds a type sets nothing.
drops_defining_ability(Exception, Ability) :-
    exception_removes_class(Exception, Class), static_change(Ability, _, Layer, _),
    (Class, Layer) = (power, pt_defining_layer; color, color_defining_layer; subtypes(creature), type_defining_layer).
exception_removes(Exception, ability(Ability, Origin)) :-
    drops_defining_ability(Exception, Ability), could_be_copied(ability(Ability, Origin)).
exception_removes(Exception, keyword(Keyword)) :-
    drops_defining_ability(Exception, Ability), keyword_of(Ability, Keyword).

% 707.8a: each face of a token copy of a double-faced permanent has the exceptions.
other_side(amended(Face, Exception), amended(Other, Exception)) :-
    other_side(Face, Other), face(_, _, Face), exception(_, Exception).
back_side(amended(Back, Exception)) :- other_side(amended(Back, Exception), _), face(_, 2, Back).
