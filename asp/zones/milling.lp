% Milling.

% 701.17a: to mill is to put the top cards of the library into the graveyard, all at once, or as many as there are.
% If those cards are still open, they are settled first.
%! [payable] mill(Players, Amount): <Players> mills <Amount> card(s)
%! mill: mill
asks(Context, (Who; Amount)) :- following(Context, mill(Who, Amount)).
propose(mill, Player, none, Count) :-
    following(Context, mill(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count).
wants_top(Player, Count) :- folded(_, mill, Player, _, Count).
then(after_events, exposing(Player, Count)) :- folded(_, mill, Player, _, Count), unexposed(Player).
then(last, unfolding(Batch)) :- folded(_, mill, Player, _, _), unexposed(Player), unfolding(Batch).
goes_to(Event, Card, graveyard) :- folded(Event, mill, Player, _, _), top_card(Player, Card), not unexposed(_).

% 701.17b: a player can't choose to mill, or pay by milling, more cards than their library has.
%! library_too_small(Player): the library of <Player> has too few cards
reading_library(Player) :- following(Context, mill(_, _)), binding(Context, strictness, _), player(Player).
impossible("701.17b", library_too_small(Player)) :-
    propose(mill, Player, _, Count), reading_library(Player),
    #sum { Size, Card : in_library(Player, Card, _), weight(Card, Size) } < Count.

% 701.17c: a milled card is found in whichever zone it went to.
%! milled: be milled
qualify_result(move(graveyard), Card, new(next(Card)), milled) :-
    goes_to(Event, Card, graveyard), folded(Event, mill, _, _, _), mentioned(milled).
describes(Event, milled, New, Player) :-
    mentioned(milled), under_review(Event), event(Event, move(_), _, New), detail(Event, milled), owner(New, Player).
