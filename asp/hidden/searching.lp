% 701.23: a search of a pile takes cards off it one at a time, and keeps only the lines in which each fits.

%@ [task] fishing(Identity, Player, Pile): the player takes one more card off the pile, or stops
%@ [task] mixing(Player): the order of their library is forgotten
%@ hunt(Context, Whose, Zones, Set): the task searches these zones for this
%@ hunted_zone(Zone, Certainty): one of them, which is searched `surely` or `perhaps`
%@ search_depth(Count): only so many cards from the top are searched
%@ shuffled_after(Set): every ability that searches for this goes on to shuffle
seeking_in(Context, Identity, Set) :- hunt(Context, _, _, _), picking(Context, _, _, _, Set), home(Context, Identity).

% 701.24a: the library is about to be shuffled, so its order may as well go now.
to_mix(Owner, Pile) :-
    hunt(Context, Whose, library, Set), deciding_late, shuffled_after(Set), member(Context, Whose, Owner),
    in_library(Owner, Pile, _), unseen(Pile, Secret), packed(Secret, _, _, _), not search_depth(_), not out_of_reach(Pile).
awaits(mixing(Owner)) :- to_mix(Owner, _).
unconcerned(Context, Set, Pile) :- to_mix(_, Pile), seeking_in(Context, _, Set).
passed_by(Pile) :- to_mix(_, Pile).
reading_library(Player) :- mixing(Player).
del(depth(Object, Depth)) :- mixing(Player), in_library(Player, Object, Depth).
add(depth(Object, 1)) :- mixing(Player), in_library(Player, Object, _).
then(next, heaping(Player, 1)) :- mixing(Player).

fished(Card) :- seeking_in(_, Identity, _), bound(Identity, fished, Card).
in_doubt(Pile) :- seeking_in(Context, _, Set), unsure(Context, Set, Pile, _), copies(Pile, _), not packed_pile(Pile).
packed_pile(Pile) :- unseen(Pile, Secret), packed(Secret, _, _, _).
unconcerned(Context, Set, Pile) :- seeking_in(Context, _, Set), in_doubt(Pile).
passed_by(Pile) :- in_doubt(Pile).
%@ passed_by(Pile): the pick takes nothing from this pile but what has been fished from it
untested(Card) :- fished(Card), seeking_in(Context, _, Set), unsure(Context, Set, Card, _).
misfit(Card) :- fished(Card), not untested(Card), not pickable(Card).
%! not_sought: that card isn't one that is searched for
illegal("701.23a", not_sought) :- misfit(_).
room_to_fish :-
    in_doubt(_), picking(Context, _, _, Quantity, _), size_range(Context, Quantity, _, Most),
    #count { Card : fished(Card) } < Most.
awaits(fishing(Identity, Player, Pile)) :-
    in_doubt(Pile), room_to_fish, seeking_in(_, Identity, _), picker(Player), not bound(Identity, fished_out, Pile),
    not untested(_), not misfit(_).
:- fished(Card), pickable(Card), not share(Card, _).
del(bound(Identity, Role, Value)) :- seeking_in(_, Identity, _), bound(Identity, Role, Value), Role = (fished; fished_out).

{ one_more } :- fishing(_, _, _).
add(bound(Identity, fished_out, Pile)) :- fishing(Identity, _, Pile), not one_more.
splitting(Pile, 1) :- one_more, fishing(_, _, Pile).
add(bound(Identity, fished, new(single(Pile, 1)))) :- one_more, fishing(Identity, _, Pile).
add(found_by(new(secret(new(single(Pile, 1)))), Player)) :- one_more, fishing(_, Player, Pile).
add(found_by(new(secret(new(single(Pile, 1..Count)))), Player)) :-
    hunt(_, _, _, _), splitting(Pile, Count), unseen(Pile, _), picker(Player).
unsupported(library_left_out) :-
    one_more, fishing(Identity, _, Pile), left_out(Pile), 7 #count { Card : bound(Identity, fished, Card) }.

#program cards.
searches_for(Ability, Set) :- inside(Ability, findable(_, library, Set)).
keeps_order(Set) :- searches_for(Ability, Set), not inside(Ability, shuffle(_)).
keeps_order(Set) :- searches_for(Ability, Set), inside(Ability, (may(_, shuffle(_)); may_pay(_, shuffle(_)))).
shuffled_after(Set) :- searches_for(_, Set), not keeps_order(Set).
