% Following instructions: sequences, conditions and loops.

% 608.2c: instructions are followed in the order written. A cost is an instruction too (see options.lp).
%@ [task dispatch tolerant] following(Context, Instruction): follow this instruction, for the spell or ability Context
%@ impossible(Rule, Why): the instruction being followed can't be carried out in full, by this rule and for this reason
acting(Context) :- following(Context, _).
then(next, following(Context, First)) :- following(Context, and(First, _)).
then(after_that, following(Context, Second)) :- following(Context, and(_, Second)).

% Reaching a line of text that couldn't be read is unsupported. An empty instruction does nothing.
%@ nothing_to_do: the instruction being followed asks for nothing to be done
unsupported(unread(Face, Line)) :- following(_, unread(Face, Line)).
nothing_to_do :- following(_, nothing).

% 608.2c: the condition of an "if" is tested when the instruction is reached, and decides which branch is followed.
% 603.4: a trigger's intervening "if" (`only_if`) is tested again in the same way, on resolution.
%! if(Condition, Instruction): if <Condition>, <Instruction>
%! if(Condition, Instruction, Otherwise): if <Condition>, <Instruction>; otherwise, <Otherwise>
%! only_if(Condition, Instruction): if, now and on resolution, <Condition>, <Instruction>
if_instruction(Context, Condition, Instruction, nothing) :-
    following(Context, (if(Condition, Instruction); only_if(Condition, Instruction))).
if_instruction(Context, Condition, Instruction, Otherwise) :- following(Context, if(Condition, Instruction, Otherwise)).
asks(Context, Condition) :- if_instruction(Context, Condition, _, _).
then(next, following(Context, Instruction)) :-
    if_instruction(Context, Condition, Instruction, _), holds(Context, Condition).
then(next, following(Context, Otherwise)) :-
    if_instruction(Context, Condition, _, Otherwise), not holds(Context, Condition), Otherwise != nothing.

% 608.2f, 101.4: "for each" follows its instruction once for each thing. Players go in turn order, from the active one.
% Objects go in one fixed order. together.lp makes the resulting events simultaneous where the text calls for that.
%! for_each(Loop, Set, Instruction): for each <Set>: <Instruction>
asks(Context, Set) :- following(Context, for_each(_, Set, _)).
loop_turn(each(Context, Loop, Thing), Thing, Instruction) :-
    following(Context, for_each(Loop, Set, Instruction)), referent(Context, Set, Thing).
then(next(Place, Player), following(Inner, Instruction)) :-
    loop_turn(Inner, Player, Instruction), turn_place(Player, Place).
then(next(Object, 1..Count), following(Inner, Instruction)) :-
    loop_turn(Inner, Object, Instruction), not player(Object), number_of_things(Object, Count).

% An instruction that is done N times is followed that often. Past 1000, the search is reported as incomplete.
%! repeat(Amount, Instruction): <Amount> time(s): <Instruction>
asks(Context, Amount) :- following(Context, repeat(Amount, _)).
repeats(Context, Count, Instruction) :-
    following(Context, repeat(Amount, Instruction)), quantity(Context, Amount, Count).
then(next(1..Count), following(Context, Instruction)) :- repeats(Context, Count, Instruction), Count <= 1000.
incomplete(number_past(1000)) :- repeats(_, Count, _), Count > 1000.

% "You may repeat this process" follows the instruction, and then offers the same again.
%! repeat_at_will(Player, Instruction): <Instruction>, and again as often as <Player> likes
then(next, following(Context, Instruction)) :- following(Context, repeat_at_will(_, Instruction)).
then(after_that, following(Context, may(Who, repeat_at_will(Who, Instruction)))) :-
    following(Context, repeat_at_will(Who, Instruction)).

% 608.2c: an instruction is carried out by the controller of the spell or ability, unless it is given to another player.
%! done_by(Player, Instruction): <Player> is to <Instruction>
%@ doer(Context, Player): this player carries out the instruction being followed
asks(Context, Who) :- following(Context, done_by(Who, _)).
then(next(Player), following(with(Context, doer, Player), Instruction)) :-
    following(Context, done_by(Who, Instruction)), member(Context, Who, Player).
temporary_role(doer).
doer(Context, Player) :- acting(Context), binding(Context, doer, Player).
doer(Context, Player) :- acting(Context), binding(Context, you, Player), not binding(Context, doer, _).
