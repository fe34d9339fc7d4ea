% Replacement effects that send an object somewhere else.

% 614.6: an effect that puts an object into another zone instead changes where its move goes. Whether it goes to the
% bottom of a library is then up to that effect.
%@ rerouted(Event, From, Old, New, Zone): the move Event, in which Old becomes New, now goes to Zone and not to From
%! send_to(Zone): it goes to <Zone> instead
%! send_to(Zone, Place): it goes to <Zone> instead, <Place>
sent_instead_to(Event, Zone) :- following(_, (send_to(Zone); send_to(Zone, bottom))), modifying(Event).
rerouted(Event, From, Old, New, Zone) :- sent_instead_to(Event, Zone), event(Event, move(From), Old, New), Old != none.
del(event(Event, move(From), Old, New)) :- rerouted(Event, From, Old, New, _).
add(event(Event, move(Zone), Old, New)) :- rerouted(Event, _, Old, New, Zone).
del(detail(Event, bottom)) :- rerouted(Event, library, _, _, _).
add(detail(Event, bottom)) :- following(_, send_to(_, bottom)), modifying(Event).

% 614.6: the effect that changed the destination becomes a cause of the move too, so that it can find the card.
add((cause(Event, Identity); detail(Event, sent_by(Identity)))) :-
    rerouted(Event, _, _, _, _), acting(Context), root_context(Context, Identity).

% 111.7: a token that would be created anywhere but on the battlefield isn't created, as it would cease to exist.
cancelled(Event) :- sent_instead_to(Event, _), event(Event, move(battlefield), none, _).

% 608.3e: a permanent spell that can't enter the battlefield goes to its owner's graveyard.
sent_instead_to(Event, graveyard) :-
    cant_happen(Event, enter, _), event(Event, move(battlefield), Spell, _), zone(Spell, stack).
has_substitute(Event) :- cant_happen(Event, enter, _), sent_instead_to(Event, _).

% 614.6: an object doesn't enter the battlefield if its move there is sent elsewhere or cancelled.
%@ not_arriving(Object): Object was about to enter the battlefield, and the task keeps it from doing so
not_arriving(New) :- rerouted(_, battlefield, _, New, _).
not_arriving(New) :- cancelled(Event), event(Event, move(battlefield), _, New).
del(arriving(New)) :- not_arriving(New).

% 614.6: all that was settled about how an object would enter is undone if it doesn't: being tapped or attached, its
% controller, its choices, effects on it, the face that it shows, and its counters.
del(tapped(New)) :- not_arriving(New), tapped(New).
del(attached(New, Thing)) :- not_arriving(New), attached(New, Thing).
del(default_controller(New, Player)) :- not_arriving(New), default_controller(New, Player).
del(remembers(New, Role, Value)) :- not_arriving(New), remembers(New, Role, Value).
del(affected(Effect, Set, New)) :- not_arriving(New), affected(Effect, Set, New).
del(shows(New, Values)) :- not_arriving(New), card(New, _), shows(New, Values).
add(shows(New, Values)) :- rerouted(_, battlefield, _, New, _), card(New, Card), face(Card, 1, Values).
del(in_batch(Batch, Placing)) :- not_arriving(New), event(Placing, put_counters(_), New, _), in_batch(Batch, Placing).

#program cards.
% 113.6b: an ability that replaces its own card's going to a graveyard "from anywhere" functions in every zone.
functions_only_in(Ability, anywhere) :- static_rule(Ability, _, replaces(event(move(graveyard), this, _), _)).
