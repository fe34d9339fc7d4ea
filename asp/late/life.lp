% Life that some of several players have lost or gained, in shares that are still open (drains.lp). A life total is the
% stored one plus the player's share of each such division. A share is settled when its total is read or could be 0 or
% less, so nothing sees the difference. The eager rule is in actions/life.lp.

%@ [open root] life_division(Division, Change, Units): so many times, one of some players gained or lost this much life
%@ [open] shares_in(Division, Player): the player is one of those who may have gained or lost the division's life
%@ [open] share_at_most(Division, Player, Most): the player took at most so many units, or they would have lost the game
%@ not_yet_in_history(Division): the division's losses of life are of this turn, and history still lacks them
%@ [task] adding_life_change(Trigger, Change): one of the trigger's possible targets gains or loses this much life
%@ [task settles tolerant] settling_share(Division, Player): settle how many of the division's units the player took
%@ [task settles tolerant] testing_share(Division, Player): settle the player's share only if it leaves them no life
%@ [task tolerant] closing_life_division(Division): close the division of life, if it can now go only one way
%@ least_life(Team, Total): the team has at least this much life, however open divisions turn out

% A player's life total is open while they share in a division.
%@ life_is_open(Player): the player's life total depends on an open division
life_is_open(Player) :- shares_in(_, Player).

% A player's share is at most all the units, or their limit. It is at least what the other players have no room for.
most_share(Division, Player, Most) :-
    shares_in(Division, Player),
    Most = #min { Units : life_division(Division, _, Units); Limit : share_at_most(Division, Player, Limit) }.
spare_units(Division, Room - Units) :-
    life_division(Division, _, Units), Room = #sum { Most, Player : most_share(Division, Player, Most) }.
share_range(Division, Player, Least, Most) :-
    most_share(Division, Player, Most), spare_units(Division, Slack),
    Least = #max { Either : Either = (0; Most - Slack) }.

% The range of a share gives the range of the change in life, and so the least life that a team can have.
life_change_range(Division, Player, Change * Most, Change * Least) :-
    share_range(Division, Player, Least, Most), life_division(Division, Change, _), Change < 0.
life_change_range(Division, Player, Change * Least, Change * Most) :-
    share_range(Division, Player, Least, Most), life_division(Division, Change, _), Change > 0.
least_life(Team, Life + Swing) :-
    life(Team, Life), Swing = #sum { Low, Division : life_change_range(Division, Player, Low, _), team(Player, Team) }.

% A new unit joins the first division that has units of its size among just the same players. If history needs the unit,
% it must still be waiting for that division too.
goes_in_history :- adding_life_change(_, Change), Change < 0, history_kept(lose_life).
cannot_join(Division) :-
    adding_life_change(Trigger, _), shares_in(Division, Player), not open_target_option(Trigger, Player).
cannot_join(Division) :-
    adding_life_change(Trigger, _), life_division(Division, _, _), open_target_option(Trigger, Player),
    not shares_in(Division, Player).
cannot_join(Division) :- goes_in_history, life_division(Division, _, _), not not_yet_in_history(Division).
may_join_division(Division) :-
    adding_life_change(_, Change), life_division(Division, Change, _), not cannot_join(Division).
joins_division(Division, Units) :-
    may_join_division(Division), Division = #min { Other : may_join_division(Other) },
    life_division(Division, _, Units).

% 119.3: one of the possible targets gains or loses the life. With no division to join, that starts a new one.
%! one_loses(Amount): the target player loses <Amount> life
%! one_gains(Amount): the target player gains <Amount> life
add(life_division(new(division), Change, 1)) :- adding_life_change(_, Change), not may_join_division(_).
add(shares_in(new(division), Player)) :-
    adding_life_change(Trigger, _), open_target_option(Trigger, Player), not may_join_division(_).
add(not_yet_in_history(new(division))) :- goes_in_history, not may_join_division(_).
del(open_target_option(Trigger, Player)) :- adding_life_change(Trigger, _), open_target_option(Trigger, Player).
did("119.3", one_loses(-Change)) :- adding_life_change(_, Change), Change < 0.
did("119.3", one_gains(Change)) :- adding_life_change(_, Change), Change > 0.

% A unit that joins a division either takes one player past their limit, which settles their share, or all limits hold.
at_limit(Player, Most) :-
    joins_division(Division, _), share_at_most(Division, Player, Most), most_share(Division, Player, Most).
{ past_limit(Player) : at_limit(Player, _) } 1 :- joins_division(_, _), at_limit(_, _).
share_settled(Division, Player, Most + 1, Units - Most) :-
    past_limit(Player), at_limit(Player, Most), joins_division(Division, Units).
units_now(Division, Units + 1) :- joins_division(Division, Units), not past_limit(_).
then(next, closing_life_division(Division)) :- joins_division(Division, _), at_limit(_, _).

% 704.5a: state-based actions test a player's share only if it could leave them with 0 or less life.
may_have_no_life(Division, Player) :-
    checking, shares_in(Division, Player), not lost(Player), team(Player, Team), least_life(Team, Life), Life <= 0.
awaits(testing_share(Division, Player)) :- may_have_no_life(Division, Player).

% A player who shares in just one division, of losses, survives as many units as leave them at least 1 life.
most_units_survived(Most) :-
    testing_share(Division, Player), life_division(Division, Change, _),
    Change < 0, #count { Any : shares_in(Any, Player) } = 1,
    team(Player, Team), life(Team, Life), Life > 0, Most = (Life - 1) / -Change.

% Narrowing a share tries each number of units that it can be.
% A test keeps those that the player survives as one case, and records their limit.
narrowing_share(Division, Player) :- settling_share(Division, Player).
narrowing_share(Division, Player) :- testing_share(Division, Player).
possible_share(Least..Most) :- narrowing_share(Division, Player), share_range(Division, Player, Least, Most).
survivable(Share) :- most_units_survived(Most), possible_share(Share), Share <= Most.
{ share_is(Share) : possible_share(Share), not survivable(Share); share_is(survivable) : survivable(_) } = 1 :-
    narrowing_share(_, _).
share_settled(Division, Player, Share, Units - Share) :-
    narrowing_share(Division, Player), life_division(Division, _, Units), possible_share(Share), share_is(Share).
del(share_at_most(Division, Player, Most)) :- narrowing_share(Division, Player), share_at_most(Division, Player, Most).
add(share_at_most(Division, Player, Most)) :-
    narrowing_share(Division, Player), share_is(survivable), most_units_survived(Most).
then(next, closing_life_division(Division)) :- narrowing_share(Division, _).

% A division closes when every player must have taken their most. A limit that can't be passed is dropped.
life_division_closed(Division) :- closing_life_division(Division), spare_units(Division, 0).
share_settled(Division, Player, Share, 0) :- life_division_closed(Division), most_share(Division, Player, Share).
del(share_at_most(Division, Player, Most)) :-
    closing_life_division(Division), share_at_most(Division, Player, Most), life_division(Division, _, Units),
    Most >= Units.

% The division keeps the units that are left, and loses a player whose share is settled.
units_now(Division, Left) :- share_settled(Division, _, _, Left).
del(life_division(Division, Change, Units)) :- units_now(Division, _), life_division(Division, Change, Units).
add(life_division(Division, Change, Units)) :-
    units_now(Division, Units), life_division(Division, Change, _), not life_division_closed(Division).
del(shares_in(Division, Player)) :- share_settled(Division, Player, _, _).
del(share_at_most(Division, Player, Most)) :-
    share_settled(Division, Player, _, _), share_at_most(Division, Player, Most).

% 119.3: a share that is settled changes the player's life total by that many units.
%! takes_units(Player, Count): <Count> of those triggers targeted <Player>
del(life(Team, Life)) :- share_settled(_, Player, _, _), team(Player, Team), life(Team, Life).
add(life(Team, Life + Change * Share)) :-
    share_settled(Division, Player, Share, _), life_division(Division, Change, _), team(Player, Team), life(Team, Life).
did("119.3", takes_units(Player, Share)) :- share_settled(_, Player, Share, _).

% 608.2i: each unit of a settled share is logged as a loss of life, if a card looks back on that and it was this turn.
add(logged(new(entry(Player, 1..Share)), lose_life, Player, none, -Change)) :-
    share_settled(Division, Player, Share, _), not_yet_in_history(Division), life_division(Division, Change, _).
del(not_yet_in_history(Division)) :- turn_ends, not_yet_in_history(Division).

% Every share is settled before a life total is read, set, exchanged or redistributed,
% or any amount of life may be paid.
reads_life :- asked_stat(life_total).
reads_life :- expression(damage_takes_life_below(_)).
reads_life :-
    following(_,
        (set_life(_, _); pay_some_life(_); exchange_life(_); exchange_life_with(_, _, _); redistribute_life(_))).
awaits(settling_share(Division, Player)) :- reads_life, shares_in(Division, Player).

% 119.4: a player can pay life only if they have that much, so their share is settled if they might have less.
awaits(settling_share(Division, Player)) :-
    following(Context, pay_life(Who, Amount)), shares_in(Division, Player), member(Context, Who, Player),
    quantity(Context, Amount, Count), team(Player, Team), least_life(Team, Life), Life < Count.

% 608.2i: shares that history still lacks are settled before anything looks back on this turn's losses of life.
reads_losses :-
    expression(occurrences(lose_life, _, _); accumulated(lose_life, _, _); underwent(lose_life, _);
        took_part(lose_life, _); different(occurrences(lose_life, _, _)); before_now(occurrences(lose_life, _, _))).
awaits(settling_share(Division, Player)) :- reads_losses, not_yet_in_history(Division), shares_in(Division, Player).

% The final position shows each division and the range of each life total. A claim about a total settles its shares.
%! shared_loss(Count, Amount): <Count> time(s), one of these players lost <Amount> life
%! shared_gain(Count, Amount): <Count> time(s), one of these players gained <Amount> life
%! at_most_times(Player, Limit): <Player>, at most <Limit> time(s)
%! life_between(Least, Most): has from <Least> to <Most> life
open_part(Division, shared_loss(Units, -Change)) :- describing, life_division(Division, Change, Units), Change < 0.
open_part(Division, shared_gain(Units, Change)) :- describing, life_division(Division, Change, Units), Change > 0.
open_among(Division, Player) :- describing, shares_in(Division, Player), not share_at_most(Division, Player, _).
open_among(Division, at_most_times(Player, Most)) :- describing, share_at_most(Division, Player, Most).
add(seen(Player, life_between(Least, Life + Swing))) :-
    describing, life_is_open(Player), team(Player, Team), least_life(Team, Least), life(Team, Life),
    Swing = #sum { High, Division : life_change_range(Division, Player, _, High) }.
open_aspect(Player, life, settling_share(Division, Player)) :- describing, shares_in(Division, Player).
left_open(settling_share(Division, Player)) :- describing, shares_in(Division, Player).
