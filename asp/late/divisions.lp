% Combat damage that has been dealt, but whose division is still open (assignment.lp). A creature's `damage` is the
% least that is marked on it, and whatever could tell more settles that first. The eager rule is in combat/damage.lp.
%
% A division has some spare damage and some takers, each with room for so much. A taker is a creature, or another
% division, which has no spare damage of its own until it is known how much it took.

%@ [root open] open_damage(Division, Spare): so much of the division's damage is yet to go, in one of several ways
%@ [open] may_take(Division, Taker, Room): the taker may have taken up to so much of the division's spare damage
%@ [open] share_no_longer_marked(Division, Creature): the creature's share was removed, or it left the battlefield
%@ divided_by(Division, Source): the division is of this source's combat damage
%@ open_divider(Division, Player): this player divided the division's damage
%@ [task settles tolerant] settling_damage_share(Division, Taker, Cut): settle if the share is Cut or more, or `exactly`
%@ [task tolerant] closing_division(Division): place the division's damage, if it has only one way left to go
%@ reading_damage(Object): the task needs to know how much damage is marked on the object
%@ to_divide(Division, Spare): the task needs to know whether the division's spare damage has only one way to go
%@ room_in(Division, Taker, Room): in a division that the task looks at, the taker has room for so much
%@ only_way(Division, Taker, Amount): the division has only one way to go, in which the taker gets so much
%@ may_have_more_damage(Creature, Open, Taker, Most): the creature may have Most more damage, by Taker's share of Open
%@ damage_recalled: a loaded card looks back on who was dealt combat damage this turn

% Spare damage has only one way to go if it fills all the room, or if there is only one taker.
only_way(Division, Taker, Room) :-
    to_divide(Division, Spare), room_in(Division, Taker, Room),
    #sum { Each, Any : room_in(Division, Any, Each) } = Spare.
only_way(Division, Taker, Spare) :-
    to_divide(Division, Spare), room_in(Division, Taker, _), #count { Any : room_in(Division, Any, _) } = 1.

% 702.15b: a source with lifelink gains its controller life for its spare damage too, however that is divided.
result(Event, gain_life, Player, Source, Amount) :-
    needs_results(Event, spare_damage, _, Source, Amount), has(Source, keyword(lifelink)),
    controller_or_owner(Source, Player).

% 120.3e: spare damage is recorded as an open division, and is marked on a creature once its share is settled.
%! spare_damage: be divided
%! deals_spare(Source, Amount): <Source> deals <Amount> more damage, whose division is left open
spare_damage_dealt(Division, Source, Spare) :-
    happening(Event, spare_damage, Division, Source, Spare), not detail(Event, pooled).
add(open_damage(Division, Spare)) :- spare_damage_dealt(Division, _, Spare).
did("120.3", deals_spare(Source, Spare)) :- spare_damage_dealt(_, Source, Spare), Source != none.
then(close_divisions, closing_division(Pool)) :- spare_damage_dealt(Pool, none, _).

% A creature may have taken some of its own division's spare damage, or of a joint total that its division shares in.
% That is more damage on it, unless its damage has since been removed.
may_have_taken(Division, Creature, Division, Creature, Most) :-
    open_damage(Division, Spare), may_take(Division, Creature, Room), not divided_by(Creature, _),
    Most = #min { Either : Either = (Room; Spare) }.
may_have_taken(Division, Creature, Pool, Division, Most) :-
    open_damage(Pool, Spare), may_take(Pool, Division, _), may_take(Division, Creature, Room),
    Most = #min { Either : Either = (Room; Spare) }.
may_have_more_damage(Creature, Open, Taker, Most) :-
    may_have_taken(Division, Creature, Open, Taker, Most), not share_no_longer_marked(Division, Creature).

% 702.19b: what is lethal depends on the damage already marked. So that is settled exactly before a source divides
% damage onto the creature, as it is for anything else that reads it.
reading_damage(Creature) :- divides_damage(Source, _), can_assign_to(Source, Creature).
awaits(settling_damage_share(Open, Taker, exactly)) :-
    reading_damage(Creature), may_have_more_damage(Creature, Open, Taker, _).

% 704.5g: state-based actions need to know only whether the damage is lethal. A share is settled only if it could make
% up what is lacking: by that threshold, or exactly where it comes from a joint total.
short_of_lethal(Creature, Open, Taker, Toughness - Marked) :-
    checking, may_have_more_damage(Creature, Open, Taker, _), zone(Creature, battlefield),
    has(Creature, toughness(Toughness)), Marked = #sum { Least : damage(Creature, Least) }, Marked < Toughness.
may_be_lethal(Creature, Open, Taker, Short) :-
    short_of_lethal(Creature, Open, Taker, Short), may_have_more_damage(Creature, Open, Taker, Most), Short <= Most.
awaits(settling_damage_share(Open, Creature, Short)) :- may_be_lethal(Creature, Open, Creature, Short).
awaits(settling_damage_share(Open, Taker, exactly)) :- may_be_lethal(Creature, Open, Taker, _), Taker != Creature.

% 514.2, 400.7: a creature's share is no longer marked once its damage is removed or it leaves the battlefield. A
% division is dropped when no share is marked and history doesn't need it.
add(share_no_longer_marked(Division, Creature)) :- damage_removed(Creature), may_take(Division, Creature, _).
add(share_no_longer_marked(Division, Creature)) :- departing(Creature), may_take(Division, Creature, _).
damage_removed(Creature) :- wearing_off, may_have_taken(_, Creature, _, _, _).
del(open_damage(Division, Spare)) :-
    checking, open_damage(Division, Spare), not may_have_more_damage(_, Division, _, _),
    not history_needs_division(Division).

% A taker took at least what the others have no room for, and at most its own room. The task picks one amount in that
% range, or else the band below the threshold or the band from it up.
share_bounds(Low, High) :-
    settling_damage_share(Division, Taker, _), open_damage(Division, Spare), may_take(Division, Taker, Room),
    Others = #sum { Each, Other : may_take(Division, Other, Each), Other != Taker },
    Low = #max { Either : Either = (0; Spare - Others) }, High = #min { Either : Either = (Room; Spare) }.
share_band(Amount, Amount) :- settling_damage_share(_, _, exactly), share_bounds(Low, High), Amount = Low..High.
share_threshold(Cut) :- settling_damage_share(_, _, Cut), Cut != exactly.
share_band(Low, Cut - 1) :- share_threshold(Cut), share_bounds(Low, _), Low < Cut.
share_band(Least, High) :- share_threshold(Cut), share_bounds(Low, High), Least = #max { Either : Either = (Low; Cut) }.
{ band_chosen(Low, High) : share_band(Low, High) } = 1 :- settling_damage_share(_, _, _).

% The taker takes the low end of the chosen band now, and keeps room for the rest of the band.
takes_damage_share(Division, Taker, Low) :- settling_damage_share(Division, Taker, _), band_chosen(Low, _), Low > 0.
del(may_take(Division, Taker, Room)) :- settling_damage_share(Division, Taker, _), may_take(Division, Taker, Room).
add(may_take(Division, Taker, High - Low)) :-
    settling_damage_share(Division, Taker, _), band_chosen(Low, High), Low < High.
del(open_damage(Division, Spare)) :- settling_damage_share(Division, _, _), open_damage(Division, Spare).
add(open_damage(Division, Spare - Low)) :-
    settling_damage_share(Division, _, _), open_damage(Division, Spare), band_chosen(Low, _), Low < Spare.
then(after_events, closing_division(Division)) :- settling_damage_share(Division, _, _).

% The account says what the player turns out to have assigned.
%! took_more(Source, Amount, Creature): to have had <Source> assign <Amount> more damage to <Creature>
%! held_more(Source, Amount): to have had <Source> assign <Amount> more than lethal damage to its blockers
%! from_to(Low, High): from <Low> to <High>
band_in_words(Low) :- band_chosen(Low, Low).
band_in_words(from_to(Low, High)) :- band_chosen(Low, High), Low < High.
chose(Player, took_more(Source, Amount, Creature)) :-
    settling_damage_share(Division, Creature, _), band_in_words(Amount), divided_by(Division, Source),
    open_divider(Division, Player).
chose(Player, held_more(Source, Amount)) :-
    settling_damage_share(_, Division, _), band_in_words(Amount), divided_by(Division, Source),
    open_divider(Division, Player).

% A division that has only one way left to go is placed and closed.
to_divide(Division, Spare) :- closing_division(Division), open_damage(Division, Spare).
room_in(Division, Taker, Room) :-
    closing_division(Division), open_damage(Division, Spare), may_take(Division, Taker, Most),
    Room = #min { Either : Either = (Most; Spare) }.
takes_damage_share(Division, Taker, Amount) :- closing_division(Division), only_way(Division, Taker, Amount).
del(open_damage(Division, Spare)) :- closing_division(Division), open_damage(Division, Spare), only_way(Division, _, _).

% What a division takes from a joint total becomes its own spare damage.
add(open_damage(Division, Amount)) :- takes_damage_share(_, Division, Amount), divided_by(Division, _).
then(last, closing_division(Division)) :- takes_damage_share(_, Division, _), divided_by(Division, _).

% 120.3e: a share that a creature takes is added to the damage marked on it, unless that has since been removed.
marks_more_damage(Creature, Amount) :-
    takes_damage_share(Division, Creature, Amount), not divided_by(Creature, _),
    not share_no_longer_marked(Division, Creature).
del(damage(Creature, Marked)) :- marks_more_damage(Creature, _), damage(Creature, Marked).
add(damage(Creature, Marked + Amount)) :- marks_more_damage(Creature, Amount), damage(Creature, Marked).
add(damage(Creature, Amount)) :- marks_more_damage(Creature, Amount), not damage(Creature, _).

% 608.2i: a creature that may have been dealt no damage is logged as `perhaps` dealt some. The entry becomes a real one
% when the creature is found to have taken a share.
logging(Event, perhaps(Division, Verb), Creature, Source) :-
    seen_by_triggers(Event, may_be_dealt(Division), Creature, Source), recalled_of_combat(Verb).
then(trigger_on_events, noticing(Batch, after)) :- performing(Batch), happening(_, may_be_dealt(_), _, _, _).
perhaps_dealt(Division, Creature, Verb, Entry, Was, Source) :-
    may_have_taken(Division, Creature, _, _, _), logged(Entry, perhaps(Division, Verb), Was, Source, _),
    snapshot(Was, Creature).
history_needs_division(Division) :- checking, perhaps_dealt(Division, _, _, _, _, _).
found_dealt(Entry, Division, Verb, Was, Source) :-
    takes_damage_share(Division, Creature, _), perhaps_dealt(Division, Creature, Verb, Entry, Was, Source).
del(logged(Entry, perhaps(Division, Verb), Was, Source, 1)) :- found_dealt(Entry, Division, Verb, Was, Source).
add(logged(Entry, Verb, Was, Source, 1)) :- found_dealt(Entry, _, Verb, Was, Source).

% 608.2i: whatever looks back on a `perhaps` entry that it could match first settles whether the creature took any
% damage.
unsure(Context, underwent(Verb, Others), Creature, settling_damage_share(Division, Creature, 1)) :-
    asked(Context, underwent(Verb, Others)), perhaps_dealt(Division, Creature, Verb, _, _, Source),
    fits(Context, Others, Source).
must_settle(Context, settling_damage_share(Division, Creature, 1)) :-
    asked(Context, took_part(Verb, Subjects)), perhaps_dealt(Division, Creature, Verb, _, Was, _),
    fits(Context, Subjects, Was).
must_settle(Context, settling_damage_share(Division, Creature, 1)) :-
    asked(Context, Amount), counts_log_entries(Amount, Verb, Subjects, _),
    perhaps_dealt(Division, Creature, Verb, _, Was, _), fits(Context, Subjects, Was).

% The final position lists each open division with its creatures. A claim about a creature's damage settles its share.
%! spare_of(Source, Amount): <Source> dealt <Amount> more damage, divided among
%! spare_of_tramplers(Amount): the creatures with trample dealt <Amount> more damage, divided among
%! with_room(Creature, Amount): <Creature> (up to <Amount>)
open_damage_shown(Open, Creature, Taker) :-
    describing, may_have_more_damage(Creature, Open, Taker, _), zone(Creature, _).
open_aspect(Creature, damage, settling_damage_share(Open, Taker, exactly)) :- open_damage_shown(Open, Creature, Taker).
left_open(settling_damage_share(Open, Taker, exactly)) :- open_damage_shown(Open, _, Taker).
open_part(Open, spare_of(Source, Spare)) :-
    open_damage_shown(Open, _, _), open_damage(Open, Spare), divided_by(Open, Source).
open_part(Open, spare_of_tramplers(Spare)) :-
    open_damage_shown(Open, _, _), open_damage(Open, Spare), not divided_by(Open, _).
open_among(Open, with_room(Creature, Most)) :-
    open_damage_shown(Open, _, _), may_have_taken(_, Creature, Open, _, Most).

#program cards.

% These verbs look back on combat damage in this turn.
recalled_of_combat(Verb) :- history_kept(Verb), Verb = (damage; having(damage, combat)).
recalled_of_combat(lacking(damage, Detail)) :- history_kept(lacking(damage, Detail)), Detail != combat.
damage_recalled :- recalled_of_combat(_).
