% 614.15: a counterspell can say where the countered spell goes. That applies before any other replacement.

%! countering_to(Zone, Instruction): <Instruction>; a spell countered this way goes to <Zone> instead
%! library_bottom: the bottom of its owner's library
then(next, following(with(Context, countered_to, Zone), Instruction)) :-
    following(Context, countering_to(Zone, Instruction)).
fleeting(countered_to).
qualify(counter, Spell, Player, countered_to(Zone)) :-
    propose(counter, Spell, Player, _), acting(Context), binding(Context, countered_to, Zone).
%@ countered_elsewhere(Event): the spell that this event counters doesn't go to the graveyard
countered_elsewhere(Event) :- folded(Event, counter, _, _, _), detail(Event, countered_to(_)).
bound_elsewhere(Event, Spell, Zone) :-
    folded(Event, counter, Spell, _, _), detail(Event, countered_to(Zone)), not stack_ability(Spell, _).
goes_to(Event, Spell, Zone) :- bound_elsewhere(Event, Spell, Zone), Zone != library_bottom.
goes_to(Event, Spell, library) :- bound_elsewhere(Event, Spell, library_bottom).
qualify_result(move(library), Spell, new(next(Spell)), bottom) :- bound_elsewhere(_, Spell, library_bottom).
