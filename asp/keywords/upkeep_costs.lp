% 702.24, 702.30: cumulative upkeep and echo.

% 702.30a: echo asks whether the permanent was under the same control when the last upkeep began.
%! newly_controlled: it came under your control since your last upkeep began
%@ upkeeps_kept(Object, Player, Count): so many of the player's upkeeps have begun with it under their control, up to 2
reaching_upkeep(Object, Player) :-
    echoes, beginning(upkeep), active(Player), has(Object, controller(Player)), zone(Object, battlefield).
add(upkeeps_kept(Object, Player, 1)) :- reaching_upkeep(Object, Player), not upkeeps_kept(Object, Player, _).
del(upkeeps_kept(Object, Player, 1)) :- reaching_upkeep(Object, Player), upkeeps_kept(Object, Player, 1).
add(upkeeps_kept(Object, Player, 2)) :- reaching_upkeep(Object, Player), upkeeps_kept(Object, Player, 1).
del(upkeeps_kept(Object, Player, Count)) :-
    checking, upkeeps_kept(Object, Player, Count), not has(Object, controller(Player)).
holds(Context, newly_controlled) :-
    asked(Context, newly_controlled), binding(Context, this, Object), not upkeeps_kept(Object, _, 2).

% A listed permanent has been through an upkeep unless it is summoning sick. Before this turn's upkeep, that is open.
veteran(Object, Player) :-
    echoes, settling_in, zone(Object, battlefield), has(Object, controller(Player)), not listed(Object, summoning_sick).
echo_unclear(Object) :- veteran(Object, Player), step(untap_step), active(Player), has(Object, keyword(echo(_))).
{ echo_due(Object) } :- echo_unclear(Object).
%! owes_echo(Object): the echo cost of <Object> is still due
chose(chance, owes_echo(Object)) :- echo_due(Object).
add(upkeeps_kept(Object, Player, 2)) :- veteran(Object, Player), not echo_due(Object).

% 702.24a: each choice is made separately, and then the whole cost is paid at once.
%! for_each_age(Amount, Cost): <Amount> time(s) at once: <Cost>
paid_at_once :- following(_, for_each_age(_, put_counters(_, _, _))).
paid_at_once :-
    following(_, for_each_age(_, and(pick(_, _, Quantity, _), Deed))), Quantity = (exactly(_); such(_, _)),
    Deed = (sacrifice(_, _); discard(_, _); move(_, _); move(_, _, _); put_counters(_, _, _)).
then(next, following(Context, together(repeat(Age, Cost)))) :- following(Context, for_each_age(Age, Cost)), paid_at_once.
then(next, following(Context, repeat(Age, Cost))) :- following(Context, for_each_age(Age, Cost)), not paid_at_once.
% 121.2: cards are drawn one at a time anyway, and mana comes to the same. No rule adds up other costs.
paid_singly :- following(_, for_each_age(_, (draw(_, _); one_of(_, mana(_), mana(_))))).
asks(Context, Age) :- following(Context, for_each_age(Age, _)).
unsupported(missing_rule("702.24a")) :-
    following(Context, for_each_age(Age, _)), quantity(Context, Age, Count), Count > 1, not paid_at_once, not paid_singly.

#program cards.
echoes :- term(newly_controlled).
%! echo(Cost): echo (<Cost>)
means(echo(Cost), triggered(event(begin(upkeep), you, anything), only_if(newly_controlled,
    and(may_pay(you, Cost), if(untrue(succeeded), sacrifice(you, this)))))) :- keyword(echo(Cost)).

% 702.24a: the cost is paid once for each age counter, or not at all. Mana and life are paid as one sum.
%! cumulative_upkeep(Cost): cumulative upkeep (<Cost>)
age(total(counters("age"), this)).
lump_sum(mana(Symbols), pay_mana(you, Age, Symbols)) :- keyword(cumulative_upkeep(mana(Symbols))), age(Age).
lump_sum(pay_life(you, Amount), pay_life(you, times(Age, Amount))) :-
    keyword(cumulative_upkeep(pay_life(you, Amount))), age(Age).
upkeep_cost(Cost, Sum) :- lump_sum(Cost, Sum).
upkeep_cost(Cost, for_each_age(Age, Cost)) :-
    keyword(cumulative_upkeep(Cost)), age(Age), @name(Cost) != "mana", @name(Cost) != "pay_life".
means(cumulative_upkeep(Cost), triggered(event(begin(upkeep), you, anything), only_if(exists(and(this, still_there)),
    and(put_counters(this, "age", n(1)), and(may_pay(you, Sum), if(untrue(succeeded), sacrifice(you, this))))))) :-
    upkeep_cost(Cost, Sum).
