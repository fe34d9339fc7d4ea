% Permanents that gain abilities in stages: Classes, levelers, stations and Cases.

% 716.2a, 716.2d: a Class goes up one level at a time, from level 1.
%@ class_level(Object, Level): its level, if that isn't 1
%! section(Condition, Text): <Text>; and what follows, while <Condition>
%! set_level(Level): this Class's level becomes <Level>
%! level_from(Level): this Class is level <Level> or greater
%! level_before(Level): this Class is one level below <Level>
%! reach_level(Level): become level <Level>
%! level(Level): level <Level>
holds(Context, level_from(Least)) :-
    asked(Context, level_from(Least)), binding(Context, this, Class), class_level(Class, Level), Level >= Least.
holds(Context, level_before(Next)) :-
    asked(Context, level_before(Next)), binding(Context, this, Class), class_level(Class, Next - 1).
holds(Context, level_before(2)) :-
    asked(Context, level_before(2)), binding(Context, this, Class), not class_level(Class, _).
levelling(Class, Level) :-
    following(Context, set_level(Level)), binding(Context, this, Class), zone(Class, battlefield).
del(class_level(Class, Old)) :- levelling(Class, _), class_level(Class, Old).
add(class_level(Class, Level)) :- levelling(Class, Level).
announce(reach_level(Level), Class, none, 1) :- levelling(Class, Level), not class_level(Class, Level).
did("716.2a", set_level(Level)) :- levelling(_, Level).
add(class_level(Class, Level)) :- setting_up, listed(Class, level(Level)), Level > 1.
add(seen(Class, level(Level))) :- describing, class_level(Class, Level), zone(Class, battlefield).

% 721.2a: a station symbol counts charge counters.
%! stationed(Count): this has <Count> or more charge counters
stands_for(stationed(Count), compare(total(counters("charge"), this), at_least, n(Count))) :-
    expression(stationed(Count)).

% 719.3b: a Case stays solved for as long as it is on the battlefield.
%@ is_solved(Object): it has that designation
%! solved: solved
%! become_solved: this Case becomes solved
holds(Context, solved) :- asked(Context, solved), binding(Context, this, Case), is_solved(Case).
add(is_solved(Case)) :- following(Context, become_solved), binding(Context, this, Case), zone(Case, battlefield).
did("719.3a", become_solved) :- following(_, become_solved).
add(seen(Case, solved)) :- describing, is_solved(Case), zone(Case, battlefield).

#program cards.
%@ heading(Shape): the reader turns a line of this shape into plain abilities
heading(section(Condition, Text)) :- term(section(Condition, Text)).

% 702.87a: level up.
%! level_up(Cost): level up (<Cost>)
means(level_up(Cost), restricted(activated(Cost, put_counters(this, "level", n(1))), as_sorcery)) :-
    keyword(level_up(Cost)).

% 702.184a: station.
%! station: station
means(station, restricted(activated(
    and(pick(you, "stationing", exactly(n(1)), permanents(and(is(type(creature)),
    and(non(tapped), and(other, controlled_by(you)))))),
        tap(the(picked("stationing")))),
    put_counters(this, "charge", total(power, the(picked("stationing"))))), as_sorcery)) :- keyword(station).

% 721.2b, 721.2c: the power and toughness box belongs to the last station symbol.
station_symbol(Face, Count) :-
    printed_ability(Face, _, static(while(stationed(Count), _))), not printed(Face, type(creature)).
set_aside(Face, power(Power)) :- station_symbol(Face, _), printed(Face, power(Power)).
set_aside(Face, toughness(Toughness)) :- station_symbol(Face, _), printed(Face, toughness(Toughness)).
crewed_size(Face, Power, Toughness) :-
    station_symbol(Face, _), printed(Face, power(Power)), printed(Face, toughness(Toughness)).
implied_ability(Face, static(while(stationed(Count), affects(this,
    and(adds_type(type(creature)), and(base_power(n(Power)), base_toughness(n(Toughness)))))))) :-
    crewed_size(Face, Power, Toughness), station_symbol(Face, Count), Other <= Count : station_symbol(Face, Other).
unplaced(Face, 0) :- crewed_size(Face, star(_), _).
unplaced(Face, 0) :- crewed_size(Face, _, star(_)).
