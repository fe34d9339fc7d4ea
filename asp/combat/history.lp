% 508.1k, 509.1g: what has been declared in this combat. It is kept only if a loaded card asks.

% 508.6: who has attacked whom in this combat.
%! assailed_by(Players): attacked by <Players> in this combat
%@ assailed(Defender, Player): the player has declared an attack on this player in this combat
%@ assaults_recalled: a loaded card asks that
add(assailed(Defender, Player)) :-
    assaults_recalled, confirmed(attack, Creature, Defender), player(Defender), has(Creature, controller(Player)).
del(assailed(Defender, Player)) :- combat_ends, assailed(Defender, Player).
operand(assailed_by(Players), Players) :- expression(assailed_by(Players)).
fits(Context, assailed_by(Players), Defender) :-
    asked(Context, assailed_by(Players)), fits(Context, Players, Player), assailed(Defender, Player).

% 506.4: a creature has attacked or blocked even once it is removed from combat.
%! declared_for(Verb): declared to <Verb> in this combat
%@ declared_for(Creature, Verb): it has been declared to attack, or to block, in this combat
%@ declarations_recalled(Verb): a loaded card asks that
add(declared_for(Creature, Verb)) :- declarations_recalled(Verb), confirmed(Verb, Creature, _).
del(declared_for(Creature, Verb)) :- combat_ends, declared_for(Creature, Verb).
quality(Creature, declared_for(Verb)) :- asked_quality(declared_for(Verb)), declared_for(Creature, Verb).

% 608.2i: the attackers' power counts as it was when they were declared.
%! attacking_force: the total power of the creatures that you attacked with in this combat
%@ attacking_force(Player, Total): that total
%@ force_recalled: a loaded card asks for it
add(attacking_force(Player, Total)) :-
    force_recalled, confirmed(attack, Any, _), has(Any, controller(Player)),
    Total = #sum { Power, Creature : confirmed(attack, Creature, _), has(Creature, controller(Player)),
    has(Creature, power(Power)) }.
reading_size(Creature) :- force_recalled, confirmed(attack, Creature, _).
del(attacking_force(Player, Total)) :- combat_ends, attacking_force(Player, Total).
value(Context, attacking_force, Total) :-
    asked(Context, attacking_force), binding(Context, you, Player), attacking_force(Player, Total).
value(Context, attacking_force, 0) :-
    asked(Context, attacking_force), binding(Context, you, Player), not attacking_force(Player, _).

#program cards.
assaults_recalled :- term(assailed_by(_)).
declarations_recalled(Verb) :- term(declared_for(Verb)).
force_recalled :- term(attacking_force).
