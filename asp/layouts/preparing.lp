% 722: preparation cards.

% 722.3a, 722.3c: a permanent can become prepared if it has a prepare spell and isn't prepared yet. Its controller then
% creates a copy of that spell in exile.
%! prepare(Set): <Set> becomes prepared
%! prepared: prepared
%@ [root] prepared(Object, Copy): the permanent is prepared, and this is the copy of its prepare spell in exile
asks(Context, Set) :- following(Context, (prepare(Set); unprepare(Set))).
becomes_prepared(Object, new(prepared(Object)), Face, Player) :-
    following(Context, prepare(Set)), member(Context, Set, Object), zone(Object, battlefield),
    has(Object, prepare_spell(Face)), has(Object, controller(Player)), not prepared(Object, _).
add((prepared(Object, Copy); zone(Copy, exile); shows(Copy, Face); owner(Copy, Player))) :-
    becomes_prepared(Object, Copy, Face, Player).
did("722.3a", prepare(Object)) :- becomes_prepared(Object, _, _, _).
quality(Object, prepared) :- asked_quality(prepared), prepared(Object, _).
add(seen(Object, prepared)) :- describing, prepared(Object, _), zone(Object, battlefield).

% 722.3c: the permanent's controller may cast the copy. The permanent stops being prepared as the spell becomes cast.
% The spell is marked as a token, so that it ceases to exist off the stack.
playable_face(Copy, Face) :- action_taken(_), prepared(_, Copy), shows(Copy, Face).
cast_permission(prepared, anything, nothing) :-
    casting(Player, Copy, _, _), prepared(Object, Copy), has(Object, controller(Player)), not cast_by_effect.
del(prepared(Object, Copy)) :- completing(Spell), bound(Spell, cast_as, Copy), prepared(Object, Copy).
add(token(new(next(Copy)))) :- casting(_, Copy, _, _), prepared(_, Copy).

% 722.3b, 722.3c: the copy goes away when the permanent becomes unprepared or leaves. Its phasing out is unsupported.
%! unprepare(Set): <Set> becomes unprepared
becomes_unprepared(Object, Copy) :-
    following(Context, unprepare(Set)), member(Context, Set, Object), prepared(Object, Copy).
becomes_unprepared(Object, Copy) :- moved(_, Object, _, _), prepared(Object, Copy).
del((prepared(Object, Copy); zone(Copy, exile))) :- becomes_unprepared(Object, Copy).
unsupported(missing_rule("722.3c")) :- checking, prepared(Object, _), phased_out(Object, _).

#program cards.

% 722.2b: the prepare spell, stored as the second face, is a characteristic of the first, so a copy has it too.
%! prepare: a prepare spell
%! prepare_spell(Face): prepares <Face>
playable_layout(prepare).
inactive_face(Face) :- layout(Card, prepare), face(Card, 2, Face).
described(Front, prepare_spell(Face)) :- layout(Card, prepare), face(Card, 1, Front), face(Card, 2, Face).
