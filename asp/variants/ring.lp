% 701.54: the Ring tempts a player.

% 701.54c: the game counts how often the Ring has tempted each player, up to four, after which nothing changes.
%! tempt: the Ring tempts you
%! has_been_tempted(Count): has been tempted by the Ring <Count> time(s), counting up to four
%@ times_tempted(Player, Count): the Ring has tempted the player so many times, counted up to four
ring_tempts(Player) :- following(Context, tempt), binding(Context, you, Player).
add(times_tempted(Player, 1)) :- ring_tempts(Player), not times_tempted(Player, _).
del(times_tempted(Player, Count)) :- ring_tempts(Player), times_tempted(Player, Count), Count < 4.
add(times_tempted(Player, Count + 1)) :- ring_tempts(Player), times_tempted(Player, Count), Count < 4.
did("701.54a", tempt) :- ring_tempts(_).
add(seen(Player, has_been_tempted(Count))) :- describing, times_tempted(Player, Count).

% 701.54a: a player whom the Ring tempts picks one of their creatures. That is their Ring-bearer until they pick another
% or lose control of it.
%! bear_the_ring(Set): <Set> becomes your Ring-bearer
%@ ring_bearer(Object, Player): this creature is that player's Ring-bearer
then(next, following(Context, and(
    pick(you, "Ring-bearer", exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))),
    bear_the_ring(the(picked("Ring-bearer")))
))) :- following(Context, tempt).
asks(Context, Set) :- following(Context, bear_the_ring(Set)).
naming_ring_bearer(Player) :- following(Context, bear_the_ring(_)), binding(Context, you, Player).
new_ring_bearer(Object, Player) :-
    following(Context, bear_the_ring(Set)), member(Context, Set, Object), naming_ring_bearer(Player).
del(ring_bearer(Old, Player)) :- new_ring_bearer(_, Player), ring_bearer(Old, Player).
add(ring_bearer(Object, Player)) :- new_ring_bearer(Object, Player).
del(ring_bearer(Object, Player)) :- checking, ring_bearer(Object, Player), not has(Object, controller(Player)).

% 701.54e: a creature counts as a Ring-bearer only while the player who picked it controls it.
%! ring_bearer: Ring-bearer
quality(Object, ring_bearer) :-
    asked_quality(ring_bearer), ring_bearer(Object, Player), has(Object, controller(Player)).
add(seen(Object, ring_bearer)) :- describing, ring_bearer(Object, _), zone(Object, battlefield).

% 701.54d: triggers see the Ring tempt a player after the pick, even if there was no creature to pick.
announce(tempt, Player, Object, 1) :- new_ring_bearer(Object, Player).
announce(tempt, Player, none, 1) :- naming_ring_bearer(Player), not new_ring_bearer(_, _).

% 701.54c: the first time, the player gets the emblem before picking. Its three later abilities are kept as inherent
% abilities of the player, one for each further time.
then(beforehand, following(Context, get_emblem(you, Text))) :-
    following(Context, tempt), ring_tempts(Player), not times_tempted(Player, _), ring_emblem(Text).
designated(Player, ring(2..Count)) :- times_tempted(Player, Count).

#program cards.

% 701.54c: the emblem makes your Ring-bearer legendary, and keeps creatures with more power from blocking it.
your_ring_bearer(permanents(and(is(ring_bearer), controlled_by(you)))) :- term(tempt).
ring_emblem(gains(static(and(
    affects(Bearer, adds_type(supertype(legendary))),
    cant(block, whose(power, more_than, total(power, Bearer)), Bearer)
)))) :- your_ring_bearer(Bearer).
term(get_emblem(you, Text)) :- ring_emblem(Text).

% 701.54c: from the second time, you draw and then discard when your Ring-bearer attacks.
inherent_text(ring(2), triggered(
    event(attack, Bearer, anything),
    and(draw(you, n(1)),
    and(pick(you, "discarded", exactly(n(1)), and(is(zone(hand)), owned_by(you))),
        discard(you, the(picked("discarded")))))
)) :- your_ring_bearer(Bearer).

% 701.54c: from the third time, each creature by which your Ring-bearer becomes blocked (`obstruct`) is sacrificed at
% end of combat.
inherent_text(ring(3), triggered(
    event(obstruct, Bearer, anything),
    until(forever, once(watches(triggered(
        event(begin(end_of_combat), players, anything),
        sacrifice(controller_of(the(outer(other_party))), the(outer(other_party)))))))
)) :- your_ring_bearer(Bearer).

% 701.54c: from the fourth time, your Ring-bearer's combat damage to a player makes each opponent lose 3 life.
inherent_text(ring(4), triggered(
    where(event(damage, players, Bearer), event_is(combat)),
    lose_life(opponents, n(3))
)) :- your_ring_bearer(Bearer).
