% Comparing objects with each other, and the game's terms for groups of them.

% Objects can be compared by name, color, card type or a number. An object has none, one or several values of each.
% 201.2a: objects have the same name if they have one in common, so an object with no name matches no other.
%! by_name: name
%! by_color: color
%! by_card_type: card type
%! by_permanent_type: permanent type
%! values_of(Stat): <Stat>
%@ aspect(Object, Aspect, Value): the object has this value of the aspect
%@ asked_aspect(Aspect): an expression that is asked for compares objects by this aspect
asked_aspect(Aspect) :- expression(sharing(Aspect, _); distinct(Aspect, _)).
aspect(Object, by_name, Name) :- asked_aspect(by_name), has(Object, name(Name)).
reading_every_color :- asked_aspect(by_color).
aspect(Object, by_color, Color) :- asked_aspect(by_color), has(Object, color(Color)).
aspect(Object, by_card_type, Type) :- asked_aspect(by_card_type), has(Object, type(Type)).
aspect(Object, by_permanent_type, Type) :-
    asked_aspect(by_permanent_type), has(Object, type(Type)), permanent_type(Type).
asked_stat(Stat) :- asked_aspect(values_of(Stat)).
aspect(Object, values_of(Stat), Number) :- asked_aspect(values_of(Stat)), stat(Object, Stat, Number).

% Objects can also be compared by their subtypes of one kind.
%! by_creature_type: creature type
%! by_land_type: land type
%! by_basic_land_type: basic land type
aspect(Object, by_creature_type, Subtype) :-
    asked_aspect(by_creature_type), has(Object, subtype(Subtype)), subtype_of(Subtype, creature).
aspect(Object, by_land_type, Subtype) :-
    asked_aspect(by_land_type), has(Object, subtype(Subtype)), subtype_of(Subtype, land).
aspect(Object, by_basic_land_type, Subtype) :-
    asked_aspect(by_basic_land_type), has(Object, subtype(Subtype)), basic_land_type(Subtype, _).

% An object "shares" an aspect with a set if it has a value in common with anything in the set.
%! sharing(Aspect, Set): that shares a <Aspect> with <Set>
%@ value_to_share(Context, Aspect, Set, Value): something in the set has this value of the aspect
operand(sharing(Aspect, Set), Set) :- expression(sharing(Aspect, Set)).
value_to_share(Context, Aspect, Set, Value) :-
    asked(Context, sharing(Aspect, Set)), referent(Context, Set, Model), aspect(Model, Aspect, Value).
fits(Context, sharing(Aspect, Set), Object) :-
    value_to_share(Context, Aspect, Set, Value), aspect(Object, Aspect, Value).

% The number of different values in a set, and its highest and lowest number, are worked out once the set is complete.
%! distinct(Aspect, Set): the number of different values of <Aspect> among <Set>
%! most(Stat, Set): the greatest <Stat> among <Set>
%! least(Stat, Set): the least <Stat> among <Set>
ranges_over(distinct(Aspect, Set), Set) :- expression(distinct(Aspect, Set)).
ranges_over(most(Stat, Set), Set) :- expression(most(Stat, Set)).
ranges_over(least(Stat, Set), Set) :- expression(least(Stat, Set)).
asked_stat(Stat) :- expression(most(Stat, _); least(Stat, _)).
tally(Amount) :- ranges_over(Amount, _).
operand(Amount, Set) :- ranges_over(Amount, Set).

#program tally(round).

% Each different value counts once, however many objects have it.
tallied_value(Context, distinct(Aspect, Set), Count) :-
    tallied_in_round(distinct(Aspect, Set), round), asked(Context, distinct(Aspect, Set)),
    Count = #count { Value : referent(Context, Set, Object), aspect(Object, Aspect, Value) }.

% Unlike `greatest`, the highest number may be negative. It is only ever compared with the set's own numbers.
tallied_value(Context, most(Stat, Set), Most) :-
    tallied_in_round(most(Stat, Set), round), asked(Context, most(Stat, Set)),
    Most = #max { -1000000000; Number : referent(Context, Set, Thing), stat(Thing, Stat, Number) }.

% 107.2: the lowest number in a set is taken as 0 if nothing in the set has one.
tallied_value(Context, least(Stat, Set), Least) :-
    tallied_in_round(least(Stat, Set), round), asked(Context, least(Stat, Set)),
    Least = #min { Number : referent(Context, Set, Thing), stat(Thing, Stat, Number) }, Least != #sup.
tallied_value(Context, least(Stat, Set), 0) :-
    tallied_in_round(least(Stat, Set), round), asked(Context, least(Stat, Set)),
    #count { Thing : referent(Context, Set, Thing), stat(Thing, Stat, _) } = 0.

#program base.

% A number is even or odd.
%! parity(Stat): <Stat>, as 0 if even and 1 if odd,
asked_stat(Stat) :- asked_stat(parity(Stat)).
stat(Thing, parity(Stat), |Number| \ 2) :- asked_stat(parity(Stat)), stat(Thing, Stat, Number).

% An object has no abilities if it has neither an ability nor a keyword.
%! without_abilities: with no abilities
quality(Object, without_abilities) :-
    asked_quality(without_abilities), located(Object, _), not no_known_characteristics(Object),
    not has(Object, ability(_, _)), not has(Object, keyword(_)).

% 700.5: devotion counts the mana symbols of those colors in the mana costs of the player's permanents. A symbol of two
% of the colors counts once. {X} symbols are counted in the same way.
%! devotion(Player, Colors): the devotion of <Player> to <Colors>
%! symbols_of(Colors): number of <Colors> symbols in the mana cost
stands_for(devotion(Player, Colors), total(symbols_of(Colors), permanents(controlled_by(Player)))) :-
    expression(devotion(Player, Colors)).
counted_color(Colors, Colors) :- asked_stat(symbols_of(Colors)).
counted_color(Colors, (First; Second)) :- counted_color(Colors, or(First, Second)).
symbols_needed(Symbols) :- asked_stat(symbols_of(_)), has(_, mana_cost(Symbols)).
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
%@ outlaw_type(Subtype): an object with this creature type is an outlaw
asked_quality(subtype(Subtype)) :- expression(outlaw), outlaw_type(Subtype).
fits(Context, outlaw, Object) :- asked(Context, outlaw), outlaw_type(Subtype), quality(Object, subtype(Subtype)).
#program cards.
outlaw_type("Assassin"; "Mercenary"; "Pirate"; "Rogue"; "Warlock") :- term(outlaw).
term(Subtype) :- outlaw_type(Subtype).

% 700.8, 700.8a: a party has a place for one creature of each of four types. Its size is the most places that different
% creatures of yours can fill. By Hall's theorem, that is the least, over each set of Places (as bits), of the creatures
% that fit one of those plus the number of other places.
%! party_size: the number of creatures in your party
%@ party_type(Place, Subtype): the place in a party, which is a bit, is for a creature of this type
party_type(1, "Cleric"; 2, "Rogue"; 4, "Warrior"; 8, "Wizard") :- term(party_size).
term(Subtype) :- party_type(_, Subtype).
#program base.
tally(party_size) :- expression(party_size).
could_fill_party_place(Context, Place, Object) :-
    asked(Context, party_size), binding(Context, you, Player), has(Object, controller(Player)),
    zone(Object, battlefield), has(Object, type(creature)), has(Object, subtype(Subtype)), party_type(Place, Subtype).
party_bound(Context, Places, Others + Count) :-
    asked(Context, party_size), Places = 0..15,
    Others = #count { Place : party_type(Place, _), Place & Places = 0 },
    Count = #count { Object : could_fill_party_place(Context, Place, Object), Place & Places != 0 }.
#program tally(round).
tallied_value(Context, party_size, Size) :-
    tallied_in_round(party_size, round), asked(Context, party_size),
    Size = #min { Bound : party_bound(Context, _, Bound) }.
