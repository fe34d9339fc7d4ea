% 401.2: a long library in a known order lies as one pile, so that a step costs nothing for cards that it doesn't touch.

%@ [task tolerant] unpacking(Secret, Count): make objects of the top so many runs of the pile
%@ few_kinds(Count): a library with no more runs or different cards than this isn't worth folding
set_apart_at(Player, Depth) :-
    setting_up, listed(game, packing), zone(Object, library), owner(Object, Player), depth(Object, Depth),
    not plain_card(Object, _).
set_apart_at(Player, Depth) :- setting_up, listed(Player, shuffled_at(Depth)).
packable(Player, Object, Depth) :-
    setting_up, listed(game, packing), player(Player), Last = #max { 0; Other : set_apart_at(Player, Other) },
    owner(Object, Player), depth(Object, Depth), Depth > Last.
packing_for(Player, Top) :-
    setting_up, player(Player), few_kinds(Few), #count { Object : packable(Player, Object, _) } > Few,
    Top = #min { Depth : packable(Player, _, Depth) }.
stowing(Player, Object, Depth) :- packing_for(Player, _), packable(Player, Object, Depth).
del(zone(Object, library)) :- stowing(_, Object, _).
add(packed(new(secret(Player)), Depth, Card, Count)) :-
    stowing(Player, Object, Depth), card(Object, Card), weight(Object, Count).
add((zone(new(pile(Player)), library); owner(new(pile(Player)), Player); depth(new(pile(Player)), Top))) :-
    packing_for(Player, Top).
add(unseen(new(pile(Player)), new(secret(Player)))) :- packing_for(Player, _).
add(copies(new(pile(Player)), Total)) :-
    packing_for(Player, _), Total = #sum { Count, Object : stowing(Player, Object, _), weight(Object, Count) }.

%@ within(Player, Object, Depth): it may be among the top cards that the task needs
awaits(unpacking(Secret, Count - Above)) :-
    within(Player, Pile, Depth), unseen(Pile, Secret), packed(Secret, _, _, _), wants_top(Player, Count),
    cards_above(Player, Depth, Above).

% It is unpacked whole for a question, or if it is to be moved, picked from, or shuffled while choices can't stay open.
opening_pile(Secret, Count) :- unpacking(Secret, Count).
opening_pile(Secret, 1000000) :- asking_card(Secret, _), packed(Secret, _, _, _).
handled(Pile) :- sent(Pile, _, _).
handled(Pile) :- bulky(Pile, _).
handled(Pile) :- pickable(Pile).
handled(Pile) :- shuffler(Player), in_library(Player, Pile, _), not deciding_late.
awaits(asking_card(Secret, identity)) :- handled(Pile), unseen(Pile, Secret), packed(Secret, _, _, _).

% The last run is never left as a pile of its own.
top_run(Secret, First, Count) :- opening_pile(Secret, Count), First = #min { Place : packed(Secret, Place, _, _) }.
stays_packed(Secret) :- top_run(Secret, First, Count), packed(Secret, Place, _, _), Place > First + Count.
unpacked(Secret, Place, Place - First) :-
    top_run(Secret, First, Count), packed(Secret, Place, _, _), Place < First + Count : stays_packed(Secret).
del(packed(Secret, Place, Card, Count)) :- unpacked(Secret, Place, _), packed(Secret, Place, Card, Count).
spread(Pile, Place, Card, Count, Lower) :-
    unpacked(Secret, Place, Lower), packed(Secret, Place, Card, Count), unseen(Pile, Secret).
shrinking(Pile, Last + 1) :-
    opening_pile(Secret, _), unseen(Pile, Secret), Last = #max { Lower : unpacked(Secret, _, Lower) }.
pushed_down(Object, Depth, Lower) :-
    opening_pile(Secret, _), unseen(Pile, Secret), shrinking(Pile, Lower), owner(Pile, Player), depth(Pile, Top),
    depth(Object, Depth), Depth > Top, owner(Object, Player).
del(depth(Object, Depth)) :- pushed_down(Object, Depth, _).
add(depth(Object, Depth + Lower)) :- pushed_down(Object, Depth, Lower).

#program cards.
few_kinds(12).
