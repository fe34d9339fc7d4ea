% 702.33c: an optional cost that may be paid any number of times.

%! repeatable_cost(Name, Cost): its <Name> cost may be paid any number of times: <Cost>
%! times_paid(Name): how often its <Name> cost was paid
%! pays_times(Name, Count): to pay its <Name> cost <Count> time(s)
%! repeats_unbounded(Spell): a cost of <Spell> could be paid more than 20 times; give `with`
%@ [task] counting_payments(Spell, Name, Cost, Count): the cost is paid at least so often
%@ [task] affording_another(Spell, Name, Cost, Count): try to pay it once more
%@ [task] adding_payment(Spell, Name, Cost, Count): stop, or pay it once more if that can be done
extra(Name, Cost) :- announcing(Spell), in_force(on(Spell, _, _), repeatable_cost(Name, Cost)).
counted_apart(Name) :- announcing(Spell), in_force(on(Spell, _, _), repeatable_cost(Name, _)).
then(repeat_costs, counting_payments(Spell, Name, Cost, 1)) :-
    announcing(Spell), in_force(on(Spell, _, _), repeatable_cost(Name, Cost)), extra_taken(Name, Cost).
listed_times(Times) :-
    counting_payments(Spell, Name, _, _), bound(Spell, script, Action), script_lists_costs(Action),
    Times = #sum { Count, Word : script_with_times(Action, Word, Count), cost_alias(Name, Word); Count :
    script_with_times(Action, Name, Count) }.
add(cost_part(Spell, again(Name, 2..Times), Cost)) :- counting_payments(Spell, Name, Cost, _), listed_times(Times).
add(bound(Spell, times_paid(Name), Times)) :- counting_payments(Spell, Name, _, _), listed_times(Times).
probe_any(affording_another(Spell, Name, Cost, Count)) :-
    counting_payments(Spell, Name, Cost, Count), not listed_times(_).
then(next, adding_payment(Spell, Name, Cost, Count)) :- counting_payments(Spell, Name, Cost, Count), not listed_times(_).
add((cost_part(Spell, again(Name, Count + 1), Cost); bound(Spell, trial, yes))) :-
    affording_another(Spell, Name, Cost, Count).
then(next, pricing(Spell)) :- affording_another(Spell, _, _, _).
then(after_that, confirming(affordable(Spell))) :- affording_another(Spell, _, _, _).

{ once_more } :- adding_payment(Spell, _, _, _), affordable(Spell).
del(affordable(Spell)) :- adding_payment(Spell, _, _, _).
add(cost_part(Spell, again(Name, Count + 1), Cost)) :- adding_payment(Spell, Name, Cost, Count), once_more.
then(next, counting_payments(Spell, Name, Cost, Count + 1)) :- adding_payment(Spell, Name, Cost, Count), once_more.
incomplete(repeats_unbounded(Spell)) :- adding_payment(Spell, _, _, Count), once_more, Count >= 20.
add(bound(Spell, times_paid(Name), Count)) :- adding_payment(Spell, Name, _, Count), not once_more.
chose(Player, pays_times(Name, Count)) :-
    adding_payment(Spell, Name, _, Count), not once_more, has(Spell, controller(Player)).

value(Context, times_paid(Name), Count) :- asked(Context, times_paid(Name)), binding(Context, times_paid(Name), Count).
value(Context, times_paid(Name), 0) :- asked(Context, times_paid(Name)), not binding(Context, times_paid(Name), _).

#program cards.
special_zone(Ability, stack) :- static_rule(Ability, _, repeatable_cost(_, _)).
cost_term(Cost) :- term(repeatable_cost(_, Cost)).
carried_over(times_paid(Name)) :- term(times_paid(Name)).
