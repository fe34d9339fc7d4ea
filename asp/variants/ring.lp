% 701.54: the Ring tempts a player.

%@ tempted(Player, Count): how often it has, counted up to four
%@ ring_bearer(Object, Player): this creature is that player's Ring-bearer
%! tempt: the Ring tempts you
%! bear_the_ring(Set): <Set> becomes your Ring-bearer
%! ring_bearer: Ring-bearer
%! has_been_tempted(Count): has been tempted by the Ring <Count> time(s), counting up to four
tempting(Player) :- following(Context, tempt), binding(Context, you, Player).
add(tempted(Player, 1)) :- tempting(Player), not tempted(Player, _).
del(tempted(Player, Count)) :- tempting(Player), tempted(Player, Count), Count < 4.
add(tempted(Player, Count + 1)) :- tempting(Player), tempted(Player, Count), Count < 4.
did("701.54a", tempt) :- tempting(_).
add(seen(Player, has_been_tempted(Count))) :- describing, tempted(Player, Count).

% 701.54a: they choose a creature of theirs, which bears the Ring until another does or another player controls it.
then(next, following(Context, and(
    pick(you, "Ring-bearer", exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))),
    bear_the_ring(the(picked("Ring-bearer")))))) :-
    following(Context, tempt).
asks(Context, Set) :- following(Context, bear_the_ring(Set)).
ring_offered(Player) :- following(Context, bear_the_ring(_)), binding(Context, you, Player).
new_bearer(Object, Player) :-
    following(Context, bear_the_ring(Set)), member(Context, Set, Object), ring_offered(Player).
del(ring_bearer(Old, Player)) :- new_bearer(_, Player), ring_bearer(Old, Player).
add(ring_bearer(Object, Player)) :- new_bearer(Object, Player).
del(ring_bearer(Object, Player)) :- checking, ring_bearer(Object, Player), not has(Object, controller(Player)).
quality(Object, ring_bearer) :-
    asked_quality(ring_bearer), ring_bearer(Object, Player), has(Object, controller(Player)).
add(seen(Object, ring_bearer)) :- describing, ring_bearer(Object, _), zone(Object, battlefield).

% 701.54d: they have been tempted even if they had no creature to choose.
announce(tempt, Player, Object, 1) :- new_bearer(Object, Player).
announce(tempt, Player, none, 1) :- ring_offered(Player), not new_bearer(_, _).

% 701.54c: the first time, they get an emblem. It gains an ability with each of the next three.
then(beforehand, following(Context, get_emblem(you, Text))) :-
    following(Context, tempt), tempting(Player), not tempted(Player, _), ring_emblem(Text).
designated(Player, ring(2..Count)) :- tempted(Player, Count).

#program cards.
your_bearer(permanents(and(is(ring_bearer), controlled_by(you)))) :- term(tempt).
term(get_emblem(you, Text)) :- ring_emblem(Text).
ring_emblem(gains(static(and(
    affects(Bearer, adds_type(supertype(legendary))),
    cant(block, whose(power, more_than, total(power, Bearer)), Bearer))))) :- your_bearer(Bearer).
inherent_text(ring(2), triggered(event(attack, Bearer, anything), and(draw(you, n(1)), and(
    pick(you, "discarded", exactly(n(1)), and(is(zone(hand)), owned_by(you))), discard(you, the(picked("discarded"))))))) :-
    your_bearer(Bearer).
inherent_text(ring(3), triggered(event(block, anything, Bearer), until(forever, once(watches(triggered(
    event(begin(end_of_combat), players, anything),
    sacrifice(controller_of(the(outer(subject))), the(outer(subject))))))))) :- your_bearer(Bearer).
inherent_text(ring(4), triggered(where(event(damage, players, Bearer), event_is(combat)),
    lose_life(opponents, n(3)))) :-
    your_bearer(Bearer).
