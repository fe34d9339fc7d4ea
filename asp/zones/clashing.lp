% Clashing.

% 701.30b: the player chooses an opponent, and the top card of each one's library is taken.
%! clash(Player): <Player> clashes with an opponent
%! clash_revealed(Player): compare the card of <Player> with the other
then(next, following(Context,
    and(pick(Who, "clashed with", exactly(n(1)), opponents),
    and(pick(Who, "clashing cards", from_top(n(1)), lot(library_of(or(Who, the(picked("clashed with")))))),
        clash_revealed(Who))))) :-
    following(Context, clash(Who)).

% 701.30a, 701.30c: both cards are revealed together. Then each player, in turn order, may put theirs on the bottom.
%! clash: clash
%@ reveals_in_clash(Player, Card): the player reveals this card in a clash
asks(Context, (or(Who, the(picked("clashed with"))); the(picked("clashing cards")))) :-
    following(Context, clash_revealed(Who)).
clashing_player(Player) :-
    following(Context, clash_revealed(Who)), member(Context, or(Who, the(picked("clashed with"))), Player).
reveals_in_clash(Player, Card) :-
    following(Context, clash_revealed(_)), member(Context, the(picked("clashing cards")), Card), owner(Card, Player).
did("701.30c", reveal(Player, Card)) :- reveals_in_clash(Player, Card).
then(after_events(Place), following(with(with(Context, you, Player), candidate, Card),
    may(you, move(the(candidate), library, bottom)))) :-
    following(Context, _), reveals_in_clash(Player, Card), turn_place(Player, Place), not blank(Card).
announce(clash, Player, none, 1) :- clashing_player(Player).

% 701.30d: a player wins the clash if their card has a higher mana value than any other that was revealed.
%! clash_winner: the winner of the clash
%! won_clash: won
named_roles(clash_winner).
asked_stat(mana_value) :- following(_, clash_revealed(_)).
revealed_mana_value(Player, Value) :- reveals_in_clash(Player, Card), stat(Card, mana_value, Value).
revealed_mana_value(Player, 0) :- reveals_in_clash(Player, Card), blank(Card).
tied_or_beaten(Player) :-
    revealed_mana_value(Player, Value), revealed_mana_value(Other, Rival), Other != Player, Rival >= Value.
wins_clash(Player) :- revealed_mana_value(Player, _), not tied_or_beaten(Player).
clears_note(clash_winner) :- following(_, clash_revealed(_)).
notes_value(clash_winner, Player) :- wins_clash(Player).
proposed_detail(clash, Player, none, won_clash) :- wins_clash(Player).
