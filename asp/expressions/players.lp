% Sets of players.

% 109.5: "you" is the player who has that role in the context (contexts.lp).
%! you: you
fits(Context, you, Player) :- asked(Context, you), binding(Context, you, Player).

% 102.1: any player, and the player whose turn it is.
%! players: player
%! active_player: the player whose turn it is
fits(Context, players, Player) :- asked(Context, players), player(Player).
fits(Context, active_player, Player) :- asked(Context, active_player), active(Player).

% 102.2, 102.3: your opponents, or another player's, are the players on other teams.
%! opponents: opponent
%! opponents_of(Players): opponent of <Players>
fits(Context, opponents, Player) :- asked(Context, opponents), binding(Context, you, You), opponent(You, Player).
operand(opponents_of(Players), Players) :- expression(opponents_of(Players)).
fits(Context, opponents_of(Players), Other) :-
    asked(Context, opponents_of(Players)), fits(Context, Players, Player), opponent(Player, Other).

% 108.4a: an object's controller is its owner if it has no other. One that is gone is read as it last was (608.2h).
%! controller_of(Set): the controller of <Set>
operand(controller_of(Set), Set) :- expression(controller_of(Set)).
fits(Context, controller_of(Set), Player) :-
    asked(Context, controller_of(Set)), referent(Context, Set, Object), controller_or_owner(Object, Player).

% 108.3: an object's owner.
%! owner_of(Set): the owner of <Set>
operand(owner_of(Set), Set) :- expression(owner_of(Set)).
fits(Context, owner_of(Set), Player) :-
    asked(Context, owner_of(Set)), referent(Context, Set, Object), owner(Object, Player).
