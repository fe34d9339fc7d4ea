% 106.6: mana that can be spent only in some ways, or that does something when it is. Its tag is marked(Source, Riders).

%! marking(Riders, Instruction): <Instruction>; <Riders>
%! only_for(Set): spend this mana only on <Set>
%! not_for(Set): this mana can't be spent on <Set>
%! if_spent_on(Set, Instruction): if this mana is spent on <Set>: <Instruction>
%! kept_this_turn: this mana stays until end of turn
%! kept_this_combat: this mana stays until end of combat
%! snow_mana: snow
%@ tag_of(Event, Tag): the tag of the mana that the event makes
%@ marked_source(Object): a loaded card could ask whether mana came from such a source
%@ held(Tag, Rider): mana with this tag, which the task may handle, has this rider
%@ rider(Tag, Context, Rider): the same, with the context in which it is read for the payment at hand
%@ withheld(Tag): it can't be spent on that payment
%@ snow_tag(Tag): the mana came from a snow source
%@ lenient(Type): any mana will do for this type, in the payment at hand
%@ retained(Player, Type, Tag): this mana stays in the pool as the step ends
then(next, following(with(Context, mana_riders, Riders), Instruction)) :- following(Context, marking(Riders, Instruction)).
qualify(produce, Source, Player, riders(Riders)) :-
    propose(produce, Source, Player, _), acting(Context), binding(Context, mana_riders, Riders).
fleeting(mana_riders).

% 107.4h: {S} is paid with mana from a snow source. Cards ask about other kinds of source too.
%@ source_kind(Quality): a loaded card asks whether mana came from a source with this quality
%@ tag_from(Tag, Quality): mana with this tag, in the payer's pool, did
marked_source(Object) :- source_kind(Quality), has(Object, Quality).
made_with(Event, Source, Riders) :- happening(Event, produce, Source, _, _), detail(Event, riders(Riders)).
made_with(Event, Source, nothing) :-
    happening(Event, produce, Source, _, _), marked_source(Source), not detail(Event, riders(_)).
% Mana that only has one such quality needs no source, so that like mana stays interchangeable.
sole_kind(Event, Quality) :-
    made_with(Event, Source, nothing), source_kind(Quality), has(Source, Quality),
    #count { Other : source_kind(Other), has(Source, Other) } = 1.
tag_of(Event, marked(Source, Riders)) :- made_with(Event, Source, Riders), not sole_kind(Event, _).
tag_of(Event, from(Quality)) :- sole_kind(Event, Quality).
tag_of(Event, plain) :- happening(Event, produce, _, _, _), not made_with(Event, _, _).
tag_from(from(Quality), Quality) :- paying(_, _), source_kind(Quality).
tag_from(marked(Source, Riders), Quality) :-
    paying(_, Player), pool(Player, _, marked(Source, Riders), _), source_kind(Quality), has(Source, Quality).
snow_tag(Tag) :- tag_from(Tag, supertype(snow)).
spendable(from(Quality)) :- tag_from(from(Quality), Quality).

% 118.3: a spell can limit the mana that is spent on it.
%! only_mana_from(Quality): spend only mana from <Quality> sources on it
:- paying(Spell, _), in_force(on(Spell, _, _), only_mana_from(Quality)), spent(_, Tag, _), not tag_from(Tag, Quality).

held(marked(Source, Riders), Riders) :- paying(_, Player), pool(Player, _, marked(Source, Riders), _).
held(marked(Source, Riders), Riders) :- step_ends, pool(_, _, marked(Source, Riders), _).
held(Tag, (First; Second)) :- held(Tag, and(First, Second)).
rider(marked(Source, Riders), with(with(on(Source, rider, intrinsic), you, Player), priced, Payment), Rider) :-
    paying(Payment, Player), held(marked(Source, Riders), Rider).
asks(Context, Set) :- rider(_, Context, (only_for(Set); not_for(Set); if_spent_on(Set, _))).
withheld(Tag) :- rider(Tag, Context, only_for(Set)), paying(Payment, _), not fits(Context, Set, Payment).
withheld(Tag) :- rider(Tag, Context, not_for(Set)), paying(Payment, _), fits(Context, Set, Payment).
spendable(Tag) :- rider(Tag, _, _), not withheld(Tag).

% 106.6a: each mana has its own effect.
%@ rides(Rider, Context, Instruction): spending one mana makes this happen, in a new context like that one
rides(new(rider(Tag, Type, 1..Count)), Context, Instruction) :-
    spent(Type, Tag, Count), rider(Tag, Context, if_spent_on(Set, Instruction)), paying(Payment, _),
    fits(Context, Set, Payment).
add(bound(Rider, Role, Value)) :- rides(Rider, Context, _), binding(Context, Role, Value), Role = (you; this; priced).
then(after_events, following(Rider, Instruction)) :- rides(Rider, _, Instruction).

%! give_rule(Static): the spell that it pays for has: <Static>
add(remembers(Spell, rider, Static)) :- following(Context, give_rule(Static)), binding(Context, priced, Spell).

% 609.4b: mana that may be spent as though it were of another color is still the mana that it is.
%! any_color_for(Players, Set): <Players> may spend mana as though it were of any color on <Set>
%! any_type_for(Players, Set): <Players> may spend mana of any type on <Set>
allowance(Context, color, Who, Set) :- paying(_, _), in_force(Context, any_color_for(Who, Set)).
allowance(Context, type, Who, Set) :- paying(_, _), in_force(Context, any_type_for(Who, Set)).
asks(Context, (Who; Set)) :- allowance(Context, _, Who, Set).
allowed(Kind) :-
    allowance(Context, Kind, Who, Set), paying(Payment, Player), fits(Context, Who, Player),
    fits(Context, Set, Payment).
allowed(Kind) :- allowance(Context, Kind, Who, anything), paying(_, Player), fits(Context, Who, Player).
allowed(color) :- paying(Spell, _), bound(Spell, proviso, with_any_color).
allowed(type) :- paying(Spell, _), bound(Spell, proviso, with_any_type).
lenient(Color) :- allowed(_), color(Color).
lenient(c) :- allowed(type).

% 106.4, 500.5: effects can keep mana in a pool.
%! keeps_mana(Players, Types): <Players> doesn't lose unspent <Types> mana as steps end
%! mana_turns(Players, Type): unspent mana that <Players> would lose becomes <Type> instead
retained(Player, Type, Tag) :- held(Tag, kept_this_turn), pool(Player, Type, Tag, _), step_ends, not turn_ends.
in_combat(declare_attackers; declare_blockers; first_strike_damage; combat_damage; end_of_combat) :-
    held(_, kept_this_combat), not step(end_of_combat).
retained(Player, Type, Tag) :- held(Tag, kept_this_combat), pool(Player, Type, Tag, _), upcoming(Step), in_combat(Step).
asks(Context, (Who; Types)) :- step_ends, in_force(Context, keeps_mana(Who, Types)).
retained(Player, Type, Tag) :-
    step_ends, in_force(Context, keeps_mana(Who, Types)), fits(Context, Who, Player), fits(Context, Types, Type),
    pool(Player, Type, Tag, _).
asks(Context, Who) :- step_ends, in_force(Context, mana_turns(Who, _)).
turns_to(Player, Type) :- step_ends, in_force(Context, mana_turns(Who, Type)), fits(Context, Who, Player).
{ turned_to(Player, Type) : turns_to(Player, Type) } = 1 :- turns_to(Player, _), pool(Player, _, _, _).
fading(Player, Type, Tag, Count) :-
    turns_to(Player, _), pool(Player, Type, Tag, Count), not retained(Player, Type, Tag).
gathered(Player, New, Tag, Total) :-
    turns_to(Player, New), fading(Player, _, Tag, _),
    Total = #sum { Count, Type : fading(Player, Type, Tag, Count); Count, kept : pool(Player, New, Tag, Count),
    retained(Player, New, Tag) }.
del(pool(Player, New, Tag, Count)) :-
    turned_to(Player, New), gathered(Player, New, Tag, _), pool(Player, New, Tag, Count).
add(pool(Player, New, Tag, Total)) :- turned_to(Player, New), gathered(Player, New, Tag, Total).

%! unspent(Types): unspent <Types> mana
%! all_types: any type
fits(Context, all_types, Type) :- asked(Context, all_types), mana_type(Type).
counted_types(unspent(Types), Types) :- expression(unspent(Types)).
operand(Amount, Types) :- counted_types(Amount, Types).
tally(Amount) :- counted_types(Amount, _).
pool_read(Player) :- expression(unspent(Types)), asked(Context, unspent(Types)), binding(Context, you, Player).

% 701.10f: doubling mana adds as much again of each type, with no restrictions.
%! double_mana(Player): <Player> doubles their unspent mana
asks(Context, Who) :- following(Context, double_mana(Who)).
doubler(Player) :- following(Context, double_mana(Who)), member(Context, Who, Player).
making(Type, Total) :-
    doubler(Player), pool(Player, Type, _, _), Total = #sum { Count, Tag : pool(Player, Type, Tag, Count) }.
propose(produce, Source, Player, Total) :-
    doubler(Player), acting(Context), binding(Context, this, Source),
    Total = #sum { Count, Type, Tag : pool(Player, Type, Tag, Count) }.
apart :- doubler(_).
pool_read(Player) :- doubler(Player).

%! lose_mana(Players): <Players> loses all unspent mana
asks(Context, Who) :- following(Context, lose_mana(Who)).
pool_emptied(Player) :- following(Context, lose_mana(Who)), member(Context, Who, Player).
del(pool(Player, Type, Tag, Count)) :- pool_emptied(Player), pool(Player, Type, Tag, Count).

#program tally(round).
tallied_value(Context, unspent(Types), Total) :-
    due(unspent(Types), round), asked(Context, unspent(Types)), binding(Context, you, Player),
    Total = #sum { Count, Type, Tag : pool(Player, Type, Tag, Count), fits(Context, Types, Type) }.

#program cards.
source_kind(supertype(snow)) :- term(snow_mana).
source_kind(Quality) :- term(mana_from(Quality); only_mana_from(Quality)).
special_zone(Ability, stack) :- static_rule(Ability, _, only_mana_from(_)).
adds_mana(Ability) :- inside(Ability, double_mana(_)).

% 702.189a: firebending.
%! firebending(Amount): firebending <Amount>
means(firebending(Amount), triggered(event(attack, this, anything),
    marking(kept_this_combat, add_mana(you, Amount, pips(r, 1))))) :-
    keyword(firebending(Amount)).
