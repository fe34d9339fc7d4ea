% 401.4: the order in which a player puts cards into a library stays open, like that of a shuffle, until one is needed.
% Unlike a shuffle's, it is an order that players know, so each one is a position of its own.

%@ [open] arranged_by(Object, Chooser): this player, or chance, has given it a place among the cards at its depth
%@ unordered(Chooser, Player, Depth): the task puts several cards at this depth, in this player's order
%@ lands_at(Object, Player, Depth): the task puts it at this depth
add(arranged_by(Object, Chooser)) :- deciding_late, unordered(Chooser, Player, Depth), lands_at(Object, Player, Depth).
% Cards that are dealt off a pile together have come in some order.
add(arranged_by(new(single(Pile, 1..Count)), chance)) :-
    exposing(_, _), splitting(Pile, Count), Count > 1, unseen(Pile, _), not left_out(Pile).

given_a_place(Object) :- reshelved(Object).
given_a_place(Object) :- departing(Object).
given_a_place(Object) :- surfaces(Object).
given_a_place(Object) :- shuffler(Player), in_library(Player, Object, _).
given_a_place(Object) :- mixing(Player), in_library(Player, Object, _).
given_a_place(Object) :- arranging(_, Player, Depth), in_library(Player, Object, Depth).
del(arranged_by(Object, Chooser)) :- given_a_place(Object), arranged_by(Object, Chooser).

%! order_in_library(Player): the order of these cards in the library of <Player>
reading_library(Player) :- describing, arranged_by(Object, _), owner(Object, Player).
ranked_card(Chooser, Player, Depth, Object, Sort) :-
    describing, arranged_by(Object, Chooser), in_library(Player, Object, Depth), card_sort(Object, Sort).
open_order(Chooser, Player, Depth) :-
    ranked_card(Chooser, Player, Depth, _, First), ranked_card(Chooser, Player, Depth, _, Second), First < Second.
leader(Player, Depth, First) :-
    open_order(_, Player, Depth), First = #min { Object : ranked_card(_, Player, Depth, Object, _) }.
open_part(order_from(First), order_in_library(Player)) :- leader(Player, _, First).
open_among(order_from(First), Object) :- leader(Player, Depth, First), ranked_card(_, Player, Depth, Object, _).
open_aspect(Object, position, arranging(Chooser, Player, Depth)) :-
    open_order(Chooser, Player, Depth), ranked_card(Chooser, Player, Depth, Object, _).
left_open(arranging(Chooser, Player, Depth)) :- open_order(Chooser, Player, Depth).
