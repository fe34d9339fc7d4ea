% 601.2f-h: the total cost is locked in, mana is paid, and then the other costs.

%@ payer(Payment, Player): who pays the cost being priced
%@ piece(Key, Place, Cost): one part of it that is no list of costs
%@ due_symbol(Where, Symbol, Count): its mana has so many of this symbol, in this place
%@ on_the_house: its mana is taken as paid
context(Payment) :- pricing(Payment).
payer(Payment, Player) :- pricing(Payment), binding(Payment, you, Player).
% Each half of a list takes half of its span of places.
span(Key, 0, 1048576, Cost) :- pricing(Payment), cost_part(Payment, Key, Cost).
span(Key, Place, Width / 2, First) :- span(Key, Place, Width, and(First, _)).
span(Key, Place + Width / 2, Width / 2, Rest) :- span(Key, Place, Width, and(_, Rest)).
listing_costs(and(First, Rest)) :- span(_, _, _, and(First, Rest)).
piece(Key, Place, Cost) :-
    span(Key, Place, _, Cost), not listing_costs(Cost), Cost != own_mana_cost, not bending(Key, Place, _).
bending(Key, Place, Symbols) :- span(Key, Place, _, waterbend(Symbols)).
piece(Key, Place, mana(Symbols)) :- bending(Key, Place, Symbols).
piece(Key, Place, mana(Symbols)) :- span(Key, Place, _, own_mana_cost), pricing(Spell), has(Spell, mana_cost(Symbols)).
del(cost_part(Payment, Key, Cost)) :- pricing(Payment), cost_part(Payment, Key, Cost).

% The scenario may take the mana as paid. It is still priced if a card asks what was spent.
%! mana_taken_as_paid(Payment): the mana for <Payment> is taken as paid
on_the_house :- pricing(Payment), bound(Payment, script, Action), script_free(Action).
assumed(mana_taken_as_paid(Payment)) :- pricing(Payment), on_the_house.
%@ priced_in_full: its mana is worked out
priced_in_full :- pricing(_), not on_the_house.
priced_in_full :- pricing(Payment), spending_noted(Payment), not bound(Payment, trial, yes).

symbols(Symbols) :- piece(_, _, mana(Symbols)).
due_symbol((Key, Place), Symbol, Count) :-
    piece(Key, Place, mana(Symbols)), symbols_in(Symbols, Symbol, Count), priced_in_full.
due_mana((Where, Type), Type, Count) :- due_symbol(Where, Type, Count), mana_type(Type).
due_mana((Where, generic), generic, Count) :- due_symbol(Where, generic, Count).
due_mana((Where, snow_mana), snow_mana, Count) :- due_symbol(Where, snow_mana, Count).
due_mana((Where, x), generic, Count * X) :-
    due_symbol(Where, x, Count), payer(Payment, _), binding(Payment, x, X), not x_type(_).

% 107.3a: an X that only one type of mana can pay is priced as that type, and its size is kept for reductions.
%! x_paid_with(Type): spend only <Type> mana on X
x_type(Type) :- pricing(Spell), in_force(on(Spell, _, _), x_paid_with(Type)).
x_type(Type) :- pricing(Object), stack_ability(Object, Ability), restriction(Ability, x_paid_with(Type)).
due_mana((Where, x), Type, Count * X) :-
    due_symbol(Where, x, Count), payer(Payment, _), binding(Payment, x, X), x_type(Type).
add(bound(Payment, proviso, typed_x)) :- pricing(Payment), x_type(_).
add(bound(Payment, x_in(Type), Total)) :-
    pricing(Payment), x_type(Type), Total = #sum { Count, Where : due_mana((Where, x), Type, Count) }.
unsupported(missing_rule("609.4b")) :- paying(Payment, _), bound(Payment, proviso, typed_x), lenient(_).


add(bound(Payment, bendable, Total)) :-
    pricing(Payment), bending(_, _, _),
    Total = #sum { Count, Key, Place, Kind : bending(Key, Place, _), due_mana(((Key, Place), Kind), generic, Count) }.

% 106.6: some mana can be spent only on a cost with a certain symbol, or for a certain ability.
%! containing(Symbol): a cost that contains <Symbol>
%! asked_by(Name): a <Name> cost
add(bound(Payment, proviso, contains(Symbol))) :- pricing(Payment), due_symbol(_, Symbol, _), sought_symbol(Symbol).
fits(Context, containing(Symbol), Payment) :-
    asked(Context, containing(Symbol)), bound(Payment, proviso, contains(Symbol)).
add(bound(new(payment), proviso, asked_by(Name))) :-
    billed(Context, _, _, _), home(Context, Identity), stack_ability(Identity, Ability), sought_keyword(Ability, Name).
fits(Context, asked_by(Name), Payment) :- asked(Context, asked_by(Name)), bound(Payment, proviso, asked_by(Name)).

% 601.2b: the player announces how each hybrid and Phyrexian symbol will be paid.
%! pays_symbol(Count, Symbol, Way): to pay <Count> <Symbol> symbol(s) with <Way>
%! two_life: 2 life
{ split(Where, Symbol, Way, 1..Count) } 1 :-
    due_symbol(Where, Symbol, Count), symbol_option(Symbol, Way), not hybrid_left_open(Symbol).
due_mana((Where, Symbol), Symbol, Count) :- due_symbol(Where, Symbol, Count), hybrid_left_open(Symbol).
:- due_symbol(Where, Symbol, Count), symbol_option(Symbol, _), not hybrid_left_open(Symbol),
    #sum { Part, Way : split(Where, Symbol, Way, Part) } != Count.
:- split(_, _, two_life, _), on_the_house.
due_mana((Where, Symbol), Type, Count) :- split(Where, Symbol, Type, Count), mana_type(Type).
due_mana((Where, Symbol), generic, 2 * Count) :- split(Where, Symbol, two_generic, Count).
then(pay_life_instead_of_mana(Where, Symbol), following(with(Payment, strictness, strict), pay_life(you, n(2 * Count)))) :-
    split(Where, Symbol, two_life, Count), pricing(Payment).
add(bound(Payment, phyrexian_life(Symbol), Count)) :-
    split(_, Symbol, two_life, Count), pricing(Payment), keyword(compleated).
chose(Player, pays_symbol(Count, Symbol, Way)) :- split(_, Symbol, Way, Count), payer(_, Player).
add(owes(Payment, Kind, Total)) :-
    pricing(Payment), due_mana(_, Kind, _), Total = #sum { Count, Key : due_mana(Key, Kind, Count) }, Total > 0.

%@ price_can_change: a loaded card changes what things cost, or how their mana is paid
adjusted :- priced_in_full, price_can_change.
then(pay_mana_owed, totalling(Payment)) :- pricing(Payment), adjusted.
then(pay_mana_owed, paying(Payment, Player)) :- payer(Payment, Player), due_mana(_, _, Count), Count > 0, not adjusted.
then(pay_other_costs(Key, Place), following(with(Payment, strictness, strict), Cost)) :-
    pricing(Payment), piece(Key, Place, Cost), not mana_piece(Cost).
mana_piece(mana(Symbols)) :- piece(_, _, mana(Symbols)).

% 118.8: an effect can add a cost other than mana to other spells and abilities.
%! additional_cost_for(Set, Cost): <Set> has this additional cost: <Cost>
asks(with(Context, priced, Payment), Set) :- pricing(Payment), in_force(Context, additional_cost_for(Set, _)).
then(pay_imposed_costs(Context, Cost), following(with(with(Payment, priced, Payment), strictness, strict), Cost)) :-
    pricing(Payment), in_force(Context, additional_cost_for(Set, Cost)),
    fits(with(Context, priced, Payment), Set, Payment).

% 118.12, 605.3a: mana that an effect asks for is paid in the same way.
%! [demanding] pay_mana(Player, Symbols): <Player> pays <Symbols>
%! [demanding] pay_mana(Player, Amount, Symbols): <Player> pays <Amount> times <Symbols>
billed(Context, you, n(1), Symbols) :- following(Context, mana(Symbols)).
billed(Context, Who, n(1), Symbols) :- following(Context, (pay_mana(Who, Symbols); pay_any_x(Who, Symbols))).
billed(Context, Who, Amount, Symbols) :- following(Context, pay_mana(Who, Amount, Symbols)).
billed(Context, you, n(0), Symbols) :- following(Context, waterbend(Symbols)).
add(cost_part(new(payment), effect, waterbend(Symbols))) :- following(_, waterbend(Symbols)).
asks(Context, (Who; Amount)) :- billed(Context, Who, Amount, _).
debtor(Player) :- billed(Context, Who, _, _), member(Context, Who, Player).
add(bound(new(payment), you, Player)) :- debtor(Player).
add(bound(new(payment), x, X)) :-
    billed(Context, _, _, _), binding(Context, x, X), not following(Context, pay_any_x(_, _)).
add(cost_part(new(payment), effect(1..Times), mana(Symbols))) :-
    billed(Context, _, Amount, Symbols), quantity(Context, Amount, Times).
then(after_that, pricing(new(payment))) :- debtor(_).
unsupported(several_deciders) :- debtor(First), debtor(Second), First < Second.

% 107.3f: an X that the text leaves undefined is chosen as it is paid.
%! pay_any_x(Player, Symbols): <Player> chooses X and pays <Symbols>
%@ [task] keeping_x(Payment, Identity): the rest of the spell or ability uses the payment's X
then(beforehand, choosing_x(new(payment), 0)) :- following(_, pay_any_x(_, _)), debtor(_).
then(next, keeping_x(new(payment), Identity)) :- following(Context, pay_any_x(_, _)), home(Context, Identity), debtor(_).
del(bound(Identity, x, X)) :- keeping_x(_, Identity), bound(Identity, x, X).
add(bound(Identity, x, X)) :- keeping_x(Payment, Identity), bound(Payment, x, X).

% 118.12: a cost that another player is asked for is theirs to pay.
%! paid_by(Player, Cost): <Player> pays: <Cost>
asks(Context, Who) :- following(Context, paid_by(Who, _)).
then(next, following(with(Context, you, Player), Cost)) :-
    following(Context, paid_by(Who, Cost)), member(Context, Who, Player).

% 118.10: one permanent can't be sacrificed for two parts of a cost.
%! [payable] sacrifice_both(Player, First, Second): <Player> sacrifices <First> and <Second>
%! used_twice(Object): <Object> can't pay for two parts of a cost
asks(Context, (First; Second)) :- following(Context, sacrifice_both(_, First, Second)).
impossible("118.10", used_twice(Object)) :-
    following(Context, sacrifice_both(_, First, Second)), member(Context, First, Object),
    member(Context, Second, Object).
then(next, following(Context, sacrifice(Who, or(First, Second)))) :-
    following(Context, sacrifice_both(Who, First, Second)).

#program cards.
special_zone(Ability, stack) :- static_rule(Ability, _, x_paid_with(_)).
sought_symbol(Symbol) :- term(containing(Symbol)).
sought_keyword(Ability, @name(Keyword)) :- term(asked_by(@name(Keyword))), keyword_of(Ability, Keyword).
