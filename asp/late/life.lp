% 119.3: life that some of several players have lost or gained, in shares that are open. A life total is the stored
% one, plus the player's share of each such division.

%@ [open root] life_division(Division, Change, Units): so many times, one of some players gained or lost this much
%@ [open] party_to(Division, Player): they are one of those players
%@ [open] share_at_most(Division, Player, Most): they took no more units than this, or they would have lost the game
%@ unlogged(Division): it is of this turn, and history still lacks it
%@ [task] adding_unit(Trigger, Change): one of the players that it could aim at gains this much life, or loses it
%@ [task settles tolerant] settling_share(Division, Player): settle how many units they took
%@ [task settles tolerant] testing_share(Division, Player): settle that only if it leaves them no life
%@ [task tolerant] closing_up(Division): close it, if it can now go only one way
%@ least_life(Team, Total): the team has at least this much life
%@ life_is_open(Player): their life total depends on a division
life_is_open(Player) :- party_to(_, Player).

most_share(Division, Player, Most) :-
    party_to(Division, Player),
    Most = #min { Units : life_division(Division, _, Units); Limit : share_at_most(Division, Player, Limit) }.
spare_units(Division, Room - Units) :-
    life_division(Division, _, Units), Room = #sum { Most, Player : most_share(Division, Player, Most) }.
share_range(Division, Player, Least, Most) :-
    most_share(Division, Player, Most), spare_units(Division, Slack), Least = #max { Either : Either = (0;
    Most - Slack) }.
swing_range(Division, Player, Change * Most, Change * Least) :-
    share_range(Division, Player, Least, Most), life_division(Division, Change, _), Change < 0.
swing_range(Division, Player, Change * Least, Change * Most) :-
    share_range(Division, Player, Least, Most), life_division(Division, Change, _), Change > 0.
least_life(Team, Life + Swing) :-
    life(Team, Life), Swing = #sum { Low, Division : swing_range(Division, Player, Low, _), team(Player, Team) }.

% A unit joins a division of like units among the same players.
%! one_loses(Amount): the target player loses <Amount> life
%! one_gains(Amount): the target player gains <Amount> life
goes_in_history :- adding_unit(_, Change), Change < 0, recalled(lose_life).
unlike(Division) :- adding_unit(Trigger, _), party_to(Division, Player), not could_aim(Trigger, Player).
unlike(Division) :-
    adding_unit(Trigger, _), life_division(Division, _, _), could_aim(Trigger, Player), not party_to(Division, Player).
unlike(Division) :- goes_in_history, life_division(Division, _, _), not unlogged(Division).
joinable(Division) :- adding_unit(_, Change), life_division(Division, Change, _), not unlike(Division).
joined(Division, Units) :-
    joinable(Division), Division = #min { Other : joinable(Other) }, life_division(Division, _, Units).
add(life_division(new(division), Change, 1)) :- adding_unit(_, Change), not joinable(_).
add(party_to(new(division), Player)) :- adding_unit(Trigger, _), could_aim(Trigger, Player), not joinable(_).
add(unlogged(new(division))) :- goes_in_history, not joinable(_).
del(could_aim(Trigger, Player)) :- adding_unit(Trigger, _), could_aim(Trigger, Player).
did("119.3", one_loses(-Change)) :- adding_unit(_, Change), Change < 0.
did("119.3", one_gains(Change)) :- adding_unit(_, Change), Change > 0.

% It takes one player past their limit, or else all the limits still hold.
at_limit(Player, Most) :-
    joined(Division, _), share_at_most(Division, Player, Most), most_share(Division, Player, Most).
{ past_limit(Player) : at_limit(Player, _) } 1 :- joined(_, _), at_limit(_, _).
took(Division, Player, Most + 1, Units - Most) :- past_limit(Player), at_limit(Player, Most), joined(Division, Units).
recounted(Division, Units + 1) :- joined(Division, Units), not past_limit(_).
then(next, closing_up(Division)) :- joined(Division, _), at_limit(_, _).

% 704.5a: state-based actions split a share only if it could leave the player no life.
in_danger(Division, Player) :-
    checking, party_to(Division, Player), not lost(Player), team(Player, Team), least_life(Team, Life), Life <= 0.
awaits(testing_share(Division, Player)) :- in_danger(Division, Player).
bearable(Most) :-
    testing_share(Division, Player), life_division(Division, Change, _),
    Change < 0, #count { Any : party_to(Any, Player) } = 1,
    team(Player, Team), life(Team, Life), Life > 0, Most = (Life - 1) / -Change.
sharing_out(Division, Player) :- settling_share(Division, Player).
sharing_out(Division, Player) :- testing_share(Division, Player).
possible_share(Least..Most) :- sharing_out(Division, Player), share_range(Division, Player, Least, Most).
survivable(Share) :- bearable(Most), possible_share(Share), Share <= Most.
{ share_is(Share) : possible_share(Share), not survivable(Share); share_is(survivable) : survivable(_) } = 1 :-
    sharing_out(_, _).
took(Division, Player, Share, Units - Share) :-
    sharing_out(Division, Player), life_division(Division, _, Units), possible_share(Share), share_is(Share).
del(share_at_most(Division, Player, Most)) :- sharing_out(Division, Player), share_at_most(Division, Player, Most).
add(share_at_most(Division, Player, Most)) :- sharing_out(Division, Player), share_is(survivable), bearable(Most).
then(next, closing_up(Division)) :- sharing_out(Division, _).

closed_up(Division) :- closing_up(Division), spare_units(Division, 0).
took(Division, Player, Share, 0) :- closed_up(Division), most_share(Division, Player, Share).
del(share_at_most(Division, Player, Most)) :-
    closing_up(Division), share_at_most(Division, Player, Most), life_division(Division, _, Units), Most >= Units.

% A share that is settled goes into the life total.
%! takes_units(Player, Count): <Count> of those triggers targeted <Player>
recounted(Division, Left) :- took(Division, _, _, Left).
del(life_division(Division, Change, Units)) :- recounted(Division, _), life_division(Division, Change, Units).
add(life_division(Division, Change, Units)) :-
    recounted(Division, Units), life_division(Division, Change, _), not closed_up(Division).
del(party_to(Division, Player)) :- took(Division, Player, _, _).
del(share_at_most(Division, Player, Most)) :- took(Division, Player, _, _), share_at_most(Division, Player, Most).
del(life(Team, Life)) :- took(_, Player, _, _), team(Player, Team), life(Team, Life).
add(life(Team, Life + Change * Share)) :-
    took(Division, Player, Share, _), life_division(Division, Change, _), team(Player, Team), life(Team, Life).
did("119.3", takes_units(Player, Share)) :- took(_, Player, Share, _).
add(logged(new(entry(Player, 1..Share)), lose_life, Player, none, -Change)) :-
    took(Division, Player, Share, _), unlogged(Division), life_division(Division, Change, _).
del(unlogged(Division)) :- turn_ends, unlogged(Division).

% What reads a life total, or this turn's losses of life.
reads_life :- asked_stat(life_total).
reads_life :- expression(damage_takes_life_below(_)).
reads_life :-
    following(_, (set_life(_, _); pay_some_life(_); exchange_life(_); exchange_life_with(_, _, _);
    redistribute_life(_))).
awaits(settling_share(Division, Player)) :- reads_life, party_to(Division, Player).
% 119.4
awaits(settling_share(Division, Player)) :-
    following(Context, pay_life(Who, Amount)), party_to(Division, Player), member(Context, Who, Player),
    quantity(Context, Amount, Count), team(Player, Team), least_life(Team, Life), Life < Count.
reads_losses :-
    expression(occurrences(lose_life, _, _); accumulated(lose_life, _, _); underwent(lose_life, _);
    took_part(lose_life, _);
        different(occurrences(lose_life, _, _)); before_now(occurrences(lose_life, _, _))).
awaits(settling_share(Division, Player)) :- reads_losses, unlogged(Division), party_to(Division, Player).

%! shared_loss(Count, Amount): <Count> time(s), one of these players lost <Amount> life
%! shared_gain(Count, Amount): <Count> time(s), one of these players gained <Amount> life
%! at_most_times(Player, Limit): <Player>, at most <Limit> time(s)
%! life_between(Least, Most): has from <Least> to <Most> life
open_part(Division, shared_loss(Units, -Change)) :- describing, life_division(Division, Change, Units), Change < 0.
open_part(Division, shared_gain(Units, Change)) :- describing, life_division(Division, Change, Units), Change > 0.
open_among(Division, Player) :- describing, party_to(Division, Player), not share_at_most(Division, Player, _).
open_among(Division, at_most_times(Player, Most)) :- describing, share_at_most(Division, Player, Most).
add(seen(Player, life_between(Least, Life + Swing))) :-
    describing, life_is_open(Player), team(Player, Team), least_life(Team, Least), life(Team, Life),
    Swing = #sum { High, Division : swing_range(Division, Player, _, High) }.
open_aspect(Player, life, settling_share(Division, Player)) :- describing, party_to(Division, Player).
left_open(settling_share(Division, Player)) :- describing, party_to(Division, Player).
