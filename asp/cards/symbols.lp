% 107.4: mana symbols. A run is a chain of pips(Symbol, Count), with each symbol once.
#program anywhere.

%! pips(Symbol, Count): <Count> <Symbol>
%! generic: generic
%! x: X
%! hybrid(First, Second): <First>/<Second> hybrid
%! two_generic: two generic
%! phyrexian(Symbol): Phyrexian <Symbol>
%@ symbol_color(Symbol, Color): the symbol has this color
%@ symbol_worth(Symbol, Amount): what it adds to a mana value
%@ symbol_option(Symbol, Way): a hybrid or Phyrexian symbol can be paid in this way

run_part(Symbols, Symbols) :- symbols(Symbols).
run_part(Symbols, (First; Second)) :- run_part(Symbols, and(First, Second)).
symbols_in(Symbols, Symbol, Count) :- run_part(Symbols, pips(Symbol, Count)).
symbol(Symbol) :- symbols_in(_, Symbol, _).

% 107.4e, 107.4f: either half of a hybrid symbol will do; so will 2 life for a Phyrexian one.
symbol_option(hybrid(First, Second), (First; Second)) :- symbol(hybrid(First, Second)).
symbol_option(phyrexian(Inner), two_life) :- symbol(phyrexian(Inner)).
symbol_option(phyrexian(Color), Color) :- symbol(phyrexian(Color)), color(Color).
symbol_option(phyrexian(hybrid(First, Second)), (First; Second)) :- symbol(phyrexian(hybrid(First, Second))).

symbol_color(Color, Color) :- symbol(Color), color(Color).
symbol_color(Symbol, Color) :- symbol_option(Symbol, Color), color(Color).

% 202.3e, 202.3f: X is 0 off the stack, and a hybrid symbol counts as its larger half.
symbol_worth(Symbol, 2) :- symbol_option(Symbol, two_generic).
symbol_worth(Symbol, 1) :- symbol(Symbol), Symbol != x, not symbol_option(Symbol, two_generic).
