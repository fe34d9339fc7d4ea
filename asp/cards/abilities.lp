% Takes the text of the loaded cards apart into abilities.
#program cards.

term(Text) :- printed_ability(_, _, Text).
term(Characteristic) :- printed(_, Characteristic).
term(Text) :- means(_, Text).
term(@parts(Term)) :- term(Term).
keyword(Keyword) :- term(keyword(Keyword)).

ability_text(Text) :- described_ability(_, _, Text).
ability_text(Text) :- term(gains(Text)).
opaque(gains(Text)) :- term(gains(Text)).

% 113.2c: one line may hold several abilities.
comprises(Text, Text) :- ability_text(Text).
comprises(Text, (First; Second)) :- comprises(Text, and(First, Second)).
shorthand(keyword(Keyword)) :- keyword(Keyword).
defines(Text, @handle(Part), Part) :- comprises(Text, Part), @name(Part) != "and", not shorthand(Part).

% 702.1: a keyword is short for the abilities that its rule gives.
confers_keyword(Text, Keyword) :- comprises(Text, keyword(Keyword)).
comprises(Text, keyword(Other)) :- confers_keyword(Text, Keyword), means(Keyword, keyword(Other)).
stands_in(Keyword, @handle((Keyword, Part)), Part) :- means(Keyword, Part), not shorthand(Part).
defines(Text, Ability, Part) :- confers_keyword(Text, Keyword), stands_in(Keyword, Ability, Part).
keyword_of(Ability, Keyword) :- stands_in(Keyword, Ability, _).

confers(Text, Ability) :- defines(Text, Ability, _).
text(Ability, Part) :- defines(_, Ability, Part).
text(Ability, Inner) :- text(Ability, restricted(Inner, _)).
restriction(Ability, Restriction) :- text(Ability, restricted(_, Restriction)).
inside(Ability, Text) :- text(Ability, Text).
inside(Ability, @parts(Term)) :- inside(Ability, Term), not opaque(Term).

% 113.3a-c: spell, activated and triggered abilities.
spell_ability(Ability) :- text(Ability, spell(_)).
effect_of(Ability, Instruction) :-
    text(Ability, (spell(Instruction); activated(_, Instruction); triggered(_, Instruction))).
activation_cost(Ability, Cost) :- text(Ability, activated(Cost, _)).
cost_includes(Ability, Cost) :- activation_cost(Ability, Cost).
cost_includes(Ability, (First; Second)) :- cost_includes(Ability, and(First, Second)).
trigger_of(Ability, Pattern) :- text(Ability, triggered(Pattern, _)).
