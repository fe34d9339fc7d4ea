% 120.3e: damage whose division is still open. A creature's `damage` is the least that is marked on it.
%
% A division has some spare damage and some takers, each with room for so much. A taker is a creature, or another
% division, which has no spare damage of its own until it is known how much it took.

%@ [root open] open_damage(Division, Spare): so much is yet to be placed. There are always several ways
%@ [open] may_take(Division, Taker, Room): it may have taken up to so much of that
%@ [open] unmarked(Division, Creature): whatever it took has since been removed, or it has left the battlefield
%@ divided_by(Division, Source): the source of the damage
%@ open_divider(Division, Player): who divided it
%@ [task settles tolerant] gauging(Division, Taker, Cut): settle whether it took at least Cut, or `exactly` how much
%@ [task tolerant] closing_division(Division): place the damage if only one way is left
%@ reading_damage(Object): the task needs to know how much damage is marked on it
%@ to_divide(Division, Spare): the task needs to know whether this has only one way to go
%@ room_in(Division, Taker, Room): among these takers
%@ only_way(Division, Taker, Amount): it has, and this one gets so much
%@ in_doubt(Creature, Open, Taker, Most): it may have up to so much more damage than `damage` says
%@ damage_recalled: a loaded card looks back on who was dealt combat damage this turn

only_way(Division, Taker, Room) :-
    to_divide(Division, Spare), room_in(Division, Taker, Room),
    #sum { Each, Any : room_in(Division, Any, Each) } = Spare.
only_way(Division, Taker, Spare) :-
    to_divide(Division, Spare), room_in(Division, Taker, _), #count { Any : room_in(Division, Any, _) } = 1.

% 702.15b: lifelink counts the spare damage too.
%! spare_damage: be divided
%! deals_spare(Source, Amount): <Source> deals <Amount> more damage, whose division is left open
result(Event, gain_life, Player, Source, Amount) :-
    folded(Event, spare_damage, _, Source, Amount), has(Source, keyword(lifelink)), held_by(Source, Player).
spread(Division, Source, Spare) :- happening(Event, spare_damage, Division, Source, Spare), not detail(Event, pooled).
add(open_damage(Division, Spare)) :- spread(Division, _, Spare).
did("120.3", deals_spare(Source, Spare)) :- spread(_, Source, Spare), Source != none.
then(close_divisions, closing_division(Pool)) :- spread(Pool, none, _).

% Who may have more damage than `damage` says, how much more at most, and the task that tells.
stake(Division, Creature, Division, Creature, Most) :-
    open_damage(Division, Spare), may_take(Division, Creature, Room), not divided_by(Creature, _),
    Most = #min { Either : Either = (Room; Spare) }.
stake(Division, Creature, Pool, Division, Most) :-
    open_damage(Pool, Spare), may_take(Pool, Division, _), may_take(Division, Creature, Room),
    Most = #min { Either : Either = (Room; Spare) }.
in_doubt(Creature, Open, Taker, Most) :- stake(Division, Creature, Open, Taker, Most), not unmarked(Division, Creature).

% 702.19b: a new division needs to know what is lethal.
reading_damage(Creature) :- dividing(Source, _), open_to_blow(Source, Creature).
awaits(gauging(Open, Taker, exactly)) :- reading_damage(Creature), in_doubt(Creature, Open, Taker, _).

% 704.5g: state-based actions tell only whether it is lethal.
short_of_lethal(Creature, Open, Taker, Toughness - Marked) :-
    checking, in_doubt(Creature, Open, Taker, _), zone(Creature, battlefield), has(Creature, toughness(Toughness)),
    Marked = #sum { Least : damage(Creature, Least) }, Marked < Toughness.
may_be_lethal(Creature, Open, Taker, Short) :-
    short_of_lethal(Creature, Open, Taker, Short), in_doubt(Creature, Open, Taker, Most), Short <= Most.
awaits(gauging(Open, Creature, Short)) :- may_be_lethal(Creature, Open, Creature, Short).
awaits(gauging(Open, Taker, exactly)) :- may_be_lethal(Creature, Open, Taker, _), Taker != Creature.

add(unmarked(Division, Creature)) :- healed(Creature), may_take(Division, Creature, _).
add(unmarked(Division, Creature)) :- departing(Creature), may_take(Division, Creature, _).
healed(Creature) :- wearing_off, stake(_, Creature, _, _, _).
del(open_damage(Division, Spare)) :-
    checking, open_damage(Division, Spare), not in_doubt(_, Division, _, _), not on_record(Division).

% Gauging keeps one band of what the taker can have taken.
take_range(Low, High) :-
    gauging(Division, Taker, _), open_damage(Division, Spare), may_take(Division, Taker, Room),
    Others = #sum { Each, Other : may_take(Division, Other, Each), Other != Taker },
    Low = #max { Either : Either = (0; Spare - Others) }, High = #min { Either : Either = (Room; Spare) }.
take_band(Amount, Amount) :- gauging(_, _, exactly), take_range(Low, High), Amount = Low..High.
cut(Cut) :- gauging(_, _, Cut), Cut != exactly.
take_band(Low, Cut - 1) :- cut(Cut), take_range(Low, _), Low < Cut.
take_band(Least, High) :- cut(Cut), take_range(Low, High), Least = #max { Either : Either = (Low; Cut) }.
{ within(Low, High) : take_band(Low, High) } = 1 :- gauging(_, _, _).
takes(Division, Taker, Low) :- gauging(Division, Taker, _), within(Low, _), Low > 0.
del(may_take(Division, Taker, Room)) :- gauging(Division, Taker, _), may_take(Division, Taker, Room).
add(may_take(Division, Taker, High - Low)) :- gauging(Division, Taker, _), within(Low, High), Low < High.
del(open_damage(Division, Spare)) :- gauging(Division, _, _), open_damage(Division, Spare).
add(open_damage(Division, Spare - Low)) :-
    gauging(Division, _, _), open_damage(Division, Spare), within(Low, _), Low < Spare.
then(after_events, closing_division(Division)) :- gauging(Division, _, _).

%! took_more(Source, Amount, Creature): to have had <Source> assign <Amount> more damage to <Creature>
%! held_more(Source, Amount): to have had <Source> assign <Amount> more than lethal damage to its blockers
%! from_to(Low, High): from <Low> to <High>
gauged(Low) :- within(Low, Low).
gauged(from_to(Low, High)) :- within(Low, High), Low < High.
chose(Player, took_more(Source, Amount, Creature)) :-
    gauging(Division, Creature, _), gauged(Amount), divided_by(Division, Source), open_divider(Division, Player).
chose(Player, held_more(Source, Amount)) :-
    gauging(_, Division, _), gauged(Amount), divided_by(Division, Source), open_divider(Division, Player).

to_divide(Division, Spare) :- closing_division(Division), open_damage(Division, Spare).
room_in(Division, Taker, Room) :-
    closing_division(Division), open_damage(Division, Spare), may_take(Division, Taker, Most),
    Room = #min { Either : Either = (Most; Spare) }.
takes(Division, Taker, Amount) :- closing_division(Division), only_way(Division, Taker, Amount).
del(open_damage(Division, Spare)) :- closing_division(Division), open_damage(Division, Spare), only_way(Division, _, _).

add(open_damage(Division, Amount)) :- takes(_, Division, Amount), divided_by(Division, _).
then(last, closing_division(Division)) :- takes(_, Division, _), divided_by(Division, _).
marks(Creature, Amount) :-
    takes(Division, Creature, Amount), not divided_by(Creature, _), not unmarked(Division, Creature).
del(damage(Creature, Marked)) :- marks(Creature, _), damage(Creature, Marked).
add(damage(Creature, Marked + Amount)) :- marks(Creature, Amount), damage(Creature, Marked).
add(damage(Creature, Amount)) :- marks(Creature, Amount), not damage(Creature, _).

% 608.2i: a creature that may have been dealt none is logged as `perhaps`, until it is known to have taken some.
entry(Event, perhaps(Division, Verb), Creature, Source) :-
    seen_now(Event, may_be_dealt(Division), Creature, Source), recalled_of_combat(Verb).
then(trigger_on_events, noticing(Batch, after)) :- performing(Batch), happening(_, may_be_dealt(_), _, _, _).
unconfirmed(Division, Creature, Verb, Entry, Was, Source) :-
    stake(Division, Creature, _, _, _), logged(Entry, perhaps(Division, Verb), Was, Source, _), snapshot(Was, Creature).
on_record(Division) :- checking, unconfirmed(Division, _, _, _, _, _).
confirmed(Entry, Division, Verb, Was, Source) :-
    takes(Division, Creature, _), unconfirmed(Division, Creature, Verb, Entry, Was, Source).
del(logged(Entry, perhaps(Division, Verb), Was, Source, 1)) :- confirmed(Entry, Division, Verb, Was, Source).
add(logged(Entry, Verb, Was, Source, 1)) :- confirmed(Entry, _, Verb, Was, Source).
unsure(Context, underwent(Verb, Others), Creature, gauging(Division, Creature, 1)) :-
    asked(Context, underwent(Verb, Others)), unconfirmed(Division, Creature, Verb, _, _, Source),
    fits(Context, Others, Source).
hinges(Context, gauging(Division, Creature, 1)) :-
    asked(Context, took_part(Verb, Subjects)), unconfirmed(Division, Creature, Verb, _, Was, _),
    fits(Context, Subjects, Was).
hinges(Context, gauging(Division, Creature, 1)) :-
    asked(Context, Amount), looks_up(Amount, Verb, Subjects, _), unconfirmed(Division, Creature, Verb, _, Was, _),
    fits(Context, Subjects, Was).

%! spare_of(Source, Amount): <Source> dealt <Amount> more damage, divided among
%! spare_of_tramplers(Amount): the creatures with trample dealt <Amount> more damage, divided among
%! with_room(Creature, Amount): <Creature> (up to <Amount>)
damage_on_show(Open, Creature, Taker) :- describing, in_doubt(Creature, Open, Taker, _), zone(Creature, _).
open_aspect(Creature, damage, gauging(Open, Taker, exactly)) :- damage_on_show(Open, Creature, Taker).
left_open(gauging(Open, Taker, exactly)) :- damage_on_show(Open, _, Taker).
open_part(Open, spare_of(Source, Spare)) :-
    damage_on_show(Open, _, _), open_damage(Open, Spare), divided_by(Open, Source).
open_part(Open, spare_of_tramplers(Spare)) :-
    damage_on_show(Open, _, _), open_damage(Open, Spare), not divided_by(Open, _).
open_among(Open, with_room(Creature, Most)) :- damage_on_show(Open, _, _), stake(_, Creature, Open, _, Most).

#program cards.
recalled_of_combat(Verb) :- recalled(Verb), Verb = (damage; having(damage, combat)).
recalled_of_combat(lacking(damage, Detail)) :- recalled(lacking(damage, Detail)), Detail != combat.
damage_recalled :- recalled_of_combat(_).
