% 702.55: haunt.
#program cards.

% 702.55a: haunt triggers when its permanent dies, or when its spell goes to the graveyard on resolving. The card is
% exiled, and haunts target creature.
%! haunt: haunt
haunting_effect(and(move(this, exile), haunts(target(1, exactly(n(1)), permanents(is(type(creature))))))).
means(haunt, triggered(event(die, this, anything), Effect)) :- keyword(haunt), haunting_effect(Effect).
means(haunt, triggered(where(event(arrive(graveyard), this, anything), event_is(resolved)), Effect)) :-
    keyword(haunt), haunting_effect(Effect).

% 702.55c: an ability whose trigger mentions the haunted creature works in exile.
works_in(Ability, exile) :- trigger_event_part(Ability, the(haunted)).

#program base.

% 702.55b: the exiled card remembers the haunt ability's target as the creature that it haunts.
%! haunts(Set): it haunts <Set>
%! haunted: the creature that it haunts
named_roles(haunted).
asks(Context, (this; Set)) :- following(Context, haunts(Set)).
add(remembers(Card, haunted, Creature)) :-
    following(Context, haunts(Set)), member(Context, this, Card), zone(Card, exile), member(Context, Set, Creature).
