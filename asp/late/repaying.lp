% Searches for the ways to pay all of a player's debts (debts.lp), by the same rules as mana/paying.lp. Only what the
% task asks about is recorded, so the rest of the way stays open.
%
% Mana comes from a supplier: `common` for the pool and the free sources, own(Source) for a source with a fee,
% only(Source) for mana that can't pay a fee, and aside(Source) for mana that can pay only a fee.

% Each task that narrows a debt searches for ways to pay all of that player's debts.
%@ [task settles tolerant] testing_source(Debt, Object): settle whether this permanent was used for an open payment
%@ [task settles tolerant] settling_leftover(Debt): settle what mana the debt left unspent
%@ [task settles tolerant] settling_debts(Debt): settle all that is open in the debts of this debt's player
narrowing_debt(Debt) :- testing_source(Debt, _).
narrowing_debt(Debt) :- settling_leftover(Debt).
narrowing_debt(Debt) :- settling_debts(Debt).
working_on_debts(Player) :- narrowing_debt(Debt), debt(Debt, Player).
seeking_way_to_pay :- narrowing_debt(_).

% Each way of using a source belongs to a supplier, by what its mana may pay and whether it has a fee.
source_supplies(Debt, Source, way(Symbols, free), common) :-
    seeking_way_to_pay, source_at_hand(Debt, Source, way(Symbols, free)).
source_supplies(Debt, Source, way(Symbols, if_chosen(Choice)), common) :-
    seeking_way_to_pay, source_at_hand(Debt, Source, way(Symbols, if_chosen(Choice))).
source_supplies(Debt, Source, way(Symbols, for_fees), aside(Source)) :-
    seeking_way_to_pay, source_at_hand(Debt, Source, way(Symbols, for_fees)).
source_supplies(Debt, Source, way(Symbols, direct), only(Source)) :-
    seeking_way_to_pay, source_at_hand(Debt, Source, way(Symbols, direct)).
source_supplies(Debt, Source, way(Symbols, Fee), own(Source)) :-
    seeking_way_to_pay, source_at_hand(Debt, Source, way(Symbols, Fee)), fee_takes(Fee, _).

% 107.5: a source is tapped once, so it pays for at most one debt, in one way. One that is known to be used must pay.
{ used_for(Debt, Source, Way) : source_supplies(Debt, Source, Way, _) } 1 :- source_supplies(_, Source, _, _).
was_used(Source) :- used_for(_, Source, _).
selected(Source) :- was_used(Source).
:- source_supplies(_, Source, _, _), known_used(Source), not was_used(Source).

% 106.4: a debt may be paid with its sources' mana, with what was in the pool, and with what earlier debts left there.
inherits_mana_from(Debt, Earlier) :- seeking_way_to_pay, debt_at_hand(Debt), uses_leftover_of(Debt, Earlier).
inherits_mana_from(Debt, First) :- inherits_mana_from(Debt, Earlier), uses_leftover_of(Earlier, First).
may_supply(Debt, Supplier, Type) :- source_supplies(Debt, _, Way, Supplier), way_makes(Way, Type, _).
may_supply(Debt, common, Type) :- seeking_way_to_pay, debt_at_hand(Debt), pool_before(Debt, Type, _).
may_supply(Debt, common, Type) :- inherits_mana_from(Debt, Earlier), may_supply(Earlier, _, Type).

% 118.3: the mana spent on a debt is exactly as much as was owed. It is counted in numbered units, lowest first.
spendable_unit(Debt, common, Type, 1..Total) :- may_supply(Debt, common, Type), debt_total(Debt, Total).
spendable_unit(Debt, Supplier, Type, 1..Count) :-
    source_supplies(Debt, Source, Way, Supplier), Supplier = (own(Source); only(Source)), way_makes(Way, Type, Count).
{ unit_spent(Debt, Supplier, Type, Unit) } :- spendable_unit(Debt, Supplier, Type, Unit).
:- unit_spent(Debt, Supplier, Type, Unit), Unit > 1, not unit_spent(Debt, Supplier, Type, Unit - 1).
:- seeking_way_to_pay, debt_total(Debt, Total),
    #count { Supplier, Type, Unit : unit_spent(Debt, Supplier, Type, Unit) } != Total.

% 107.4a, 107.4e: each hybrid symbol is paid as one half or the other, and the mana spent of each type covers those
% halves and the symbols of that type.
{ paid_as(Debt, hybrid(First, Second), Unit, Type) : fee_takes(hybrid(First, Second), Type) } = 1 :-
    seeking_way_to_pay, debt_at_hand(Debt), debt_of(Debt, hybrid(First, Second), Count), Unit = 1..Count.
:- seeking_way_to_pay, debt_at_hand(Debt), mana_type(Type),
    #sum { 1, Supplier, Unit : unit_spent(Debt, Supplier, Type, Unit); -Due : debt_of(Debt, Type, Due);
        -1, Symbol, Unit : paid_as(Debt, Symbol, Unit, Type) } < 0.

% 602.2b, 601.2h: a source's own mana cost, its fee, is paid with one mana of a fitting type before it makes mana. So no
% source pays its own fee, and no sources pay each other's in a circle.
could_pay_fee(Debt, Source, Fee, common, Type) :-
    source_supplies(Debt, Source, way(_, Fee), own(_)), fee_takes(Fee, Type), may_supply(Debt, common, Type).
could_pay_fee(Debt, Source, Fee, own(Other), Type) :-
    source_supplies(Debt, Source, way(_, Fee), own(_)), fee_takes(Fee, Type), may_supply(Debt, own(Other), Type),
    Other != Source.
could_pay_fee(Debt, Source, Fee, aside(Other), Type) :-
    source_supplies(Debt, Source, way(_, Fee), own(_)), fee_takes(Fee, Type), may_supply(Debt, aside(Other), Type).
fee_due(Debt, Source, Fee) :- used_for(Debt, Source, way(_, Fee)), fee_takes(Fee, _).
{ fee_paid_by(Debt, Source, Supplier, Type) : could_pay_fee(Debt, Source, Fee, Supplier, Type) } = 1 :-
    fee_due(Debt, Source, Fee).
fee_paid_in_order(Source) :- fee_paid_by(_, Source, (common; aside(_)), _).
fee_paid_in_order(Source) :- fee_paid_in_order(Other), fee_paid_by(_, Source, own(Other), _).
:- fee_due(_, Source, _), not fee_paid_in_order(Source).

% 118.3: only mana that is there can be spent. No supplier gives more of a type, for costs and fees, than it made or had
% in the pool, counting what earlier debts left.
mana_flow(Debt, Supplier, Type, Source, Count) :-
    used_for(Debt, Source, Way), source_supplies(Debt, Source, Way, Supplier), way_makes(Way, Type, Count).
mana_flow(Debt, common, Type, pool, Count) :- seeking_way_to_pay, debt_at_hand(Debt), pool_before(Debt, Type, Count).
mana_taken(Debt, Supplier, Type, unit(Unit)) :- unit_spent(Debt, Supplier, Type, Unit).
mana_taken(Debt, Supplier, Type, fee(Source)) :- fee_paid_by(Debt, Source, Supplier, Type).
mana_flow(Debt, Supplier, Type, Key, -1) :- mana_taken(Debt, Supplier, Type, Key).
:- may_supply(Debt, Supplier, Type),
    #sum { Count, Key : mana_flow(Debt, Supplier, Type, Key, Count); Count, Earlier, Any, Key : Supplier = common,
        inherits_mana_from(Debt, Earlier), mana_flow(Earlier, Any, Type, Key, Count) } < 0.

% Two counts that follow from the other rules end a search sooner: enough mana is made,
% and no debt has too many sources.
:- seeking_way_to_pay,
    #sum { Size, Debt, Source, Way : used_for(Debt, Source, Way), way_size(Way, Size); -1,
        Source : fee_due(_, Source, _); -Total, Debt : debt_total(Debt, Total); Count, Debt, Type : debt_at_hand(Debt),
        pool_before(Debt, Type, Count) } < 0.
:- seeking_way_to_pay, debt_total(Debt, Total),
    #sum { 1, Source : used_for(Debt, Source, _); -1, Source, fee : fee_due(Debt, Source, _) } > Total.

% No source is used for nothing: each has one mana of its own among those spent, as in mana/paying.lp.
:- used_for(Debt, Source, Way), source_supplies(Debt, Source, Way, Supplier), Supplier != common,
    not mana_taken(Debt, Supplier, _, _).
adds_common_mana(Debt, Source, Type) :-
    used_for(Debt, Source, Way), source_supplies(Debt, Source, Way, common), way_makes(Way, Type, _).
adds_common_mana(Debt, Activation, Type) :-
    seeking_way_to_pay, debt_at_hand(Debt), made_for_debt(Debt, Activation, Type).
{ own_mana_spent(Debt, Source, Type) : adds_common_mana(Debt, Source, Type) } = 1 :- adds_common_mana(Debt, Source, _).
:- own_mana_spent(Debt, _, Type),
    #sum { 1, Source : own_mana_spent(Debt, Source, Type); -1, Key : mana_taken(Debt, common, Type, Key) } > 0.

% 607.2d: a source of "the chosen color" makes that color. A way to pay supposes one color for each open choice, and
% never one that the task rules out.
supposed_color(Choice, Color) :- used_for(_, _, way(pips(Color, _), if_chosen(Choice))).
:- supposed_color(Choice, Color), excluded_value(Choice, Color).
:- supposed_color(Choice, Color), settled_as(Choice, Other), Other != Color.
:- supposed_color(Choice, First), supposed_color(Choice, Second), First < Second.

% Narrowing an open color that a debt relies on has to leave a way to pay that debt.
deciding_color(Choice) :- settling_value(Choice).
deciding_color(Choice) :- testing_value(Choice, _).
color_matters(Choice, Player) :-
    deciding_color(Choice), may_have_paid(Debt, _, way(_, if_chosen(Choice))), debt(Debt, Player).
working_on_debts(Player) :- color_matters(_, Player).
seeking_way_to_pay :- color_matters(_, _).
then(next, dropping_unused_sources(Player)) :- color_matters(_, Player).

% Once an open color is narrowed, the debts lose the ways that made other colors,
% and a settled color becomes plain mana.
%@ [task] dropping_unused_sources(Player): a source that is left with no way to pay for a debt wasn't used
open_color_way(Debt, Source, Choice, Color, Count) :-
    color_matters(Choice, _), may_have_paid(Debt, Source, way(pips(Color, Count), if_chosen(Choice))).
del(may_have_paid(Debt, Source, way(pips(Color, Count), if_chosen(Choice)))) :-
    open_color_way(Debt, Source, Choice, Color, Count), settled_as(Choice, _).
del(may_have_paid(Debt, Source, way(pips(Color, Count), if_chosen(Choice)))) :-
    open_color_way(Debt, Source, Choice, Color, Count), excluded_value(Choice, Color).
add(may_have_paid(Debt, Source, way(pips(Color, Count), free))) :-
    open_color_way(Debt, Source, Choice, Color, Count), settled_as(Choice, Color).
del(maybe_tapped(Object)) :- dropping_unused_sources(_), maybe_tapped(Object), not may_have_paid(_, Object, _).
then(next, closing_debts(Player)) :- dropping_unused_sources(Player).

% A debt leaves over what it and the debts before it made and didn't spend. That must agree with what is known of it.
leftover_to_settle(Debt) :- settling_leftover(Debt).
leftover_to_settle(Debt) :- settling_debts(_), debt_at_hand(Debt), leftover_open(Debt).
counts_towards_leftover(Debt, Debt) :- leftover_to_settle(Debt).
counts_towards_leftover(Debt, Debt) :- seeking_way_to_pay, debt_at_hand(Debt), leftover_was(Debt, _, _).
counts_towards_leftover(Debt, Earlier) :- counts_towards_leftover(Debt, Debt), inherits_mana_from(Debt, Earlier).
mana_left_over(Debt, Type, Left) :-
    counts_towards_leftover(Debt, Debt), most_of_type(Type, Most), Left = 0..Most,
    #sum { Count, Earlier, Supplier, Key : counts_towards_leftover(Debt, Earlier),
        mana_flow(Earlier, Supplier, Type, Key, Count) } = Left.
:- seeking_way_to_pay, debt_at_hand(Debt), leftover_was(Debt, Type, Left), not mana_left_over(Debt, Type, Left).

% 106.4: mana that wasn't spent stays in the pool. It is put there when the debt's leftover is settled.
%! [payment] spares(Object): not to tap <Object> for mana
%! leaves_unspent(Count, Type): to leave <Count> <Type> mana unspent
%! leaves_no_mana: to leave no mana unspent
returned_to_pool(Player, Type, Left) :-
    leftover_to_settle(Debt), debt(Debt, Player), mana_left_over(Debt, Type, Left), Left > 0.
del(pool(Player, Type, plain, Held)) :- returned_to_pool(Player, Type, _), pool(Player, Type, plain, Held).
add(pool(Player, Type, plain, Held + Left)) :- returned_to_pool(Player, Type, Left), pool(Player, Type, plain, Held).
add(pool(Player, Type, plain, Left)) :- returned_to_pool(Player, Type, Left), not pool(Player, Type, plain, _).
chose(Player, leaves_unspent(Left, Type)) :- returned_to_pool(Player, Type, Left).
chose(Player, leaves_no_mana) :- settling_leftover(Debt), debt(Debt, Player), not returned_to_pool(_, _, _).
add(leftover_was(Debt, Type, Left)) :- settling_leftover(Debt), mana_left_over(Debt, Type, Left).
del(leftover_open(Debt)) :- leftover_to_settle(Debt).

% A source that the task asks about is found tapped or untapped by the way to pay. The debts are then closed or tidied.
tested_source(Object) :- testing_source(_, Object).
tested_source(Object) :- settling_debts(_), source_at_hand(_, Object, _), maybe_tapped(Object).
found_tapped(Object) :- tested_source(Object), was_used(Object).
found_untapped(Object) :- tested_source(Object), not was_used(Object).
chose(Player, spares(Object)) :- testing_source(_, Object), found_untapped(Object), working_on_debts(Player).
debts_all_settled :- settling_debts(_).
then(next, closing_debts(Player)) :- narrowing_debt(_), working_on_debts(Player), not debts_all_settled.
