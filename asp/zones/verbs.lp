% The words that cards use for zone changes.

% Each of these words describes a move, in which Old becomes New in a zone.
%! move(Zone): go to <Zone>
zone_change(Event, Old, New, Zone) :- under_review(Event), event(Event, move(Zone), Old, New).

% 603.6a: a permanent "enters" when it moves to the battlefield. The subject is the new object, and the other party is
% what it was before. The same goes for being put into any other zone.
%! enter: enter the battlefield
%! arrive(Zone): be put into <Zone>
describes(Event, enter, New, Old) :- mentioned(enter), zone_change(Event, Old, New, battlefield).
describes(Event, enter, New, Old) :- replacing(_), zone_change(Event, Old, New, battlefield).
describes(Event, arrive(Zone), New, Old) :- mentioned(arrive(Zone)), zone_change(Event, Old, New, Zone).

% 603.6c, 700.4: a permanent "leaves" when it moves from the battlefield, and "dies" if that is to a graveyard.
% The subject is the old object. The same goes for leaving any other zone.
%! leave: leave the battlefield
%! die: die
%! depart(Zone): leave <Zone>
describes(Event, leave, Old, none) :- mentioned(leave), zone_change(Event, Old, _, _), located(Old, battlefield).
describes(Event, die, Old, none) :- mentioned(die), zone_change(Event, Old, _, graveyard), located(Old, battlefield).
describes(Event, depart(Zone), Old, none) :- mentioned(depart(Zone)), zone_change(Event, Old, _, _), located(Old, Zone).

% A card can be put into a zone "from a graveyard". Its own trigger on that works in the graveyard (113.6k).
%! recovered_to(Zone): be put into <Zone> from a graveyard
describes(Event, recovered_to(Zone), Old, none) :-
    mentioned(recovered_to(Zone)), zone_change(Event, Old, _, Zone), located(Old, graveyard).
#program cards.
functions_only_in(Ability, graveyard) :- trigger_of(Ability, event(recovered_to(_), this, _)).

% 603.10a: triggers on leaving the battlefield or another zone, and on sacrificing, look back in time.
looks_back(leave; die; sacrifice).
looks_back(depart(Zone)) :- mentioned(depart(Zone)).
looks_back(recovered_to(Zone)) :- mentioned(recovered_to(Zone)).

% 113.6k: a card's trigger on its own arrival works in the zone that it goes to.
functions_only_in(Ability, Zone) :- trigger_of(Ability, _), inside(Ability, event(arrive(Zone), and(this, _), _)).

% 113.6m: a triggered ability whose delayed trigger moves its card out of a zone works in that zone. It doesn't if it
% triggers on its own object or on what that enchants, or sacrifices its own object.
delayed_move_from(Ability, Zone) :-
    inside(Ability, watches(triggered(_, (move(this_in(Zone), _); move(this_in(Zone), _, _))))).
functions_only_in(Ability, Zone) :-
    delayed_move_from(Ability, Zone), trigger_of(Ability, _), not inside(Ability, event(_, this, _)),
    not inside(Ability, event(_, host, _)), not inside(Ability, sacrifice(_, this)).
