% A mana payment stays open as a debt: what was owed, and the sources that could have paid it. Only sources whose use
% nothing would notice are left open (mana/sources.lp), and a debt stands only if some way to pay it exists
% (balancing.lp). The eager rule is in mana/paying.lp.
%
% A player's debts are one constraint, since a source pays for only one of them. A source that is known to be tapped, or
% that has untapped since, stays in it under an identity of its own.

%@ [open root] debt(Debt, Player): the player has made a mana payment, and how they paid is still open
%@ [open] debt_of(Debt, Kind, Count): the open payment was for so much mana of a type, of a hybrid symbol, or `generic`
%@ [open] may_have_paid(Debt, Source, Way): Source may have been used in this way (mana/sources.lp) for the open payment
%@ [open] maybe_tapped(Object): the permanent is tapped if it was used for an open payment
%@ [open] known_used(Source): the source is known to have been used for an open payment
%@ [open] pool_before(Debt, Type, Count): so much mana of this type was in the pool before the open payment
%@ [open] made_for_debt(Debt, Activation, Type): the activation made such mana for the debt, so must help to pay it
%@ [open] uses_leftover_of(Debt, Earlier): whatever the earlier debt left over was in the pool before this one
%@ [open] leftover_open(Debt): whatever the debt left over is in the pool, besides the mana that is known to be there
%@ [open] leftover_was(Debt, Type, Count): the debt is known to have left so much mana of this type unspent
%@ payment_left_open(Payment, Player): the player's payment at hand is left open, as a debt

% 107.4h: a payment can't stay open if it needs snow mana, or takes mana only from some sources.
% The player's earlier debts are then settled first.
%@ may_owe(Payment, Player): this player's payment can be left open
may_owe(Payment, Player) :- paying(Payment, Player), deciding_late, not needs_certain_sources(Payment).
needs_certain_sources(Payment) :- paying(Payment, _), owes(Payment, snow_mana, _).
needs_certain_sources(Spell) :- paying(Spell, _), in_force(on(Spell, _, _), only_mana_from(_)).
awaits(Task) :- paying(Payment, Player), not may_owe(Payment, Player), next_to_settle(Player, Task).
needs_debts_settled(Player) :- paying(Payment, Player), not may_owe(Payment, Player), debt(_, Player).

% 609.4b: a debt records what is owed by type and by hybrid symbol. A symbol that any mana may pay counts as generic.
still_owed(Type, Count) :-
    may_owe(Payment, _), owes(Payment, Type, Count), mana_type(Type), not any_mana_pays_for(Type).
still_owed(hybrid(First, Second), Count) :- may_owe(Payment, _), owes(Payment, hybrid(First, Second), Count).
still_owed(generic, Total) :-
    may_owe(Payment, _), Total = #sum { Count, Kind : owes(Payment, Kind, Count), not typed_part(Kind) }, Total > 0.
typed_part(Kind) :- may_owe(Payment, _), owes(Payment, Kind, _), Kind != generic, not any_mana_pays_for(Kind).

% A source is useful if it makes a type that is owed. Any source is, if generic mana is owed or a source costs mana.
%@ useful_source(Object, Way): using the permanent in this way could help with the payment at hand
way_considered(Way) :- quiet_way(_, Way).
any_mana_is_useful :- may_owe(_, _), still_owed(generic, _).
any_mana_is_useful :- quiet_way(_, way(_, Fee)), fee_takes(Fee, _).
useful_source(Object, Way) :- quiet_way(on(Object, _, _), Way), any_mana_is_useful.
useful_source(Object, Way) :-
    quiet_way(on(Object, _, _), Way), way_makes(Way, Type, _), still_owed(Kind, _), fee_takes(Kind, Type).

% 702.51a, 702.126a: an untapped permanent that convoke or improvise could tap (mana/substitutes.lp) is one more source
% of the debt. It pays for one mana of the spell itself, and never for another source's ability.
may_tap_instead(Object, way(pips(Kind, 1), direct)) :-
    may_owe(Spell, _), could_be_tapped_for(Spell, Object, Kind), zone(Object, battlefield), not tapped(Object),
    not bound(Spell, tapped_to_pay, Object), still_owed((Kind; generic), _).
way_considered(Way) :- may_tap_instead(_, Way).
useful_source(Object, Way) :- may_tap_instead(Object, Way).
payment_left_open(Payment, Player) :- may_owe(Payment, Player), may_tap_instead(_, _).
del(could_be_tapped_for(Spell, Object, Kind)) :-
    paying(Spell, _), could_be_tapped_for(Spell, Object, Kind), not activates_first(_).

% A payment is left open if the player has a debt already, mana was made for one, a useful source isn't plain or has
% several ways, or sources compete and make more than is owed. Otherwise there is nothing to leave open.
payment_left_open(Payment, Player) :- may_owe(Payment, Player), debt(_, Player).
payment_left_open(Payment, Player) :- may_owe(Payment, Player), made_for_payment(Payment, _, pledge(_, _)).
payment_left_open(Payment, Player) :-
    may_owe(Payment, Player), quiet_way(on(Object, Ability, _), Way), useful_source(Object, Way),
    not makes_fixed_mana(Object, Ability).
payment_left_open(Payment, Player) :-
    may_owe(Payment, Player), useful_source(Object, First), useful_source(Object, Second), First < Second.
payment_left_open(Payment, Player) :-
    may_owe(Payment, Player), sources_compete, owed_in_all(Total),
    #sum { Count, Object : useful_source(Object, way(pips(_, Count), _)) } > Total.
makes_fixed_mana(Object, Ability) :-
    quiet_way(on(Object, Ability, _), _), plain_mana(Ability, only, _, _), not source_is_tracked(Object).

% Sources compete if two that aren't twins could pay the same symbol, and each makes a type of which there is too much.
surplus(Type) :-
    may_owe(_, _), mana_type(Type),
    #sum { Count, Object : useful_source(Object, way(pips(Type, Count), _)); -Due, due : still_owed(Type, Due) } > 0.
spare_source(Object, Type) :- surplus(Type), useful_source(Object, way(pips(Type, _), _)), not twin(_, Object).
sources_compete :- still_owed(Kind, _), #count { Object : spare_source(Object, Type), fee_takes(Kind, Type) } > 1.

% 601.2g, 601.2h: once no other mana ability is to be activated first, what is owed becomes a debt. Each useful source
% may have been tapped for it, and each activation that joined it was used. Then it is checked (balancing.lp).
%@ making_debt(Payment, Player): the task turns the player's payment into a debt
making_debt(Payment, Player) :- payment_left_open(Payment, Player), not activates_first(_).
add(debt(new(debt), Player)) :- making_debt(_, Player).
add(debt_of(new(debt), Kind, Count)) :- making_debt(_, _), still_owed(Kind, Count), not spent_types_needed.
add((may_have_paid(new(debt), Object, Way); maybe_tapped(Object))) :- making_debt(_, _), useful_source(Object, Way).
add((may_have_paid(new(debt), new(Activation), Way); known_used(new(Activation)))) :-
    making_debt(_, _), activated_way(Activation, Way).
del(owes(Payment, Kind, Count)) :- making_debt(Payment, _), owes(Payment, Kind, Count).
del(made_for_payment(Payment, Activation, Unit)) :-
    making_debt(Payment, _), made_for_payment(Payment, Activation, Unit).
then(next, checking_debt(new(debt), Payment)) :- making_debt(Payment, _).

% 601.2h: if a card could ask how much mana was spent on the spell, but not which types, only the total is recorded.
spent_types_needed :- may_owe(Spell, _), types_noted(Spell).
add(remembers(Spell, spent(c), Total)) :-
    making_debt(Spell, _), spending_noted(Spell), owed_in_all(Total), not spent_types_needed.

% Where the types spent are needed, they can be any that a useful source, an activation or the pool could give.
type_obtainable(Type) :- spent_types_needed, useful_source(_, Way), way_makes(Way, Type, _).
type_obtainable(Type) :- spent_types_needed, activated_way(_, Way), way_makes(Way, Type, _).
type_obtainable(Type) :- spent_types_needed, may_owe(_, Player), pool(Player, Type, _, _).
type_obtainable(Type) :-
    spent_types_needed, may_owe(_, Player), debt(Earlier, Player), leftover_open(Earlier), mana_type(Type).

% 601.2h: if a card could ask which types were spent, the player says now how much of each. That adds up to the cost and
% covers its colored part, and the debt is then for exactly those types.
{ type_spent_in_all(Type, 1..Total) } 1 :- making_debt(_, _), type_obtainable(Type), owed_in_all(Total).
:- making_debt(_, _), spent_types_needed, owed_in_all(Total),
    #sum { Count, Type : type_spent_in_all(Type, Count) } != Total.
:- making_debt(_, _), spent_types_needed, still_owed(Type, Due), mana_type(Type),
    #sum { Count : type_spent_in_all(Type, Count) } < Due.
add((debt_of(new(debt), Type, Count); remembers(Spell, spent(Type), Count))) :-
    making_debt(Spell, _), type_spent_in_all(Type, Count).
chose(Player, spends(Count, Type)) :- making_debt(_, Player), type_spent_in_all(Type, Count).

% A way of using a source is taken apart into the mana that it makes.
%@ way_considered(Way): the task needs to know what this way of using a source makes
%@ way_makes(Way, Type, Count): using a source in this way makes so much mana of this type
%@ way_size(Way, Size): using a source in this way makes so much mana in all
%@ activated_way(Activation, Way): the activation has been made for the payment at hand, and may make this mana
way_part(way(Symbols, Fee), Symbols) :- way_considered(way(Symbols, Fee)).
way_part(Way, (First; Second)) :- way_part(Way, and(First, Second)).
way_makes(Way, Type, Count) :- way_part(Way, pips(Type, Count)).
way_size(Way, Size) :- way_considered(Way), Size = #sum { Count, Type : way_makes(Way, Type, Count) }.
