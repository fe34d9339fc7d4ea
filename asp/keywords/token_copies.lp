% 701, 702: keywords that create tokens as copies.
#program cards.

% 702.157a: a squad cost may be paid any number of times. When the creature enters, you create a copy of it for each.
%! squad(Cost): squad (<Cost>)
means(squad(Cost), static(repeatable_cost("squad", Cost))) :- keyword(squad(Cost)).
means(squad(Cost), triggered(
    event(enter, this, anything),
    only_if(paid("squad"), create(you, times_paid("squad"), copy_of(this)))
)) :- keyword(squad(Cost)).

% 702.175a: offspring is an optional cost. If it was paid, you create a 1/1 copy of the permanent when it enters.
%! offspring(Cost): offspring (<Cost>)
means(offspring(Cost), static(optional_cost("offspring", Cost))) :- keyword(offspring(Cost)).
means(offspring(Cost), triggered(
    event(enter, this, anything),
    only_if(paid("offspring"),
        create(you, n(1), excepted(copy_of(this), and(base_power(n(1)), base_toughness(n(1))))))
)) :- keyword(offspring(Cost)).

% 702.128a, 702.129a: as a sorcery, pay the cost and exile the card from your graveyard to create a copy that has no
% mana cost and is also a Zombie. With embalm the copy is white. With eternalize it is black and 4/4.
%! embalm(Cost): embalm (<Cost>)
%! eternalize(Cost): eternalize (<Cost>)
makes_zombie_copy(embalm(Cost), Cost, sets_color(mana_type(w))) :- keyword(embalm(Cost)).
makes_zombie_copy(eternalize(Cost), Cost, and(sets_color(mana_type(b)), and(base_power(n(4)), base_toughness(n(4))))) :-
    keyword(eternalize(Cost)).
means(Keyword, restricted(
    activated(
        and(Cost, move(this_in(graveyard), exile)),
        create(you, n(1), excepted(copy_of(this), and(no_mana_cost, and(adds_type(subtype("Zombie")), Change))))),
    as_sorcery
)) :- makes_zombie_copy(Keyword, Cost, Change).

% 702.141a: as a sorcery, pay the encore cost and exile the card from your graveyard to create a copy for each opponent,
% which must attack them. The tokens gain haste, and you sacrifice them as the next end step begins.
%! encore(Cost): encore (<Cost>)
means(encore(Cost), restricted(
    activated(
        and(Cost, move(this_in(graveyard), exile)),
        and(together(for_each("opponent", opponents,
                create(you, n(1), copy_of(this), sent_against(the(each("opponent")))))),
        and(until(forever, affects(this_way(created), gains(keyword(haste)))),
            until(forever, once(watches(
                triggered(event(begin(end_step), players, anything), sacrifice(you, this_way(created))))))))),
    as_sorcery
)) :- keyword(encore(Cost)).
may_be_required(attack) :- keyword(encore(_)).

#program base.

% 702.141a: each encore token comes with an effect that requires it to attack its own opponent this turn.
%! sent_against(Player): and it attacks <Player> this turn if able
asks(Context, Who) :- following(Context, create(_, _, _, sent_against(Who))).
proposed_detail(create, Player, Values, required_to_attack(Opponent)) :-
    following(Context, create(_, _, _, sent_against(Who))), member(Context, Who, Opponent),
    propose(create, Player, Values, _).
encore_requirement(new(encore_effect(Event, Number)), new(token(Event, Number)), Opponent) :-
    new_token(new(token(Event, Number)), Event, _, _), detail(Event, required_to_attack(Opponent)).
add((effect(Effect); lasts(Effect, end_of_turn); effect_rule(Effect, always, must(attack, this, the(subject))))) :-
    encore_requirement(Effect, _, _).
add((remembers(Effect, this, Token); remembers(Effect, subject, Opponent))) :-
    encore_requirement(Effect, Token, Opponent).

% 701.36a, 701.36b: a player who populates picks one of their creature tokens, if they have any, and creates a copy.
%! populate(Player): <Player> populates
then(next, following(Context, and(
    pick(Who, "populated", exactly(n(1)), permanents(and(is(token), and(is(type(creature)), controlled_by(Who))))),
    create(Who, n(1), copy_of(the(picked("populated"))))
))) :- following(Context, populate(Who)).
