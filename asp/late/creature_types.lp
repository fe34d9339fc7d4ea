% 205.1b: a creature that "is the chosen type in addition to its other types", while that type is still open.
%
% The view leaves the type out. Whatever asks about one creature type settles only whether it is that one.

%@ [view] also_of_type(Object, Choice): it has the creature type that this choice stands for
%@ [describes] was_of_type(Object, Choice): the same, as last known information
%@ typed_by(Object, Choice): either

type_put_off(on(Source, Ability, Origin), Choice) :-
    applying(40), reading_open(on(Source, Ability, Origin), subtype, Choice),
    pending(e(on(Source, Ability, Origin), this), adds_subtypes(chosen(subtype))), not entangled,
    #count { Set, Layer, Change : static_change(Ability, Set, Layer, Change) } = 1,
    subtype_of(Value, creature) : could_be_chosen(Choice, Value).
unconcerned(Context, chosen(subtype), Value) :- type_put_off(Context, Choice), could_be_chosen(Choice, Value).
add(also_of_type(Source, Choice)) :- type_put_off(on(Source, _, _), Choice).
% 613.7, 205.3d: it may not keep the type.
awaits(naming_value(Choice)) :- type_put_off(on(Source, _, _), Choice), clears(_, Source, _).
awaits(naming_value(Choice)) :- retyped(Object), also_of_type(Object, Choice), not has(Object, type(creature)).

% 608.2h: last known information learns the type when it is settled.
add(was_of_type(Object, Choice)) :- departing(Object), also_of_type(Object, Choice).
add(was_of_type(new(snapshot(Object)), Choice)) :- photographed(Object), typed_by(Object, Choice).
del(was_of_type(Object, Choice)) :- settled_as(Choice, _), was_of_type(Object, Choice).
add(has(Object, subtype(Value))) :- settled_as(Choice, Value), was_of_type(Object, Choice).
typed_by(Object, Choice) :- also_of_type(Object, Choice).
typed_by(Object, Choice) :- was_of_type(Object, Choice).

type_asked(Context, Set, Subtype) :- asked(Context, Set), Set = (is(subtype(Subtype)); non(subtype(Subtype))).
type_asked(Context, outlaw, Subtype) :- asked(Context, outlaw), outlaw_type(Subtype).
type_asked(Context, of_type(Types), Subtype) :- asked(Context, of_type(Types)), fits(Context, Types, Subtype).
unsure(Context, Set, Object, guessing_value(Choice, Subtype)) :-
    type_asked(Context, Set, Subtype), typed_by(Object, Choice), could_be_chosen(Choice, Subtype),
    not has(Object, subtype(Subtype)).
fits(Context, of_type(chosen(subtype)), Object) :-
    asked(Context, of_type(chosen(subtype))), reading_open(Context, subtype, Choice), typed_by(Object, Choice).
unsure(Context, of_type(chosen(subtype)), Object, naming_value(Choice)) :-
    asked(Context, of_type(chosen(subtype))), reading_open(Context, subtype, Other), typed_by(Object, Choice),
    Choice != Other.
awaits(naming_value(Choice)) :-
    rising(_, of_type(Types), _, _, _), Types != chosen(subtype), typed_by(_, Choice).

awaits(naming_value(Choice)) :- reading_types(Object), typed_by(Object, Choice).
reading_types(Object) :- asked_aspect(by_creature_type), typed_by(Object, _).
reading_types(Object) :- expression(party_size; kin_to_entrant), typed_by(Object, _).
reading_types(Object) :- demanded(_, share_subtype(_)), typed_by(Object, _).
reading_types(Object) :- fading(Object).
awaits(guessing_value(Choice, Subtype)) :-
    paying(_, _), source_kind(subtype(Subtype)), typed_by(_, Choice), could_be_chosen(Choice, Subtype).

%! of_chosen_type: also of the chosen type
add(seen(Object, of_chosen_type)) :- describing, also_of_type(Object, _), zone(Object, _).
open_aspect(Object, subtype(Value), guessing_value(Choice, Value)) :-
    describing, also_of_type(Object, Choice), zone(Object, _), could_be_chosen(Choice, Value).
