% What an action in a scenario would call each thing.

% An object goes by its id in the scenario, or else by its name. A player goes by their name.
%@ [task] naming: report what an action in a scenario would call each thing
%@ goes_by(Thing, Name): an action in a scenario would call this thing by this name
known_as(Object, Name) :- naming, label(Object, Name).
known_as(Object, Name) :- naming, has(Object, name(Name)), not label(Object, _).
known_as(Player, Name) :- naming, player_name(Player, Name).
report(goes_by(Thing, Name)) :- known_as(Thing, Name).

% 113.7: an ability on the stack goes by the name of its source.
report(goes_by(Object, Name)) :-
    naming, on_stack(Object, _), stack_ability(Object, _), bound(Object, this, Source), known_as(Source, Name).
