% Describes the position in which the game stopped.

%@ [task checkpoint tolerant concluding] describing: report what can be seen
%@ [task] asking(Question): try the action of a `can` claim
%@ [task] answering(Question): it was legal
%@ able(Question): so the claim is true here
%@ seen(Thing, Aspect): what a player looking at the position sees. Positions that agree in this are one outcome
%@ noted(Thing, Aspect): what else claims can ask

then(next, surveying) :- observing, claims_on(could_produce), not surveyed.
then(after_that, describing) :- observing.
probe_any(asking(Question)) :- observing, script(ask(Question), _), not lost(_).
probe_any(asking(Question)) :- observing, script(ask(Question), _), left_game(_), not won(_).

del(next_action(Action)) :- asking(_), next_action(Action).
add(next_action(ask(Question))) :- asking(Question).
then(next, taking_action(ask(Question))) :-
    asking(Question), script(ask(Question), (cast(_); activate(_); play(_); special(_, _))).
then(give_priority, priority) :- asking(Question), script(ask(Question), (attack; block)).
report(able(Question)) :- answering(Question).
%! not_this_turn: this turn has no such declaration left
illegal("506.1", not_this_turn) :- turn_ends, next_action(ask(_)).

shown(Object) :- describing, zone(Object, _).
add(seen(Object, zone(Zone))) :- shown(Object), zone(Object, Zone).
add(seen(Object, of(Player))) :- shown(Object), held_by(Object, Player).
add(seen(Object, owner(Player))) :- shown(Object), owner(Object, Player).
plain_to_see(Object, Characteristic) :-
    shown(Object), has(Object, Characteristic), not concealed(Object, Characteristic).
concealed(Object, ability(Ability, Origin)) :- shown(Object), has(Object, ability(Ability, Origin)).
concealed(Object, controller(Player)) :- shown(Object), has(Object, controller(Player)).
concealed(Object, altered(Layer)) :- shown(Object), has(Object, altered(Layer)).
concealed(Object, power(Power)) :- shown(Object), has(Object, power(Power)).
concealed(Object, toughness(Toughness)) :- shown(Object), has(Object, toughness(Toughness)).
add(seen(Object, Characteristic)) :- plain_to_see(Object, Characteristic).
add(seen(Object, ability(Ability))) :- shown(Object), has(Object, ability(Ability, _)).
asked_stat(power; toughness) :- describing.
add(seen(Object, pt(Power, Toughness))) :-
    shown(Object), stat(Object, power, Power), stat(Object, toughness, Toughness).
add(seen(Object, tapped)) :- shown(Object), tapped(Object).
add(seen(Object, token)) :- shown(Object), token(Object).
add(seen(Object, damage(Amount))) :- shown(Object), damage(Object, Amount).
add(seen(Object, attached_to(Thing))) :- shown(Object), attached(Object, Thing).
add(seen(Object, attacking(Defender))) :- shown(Object), attacking(Object, Defender).
add(seen(Object, blocking(Attacker))) :- shown(Object), blocking(Object, Attacker).
add(seen(Object, chosen(Value))) :- shown(Object), remembers(Object, chosen(_), Value), not open_value(Value, _, _).
add(seen(Thing, counters(Kind, Count))) :- describing, present(Thing), counters(Thing, Kind, Count).
add(noted(Object, depth(Depth))) :- shown(Object), depth(Object, Depth).
add(noted(Object, copies(Count))) :- shown(Object), copies(Object, Count).
add(noted(Object, unknown)) :- shown(Object), left_out(Object).
add(noted(Object, label(Text))) :- shown(Object), label(Object, Text).
add(noted(Object, could_produce(Type))) :- shown(Object), could_produce(Object, Type).

add(seen(Player, life(Life))) :- describing, team(Player, Team), life(Team, Life), not life_is_open(Player).
add(seen(Player, mana(Type, Total))) :-
    describing, pool(Player, Type, _, _), Total = #sum { Count, Tag : pool(Player, Type, Tag, Count) }.
add(seen(Player, won)) :- describing, won(Player).
add(seen(Player, lost)) :- describing, lost(Player).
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

%! won: has won
%! lost: has lost
%! game_drawn: the game is a draw
%! attacking(Defender): attacking <Defender>
%! blocking(Attacker): blocking <Attacker>
%! chance: chance
