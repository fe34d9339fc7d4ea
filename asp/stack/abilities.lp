% 113.7, 115.2: descriptions of activated and triggered abilities, on the stack or being activated.

%! abilities(Filter): [<Filter>] ability
%! activated_kind: activated
%! triggered_kind: triggered
%! loyalty_kind: loyalty
%! keyword_kind(Name): <Name>
%! from_source(Set): of <Set>
%! activated_by(Players): activated by <Players>
%! nonmana: other than a mana ability
ability_object(Object, Ability) :- stack_ability(Object, Ability), in_progress, expression(abilities(_)).
operand(abilities(Filter), Filter) :- expression(abilities(Filter)).
fits(Context, abilities(Filter), Object) :-
    asked(Context, abilities(Filter)), fits(Context, Filter, Object), ability_object(Object, _).
% 605.3b: a mana ability is never on the stack, but has a cost.
thing(Object) :- ability_object(Object, _), activating_now(Object, _).
fits(Context, activated_kind, Object) :-
    asked(Context, activated_kind), ability_object(Object, Ability), activation_cost(Ability, _).
fits(Context, triggered_kind, Object) :- asked(Context, triggered_kind), ability_object(Object, _), is_trigger(Object).
fits(Context, loyalty_kind, Object) :-
    asked(Context, loyalty_kind), ability_object(Object, Ability), loyalty_ability(Ability).
fits(Context, nonmana, Object) :- asked(Context, nonmana), ability_object(Object, Ability), not mana_ability(Ability).
fits(Context, keyword_kind(Name), Object) :-
    asked(Context, keyword_kind(Name)), ability_object(Object, Ability), ability_kind(Ability, Name).
operand(from_source(Set), Set) :- expression(from_source(Set)).
fits(Context, from_source(Set), Object) :-
    asked(Context, from_source(Set)), ability_object(Object, _), bound(Object, this, Source),
    fits(Context, Set, Source).
operand(activated_by(Players), Players) :- expression(activated_by(Players)).
fits(Context, activated_by(Players), Object) :-
    asked(Context, activated_by(Players)), ability_object(Object, _), bound(Object, you, Player),
    fits(Context, Players, Player).

#program cards.
%@ ability_kind(Ability, Name): it is an ability of the keyword with this name
ability_kind(Ability, @name(Keyword)) :- keyword_of(Ability, Keyword), activation_cost(Ability, _).
ability_kind(Ability, "loyalty") :- loyalty_ability(Ability).
ability_kind(Ability, "cycling") :- cycling_ability(Ability).
ability_kind(Ability, Name) :- restriction(Ability, called(Name)).
%! called(Name): a <Name> ability

% An increase that could reach mana abilities takes them off the short way of paying.
raised_for(Set, Set) :- term(costs_more(Set, _, _); additional_cost_for(Set, _)).
raised_for(Set, @parts(Term)) :- raised_for(Set, Term).
%@ reaches_mana_abilities(Set): a cost is raised for this set, and it could have one in it
reaches_mana_abilities(Set) :-
    raised_for(Set, abilities(_)), not raised_for(Set, nonmana), not raised_for(Set, loyalty_kind).
mana_is_watched :- reaches_mana_abilities(_).
