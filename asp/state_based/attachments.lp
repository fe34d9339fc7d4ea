% State-based actions on Auras and Equipment.

%! enchants_nothing(Object): <Object> isn't attached to anything that it could enchant
%! comes_off(Object): <Object> becomes unattached
attachment_asked(Object) :- permanent(Object), attached(Object, _).
%@ well_placed(Object): it is attached to something that it may be attached to
well_placed(Object) :-
    permanent(Object), attached(Object, Thing), can_attach(Object, Thing), not has(Object, type(creature)).

% 704.5m: an Aura that is attached illegally, or to nothing, goes to the graveyard.
%@ comes_loose(Aura): a rule has it become unattached instead
buried(Aura, "704.5m", enchants_nothing(Aura)) :-
    permanent(Aura), has(Aura, subtype("Aura")), not well_placed(Aura), not comes_loose(Aura).

% 704.5n, 704.5p: anything else that is attached illegally comes off.
loose(Object, Thing) :-
    permanent(Object), attached(Object, Thing), not well_placed(Object), not buried(Object, "704.5m", _).
state_based("704.5n", comes_off(Object)) :- loose(Object, _).
del(attached(Object, Thing)) :- loose(Object, Thing).
announce(unattach, Object, Thing, 1) :- loose(Object, Thing).
