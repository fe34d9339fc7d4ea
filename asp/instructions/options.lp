% Instructions that a player may decline, and costs within effects (118.12).

%! may(Player, Instruction): <Player> may: <Instruction>
%! may_pay(Player, Cost): <Player> may, if able in full: <Cost>
%! attempt(Instruction): <Instruction>
%! one_of(Player, First, Second): <Player> chooses: <First>, or <Second>
%! succeeded: that was done
%! accepts(Instruction): to do this: <Instruction>
%! declines(Instruction): not to do this: <Instruction>
offer(Context, Who, Instruction) :- following(Context, (may(Who, Instruction); may_pay(Who, Instruction))).
asks(Context, Who) :- offer(Context, Who, _).
decider(Player) :- offer(Context, Who, _), member(Context, Who, Player).
{ accepted } :- decider(_).
chose(Player, accepts(Instruction)) :- decider(Player), offer(_, _, Instruction), accepted.
chose(Player, declines(Instruction)) :- decider(Player), offer(_, _, Instruction), not accepted.
then(next, following(Context, Instruction)) :- following(Context, may(_, Instruction)), accepted, not all_or_nothing.
% 701.17b: a player can't choose to mill more cards than there are.
all_or_nothing :- following(_, may(_, mill(_, _))).
then(next, following(with(Context, strictness, strict), Instruction)) :-
    following(Context, may(_, Instruction)), accepted, all_or_nothing.
%! several_deciders: several players make one choice
unsupported(several_deciders) :- decider(First), decider(Second), First < Second.

% 118.3, 608.2d: a player can't choose to pay a cost that they can't pay in full.
then(next, following(with(Context, strictness, strict), Cost)) :- following(Context, may_pay(_, Cost)), accepted.
clearing(success) :- following(_, (may_pay(_, _); attempt(_))).
noting(success, yes) :- following(_, may_pay(_, _)), accepted.
illegal(Rule, Why) :- impossible(Rule, Why), acting(Context), binding(Context, strictness, strict).

% 118.12: "if you do" after a required action asks whether it could be done.
noting(success, yes) :- following(_, attempt(_)).
then(next, following(with(Context, strictness, attempted), Instruction)) :- following(Context, attempt(Instruction)).
clearing(success) :- impossible(_, _), acting(Context), binding(Context, strictness, attempted).
holds(Context, succeeded) :-
    asked(Context, succeeded), binding(Context, local(Scope, success), yes), scope(Context, Scope).
holds(Context, succeeded) :- asked(Context, succeeded), binding(Context, local(_, success), yes), scope(Context, whole).
%! doers: a player who did that
fits(Context, doers, Player) :- asked(Context, doers), binding(Context, local(Player, success), yes), player(Player).

asks(Context, Who) :- following(Context, one_of(Who, _, _)).
decider(Player) :- following(Context, one_of(Who, _, _)), member(Context, Who, Player).
then(next, following(Context, First)) :- following(Context, one_of(_, First, _)), accepted.
then(next, following(Context, Second)) :- following(Context, one_of(_, _, Second)), decider(_), not accepted.
chose(Player, accepts(First)) :- decider(Player), following(_, one_of(_, First, _)), accepted.
chose(Player, accepts(Second)) :- decider(Player), following(_, one_of(_, _, Second)), not accepted.
