% Cascade, discover and ripple, which cast a card from the top of the library for nothing.

% 702.85a, 701.57a: the stages of cascade and discover.
procedure(cascading, (
    exile_until_a_hit,  % cards are exiled until one is cheap enough
    cast_the_hit,       % it may be cast for nothing
    keep_the_hit,       % 701.57a: a discovered card that isn't cast goes to hand
    put_back_the_rest,  % on the bottom, in a random order
    complete_discovery  % 701.57b: the player has now discovered
)).

% 702.85a: cascade looks for a card whose mana value is less than its own spell's.
%! cascading: exile cards until a cheaper nonland card, which may be cast without paying its mana cost
asks(Context, total(mana_value, this)) :- following(Context, cascading).
looks_for_mana_value(Context, you, less_than, Value, nothing) :-
    following(Context, cascading), value(Context, total(mana_value, this), Value).

% 701.57a: discover N looks for a card with mana value N or less, which goes to hand if it isn't cast.
%! discover(Player, Amount): <Player> discovers <Amount>
asks(Context, (Who; Amount)) :- following(Context, discover(Who, Amount)).
looks_for_mana_value(Context, Who, at_most, Value, move(remaining(the(sought)), hand)) :-
    following(Context, discover(Who, Amount)), quantity(Context, Amount, Value).

% 702.85a, 701.57a: the player exiles cards until a nonland card is cheap enough, and may cast it for nothing if the
% spell is cheap enough too. The cards that are still in exile then go to the bottom in a random order.
then(exile_until_a_hit, following(Context,
    exile_until(Who, n(1), cards(and(non(type(land)), whose(mana_value, Operator, n(Value)))))
)) :- looks_for_mana_value(Context, Who, Operator, Value, _).
then(cast_the_hit, following(with(Context, strictness, lenient),
    cast_now(Who, 1, the(sought), spells(whose(mana_value, Operator, n(Value))), for_cost("free", nothing))
)) :- looks_for_mana_value(Context, Who, Operator, Value, _).
then(keep_the_hit, following(with(Context, strictness, lenient), IfNotCast)) :-
    looks_for_mana_value(Context, _, _, _, IfNotCast), IfNotCast != nothing.
then(put_back_the_rest, following(with(Context, strictness, lenient),
    move(remaining(the(turned_over)), library, and(bottom, random_order))
)) :- looks_for_mana_value(Context, _, _, _, _).

% 701.57b: at the end the player has discovered, whatever came of it.
%! discover: discover
%! discovered(Player): <Player> has discovered
then(complete_discovery, following(Context, discovered(Who))) :-
    following(Context, discover(Who, _)), watched(discover).
asks(Context, Who) :- following(Context, discovered(Who)).
announce(discover, Player, none, 1) :- following(Context, discovered(Who)), member(Context, Who, Player).

#program cards.

% 702.85a: cascade triggers when its spell is cast.
%! cascade: cascade
means(cascade, triggered(event(cast, this, anything), cascading)) :- keyword(cascade).

% 702.60a: on casting a spell with ripple N, you may reveal your top N cards. You may then cast any that share its name
% for nothing, and the rest go to the bottom.
%! ripple(Amount): ripple <Amount>
means(ripple(Amount), triggered(event(cast, this, anything), may(you,
    and(pick(you, "rippled", from_top(Amount), lot(library_of(you))),
    and(reveal(you, the(picked("rippled"))),
    and(cast_now(you, unlimited, and(the(picked("rippled")), sharing(by_name, this)), anything,
            for_cost("free", nothing)),
        move(remaining(the(picked("rippled"))), library, bottom))))
))) :- keyword(ripple(Amount)).
