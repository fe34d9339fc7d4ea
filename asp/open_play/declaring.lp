% 508.1a, 509.1a: any legal attack or block may be declared.

%@ spoken_for(Team): its declaration isn't just the least that the rules require
free_to(attack) :- declaring_attackers, open_until(_, _), not actions_left(0).
free_to(block) :- declaring_blockers, open_until(_, _), not actions_left(0), not all_in.
spoken_for(Team) :- free_to(_), team(_, Team).
{ declared(Creature, Other) : declarable(Creature, Other) } :- free_to(_), not each_by_itself.
status_read(Creature) :- free_to(_), in_reach(Creature, _).
chose(Player, attacks(Creature, Other)) :-
    free_to(attack), declared(Creature, Other), has(Creature, controller(Player)).
chose(Player, blocks(Creature, Other)) :- free_to(block), declared(Creature, Other), has(Creature, controller(Player)).

% 508.1d, 509.1c: a declaration that the rules require isn't counted as an action.
acting_freely :- free_to(_), declared(_, _), not obeyable(_, _, _).

%! no_such_attack: the creatures can't all attack together
:- free_to(attack), all_in, declared(_, Defender), declarable(Creature, Defender), not declared(Creature, Defender).
:- free_to(attack), all_in, declared(_, First), declared(_, Second), First < Second.
refusal("508.1", no_such_attack) :- free_to(attack), all_in.

% 508.1c-d, 508.1h, 509.1b-d: where no restriction, requirement or cost ties one creature to another, a list of moves
% needn't have every combination.
%@ could_declare(Player, Creature, Other): the player may declare this, whatever they declare for their other creatures
listed_for(Verb) :- free_to(Verb), listing_moves.
tied_together :- listed_for(_), obeyable(_, _, _).
tied_together :- listed_for(_), declarable(Creature, Other), taxed(Creature, Other).
tied_together :-
    listed_for(Verb), in_force(_, (needs_company(Verb, _, _, _); only_alone(Verb, _); no_more_than(Verb, _, _))).
tied_together :-
    listed_for(block),
    in_force(_, (blockers_at_least(_, _); blockers_at_most(_, _); blocks_more(_, _); blocks_any_number(_))).
tied_together :- listed_for(block), declarable(_, Attacker), has(Attacker, keyword(menace)).
declarer(Player, Creature, Other) :- listed_for(_), declarable(Creature, Other), has(Creature, controller(Player)).
tied_together :- declarer(First, _, _), declarer(Second, _, _), First < Second.
each_by_itself :- listed_for(_), not tied_together.
report(could_declare(Player, Creature, Other)) :- each_by_itself, declarer(Player, Creature, Other).

%! held_back(Player, Creature, Why): <Why>
obstacle(Creature, Rule, Why) :- free_to(_), listing_moves, in_reach(Creature, _), unfit(Creature, Rule, Why).
obstacle(Creature, Rule, Why) :-
    free_to(_), listing_moves, in_reach(Creature, Other), ruled_out(Creature, Other, Rule, Why).
missed(Rule, held_back(Player, Creature, Why)) :- obstacle(Creature, Rule, Why), has(Creature, controller(Player)).
