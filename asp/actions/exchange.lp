% 701.12: exchanges of life totals and other numbers.

%! exchange_life(Players): <Players> exchange life totals
%! exchange_life_with(Player, Stat, Set): the life total of <Player> is exchanged with the <Stat> of <Set>
asks(Context, Who) :- following(Context, (exchange_life(Who); exchange_life_with(Who, _, _))).
asks(Context, Set) :- following(Context, exchange_life_with(_, _, Set)).
asked_stat(Stat) :- following(_, exchange_life_with(_, Stat, _)).

% 701.12c: each player gains or loses what it takes to reach the other's total. Teammates can't exchange (810.9e).
would_get(Player, Total) :-
    following(Context, exchange_life(Who)), member(Context, Who, Player), member(Context, Who, Other),
    opponent(Player, Other), team(Other, Team), life(Team, Total).

% 701.12g: the other number is read as it is now, and only of a creature that is still there.
counterpart(Object, Stat, Number) :-
    following(Context, exchange_life_with(_, Stat, Set)), member(Context, Set, Object), zone(Object, battlefield),
    stat(Object, Stat, Number).
would_get(Player, Number) :-
    following(Context, exchange_life_with(Who, _, _)), member(Context, Who, Player), counterpart(_, _, Number).

% 701.12a, 119.7, 119.8: if any part can't be done, none is.
wonder(gain_life; lose_life) :- following(_, (exchange_life(_); exchange_life_with(_, _, _))).
had(Player, Life) :- would_get(Player, _), team(Player, Team), life(Team, Life).
thwarted :- would_get(Player, Total), had(Player, Life), Total > Life, barred(gain_life, Player, _, _).
thwarted :- would_get(Player, Total), had(Player, Life), Total < Life, barred(lose_life, Player, _, _).
life_becomes(Player, Total) :- would_get(Player, Total), not thwarted.
%! no_exchange: no exchange happens, since part of it can't
did("701.12a", no_exchange) :- following(_, (exchange_life(_); exchange_life_with(_, _, _))), not life_becomes(_, _).
impossible("701.12a", no_exchange) :- did("701.12a", no_exchange).

% 701.12g, 613.4b: the creature's side is an effect that sets its base value.
setting(power, Life, base_power(n(Life)); toughness, Life, base_toughness(n(Life))) :-
    life_becomes(Player, _), had(Player, Life).
then(next, following(Context, until(forever, affects(Set, Change)))) :-
    following(Context, exchange_life_with(_, Stat, Set)), setting(Stat, _, Change).

% 119.7, 119.8, 810.9f: to redistribute life totals is to hand them out again whole, to one member of each team.
%! redistribute_life(Player): <Player> redistributes any number of life totals
asks(Context, Who) :- following(Context, redistribute_life(Who)).
wonder(gain_life; lose_life) :- following(_, redistribute_life(_)).
in_pool(Team, Life) :- following(_, redistribute_life(_)), life(Team, Life), team(Player, Team), present(Player).
past_a_life_limit(Player, Total) :-
    in_pool(Team, Life), team(Player, Team), in_pool(_, Total), Total > Life, barred(gain_life, Player, _, _).
past_a_life_limit(Player, Total) :-
    in_pool(Team, Life), team(Player, Team), in_pool(_, Total), Total < Life, barred(lose_life, Player, _, _).
{ handed(Team, Player, Total) : team(Player, Team), in_pool(_, Total), not past_a_life_limit(Player, Total) } = 1 :-
    in_pool(Team, _).
:- in_pool(_, Total), #sum { 1, Team, before : in_pool(Team, Total); -1, Team, after : handed(Team, _, Total) } != 0.
life_becomes(Player, Total) :- handed(_, Player, Total).
chose(Chooser, set_life(Player, Total)) :-
    handed(_, Player, Total), following(Context, redistribute_life(Who)), member(Context, Who, Chooser).
