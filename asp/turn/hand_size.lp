% 402.2, 514.1: in the cleanup step, the active player discards down to their maximum hand size, normally seven.

%! no_maximum_hand_size(Players): <Players> has no maximum hand size
%! maximum_hand_size(Players, Amount): the maximum hand size of <Players> is <Amount>
%! hand_size_plus(Players, Amount): the maximum hand size of <Players> changes by <Amount>
size_rule(Context, Who, unlimited, n(0)) :- beginning(cleanup), in_force(Context, no_maximum_hand_size(Who)).
size_rule(Context, Who, set, Amount) :- beginning(cleanup), in_force(Context, maximum_hand_size(Who, Amount)).
size_rule(Context, Who, plus, Amount) :- beginning(cleanup), in_force(Context, hand_size_plus(Who, Amount)).
asked(Context, (Who; Amount)) :- size_rule(Context, Who, _, Amount).
hand_effect(Player, Context, Kind, Number) :-
    size_rule(Context, Who, Kind, Amount), fits(Context, Who, Player), value(Context, Amount, Number), active(Player).

% 613.11: an effect that sets it would have to be put in timestamp order with any other.
unsupported(missing_rule("613.11")) :-
    hand_effect(Player, _, set, Size), hand_effect(Player, _, Kind, Number), (Kind, Number) != (set, Size).

hand_limit(Player, Size) :- hand_effect(Player, _, set, Size).
hand_limit(Player, 7 + Change) :-
    beginning(cleanup), active(Player), not hand_effect(Player, _, set, _), not hand_effect(Player, _, unlimited, _),
    Change = #sum { Number, Context : hand_effect(Player, Context, plus, Number) }.
excess(Player, Count - Limit) :-
    hand_limit(Player, Limit), Count = #sum { Size, Card : zone(Card, hand), owner(Card, Player), weight(Card, Size) },
    Count > Limit, Count > 0.
add(bound(new(discarding(Player)), you, Player)) :- excess(Player, _).
then(60, following(new(discarding(Player)), and(
    pick(you, 1, exactly(n(Count)), and(is(zone(hand)), owned_by(you))), discard(you, the(picked(1)))))) :-
    excess(Player, Count).
