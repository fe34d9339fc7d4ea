% 601.2g, 601.2h: a player activates mana abilities and pays. Each ability's mana must be at least partly spent.
%
% Sources that only tap for fixed mana are chosen together with the payment. Others are activated one at a time first.
% Where the payment is left open, late/debts.lp takes the place of the first kind.

%! cannot_pay(Payment): the mana for <Payment> can't be paid
%! [payment] taps_for_mana(Object): to tap <Object> for mana
%! [payment] spends(Count, Type): to spend <Count> <Type> mana
refusal("601.2h", cannot_pay(Payment)) :- paying(Payment, _).
owed(Kind, Count) :- paying(Payment, _), owes(Payment, Kind, Count).
owed_in_all(Total) :- paying(_, _), Total = #sum { Count, Kind : owed(Kind, Count) }.

% A source that an unpaid {T} still needs can't be tapped, and no ability pays for itself.
%@ activating_now(Activation, Instance): this ability's costs are being paid
considered(on(Object, Ability, Origin), Player) :-
    paying(_, Player), working(on(Object, Ability, Origin)), mana_ability(Ability), held_by(Object, Player).
% 602.2: an effect can let a player tap others' permanents for mana.
%! may_tap_for_mana(Set, Riders): you may tap <Set> for mana; <Riders>
%@ borrowed(Object, Player, Riders): this player may tap it for mana without controlling it
considered(on(Object, Ability, Origin), Player) :-
    paying(_, Player), in_force(_, may_tap_for_mana(_, _)), working(on(Object, Ability, Origin)), mana_ability(Ability).
asks(Context, Set) :- considered(_, _), in_force(Context, may_tap_for_mana(Set, _)).
borrowed(Object, Player, Riders) :-
    considered(on(Object, Ability, _), Player), in_force(Context, may_tap_for_mana(Set, Riders)),
    binding(Context, you, Player),
    fits(Context, Set, Object), mana_ability(Ability), cost_includes(Ability, tap_symbol), not held_by(Object, Player).
add(bound(new(ability), mana_riders, Riders)) :-
    activating(Player, on(Object, _, _), _), borrowed(Object, Player, Riders).

% 602.1b: some mana abilities are open to other players.
considered(on(Object, Ability, Origin), Player) :-
    paying(_, Player), working(on(Object, Ability, Origin)), mana_ability(Ability), open_to(Ability, Player).
needed(Object) :- activating_now(_, on(Object, Ability, _)), cost_includes(Ability, tap_symbol).
usable(on(Object, Ability, Origin)) :-
    paying(_, _), considered(on(Object, Ability, Origin), _), not forbidden(on(Object, Ability, Origin), _, _),
    not activating_now(_, on(Object, Ability, Origin)), not needed(Object) : cost_includes(Ability, tap_symbol).
option(Object, (Ability, Option), Type, Count) :-
    usable(on(Object, Ability, _)), plain_mana(Ability, Option, Type, Count), unnoticed(Object),
    not marked_source(Object), not tapped_early(Object), not on_credit(_, _).
unnoticed(Object) :- paying(_, _), considered(on(Object, _, _), _), not mana_is_watched, not deciding_late.

% 601.2g: a source may be tapped before another mana ability sacrifices, moves or untaps it, so it can't wait.
asks(on(Object, Ability, Origin), Set) :- considered(on(Object, Ability, Origin), _), uses_up(Ability, Set).
tapped_early(Source) :-
    usable(on(Object, Ability, Origin)), uses_up(Ability, Set), fits(on(Object, Ability, Origin), Set, Source).
tapped_early(Object) :- usable(on(Object, Ability, _)), needs_no_tap(Ability).
tapped_early(Source) :- usable(on(Source, _, on(Granter, _, _))), tapped_early(Granter).

intricate(on(Object, Ability, Origin)) :-
    usable(on(Object, Ability, Origin)), not option(Object, (Ability, _), _, _),
    not quiet(on(Object, Ability, Origin)).

earlier_activation(Activation) :- paying(Payment, _), made(Payment, Activation, _).
room_for_more :- owed_in_all(Total), #count { Activation : earlier_activation(Activation) } < Total.
{ first_using(Instance) : intricate(Instance) } 1 :- room_for_more.
selected(Object) :- first_using(on(Object, _, _)).
then(next, activating(Player, Instance, for(Payment))) :- first_using(Instance), paying(Payment, Player).
then(after_that, counting_mana(Payment)) :- first_using(_), paying(Payment, _).
then(last, paying(Payment, Player)) :- first_using(_), paying(Payment, Player).
chose(Player, taps_for_mana(Object)) :- first_using(on(Object, _, _)), paying(_, Player).

% What an activation made includes the mana of the triggers that it set off (605.4a).
%@ [task] counting_mana(Payment): check that the last activation made some mana
%@ drawing_on(Payment, Activation, Nesting): the activation is under way for this payment
%! made_no_mana: a mana ability made no mana for the cost
innermost(Payment, Activation) :-
    drawing_on(Payment, Activation, Nesting), Nesting = #max { Other : drawing_on(_, _, Other) }.
add(made(Payment, Activation, unit(Type, Tag))) :-
    happening(Event, produce, _, _, _), yields(Event, Type, _), tag_of(Event, Tag), innermost(Payment, Activation).
del(drawing_on(Payment, Activation, Nesting)) :- counting_mana(Payment), drawing_on(Payment, Activation, Nesting).
illegal("601.2h", cannot_pay(Payment)) :-
    counting_mana(Payment), drawing_on(Payment, Activation, _), not made(Payment, Activation, _).

settling_up(Payment, Player) :- paying(Payment, Player), not first_using(_), not on_credit(_, _).

% Mana of a type that pays for no symbol isn't tried.
payable_with(Type) :- owed(Type, _), mana_type(Type).
payable_with(Type) :- owed(Kind, _), not mana_type(Kind), mana_type(Type).
payable_with(Type) :- owed(Kind, _), lenient(Kind), mana_type(Type).

% Sources that are twins stand in a row and are tapped from its front, so the choice is how many take each option.
behind(First, Second) :- option(First, _, _, _), twin(First, Second).
in_row(Front, 1, Front) :- option(Front, _, _, _), not behind(_, Front).
in_row(Front, Place + 1, Next) :- in_row(Front, Place, Object), behind(Object, Next), owed_in_all(Total), Place < Total.
{ tapped_for(Front, Option, Count) : in_row(Front, Count, _) } 1 :-
    settling_up(_, _), in_row(Front, 1, _), option(Front, Option, Type, _), payable_with(Type).
:- tapped_for(Front, _, _), Length = #max { Place : in_row(Front, Place, _) },
    #sum { Count, Option : tapped_for(Front, Option, Count) } > Length.
tapping(Object, Option) :-
    tapped_for(Front, Option, Count), in_row(Front, Place, Object),
    Place - Count <= #sum { Ahead, Other : tapped_for(Front, Other, Ahead), Other < Option } < Place.

spendable(plain) :- paying(_, _).
stock(Type, Tag) :- paying(_, Player), pool(Player, Type, Tag, _), spendable(Tag).
stock(Type, plain) :- option(_, _, Type, _).
supply(Type, Tag, Supply) :-
    stock(Type, Tag), paying(_, Player),
    Supply = #sum { Held, pool : pool(Player, Type, Tag, Held); Count, Object : option(Object, _, Type, Count) }.
{ spent(Type, Tag, Count) : Count = 1..Total, Count <= Supply } 1 :-
    settling_up(_, _), supply(Type, Tag, Supply), payable_with(Type), owed_in_all(Total).
:- settling_up(_, _), owed_in_all(Total), #sum { Count, Type, Tag : spent(Type, Tag, Count) } != Total.
:- settling_up(_, _), owed(Type, Due), mana_type(Type), not lenient(Type),
    #sum { Count, Tag : spent(Type, Tag, Count) } < Due.

% 107.4h: each {S} takes a snow mana that no colored symbol needs.
{ as_snow(Type, 1..Due) } 1 :- settling_up(_, _), owed(snow_mana, Due), stock(Type, Tag), snow_tag(Tag).
:- settling_up(_, _), owed(snow_mana, Due), #sum { Count, Type : as_snow(Type, Count) } != Due.
:- as_snow(Type, Used), #sum { Count, Tag : spent(Type, Tag, Count), snow_tag(Tag) } < Used.
:- as_snow(Type, Used), owed(Type, Due), not lenient(Type), #sum { Count, Tag : spent(Type, Tag, Count) } < Due + Used.

% 118.3: only mana that is there can be spent. What is left stays in the pool.
balance(Type, Tag, Left) :-
    paying(_, Player), not on_credit(_, _), stock(Type, Tag),
    Left = #sum { Held, pool : pool(Player, Type, Tag, Held);
        Count, Object : tapping(Object, Option), option(Object, Option, Type, Count), Tag = plain;
        -Count, spent : spent(Type, Tag, Count) }.
:- balance(_, _, Left), Left < 0.
del(pool(Player, Type, Tag, Held)) :- settling_up(_, Player), stock(Type, Tag), pool(Player, Type, Tag, Held).
add(pool(Player, Type, Tag, Left)) :- settling_up(_, Player), balance(Type, Tag, Left), Left > 0.

% Each source is matched with one mana of its own among those spent. The count follows, but ends a search sooner.
:- owed_in_all(Total), #sum { Count, Front, Option : tapped_for(Front, Option, Count) } > Total.
{ credited(Object, unit(Type, plain)) : option(Object, Option, Type, _) } = 1 :- tapping(Object, Option).
{ credited(Activation, Unit) : made(Payment, Activation, Unit) } = 1 :-
    settling_up(Payment, _), earlier_activation(Activation).
:- credited(_, unit(Type, Tag)), #sum { 1, Source : credited(Source, unit(Type, Tag)); -Count :
    spent(Type, Tag, Count) } > 0.

add(tapped(Object)) :- tapping(Object, _).
announce(tap, Object, Player, 1) :- tapping(Object, _), paying(_, Player).
del(owes(Payment, Kind, Count)) :- settling_up(Payment, _), owes(Payment, Kind, Count).
del(made(Payment, Activation, Unit)) :- settling_up(Payment, _), made(Payment, Activation, Unit).
chose(Player, taps_for_mana(Object)) :- tapping(Object, _), paying(_, Player).
chose(Player, spends(Count, Type)) :- spent(Type, plain, Count), paying(_, Player).
%! spends_special(Count, Type): to spend <Count> <Type> mana of a special kind
chose(Player, spends_special(Count, Type)) :- spent(Type, Tag, Count), Tag != plain, paying(_, Player).

#program cards.
mana_is_watched :- term(may_tap_for_mana(_, _)).
mana_is_watched :- mentioned(tap_for_mana; produce; activate).
mana_is_watched :- term(replaces(event(tap, _, _), _); cant(tap, _, _)).
% 603.2c: each source is tapped in an event of its own.
mana_is_watched :- term(per(whole_batch, event(tap, _, _))).
uses_up(Ability, Set) :-
    mana_ability(Ability), cost_includes(Ability, pick(_, _, _, Set)),
    cost_includes(Ability, (sacrifice(_, the(_)); move(the(_), _))).
needs_no_tap(Ability) :- mana_ability(Ability), activation_cost(Ability, _), not cost_includes(Ability, tap_symbol).
simple(Ability, Count, Mana) :-
    text(Ability, activated(tap_symbol, add_mana(you, n(Count), Mana))), not restriction(Ability, _).
symbols(Mana) :- simple(_, _, Mana).
plain_mana(Ability, only, Type, Count * Each) :- simple(Ability, Count, Mana), symbols_in(Mana, Type, Each).
menu(Ability, Types) :- simple(Ability, _, one_type(Types)).
menu(Ability, (First; Second)) :- menu(Ability, or(First, Second)).
varies(Ability) :- menu(Ability, Types), @name(Types) != "or", @name(Types) != "mana_type", Types != any_color.
plain_mana(Ability, Type, Type, Count) :-
    simple(Ability, Count, _), menu(Ability, mana_type(Type)), not varies(Ability).
plain_mana(Ability, Color, Color, Count) :-
    simple(Ability, Count, _), menu(Ability, any_color), color(Color), not varies(Ability).
