% A creature that "is the chosen type in addition to its other types" keeps that type open, and the view leaves it out.
% Whatever asks about one creature type first settles whether it is that one, and whatever reads all its types settles
% the choice. The eager rule is in layers/types.lp.

%@ [view] has_open_type(Object, Choice): the object also has the creature type that this open choice stands for
%@ [describes] had_open_type(Object, Choice): the object's last known information has this open creature type
%@ has_or_had_open_type(Object, Choice): the object has, or last had, the creature type of this open choice

% 205.1b, 613.1d: a static ability that only adds the chosen creature type to its own object leaves the type open,
% unless an effect in layer 4 might depend on another. The object keeps its other types.
adds_open_type(on(Source, Ability, Origin), Choice) :-
    applying(type_layer), reads_open_value(on(Source, Ability, Origin), subtype, Choice),
    pending(e(on(Source, Ability, Origin), this), adds_subtypes(chosen(subtype))), not may_have_dependency,
    #count { Set, Layer, Change : static_change(Ability, Set, Layer, Change) } = 1,
    subtype_of(Value, creature) : could_be_chosen(Choice, Value).
doubt_ignored(Context, chosen(subtype), Value) :- adds_open_type(Context, Choice), could_be_chosen(Choice, Value).
add(has_open_type(Source, Choice)) :- adds_open_type(on(Source, _, _), Choice).

% 205.1a, 205.3d: the type is settled if an effect could take it away, or leaves its object no longer a creature.
awaits(settling_value(Choice)) :- adds_open_type(on(Source, _, _), Choice), clears(_, Source, _).
awaits(settling_value(Choice)) :- retyped(Object), has_open_type(Object, Choice), not has(Object, type(creature)).

% 608.2h: last known information keeps the open type, and gets the real one when that is settled.
add(had_open_type(Object, Choice)) :- departing(Object), has_open_type(Object, Choice).
add(had_open_type(new(snapshot(Object)), Choice)) :- taking_snapshot(Object), has_or_had_open_type(Object, Choice).
del(had_open_type(Object, Choice)) :- settled_as(Choice, _), had_open_type(Object, Choice).
add(has(Object, subtype(Value))) :- settled_as(Choice, Value), had_open_type(Object, Choice).

% An open type counts both for an object in the game and for last known information.
has_or_had_open_type(Object, Choice) :- has_open_type(Object, Choice).
has_or_had_open_type(Object, Choice) :- had_open_type(Object, Choice).

% A description that names a creature type first settles whether the open type is that one, unless the object has it.
type_asked(Context, Set, Subtype) :- asked(Context, Set), Set = (is(subtype(Subtype)); non(subtype(Subtype))).
type_asked(Context, outlaw, Subtype) :- asked(Context, outlaw), outlaw_type(Subtype).
type_asked(Context, of_type(Types), Subtype) :- asked(Context, of_type(Types)), fits(Context, Types, Subtype).
unsure(Context, Set, Object, testing_value(Choice, Subtype)) :-
    type_asked(Context, Set, Subtype), has_or_had_open_type(Object, Choice), could_be_chosen(Choice, Subtype),
    not has(Object, subtype(Subtype)).

% An object with an open type is "of the chosen type" for that same choice.
% Compared with any other type that is in doubt, its own is settled.
fits(Context, of_type(chosen(subtype)), Object) :-
    asked(Context, of_type(chosen(subtype))), reads_open_value(Context, subtype, Choice),
    has_or_had_open_type(Object, Choice).
unsure(Context, of_type(chosen(subtype)), Object, settling_value(Choice)) :-
    asked(Context, of_type(chosen(subtype))), reads_open_value(Context, subtype, Other),
    has_or_had_open_type(Object, Choice), Choice != Other.
awaits(settling_value(Choice)) :-
    unsure_in_part(_, of_type(Types), _, _, _), Types != chosen(subtype), has_or_had_open_type(_, Choice).

% The type is settled for whatever compares or counts creature types, such as a party, and before its object phases out.
awaits(settling_value(Choice)) :- reads_all_types(Object), has_or_had_open_type(Object, Choice).
reads_all_types(Object) :- asked_aspect(by_creature_type), has_or_had_open_type(Object, _).
reads_all_types(Object) :- expression(party_size; kin_to_entrant), has_or_had_open_type(Object, _).
reads_all_types(Object) :- required_of_group(_, share_subtype(_)), has_or_had_open_type(Object, _).
reads_all_types(Object) :- phasing_out(Object).

% If a loaded card asks whether mana came from a source of some creature type, a payment first tests for that type.
awaits(testing_value(Choice, Subtype)) :-
    paying(_, _), tracked_quality(subtype(Subtype)), has_or_had_open_type(_, Choice), could_be_chosen(Choice, Subtype).

% The final position shows that the creature has the chosen type. A claim about one subtype tests for it.
%! of_chosen_type: also of the chosen type
add(seen(Object, of_chosen_type)) :- describing, has_open_type(Object, _), zone(Object, _).
open_aspect(Object, subtype(Value), testing_value(Choice, Value)) :-
    describing, has_open_type(Object, Choice), zone(Object, _), could_be_chosen(Choice, Value).
