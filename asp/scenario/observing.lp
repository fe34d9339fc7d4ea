% Describes the position in which the game stopped.

% If a claim asks what could be produced, that is worked out before the position is described.
%@ [task checkpoint tolerant concluding] describing: report what can be seen of the position
%@ seen(Thing, Aspect): a player can see this of the thing. Positions that agree in all of it are one outcome
%@ noted(Thing, Aspect): claims can ask this of the thing, but it doesn't tell outcomes apart
then(next, finding_could_produce) :- observing, claims_on(could_produce), not could_produce_known.
then(after_that, describing) :- observing.

% The action of each `can` claim is tried on a copy of the position, unless the game is over.
%@ [task] trying_claimed_action(Question): try the action of this `can` claim
%@ [task] reporting_action_legal(Question): report that the action of this `can` claim was legal
%@ able(Question): the action of this `can` claim is legal in the final position
probe_any(trying_claimed_action(Question)) :- observing, script(ask(Question), _), not lost(_).
probe_any(trying_claimed_action(Question)) :- observing, script(ask(Question), _), left_game(_), not won(_).
del(next_action(Action)) :- trying_claimed_action(_), next_action(Action).
add(next_action(ask(Question))) :- trying_claimed_action(Question).
then(next, taking_action(ask(Question))) :-
    trying_claimed_action(Question), script(ask(Question), (cast(_); activate(_); play(_); special(_, _))).
then(give_priority, priority) :- trying_claimed_action(Question), script(ask(Question), (attack; block)).
report(able(Question)) :- reporting_action_legal(Question).

% 506.1: a claimed attack or block is illegal if the turn ends before its step comes.
%! not_this_turn: this turn has no such declaration left
illegal("506.1", not_this_turn) :- turn_ends, next_action(ask(_)).

% Each object is seen in its zone, with its controller and owner.
object_to_describe(Object) :- describing, zone(Object, _).
add(seen(Object, zone(Zone))) :- object_to_describe(Object), zone(Object, Zone).
add(seen(Object, of(Player))) :- object_to_describe(Object), controller_or_owner(Object, Player).
add(seen(Object, owner(Player))) :- object_to_describe(Object), owner(Object, Player).

% Its characteristics are seen as they are. Abilities are seen without their origin, and power with toughness.
described_as_is(Object, Characteristic) :-
    object_to_describe(Object), has(Object, Characteristic), not described_apart(Object, Characteristic).
described_apart(Object, ability(Ability, Origin)) :- object_to_describe(Object), has(Object, ability(Ability, Origin)).
described_apart(Object, controller(Player)) :- object_to_describe(Object), has(Object, controller(Player)).
described_apart(Object, altered(Layer)) :- object_to_describe(Object), has(Object, altered(Layer)).
described_apart(Object, power(Power)) :- object_to_describe(Object), has(Object, power(Power)).
described_apart(Object, toughness(Toughness)) :- object_to_describe(Object), has(Object, toughness(Toughness)).
add(seen(Object, Characteristic)) :- described_as_is(Object, Characteristic).
add(seen(Object, ability(Ability))) :- object_to_describe(Object), has(Object, ability(Ability, _)).
asked_stat(power; toughness) :- describing.
add(seen(Object, pt(Power, Toughness))) :-
    object_to_describe(Object), stat(Object, power, Power), stat(Object, toughness, Toughness).

% An object's status, its place in combat and its choices are seen, and so are the counters on objects and players.
%! attacking(Defender): attacking <Defender>
%! blocking(Attacker): blocking <Attacker>
add(seen(Object, tapped)) :- object_to_describe(Object), tapped(Object).
add(seen(Object, token)) :- object_to_describe(Object), token(Object).
add(seen(Object, damage(Amount))) :- object_to_describe(Object), damage(Object, Amount).
add(seen(Object, attached_to(Thing))) :- object_to_describe(Object), attached(Object, Thing).
add(seen(Object, attacking(Defender))) :- object_to_describe(Object), attacking(Object, Defender).
add(seen(Object, blocking(Attacker))) :- object_to_describe(Object), blocking(Object, Attacker).
add(seen(Object, chosen(Value))) :-
    object_to_describe(Object), remembers(Object, chosen(_), Value), not open_value(Value, _, _).
add(seen(Thing, counters(Kind, Count))) :- describing, present(Thing), counters(Thing, Kind, Count).

% Claims can also ask for an object's place in a library, its id, and what it could produce.
add(noted(Object, depth(Depth))) :- object_to_describe(Object), depth(Object, Depth).
add(noted(Object, copies(Count))) :- object_to_describe(Object), copies(Object, Count).
add(noted(Object, unknown)) :- object_to_describe(Object), from_omitted_library(Object).
add(noted(Object, label(Text))) :- object_to_describe(Object), label(Object, Text).
add(noted(Object, could_produce(Type))) :- object_to_describe(Object), could_produce(Object, Type).

% Each player's life and mana are seen, and whether they have won or lost.
%! won: has won
%! lost: has lost
%! game_drawn: the game is a draw
add(seen(Player, life(Life))) :- describing, team(Player, Team), life(Team, Life), not life_is_open(Player).
add(seen(Player, mana(Type, Total))) :-
    describing, pool(Player, Type, _, _), Total = #sum { Count, Tag : pool(Player, Type, Tag, Count) }.
add(seen(Player, won)) :- describing, won(Player).
add(seen(Player, lost)) :- describing, lost(Player).

% Claims can ask which actions are legal, how often something triggered, and what turn and step it is.
add(noted(game, able(Question))) :- describing, able(Question).
add(noted(game, fired(Name, Count))) :- describing, fired(Name, Count).
add(noted(game, at(Turn, Step))) :- describing, turn(Turn), step(Step).

% Triggers are counted for the names that claims ask about.
name_counted(Name) :- noticing(_, _), claims_on(triggered(Name)).
name_counted(Name) :- following(_, when_done(_)), claims_on(triggered(Name)).
counts_for(Name, Trigger) :-
    claims_on(triggered(Name)), fires(Trigger, Context, _), binding(Context, this, Source), answers_to(Source, Name).
del(fired(Name, Count)) :- counts_for(Name, _), fired(Name, Count).
add(fired(Name, Total)) :-
    counts_for(Name, _), Total = #sum { Count : fired(Name, Count); 1, Trigger : counts_for(Name, Trigger) }.

% A choice that no player makes is put down to chance.
%! chance: chance
