% 702.16: protection.
#program cards.

% 702.16b, 702.16c, 702.16d, 702.16e, 702.16f: what has the quality can't target the protected permanent or player, be
% attached to it or block it, and its damage to it is prevented. State-based actions remove what is attached illegally.
%! protection(Filter): protection from [<Filter>]
protects_from(protection(Filter), Filter, Filter) :- keyword(protection(Filter)).
means(Keyword, static(and(
    and(cant(targeted, this, stemming_from(Filter)),
        cant(attach, Unattachable, this)),
    and(replaces(event(damage, this, Filter), prevent),
        cant(block, Filter, this))
))) :- protects_from(Keyword, Filter, Unattachable).

% 702.16n: protection that "doesn't remove" some Auras lets those stay attached, and works as usual otherwise.
%! protection(Filter, Spared): protection from [<Filter>], which doesn't remove <Spared>
protects_from(protection(Filter, Spared), Filter, and(Filter, besides(and(attached_to(this), Spared)))) :-
    keyword(protection(Filter, Spared)).

% An effect that grants protection from a color of a player's choice could grant it from any of the five.
term(until(Duration, affects(Set, gains(keyword(protection(is(color(Color)))))))) :-
    term(protect(_, Set, Duration)), color(Color).

% Protection and hexproof can be "from the chosen color".
%@ from_chosen_color(Keyword, Name): the keyword is from the chosen color. Name is protection or hexproof
from_chosen_color(Keyword, protection) :- protects_from(Keyword, of_color(chosen(color)), _).
from_chosen_color(hexproof(of_color(chosen(color))), hexproof) :- keyword(hexproof(of_color(chosen(color)))).

#program base.

% 702.16b, 702.11d: for targeting, a spell must have the quality itself, and an ability must have a source that has it.
%! stemming_from(Filter): a [<Filter>] spell, or an ability from a [<Filter>] source
operand(stemming_from(Filter), Filter) :- expression(stemming_from(Filter)).
fits(Context, stemming_from(Filter), Spell) :-
    asked(Context, stemming_from(Filter)), fits(Context, Filter, Spell), not stack_ability(Spell, _).
fits(Context, stemming_from(Filter), Object) :-
    asked(Context, stemming_from(Filter)), stack_ability(Object, _), bound(Object, this, Source),
    fits(Context, Filter, Source).

% 702.16n: in "this effect doesn't remove this Aura", the Aura is the one whose ability grants the protection.
%! granting_aura: the Aura that grants this
fits(on(Object, Ability, on(Aura, Static, Origin)), granting_aura, Aura) :-
    asked(on(Object, Ability, on(Aura, Static, Origin)), granting_aura).

% 608.2d: for "protection from the color of your choice", the player names one color as the effect is applied.
%! protect(Player, Set, Duration): <Set> gains protection from a color that <Player> chooses, <Duration>
asks(Context, Who) :- following(Context, protect(Who, _, _)).
chooses_protection_color(Player) :- following(Context, protect(Who, _, _)), member(Context, Who, Player).
{ protection_color(Color) : color(Color) } = 1 :- chooses_protection_color(_).
chose(Player, names_value(Color)) :- chooses_protection_color(Player), protection_color(Color).
then(next, following(Context, until(Duration, affects(Set, gains(keyword(protection(is(color(Color))))))))) :-
    following(Context, protect(_, Set, Duration)), protection_color(Color).

% An outcome shows protection or hexproof "from the chosen color" with the color that was chosen.
keyword_with_chosen_color(Object, on(Object, Ability, Origin), Keyword) :-
    describing, zone(Object, battlefield), has(Object, ability(Ability, Origin)), keyword_of(Ability, Keyword),
    from_chosen_color(Keyword, _).
asks(Context, chosen(color)) :- keyword_with_chosen_color(_, Context, _).
add(seen(Object, keyword(protection(is(color(Color)))))) :-
    keyword_with_chosen_color(Object, Context, Keyword), from_chosen_color(Keyword, protection),
    binding(Context, chosen(color), Color).
add(seen(Object, keyword(hexproof(is(color(Color)))))) :-
    keyword_with_chosen_color(Object, Context, Keyword), from_chosen_color(Keyword, hexproof),
    binding(Context, chosen(color), Color).

% An outcome shows protection that spares some Auras as plain protection.
add(seen(Object, keyword(protection(Filter)))) :-
    describing, zone(Object, _), has(Object, keyword(protection(Filter, _))).
