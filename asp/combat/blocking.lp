% 509: declaring blockers.

%! block: block
%! blocks(Blocker, Attacker): <Blocker> blocks <Attacker>
%! nothing_to_block: no creature attacks this turn
then(declare_blocks, declaring_blockers) :- beginning(declare_blockers).
illegal("508.8", nothing_to_block) :- turn_ends, pending_action(Action), script(Action, block).

% 509.1a, 805.10d: a creature blocks one that attacks its controller, or their teammate, or what they defend.
in_reach(Blocker, Attacker) :-
    planning(block), attacking(Attacker, _), defended_against(Attacker, Defender), team(Defender, Team),
    team(Player, Team), has(Blocker, controller(Player)), has(Blocker, type(creature)), zone(Blocker, battlefield).
selected(Attacker) :- planning(block), declared(_, Attacker).

%! blocks_more(Set, Amount): <Set> can block <Amount> additional creature(s)
%! blocks_any_number(Set): <Set> can block any number of creatures
%! blocks_too_many(Blocker): <Blocker> can't block that many creatures
asks(Context, (Set; Amount)) :- planning(block), in_force(Context, blocks_more(Set, Amount)).
extra_block(Blocker, (Context, Set), Count) :-
    planning(block), in_force(Context, blocks_more(Set, Amount)), fits(Context, Set, Blocker),
    quantity(Context, Amount, Count).
asks(Context, Set) :- planning(block), in_force(Context, blocks_any_number(Set)).
tireless(Blocker) :- planning(block), in_force(Context, blocks_any_number(Set)), fits(Context, Set, Blocker).
breach("509.1a", blocks_too_many(Blocker)) :-
    planning(block), declared(Blocker, _), not tireless(Blocker),
    #sum { 1, Attacker : declared(Blocker, Attacker); -Count, Key : extra_block(Blocker, Key, Count) } > 1.

% 509.1b: restrictions.
%! may_not_block(Blocker, Attacker): <Blocker> can't block <Attacker>
%! blockers_at_least(Set, Count): <Set> can't be blocked except by <Count> or more creatures
%! blockers_at_most(Set, Count): <Set> can't be blocked by more than <Count> creature(s)
ruled_out(Blocker, Attacker, "509.1b", may_not_block(Blocker, Attacker)) :-
    planning(block), in_reach(Blocker, Attacker), barred(block, Blocker, Attacker, _).
asks(Context, Set) :- planning(block), in_force(Context, (blockers_at_least(Set, _); blockers_at_most(Set, _))).
breach("509.1b", blockers_at_least(Attacker, Count)) :-
    planning(block), in_force(Context, blockers_at_least(Set, Count)), fits(Context, Set, Attacker),
    declared(_, Attacker), #count { Blocker : declared(Blocker, Attacker) } < Count.
breach("509.1b", blockers_at_most(Attacker, Count)) :-
    planning(block), in_force(Context, blockers_at_most(Set, Count)), fits(Context, Set, Attacker),
    #count { Blocker : declared(Blocker, Attacker) } > Count.

% 509.1c: "must be blocked" is one requirement for each attacker, and "all able to block it do so" one for each pair.
%! must_be_blocked(Attackers, Blockers): <Attackers> must be blocked if able (<Blockers>)
%! lures(Attackers, Blockers): all <Blockers> able to block <Attackers> do so
asks(Context, (Attackers; Blockers)) :-
    planning(block), in_force(Context, (must_be_blocked(Attackers, Blockers); lures(Attackers, Blockers))).
requirement_about :- planning(block), in_force(_, (must_be_blocked(_, _); lures(_, _))).
obeyed((Context, blocked, Blockers, Attacker)) :-
    planning(block), in_force(Context, must_be_blocked(Attackers, Blockers)), declared(Blocker, Attacker),
    fits(Context, Attackers, Attacker), fits(Context, Blockers, Blocker).
obeyed((Context, lured, Blocker, Attacker)) :-
    planning(block), in_force(Context, lures(Attackers, Blockers)), declared(Blocker, Attacker),
    fits(Context, Attackers, Attacker), fits(Context, Blockers, Blocker).

% 509.1g, 509.1h: they become blocking creatures, and what they block becomes blocked.
starts_blocking(Blocker, Attacker) :- confirmed(block, Blocker, Attacker), attacking(Attacker, _).
did("509.1", blocks(Blocker, Attacker)) :- starts_blocking(Blocker, Attacker).
add(blocking(Blocker, Attacker)) :- starts_blocking(Blocker, Attacker).
add(combatant(Blocker, Player)) :- starts_blocking(Blocker, _), has(Blocker, controller(Player)).
%@ newly_blocked(Attacker): it becomes blocked in this call
newly_blocked(Attacker) :- starts_blocking(_, Attacker), not blocked(Attacker).
add(blocked(Attacker)) :- newly_blocked(Attacker).

%! make_blocked(Set): <Set> becomes blocked
asks(Context, Set) :- following(Context, make_blocked(Set)).
newly_blocked(Attacker) :-
    following(Context, make_blocked(Set)), member(Context, Set, Attacker), attacking(Attacker, _),
    not blocked(Attacker).

% 509.3a-d, 509.3g: "blocks" and "becomes blocked" happen once; with "a creature", once for each.
%! start_blocking: become a blocker
%! become_blocked: become blocked
%! engage: block or become blocked by
%! obstruct: become blocked by
%! go_unblocked: attack and not be blocked
announce(start_blocking, Blocker, none, 1) :- confirmed(block, Blocker, _).
announce((block; engage), Blocker, Attacker, 1) :- confirmed(block, Blocker, _), starts_blocking(Blocker, Attacker).
% 509.4: a creature that enters blocking never "blocks", though its attacker becomes blocked by it.
announce(obstruct, Attacker, Blocker, 1) :- starts_blocking(Blocker, Attacker).
announce(engage, Attacker, Blocker, 1) :- starts_blocking(Blocker, Attacker).
announce(become_blocked, Attacker, none, 1) :- newly_blocked(Attacker).
blocks_are_final :- declaring_blockers, not delayed_by_costs.
blocks_are_final :- confirming_declaration(block).
announce(go_unblocked, Attacker, Defender, 1) :-
    blocks_are_final, attacking(Attacker, Defender), not newly_blocked(Attacker), not blocked(Attacker).

#program cards.
may_be_required(block) :- term(must_be_blocked(_, _); lures(_, _)).
