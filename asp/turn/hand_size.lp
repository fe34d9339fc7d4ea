% 402.2, 514.1: in the cleanup step, the active player discards down to their maximum hand size, normally seven.

%! no_maximum_hand_size(Players): <Players> has no maximum hand size
%! maximum_hand_size(Players, Amount): the maximum hand size of <Players> is <Amount>
%! hand_size_plus(Players, Amount): the maximum hand size of <Players> changes by <Amount>
size_rule(Context, Who, unlimited, n(0)) :- limiting, in_force(Context, no_maximum_hand_size(Who)).
size_rule(Context, Who, set, Amount) :- limiting, in_force(Context, maximum_hand_size(Who, Amount)).
size_rule(Context, Who, plus, Amount) :- limiting, in_force(Context, hand_size_plus(Who, Amount)).
asks(Context, (Who; Amount)) :- size_rule(Context, Who, _, Amount).
hand_effect(Player, Context, Kind, Number) :-
    size_rule(Context, Who, Kind, Amount), fits(Context, Who, Player), value(Context, Amount, Number), active(Player).

% 613.11: they apply in timestamp order, which matters only if one sets the size. Only permanents are dated for this.
%@ [task] limiting_hand: work out the maximum again, now that two timestamps are in order
limiting :- beginning(cleanup).
limiting :- limiting_hand.
contested :- hand_effect(_, _, set, Size), hand_effect(_, _, Kind, Number), (Kind, Number) != (set, Size).
size_source(on(Object, Ability, line(Line, Place)), Object, Time) :-
    contested, hand_effect(_, on(Object, Ability, line(Line, Place)), _, _), stamp(Object, Time).
unsupported(missing_rule("613.11")) :- contested, hand_effect(_, Context, _, _), not size_source(Context, _, _).
unsupported(missing_rule("613.11")) :- size_source(First, Object, _), size_source(Second, Object, _), First < Second.
sooner(First, Second) :- size_source(First, _, Early), size_source(Second, _, Late), Early < Late.
sooner(First, Second) :- size_source(First, One, _), size_source(Second, Other, _), earlier(One, Other).
tied((One, Other)) :-
    size_source(First, One, _), size_source(Second, Other, _), One < Other,
    not sooner(First, Second), not sooner(Second, First).
then(order_hand_size_effects, ordering(One, Other); discard_to_hand_size, limiting_hand) :- tied((One, Other)), (One, Other) = #min { Pair : tied(Pair) }.
overridden(First) :- sooner(First, Second), hand_effect(_, Second, (set; unlimited), _).
standing(Player, Context, Kind, Number) :- hand_effect(Player, Context, Kind, Number), not overridden(Context).

base_size(Player, Size) :- standing(Player, _, set, Size).
base_size(Player, 7) :- limiting, active(Player), not standing(Player, _, set, _).
hand_limit(Player, Size + Change) :-
    base_size(Player, Size), not standing(Player, _, unlimited, _), not tied(_),
    Change = #sum { Number, Context : standing(Player, Context, plus, Number) }.
excess(Player, Count - Limit) :-
    hand_limit(Player, Limit), Count = #sum { Size, Card : zone(Card, hand), owner(Card, Player), weight(Card, Size) },
    Count > Limit, Count > 0.
add(bound(new(discarding(Player)), you, Player)) :- excess(Player, _).
then(discard_to_hand_size, following(new(discarding(Player)), and(
    pick(you, "discarded", exactly(n(Count)), and(is(zone(hand)), owned_by(you))), discard(you, the(picked("discarded")))))) :-
    excess(Player, Count).

#program cards.
timed(Card) :-
    term(maximum_hand_size(_, _)), face(Card, _, Face), face_has(Face, ability(Ability, _)),
    static_rule(Ability, _, (no_maximum_hand_size(_); maximum_hand_size(_, _); hand_size_plus(_, _))).
