% 601.2g, 601.2h: the ways to pay a player's debts. What a task doesn't ask about stays hidden, and so stays open.
%
% Mana comes from a supplier: `common` for the pool and the free sources, or a source with a fee or a restriction.

%@ [task settles tolerant] testing_source(Debt, Object): settle whether this permanent was used
%@ [task settles tolerant] counting_change(Debt): settle what mana was left over
%@ [task settles tolerant] settling_debts(Debt): settle all that is open in its player's debts
splitting_on(Debt) :- testing_source(Debt, _).
splitting_on(Debt) :- counting_change(Debt).
splitting_on(Debt) :- settling_debts(Debt).
reckoning(Player) :- splitting_on(Debt), debt(Debt, Player).
searching_ledger :- splitting_on(_).

offer(Debt, Source, way(Symbols, free), common) :- searching_ledger, ledger_way(Debt, Source, way(Symbols, free)).
offer(Debt, Source, way(Symbols, if_chosen(Choice)), common) :-
    searching_ledger, ledger_way(Debt, Source, way(Symbols, if_chosen(Choice))).
offer(Debt, Source, way(Symbols, for_fees), aside(Source)) :-
    searching_ledger, ledger_way(Debt, Source, way(Symbols, for_fees)).
offer(Debt, Source, way(Symbols, direct), only(Source)) :-
    searching_ledger, ledger_way(Debt, Source, way(Symbols, direct)).
offer(Debt, Source, way(Symbols, Fee), own(Source)) :-
    searching_ledger, ledger_way(Debt, Source, way(Symbols, Fee)), fee_takes(Fee, _).
{ used_for(Debt, Source, Way) : offer(Debt, Source, Way, _) } 1 :- offer(_, Source, _, _).
was_used(Source) :- used_for(_, Source, _).
selected(Source) :- was_used(Source).
:- offer(_, Source, _, _), committed(Source), not was_used(Source).

before_debt(Debt, Earlier) :- searching_ledger, in_ledger(Debt), carried_into(Debt, Earlier).
before_debt(Debt, First) :- before_debt(Debt, Earlier), carried_into(Earlier, First).
stocks(Debt, Supplier, Type) :- offer(Debt, _, Way, Supplier), way_makes(Way, Type, _).
stocks(Debt, common, Type) :- searching_ledger, in_ledger(Debt), floating(Debt, Type, _).
stocks(Debt, common, Type) :- before_debt(Debt, Earlier), stocks(Earlier, _, Type).

% 118.3: the mana spent is what was owed. It is counted in units, the first few of which are drawn.
unit_of(Debt, common, Type, 1..Total) :- stocks(Debt, common, Type), debt_total(Debt, Total).
unit_of(Debt, Supplier, Type, 1..Count) :-
    offer(Debt, Source, Way, Supplier), Supplier = (own(Source); only(Source)), way_makes(Way, Type, Count).
{ drawn_unit(Debt, Supplier, Type, Unit) } :- unit_of(Debt, Supplier, Type, Unit).
:- drawn_unit(Debt, Supplier, Type, Unit), Unit > 1, not drawn_unit(Debt, Supplier, Type, Unit - 1).
:- searching_ledger, debt_total(Debt, Total),
    #count { Supplier, Type, Unit : drawn_unit(Debt, Supplier, Type, Unit) } != Total.
% 107.4e: each hybrid symbol is paid as one half or the other.
{ paid_as(Debt, hybrid(First, Second), Unit, Type) : fee_takes(hybrid(First, Second), Type) } = 1 :-
    searching_ledger, in_ledger(Debt), debt_of(Debt, hybrid(First, Second), Count), Unit = 1..Count.
:- searching_ledger, in_ledger(Debt), mana_type(Type),
    #sum { 1, Supplier, Unit : drawn_unit(Debt, Supplier, Type, Unit); -Due : debt_of(Debt, Type, Due);
        -1, Symbol, Unit : paid_as(Debt, Symbol, Unit, Type) } < 0.

% 602.2b: a fee is paid before its source makes mana, so no sources pay for each other.
could_fund(Debt, Source, Fee, common, Type) :-
    offer(Debt, Source, way(_, Fee), own(_)), fee_takes(Fee, Type), stocks(Debt, common, Type).
could_fund(Debt, Source, Fee, own(Other), Type) :-
    offer(Debt, Source, way(_, Fee), own(_)), fee_takes(Fee, Type), stocks(Debt, own(Other), Type), Other != Source.
could_fund(Debt, Source, Fee, aside(Other), Type) :-
    offer(Debt, Source, way(_, Fee), own(_)), fee_takes(Fee, Type), stocks(Debt, aside(Other), Type).
charged(Debt, Source, Fee) :- used_for(Debt, Source, way(_, Fee)), fee_takes(Fee, _).
{ funded(Debt, Source, Supplier, Type) : could_fund(Debt, Source, Fee, Supplier, Type) } = 1 :-
    charged(Debt, Source, Fee).
primed(Source) :- funded(_, Source, (common; aside(_)), _).
primed(Source) :- primed(Other), funded(_, Source, own(Other), _).
:- charged(_, Source, _), not primed(Source).

% Only mana that is there can be spent.
flow(Debt, Supplier, Type, Source, Count) :-
    used_for(Debt, Source, Way), offer(Debt, Source, Way, Supplier), way_makes(Way, Type, Count).
flow(Debt, common, Type, pool, Count) :- searching_ledger, in_ledger(Debt), floating(Debt, Type, Count).
outflow(Debt, Supplier, Type, unit(Unit)) :- drawn_unit(Debt, Supplier, Type, Unit).
outflow(Debt, Supplier, Type, fee(Source)) :- funded(Debt, Source, Supplier, Type).
flow(Debt, Supplier, Type, Key, -1) :- outflow(Debt, Supplier, Type, Key).
:- stocks(Debt, Supplier, Type),
    #sum { Count, Key : flow(Debt, Supplier, Type, Key, Count);
        Count, Earlier, Any, Key : Supplier = common, before_debt(Debt, Earlier),
    flow(Earlier, Any, Type, Key, Count) } < 0.
% The count follows, but ends a search sooner.
:- searching_ledger,
    #sum { Size, Debt, Source, Way : used_for(Debt, Source, Way), way_size(Way, Size); -1,
        Source : charged(_, Source, _);
        -Total, Debt : debt_total(Debt, Total); Count, Debt, Type : in_ledger(Debt), floating(Debt, Type, Count) } < 0.
:- searching_ledger, debt_total(Debt, Total),
    #sum { 1, Source : used_for(Debt, Source, _); -1, Source, fee : charged(Debt, Source, _) } > Total.

% Each source is matched with one mana of its own among those spent.
:- used_for(Debt, Source, Way), offer(Debt, Source, Way, Supplier), Supplier != common,
    not outflow(Debt, Supplier, _, _).
brought(Debt, Source, Type) :- used_for(Debt, Source, Way), offer(Debt, Source, Way, common), way_makes(Way, Type, _).
brought(Debt, Activation, Type) :- searching_ledger, in_ledger(Debt), vouched(Debt, Activation, Type).
{ matched_with(Debt, Source, Type) : brought(Debt, Source, Type) } = 1 :- brought(Debt, Source, _).
:- matched_with(Debt, _, Type),
    #sum { 1, Source : matched_with(Debt, Source, Type); -1, Key : outflow(Debt, common, Type, Key) } > 0.

% 607.2d: a source makes the color that was chosen, so settling that color has to leave a way to pay.
supposed_color(Choice, Color) :- used_for(_, _, way(pips(Color, _), if_chosen(Choice))).
deciding_color(Choice) :- naming_value(Choice).
deciding_color(Choice) :- guessing_value(Choice, _).
color_matters(Choice, Player) :- deciding_color(Choice), backs(Debt, _, way(_, if_chosen(Choice))), debt(Debt, Player).
reckoning(Player) :- color_matters(_, Player).
searching_ledger :- color_matters(_, _).
then(next, dropping_ways(Player)) :- color_matters(_, Player).
:- supposed_color(Choice, Color), excluded_value(Choice, Color).
:- supposed_color(Choice, Color), settled_as(Choice, Other), Other != Color.
chosen_way(Debt, Source, Choice, Color, Count) :-
    color_matters(Choice, _), backs(Debt, Source, way(pips(Color, Count), if_chosen(Choice))).
del(backs(Debt, Source, way(pips(Color, Count), if_chosen(Choice)))) :-
    chosen_way(Debt, Source, Choice, Color, Count), settled_as(Choice, _).
del(backs(Debt, Source, way(pips(Color, Count), if_chosen(Choice)))) :-
    chosen_way(Debt, Source, Choice, Color, Count), excluded_value(Choice, Color).
add(backs(Debt, Source, way(pips(Color, Count), free))) :-
    chosen_way(Debt, Source, Choice, Color, Count), settled_as(Choice, Color).
%@ [task] dropping_ways(Player): a source that is left with no way to pay wasn't used
del(maybe_tapped(Object)) :- dropping_ways(_), maybe_tapped(Object), not backs(_, Object, _).
then(next, tidying(Player)) :- dropping_ways(Player).
:- supposed_color(Choice, First), supposed_color(Choice, Second), First < Second.

% 106.4: what isn't spent stays in the pool.
to_count(Debt) :- counting_change(Debt).
to_count(Debt) :- settling_debts(_), in_ledger(Debt), change_open(Debt).
up_to(Debt, Debt) :- to_count(Debt).
up_to(Debt, Debt) :- searching_ledger, in_ledger(Debt), change_was(Debt, _, _).
up_to(Debt, Earlier) :- up_to(Debt, Debt), before_debt(Debt, Earlier).
left_over(Debt, Type, Left) :-
    up_to(Debt, Debt), most_of_type(Type, Most), Left = 0..Most,
    #sum { Count, Earlier, Supplier, Key : up_to(Debt, Earlier), flow(Earlier, Supplier, Type, Key, Count) } = Left.
:- searching_ledger, in_ledger(Debt), change_was(Debt, Type, Left), not left_over(Debt, Type, Left).

%! [payment] spares(Object): not to tap <Object> for mana
%! leaves_unspent(Count, Type): to leave <Count> <Type> mana unspent
%! leaves_no_mana: to leave no mana unspent
change(Player, Type, Left) :- to_count(Debt), debt(Debt, Player), left_over(Debt, Type, Left), Left > 0.
del(pool(Player, Type, plain, Held)) :- change(Player, Type, _), pool(Player, Type, plain, Held).
add(pool(Player, Type, plain, Held + Left)) :- change(Player, Type, Left), pool(Player, Type, plain, Held).
add(pool(Player, Type, plain, Left)) :- change(Player, Type, Left), not pool(Player, Type, plain, _).
chose(Player, leaves_unspent(Left, Type)) :- change(Player, Type, Left).
chose(Player, leaves_no_mana) :- counting_change(Debt), debt(Debt, Player), not change(_, _, _).
add(change_was(Debt, Type, Left)) :- counting_change(Debt), left_over(Debt, Type, Left).
del(change_open(Debt)) :- to_count(Debt).

tested_source(Object) :- testing_source(_, Object).
tested_source(Object) :- settling_debts(_), ledger_way(_, Object, _), maybe_tapped(Object).
found_tapped(Object) :- tested_source(Object), was_used(Object).
found_untapped(Object) :- tested_source(Object), not was_used(Object).
chose(Player, spares(Object)) :- testing_source(_, Object), found_untapped(Object), reckoning(Player).
closing_ledger :- settling_debts(_).
then(next, tidying(Player)) :- splitting_on(_), reckoning(Player), not closing_ledger.
