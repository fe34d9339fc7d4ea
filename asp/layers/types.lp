% 613.1d: layer 4, types.

% 205.1b: "in addition to its other types" only adds.
%! adds_type(Characteristic): is also <Characteristic>
gives(Effect, Object, Characteristic) :- applied_to(Effect, Object, adds_type(Characteristic)).

%! loses_type(Characteristic): isn't <Characteristic>
clears(Effect, Object, only(Characteristic)) :- applied_to(Effect, Object, loses_type(Characteristic)).
in_class(Characteristic, only(Characteristic)) :- at_stake(Characteristic), clears(_, _, only(Characteristic)).

% 205.1a: setting a card type replaces the others, except instant and sorcery.
%! sets_type(Type): is <Type> and no longer its other card types
gives(Effect, Object, type(Type)) :- applied_to(Effect, Object, sets_type(Type)).
clears(Effect, Object, card_type) :- applied_to(Effect, Object, sets_type(_)).
in_class(type(Type), card_type) :- at_stake(type(Type)), Type != instant, Type != sorcery.

% 205.1a: setting a subtype replaces the others from the same list.
%! sets_subtype(Subtype): is <Subtype> and no longer its other such types
%! sets_subtypes(Types): is <Types> and no longer its other such types
%! adds_subtypes(Types): is also <Types>
set_to(Effect, Object, Subtype) :- applied_to(Effect, Object, sets_subtype(Subtype)).
set_to(Effect, Object, Subtype) :-
    applied_to(Effect, Object, sets_subtypes(Types)), reading(Effect, Object, Types, Subtype).
gives(Effect, Object, subtype(Subtype)) :-
    applied_to(Effect, Object, adds_subtypes(Types)), reading(Effect, Object, Types, Subtype).
gives(Effect, Object, subtype(Subtype)) :- set_to(Effect, Object, Subtype).
clears(Effect, Object, subtypes(Type)) :- set_to(Effect, Object, Subtype), subtype_of(Subtype, Type).
in_class(subtype(Subtype), subtypes(Type)) :- at_stake(subtype(Subtype)), subtype_of(Subtype, Type).

% 205.3m: "every creature type" gives each of those that the scenario could tell apart.
%! all_subtypes(Type): is every <Type> type
%! loses_subtypes(Type): loses all <Type> types
gives(Effect, Object, subtype(Subtype)) :- applied_to(Effect, Object, all_subtypes(Type)), subtype_of(Subtype, Type).
clears(Effect, Object, subtypes(Type)) :- applied_to(Effect, Object, loses_subtypes(Type)).

% 612.8: an effect that sets a name replaces the old one, in layer 3.
%! sets_name(Name): is named <Name>
gives(Effect, Object, name(Name)) :- applied_to(Effect, Object, sets_name(Name)).
clears(Effect, Object, name) :- applied_to(Effect, Object, sets_name(_)).
in_class(name(Name), name) :- at_stake(name(Name)).

% 305.7: a land that is set to a basic land type loses the abilities of its text.
clears(Effect, Object, own_abilities) :- set_to(Effect, Object, Subtype), basic_land_type(Subtype, _).
removes_abilities(sets_subtypes(Types)) :- modification(sets_subtypes(Types)).
in_class(ability(Ability, Origin), own_abilities) :- at_stake(ability(Ability, Origin)).
in_class(keyword(Keyword), own_abilities) :- at_stake(keyword(Keyword)).
removes_abilities(sets_subtype(Subtype)) :- modification(sets_subtype(Subtype)), basic_land_type(Subtype, _).

%@ [task] typing: bring subtypes and their abilities into line with the result of layer 4
then(apply_layers(405), typing) :- layer_needed(39; 40).

% 205.3d: an object keeps only the subtypes that go with its types.
%@ retyped(Object): an effect has applied to it so far
retyped(Object) :- typing, affected(_, _, Object).
goes_with(Type, Type) :- typing, permanent_type(Type).
goes_with(creature, kindred; spell, instant; spell, sorcery) :- typing.
fitting(Object, Subtype) :-
    retyped(Object), has(Object, subtype(Subtype)), subtype_of(Subtype, List), goes_with(List, Type),
    has(Object, type(Type)).
stray(Object, Subtype) :-
    retyped(Object), has(Object, subtype(Subtype)), subtype_of(Subtype, _), not fitting(Object, Subtype).
del(has(Object, subtype(Subtype))) :- stray(Object, Subtype).

% 205.1a: a subtype is gone while its card type is, so the next effects in the layer don't see it.
%@ dormant(Object, Subtype): it has this subtype again if it regains the card type
then(next, typing) :- applying_only(40, _), applied_to(_, _, (sets_type(_); loses_type(type(_)))).
then(next, typing) :- layer(40), in_turn(_), dormant(_, _).
add(dormant(Object, Subtype)) :- stray(Object, Subtype).
del(dormant(Object, Subtype)) :- dormant(Object, Subtype), subtype_of(Subtype, List), clears(_, Object, subtypes(List)).
add(has(Object, subtype(Subtype))) :-
    dormant(Object, Subtype), subtype_of(Subtype, List), goes_with(List, Type), has(Object, type(Type)).

% 305.6: a land has the mana ability of each basic land type that it now has.
del(has(Object, ability(Ability, intrinsic))) :-
    retyped(Object), has(Object, ability(Ability, intrinsic)), land_ability(_, Ability).
add(has(Object, ability(Ability, intrinsic))) :- fitting(Object, Subtype), land_ability(Subtype, Ability).

#program anywhere.
layer_of(adds_type(Characteristic), 40) :- modification(adds_type(Characteristic)).
layer_of(loses_type(Characteristic), 40) :- modification(loses_type(Characteristic)).
layer_of(sets_type(Type), 40) :- modification(sets_type(Type)).
layer_of(sets_subtype(Subtype), 40) :- modification(sets_subtype(Subtype)).
layer_of(all_subtypes(Type), 40) :- modification(all_subtypes(Type)).
layer_of(loses_subtypes(Type), 40) :- modification(loses_subtypes(Type)).
layer_of(sets_name(Name), 30) :- modification(sets_name(Name)).
subtypes_used(sets_subtypes(Types), Types) :- modification(sets_subtypes(Types)).
subtypes_used(adds_subtypes(Types), Types) :- modification(adds_subtypes(Types)).
layer_of(Change, 40) :- subtypes_used(Change, _).
change_reads(Change, Types) :- subtypes_used(Change, Types).
