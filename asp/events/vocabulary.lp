% Events. Everything that happens is proposed, replaced (614), unfolded into its results, performed with the rest of
% its batch, and noticed by triggers. An event has a verb, a subject that it happens to, another party and an amount.

%@ [task checkpoint tolerant] replacing(Batch): apply prohibitions and replacement effects
%@ [task tolerant] unfolding(Batch): add the events that these consist of
%@ [task tolerant] performing(Batch): make them happen, all at once
%@ [task tolerant] noticing(Batch, Moment): check triggers, `before` or `after` they happen

%@ in_batch(Batch, Event): the event is part of this batch
%@ event(Event, Verb, Subject, Other): what is to happen. Other is `none` if there is no other party
%@ amount(Event, Number): how much
%@ detail(Event, Detail): more about it
%@ cause(Event, Identity): the spell or ability whose instruction or cost it is
%@ unfolded(Event): its results have joined the batch
%@ gathering(Identity, Batch): this spell or ability is collecting simultaneous events
%@ follow_up(Batch, Context, Instruction): to be followed once the batch has happened

%@ acting(Context): the task is done on behalf of this context
%@ propose(Verb, Subject, Other, Amount): the task proposes an event, new(event(Verb, Subject, Other))
%@ announce(Verb, Subject, Other, Amount): it reports something that it did itself, for triggers to notice
%@ qualify(Verb, Subject, Other, Detail): with this detail
%@ apart: its events can't wait for others that are being gathered
%@ unreplaceable: its events go straight to being performed
%@ proposed(Event, Verb, Subject, Other): the events that it does propose
%@ folded(Event, Verb, Subject, Other, Amount): an event that is about to be unfolded
%@ result(Event, Verb, Subject, Other, Amount): one of its results. Like results of several events are added up
%@ qualify_result(Verb, Subject, Other, Detail): with this detail
%@ batched(Verb, Subject, Other): the batch being unfolded has this event
%@ happening(Event, Verb, Subject, Other, Amount): the event is performed in this call

%@ under_review(Event): patterns are matched against it in this call
%@ describes(Event, Verb, Subject, Other): one way to describe it: a move from the battlefield is also `leave`
%@ visible(Event, Verb, Subject, Other): the descriptions that count in this call
%@ seen_now(Event, Verb, Subject, Other): those that triggers see in this call
%@ looks_back(Verb): triggers on it use the moment before the event (603.10)
%@ watched(Verb): a loaded card triggers on this verb or looks back on it
%@ mentioned(Verb): a loaded card has any use for it
%@ result_wanted(Verb): a loaded card refers to what happened "this way"
%@ watch(Context, Pattern): match this pattern
%@ might_match(Context, Pattern, About): the verb is right. About is the context about(Context, Event, Verb)
%@ matches(Context, Pattern, About): the event matches
%@ event_role(Role): a role that about() gives
%@ event_binding(Event, Role, Value): more roles for about()
%@ wonder(Verb): the task needs to know what is prohibited from this
%@ barred(Verb, Subject, Other, Context): this effect prohibits it

%! event(Verb, Subjects, Others): "<Verb>" happens to <Subjects> (<Others>)
