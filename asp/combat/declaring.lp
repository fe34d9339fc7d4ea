% 508.1, 509.1: what the declarations of attackers and of blockers have in common.

planning(attack) :- declaring_attackers.
planning(block) :- declaring_blockers.
planning(Verb) :- weighing(Verb).
wonder(Verb) :- planning(Verb).
declarable(Creature, Other) :-
    in_reach(Creature, Other), not unfit(Creature, _, _), not ruled_out(Creature, Other, _, _).
selected(Creature) :- declared(Creature, _).

% 508.1a, 509.1a: only untapped creatures that aren't battles.
%! is_a_battle(Object): <Object> is a battle
unfit(Creature, "508.1a", is_tapped(Creature)) :- planning(attack), tapped(Creature).
unfit(Creature, "509.1a", is_tapped(Creature)) :- planning(block), tapped(Creature).
unfit(Creature, "506.3f", is_a_battle(Creature)) :- planning(_), has(Creature, type(battle)).

% The scenario's declaration. Each place in its list is a creature, or another attacker for a creature to block.
scripted(attack, Action) :- declaring_attackers, pending_action(Action), script(Action, attack).
scripted(block, Action) :- declaring_blockers, pending_action(Action), script(Action, block).
action_done(Action) :- scripted(_, Action).
listed_creature(Place, Name) :- scripted(_, Action), script_attacker(Action, Place, Name).
listed_creature(Place, Name) :- scripted(_, Action), script_blocker(Action, Place, Name).
listed_other(Place, Name) :- scripted(_, Action), script_defender(Action, Place, Name).
listed_other(Place, Name) :- scripted(_, Action), script_blocked(Action, Place, Name).
name_wanted(Name) :- listed_creature(_, Name).
name_wanted(Name) :- listed_other(_, Name).
meant(Place, Creature, Other) :-
    listed_creature(Place, Name), answers_to(Creature, Name), in_reach(Creature, Other),
    answers_to(Other, Named) : listed_other(Place, Named); held_by(Creature, Player) : declarer(Player).
declarer(Player) :- scripted(_, Action), script_by(Action, Player).
status_read(Creature) :- meant(_, Creature, _).
fitting(Place, Creature, Other) :- meant(Place, Creature, Other), declarable(Creature, Other).
{ placed(Place, Creature, Other) : fitting(Place, Creature, Other) } = 1 :- listed_creature(Place, _).
:- placed(First, Creature, Other), placed(Second, Creature, Other), First < Second.
:- planning(attack), placed(First, Creature, _), placed(Second, Creature, _), First < Second.
% Places that say the same are filled in one order only, or the solver would try every permutation.
listed_as(Place, Name, Other) :- listed_creature(Place, Name), listed_other(Place, Other).
listed_as(Place, Name, none) :- listed_creature(Place, Name), not listed_other(Place, _).
next_alike(First, Second) :-
    listed_as(First, Name, Other), Second = #min { Later : listed_as(Later, Name, Other), Later > First }.
:- next_alike(First, Second), placed(First, High, _), placed(Second, Low, _), Low < High.
declared(Creature, Other) :- placed(_, Creature, Other).

%! cannot_attack(Name): nothing called "<Name>" can attack like that
%! cannot_block(Name): nothing called "<Name>" can block like that
objection(Rule, Why) :- meant(Place, Creature, _), not fitting(Place, _, _), unfit(Creature, Rule, Why).
objection(Rule, Why) :- meant(Place, Creature, Other), not fitting(Place, _, _), ruled_out(Creature, Other, Rule, Why).
refusal(Rule, Why) :- objection(Rule, Why).
unexplained(Name) :- listed_creature(Place, Name), not fitting(Place, _, _), not objection(_, _).
unexplained(Name) :- listed_creature(_, Name), fitting(Place, _, _) : listed_creature(Place, _).
refusal("508.1", cannot_attack(Name)) :- scripted(attack, _), unexplained(Name).
refusal("509.1", cannot_block(Name)) :- scripted(block, _), unexplained(Name).
illegal(Rule, Why) :- breach(Rule, Why), scripted(_, _), not forced(_, _).
:- breach(_, _), not scripted(_, _).
:- breach(_, _), forced(_, _).

% 508.1d, 509.1c: a declaration obeys as many requirements as any could that has no cost. A probe finds that number,
% for each team on its own (802.4b).
%@ obeyable(Team, Requirements, Size): a declaration of this size by the team obeys so many requirements
%@ may_be_required(Verb): a loaded card can require creatures to attack, or to block
%! disobeys_requirement(Most): the declaration must obey <Most> requirement(s)
probe_all(weighing(attack)) :- beginning(declare_attackers), may_be_required(attack).
probe_all(weighing(block)) :- beginning(declare_blockers), may_be_required(block).
%@ requirement_about: something requires a creature to be declared
requirement_about :- planning(Verb), in_force(_, must(Verb, _, _)).
status_read(Creature) :- requirement_about, in_reach(Creature, _).
side(Creature, Team) :- in_reach(Creature, _), has(Creature, controller(Player)), team(Player, Team).
{ free_hand(Team) : side(_, Team) } 1 :- weighing(_), requirement_about.
{ declared(Creature, Other) : declarable(Creature, Other), side(Creature, Team), not taxed(Creature, Other) } :-
    free_hand(Team).
report(obeyable(Team, Count, Size)) :-
    weighing(_), free_hand(Team), Count = #count { Requirement : obeyed(Requirement) }, Count > 0,
    Size = #count { Creature, Other : declared(Creature, Other) }.
most(Team, Most) :- planning(_), obeyable(Team, Most, _), Most = #max { Count : obeyable(Team, Count, _) }.
most_in_all(Total) :- most(_, _), Total = #sum { Most, Team : most(Team, Most) }.
del(obeyable(Team, Count, Size)) :- planning(_), obeyable(Team, Count, Size).
falls_short(Total) :- most_in_all(Total), #count { Requirement : obeyed(Requirement) } < Total.
breach("508.1d", disobeys_requirement(Total)) :- declaring_attackers, falls_short(Total).
breach("509.1c", disobeys_requirement(Total)) :- declaring_blockers, falls_short(Total).

% Where the scenario declares nothing for a team, it declares as little as the requirements allow.
spoken_for(Team) :- meant(_, Creature, _), side(Creature, Team).
spoken_for(Team) :- scripted(_, _), not listed_creature(_, _), team(_, Team).
forced(Team, Size) :- most(Team, Most), not spoken_for(Team), Size = #min { Each : obeyable(Team, Most, Each) }.
free_hand(Team) :- forced(Team, _).
:- forced(Team, Size), #count { Creature, Other : declared(Creature, Other), side(Creature, Team) } > Size.
compelled(Player, Creature, Other) :-
    forced(Team, _), team(Player, Team), declared(Creature, Other), has(Creature, controller(Player)).
chose(Player, attacks(Creature, Other)) :- planning(attack), compelled(Player, Creature, Other).
chose(Player, blocks(Creature, Other)) :- planning(block), compelled(Player, Creature, Other).

%! must(Verb, Subjects, Others): <Subjects> must <Verb> if able (<Others>)
asks(Context, (Subjects; Others)) :- planning(Verb), in_force(Context, must(Verb, Subjects, Others)).
obeyed((Context, Subjects, Others, Creature)) :-
    planning(Verb), in_force(Context, must(Verb, Subjects, Others)), declared(Creature, Other),
    fits(Context, Subjects, Creature), fits(Context, Others, Other).

% 508.1c, 509.1b: restrictions on who else is declared.
%! needs_company(Verb, Set, Count, Companions): <Set> can't <Verb> unless <Count> other <Companions> also do
%! only_alone(Verb, Set): <Set> can only <Verb> alone
%! no_more_than(Verb, Count, Others): no more than <Count> creature(s) can <Verb> each combat (<Others>)
restriction_rule("508.1c") :- planning(attack).
restriction_rule("509.1b") :- planning(block).
asks(Context, (Set; Companions)) :- planning(Verb), in_force(Context, needs_company(Verb, Set, _, Companions)).
breach(Rule, needs_company(Verb, Creature, Count, Companions)) :-
    planning(Verb), restriction_rule(Rule), in_force(Context, needs_company(Verb, Set, Count, Companions)),
    fits(Context, Set, Creature), declared(Creature, _),
    #count { Other : declared(Other, _), Other != Creature, fits(Context, Companions, Other) } < Count.
asks(Context, Set) :- planning(Verb), in_force(Context, only_alone(Verb, Set)).
breach(Rule, only_alone(Verb, Creature)) :-
    planning(Verb), restriction_rule(Rule), in_force(Context, only_alone(Verb, Set)), fits(Context, Set, Creature),
    declared(Creature, _), declared(Other, _), Other != Creature.
asks(Context, Others) :- planning(Verb), in_force(Context, no_more_than(Verb, _, Others)).
breach("508.1c", no_more_than(attack, Count, Others)) :-
    planning(attack), in_force(Context, no_more_than(attack, Count, Others)),
    #count { Creature : declared(Creature, Other), fits(Context, Others, Other) } > Count.
% 802.4b: each defending player's blocks are judged alone.
breach("509.1b", no_more_than(block, Count, Others)) :-
    planning(block), in_force(Context, no_more_than(block, Count, Others)), team(_, Team),
    #count { Creature : declared(Creature, Other), fits(Context, Others, Other), held_by(Creature, Player),
        team(Player, Team) } > Count.

% 609.4: effects that let a creature be declared as though something were otherwise.
%! disregards(Set, Keyword): <Set> attacks and blocks as though <Keyword> were no obstacle
asks(Context, Set) :- planning(_), in_force(Context, disregards(Set, _)).
excused(Creature, Keyword) :- planning(_), in_force(Context, disregards(Set, Keyword)), fits(Context, Set, Creature).

#program cards.
may_be_required(Verb) :- term(must(Verb, _, _)).
