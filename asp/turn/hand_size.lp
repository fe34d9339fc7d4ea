% 402.2, 514.1: in the cleanup step, the active player discards down to their maximum hand size.

% An effect can remove the active player's maximum, set it, or add to it.
%! no_maximum_hand_size(Players): <Players> has no maximum hand size
%! maximum_hand_size(Players, Amount): the maximum hand size of <Players> is <Amount>
%! hand_size_plus(Players, Amount): the maximum hand size of <Players> changes by <Amount>
checking_hand_size :- beginning(cleanup).
hand_size_rule(Context, Who, unlimited, n(0)) :- checking_hand_size, in_force(Context, no_maximum_hand_size(Who)).
hand_size_rule(Context, Who, set, Amount) :- checking_hand_size, in_force(Context, maximum_hand_size(Who, Amount)).
hand_size_rule(Context, Who, plus, Amount) :- checking_hand_size, in_force(Context, hand_size_plus(Who, Amount)).
asks(Context, (Who; Amount)) :- hand_size_rule(Context, Who, _, Amount).
hand_size_effect(Player, Context, Kind, Number) :-
    hand_size_rule(Context, Who, Kind, Amount), fits(Context, Who, Player), value(Context, Amount, Number),
    active(Player).

% 613.11: these effects apply in timestamp order, which matters only if one sets the size and another differs.
% That is unsupported unless each comes from a printed ability of a different object.
hand_size_order_matters :-
    hand_size_effect(_, _, set, Size), hand_size_effect(_, _, Kind, Number), (Kind, Number) != (set, Size).
hand_size_timestamp(on(Object, Ability, line(Line, Place)), Object, Time) :-
    hand_size_order_matters, hand_size_effect(_, on(Object, Ability, line(Line, Place)), _, _), timestamp(Object, Time).
unsupported(missing_rule("613.11")) :-
    hand_size_order_matters, hand_size_effect(_, Context, _, _), not hand_size_timestamp(Context, _, _).
unsupported(missing_rule("613.11")) :-
    hand_size_timestamp(First, Object, _), hand_size_timestamp(Second, Object, _), First < Second.

% 613.11: an effect that sets or removes the maximum overrides the earlier ones. Tied timestamps are ordered first.
%@ [task] rechecking_hand_size: work out the maximum hand size again, now that two timestamps are in order
applies_sooner(First, Second) :-
    hand_size_timestamp(First, _, Early), hand_size_timestamp(Second, _, Late), Early < Late.
applies_sooner(First, Second) :-
    hand_size_timestamp(First, One, _), hand_size_timestamp(Second, Other, _), earlier(One, Other).
tied_timestamps((One, Other)) :-
    hand_size_timestamp(First, One, _), hand_size_timestamp(Second, Other, _), One < Other,
    not applies_sooner(First, Second), not applies_sooner(Second, First).
then(order_hand_size_effects, ordering_timestamps(One, Other); discard_to_hand_size, rechecking_hand_size) :-
    tied_timestamps((One, Other)), (One, Other) = #min { Pair : tied_timestamps(Pair) }.
checking_hand_size :- rechecking_hand_size.
overridden(First) :- applies_sooner(First, Second), hand_size_effect(_, Second, (set; unlimited), _).
hand_size_effect_left(Player, Context, Kind, Number) :-
    hand_size_effect(Player, Context, Kind, Number), not overridden(Context).

% 402.2: the maximum is seven, or what it was set to, plus the changes that weren't overridden.
base_hand_size(Player, Size) :- hand_size_effect_left(Player, _, set, Size).
base_hand_size(Player, 7) :- checking_hand_size, active(Player), not hand_size_effect_left(Player, _, set, _).
hand_limit(Player, Size + Change) :-
    base_hand_size(Player, Size), not hand_size_effect_left(Player, _, unlimited, _), not tied_timestamps(_),
    Change = #sum { Number, Context : hand_size_effect_left(Player, Context, plus, Number) }.

% 514.1: the player chooses the cards that they have over the maximum, and discards them.
cards_over_limit(Player, Count - Limit) :-
    hand_limit(Player, Limit),
    Count = #sum { Size, Card : zone(Card, hand), owner(Card, Player), number_of_things(Card, Size) }, Count > Limit,
    Count > 0.
add(bound(new(discarding(Player)), you, Player)) :- cards_over_limit(Player, _).
then(discard_to_hand_size, following(new(discarding(Player)),
    and(pick(you, "discarded", exactly(n(Count)), and(is(zone(hand)), owned_by(you))),
        discard(you, the(picked("discarded")))))) :-
    cards_over_limit(Player, Count).

#program cards.

% If any loaded card sets a maximum, every card that affects one needs a timestamp.
timestamp_matters(Card) :-
    term(maximum_hand_size(_, _)), face(Card, _, Face), face_has(Face, ability(Ability, _)),
    static_rule(Ability, _, (no_maximum_hand_size(_); maximum_hand_size(_, _); hand_size_plus(_, _))).
