% 800.4: a player leaves a game that goes on.

%@ [task] leaving_game: the players who have just lost leave, and their permanents with them
%@ [task] clearing_away: so does everything else of theirs
%! outside: outside the game
%! leaves_game(Player): <Player> leaves the game
%! has_left(Player): <Player> has left the game
%! has_no_controller(Object): <Object> is controlled by a player who has left the game
leaver(Player) :- leaving_game, lost(Player), not left_game(Player).
add(left_game(Player)) :- leaver(Player).
did("800.4a", leaves_game(Player)) :- leaver(Player).
then(after_events, clearing_away) :- leaver(_).

% 800.4a, 603.6c: what they own leaves the game. Its permanents leave the battlefield, for triggers to see.
moving(Object, outside) :- leaver(Player), owner(Object, Player), zone(Object, battlefield).
unreplaceable :- leaving_game.
ceasing(Object) :- clearing_away, left_game(Player), owner(Object, Player), zone(Object, _).
ceasing(Object) :-
    clearing_away, left_game(Player), stack_ability(Object, _), zone(Object, stack), bound(Object, you, Player).
pool_emptied(Player) :- leaver(Player).
% 702.26k
del(phased_out(Object, How)) :- leaver(Player), owner(Object, Player), phased_out(Object, How).

% 800.4a, 800.4b: effects give them control of nothing any more.
del(change(Effect, Set, Layer, control(Who))) :-
    clearing_away, left_game(Player), change(Effect, Set, Layer, control(Who)), remembers(Effect, fixed(Who), Player).
stillborn :-
    left_game(Player), creating(Context, _, affects(_, control(Who))), fits(Context, Who, Player),
    not member(Context, Who, _).

% 800.4a, 800.4c: whatever they would still control is exiled.
abandoned(Object) :- checking, left_game(Player), has(Object, controller(Player)), zone(Object, (battlefield; stack)).
unsupported(missing_rule("800.4b")) :- abandoned(Object), default_controller(Object, Player), not left_game(Player).
state_based("800.4c", has_no_controller(Object)) :- abandoned(Object).
moving(Object, exile) :- abandoned(Object), not stack_ability(Object, _).
ceasing(Object) :- abandoned(Object), stack_ability(Object, _).

% 800.4d: their triggers aren't put on the stack.
del(waiting(Trigger)) :- checking, left_game(Player), waiting(Trigger), bound(Trigger, you, Player).

illegal("800.4a", has_left(Player)) :- taking_action(Action), script_by(Action, Player), left_game(Player).

% 725.4: the crown passes to the active player, or else to the next in turn order.
heir(Player, Place) :- leaver(Monarch), monarch(Monarch), turn_place(Player, Place), not lost(Player).
crowned(Player) :- heir(Player, Place), Place = #min { Other : heir(_, Other) }.
