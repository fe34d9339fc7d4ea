% The action `pause`, which lets claims ask about a stack that isn't empty.

% Pausing stops the game as it stands.
halt :- action_taken(Action), script(Action, pause).
then(beforehand, observing) :- action_taken(Action), script(Action, pause).

% An ability on the stack is seen with its source's name, and any object there with its targets.
%! ability_of(Name): an ability of <Name>
%! targeting_now(Thing): targeting <Thing>
add(seen(Object, ability_of(Name))) :-
    describing, on_stack(Object, _), stack_ability(Object, _), bound(Object, this, Source), has(Source, name(Name)).
add(seen(Object, targeting_now(Thing))) :-
    describing, on_stack(Object, _), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
