% 722: preparation cards.

% 722.3a, 722.3c: as a permanent with a prepare spell becomes prepared, a copy of that spell is created in exile.
%@ [root] prepared(Object, Copy): the permanent is prepared, and this is the copy
%! prepare(Set): <Set> becomes prepared
%! unprepare(Set): <Set> becomes unprepared
%! prepared: prepared
asks(Context, Set) :- following(Context, (prepare(Set); unprepare(Set))).
readied(Object, new(prepared(Object)), Face, Player) :-
    following(Context, prepare(Set)), member(Context, Set, Object), zone(Object, battlefield),
    has(Object, prepare_spell(Face)), has(Object, controller(Player)), not prepared(Object, _).
add((prepared(Object, Copy); zone(Copy, exile); shows(Copy, Face); owner(Copy, Player))) :-
    readied(Object, Copy, Face, Player).
did("722.3a", prepare(Object)) :- readied(Object, _, _, _).
quality(Object, prepared) :- asked_quality(prepared), prepared(Object, _).
add(seen(Object, prepared)) :- describing, prepared(Object, _), zone(Object, battlefield).

% 722.3c: the permanent's controller may cast the copy, which unprepares it. Off the stack, the copy ceases to exist.
playable_face(Copy, Face) :- taken(_), prepared(_, Copy), shows(Copy, Face).
permit(prepared, anything, nothing) :-
    casting(Player, Copy, _, _), prepared(Object, Copy), has(Object, controller(Player)), not by_invitation.
del(prepared(Object, Copy)) :- casting(_, Copy, _, _), prepared(Object, Copy).
add(token(new(next(Copy)))) :- casting(_, Copy, _, _), prepared(_, Copy).

% 722.3b, 722.3c: the copy lasts only while the permanent is there and is prepared.
unreadied(Object, Copy) :- following(Context, unprepare(Set)), member(Context, Set, Object), prepared(Object, Copy).
unreadied(Object, Copy) :- moved(_, Object, _, _), prepared(Object, Copy).
del((prepared(Object, Copy); zone(Copy, exile))) :- unreadied(Object, Copy).
unsupported(missing_rule("722.3c")) :- checking, prepared(Object, _), phased_out(Object, _).

#program cards.
% 722.2b: which prepare spell it has is copiable.
%! prepare: a prepare spell
%! prepare_spell(Face): prepares <Face>
playable_layout(prepare).
second_side(Face) :- layout(Card, prepare), face(Card, 2, Face).
described(Front, prepare_spell(Face)) :- layout(Card, prepare), face(Card, 1, Front), face(Card, 2, Face).
