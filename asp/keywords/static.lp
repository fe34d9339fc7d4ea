% 702: keywords that are plain static abilities.

% 702.8a: a spell with flash can be cast whenever its player has priority.
%! flash: flash
castable_at_instant_speed :- announcing(Spell), has(Spell, keyword(flash)).

% 702.10, 702.20: the rule for haste is with `summoning_sick`, and the rule for vigilance is in combat/attacking.lp.
%! haste: haste
%! vigilance: vigilance

% 702.3b: defender keeps a creature from attacking, unless an effect lets it attack as though it had no defender.
%! defender: defender
%! has_defender(Creature): <Creature> has defender
cant_be_declared(Creature, "702.3b", has_defender(Creature)) :-
    declaring_to(attack), has(Creature, keyword(defender)), not ignores_keyword(Creature, defender).

#program cards.

% 702.5a, 303.4a: an Aura spell has one target, which its enchant ability describes.
%! enchant(Set): enchant <Set>
means(enchant(Set), spell(aim(target(0, exactly(n(1)), Set)))) :- keyword(enchant(Set)).

% 702.12b: indestructible forbids destroying the permanent, whether by an effect or for lethal damage.
%! indestructible: indestructible
means(indestructible, static(cant(destroy, this, anything))) :- keyword(indestructible).

% 702.61a: while a spell with split second is on the stack, no other spell can be cast, and only mana abilities can be
% activated.
%! split_second: split second
means(split_second, restricted(
    static(and(cant(cast, other, anything), cant(activate_nonmana, anything, anything))),
    from_zone(stack)
)) :- keyword(split_second).
