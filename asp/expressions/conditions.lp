% Conditions.

% Conditions are joined by "and" and "or".
%! always: always
holds(Context, always) :- asked(Context, always).
holds(Context, and(First, Second)) :- asked(Context, and(First, Second)), holds(Context, First), holds(Context, Second).
holds(Context, or(First, Second)) :- asked(Context, or(First, Second)), holds(Context, (First; Second)).

% A negated condition is decided once the condition itself is complete.
%! untrue(Condition): it is false that <Condition>
tally(untrue(Condition)) :- expression(untrue(Condition)).
operand(untrue(Condition), Condition) :- expression(untrue(Condition)).
#program tally(round).
tallied_truth(Context, untrue(Condition)) :-
    tallied_in_round(untrue(Condition), round), asked(Context, untrue(Condition)), not holds(Context, Condition).

#program base.

% There is such a thing if the set has anything to read, even by last known information.
%! exists(Set): there is <Set>
operand(exists(Set), Set) :- expression(exists(Set)).
holds(Context, exists(Set)) :- asked(Context, exists(Set)), referent(Context, Set, _).

% Two amounts are compared by their values.
%! compare(First, Operator, Second): <First> is <Operator> <Second>
operand(compare(First, Operator, Second), (First; Second)) :- expression(compare(First, Operator, Second)).
compared_numbers(Context, compare(First, Operator, Second), Left, Operator, Right) :-
    asked(Context, compare(First, Operator, Second)), value(Context, First, Left), value(Context, Second, Right).
asked_comparison(Left, Operator, Right) :- compared_numbers(_, _, Left, Operator, Right).
holds(Context, Comparison) :-
    compared_numbers(Context, Comparison, Left, Operator, Right), compares(Left, Operator, Right).

% The five comparisons of two numbers.
%! at_least: at least
%! at_most: at most
%! more_than: greater than
%! less_than: less than
%! equal_to: exactly
compares(Left, at_least, Right) :- asked_comparison(Left, at_least, Right), Left >= Right.
compares(Left, at_most, Right) :- asked_comparison(Left, at_most, Right), Left <= Right.
compares(Left, more_than, Right) :- asked_comparison(Left, more_than, Right), Left > Right.
compares(Left, less_than, Right) :- asked_comparison(Left, less_than, Right), Left < Right.
compares(Left, equal_to, Left) :- asked_comparison(Left, equal_to, Left).

% 102.1: it is a player's turn if they are the active player.
%! turn_of(Players): it is the turn of <Players>
stands_for(turn_of(Players), exists(and(Players, active_player))) :- expression(turn_of(Players)).

% 607.2i, 702.33d: a cost such as kicker "was paid" if it was chosen as the spell was cast.
%! paid(Name): its <Name> cost was paid
holds(Context, paid(Name)) :- asked(Context, paid(Name)), binding(Context, paid, Name).

% 400.7: an object that has changed zones is no longer there.
%! still_there: that is still there
fits(Context, still_there, Thing) :- asked(Context, still_there), present(Thing).
%! is_there(Set): <Set> is there
operand(is_there(Set), Set) :- expression(is_there(Set)).
holds(Context, is_there(Set)) :- asked(Context, is_there(Set)), member(Context, Set, _).

% 110.2b: a spell, and the permanent that it becomes, are by default controlled by whoever put the spell on the stack.
%! yours_by_default: that came under your control first
fits(Context, yours_by_default, Object) :-
    asked(Context, yours_by_default), binding(Context, you, Player), default_controller(Object, Player).

% 103.4: cards can ask for the format's starting life total, which scenario/setup.lp gives.
%! life_at_start: the starting life total
value(Context, life_at_start, Life) :- asked(Context, life_at_start), starting_life(Life).

% A condition on "a player" or "an opponent" must be true, as a whole, of some one player who is in the game.
%! some_player(Role, Players, Condition): for some <Players> (<Role>), <Condition>
%! someone: that one
%! someone_else: the other one
named_roles(someone; someone_else).
operand(some_player(Role, Players, Condition), Players) :- expression(some_player(Role, Players, Condition)).
nested(some_player(Role, Players, Condition), Condition) :- expression(some_player(Role, Players, Condition)).
asked(with(Context, Role, Player), Condition) :- asked(Context, some_player(Role, _, Condition)), player(Player).
holds(Context, some_player(Role, Players, Condition)) :-
    asked(Context, some_player(Role, Players, Condition)), fits(Context, Players, Player), present(Player),
    holds(with(Context, Role, Player), Condition).
