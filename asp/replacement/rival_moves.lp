% 400.6: what happens instead of one event may send an object one way, as another event of the batch sends it another.

%@ [task tolerant] weighing_moves(Context, Event, Zone): the object's controller chooses between this move and that zone
%@ moves_instead(Instruction, Set, Zone): what a replacement effect does instead puts this set into this zone
%! prefers_zone(Object, Zone): to put <Object> into <Zone>
claim(Batch, Context, Set, Zone) :-
    unfolding(Batch), follow_up(Batch, Context, Instruction), moves_instead(Instruction, Set, Zone).
asks(Context, Set) :- claim(_, Context, Set, _).
then(after_events(Event), weighing_moves(Context, Event, Zone)) :-
    claim(Batch, Context, Set, Zone), member(Context, Set, Object), in_batch(Batch, Event),
    event(Event, move(Other), Object, _), Other != Zone, not detail(Event, upheld).

{ upheld(Event) } :- weighing_moves(_, Event, _).
add(detail(Event, upheld)) :- upheld(Event).
% The replacement effect then leaves it where it has gone.
context(Context) :- weighing_moves(Context, _, _).
add(bound(Replacer, spared, New)) :-
    upheld(Event), weighing_moves(Context, Event, _), home(Context, Replacer), event(Event, _, _, New).
stuck(Object, Zone) :- sent(Object, Zone, _), acting(Context), binding(Context, spared, Object).
chose(Player, prefers_zone(Object, Zone)) :- upheld(Event), event(Event, move(Zone), Object, _), held_by(Object, Player).
overruled(Batch, Object, Zone) :-
    weighing_moves(_, Event, Zone), not upheld(Event), event(Event, _, Object, _), in_batch(Batch, Event).
chose(Player, prefers_zone(Object, Zone)) :- overruled(_, Object, Zone), held_by(Object, Player).
did("400.6", prefers_zone(Object, Zone)) :- overruled(_, Object, Zone).
did("400.6", prefers_zone(Object, Zone)) :- upheld(Event), event(Event, move(Zone), Object, _).
del(in_batch(Batch, Event)) :-
    overruled(Batch, Object, _), in_batch(Batch, Event), event(Event, (move(_); destroy; sacrifice), Object, _).

#program cards.
step_instead(Instruction, Instruction) :- term(instead(Instruction)).
step_instead(Instruction, (First; Second)) :- step_instead(Instruction, and(First, Second)).
step_instead(Instruction, Inner) :- step_instead(Instruction, together(Inner)).
moves_instead(Instruction, Set, Zone) :- step_instead(Instruction, (move(Set, Zone); move(Set, Zone, _))).
moves_instead(Instruction, Set, library) :- step_instead(Instruction, shuffle_in(Set, _)).
