% Day and night, daybound and nightbound.

% 731.1: the game is neither day nor night unless the scenario says so. Cards and claims can ask which it is.
%! day: day
%! night: night
%! it_is(Time): it is <Time>
%@ time_of_day(Time): it is `day` or `night`
add(time_of_day(Time)) :- setting_up, listed(game, Time), Time = (day; night).
add(seen(game, it_is(Time))) :- describing, time_of_day(Time).
holds(Context, it_is(Time)) :- asked(Context, it_is(Time)), time_of_day(Time).

% 731.1, 731.1a: becoming day or night replaces the other one, if it was either. Only then does "day become night" or
% the reverse. Daybound and nightbound permanents transform right away (702.145b, 702.145e).
%! become(Time): it becomes <Time>
%! day_or_night_changes: day becomes night or night becomes day
%@ [task] becoming_day_or_night(Time): it becomes Time, which is `day` or `night`
then(next, becoming_day_or_night(Time)) :- following(_, become(Time)), not time_of_day(Time).
del(time_of_day(Old)) :- becoming_day_or_night(_), time_of_day(Old).
add(time_of_day(Time)) :- becoming_day_or_night(Time).
did("731.1", become(Time)) :- becoming_day_or_night(Time).
announce(day_or_night_changes, none, none, 1) :- becoming_day_or_night(_), time_of_day(_).
then(next, transforming_for_day_or_night) :- becoming_day_or_night(_), daybound_or_nightbound_loaded.

% 502.2, 502.2a, 731.2, 731.2a-c: day turns to night if no active player cast a spell in a turn, and night to day if one
% cast two. That is worked out as the turn ends, and happens in the next untap step unless that is skipped.
%@ time_due(Time): it is to become Time in this turn's untap step
add(time_due(night)) :- turn_ends, time_of_day(day), not spells_this_turn(Player, _) : active(Player).
add(time_due(day)) :- turn_ends, time_of_day(night), active(Player), spells_this_turn(Player, 2).
del(time_due(Time)) :- beginning(untap_step), time_due(Time).
then(check_day_and_night, becoming_day_or_night(Time)) :- beginning(untap_step), time_due(Time), not untap_skipped.

% 731.2: each player's spells are counted through the turn, up to two, from what the scenario says that they had cast.
%@ spells_this_turn(Player, Count): the player has cast so many spells this turn, where 2 means two or more
given_spells(Player, Count) :- setting_up, listed(Player, this_turn(cast, Count)).
add(spells_this_turn(Player, 1)) :- given_spells(Player, 1).
add(spells_this_turn(Player, 2)) :- given_spells(Player, Count), Count > 1.
casts_one_more_spell(Player) :-
    counting_spells, completing(Spell), bound(Spell, this, Spell), has(Spell, controller(Player)).
add(spells_this_turn(Player, 1)) :- casts_one_more_spell(Player), not spells_this_turn(Player, _).
del(spells_this_turn(Player, 1)) :- casts_one_more_spell(Player), spells_this_turn(Player, 1).
add(spells_this_turn(Player, 2)) :- casts_one_more_spell(Player), spells_this_turn(Player, 1).
del(spells_this_turn(Player, Count)) :- turn_ends, spells_this_turn(Player, Count).

% Spells are counted only if it is day or night, or a loaded card could make it so.
counting_spells :- counts_spells.
counting_spells :- time_of_day(_).
#program cards.
daybound_or_nightbound_loaded :- keyword(daybound; nightbound).
counts_spells :- daybound_or_nightbound_loaded.
counts_spells :- term(become(day; night)).

#program base.

% 702.145c, 702.145f: a daybound permanent transforms to its back at night, and a nightbound one to its front by day.
% Besides when the time changes, that is looked for just before state-based actions.
%! daybound: daybound
%! nightbound: nightbound
%@ [task] transforming_for_day_or_night: daybound and nightbound permanents that show the wrong face transform
may_transform :- transforming_for_day_or_night.
may_transform :- checking, daybound_or_nightbound_loaded.
wrong_face_for_time(Object) :-
    can_transform_to(Object, Back), back_side(Back), has(Object, keyword(daybound)), time_of_day(night).
wrong_face_for_time(Object) :-
    can_transform_to(Object, Front), not back_side(Front), has(Object, keyword(nightbound)), time_of_day(day).
propose(transform, Object, none, 1) :- transforming_for_day_or_night, wrong_face_for_time(Object).
asks_if_barred(transform) :- checking, daybound_or_nightbound_loaded.
then(beforehand, transforming_for_day_or_night) :-
    checking, wrong_face_for_time(Object), not barred(transform, Object, _, _).
must_check_again :- checking, wrong_face_for_time(Object), not barred(transform, Object, _, _).

% 702.145d, 702.145g: if it is neither day nor night, a daybound permanent makes it day. With none, a nightbound one
% makes it night. That is looked for when a permanent enters, before triggers see it, and with state-based actions.
%@ [task] starting_day_or_night: see whether a permanent that has entered makes it day or night
then(start_day_and_night, starting_day_or_night) :-
    daybound_or_nightbound_loaded, moved(_, _, _, battlefield), not time_of_day(_), not hypothetical.
could_start_day_or_night(Object) :- daybound_or_nightbound_loaded, permanent(Object).
could_start_day_or_night(Object) :- starting_day_or_night, zone(Object, battlefield).
daybound_on_battlefield :- could_start_day_or_night(Object), has(Object, keyword(daybound)).
starts_as(day) :- daybound_on_battlefield, not time_of_day(_).
starts_as(night) :-
    could_start_day_or_night(Object), has(Object, keyword(nightbound)), not time_of_day(_), not daybound_on_battlefield.
then(beforehand, becoming_day_or_night(Time)) :- starts_as(Time).
must_check_again :- checking, starts_as(_).

% 702.145b, 616.1d: at night, a double-faced card with daybound enters transformed. That replacement comes fourth.
%! enters_transformed: it enters transformed
entering_transformed(Object, Front, Back) :-
    following(_, enters_transformed), entering_object(Object), shows(Object, Front), card(Object, Card),
    face(Card, 1, Front), other_side(Front, Back).
del(shows(Object, Front)) :- entering_transformed(Object, Front, _).
add(shows(Object, Back)) :- entering_transformed(Object, _, Back).
#program cards.
means(daybound, static(replaces(where(event(enter, this, anything), it_is(night)), enters_transformed))) :-
    keyword(daybound).
replacement_rank(enters_transformed, 4) :- keyword(daybound).
