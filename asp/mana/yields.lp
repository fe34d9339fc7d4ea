% What a mana ability would make, read from its text without activating it. sources.lp and "could produce" use this.

% 605.3a: in a payment that can be left open, this is worked out for each mana ability that only adds mana.
%@ would_only_add(Instance, Riders, Amount, Mana): for the payment at hand, this ability would only add this mana
%@ asks_yield(Context, Amount, Mana): the task needs to know what adding this mana so many times could make
would_only_add(on(Object, Ability, Origin), Riders, Amount, Mana) :-
    may_owe(_, _), activation_considered(on(Object, Ability, Origin), _), only_adds(Ability, Riders, Amount, Mana),
    mana_fee(Ability, _), not lacks_could_produce(Ability).
asks_yield(Instance, Amount, Mana) :- would_only_add(Instance, _, Amount, Mana).
asks(Context, Amount) :- asks_yield(Context, Amount, _).

% An ability that adds one thing "if" a condition holds, and otherwise another, adds only what applies now.
asks(on(Object, Ability, Origin), Condition) :-
    would_only_add(on(Object, Ability, Origin), _, _, _), adds_either(Ability, Condition, _, _).
not_added(on(Object, Ability, Origin), Otherwise) :-
    would_only_add(on(Object, Ability, Origin), _, _, _), adds_either(Ability, Condition, _, Otherwise),
    holds(on(Object, Ability, Origin), Condition).
not_added(on(Object, Ability, Origin), Then) :-
    would_only_add(on(Object, Ability, Origin), _, _, _), adds_either(Ability, Condition, Then, _),
    not holds(on(Object, Ability, Origin), Condition).
would_add_times(Context, Mana, Count) :-
    asks_yield(Context, Amount, Mana), quantity(Context, Amount, Count),
    not not_added(Context, add_mana(you, Amount, Mana)).

% 607.2d: a chosen color that is still open can stay so, if the ability costs only {T} and has no rider or condition.
% It is settled to answer a claim, or if another player's open payment depends on it.
%@ color_stays_open(Context): the task can leave open the color that was chosen for this ability's source
color_stays_open(on(Object, Ability, Origin)) :-
    would_only_add(on(Object, Ability, Origin), nothing, _, _), mana_fee(Ability, free), not claim_asked,
    not adds_either(Ability, _, _, _), not owed_by_another(Object).
owed_by_another(Object) :-
    may_owe(_, Player), may_have_paid(Debt, _, way(_, if_chosen(Choice))), debt(Debt, Other), Other != Player,
    remembers(Object, chosen(color), Choice).

% The types that the player could choose from are those that the ability names, apart from a chosen color that is open.
offers_open_color(Context, Types, Choice) :-
    asks_yield(Context, _, one_type(Types)), besides_chosen(Types, _), color_stays_open(Context),
    Context = on(Object, _, line(_, _)), remembers(Object, chosen(color), Choice), open_value(Choice, _, _).
known_type_choice(Context, one_type(Types), Rest) :-
    offers_open_color(Context, Types, _), besides_chosen(Types, Rest), Rest != nothing.
known_type_choice(Context, one_type(Types), Types) :-
    asks_yield(Context, _, one_type(Types)), not offers_open_color(Context, Types, _).
known_type_choice(Context, any_mix(Types), Types) :- asks_yield(Context, _, any_mix(Types)).
asks(Context, Types) :- known_type_choice(Context, _, Types).
type_in_choice(Context, Mana, Type) :- known_type_choice(Context, Mana, Types), fits(Context, Types, Type).

% The ability could make its fixed symbols, all of one type on offer, or any one of the runs of symbols that it lists.
%@ yield_of(Context, Symbols): this ability could make exactly this mana
%@ yields_chosen(Context, Choice, Count): this ability could make so much mana of a chosen color that is still open
yield_of(Context, pips(Type, Count * Each)) :- would_add_times(Context, pips(Type, Each), Count), Count > 0.
yield_of(Context, pips(Type, Count)) :-
    would_add_times(Context, one_type(Types), Count), Count > 0, type_in_choice(Context, one_type(Types), Type).
yields_chosen(Context, Choice, Count) :-
    offers_open_color(Context, Types, Choice), would_add_times(Context, one_type(Types), Count), Count > 0.
yield_of(Context, Run) :- would_add_times(Context, Mana, 1), run_among(Mana, Run).

% "In any combination" could make each mixture of the types on offer. Mixtures are listed only up to four mana.
mixable(Context, Type, Count) :-
    would_add_times(Context, any_mix(Types), Count), Count <= 4, type_in_choice(Context, any_mix(Types), Type).
mixture(Context, pips(Type, Part), Type, Part) :- mixable(Context, Type, Count), Part = 1..Count.
mixture(Context, and(pips(Type, Part), Rest), Type, Size + Part) :-
    mixture(Context, Rest, First, Size), mixable(Context, Type, Count), Type < First, Part = 1..Count - Size.
yield_of(Context, Symbols) :- mixture(Context, Symbols, _, Count), mixable(Context, _, Count).

% Whether the ability makes a single mana, and whether the rules above list all that it could make.
%@ makes_one_mana(Instance): this ability would make exactly one mana
%@ yields_all_listed(Instance): all that this ability could make has been listed
makes_one_mana(Instance) :- would_add_times(Instance, (one_type(_); any_mix(_); pips(_, 1)), 1).
yields_all_listed(Instance) :- would_add_times(Instance, (one_type(_); pips(_, _)), _).
yields_all_listed(Instance) :- would_add_times(Instance, any_mix(_), 0..4).
yields_all_listed(Instance) :- would_add_times(Instance, Mana, 0..1), run_among(Mana, _).

#program cards.
% A mana ability only adds mana if that is its whole effect, with or without riders, or is both branches of an "if".
%@ only_adds(Ability, Riders, Amount, Mana): this mana ability does nothing but add this mana, with these riders
%@ adds_either(Ability, Condition, Then, Otherwise): this mana ability adds one thing if the condition holds, or another
only_adds(Ability, nothing, Amount, Mana) :- mana_ability(Ability), effect_of(Ability, add_mana(you, Amount, Mana)).
only_adds(Ability, Riders, Amount, Mana) :-
    mana_ability(Ability), effect_of(Ability, marking(Riders, add_mana(you, Amount, Mana))).
adds_either(Ability, Condition, Then, Otherwise) :-
    mana_ability(Ability), effect_of(Ability, if(Condition, Then, Otherwise)), Then = add_mana(you, _, _),
    Otherwise = add_mana(you, _, _), Then != Otherwise.
only_adds(Ability, nothing, Amount, Mana) :- adds_either(Ability, _, add_mana(you, Amount, Mana), _).
only_adds(Ability, nothing, Amount, Mana) :- adds_either(Ability, _, _, add_mana(you, Amount, Mana)).

% An ability's mana is also known from its text if all that follows is damage, life gain or counters.
%@ adds_just(Ability, Amount, Mana): this mana ability adds this mana, and then at most changes life or counters
adds_just(Ability, Amount, Mana) :- only_adds(Ability, _, Amount, Mana), not adds_either(Ability, _, _, _).
adds_just(Ability, Amount, Mana) :-
    mana_ability(Ability), effect_of(Ability, and(add_mana(you, Amount, Mana), Rest)),
    @name(Rest) = ("deal"; "gain_life"; "put_counters").

% The types that an ability offers besides "the chosen color".
besides_chosen(chosen(color), nothing) :- term(one_type(chosen(color))).
besides_chosen(or(Rest, chosen(color)), Rest) :- term(one_type(or(Rest, chosen(color)))).

% The runs of symbols that an ability can add: one fixed run, or each of several joined by "or".
%@ run_among(Mana, Run): adding this mana can make this run of symbols
runs_in(and(First, Second), and(First, Second)) :- term(add_mana(_, _, and(First, Second))).
runs_in(one_run(Runs), Runs) :- term(one_run(Runs)).
runs_in(Mana, (First; Second)) :- runs_in(Mana, or(First, Second)).
run_among(Mana, Run) :- runs_in(Mana, Run), @name(Run) != "or".
