% Choosing a subtype. Those that no loaded card mentions are all alike, so a few spare ones stand for them.

% 205.3m: the creature types, and other subtypes, that have been chosen so far, or that an open choice could be.
subtypes_offered(Type) :- expression(subtypes_of(Type)).
chosen_subtype_of(Holder, Value) :- subtypes_offered(_), remembers(Holder, chosen(subtype), Value).
chosen_subtype_of(Holder, Value) :- subtypes_offered(_), bound(Holder, chosen(subtype), Value).
already_chosen(Subtype) :- chosen_subtype_of(_, Subtype).
already_chosen(Subtype) :- chosen_subtype_of(_, Choice), could_be_chosen(Choice, Subtype).

% A new choice may be the same as any earlier one, or differ from them all. So there is one spare on offer for each
% earlier choice, and one more.
%@ held_in_reserve(Subtype): this spare subtype isn't offered, as no choice needs it yet
spares_needed(Type, Count + 1) :- subtypes_offered(Type), Count = #count { Holder : chosen_subtype_of(Holder, _) }.
held_in_reserve(Subtype) :-
    spares_needed(Type, Count), spare_subtype(Type, Place, Subtype), Place > Count, not already_chosen(Subtype).

% 205.3m: it is unsupported to choose a subtype once every spare one has been chosen.
fresh_spare(Type) :- subtypes_offered(Type), spare_subtype(Type, _, Subtype), not already_chosen(Subtype).
unsupported(missing_rule("205.3m")) :-
    following(_, choose(_, _, _)), subtypes_offered(Type), unmentioned(Type, _), not fresh_spare(Type).

#program cards.
% The spares are the subtypes that no loaded card mentions, numbered in alphabetical order.
% Only the creature types before "B" are numbered: the whole list would be slow, and a changeling would carry them all.
unmentioned(Type, Subtype) :- term(subtypes_of(Type); all_subtypes(Type)), subtypes(Type, Subtype), not term(Subtype).
spare_subtype(Type, 1, First) :- unmentioned(Type, First), First = #min { Subtype : unmentioned(Type, Subtype) }.
numbered_subtype(Type, Subtype) :- term(subtypes_of(Type)), unmentioned(Type, Subtype), Type != creature.
numbered_subtype(creature, Subtype) :- term(subtypes_of(creature)), unmentioned(creature, Subtype), Subtype < "B".
spare_subtype(Type, Earlier + 1, Subtype) :-
    numbered_subtype(Type, Subtype), Earlier = #count { Other : numbered_subtype(Type, Other), Other < Subtype }.
subtype_of(Subtype, Type) :- spare_subtype(Type, _, Subtype).
