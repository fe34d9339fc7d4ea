% State-based actions that make a player lose.

% 704.5a, 704.6a: a player loses if their life total, which a team shares, is 0 or less, unless an effect says that
% they don't lose for that.
%@ would_lose(Player, Rule, Why): the state-based action Rule makes Player lose, unless they can't lose
%! has_no_life(Player): <Player> has no life left
would_lose(Player, "704.5a", has_no_life(Player)) :- checking, team(Player, Team), life(Team, Life), Life <= 0,
    not barred(lose_for_life, Player, _, _).

% 704.5b: a player loses if they have tried to draw from an empty library since the last check.
%! drew_nothing(Player): <Player> tried to draw from an empty library
would_lose(Player, "704.5b", drew_nothing(Player)) :- checking, drew_from_empty(Player).
del(drew_from_empty(Player)) :- checking, drew_from_empty(Player).

% 704.5c, 704.6b: a player with ten poison counters loses. In Two-Headed Giant, a team with fifteen does instead.
%! poisoned_out(Player): <Player> has too many poison counters
would_lose(Player, "704.5c", poisoned_out(Player)) :-
    checking, counters(Player, "poison", Count), Count >= 10, not format(two_headed_giant).
would_lose(Player, "704.6b", poisoned_out(Player)) :-
    checking, format(two_headed_giant), team(Player, Team),
    #sum { Count, Mate : team(Mate, Team), counters(Mate, "poison", Count) } >= 15.

% 704.5, 810.8a: a player who meets a condition for losing loses the game, unless they or a teammate can't lose.
asks_if_barred(lose_game) :- checking.
cant_lose(Player) :- barred(lose_game, Mate, _, _), team(Mate, Team), team(Player, Team).
state_based(Rule, Why) :- would_lose(Player, Rule, Why), not cant_lose(Player), not lost(Player).
propose(lose_game, Player, none, 1) :- would_lose(Player, Rule, Why), state_based(Rule, Why).

% 810.10a: in Two-Headed Giant, an effect that counts a player's poison counters is refused if anyone has any.
unsupported(missing_rule("810.10a")) :-
    format(two_headed_giant), asked_stat(counters("poison")), player(Player), counters(Player, "poison", _).
