% The types of mana, and the sets of them that cards name.

% 106.1a, 106.1b: a card can name one type of mana, "any color" for the five colors, or "any type" for all six types.
%! mana_type(Type): <Type>
%! any_color: the five colors
%! all_types: any type
fits(Context, mana_type(Type), Type) :- asked(Context, mana_type(Type)).
fits(Context, any_color, Color) :- asked(Context, any_color), color(Color).
fits(Context, all_types, Type) :- asked(Context, all_types), mana_type(Type).

% "Any of that card's colors" names each color that one of those objects has.
%! colors_of(Set): the colors of <Set>
operand(colors_of(Set), Set) :- expression(colors_of(Set)).
reading_color(Object) :- asked(Context, colors_of(Set)), referent(Context, Set, Object).
fits(Context, colors_of(Set), Color) :-
    asked(Context, colors_of(Set)), referent(Context, Set, Object), has(Object, color(Color)).

% "Any type that land produced" names each type of mana in the event that triggered the ability.
%! types_produced: the types that were produced
fits(Context, types_produced, Type) :- asked(Context, types_produced), binding(Context, event_mana, Type).

#program cards.
% 106.1b: the six types of mana are the five colors and colorless.
%@ mana_type(Type): this is one of the six types of mana
mana_type(w; u; b; r; g; c).
