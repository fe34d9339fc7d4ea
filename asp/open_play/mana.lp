% 605.3a: a land's mana can be made while paying. Making it earlier is an action only where that could matter: if a
% loaded card can reach a land, or takes notice of mana, or the land is or does anything else.

versatile(Land) :- offering(_, _), has(Land, type(land)), has(Land, type(Type)), Type != land.
versatile(Land) :-
    offering(_, _), has(Land, type(land)), has(Land, ability(Ability, _)), not plain_mana(Ability, _, _, _).
versatile(Land) :- offering(_, _), has(Land, type(land)), attached(_, Land).
only_for_paying(Land, Ability) :-
    offering(_, _), has(Land, type(land)), has(Land, ability(Ability, _)), plain_mana(Ability, _, _, _),
    not versatile(Land), not early_mana_matters, not every_mana_ability.

#program cards.
%@ early_mana_matters: a loaded card could make it worth tapping a land with nothing to pay for
%@ mana_is_counted: a loaded card could act on how much mana is in a pool
mana_is_counted :- term(Term), @name(Term) = ("unspent"; "double_mana"; "lose_mana").
early_mana_matters :- mana_is_counted.
early_mana_matters :- mana_is_watched.
early_mana_matters :- watched(tap; untap).
early_mana_matters :- term(Term), @name(Term) = ("keeps_mana"; "mana_turns").
early_mana_matters :- term(permanents(Filter)), not spares_lands(Filter).
spares_lands(is(type(Type))) :- term(is(type(Type))), Type != land.
spares_lands(is(subtype(Subtype))) :- term(is(subtype(Subtype))), not subtypes(land, Subtype).
spares_lands(non(type(land))) :- term(non(type(land))).
spares_lands(and(First, Second)) :- term(and(First, Second)), spares_lands(First; Second).
spares_lands(or(First, Second)) :- term(or(First, Second)), spares_lands(First), spares_lands(Second).
