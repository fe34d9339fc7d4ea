% 106.12b: replacement effects that change the mana that is produced. Each gives the event a new yield.

% "It produces {B} instead of any other type and amount" discards the old yield.
%! produce_instead(Mana): it produces <Mana> instead of any other type and amount
symbols_needed(Mana) :- following(_, produce_instead(Mana)).
replaced_mana(Type, all, Count) :- following(_, produce_instead(Mana)), symbols_in(Mana, Type, Count).

% "It produces twice as much" multiplies each type.
%! multiply_mana(Factor): it produces <Factor> times as much instead
replaced_mana(Type, Type, Count * Factor) :-
    following(_, multiply_mana(Factor)), modifying(Event), produces_mana(Event, Type, Count).

% "It produces colorless mana instead" changes the named types, and keeps the other types and every amount.
%! recolor_mana(From, To): it produces <To> mana instead of <From> mana
asks(Context, From) :- following(Context, recolor_mana(From, _)).
recolored(Type) :- following(Context, recolor_mana(From, _)), fits(Context, From, Type).
replaced_mana(To, Type, Count) :-
    following(_, recolor_mana(_, To)), modifying(Event), produces_mana(Event, Type, Count), recolored(Type).
replaced_mana(Type, Type, Count) :-
    following(_, recolor_mana(_, _)), modifying(Event), produces_mana(Event, Type, Count), not recolored(Type).

% Where the effect offers several new types, its controller chooses one, and the mana is then changed to that type.
%! recolor_mana_to(From, Options): it produces one of <Options> instead of <From> mana
asks(Context, (From; Options)) :- following(Context, recolor_mana_to(From, Options)).
new_type_offered(Type) :- following(Context, recolor_mana_to(_, Options)), fits(Context, Options, Type).
{ new_type_chosen(Type) : new_type_offered(Type) } = 1 :- new_type_offered(_).
then(next, following(Context, recolor_mana(From, Type))) :-
    following(Context, recolor_mana_to(From, _)), new_type_chosen(Type).
chose(Player, names_value(Type)) :-
    following(Context, recolor_mana_to(_, _)), binding(Context, you, Player), new_type_chosen(Type),
    2 { new_type_offered(_) }.

% The new yield takes the place of the event's old one, and the event's amount becomes its total.
del(produces_mana(Event, Type, Count)) :- replaced_mana(_, _, _), modifying(Event), produces_mana(Event, Type, Count).
add(produces_mana(Event, Type, Total)) :-
    replaced_mana(Type, _, _), modifying(Event), Total = #sum { Count, Was : replaced_mana(Type, Was, Count) }.
new_amount(Event, Total) :-
    replaced_mana(_, _, _), modifying(Event), Total = #sum { Count, Type, Was : replaced_mana(Type, Was, Count) }.
