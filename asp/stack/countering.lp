% Counterspells that say where the countered spell goes. Countering itself is in zones/removal.lp.

% 614.15, 701.6a: "if that spell is countered this way, exile it instead" is the counterspell's own replacement effect.
% The zone is written into the event as it is proposed, so it applies before any other replacement effect.
%! countering_to(Zone, Instruction): <Instruction>; a spell countered this way goes to <Zone> instead
then(next, following(with(Context, countered_to, Zone), Instruction)) :-
    following(Context, countering_to(Zone, Instruction)).
temporary_role(countered_to).
proposed_detail(counter, Spell, Player, countered_to(Zone)) :-
    propose(counter, Spell, Player, _), acting(Context), binding(Context, countered_to, Zone).

% 614.15: a spell that is countered with a zone named goes there, or to the bottom of the library. An ability doesn't.
%! library_bottom: the bottom of its owner's library
%@ countered_elsewhere(Event): the spell that this event counters goes somewhere other than the graveyard
countered_elsewhere(Event) :- needs_results(Event, counter, _, _, _), detail(Event, countered_to(_)).
countered_spell_goes(Event, Spell, Zone) :-
    needs_results(Event, counter, Spell, _, _), detail(Event, countered_to(Zone)), not stack_ability(Spell, _).
goes_to(Event, Spell, Zone) :- countered_spell_goes(Event, Spell, Zone), Zone != library_bottom.
goes_to(Event, Spell, library) :- countered_spell_goes(Event, Spell, library_bottom).
result_detail(move(library), Spell, new(next(Spell)), bottom) :- countered_spell_goes(_, Spell, library_bottom).
