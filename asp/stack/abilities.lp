% Descriptions of activated and triggered abilities, as in "counter target activated ability from an artifact source".

% 113.1c: an ability on the stack is an object, which a description can pick out.
% 605.3b: a mana ability is never on the stack, but it can be described while its cost is paid.
%! abilities(Filter): [<Filter>] ability
ability_object(Object, Ability) :- stack_ability(Object, Ability), reading_bound_roles, expression(abilities(_)).
operand(abilities(Filter), Filter) :- expression(abilities(Filter)).
fits(Context, abilities(Filter), Object) :-
    asked(Context, abilities(Filter)), fits(Context, Filter, Object), ability_object(Object, _).
thing(Object) :- ability_object(Object, _), activating_now(Object, _).

% 113.3b, 113.3c: an ability on the stack is "activated" if it has an activation cost, and "triggered" if it triggered.
%! activated_kind: activated
%! triggered_kind: triggered
fits(Context, activated_kind, Object) :-
    asked(Context, activated_kind), ability_object(Object, Ability), activation_cost(Ability, _).
fits(Context, triggered_kind, Object) :- asked(Context, triggered_kind), ability_object(Object, _), is_trigger(Object).

% A description can ask for a loyalty ability (606.2), one that isn't a mana ability (605.1a), or a keyword's ability.
%! loyalty_kind: loyalty
%! nonmana: other than a mana ability
%! keyword_kind(Name): <Name>
fits(Context, loyalty_kind, Object) :-
    asked(Context, loyalty_kind), ability_object(Object, Ability), loyalty_ability(Ability).
fits(Context, nonmana, Object) :- asked(Context, nonmana), ability_object(Object, Ability), not mana_ability(Ability).
fits(Context, keyword_kind(Name), Object) :-
    asked(Context, keyword_kind(Name)), ability_object(Object, Ability), ability_kind(Ability, Name).

% 113.7: an ability is "from" its source, the object that it came from.
%! from_source(Set): of <Set>
operand(from_source(Set), Set) :- expression(from_source(Set)).
fits(Context, from_source(Set), Object) :-
    asked(Context, from_source(Set)), ability_object(Object, _), bound(Object, this, Source),
    fits(Context, Set, Source).

% 602.2a: an ability is "activated by" the player who controls it.
%! activated_by(Players): activated by <Players>
operand(activated_by(Players), Players) :- expression(activated_by(Players)).
fits(Context, activated_by(Players), Object) :-
    asked(Context, activated_by(Players)), ability_object(Object, _), bound(Object, you, Player),
    fits(Context, Players, Player).

#program cards.
% An activated ability goes by the name of its keyword, such as "equip", "cycling" or "exhaust", or by "loyalty".
%! called(Name): a <Name> ability
%@ ability_kind(Ability, Name): cards refer to this activated ability by this name, as in "equip abilities"
ability_kind(Ability, @name(Keyword)) :- keyword_of(Ability, Keyword), activation_cost(Ability, _).
ability_kind(Ability, "loyalty") :- loyalty_ability(Ability).
ability_kind(Ability, "cycling") :- cycling_ability(Ability).
ability_kind(Ability, Name) :- restriction(Ability, called(Name)).

% 602.2b: an effect that raises the cost of abilities reaches mana abilities too, unless it leaves them out.
% They then have to be activated in full.
%@ reaches_mana_abilities(Set): an effect raises the costs of this set, which could include a mana ability
in_raised_cost_set(Set, Set) :- term(costs_more(Set, _, _); additional_cost_for(Set, _)).
in_raised_cost_set(Set, @parts(Term)) :- in_raised_cost_set(Set, Term).
reaches_mana_abilities(Set) :-
    in_raised_cost_set(Set, abilities(_)), not in_raised_cost_set(Set, nonmana),
    not in_raised_cost_set(Set, loyalty_kind).
mana_is_watched :- reaches_mana_abilities(_).
