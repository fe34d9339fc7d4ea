% The characteristics that each face starts with.

#program cards.

% 105.1: the five colors.
color(w; u; b; r; g).

% 110.4: the six permanent types.
permanent_type(artifact; battle; creature; enchantment; land; planeswalker).

% Some supertypes have no rules of their own here.
%@ plain_supertype(Characteristic): this supertype matters only to effects that name it
plain_supertype(supertype(basic; snow)).

% A face has its own text, unless the card's layout (layouts/) arranges that differently.
%@ playable_layout(Layout): the rulebook knows how a card of this layout behaves
%@ takes_text_from(Values, Face): an object that shows these values has what is printed on the face
%@ not_taken_from_face(Values, Characteristic): an object that shows these values lacks this printed characteristic
%@ layout_assigns_text(Face): the card's layout says which values have the text of this face
playable_layout(normal).
takes_text_from(Face, Face) :- face(_, _, Face), not layout_assigns_text(Face).

% 109.3: an object starts with its printed characteristics. 208.2a: until an ability defines it, a star counts as 0.
star_as_zero(power(star(Number)), power(Number)) :- printed(_, power(star(Number))).
star_as_zero(toughness(star(Number)), toughness(Number)) :- printed(_, toughness(star(Number))).
printed_on_values(Values, Characteristic) :-
    takes_text_from(Values, Face), printed(Face, Characteristic), not not_taken_from_face(Values, Characteristic).
described(Values, Plain) :- printed_on_values(Values, Characteristic), star_as_zero(Characteristic, Plain).
described(Values, Characteristic) :- printed_on_values(Values, Characteristic), not star_as_zero(Characteristic, _).

% An object starts with the abilities that are printed on it or that a rule gives its face, and their keywords.
%@ implied_ability(Face, Text): the face has this ability by a rule, though no line says so
described_ability(Values, Origin, Text) :- takes_text_from(Values, Face), printed_ability(Face, Origin, Text).
described_ability(Face, line(0, 0), Text) :- implied_ability(Face, Text).
term(Text) :- implied_ability(_, Text).
face_has(Face, Characteristic) :- described(Face, Characteristic).
face_has(Face, ability(Ability, Origin)) :- described_ability(Face, Origin, Text), gives_ability(Text, Ability).
face_has(Face, keyword(Keyword)) :- described_ability(Face, _, Text), gives_keyword(Text, Keyword).

% 202.2, 202.2c, 202.2d: an object has each color of each symbol in its mana cost.
symbols_needed(Symbols) :- described(_, mana_cost(Symbols)).
face_has(Face, color(Color)) :-
    described(Face, mana_cost(Symbols)), symbols_in(Symbols, Symbol, _), symbol_color(Symbol, Color).

% 202.3: an object's mana value is the total of the symbols in its mana cost.
face_has(Face, mana_value(Total)) :-
    described(Face, mana_cost(Symbols)),
    Total = #sum { Count * Worth, Symbol : symbols_in(Symbols, Symbol, Count), symbol_worth(Symbol, Worth) }.

% 305.6: each basic land type brings the ability to tap for its color of mana.
%@ intrinsic_text(Subtype, Text): the basic land type brings the ability with this text
%@ land_ability(Subtype, Ability): the basic land type brings the ability with this handle
basic_land_type("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
intrinsic_text(Subtype, activated(tap_symbol, add_mana(you, n(1), pips(Mana, 1)))) :-
    basic_land_type(Subtype, Mana), subtype_of(Subtype, land).
ability_text(Text) :- intrinsic_text(_, Text).
land_ability(Subtype, Ability) :- intrinsic_text(Subtype, Text), gives_ability(Text, Ability).
face_has(Face, ability(Ability, intrinsic)) :- described(Face, subtype(Subtype)), land_ability(Subtype, Ability).

% 205.3c: each subtype that is mentioned belongs to the card type on whose list it is (subtypes.lp).
subtype_of(Subtype, Type) :- term(Subtype), subtypes(Type, Subtype).
