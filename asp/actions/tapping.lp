% 701.26: only an untapped permanent can be tapped, and only a tapped one untapped.

%! [payable] tap(Set): tap <Set>
%! [payable] untap(Set): untap <Set>
%! tap: become tapped
%! untap: become untapped
turning(Context, tap, Set) :- following(Context, tap(Set)).
turning(Context, untap, Set) :- following(Context, untap(Set)).

% 107.5, 107.6: the symbols turn the ability's own source.
%! tap_symbol: {T}
%! untap_symbol: {Q}
turning(Context, tap, this) :- following(Context, tap_symbol).
turning(Context, untap, this) :- following(Context, untap_symbol).

asks(Context, Set) :- turning(Context, _, Set).
turned(Verb, Object, Player) :-
    turning(Context, Verb, Set), member(Context, Set, Object), zone(Object, battlefield), doer(Context, Player).
status_read(Object) :- turned(_, Object, _).
propose(tap, Object, Player, 1) :- turned(tap, Object, Player), not tapped(Object).
propose(untap, Object, Player, 1) :- turned(untap, Object, Player), tapped(Object).
impossible("701.26a", cannot_happen(Verb, Object)) :-
    turning(Context, Verb, Set), referent(Context, Set, Object), not propose(Verb, Object, _, _),
    not symbol_unpaid(_, _).
symbol_unpaid("107.5", is_tapped(Object)) :- following(_, tap_symbol), turned(tap, Object, _), tapped(Object).
symbol_unpaid("107.6", is_untapped(Object)) :- following(_, untap_symbol), turned(untap, Object, _), not tapped(Object).
impossible(Rule, Why) :- symbol_unpaid(Rule, Why).

add(tapped(Object)) :- happening(_, tap, Object, _, _).
del(tapped(Object)) :- happening(_, untap, Object, _, _).
%! is_tapped(Object): <Object> is tapped
%! is_untapped(Object): <Object> is untapped
did("701.26a", is_tapped(Object)) :- happening(_, tap, Object, _, _).
did("701.26b", is_untapped(Object)) :- happening(_, untap, Object, _, _).
