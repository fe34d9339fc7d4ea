% 700.2: how many modes a modal spell or ability asks for, where that isn't a plain number.

% 601.2b: a condition on the number of modes is checked as they are chosen.
%! depending(Condition, Quantity, Otherwise): <Otherwise> (<Quantity> if <Condition>)
asked(Context, Condition) :- sizing(Context, depending(Condition, _, _)).
sizing(Context, (Quantity; Otherwise)) :- sizing(Context, depending(_, Quantity, Otherwise)).
size_range(Context, depending(Condition, Quantity, Otherwise), Least, Most) :-
    sizing(Context, depending(Condition, Quantity, Otherwise)), holds(Context, Condition),
    size_range(Context, Quantity, Least, Most).
size_range(Context, depending(Condition, Quantity, Otherwise), Least, Most) :-
    sizing(Context, depending(Condition, Quantity, Otherwise)), not holds(Context, Condition),
    size_range(Context, Otherwise, Least, Most).

% 700.2: an ability may rule out the modes that were chosen for it before.
%! unchosen(Duration): one that hasn't been chosen (<Duration>)
%@ mode_taken(Mode): the task chooses this mode
%@ mode_spent(Source, Ability, Mode, Duration): it has been chosen for this ability of this object
size_range(Context, unchosen(Duration), 1, 1) :- sizing(Context, unchosen(Duration)).
rationing(Source, Ability, Duration) :-
    choosing_modes(Object), stack_ability(Object, Ability), modal_text(Ability, unchosen(Duration)),
    bound(Object, this, Source).
:- rationing(Source, Ability, _), mode_spent(Source, Ability, Mode, _), mode_taken(Mode).
add(mode_spent(Source, Ability, Mode, Duration)) :- rationing(Source, Ability, Duration), mode_taken(Mode).
del(mode_spent(Source, Ability, Mode, end_of_turn)) :- turn_ends, mode_spent(Source, Ability, Mode, end_of_turn).
