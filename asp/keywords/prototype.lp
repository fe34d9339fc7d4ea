% 702.160, 718: prototype.
#program cards.

% 702.160a: prototype works on the stack, where it lets the spell be cast with its second mana cost and size.
%! prototype(Symbols, Power, Toughness): prototype <Symbols>, <Power>/<Toughness>
%! prototyping(Symbols, Power, Toughness): it may be cast with mana cost <Symbols>, as a <Power>/<Toughness>
means(prototype(Symbols, Power, Toughness),
    restricted(static(prototyping(Symbols, Power, Toughness)), from_zone(stack))
) :- keyword(prototype(Symbols, Power, Toughness)).

% 718.3b: the second mana cost brings its own mana value and colors. The usual cost, mana value and size are replaced.
symbols_needed(Symbols) :- keyword(prototype(Symbols, _, _)).
prototype_cost_gives(Symbols, (mana_cost(Symbols); mana_value(Total))) :-
    keyword(prototype(Symbols, _, _)),
    Total = #sum { Count * Worth, Symbol : symbols_in(Symbols, Symbol, Count), symbol_worth(Symbol, Worth) }.
prototype_cost_gives(Symbols, color(Color)) :-
    keyword(prototype(Symbols, _, _)), symbols_in(Symbols, Symbol, _), symbol_color(Symbol, Color).
prototype_replaces(Characteristic) :-
    face_has(Face, keyword(prototype(_, _, _))), face_has(Face, Characteristic),
    @name(Characteristic) = ("mana_cost"; "mana_value"; "power"; "toughness").

#program base.

% 702.160a: casting it prototyped is offered as if it were an optional cost of nothing. Taking that changes the spell's
% copiable values.
optional_cost_offered("prototype", nothing) :- announcing(Spell), in_force(on(Spell, _, _), prototyping(_, _, _)).
cast_prototyped(Spell, Values, prototyped(Values, Symbols, Power, Toughness)) :-
    announcing(Spell), optional_cost_chosen("prototype", _), shows(Spell, Values),
    in_force(on(Spell, _, _), prototyping(Symbols, Power, Toughness)).
del(shows(Spell, Old)) :- cast_prototyped(Spell, Old, _).
add(shows(Spell, New)) :- cast_prototyped(Spell, _, New).

% 718.3b: a prototyped spell or permanent has the second mana cost, its colors, and the second power and toughness.
% Its other characteristics are as usual.
values_needed(Values) :- values_needed(prototyped(Values, _, _, _)).
values_have(prototyped(Values, Symbols, Power, Toughness), Characteristic) :-
    values_needed(prototyped(Values, Symbols, Power, Toughness)), values_have(Values, Characteristic),
    not prototype_replaces(Characteristic).
values_have(prototyped(Values, Symbols, Power, Toughness), Characteristic) :-
    values_needed(prototyped(Values, Symbols, Power, Toughness)), prototype_cost_gives(Symbols, Characteristic).
values_have(prototyped(Values, Symbols, Power, Toughness), (power(Power); toughness(Toughness))) :-
    values_needed(prototyped(Values, Symbols, Power, Toughness)).
