% Adding mana: which mana an instruction makes, and the event that puts it in a pool.

% 106.3: an instruction to add mana says who adds it, which mana, and how many times over.
% It waits if it says "could produce", and late/debts.lp takes it over if its mana goes to a payment that is left open.
%! [infallible] add_mana(Players, Amount, Mana): <Players> adds <Amount> times: <Mana>
adding_mana(Context, Who, Amount, Mana) :-
    following(Context, add_mana(Who, Amount, Mana)), not waits_for_could_produce, not mana_goes_to_debt(Context).
asks(Context, (Who; Amount)) :- adding_mana(Context, Who, Amount, _).
times_added(Count) :- adding_mana(Context, _, Amount, _), quantity(Context, Amount, Count), Count > 0.
mana_receiver(Player) :- adding_mana(Context, Who, _, _), member(Context, Who, Player).

% Mana that is written as symbols is made as written.
%@ making_mana(Type, Count): the task makes so much mana of this type
symbols_needed(Mana) :- adding_mana(_, _, _, Mana).
making_mana(Type, Count * Each) :- adding_mana(_, _, _, Mana), symbols_in(Mana, Type, Each), times_added(Count).
total_made(Count * Total) :-
    times_added(Count), adding_mana(_, _, _, Mana), Total = #sum { Each, Type : symbols_in(Mana, Type, Each) },
    Total > 0.

% "Mana of any one color" is all of one type that the player chooses. "In any combination" is split as they choose.
% 106.5: if there is no type to choose from, no mana is made.
%! one_type(Types): mana of one type among <Types>
%! any_mix(Types): mana in any mix of <Types>
%! mana_of(Count, Type): <Count> <Type> mana
asks(Context, Types) :- adding_mana(Context, _, _, (one_type(Types); any_mix(Types))).
type_on_offer(Type) :-
    adding_mana(Context, _, _, (one_type(Types); any_mix(Types))), fits(Context, Types, Type), times_added(_).
{ making_mana(Type, Count) : type_on_offer(Type) } = 1 :-
    adding_mana(_, _, _, one_type(_)), times_added(Count), type_on_offer(_).
{ making_mana(Type, 1..Count) } 1 :- adding_mana(_, _, _, any_mix(_)), times_added(Count), type_on_offer(Type).
:- adding_mana(_, _, _, any_mix(_)), times_added(Count), type_on_offer(_),
    #sum { Part, Type : making_mana(Type, Part) } != Count.
chose(Player, mana_of(Count, Type)) :- mana_receiver(Player), making_mana(Type, Count), 2 { type_on_offer(_) }.
total_made(Count) :- times_added(Count), type_on_offer(_).

% "One mana of each of those colors" makes each of those types.
%! each_type(Types): mana of each type among <Types>
asks(Context, Types) :- adding_mana(Context, _, _, (each_type(Types); all_different(Types))).
making_mana(Type, Count) :-
    adding_mana(Context, _, _, each_type(Types)), fits(Context, Types, Type), times_added(Count).
total_made(Count * Kinds) :-
    adding_mana(Context, _, _, each_type(Types)), times_added(Count),
    Kinds = #count { Type : fits(Context, Types, Type) }.

% "Two mana of different colors" makes one each of so many types that the player chooses.
%! all_different(Types): mana, each of a different type among <Types>
type_on_offer(Type) :- adding_mana(Context, _, _, all_different(Types)), fits(Context, Types, Type).
Count { making_mana(Type, 1) : type_on_offer(Type) } Count :-
    adding_mana(_, _, _, all_different(_)), times_added(Count).

% "{W}{W}, {W}{U}, or {U}{U}" makes the one run of symbols that the player chooses.
%! one_run(Runs): one of <Runs>
run_on_offer(Runs) :- adding_mana(_, _, _, one_run(Runs)).
run_on_offer(First; Second) :- run_on_offer(or(First, Second)).
symbols_needed(Run) :- run_on_offer(Run).
run_size(Run, Total) :- run_on_offer(Run), Total = #sum { Each, Type : symbols_in(Run, Type, Each) }, Total > 0.
{ run_taken(Run) : run_size(Run, _) } = 1 :- run_size(_, _).
making_mana(Type, Count * Each) :- run_taken(Run), symbols_in(Run, Type, Each), times_added(Count).
total_made(Count * Total) :- run_taken(Run), run_size(Run, Total), times_added(Count).
chose(Player, mana_of(Count, Type)) :- mana_receiver(Player), making_mana(Type, Count), run_taken(_).

% 106.3: making mana is an event, so it can be replaced. Its source is the spell, or the source of the ability.
%! produce: make mana
propose(produce, Source, Player, Total) :-
    total_made(Total), mana_receiver(Player), acting(Context), binding(Context, this, Source).
add(produces_mana(Event, Type, Count)) :- proposed(Event, produce, _, _), making_mana(Type, Count).
happens_separately :- adding_mana(_, _, _, _).

% 106.12: a permanent is tapped for mana if a mana ability of it with {T} in its cost makes mana.
% stack/activating.lp gives such an activation the role `tapped_for_mana`.
%! tap_for_mana: be tapped for mana
proposed_detail(produce, Source, Player, for_mana) :-
    propose(produce, Source, Player, _), acting(Context), binding(Context, tapped_for_mana, yes).
describes(Event, tap_for_mana, Source, Player) :-
    mentioned(tap_for_mana), under_review(Event), event(Event, produce, Source, Player), detail(Event, for_mana).

% 106.12a, 106.12b: a trigger or a replacement effect that names a type of mana applies only if that type is produced.
%! produced(Types): it makes <Types> mana
event_binding(Event, event_mana, Type) :- under_review(Event), produces_mana(Event, Type, _).
operand(produced(Types), Types) :- expression(produced(Types)).
holds(Context, produced(Types)) :-
    asked(Context, produced(Types)), fits(Context, Types, Type), binding(Context, event_mana, Type).

% 106.4: the mana that is produced goes into the player's pool. pools.lp empties the pool.
%! adds(Player, Count, Type): <Player> adds <Count> <Type> mana
pool_change(Player, Type, Tag, Event, Count) :-
    happening(Event, produce, _, Player, _), produces_mana(Event, Type, Count), tag_of(Event, Tag).
did("106.4", adds(Player, Count, Type)) :- happening(Event, produce, _, Player, _), produces_mana(Event, Type, Count).
del(pool(Player, Type, Tag, Held)) :- pool_change(Player, Type, Tag, _, _), pool(Player, Type, Tag, Held).
add(pool(Player, Type, Tag, Total)) :-
    pool_change(Player, Type, Tag, _, _),
    Total = #sum { Held : pool(Player, Type, Tag, Held); Change, Key : pool_change(Player, Type, Tag, Key, Change) },
    Total > 0.

#program cards.
% 605.1a: an activated ability that could add mana, has no target and isn't a loyalty ability is a mana ability.
% 605.2: only its text is looked at, so it is one even while it would make no mana.
adds_mana(Ability) :- inside(Ability, add_mana(_, _, _)).
mana_ability(Ability) :-
    activation_cost(Ability, _), adds_mana(Ability), not slot(Ability, _, _, _), not loyalty_ability(Ability).
