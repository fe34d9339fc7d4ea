% Permanents that gain abilities in stages: Classes, levelers, stations and Cases.

% 716.2a, 716.2d: a level bar can be activated only at the level just below it, and its abilities apply from its own
% level up. The grammar builds both from these conditions. A Class with no level on record is level 1.
%! level_from(Level): this Class is level <Level> or greater
%! level_before(Level): this Class is one level below <Level>
%@ class_level(Object, Level): the Class has this level. Level 1 isn't recorded
holds(Context, level_from(Least)) :-
    asked(Context, level_from(Least)), binding(Context, this, Class), class_level(Class, Level), Level >= Least.
holds(Context, level_before(Next)) :-
    asked(Context, level_before(Next)), binding(Context, this, Class), class_level(Class, Next - 1).
holds(Context, level_before(2)) :-
    asked(Context, level_before(2)), binding(Context, this, Class), not class_level(Class, _).

% 716.2a: a level bar's ability sets the level of its Class. Triggers see that, if it is a change.
%! set_level(Level): this Class's level becomes <Level>
%! reach_level(Level): become level <Level>
becomes_level(Class, Level) :-
    following(Context, set_level(Level)), binding(Context, this, Class), zone(Class, battlefield).
del(class_level(Class, Old)) :- becomes_level(Class, _), class_level(Class, Old).
add(class_level(Class, Level)) :- becomes_level(Class, Level).
announce(reach_level(Level), Class, none, 1) :- becomes_level(Class, Level), not class_level(Class, Level).
did("716.2a", set_level(Level)) :- becomes_level(_, Level).

% A scenario can give a Class its level, and outcomes show it.
%! level(Level): level <Level>
add(class_level(Class, Level)) :- setting_up, listed(Class, level(Level)), Level > 1.
add(seen(Class, level(Level))) :- describing, class_level(Class, Level), zone(Class, battlefield).

% 721.2a: the abilities under a station symbol apply while the permanent has at least that many charge counters.
%! stationed(Count): this has <Count> or more charge counters
stands_for(stationed(Count), compare(total(counters("charge"), this), at_least, n(Count))) :-
    expression(stationed(Count)).

% 719.3a, 719.3b, 702.169a: a Case becomes solved by its "to solve" trigger, which the grammar builds. It stays solved
% while it is on the battlefield, and its "solved" ability has that as its condition.
%! solved: solved
%! become_solved: this Case becomes solved
%@ is_solved(Object): the Case is solved
holds(Context, solved) :- asked(Context, solved), binding(Context, this, Case), is_solved(Case).
add(is_solved(Case)) :- following(Context, become_solved), binding(Context, this, Case), zone(Case, battlefield).
did("719.3a", become_solved) :- following(_, become_solved).
add(seen(Case, solved)) :- describing, is_solved(Case), zone(Case, battlefield).

#program cards.

% A level bar or symbol heads a section of the text. Reading the card puts that section's abilities under its condition.
%! section(Condition, Text): <Text>; and what follows, while <Condition>
%@ heading(Shape): reading a card turns a line of this shape, and the lines under it, into plain abilities
heading(section(Condition, Text)) :- term(section(Condition, Text)).

% 702.87a: as a sorcery, pay the level up cost to give the permanent a level counter.
%! level_up(Cost): level up (<Cost>)
means(level_up(Cost), restricted(activated(Cost, put_counters(this, "level", n(1))), as_sorcery)) :-
    keyword(level_up(Cost)).

% 702.184a: as a sorcery, tap another creature of yours to give the station as many charge counters as that has power.
%! station: station
means(station, restricted(
    activated(
        and(pick(you, "stationing", exactly(n(1)),
                permanents(and(is(type(creature)), and(non(tapped), and(other, controlled_by(you)))))),
            tap(the(picked("stationing")))),
        put_counters(this, "charge", total(power, the(picked("stationing"))))),
    as_sorcery
)) :- keyword(station).

% 721.2c: a station card doesn't have its printed power and toughness of itself.
station_symbol(Face, Count) :-
    printed_ability(Face, _, static(while(stationed(Count), _))), not printed(Face, type(creature)).
not_taken_from_face(Face, power(Power)) :- station_symbol(Face, _), printed(Face, power(Power)).
not_taken_from_face(Face, toughness(Toughness)) :- station_symbol(Face, _), printed(Face, toughness(Toughness)).

% 721.2b: the power and toughness box goes with the highest station symbol, which makes the permanent a creature of that
% size as well. A box with a * makes the card unsupported.
station_size(Face, Power, Toughness) :-
    station_symbol(Face, _), printed(Face, power(Power)), printed(Face, toughness(Toughness)).
implied_ability(Face, static(while(stationed(Count), affects(this,
    and(adds_type(type(creature)), and(base_power(n(Power)), base_toughness(n(Toughness))))
)))) :- station_size(Face, Power, Toughness), station_symbol(Face, Count), Other <= Count : station_symbol(Face, Other).
line_of_unknown_kind(Face, 0) :- station_size(Face, star(_), _).
line_of_unknown_kind(Face, 0) :- station_size(Face, _, star(_)).
