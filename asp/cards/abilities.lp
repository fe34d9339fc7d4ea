% Takes the text of the loaded cards apart into abilities.

#program cards.

% The terms in play are those of the loaded cards and of what their keywords mean, with all their parts.
term(Text) :- printed_ability(_, _, Text).
term(Characteristic) :- printed(_, Characteristic).
term(Text) :- means(_, Text).
term(@parts(Term)) :- term(Term).
keyword(Keyword) :- term(keyword(Keyword)).

% An object can have the text that its face is given, or that an effect grants.
ability_text(Text) :- described_ability(_, _, Text).
ability_text(Text) :- term(gains(Text)).
holds_own_ability(gains(Text)) :- term(gains(Text)).

% 113.2c: one line of text may hold several abilities. Each that isn't a keyword gets a handle.
%@ text_defines(Text, Ability, Part): the text holds the ability with this handle, whose own text is Part
text_includes(Text, Text) :- ability_text(Text).
text_includes(Text, (First; Second)) :- text_includes(Text, and(First, Second)).
is_keyword_text(keyword(Keyword)) :- keyword(Keyword).
text_defines(Text, @handle(Part), Part) :- text_includes(Text, Part), @name(Part) != "and", not is_keyword_text(Part).

% 702.1: a keyword is short for the abilities that its rule gives, which may be other keywords.
gives_keyword(Text, Keyword) :- text_includes(Text, keyword(Keyword)).
text_includes(Text, keyword(Other)) :- gives_keyword(Text, Keyword), means(Keyword, keyword(Other)).
keyword_ability(Keyword, @handle((Keyword, Part)), Part) :- means(Keyword, Part), not is_keyword_text(Part).
text_defines(Text, Ability, Part) :- gives_keyword(Text, Keyword), keyword_ability(Keyword, Ability, Part).
keyword_of(Ability, Keyword) :- keyword_ability(Keyword, Ability, _).

% An ability is taken apart into its restrictions and its terms, leaving out the abilities that it grants or creates.
gives_ability(Text, Ability) :- text_defines(Text, Ability, _).
text(Ability, Part) :- text_defines(_, Ability, Part).
text(Ability, Inner) :- text(Ability, restricted(Inner, _)).
restriction(Ability, Restriction) :- text(Ability, restricted(_, Restriction)).
inside(Ability, Text) :- text(Ability, Text).
inside(Ability, @parts(Term)) :- inside(Ability, Term), not holds_own_ability(Term).

% 113.3a-c: a spell ability has an effect, an activated ability a cost and an effect, and a triggered ability a trigger
% condition and an effect.
spell_ability(Ability) :- text(Ability, spell(_)).
effect_of(Ability, Instruction) :-
    text(Ability, (spell(Instruction); activated(_, Instruction); triggered(_, Instruction))).
activation_cost(Ability, Cost) :- text(Ability, activated(Cost, _)).
cost_includes(Ability, Cost) :- activation_cost(Ability, Cost).
cost_includes(Ability, (First; Second)) :- cost_includes(Ability, and(First, Second)).
trigger_of(Ability, Pattern) :- text(Ability, triggered(Pattern, _)).
