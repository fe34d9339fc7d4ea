% Instructions that modify the event being replaced.

% The instruction of a replacement effect knows the event that it modifies, and that event's batch.
%@ modified_batch(Batch): the instruction being followed modifies an event of Batch
modifying(Event) :- following(Context, _), binding(Context, replaced_event, Event).
add(bound(Replacer, replaced_batch, Batch)) :- applying_in(Replacer, _, _, _), replacing(Batch).
modified_batch(Batch) :- following(Context, _), binding(Context, replaced_batch, Batch).
temporary_role(replaced_batch).

% 614.6: an event that is replaced by nothing, or by something "instead", never happens.
%! cancel: it doesn't happen
cancelled(Event) :- following(_, cancel), modifying(Event).
%! instead(Instruction): instead, <Instruction>
cancelled(Event) :- following(_, instead(_)), modifying(Event).

% 614.6, 615.5: what an effect does instead of an event, or in addition to it, is done straight after the batch.
%! afterward(Instruction): <Instruction>
done_afterward(Context, Instruction) :- following(Context, (afterward(Instruction); instead(Instruction))).
add(follow_up(Batch, Context, Instruction)) :-
    done_afterward(Context, Instruction), modified_batch(Batch), not merged_into(_).

% 615.5: what an effect does in addition is a new event, not the old one in another form. It doesn't have the old
% event's cause, and effects that applied to the old event may apply to it.
del(bound(Replacer, Role, Value)) :-
    following(Context, afterward(_)), root_context(Context, Replacer), bound(Replacer, Role, Value),
    Role = (applied; cause), not stays_applied(Value).

% 614.5: an effect that sends a card to another zone doesn't apply again to what it goes on to do.
stays_applied(r(Effect, Pattern, How)) :-
    following(Context, afterward(_)), root_context(Context, Replacer), bound(Replacer, own_effect, Effect),
    bound(Replacer, applied, r(Effect, Pattern, How)), How = and(send_to(_), _).

% 120.4b, 615.5: damage dealt at one time is one event, so what an effect does instead or in addition is done once,
% for the total amount. It is done separately only for the recipients or sources that it speaks of.
same_follow_up(Earlier, Replacer, Instruction) :-
    done_afterward(Context, Instruction), root_context(Context, Replacer), modifying(Event), event(Event, damage, _, _),
    modified_batch(Batch), follow_up(Batch, Earlier, Instruction), Earlier != Replacer,
    bound(Earlier, own_effect, Effect), bound(Replacer, own_effect, Effect).
concerns_another_party(Earlier) :-
    same_follow_up(Earlier, Replacer, Instruction), follow_up_reads(Instruction, Role), bound(Replacer, Role, Thing),
    not bound(Earlier, Role, Thing).
merged_into(Earlier) :- same_follow_up(Earlier, _, _), not concerns_another_party(Earlier).
merged_amount(Earlier, Role, Total) :-
    merged_into(Earlier), same_follow_up(Earlier, Replacer, _), Role = (event_amount; prevented),
    Total = #sum { Count, Holder : bound(Holder, Role, Count), Holder = (Earlier; Replacer) }.
del(bound(Earlier, Role, Count)) :- merged_amount(Earlier, Role, _), bound(Earlier, Role, Count).
add(bound(Earlier, Role, Total)) :- merged_amount(Earlier, Role, Total).

% 614.6: events that an effect adds to the one being replaced join its batch, and can be replaced in their turn.
%@ [task] leaving_batch(Replacer): stop adding the events of Replacer to the batch that it modifies
%! alongside(Instruction): as part of the same event: <Instruction>
adds_events(Replacer, Context, Instruction) :-
    following(Context, alongside(Instruction)), root_context(Context, Replacer).
add(gathering(Replacer, Batch)) :- adds_events(Replacer, _, _), modified_batch(Batch).
then(next, following(Context, Instruction)) :- adds_events(_, Context, Instruction).
then(after_that, leaving_batch(Replacer)) :- adds_events(Replacer, _, _).
del(gathering(Replacer, Batch)) :- leaving_batch(Replacer), gathering(Replacer, Batch).

% An effect that modifies several parts of one event follows a "just once" instruction only for the first part.
%! just_once(Instruction): once for the whole event: <Instruction>
then(next, following(Context, Instruction)) :-
    following(Context, just_once(Instruction)), not binding(Context, later_part, yes).

% 614.6: what the creating effect says about its tokens also goes for tokens that are added or put in their place.
add(detail(Added, Detail)) :-
    proposed(Added, create, _, _), gathering(_, Batch), modified_batch(Batch),
    modifying(Event), event(Event, create, _, _), detail(Event, Detail).

% 614.1a: an effect can change an event's amount, as in "twice that many instead". Past 100,000,000, the search stops.
%@ new_amount(Event, Number): the task changes the amount of Event to Number
%! set_amount(Amount): the amount is <Amount> instead
asks(Context, Amount) :- following(Context, set_amount(Amount)).
new_amount(Event, Number) :-
    following(Context, set_amount(Amount)), modifying(Event), quantity(Context, Amount, Number).
del(amount(Event, Old)) :- new_amount(Event, _), amount(Event, Old).
add(amount(Event, Number)) :- new_amount(Event, Number).
incomplete(number_past(100000000)) :- following(_, set_amount(_)), new_amount(_, Number), Number > 100000000.

% 614.7a, 120.8: an event whose amount has been reduced to 0 doesn't happen.
cancelled(Event) :- new_amount(Event, 0).

% 614.16: "if an effect would" covers what a spell or ability does, other than as a cost, and the counters that a
% permanent enters with. It leaves out the game's own actions. A payment made during resolution counts as an effect.
%! by_effect: an effect does it
paying_cost :-
    effects_told_apart, acting(Context), binding(Context, strictness, strict),
    not binding(Context, local(_, success), yes).
add(detail(Event, as_cost)) :- paying_cost, proposed(Event, (put_counters(_); destroy; create), _, _).
holds(about(Context, Event, Verb), by_effect) :-
    asked(about(Context, Event, Verb), by_effect), cause(Event, _), not detail(Event, as_cost).
holds(about(Context, Event, Verb), by_effect) :-
    asked(about(Context, Event, Verb), by_effect), event(Event, put_counters(_), Object, _), arriving(Object).

% 111.3: a token that is yet to be created has only the characteristics that its effect gives it.
%! token_with(Characteristic): <Characteristic> token
values_needed(Values) :- expression(token_with(_)), under_review(Event), event(Event, create, _, Values).
fits(Context, token_with(Characteristic), Values) :-
    asked(Context, token_with(Characteristic)), values_have(Values, Characteristic).

#program cards.
% Costs are told from effects only if a card asks.
%@ effects_told_apart: a loaded card asks whether an effect causes an event
effects_told_apart :- term(by_effect).

% What an effect does instead or in addition speaks of a party to the event if the word for that party is in it.
%@ follow_up_reads(Instruction, Role): Instruction, which a replacement effect goes on to, speaks of the event's Role
follow_up_part(Instruction, Instruction) :- term(afterward(Instruction); instead(Instruction)).
follow_up_part(Instruction, @parts(Term)) :- follow_up_part(Instruction, Term).
follow_up_reads(Instruction, Role) :- follow_up_part(Instruction, Role), Role = (subject; other_party).

% 615.5: an effect on the damage that "a source" would deal does the rest once for each source, unless the rest goes
% by the amount of damage prevented.
replaces_per_source(How) :- term(replaces(event(damage, _, Sources), How)), Sources != anything.
replaces_per_source(How) :- term(replaces(where(event(damage, _, Sources), _), How)), Sources != anything.
follow_up_reads(Instruction, other_party) :-
    replaces_per_source((and(prevent, afterward(Instruction)); instead(Instruction))),
    not follow_up_part(Instruction, prevented).
