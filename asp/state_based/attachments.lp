% State-based actions on Auras, Equipment and other attached permanents.

% 704.5m, 704.5n, 704.5p: a permanent is attached legally if it isn't a creature, and could be attached to what it
% is on. actions/attaching.lp says what it could be attached to.
%@ legally_attached(Object): the permanent Object is attached to something that it may be attached to
attachment_asked(Object) :- permanent(Object), attached(Object, _).
legally_attached(Object) :-
    permanent(Object), attached(Object, Thing), can_attach(Object, Thing), not has(Object, type(creature)).

% 704.5m: an Aura that is attached illegally, or to nothing, goes to its owner's graveyard.
%@ unattaches_instead(Aura): a rule, such as that of bestow, has Aura become unattached rather than go to the graveyard
%! enchants_nothing(Object): <Object> isn't attached to anything that it could enchant
put_into_graveyard(Aura, "704.5m", enchants_nothing(Aura)) :-
    permanent(Aura), has(Aura, subtype("Aura")), not legally_attached(Aura), not unattaches_instead(Aura).

% 704.5n, 704.5p: any other permanent that is attached illegally becomes unattached, and stays on the battlefield.
%! comes_off(Object): <Object> becomes unattached
becomes_unattached(Object, Thing) :-
    permanent(Object), attached(Object, Thing), not legally_attached(Object),
    not put_into_graveyard(Object, "704.5m", _).
del(attached(Object, Thing)) :- becomes_unattached(Object, Thing).
announce(unattach, Object, Thing, 1) :- becomes_unattached(Object, Thing).

% 704.5n is the rule for Equipment and Fortifications. 704.5p is for creatures, battles and all else but Auras.
comes_off_as_equipment(Object) :-
    becomes_unattached(Object, _), has(Object, subtype("Equipment"; "Fortification")), not has(Object, type(creature)),
    not has(Object, type(battle)).
state_based("704.5n", comes_off(Object)) :- comes_off_as_equipment(Object).
state_based("704.5p", comes_off(Object)) :-
    becomes_unattached(Object, _), not comes_off_as_equipment(Object), not unattaches_instead(Object).
