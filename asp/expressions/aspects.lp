% Comparing objects with each other: what they share, and how many different values they have.

%! by_name: name
%! by_color: color
%! by_card_type: card type
%! by_permanent_type: permanent type
%! by_creature_type: creature type
%! by_land_type: land type
%! by_basic_land_type: basic land type
%! values_of(Stat): <Stat>
asked_aspect(Aspect) :- expression(sharing(Aspect, _); distinct(Aspect, _)).
% 201.2a: an object with no name doesn't have the same name as any other.
aspect(Object, by_name, Name) :- asked_aspect(by_name), has(Object, name(Name)).
reading_every_color :- asked_aspect(by_color).
aspect(Object, by_color, Color) :- asked_aspect(by_color), has(Object, color(Color)).
aspect(Object, by_card_type, Type) :- asked_aspect(by_card_type), has(Object, type(Type)).
aspect(Object, by_permanent_type, Type) :-
    asked_aspect(by_permanent_type), has(Object, type(Type)), permanent_type(Type).
aspect(Object, by_creature_type, Subtype) :-
    asked_aspect(by_creature_type), has(Object, subtype(Subtype)), subtype_of(Subtype, creature).
aspect(Object, by_land_type, Subtype) :-
    asked_aspect(by_land_type), has(Object, subtype(Subtype)), subtype_of(Subtype, land).
aspect(Object, by_basic_land_type, Subtype) :-
    asked_aspect(by_basic_land_type), has(Object, subtype(Subtype)), basic_land_type(Subtype, _).
asked_stat(Stat) :- asked_aspect(values_of(Stat)).
aspect(Object, values_of(Stat), Number) :- asked_aspect(values_of(Stat)), stat(Object, Stat, Number).

%! sharing(Aspect, Set): that shares a <Aspect> with <Set>
operand(sharing(Aspect, Set), Set) :- expression(sharing(Aspect, Set)).
shared(Context, Aspect, Set, Value) :-
    asked(Context, sharing(Aspect, Set)), referent(Context, Set, Model), aspect(Model, Aspect, Value).
fits(Context, sharing(Aspect, Set), Object) :- shared(Context, Aspect, Set, Value), aspect(Object, Aspect, Value).

%! distinct(Aspect, Set): the number of different values of <Aspect> among <Set>
%! most(Stat, Set): the greatest <Stat> among <Set>
%! least(Stat, Set): the least <Stat> among <Set>
surveys(distinct(Aspect, Set), Set) :- expression(distinct(Aspect, Set)).
surveys(most(Stat, Set), Set) :- expression(most(Stat, Set)).
surveys(least(Stat, Set), Set) :- expression(least(Stat, Set)).
asked_stat(Stat) :- expression(most(Stat, _); least(Stat, _)).
tally(Amount) :- surveys(Amount, _).
operand(Amount, Set) :- surveys(Amount, Set).

%! parity(Stat): <Stat>, as 0 if even and 1 if odd,
asked_stat(Stat) :- asked_stat(parity(Stat)).
stat(Thing, parity(Stat), |Number| \ 2) :- asked_stat(parity(Stat)), stat(Thing, Stat, Number).

%! without_abilities: with no abilities
quality(Object, without_abilities) :-
    asked_quality(without_abilities), located(Object, _), not faceless(Object),
    not has(Object, ability(_, _)), not has(Object, keyword(_)).

% 700.5: devotion counts the mana symbols of those colors. A symbol of two of them counts once.
%! devotion(Player, Colors): the devotion of <Player> to <Colors>
%! symbols_of(Colors): number of <Colors> symbols in the mana cost
stands_for(devotion(Player, Colors), total(symbols_of(Colors), permanents(controlled_by(Player)))) :-
    expression(devotion(Player, Colors)).
counted_color(Colors, Colors) :- asked_stat(symbols_of(Colors)).
counted_color(Colors, (First; Second)) :- counted_color(Colors, or(First, Second)).
symbols(Symbols) :- asked_stat(symbols_of(_)), has(_, mana_cost(Symbols)).
counted_symbol(Colors, Symbol) :- counted_color(Colors, Color), symbol_color(Symbol, Color).
counted_symbol(x, x) :- asked_stat(symbols_of(x)).
stat(Object, symbols_of(Colors), Total) :-
    asked_stat(symbols_of(Colors)), has(Object, mana_cost(Symbols)),
    Total = #sum { Count, Symbol : symbols_in(Symbols, Symbol, Count), counted_symbol(Colors, Symbol) }.

% 700.6: legendary objects, artifacts and Sagas are historic.
%! historic: historic
stands_for(historic, or(is(supertype(legendary)), or(is(type(artifact)), is(subtype("Saga"))))) :- expression(historic).

% 700.12: an outlaw has one of five creature types.
%! outlaw: outlaw
asked_quality(subtype(Subtype)) :- expression(outlaw), outlaw_type(Subtype).
fits(Context, outlaw, Object) :- asked(Context, outlaw), outlaw_type(Subtype), quality(Object, subtype(Subtype)).

% 700.8, 700.8a: a party has up to one creature for each of four types, filled so as to be as large as it can.
%! party_size: the number of creatures in your party
tally(party_size) :- expression(party_size).
recruit(Context, Place, Object) :-
    asked(Context, party_size), binding(Context, you, Player), has(Object, controller(Player)),
    zone(Object, battlefield), has(Object, type(creature)), has(Object, subtype(Subtype)), party_type(Place, Subtype).
% By Hall's theorem, that is the least of these bounds. Places is a set of the four, as bits.
party_bound(Context, Places, Others + Count) :-
    asked(Context, party_size), Places = 0..15,
    Others = #count { Place : party_type(Place, _), Place & Places = 0 },
    Count = #count { Object : recruit(Context, Place, Object), Place & Places != 0 }.

#program tally(round).
tallied_value(Context, distinct(Aspect, Set), Count) :-
    due(distinct(Aspect, Set), round), asked(Context, distinct(Aspect, Set)),
    Count = #count { Value : referent(Context, Set, Object), aspect(Object, Aspect, Value) }.
% Unlike `greatest`, this may be negative. It is only ever compared with the members' own values.
tallied_value(Context, most(Stat, Set), Most) :-
    due(most(Stat, Set), round), asked(Context, most(Stat, Set)),
    Most = #max { -1000000000; Number : referent(Context, Set, Thing), stat(Thing, Stat, Number) }.
tallied_value(Context, least(Stat, Set), Least) :-
    due(least(Stat, Set), round), asked(Context, least(Stat, Set)),
    Least = #min { Number : referent(Context, Set, Thing), stat(Thing, Stat, Number) }, Least != #sup.
% 107.2: the least of no numbers is 0.
tallied_value(Context, least(Stat, Set), 0) :-
    due(least(Stat, Set), round), asked(Context, least(Stat, Set)),
    #count { Thing : referent(Context, Set, Thing), stat(Thing, Stat, _) } = 0.
tallied_value(Context, party_size, Size) :-
    due(party_size, round), asked(Context, party_size), Size = #min { Bound : party_bound(Context, _, Bound) }.

#program cards.
%@ outlaw_type(Subtype): one of the creature types of outlaws
%@ party_type(Place, Subtype): one of the creature types of a party
outlaw_type("Assassin"; "Mercenary"; "Pirate"; "Rogue"; "Warlock") :- term(outlaw).
party_type(1, "Cleric"; 2, "Rogue"; 4, "Warrior"; 8, "Wizard") :- term(party_size).
term(Subtype) :- outlaw_type(Subtype).
term(Subtype) :- party_type(_, Subtype).
