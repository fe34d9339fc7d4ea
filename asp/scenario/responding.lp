% When an action that responds to something is taken.

% An action that responds `now` takes the stack as it is.
%@ action_responds: the scenario's next action is taken in response to something
%@ responds_at_once(Action): the action is taken now, without settling which object is on top of the stack
action_responds :- pending_action(Action), script_respond(Action, _).
responds_at_once(Action) :- priority, pending_action(Action), script_respond(Action, now), not no_priority_this_step.
action_is_due(Action) :- responds_at_once(Action).

% An action that responds after(Count) lets so many objects resolve first. It is illegal if there are too few.
%! too_few_resolve(Count): the stack is empty before <Count> object(s) have resolved
%@ resolved_so_far(Count): so many objects have resolved while the next action, which responds after(_), was waiting
responds_after(Action, Count) :- priority, pending_action(Action), script_respond(Action, after(Count)).
responds_at_once(Action) :- responds_after(Action, Count), resolved_so_far(Count).
add(resolved_so_far(Count + 1)) :-
    responds_after(_, _), on_top_of_stack(_), Count = #max { 0; Earlier : resolved_so_far(Earlier) }.
del(resolved_so_far(Count)) :- responds_at_once(_), resolved_so_far(Count).
illegal("117.1", too_few_resolve(Count)) :- responds_after(_, Count), nothing_left_in_step, not game_moves_on.

% An action that responds to a name is taken when a spell, ability or trigger of that name is on top of the stack.
% It is illegal if none ever is.
%! never_on_top(Name): "<Name>" never comes to the top of the stack
name_wanted(Name) :- priority, pending_action(Action), script_respond(Action, (to(Name); to_trigger(Name))).
named_on_top(Action, Object, Name) :-
    on_top_of_stack(Object), pending_action(Action), script_respond(Action, to(Name)), answers_to(Object, Name).
responds_to_top(Action) :- named_on_top(Action, _, _), not letting_resolve.
responds_to_top(Action) :-
    on_top_of_stack(Object), pending_action(Action), script_respond(Action, to_trigger(Name)), answers_to(Object, Name),
    is_trigger(Object).
action_is_due(Action) :- responds_to_top(Action).
illegal("117.1", never_on_top(Name)) :-
    nothing_left_in_step, not game_moves_on, pending_action(Action),
    script_respond(Action, (to(Name); to_trigger(Name))).

% The object that is responded to stays on top of the others of its level.
del(on_stack(Object, Level)) :- responds_to_top(_), on_top_of_stack(Object), top_level(Object, Level).
add(on_stack(Object, Level + 1)) :- responds_to_top(_), on_top_of_stack(Object), top_level(Object, Level).

% A trigger answers to its source's name, but so may a spell or ability that is on top later. Each is tried.
%! responds_to(Object): to respond to <Object>
%! lets_resolve(Object): to let <Object> resolve
same_name_may_follow :-
    named_on_top(_, Object, Name), is_trigger(Object), on_stack(Other, _), not is_trigger(Other),
    answers_to(Other, Name).
same_name_may_follow :-
    named_on_top(_, Object, _), is_trigger(Object), stack_ability(Object, Ability), casts_own_card(Ability).
{ letting_resolve } :- same_name_may_follow.
responder(Player) :- same_name_may_follow, pending_action(Action), script_by(Action, Player).
responder(Player) :- same_name_may_follow, pending_action(Action), not script_by(Action, _), turn_place(Player, 0).
chose(Player, responds_to(Object)) :- responder(Player), on_top_of_stack(Object), not letting_resolve.
chose(Player, lets_resolve(Object)) :- responder(Player), on_top_of_stack(Object), letting_resolve.

#program cards.

% The triggers of madness, suspend, rebound and miracle lead to a spell of the same name.
casts_own_card(Ability) :-
    inside(Ability, (cast_now(_, _, Cards, _, _); play_now(_, Cards, _))), Cards = (this; this_in(_)).
casts_own_card(Ability) :- keyword_of(Ability, suspend).
