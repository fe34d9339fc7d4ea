% Paying mana from the pool and from sources that only tap for fixed mana.
%
% Other mana abilities are activated first, in activating_to_pay.lp. Where the payment is left open, late/debts.lp
% takes the place of this file.

% 601.2h: all the mana that is owed must be paid. If there is no way to, the action is illegal.
%! cannot_pay(Payment): the mana for <Payment> can't be paid
refusal("601.2h", cannot_pay(Payment)) :- paying(Payment, _).
mana_owed(Kind, Count) :- paying(Payment, _), owes(Payment, Kind, Count).
owed_in_all(Total) :- paying(_, _), Total = #sum { Count, Kind : mana_owed(Kind, Count) }.

% The mana is paid once the player activates no further mana ability beforehand.
spending_now(Payment, Player) :- paying(Payment, Player), not activates_first(_), not payment_left_open(_, _).

% 601.2g: a source that only taps for fixed mana is tapped as part of the payment, if nothing would notice the order.
%@ tap_option(Object, Option, Type, Count): tapping this source with this option makes so much mana of this type
tap_option(Object, (Ability, Option), Type, Count) :-
    usable_mana_ability(on(Object, Ability, _)), plain_mana(Ability, Option, Type, Count), tapping_unnoticed(Object),
    not source_is_tracked(Object), not may_need_tapping_first(Object), not payment_left_open(_, _).
tapping_unnoticed(Object) :-
    paying(_, _), activation_considered(on(Object, _, _), _), not mana_is_watched, not deciding_late,
    not anything_may_be_watched.

% 107.4a, 107.4b: a type of mana is of use only if the cost has a symbol that it can pay for.
% Any type pays generic mana.
payable_with(Type) :- mana_owed(Type, _), mana_type(Type).
payable_with(Type) :- mana_owed(Kind, _), not mana_type(Kind), mana_type(Type).
payable_with(Type) :- mana_owed(Kind, _), any_mana_pays_for(Kind), mana_type(Type).

% Interchangeable sources stand in a row and are tapped from its front, so the choice is how many take each option.
next_twin_source(First, Second) :- tap_option(First, _, _, _), twin(First, Second).
place_among_twins(Front, 1, Front) :- tap_option(Front, _, _, _), not next_twin_source(_, Front).
place_among_twins(Front, Place + 1, Next) :-
    place_among_twins(Front, Place, Object), next_twin_source(Object, Next), owed_in_all(Total), Place < Total.
{ tapped_for(Front, Option, Count) : place_among_twins(Front, Count, _) } 1 :-
    spending_now(_, _), place_among_twins(Front, 1, _), tap_option(Front, Option, Type, _), payable_with(Type).
:- tapped_for(Front, _, _), Length = #max { Place : place_among_twins(Front, Place, _) },
    #sum { Count, Option : tapped_for(Front, Option, Count) } > Length.
source_tapped(Object, Option) :-
    tapped_for(Front, Option, Count), place_among_twins(Front, Place, Object),
    Place - Count <= #sum { Ahead, Other : tapped_for(Front, Other, Ahead), Other < Option } < Place.

% The mana on hand is what is spendable in the pool, and what those sources could make.
spendable(plain) :- paying(_, _).
mana_on_hand(Type, Tag) :- paying(_, Player), pool(Player, Type, Tag, _), spendable(Tag).
mana_on_hand(Type, plain) :- tap_option(_, _, Type, _).
most_available(Type, Tag, Supply) :-
    mana_on_hand(Type, Tag), paying(_, Player),
    Supply = #sum { Held, pool : pool(Player, Type, Tag, Held); Count, Object : tap_option(Object, _, Type, Count) }.

% 601.2h, 107.4a, 107.4c: exactly the total is spent, with at least as much of each type as the cost has symbols of it.
% A type that any mana may pay for (609.4b) is exempt from the second test.
{ mana_paid(Type, Tag, Count) : Count = 1..Total, Count <= Supply } 1 :-
    spending_now(_, _), most_available(Type, Tag, Supply), payable_with(Type), owed_in_all(Total).
:- spending_now(_, _), owed_in_all(Total), #sum { Count, Type, Tag : mana_paid(Type, Tag, Count) } != Total.
:- spending_now(_, _), mana_owed(Type, Due), mana_type(Type), not any_mana_pays_for(Type),
    #sum { Count, Tag : mana_paid(Type, Tag, Count) } < Due.

% 107.4h: each {S} takes one mana from a snow source, which can't also pay for a colored or {C} symbol.
{ spent_on_snow(Type, 1..Due) } 1 :-
    spending_now(_, _), mana_owed(snow_mana, Due), mana_on_hand(Type, Tag), snow_tag(Tag).
:- spending_now(_, _), mana_owed(snow_mana, Due), #sum { Count, Type : spent_on_snow(Type, Count) } != Due.
:- spent_on_snow(Type, Used), #sum { Count, Tag : mana_paid(Type, Tag, Count), snow_tag(Tag) } < Used.
:- spent_on_snow(Type, Used), mana_owed(Type, Due), not any_mana_pays_for(Type),
    #sum { Count, Tag : mana_paid(Type, Tag, Count) } < Due + Used.

% 118.3, 118.3a: only mana that is there can be spent. It leaves the pool, and what is left over stays there.
mana_left(Type, Tag, Left) :-
    paying(_, Player), not payment_left_open(_, _), mana_on_hand(Type, Tag),
    Left = #sum { Held, pool : pool(Player, Type, Tag, Held);
        Count, Object : source_tapped(Object, Option), tap_option(Object, Option, Type, Count), Tag = plain;
        -Count, spent : mana_paid(Type, Tag, Count) }.
:- mana_left(_, _, Left), Left < 0.
del(pool(Player, Type, Tag, Held)) :- spending_now(_, Player), mana_on_hand(Type, Tag), pool(Player, Type, Tag, Held).
add(pool(Player, Type, Tag, Left)) :- spending_now(_, Player), mana_left(Type, Tag, Left), Left > 0.

% No source is used for nothing: each is matched with a mana of its own among those spent.
% The first constraint follows from the others, but ends a search sooner.
:- owed_in_all(Total), #sum { Count, Front, Option : tapped_for(Front, Option, Count) } > Total.
{ spent_from_source(Object, unit(Type, plain)) : tap_option(Object, Option, Type, _) } = 1 :-
    source_tapped(Object, Option).
{ spent_from_source(Activation, Unit) : made_for_payment(Payment, Activation, Unit) } = 1 :-
    spending_now(Payment, _), earlier_activation(Activation).
:- spent_from_source(_, unit(Type, Tag)),
    #sum { 1, Source : spent_from_source(Source, unit(Type, Tag)); -Count : mana_paid(Type, Tag, Count) } > 0.

% 601.2g: the chosen sources become tapped.
%! [payment] taps_for_mana(Object): to tap <Object> for mana
add(tapped(Object)) :- source_tapped(Object, _).
announce(tap, Object, Player, 1) :- source_tapped(Object, _), paying(_, Player).
chose(Player, taps_for_mana(Object)) :- source_tapped(Object, _), paying(_, Player).

% 601.2h: nothing more is owed, and the mana that was spent is recorded as the player's choice.
%! [payment] spends(Count, Type): to spend <Count> <Type> mana
%! spends_special(Count, Type): to spend <Count> <Type> mana of a special kind
del(owes(Payment, Kind, Count)) :- spending_now(Payment, _), owes(Payment, Kind, Count).
del(made_for_payment(Payment, Activation, Unit)) :-
    spending_now(Payment, _), made_for_payment(Payment, Activation, Unit).
chose(Player, spends(Count, Type)) :- mana_paid(Type, plain, Count), paying(_, Player).
chose(Player, spends_special(Count, Type)) :- mana_paid(Type, Tag, Count), Tag != plain, paying(_, Player).

#program cards.
% Mana abilities have to be activated in full if a loaded card could notice the activation, the tapping or the mana.
% 603.2c: that includes a trigger on "one or more" being tapped, since each source is tapped in an event of its own.
mana_is_watched :- term(may_tap_for_mana(_, _)).
mana_is_watched :- mentioned(tap_for_mana; produce; activate).
mana_is_watched :- term(replaces(event(tap, _, _), _); cant(tap, _, _)).
mana_is_watched :- term(per(whole_batch, event(tap, _, _))).

% An unrestricted "{T}: Add ..." with fixed symbols has one option, which makes those symbols.
only_taps_for(Ability, Count, Mana) :-
    text(Ability, activated(tap_symbol, add_mana(you, n(Count), Mana))), not restriction(Ability, _).
symbols_needed(Mana) :- only_taps_for(_, _, Mana).
plain_mana(Ability, only, Type, Count * Each) :- only_taps_for(Ability, Count, Mana), symbols_in(Mana, Type, Each).

% An unrestricted "{T}: Add ..." with a choice among fixed types, or of any color, has an option for each type.
type_choice(Ability, Types) :- only_taps_for(Ability, _, one_type(Types)).
type_choice(Ability, (First; Second)) :- type_choice(Ability, or(First, Second)).
types_vary(Ability) :-
    type_choice(Ability, Types), @name(Types) != "or", @name(Types) != "mana_type", Types != any_color.
plain_mana(Ability, Type, Type, Count) :-
    only_taps_for(Ability, Count, _), type_choice(Ability, mana_type(Type)), not types_vary(Ability).
plain_mana(Ability, Color, Color, Count) :-
    only_taps_for(Ability, Count, _), type_choice(Ability, any_color), color(Color), not types_vary(Ability).
