% Describing a permanent by what is attached to it.

% 303.4b, 301.5a: a thing is enchanted if an Aura is attached to it, and equipped if an Equipment is.
% Something that has left the battlefield is described as it last was (608.2h).
%! enchanted: enchanted
%! equipped: equipped
is_or_was_attached(Object, Thing) :-
    attached(Object, Thing), zone(Object, battlefield), asked_quality(enchanted; equipped; modified).
is_or_was_attached(Object, Thing) :- left_with_attachment(Thing, Object), asked_quality(enchanted; equipped; modified).
quality(Thing, enchanted) :- asked_quality(enchanted), is_or_was_attached(Aura, Thing), has(Aura, subtype("Aura")).
quality(Thing, equipped) :-
    asked_quality(equipped; modified), is_or_was_attached(Object, Thing), has(Object, subtype("Equipment")).

% 700.9: a permanent is modified if it is equipped, has a counter, or is enchanted by an Aura of its own controller's.
%! modified: modified
quality(Thing, modified) :- asked_quality(modified), quality(Thing, equipped).
quality(Thing, modified) :- asked_quality(modified), counters(Thing, _, _), located(Thing, battlefield).
quality(Thing, modified) :-
    asked_quality(modified), is_or_was_attached(Aura, Thing), has(Aura, subtype("Aura")),
    controller_or_owner(Aura, Player), controller_or_owner(Thing, Player).

% 608.2h: what was attached to a permanent is part of its last known information, and of a snapshot of it.
%@ left_with_attachment(Host, Object): the object was attached to Host as Host left, or in Host's snapshot
%@ tracks_last_attachments: a loaded card asks what is attached to something
add(left_with_attachment(Thing, Object)) :-
    tracks_last_attachments, departing(Thing), attached(Object, Thing), zone(Object, battlefield).
add(left_with_attachment(new(snapshot(Thing)), Object)) :-
    tracks_last_attachments, taking_snapshot(Thing), attached(Object, Thing), zone(Object, battlefield).
#program cards.
tracks_last_attachments :- term(enchanted; equipped; modified).

#program base.

% A thing can be described as having certain objects attached to it.
%! bearing(Set): with <Set> attached to it
operand(bearing(Set), Set) :- expression(bearing(Set)).
fits(Context, bearing(Set), Thing) :-
    asked(Context, bearing(Set)), referent(Context, Set, Object), attached(Object, Thing).
