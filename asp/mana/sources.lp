% The "quiet" mana sources, whose use does nothing but tap them and make mana. late/debts.lp can leave open which of
% them paid for something, as no rule could yet tell the difference.
%
% A way to use one is way(Symbols, Fee). Its fee is the one mana symbol that it costs, or else `free`; `direct`, if its
% mana can't pay another source's fee; `for_fees`, if it can pay nothing else; or if_chosen(Choice), for an open color.

% 601.2g: mana abilities are activated in any order, so a source is quiet only if its mana and its use can't change in
% the middle of the payment. They can if it reads something that paying, or another usable mana ability, changes.
%@ payment_may_change_position: a usable mana ability could change the position in the middle of the payment at hand
payment_may_change_position :- may_owe(_, _), usable_mana_ability(on(_, Ability, _)), changes_position(Ability).
may_change_during_payment(Ability) :-
    payment_may_change_position, usable_mana_ability(on(_, Ability, _)), reads_position(Ability).
may_change_during_payment(Ability) :-
    may_owe(_, _), usable_mana_ability(on(_, Ability, _)), reads_what_paying_changes(Ability).
may_change_during_payment(Ability) :-
    may_owe(_, _), usable_mana_ability(on(_, Other, _)), spends_counters(Other), usable_mana_ability(on(_, Ability, _)),
    reads_position(Ability), inside(Ability, counters(_)).

% A source is noticed if something triggers on, replaces or adds to the cost of using it, or if it is another player's.
%@ tapping_unnoticed(Object): nothing takes notice when this permanent is tapped for mana
checks_watchers_of(tap; tap_for_mana; produce; activate) :- paying(_, _), deciding_late.
tapping_noticed(Object) :- paying(_, _), watched_for(_, Object).
tapping_noticed(Object) :- paying(_, _), may_tap_anothers(Object, _, _).
tapping_noticed(Object) :-
    checks_watchers_of(activate), in_force(_, (costs_more(Set, _, _); additional_cost_for(Set, _))),
    reaches_mana_abilities(Set), activation_considered(on(Object, _, _), _).
tapping_unnoticed(Object) :-
    checks_watchers_of(activate), activation_considered(on(Object, _, _), _), not tapping_noticed(Object).

% 605.3a: a candidate is a usable mana ability of the payer's that is unnoticed, can wait, and whose mana is known.
quiet_candidate(on(Object, Ability, Origin), Riders, Fee) :-
    would_only_add(on(Object, Ability, Origin), Riders, _, _), usable_mana_ability(on(Object, Ability, Origin)),
    mana_fee(Ability, Fee), tapping_unnoticed(Object), not may_need_tapping_first(Object),
    not may_change_during_payment(Ability), may_owe(_, Player), controller_or_owner(Object, Player),
    yields_all_listed(on(Object, Ability, Origin)), not spending_traced_to(Object).

% 106.6: a rider matters if it has an effect on this payment, or bears on whether the mana can pay a source's fee.
has_rider(marked(Object, Riders), Riders) :-
    may_owe(_, _), activation_considered(on(Object, Ability, _), _), marks_mana(Ability, Riders).
rider_has_effect(Tag) :-
    may_owe(Payment, _), rider_in_payment(Tag, Context, if_spent_on(Set, _)), fits(Context, Set, Payment).
spent_on_spells(Tag) :- may_owe(_, _), has_rider(Tag, only_for(Set)), only_spells(Set).
rider_bears_on_fees(Tag) :- may_owe(_, _), has_rider(Tag, (only_for(_); not_for(_))).
rider_bears_on_fees(Tag) :- may_owe(_, _), has_rider(Tag, if_spent_on(Set, _)), not only_spells(Set).

% A candidate's mana is ordinary if it has no riders and no card asks about its source. A single mana that costs no fee
% is always spent, so it is ordinary too, unless it has a rider that matters.
single_mana_with_rider(on(Object, Ability, Origin), marked(Object, Riders)) :-
    quiet_candidate(on(Object, Ability, Origin), Riders, free), Riders != nothing,
    makes_one_mana(on(Object, Ability, Origin)), not unspendable(marked(Object, Riders)).
makes_ordinary_mana(Instance) :-
    single_mana_with_rider(Instance, Tag), not rider_has_effect(Tag), not rider_bears_on_fees(Tag).
makes_ordinary_mana(on(Object, Ability, Origin)) :-
    quiet_candidate(on(Object, Ability, Origin), nothing, _), not source_is_tracked(Object).
makes_ordinary_mana(Instance) :- quiet_candidate(Instance, nothing, free), makes_one_mana(Instance).

% A single mana whose rider would have an effect on this payment can still pay another source's fee with no effect.
pays_fees_quietly(Instance) :-
    single_mana_with_rider(Instance, Tag), rider_has_effect(Tag), not rider_bears_on_fees(Tag).
quiet_way(Instance, way(Symbols, for_fees)) :-
    pays_fees_quietly(Instance), yield_of(Instance, Symbols), quiet_at(_, Fee), fee_takes(Fee, _).

% 106.6: an ability whose mana can't be spent on this payment is quiet, with no way to use it, unless that is replaced.
unchanged_mana(on(Object, Ability, Origin)) :-
    may_owe(_, _), usable_mana_ability(on(Object, Ability, Origin)), not may_tap_anothers(Object, _, _),
    not watched_for(produce, Object), not watched_for(tap_for_mana, Object).
quiet_source(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), only_adds(Ability, Riders, _, _), unspendable(marked(Object, Riders)).

% A fee is left open only if it would be paid with ordinary mana.
fees_vary :- may_owe(_, Player), pool(Player, _, Tag, _), Tag != plain, not spent_on_spells(Tag).
fees_vary :-
    may_owe(_, _), usable_mana_ability(on(Object, Ability, Origin)), source_is_tracked(Object),
    not makes_ordinary_mana(on(Object, Ability, Origin)).
fees_vary :- may_owe(_, _), may_tap_anothers(_, _, _).
fees_vary :-
    may_owe(_, _), usable_mana_ability(on(Object, Ability, Origin)), marks_mana(Ability, Riders),
    not makes_ordinary_mana(on(Object, Ability, Origin)), not pays_fees_quietly(on(Object, Ability, Origin)),
    not spent_on_spells(marked(Object, Riders)).

% A fee is left open only if no effect could change it, or change what can pay it.
fees_vary :-
    may_owe(_, _),
    in_force(_, (costs_less(Set, _, _); costs_less_color(Set, _); costs_at_least(Set, _); any_color_for(_, Set);
        any_type_for(_, Set))),
    not only_spells(Set), Set != this.
fees_vary :- may_owe(_, _), in_force(_, life_pays_for(_)).

% A source with ordinary mana is quiet at its fee. One with restricted mana is quiet if it pays for the cost directly.
%@ quiet_source(Instance): any use of this mana ability for the payment at hand only taps its source for mana
%@ quiet_way(Instance, Way): using this mana ability in this way, for the payment at hand, only taps it for mana
quiet_at(Instance, free) :- makes_ordinary_mana(Instance), quiet_candidate(Instance, _, free).
quiet_at(Instance, Fee) :- makes_ordinary_mana(Instance), quiet_candidate(Instance, _, Fee), Fee != free, not fees_vary.
quiet_at(Instance, direct) :-
    single_mana_with_rider(Instance, Tag), not rider_has_effect(Tag), rider_bears_on_fees(Tag).
quiet_source(Instance) :- quiet_at(Instance, _).
quiet_way(Instance, way(Symbols, Fee)) :- quiet_at(Instance, Fee), yield_of(Instance, Symbols).

% 607.2d: a source whose chosen color is open has a way for each color that it could be. But one mana of a color that
% nothing calls for is no better than one of a color that the source always makes, so that way is left out.
quiet_way(Instance, way(pips(Color, Count), if_chosen(Choice))) :-
    quiet_at(Instance, free), yields_chosen(Instance, Choice, Count), could_be_chosen(Choice, Color),
    not color_gains_nothing(Instance, Color).
color_called_for(Color) :- may_owe(Payment, _), owes(Payment, Kind, _), Kind != generic, fee_takes(Kind, Color).
color_called_for(Color) :- quiet_at(_, Fee), Fee != generic, fee_takes(Fee, Color).
color_called_for(Color) :- may_owe(Spell, _), types_noted(Spell), color(Color).
color_gains_nothing(Instance, Color) :-
    yields_chosen(Instance, _, 1), yield_of(Instance, _), color(Color), not color_called_for(Color).

% A mana ability that isn't quiet, and adds up to four mana of the player's choice, can still leave that choice open.
%@ leaves_color_open(Instance): this mana ability isn't quiet, but nothing depends yet on the types of its mana
leaves_color_open(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), adds_choice(Ability, 1), not spending_traced_to(Object).
leaves_color_open(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), adds_choice(Ability, 1), not marks_mana(Ability, _).
leaves_color_open(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), adds_choice(Ability, 2..4), not marks_mana(Ability, _),
    not source_is_tracked(Object).

#program cards.
% The mana abilities that offer a choice of types, and those that put riders on their mana.
adds_choice(Ability, Count) :- adds_just(Ability, n(Count), (one_type(_); any_mix(_))).
marks_mana(Ability, Riders) :- mana_ability(Ability), inside(Ability, marking(Riders, _)).

% An ability has a fee if it costs {T} and at most one mana, and no count is kept of its use or of what paid for it.
%@ mana_fee(Ability, Fee): besides {T}, this mana ability costs this one mana symbol, or is `free`
use_is_recorded(Ability) :-
    mana_ability(Ability), restriction(Ability, Restriction), @name(Restriction) != "only_while".
use_is_recorded(Ability) :- effect_depends_on_cost(Ability).
mana_fee(Ability, free) :- mana_ability(Ability), activation_cost(Ability, tap_symbol), not use_is_recorded(Ability).
mana_fee(Ability, Symbol) :-
    mana_ability(Ability), activation_cost(Ability, and(mana(pips(Symbol, 1)), tap_symbol)), fee_takes(Symbol, _),
    not use_is_recorded(Ability).

% 107.4a, 107.4b, 107.4e: any type pays a generic symbol, its own type a typed one, and either color a hybrid one.
%@ fee_takes(Symbol, Type): mana of this type pays this symbol
fee_takes(generic, Type) :- mana_type(Type).
fee_takes(Type, Type) :- mana_type(Type).
fee_takes(hybrid(First, Second), (First; Second)) :- term(hybrid(First, Second)), color(First), color(Second).

% A mana ability changes the position if its effect does more than add mana, deal damage and gain life.
mana_effect(Ability, Instruction) :- mana_ability(Ability), effect_of(Ability, Instruction).
mana_effect(Ability, (First; Second)) :- mana_effect(Ability, (and(First, Second); if(_, First, Second))).
mana_effect(Ability, Instruction) :- mana_effect(Ability, marking(_, Instruction)).
changes_position(Ability) :-
    mana_effect(Ability, Part), Name = @name(Part), Name != "and", Name != "if", Name != "marking", Name != "add_mana",
    Name != "deal", Name != "gain_life".

% A mana ability also changes the position if it costs more than {T}, mana, life, energy, or charge or storage counters.
changes_position(Ability) :-
    mana_ability(Ability), cost_includes(Ability, Part), Name = @name(Part), Name != "and", Name != "tap_symbol",
    Name != "mana", Name != "pay_life", not counter_cost(Part).
counter_cost(pay_energy(Who, Amount)) :- term(pay_energy(Who, Amount)).
counter_cost(remove_counters(this, Kind, Amount)) :-
    term(remove_counters(this, Kind, Amount)), Kind = ("charge"; "storage").
spends_counters(Ability) :- mana_ability(Ability), cost_includes(Ability, Part), counter_cost(Part).

% A mana ability reads the position if its amount, its types or a condition on it isn't fixed by its text.
mana_depends_on(Ability, (Amount; Mana)) :- only_adds(Ability, _, Amount, Mana).
mana_depends_on(Ability, Condition) :- mana_ability(Ability), restriction(Ability, only_while(Condition)).
mana_depends_on(Ability, Condition) :- adds_either(Ability, Condition, _, _).
mana_depends_on(Ability, Part) :- mana_depends_on(Ability, (one_type(Part); any_mix(Part); or(Part, _); or(_, Part))).
fixed_wording("n"; "pips"; "one_type"; "any_mix"; "one_run"; "or"; "mana_type"; "any_color"; "commander_colors";
        "chosen").
reads_position(Ability) :- mana_depends_on(Ability, Term), not fixed_wording(@name(Term)), not run_among(Term, Term).

% Paying itself can change what is tapped, unspent mana, life totals, and the record of what has happened this turn.
reads_what_paying_changes(Ability) :-
    reads_position(Ability), inside(Ability, Term),
    @name(Term) = ("tapped"; "unspent"; "life_total"; "occurrences"; "accumulated"; "underwent"; "took_part").

% The descriptions that only spells fit, and so no mana ability's fee.
only_spells(spells(Filter)) :- term(spells(Filter)).
only_spells(and(First, Second)) :- term(and(First, Second)), only_spells(First; Second).
only_spells(or(First, Second)) :- term(or(First, Second)), only_spells(First), only_spells(Second).
