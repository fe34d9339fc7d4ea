% The characteristics that each face starts with (109.3).
#program cards.

color(w; u; b; r; g).
permanent_type(artifact; battle; creature; enchantment; land; planeswalker).
%@ plain_supertype(Characteristic): a supertype that matters only to effects that name it
plain_supertype(supertype(basic; snow)).

%@ playable_layout(Layout): the rulebook knows how such a card behaves
%@ bears(Values, Face): an object that shows these values has what is printed on this face
%@ set_aside(Values, Characteristic): except for this
%@ rearranged(Face): its layout says what bears it
%@ implied_ability(Face, Text): the face has this ability by a rule, though no line says so
playable_layout(normal).
bears(Face, Face) :- face(_, _, Face), not rearranged(Face).

% 208.2a: until an ability defines it, a star counts as 0.
starred(power(star(Number)), power(Number)) :- printed(_, power(star(Number))).
starred(toughness(star(Number)), toughness(Number)) :- printed(_, toughness(star(Number))).
borne(Values, Characteristic) :-
    bears(Values, Face), printed(Face, Characteristic), not set_aside(Values, Characteristic).
described(Values, Plain) :- borne(Values, Characteristic), starred(Characteristic, Plain).
described(Values, Characteristic) :- borne(Values, Characteristic), not starred(Characteristic, _).
described_ability(Values, Origin, Text) :- bears(Values, Face), printed_ability(Face, Origin, Text).
described_ability(Face, line(0, 0), Text) :- implied_ability(Face, Text).
term(Text) :- implied_ability(_, Text).

face_has(Face, Characteristic) :- described(Face, Characteristic).
face_has(Face, ability(Ability, Origin)) :- described_ability(Face, Origin, Text), confers(Text, Ability).
face_has(Face, keyword(Keyword)) :- described_ability(Face, _, Text), confers_keyword(Text, Keyword).

% 202.2: an object has the colors of the symbols in its mana cost.
symbols(Symbols) :- described(_, mana_cost(Symbols)).
face_has(Face, color(Color)) :-
    described(Face, mana_cost(Symbols)), symbols_in(Symbols, Symbol, _), symbol_color(Symbol, Color).

% 202.3: its mana value is the total of those symbols.
face_has(Face, mana_value(Total)) :-
    described(Face, mana_cost(Symbols)),
    Total = #sum { Count * Worth, Symbol : symbols_in(Symbols, Symbol, Count), symbol_worth(Symbol, Worth) }.

% 305.6: each basic land type brings its mana ability.
basic_land_type("Plains", w; "Island", u; "Swamp", b; "Mountain", r; "Forest", g).
%@ intrinsic_text(Subtype, Text): the ability that a basic land type brings
intrinsic_text(Subtype, activated(tap_symbol, add_mana(you, n(1), pips(Mana, 1)))) :-
    basic_land_type(Subtype, Mana), subtype_of(Subtype, land).
ability_text(Text) :- intrinsic_text(_, Text).
%@ land_ability(Subtype, Ability): its handle
land_ability(Subtype, Ability) :- intrinsic_text(Subtype, Text), confers(Text, Ability).
face_has(Face, ability(Ability, intrinsic)) :- described(Face, subtype(Subtype)), land_ability(Subtype, Ability).

subtype_of(Subtype, Type) :- term(Subtype), subtypes(Type, Subtype).
