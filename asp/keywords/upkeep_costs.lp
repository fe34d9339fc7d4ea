% 702.24, 702.30: cumulative upkeep and echo.
#program cards.

% 702.24a: as your upkeep begins, a permanent with cumulative upkeep gets an age counter, if it is on the battlefield.
% You then pay the whole cost for all its age counters, or sacrifice it.
%! cumulative_upkeep(Cost): cumulative upkeep (<Cost>)
means(cumulative_upkeep(Cost), triggered(
    event(begin(upkeep), you, anything),
    only_if(exists(and(this, still_there)),
        and(put_counters(this, "age", n(1)),
        and(may_pay(you, WholeCost),
            if(untrue(succeeded), sacrifice(you, this)))))
)) :- whole_upkeep_cost(Cost, WholeCost).

% 702.24a, 702.24b: mana or life is multiplied by the number of age counters, whichever instance put them there. Any
% other cost is repeated that often.
age_counters(total(counters("age"), this)).
multiplied_by_age(mana(Symbols), pay_mana(you, Age, Symbols)) :-
    keyword(cumulative_upkeep(mana(Symbols))), age_counters(Age).
multiplied_by_age(pay_life(you, Amount), pay_life(you, times(Age, Amount))) :-
    keyword(cumulative_upkeep(pay_life(you, Amount))), age_counters(Age).
whole_upkeep_cost(Cost, WholeCost) :- multiplied_by_age(Cost, WholeCost).
whole_upkeep_cost(Cost, for_each_age(Age, Cost)) :-
    keyword(cumulative_upkeep(Cost)), age_counters(Age), @name(Cost) != "mana", @name(Cost) != "pay_life".

#program base.

% 702.24a: for a cost that sacrifices, discards, moves or puts counters on things, the choices are made for each age
% counter, and then all is paid at once.
%! for_each_age(Amount, Cost): <Amount> time(s) at once: <Cost>
upkeep_paid_at_once :- following(_, for_each_age(_, put_counters(_, _, _))).
upkeep_paid_at_once :-
    following(_, for_each_age(_, and(pick(_, _, Quantity, _), Action))), Quantity = (exactly(_); such(_, _)),
    Action = (sacrifice(_, _); discard(_, _); move(_, _); move(_, _, _); put_counters(_, _, _)).
then(next, following(Context, together(repeat(Age, Cost)))) :-
    following(Context, for_each_age(Age, Cost)), upkeep_paid_at_once.

% 702.24a: other costs are paid one after another. That comes to the same for drawing cards (121.2) and for a choice of
% mana. For the rest it is unsupported, once there is more than one age counter.
then(next, following(Context, repeat(Age, Cost))) :-
    following(Context, for_each_age(Age, Cost)), not upkeep_paid_at_once.
upkeep_payable_singly :- following(_, for_each_age(_, (draw(_, _); one_of(_, mana(_), mana(_))))).
asks(Context, Age) :- following(Context, for_each_age(Age, _)).
unsupported(missing_rule("702.24a")) :-
    following(Context, for_each_age(Age, _)), quantity(Context, Age, Count), Count > 1,
    not upkeep_paid_at_once, not upkeep_payable_singly.

#program cards.

% 702.30a: echo triggers as your upkeep begins, if you have gained the permanent since your last one began. You pay the
% echo cost or sacrifice it.
%! echo(Cost): echo (<Cost>)
means(echo(Cost), triggered(
    event(begin(upkeep), you, anything),
    only_if(newly_controlled,
        and(may_pay(you, Cost), if(untrue(succeeded), sacrifice(you, this))))
)) :- keyword(echo(Cost)).
echo_matters :- term(newly_controlled).

#program base.

% 702.30a: a permanent counts the upkeeps that its controller has begun with it, and starts again if control changes.
% Echo is owed until the second of them.
%! newly_controlled: it came under your control since your last upkeep began
%@ upkeeps_controlled(Object, Player, Count): so many of the player's upkeeps, up to 2, began with the permanent theirs
begins_upkeep_under(Object, Player) :-
    echo_matters, beginning(upkeep), active(Player), has(Object, controller(Player)), zone(Object, battlefield).
add(upkeeps_controlled(Object, Player, 1)) :-
    begins_upkeep_under(Object, Player), not upkeeps_controlled(Object, Player, _).
del(upkeeps_controlled(Object, Player, 1)) :-
    begins_upkeep_under(Object, Player), upkeeps_controlled(Object, Player, 1).
add(upkeeps_controlled(Object, Player, 2)) :-
    begins_upkeep_under(Object, Player), upkeeps_controlled(Object, Player, 1).
del(upkeeps_controlled(Object, Player, Count)) :-
    checking, upkeeps_controlled(Object, Player, Count), not has(Object, controller(Player)).
holds(Context, newly_controlled) :-
    asked(Context, newly_controlled), binding(Context, this, Object), not upkeeps_controlled(Object, _, 2).

% A permanent that the scenario lists owes no echo, unless it is listed as summoning sick. If the scenario starts in its
% controller's untap step, it could have come last turn, so both cases are tried.
%! owes_echo(Object): the echo cost of <Object> is still due
listed_from_earlier_turn(Object, Player) :-
    echo_matters, finishing_setup, zone(Object, battlefield), has(Object, controller(Player)),
    not listed(Object, summoning_sick).
echo_may_be_due(Object) :-
    listed_from_earlier_turn(Object, Player), step(untap_step), active(Player), has(Object, keyword(echo(_))).
{ echo_due(Object) } :- echo_may_be_due(Object).
chose(chance, owes_echo(Object)) :- echo_due(Object).
add(upkeeps_controlled(Object, Player, 2)) :- listed_from_earlier_turn(Object, Player), not echo_due(Object).
