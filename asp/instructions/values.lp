% Choosing a color or another value, for the same ability or a linked one (607.2d) to use.

%! choose(Player, Kind, Options): <Player> chooses a <Kind> from <Options>
%! chosen(Kind): the chosen <Kind>
%! color: color
%! names_value(Value): <Value>
%@ value_kind(Kind): a kind of thing that can be chosen
%@ linked_choice(Kind): one ability chooses it and another reads it
%@ value_option(Value): it can be chosen
%! subtype: type
%! name: card name
%! number: number
%! player: player
value_kind(color; subtype; name; number; player).
asks(Context, (Who; Options)) :- following(Context, choose(Who, _, Options)).
value_option(Value) :- following(Context, choose(_, _, Options)), fits(Context, Options, Value), not left_game(Value).
%@ value_chooser(Player): who chooses
value_chooser(Player) :- following(Context, choose(Who, _, _)), member(Context, Who, Player).
{ value_chosen(Value) : value_option(Value) } = 1 :-
    value_option(_), not following(_, choose(_, _, some_colors)), not chosen_late.
value_chosen(new(value)) :- chosen_late.
%! some_colors: one or more colors
stands_for(some_colors, any_color) :- expression(some_colors).
1 { value_chosen(Value) : value_option(Value) } :- following(_, choose(_, _, some_colors)).
unsupported(several_deciders) :-
    following(Context, choose(the(each(_)), _, _)), binding(Context, loop_member, Player), player(Player).
chose(Player, names_value(Value)) :- value_chooser(Player), value_chosen(Value), not chosen_late.

keeps(Identity, Kind) :- following(Context, choose(_, Kind, _)), home(Context, Identity).
del(bound(Identity, chosen(Kind), Old)) :- keeps(Identity, Kind), bound(Identity, chosen(Kind), Old).
add(bound(Identity, chosen(Kind), Value)) :- keeps(Identity, Kind), value_chosen(Value).

% 607.2d: a permanent keeps a choice only for another of its own abilities.
chooses_for(Object, Kind) :-
    following(Context, choose(_, Kind, _)), linked_choice(Kind), binding(Context, this, Object),
    located(Object, battlefield).
links(Object, Kind) :- chooses_for(Object, Kind), has(Object, ability(Ability, _)), recalls_choice(Ability, Kind).
links(Object, Kind) :- chooses_for(Object, Kind), not recalls_choice(_, Kind).
del(remembers(Object, chosen(Kind), Old)) :- links(Object, Kind), remembers(Object, chosen(Kind), Old).
add(remembers(Object, chosen(Kind), Value)) :- links(Object, Kind), value_chosen(Value).

% 607.5a: a choice that was never made is undefined.
fits(Context, chosen(Kind), Value) :-
    asked(Context, chosen(Kind)), binding(Context, chosen(Kind), Value), not open_value(Value, _, _).
unsupported(missing_rule("607.2d")) :-
    acting(Context), asked(Context, chosen(player)), not binding(Context, chosen(player), _).

%! of_color(Colors): of <Colors>
operand(of_color(Colors), Colors) :- expression(of_color(Colors)).
reading_every_color :- asked(_, of_color(_)).
fits(Context, of_color(Colors), Object) :-
    asked(Context, of_color(Colors)), fits(Context, Colors, Color), has(Object, color(Color)).

%! of_type(Types): of <Types>
%! of_name(Names): with <Names>
operand(of_type(Types), Types) :- expression(of_type(Types)).
fits(Context, of_type(Types), Object) :-
    asked(Context, of_type(Types)), fits(Context, Types, Type), has(Object, (subtype(Type); type(Type))).
operand(of_name(Names), Names) :- expression(of_name(Names)).
fits(Context, of_name(Names), Object) :-
    asked(Context, of_name(Names)), fits(Context, Names, Name), has(Object, name(Name)).

%! chosen_number: the chosen number
value(Context, chosen_number, Number) :- asked(Context, chosen_number), binding(Context, chosen(number), Number).
% 607.5a, 107.2: if none was chosen it matches nothing, and is 0 in a calculation.
undefined(Context, chosen_number) :- asked(Context, chosen_number), not binding(Context, chosen(number), _).
unsupported(missing_rule("607.5a")) :- undefined(_, chosen_number), settled.
value(Context, chosen_number, 0) :- undefined(Context, chosen_number).

% The options. Of the names that the scenario can't tell apart, one stands for all. For types, see spare_types.lp.
%! subtypes_of(Type): the <Type> types
%! basic_land_types: the basic land types
%! card_types: the card types
%! card_names: the card names
%! names_with(Characteristic): of a card that is <Characteristic>
%! names_without(Characteristic): of a card that isn't <Characteristic>
%! except_value(Options, Value): <Options> other than <Value>
%! numbers(Least, Most): <Least> to <Most>
%! any_whole_number: all numbers
fits(Context, names_value(Value), Value) :- asked(Context, names_value(Value)).
fits(Context, subtypes_of(Type), Subtype) :-
    asked(Context, subtypes_of(Type)), subtype_of(Subtype, Type), not held_in_reserve(Subtype).
fits(Context, basic_land_types, Subtype) :- asked(Context, basic_land_types), basic_land_type(Subtype, _).
fits(Context, card_types, Type) :- asked(Context, card_types), permanent_type(Type).
fits(Context, card_types, (instant; sorcery; kindred)) :- asked(Context, card_types).
operand(except_value(Options, Value), Options) :- expression(except_value(Options, Value)).
fits(Context, except_value(Options, Value), Other) :-
    asked(Context, except_value(Options, Value)), fits(Context, Options, Other), Other != Value.
fits(Context, numbers(Least, Most), Least..Most) :- asked(Context, numbers(Least, Most)).
fits(Context, any_whole_number, 0..21) :- asked(Context, any_whole_number).
incomplete(number_past(20)) :- following(_, choose(_, _, any_whole_number)), value_chosen(21).

% 201.4: a chosen name is the name of a card, or of one of its faces.
fits(Context, card_names, Name) :- asked(Context, card_names), nameable(_, Name).
fits(Context, names_with(Characteristic), Name) :-
    asked(Context, names_with(Characteristic)), nameable(Face, Name), face_has(Face, Characteristic).
fits(Context, names_with(Characteristic), Name) :- asked(Context, names_with(Characteristic)), nameable(none, Name).
fits(Context, names_without(Characteristic), Name) :-
    asked(Context, names_without(Characteristic)), nameable(Face, Name), not face_has(Face, Characteristic).
% 715.2, 720.2: of a face that can't be read at all, only this much is known: an inset one is an instant or sorcery.
needs_data(Face) :- asked(_, names_with(type(instant; sorcery))), unread_inset(_, Face).
needs_data(Face) :-
    asked(_, (names_with(_); names_without(_))), unplaced(Face, 0), not face_has(Face, type(_)),
    not unread_inset(_, Face).

% The board gives a chosen card type as a word.
add(listed(Object, chosen(subtype, Type))) :- setting_up, listed(Object, chosen(word, Word)), type_word(Type, Word).

#program cards.
%@ nameable(Face, Name): a name that can be chosen. Face is `none` for the one that stands for all others
%@ type_word(Type, Word): a card type that can be chosen, as text
nameable(Face, Name) :- term(card_names), printed(Face, name(Name)).
nameable(none, "another card's name") :- term(card_names).
type_word(Type, @name(Type)) :- term(choose(_, subtype, _)), permanent_type(Type).
type_word(Type, @name(Type)) :- term(choose(_, subtype, _)), Type = (instant; sorcery; kindred).
term(Subtype) :- term(basic_land_types; subtypes_of(land)), basic_land_type(Subtype, _).

reads_choice(Ability, Kind) :- inside(Ability, chosen(Kind)).
reads_choice(Ability, number) :- inside(Ability, chosen_number).
reads_choice(Ability, Kind) :- inside(Ability, gains(Text)), confers(Text, Granted), reads_choice(Granted, Kind).
linked_choice(Kind) :- recalls_choice(_, Kind).
%@ recalls_choice(Ability, Kind): it reads a choice that another ability makes
recalls_choice(Ability, Kind) :- reads_choice(Ability, Kind), not inside(Ability, choose(_, Kind, _)).
