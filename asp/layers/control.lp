% Layer 2: effects that change control.

% 613.1b: an effect that gives a player control of an object replaces its controller. Only an object that has a
% controller can change hands.
%! control(Player): is controlled by <Player>
gives(Effect, Object, controller(Player)) :-
    applied_to(Effect, Object, control(Who)), effect_value(Effect, Object, Who, Player), has(Object, controller(_)).
clears(Effect, Object, controller) :- gives(Effect, Object, controller(_)).
in_class(controller(Player), controller) :- might_be_removed(controller(Player)).

% 302.6: a player who is found not to control a permanent any more hasn't controlled it continuously.
del(controlled_since_turn_began(Object, Player)) :-
    checking, controlled_since_turn_began(Object, Player), not has(Object, controller(Player)).

% 701.12a, 701.12b: control of two objects is exchanged only if both are still on the battlefield or the stack, under
% different players. Each of those players then gets a control effect on the other's object.
%! [payable] exchange_control(Duration, Set): exchange control of <Set>, <Duration>
%! handed_over: the exchanged one
%! new_controller: its new controller
named_roles(handed_over; new_controller).
asks(Context, Set) :- following(Context, exchange_control(_, Set)).
exchanged_object(Object, Player) :-
    following(Context, exchange_control(_, Set)), member(Context, Set, Object), zone(Object, (battlefield; stack)),
    has(Object, controller(Player)).
changes_hands(Object, Receiver) :- exchanged_object(Object, Giver), exchanged_object(_, Receiver), Giver != Receiver.
then(next(Object), following(with(with(Context, handed_over, Object), new_controller, Player),
    until(Duration, affects(the(handed_over), control(the(new_controller)))))) :-
    following(Context, exchange_control(Duration, _)), changes_hands(Object, Player).
impossible("701.12a", no_exchange) :- following(_, exchange_control(_, _)), not changes_hands(_, _).

% 613.5: control and types change at once as an effect on them starts or ends, or by any event if a static ability has
% such an effect. Some rules have to notice that before state-based actions are checked.
%@ control_or_type_may_change: what the task does may change the controller or the types of a permanent
control_or_type_may_change :- performing(_), static_changes_control_or_type, not hypothetical.
control_or_type_may_change :- new_effect_change(_, _, (control_layer; type_layer), _), not hypothetical.
control_or_type_may_change :- copying(_, new(effect), _), not hypothetical.
control_or_type_may_change :- ending(Effect), change(Effect, _, (control_layer; type_layer), _), not hypothetical.
#program cards.
static_changes_control_or_type :- static_change(_, _, (control_layer; type_layer), _).

#program anywhere.
% 613.1b: a change of control applies in layer 2.
layer_of(control(Player), control_layer) :- modification(control(Player)).
change_reads(control(Player), Player) :- modification(control(Player)).
