% Milling.

% 701.17a: to mill is to put the top cards of the library into the graveyard, all at once, or as many as there are.
% If those cards are still open, they are settled first.
%! [payable] mill(Players, Amount): <Players> mills <Amount> card(s)
%! mill: mill
asks(Context, (Who; Amount)) :- following(Context, mill(Who, Amount)).
propose(mill, Player, none, Count) :-
    following(Context, mill(Who, Amount)), member(Context, Who, Player), quantity(Context, Amount, Count).
needs_top_cards(Player, Count) :- needs_results(_, mill, Player, _, Count).
then(after_events, settling_top_cards(Player, Count)) :-
    needs_results(_, mill, Player, _, Count), top_cards_unsettled(Player).
then(last, finding_results(Batch)) :-
    needs_results(_, mill, Player, _, _), top_cards_unsettled(Player), finding_results(Batch).
goes_to(Event, Card, graveyard) :-
    needs_results(Event, mill, Player, _, _), top_card(Player, Card), not top_cards_unsettled(_).

% 701.17b: a player can't choose to mill, or pay by milling, more cards than their library has.
%! library_too_small(Player): the library of <Player> has too few cards
reading_library(Player) :- following(Context, mill(_, _)), binding(Context, strictness, _), player(Player).
impossible("701.17b", library_too_small(Player)) :-
    propose(mill, Player, _, Count), reading_library(Player),
    #sum { Size, Card : in_library(Player, Card, _), number_of_things(Card, Size) } < Count.

% 701.17c: a milled card is found in whichever zone it went to.
%! milled: be milled
result_detail(move(graveyard), Card, new(next(Card)), milled) :-
    goes_to(Event, Card, graveyard), needs_results(Event, mill, _, _, _), mentioned(milled).
describes(Event, milled, New, Player) :-
    mentioned(milled), under_review(Event), event(Event, move(_), _, New), detail(Event, milled), owner(New, Player).
