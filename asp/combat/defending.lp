% 506.2, 802.2: every opponent of the active player is a defending player.

% 506.3, 310.8b: a player defends themselves, their planeswalkers and the battles that they protect.
defends(Player, Player) :- defenders_wanted, player(Player), not left_game(Player).
defends(Player, Object) :-
    defenders_wanted, has(Object, type(planeswalker)), zone(Object, battlefield), has(Object, controller(Player)),
    not has(Object, type(battle)).
defends(Player, Battle) :- defenders_wanted, protector(Battle, Player), has(Battle, type(battle)), zone(Battle, battlefield).
attackable(Defender) :- defends(Player, Defender), active(Attacker), opponent(Attacker, Player).

%! defended_by(Players): <Players>, or a planeswalker or battle that they defend
operand(defended_by(Players), Players) :- expression(defended_by(Players)).
defenders_wanted :- expression(defended_by(_)).
fits(Context, defended_by(Players), Defender) :-
    asked(Context, defended_by(Players)), fits(Context, Players, Player), defends(Player, Defender).

% 508.5, 802.2a: "defending player" is the one for the attacker that the ability is about, or else belongs to.
%! defending_player: the defending player
about_attacker(Context, 1, Creature) :- asked(Context, defending_player), binding(Context, subject, Creature).
about_attacker(Context, 2, Creature) :- asked(Context, defending_player), binding(Context, other_party, Creature).
about_attacker(Context, 3, Creature) :- asked(Context, defending_player), binding(Context, this, Creature).
about_attacker(Context, 4, Creature) :- about_attacker(Context, 3, Object), attached(Object, Creature).
clue(Context, Rank, Player) :- about_attacker(Context, Rank, Creature), defended_against(Creature, Player).
fits(Context, defending_player, Player) :- clue(Context, Rank, Player), Rank = #min { Other : clue(Context, Other, _) }.
possible_defender(Context, Player) :-
    asked(Context, defending_player), not clue(Context, _, _), active(Attacker), opponent(Attacker, Player),
    not left_game(Player), step(Step), combat_step(Step).
doubtful(Context) :- possible_defender(Context, First), possible_defender(Context, Second), First < Second.
fits(Context, defending_player, Player) :- possible_defender(Context, Player), not doubtful(Context).
unsupported(missing_rule("508.5a")) :- doubtful(Context), home(Context, Object), zone(Object, stack).

#program cards.
%@ combat_step(Step): a step of the combat phase
combat_step(beginning_of_combat; declare_attackers; declare_blockers; first_strike_damage; combat_damage; end_of_combat).
reads_role(Ability, (subject; other_party)) :- trigger_of(Ability, _), inside(Ability, defending_player), seat(_, 3).
