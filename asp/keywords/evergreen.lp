% 702: keywords on damage, timing and attachment.

% 702.2b: any damage from a source with deathtouch destroys a creature.
%! deathtouch: deathtouch
add(deathtouched(Creature)) :- dealt_damage(_, Source, Creature, _), has(Source, keyword(deathtouch)), has(Creature, type(creature)).

% 702.15b, 702.15e: a source with lifelink gains its controller as much life as it deals damage, as one event.
%! lifelink: lifelink
result(Event, gain_life, Player, Source, Amount) :- dealt_damage(Event, Source, _, Amount), has(Source, keyword(lifelink)), held_by(Source, Player).

% 702.8a: flash.
%! flash: flash
any_time :- announcing(Spell), has(Spell, keyword(flash)).

% 702.10, 702.20: haste and vigilance are read where summoning sickness and attacks are.
%! haste: haste
%! vigilance: vigilance

% 702.9, 702.19: flying and trample matter only to blocks.
%! flying: flying
%! trample: trample
unsupported(missing_rule("509.1")) :- declaring_blockers, has(_, keyword(flying; trample)).

#program cards.
% 702.3b: defender.
%! defender: defender
means(defender, static(cant(attack, this, anything))) :- keyword(defender).

% 702.5a, 303.4a: an Aura spell targets what it can enchant.
%! enchant(Set): enchant <Set>
means(enchant(Set), spell(aim(target(0, exactly(n(1)), Set)))) :- keyword(enchant(Set)).

% 702.6a: equip.
%! equip(Cost): equip (<Cost>)
means(equip(Cost), restricted(activated(Cost, attach(this,
    target(1, exactly(n(1)), permanents(and(is(type(creature)), controlled_by(you)))))), as_sorcery)) :- keyword(equip(Cost)).

% 702.11b: hexproof.
%! hexproof: hexproof
means(hexproof, static(cant(targeted, this, controlled_by(opponents)))) :- keyword(hexproof).

% 702.12b: indestructible.
%! indestructible: indestructible
means(indestructible, static(cant(destroy, this, anything))) :- keyword(indestructible).

% 702.18a: shroud.
%! shroud: shroud
means(shroud, static(cant(targeted, this, anything))) :- keyword(shroud).
