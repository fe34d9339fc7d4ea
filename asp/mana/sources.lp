% 605.3a, 601.2g: the sources whose use does nothing but tap them and make mana, and the ways that each can be used.
%
% A way is way(Symbols, Fee). Its fee is `free`, the one mana symbol that it costs, or `direct` if its mana can be spent
% on the payment at hand but not on another source's fee.

%@ quiet_way(Instance, Way): using this ability in this way would do nothing else, for the payment at hand
%@ of_no_use(Instance): its mana can't be spent on the payment, nor on a fee
%@ leaves_color_open(Instance): it does something else, but nothing depends on the type of its one mana
%@ may_owe(Payment, Player): the payment can be left open
%@ unnoticed(Object): nothing takes notice when it is tapped for mana
offered_mana(on(Object, Ability, Origin), Riders, Amount, Mana) :-
    may_owe(_, _), considered(on(Object, Ability, Origin), _), only_adds(Ability, Riders, Amount, Mana),
    fee(Ability, _), not waits_for_survey(Ability).
asks(Instance, Amount) :- offered_mana(Instance, _, Amount, _).
asks(Instance, Types) :- offered_mana(Instance, _, _, (one_type(Types); any_mix(Types))).
batch_of(Instance, Mana, Count) :- offered_mana(Instance, _, Amount, Mana), quantity(Instance, Amount, Count).
yield_of(Instance, pips(Type, Count * Each)) :- batch_of(Instance, pips(Type, Each), Count), Count > 0.
yield_of(Instance, pips(Type, Count)) :-
    batch_of(Instance, one_type(Types), Count), Count > 0, fits(Instance, Types, Type).
yield_of(Instance, pips(Type, 1)) :- batch_of(Instance, any_mix(Types), 1), fits(Instance, Types, Type).
yield_of(Instance, Run) :- batch_of(Instance, Mana, 1), run_among(Mana, Run).
one_mana(Instance) :- batch_of(Instance, (one_type(_); any_mix(_); pips(_, 1)), 1).

% 106.7: the survey is made once for the payment.
waits_for_survey(Ability) :- may_owe(_, _), reads_survey(Ability), not surveyed.
awaits(surveying) :-
    may_owe(_, _), usable(on(_, Ability, _)), waits_for_survey(Ability), only_adds(Ability, _, _, _), not upheaval.
then(0, forgetting_survey) :- may_owe(_, _), surveyed, not describes_producers, not first_using(_).

% What a source makes, and whether it can be used, must be the same throughout the payment.
upheaval :- may_owe(_, _), usable(on(_, Ability, _)), drastic(Ability).
unsteady(Ability) :- upheaval, usable(on(_, Ability, _)), looks_around(Ability).
unsteady(Ability) :- may_owe(_, _), usable(on(_, Ability, _)), looks_at_paying(Ability).

heed(tap; tap_for_mana; produce; activate) :- paying(_, _), deciding_late.
noticed(Object) :- paying(_, _), heeded(_, Object).
noticed(Object) :- paying(_, _), borrowed(Object, _, _).
noticed(Object) :-
    heed(activate), in_force(_, (costs_more(Set, _, _); additional_cost_for(Set, _))), reaches_mana_abilities(Set),
    considered(on(Object, _, _), _).
unnoticed(Object) :- heed(activate), considered(on(Object, _, _), _), not noticed(Object).
calm(on(Object, Ability, Origin), Riders, Fee) :-
    offered_mana(on(Object, Ability, Origin), Riders, _, _), usable(on(Object, Ability, Origin)), fee(Ability, Fee),
    unnoticed(Object), not tapped_early(Object), not unsteady(Ability), may_owe(_, Player), held_by(Object, Player).

% 106.6: a single mana is always spent, so it matters only where it may go, and whether that does something.
held(marked(Object, Riders), Riders) :- offered_mana(on(Object, _, _), Riders, _, _), Riders != nothing.
takes_effect(Tag) :- may_owe(Payment, _), rider(Tag, Context, if_spent_on(Set, _)), fits(Context, Set, Payment).
spent_on_spells(Tag) :- may_owe(_, _), held(Tag, only_for(Set)), only_spells(Set).
sways_fees(Tag) :- may_owe(_, _), held(Tag, (only_for(_); not_for(_))).
sways_fees(Tag) :- may_owe(_, _), held(Tag, if_spent_on(Set, _)), not only_spells(Set).
inert_rider(on(Object, Ability, Origin), marked(Object, Riders)) :-
    calm(on(Object, Ability, Origin), Riders, free), Riders != nothing, one_mana(on(Object, Ability, Origin)),
    not withheld(marked(Object, Riders)), not takes_effect(marked(Object, Riders)).
ordinary(Instance) :- inert_rider(Instance, Tag), not sways_fees(Tag).
ordinary(on(Object, Ability, Origin)) :- calm(on(Object, Ability, Origin), nothing, _), not marked_source(Object).
ordinary(Instance) :- calm(Instance, nothing, free), one_mana(Instance).
of_no_use(on(Object, Ability, Origin)) :-
    calm(on(Object, Ability, Origin), Riders, _), withheld(marked(Object, Riders)),
    spent_on_spells(marked(Object, Riders)).
of_no_use(Instance) :- calm(Instance, _, _), batch_of(Instance, _, 0).

% A fee is left open only where it is paid as printed, with ordinary mana.
fees_vary :- may_owe(_, Player), pool(Player, _, Tag, _), Tag != plain, not spent_on_spells(Tag).
fees_vary :-
    may_owe(_, _), usable(on(Object, Ability, Origin)), marked_source(Object),
    not ordinary(on(Object, Ability, Origin)).
fees_vary :- may_owe(_, _), borrowed(_, _, _).
fees_vary :-
    may_owe(_, _), usable(on(Object, Ability, Origin)), marks_mana(Ability, Riders),
    not ordinary(on(Object, Ability, Origin)), not spent_on_spells(marked(Object, Riders)).
fees_vary :-
    may_owe(_, _), in_force(_, (costs_less(Set, _, _); costs_less_color(Set, _); costs_at_least(Set, _);
        any_color_for(_, Set); any_type_for(_, Set))), not only_spells(Set), Set != this.
fees_vary :- may_owe(_, _), in_force(_, life_pays_for(_)).

quiet_way(Instance, way(Symbols, free)) :- ordinary(Instance), calm(Instance, _, free), yield_of(Instance, Symbols).
quiet_way(Instance, way(Symbols, Fee)) :-
    ordinary(Instance), calm(Instance, _, Fee), Fee != free, yield_of(Instance, Symbols), not fees_vary.
quiet_way(Instance, way(Symbols, direct)) :- inert_rider(Instance, Tag), sways_fees(Tag), yield_of(Instance, Symbols).

leaves_color_open(on(Object, Ability, Origin)) :-
    may_owe(_, _), usable(on(Object, Ability, Origin)), adds_one_of(Ability), not borrowed(Object, _, _),
    not heeded(produce, Object), not heeded(tap_for_mana, Object).

#program cards.
%@ only_adds(Ability, Riders, Amount, Mana): all that this mana ability does is add mana
%@ looks_around(Ability): what it adds, or whether it can be activated, depends on the position
only_adds(Ability, nothing, Amount, Mana) :- mana_ability(Ability), effect_of(Ability, add_mana(you, Amount, Mana)).
only_adds(Ability, Riders, Amount, Mana) :-
    mana_ability(Ability), effect_of(Ability, marking(Riders, add_mana(you, Amount, Mana))).
marks_mana(Ability, Riders) :- mana_ability(Ability), inside(Ability, marking(Riders, _)).
keeps_count(Ability) :- mana_ability(Ability), restriction(Ability, Restriction), @name(Restriction) != "only_while".
keeps_count(Ability) :- reads_its_cost(Ability).
fee(Ability, free) :- mana_ability(Ability), activation_cost(Ability, tap_symbol), not keeps_count(Ability).
fee(Ability, Symbol) :-
    mana_ability(Ability), activation_cost(Ability, and(mana(pips(Symbol, 1)), tap_symbol)), fee_takes(Symbol, _),
    not keeps_count(Ability).
%@ fee_takes(Symbol, Type): mana of this type pays this symbol
fee_takes(generic, Type) :- mana_type(Type).
fee_takes(Type, Type) :- mana_type(Type).
fee_takes(hybrid(First, Second), (First; Second)) :- term(hybrid(First, Second)), color(First), color(Second).

runs_in(and(First, Second), and(First, Second)) :- only_adds(_, _, _, and(First, Second)).
runs_in(one_run(Runs), Runs) :- only_adds(_, _, _, one_run(Runs)).
runs_in(Mana, (First; Second)) :- runs_in(Mana, or(First, Second)).
run_among(Mana, Run) :- runs_in(Mana, Run), @name(Run) != "or".

mana_effect(Ability, Instruction) :- mana_ability(Ability), effect_of(Ability, Instruction).
mana_effect(Ability, (First; Second)) :- mana_effect(Ability, (and(First, Second); if(_, First, Second))).
mana_effect(Ability, Instruction) :- mana_effect(Ability, marking(_, Instruction)).
drastic(Ability) :-
    mana_effect(Ability, Part), Name = @name(Part), Name != "and", Name != "if", Name != "marking", Name != "add_mana",
    Name != "deal".
drastic(Ability) :-
    mana_ability(Ability), cost_includes(Ability, Part), Name = @name(Part), Name != "and", Name != "tap_symbol",
    Name != "mana", Name != "pay_life".
consults(Ability, (Amount; Mana)) :- only_adds(Ability, _, Amount, Mana).
consults(Ability, Condition) :- mana_ability(Ability), restriction(Ability, only_while(Condition)).
consults(Ability, Part) :- consults(Ability, (one_type(Part); any_mix(Part); or(Part, _); or(_, Part))).
settled_term("n"; "pips"; "one_type"; "any_mix"; "one_run"; "or"; "mana_type"; "any_color"; "commander_colors";
        "chosen").
looks_around(Ability) :- consults(Ability, Term), not settled_term(@name(Term)), not run_among(Term, Term).
looks_at_paying(Ability) :-
    looks_around(Ability), inside(Ability, Term),
    @name(Term) = ("tapped"; "unspent"; "life_total"; "occurrences"; "accumulated"; "underwent"; "took_part").

adds_one_of(Ability) :- only_adds(Ability, nothing, n(1), one_type(_)).
adds_one_of(Ability) :-
    mana_ability(Ability), effect_of(Ability, and(add_mana(you, n(1), one_type(_)), Rest)), @name(Rest) = "deal".

only_spells(spells(Filter)) :- term(spells(Filter)).
only_spells(and(First, Second)) :- term(and(First, Second)), only_spells(First; Second).
only_spells(or(First, Second)) :- term(or(First, Second)), only_spells(First), only_spells(Second).
