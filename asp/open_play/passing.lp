% 117.3, 117.4: priority goes round the table.

awaiting_player :- priority, open_until(_, _), not closed, not all_passed, not actions_left(0), not listing_moves.
del(all_passed) :- priority, all_passed.

% 117.3b, 117.3c: the active player is first, unless another has just acted.
first_to_act(Player) :- awaiting_player, has_priority(Player).
first_to_act(Player) :- awaiting_player, turn_place(Player, 0), not has_priority(_).
then(next, offering(Player, 0)) :- first_to_act(Player), not tied_level(_).
del(has_priority(Player)) :- priority, has_priority(Player), not tied_level(_).
add(has_priority(Player)) :- offering(Player, _), acting_freely, not turn_place(Player, 0).
then(check_state, checking) :- offering(_, _), acting_freely.
then(give_priority, priority) :- offering(_, _), acting_freely.

% 117.3d: a player who takes no action passes to the next.
passes_on(Player, Passes + 1) :- offering(Player, Passes), not acting_freely.
last_pass :- passes_on(_, Passes), Passes = #count { Player : player(Player) }.
then(next, offering(Next, Passes)) :- passes_on(Player, Passes), place_after(Player, Next, 1), not last_pass.
add(all_passed) :- last_pass.
then(give_priority, priority) :- last_pass.

% 732.5: nobody has to act to end a loop, so the players may also give up the actions that they have left.
{ giving_up } :- last_pass, actions_left(_), on_stack(Trigger, _), is_trigger(Trigger).
del(actions_left(Count)) :- giving_up, actions_left(Count).
add(actions_left(0)) :- giving_up.

% 603.3b: a player orders their triggers before seeing any response, which matters against an opponent.
%@ [task] ordering_stack(Level): choose which object of this level is above the others
tied_level(Level) :-
    awaiting_player, against_all_replies, on_stack(First, Level), on_stack(Second, Level), First < Second.
then(next, ordering_stack(Level)) :- tied_level(Level), Level = #min { Other : tied_level(Other) }.
then(give_priority, priority) :- tied_level(_).
{ put_above(Object) : on_stack(Object, Level) } = 1 :- ordering_stack(Level).
selected(Object) :- put_above(Object).
chose(Player, resolves_first(Object)) :- put_above(Object), bound(Object, you, Player).
lifted(Object, Level) :- put_above(Object), ordering_stack(Level).
lifted(Object, Higher) :- ordering_stack(Level), on_stack(Object, Higher), Higher > Level.
del(on_stack(Object, Level)) :- lifted(Object, Level).
add(on_stack(Object, Level + 1)) :- lifted(Object, Level).
