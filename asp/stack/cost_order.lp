% The order in which the costs other than mana are paid, once the mana has been.

% 601.2h: a cost is paid whole. Its instructions are a pick, what follows the pick, and whatever else uses that pick.
% Like costs that are repeated count as one.
%@ cost_step(Cost, Origin, Key, Place, Task): Task is a step in paying Cost. The rest sorts steps into the written order
%@ cost_instruction(Cost, Instruction): this instruction is, or may be, followed to pay the cost
picks_for_cost(Key, Place) :- other_cost(Key, Place, (pick(_, _, _, _); chosen_early(_))).
continues_cost(Key, Place) :-
    other_cost(Key, Place, _), picks_for_cost(Key, Before),
    Before = #max { Earlier : other_cost(Key, Earlier, _), Earlier < Place }.
continues_cost(Key, Place) :-
    other_cost(Key, Place, Instruction), picks_for_cost(Key, Before), Before < Place, in_cost(Instruction, picked(_)).
belongs_to_cost(Key, Place, written(Part, Start)) :-
    other_cost(Key, Place, _), pricing(Payment), cost_part(Payment, Key, Part),
    Start = #max { Earlier : other_cost(Key, Earlier, _), Earlier <= Place, not continues_cost(Key, Earlier) }.
cost_instruction(Cost, Instruction) :- belongs_to_cost(Key, Place, Cost), other_cost(Key, Place, Instruction).
cost_step(Cost, 0, Key, Place, following(with(Payment, strictness, strict), Instruction)) :-
    belongs_to_cost(Key, Place, Cost), other_cost(Key, Place, Instruction), pricing(Payment).

% 601.2h: costs that are random, or take cards from a library, are paid after all others, and in the written order.
paid_last(Cost) :- cost_instruction(Cost, mill(_, _)).
paid_last(Cost) :- cost_instruction(Cost, Instruction), in_cost(Instruction, (at_random; library_of(_))).
then(pay_random_costs(Key, Place), Task) :- cost_step(Cost, _, Key, Place, Task), paid_last(Cost).

% 601.2h: the player pays the other costs in any order. Every order is tried where the rules below find that it matters,
% which is unsupported with more than four costs. Otherwise the written order stands for them all.
freely_ordered(Cost) :- cost_instruction(Cost, _), not paid_last(Cost).
costs_to_order(Count) :- cost_order_matters, Count = #count { Cost : freely_ordered(Cost) }.
unsupported(missing_rule("601.2h")) :- costs_to_order(Count), Count > 4.
{ paid_in_turn(Cost, 1..Count) } = 1 :- costs_to_order(Count), Count <= 4, freely_ordered(Cost).
:- paid_in_turn(First, Turn), paid_in_turn(Second, Turn), First < Second.
turn_to_pay(Cost, Turn) :- paid_in_turn(Cost, Turn).
turn_to_pay(Cost, 0) :- freely_ordered(Cost), not cost_order_matters.
then(pay_other_costs(Turn, Origin, Key, Place), Task) :-
    cost_step(Cost, Origin, Key, Place, Task), turn_to_pay(Cost, Turn).

% The account says so if the player leaves the written order. In that, Phyrexian life and imposed costs come last.
%! reorders_costs: to pay the costs in another order
written_before(First, Second) :-
    belongs_to_cost(Key, Place, First), belongs_to_cost(OtherKey, OtherPlace, Second), First != Second,
    (Key, Place) < (OtherKey, OtherPlace), freely_ordered(First), freely_ordered(Second).
written_before(First, Second) :-
    belongs_to_cost(_, _, First), freely_ordered(Second), not belongs_to_cost(_, _, Second).
chose(Player, reorders_costs) :-
    paid_in_turn(First, Later), paid_in_turn(Second, Earlier), Earlier < Later, written_before(First, Second),
    payer(_, Player).

% 601.2h: the order matters if one object could pay two costs in another order than the written one. It pays for the
% most by first staying in place (1), then moving (2), and last being used from the graveyard (3).
cost_needs_round(Cost, 1) :-
    cost_instruction(Cost, (tap_symbol; tap(_); reveal(_, _); blight(_, _); put_counters(_, _, _);
        remove_counters(_, _, _); take_counters(_, _, _, _))).
cost_needs_round(Cost, 2) :- cost_has_kind(Cost, (move; sacrifice; discard)).
cost_needs_round(Cost, 3) :- cost_instruction(Cost, (collect_evidence(_, _); forage(_))).
cost_needs_round(Cost, 3) :- cost_instruction(Cost, Instruction), in_cost(Instruction, zone(graveyard)).
best_round(Cost, Round) :- cost_needs_round(Cost, Round), Round = #max { Other : cost_needs_round(Cost, Other) }.
cost_order_matters :-
    written_before(First, Second), best_round(First, Later), best_round(Second, Earlier), Later > Earlier.

% 601.2h: the order also matters if one cost could remove a permanent whose own ability triggers on, replaces or forbids
% what another cost does. Less direct effects of its leaving aren't looked for.
cost_takes_away(Cost, Set) :- cost_instruction(Cost, (sacrifice(_, Set); move(Set, _); move(Set, _, _))).
cost_takes_away(Cost, Set) :- cost_instruction(Cost, sacrifice_both(_, Set, _)).
takes_any_permanent(Cost) :- cost_takes_away(Cost, _), cost_instruction(Cost, Step), in_cost(Step, permanents(_)).
could_see_other_cost(Cost, Object) :-
    cost_takes_away(Cost, _), freely_ordered(Cost), cost_has_kind(Other, Kind), Other != Cost, freely_ordered(Other),
    reacts_to_cost(Ability, Kind), has(Object, ability(Ability, _)), zone(Object, battlefield).
cost_order_matters :-
    could_see_other_cost(Cost, Object), cost_takes_away(Cost, this), pricing(Payment), binding(Payment, this, Object).
cost_order_matters :-
    could_see_other_cost(Cost, Object), takes_any_permanent(Cost), payer(_, Player), has(Object, controller(Player)).

% A user's own rules could tell any two orders apart.
cost_order_matters :- written_before(_, _), anything_may_be_watched.

% The kinds of cost that abilities can react to.
cost_has_kind(Cost, sacrifice) :- cost_instruction(Cost, (sacrifice(_, _); sacrifice_both(_, _, _))).
cost_has_kind(Cost, discard) :- cost_instruction(Cost, discard(_, _)).
cost_has_kind(Cost, move) :- cost_instruction(Cost, (move(_, _); move(_, _, _))).
cost_has_kind(Cost, life) :- cost_instruction(Cost, pay_life(_, _)).
cost_has_kind(Cost, tap) :- cost_instruction(Cost, (tap_symbol; tap(_))).
cost_has_kind(Cost, counters) :-
    cost_instruction(Cost, (blight(_, _); put_counters(_, _, _); remove_counters(_, _, _); take_counters(_, _, _, _))).

% 601.2h, 702.66a: a card that another cost puts into the graveyard can be delved, so delve then waits for that cost.
delve_waits(Spell) :-
    pricing(Spell), in_force(on(Spell, _, _), pays_with(exiling_cards)), cost_has_kind(Cost, (sacrifice; discard)),
    not paid_last(Cost).
add(bound(Spell, proviso, more_to_delve)) :- delve_waits(Spell).
then(delve_what_arrived, delving_last(Spell)) :- delve_waits(Spell).

#program cards.
% An ability reacts to a kind of cost if it names an event that such a cost causes, with a subject other than itself.
cost_causes(Kind, Verb) :- verb_may_match(Kind, Verb).
cost_causes(life, lose_life; tap, tap; move, leave).
cost_causes(move, Verb) :- mentioned(Verb), Verb = (depart(_); leave_for(_); move(exile; hand); arrive(exile; hand)).
cost_causes(counters, Verb) :- mentioned(Verb), Verb = (put_counters(_); remove_counters(_)).
reacts_to_cost(Ability, Kind) :-
    inside(Ability, (event(Verb, Subject, _); cant(Verb, Subject, _))), cost_causes(Kind, Verb), Subject != this.
