% Takes static abilities and continuous effects apart.
#program anywhere.

%! affects(Set, Change): <Set> <Change>
%! while(Condition, Static): as long as <Condition>, <Static>
%! defining(Change): this object always <Change>
%! once(Static): the next time only, <Static>
clause(Static, always, Static) :- static_text(Static).
clause(Static, Condition, (First; Second)) :- clause(Static, Condition, and(First, Second)).
clause(Static, Condition, Inner) :- clause(Static, always, while(Condition, Inner)).
clause(Static, and(Outer, Condition), Inner) :- clause(Static, Outer, while(Condition, Inner)), Outer != always.
clause(Static, Condition, Inner) :- clause(Static, Condition, once(Inner)).

part(Static, Set, Change, 0) :- clause(Static, always, affects(Set, Change)).
part(Static, provided(Condition, Set), Change, 0) :- clause(Static, Condition, affects(Set, Change)), Condition != always.
% 613.3, 613.4a: within a layer, characteristic-defining abilities come first.
part(Static, this, Change, 1) :- clause(Static, always, defining(Change)).
part(Static, Set, (First; Second), Lead) :- part(Static, Set, and(First, Second), Lead).
modification(Change) :- part(_, _, Change, _).
changes(Static, Set, Layer - Lead, Change) :- part(Static, Set, Change, Lead), layer_of(Change, Layer).

wrapper(and(First, Second)) :- clause(_, _, and(First, Second)).
wrapper(while(Condition, Inner)) :- clause(_, _, while(Condition, Inner)).
wrapper(once(Inner)) :- clause(_, _, once(Inner)).
wrapper(affects(Set, Change)) :- clause(_, _, affects(Set, Change)).
wrapper(defining(Change)) :- clause(_, _, defining(Change)).
rules(Static, Condition, Rule) :- clause(Static, Condition, Rule), not wrapper(Rule).

#program cards.
static_text(Static) :- text(_, static(Static)).
static_change(Ability, Set, Layer, Change) :- text(Ability, static(Static)), changes(Static, Set, Layer, Change).
static_rule(Ability, Condition, Rule) :- text(Ability, static(Static)), rules(Static, Condition, Rule).
conditional_on_stack :- static_rule(Ability, Condition, _), Condition != always, works_in(Ability, stack).

%@ may_change(Ability, Layer): the ability, or one that it grants, has a change in this layer
may_change(Ability, Layer) :- static_change(Ability, _, Layer, _).
may_change(Ability, Layer) :- static_change(Ability, _, _, gains(Text)), confers(Text, Granted), may_change(Granted, Layer).

% Changes that only add to power and toughness come out the same in any order.
ordered(Ability) :- may_change(Ability, Layer), Layer != 73.
timed(Card) :- face(Card, _, Face), face_has(Face, ability(Ability, _)), ordered(Ability).
everything_timed :- term(gains(Text)), confers(Text, Ability), ordered(Ability).
