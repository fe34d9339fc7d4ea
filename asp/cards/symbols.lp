% Mana symbols.

#program anywhere.

% 107.4: a run of mana symbols is a chain of pips(Symbol, Count), with each symbol once. {3} is three of `generic`.
%! pips(Symbol, Count): <Count> <Symbol>
%! generic: generic
%! x: X
%! hybrid(First, Second): <First>/<Second> hybrid
%! two_generic: two generic
%! phyrexian(Symbol): Phyrexian <Symbol>
symbols_part(Symbols, Symbols) :- symbols_needed(Symbols).
symbols_part(Symbols, (First; Second)) :- symbols_part(Symbols, and(First, Second)).
symbols_in(Symbols, Symbol, Count) :- symbols_part(Symbols, pips(Symbol, Count)).
symbol(Symbol) :- symbols_in(_, Symbol, _).

% 107.4e, 107.4f: either half of a hybrid symbol will pay it. A Phyrexian symbol takes its mana, or 2 life.
%@ symbol_option(Symbol, Way): the hybrid or Phyrexian symbol can be paid in this way
symbol_option(hybrid(First, Second), (First; Second)) :- symbol(hybrid(First, Second)).
symbol_option(phyrexian(Inner), two_life) :- symbol(phyrexian(Inner)).
symbol_option(phyrexian(Color), Color) :- symbol(phyrexian(Color)), color(Color).
symbol_option(phyrexian(hybrid(First, Second)), (First; Second)) :- symbol(phyrexian(hybrid(First, Second))).

% 107.4e, 107.4f, 202.2d: a hybrid or Phyrexian symbol has each color that can pay it. A colored symbol has its own.
%@ symbol_color(Symbol, Color): the symbol has this color
symbol_color(Color, Color) :- symbol(Color), color(Color).
symbol_color(Symbol, Color) :- symbol_option(Symbol, Color), color(Color).

% 202.3e-g: for a mana value, {X} counts as 0, a hybrid symbol as its larger half, and any other symbol as 1.
% expressions/qualities.lp adds X on the stack.
%@ symbol_worth(Symbol, Amount): the symbol adds this much to a mana value
symbol_worth(Symbol, 2) :- symbol_option(Symbol, two_generic).
symbol_worth(Symbol, 1) :- symbol(Symbol), Symbol != x, not symbol_option(Symbol, two_generic).
