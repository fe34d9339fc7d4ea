% Coins and dice. Every result is followed.

% 705.2: a player who flips coins may win any number of the flips, and loses the others.
% Flipping until a flip is lost is followed for ten wins, and is incomplete past that.
%! [payable] flip_coins(Player, Amount): <Player> flips <Amount> coin(s)
%! flip_until_lost(Player): <Player> flips a coin until they lose a flip
%! flips_go(Won, Lost): <Won> flip(s) won or heads, <Lost> lost or tails
asks(Context, (Who; Amount)) :- following(Context, flip_coins(Who, Amount)).
asks(Context, Who) :- following(Context, flip_until_lost(Who)).
flipper(Player) :- following(Context, (flip_coins(Who, _); flip_until_lost(Who))), member(Context, Who, Player).
coins_to_flip(Count) :- following(Context, flip_coins(_, Amount)), quantity(Context, Amount, Count).
{ flips_go(Won, Count - Won) : Won = 0..Count } = 1 :- coins_to_flip(Count), Count <= 100.
incomplete(number_past(100)) :- coins_to_flip(Count), Count > 100.
{ flips_go(0..11, 1) } = 1 :- following(_, flip_until_lost(_)).
incomplete(number_past(10)) :- following(_, flip_until_lost(_)), flips_go(11, _).
chose(chance, flips_go(Won, Lost)) :- flips_go(Won, Lost).

% 705.2: later instructions can count the flips won and lost. Where only the face matters, heads is kept as a win.
%! flips_won: the number of flips won
%! flips_lost: the number of flips lost
%! heads: the number of heads
%! tails: the number of tails
clears_note(flips_won; flips_lost) :- following(_, (flip_coins(_, _); flip_until_lost(_))).
notes_value(flips_won, Won) :- flips_go(Won, _).
notes_value(flips_lost, Lost) :- flips_go(_, Lost).
stands_for(heads, noted(flips_won)) :- expression(heads).
stands_for(tails, noted(flips_lost)) :- expression(tails).

% 705.2: abilities can trigger on each flip, and on winning or losing it. Nobody wins a flip for heads or tails, so it
% is unsupported to have such a card beside a trigger on winning or losing.
%! flip_coin: flip a coin
%! win_flip: win a coin flip
%! lose_flip: lose a coin flip
%@ counts_heads_or_tails: a loaded card flips coins that nobody wins or loses
announce(win_flip, Player, 1..Won, 1) :- flipper(Player), flips_go(Won, _).
announce(lose_flip, Player, 1..Lost, 1) :- flipper(Player), flips_go(_, Lost).
announce(flip_coin, Player, 1..Won + Lost, 1) :- flipper(Player), flips_go(Won, Lost).
unsupported(missing_rule("705.2")) :- flipper(_), counts_heads_or_tails, watched(win_flip; lose_flip).
#program cards.
counts_heads_or_tails :- term(heads; tails).

#program base.

% 706.1a, 706.2: a die shows a number from 1 to its sides. The result is that plus the instruction's modifier.
%! [payable] roll_die(Player, Amount, Modifier): <Player> rolls a die with <Amount> sides, and adds <Modifier>
%! die_result: the result
%! natural_result(Number): the die shows <Number>
%! roll_die: roll a die
asks(Context, (Who; Sides; Modifier)) :- following(Context, roll_die(Who, Sides, Modifier)).
rolls_die(Player, Count, Extra) :-
    following(Context, roll_die(Who, Sides, Modifier)), member(Context, Who, Player),
    quantity(Context, Sides, Count), value(Context, Modifier, Extra).
{ die_shows(1..Count) } = 1 :- rolls_die(_, Count, _).
chose(chance, natural_result(Number)) :- die_shows(Number).
clears_note(die_result) :- following(_, roll_die(_, _, _)).
notes_value(die_result, Number + Extra) :- die_shows(Number), rolls_die(_, _, Extra).
announce(roll_die, Player, none, Number + Extra) :- die_shows(Number), rolls_die(Player, _, Extra).

% 706.4: "the result" is that of the ability's own roll, or else of the roll that triggered it.
% An instruction that reads it when there is neither is unsupported.
own_result(Context, Number) :- asked(Context, die_result), noted_here(Context, die_result, Number).
known_result(Context, Number) :- own_result(Context, Number).
known_result(Context, Number) :-
    asked(Context, die_result), binding(Context, event_amount, Number), not own_result(Context, _).
value(Context, die_result, Number) :- known_result(Context, Number).
value(Context, die_result, 0) :- asked(Context, die_result), not known_result(Context, _).
unsupported(missing_rule("706.4")) :- asked(Context, die_result), following(Context, _), not known_result(Context, _).
#program cards.
reads_event_amount(Ability) :- inside(Ability, event(roll_die, _, _)), inside(Ability, die_result).
