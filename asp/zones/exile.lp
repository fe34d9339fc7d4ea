% Exiling face down, and exiling for a time. moving.lp has the move itself, and linked.lp has "the exiled card".

% 406.3a: a card that is exiled face down shows `concealed`, which has no characteristics.
%! concealed: face down
arrives_showing(new(next(Object)), concealed) :- sent_to(Object, exile, concealed), moving(Object, exile).
quality(Card, face_down) :- asked_quality(face_down), shows(Card, concealed).
front_of(Card, Face) :- shows(Card, concealed), card(Card, Printed), face(Printed, 1, Face).

% 400.4a: an instant or sorcery that is face down in exile can enter the battlefield only face down.
cannot_move_to(Card, battlefield) :-
    sent_to(Card, battlefield, _), front_of(Card, Face), face_has(Face, type(instant; sorcery)),
    not sent_to(Card, battlefield, face_down).

% An exiled card that is turned face up shows its front face again.
turns_face_up_in_exile(Card) :-
    following(Context, turn_face_up(Set)), member(Context, Set, Card), shows(Card, concealed).
del(shows(Card, concealed)) :- turns_face_up_in_exile(Card).
add(shows(Card, Face)) :- turns_face_up_in_exile(Card), front_of(Card, Face).

% 610.3: an effect that exiles "until" a permanent leaves the battlefield records the zone that each object came from.
% 610.3a, 610.3b: if that permanent has left already, nothing moves. One that is phased out hasn't left (702.26d).
%! until_gone(Set): until <Set> leaves the battlefield
%@ exiled_until_it_leaves(Object, Permanent, Zone): the exiled object returns to the zone once the permanent has left
asks(Context, Set) :- told_to_move(Context, _, exile, until_gone(Set)).
exiled_until_gone(Permanent) :-
    told_to_move(Context, _, exile, until_gone(Set)), member(Context, Set, Permanent), zone(Permanent, battlefield).
exiled_until_gone(Permanent) :-
    told_to_move(Context, _, exile, until_gone(Set)), fits(Context, Set, Permanent), phased_out(Permanent, _).
add(exiled_until_it_leaves(new(next(Object)), Permanent, Zone)) :-
    exiled_until_gone(Permanent), moving(Object, exile), zone(Object, Zone).
cannot_move_to(Object, exile) :- sent_to(Object, exile, until_gone(_)), not exiled_until_gone(_).

% 610.3, 610.3c, 610.3d: right after the permanent leaves, the cards that are still in exile return to the zones that
% they came from. Those for one zone return together, under their owners' control. Phasing out isn't leaving.
%@ [task] returning_from_exile: return what was exiled until a permanent left the battlefield
then(return_from_exile, returning_from_exile) :- exiled_until_it_leaves(_, Permanent, _), departing(Permanent).
exile_is_over(Object, Permanent, Zone) :-
    returning_from_exile, exiled_until_it_leaves(Object, Permanent, Zone), was_in(Permanent, _),
    not phased_out(Permanent, _).
del(exiled_until_it_leaves(Object, Permanent, Zone)) :- exile_is_over(Object, Permanent, Zone).
returns_from_exile(Object, Zone) :- exile_is_over(Object, _, Zone), zone(Object, exile), not token(Object).
add(bound(new(release(Zone)), candidate, Object)) :- returns_from_exile(Object, Zone).
then(next(Zone), following(new(release(Zone)), move(the(candidate), Zone, its_owner))) :- returns_from_exile(_, Zone).

% 702.26k: it is unsupported for a phased-out permanent to leave the game while another player's card waits for it.
unsupported(missing_rule("702.26k")) :-
    leaving_game, exiled_until_it_leaves(Card, Permanent, _), phased_out(Permanent, _), owner(Permanent, Player),
    lost(Player), zone(Card, exile), owner(Card, Other), not lost(Other).

#program cards.

% 702.75a: when a permanent with hideaway N enters, its controller looks at their top N cards and exiles one face down.
% The others go to the bottom at random.
%! hideaway(Amount): hideaway <Amount>
means(hideaway(Amount), triggered(event(enter, this, anything),
    and(pick(you, "looked at", from_top(Amount), lot(library_of(you))),
    and(pick(you, "hidden away", exactly(n(1)), the(picked("looked at"))),
    and(move(the(picked("hidden away")), exile, concealed),
        move(remaining(the(picked("looked at"))), library, and(bottom, random_order))))))) :-
    keyword(hideaway(Amount)).
