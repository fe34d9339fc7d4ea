% The options in a choice of a value. Colors are in mana/types.lp.

% The options can be one named value, or other options with one value left out.
%! except_value(Options, Value): <Options> other than <Value>
fits(Context, names_value(Value), Value) :- asked(Context, names_value(Value)).
operand(except_value(Options, Value), Options) :- expression(except_value(Options, Value)).
fits(Context, except_value(Options, Value), Other) :-
    asked(Context, except_value(Options, Value)), fits(Context, Options, Other), Other != Value.

% 205.3: the options can be the subtypes of a card type, or the five basic land types (305.6).
% Of the subtypes that no loaded card mentions, only a few are offered (spare_types.lp).
%! subtypes_of(Type): the <Type> types
%! basic_land_types: the basic land types
fits(Context, subtypes_of(Type), Subtype) :-
    asked(Context, subtypes_of(Type)), subtype_of(Subtype, Type), not held_in_reserve(Subtype).
fits(Context, basic_land_types, Subtype) :- asked(Context, basic_land_types), basic_land_type(Subtype, _).

% 205.2a: the card types on offer are the permanent types, instant, sorcery and kindred.
%! card_types: the card types
fits(Context, card_types, Type) :- asked(Context, card_types), permanent_type(Type).
fits(Context, card_types, (instant; sorcery; kindred)) :- asked(Context, card_types).

% 107.1c: a number is chosen from a range, or from 0 upward. Past 20, the search is reported as incomplete.
%! numbers(Least, Most): <Least> to <Most>
%! any_whole_number: all numbers
fits(Context, numbers(Least, Most), Least..Most) :- asked(Context, numbers(Least, Most)).
fits(Context, any_whole_number, 0..21) :- asked(Context, any_whole_number).
incomplete(number_past(20)) :- following(_, choose(_, _, any_whole_number)), value_chosen(21).

% 201.4: a chosen name is the name of a card, or of one of its faces.
% 201.4a: it may have to be that of a card with, or without, some characteristic.
%! card_names: the card names
%! names_with(Characteristic): of a card that is <Characteristic>
%! names_without(Characteristic): of a card that isn't <Characteristic>
fits(Context, card_names, Name) :- asked(Context, card_names), nameable(_, Name).
fits(Context, names_with(Characteristic), Name) :-
    asked(Context, names_with(Characteristic)), nameable(Face, Name), face_has(Face, Characteristic).
fits(Context, names_with(Characteristic), Name) :- asked(Context, names_with(Characteristic)), nameable(none, Name).
fits(Context, names_without(Characteristic), Name) :-
    asked(Context, names_without(Characteristic)), nameable(Face, Name), not face_has(Face, Characteristic).

% 715.2, 720.2: of a face that can't be read at all, all that is known is that an inset one is an instant or sorcery.
% A choice of name that needs more than that needs the card's data.
needs_data(Face) :- asked(_, names_with(type(instant; sorcery))), unread_inset(_, Face).
needs_data(Face) :-
    asked(_, (names_with(_); names_without(_))), line_of_unknown_kind(Face, 0), not face_has(Face, type(_)),
    not unread_inset(_, Face).

#program cards.
% 201.4: the names on offer are those of the loaded cards, and one more that stands for all other names.
%@ nameable(Face, Name): this name of this face can be chosen. Face is `none` for the one that stands for all others
nameable(Face, Name) :- term(card_names), printed(Face, name(Name)).
nameable(none, "another card's name") :- term(card_names).

% The basic land types count as mentioned wherever a land type can be chosen.
term(Subtype) :- term(basic_land_types; subtypes_of(land)), basic_land_type(Subtype, _).
