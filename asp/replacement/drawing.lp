% 121.6: replacement effects and limits on drawing.

% The draw step's own draw, or whichever draw comes first in it.
%! first_of_draw_step: it is the first card that they draw in their draw step
holds(Context, first_of_draw_step) :-
    asked(Context, first_of_draw_step), binding(Context, subject, Player), step(draw_step), active(Player),
    not drew_in_step(Player).

% 121.2b, 121.3: a draw that can't happen can't be chosen, or be part of a cost.
wonder(draw) :- following(Context, draw(_, _)), binding(Context, strictness, _).
impossible("121.3", cannot_happen(draw, Player)) :-
    following(Context, draw(Who, _)), member(Context, Who, Player), barred(draw, Player, _, _).
offered_draw(Context, Who, Amount) :-
    draws_limited, following(Context, may(_, Instruction)), opens_with_draw(Instruction, Who, Amount).
asks(Context, (Who; Amount)) :- offered_draw(Context, Who, Amount).
wonder(draw) :- offered_draw(_, _, _).
wanted_draw(Player, Count) :-
    offered_draw(Context, Who, Amount), member(Context, Who, Player), quantity(Context, Amount, Count).
wanted_draw(Player, Count) :-
    following(Context, draw(Who, Amount)), binding(Context, strictness, _), member(Context, Who, Player),
    quantity(Context, Amount, Count).
one_draw_only(Player) :-
    wonder(draw), in_force(Context, cant(draw, and(Players, Later), _)), after_a_draw(Later),
    fits(Context, Players, Player).
overdrawn(Player) :- wanted_draw(Player, Count), Count > 1, one_draw_only(Player).
overdrawn(Player) :- wanted_draw(Player, Count), Count > 0, barred(draw, Player, _, _).
impossible("121.2b", cannot_happen(draw, Player)) :- following(_, draw(_, _)), overdrawn(Player).
:- offered_draw(_, _, _), overdrawn(_), chose(_, accepts(_)).

% 702.52b: dredging takes a library of at least that many cards.
%! library_holds(Count): your library has at least <Count> card(s)
shelf(Player, Size) :-
    expression(library_holds(_)), player(Player),
    Size = #sum { Count, Card : zone(Card, library), owner(Card, Player), weight(Card, Count) }.
holds(Context, library_holds(n(Count))) :-
    asked(Context, library_holds(n(Count))), binding(Context, you, Player), shelf(Player, Size), Size >= Count.

#program cards.
draws_limited :- term(cant(draw, _, _)).
after_a_draw(Later) :-
    term(Later), Later = such_that(compare(occurrences(draw, the(candidate), anything), at_least, n(1))).
opens_with_draw(draw(Who, Amount), Who, Amount) :- draws_limited, term(draw(Who, Amount)).
opens_with_draw(and(First, Rest), Who, Amount) :- term(and(First, Rest)), opens_with_draw(First, Who, Amount).
watched(extra_draw) :- term(first_of_draw_step).

% 702.52a: dredge.
%! dredge(Count): dredge <Count>
means(dredge(Count), restricted(static(replaces(where(event(draw, you, anything), library_holds(Count)),
    may(you, instead(and(mill(you, Count), move(this, hand)))))), from_zone(graveyard))) :- keyword(dredge(Count)).
