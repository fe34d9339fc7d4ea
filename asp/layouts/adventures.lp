% 715, 720: adventurer and omen cards.

% 715.3d, 720.3d: as it resolves, an Adventure is exiled, and an Omen is shuffled into its owner's library. Both are
% done as replacements of its going to the graveyard.
inset_spell(Spell, Subtype) :- finding_rule_changes, zone(Spell, stack), shows(Spell, Face), inset(Face, Subtype).
to_graveyard_on_resolving(where(event(move(graveyard), this, anything), event_is(resolved))) :- inset_spell(_, _).
add(in_force(on(Spell, adventure, intrinsic), replaces(Pattern, and(send_to(exile), go_on_an_adventure)))) :-
    inset_spell(Spell, "Adventure"), to_graveyard_on_resolving(Pattern).
add(in_force(on(Spell, omen, intrinsic), replaces(Pattern,
    and(send_to(library), afterward(shuffle(owner_of(this))))
))) :- inset_spell(Spell, "Omen"), to_graveyard_on_resolving(Pattern).

% 715.3d: while the card stays in exile, the Adventure's controller may cast it or play it, though not as an Adventure.
%! go_on_an_adventure: it may be played from exile
%! adventuring: on an adventure
%@ on_an_adventure(Card, Player): this player may play the exiled card, though not as an Adventure
add(on_an_adventure(Card, Player)) :-
    following(Context, go_on_an_adventure), modifying(Event), event(Event, move(_), _, Card),
    binding(Context, you, Player).
cast_permission(adventure, anything, nothing) :-
    casting(Player, Card, Face, _), on_an_adventure(Card, Player), zone(Card, exile), not inset(Face, "Adventure"),
    not cast_by_effect.
may_play_from_there :- playing_land(Player, Card, _), on_an_adventure(Card, Player), zone(Card, exile).
add(seen(Card, adventuring)) :- describing, on_an_adventure(Card, _), zone(Card, exile).

% 715.2a: an object "has an Adventure" if its card has one, whichever part it shows. This can't be told of an inset
% spell that the card data lacks, which could be an Omen.
%! has_an_adventure: with an Adventure
quality(Object, has_an_adventure) :-
    asked_quality(has_an_adventure), shows(Object, Shown), face(Card, _, Shown), face(Card, 2, Face),
    inset(Face, "Adventure").
needs_data(Face) :- asked_quality(has_an_adventure), unread_inset(Front, Face), shows(_, Front).

#program cards.

% 715.2, 720.2: the inset spell is stored as the card's second face. Its subtype tells an Adventure from an Omen.
%@ unread_inset(Front, Face): nothing but the name is known of Face, the spell that is inset in Front
inset(Face, Subtype) :- layout(Card, adventure), face(Card, 2, Face), printed(Face, subtype(Subtype)).
unread_inset(Front, Face) :-
    layout(Card, adventure), face(Card, 1, Front), face(Card, 2, Face), line_of_unknown_kind(Face, 0).
