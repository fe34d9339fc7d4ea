% 509: declaring blockers. What this shares with declaring attackers is in declaring.lp.

% 509.1: blockers are declared as the step begins.
%! block: block
%! blocks(Blocker, Attacker): <Blocker> blocks <Attacker>
then(declare_blocks, declaring_blockers) :- beginning(declare_blockers).

% 508.8: a scenario's block is illegal if the turn ends without a step in which to declare it.
%! nothing_to_block: no creature attacks this turn
illegal("508.8", nothing_to_block) :- turn_ends, pending_action(Action), script(Action, block).

% 509.1a, 805.10d: a creature can block an attacker whose defending player is its controller, or their teammate.
could_attack_or_block(Blocker, Attacker) :-
    declaring_to(block), attacking(Attacker, _), defending_player_for(Attacker, Defender), team(Defender, Team),
    team(Player, Team), has(Blocker, controller(Player)), has(Blocker, type(creature)), zone(Blocker, battlefield).
selected(Attacker) :- declaring_to(block), declared(_, Attacker).

% 509.1a: a creature blocks only one attacker, unless effects let it block so many more, or any number.
%! blocks_more(Set, Amount): <Set> can block <Amount> additional creature(s)
%! blocks_any_number(Set): <Set> can block any number of creatures
%! blocks_too_many(Blocker): <Blocker> can't block that many creatures
asks(Context, (Set; Amount)) :- declaring_to(block), in_force(Context, blocks_more(Set, Amount)).
extra_blocks(Blocker, (Context, Set), Count) :-
    declaring_to(block), in_force(Context, blocks_more(Set, Amount)), fits(Context, Set, Blocker),
    quantity(Context, Amount, Count).
asks(Context, Set) :- declaring_to(block), in_force(Context, blocks_any_number(Set)).
can_block_any_number(Blocker) :-
    declaring_to(block), in_force(Context, blocks_any_number(Set)), fits(Context, Set, Blocker).
illegal_declaration("509.1a", blocks_too_many(Blocker)) :-
    declaring_to(block), declared(Blocker, _), not can_block_any_number(Blocker),
    #sum { 1, Attacker : declared(Blocker, Attacker); -Count, Key : extra_blocks(Blocker, Key, Count) } > 1.

% 509.1b: a creature can't be declared to block an attacker if an effect says that it can't block that one.
%! may_not_block(Blocker, Attacker): <Blocker> can't block <Attacker>
restriction_forbids(Blocker, Attacker, "509.1b", may_not_block(Blocker, Attacker)) :-
    declaring_to(block), could_attack_or_block(Blocker, Attacker), barred(block, Blocker, Attacker, _).

% 509.1b: an effect can set the least or the greatest number of creatures by which an attacker may be blocked.
%! blockers_at_least(Set, Count): <Set> can't be blocked except by <Count> or more creatures
%! blockers_at_most(Set, Count): <Set> can't be blocked by more than <Count> creature(s)
asks(Context, Set) :- declaring_to(block), in_force(Context, (blockers_at_least(Set, _); blockers_at_most(Set, _))).
illegal_declaration("509.1b", blockers_at_least(Attacker, Count)) :-
    declaring_to(block), in_force(Context, blockers_at_least(Set, Count)), fits(Context, Set, Attacker),
    declared(_, Attacker), #count { Blocker : declared(Blocker, Attacker) } < Count.
illegal_declaration("509.1b", blockers_at_most(Attacker, Count)) :-
    declaring_to(block), in_force(Context, blockers_at_most(Set, Count)), fits(Context, Set, Attacker),
    #count { Blocker : declared(Blocker, Attacker) } > Count.

% 509.1c: "must be blocked" is one requirement for each attacker. "All able to block it do so" is one for each pair of
% a blocker and an attacker.
%! must_be_blocked(Attackers, Blockers): <Attackers> must be blocked if able (<Blockers>)
%! lures(Attackers, Blockers): all <Blockers> able to block <Attackers> do so
asks(Context, (Attackers; Blockers)) :-
    declaring_to(block), in_force(Context, (must_be_blocked(Attackers, Blockers); lures(Attackers, Blockers))).
has_requirements :- declaring_to(block), in_force(_, (must_be_blocked(_, _); lures(_, _))).
obeyed((Context, blocked, Blockers, Attacker)) :-
    declaring_to(block), in_force(Context, must_be_blocked(Attackers, Blockers)), declared(Blocker, Attacker),
    fits(Context, Attackers, Attacker), fits(Context, Blockers, Blocker).
obeyed((Context, lured, Blocker, Attacker)) :-
    declaring_to(block), in_force(Context, lures(Attackers, Blockers)), declared(Blocker, Attacker),
    fits(Context, Attackers, Attacker), fits(Context, Blockers, Blocker).

% 509.1g, 509.1h: the declared creatures become blocking creatures, and what they block becomes blocked.
%@ newly_blocked(Attacker): the attacker wasn't blocked, and becomes so in this call
starts_blocking(Blocker, Attacker) :- finally_declared(block, Blocker, Attacker), attacking(Attacker, _).
did("509.1", blocks(Blocker, Attacker)) :- starts_blocking(Blocker, Attacker).
add(blocking(Blocker, Attacker)) :- starts_blocking(Blocker, Attacker).
add(combatant(Blocker, Player)) :- starts_blocking(Blocker, _), has(Blocker, controller(Player)).
newly_blocked(Attacker) :- starts_blocking(_, Attacker), not blocked(Attacker).
add(blocked(Attacker)) :- newly_blocked(Attacker).

% 509.1h: an effect can make an attacker blocked, with no blocker.
%! make_blocked(Set): <Set> becomes blocked
asks(Context, Set) :- following(Context, make_blocked(Set)).
newly_blocked(Attacker) :-
    following(Context, make_blocked(Set)), member(Context, Set, Attacker), attacking(Attacker, _),
    not blocked(Attacker).

% 509.3a, 509.3b, 509.4: a declared blocker "blocks" once (`start_blocking`), and "blocks a creature" once for each
% (`block`). A creature that enters blocking does neither. `engage` serves "blocks or becomes blocked by".
% The text of an effect that makes a creature on the battlefield block isn't read.
%! start_blocking: become a blocker
%! engage: block or become blocked by
announce(start_blocking, Blocker, none, 1) :- finally_declared(block, Blocker, _).
announce((block; engage), Blocker, Attacker, 1) :-
    finally_declared(block, Blocker, _), starts_blocking(Blocker, Attacker).

% 509.3c, 509.3d: an attacker "becomes blocked" once, and "becomes blocked by a creature" (`obstruct`) once for each
% blocker, even one that enters blocking.
%! become_blocked: become blocked
%! obstruct: become blocked by
announce(become_blocked, Attacker, none, 1) :- newly_blocked(Attacker).
announce(obstruct, Attacker, Blocker, 1) :- starts_blocking(Blocker, Attacker).
announce(engage, Attacker, Blocker, 1) :- starts_blocking(Blocker, Attacker).

% 509.3g: once the blocks are declared and paid for, each attacker that is left unblocked "attacks and isn't blocked".
%! go_unblocked: attack and not be blocked
blocks_are_final :- declaring_blockers, not delayed_by_costs.
blocks_are_final :- confirming_declaration(block).
announce(go_unblocked, Attacker, Defender, 1) :-
    blocks_are_final, attacking(Attacker, Defender), not newly_blocked(Attacker), not blocked(Attacker).

#program cards.

% Requirements to block are counted only if a loaded card can make one.
may_be_required(block) :- term(must_be_blocked(_, _); lures(_, _)).
