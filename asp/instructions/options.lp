% Instructions that a player may decline, and costs within effects.

% 608.2d: the player who is offered an optional instruction or cost accepts or declines it, as it is reached.
% One such choice by several players is unsupported.
%! may(Player, Instruction): <Player> may: <Instruction>
%! accepts(Instruction): to do this: <Instruction>
%! declines(Instruction): not to do this: <Instruction>
%! several_deciders: several players make one choice
optional_instruction(Context, Who, Instruction) :-
    following(Context, (may(Who, Instruction); may_pay(Who, Instruction))).
asks(Context, Who) :- optional_instruction(Context, Who, _).
deciding_player(Player) :- optional_instruction(Context, Who, _), member(Context, Who, Player).
{ accepted } :- deciding_player(_).
chose(Player, accepts(Instruction)) :- deciding_player(Player), optional_instruction(_, _, Instruction), accepted.
chose(Player, declines(Instruction)) :- deciding_player(Player), optional_instruction(_, _, Instruction), not accepted.
unsupported(several_deciders) :- deciding_player(First), deciding_player(Second), First < Second.

% 608.2d: an optional instruction that is accepted is followed as far as it can be.
% 701.17b: but a player can't choose to mill more cards than their library has.
then(next, following(Context, Instruction)) :- following(Context, may(_, Instruction)), accepted, not all_or_nothing.
all_or_nothing :- following(_, may(_, mill(_, _))).
then(next, following(with(Context, strictness, strict), Instruction)) :-
    following(Context, may(_, Instruction)), accepted, all_or_nothing.

% 118.3: a cost is an instruction that is followed strictly. If any of it is impossible, that line of play is illegal.
illegal(Rule, Why) :- impossible(Rule, Why), acting(Context), binding(Context, strictness, strict).

% 118.12, 118.3, 608.2d: in "you may ... If you do", the action is a cost, so it can be accepted only if it can be paid
% in full. It counts as done once it is accepted, whatever events then result.
%! may_pay(Player, Cost): <Player> may, if able in full: <Cost>
then(next, following(with(Context, strictness, strict), Cost)) :- following(Context, may_pay(_, Cost)), accepted.
clears_note(success) :- following(_, (may_pay(_, _); attempt(_))).
notes_value(success, yes) :- following(_, may_pay(_, _)), accepted.

% 118.12: before "if you do", a required action counts as done unless some of it is impossible.
%! attempt(Instruction): <Instruction>
notes_value(success, yes) :- following(_, attempt(_)).
then(next, following(with(Context, strictness, attempted), Instruction)) :- following(Context, attempt(Instruction)).
clears_note(success) :- impossible(_, _), acting(Context), binding(Context, strictness, attempted).

% 118.12: "if you do" asks whether the cost before it was paid. After a loop over players, it asks if any paid.
% "Each player who does" means those who paid.
%! succeeded: that was done
%! doers: a player who did that
holds(Context, succeeded) :-
    asked(Context, succeeded), binding(Context, local(Scope, success), yes), scope(Context, Scope).
holds(Context, succeeded) :- asked(Context, succeeded), binding(Context, local(_, success), yes), scope(Context, whole).
fits(Context, doers, Player) :- asked(Context, doers), binding(Context, local(Player, success), yes), player(Player).

% 608.2d: offered two instructions joined by "or", the player chooses one of them.
%! one_of(Player, First, Second): <Player> chooses: <First>, or <Second>
asks(Context, Who) :- following(Context, one_of(Who, _, _)).
deciding_player(Player) :- following(Context, one_of(Who, _, _)), member(Context, Who, Player).
then(next, following(Context, First)) :- following(Context, one_of(_, First, _)), accepted.
then(next, following(Context, Second)) :- following(Context, one_of(_, _, Second)), deciding_player(_), not accepted.
chose(Player, accepts(First)) :- deciding_player(Player), following(_, one_of(_, First, _)), accepted.
chose(Player, accepts(Second)) :- deciding_player(Player), following(_, one_of(_, _, Second)), not accepted.
