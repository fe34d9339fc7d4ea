% Adding up a total cost and paying it. prices.lp applies increases and reductions, and mana/ pays the mana.

% 601.2f, 602.1a: the costs that were announced are gathered, to be paid by the spell's or ability's controller.
%@ payer(Payment, Player): this player pays the cost that is being worked out
context(Payment) :- pricing(Payment).
payer(Payment, Player) :- pricing(Payment), binding(Payment, you, Player).
del(cost_part(Payment, Key, Cost)) :- pricing(Payment), cost_part(Payment, Key, Cost).

% Each list of costs is taken apart into single costs, numbered in the order written. Each half of a list takes half of
% its range of places. "Its mana cost" stands for the spell's mana symbols.
%@ single_cost(Key, Place, Cost): this is a single cost within the total cost, at this place in the part Key
%@ cost_span(Key, Place, Width, Cost): this cost, or list of costs, takes up these places in the part Key
cost_span(Key, 0, 1048576, Cost) :- pricing(Payment), cost_part(Payment, Key, Cost).
cost_span(Key, Place, Width / 2, First) :- cost_span(Key, Place, Width, and(First, _)).
cost_span(Key, Place + Width / 2, Width / 2, Rest) :- cost_span(Key, Place, Width, and(_, Rest)).
is_cost_list(and(First, Rest)) :- cost_span(_, _, _, and(First, Rest)).
single_cost(Key, Place, Cost) :-
    cost_span(Key, Place, _, Cost), not is_cost_list(Cost), Cost != own_mana_cost, not waterbend_cost(Key, Place, _).
single_cost(Key, Place, mana(Symbols)) :-
    cost_span(Key, Place, _, own_mana_cost), pricing(Spell), has(Spell, mana_cost(Symbols)).

% 701.67a, 701.67b: a waterbend cost is mana. Its generic part is recorded, as the most that tapping permanents can pay.
waterbend_cost(Key, Place, Symbols) :- cost_span(Key, Place, _, waterbend(Symbols)).
single_cost(Key, Place, mana(Symbols)) :- waterbend_cost(Key, Place, Symbols).
add(bound(Payment, bendable, Total)) :-
    pricing(Payment), waterbend_cost(_, _, _),
    Total = #sum { Count, Key, Place, Kind : waterbend_cost(Key, Place, _),
        due_mana(((Key, Place), Kind), generic, Count) }.

% A scenario may take the mana as paid. It is still worked out if a card asks what was spent.
%! mana_taken_as_paid(Payment): the mana for <Payment> is taken as paid
%@ mana_is_waived: the scenario takes the mana of this total cost as paid
%@ priced_in_full: the mana of this total cost is worked out
mana_is_waived :- pricing(Payment), bound(Payment, script, Action), script_free(Action).
assumed(mana_taken_as_paid(Payment)) :- pricing(Payment), mana_is_waived.
priced_in_full :- pricing(_), not mana_is_waived.
priced_in_full :- pricing(Payment), spending_noted(Payment), not bound(Payment, trial, yes).

% 601.2f, 107.4: each mana symbol in the costs is owed as its own type, as generic mana, or as snow mana.
% 107.3a: each {X} is owed as the announced amount of generic mana.
%@ due_symbol(Where, Symbol, Count): the total cost has so many of this mana symbol, in the single cost at Where
symbols_needed(Symbols) :- single_cost(_, _, mana(Symbols)).
due_symbol((Key, Place), Symbol, Count) :-
    single_cost(Key, Place, mana(Symbols)), symbols_in(Symbols, Symbol, Count), priced_in_full.
due_mana((Where, Type), Type, Count) :- due_symbol(Where, Type, Count), mana_type(Type).
due_mana((Where, generic), generic, Count) :- due_symbol(Where, generic, Count).
due_mana((Where, snow_mana), snow_mana, Count) :- due_symbol(Where, snow_mana, Count).
due_mana((Where, x), generic, Count * X) :-
    due_symbol(Where, x, Count), payer(Payment, _), binding(Payment, x, X), not x_type(_).

% 107.3a: with "spend only black mana on X", X is owed as that type, and its size is kept for reductions to use.
% Together with spending mana as though it were another color (609.4b), that is unsupported.
%! x_paid_with(Type): spend only <Type> mana on X
x_type(Type) :- pricing(Spell), in_force(on(Spell, _, _), x_paid_with(Type)).
x_type(Type) :- pricing(Object), stack_ability(Object, Ability), restriction(Ability, x_paid_with(Type)).
due_mana((Where, x), Type, Count * X) :-
    due_symbol(Where, x, Count), payer(Payment, _), binding(Payment, x, X), x_type(Type).
add(bound(Payment, proviso, typed_x)) :- pricing(Payment), x_type(_).
add(bound(Payment, x_in(Type), Total)) :-
    pricing(Payment), x_type(Type), Total = #sum { Count, Where : due_mana((Where, x), Type, Count) }.
unsupported(missing_rule("609.4b")) :- paying(Payment, _), bound(Payment, proviso, typed_x), any_mana_pays_for(_).

% 601.2b, 118.13: the player chooses a way to pay each hybrid or Phyrexian symbol, unless late/hybrid.lp leaves it open.
% 107.4e, 107.4f: a way is one mana of a type that the symbol shows, two generic mana for {2/W}, or 2 life for {W/P}.
% Life isn't paid where the scenario takes the mana as paid.
%! pays_symbol(Count, Symbol, Way): to pay <Count> <Symbol> symbol(s) with <Way>
%! two_life: 2 life
%@ symbol_paid_with(Where, Symbol, Way, Count): so many of this hybrid or Phyrexian symbol are paid in this way
{ symbol_paid_with(Where, Symbol, Way, 1..Count) } 1 :-
    due_symbol(Where, Symbol, Count), symbol_option(Symbol, Way), not hybrid_left_open(Symbol).
due_mana((Where, Symbol), Symbol, Count) :- due_symbol(Where, Symbol, Count), hybrid_left_open(Symbol).
:- due_symbol(Where, Symbol, Count), symbol_option(Symbol, _), not hybrid_left_open(Symbol),
    #sum { Part, Way : symbol_paid_with(Where, Symbol, Way, Part) } != Count.
:- symbol_paid_with(_, _, two_life, _), mana_is_waived.
due_mana((Where, Symbol), Type, Count) :- symbol_paid_with(Where, Symbol, Type, Count), mana_type(Type).
due_mana((Where, Symbol), generic, 2 * Count) :- symbol_paid_with(Where, Symbol, two_generic, Count).
chose(Player, pays_symbol(Count, Symbol, Way)) :- symbol_paid_with(_, Symbol, Way, Count), payer(_, Player).

% 107.4f, 601.2h: the life for Phyrexian symbols is one of the costs other than mana.
cost_instruction(phyrexian_symbols, pay_life(you, n(2))) :- due_symbol(_, Symbol, _), symbol_option(Symbol, two_life).
cost_step(phyrexian_symbols, 1, Where, Symbol,
    following(with(Payment, strictness, strict), pay_life(you, n(2 * Count)))
) :- symbol_paid_with(Where, Symbol, two_life, Count), pricing(Payment).

% 702.150a: for compleated, the spell records how many Phyrexian symbols were paid with life.
add(bound(Payment, phyrexian_life(Symbol), Count)) :-
    symbol_paid_with(_, Symbol, two_life, Count), pricing(Payment), keyword(compleated).

% 601.2f, 601.2g: the mana is added up by kind. It is then increased and reduced, if any loaded card could, and paid.
%@ price_can_change: a loaded card changes what things cost or how their mana is paid, or asks what was spent
add(owes(Payment, Kind, Total)) :-
    pricing(Payment), due_mana(_, Kind, _), Total = #sum { Count, Key : due_mana(Key, Kind, Count) }, Total > 0.
needs_totalling :- priced_in_full, price_can_change.
then(pay_mana_owed, totalling(Payment)) :- pricing(Payment), needs_totalling.
then(pay_mana_owed, paying(Payment, Player)) :-
    payer(Payment, Player), due_mana(_, _, Count), Count > 0, not needs_totalling.

% 601.2h: each cost other than mana must be paid in full, after the mana. cost_order.lp has the orders that are tried.
%@ other_cost(Key, Place, Instruction): this single cost, at this place in the part Key, isn't mana
other_cost(Key, Place, Cost) :- single_cost(Key, Place, Cost), not is_mana_cost(Cost).
is_mana_cost(mana(Symbols)) :- single_cost(_, _, mana(Symbols)).

% 118.8: an effect can add a cost other than mana to the spells and abilities that it describes.
%! additional_cost_for(Set, Cost): <Set> has this additional cost: <Cost>
asks(with(Context, priced, Payment), Set) :- pricing(Payment), in_force(Context, additional_cost_for(Set, _)).
imposed_cost(Context, Cost) :-
    pricing(Payment), in_force(Context, additional_cost_for(Set, Cost)),
    fits(with(Context, priced, Payment), Set, Payment).
cost_instruction(imposed(Cost), Cost) :- imposed_cost(_, Cost).
cost_step(imposed(Cost), 2, Context, Cost,
    following(with(with(Payment, priced, Payment), strictness, strict), Cost)
) :- imposed_cost(Context, Cost), pricing(Payment).

% 118.10: one permanent can't be sacrificed for both parts of a cost such as "sacrifice a Swamp and a Forest".
%! [payable] sacrifice_both(Player, First, Second): <Player> sacrifices <First> and <Second>
%! used_twice(Object): <Object> can't pay for two parts of a cost
asks(Context, (First; Second)) :- following(Context, sacrifice_both(_, First, Second)).
impossible("118.10", used_twice(Object)) :-
    following(Context, sacrifice_both(_, First, Second)), member(Context, First, Object),
    member(Context, Second, Object).
then(next, following(Context, sacrifice(Who, or(First, Second)))) :-
    following(Context, sacrifice_both(Who, First, Second)).

#program cards.
% 113.6e: a limit on the mana that pays for a spell's X works on the stack.
functions_only_in(Ability, stack) :- static_rule(Ability, _, x_paid_with(_)).
