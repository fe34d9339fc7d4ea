% 506.2, 802.2: every opponent of the active player is a defending player.

% 506.3, 310.8b: a player defends themselves, their planeswalkers and the battles that they protect.
defends(Player, Player) :- defenders_wanted, player(Player), not left_game(Player).
defends(Player, Object) :-
    defenders_wanted, has(Object, type(planeswalker)), zone(Object, battlefield), has(Object, controller(Player)),
    not has(Object, type(battle)).
defends(Player, Battle) :-
    defenders_wanted, protector(Battle, Player), has(Battle, type(battle)), zone(Battle, battlefield).
attackable(Defender) :- defends(Player, Defender), active(Attacker), opponent(Attacker, Player).

%! defended_by(Players): <Players>, or a planeswalker or battle that they defend
operand(defended_by(Players), Players) :- expression(defended_by(Players)).
defenders_wanted :- expression(defended_by(_)).
fits(Context, defended_by(Players), Defender) :-
    asked(Context, defended_by(Players)), fits(Context, Players, Player), defends(Player, Defender).

% 802.3a: a restriction on attacking is tested for each player who would be the defending player.
%! defenders_if(Condition): anything, if <Condition>
nested(defenders_if(Condition), Condition) :- expression(defenders_if(Condition)).
defenders_wanted :- expression(defenders_if(_)).
asked(with(Context, would_defend, Player), Condition) :- asked(Context, defenders_if(Condition)), player(Player).
fits(Context, defenders_if(Condition), Defender) :-
    asked(Context, defenders_if(Condition)), holds(with(Context, would_defend, Player), Condition),
    defends(Player, Defender).

% 508.5a: a restriction on blocking is tested for the defending player of each attacker.
%! attackers_if(Condition): attacking, if <Condition>
nested(attackers_if(Condition), Condition) :- expression(attackers_if(Condition)).
asked(with(Context, would_defend, Player), Condition) :- asked(Context, attackers_if(Condition)), player(Player).
fits(Context, attackers_if(Condition), Attacker) :-
    asked(Context, attackers_if(Condition)), holds(with(Context, would_defend, Player), Condition),
    defended_against(Attacker, Player).

% 508.5, 802.2a: "defending player" is the one for the attacker that the ability is about, or else belongs to.
%! defending_player: the defending player
fits(Context, defending_player, Player) :- asked(Context, defending_player), binding(Context, would_defend, Player).
inquiry(Context) :- asked(Context, defending_player), not binding(Context, would_defend, _).
about_attacker(Context, 1, Creature) :- inquiry(Context), binding(Context, subject, Creature).
about_attacker(Context, 2, Creature) :- inquiry(Context), binding(Context, other_party, Creature).
about_attacker(Context, 3, Creature) :- inquiry(Context), binding(Context, this, Creature).
about_attacker(Context, 4, Creature) :- about_attacker(Context, 3, Object), attached(Object, Creature).
clue(Context, Rank, Player) :- about_attacker(Context, Rank, Creature), defended_against(Creature, Player).
fits(Context, defending_player, Player) :- clue(Context, Rank, Player), Rank = #min { Other : clue(Context, Other, _) }.
possible_defender(Context, Player) :-
    inquiry(Context), not clue(Context, _, _), active(Attacker), opponent(Attacker, Player),
    not left_game(Player), step(Step), combat_step(Step).
doubtful(Context) :- possible_defender(Context, First), possible_defender(Context, Second), First < Second.
fits(Context, defending_player, Player) :- possible_defender(Context, Player), not doubtful(Context).
unsupported(missing_rule("508.5a")) :- doubtful(Context), home(Context, Object), zone(Object, stack).
unsupported(missing_rule("508.5a")) :- doubtful(about(_, _, _)), attack_declared.
% Elsewhere, having no attacker to go by matters only once something turns on the answer.
%@ [task settles] naming_defender: something turns on which of several players is the defending player
unsure(Context, defending_player, Player, naming_defender) :-
    doubtful(Context), possible_defender(Context, Player), not on_hold(Context).
unsupported(missing_rule("508.5a")) :- naming_defender.
on_hold(on(Object, Ability, Origin)) :- doubtful(on(Object, Ability, Origin)), needs_attacker(Ability).
unsupported(missing_rule("508.5a")) :-
    clue(Context, Rank, First), clue(Context, Rank, Second), First < Second,
    Rank = #min { Other : clue(Context, Other, _) }.

% 506.2, 805.10c: the attacking player.
%! attacking_player: the attacking player
stands_for(attacking_player, active_player) :- expression(attacking_player).
unsupported(missing_rule("805.10c")) :- expression(attacking_player), format(two_headed_giant).

#program cards.
%@ combat_step(Step): a step of the combat phase
combat_step(beginning_of_combat; declare_attackers; declare_blockers; first_strike_damage; combat_damage;
    end_of_combat).
reads_role(Ability, (subject; other_party)) :- trigger_of(Ability, _), inside(Ability, defending_player), seat(_, 3).

%@ names_defender(Condition): the condition of a static ability speaks of the defending player
%@ needs_attacker(Ability): the static ability does nothing unless its object, or its host, is attacking
condition_word(Condition, Condition) :- term(defending_player), term(while(Condition, _)).
condition_word(Condition, @parts(Term)) :- condition_word(Condition, Term).
names_defender(Condition) :- condition_word(Condition, defending_player).
needs_attacker(Ability) :- text(Ability, static(while(exists(and((this; host), is(attacking))), _))).
