% Replacement effects and limits on drawing. zones/drawing.lp proposes each draw as an event that can be replaced.

% 121.6: an effect that replaces draws can except the first card that a player draws in their own draw step.
%! first_of_draw_step: it is the first card that they draw in their draw step
holds(Context, first_of_draw_step) :-
    asked(Context, first_of_draw_step), binding(Context, subject, Player), step(draw_step), active(Player),
    not drew_in_step(Player).

% 121.3: a draw that is optional or a cost is impossible for a player who can't draw.
asks_if_barred(draw) :- following(Context, draw(_, _)), binding(Context, strictness, _).
impossible("121.3", cannot_happen(draw, Player)) :-
    following(Context, draw(Who, _)), member(Context, Who, Player), barred(draw, Player, _, _).

% 121.2b, 121.3: a player wants to draw so many cards if an optional instruction starts with that draw, or a cost has
% it.
offered_draw(Context, Who, Amount) :-
    draws_limited, following(Context, may(_, Instruction)), opens_with_draw(Instruction, Who, Amount).
asks(Context, (Who; Amount)) :- offered_draw(Context, Who, Amount).
asks_if_barred(draw) :- offered_draw(_, _, _).
wanted_draw(Player, Count) :-
    offered_draw(Context, Who, Amount), member(Context, Who, Player), quantity(Context, Amount, Count).
wanted_draw(Player, Count) :-
    following(Context, draw(Who, Amount)), binding(Context, strictness, _), member(Context, Who, Player),
    quantity(Context, Amount, Count).

% 121.2b, 121.3: nobody may choose or pay a draw of several cards for a player who can draw only one each turn, or a
% draw of any for a player who can't draw.
one_draw_only(Player) :-
    asks_if_barred(draw), in_force(Context, cant(draw, and(Players, Later), _)), means_has_drawn(Later),
    fits(Context, Players, Player).
cant_draw_that_many(Player) :- wanted_draw(Player, Count), Count > 1, one_draw_only(Player).
cant_draw_that_many(Player) :- wanted_draw(Player, Count), Count > 0, barred(draw, Player, _, _).
impossible("121.2b", cannot_happen(draw, Player)) :- following(_, draw(_, _)), cant_draw_that_many(Player).
:- offered_draw(_, _, _), cant_draw_that_many(_), chose(_, accepts(_)).

% 702.52b: a player can dredge only with at least that many cards in their library.
%! library_holds(Count): your library has at least <Count> card(s)
library_size_for_dredge(Player, Size) :-
    expression(library_holds(_)), player(Player),
    Size = #sum { Count, Card : zone(Card, library), owner(Card, Player), number_of_things(Card, Count) }.
holds(Context, library_holds(n(Count))) :-
    asked(Context, library_holds(n(Count))), binding(Context, you, Player), library_size_for_dredge(Player, Size),
    Size >= Count.

#program cards.
% 121.2b: "can't draw more than one card each turn" is read as "can't draw, having drawn this turn".
draws_limited :- term(cant(draw, _, _)).
means_has_drawn(Later) :-
    term(Later), Later = such_that(compare(occurrences(draw, the(candidate), anything), at_least, n(1))).

% An instruction starts with a draw if it is one, or if its first part does.
opens_with_draw(draw(Who, Amount), Who, Amount) :- draws_limited, term(draw(Who, Amount)).
opens_with_draw(and(First, Rest), Who, Amount) :- term(and(First, Rest)), opens_with_draw(First, Who, Amount).

% Draws in the draw step are tracked if a card asks which is the first.
watched(extra_draw) :- term(first_of_draw_step).

% 702.52a: dredge N works from the graveyard. If you would draw with at least N cards in your library, you may instead
% mill N cards and return this card to your hand.
%! dredge(Count): dredge <Count>
means(dredge(Count), restricted(
    static(replaces(
        where(event(draw, you, anything), library_holds(Count)),
        may(you, instead(and(mill(you, Count), move(this, hand)))))),
    from_zone(graveyard))) :- keyword(dredge(Count)).
