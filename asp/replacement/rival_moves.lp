% Contradictory moves: what happens instead of one event sends an object one way, as another event sends it another.

% 400.6: two moves contradict each other if a replacement effect is to put an object into one zone, while an event of
% the same batch puts it into a different one.
%@ [task tolerant] choosing_between_moves(Context, Event, Zone): choose the move Event, or Context's move to Zone
%@ moves_instead(Instruction, Set, Zone): Instruction, which is done instead of an event, puts Set into Zone
replacement_would_move(Batch, Context, Set, Zone) :-
    finding_results(Batch), follow_up(Batch, Context, Instruction), moves_instead(Instruction, Set, Zone).
asks(Context, Set) :- replacement_would_move(_, Context, Set, _).
then(after_events(Event), choosing_between_moves(Context, Event, Zone)) :-
    replacement_would_move(Batch, Context, Set, Zone), member(Context, Set, Object), in_batch(Batch, Event),
    event(Event, move(Other), Object, _), Other != Zone, not detail(Event, upheld).

% 400.6: the object's controller, or its owner if it has none, chooses which of two contradictory moves happens.
%! prefers_zone(Object, Zone): to put <Object> into <Zone>
{ original_move_chosen(Event) } :- choosing_between_moves(_, Event, _).
add(detail(Event, upheld)) :- original_move_chosen(Event).
chose(Player, prefers_zone(Object, Zone)) :-
    original_move_chosen(Event), event(Event, move(Zone), Object, _), controller_or_owner(Object, Player).
replacement_move_chosen(Batch, Object, Zone) :-
    choosing_between_moves(_, Event, Zone), not original_move_chosen(Event), event(Event, _, Object, _),
    in_batch(Batch, Event).
chose(Player, prefers_zone(Object, Zone)) :-
    replacement_move_chosen(_, Object, Zone), controller_or_owner(Object, Player).
did("400.6", prefers_zone(Object, Zone)) :- replacement_move_chosen(_, Object, Zone).
did("400.6", prefers_zone(Object, Zone)) :- original_move_chosen(Event), event(Event, move(Zone), Object, _).

% 400.6: if the batch's own move is chosen, the replacement effect leaves the object where that move takes it.
context(Context) :- choosing_between_moves(Context, _, _).
add(bound(Replacer, spared, New)) :-
    original_move_chosen(Event), choosing_between_moves(Context, Event, _), root_context(Context, Replacer),
    event(Event, _, _, New).
cannot_move_to(Object, Zone) :- sent_to(Object, Zone, _), acting(Context), binding(Context, spared, Object).

% 400.6: if the replacement effect's move is chosen, the object's move, destruction or sacrifice leaves the batch.
del(in_batch(Batch, Event)) :-
    replacement_move_chosen(Batch, Object, _), in_batch(Batch, Event),
    event(Event, (move(_); destroy; sacrifice), Object, _).

#program cards.
% What is done instead of an event moves an object if any of its steps puts or shuffles that object into a zone.
step_instead(Instruction, Instruction) :- term(instead(Instruction)).
step_instead(Instruction, (First; Second)) :- step_instead(Instruction, and(First, Second)).
step_instead(Instruction, Inner) :- step_instead(Instruction, together(Inner)).
moves_instead(Instruction, Set, Zone) :- step_instead(Instruction, (move(Set, Zone); move(Set, Zone, _))).
moves_instead(Instruction, Set, library) :- step_instead(Instruction, shuffle_in(Set, _)).
