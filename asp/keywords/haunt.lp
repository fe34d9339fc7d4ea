% 702.55: haunt.

% 702.55b: the exiled card haunts the ability's target.
%! haunts(Set): it haunts <Set>
%! haunted: the creature that it haunts
named_roles(haunted).
asks(Context, (this; Set)) :- following(Context, haunts(Set)).
add(remembers(Card, haunted, Creature)) :-
    following(Context, haunts(Set)), member(Context, this, Card), zone(Card, exile), member(Context, Set, Creature).

#program cards.
% 702.55a: a permanent haunts when it dies, and an instant or sorcery when it has resolved.
%! haunt: haunt
haunting_effect(and(move(this, exile), haunts(target(1, exactly(n(1)), permanents(is(type(creature))))))).
means(haunt, triggered(event(die, this, anything), Effect)) :- keyword(haunt), haunting_effect(Effect).
means(haunt, triggered(where(event(arrive(graveyard), this, anything), event_is(resolved)), Effect)) :-
    keyword(haunt), haunting_effect(Effect).

% 702.55c: a trigger on the haunted creature works in exile.
works_in(Ability, exile) :- heard(Ability, the(haunted)).
