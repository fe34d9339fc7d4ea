% 506.2, 508.5, 802.2: who the defending and attacking players are.

% 506.2, 506.3, 310.8b, 802.2: a player defends themselves, their planeswalkers and the battles that they protect.
% Whatever any opponent of the active player defends can be attacked.
defends(Player, Player) :- defenders_wanted, player(Player), not left_game(Player).
defends(Player, Object) :-
    defenders_wanted, has(Object, type(planeswalker)), zone(Object, battlefield), has(Object, controller(Player)),
    not has(Object, type(battle)).
defends(Player, Battle) :-
    defenders_wanted, protector(Battle, Player), has(Battle, type(battle)), zone(Battle, battlefield).
attackable(Defender) :- defends(Player, Defender), active(Attacker), opponent(Attacker, Player).

% A card can speak of a player together with the permanents that they defend.
%! defended_by(Players): <Players>, or a planeswalker or battle that they defend
operand(defended_by(Players), Players) :- expression(defended_by(Players)).
defenders_wanted :- expression(defended_by(_)).
fits(Context, defended_by(Players), Defender) :-
    asked(Context, defended_by(Players)), fits(Context, Players, Player), defends(Player, Defender).

% 802.3a: a condition in a restriction on attacking is tested for each player who would be the defending player, and
% bears only on attacks against what that player defends.
%! defenders_if(Condition): anything, if <Condition>
nested(defenders_if(Condition), Condition) :- expression(defenders_if(Condition)).
defenders_wanted :- expression(defenders_if(_)).
asked(with(Context, would_defend, Player), Condition) :- asked(Context, defenders_if(Condition)), player(Player).
fits(Context, defenders_if(Condition), Defender) :-
    asked(Context, defenders_if(Condition)), holds(with(Context, would_defend, Player), Condition),
    defends(Player, Defender).

% 508.5a: a condition in a restriction on blocking is tested for the defending player of each attacker.
%! attackers_if(Condition): attacking, if <Condition>
nested(attackers_if(Condition), Condition) :- expression(attackers_if(Condition)).
asked(with(Context, would_defend, Player), Condition) :- asked(Context, attackers_if(Condition)), player(Player).
fits(Context, attackers_if(Condition), Attacker) :-
    asked(Context, attackers_if(Condition)), holds(with(Context, would_defend, Player), Condition),
    defending_player_for(Attacker, Player).

% In a condition that is tested for each defending player in turn, "defending player" is the one being tested.
%! defending_player: the defending player
fits(Context, defending_player, Player) :- asked(Context, defending_player), binding(Context, would_defend, Player).
seeks_defending_player(Context) :- asked(Context, defending_player), not binding(Context, would_defend, _).

% 508.5, 802.2a: "defending player" is the one for an attacker, even if that has left combat. The attacker is the first
% of these that has attacked: the trigger event's subject, its other party, the ability's source, and the source's host.
possible_attacker(Context, 1, Creature) :- seeks_defending_player(Context), binding(Context, subject, Creature).
possible_attacker(Context, 2, Creature) :- seeks_defending_player(Context), binding(Context, other_party, Creature).
possible_attacker(Context, 3, Creature) :- seeks_defending_player(Context), binding(Context, this, Creature).
possible_attacker(Context, 4, Creature) :- possible_attacker(Context, 3, Object), attached(Object, Creature).
defender_by_attacker(Context, Rank, Player) :-
    possible_attacker(Context, Rank, Creature), defending_player_for(Creature, Player).
fits(Context, defending_player, Player) :-
    defender_by_attacker(Context, Rank, Player), Rank = #min { Other : defender_by_attacker(Context, Other, _) }.

% 506.2: with no attacker to go by, the defending player during combat is the active player's only opponent.
possible_defender(Context, Player) :-
    seeks_defending_player(Context), not defender_by_attacker(Context, _, _), active(Attacker),
    opponent(Attacker, Player), not left_game(Player), step(Step), combat_step(Step).
several_defenders(Context) :- possible_defender(Context, First), possible_defender(Context, Second), First < Second.
fits(Context, defending_player, Player) :- possible_defender(Context, Player), not several_defenders(Context).

% 508.5a: choosing among several possible defending players is unsupported. That is said at once for a spell or ability
% on the stack, for a trigger during an attack, and where the attackers in question have different defending players.
unsupported(missing_rule("508.5a")) :- several_defenders(Context), root_context(Context, Object), zone(Object, stack).
unsupported(missing_rule("508.5a")) :- several_defenders(about(_, _, _)), attack_declared.
unsupported(missing_rule("508.5a")) :-
    defender_by_attacker(Context, Rank, First), defender_by_attacker(Context, Rank, Second), First < Second,
    Rank = #min { Other : defender_by_attacker(Context, Other, _) }.

% 508.5a: for a static ability, several possible defending players are unsupported only once something turns on the
% answer. Nothing does if the ability works only while its creature attacks.
%@ [task settles] naming_defender: something turns on which of several players is the defending player
unsure(Context, defending_player, Player, naming_defender) :-
    several_defenders(Context), possible_defender(Context, Player), not idle_until_it_attacks(Context).
unsupported(missing_rule("508.5a")) :- naming_defender.
idle_until_it_attacks(on(Object, Ability, Origin)) :-
    several_defenders(on(Object, Ability, Origin)), needs_attacker(Ability).

% 506.2: the attacking player is the active player. In Two-Headed Giant there are two, and the phrase is unsupported.
%! attacking_player: the attacking player
stands_for(attacking_player, active_player) :- expression(attacking_player).
unsupported(missing_rule("805.10c")) :- expression(attacking_player), format(two_headed_giant).

#program cards.

% 506.1: the steps of the combat phase. The first of two combat damage steps has a name of its own.
%@ combat_step(Step): this is a step of the combat phase
combat_step(beginning_of_combat; declare_attackers; declare_blockers; first_strike_damage; combat_damage;
    end_of_combat).

% With three or more players, a trigger that says "defending player" needs to know the parties to its event.
reads_role(Ability, (subject; other_party)) :- trigger_of(Ability, _), inside(Ability, defending_player), seat(_, 3).

% Static abilities are sorted by whether their condition mentions the defending player, and whether they need an attack.
%@ names_defender(Condition): this condition of a static ability speaks of the defending player
%@ needs_attacker(Ability): the static ability does nothing unless its object, or its host, is attacking
condition_contains(Condition, Condition) :- term(defending_player), term(while(Condition, _)).
condition_contains(Condition, @parts(Term)) :- condition_contains(Condition, Term).
names_defender(Condition) :- condition_contains(Condition, defending_player).
needs_attacker(Ability) :- text(Ability, static(while(exists(and((this; host), is(attacking))), _))).
