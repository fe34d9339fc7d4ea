% Costs that a spell or ability asks for as it resolves.

% 118.12, 118.2, 608.2g: mana that an effect asks for is a payment of its own. It is paid like a spell's cost, so mana
% abilities can be activated for it. One payment by several players is unsupported.
%! [demanding] pay_mana(Player, Symbols): <Player> pays <Symbols>
%! [demanding] pay_mana(Player, Amount, Symbols): <Player> pays <Amount> times <Symbols>
%@ asked_to_pay(Context, Who, Amount, Symbols): the instruction has these players pay this mana so many times
asked_to_pay(Context, you, n(1), Symbols) :- following(Context, mana(Symbols)).
asked_to_pay(Context, Who, n(1), Symbols) :- following(Context, (pay_mana(Who, Symbols); pay_any_x(Who, Symbols))).
asked_to_pay(Context, Who, Amount, Symbols) :- following(Context, pay_mana(Who, Amount, Symbols)).
asks(Context, (Who; Amount)) :- asked_to_pay(Context, Who, Amount, _).
pays_for_effect(Player) :- asked_to_pay(Context, Who, _, _), member(Context, Who, Player).
add(bound(new(payment), you, Player)) :- pays_for_effect(Player).
add(cost_part(new(payment), effect(1..Times), mana(Symbols))) :-
    asked_to_pay(Context, _, Amount, Symbols), quantity(Context, Amount, Times).
then(after_that, pricing(new(payment))) :- pays_for_effect(_).
unsupported(several_deciders) :- pays_for_effect(First), pays_for_effect(Second), First < Second.

% 701.67a: an instruction to waterbend is a payment of that waterbend cost.
asked_to_pay(Context, you, n(0), Symbols) :- following(Context, waterbend(Symbols)).
add(cost_part(new(payment), effect, waterbend(Symbols))) :- following(_, waterbend(Symbols)).

% 107.3i: an X in a payment that an effect asks for is the X of the spell or ability that asks for it.
add(bound(new(payment), x, X)) :-
    asked_to_pay(Context, _, _, _), binding(Context, x, X), not following(Context, pay_any_x(_, _)).

% 107.3f: an X that the text leaves undefined is chosen as it is paid, and the rest of the effect uses that value.
%! pay_any_x(Player, Symbols): <Player> chooses X and pays <Symbols>
%@ [task] keeping_x(Payment, Identity): the spell or ability Identity takes on the X that was chosen for the payment
then(beforehand, choosing_x(new(payment), 0)) :- following(_, pay_any_x(_, _)), pays_for_effect(_).
then(next, keeping_x(new(payment), Identity)) :-
    following(Context, pay_any_x(_, _)), root_context(Context, Identity), pays_for_effect(_).
del(bound(Identity, x, X)) :- keeping_x(_, Identity), bound(Identity, x, X).
add(bound(Identity, x, X)) :- keeping_x(Payment, Identity), bound(Payment, x, X).

% 118.12: a cost that another player is asked for is theirs to pay, so "you" in it means that player.
%! paid_by(Player, Cost): <Player> pays: <Cost>
asks(Context, Who) :- following(Context, paid_by(Who, _)).
then(next, following(with(Context, you, Player), Cost)) :-
    following(Context, paid_by(Who, Cost)), member(Context, Who, Player).
