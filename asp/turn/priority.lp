% 117: priority. Players pass unless the scenario's next action is due, or open play lets them choose.

%! never_on_top(Name): "<Name>" never comes to the top of the stack
%@ on_top(Object): this object is on top of the stack
%@ pending_action(Action): the scenario's next action
%@ moves_on(Action): that action needs the game to go on to a later step
%@ combat_unfinished: a combat is under way, and its end is still to come
pending_action(Action) :- next_action(Action), script(Action, _).
%@ action_responds: the next action is taken in response to something
action_responds :- pending_action(Action), script_respond(Action, _).
stack_busy :- priority, on_stack(_, _).

% An action that responds at once takes the stack as it is. Otherwise, one of the top level's objects is on top
% (603.3b).
at_once(Action) :- priority, pending_action(Action), script_respond(Action, now), not closed.
%@ waited(Count): so many objects have resolved while the next action, which responds after(Count), was due
%! too_few_resolve(Count): the stack is empty before <Count> object(s) have resolved
counting_down(Action, Count) :- priority, pending_action(Action), script_respond(Action, after(Count)).
at_once(Action) :- counting_down(Action, Count), waited(Count).
add(waited(Count + 1)) :- counting_down(_, _), on_top(_), Count = #max { 0; Earlier : waited(Earlier) }.
del(waited(Count)) :- at_once(_), waited(Count).
illegal("117.1", too_few_resolve(Count)) :- counting_down(_, Count), idle_step, not goes_further.
top_level(Object, Level) :-
    priority, on_stack(Object, Level), Level = #max { Other : on_stack(_, Other) }, not at_once(_),
    not awaiting_player.
{ on_top(Object) : foremost_on_stack(Object) } = 1 :- top_level(_, _).
order_open :- top_level(_, _), 2 { foremost_on_stack(_) }.
selected(Object) :- on_top(Object), order_open.
%! resolves_first(Object): to resolve <Object> first
chose(Player, resolves_first(Object)) :- on_top(Object), bound(Object, you, Player), order_open.

name_wanted(Name) :- priority, pending_action(Action), script_respond(Action, (to(Name); to_trigger(Name))).
named_on_top(Action, Object, Name) :-
    on_top(Object), pending_action(Action), script_respond(Action, to(Name)), answers_to(Object, Name).
awaited(Action) :- named_on_top(Action, _, _), not letting_resolve.
% A trigger answers to its source's name, but so may a spell or ability that is on top later. Each is tried.
namesake_to_come :-
    named_on_top(_, Object, Name), is_trigger(Object), on_stack(Other, _), not is_trigger(Other), answers_to(Other, Name).
namesake_to_come :- named_on_top(_, Object, _), is_trigger(Object), stack_ability(Object, Ability), casts_itself(Ability).
{ letting_resolve } :- namesake_to_come.
%! responds_to(Object): to respond to <Object>
%! lets_resolve(Object): to let <Object> resolve
responder(Player) :- namesake_to_come, pending_action(Action), script_by(Action, Player).
responder(Player) :- namesake_to_come, pending_action(Action), not script_by(Action, _), turn_place(Player, 0).
chose(Player, responds_to(Object)) :- responder(Player), on_top(Object), not letting_resolve.
chose(Player, lets_resolve(Object)) :- responder(Player), on_top(Object), letting_resolve.
awaited(Action) :-
    on_top(Object), pending_action(Action), script_respond(Action, to_trigger(Name)), answers_to(Object, Name),
    is_trigger(Object).
del(on_stack(Object, Level)) :- awaited(_), on_top(Object), top_level(Object, Level).
add(on_stack(Object, Level + 1)) :- awaited(_), on_top(Object), top_level(Object, Level).

now(Action) :- at_once(Action).
now(Action) :- awaited(Action).
now(Action) :-
    priority, pending_action(Action), not script_respond(Action, _), not moves_on(Action), not stack_busy, not closed.
then(next, taking_action(Action)) :- now(Action).

% 117.4: when all players pass, the top object resolves, or else the step ends.
then(next, resolving(Object)) :- on_top(Object), not now(_), not bundled(Object, _).
then(check_state, checking) :- now(_).
then(check_state, checking) :- on_top(_).
then(give_priority, priority) :- now(_).
then(give_priority, priority) :- on_top(_).

idle_step :- priority, not stack_busy, not now(_), not awaiting_player.
goes_further :- idle_step, pending_action(Action), moves_on(Action).
goes_further :- idle_step, pending_action(_), closed.
goes_further :- idle_step, combat_unfinished, not stopped_by_advance, not open_until(_, _).
goes_further :- idle_step, before_last_step.
% 514.3a: a cleanup step in which players got priority is followed by another.
goes_further :- idle_step, step(cleanup), not closed, stopped_by_advance, not pending_action(_).
% An action that is waiting for priority is taken as soon as there is any.
eventful(upkeep; main1) :- ending_step, step(untap_step), pending_action(Action), not moves_on(Action).
then(next, ending_step) :- goes_further.
illegal("117.1", never_on_top(Name)) :-
    idle_step, not goes_further, pending_action(Action), script_respond(Action, (to(Name); to_trigger(Name))).
then(next, observing) :- idle_step, not goes_further, not open_until(_, _).
then(next, closing) :- idle_step, not goes_further, open_until(_, _).

#program cards.
% 702.35a, 702.62a, 702.88a, 702.94a: the triggers of madness, suspend, rebound and miracle lead to casting their card.
casts_itself(Ability) :- inside(Ability, (cast_now(_, _, Cards, _, _); play_now(_, Cards, _))), Cards = (this; this_in(_)).
casts_itself(Ability) :- keyword_of(Ability, suspend).
