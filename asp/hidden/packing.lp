% A long library in a known order lies as one pile, so that a step costs nothing for cards that it doesn't touch. Cards
% are unpacked, in the same order, before anything needs them. The rules for separate cards are in zones/library.lp.

%@ [task tolerant] unpacking(Secret, Count): make objects of the top so many runs of the packed pile
%@ few_kinds(Count): a library with no more runs or different cards than this isn't worth packing

% A library is packed from below its last card that can't lie unseen or is shuffled, if enough runs of cards lie there.
set_apart_at(Player, Depth) :-
    setting_up, listed(game, packing), zone(Object, library), owner(Object, Player), depth(Object, Depth),
    not may_lie_unseen(Object, _).
set_apart_at(Player, Depth) :- setting_up, listed(Player, shuffled_at(Depth)).
packable(Player, Object, Depth) :-
    setting_up, listed(game, packing), player(Player), Last = #max { 0; Other : set_apart_at(Player, Other) },
    owner(Object, Player), depth(Object, Depth), Depth > Last.
packing_for(Player, Top) :-
    setting_up, player(Player), few_kinds(Few), #count { Object : packable(Player, Object, _) } > Few,
    Top = #min { Depth : packable(Player, _, Depth) }.

% 401.2: the order of a library doesn't change. The pile records each run of like cards with its place.
packs_card(Player, Object, Depth) :- packing_for(Player, _), packable(Player, Object, Depth).
del(zone(Object, library)) :- packs_card(_, Object, _).
add(packed(new(secret(Player)), Depth, Card, Count)) :-
    packs_card(Player, Object, Depth), card(Object, Card), number_of_things(Object, Count).
add((zone(new(pile(Player)), library); owner(new(pile(Player)), Player); depth(new(pile(Player)), Top))) :-
    packing_for(Player, Top).
add(unseen(new(pile(Player)), new(secret(Player)))) :- packing_for(Player, _).
add(copies(new(pile(Player)), Total)) :-
    packing_for(Player, _),
    Total = #sum { Count, Object : packs_card(Player, Object, _), number_of_things(Object, Count) }.

% A task that needs the top cards of a library first unpacks as many runs as could be among them.
awaits(unpacking(Secret, Count - Above)) :-
    may_be_near_top(Player, Pile, Depth), unseen(Pile, Secret), packed(Secret, _, _, _), needs_top_cards(Player, Count),
    cards_above(Player, Depth, Above).

% A pile is unpacked whole for a question, or if it is to be moved, picked from,
% or shuffled while choices can't stay open.
unpacks_runs(Secret, Count) :- unpacking(Secret, Count).
unpacks_runs(Secret, 1000000) :- asking_card(Secret, _), packed(Secret, _, _, _).
pile_is_handled(Pile) :- sent_to(Pile, _, _).
pile_is_handled(Pile) :- pile_to_split(Pile, _).
pile_is_handled(Pile) :- pickable(Pile).
pile_is_handled(Pile) :- shuffles_now(Player), in_library(Player, Pile, _), not deciding_late.
awaits(asking_card(Secret, identity)) :- pile_is_handled(Pile), unseen(Pile, Secret), packed(Secret, _, _, _).

% The runs that are asked for come off the top of the pile. The last run is never left as a pile of its own.
top_run(Secret, First, Count) :- unpacks_runs(Secret, Count), First = #min { Place : packed(Secret, Place, _, _) }.
stays_packed(Secret) :- top_run(Secret, First, Count), packed(Secret, Place, _, _), Place > First + Count.
unpacked(Secret, Place, Place - First) :-
    top_run(Secret, First, Count), packed(Secret, Place, _, _), Place < First + Count : stays_packed(Secret).
del(packed(Secret, Place, Card, Count)) :- unpacked(Secret, Place, _), packed(Secret, Place, Card, Count).

% The unpacked runs become known cards in their order.
% The rest of the pile, and the cards under it, lie that much lower.
comes_out_of_pile(Pile, Place, Card, Count, Lower) :-
    unpacked(Secret, Place, Lower), packed(Secret, Place, Card, Count), unseen(Pile, Secret).
pile_shrinks(Pile, Last + 1) :-
    unpacks_runs(Secret, _), unseen(Pile, Secret), Last = #max { Lower : unpacked(Secret, _, Lower) }.
pushed_down(Object, Depth, Lower) :-
    unpacks_runs(Secret, _), unseen(Pile, Secret), pile_shrinks(Pile, Lower), owner(Pile, Player), depth(Pile, Top),
    depth(Object, Depth), Depth > Top, owner(Object, Player).
del(depth(Object, Depth)) :- pushed_down(Object, Depth, _).
add(depth(Object, Depth + Lower)) :- pushed_down(Object, Depth, Lower).

#program cards.

% Twelve runs or different cards are few enough to list.
few_kinds(12).
