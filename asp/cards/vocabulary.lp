% Cards. The `cards` part runs once for a scenario; the step rules get what they read of it as facts.

% Given by the compiler.
%@ printed(Face, Characteristic): the characteristic is printed on the face, outside its text box
%@ printed_ability(Face, Origin, Text): the face has this ability. Origin is line(Line, Place)
%@ reminder_line(Face, Line): this line of the face is only reminder text
%@ face(Card, Number, Face): Face is the card's first or second face, as Number says
%@ layout(Card, Layout): the card's faces are arranged in this way

% Texts and keywords.
%@ term(Term): the term occurs somewhere in a loaded card, or in what its keywords stand for
%@ keyword(Keyword): a loaded card has or grants this keyword
%@ means(Keyword, Text): the keyword stands for the ability with this text, and perhaps for others too
%@ ability_text(Text): an object can have this text, which may hold several abilities
%@ gives_ability(Text, Ability): an object with the text has this ability. An Ability is a short handle
%@ gives_keyword(Text, Keyword): an object with the text has this keyword
%@ keyword_of(Ability, Keyword): the ability is part of what the keyword stands for

% The parts of an ability.
%@ text(Ability, Text): this is the ability's text, with or without its restrictions
%@ inside(Ability, Term): the term is part of the ability itself, not of one that it grants or creates
%@ holds_own_ability(Term): what the term holds is an ability of its own, which is granted or created
%@ restriction(Ability, Restriction): the ability has this limit on when it triggers or is activated
%@ effect_of(Ability, Instruction): the spell, activated or triggered ability has this instruction as its effect
%@ spell_ability(Ability): the ability is followed as its spell resolves
%@ activation_cost(Ability, Cost): the ability is an activated one, with this cost
%@ cost_includes(Ability, Part): the activated ability's cost has this part
%@ trigger_of(Ability, Pattern): the ability is a triggered one, and waits for events that match the pattern
%@ works_in(Ability, Zone): the ability functions in this zone
%@ functions_only_in(Ability, Zone): the ability functions in the zone, or `anywhere`, instead of on the battlefield

% Faces, types and symbols.
%@ described(Face, Characteristic): the face of a card or token is defined to have this characteristic
%@ described_ability(Face, Origin, Text): the face of a card or token is defined to have the ability with this text
%@ face_has(Face, Characteristic): an object that shows the face starts with this characteristic or ability
%@ subtypes(Type, Subtype): the subtype is on the rules' list for the card type
%@ subtype_of(Subtype, Type): the subtype, which the scenario or a loaded card mentions, belongs to the card type
%@ basic_land_type(Subtype, Mana): the subtype is a basic land type, which taps for this mana
%@ color(Color): this is one of the five colors
%@ permanent_type(Type): permanents can have this card type
%@ symbols_in(Symbols, Symbol, Count): the run of mana symbols holds so many of this symbol
%@ symbols_needed(Symbols): a rule needs this run of mana symbols taken apart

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
