% The zones in which each ability functions.

#program cards.

% 113.6: an ability functions on the battlefield, unless a rule gives it other zones. A spell ability is just followed
% as its spell resolves.
%! anywhere: every zone
works_in(Ability, Zone) :- functions_only_in(Ability, Zone), Zone != anywhere.
works_in(Ability, (battlefield; stack; hand; graveyard; library; exile; command)) :-
    functions_only_in(Ability, anywhere).
works_in(Ability, battlefield) :- text(Ability, _), not functions_only_in(Ability, _), not spell_ability(Ability).

% 113.6b: an ability that says where it functions does so only there.
functions_only_in(Ability, Zone) :- restriction(Ability, from_zone(Zone)).

% 113.6a: a characteristic-defining ability functions everywhere.
functions_only_in(Ability, anywhere) :- text(Ability, static(defining(_))).

% 113.6j: an ability whose cost discards its own card functions in the hand.
functions_only_in(Ability, hand) :- cost_includes(Ability, discard(_, this)).

% 113.6k: a spell's trigger on being cast functions on the stack. A card's trigger on being discarded, cycled or put
% into a zone functions wherever the card is.
functions_only_in(Ability, stack) :- trigger_of(Ability, _), inside(Ability, event(cast, this, _)).
functions_only_in(Ability, anywhere) :-
    trigger_of(Ability, _), inside(Ability, event((discard; cycle; arrive(_)), this, _)).

% 113.6b, 113.6m: an ability that speaks of its object in a zone functions there, unless its own trigger condition or
% cost is what takes the object there.
puts_itself_elsewhere(Ability) :- inside(Ability, event((die; leave), (this; host), _)).
puts_itself_elsewhere(Ability) :- cost_includes(Ability, (sacrifice(_, this); move(this, _))).
functions_only_in(Ability, Zone) :- inside(Ability, this_in(Zone)), not puts_itself_elsewhere(Ability).
