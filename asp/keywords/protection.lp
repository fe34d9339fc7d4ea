% 702.11, 702.16: hexproof and protection from a quality.

% 702.16b: a spell has a quality itself, and an ability through its source.
%! stemming_from(Filter): a [<Filter>] spell, or an ability from a [<Filter>] source
operand(stemming_from(Filter), Filter) :- expression(stemming_from(Filter)).
fits(Context, stemming_from(Filter), Spell) :-
    asked(Context, stemming_from(Filter)), fits(Context, Filter, Spell), not stack_ability(Spell, _).
fits(Context, stemming_from(Filter), Object) :-
    asked(Context, stemming_from(Filter)), stack_ability(Object, _), bound(Object, this, Source),
    fits(Context, Filter, Source).

% 702.11b-e: hexproof stops what opponents control, unless an effect lets them act as though it weren't there.
%! hexproof: hexproof
%! hexproof_for(Set, Filter): <Set> can't be the target of [<Filter>] spells or abilities that your opponents control
%! ignores_hexproof(Set, Aimers): [<Aimers>] spells and abilities can target <Set> as though it had no hexproof
asks(Context, (Set; Filter)) :- wonder(targeted), in_force(Context, hexproof_for(Set, Filter)).
barred(targeted, Thing, Object, Context) :-
    wonder(targeted), in_force(Context, hexproof_for(Set, Filter)), fits(Context, Set, Thing),
    fits(Context, Filter, Object),
    held_by(Object, Player), binding(Context, you, You), opponent(You, Player), not laid_open(Thing, Object).
asks(Context, (Set; Aimers)) :- wonder(targeted), in_force(Context, ignores_hexproof(Set, Aimers)).
laid_open(Thing, Object) :-
    wonder(targeted), in_force(Context, ignores_hexproof(Set, Aimers)), fits(Context, Set, Thing),
    fits(Context, Aimers, Object).

%! ignores_ward(Set): ward abilities of <Set> don't trigger
asks(Context, Set) :- reviewed(_), in_force(Context, ignores_ward(Set)).
muted(on(Object, Ability, Origin), About) :-
    in_force(Context, ignores_ward(Set)), keyword_of(Ability, ward(_)),
    might_match(on(Object, Ability, Origin), _, About),
    fits(Context, Set, Object).

% 702.11e, 702.14a, 702.164a: a keyword's bare name covers its variants.
%! protection: protection
%! toxic: toxic
quality(Object, keyword(Name)) :- asked_quality(keyword(Name)), has(Object, keyword(Keyword)), bare_name(Keyword, Name).
in_class(keyword(Keyword), keyword(Name)) :- at_stake(keyword(Keyword)), bare_name(Keyword, Name).
in_class(ability(Ability, Origin), keyword(Name)) :-
    at_stake(ability(Ability, Origin)), keyword_of(Ability, Keyword), bare_name(Keyword, Name).

% Players see which color was chosen.
chosen_shield(Object, on(Object, Ability, Origin), Keyword) :-
    describing, zone(Object, battlefield), has(Object, ability(Ability, Origin)), keyword_of(Ability, Keyword),
    names_a_choice(Keyword, _).
asks(Context, chosen(color)) :- chosen_shield(_, Context, _).
add(seen(Object, keyword(protection(is(color(Color)))))) :-
    chosen_shield(Object, Context, Keyword), names_a_choice(Keyword, protection),
    binding(Context, chosen(color), Color).
add(seen(Object, keyword(hexproof(is(color(Color)))))) :-
    chosen_shield(Object, Context, Keyword), names_a_choice(Keyword, hexproof), binding(Context, chosen(color), Color).
add(seen(Object, keyword(protection(Filter)))) :-
    describing, zone(Object, _), has(Object, keyword(protection(Filter, _))).

% 702.16n: the Aura that grants the ability.
%! granting_aura: the Aura that grants this
fits(on(Object, Ability, on(Aura, Static, Origin)), granting_aura, Aura) :-
    asked(on(Object, Ability, on(Aura, Static, Origin)), granting_aura).

% Protection from a color that is chosen as the effect begins.
%! protect(Player, Set, Duration): <Set> gains protection from a color that <Player> chooses, <Duration>
asks(Context, Who) :- following(Context, protect(Who, _, _)).
protecting(Player) :- following(Context, protect(Who, _, _)), member(Context, Who, Player).
{ feared(Color) : color(Color) } = 1 :- protecting(_).
chose(Player, names_value(Color)) :- protecting(Player), feared(Color).
then(next, following(Context, until(Duration, affects(Set, gains(keyword(protection(is(color(Color))))))))) :-
    following(Context, protect(_, Set, Duration)), feared(Color).

#program cards.
term(until(Duration, affects(Set, gains(keyword(protection(is(color(Color)))))))) :-
    term(protect(_, Set, Duration)), color(Color).

%@ bare_name(Keyword, Name): the keyword is a variant of this one
%@ names_a_choice(Keyword, Name): it is protection or hexproof from a chosen color
bare_name(hexproof(Filter), hexproof) :- keyword(hexproof(Filter)).
bare_name(protection(Filter), protection) :- keyword(protection(Filter)).
bare_name(protection(Filter, Spared), protection) :- keyword(protection(Filter, Spared)).
bare_name(landwalk(Filter), landwalk) :- keyword(landwalk(Filter)).
bare_name(toxic(Count), toxic) :- keyword(toxic(Count)).
names_a_choice(Keyword, protection) :- shield(Keyword, of_color(chosen(color)), _).
names_a_choice(hexproof(of_color(chosen(color))), hexproof) :- keyword(hexproof(of_color(chosen(color)))).

% 702.11b, 702.11d: hexproof, and hexproof from a quality.
%! hexproof(Filter): hexproof from [<Filter>]
means(hexproof, static(hexproof_for(this, anything))) :- keyword(hexproof).
means(hexproof(abilities(Filter)), static(hexproof_for(this, abilities(Filter)))) :-
    keyword(hexproof(abilities(Filter))).
means(hexproof(Filter), static(hexproof_for(this, stemming_from(Filter)))) :-
    keyword(hexproof(Filter)), @name(Filter) != "abilities".

% 702.16b-f: it can't be targeted, enchanted, equipped, damaged or blocked by what has the quality.
%! protection(Filter): protection from [<Filter>]
%! protection(Filter, Spared): protection from [<Filter>], which doesn't remove <Spared>
shield(protection(Filter), Filter, Filter) :- keyword(protection(Filter)).
shield(protection(Filter, Spared), Filter, and(Filter, besides(and(attached_to(this), Spared)))) :-
    keyword(protection(Filter, Spared)).
means(Keyword, static(and(
    and(cant(targeted, this, stemming_from(Filter)), cant(attach, Repelled, this)),
    and(replaces(event(damage, this, Filter), prevent), cant(block, Filter, this))))) :-
    shield(Keyword, Filter, Repelled).
