% 406: exile, and the effects that keep track of what they exiled.

% 406.3a: a card that is exiled face down has no characteristics.
%! concealed: face down
arrives_showing(new(next(Object)), concealed) :- sent(Object, exile, concealed), moving(Object, exile).
quality(Card, face_down) :- asked_quality(face_down), shows(Card, concealed).
front_of(Card, Face) :- shows(Card, concealed), card(Card, Printed), face(Printed, 1, Face).
stuck(Card, battlefield) :-
    sent(Card, battlefield, _), front_of(Card, Face), face_has(Face, type(instant; sorcery)),
    not sent(Card, battlefield, face_down).
uncovered(Card) :- following(Context, turn_face_up(Set)), member(Context, Set, Card), shows(Card, concealed).
del(shows(Card, concealed)) :- uncovered(Card).
add(shows(Card, Face)) :- uncovered(Card), front_of(Card, Face).

% 610.3: "until this leaves the battlefield" is two one-shot effects.
%! until_gone(Set): until <Set> leaves the battlefield
%@ held_until(Object, Holder, Zone): the exiled object returns to this zone once that permanent has left the battlefield
%@ [task] freeing: return what was exiled until a permanent left
asks(Context, Set) :- ordered_move(Context, _, exile, until_gone(Set)).
jailer(Holder) :-
    ordered_move(Context, _, exile, until_gone(Set)), member(Context, Set, Holder), zone(Holder, battlefield).
% 610.3a, 610.3b: if it has left already, nothing moves.
stuck(Object, exile) :- sent(Object, exile, until_gone(_)), not jailer(_).
add(held_until(new(next(Object)), Holder, Zone)) :- jailer(Holder), moving(Object, exile), zone(Object, Zone).
% 610.3c, 610.3d: they return at once and together, under their owners' control.
then(return_from_exile, freeing) :- held_until(_, Holder, _), departing(Holder).
freed(Object, Holder, Zone) :- freeing, held_until(Object, Holder, Zone), was_in(Holder, _).
del(held_until(Object, Holder, Zone)) :- freed(Object, Holder, Zone).
comes_back(Object, Zone) :- freed(Object, _, Zone), zone(Object, exile), not token(Object).
add(bound(new(release(Zone)), candidate, Object)) :- comes_back(Object, Zone).
then(next(Zone), following(new(release(Zone)), move(the(candidate), Zone, its_owner))) :- comes_back(_, Zone).

% 607.2a, 607.2b: "exiled with this" means exiled by this very object's abilities, and still in exile.
%! exiled_with(Set): exiled with <Set>
%! the_exiled: the exiled card
%! own_exile: what this ability exiled
%@ exiled_by(Object, Source, Ability): the source exiled it. Ability is `none` unless it says "the exiled card" itself
%@ tracks_exile: a loaded card refers to what it has exiled
%@ says_exiled(Ability): the ability says "the exiled card"
named_roles(own_exile).
% An ability that exiles its own source by name calls that "this" or "it", never "the exiled card".
spelled_out(Context, Set) :- ordered_move(Context, Set, exile, _), tracks_exile.
spelled_out(Context, (First; Second)) :- spelled_out(Context, (and(First, Second); or(First, Second))).
exiled_by_name(Object) :- spelled_out(Context, (this; this_in(_))), binding(Context, this, Object).
exiles(Context, new(next(Object))) :- tracks_exile, moving(Object, exile), acting(Context), not exiled_by_name(Object).
exiles(Context, New) :-
    tracks_exile, following(Context, send_to(exile)), modifying(Event), event(Event, move(_), _, New).
% 603.7c: the effects and triggers that an ability creates share its link.
add(bound(Object, link, Ability)) :-
    resolving(Object), stack_ability(Object, Ability), says_exiled(Ability), not bound(Object, link, _).
own_link(Context, Ability) :- tracks_exile, binding(Context, link, Ability).
own_link(Context, Ability) :-
    home(Context, Identity), stack_ability(Identity, Ability), says_exiled(Ability), not binding(Context, link, _).
add(exiled_by(New, Source, Ability)) :-
    exiles(Context, New), binding(Context, this, Source), own_link(Context, Ability).
add(exiled_by(New, Source, none)) :- exiles(Context, New), binding(Context, this, Source), not own_link(Context, _).
add(bound(Identity, local(Scope, own_exile), New)) :-
    exiles(Context, New), home(Context, Identity), scope(Context, Scope).
% 607.2q: a permanent knows what was exiled to pay for its spell.
add(exiled_by(Card, Permanent, Link)) :- becoming_permanent(Spell, Permanent), exiled_by(Card, Spell, Link).

operand(exiled_with(Set), Set) :- expression(exiled_with(Set)).
fits(Context, exiled_with(Set), Card) :-
    asked(Context, exiled_with(Set)), fits(Context, Set, Source), exiled_by(Card, Source, _), located(Card, exile).

% 607.3, 608.2c: "the exiled card" is what the same ability exiled, if it did, and otherwise what the linked one did.
anchored(the_exiled) :- expression(the_exiled).
operand(the_exiled, the(own_exile)) :- expression(the_exiled).
fits(Context, the_exiled, Card) :-
    asked(Context, the_exiled), fits(Context, the(own_exile), Card), located(Card, exile).
fits(Context, the_exiled, Card) :-
    asked(Context, the_exiled), fits(Context, the(own_exile), Card), located(Card, battlefield).
linked_card(Context, Card) :-
    asked(Context, the_exiled), not binding(Context, local(_, own_exile), _), binding(Context, this, Source),
    exiled_by(Card, Source, Ability), not own_link(Context, Ability).
fits(Context, the_exiled, Card) :- linked_card(Context, Card), zone(Card, exile).
fits(Context, the_exiled, Card) :- linked_card(Context, Card), binding(Context, follows(Card), _).

#program cards.
tracks_exile :- term(the_exiled; exiled_with(_)).
says_exiled(Ability) :- inside(Ability, the_exiled).
says_exiled(Ability) :-
    inside(Ability, (watches(Text); when_done(Text))), confers(Text, Created), says_exiled(Created).

% 702.75a: hideaway.
%! hideaway(Amount): hideaway <Amount>
means(hideaway(Amount), triggered(event(enter, this, anything),
    and(pick(you, "looked at", from_top(Amount), lot(library_of(you))), and(pick(you, "hidden away", exactly(n(1)), the(picked("looked at"))),
        and(move(the(picked("hidden away")), exile, concealed), move(remaining(the(picked("looked at"))), library,
            and(bottom, random_order))))))) :-
    keyword(hideaway(Amount)).
