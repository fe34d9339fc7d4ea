% Exchanging and redistributing life totals.

% 701.12c: two players who exchange life totals each get the other's. Teammates can't exchange (810.9e).
%! exchange_life(Players): <Players> exchange life totals
asks(Context, Who) :- following(Context, (exchange_life(Who); exchange_life_with(Who, _, _))).
life_after_exchange(Player, Total) :-
    following(Context, exchange_life(Who)), member(Context, Who, Player), member(Context, Who, Other),
    opponent(Player, Other), team(Other, Team), life(Team, Total).

% 701.12g: a player whose life total is exchanged with a creature's power or toughness gets that number as it is now.
% The creature must still be on the battlefield.
%! exchange_life_with(Player, Stat, Set): the life total of <Player> is exchanged with the <Stat> of <Set>
asks(Context, Set) :- following(Context, exchange_life_with(_, _, Set)).
asked_stat(Stat) :- following(_, exchange_life_with(_, Stat, _)).
number_to_exchange(Object, Stat, Number) :-
    following(Context, exchange_life_with(_, Stat, Set)), member(Context, Set, Object), zone(Object, battlefield),
    stat(Object, Stat, Number).
life_after_exchange(Player, Number) :-
    following(Context, exchange_life_with(Who, _, _)), member(Context, Who, Player), number_to_exchange(_, _, Number).

% 701.12a, 701.12c, 119.7, 119.8: if a player would have to gain or lose life and can't, no part of the exchange
% happens. Otherwise each gains or loses what it takes to reach the new total (life.lp).
%! no_exchange: no exchange happens, since part of it can't
asks_if_barred(gain_life; lose_life) :- following(_, (exchange_life(_); exchange_life_with(_, _, _))).
life_before_exchange(Player, Life) :- life_after_exchange(Player, _), team(Player, Team), life(Team, Life).
exchange_impossible :-
    life_after_exchange(Player, Total), life_before_exchange(Player, Life), Total > Life,
    barred(gain_life, Player, _, _).
exchange_impossible :-
    life_after_exchange(Player, Total), life_before_exchange(Player, Life), Total < Life,
    barred(lose_life, Player, _, _).
life_becomes(Player, Total) :- life_after_exchange(Player, Total), not exchange_impossible.
did("701.12a", no_exchange) :- following(_, (exchange_life(_); exchange_life_with(_, _, _))), not life_becomes(_, _).
impossible("701.12a", no_exchange) :- did("701.12a", no_exchange).

% 701.12g, 613.4b: the creature's side of the exchange is an effect that sets its base value to the old life total.
base_value_change(power, Life, base_power(n(Life)); toughness, Life, base_toughness(n(Life))) :-
    life_becomes(Player, _), life_before_exchange(Player, Life).
then(next, following(Context, until(forever, affects(Set, Change)))) :-
    following(Context, exchange_life_with(_, Stat, Set)), base_value_change(Stat, _, Change).

% 119.7, 119.8: redistributing life totals can't raise that of a player who can't gain life, or lower that of one who
% can't lose life.
asks_if_barred(gain_life; lose_life) :- following(_, redistribute_life(_)).
life_to_redistribute(Team, Life) :-
    following(_, redistribute_life(_)), life(Team, Life), team(Player, Team), present(Player).
past_a_life_limit(Player, Total) :-
    life_to_redistribute(Team, Life), team(Player, Team), life_to_redistribute(_, Total), Total > Life,
    barred(gain_life, Player, _, _).
past_a_life_limit(Player, Total) :-
    life_to_redistribute(Team, Life), team(Player, Team), life_to_redistribute(_, Total), Total < Life,
    barred(lose_life, Player, _, _).

% 810.9f: to redistribute life totals is to hand the same totals out again, whole, to one member of each team.
%! redistribute_life(Player): <Player> redistributes any number of life totals
asks(Context, Who) :- following(Context, redistribute_life(Who)).
{ gets_life_total(Team, Player, Total) :
    team(Player, Team), life_to_redistribute(_, Total), not past_a_life_limit(Player, Total) } = 1 :-
    life_to_redistribute(Team, _).
:- life_to_redistribute(_, Total),
    #sum { 1, Team, before : life_to_redistribute(Team, Total);
           -1, Team, after : gets_life_total(Team, _, Total) } != 0.
life_becomes(Player, Total) :- gets_life_total(_, Player, Total).
chose(Chooser, set_life(Player, Total)) :-
    gets_life_total(_, Player, Total), following(Context, redistribute_life(Who)), member(Context, Who, Chooser).
