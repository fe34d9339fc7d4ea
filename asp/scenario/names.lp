% What the names in the scenario's actions and claims stand for.

% An object answers to its current name and to its id; an ability on the stack, to its source's.
answers_to(Object, Name) :- name_wanted(Name), has(Object, name(Name)).
answers_to(Object, Name) :- name_wanted(Name), label(Object, Name).
answers_to(Player, Name) :- name_wanted(Name), player_name(Player, Name).
answers_to(Object, Name) :-
    on_stack(Object, _), stack_ability(Object, _), bound(Object, this, Source), answers_to(Source, Name).

% While no permanent or spell has a name, an action means by it one that is that card face down, as a copy or transformed.
%@ name_counted(Name): the task counts triggers under this name, which is only ever the current one
name_wanted(Name) :- name_counted(Name).
in_use(Name) :- name_wanted(Name), has(Object, name(Name)), zone(Object, (battlefield; stack)).
out_of_use(Name) :- name_wanted(Name), not name_counted(Name), not in_use(Name).
in_disguise(Object, Name) :-
    out_of_use(Name), printed(Face, name(Name)), face(Card, 1, Face), card(Object, Card), zone(Object, (battlefield; stack)).
% To activate by name is to ask for that card's abilities, so the abilities of what it has become aren't meant.
by_its_abilities :- taken(Action), script(Action, activate(_)).
answers_to(Object, Name) :- in_disguise(Object, Name), not by_its_abilities.
answers_to(Object, Name) :- in_disguise(Object, Name), hidden_as(Object, _).
