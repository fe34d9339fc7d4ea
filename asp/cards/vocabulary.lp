% Cards. The `cards` part runs once for a scenario; the step rules get what they read of it as facts.

% Given by the compiler.
%@ printed(Face, Characteristic): this is printed on the face, outside its text box
%@ printed_ability(Face, Origin, Text): the face has this ability. Origin is line(Line, Place)
%@ reminder_line(Face, Line): this line of the face is only reminder text
%@ face(Card, Number, Face): this is the card's first or second face
%@ layout(Card, Layout): how the card's faces are arranged

% Derived.
%@ term(Term): this occurs somewhere in a loaded card, or in what its keywords stand for
%@ keyword(Keyword): a loaded card has or grants this keyword
%@ means(Keyword, Text): the keyword stands for this ability, among others perhaps
%@ ability_text(Text): an object can have this text, which may hold several abilities
%@ confers(Text, Ability): having the text is having this ability. An Ability is a short handle
%@ confers_keyword(Text, Keyword): having the text is having this keyword
%@ keyword_of(Ability, Keyword): the ability is part of what the keyword stands for
%@ text(Ability, Text): the ability's text, with and without each restriction
%@ inside(Ability, Term): the term is part of the ability itself, not of one that it grants or creates
%@ opaque(Term): what this term holds is an ability of its own
%@ restriction(Ability, Restriction): a limit on when the ability triggers or is activated
%@ effect_of(Ability, Instruction): what a spell, activated or triggered ability does
%@ spell_ability(Ability): it is followed as its spell resolves
%@ activation_cost(Ability, Cost): the cost of an activated ability
%@ cost_includes(Ability, Part): one part of that cost
%@ trigger_of(Ability, Pattern): the events that a triggered ability waits for
%@ works_in(Ability, Zone): the ability functions in this zone
%@ special_zone(Ability, Zone): it functions here instead of on the battlefield
%@ described(Face, Characteristic): a card's or token's face is defined to have this
%@ described_ability(Face, Origin, Text): and this ability
%@ face_has(Face, Characteristic): everything that an object showing this face starts with
%@ subtypes(Type, Subtype): rule 205.3's lists
%@ subtype_of(Subtype, Type): the same, for the subtypes that the scenario mentions
%@ basic_land_type(Subtype, Mana): a basic land type and its mana
%@ color(Color): one of the five colors
%@ permanent_type(Type): a type that permanents can have
%@ symbols_in(Symbols, Symbol, Count): a run of mana symbols holds so many of this one
%@ symbols(Symbols): a run of mana symbols to take apart

% Characteristics.
%! name(Name): named <Name>
%! type(Type): <Type>
%! subtype(Subtype): <Subtype>
%! supertype(Supertype): <Supertype>
%! color(Color): <Color>
%! keyword(Keyword): <Keyword>
%! mana_cost(Symbols): mana cost <Symbols>
%! power(Number): power <Number>
%! toughness(Number): toughness <Number>
%! loyalty(Number): loyalty <Number>
%! defense(Number): defense <Number>
%! star(Number): <Number>+*
%! artifact: artifact
%! battle: battle
%! creature: creature
%! enchantment: enchantment
%! instant: instant
%! kindred: kindred
%! land: land
%! planeswalker: planeswalker
%! sorcery: sorcery
%! basic: basic
%! legendary: legendary
%! snow: snow
%! w: white
%! u: blue
%! b: black
%! r: red
%! g: green
%! c: colorless
%! normal: one face

% Abilities (113.3).
%! spell(Instruction): <Instruction>
%! activated(Cost, Instruction): <Cost>: <Instruction>
%! triggered(Pattern, Instruction): when <Pattern>: <Instruction>
%! static(Static): <Static>
%! restricted(Text, Restriction): <Text> (<Restriction>)
%! from_zone(Zone): works in <Zone>
%! unread(Face, Line): line <Line> of <Face> isn't understood
