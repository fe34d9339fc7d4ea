% The order in which a player puts several cards into a library stays open until one of them is needed. Every order is
% still reached, as that player's choice (zones/library.lp). The eager rule is in zones/shelving.lp.

% 401.4: cards that are put in one place in a library together may be arranged in any order. They lie at one depth, and
% only who arranges them is recorded now.
%@ [open] arranged_by(Object, Chooser): this player, or chance, has ordered the object among the cards at its depth
add(arranged_by(Object, Chooser)) :-
    deciding_late, must_order(Chooser, Player, Depth), new_depth(Object, Player, Depth).

% Cards that are dealt off a shuffled pile together have come in some order, by chance.
add(arranged_by(new(single(Pile, 1..Count)), chance)) :-
    settling_top_cards(_, _), splitting(Pile, Count), Count > 1, unseen(Pile, _), not from_omitted_library(Pile).

% A card's place stops being open when it moves, comes up next, is put in order, or its library is shuffled.
order_no_longer_open(Object) :- moved_within_library(Object).
order_no_longer_open(Object) :- departing(Object).
order_no_longer_open(Object) :- is_next_in_library(Object).
order_no_longer_open(Object) :- shuffles_now(Player), in_library(Player, Object, _).
order_no_longer_open(Object) :- forgetting_order(Player), in_library(Player, Object, _).
order_no_longer_open(Object) :- ordering_library_cards(_, Player, Depth), in_library(Player, Object, Depth).
del(arranged_by(Object, Chooser)) :- order_no_longer_open(Object), arranged_by(Object, Chooser).

% The final position has an open order wherever different cards were arranged at one depth.
%! order_in_library(Player): the order of these cards in the library of <Player>
reading_library(Player) :- describing, arranged_by(Object, _), owner(Object, Player).
card_in_open_order(Chooser, Player, Depth, Object, Sort) :-
    describing, arranged_by(Object, Chooser), in_library(Player, Object, Depth), card_sort(Object, Sort).
open_order(Chooser, Player, Depth) :-
    card_in_open_order(Chooser, Player, Depth, _, First), card_in_open_order(Chooser, Player, Depth, _, Second),
    First < Second.

% Unlike a shuffle's, an open order is one that players know.
% So it is shown, and a claim about a card's place settles it.
first_in_open_order(Player, Depth, First) :-
    open_order(_, Player, Depth), First = #min { Object : card_in_open_order(_, Player, Depth, Object, _) }.
open_part(order_from(First), order_in_library(Player)) :- first_in_open_order(Player, _, First).
open_among(order_from(First), Object) :-
    first_in_open_order(Player, Depth, First), card_in_open_order(_, Player, Depth, Object, _).
open_aspect(Object, position, ordering_library_cards(Chooser, Player, Depth)) :-
    open_order(Chooser, Player, Depth), card_in_open_order(Chooser, Player, Depth, Object, _).
left_open(ordering_library_cards(Chooser, Player, Depth)) :- open_order(Chooser, Player, Depth).
