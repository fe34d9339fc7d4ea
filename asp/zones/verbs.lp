% The words that cards use for zone changes.

%! move(Zone): go to <Zone>
%! enter: enter the battlefield
%! leave: leave the battlefield
%! die: die
%! arrive(Zone): be put into <Zone>
%! depart(Zone): leave <Zone>
shift(Event, Old, New, Zone) :- under_review(Event), event(Event, move(Zone), Old, New).

% 603.6a: the subject of "enters" is the permanent. The other party is what it was before.
describes(Event, enter, New, Old) :- mentioned(enter), shift(Event, Old, New, battlefield).
describes(Event, enter, New, Old) :- replacing(_), shift(Event, Old, New, battlefield).
describes(Event, arrive(Zone), New, Old) :- mentioned(arrive(Zone)), shift(Event, Old, New, Zone).

% 603.6c, 700.4: to die is to go to a graveyard from the battlefield.
describes(Event, leave, Old, none) :- mentioned(leave), shift(Event, Old, _, _), located(Old, battlefield).
describes(Event, die, Old, none) :- mentioned(die), shift(Event, Old, _, graveyard), located(Old, battlefield).
describes(Event, depart(Zone), Old, none) :- mentioned(depart(Zone)), shift(Event, Old, _, _), located(Old, Zone).

%! recovered_to(Zone): be put into <Zone> from a graveyard
describes(Event, recovered_to(Zone), Old, none) :-
    mentioned(recovered_to(Zone)), shift(Event, Old, _, Zone), located(Old, graveyard).

#program cards.
% 603.10a: triggers on leaving a zone look back in time.
looks_back(leave; die; sacrifice).
looks_back(depart(Zone)) :- mentioned(depart(Zone)).
looks_back(recovered_to(Zone)) :- mentioned(recovered_to(Zone)).
special_zone(Ability, graveyard) :- trigger_of(Ability, event(recovered_to(_), this, _)).

% 113.6k: a card's trigger on its own arrival works in the zone that it goes to.
special_zone(Ability, Zone) :- trigger_of(Ability, _), inside(Ability, event(arrive(Zone), and(this, _), _)).

% 113.6m: an ability whose delayed trigger moves its card out of a zone works there, unless it put the card there.
fetched_later(Ability, Zone) :-
    inside(Ability, watches(triggered(_, (move(this_in(Zone), _); move(this_in(Zone), _, _))))).
special_zone(Ability, Zone) :-
    fetched_later(Ability, Zone), trigger_of(Ability, _), not inside(Ability, event(_, this, _)),
    not inside(Ability, event(_, host, _)), not inside(Ability, sacrifice(_, this)).
