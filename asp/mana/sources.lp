% 605.3a, 601.2g: the sources whose use does nothing but tap them and make mana, and the ways that each can be used.
%
% A way is way(Symbols, Fee). Its fee is the one mana symbol that it costs, or else `free`; `direct`, if its mana can't
% pay another source's fee; `for_fees`, if it can pay nothing else; or if_chosen(Choice), if its color is open.

%@ quiet_way(Instance, Way): using this ability in this way would do nothing else, for the payment at hand
%@ quiet(Instance): every way to use it for that payment is such a way, if there are any
%@ leaves_color_open(Instance): it does something else, but nothing depends on the types of its mana
%@ may_owe(Payment, Player): the payment can be left open
%@ unnoticed(Object): nothing takes notice when it is tapped for mana
%@ mana_weighed(Context, Amount, Mana): the task needs to know what adding this could make
%@ yield_of(Context, Symbols): it could make this
%@ yields_chosen(Context, Choice, Count): or so much of a color that is still open
offered_mana(on(Object, Ability, Origin), Riders, Amount, Mana) :-
    may_owe(_, _), considered(on(Object, Ability, Origin), _), only_adds(Ability, Riders, Amount, Mana),
    fee(Ability, _), not lacks_could_produce(Ability).
mana_weighed(Instance, Amount, Mana) :- offered_mana(Instance, _, Amount, Mana).
asks(Context, Amount) :- mana_weighed(Context, Amount, _).
asks(on(Object, Ability, Origin), Condition) :-
    offered_mana(on(Object, Ability, Origin), _, _, _), adds_either(Ability, Condition, _, _).
not_added(on(Object, Ability, Origin), Otherwise) :-
    offered_mana(on(Object, Ability, Origin), _, _, _), adds_either(Ability, Condition, _, Otherwise),
    holds(on(Object, Ability, Origin), Condition).
not_added(on(Object, Ability, Origin), Then) :-
    offered_mana(on(Object, Ability, Origin), _, _, _), adds_either(Ability, Condition, Then, _),
    not holds(on(Object, Ability, Origin), Condition).
batch_of(Context, Mana, Count) :-
    mana_weighed(Context, Amount, Mana), quantity(Context, Amount, Count),
    not not_added(Context, add_mana(you, Amount, Mana)).

% 607.2d: a chosen color that is open needn't be settled, except to answer a claim.
%@ color_stays_open(Context): the task can leave the color that was chosen for this source open
color_stays_open(on(Object, Ability, Origin)) :-
    offered_mana(on(Object, Ability, Origin), nothing, _, _), fee(Ability, free), not claim_asked,
    not adds_either(Ability, _, _, _), not owed_by_another(Object).
owed_by_another(Object) :-
    may_owe(_, Player), backs(Debt, _, way(_, if_chosen(Choice))), debt(Debt, Other), Other != Player,
    remembers(Object, chosen(color), Choice).
open_menu(Context, Types, Choice) :-
    mana_weighed(Context, _, one_type(Types)), besides_chosen(Types, _), color_stays_open(Context),
    Context = on(Object, _, line(_, _)), remembers(Object, chosen(color), Choice), open_value(Choice, _, _).
known_menu(Context, one_type(Types), Rest) :-
    open_menu(Context, Types, _), besides_chosen(Types, Rest), Rest != nothing.
known_menu(Context, one_type(Types), Types) :-
    mana_weighed(Context, _, one_type(Types)), not open_menu(Context, Types, _).
known_menu(Context, any_mix(Types), Types) :- mana_weighed(Context, _, any_mix(Types)).
asks(Context, Types) :- known_menu(Context, _, Types).
on_menu(Context, Mana, Type) :- known_menu(Context, Mana, Types), fits(Context, Types, Type).

yield_of(Context, pips(Type, Count * Each)) :- batch_of(Context, pips(Type, Each), Count), Count > 0.
yield_of(Context, pips(Type, Count)) :-
    batch_of(Context, one_type(Types), Count), Count > 0, on_menu(Context, one_type(Types), Type).
yields_chosen(Context, Choice, Count) :-
    open_menu(Context, Types, Choice), batch_of(Context, one_type(Types), Count), Count > 0.
yield_of(Context, Run) :- batch_of(Context, Mana, 1), run_among(Mana, Run).
mixable(Context, Type, Count) :-
    batch_of(Context, any_mix(Types), Count), Count <= 4, on_menu(Context, any_mix(Types), Type).
mixture(Context, pips(Type, Part), Type, Part) :- mixable(Context, Type, Count), Part = 1..Count.
mixture(Context, and(pips(Type, Part), Rest), Type, Size + Part) :-
    mixture(Context, Rest, First, Size), mixable(Context, Type, Count), Type < First, Part = 1..Count - Size.
yield_of(Context, Symbols) :- mixture(Context, Symbols, _, Count), mixable(Context, _, Count).
one_mana(Instance) :- batch_of(Instance, (one_type(_); any_mix(_); pips(_, 1)), 1).
spelled_out(Instance) :- batch_of(Instance, (one_type(_); pips(_, _)), _).
spelled_out(Instance) :- batch_of(Instance, any_mix(_), 0..4).
spelled_out(Instance) :- batch_of(Instance, Mana, 0..1), run_among(Mana, _).

% What a source makes, and whether it can be used, must be the same throughout the payment.
%@ upheaval: a usable mana ability could change the position in the middle of the payment at hand
upheaval :- may_owe(_, _), usable(on(_, Ability, _)), drastic(Ability).
unsteady(Ability) :- upheaval, usable(on(_, Ability, _)), reads_position(Ability).
unsteady(Ability) :- may_owe(_, _), usable(on(_, Ability, _)), looks_at_paying(Ability).
unsteady(Ability) :-
    may_owe(_, _), usable(on(_, Other, _)), spends_counters(Other), usable(on(_, Ability, _)), reads_position(Ability),
    inside(Ability, counters(_)).

heed(tap; tap_for_mana; produce; activate) :- paying(_, _), deciding_late.
noticed(Object) :- paying(_, _), heeded(_, Object).
noticed(Object) :- paying(_, _), borrowed(Object, _, _).
noticed(Object) :-
    heed(activate), in_force(_, (costs_more(Set, _, _); additional_cost_for(Set, _))), reaches_mana_abilities(Set),
    considered(on(Object, _, _), _).
unnoticed(Object) :- heed(activate), considered(on(Object, _, _), _), not noticed(Object).
calm(on(Object, Ability, Origin), Riders, Fee) :-
    offered_mana(on(Object, Ability, Origin), Riders, _, _), usable(on(Object, Ability, Origin)), fee(Ability, Fee),
    unnoticed(Object), not tapped_early(Object), not unsteady(Ability), may_owe(_, Player), held_by(Object, Player),
    spelled_out(on(Object, Ability, Origin)), not traced_source(Object).

% 106.6: a single mana is always spent, so it matters only where it may go, and whether that does something.
held(marked(Object, Riders), Riders) :-
    may_owe(_, _), considered(on(Object, Ability, _), _), marks_mana(Ability, Riders).
takes_effect(Tag) :- may_owe(Payment, _), rider(Tag, Context, if_spent_on(Set, _)), fits(Context, Set, Payment).
spent_on_spells(Tag) :- may_owe(_, _), held(Tag, only_for(Set)), only_spells(Set).
sways_fees(Tag) :- may_owe(_, _), held(Tag, (only_for(_); not_for(_))).
sways_fees(Tag) :- may_owe(_, _), held(Tag, if_spent_on(Set, _)), not only_spells(Set).
tagged(on(Object, Ability, Origin), marked(Object, Riders)) :-
    calm(on(Object, Ability, Origin), Riders, free), Riders != nothing, one_mana(on(Object, Ability, Origin)),
    not withheld(marked(Object, Riders)).
ordinary(Instance) :- tagged(Instance, Tag), not takes_effect(Tag), not sways_fees(Tag).
ordinary(on(Object, Ability, Origin)) :- calm(on(Object, Ability, Origin), nothing, _), not marked_source(Object).
ordinary(Instance) :- calm(Instance, nothing, free), one_mana(Instance).
pays_fees_quietly(Instance) :- tagged(Instance, Tag), takes_effect(Tag), not sways_fees(Tag).
unchanged_mana(on(Object, Ability, Origin)) :-
    may_owe(_, _), usable(on(Object, Ability, Origin)), not borrowed(Object, _, _), not heeded(produce, Object),
    not heeded(tap_for_mana, Object).
quiet(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), only_adds(Ability, Riders, _, _), withheld(marked(Object, Riders)).

% A fee is left open only where it is paid as printed, with ordinary mana.
fees_vary :- may_owe(_, Player), pool(Player, _, Tag, _), Tag != plain, not spent_on_spells(Tag).
fees_vary :-
    may_owe(_, _), usable(on(Object, Ability, Origin)), marked_source(Object),
    not ordinary(on(Object, Ability, Origin)).
fees_vary :- may_owe(_, _), borrowed(_, _, _).
fees_vary :-
    may_owe(_, _), usable(on(Object, Ability, Origin)), marks_mana(Ability, Riders),
    not ordinary(on(Object, Ability, Origin)), not pays_fees_quietly(on(Object, Ability, Origin)),
    not spent_on_spells(marked(Object, Riders)).
fees_vary :-
    may_owe(_, _), in_force(_, (costs_less(Set, _, _); costs_less_color(Set, _); costs_at_least(Set, _);
        any_color_for(_, Set); any_type_for(_, Set))), not only_spells(Set), Set != this.
fees_vary :- may_owe(_, _), in_force(_, life_pays_for(_)).

quiet_at(Instance, free) :- ordinary(Instance), calm(Instance, _, free).
quiet_at(Instance, Fee) :- ordinary(Instance), calm(Instance, _, Fee), Fee != free, not fees_vary.
quiet_at(Instance, direct) :- tagged(Instance, Tag), not takes_effect(Tag), sways_fees(Tag).
quiet(Instance) :- quiet_at(Instance, _).
quiet_way(Instance, way(Symbols, Fee)) :- quiet_at(Instance, Fee), yield_of(Instance, Symbols).
quiet_way(Instance, way(pips(Color, Count), if_chosen(Choice))) :-
    quiet_at(Instance, free), yields_chosen(Instance, Choice, Count), could_be_chosen(Choice, Color),
    not any_will_do(Instance, Color).
% One mana of a color that nothing calls for is no better than one of the color that the source always makes.
color_due(Color) :- may_owe(Payment, _), owes(Payment, Kind, _), Kind != generic, fee_takes(Kind, Color).
color_due(Color) :- quiet_at(_, Fee), Fee != generic, fee_takes(Fee, Color).
color_due(Color) :- may_owe(Spell, _), types_noted(Spell), color(Color).
any_will_do(Instance, Color) :-
    yields_chosen(Instance, _, 1), yield_of(Instance, _), color(Color), not color_due(Color).
quiet_way(Instance, way(Symbols, for_fees)) :-
    pays_fees_quietly(Instance), yield_of(Instance, Symbols), quiet_at(_, Fee), fee_takes(Fee, _).

leaves_color_open(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), adds_choice(Ability, 1), not traced_source(Object).
leaves_color_open(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), adds_choice(Ability, 1), not marks_mana(Ability, _).
leaves_color_open(on(Object, Ability, Origin)) :-
    unchanged_mana(on(Object, Ability, Origin)), adds_choice(Ability, 2..4), not marks_mana(Ability, _),
    not marked_source(Object).

#program cards.
%@ only_adds(Ability, Riders, Amount, Mana): all that this mana ability does is add mana
only_adds(Ability, nothing, Amount, Mana) :- mana_ability(Ability), effect_of(Ability, add_mana(you, Amount, Mana)).
only_adds(Ability, Riders, Amount, Mana) :-
    mana_ability(Ability), effect_of(Ability, marking(Riders, add_mana(you, Amount, Mana))).
adds_either(Ability, Condition, Then, Otherwise) :-
    mana_ability(Ability), effect_of(Ability, if(Condition, Then, Otherwise)), Then = add_mana(you, _, _),
    Otherwise = add_mana(you, _, _), Then != Otherwise.
only_adds(Ability, nothing, Amount, Mana) :- adds_either(Ability, _, add_mana(you, Amount, Mana), _).
only_adds(Ability, nothing, Amount, Mana) :- adds_either(Ability, _, _, add_mana(you, Amount, Mana)).
besides_chosen(chosen(color), nothing) :- term(one_type(chosen(color))).
besides_chosen(or(Rest, chosen(color)), Rest) :- term(one_type(or(Rest, chosen(color)))).
marks_mana(Ability, Riders) :- mana_ability(Ability), inside(Ability, marking(Riders, _)).
keeps_count(Ability) :- mana_ability(Ability), restriction(Ability, Restriction), @name(Restriction) != "only_while".
keeps_count(Ability) :- effect_depends_on_cost(Ability).
fee(Ability, free) :- mana_ability(Ability), activation_cost(Ability, tap_symbol), not keeps_count(Ability).
fee(Ability, Symbol) :-
    mana_ability(Ability), activation_cost(Ability, and(mana(pips(Symbol, 1)), tap_symbol)), fee_takes(Symbol, _),
    not keeps_count(Ability).
%@ fee_takes(Symbol, Type): mana of this type pays this symbol
fee_takes(generic, Type) :- mana_type(Type).
fee_takes(Type, Type) :- mana_type(Type).
fee_takes(hybrid(First, Second), (First; Second)) :- term(hybrid(First, Second)), color(First), color(Second).

runs_in(and(First, Second), and(First, Second)) :- term(add_mana(_, _, and(First, Second))).
runs_in(one_run(Runs), Runs) :- term(one_run(Runs)).
runs_in(Mana, (First; Second)) :- runs_in(Mana, or(First, Second)).
run_among(Mana, Run) :- runs_in(Mana, Run), @name(Run) != "or".

mana_effect(Ability, Instruction) :- mana_ability(Ability), effect_of(Ability, Instruction).
mana_effect(Ability, (First; Second)) :- mana_effect(Ability, (and(First, Second); if(_, First, Second))).
mana_effect(Ability, Instruction) :- mana_effect(Ability, marking(_, Instruction)).
drastic(Ability) :-
    mana_effect(Ability, Part), Name = @name(Part), Name != "and", Name != "if", Name != "marking", Name != "add_mana",
    Name != "deal", Name != "gain_life".
drastic(Ability) :-
    mana_ability(Ability), cost_includes(Ability, Part), Name = @name(Part), Name != "and", Name != "tap_symbol",
    Name != "mana", Name != "pay_life", not counter_cost(Part).
counter_cost(pay_energy(Who, Amount)) :- term(pay_energy(Who, Amount)).
counter_cost(remove_counters(this, Kind, Amount)) :-
    term(remove_counters(this, Kind, Amount)), Kind = ("charge"; "storage").
spends_counters(Ability) :- mana_ability(Ability), cost_includes(Ability, Part), counter_cost(Part).
mana_rests_on(Ability, (Amount; Mana)) :- only_adds(Ability, _, Amount, Mana).
mana_rests_on(Ability, Condition) :- mana_ability(Ability), restriction(Ability, only_while(Condition)).
mana_rests_on(Ability, Condition) :- adds_either(Ability, Condition, _, _).
mana_rests_on(Ability, Part) :- mana_rests_on(Ability, (one_type(Part); any_mix(Part); or(Part, _); or(_, Part))).
settled_term("n"; "pips"; "one_type"; "any_mix"; "one_run"; "or"; "mana_type"; "any_color"; "commander_colors";
        "chosen").
reads_position(Ability) :- mana_rests_on(Ability, Term), not settled_term(@name(Term)), not run_among(Term, Term).
looks_at_paying(Ability) :-
    reads_position(Ability), inside(Ability, Term),
    @name(Term) = ("tapped"; "unspent"; "life_total"; "occurrences"; "accumulated"; "underwent"; "took_part").

%@ adds_just(Ability, Amount, Mana): it adds this, and then at most changes life totals or counters
adds_just(Ability, Amount, Mana) :- only_adds(Ability, _, Amount, Mana), not adds_either(Ability, _, _, _).
adds_just(Ability, Amount, Mana) :-
    mana_ability(Ability), effect_of(Ability, and(add_mana(you, Amount, Mana), Rest)),
    @name(Rest) = ("deal"; "gain_life"; "put_counters").
adds_choice(Ability, Count) :- adds_just(Ability, n(Count), (one_type(_); any_mix(_))).

only_spells(spells(Filter)) :- term(spells(Filter)).
only_spells(and(First, Second)) :- term(and(First, Second)), only_spells(First; Second).
only_spells(or(First, Second)) :- term(or(First, Second)), only_spells(First), only_spells(Second).
