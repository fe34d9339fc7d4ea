% The action `pause` stops the game as it stands, so that claims can ask about a stack that isn't empty.

halt :- taken(Action), script(Action, pause).
then(beforehand, observing) :- taken(Action), script(Action, pause).

%! ability_of(Name): an ability of <Name>
add(seen(Object, ability_of(Name))) :-
    describing, on_stack(Object, _), stack_ability(Object, _), bound(Object, this, Source), has(Source, name(Name)).
%! targeting_now(Thing): targeting <Thing>
add(seen(Object, targeting_now(Thing))) :-
    describing, on_stack(Object, _), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).
