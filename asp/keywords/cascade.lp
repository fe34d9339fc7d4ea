% 702.85a, 701.57a: cascade and discover exile cards until one can be cast for nothing.

% 702.85a, 701.57a: the stages of cascade and discover.
procedure(cascading, (
    exile_until_a_hit,  % cards are exiled until one is cheap enough
    cast_the_hit,       % it may be cast for nothing
    keep_the_hit,       % 701.57a: a discovered card that isn't cast goes to hand
    put_back_the_rest,  % on the bottom, in a random order
    complete_discovery  % 701.57b: the player has now discovered
)).

%! discover(Player, Amount): <Player> discovers <Amount>
%! discover: discover
%! discovered(Player): <Player> has discovered
%! cascading: exile cards until a cheaper nonland card, which may be cast without paying its mana cost
cheap_enough(Context, you, less_than, Value, nothing) :-
    following(Context, cascading), value(Context, total(mana_value, this), Value).
asks(Context, total(mana_value, this)) :- following(Context, cascading).
asks(Context, (Who; Amount)) :- following(Context, discover(Who, Amount)).
cheap_enough(Context, Who, at_most, Value, move(remaining(the(sought)), hand)) :-
    following(Context, discover(Who, Amount)), quantity(Context, Amount, Value).
then(exile_until_a_hit, following(Context, exile_until(Who, n(1), cards(and(non(type(land)),
    whose(mana_value, Operator, n(Value))))))) :-
    cheap_enough(Context, Who, Operator, Value, _).
then(cast_the_hit, following(with(Context, strictness, lenient),
    cast_now(Who, 1, the(sought), spells(whose(mana_value, Operator, n(Value))), for_cost("free", nothing)))) :-
    cheap_enough(Context, Who, Operator, Value, _).
then(keep_the_hit, following(with(Context, strictness, lenient), Otherwise)) :-
    cheap_enough(Context, _, _, _, Otherwise), Otherwise != nothing.
then(put_back_the_rest, following(with(Context, strictness, lenient),
    move(remaining(the(turned_over)), library, and(bottom, random_order)))) :-
    cheap_enough(Context, _, _, _, _).

% 701.57b: the player has discovered, whatever came of it.
then(complete_discovery, following(Context, discovered(Who))) :- following(Context, discover(Who, _)), watched(discover).
asks(Context, Who) :- following(Context, discovered(Who)).
announce(discover, Player, none, 1) :- following(Context, discovered(Who)), member(Context, Who, Player).

#program cards.
%! cascade: cascade
means(cascade, triggered(event(cast, this, anything), cascading)) :- keyword(cascade).

% 702.60a: ripple.
%! ripple(Amount): ripple <Amount>
means(ripple(Amount), triggered(event(cast, this, anything), may(you,
    and(pick(you, "rippled", from_top(Amount), lot(library_of(you))), and(reveal(you, the(picked("rippled"))),
    and(cast_now(you, unlimited, and(the(picked("rippled")), sharing(by_name, this)), anything, for_cost("free", nothing)),
        move(remaining(the(picked("rippled"))), library, bottom))))))) :- keyword(ripple(Amount)).
