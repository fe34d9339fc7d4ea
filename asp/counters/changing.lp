% 122: putting counters on things and removing them.

% 122.6: putting counters of one kind on one thing is an event, whose other party is the player who puts them.
%! [payable] put_counters(Set, Kind, Amount): put <Amount> <Kind> counter(s) on <Set>
%! put_counters(Kind): get <Kind> counters
%@ gives_counters(Thing, Kind, Key, Count): the instruction puts so many counters on the thing. Different Keys add up
asks(Context, (Set; Amount)) :- following(Context, (put_counters(Set, _, Amount); remove_counters(Set, _, Amount))).
counters_to_put(Thing, Kind, Count) :-
    following(Context, put_counters(Set, Kind, Amount)), member(Context, Set, Thing), quantity(Context, Amount, Count),
    not moved_where_counters_dont_follow(Thing).
counters_to_put(Thing, Kind, Total) :-
    gives_counters(Thing, Kind, _, _), Total = #sum { Count, Key : gives_counters(Thing, Kind, Key, Count) }.
propose(put_counters(Kind), Thing, Player, Count) :- counters_to_put(Thing, Kind, Count), doer(_, Player).

% An ability that follows a card into a graveyard, hand or library puts no counters on it there.
moved_where_counters_dont_follow(Card) :-
    following(Context, put_counters(_, _, _)), binding(Context, follows(_), Card),
    zone(Card, (graveyard; hand; library)).

% An event with counters of one kind is also an event with "counters" of any kind.
describes(Event, put_counters(any_kind), Thing, Player) :-
    mentioned(put_counters(any_kind)), under_review(Event), event(Event, put_counters(_), Thing, Player).
describes(Event, remove_counters(any_kind), Thing, none) :-
    mentioned(remove_counters(any_kind)), under_review(Event), event(Event, remove_counters(_), Thing, _).

% 118.3, 614.17b: a cost of putting on counters can't be paid if their recipient is gone, or an effect forbids them.
impossible("118.3", is_gone(Set)) :- following(_, put_counters(Set, _, _)), not counters_to_put(_, _, _).
asks_if_barred(put_counters(Kind); put_counters(any_kind)) :-
    following(Context, put_counters(_, Kind, _)), binding(Context, strictness, _).
impossible("614.17b", cannot_happen(put_counters(Kind), Thing)) :-
    following(_, put_counters(_, Kind, _)), counters_to_put(Thing, Kind, Count), Count > 0,
    barred(put_counters(Kind; any_kind), Thing, _, _).

% 609.3: an instruction to remove counters removes as many of them as are there.
%! [payable demanding] remove_counters(Set, Kind, Amount): remove <Amount> <Kind> counter(s) from <Set>
%! remove_counters(Kind): lose <Kind> counters
counters_to_remove(Thing, Kind, Count) :-
    following(Context, remove_counters(Set, Kind, Amount)), member(Context, Set, Thing),
    quantity(Context, Amount, Count).
propose(remove_counters(Kind), Thing, none, Removed) :-
    counters_to_remove(Thing, Kind, Count), counters(Thing, Kind, Held),
    Removed = #min { Either : Either = (Count; Held) }.

% 118.3, 606.6: a cost of removing counters, such as loyalty, can't be paid if their holder is gone or has too few.
%! too_few_counters(Kind, Set): <Set> has too few <Kind> counters
impossible("118.3", too_few_counters(Kind, Set)) :-
    following(Context, remove_counters(Set, Kind, Amount)), quantity(Context, Amount, Count), Count > 0,
    not propose(remove_counters(Kind), _, none, Count).
impossible("118.3", too_few_counters(Kind, Set)) :-
    following(_, remove_counters(Set, Kind, _)), counters_to_remove(Thing, Kind, Count), Count > 0,
    not propose(remove_counters(Kind), Thing, none, Count).

% 107.14, 118.3: a player pays energy by removing their own energy counters: all that are asked for, or none.
%! [payable] pay_energy(Player, Amount): <Player> pays <Amount> energy
asks(Context, (Who; Amount)) :- following(Context, pay_energy(Who, Amount)).
energy_due(Player, Count) :-
    following(Context, pay_energy(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count),
    Count > 0.
propose(remove_counters("energy"), Player, none, Count) :-
    energy_due(Player, Count), counters(Player, "energy", Held), Held >= Count.
impossible("118.3", too_few_counters("energy", Player)) :-
    energy_due(Player, Count), not propose(remove_counters("energy"), Player, none, Count).

% 122.2: an object that changes zones is a new one, with no counters. As an exception, an ability can have it keep them
% in any zone but a hand or library.
%! keeps_counters: its counters stay on it, unless it goes to a hand or library
counters_kept(New, Kind, Count) :-
    moved(_, Old, New, Zone), Zone != hand, Zone != library, in_force(on(Old, _, _), keeps_counters),
    counters(Old, Kind, Count).
counter_change(New, Kind, carried, Count) :- counters_kept(New, Kind, Count).

% 122.1, 122.6: the events put counters on a player or object, even one that is only now entering, or take them off.
%@ counter_change(Thing, Kind, Key, Change): the task changes the thing's counters by so many. Different Keys add up
counter_change(Thing, Kind, Event, Count) :- happening(Event, put_counters(Kind), Thing, _, Count), present(Thing).
counter_change(Object, Kind, Event, Count) :- happening(Event, put_counters(Kind), Object, _, Count), arriving(Object).
counter_change(Thing, Kind, Event, -Count) :- happening(Event, remove_counters(Kind), Thing, _, Count).
did("122.1", put_counters(Thing, Kind, Count)) :- happening(_, put_counters(Kind), Thing, _, Count).
did("122.1", remove_counters(Thing, Kind, Count)) :- happening(_, remove_counters(Kind), Thing, _, Count).

% 122.1: counters of one kind are interchangeable, so only their number is kept. The limit is 100,000,000.
%@ counter_total(Thing, Kind, Count): the thing has so many of these counters once the task has changed them
counter_total(Thing, Kind, Total) :-
    counter_change(Thing, Kind, _, _),
    Total = #sum { Held : counters(Thing, Kind, Held); Change, Key : counter_change(Thing, Kind, Key, Change) }.
del(counters(Thing, Kind, Held)) :- counter_change(Thing, Kind, _, _), counters(Thing, Kind, Held).
add(counters(Thing, Kind, Total)) :- counter_total(Thing, Kind, Total), Total > 0.
incomplete(number_past(100000000)) :- counter_total(_, _, Total), Total > 100000000.

#program cards.

% An ability that keeps an object's counters through changes of zone works in every zone.
functions_only_in(Ability, anywhere) :- static_rule(Ability, _, keeps_counters).

% 614.17d: a permanent's own ban on counters applies to those that it would enter with.
own_entry(Ability, Condition, cant(put_counters(Kind), this, Others)) :-
    static_rule(Ability, Condition, cant(put_counters(Kind), this, Others)).
