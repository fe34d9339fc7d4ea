% 702.103: bestow.
#program cards.

% 702.103a, 702.103b: bestow is an alternative cost. While the spell or its permanent is bestowed, it is an Aura
% enchantment with enchant creature.
%! bestow(Cost): bestow (<Cost>)
means(bestow(Cost), (
    static(alternative_cost("bestow", Cost));
    restricted(restricted(
        static(while(bestowed, affects(this, and(
            becomes(and(type(enchantment), subtype("Aura"))),
            gains(keyword(enchant(permanents(is(type(creature)))))))))),
        from_zone(stack)), from_zone(battlefield))
)) :- keyword(bestow(Cost)).

#program base.

% 702.103b: a spell or permanent is bestowed for as long as it is on record that its bestow cost was paid.
%! bestowed: it is bestowed
holds(Context, bestowed) :- asked(Context, bestowed), binding(Context, this, Spell), bound(Spell, paid, "bestow").
holds(Context, bestowed) :- asked(Context, bestowed), binding(Context, this, Aura), remembers(Aura, paid, "bestow").

% 702.103e: a bestowed spell resolves even if its target is illegal. It then stops being bestowed, so it is a creature.
resolves_anyway(Spell) :- resolving(Spell), bound(Spell, paid, "bestow"), bound(Spell, this, Spell).
del(bound(Spell, paid, "bestow")) :-
    resolves_anyway(Spell), bound(Spell, paid, "bestow"),
    not legal_target(Spell, 0, Thing) : bound(Spell, target(0), Thing).

% 702.103f: a bestowed Aura that is unattached, or attached illegally, stays on the battlefield. As a state-based action
% it becomes unattached and stops being bestowed.
%! is_unbestowed(Object): <Object> is no longer bestowed
unattaches_instead(Aura) :- permanent(Aura), remembers(Aura, paid, "bestow"), not legally_attached(Aura).
state_based("702.103f", is_unbestowed(Aura)) :- unattaches_instead(Aura), remembers(Aura, paid, "bestow").
del(remembers(Aura, paid, "bestow")) :- unattaches_instead(Aura).
del(attached(Aura, Thing)) :- unattaches_instead(Aura), attached(Aura, Thing).
