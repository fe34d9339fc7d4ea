% Sets of players.

%! you: you
fits(Context, you, Player) :- asked(Context, you), binding(Context, you, Player).

%! players: player
fits(Context, players, Player) :- asked(Context, players), player(Player).

% 102.2, 102.3: opponents are the players on other teams.
%! opponents: opponent
fits(Context, opponents, Player) :- asked(Context, opponents), binding(Context, you, You), opponent(You, Player).

%! active_player: the player whose turn it is
fits(Context, active_player, Player) :- asked(Context, active_player), active(Player).

%! controller_of(Set): the controller of <Set>
operand(controller_of(Set), Set) :- expression(controller_of(Set)).
fits(Context, controller_of(Set), Player) :-
    asked(Context, controller_of(Set)), referent(Context, Set, Object), held_by(Object, Player).

%! owner_of(Set): the owner of <Set>
operand(owner_of(Set), Set) :- expression(owner_of(Set)).
fits(Context, owner_of(Set), Player) :-
    asked(Context, owner_of(Set)), referent(Context, Set, Object), owner(Object, Player).
