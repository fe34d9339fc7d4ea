% Instructions that modify the event being replaced.

modifying(Event) :- following(Context, _), binding(Context, replaced_event, Event).
%@ modified_batch(Batch): the batch of the event being modified
add(bound(Replacer, replaced_batch, Batch)) :- applying_in(Replacer, _, _, _), replacing(Batch).
modified_batch(Batch) :- following(Context, _), binding(Context, replaced_batch, Batch).
fleeting(replaced_batch).

% 614.6: a replaced event never happens.
%! cancel: it doesn't happen
cancelled(Event) :- following(_, cancel), modifying(Event).

% 615.5: what else the effect does comes straight after the event.
%! afterward(Instruction): <Instruction>
%! instead(Instruction): instead, <Instruction>
sequel(Context, Instruction) :- following(Context, (afterward(Instruction); instead(Instruction))).
cancelled(Event) :- following(_, instead(_)), modifying(Event).
add(follow_up(Batch, Context, Instruction)) :- sequel(Context, Instruction), modified_batch(Batch), not absorbed_by(_).
% Those are events of its own, not the old event in a new form: they owe nothing to its cause, and any effect may
% apply to them afresh.
del(bound(Replacer, Role, Value)) :-
    following(Context, afterward(_)), home(Context, Replacer), bound(Replacer, Role, Value), Role = (applied; cause),
    not spent_itself(Value).
% 614.5: but an effect that sends a card elsewhere doesn't set itself off.
spent_itself(r(Effect, Pattern, How)) :-
    following(Context, afterward(_)), home(Context, Replacer), bound(Replacer, own_effect, Effect),
    bound(Replacer, applied, r(Effect, Pattern, How)), How = and(send_to(_), _).

% 120.4b: damage that is dealt at one time is one event, so an effect on it adds its other results once. They stay
% apart only for the recipients and sources that they speak of.
alike(Earlier, Replacer, Instruction) :-
    sequel(Context, Instruction), home(Context, Replacer), modifying(Event), event(Event, damage, _, _),
    modified_batch(Batch), follow_up(Batch, Earlier, Instruction), Earlier != Replacer,
    bound(Earlier, own_effect, Effect), bound(Replacer, own_effect, Effect).
differs(Earlier) :-
    alike(Earlier, Replacer, Instruction), sequel_reads(Instruction, Role), bound(Replacer, Role, Thing),
    not bound(Earlier, Role, Thing).
absorbed_by(Earlier) :- alike(Earlier, _, _), not differs(Earlier).
pooled(Earlier, Role, Total) :-
    absorbed_by(Earlier), alike(Earlier, Replacer, _), Role = (event_amount; prevented),
    Total = #sum { Count, Holder : bound(Holder, Role, Count), Holder = (Earlier; Replacer) }.
del(bound(Earlier, Role, Count)) :- pooled(Earlier, Role, _), bound(Earlier, Role, Count).
add(bound(Earlier, Role, Total)) :- pooled(Earlier, Role, Total).

% 614.6: events that are added to the one being replaced happen with it, and can be replaced in their turn.
%! alongside(Instruction): as part of the same event: <Instruction>
%! just_once(Instruction): once for the whole event: <Instruction>
%@ [task] detaching(Replacer): its events no longer join the batch that it modifies
joining(Replacer, Context, Instruction) :- following(Context, alongside(Instruction)), home(Context, Replacer).
add(gathering(Replacer, Batch)) :- joining(Replacer, _, _), modified_batch(Batch).
then(next, following(Context, Instruction)) :- joining(_, Context, Instruction).
then(after_that, detaching(Replacer)) :- joining(Replacer, _, _).
del(gathering(Replacer, Batch)) :- detaching(Replacer), gathering(Replacer, Batch).
then(next, following(Context, Instruction)) :-
    following(Context, just_once(Instruction)), not binding(Context, later_part, yes).

% What the effect that creates tokens says about them goes for those that are added or put in their place.
add(detail(Added, Detail)) :-
    proposed(Added, create, _, _), gathering(_, Batch), modified_batch(Batch),
    modifying(Event), event(Event, create, _, _), detail(Event, Detail).

%! set_amount(Amount): the amount is <Amount> instead
%@ new_amount(Event, Number): the task changes the event's amount
asks(Context, Amount) :- following(Context, set_amount(Amount)).
new_amount(Event, Number) :-
    following(Context, set_amount(Amount)), modifying(Event), quantity(Context, Amount, Number).
del(amount(Event, Old)) :- new_amount(Event, _), amount(Event, Old).
add(amount(Event, Number)) :- new_amount(Event, Number).
incomplete(number_past(100000000)) :- following(_, set_amount(_)), new_amount(_, Number), Number > 100000000.
% 614.7a: an event reduced to nothing doesn't happen.
cancelled(Event) :- new_amount(Event, 0).

% 614.16: "if an effect would" leaves out costs and the game's own actions, but not other replacement effects.
%! by_effect: an effect does it
paying_cost :-
    effects_told_apart, acting(Context), binding(Context, strictness, strict),
    not binding(Context, local(_, success), yes).
add(detail(Event, as_cost)) :- paying_cost, proposed(Event, (put_counters(_); destroy; create), _, _).
holds(about(Context, Event, Verb), by_effect) :-
    asked(about(Context, Event, Verb), by_effect), cause(Event, _), not detail(Event, as_cost).
holds(about(Context, Event, Verb), by_effect) :-
    asked(about(Context, Event, Verb), by_effect), event(Event, put_counters(_), Object, _), arriving(Object).

% A token that is yet to be created has only the characteristics that its effect gives it.
%! token_with(Characteristic): <Characteristic> token
values_needed(Values) :- expression(token_with(_)), under_review(Event), event(Event, create, _, Values).
fits(Context, token_with(Characteristic), Values) :-
    asked(Context, token_with(Characteristic)), values_have(Values, Characteristic).

#program cards.
%@ effects_told_apart: a loaded card asks whether an effect causes an event
effects_told_apart :- term(by_effect).

%@ sequel_reads(Instruction, Role): what a replacement effect goes on to do speaks of this party to the event
sequel_part(Instruction, Instruction) :- term(afterward(Instruction); instead(Instruction)).
sequel_part(Instruction, @parts(Term)) :- sequel_part(Instruction, Term).
sequel_reads(Instruction, Role) :- sequel_part(Instruction, Role), Role = (subject; other_party).

% 120.7: an effect on what "a source" would deal has its other results once for each source, unless they go by the
% damage prevented.
from_a_source(How) :- term(replaces(event(damage, _, Sources), How)), Sources != anything.
from_a_source(How) :- term(replaces(where(event(damage, _, Sources), _), How)), Sources != anything.
sequel_reads(Instruction, other_party) :-
    from_a_source((and(prevent, afterward(Instruction)); instead(Instruction))),
    not sequel_part(Instruction, prevented).
