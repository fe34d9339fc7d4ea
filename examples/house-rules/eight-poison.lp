% House rule: a player with eight poison counters loses. It adds to 704.5c, which says ten.
would_lose(Player, "house", poisoned_out(Player)) :-
    checking, counters(Player, "poison", Count), Count >= 8, not format(two_headed_giant).
