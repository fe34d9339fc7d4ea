% State triggers, which trigger on a condition being true rather than on an event.

% 603.8: state triggers are checked after every batch of events, and whenever state-based actions are.
%@ [task tolerant] checking_state_triggers: check state triggers in the middle of a resolution or a payment
%! state(Condition): <Condition>
then(trigger_on_states, checking_state_triggers) :- performing(_), triggering_state(_, _), not hypothetical.
state_triggers_checked :- checking_state_triggers.
state_triggers_checked :- checking, triggering_state(_, _).

% 603.8: a state trigger triggers if its condition is true, unless an instance of it from the same source is already
% waiting or on the stack.
already_pending(Source, Ability) :-
    state_triggers_checked, stack_ability(Trigger, Ability), bound(Trigger, this, Source), waiting(Trigger).
already_pending(Source, Ability) :-
    state_triggers_checked, stack_ability(Trigger, Ability), bound(Trigger, this, Source), on_stack(Trigger, _).
waits_for_state(on(Source, Ability, Origin), Ability, Condition) :-
    state_triggers_checked, working(on(Source, Ability, Origin)), triggering_state(Ability, Condition),
    not already_pending(Source, Ability).
asks(Context, Condition) :- waits_for_state(Context, _, Condition).
state_reached(Context, Ability) :- waits_for_state(Context, Ability, Condition), holds(Context, Condition).
new_state_trigger(new(state(Context)), Context, Ability) :- state_reached(Context, Ability).

% 603.2d: an effect that makes any ability of a source trigger an additional time does so for its state triggers.
asks(Context, Sources) :- state_triggers_checked, in_force(Context, triggers_again(Sources, any_event)).
new_state_trigger(new(state(on(Source, Ability, Origin), Context)), on(Source, Ability, Origin), Ability) :-
    state_reached(on(Source, Ability, Origin), Ability), in_force(Context, triggers_again(Sources, any_event)),
    fits(Context, Sources, Source).

% 603.8: a new state trigger remembers its source and controller. If it triggered in a check for state-based actions,
% the check is repeated, so that it goes on the stack.
fires(Trigger, Context, Ability) :- new_state_trigger(Trigger, Context, Ability).
add(bound(Trigger, Role, Value)) :- new_state_trigger(Trigger, Context, _), binding(Context, Role, Value).
name_counted(Name) :- state_triggers_checked, claims_on(triggered(Name)).
then(check_again, checking) :- checking, state_reached(_, _).

#program cards.
% 603.8, 603.4: the state that an ability waits for includes its intervening "if", if it has one.
triggering_state(Ability, Condition) :- trigger_of(Ability, state(Condition)), not trigger_condition(Ability, _).
triggering_state(Ability, and(Condition, Also)) :-
    trigger_of(Ability, state(Condition)), trigger_condition(Ability, Also).
