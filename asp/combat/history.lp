% 608.2i: the record of what has been declared in this combat.

% 508.6: a player has attacked another if they declared a creature to attack that player. This is kept for the combat.
%! assailed_by(Players): attacked by <Players> in this combat
%@ was_attacked_by(Defender, Player): in this combat, the second player has declared an attack on the first
%@ attacked_players_matter: a loaded card asks which players were attacked in this combat
add(was_attacked_by(Defender, Player)) :-
    attacked_players_matter, finally_declared(attack, Creature, Defender), player(Defender),
    has(Creature, controller(Player)).
del(was_attacked_by(Defender, Player)) :- combat_ends, was_attacked_by(Defender, Player).
operand(assailed_by(Players), Players) :- expression(assailed_by(Players)).
fits(Context, assailed_by(Players), Defender) :-
    asked(Context, assailed_by(Players)), fits(Context, Players, Player), was_attacked_by(Defender, Player).

% 608.2i: a creature that was declared has "attacked or blocked this combat", even once it is removed from combat.
%! declared_for(Verb): declared to <Verb> in this combat
%@ declared_for(Creature, Verb): the creature has been declared to `attack`, or to `block`, in this combat
%@ declarations_matter(Verb): a loaded card asks which creatures were declared to `attack`, or to `block`
add(declared_for(Creature, Verb)) :- declarations_matter(Verb), finally_declared(Verb, Creature, _).
del(declared_for(Creature, Verb)) :- combat_ends, declared_for(Creature, Verb).
quality(Creature, declared_for(Verb)) :- asked_quality(declared_for(Verb)), declared_for(Creature, Verb).

% 608.2i: the total power that a player attacked with is taken as the attackers are declared. It is 0 if none were.
%! attacking_force: the total power of the creatures that you attacked with in this combat
%@ declared_power(Player, Total): the player's attackers had this total power as they were declared
%@ declared_power_matters: a loaded card asks for the total power that a player attacked with
add(declared_power(Player, Total)) :-
    declared_power_matters, finally_declared(attack, Any, _), has(Any, controller(Player)),
    Total = #sum { Power, Creature : finally_declared(attack, Creature, _), has(Creature, controller(Player)),
                                     has(Creature, power(Power)) }.
needs_exact_size(Creature) :- declared_power_matters, finally_declared(attack, Creature, _).
del(declared_power(Player, Total)) :- combat_ends, declared_power(Player, Total).
value(Context, attacking_force, Total) :-
    asked(Context, attacking_force), binding(Context, you, Player), declared_power(Player, Total).
value(Context, attacking_force, 0) :-
    asked(Context, attacking_force), binding(Context, you, Player), not declared_power(Player, _).

#program cards.

% Each record of the declarations is kept only if a loaded card could read it.
attacked_players_matter :- term(assailed_by(_)).
declarations_matter(Verb) :- term(declared_for(Verb)).
declared_power_matters :- term(attacking_force).
