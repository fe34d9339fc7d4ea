% 613.1b: layer 2, control.

%! control(Player): is controlled by <Player>
gives(Effect, Object, controller(Player)) :-
    applied_to(Effect, Object, control(Who)), reading(Effect, Object, Who, Player), has(Object, controller(_)).
clears(Effect, Object, controller) :- gives(Effect, Object, controller(_)).
in_class(controller(Player), controller) :- at_stake(controller(Player)).

% 302.6: a change of control breaks "continuously".
del(seasoned(Object, Player)) :- checking, seasoned(Object, Player), not has(Object, controller(Player)).

% 701.12a, 701.12b: control of two objects is exchanged only if both are still there, under different players.
%! [payable] exchange_control(Duration, Set): exchange control of <Set>, <Duration>
%! handed_over: the exchanged one
%! new_controller: its new controller
named_roles(handed_over; new_controller).
asks(Context, Set) :- following(Context, exchange_control(_, Set)).
traded(Object, Player) :-
    following(Context, exchange_control(_, Set)), member(Context, Set, Object), zone(Object, (battlefield; stack)),
    has(Object, controller(Player)).
goes_over(Object, Receiver) :- traded(Object, Giver), traded(_, Receiver), Giver != Receiver.
then(next(Object), following(with(with(Context, handed_over, Object), new_controller, Player),
    until(Duration, affects(the(handed_over), control(the(new_controller)))))) :-
    following(Context, exchange_control(Duration, _)), goes_over(Object, Player).
impossible("701.12a", no_exchange) :- following(_, exchange_control(_, _)), not goes_over(_, _).

#program anywhere.
layer_of(control(Player), 20) :- modification(control(Player)).
change_reads(control(Player), Player) :- modification(control(Player)).
