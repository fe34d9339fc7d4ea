% 106.12b: replacement effects on the mana that an ability produces.

%! produce_instead(Mana): it produces <Mana> instead of any other type and amount
%! multiply_mana(Factor): it produces <Factor> times as much instead
%! recolor_mana(From, To): it produces <To> mana instead of <From> mana
symbols(Mana) :- following(_, produce_instead(Mana)).
new_yield(Type, all, Count) :- following(_, produce_instead(Mana)), symbols_in(Mana, Type, Count).
new_yield(Type, Type, Count * Factor) :-
    following(_, multiply_mana(Factor)), modifying(Event), yields(Event, Type, Count).

asks(Context, From) :- following(Context, recolor_mana(From, _)).
recolored(Type) :- following(Context, recolor_mana(From, _)), fits(Context, From, Type).
new_yield(To, Type, Count) :-
    following(_, recolor_mana(_, To)), modifying(Event), yields(Event, Type, Count), recolored(Type).
new_yield(Type, Type, Count) :-
    following(_, recolor_mana(_, _)), modifying(Event), yields(Event, Type, Count), not recolored(Type).

%! recolor_mana_to(From, Options): it produces one of <Options> instead of <From> mana
asks(Context, (From; Options)) :- following(Context, recolor_mana_to(From, Options)).
new_type(Type) :- following(Context, recolor_mana_to(_, Options)), fits(Context, Options, Type).
{ type_taken(Type) : new_type(Type) } = 1 :- new_type(_).
then(next, following(Context, recolor_mana(From, Type))) :- following(Context, recolor_mana_to(From, _)), type_taken(Type).
chose(Player, names_value(Type)) :-
    following(Context, recolor_mana_to(_, _)), binding(Context, you, Player), type_taken(Type), 2 { new_type(_) }.

del(yields(Event, Type, Count)) :- new_yield(_, _, _), modifying(Event), yields(Event, Type, Count).
add(yields(Event, Type, Total)) :-
    new_yield(Type, _, _), modifying(Event), Total = #sum { Count, Was : new_yield(Type, Was, Count) }.
new_amount(Event, Total) :-
    new_yield(_, _, _), modifying(Event), Total = #sum { Count, Type, Was : new_yield(Type, Was, Count) }.
