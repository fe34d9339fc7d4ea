% 122: putting counters on things and removing them.

%! [payable] put_counters(Set, Kind, Amount): put <Amount> <Kind> counter(s) on <Set>
%! [payable demanding] remove_counters(Set, Kind, Amount): remove <Amount> <Kind> counter(s) from <Set>
%! put_counters(Kind): get <Kind> counters
%! remove_counters(Kind): lose <Kind> counters
%@ counter_change(Thing, Kind, Key, Change): the task changes how many counters it has
%@ bestowing(Thing, Kind, Key, Count): the instruction has its doer put these counters on it, among others perhaps
%@ counter_total(Thing, Kind, Count): how many it has after the task has changed them
asks(Context, (Set; Amount)) :- following(Context, (put_counters(Set, _, Amount); remove_counters(Set, _, Amount))).

% 122.6: the other party is the player who puts them.
wanted_on(Thing, Kind, Count) :-
    following(Context, put_counters(Set, Kind, Amount)), member(Context, Set, Thing), quantity(Context, Amount, Count),
    not strayed(Thing).
wanted_on(Thing, Kind, Total) :-
    bestowing(Thing, Kind, _, _), Total = #sum { Count, Key : bestowing(Thing, Kind, Key, Count) }.
propose(put_counters(Kind), Thing, Player, Count) :-
    wanted_on(Thing, Kind, Count), doer(_, Player).
strayed(Card) :-
    following(Context, put_counters(_, _, _)), binding(Context, follows(_), Card),
    zone(Card, (graveyard; hand; library)).
impossible("118.3", is_gone(Set)) :- following(_, put_counters(Set, _, _)), not wanted_on(_, _, _).
describes(Event, put_counters(any_kind), Thing, Player) :-
    mentioned(put_counters(any_kind)), under_review(Event), event(Event, put_counters(_), Thing, Player).
describes(Event, remove_counters(any_kind), Thing, none) :-
    mentioned(remove_counters(any_kind)), under_review(Event), event(Event, remove_counters(_), Thing, _).

% 614.17b: a cost can't put counters where they can't go.
wonder(put_counters(Kind); put_counters(any_kind)) :-
    following(Context, put_counters(_, Kind, _)), binding(Context, strictness, _).
impossible("614.17b", cannot_happen(put_counters(Kind), Thing)) :-
    following(_, put_counters(_, Kind, _)), wanted_on(Thing, Kind, Count), Count > 0,
    barred(put_counters(Kind; any_kind), Thing, _, _).

wanted_off(Thing, Kind, Count) :-
    following(Context, remove_counters(Set, Kind, Amount)), member(Context, Set, Thing),
    quantity(Context, Amount, Count).
propose(remove_counters(Kind), Thing, none, Removed) :-
    wanted_off(Thing, Kind, Count), counters(Thing, Kind, Held), Removed = #min { Either : Either = (Count; Held) }.
%! too_few_counters(Kind, Set): <Set> has too few <Kind> counters
impossible("118.3", too_few_counters(Kind, Set)) :-
    following(Context, remove_counters(Set, Kind, Amount)), quantity(Context, Amount, Count), Count > 0,
    not propose(remove_counters(Kind), _, none, Count).
impossible("118.3", too_few_counters(Kind, Set)) :-
    following(_, remove_counters(Set, Kind, _)), wanted_off(Thing, Kind, Count), Count > 0,
    not propose(remove_counters(Kind), Thing, none, Count).

% 107.14: to pay energy is to remove energy counters, all that are asked for or none.
%! [payable] pay_energy(Player, Amount): <Player> pays <Amount> energy
asks(Context, (Who; Amount)) :- following(Context, pay_energy(Who, Amount)).
energy_due(Player, Count) :-
    following(Context, pay_energy(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count),
    Count > 0.
propose(remove_counters("energy"), Player, none, Count) :-
    energy_due(Player, Count), counters(Player, "energy", Held), Held >= Count.
impossible("118.3", too_few_counters("energy", Player)) :-
    energy_due(Player, Count), not propose(remove_counters("energy"), Player, none, Count).

% 122.2: an ability can make an exception to counters being lost in a change of zones.
%! keeps_counters: its counters stay on it, unless it goes to a hand or library
carried(New, Kind, Count) :-
    moved(_, Old, New, Zone), Zone != hand, Zone != library, in_force(on(Old, _, _), keeps_counters),
    counters(Old, Kind, Count).
counter_change(New, Kind, carried, Count) :- carried(New, Kind, Count).

counter_change(Thing, Kind, Event, Count) :- happening(Event, put_counters(Kind), Thing, _, Count), present(Thing).
counter_change(Object, Kind, Event, Count) :- happening(Event, put_counters(Kind), Object, _, Count), arriving(Object).
counter_change(Thing, Kind, Event, -Count) :- happening(Event, remove_counters(Kind), Thing, _, Count).
del(counters(Thing, Kind, Held)) :- counter_change(Thing, Kind, _, _), counters(Thing, Kind, Held).
counter_total(Thing, Kind, Total) :-
    counter_change(Thing, Kind, _, _),
    Total = #sum { Held : counters(Thing, Kind, Held); Change, Key : counter_change(Thing, Kind, Key, Change) }.
add(counters(Thing, Kind, Total)) :- counter_total(Thing, Kind, Total), Total > 0.
incomplete(number_past(100000000)) :- counter_total(_, _, Total), Total > 100000000.
did("122.1", put_counters(Thing, Kind, Count)) :- happening(_, put_counters(Kind), Thing, _, Count).
did("122.1", remove_counters(Thing, Kind, Count)) :- happening(_, remove_counters(Kind), Thing, _, Count).

#program cards.
special_zone(Ability, anywhere) :- static_rule(Ability, _, keeps_counters).
