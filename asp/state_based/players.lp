% State-based actions that make a player lose.

%! has_no_life(Player): <Player> has no life left
%! drew_nothing(Player): <Player> tried to draw from an empty library
%! poisoned_out(Player): <Player> has too many poison counters
%@ beaten(Player, Rule, Why): this makes the player lose, unless they can't

% 704.5a, 704.6a: no life.
beaten(Player, "704.5a", has_no_life(Player)) :- checking, team(Player, Team), life(Team, Life), Life <= 0,
    not barred(lose_for_life, Player, _, _).

% 704.5b: a draw from an empty library.
beaten(Player, "704.5b", drew_nothing(Player)) :- checking, drew_from_empty(Player).
del(drew_from_empty(Player)) :- checking, drew_from_empty(Player).

% 704.5c, 704.6b: ten poison counters, or fifteen for a Two-Headed Giant team.
beaten(Player, "704.5c", poisoned_out(Player)) :-
    checking, counters(Player, "poison", Count), Count >= 10, not format(two_headed_giant).
beaten(Player, "704.6b", poisoned_out(Player)) :-
    checking, format(two_headed_giant), team(Player, Team),
    #sum { Count, Mate : team(Mate, Team), counters(Mate, "poison", Count) } >= 15.

% 810.8a: if one teammate can't lose, neither does.
wonder(lose_game) :- checking.
spared(Player) :- barred(lose_game, Mate, _, _), team(Mate, Team), team(Player, Team).
state_based(Rule, Why) :- beaten(Player, Rule, Why), not spared(Player), not lost(Player).
propose(lose_game, Player, none, 1) :- beaten(Player, Rule, Why), state_based(Rule, Why).

% 810.10a: an effect that counts a player's poison counters would have to count their team's.
unsupported(missing_rule("810.10a")) :-
    format(two_headed_giant), asked_stat(counters("poison")), player(Player), counters(Player, "poison", _).
