% Adding mana, and the sets of mana types that cards name.

%! [infallible] add_mana(Players, Amount, Mana): <Players> adds <Amount> times: <Mana>
%! one_type(Types): mana of one type among <Types>
%! any_mix(Types): mana in any mix of <Types>
%! produce: make mana
%! tap_for_mana: be tapped for mana
%@ making(Type, Count): the mana that the task makes
adding(Context, Who, Amount, Mana) :- following(Context, add_mana(Who, Amount, Mana)), not surveyed_first,
    not pledged(Context).
asks(Context, (Who; Amount)) :- adding(Context, Who, Amount, _).
portions(Count) :- adding(Context, _, Amount, _), quantity(Context, Amount, Count), Count > 0.
receiver(Player) :- adding(Context, Who, _, _), member(Context, Who, Player).

symbols(Mana) :- adding(_, _, _, Mana).
making(Type, Count * Each) :- adding(_, _, _, Mana), symbols_in(Mana, Type, Each), portions(Count).

% 106.5: mana of an undefined type is no mana.
asks(Context, Types) :- adding(Context, _, _, (one_type(Types); any_mix(Types))).
on_offer(Type) :- adding(Context, _, _, (one_type(Types); any_mix(Types))), fits(Context, Types, Type), portions(_).
{ making(Type, Count) : on_offer(Type) } = 1 :- adding(_, _, _, one_type(_)), portions(Count), on_offer(_).
{ making(Type, 1..Count) } 1 :- adding(_, _, _, any_mix(_)), portions(Count), on_offer(Type).
:- adding(_, _, _, any_mix(_)), portions(Count), on_offer(_), #sum { Part, Type : making(Type, Part) } != Count.
%! mana_of(Count, Type): <Count> <Type> mana
chose(Player, mana_of(Count, Type)) :- receiver(Player), making(Type, Count), 2 { on_offer(_) }.

%! each_type(Types): mana of each type among <Types>
%! all_different(Types): mana, each of a different type among <Types>
%! one_run(Runs): one of <Runs>
asks(Context, Types) :- adding(Context, _, _, (each_type(Types); all_different(Types))).
making(Type, Count) :- adding(Context, _, _, each_type(Types)), fits(Context, Types, Type), portions(Count).
total_made(Count * Kinds) :-
    adding(Context, _, _, each_type(Types)), portions(Count), Kinds = #count { Type : fits(Context, Types, Type) }.
on_offer(Type) :- adding(Context, _, _, all_different(Types)), fits(Context, Types, Type).
Count { making(Type, 1) : on_offer(Type) } Count :- adding(_, _, _, all_different(_)), portions(Count).
run(Runs) :- adding(_, _, _, one_run(Runs)).
run(First; Second) :- run(or(First, Second)).
symbols(Run) :- run(Run).
run_size(Run, Total) :- run(Run), Total = #sum { Each, Type : symbols_in(Run, Type, Each) }, Total > 0.
{ run_taken(Run) : run_size(Run, _) } = 1 :- run_size(_, _).
making(Type, Count * Each) :- run_taken(Run), symbols_in(Run, Type, Each), portions(Count).
total_made(Count * Total) :- run_taken(Run), run_size(Run, Total), portions(Count).
chose(Player, mana_of(Count, Type)) :- receiver(Player), making(Type, Count), run_taken(_).

total_made(Count) :- portions(Count), on_offer(_).
total_made(Count * Total) :-
    portions(Count), adding(_, _, _, Mana), Total = #sum { Each, Type : symbols_in(Mana, Type, Each) }, Total > 0.
propose(produce, Source, Player, Total) :-
    total_made(Total), receiver(Player), acting(Context), binding(Context, this, Source).
add(yields(Event, Type, Count)) :- proposed(Event, produce, _, _), making(Type, Count).
apart :- adding(_, _, _, _).

% 106.12: a permanent is tapped for mana if a mana ability of it with {T} in its cost makes mana.
qualify(produce, Source, Player, for_mana) :-
    propose(produce, Source, Player, _), acting(Context), binding(Context, tapped_for_mana, yes).
describes(Event, tap_for_mana, Source, Player) :-
    mentioned(tap_for_mana), under_review(Event), event(Event, produce, Source, Player), detail(Event, for_mana).
event_binding(Event, event_mana, Type) :- under_review(Event), yields(Event, Type, _).

% 106.4: it goes into the player's pool, which empties as each step ends (500.5).
%! adds(Player, Count, Type): <Player> adds <Count> <Type> mana
pool_change(Player, Type, Tag, Event, Count) :-
    happening(Event, produce, _, Player, _), yields(Event, Type, Count), tag_of(Event, Tag).
did("106.4", adds(Player, Count, Type)) :- happening(Event, produce, _, Player, _), yields(Event, Type, Count).
del(pool(Player, Type, Tag, Held)) :- pool_change(Player, Type, Tag, _, _), pool(Player, Type, Tag, Held).
add(pool(Player, Type, Tag, Total)) :-
    pool_change(Player, Type, Tag, _, _),
    Total = #sum { Held : pool(Player, Type, Tag, Held); Change, Key : pool_change(Player, Type, Tag, Key, Change) },
    Total > 0.
del(pool(Player, Type, Tag, Held)) :- step_ends, pool(Player, Type, Tag, Held), not retained(Player, Type, Tag).

%! mana_type(Type): <Type>
%! any_color: the five colors
%! colors_of(Set): the colors of <Set>
%! types_produced: the types that were produced
fits(Context, mana_type(Type), Type) :- asked(Context, mana_type(Type)).
fits(Context, any_color, Color) :- asked(Context, any_color), color(Color).
operand(colors_of(Set), Set) :- expression(colors_of(Set)).
reading_color(Object) :- asked(Context, colors_of(Set)), referent(Context, Set, Object).
fits(Context, colors_of(Set), Color) :-
    asked(Context, colors_of(Set)), referent(Context, Set, Object), has(Object, color(Color)).
fits(Context, types_produced, Type) :- asked(Context, types_produced), binding(Context, event_mana, Type).

% 106.12a: a trigger or replacement on one type of mana needs that type to be produced.
%! produced(Types): it makes <Types> mana
operand(produced(Types), Types) :- expression(produced(Types)).
holds(Context, produced(Types)) :-
    asked(Context, produced(Types)), fits(Context, Types, Type), binding(Context, event_mana, Type).

#program cards.
% 106.1b: there are six types of mana.
%@ mana_type(Type): one of the six
mana_type(w; u; b; r; g; c).

% 605.1a: an activated ability that could add mana, has no target and isn't a loyalty ability is a mana ability.
adds_mana(Ability) :- inside(Ability, add_mana(_, _, _)).
mana_ability(Ability) :-
    activation_cost(Ability, _), adds_mana(Ability), not slot(Ability, _, _, _), not loyalty_ability(Ability).
