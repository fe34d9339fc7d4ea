% Mana that joins an open payment (debts.lp) from the pool, or from an ability that is activated at once because it does
% something else. Only the types of ordinary mana stay open.
% The eager rules are in mana/paying.lp and mana/producing.lp.

% 605.3a: a mana ability that does something else is activated as usual, but the type of its mana may stay open.
%@ mana_type_left_open(Payment, Object, Ability): the type of mana that this ability makes for the payment stays open
add(mana_type_left_open(Payment, Object, Ability)) :-
    activates_first(on(Object, Ability, Origin)), leaves_color_open(on(Object, Ability, Origin)), paying(Payment, _).
adding_to_debt(Context, Payment, Activation, Object) :-
    following(Context, add_mana(_, _, _)), mana_type_left_open(Payment, Object, Ability),
    latest_activation(Payment, Activation), Context = (Activation; with(Activation, _, _)),
    stack_ability(Activation, Ability), bound(Activation, this, Object), not waits_for_could_produce.
del(mana_type_left_open(Payment, Object, Ability)) :-
    counting_mana(Payment), mana_type_left_open(Payment, Object, Ability).

% 106.4: mana whose type stays open goes to the payment and not to the pool, with each yield that it could be and any
% riders. What isn't spent reaches the pool later (repaying.lp).
%! adds_for_cost(Player, Count): <Player> adds <Count> mana for the cost
%@ mana_goes_to_debt(Context): the task adds its mana to a debt, and not to a pool
mana_goes_to_debt(Context) :- adding_to_debt(Context, _, _, _).
asks_yield(Context, Amount, Mana) :- mana_goes_to_debt(Context), following(Context, add_mana(_, Amount, Mana)).
add(made_for_payment(Payment, Activation, pledge(Symbols, plain))) :-
    adding_to_debt(Activation, Payment, Activation, _), yield_of(Activation, Symbols).
add(made_for_payment(Payment, Activation, pledge(Symbols, marked(Object, Riders)))) :-
    adding_to_debt(with(Activation, mana_riders, Riders), Payment, Activation, Object),
    yield_of(with(Activation, mana_riders, Riders), Symbols).
did("106.4", adds_for_cost(Player, Count)) :-
    adding_to_debt(Context, _, Activation, _), asks_yield(Context, n(Count), _), yield_of(Context, _),
    bound(Activation, you, Player).

% Ordinary mana from such an activation is free to pay for anything in the debt.
activated_way(Activation, way(Symbols, free)) :-
    may_owe(Payment, _), made_for_payment(Payment, Activation, pledge(Symbols, plain)),
    not origin_is_counted(Activation).
way_considered(Way) :- activated_way(_, Way).

% 601.2h: if a card counts mana from its kind of source, a single mana made for the payment is spent on the cost itself.
add(made_for_payment(Payment, Activation, origin(Quality))) :-
    adding_to_debt(Activation, Payment, Activation, Object), yield_of(Activation, _), tracked_quality(Quality),
    has(Object, Quality).
origin_is_counted(Activation) :-
    may_owe(Payment, _), origin_noted(Quality), made_for_payment(Payment, Activation, origin(Quality)).
activated_way(Activation, way(Symbols, direct)) :-
    may_owe(Payment, _), origin_is_counted(Activation), made_for_payment(Payment, Activation, pledge(Symbols, plain)).

% 106.6: a single mana with a rider, made for the payment, is spent on the cost itself. It can't be made if its
% restriction forbids that, and its "if this mana is spent on" effect happens if the spell or ability fits.
activated_way(Activation, way(Symbols, direct)) :-
    may_owe(Payment, _), made_for_payment(Payment, Activation, pledge(Symbols, marked(_, _))).
has_rider(marked(Source, Riders), Riders) :-
    may_owe(Payment, _), made_for_payment(Payment, _, pledge(_, marked(Source, Riders))).
:- making_debt(Payment, _), made_for_payment(Payment, _, pledge(_, Tag)), unspendable(Tag).
spending_effect(new(rider(Activation)), Context, Instruction) :-
    making_debt(Payment, _), made_for_payment(Payment, Activation, pledge(_, Tag)),
    rider_in_payment(Tag, Context, if_spent_on(Set, Instruction)),
    fits(Context, Set, Payment).

% 106.4: ordinary mana in the pool joins the debt.
% An ability that was activated for the payment must have some of its mana spent.
del(pool(Player, Type, plain, Count)) :- making_debt(_, Player), pool(Player, Type, plain, Count).
add(pool_before(new(debt), Type, Count)) :- making_debt(_, Player), pool(Player, Type, plain, Count).
add(made_for_debt(new(debt), new(Activation), Type)) :-
    making_debt(Payment, _), made_for_payment(Payment, Activation, unit(Type, plain)),
    not spent_from_source(Activation, _).

% 106.4: what an earlier debt left over joins the new one.
% The new one may leave mana over if any was in the pool, or if a source makes more than one.
earlier_leftover(Earlier) :- making_debt(_, Player), debt(Earlier, Player), leftover_open(Earlier).
del(leftover_open(Earlier)) :- earlier_leftover(Earlier).
add(uses_leftover_of(new(debt), Earlier)) :- earlier_leftover(Earlier).
add(leftover_open(new(debt))) :- earlier_leftover(_).
add(leftover_open(new(debt))) :- making_debt(_, Player), pool(Player, _, plain, _).
add(leftover_open(new(debt))) :- making_debt(_, _), activated_way(_, Way), way_size(Way, Size), Size > 1.
add(leftover_open(new(debt))) :- making_debt(_, _), useful_source(_, Way), way_size(Way, Size), Size > 1.

% 106.6: how much of each spendable special mana is spent is decided now, up to the cost.
% It leaves the pool, and must pay for the cost itself.
{ mana_paid(Type, Tag, 1..Held) } 1 :-
    making_debt(_, Player), pool(Player, Type, Tag, Held), Tag != plain, spendable(Tag).
:- making_debt(_, _), mana_paid(_, _, Count), owed_in_all(Total), Count > Total.
del(pool(Player, Type, Tag, Held)) :- making_debt(_, Player), mana_paid(Type, Tag, _), pool(Player, Type, Tag, Held).
add(pool(Player, Type, Tag, Held - Count)) :-
    making_debt(_, Player), mana_paid(Type, Tag, Count), pool(Player, Type, Tag, Held), Held > Count.
marked_mana_spent(new(special(Type, Tag, 1..Count)), Type) :- making_debt(_, _), mana_paid(Type, Tag, Count).
add((may_have_paid(new(debt), Source, way(pips(Type, 1), direct)); known_used(Source))) :-
    marked_mana_spent(Source, Type).

% An ability that was activated for the payment, and made only special mana, must have one of that mana spent.
made_special(Activation, unit(Type, Tag)) :-
    making_debt(Payment, _), made_for_payment(Payment, Activation, unit(Type, Tag)), Tag != plain.
{ spent_from_source(Activation, Unit) : made_special(Activation, Unit) } 1 :- made_special(Activation, _).
:- made_special(Activation, _), making_debt(Payment, _), not spent_from_source(Activation, _),
    not made_for_payment(Payment, Activation, unit(_, plain)).
