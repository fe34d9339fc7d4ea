% Open play with a library that the scenario leaves out. Its cards could be any cards.

% 400.2: nobody can tell what an unseen card would let a player do, so a line in which they use one is unsupported.
%! [option] to_use(Card): to use <Card>
%@ [task] using_unseen(Card): a player tries to cast, play or activate this unseen card
then(next, using_unseen(Card)) :- option_taken(to_use(Card)).
selected(Card) :- option_taken(to_use(Card)).
unsupported(depends_on_unknown(Player, identity)) :-
    using_unseen(Card), from_omitted_library(Card), owner(Card, Player).
unsupported(card_not_known) :- using_unseen(Card), not from_omitted_library(Card).

% A line that supposes something about an unknown card works with some libraries and not with others, so it is marked.
%@ supposed(Player, Chooser): this line supposes something of the player's library, by `chance` or in Chooser's search
supposing(Secret, Player) :-
    asking_card(Secret, _), in_open_play, dealt_from(Secret, any_card), unseen(Card, Secret), zone(Card, _),
    owner(Card, Player).
add(supposed(Player, Searcher)) :- supposing(Secret, Player), found_by(Secret, Searcher).
add(supposed(Player, chance)) :- supposing(Secret, Player), not found_by(Secret, _).

% 701.23b: it is the searcher who decides whether to find anything, so finding an unknown card is recorded as their
% choice.
%! searches_on: to find one more card
chose(Player, searches_on) :- taking_from_pile(_, Player, Pile), in_open_play, splitting(Pile, 1).
