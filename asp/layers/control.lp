% 613.1b: layer 2, control.

%! control(Player): is controlled by <Player>
gives(Effect, Object, controller(Player)) :-
    applied_to(Effect, Object, control(Who)), reading(Effect, Object, Who, Player), has(Object, controller(_)).
clears(Effect, Object, controller) :- gives(Effect, Object, controller(_)).
in_class(controller(Player), controller) :- at_stake(controller(Player)).

% 302.6: a change of control breaks "continuously".
del(seasoned(Object, Player)) :- checking, seasoned(Object, Player), not has(Object, controller(Player)).

#program anywhere.
layer_of(control(Player), 20) :- modification(control(Player)).
change_reads(control(Player), Player) :- modification(control(Player)).
