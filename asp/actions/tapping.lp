% Tapping and untapping.

% 701.26a, 701.26b: only an untapped permanent can be tapped, and only a tapped one untapped.
% A cost that asks for anything else can't be paid.
%! [payable] tap(Set): tap <Set>
%! [payable] untap(Set): untap <Set>
%! tap: become tapped
%! untap: become untapped
told_to_tap_or_untap(Context, tap, Set) :- following(Context, tap(Set)).
told_to_tap_or_untap(Context, untap, Set) :- following(Context, untap(Set)).
asks(Context, Set) :- told_to_tap_or_untap(Context, _, Set).
would_tap_or_untap(Verb, Object, Player) :-
    told_to_tap_or_untap(Context, Verb, Set), member(Context, Set, Object), zone(Object, battlefield),
    doer(Context, Player).
reads_tapped_status(Object) :- would_tap_or_untap(_, Object, _).
propose(tap, Object, Player, 1) :- would_tap_or_untap(tap, Object, Player), not tapped(Object).
propose(untap, Object, Player, 1) :- would_tap_or_untap(untap, Object, Player), tapped(Object).
stays_as_it_is(Verb, Object) :-
    told_to_tap_or_untap(Context, Verb, Set), referent(Context, Set, Object), not propose(Verb, Object, _, _),
    not symbol_unpaid(_, _).
impossible("701.26a", cannot_happen(tap, Object)) :- stays_as_it_is(tap, Object).
impossible("701.26b", cannot_happen(untap, Object)) :- stays_as_it_is(untap, Object).

% 701.26a, 701.26b: the event changes the permanent's status.
%! is_tapped(Object): <Object> is tapped
%! is_untapped(Object): <Object> is untapped
add(tapped(Object)) :- happening(_, tap, Object, _, _).
del(tapped(Object)) :- happening(_, untap, Object, _, _).
did("701.26a", is_tapped(Object)) :- happening(_, tap, Object, _, _).
did("701.26b", is_untapped(Object)) :- happening(_, untap, Object, _, _).

% 107.5, 107.6: {T} taps the ability's own source, which must be untapped. {Q} untaps it, and it must be tapped.
% stack/activation_limits.lp has summoning sickness.
%! tap_symbol: {T}
%! untap_symbol: {Q}
told_to_tap_or_untap(Context, tap, this) :- following(Context, tap_symbol).
told_to_tap_or_untap(Context, untap, this) :- following(Context, untap_symbol).
symbol_unpaid("107.5", is_tapped(Object)) :-
    following(_, tap_symbol), would_tap_or_untap(tap, Object, _), tapped(Object).
symbol_unpaid("107.6", is_untapped(Object)) :-
    following(_, untap_symbol), would_tap_or_untap(untap, Object, _), not tapped(Object).
impossible(Rule, Why) :- symbol_unpaid(Rule, Why).
