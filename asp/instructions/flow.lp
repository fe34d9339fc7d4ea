% 608.2c: instructions are followed in the order written. A cost is an instruction that must be followed in full.

%@ [task dispatch tolerant] following(Context, Instruction): follow it
%@ impossible(Rule, Why): the instruction can't be carried out in full
%@ noting(Role, Value): the task records this for later instructions, in place of what the role had
%@ clearing(Role): it records that the role has only what `noting` gives, which may be nothing

acting(Context) :- following(Context, _).
then(next, following(Context, First)) :- following(Context, and(First, _)).
then(after_that, following(Context, Second)) :- following(Context, and(_, Second)).
unsupported(unread(Face, Line)) :- following(_, unread(Face, Line)).
%@ idle: the instruction asks for nothing to be done
idle :- following(_, nothing).

% 603.4: an intervening "if" is checked again on resolution.
%! if(Condition, Instruction): if <Condition>, <Instruction>
%! if(Condition, Instruction, Otherwise): if <Condition>, <Instruction>; otherwise, <Otherwise>
%! only_if(Condition, Instruction): if, now and on resolution, <Condition>, <Instruction>
branch(Context, Condition, Instruction, nothing) :-
    following(Context, (if(Condition, Instruction); only_if(Condition, Instruction))).
branch(Context, Condition, Instruction, Otherwise) :- following(Context, if(Condition, Instruction, Otherwise)).
asks(Context, Condition) :- branch(Context, Condition, _, _).
then(next, following(Context, Instruction)) :- branch(Context, Condition, Instruction, _), holds(Context, Condition).
then(next, following(Context, Otherwise)) :-
    branch(Context, Condition, _, Otherwise), not holds(Context, Condition), Otherwise != nothing.

% 101.4: players act in turn order, starting with the active player.
%! for_each(Loop, Set, Instruction): for each <Set>: <Instruction>
asks(Context, Set) :- following(Context, for_each(_, Set, _)).
looped(each(Context, Loop, Thing), Thing, Instruction) :-
    following(Context, for_each(Loop, Set, Instruction)), referent(Context, Set, Thing).
then(next(Place, Player), following(Inner, Instruction)) :- looped(Inner, Player, Instruction), turn_place(Player, Place).
then(next(Object, 1..Count), following(Inner, Instruction)) :-
    looped(Inner, Object, Instruction), not player(Object), weight(Object, Count).

%! repeat(Amount, Instruction): <Amount> time(s): <Instruction>
asks(Context, Amount) :- following(Context, repeat(Amount, _)).
repeats(Context, Count, Instruction) :-
    following(Context, repeat(Amount, Instruction)), quantity(Context, Amount, Count).
then(next(1..Count), following(Context, Instruction)) :- repeats(Context, Count, Instruction), Count <= 1000.
incomplete(number_past(1000)) :- repeats(_, Count, _), Count > 1000.

%! repeat_at_will(Player, Instruction): <Instruction>, and again as often as <Player> likes
then(next, following(Context, Instruction)) :- following(Context, repeat_at_will(_, Instruction)).
then(after_that, following(Context, may(Who, repeat_at_will(Who, Instruction)))) :-
    following(Context, repeat_at_will(Who, Instruction)).

% 608.2c: a deed is done by "you", unless the instruction is given to another player.
%! done_by(Player, Instruction): <Player> is to <Instruction>
%@ doer(Context, Player): who carries out the instruction being followed
asks(Context, Who) :- following(Context, done_by(Who, _)).
then(next(Player), following(with(Context, doer, Player), Instruction)) :-
    following(Context, done_by(Who, Instruction)), member(Context, Who, Player).
fleeting(doer).
doer(Context, Player) :- acting(Context), binding(Context, doer, Player).
doer(Context, Player) :- acting(Context), binding(Context, you, Player), not binding(Context, doer, _).

% 608.2h: an amount is worked out once.
%! [infallible] let(Role, Amount): <Role> is <Amount>
%! defined_x: X
%! defined_y: Y
%! cards_to_draw: N
named_roles(defined_x; defined_y; cards_to_draw).
asks(Context, Amount) :- following(Context, let(_, Amount)).
noting(Role, Number) :- following(Context, let(Role, Amount)), quantity(Context, Amount, Number).
clearing(Role) :- following(_, let(Role, _)).

%! [infallible] note(Pick, Set): pick <Pick> is each <Set>
asks(Context, Set) :- following(Context, note(_, Set)).
clearing(picked(Pick)) :- following(_, note(Pick, _)).
noting(picked(Pick), Thing) :- following(Context, note(Pick, Set)), member(Context, Set, Thing).

kept_as(Identity, Role, local(Scope, Role)) :-
    clearing(Role), acting(Context), home(Context, Identity), scope(Context, Scope).
del(bound(Identity, Local, Value)) :- kept_as(Identity, _, Local), bound(Identity, Local, Value).
add(bound(Identity, Local, Value)) :- kept_as(Identity, Role, Local), noting(Role, Value).

%! noted(Role): <Role>
%@ noted_here(Context, Role, Value): what was noted for this turn of a loop, or else outside it
noted_in_scope(Context, Role, Value) :- binding(Context, local(Scope, Role), Value), scope(Context, Scope).
noted_here(Context, Role, Value) :- noted_in_scope(Context, Role, Value).
noted_here(Context, Role, Value) :- binding(Context, local(whole, Role), Value), not noted_in_scope(Context, Role, _).
value(Context, noted(Role), Number) :- asked(Context, noted(Role)), noted_here(Context, Role, Number).
value(Context, noted(Role), 0) :- asked(Context, noted(Role)), not noted_here(Context, Role, _).
% What each turn of a loop noted has no one value after it.
unsupported(missing_rule("608.2c")) :-
    acting(Context), asked(Context, noted(Role)), scope(Context, whole), binding(Context, local(_, Role), _),
    not noted_here(Context, Role, _).
