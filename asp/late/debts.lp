% 601.2g, 601.2h: a payment stays open as a debt: what was owed, and the sources that some of it came from.
%
% A player's debts are one constraint, since a source pays for only one of them. A source that is known to be tapped,
% or that has untapped since, stays in it under an identity of its own.

%@ [open root] debt(Debt, Player): this player has made a payment, in a way that is still open
%@ [open] debt_of(Debt, Kind, Count): it was for so much mana of a type, hybrid or `generic`
%@ [open] backs(Debt, Source, Way): this source may have been used for it, in this way
%@ [open] maybe_tapped(Object): the permanent is tapped if it was used
%@ [open] committed(Source): the source was used
%@ [open] floating(Debt, Type, Count): this mana was in the pool before the payment
%@ [open] vouched(Debt, Activation, Type): an ability made some of that for this payment, so some of its mana was spent
%@ [open] carried_into(Debt, Earlier): so was whatever this earlier debt left over
%@ [open] change_open(Debt): whatever it left over is in the pool, besides the mana that is known to be
%@ [open] change_was(Debt, Type, Count): it is known to have left so much
%@ on_credit(Payment, Player): the payment at hand is left open
%@ deferring(Payment, Object, Ability): the type of mana that this activation makes is left open too

% A payment that takes mana only from some kinds of source is made in full view.
may_owe(Payment, Player) :- paying(Payment, Player), deciding_late, not choosy(Payment).
choosy(Payment) :- paying(Payment, _), owes(Payment, snow_mana, _).
choosy(Spell) :- paying(Spell, _), in_force(on(Spell, _, _), only_mana_from(_)).
awaits(Task) :- paying(Payment, Player), not may_owe(Payment, Player), next_to_settle(Player, Task).
unsettled(Player) :- paying(Payment, Player), not may_owe(Payment, Player), debt(_, Player).

% 609.4b: a symbol that any mana may pay is as good as generic.
still_owed(Type, Count) :- may_owe(Payment, _), owes(Payment, Type, Count), mana_type(Type), not lenient(Type).
still_owed(hybrid(First, Second), Count) :- may_owe(Payment, _), owes(Payment, hybrid(First, Second), Count).
still_owed(generic, Total) :-
    may_owe(Payment, _), Total = #sum { Count, Kind : owes(Payment, Kind, Count), not typed_part(Kind) }, Total > 0.
typed_part(Kind) :- may_owe(Payment, _), owes(Payment, Kind, _), Kind != generic, not lenient(Kind).

way_in_play(Way) :- quiet_way(_, Way).
takes_any :- may_owe(_, _), still_owed(generic, _).
takes_any :- quiet_way(_, way(_, Fee)), fee_takes(Fee, _).
helpful(Object, Way) :- quiet_way(on(Object, _, _), Way), takes_any.
helpful(Object, Way) :-
    quiet_way(on(Object, _, _), Way), way_makes(Way, Type, _), still_owed(Kind, _), fee_takes(Kind, Type).

% 702.51a, 702.126a: a permanent that is tapped in place of mana pays for the spell itself.
standing_by(Object, way(pips(Kind, 1), direct)) :-
    may_owe(Spell, _), stands_by(Spell, Object, Kind), zone(Object, battlefield), not tapped(Object),
    not bound(Spell, tapped_to_pay, Object), still_owed((Kind; generic), _).
way_in_play(Way) :- standing_by(_, Way).
helpful(Object, Way) :- standing_by(Object, Way).
on_credit(Payment, Player) :- may_owe(Payment, Player), standing_by(_, _).
del(stands_by(Spell, Object, Kind)) :- paying(Spell, _), stands_by(Spell, Object, Kind), not first_using(_).

% Where each source makes one kind of mana and they don't compete, there is nothing to leave open.
on_credit(Payment, Player) :- may_owe(Payment, Player), debt(_, Player).
on_credit(Payment, Player) :- may_owe(Payment, Player), made(Payment, _, pledge(_, _)).
on_credit(Payment, Player) :-
    may_owe(Payment, Player), quiet_way(on(Object, Ability, _), Way), helpful(Object, Way),
    not fixed_source(Object, Ability).
on_credit(Payment, Player) :- may_owe(Payment, Player), helpful(Object, First), helpful(Object, Second), First < Second.
on_credit(Payment, Player) :-
    may_owe(Payment, Player), competing, owed_in_all(Total),
    #sum { Count, Object : helpful(Object, way(pips(_, Count), _)) } > Total.
fixed_source(Object, Ability) :-
    quiet_way(on(Object, Ability, _), _), plain_mana(Ability, only, _, _), not marked_source(Object).
surplus(Type) :-
    may_owe(_, _), mana_type(Type),
    #sum { Count, Object : helpful(Object, way(pips(Type, Count), _)); -Due, due : still_owed(Type, Due) } > 0.
to_spare(Object, Type) :- surplus(Type), helpful(Object, way(pips(Type, _), _)), not twin(_, Object).
competing :- still_owed(Kind, _), #count { Object : to_spare(Object, Type), fee_takes(Kind, Type) } > 1.

% An ability that does something else is activated, and its mana joins the debt.
%! adds_for_cost(Player, Count): <Player> adds <Count> mana for the cost
add(deferring(Payment, Object, Ability)) :-
    first_using(on(Object, Ability, Origin)), leaves_color_open(on(Object, Ability, Origin)), paying(Payment, _).
pledging(Context, Payment, Activation, Object) :-
    following(Context, add_mana(_, _, _)), deferring(Payment, Object, Ability), innermost(Payment, Activation),
    Context = (Activation; with(Activation, _, _)), stack_ability(Activation, Ability), bound(Activation, this, Object),
    not surveyed_first.
%@ pledged(Context): the task adds its mana to a debt, and not to a pool
pledged(Context) :- pledging(Context, _, _, _).
mana_weighed(Context, Amount, Mana) :- pledged(Context), following(Context, add_mana(_, Amount, Mana)).
add(made(Payment, Activation, pledge(Symbols, plain))) :-
    pledging(Activation, Payment, Activation, _), yield_of(Activation, Symbols).
add(made(Payment, Activation, pledge(Symbols, marked(Object, Riders)))) :-
    pledging(with(Activation, mana_riders, Riders), Payment, Activation, Object),
    yield_of(with(Activation, mana_riders, Riders), Symbols).
did("106.4", adds_for_cost(Player, Count)) :-
    pledging(Context, _, Activation, _), mana_weighed(Context, n(Count), _), yield_of(Context, _),
    bound(Activation, you, Player).
del(deferring(Payment, Object, Ability)) :- counting_mana(Payment), deferring(Payment, Object, Ability).
pledged_way(Activation, way(Symbols, free)) :-
    may_owe(Payment, _), made(Payment, Activation, pledge(Symbols, plain)), not counted_pledge(Activation).
way_in_play(Way) :- pledged_way(_, Way).

% 601.2h: a single mana whose source is counted is spent on the cost itself.
add(made(Payment, Activation, origin(Quality))) :-
    pledging(Activation, Payment, Activation, Object), yield_of(Activation, _), source_kind(Quality),
    has(Object, Quality).
counted_pledge(Activation) :- may_owe(Payment, _), origin_noted(Quality), made(Payment, Activation, origin(Quality)).
pledged_way(Activation, way(Symbols, direct)) :-
    may_owe(Payment, _), counted_pledge(Activation), made(Payment, Activation, pledge(Symbols, plain)).

% 106.6: a single special mana is made for the cost itself, and so is spent on it.
pledged_way(Activation, way(Symbols, direct)) :-
    may_owe(Payment, _), made(Payment, Activation, pledge(Symbols, marked(_, _))).
held(marked(Source, Riders), Riders) :- may_owe(Payment, _), made(Payment, _, pledge(_, marked(Source, Riders))).
:- borrowing(Payment, _), made(Payment, _, pledge(_, Tag)), withheld(Tag).
rides(new(rider(Activation)), Context, Instruction) :-
    borrowing(Payment, _), made(Payment, Activation, pledge(_, Tag)),
    rider(Tag, Context, if_spent_on(Set, Instruction)),
    fits(Context, Set, Payment).

%@ borrowing(Payment, Player): the task makes the debt
borrowing(Payment, Player) :- on_credit(Payment, Player), not first_using(_).
add(debt(new(debt), Player)) :- borrowing(_, Player).
add(debt_of(new(debt), Kind, Count)) :- borrowing(_, _), still_owed(Kind, Count), not colors_asked.
add((backs(new(debt), Object, Way); maybe_tapped(Object))) :- borrowing(_, _), helpful(Object, Way).
add((backs(new(debt), new(Activation), Way); committed(new(Activation)))) :-
    borrowing(_, _), pledged_way(Activation, Way).
del(owes(Payment, Kind, Count)) :- borrowing(Payment, _), owes(Payment, Kind, Count).
del(made(Payment, Activation, Unit)) :- borrowing(Payment, _), made(Payment, Activation, Unit).
then(next, balancing(new(debt), Payment)) :- borrowing(Payment, _).

% 106.4: ordinary mana in the pool joins the debt, and what is left over comes out of it.
del(pool(Player, Type, plain, Count)) :- borrowing(_, Player), pool(Player, Type, plain, Count).
add(floating(new(debt), Type, Count)) :- borrowing(_, Player), pool(Player, Type, plain, Count).
add(vouched(new(debt), new(Activation), Type)) :-
    borrowing(Payment, _), made(Payment, Activation, unit(Type, plain)), not credited(Activation, _).
with_change(Earlier) :- borrowing(_, Player), debt(Earlier, Player), change_open(Earlier).
del(change_open(Earlier)) :- with_change(Earlier).
add(carried_into(new(debt), Earlier)) :- with_change(Earlier).
add(change_open(new(debt))) :- with_change(_).
add(change_open(new(debt))) :- borrowing(_, Player), pool(Player, _, plain, _).
add(change_open(new(debt))) :- borrowing(_, _), pledged_way(_, Way), way_size(Way, Size), Size > 1.
add(change_open(new(debt))) :- borrowing(_, _), helpful(_, Way), way_size(Way, Size), Size > 1.

% 106.6: how much special mana is spent is decided now.
{ spent(Type, Tag, 1..Held) } 1 :- borrowing(_, Player), pool(Player, Type, Tag, Held), Tag != plain, spendable(Tag).
:- borrowing(_, _), spent(_, _, Count), owed_in_all(Total), Count > Total.
del(pool(Player, Type, Tag, Held)) :- borrowing(_, Player), spent(Type, Tag, _), pool(Player, Type, Tag, Held).
add(pool(Player, Type, Tag, Held - Count)) :-
    borrowing(_, Player), spent(Type, Tag, Count), pool(Player, Type, Tag, Held), Held > Count.
special(new(special(Type, Tag, 1..Count)), Type) :- borrowing(_, _), spent(Type, Tag, Count).
add((backs(new(debt), Source, way(pips(Type, 1), direct)); committed(Source))) :- special(Source, Type).
made_special(Activation, unit(Type, Tag)) :-
    borrowing(Payment, _), made(Payment, Activation, unit(Type, Tag)), Tag != plain.
{ credited(Activation, Unit) : made_special(Activation, Unit) } 1 :- made_special(Activation, _).
:- made_special(Activation, _), borrowing(Payment, _), not credited(Activation, _),
    not made(Payment, Activation, unit(_, plain)).

% 601.2h: the types that were spent are decided now if something could ask. Otherwise only their number is kept.
colors_asked :- may_owe(Spell, _), types_noted(Spell).
add(remembers(Spell, spent(c), Total)) :-
    borrowing(Spell, _), spending_noted(Spell), owed_in_all(Total), not colors_asked.
obtainable(Type) :- colors_asked, helpful(_, Way), way_makes(Way, Type, _).
obtainable(Type) :- colors_asked, pledged_way(_, Way), way_makes(Way, Type, _).
obtainable(Type) :- colors_asked, may_owe(_, Player), pool(Player, Type, _, _).
obtainable(Type) :- colors_asked, may_owe(_, Player), debt(Earlier, Player), change_open(Earlier), mana_type(Type).
{ in_all(Type, 1..Total) } 1 :- borrowing(_, _), obtainable(Type), owed_in_all(Total).
:- borrowing(_, _), colors_asked, owed_in_all(Total), #sum { Count, Type : in_all(Type, Count) } != Total.
:- borrowing(_, _), colors_asked, still_owed(Type, Due), mana_type(Type), #sum { Count : in_all(Type, Count) } < Due.
add((debt_of(new(debt), Type, Count); remembers(Spell, spent(Type), Count))) :-
    borrowing(Spell, _), in_all(Type, Count).
chose(Player, spends(Count, Type)) :- borrowing(_, Player), in_all(Type, Count).

%@ way_in_play(Way): a way to take apart
%@ way_makes(Way, Type, Count): it makes so much of this type
%@ way_size(Way, Size): and so much in all
way_part(way(Symbols, Fee), Symbols) :- way_in_play(way(Symbols, Fee)).
way_part(Way, (First; Second)) :- way_part(Way, and(First, Second)).
way_makes(Way, Type, Count) :- way_part(Way, pips(Type, Count)).
way_size(Way, Size) :- way_in_play(Way), Size = #sum { Count, Type : way_makes(Way, Type, Count) }.
