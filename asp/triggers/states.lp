% 603.8: a state trigger triggers as soon as its condition is true, and not again until it has left the stack.

%! state(Condition): <Condition>
%@ [task tolerant] sensing: check state triggers in the middle of a resolution or a payment
then(trigger_on_states, sensing) :- performing(_), senses(_, _), not hypothetical.
alert :- sensing.
alert :- checking, senses(_, _).

under_way(Source, Ability) :- alert, stack_ability(Trigger, Ability), bound(Trigger, this, Source), waiting(Trigger).
under_way(Source, Ability) :-
    alert, stack_ability(Trigger, Ability), bound(Trigger, this, Source), on_stack(Trigger, _).
armed(on(Source, Ability, Origin), Ability, Condition) :-
    alert, working(on(Source, Ability, Origin)), senses(Ability, Condition), not under_way(Source, Ability).
asks(Context, Condition) :- armed(Context, _, Condition).
sprung(Context, Ability) :- armed(Context, Ability, Condition), holds(Context, Condition).
raised(new(state(Context)), Context, Ability) :- sprung(Context, Ability).

% 603.2d: it can trigger an additional time too.
asks(Context, Sources) :- alert, in_force(Context, triggers_again(Sources, any_event)).
raised(new(state(on(Source, Ability, Origin), Context)), on(Source, Ability, Origin), Ability) :-
    sprung(on(Source, Ability, Origin), Ability), in_force(Context, triggers_again(Sources, any_event)),
    fits(Context, Sources, Source).

fires(Trigger, Context, Ability) :- raised(Trigger, Context, Ability).
add(bound(Trigger, Role, Value)) :- raised(Trigger, Context, _), binding(Context, Role, Value).
name_counted(Name) :- alert, claims_on(triggered(Name)).
then(check_again, checking) :- checking, sprung(_, _).

#program cards.
senses(Ability, Condition) :- trigger_of(Ability, state(Condition)), not trigger_condition(Ability, _).
senses(Ability, and(Condition, Also)) :- trigger_of(Ability, state(Condition)), trigger_condition(Ability, Also).
