% 701.3: attaching Auras and Equipment.

%@ attachment_asked(Object): the task needs to know what this could be attached to
%@ can_attach(Object, Thing): it could legally be attached to this

% 303.4a, 702.5a: an Aura goes only where all its enchant abilities allow.
asked(on(Aura, enchant, intrinsic), Set) :- attachment_asked(Aura), has(Aura, keyword(enchant(Set))).
unwelcome(Aura, Thing) :-
    attachment_asked(Aura), has(Aura, keyword(enchant(Set))), present(Thing), not fits(on(Aura, enchant, intrinsic), Set, Thing).
suits(Aura, Thing) :- attachment_asked(Aura), has(Aura, subtype("Aura")), has(Aura, keyword(enchant(_))), present(Thing), not unwelcome(Aura, Thing).

% 301.5, 301.6: Equipment goes on a creature, and a Fortification on a land.
suits(Object, Creature) :- attachment_asked(Object), has(Object, subtype("Equipment")), has(Creature, type(creature)), zone(Creature, battlefield).
suits(Object, Land) :- attachment_asked(Object), has(Object, subtype("Fortification")), has(Land, type(land)), zone(Land, battlefield).

% 301.5c, 303.4d: nothing is attached to itself, and a creature is attached to nothing.
%! attach: be attached
wonder(attach) :- attachment_asked(_).
can_attach(Object, Thing) :- suits(Object, Thing), Object != Thing, not has(Object, type(creature)), not barred(attach, Object, Thing, _).

% 701.3b: an attachment that isn't legal, or is already there, doesn't happen.
%! attach(Set, Host): attach <Set> to <Host>
asked(Context, (Set; Host)) :- following(Context, attach(Set, Host)).
attachment_asked(Object) :- following(_, attach(_, _)), has(Object, subtype("Aura"; "Equipment"; "Fortification")), zone(Object, battlefield).
propose(attach, Object, Thing, 1) :-
    following(Context, attach(Set, Host)), member(Context, Set, Object), member(Context, Host, Thing),
    can_attach(Object, Thing), not attached(Object, Thing).
del(attached(Object, Old)) :- happening(_, attach, Object, _, _), attached(Object, Old).
add(attached(Object, Thing)) :- happening(_, attach, Object, Thing, _).
%! is_attached(Object, Thing): <Object> is attached to <Thing>
did("701.3a", is_attached(Object, Thing)) :- happening(_, attach, Object, Thing, _).

% 613.7e: it gets a new timestamp.
stamping(Object) :- happening(_, attach, Object, _, _), stamp(Object, _).

unsupported(missing_rule("303.4f")) :- moved(_, _, Aura, battlefield), has(Aura, subtype("Aura")), not attached(Aura, _).
