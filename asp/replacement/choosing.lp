% 614, 616: prohibitions first, then one replacement effect at a time, in the affected player's order.

%! replaces(Pattern, Instruction): if <Pattern> would happen: <Instruction>
%@ applied(Event, Replacement): r(Context, Pattern, Instruction) has had its one chance at this event
%@ applicable(Event, Replacement, About): it could apply now
%@ inapplicable(Event, Replacement): its pattern may match, but a rule keeps it from applying
%@ rank(Instruction, Rank): replacements with a lower rank must be chosen first (616.1a-d); the default is 5
%@ precedence(Replacement, Rank): the same, for one that could apply now
%@ limited(Replacement): it may run out before it has applied to every event of the batch
%@ cancelled(Event): the task takes the event out of its batch
%@ stopped(Event, Verb, Subject): the event can't happen
%@ diverted(Event): a rule says what happens in its place
%@ applying_in(Replacer, Event, Replacement, About): it is applied now, in this new context
%@ modifying(Event): the instruction being followed modifies this event
%@ used_up(Effect, Batch): it ends once this batch has been replaced

under_review(Event) :- replacing(Batch), in_batch(Batch, Event), not unfolded(Event).
visible(Event, Verb, Subject, Other) :- replacing(_), describes(Event, Verb, Subject, Other).

% 616.1e, 122.6: effects on the counters that a permanent enters with apply in any order with those on its entering.
% They wait for the kinds that go first, and wherever the order can't matter.
contained(Placing, Event) :-
    replacing(_), under_review(Placing), event(Placing, put_counters(_), Object, _),
    under_review(Event), event(Event, move(battlefield), _, Object).
held_over(Placing) :- contained(Placing, Event), applicable(Event, _, _), not interleaved(Event).
held_over(Placing) :- contained(Placing, Event), applicable(Event, Replacement, _), precedence(Replacement, _).
interleaved(Event) :- contained(_, Event), applicable(Event, r(_, _, How), _), How != enters_tapped.
interleaved(Event) :- counters_tell(Event, _).
rivalled(Event, Placing) :- contained(Placing, Event), eligible(Event, _), eligible(Placing, _).
% 614.5: having modified some of the counters, an effect has had its chance at any that are added.
add(applied(Event, Replacement)) :- taken(Placing, Replacement), contained(Placing, Event).

% 614.17: an event that can't happen doesn't, and can't be replaced.
%! cannot_happen(Verb, Subject): "<Verb>" can't happen to <Subject>
wonder(Verb) :- replacing(_), visible(_, Verb, _, _), in_force(_, cant(Verb, _, _)).
stopped(Event, Verb, Subject) :-
    replacing(_), visible(Event, Verb, Subject, Other), barred(Verb, Subject, Other, _).
cancelled(Event) :- stopped(Event, _, _), not diverted(Event).
did("614.17", cannot_happen(Verb, Subject)) :- stopped(_, Verb, Subject).
del(in_batch(Batch, Event)) :- cancelled(Event), in_batch(Batch, Event).
then(beforehand, replacing(Batch)) :- replacing(Batch), stopped(_, _, _).

% 614.5: each effect gets one chance at an event.
watch(Context, Pattern) :- replacing(_), in_force(Context, replaces(Pattern, _)).
applicable(Event, r(Context, Pattern, How), about(Context, Event, Verb)) :-
    replacing(_), in_force(Context, replaces(Pattern, How)), matches(Context, Pattern, about(Context, Event, Verb)),
    not applied(Event, r(Context, Pattern, How)), not inapplicable(Event, r(Context, Pattern, How)),
    not stopped(_, _, _).

% The tokens that a player creates at once are one event, as are the counters put on one thing. It goes by its
% first part.
sort_of(Event, tokens(Player)) :- replacing(_), under_review(Event), event(Event, create, Player, _).
sort_of(Event, counters(Thing)) :- replacing(_), under_review(Event), event(Event, put_counters(_), Thing, _).
part_of(Event, Whole) :- sort_of(Event, Sort), Whole = #min { First : sort_of(First, Sort) }.
part_of(Event, Event) :- applicable(Event, _, _), not sort_of(Event, _).
option(Whole, Replacement) :- applicable(Event, Replacement, _), part_of(Event, Whole), not held_over(Event).

% 616.1a-e: some kinds go first.
precedence(r(Context, Pattern, How), Rank) :- applicable(_, r(Context, Pattern, How), _), rank(How, Rank).
ranked(Event, Replacement, Rank) :- option(Event, Replacement), precedence(Replacement, Rank).
ranked(Event, Replacement, 5) :- option(Event, Replacement), not precedence(Replacement, _).
foremost(Event, Replacement) :- ranked(Event, Replacement, Rank), Rank = #min { Other : ranked(Event, _, Other) }.

% 615.8: "the next time" covers all the damage that is dealt at that time, but only one of other events.
for_damage(r(Effect, Pattern, How)) :- applicable(_, r(Effect, Pattern, How), about(_, _, damage)).
limited(r(Effect, Pattern, How)) :-
    applicable(_, r(Effect, Pattern, How), _), single_use(Effect), not for_damage(r(Effect, Pattern, How)).
ending(Effect) :- taken(_, r(Effect, Pattern, How)), single_use(Effect), limited(r(Effect, Pattern, How)).
add(used_up(Effect, Batch)) :-
    taken(_, r(Effect, Pattern, How)), single_use(Effect), for_damage(r(Effect, Pattern, How)), replacing(Batch).
ending(Effect) :- unfolding(Batch), used_up(Effect, Batch).
del(used_up(Effect, Batch)) :- unfolding(Batch), used_up(Effect, Batch).

% Where all the effects on an event come to the same in any order, one order stands for all.
family(r(Context, Pattern, How), entering) :-
    foremost(_, r(Context, Pattern, How)), How = (enters_tapped; enters_with(pt(1, 1), n(1..9))).
family(r(Context, Pattern, How), How) :-
    foremost(_, r(Context, Pattern, How)), not single_use(Context),
    How = (prevent; set_amount(times(n(2), number(event_amount))); set_amount(plus(number(event_amount), n(1)))).
orderless(Event) :-
    foremost(Event, Replacement), family(Replacement, Family), not order_shows(Event),
    family(Other, Family) : foremost(Event, Other).
order_shows(Event) :- counters_tell(Event, _).
order_shows(Event) :-
    foremost(Event, r(_, _, enters_with(_, _))), in_force(_, replaces(Pattern, _)), on_counters(Pattern).
eligible(Event, Replacement) :- foremost(Event, Replacement), not orderless(Event).
eligible(Event, Replacement) :- orderless(Event), Replacement = #min { Other : foremost(Event, Other) }.

% An event with only one effect to apply needs no choice. Otherwise the first event is taken; a limited effect may be
% spent on any of the events that it fits (615.7).
contested(Event) :- eligible(Event, Replacement), eligible(Event, Other), Replacement != Other.
contested(Event) :- eligible(Event, Replacement), limited(Replacement).
contested(Event; Placing) :- rivalled(Event, Placing).
plain(Event, Replacement) :- eligible(Event, Replacement), not contested(Event).
first_contested(Event) :- contested(Event), Event = #min { Other : contested(Other) }, not plain(_, _).
offered(Event, Replacement) :- first_contested(Event), eligible(Event, Replacement).
offered(Event, Replacement) :-
    first_contested(First), eligible(First, Shared), limited(Shared), eligible(Event, Shared),
    eligible(Event, Replacement).
in_contest(Event) :- first_contested(First), rivalled(Event, First).
in_contest(First) :- first_contested(First), rivalled(First, _).
offered(Event, Replacement) :- in_contest(Event), eligible(Event, Replacement).
offered(Placing, Replacement) :- in_contest(Event), rivalled(Event, Placing), eligible(Placing, Replacement).
{ taken(Event, Replacement) : offered(Event, Replacement) } = 1 :- first_contested(_).
taken(Event, Replacement) :- plain(Event, Replacement).
selected(Source) :- taken(_, r(on(Source, _, _), _, _)), first_contested(_).
selected(Effect) :- taken(_, r(Effect, _, _)), effect(Effect), first_contested(_).

%! replacement_of(Source): the replacement effect of <Source>
%! applies(Source, Instruction): the replacement effect of <Source> applies: <Instruction>
entrant(Event, New) :- contested(Event), event(Event, move(battlefield), _, New).
chooser(Event, Player) :- entrant(Event, New), held_by(New, Player).
chooser(Event, Player) :- contested(Event), event(Event, _, Player, _), player(Player).
chooser(Event, Player) :- contested(Event), event(Event, _, Object, _), held_by(Object, Player), not entrant(Event, _).
chose(Player, replacement_of(Source)) :-
    taken(Event, r(Context, _, _)), chooser(Event, Player), binding(Context, this, Source), 2 { offered(_, _) }.
did("616.1", applies(Source, How)) :- taken(Event, r(Context, _, How)), binding(Context, this, Source), contested(Event).
did("614.1", applies(Source, How)) :- taken(Event, r(Context, _, How)), binding(Context, this, Source), not contested(Event).

% The effect's instruction is followed in a context that knows the event.
reached(Whole, Event, Replacement, About) :-
    eligible(Whole, Replacement), part_of(Event, Whole), applicable(Event, Replacement, About),
    About = #min { Other : applicable(Event, Replacement, Other) }.
applying_in(new(replacer(Event)), Event, Replacement, About) :-
    taken(Whole, Replacement), reached(Whole, Event, Replacement, About).
add(applied(Event, Replacement)) :- taken(Whole, Replacement), part_of(Event, Whole).
%@ own_binding(Effect, Role, Value): for this effect, the role doesn't come from the event that it modifies
add(bound(Replacer, Role, Value)) :-
    applying_in(Replacer, _, r(Context, _, _), About), binding(About, Role, Value), Role != cause,
    not own_binding(Context, Role, _).
add(bound(Replacer, Role, Value)) :- applying_in(Replacer, _, r(Context, _, _), _), own_binding(Context, Role, Value).
add(bound(Replacer, replaced_event, Event)) :- applying_in(Replacer, Event, _, _).
add(bound(Replacer, own_effect, Context)) :- applying_in(Replacer, _, r(Context, _, _), _).
add(bound(Replacer, applied, Replacement)) :- applying_in(Replacer, _, Replacement, _).
add(bound(Replacer, applied, Earlier)) :- applying_in(Replacer, Event, _, _), applied(Event, Earlier).
add(bound(Replacer, cause, Identity)) :- applying_in(Replacer, Event, _, _), cause(Event, Identity).
add(bound(new(replacer(Event)), later_part, yes)) :-
    taken(Whole, Replacement), reached(Whole, Event, Replacement, _), reached(Whole, First, Replacement, _),
    First < Event.
fleeting(own_effect; later_part; unpreventable; rival_damage).
then(next(Event), following(Replacer, How)) :- applying_in(Replacer, Event, r(_, _, How), _).

% 616.1f: then the rest are considered again.
then(after_that, replacing(Batch)) :- replacing(Batch), eligible(_, _).

#program cards.
on_counters(event(put_counters(Kind), Set, Who)) :- term(event(put_counters(Kind), Set, Who)).
on_counters(where(Pattern, Condition)) :- term(where(Pattern, Condition)), on_counters(Pattern).
on_counters(either(First, Second)) :- term(either(First, Second)), on_counters(First; Second).
