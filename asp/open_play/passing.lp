% Passing priority in open play.

% 117.4: while play is open and actions are left, the game goes on only once every player has passed in succession.
awaiting_player :-
    priority, open_until(_, _), not no_priority_this_step, not all_passed, not actions_left(0), not listing_moves.
del(all_passed) :- priority, all_passed.

% 117.3a, 117.3b: the active player gets priority first. 117.3c: but a player who has just acted gets it again.
first_to_act(Player) :- awaiting_player, has_priority(Player).
first_to_act(Player) :- awaiting_player, turn_place(Player, 0), not has_priority(_).
then(next, offering(Player, 0)) :- first_to_act(Player), not tied_level(_).
del(has_priority(Player)) :- priority, has_priority(Player), not tied_level(_).
add(has_priority(Player)) :- offering(Player, _), acting_freely, not turn_place(Player, 0).

% 117.5: after an action, state-based actions and triggers are dealt with before anyone gets priority.
then(check_state, checking) :- offering(_, _), acting_freely.
then(give_priority, priority) :- offering(_, _), acting_freely.

% 117.3d, 117.4: a player who takes no action passes priority to the next in turn order, until all have passed.
passes_on(Player, Passes + 1) :- offering(Player, Passes), not acting_freely.
last_pass :- passes_on(_, Passes), Passes = #count { Player : player(Player) }.
then(next, offering(Next, Passes)) :- passes_on(Player, Passes), place_after(Player, Next, 1), not last_pass.
add(all_passed) :- last_pass.
then(give_priority, priority) :- last_pass.

% 732.5: nobody has to act to end a loop.
% So with a trigger on the stack, the players may give up their remaining actions.
{ giving_up } :- last_pass, actions_left(_), on_stack(Trigger, _), is_trigger(Trigger).
del(actions_left(Count)) :- giving_up, actions_left(Count).
add(actions_left(0)) :- giving_up.

% 603.3b: a player orders their triggers before seeing any response. Where opponents' replies count, that order is
% therefore chosen before anyone gets priority.
tied_level(Level) :-
    awaiting_player, against_all_replies, on_stack(First, Level), on_stack(Second, Level), First < Second.
then(next, ordering_stack(Level)) :- tied_level(Level), Level = #min { Other : tied_level(Other) }.
then(give_priority, priority) :- tied_level(_).

% 603.3b: the controller picks one of the triggers that share a level of the stack, and it goes above the others.
%@ [task] ordering_stack(Level): choose which object of this level is above the others
{ put_above(Object) : on_stack(Object, Level) } = 1 :- ordering_stack(Level).
selected(Object) :- put_above(Object).
chose(Player, resolves_first(Object)) :- put_above(Object), bound(Object, you, Player).
moves_up_stack(Object, Level) :- put_above(Object), ordering_stack(Level).
moves_up_stack(Object, Higher) :- ordering_stack(Level), on_stack(Object, Higher), Higher > Level.
del(on_stack(Object, Level)) :- moves_up_stack(Object, Level).
add(on_stack(Object, Level + 1)) :- moves_up_stack(Object, Level).
