% What is() and non() can ask about, and the numbers that objects and players have.

% An object can be asked for any of its characteristics, its zone, and whether it is tapped (110.5) or a token.
%! zone(Zone): in <Zone>
%! tapped: tapped
%! token: token
quality(Object, Characteristic) :- asked_quality(Characteristic), has(Object, Characteristic).
quality(Object, zone(Zone)) :- asked_quality(zone(Zone)), located(Object, Zone).
quality(Object, tapped) :- asked_quality(tapped), tapped(Object).
quality(Object, token) :- asked_quality(token), token(Object).

% 110.4a: a permanent card has a permanent type.
%! permanent_card: permanent
quality(Object, permanent_card) :- asked_quality(permanent_card), has(Object, type(Type)), permanent_type(Type).

% 105.2a-c: a monocolored object has exactly one color, a multicolored one has more, and a colorless one has none.
%! colorless: colorless
%! multicolored: multicolored
%! monocolored: monocolored
reading_every_color :- asked_quality(color(_); colorless; multicolored; monocolored).
quality(Object, colorless) :-
    asked_quality(colorless), located(Object, _), not has(Object, color(_)), not no_known_characteristics(Object).
several_colors(Object) :- has(Object, color(First)), has(Object, color(Second)), First < Second.
quality(Object, multicolored) :- asked_quality(multicolored), several_colors(Object).
quality(Object, monocolored) :- asked_quality(monocolored), has(Object, color(_)), not several_colors(Object).

% 208.3, 208.5: on the battlefield only creatures have power and toughness. A creature with no value for one has 0.
%! power: power
%! toughness: toughness
has_power_and_toughness(Object) :- has(Object, type(creature)).
has_power_and_toughness(Object) :- has(Object, power(_)), not located(Object, battlefield).
stat(Object, power, Power) :- asked_stat(power), has(Object, power(Power)), has_power_and_toughness(Object).
stat(Object, power, 0) :- asked_stat(power), has_power_and_toughness(Object), not has(Object, power(_)).
stat(Object, toughness, Toughness) :-
    asked_stat(toughness), has(Object, toughness(Toughness)), has_power_and_toughness(Object).
stat(Object, toughness, 0) :- asked_stat(toughness), has_power_and_toughness(Object), not has(Object, toughness(_)).

% 202.3a, 202.3e: an object with no mana cost has a mana value of 0. On the stack, each {X} adds the announced number.
%! mana_value: mana value
symbols_needed(Symbols) :- asked_stat(mana_value), view_complete, bound(Spell, x, _), has(Spell, mana_cost(Symbols)).
mana_value_of_x(Spell, Count * X) :-
    bound(Spell, x, X), has(Spell, mana_cost(Symbols)), symbols_in(Symbols, x, Count), view_complete.
stat(Object, mana_value, Value + Extra) :-
    asked_stat(mana_value), has(Object, mana_value(Value)), mana_value_of_x(Object, Extra).
stat(Object, mana_value, Value) :-
    asked_stat(mana_value), has(Object, mana_value(Value)), not mana_value_of_x(Object, _).
stat(Object, mana_value, 0) :-
    asked_stat(mana_value), located(Object, _), not has(Object, mana_value(_)), not no_known_characteristics(Object).

% 810.9a: a player's life total is their team's.
%! life_total: life total
stat(Player, life_total, Life) :- asked_stat(life_total), team(Player, Team), life(Team, Life).

% 122.1: an object or player has a number of counters of each kind, which may be 0, and a total of all kinds.
%! counters(Kind): <Kind> counters
%! any_kind: any
stat(Thing, counters(Kind), Count) :-
    asked_stat(counters(Kind)), counters(Thing, Kind, Count), not counted_by_team(Thing, Kind).
stat(Thing, counters(Kind), 0) :-
    asked_stat(counters(Kind)), Kind != any_kind, thing(Thing), not counters(Thing, Kind, _),
    not counted_by_team(Thing, Kind).
stat(Thing, counters(any_kind), Total) :-
    asked_stat(counters(any_kind)), thing(Thing), Total = #sum { Count, Kind : counters(Thing, Kind, Count) }.

% 810.10a: a player's poison counters are their team's.
counted_by_team(Player, "poison") :- asked_stat(counters("poison")), player(Player).
stat(Player, counters(Kind), Total) :-
    counted_by_team(Player, Kind), team(Player, Team),
    Total = #sum { Count, Member : counters(Member, Kind, Count), team(Member, Team) }.
