% 614, 616: prohibitions first, then one replacement effect at a time, in the affected player's order.

%! replaces(Pattern, Instruction): if <Pattern> would happen: <Instruction>
%@ applied(Event, Replacement): r(Context, Pattern, Instruction) has had its one chance at this event
%@ applicable(Event, Replacement, About): it could apply now
%@ rank(Instruction, Rank): replacements with a lower rank must be chosen first (616.1a-d); the default is 5
%@ limited(Replacement): it may run out before it has applied to every event of the batch
%@ cancelled(Event): the task takes the event out of its batch
%@ applying_in(Replacer, Event, Replacement, About): it is applied now, in this new context
%@ modifying(Event): the instruction being followed modifies this event

under_review(Event) :- replacing(Batch), in_batch(Batch, Event), not unfolded(Event).
visible(Event, Verb, Subject, Other) :- replacing(_), describes(Event, Verb, Subject, Other).

% 614.17: an event that can't happen doesn't, and can't be replaced.
%! cannot_happen(Verb, Subject): "<Verb>" can't happen to <Subject>
wonder(Verb) :- replacing(_), visible(_, Verb, _, _), in_force(_, cant(Verb, _, _)).
stopped(Event, Verb, Subject) :- replacing(_), visible(Event, Verb, Subject, Other), barred(Verb, Subject, Other, _).
cancelled(Event) :- stopped(Event, _, _).
did("614.17", cannot_happen(Verb, Subject)) :- stopped(_, Verb, Subject).
del(in_batch(Batch, Event)) :- cancelled(Event), in_batch(Batch, Event).
then(9, replacing(Batch)) :- replacing(Batch), stopped(_, _, _).

% 614.5: each effect gets one chance at an event.
watch(Context, Pattern) :- replacing(_), in_force(Context, replaces(Pattern, _)).
applicable(Event, r(Context, Pattern, How), about(Context, Event, Verb)) :-
    replacing(_), in_force(Context, replaces(Pattern, How)), matches(Context, Pattern, about(Context, Event, Verb)),
    not applied(Event, r(Context, Pattern, How)), not stopped(_, _, _).

% 616.1a-e: some kinds go first.
ranked(Event, r(Context, Pattern, How), Rank) :- applicable(Event, r(Context, Pattern, How), _), rank(How, Rank).
ranked(Event, r(Context, Pattern, How), 5) :- applicable(Event, r(Context, Pattern, How), _), not rank(How, _).
eligible(Event, Replacement) :- ranked(Event, Replacement, Rank), Rank = #min { Other : ranked(Event, _, Other) }.
limited(r(Effect, Pattern, How)) :- applicable(_, r(Effect, Pattern, How), _), single_use(Effect).

% An event with only one effect to apply needs no choice. Otherwise the first event is taken; a limited effect may be
% spent on any of the events that it fits (615.7).
contested(Event) :- eligible(Event, Replacement), eligible(Event, Other), Replacement != Other.
contested(Event) :- eligible(Event, Replacement), limited(Replacement).
plain(Event, Replacement) :- eligible(Event, Replacement), not contested(Event).
first_contested(Event) :- contested(Event), Event = #min { Other : contested(Other) }, not plain(_, _).
offered(Event, Replacement) :- first_contested(Event), eligible(Event, Replacement).
offered(Event, Replacement) :- first_contested(First), eligible(First, Replacement), limited(Replacement), eligible(Event, Replacement).
{ taken(Event, Replacement) : offered(Event, Replacement) } = 1 :- first_contested(_).
taken(Event, Replacement) :- plain(Event, Replacement).

%! replacement_of(Source): the replacement effect of <Source>
%! applies(Source, Instruction): the replacement effect of <Source> applies: <Instruction>
chooser(Event, Player) :- contested(Event), event(Event, _, Player, _), player(Player).
chooser(Event, Player) :- contested(Event), event(Event, _, Object, _), held_by(Object, Player).
chose(Player, replacement_of(Source)) :-
    taken(Event, r(Context, _, _)), chooser(Event, Player), binding(Context, this, Source), 2 { offered(_, _) }.
did("616.1", applies(Source, How)) :- taken(_, r(Context, _, How)), binding(Context, this, Source).

% The effect's instruction is followed in a context that knows the event.
applying_in(new(replacer(Event)), Event, Replacement, About) :-
    taken(Event, Replacement), applicable(Event, Replacement, About), About = #min { Other : applicable(Event, Replacement, Other) }.
add(applied(Event, Replacement)) :- taken(Event, Replacement).
add(bound(Replacer, Role, Value)) :- applying_in(Replacer, _, _, About), binding(About, Role, Value), Role != cause.
add(bound(Replacer, replaced_event, Event)) :- applying_in(Replacer, Event, _, _).
add(bound(Replacer, own_effect, Context)) :- applying_in(Replacer, _, r(Context, _, _), _).
fleeting(own_effect; unpreventable).
add(bound(Replacer, applied, Replacement)) :- applying_in(Replacer, _, Replacement, _).
add(bound(Replacer, applied, Earlier)) :- applying_in(Replacer, Event, _, _), applied(Event, Earlier).
add(bound(Replacer, cause, Identity)) :- applying_in(Replacer, Event, _, _), cause(Event, Identity).
then((1, Event), following(Replacer, How)) :- applying_in(Replacer, Event, r(_, _, How), _).
ending(Effect) :- taken(_, r(Effect, _, _)), single_use(Effect).

% 616.1f: then the rest are considered again.
then((2, again), replacing(Batch)) :- replacing(Batch), eligible(_, _).
