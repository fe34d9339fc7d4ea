% Applies replacement and prevention effects to a batch, one at a time for each event, in the affected player's order.

% Replacement effects look at the events of the batch whose results haven't been found yet.
under_review(Event) :- replacing(Batch), in_batch(Batch, Event), not results_found(Event).
matchable(Event, Verb, Subject, Other) :- replacing(_), describes(Event, Verb, Subject, Other).

% 614.1, 614.5: a replacement effect that is in force is applicable to each event that matches its pattern, unless it
% has already applied to that event. None is while the batch still has an event that can't happen.
watch(Context, Pattern) :- replacing(_), in_force(Context, replaces(Pattern, _)).
applicable(Event, r(Context, Pattern, How), about(Context, Event, Verb)) :-
    replacing(_), in_force(Context, replaces(Pattern, How)), matches(Context, Pattern, about(Context, Event, Verb)),
    not applied(Event, r(Context, Pattern, How)), not inapplicable(Event, r(Context, Pattern, How)),
    not cant_happen(_, _, _).

% 616.1: the tokens that a player creates at once are one event, as are the counters put on one thing at once. Effects
% are chosen for the whole, which goes by the name of its first part.
whole_event_kind(Event, tokens(Player)) :- replacing(_), under_review(Event), event(Event, create, Player, _).
whole_event_kind(Event, counters(Thing)) :- replacing(_), under_review(Event), event(Event, put_counters(_), Thing, _).
part_of_event(Event, Whole) :- whole_event_kind(Event, Sort), Whole = #min { First : whole_event_kind(First, Sort) }.
part_of_event(Event, Event) :- applicable(Event, _, _), not whole_event_kind(Event, _).
candidate_replacement(Whole, Replacement) :-
    applicable(Event, Replacement, _), part_of_event(Event, Whole), not waits_for_entering(Event).

% 616.1a-e: only effects of the lowest rank may be chosen. The ranks are 1 for self-replacement and 2 for control
% (entering.lp), 3 for copying (layers/copying.lp), 4 for entering transformed (turn/day_and_night.lp), and else 5.
applicable_rank(r(Context, Pattern, How), Rank) :-
    applicable(_, r(Context, Pattern, How), _), replacement_rank(How, Rank).
candidate_rank(Event, Replacement, Rank) :-
    candidate_replacement(Event, Replacement), applicable_rank(Replacement, Rank).
candidate_rank(Event, Replacement, 5) :- candidate_replacement(Event, Replacement), not applicable_rank(Replacement, _).
lowest_ranked(Event, Replacement) :-
    candidate_rank(Event, Replacement, Rank), Rank = #min { Other : candidate_rank(Event, _, Other) }.

% 616.1e: any of the lowest-ranked effects may be chosen. Just one is offered if all are of one family that ends alike
% in any order: entering tapped or with +1/+1 counters, preventing everything, doubling, or adding one.
commuting_family(r(Context, Pattern, How), entering) :-
    lowest_ranked(_, r(Context, Pattern, How)), How = (enters_tapped; enters_with(pt(1, 1), n(1..9))).
commuting_family(r(Context, Pattern, How), How) :-
    lowest_ranked(_, r(Context, Pattern, How)), not single_use(Context),
    How = (prevent; set_amount(times(n(2), number(event_amount))); set_amount(plus(number(event_amount), n(1)))).
any_order_ends_alike(Event) :-
    lowest_ranked(Event, Replacement), commuting_family(Replacement, Family), not order_matters(Event),
    commuting_family(Other, Family) : lowest_ranked(Event, Other).
order_matters(Event) :- entering_counters_matter(Event, _).
order_matters(Event) :- lowest_ranked(Event, _), anything_may_be_watched, watched(replacement).
order_matters(Event) :-
    lowest_ranked(Event, r(_, _, enters_with(_, _))), in_force(_, replaces(Pattern, _)), watches_counters(Pattern).
may_apply_next(Event, Replacement) :- lowest_ranked(Event, Replacement), not any_order_ends_alike(Event).
may_apply_next(Event, Replacement) :-
    any_order_ends_alike(Event), Replacement = #min { Other : lowest_ranked(Event, Other) }.

% 616.1g, 122.6: the counters that a permanent enters with are an event within its entering. Effects on them wait for
% effects on the entering that have a rank, and for those that only have it enter tapped.
counters_of_entering(Placing, Event) :-
    replacing(_), under_review(Placing), event(Placing, put_counters(_), Object, _),
    under_review(Event), event(Event, move(battlefield), _, Object).
waits_for_entering(Placing) :-
    counters_of_entering(Placing, Event), applicable(Event, _, _), not order_with_counters_matters(Event).
waits_for_entering(Placing) :-
    counters_of_entering(Placing, Event), applicable(Event, Replacement, _), applicable_rank(Replacement, _).
order_with_counters_matters(Event) :-
    counters_of_entering(_, Event), applicable(Event, r(_, _, How), _), How != enters_tapped.
order_with_counters_matters(Event) :- entering_counters_matter(Event, _).

% 616.1e, 614.5: other effects on entering are offered together with those on the counters, in any order. An effect
% that has modified some of the counters has had its chance at any that are added later.
offered_together(Event, Placing) :-
    counters_of_entering(Placing, Event), may_apply_next(Event, _), may_apply_next(Placing, _).
add(applied(Event, Replacement)) :- chosen_replacement(Placing, Replacement), counters_of_entering(Placing, Event).
needs_choice(Event; Placing) :- offered_together(Event, Placing).
entering_in_choice(Event) :- first_needing_choice(First), offered_together(Event, First).
entering_in_choice(First) :- first_needing_choice(First), offered_together(First, _).
offered_replacement(Event, Replacement) :- entering_in_choice(Event), may_apply_next(Event, Replacement).
offered_replacement(Placing, Replacement) :-
    entering_in_choice(Event), offered_together(Event, Placing), may_apply_next(Placing, Replacement).

% 616.1: an event needs a choice if several effects could apply to it, or one that may run out. Effects that need no
% choice are applied first, all together.
needs_choice(Event) :- may_apply_next(Event, Replacement), may_apply_next(Event, Other), Replacement != Other.
needs_choice(Event) :- may_apply_next(Event, Replacement), may_run_out(Replacement).
applies_without_choice(Event, Replacement) :- may_apply_next(Event, Replacement), not needs_choice(Event).
chosen_replacement(Event, Replacement) :- applies_without_choice(Event, Replacement).

% 616.1e: any one effect is chosen for the first event that needs a choice. 615.7: one that may run out can be spent
% on any of the events that it fits, so those events' effects are offered too.
first_needing_choice(Event) :-
    needs_choice(Event), Event = #min { Other : needs_choice(Other) }, not applies_without_choice(_, _).
offered_replacement(Event, Replacement) :- first_needing_choice(Event), may_apply_next(Event, Replacement).
offered_replacement(Event, Replacement) :-
    first_needing_choice(First), may_apply_next(First, Shared), may_run_out(Shared), may_apply_next(Event, Shared),
    may_apply_next(Event, Replacement).
{ chosen_replacement(Event, Replacement) : offered_replacement(Event, Replacement) } = 1 :- first_needing_choice(_).
selected(Source) :- chosen_replacement(_, r(on(Source, _, _), _, _)), first_needing_choice(_).
selected(Effect) :- chosen_replacement(_, r(Effect, _, _)), effect(Effect), first_needing_choice(_).

% 616.1: the affected player chooses, or the affected object's controller, or its owner if it has none. For a permanent
% that is entering, it is the player who would control it.
%! replacement_of(Source): the replacement effect of <Source>
entering_in(Event, New) :- needs_choice(Event), event(Event, move(battlefield), _, New).
affected_player(Event, Player) :- entering_in(Event, New), controller_or_owner(New, Player).
affected_player(Event, Player) :- needs_choice(Event), event(Event, _, Player, _), player(Player).
affected_player(Event, Player) :-
    needs_choice(Event), event(Event, _, Object, _), controller_or_owner(Object, Player), not entering_in(Event, _).
chose(Player, replacement_of(Source)) :-
    chosen_replacement(Event, r(Context, _, _)), affected_player(Event, Player), binding(Context, this, Source),
    2 { offered_replacement(_, _) }.

% 614.1, 616.1: the account names each effect that applies.
%! applies(Source, Instruction): the replacement effect of <Source> applies: <Instruction>
did("616.1", applies(Source, How)) :-
    chosen_replacement(Event, r(Context, _, How)), binding(Context, this, Source), needs_choice(Event).
did("614.1", applies(Source, How)) :-
    chosen_replacement(Event, r(Context, _, How)), binding(Context, this, Source), not needs_choice(Event).

% 614.5: the chosen effect applies to each part of the event that it matches, and has then had its chance at them all.
matched_part(Whole, Event, Replacement, About) :-
    may_apply_next(Whole, Replacement), part_of_event(Event, Whole), applicable(Event, Replacement, About),
    About = #min { Other : applicable(Event, Replacement, Other) }.
applying_in(new(replacer(Event)), Event, Replacement, About) :-
    chosen_replacement(Whole, Replacement), matched_part(Whole, Event, Replacement, About).
add(applied(Event, Replacement)) :- chosen_replacement(Whole, Replacement), part_of_event(Event, Whole).

% 614.6: the effect's instruction is followed in a new context, whose words can refer to the event that it modifies.
%@ own_binding(Effect, Role, Value): for the replacement Effect, Role stands for Value rather than a part of the event
add(bound(Replacer, Role, Value)) :-
    applying_in(Replacer, _, r(Context, _, _), About), binding(About, Role, Value), Role != cause,
    not own_binding(Context, Role, _).
add(bound(Replacer, Role, Value)) :- applying_in(Replacer, _, r(Context, _, _), _), own_binding(Context, Role, Value).
add(bound(Replacer, replaced_event, Event)) :- applying_in(Replacer, Event, _, _).
add(bound(Replacer, own_effect, Context)) :- applying_in(Replacer, _, r(Context, _, _), _).
add(bound(new(replacer(Event)), later_part, yes)) :-
    chosen_replacement(Whole, Replacement), matched_part(Whole, Event, Replacement, _),
    matched_part(Whole, First, Replacement, _), First < Event.
temporary_role(own_effect; later_part; unpreventable; rival_damage).
then(next(Event), following(Replacer, How)) :- applying_in(Replacer, Event, r(_, _, How), _).

% 614.5: the new context carries the event's cause and the effects that have applied, for what happens instead.
add(bound(Replacer, applied, Replacement)) :- applying_in(Replacer, _, Replacement, _).
add(bound(Replacer, applied, Earlier)) :- applying_in(Replacer, Event, _, _), applied(Event, Earlier).
add(bound(Replacer, cause, Identity)) :- applying_in(Replacer, Event, _, _), cause(Event, Identity).

% 616.1f, 616.2: once an effect has applied, the effects that are applicable are worked out again, until none is left.
then(after_that, replacing(Batch)) :- replacing(Batch), may_apply_next(_, _).

% 614.3: an effect for "the next time" ends as it applies to one event, unless that is damage.
replaces_damage(r(Effect, Pattern, How)) :- applicable(_, r(Effect, Pattern, How), about(_, _, damage)).
may_run_out(r(Effect, Pattern, How)) :-
    applicable(_, r(Effect, Pattern, How), _), single_use(Effect), not replaces_damage(r(Effect, Pattern, How)).
ending(Effect) :-
    chosen_replacement(_, r(Effect, Pattern, How)), single_use(Effect), may_run_out(r(Effect, Pattern, How)).

% 615.8: an effect for "the next time" that damage would be dealt covers all such damage in the batch, and then ends.
add(used_up(Effect, Batch)) :-
    chosen_replacement(_, r(Effect, Pattern, How)), single_use(Effect), replaces_damage(r(Effect, Pattern, How)),
    replacing(Batch).
ending(Effect) :- finding_results(Batch), used_up(Effect, Batch).
del(used_up(Effect, Batch)) :- finding_results(Batch), used_up(Effect, Batch).

#program cards.
% A pattern is about counters if it, or any alternative in it, watches for counters being put on something.
watches_counters(event(put_counters(Kind), Set, Who)) :- term(event(put_counters(Kind), Set, Who)).
watches_counters(where(Pattern, Condition)) :- term(where(Pattern, Condition)), watches_counters(Pattern).
watches_counters(either(First, Second)) :- term(either(First, Second)), watches_counters(First; Second).
