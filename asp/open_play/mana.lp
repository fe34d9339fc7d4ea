% When tapping a land for mana, with nothing to pay for, counts as an action in open play.

% A land is more than a mana source if it has another card type, an ability that isn't a plain tap for mana, or
% something attached to it.
more_than_mana_source(Land) :- offering(_, _), has(Land, type(land)), has(Land, type(Type)), Type != land.
more_than_mana_source(Land) :-
    offering(_, _), has(Land, type(land)), has(Land, ability(Ability, _)), not plain_mana(Ability, _, _, _).
more_than_mana_source(Land) :- offering(_, _), has(Land, type(land)), attached(_, Land).

% 605.3a: a land that is only a mana source can as well be tapped while paying, so tapping it earlier isn't tried,
% unless a loaded card could make that matter.
only_for_paying(Land, Ability) :-
    offering(_, _), has(Land, type(land)), has(Land, ability(Ability, _)), plain_mana(Ability, _, _, _),
    not more_than_mana_source(Land), not early_mana_matters, not every_mana_ability.

#program cards.
% Early mana can matter if a card counts, keeps or notices mana, notices tapping, or could affect a land.
%@ early_mana_matters: a loaded card could make it worth tapping a land with nothing to pay for
%@ mana_is_counted: a loaded card could act on how much mana is in a pool
mana_is_counted :- term(Term), @name(Term) = ("unspent"; "double_mana"; "lose_mana").
early_mana_matters :- mana_is_counted.
early_mana_matters :- mana_is_watched.
early_mana_matters :- watched(tap; untap).
early_mana_matters :- term(Term), @name(Term) = ("keeps_mana"; "mana_turns").
early_mana_matters :- term(permanents(Filter)), not spares_lands(Filter).

% A description of permanents leaves lands alone if it asks for another type, a subtype that isn't a land's, or a
% nonland.
spares_lands(is(type(Type))) :- term(is(type(Type))), Type != land.
spares_lands(is(subtype(Subtype))) :- term(is(subtype(Subtype))), not subtypes(land, Subtype).
spares_lands(non(type(land))) :- term(non(type(land))).
spares_lands(and(First, Second)) :- term(and(First, Second)), spares_lands(First; Second).
spares_lands(or(First, Second)) :- term(or(First, Second)), spares_lands(First), spares_lands(Second).
