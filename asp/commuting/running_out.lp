% 704.5a, 704.5b: a player might lose midway, if all of the triggers together could take their life or their library.

#program cards.
outlay(Part, Place, life, Who, Amount) :- deed(Part, Place, (lose_life(Who, Amount); deal(_, Amount, Who))).
outlay(Part, Place, library, Who, Amount) :-
    deed(Part, Place, (draw(Who, Amount); mill(Who, Amount); surveil(Who, Amount))).
outlay(Part, Place, library, players, unbounded) :-
    causes(Part, Place, shift), consults(Part, (library; library_of(_); findable(_, _, _))).
% 120.3: damage to a permanent costs no life.
misses_players(Part, Place) :- deed(Part, Place, deal(_, _, (this; permanents(_); target(_, _, permanents(_))))).

% Some amounts can be worked out before their trigger resolves.
consults(amount(Amount), Amount) :- outlay(_, _, _, _, Amount), Amount != unbounded.
consults(amount(Amount), Amount) :- event_tally(_, _, _, Amount).
unforeseeable(Amount) :-
    consults(amount(Amount), Term),
    Term = (noted(_); amount_this_way(_); target(_, _, _); the(target(_); picked(_); each(_)); number(prevented);
    succeeded).
unforeseeable(Amount) :- footprint_reads(amount(Amount), (everything; library; hand; life)).
bounded(Part, Place) :-
    outlay(Part, Place, _, _, Amount), Amount != unbounded, not unforeseeable(Amount), not looped_deed(Part, Place).
spends(Part, Place, Resource, Who, Amount) :-
    outlay(Part, Place, Resource, Who, Amount), bounded(Part, Place), not misses_players(Part, Place).
spends(Part, Place, Resource, Who, unbounded) :-
    outlay(Part, Place, Resource, Who, _), not bounded(Part, Place), not misses_players(Part, Place).
spends(Part, Place, life, players, unbounded) :-
    deed(Part, Place, set_amount(_)), hears(Part, event(lose_life; damage; any)).
spends(Part, Place, library, players, unbounded) :-
    deed(Part, Place, set_amount(_)), hears(Part, event(draw; mill; any)).

% How many events an instruction brings about for each player that it names.
event_tally(Part, Place, Who, Amount) :-
    deed(Part, Place, (draw(Who, Amount); create(Who, Amount, _); create(Who, Amount, _, _))).
event_tally(Part, Place, Who, n(1)) :- deed(Part, Place, (gain_life(Who, _); lose_life(Who, _); investigate(Who))).
event_tally(Part, Place, you, n(0)) :- causes(Part, Place, effect).
tally_of(Part, Place, Who, Amount) :-
    event_tally(Part, Place, Who, Amount), not unforeseeable(Amount), not looped_deed(Part, Place).
untallied(Part) :- causes(Part, Place, _), not tally_of(Part, Place, _, _).
% It triggers at most once for each event.
plain_listener(Ability) :- spends(Ability, _, _, _, _), trigger_of(Ability, event(_, _, _)).

#program base.
headcount(Trigger, Others + 1) :- weighed(Trigger, _), Others = #sum { Count : bundled(Trigger, Count) }.
asks(Trigger, Amount) :- weighed(Trigger, Ability), spends(Ability, _, _, _, Amount), Amount != unbounded.
due_from(Trigger, Place, Resource, Who, Count) :-
    weighed(Trigger, Ability), spends(Ability, Place, Resource, Who, Amount), quantity(Trigger, Amount, Count).
running_out(Resource) :- weighed(_, Ability), spends(Ability, _, Resource, _, unbounded).
running_out(Resource) :- weighed(_, Ability), spends(Ability, _, Resource, _, Amount), may_move(Amount).
may_move(Amount) :- affects_state(_, Resource), footprint_reads(amount(Amount), Resource), Resource != permanents.
% 608.2h: an object that has gone is read as it last existed.
may_move(Amount) :-
    affects_state(_, permanents), footprint_reads(amount(Amount), permanents), Amount != total(power, this),
    Amount != total(power, the(subject)).
running_out(Resource) :- due_from(_, _, Resource, _, Count), Count > 10000.
spared_by(Trigger, Who, Player) :-
    due_from(Trigger, _, _, Who, _), Who = (opponents; target(_, _, opponents)), bound(Trigger, you, Player).
spared_by(Trigger, you, Player) :-
    due_from(Trigger, _, _, you, _), bound(Trigger, you, You), player(Player), Player != You.
costs_player((Trigger, Place), Resource, Player, Count * Times) :-
    due_from(Trigger, Place, Resource, Who, Count), headcount(Trigger, Times), player(Player),
    not spared_by(Trigger, Who, Player).

% What they set off is counted too, if that is one simple step away.
costly(Root, Part) :- roused(Root, Part), spends(Part, _, _, _, _).
incalculable(Root, Part) :- costly(Root, Part), untallied(Root).
incalculable(Root, Part) :- costly(Root, Part), upheaval(Root).
incalculable(Root, Part) :- costly(Root, Part), not plain_listener(Part).
incalculable(Root, Part) :- costly(Root, Part), newcomer(Part).
incalculable(Root, Part) :- costly(Root, Part), perishable(Part).
incalculable(Root, Part) :- costly(Root, Part), latent(Part, _).
incalculable(Root, Part) :- costly(Root, Part), spends(Part, _, _, _, Amount), not spends_fixed(Part, Amount).
spends_fixed(Part, n(Count)) :- costly(_, Part), spends(Part, _, _, _, n(Count)), Count <= 100.
incalculable(Root, Part) :-
    costly(Root, Part), roused(Root, Other), footprint_writes(Other, Resource), hears(Part, Resource).
incalculable(Root, Part) :- costly(Root, Part), hears(Part, event(any; targeting; rechecking)).
incalculable(Root, Part) :- costly(Root, Part), roused(Root, Rule), deed(Rule, _, set_amount(_)).
incalculable(Root, Part) :- costly(Root, Part), roused(Root, triggers_again(_, _)).
asks(Trigger, Amount) :- weighed(Trigger, Ability), tally_of(Ability, _, _, Amount).
events_from(Trigger, Place, Count) :-
    weighed(Trigger, Root), tally_of(Root, Place, you, Amount), quantity(Trigger, Amount, Count).
events_from(Trigger, Place, Count * Players) :-
    weighed(Trigger, Root), tally_of(Root, Place, Who, Amount), Who != you, quantity(Trigger, Amount, Count),
    Players = #count { Any : player(Any) }.
incalculable(Root, Part) :- costly(Root, Part), tally_of(Root, _, _, Amount), may_move(Amount).
incalculable(Root, Part) :- costly(Root, Part), weighed(Trigger, Root), events_from(Trigger, _, Count), Count > 1000.
running_out(Resource) :- incalculable(_, Part), spends(Part, _, Resource, _, _).
costs_player((Trigger, Origin, Instance, Place), Resource, Player, Count * Events * Times) :-
    costly(Root, Ability), spends(Ability, Place, Resource, _, n(Count)), weighed(Trigger, Root),
    events_from(Trigger, Origin, Events), headcount(Trigger, Times), working(Instance), Instance = on(_, Ability, _),
    player(Player), not incalculable(Root, Ability).

running_out(life) :-
    costs_player(_, life, Someone, _), present(Someone), team(Someone, Team), least_life(Team, Life),
    #sum { Count, Key, Player : costs_player(Key, life, Player, Count), team(Player, Team) } >= Life.
reading_library(Player) :- weighed(_, _), player(Player).
drawn_on(Player) :- costs_player(_, library, Player, _), present(Player).
running_out(library) :-
    drawn_on(Player), Size = #sum { Count, Card : in_library(Player, Card, _), weight(Card, Count) },
    #sum { Count, Key : costs_player(Key, library, Player, Count) } > Size.
wild(Root) :- running_out(life), involves(Root, Part), spends(Part, _, life, _, _).
wild(Root) :- running_out(library), affects_state(Root, event(draw)).
