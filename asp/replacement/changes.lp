% Instructions that modify the event being replaced.

modifying(Event) :- following(Context, _), binding(Context, replaced_event, Event).

% 614.6: a replaced event never happens.
%! cancel: it doesn't happen
cancelled(Event) :- following(_, cancel), modifying(Event).

% 615.5: what else the effect does comes straight after the event.
%! afterward(Instruction): <Instruction>
add(follow_up(Batch, Context, Instruction)) :- following(Context, afterward(Instruction)), modifying(Event), in_batch(Batch, Event).

%! instead(Instruction): instead, <Instruction>
add(follow_up(Batch, Context, Instruction)) :- following(Context, instead(Instruction)), modifying(Event), in_batch(Batch, Event).
cancelled(Event) :- following(_, instead(_)), modifying(Event).

%! set_amount(Amount): the amount is <Amount> instead
%@ new_amount(Event, Number): the task changes the event's amount
asked(Context, Amount) :- following(Context, set_amount(Amount)).
new_amount(Event, Number) :- following(Context, set_amount(Amount)), modifying(Event), quantity(Context, Amount, Number).
del(amount(Event, Old)) :- new_amount(Event, _), amount(Event, Old).
add(amount(Event, Number)) :- new_amount(Event, Number).
% 614.7a: an event reduced to nothing doesn't happen.
cancelled(Event) :- new_amount(Event, 0).

%! send_to(Zone): it goes to <Zone> instead
rerouted(Event, From, Old, New, Zone) :- following(_, send_to(Zone)), modifying(Event), event(Event, move(From), Old, New).
del(event(Event, move(From), Old, New)) :- rerouted(Event, From, Old, New, _).
add(event(Event, move(Zone), Old, New)) :- rerouted(Event, _, Old, New, Zone).
not_arriving(New) :- rerouted(_, battlefield, _, New, _).
not_arriving(New) :- cancelled(Event), event(Event, move(battlefield), _, New).
del(arriving(New)) :- not_arriving(New).
del(tapped(New)) :- not_arriving(New), tapped(New).
del(default_controller(New, Player)) :- not_arriving(New), default_controller(New, Player).
% 701.8b: the card is found where it really went.
add(cause(Event, Identity)) :- rerouted(Event, _, _, _, _), acting(Context), home(Context, Identity).

%@ entering_object(Object): the permanent whose entering is being modified
entering_object(New) :- modifying(Event), event(Event, move(battlefield), _, New).

% 614.1c, 614.1d: how a permanent enters.
%! enters_tapped: it enters tapped
add(tapped(Object)) :- following(_, enters_tapped), entering_object(Object).

% 122.6: counters that it enters with are put on it, so that other effects can modify them.
%! enters_with(Kind, Amount): it enters with <Amount> <Kind> counter(s)
%@ entering_counters(Kind, Count): the task adds these to the counters that the permanent enters with
asked(Context, Amount) :- following(Context, enters_with(_, Amount)).
entering_counters(Kind, Count) :- following(Context, enters_with(Kind, Amount)), quantity(Context, Amount, Count), Count > 0.
already(Placing, Kind, Before) :-
    entering_counters(Kind, _), entering_object(Object), event(Placing, put_counters(Kind), Object, _), amount(Placing, Before),
    in_batch(_, Placing).
del(amount(Placing, Before)) :- already(Placing, _, Before).
add(amount(Placing, Before + Count)) :- already(Placing, Kind, Before), entering_counters(Kind, Count).
fresh_counters(new(counters(Kind)), Kind, Count) :- entering_counters(Kind, Count), not already(_, Kind, _).
add(event(Placing, put_counters(Kind), Object, Player)) :- fresh_counters(Placing, Kind, _), entering_object(Object), held_by(Object, Player).
add(amount(Placing, Count)) :- fresh_counters(Placing, _, Count).
add(in_batch(Batch, Placing)) :- fresh_counters(Placing, _, _), modifying(Event), in_batch(Batch, Event).

% 306.5b, 310.4b: a planeswalker enters with its loyalty, and a battle with its defense.
starts_with(Object, "loyalty", Count) :- settling, arriving(Object), has(Object, type(planeswalker)), has(Object, loyalty(Count)).
starts_with(Object, "defense", Count) :- settling, arriving(Object), has(Object, type(battle)), has(Object, defense(Count)).
add(in_force(on(Object, Kind, intrinsic), replaces(event(enter, this, anything), enters_with(Kind, n(Count))))) :-
    starts_with(Object, Kind, Count).
