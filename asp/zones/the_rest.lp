% "The rest" of a group of cards that an effect shares out.

% The effect records which cards it has moved, and which it has picked out.
%! remaining(Set): what is left of <Set>
%@ tracks_the_rest: a loaded card speaks of what is left of a group
add(bound(Identity, went(Set), new(next(Object)))) :-
    tracks_the_rest, told_to_move(Context, Set, Zone, _), moving(Object, Zone), root_context(Context, Identity).
add(bound(Identity, went(Set), Object)) :-
    tracks_the_rest, told_to_move(Context, Set, _, _), moved_within_library(Object), root_context(Context, Identity).
add(bound(Identity, went(aside), Object)) :-
    picking(Context, _, _, _, _), expression(remaining(_)), picked(Object), root_context(Context, Identity).
#program cards.
tracks_the_rest :- term(remaining(_)).

#program base.

% A picked card that can't go where it is sent is one of the rest again.
del(bound(Identity, went(aside), Object)) :- sent_to(Object, _, _), bound(Identity, went(aside), Object).

% 608.2c: "the rest" of a group are the cards that earlier instructions haven't picked out of it or put somewhere else.
% Moving the group as a whole, as by exiling all of it, takes no card out of it.
operand(remaining(Set), Set) :- expression(remaining(Set)).
taken_from_group(Context, Set, Object) :-
    asked(Context, remaining(Set)), binding(Context, went(Other), Object), Other != Set.
taken_from_group(Context, Set, Object) :-
    asked(Context, remaining(Set)), acting(Context), gathered_event(move(_), Object, _).
taken_from_group(Context, Set, Object) :-
    asked(Context, remaining(Set)), binding(Context, follows(_), Object), zone(Object, battlefield),
    not binding(Context, went(Set), Object).
fits(Context, remaining(Set), Object) :-
    asked(Context, remaining(Set)), fits(Context, Set, Object), present(Object),
    not taken_from_group(Context, Set, Object).
fits(Context, remaining(Set), New) :-
    asked(Context, remaining(Set)), fits(Context, Set, Old), binding(Context, follows(Old), New),
    binding(Context, went(Set), New), present(New), not taken_from_group(Context, Set, New).

% 400.7j: the rest of a group that was discarded or destroyed is found in the graveyard or in exile.
fits(Context, remaining(Set), New) :-
    asked(Context, remaining(Set)), fits(Context, Set, Old), binding(Context, follows(Old), New),
    zone(New, (graveyard; exile)), not taken_from_group(Context, Set, New).
