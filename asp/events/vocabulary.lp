% Events. Everything that happens is proposed, replaced, unfolded into its results, performed with the rest of its
% batch, and noticed by triggers. A batch is a set of events that happen at the same time.

% The tasks that take a batch through its stages, which events/order.lp lists.
%@ [task checkpoint tolerant] replacing(Batch): apply "can't", replacement and prevention effects to Batch
%@ [task tolerant] finding_results(Batch): add to Batch the results of its events, such as life loss for damage
%@ [task tolerant] performing(Batch): make the events of Batch happen, all at once
%@ [task tolerant] noticing(Batch, Moment): see what triggers on Batch, `before` or `after` it happens

% What is stored about an event that is under way.
%@ in_batch(Batch, Event): Event happens at the same time as the other events of Batch
%@ event(Event, Verb, Subject, Other): in Event, Verb happens to Subject. Other is the other party, or `none`
%@ amount(Event, Number): Event is for Number damage, life, counters or the like
%@ detail(Event, Detail): Event has Detail, such as being combat damage
%@ cause(Event, Identity): Event comes from an instruction or cost of the spell or ability Identity
%@ results_found(Event): the results of Event have joined its batch
%@ gathering(Identity, Batch): the events of the spell or ability Identity are being collected in Batch
%@ follow_up(Batch, Context, Instruction): Instruction is to be followed in Context once Batch has happened

% How a task brings events about.
%@ acting(Context): the task is done on behalf of the spell, ability or effect Context
%@ propose(Verb, Subject, Other, Amount): Verb is to happen to Subject, as new(event(Verb, Subject, Other))
%@ announce(Verb, Subject, Other, Amount): the task itself did Verb to Subject. Triggers see it; nothing replaces it
%@ proposed_detail(Verb, Subject, Other, Detail): the event that the task proposes or announces has Detail
%@ happens_separately: the task's events happen now, even if their spell or ability is collecting simultaneous events
%@ unreplaceable: no replacement effect is applied to the task's events
%@ proposed(Event, Verb, Subject, Other): the task starts the new Event, in which Verb happens to Subject

% How a verb's own file says what its events consist of, and what they do.
%@ needs_results(Event, Verb, Subject, Other, Amount): Event has been through replacement, and now needs its results
%@ result(Event, Verb, Subject, Other, Amount): one result of Event is that Verb happens to Subject, for Amount
%@ result_detail(Verb, Subject, Other, Detail): the result in which Verb happens to Subject has Detail
%@ batched(Verb, Subject, Other): the batch whose results are being found has an event of Verb to Subject
%@ happening(Event, Verb, Subject, Other, Amount): Event happens now: Verb happens to Subject, for Amount

% How triggers and replacement effects look at events.
%@ under_review(Event): triggers, replacement effects or records look at Event in this call
%@ describes(Event, Verb, Subject, Other): Event counts as Verb happening to Subject, as a death counts as leaving
%@ matchable(Event, Verb, Subject, Other): patterns are matched in this call against this description of Event
%@ looks_back(Verb): abilities that trigger on Verb see the game as it was just before the event
%@ watch(Context, Pattern): the ability or effect Context needs to know which events match Pattern
%@ might_match(Context, Pattern, About): an event has the verb of Pattern. About is about(Context, Event, Verb)
%@ matches(Context, Pattern, About): the event in About, which is about(Context, Event, Verb), matches Pattern
%@ event_role(Role): Role names a part of an event, such as its subject or amount
%@ event_binding(Event, Role, Value): for an ability that looks at Event, Role stands for Value
%! event(Verb, Subjects, Others): "<Verb>" happens to <Subjects> (<Others>)

% Which verbs the loaded cards have a use for. Events that nothing could notice are left out.
%@ watched(Verb): a loaded card triggers on Verb, or asks whether it happened earlier
%@ mentioned(Verb): a loaded card triggers on, replaces, forbids or refers to Verb
%@ result_wanted(Verb): a loaded card refers to what Verb happened to "this way"

% How a task asks what can't happen.
%@ asks_if_barred(Verb): the task needs to know to whom or what Verb can't happen
%@ barred(Verb, Subject, Other, Context): the effect Context says that Verb can't happen to Subject, with Other
