% 731: day and night, and the count of spells that they go by.

%@ time_of_day(Time): it is `day` or `night`
%@ time_due(Time): it becomes that in this turn's untap step
%@ spells_this_turn(Player, Count): how many spells they have cast this turn, counted up to two
%@ [task] dawning(Time): it becomes day or night
%@ [task] following_the_sky: daybound and nightbound permanents transform
%! day: day
%! night: night
%! become(Time): it becomes <Time>
%! it_is(Time): it is <Time>
%! day_or_night_changes: day becomes night or night becomes day
add(time_of_day(Time)) :- setting_up, listed(game, Time), Time = (day; night).
add(seen(game, it_is(Time))) :- describing, time_of_day(Time).
holds(Context, it_is(Time)) :- asked(Context, it_is(Time)), time_of_day(Time).

% 731.1, 731.1a: once it is day or night, it is always exactly one of them.
then(next, dawning(Time)) :- following(_, become(Time)), not time_of_day(Time).
del(time_of_day(Old)) :- dawning(_), time_of_day(Old).
add(time_of_day(Time)) :- dawning(Time).
did("731.1", become(Time)) :- dawning(Time).
announce(day_or_night_changes, none, none, 1) :- dawning(_), time_of_day(_).
then(next, following_the_sky) :- dawning(_), sky_bound.

counting_spells :- counts_spells.
counting_spells :- time_of_day(_).
given_spells(Player, Count) :- setting_up, listed(Player, this_turn(cast, Count)).
add(spells_this_turn(Player, 1)) :- given_spells(Player, 1).
add(spells_this_turn(Player, 2)) :- given_spells(Player, Count), Count > 1.
another_spell(Player) :- counting_spells, completing(Spell), bound(Spell, this, Spell), has(Spell, controller(Player)).
add(spells_this_turn(Player, 1)) :- another_spell(Player), not spells_this_turn(Player, _).
del(spells_this_turn(Player, 1)) :- another_spell(Player), spells_this_turn(Player, 1).
add(spells_this_turn(Player, 2)) :- another_spell(Player), spells_this_turn(Player, 1).
del(spells_this_turn(Player, Count)) :- turn_ends, spells_this_turn(Player, Count).

% 502.2: no spell from the active player brings night, and two bring day.
add(time_due(night)) :- turn_ends, time_of_day(day), not spells_this_turn(Player, _) : active(Player).
add(time_due(day)) :- turn_ends, time_of_day(night), active(Player), spells_this_turn(Player, 2).
del(time_due(Time)) :- beginning(untap_step), time_due(Time).
then(check_day_and_night, dawning(Time)) :- beginning(untap_step), time_due(Time), not untap_skipped.

% 702.145c, 702.145f: daybound and nightbound permanents show the face that goes with the time.
%! daybound: daybound
%! nightbound: nightbound
may_transform :- following_the_sky.
may_transform :- checking, sky_bound.
out_of_step(Object) :- turns_to(Object, Back), face(_, 2, Back), has(Object, keyword(daybound)), time_of_day(night).
out_of_step(Object) :- turns_to(Object, Front), face(_, 1, Front), has(Object, keyword(nightbound)), time_of_day(day).
propose(transform, Object, none, 1) :- following_the_sky, out_of_step(Object).
wonder(transform) :- checking, sky_bound.
then(beforehand, following_the_sky) :- checking, out_of_step(Object), not barred(transform, Object, _, _).
stirred :- checking, out_of_step(Object), not barred(transform, Object, _, _).

% 702.145d, 702.145g: and they start the cycle.
% That doesn't wait for state-based actions, and comes before triggers see the event.
%@ [task] starting_the_cycle: see whether a permanent makes it day or night
then(start_day_and_night, starting_the_cycle) :- sky_bound, moved(_, _, _, battlefield), not time_of_day(_), not hypothetical.
under_the_sky(Object) :- sky_bound, permanent(Object).
under_the_sky(Object) :- starting_the_cycle, zone(Object, battlefield).
daylight :- under_the_sky(Object), has(Object, keyword(daybound)).
first_time(day) :- daylight, not time_of_day(_).
first_time(night) :- under_the_sky(Object), has(Object, keyword(nightbound)), not time_of_day(_), not daylight.
then(beforehand, dawning(Time)) :- first_time(Time).
stirred :- checking, first_time(_).

% 702.145b, 616.1d: at night, a double-faced card with daybound enters transformed.
%! enters_transformed: it enters transformed
entering_turned(Object, Front, Back) :-
    following(_, enters_transformed), entering_object(Object), shows(Object, Front), card(Object, Card),
    face(Card, 1, Front), other_side(Front, Back).
del(shows(Object, Front)) :- entering_turned(Object, Front, _).
add(shows(Object, Back)) :- entering_turned(Object, _, Back).

#program cards.
means(daybound, static(replaces(where(event(enter, this, anything), it_is(night)), enters_transformed))) :-
    keyword(daybound).
rank(enters_transformed, 4) :- keyword(daybound).
sky_bound :- keyword(daybound; nightbound).
counts_spells :- sky_bound.
counts_spells :- term(become(day; night)).
