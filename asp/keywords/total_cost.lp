% 702: keywords that add to a spell's total cost, or reduce it. Kicker has a file of its own.
#program cards.

% 702.27a: buyback is an optional additional cost. If it was paid, the spell goes to its owner's hand on resolving,
% instead of to the graveyard.
%! buyback(Cost): buyback (<Cost>)
means(buyback(Cost), (
    static(optional_cost("buyback", Cost));
    restricted(
        static(replaces(
            where(event(move(graveyard), this, anything), and(event_is(resolved), paid("buyback"))),
            send_to(hand))),
        from_zone(stack))
)) :- keyword(buyback(Cost)).

% 702.42a: entwine is an optional additional cost. That it gives the spell all its modes is in stack/modes.lp.
%! entwine(Cost): entwine (<Cost>)
means(entwine(Cost), static(optional_cost("entwine", Cost))) :- keyword(entwine(Cost)).

% 702.120a: an escalate cost is paid once for each mode after the first.
%! escalate(Cost): escalate (<Cost>)
means(escalate(Cost), static(cost_per_extra_mode(Cost))) :- keyword(escalate(Cost)).

% 702.166a: bargain is an optional additional cost: sacrificing one of your artifacts, enchantments or tokens.
%! bargain: bargain
means(bargain, static(optional_cost("bargain", and(
    pick(you, "bargained", exactly(n(1)),
        permanents(and(or(is(type(artifact)), or(is(type(enchantment)), is(token))), controlled_by(you)))),
    sacrifice(you, the(picked("bargained")))
)))) :- keyword(bargain).

% 702.174a, 702.174b: gift is an optional additional cost: choosing an opponent to promise it to. An instant or sorcery
% then gives the gift as it resolves. A permanent gives it by a trigger when it enters.
%! gift(Instruction): gift: <Instruction>
means(gift(Instruction), (
    static(optional_cost("gift", chosen_early(pick(you, "promised a gift", exactly(n(1)), opponents))));
    spell(if(and(paid("gift"), exists(and(this, non(permanent_card)))), Instruction));
    triggered(event(enter, this, anything), only_if(paid("gift"), Instruction))
)) :- keyword(gift(Instruction)).
carried_over(local(whole, picked("promised a gift"))) :- keyword(gift(_)).

% 702.41a: affinity takes {1} off the spell's cost for each thing of the stated kind that you control.
%! affinity(Set): affinity for <Set>
means(affinity(Set), static(costs_less(this, pips(generic, 1), count(and(Set, controlled_by(you)))))) :-
    keyword(affinity(Set)).

% 702.125a: undaunted takes {1} off the spell's cost for each of your opponents.
%! undaunted: undaunted
means(undaunted, static(costs_less(this, pips(generic, 1), count(opponents)))) :- keyword(undaunted).
