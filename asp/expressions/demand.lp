% Passes each question down to its parts, and orders the tallies from the inside out.

% What a rule asks is evaluated, and so are its parts.
asked(Context, Expression) :- asks(Context, Expression).
expression(Expression) :- asked(_, Expression).
asked(Context, Part) :- asked(Context, Expression), operand(Expression, Part).
operand(and(First, Second), (First; Second)) :- expression(and(First, Second)).
operand(or(First, Second), (First; Second)) :- expression(or(First, Second)).

% A shorthand has the answer of its definition.
operand(Expression, Definition) :- stands_for(Expression, Definition).
fits(Context, Set, Thing) :- asked(Context, Set), stands_for(Set, Definition), fits(Context, Definition, Thing).
value(Context, Amount, Number) :-
    asked(Context, Amount), stands_for(Amount, Definition), value(Context, Definition, Number).
holds(Context, Condition) :- asked(Context, Condition), stands_for(Condition, Definition), holds(Context, Definition).

% A tally counts or negates, so it is done in a later round than all the tallies within it.
nested(Expression, Part) :- operand(Expression, Part), tally(_).
within_tally(Tally, Part) :- tally(Tally), nested(Tally, Part).
within_tally(Tally, Inner) :- within_tally(Tally, Part), nested(Part, Inner).
tallied_in_round(Tally, Earlier + 1) :-
    tally(Tally), Earlier = #count { Part : within_tally(Tally, Part), tally(Part) }.

% A tally's result is an answer like any other.
fits(Context, Set, Thing) :- tallied_fit(Context, Set, Thing).
value(Context, Amount, Number) :- tallied_value(Context, Amount, Number).
holds(Context, Condition) :- tallied_truth(Context, Condition).
