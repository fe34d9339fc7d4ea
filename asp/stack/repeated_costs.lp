% Optional additional costs that may be paid any number of times, such as multikicker.

% 702.33c, 601.2b: a cost such as multikicker is first chosen like any optional cost, and how often is chosen later.
%! repeatable_cost(Name, Cost): its <Name> cost may be paid any number of times: <Cost>
%@ [task] counting_payments(Spell, Name, Cost, Count): this cost is paid at least Count times; decide how often
optional_cost_offered(Name, Cost) :- announcing(Spell), in_force(on(Spell, _, _), repeatable_cost(Name, Cost)).
counted_apart(Name) :- announcing(Spell), in_force(on(Spell, _, _), repeatable_cost(Name, _)).
then(repeat_costs, counting_payments(Spell, Name, Cost, 1)) :-
    announcing(Spell), in_force(on(Spell, _, _), repeatable_cost(Name, Cost)), optional_cost_chosen(Name, Cost).

% 702.33c: if the scenario's action lists its costs, the cost is paid as often as it is listed.
listed_times(Times) :-
    counting_payments(Spell, Name, _, _), bound(Spell, script, Action), script_lists_costs(Action),
    Times = #sum { Count, Word : script_with_times(Action, Word, Count), cost_alias(Name, Word);
        Count : script_with_times(Action, Name, Count) }.
add(cost_part(Spell, again(Name, 2..Times), Cost)) :- counting_payments(Spell, Name, Cost, _), listed_times(Times).
add(bound(Spell, times_paid(Name), Times)) :- counting_payments(Spell, Name, _, _), listed_times(Times).

% 702.33c: if the scenario doesn't list the costs, a trial finds out whether the cost could be paid once more.
%@ [task] affording_another(Spell, Name, Cost, Count): try to pay for the spell with this cost Count + 1 times
probe_any(affording_another(Spell, Name, Cost, Count)) :-
    counting_payments(Spell, Name, Cost, Count), not listed_times(_).
then(next, adding_payment(Spell, Name, Cost, Count)) :-
    counting_payments(Spell, Name, Cost, Count), not listed_times(_).
add((cost_part(Spell, again(Name, Count + 1), Cost); bound(Spell, trial, yes))) :-
    affording_another(Spell, Name, Cost, Count).
then(next, pricing(Spell)) :- affording_another(Spell, _, _, _).
then(after_that, reporting(affordable(Spell))) :- affording_another(Spell, _, _, _).

% 702.33c: the player stops, or adds a payment if it can be afforded. Past 20, the search is reported as incomplete.
%! pays_times(Name, Count): to pay its <Name> cost <Count> time(s)
%! repeats_unbounded(Spell): a cost of <Spell> could be paid more than 20 times; give `with`
%@ [task] adding_payment(Spell, Name, Cost, Count): stop at Count payments of this cost, or add another
{ once_more } :- adding_payment(Spell, _, _, _), affordable(Spell).
del(affordable(Spell)) :- adding_payment(Spell, _, _, _).
add(cost_part(Spell, again(Name, Count + 1), Cost)) :- adding_payment(Spell, Name, Cost, Count), once_more.
then(next, counting_payments(Spell, Name, Cost, Count + 1)) :- adding_payment(Spell, Name, Cost, Count), once_more.
incomplete(repeats_unbounded(Spell)) :- adding_payment(Spell, _, _, Count), once_more, Count >= 20.
add(bound(Spell, times_paid(Name), Count)) :- adding_payment(Spell, Name, _, Count), not once_more.
chose(Player, pays_times(Name, Count)) :-
    adding_payment(Spell, Name, _, Count), not once_more, has(Spell, controller(Player)).

% 702.33d: "for each time it was kicked" is the number of payments, or 0 if there were none.
%! times_paid(Name): how often its <Name> cost was paid
value(Context, times_paid(Name), Count) :- asked(Context, times_paid(Name)), binding(Context, times_paid(Name), Count).
value(Context, times_paid(Name), 0) :- asked(Context, times_paid(Name)), not binding(Context, times_paid(Name), _).

#program cards.
% 113.6d: the ability that offers the cost works on the stack. 400.7d: the permanent remembers how often it was paid.
functions_only_in(Ability, stack) :- static_rule(Ability, _, repeatable_cost(_, _)).
cost_term(Cost) :- term(repeatable_cost(_, Cost)).
carried_over(times_paid(Name)) :- term(times_paid(Name)).
