% What an action in a scenario would call each thing. 113.7: an ability on the stack is known by its source.

%@ [task] naming: report that
%@ goes_by(Thing, Name): its id, or else its name. An ability on the stack goes by its source's
known_as(Object, Name) :- naming, label(Object, Name).
known_as(Object, Name) :- naming, has(Object, name(Name)), not label(Object, _).
known_as(Player, Name) :- naming, player_name(Player, Name).
report(goes_by(Thing, Name)) :- known_as(Thing, Name).
report(goes_by(Object, Name)) :-
    naming, on_stack(Object, _), stack_ability(Object, _), bound(Object, this, Source), known_as(Source, Name).
