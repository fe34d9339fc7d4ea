% What the names in the scenario's actions and claims stand for.

% An object answers to its current name and to its id, and a player to their name. An ability on the stack answers to
% its source's.
answers_to(Object, Name) :- name_wanted(Name), has(Object, name(Name)).
answers_to(Object, Name) :- name_wanted(Name), label(Object, Name).
answers_to(Player, Name) :- name_wanted(Name), player_name(Player, Name).
answers_to(Object, Name) :-
    on_stack(Object, _), stack_ability(Object, _), bound(Object, this, Source), answers_to(Source, Name).

% Triggers are counted only under their source's current name.
%@ name_counted(Name): the task counts the triggers of objects that have this name now
name_wanted(Name) :- name_counted(Name).

% While no permanent or spell has a name, an action means by it that card face down, as a copy or transformed.
name_in_use(Name) :- name_wanted(Name), has(Object, name(Name)), zone(Object, (battlefield; stack)).
name_not_in_use(Name) :- name_wanted(Name), not name_counted(Name), not name_in_use(Name).
printed_name_hidden(Object, Name) :-
    name_not_in_use(Name), printed(Face, name(Name)), face(Card, 1, Face), card(Object, Card),
    zone(Object, (battlefield; stack)).

% To activate by name is to ask for that card's abilities, so there it can't mean a copy or a transformed card.
activating_by_name :- action_taken(Action), script(Action, activate(_)).
answers_to(Object, Name) :- printed_name_hidden(Object, Name), not activating_by_name.
answers_to(Object, Name) :- printed_name_hidden(Object, Name), face_down_by(Object, _).
