% Declaring attackers and blockers in open play.

% 508.1a, 509.1a: while actions are left, any creatures that could attack or block may be declared, in any combination.
% combat/ checks that the whole declaration is legal.
%@ declares_freely(Team): this team chooses its attack or block, and doesn't just declare the least that is required
free_to_declare(attack) :- declaring_attackers, open_until(_, _), not actions_left(0).
free_to_declare(block) :- declaring_blockers, open_until(_, _), not actions_left(0), not all_in.
declares_freely(Team) :- free_to_declare(_), team(_, Team).
{ declared(Creature, Other) : declarable(Creature, Other) } :- free_to_declare(_), not declarations_independent.
reads_tapped_status(Creature) :- free_to_declare(_), could_attack_or_block(Creature, _).
chose(Player, attacks(Creature, Other)) :-
    free_to_declare(attack), declared(Creature, Other), has(Creature, controller(Player)).
chose(Player, blocks(Creature, Other)) :-
    free_to_declare(block), declared(Creature, Other), has(Creature, controller(Player)).

% 508.1d, 509.1c: declaring any creature counts as an action, unless some requirement to attack or block applies.
acting_freely :- free_to_declare(_), declared(_, _), not obeyable(_, _, _).

% A search can be limited to all-out attacks, in which every creature that can attacks the same defender.
%! no_such_attack: the creatures can't all attack together
:- free_to_declare(attack), all_in, declared(_, Defender), declarable(Creature, Defender),
    not declared(Creature, Defender).
:- free_to_declare(attack), all_in, declared(_, First), declared(_, Second), First < Second.
refusal("508.1", no_such_attack) :- free_to_declare(attack), all_in.

% 508.1c-d, 508.1h, 509.1b-d: a requirement, a cost, a restriction on numbers or a second declaring player can tie what
% one creature does to what another does.
listed_for(Verb) :- free_to_declare(Verb), listing_moves.
declarations_interact :- listed_for(_), obeyable(_, _, _).
declarations_interact :- listed_for(_), declarable(Creature, Other), costs_to_declare(Creature, Other).
declarations_interact :-
    listed_for(Verb), in_force(_, (needs_company(Verb, _, _, _); only_alone(Verb, _); no_more_than(Verb, _, _))).
declarations_interact :-
    listed_for(block),
    in_force(_, (blockers_at_least(_, _); blockers_at_most(_, _); blocks_more(_, _); blocks_any_number(_))).
declarations_interact :- listed_for(block), declarable(_, Attacker), has(Attacker, keyword(menace)).
could_declare_for(Player, Creature, Other) :-
    listed_for(_), declarable(Creature, Other), has(Creature, controller(Player)).
declarations_interact :- could_declare_for(First, _, _), could_declare_for(Second, _, _), First < Second.

% Where nothing ties creatures together, a list of moves gives each creature's options, and not every combination.
%@ could_declare(Player, Creature, Other): the player may declare this, whatever they declare for their other creatures
declarations_independent :- listed_for(_), not declarations_interact.
report(could_declare(Player, Creature, Other)) :- declarations_independent, could_declare_for(Player, Creature, Other).

% A list of moves says which rule keeps a creature from attacking or blocking.
%! held_back(Player, Creature, Why): <Why>
obstacle(Creature, Rule, Why) :-
    free_to_declare(_), listing_moves, could_attack_or_block(Creature, _), cant_be_declared(Creature, Rule, Why).
obstacle(Creature, Rule, Why) :-
    free_to_declare(_), listing_moves, could_attack_or_block(Creature, Other),
    restriction_forbids(Creature, Other, Rule, Why).
missed(Rule, held_back(Player, Creature, Why)) :- obstacle(Creature, Rule, Why), has(Creature, controller(Player)).
