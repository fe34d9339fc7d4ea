% 508.1a, 509.1a: any legal attack or block may be declared.

%@ spoken_for(Team): its declaration isn't just the least that the rules require
free_to(attack) :- declaring_attackers, open_until(_, _), not actions_left(0).
free_to(block) :- declaring_blockers, open_until(_, _), not actions_left(0), not all_in.
spoken_for(Team) :- free_to(_), team(_, Team).
{ declared(Creature, Other) : declarable(Creature, Other) } :- free_to(_).
chose(Player, attacks(Creature, Other)) :-
    free_to(attack), declared(Creature, Other), has(Creature, controller(Player)).
chose(Player, blocks(Creature, Other)) :- free_to(block), declared(Creature, Other), has(Creature, controller(Player)).

% 508.1d, 509.1c: a declaration that the rules require isn't counted as an action.
acting_freely :- free_to(_), declared(_, _), not obeyable(_, _, _).

%! no_such_attack: the creatures can't all attack together
:- free_to(attack), all_in, declared(_, Defender), declarable(Creature, Defender), not declared(Creature, Defender).
:- free_to(attack), all_in, declared(_, First), declared(_, Second), First < Second.
refusal("508.1", no_such_attack) :- free_to(attack), all_in.

%! held_back(Player, Creature, Why): <Why>
obstacle(Creature, Rule, Why) :- free_to(_), listing_moves, in_reach(Creature, _), unfit(Creature, Rule, Why).
obstacle(Creature, Rule, Why) :-
    free_to(_), listing_moves, in_reach(Creature, Other), ruled_out(Creature, Other, Rule, Why).
missed(Rule, held_back(Player, Creature, Why)) :- obstacle(Creature, Rule, Why), has(Creature, controller(Player)).
