% 205.3m: the subtypes that a scenario doesn't mention are all alike, so a few spare ones stand for them.

% A choice may be the same as any earlier one, or differ from them all. One spare for each is enough for that.
%@ held_in_reserve(Subtype): a spare type that no choice needs yet
offering(Type) :- expression(subtypes_of(Type)).
held_type(Holder, Value) :- offering(_), remembers(Holder, chosen(subtype), Value).
held_type(Holder, Value) :- offering(_), bound(Holder, chosen(subtype), Value).
already_chosen(Subtype) :- held_type(_, Subtype).
already_chosen(Subtype) :- held_type(_, Choice), could_be_chosen(Choice, Subtype).
spares_needed(Type, Count + 1) :- offering(Type), Count = #count { Holder : held_type(Holder, _) }.
held_in_reserve(Subtype) :- spares_needed(Type, Count), spare(Type, Place, Subtype), Place > Count, not already_chosen(Subtype).
fresh_spare(Type) :- offering(Type), spare(Type, _, Subtype), not already_chosen(Subtype).
unsupported(missing_rule("205.3m")) :-
    following(_, choose(_, _, _)), offering(Type), unmentioned(Type, _), not fresh_spare(Type).

#program cards.
unmentioned(Type, Subtype) :- term(subtypes_of(Type); all_subtypes(Type)), subtypes(Type, Subtype), not term(Subtype).
spare(Type, 1, First) :- unmentioned(Type, First), First = #min { Subtype : unmentioned(Type, Subtype) }.
% Numbering the whole list of creature types would be slow, and a changeling would carry them all.
numbered(Type, Subtype) :- term(subtypes_of(Type)), unmentioned(Type, Subtype), Type != creature.
numbered(creature, Subtype) :- term(subtypes_of(creature)), unmentioned(creature, Subtype), Subtype < "B".
spare(Type, Earlier + 1, Subtype) :-
    numbered(Type, Subtype), Earlier = #count { Other : numbered(Type, Other), Other < Subtype }.
subtype_of(Subtype, Type) :- spare(Type, _, Subtype).
