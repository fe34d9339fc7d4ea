% 800.4: a player leaves a game that goes on.

% 800.4a: a player who has lost leaves the game, in two steps: first with their permanents, then with all the rest.
%! leaves_game(Player): <Player> leaves the game
%@ [task] leaving_game: the players who have just lost leave the game, and their permanents with them
%@ [task] removing_leftovers: remove the other objects and the control effects of the players who have left
leaves_now(Player) :- leaving_game, lost(Player), not left_game(Player).
add(left_game(Player)) :- leaves_now(Player).
did("800.4a", leaves_game(Player)) :- leaves_now(Player).
pool_emptied(Player) :- leaves_now(Player).
then(after_events, removing_leftovers) :- leaves_now(_).

% 800.4a, 603.6c: the permanents that a leaving player owns leave the game. Triggers see them leave the battlefield, and
% nothing can replace that.
%! outside: outside the game
moving(Object, outside) :- leaves_now(Player), owner(Object, Player), zone(Object, battlefield).
unreplaceable :- leaving_game.

% 702.26k: a leaving player's phased-out permanents leave the game too, and nothing triggers on that.
del(phased_out(Object, How)) :- leaves_now(Player), owner(Object, Player), phased_out(Object, How).

% 800.4a: every other object that the player owns ceases to exist, and so do the abilities they control on the stack.
ceasing_to_exist(Object) :- removing_leftovers, left_game(Player), owner(Object, Player), zone(Object, _).
ceasing_to_exist(Object) :-
    removing_leftovers, left_game(Player), stack_ability(Object, _), zone(Object, stack), bound(Object, you, Player).

% 800.4a, 800.4b: effects that give control to a player who has left end, and new ones don't begin.
del(change(Effect, Set, Layer, control(Who))) :-
    removing_leftovers, left_game(Player), change(Effect, Set, Layer, control(Who)),
    remembers(Effect, fixed(Who), Player).
duration_already_over :-
    left_game(Player), creating(Context, _, affects(_, control(Who))), fits(Context, Who, Player),
    not member(Context, Who, _).

% 800.4a, 800.4c: an object that a player who has left controls by default is exiled, once no effect gives it to another
% player. That is checked as the player leaves, and whenever control may have changed.
%! has_no_controller(Object): <Object> is controlled by a player who has left the game
%@ [task] exiling_uncontrolled(Rule): exile what a player who has left would control, under the rule with this number
%@ leftovers_remain: a player has begun to leave the game, and their control effects have yet to end
add(leftovers_remain) :- leaves_now(_).
del(leftovers_remain) :- removing_leftovers.
then(exile_uncontrolled, exiling_uncontrolled("800.4a")) :- removing_leftovers, default_controller_has_left(_).
then(exile_uncontrolled, exiling_uncontrolled("800.4c")) :-
    control_or_type_may_change, default_controller_has_left(_), not leftovers_remain.
default_controller_has_left(Object) :-
    left_game(Player), default_controller(Object, Player), zone(Object, (battlefield; stack)).
uncontrolled(Object) :-
    exiling_uncontrolled(_), default_controller_has_left(Object), has(Object, controller(Player)), left_game(Player).
did(Rule, has_no_controller(Object)) :- exiling_uncontrolled(Rule), uncontrolled(Object).
moving(Object, exile) :- uncontrolled(Object), not stack_ability(Object, _).
ceasing_to_exist(Object) :- uncontrolled(Object), stack_ability(Object, _).

% 800.4b, 800.4c: control is checked along with state-based actions too, for an effect that just ceased to apply.
% It is unsupported if a player who has left would control an object whose default controller is still in the game.
controller_has_left(Object) :-
    checking, left_game(Player), has(Object, controller(Player)), zone(Object, (battlefield; stack)).
unsupported(missing_rule("800.4b")) :-
    controller_has_left(Object), default_controller(Object, Player), not left_game(Player).
state_based("800.4c", has_no_controller(Object)) :- controller_has_left(Object).
uncontrolled(Object) :- controller_has_left(Object).

% 800.4d: a trigger that a player who has left would control is dropped before it goes on the stack.
del(waiting(Trigger)) :- checking, left_game(Player), waiting(Trigger), bound(Trigger, you, Player).

% 800.4a: a player who has left can take none of the scenario's actions.
%! has_left(Player): <Player> has left the game
illegal("800.4a", has_left(Player)) :- taking_action(Action), script_by(Action, Player), left_game(Player).

% 725.4: when the monarch leaves, the active player becomes the monarch, or else the next in turn order who hasn't lost.
could_succeed_monarch(Player, Place) :-
    leaves_now(Monarch), monarch(Monarch), turn_place(Player, Place), not lost(Player).
becomes_monarch(Player) :-
    could_succeed_monarch(Player, Place), Place = #min { Other : could_succeed_monarch(_, Other) }.
