% The order in which the parts of a total cost are paid, such as an alternative cost and an additional one.

% 601.2h: the parts may be paid in any order. Besides one fixed order, the player may take the order that lets one
% object pay for the most: first what leaves it in place, then what moves it, and last what uses the graveyard.
% No other order is tried. Within a part the order is as written, and costs that other effects impose come last.
%! reorders_costs: to pay the costs in another order
%@ paid_in_round(Key, Round): the player reorders the costs, and pays this part in this round
part_needs_round(Key, Round) :- pricing(_), cost_span(Key, _, _, Cost), cost_needs_round(Cost, Round).
best_round(Key, Round) :- part_needs_round(Key, Round), Round = #max { Other : part_needs_round(Key, Other) }.
another_order_helps :- best_round(First, Later), best_round(Second, Earlier), First < Second, Later > Earlier.
{ costs_reordered } :- another_order_helps.
paid_in_round(Key, Round) :- best_round(Key, Round), costs_reordered.
chose(Player, reorders_costs) :- costs_reordered, payer(_, Player).

% 601.2h, 702.66a: a card that another cost puts into the graveyard can be delved, so delve is then paid last.
delve_waits(Spell) :-
    pricing(Spell), in_force(on(Spell, _, _), pays_with(exiling_cards)), cost_span(_, _, _, Cost),
    cost_fills_graveyard(Cost).
add(bound(Spell, proviso, more_to_delve)) :- delve_waits(Spell).
then(delve_what_arrived, delving_last(Spell)) :- delve_waits(Spell).

#program cards.
% 601.2h: round 1 taps, reveals or uses counters. Round 2 moves something. Round 3 uses cards in a graveyard.
cost_needs_round(Cost, 1) :-
    in_cost(Cost, (tap(_); reveal(_, _); put_counters(_, _, _); remove_counters(_, _, _); take_counters(_, _, _, _))).
cost_needs_round(Cost, 2) :- in_cost(Cost, (move(_, _); move(_, _, _))).
cost_needs_round(Cost, 2) :- cost_fills_graveyard(Cost).
cost_needs_round(Cost, 3) :- in_cost(Cost, zone(graveyard)).
cost_fills_graveyard(Cost) :- in_cost(Cost, (sacrifice(_, _); sacrifice_both(_, _, _); discard(_, _); mill(_, _))).
