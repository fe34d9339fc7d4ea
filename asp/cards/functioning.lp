% 113.6: the zones in which each ability functions.
#program cards.

%! anywhere: every zone
special_zone(Ability, Zone) :- restriction(Ability, from_zone(Zone)).

% 113.6a: a characteristic-defining ability functions everywhere.
special_zone(Ability, anywhere) :- text(Ability, static(defining(_))).

% 113.6j: a cost that can't be paid on the battlefield is paid where it can be.
special_zone(Ability, hand) :- cost_includes(Ability, discard(_, this)).

% 113.6k: a spell's own cast trigger works on the stack. Other triggers on its own moves work where it then is.
special_zone(Ability, stack) :- trigger_of(Ability, _), inside(Ability, event(cast, this, _)).
special_zone(Ability, anywhere) :- trigger_of(Ability, _), inside(Ability, event((discard; cycle; arrive(_)), this, _)).

% 113.6b, 113.6m: an ability that speaks of its object in a zone works there, unless it put the object there itself.
moves_itself(Ability) :- inside(Ability, event((die; leave), (this; host), _)).
moves_itself(Ability) :- cost_includes(Ability, (sacrifice(_, this); move(this, _))).
special_zone(Ability, Zone) :- inside(Ability, this_in(Zone)), not moves_itself(Ability).

works_in(Ability, Zone) :- special_zone(Ability, Zone), Zone != anywhere.
works_in(Ability, (battlefield; stack; hand; graveyard; library; exile; command)) :- special_zone(Ability, anywhere).
works_in(Ability, battlefield) :- text(Ability, _), not special_zone(Ability, _), not spell_ability(Ability).
