% 702.11, 702.18, 702.21: hexproof, shroud and ward, which guard against being targeted.
#program cards.

% 702.11b, 702.11c, 702.11d: plain hexproof guards against any spell or ability. Hexproof from a quality guards against
% spells that have it and abilities whose sources have it, and hexproof from a kind of ability against those abilities.
%! hexproof: hexproof
%! hexproof(Filter): hexproof from [<Filter>]
means(hexproof, static(hexproof_for(this, anything))) :- keyword(hexproof).
means(hexproof(Filter), static(hexproof_for(this, stemming_from(Filter)))) :-
    keyword(hexproof(Filter)), @name(Filter) != "abilities".
means(hexproof(abilities(Filter)), static(hexproof_for(this, abilities(Filter)))) :-
    keyword(hexproof(abilities(Filter))).

% 702.18a: nothing can target a permanent or player with shroud.
%! shroud: shroud
means(shroud, static(cant(targeted, this, anything))) :- keyword(shroud).

% 702.21a: ward triggers when an opponent's spell or ability, `the(other_party)`, targets the permanent. If that is
% still on the stack, its controller may pay the ward cost, and it is countered if they don't.
%! ward(Cost): ward (<Cost>)
means(ward(Cost), triggered(
    event(targeted, this, controlled_by(opponents)),
    if(exists(and(the(other_party), is(zone(stack)))), and(
        may_pay(controller_of(the(other_party)), paid_by(controller_of(the(other_party)), Cost)),
        if(untrue(succeeded), counter(the(other_party)))))
)) :- keyword(ward(Cost)).

#program base.

% 702.11b, 702.11c, 702.11d: a spell or ability that hexproof guards against can't target the permanent or player if an
% opponent controls it.
%! hexproof_for(Set, Filter): <Set> can't be the target of [<Filter>] spells or abilities that your opponents control
asks(Context, (Set; Filter)) :- asks_if_barred(targeted), in_force(Context, hexproof_for(Set, Filter)).
barred(targeted, Thing, Object, Context) :-
    asks_if_barred(targeted), in_force(Context, hexproof_for(Set, Filter)), fits(Context, Set, Thing),
    fits(Context, Filter, Object), controller_or_owner(Object, Player), binding(Context, you, You),
    opponent(You, Player), not hexproof_ignored(Thing, Object).

% 702.11e: an effect that lets something be targeted as though it had no hexproof gets past every kind of hexproof.
%! ignores_hexproof(Set, Aimers): [<Aimers>] spells and abilities can target <Set> as though it had no hexproof
asks(Context, (Set; Aimers)) :- asks_if_barred(targeted), in_force(Context, ignores_hexproof(Set, Aimers)).
hexproof_ignored(Thing, Object) :-
    asks_if_barred(targeted), in_force(Context, ignores_hexproof(Set, Aimers)), fits(Context, Set, Thing),
    fits(Context, Aimers, Object).

% An effect can keep the ward abilities of some permanents from triggering.
%! ignores_ward(Set): ward abilities of <Set> don't trigger
asks(Context, Set) :- checking_triggers_on(_), in_force(Context, ignores_ward(Set)).
cant_trigger(on(Object, Ability, Origin), About) :-
    in_force(Context, ignores_ward(Set)), keyword_of(Ability, ward(_)),
    might_match(on(Object, Ability, Origin), _, About), fits(Context, Set, Object).
