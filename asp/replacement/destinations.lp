% 614.6: replacement effects that send an object somewhere else.

%! send_to(Zone): it goes to <Zone> instead
%! send_to(Zone, Place): it goes to <Zone> instead, <Place>
%@ rerouted(Event, From, Old, New, Zone): the task changes where the event takes the object
detour(Event, Zone) :- following(_, (send_to(Zone); send_to(Zone, bottom))), modifying(Event).
rerouted(Event, From, Old, New, Zone) :- detour(Event, Zone), event(Event, move(From), Old, New), Old != none.
del(event(Event, move(From), Old, New)) :- rerouted(Event, From, Old, New, _).
add(event(Event, move(Zone), Old, New)) :- rerouted(Event, _, Old, New, Zone).
del(detail(Event, bottom)) :- rerouted(Event, library, _, _, _).
add(detail(Event, bottom)) :- following(_, send_to(_, bottom)), modifying(Event).
% 701.8b: the card is found where it really went.
add((cause(Event, Identity); detail(Event, sent_by(Identity)))) :-
    rerouted(Event, _, _, _, _), acting(Context), home(Context, Identity).
% 111.7: a token that is created anywhere else would cease to exist at once.
cancelled(Event) :- detour(Event, _), event(Event, move(battlefield), none, _).

% 608.3e: a permanent spell that can't enter goes to its owner's graveyard.
detour(Event, graveyard) :- stopped(Event, enter, _), event(Event, move(battlefield), Spell, _), zone(Spell, stack).
diverted(Event) :- stopped(Event, enter, _), detour(Event, _).

% What was settled about its entering no longer holds.
%@ not_arriving(Object): the task keeps it from entering after all
not_arriving(New) :- rerouted(_, battlefield, _, New, _).
not_arriving(New) :- cancelled(Event), event(Event, move(battlefield), _, New).
del(arriving(New)) :- not_arriving(New).
del(tapped(New)) :- not_arriving(New), tapped(New).
del(attached(New, Thing)) :- not_arriving(New), attached(New, Thing).
del(default_controller(New, Player)) :- not_arriving(New), default_controller(New, Player).
del(remembers(New, Role, Value)) :- not_arriving(New), remembers(New, Role, Value).
del(affected(Effect, Set, New)) :- not_arriving(New), affected(Effect, Set, New).
del(shows(New, Values)) :- not_arriving(New), card(New, _), shows(New, Values).
add(shows(New, Values)) :- rerouted(_, battlefield, _, New, _), card(New, Card), face(Card, 1, Values).
del(in_batch(Batch, Placing)) :- not_arriving(New), event(Placing, put_counters(_), New, _), in_batch(Batch, Placing).

#program cards.
% 113.6: an ability on its own card's going to a graveyard from anywhere functions everywhere.
special_zone(Ability, anywhere) :- static_rule(Ability, _, replaces(event(move(graveyard), this, _), _)).
