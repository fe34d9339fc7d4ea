% A player might lose the game midway through the triggers, and then their order matters. So the most life and cards
% that all of them together could take is added up, and orders are skipped only if every player can afford that.

#program cards.

% Losing life and damage take life. Drawing, milling and surveilling take cards from a library,
% and a move from one may take any number.
takes_resource(Part, Place, life, Who, Amount) :-
    may_follow(Part, Place, (lose_life(Who, Amount); deal(_, Amount, Who))).
takes_resource(Part, Place, library, Who, Amount) :-
    may_follow(Part, Place, (draw(Who, Amount); mill(Who, Amount); surveil(Who, Amount))).
takes_resource(Part, Place, library, players, unbounded) :-
    causes_event(Part, Place, shift), evaluates(Part, (library; library_of(_); findable(_, _, _))).

% 120.3: damage to a permanent costs no life.
misses_players(Part, Place) :- may_follow(Part, Place, deal(_, _, (this; permanents(_); target(_, _, permanents(_))))).

% An amount can be worked out before its trigger resolves, unless it reads choices, results, libraries, hands or life.
evaluates(amount(Amount), Amount) :- takes_resource(_, _, _, _, Amount), Amount != unbounded.
evaluates(amount(Amount), Amount) :- events_per_player(_, _, _, Amount).
unforeseeable(Amount) :-
    evaluates(amount(Amount), Term),
    Term = (noted(_); amount_this_way(_); target(_, _, _); the(target(_); picked(_); each(_)); number(prevented);
        succeeded).
unforeseeable(Amount) :- footprint_reads(amount(Amount), (everything; library; hand; life)).

% An instruction takes a known amount if that can be worked out and it isn't repeated. Otherwise it may take any amount.
amount_known(Part, Place) :-
    takes_resource(Part, Place, _, _, Amount), Amount != unbounded, not unforeseeable(Amount),
    not may_repeat(Part, Place).
uses_up(Part, Place, Resource, Who, Amount) :-
    takes_resource(Part, Place, Resource, Who, Amount), amount_known(Part, Place), not misses_players(Part, Place).
uses_up(Part, Place, Resource, Who, unbounded) :-
    takes_resource(Part, Place, Resource, Who, _), not amount_known(Part, Place), not misses_players(Part, Place).

% A replacement effect that changes the amount of a loss of life, damage, a draw or a mill may take any amount.
uses_up(Part, Place, life, players, unbounded) :-
    may_follow(Part, Place, set_amount(_)), set_off_by(Part, event(lose_life; damage; any)).
uses_up(Part, Place, library, players, unbounded) :-
    may_follow(Part, Place, set_amount(_)), set_off_by(Part, event(draw; mill; any)).

% These instructions bring about a known number of events for each player that they name. For any other, it isn't known.
events_per_player(Part, Place, Who, Amount) :-
    may_follow(Part, Place, (draw(Who, Amount); create(Who, Amount, _); create(Who, Amount, _, _))).
events_per_player(Part, Place, Who, n(1)) :-
    may_follow(Part, Place, (gain_life(Who, _); lose_life(Who, _); investigate(Who))).
events_per_player(Part, Place, you, n(0)) :- causes_event(Part, Place, effect).
known_event_count(Part, Place, Who, Amount) :-
    events_per_player(Part, Place, Who, Amount), not unforeseeable(Amount), not may_repeat(Part, Place).
event_count_unknown(Part) :- causes_event(Part, Place, _), not known_event_count(Part, Place, _, _).

% 603.2c: a trigger whose condition is one plain event triggers at most once for each event.
triggers_once_per_event(Ability) :- uses_up(Ability, _, _, _, _), trigger_of(Ability, event(_, _, _)).

#program base.

% Each trigger's amounts are worked out now. A bundle (late/bundles.lp) counts once for each trigger in it.
triggers_stood_for(Trigger, Others + 1) :-
    trigger_to_order(Trigger, _), Others = #sum { Count : bundled(Trigger, Count) }.
asks(Trigger, Amount) :- trigger_to_order(Trigger, Ability), uses_up(Ability, _, _, _, Amount), Amount != unbounded.
due_from(Trigger, Place, Resource, Who, Count) :-
    trigger_to_order(Trigger, Ability), uses_up(Ability, Place, Resource, Who, Amount),
    quantity(Trigger, Amount, Count).

% Life or a library may run out if an amount is unbounded, is over 10,000, or reads what a trigger may change.
may_be_exhausted(Resource) :- trigger_to_order(_, Ability), uses_up(Ability, _, Resource, _, unbounded).
may_be_exhausted(Resource) :-
    trigger_to_order(_, Ability), uses_up(Ability, _, Resource, _, Amount), amount_may_change(Amount).
amount_may_change(Amount) :- may_write(_, Resource), footprint_reads(amount(Amount), Resource), Resource != permanents.
may_be_exhausted(Resource) :- due_from(_, _, Resource, _, Count), Count > 10000.

% 608.2h: an object that has gone is read as it last existed, so its leaving doesn't change "its power". Any other
% amount that reads permanents may change.
amount_may_change(Amount) :-
    may_write(_, permanents), footprint_reads(amount(Amount), permanents), Amount != total(power, this),
    Amount != total(power, the(subject)).

% A trigger may cost every player its amount, except that "you" means only its controller, and "opponent" never does.
spared_by(Trigger, Who, Player) :-
    due_from(Trigger, _, _, Who, _), Who = (opponents; target(_, _, opponents)), bound(Trigger, you, Player).
spared_by(Trigger, you, Player) :-
    due_from(Trigger, _, _, you, _), bound(Trigger, you, You), player(Player), Player != You.
costs_player((Trigger, Place), Resource, Player, Count * Times) :-
    due_from(Trigger, Place, Resource, Who, Count), triggers_stood_for(Trigger, Times), player(Player),
    not spared_by(Trigger, Who, Player).

% The loss from what a trigger sets off is counted only if that is a plain trigger, there throughout, with a fixed
% amount up to 100. The first trigger's events must be countable too, and no permanent may leave.
sets_off_loss(Resolving, Part) :- may_set_off(Resolving, Part), uses_up(Part, _, _, _, _).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), event_count_unknown(Resolving).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), any_permanent_may_leave(Resolving).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), not triggers_once_per_event(Part).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), may_start_working(Part).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), may_be_used_up(Part).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), works_from(Part, _).
loss_unknown(Resolving, Part) :-
    sets_off_loss(Resolving, Part), uses_up(Part, _, _, _, Amount), not uses_up_fixed(Part, Amount).
uses_up_fixed(Part, n(Count)) :- sets_off_loss(_, Part), uses_up(Part, _, _, _, n(Count)), Count <= 100.

% That loss isn't known if something else that is set off could set it off again, if it watches targeting or any event,
% or if amounts are replaced or abilities trigger additional times.
loss_unknown(Resolving, Part) :-
    sets_off_loss(Resolving, Part), may_set_off(Resolving, Other), footprint_writes(Other, Resource),
    set_off_by(Part, Resource).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), set_off_by(Part, event(any; targeting; rechecking)).
loss_unknown(Resolving, Part) :-
    sets_off_loss(Resolving, Part), may_set_off(Resolving, Rule), may_follow(Rule, _, set_amount(_)).
loss_unknown(Resolving, Part) :- sets_off_loss(Resolving, Part), may_set_off(Resolving, triggers_again(_, _)).

% A trigger's events are counted, for every player unless it says "you". The count must be steady, and at most 1,000.
asks(Trigger, Amount) :- trigger_to_order(Trigger, Ability), known_event_count(Ability, _, _, Amount).
events_from(Trigger, Place, Count) :-
    trigger_to_order(Trigger, Resolving), known_event_count(Resolving, Place, you, Amount),
    quantity(Trigger, Amount, Count).
events_from(Trigger, Place, Count * Players) :-
    trigger_to_order(Trigger, Resolving), known_event_count(Resolving, Place, Who, Amount), Who != you,
    quantity(Trigger, Amount, Count), Players = #count { Any : player(Any) }.
loss_unknown(Resolving, Part) :-
    sets_off_loss(Resolving, Part), known_event_count(Resolving, _, _, Amount), amount_may_change(Amount).
loss_unknown(Resolving, Part) :-
    sets_off_loss(Resolving, Part), trigger_to_order(Trigger, Resolving), events_from(Trigger, _, Count), Count > 1000.

% A loss that isn't known may use up the resource.
% A known one may cost every player its amount for each event and listener.
may_be_exhausted(Resource) :- loss_unknown(_, Part), uses_up(Part, _, Resource, _, _).
costs_player((Trigger, Origin, Instance, Place), Resource, Player, Count * Events * Times) :-
    sets_off_loss(Resolving, Ability), uses_up(Ability, Place, Resource, _, n(Count)),
    trigger_to_order(Trigger, Resolving), events_from(Trigger, Origin, Events), triggers_stood_for(Trigger, Times),
    working(Instance), Instance = on(_, Ability, _), player(Player), not loss_unknown(Resolving, Ability).

% 704.5a: a player with 0 or less life loses. If the triggers together could take all of a team's life, each that takes
% any life commutes with nothing.
may_be_exhausted(life) :-
    costs_player(_, life, Someone, _), present(Someone), team(Someone, Team), least_life(Team, Life),
    #sum { Count, Key, Player : costs_player(Key, life, Player, Count), team(Player, Team) } >= Life.
commutes_with_nothing(Resolving) :- may_be_exhausted(life), involves(Resolving, Part), uses_up(Part, _, life, _, _).

% 704.5b: a player who draws from an empty library loses. If the triggers together could take more cards than a library
% has, each that may draw commutes with nothing.
reading_library(Player) :- trigger_to_order(_, _), player(Player).
library_is_used(Player) :- costs_player(_, library, Player, _), present(Player).
may_be_exhausted(library) :-
    library_is_used(Player), Size = #sum { Count, Card : in_library(Player, Card, _), number_of_things(Card, Count) },
    #sum { Count, Key : costs_player(Key, library, Player, Count) } > Size.
commutes_with_nothing(Resolving) :- may_be_exhausted(library), may_write(Resolving, event(draw)).
