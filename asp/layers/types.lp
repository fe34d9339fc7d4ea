% Layer 4: effects that change card types, subtypes and supertypes.

% 205.1b: an effect that gives a type "in addition to its other types" takes none away.
%! adds_type(Characteristic): is also <Characteristic>
gives(Effect, Object, Characteristic) :- applied_to(Effect, Object, adds_type(Characteristic)).
%! adds_subtypes(Types): is also <Types>
gives(Effect, Object, subtype(Subtype)) :-
    applied_to(Effect, Object, adds_subtypes(Types)), effect_value(Effect, Object, Types, Subtype).

% 613.1d: an effect that says that an object isn't of a type removes just that type.
%! loses_type(Characteristic): isn't <Characteristic>
clears(Effect, Object, only(Characteristic)) :- applied_to(Effect, Object, loses_type(Characteristic)).
in_class(Characteristic, only(Characteristic)) :- might_be_removed(Characteristic), clears(_, _, only(Characteristic)).

% 205.1a: setting a card type replaces the object's other card types, except instant and sorcery.
%! sets_type(Type): is <Type> and no longer its other card types
gives(Effect, Object, type(Type)) :- applied_to(Effect, Object, sets_type(Type)).
clears(Effect, Object, card_type) :- applied_to(Effect, Object, sets_type(_)).
in_class(type(Type), card_type) :- might_be_removed(type(Type)), Type != instant, Type != sorcery.

% 205.1a: setting a subtype replaces the object's other subtypes from the same list, such as its creature types.
%! sets_subtype(Subtype): is <Subtype> and no longer its other such types
%! sets_subtypes(Types): is <Types> and no longer its other such types
subtype_set_to(Effect, Object, Subtype) :- applied_to(Effect, Object, sets_subtype(Subtype)).
subtype_set_to(Effect, Object, Subtype) :-
    applied_to(Effect, Object, sets_subtypes(Types)), effect_value(Effect, Object, Types, Subtype).
gives(Effect, Object, subtype(Subtype)) :- subtype_set_to(Effect, Object, Subtype).
clears(Effect, Object, subtypes(Type)) :- subtype_set_to(Effect, Object, Subtype), subtype_of(Subtype, Type).
in_class(subtype(Subtype), subtypes(Type)) :- might_be_removed(subtype(Subtype)), subtype_of(Subtype, Type).

% 205.3m: "every creature type" gives each of those that the scenario could tell apart. An effect can also remove a
% whole list of subtypes.
%! all_subtypes(Type): is every <Type> type
%! loses_subtypes(Type): loses all <Type> types
gives(Effect, Object, subtype(Subtype)) :- applied_to(Effect, Object, all_subtypes(Type)), subtype_of(Subtype, Type).
clears(Effect, Object, subtypes(Type)) :- applied_to(Effect, Object, loses_subtypes(Type)).

% 305.7: a land whose subtype is set to a basic land type loses the abilities that it has by this layer. Those that
% effects grant come in layer 6, and so stay. It gets the mana ability of its new type below.
clears(Effect, Object, own_abilities) :- subtype_set_to(Effect, Object, Subtype), basic_land_type(Subtype, _).
removes_abilities(sets_subtypes(Types)) :- modification(sets_subtypes(Types)).
in_class(ability(Ability, Origin), own_abilities) :- might_be_removed(ability(Ability, Origin)).
in_class(keyword(Keyword), own_abilities) :- might_be_removed(keyword(Keyword)).
removes_abilities(sets_subtype(Subtype)) :- modification(sets_subtype(Subtype)), basic_land_type(Subtype, _).

% 205.3d, 305.6: after layer 4, the subtypes and mana abilities of each affected object are matched to its types.
%@ [task] matching_subtypes_to_types: bring subtypes and their mana abilities into line with card types
%@ retyped(Object): types are being brought into line, and some effect has applied to Object
then(match_subtypes_to_types, matching_subtypes_to_types) :- layer_needed(type_defining_layer; type_layer).
retyped(Object) :- matching_subtypes_to_types, affected(_, _, Object).

% 205.3d, 205.1a: an object keeps only the subtypes that go with its card types. Creature types also go with kindred,
% and spell types go with instants and sorceries.
goes_with(Type, Type) :- matching_subtypes_to_types, permanent_type(Type).
goes_with(creature, kindred; spell, instant; spell, sorcery) :- matching_subtypes_to_types.
subtype_fits(Object, Subtype) :-
    retyped(Object), has(Object, subtype(Subtype)), subtype_of(Subtype, List), goes_with(List, Type),
    has(Object, type(Type)).
subtype_without_type(Object, Subtype) :-
    retyped(Object), has(Object, subtype(Subtype)), subtype_of(Subtype, _), not subtype_fits(Object, Subtype).
del(has(Object, subtype(Subtype))) :- subtype_without_type(Object, Subtype).

% 205.1a: a subtype is gone as soon as its card type is, so later effects in the layer don't see it. It comes back if
% the card type does, unless an effect has replaced that list of subtypes meanwhile.
%@ suspended_subtype(Object, Subtype): Object lost Subtype along with a card type, and regains it with that type
then(next, matching_subtypes_to_types) :-
    applying_only(type_layer, _), applied_to(_, _, (sets_type(_); loses_type(type(_)))).
then(next, matching_subtypes_to_types) :- current_layer(type_layer), applied_now(_), suspended_subtype(_, _).
add(suspended_subtype(Object, Subtype)) :- subtype_without_type(Object, Subtype).
del(suspended_subtype(Object, Subtype)) :-
    suspended_subtype(Object, Subtype), subtype_of(Subtype, List), clears(_, Object, subtypes(List)).
add(has(Object, subtype(Subtype))) :-
    suspended_subtype(Object, Subtype), subtype_of(Subtype, List), goes_with(List, Type), has(Object, type(Type)).

% 305.6, 305.7: a land that an effect has changed has the mana abilities of just the basic land types that it now has.
del(has(Object, ability(Ability, intrinsic))) :-
    retyped(Object), has(Object, ability(Ability, intrinsic)), land_ability(_, Ability).
add(has(Object, ability(Ability, intrinsic))) :- subtype_fits(Object, Subtype), land_ability(Subtype, Ability).

#program anywhere.
% 613.1d: changes to card types, subtypes and supertypes apply in layer 4.
layer_of(adds_type(Characteristic), type_layer) :- modification(adds_type(Characteristic)).
layer_of(loses_type(Characteristic), type_layer) :- modification(loses_type(Characteristic)).
layer_of(sets_type(Type), type_layer) :- modification(sets_type(Type)).
layer_of(sets_subtype(Subtype), type_layer) :- modification(sets_subtype(Subtype)).
layer_of(all_subtypes(Type), type_layer) :- modification(all_subtypes(Type)).
layer_of(loses_subtypes(Type), type_layer) :- modification(loses_subtypes(Type)).
subtypes_used(sets_subtypes(Types), Types) :- modification(sets_subtypes(Types)).
subtypes_used(adds_subtypes(Types), Types) :- modification(adds_subtypes(Types)).
layer_of(Change, type_layer) :- subtypes_used(Change, _).
change_reads(Change, Types) :- subtypes_used(Change, Types).
