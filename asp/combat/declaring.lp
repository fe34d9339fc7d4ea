% 508.1, 509.1: what the declarations of attackers and of blockers have in common.

% The same rules judge a real declaration, and one that is only tried out to count the requirements that it obeys.
declaring_to(attack) :- declaring_attackers.
declaring_to(block) :- declaring_blockers.
declaring_to(Verb) :- counting_requirements(Verb).
asks_if_barred(Verb) :- declaring_to(Verb).
selected(Creature) :- declared(Creature, _).

% 508.1c, 509.1b: a creature can be declared against something if no restriction stops it, in general or against that.
declarable(Creature, Other) :-
    could_attack_or_block(Creature, Other), not cant_be_declared(Creature, _, _),
    not restriction_forbids(Creature, Other, _, _).

% 508.1a, 509.1a: a creature that is tapped, or is also a battle, can't be declared as an attacker or a blocker.
%! is_a_battle(Object): <Object> is a battle
cant_be_declared(Creature, "508.1a", is_tapped(Creature)) :- declaring_to(attack), tapped(Creature).
cant_be_declared(Creature, "509.1a", is_tapped(Creature)) :- declaring_to(block), tapped(Creature).
cant_be_declared(Creature, "508.1a", is_a_battle(Creature)) :- declaring_to(attack), has(Creature, type(battle)).
cant_be_declared(Creature, "509.1a", is_a_battle(Creature)) :- declaring_to(block), has(Creature, type(battle)).

% 508.1c, 509.1b: an effect can keep a creature from attacking or blocking unless enough others of some kind do too.
%! needs_company(Verb, Set, Count, Companions): <Set> can't <Verb> unless <Count> other <Companions> also do
restriction_rule("508.1c") :- declaring_to(attack).
restriction_rule("509.1b") :- declaring_to(block).
asks(Context, (Set; Companions)) :- declaring_to(Verb), in_force(Context, needs_company(Verb, Set, _, Companions)).
illegal_declaration(Rule, needs_company(Verb, Creature, Count, Companions)) :-
    declaring_to(Verb), restriction_rule(Rule), in_force(Context, needs_company(Verb, Set, Count, Companions)),
    fits(Context, Set, Creature), declared(Creature, _),
    #count { Other : declared(Other, _), Other != Creature, fits(Context, Companions, Other) } < Count.

% 508.1c, 509.1b: a creature that can only attack or block alone can't be declared along with another.
%! only_alone(Verb, Set): <Set> can only <Verb> alone
asks(Context, Set) :- declaring_to(Verb), in_force(Context, only_alone(Verb, Set)).
illegal_declaration(Rule, only_alone(Verb, Creature)) :-
    declaring_to(Verb), restriction_rule(Rule), in_force(Context, only_alone(Verb, Set)),
    fits(Context, Set, Creature), declared(Creature, _), declared(Other, _), Other != Creature.

% 508.1c, 509.1b, 802.4b: an effect can limit how many creatures attack or block. Blockers are counted for each
% defending player, or team, separately.
%! no_more_than(Verb, Count, Others): no more than <Count> creature(s) can <Verb> each combat (<Others>)
asks(Context, Others) :- declaring_to(Verb), in_force(Context, no_more_than(Verb, _, Others)).
illegal_declaration("508.1c", no_more_than(attack, Count, Others)) :-
    declaring_to(attack), in_force(Context, no_more_than(attack, Count, Others)),
    #count { Creature : declared(Creature, Other), fits(Context, Others, Other) } > Count.
illegal_declaration("509.1b", no_more_than(block, Count, Others)) :-
    declaring_to(block), in_force(Context, no_more_than(block, Count, Others)), team(_, Team),
    #count { Creature : declared(Creature, Other), fits(Context, Others, Other), controller_or_owner(Creature, Player),
                        team(Player, Team) } > Count.

% 609.4: an effect can let a creature attack or block as though a keyword, or its summoning sickness, weren't there.
%! disregards(Set, Keyword): <Set> attacks and blocks as though <Keyword> were no obstacle
asks(Context, Set) :- declaring_to(_), in_force(Context, disregards(Set, _)).
ignores_keyword(Creature, Keyword) :-
    declaring_to(_), in_force(Context, disregards(Set, Keyword)), fits(Context, Set, Creature).

% The scenario's next `attack` or `block` action is the declaration. Each place in its list names a creature, and
% perhaps what that attacks or blocks.
scripted_declaration(attack, Action) :- declaring_attackers, pending_action(Action), script(Action, attack).
scripted_declaration(block, Action) :- declaring_blockers, pending_action(Action), script(Action, block).
action_done(Action) :- scripted_declaration(_, Action).
listed_creature(Place, Name) :- scripted_declaration(_, Action), script_attacker(Action, Place, Name).
listed_creature(Place, Name) :- scripted_declaration(_, Action), script_blocker(Action, Place, Name).
listed_other(Place, Name) :- scripted_declaration(_, Action), script_defender(Action, Place, Name).
listed_other(Place, Name) :- scripted_declaration(_, Action), script_blocked(Action, Place, Name).

% A place in the scenario's list can mean any creature that has the name, against anything that has the other name. If
% the action says who takes it, the creature must be theirs.
name_wanted(Name) :- listed_creature(_, Name).
name_wanted(Name) :- listed_other(_, Name).
declaring_player(Player) :- scripted_declaration(_, Action), script_by(Action, Player).
place_could_mean(Place, Creature, Other) :-
    listed_creature(Place, Name), answers_to(Creature, Name), could_attack_or_block(Creature, Other),
    answers_to(Other, Named) : listed_other(Place, Named);
    controller_or_owner(Creature, Player) : declaring_player(Player).
reads_tapped_status(Creature) :- place_could_mean(_, Creature, _).

% Each place in the scenario's list is filled in one legal way. No block is listed twice, and no attacker is.
legal_for_place(Place, Creature, Other) :- place_could_mean(Place, Creature, Other), declarable(Creature, Other).
{ fills_place(Place, Creature, Other) : legal_for_place(Place, Creature, Other) } = 1 :- listed_creature(Place, _).
:- fills_place(First, Creature, Other), fills_place(Second, Creature, Other), First < Second.
:- declaring_to(attack), fills_place(First, Creature, _), fills_place(Second, Creature, _), First < Second.
declared(Creature, Other) :- fills_place(_, Creature, Other).

% Places that say the same are filled in one order only, or the solver would try every permutation.
listed_as(Place, Name, Other) :- listed_creature(Place, Name), listed_other(Place, Other).
listed_as(Place, Name, none) :- listed_creature(Place, Name), not listed_other(Place, _).
next_identical_place(First, Second) :-
    listed_as(First, Name, Other), Second = #min { Later : listed_as(Later, Name, Other), Later > First }.
:- next_identical_place(First, Second), fills_place(First, High, _), fills_place(Second, Low, _), Low < High.

% If a place in the scenario's list can't be filled, the reason given is what stops the creatures that it could mean.
reason_place_is_illegal(Rule, Why) :-
    place_could_mean(Place, Creature, _), not legal_for_place(Place, _, _), cant_be_declared(Creature, Rule, Why).
reason_place_is_illegal(Rule, Why) :-
    place_could_mean(Place, Creature, Other), not legal_for_place(Place, _, _),
    restriction_forbids(Creature, Other, Rule, Why).
refusal(Rule, Why) :- reason_place_is_illegal(Rule, Why).

% Where no restriction explains why the scenario's list can't be filled, a general reason is given.
%! cannot_attack(Name): nothing called "<Name>" can attack like that
%! cannot_block(Name): nothing called "<Name>" can block like that
needs_general_reason(Name) :-
    listed_creature(Place, Name), not legal_for_place(Place, _, _), not reason_place_is_illegal(_, _).
needs_general_reason(Name) :- listed_creature(_, Name), legal_for_place(Place, _, _) : listed_creature(Place, _).
refusal("508.1", cannot_attack(Name)) :- scripted_declaration(attack, _), needs_general_reason(Name).
refusal("509.1", cannot_block(Name)) :- scripted_declaration(block, _), needs_general_reason(Name).

% 508.1, 509.1: a declaration that breaks a rule as a whole is reported as illegal if the scenario gave all of it.
% If the rules chose any of it, that choice is just not offered.
illegal(Rule, Why) :- illegal_declaration(Rule, Why), scripted_declaration(_, _), not required_to_declare(_, _).
:- illegal_declaration(_, _), not scripted_declaration(_, _).
:- illegal_declaration(_, _), required_to_declare(_, _).

% 508.1d, 509.1c: "attacks if able" or "blocks if able" is one requirement for each creature that it applies to.
%! must(Verb, Subjects, Others): <Subjects> must <Verb> if able (<Others>)
%@ has_requirements: some effect requires a creature to attack or block in this declaration
has_requirements :- declaring_to(Verb), in_force(_, must(Verb, _, _)).
reads_tapped_status(Creature) :- has_requirements, could_attack_or_block(Creature, _).
asks(Context, (Subjects; Others)) :- declaring_to(Verb), in_force(Context, must(Verb, Subjects, Others)).
obeyed((Context, Subjects, Others, Creature)) :-
    declaring_to(Verb), in_force(Context, must(Verb, Subjects, Others)), declared(Creature, Other),
    fits(Context, Subjects, Creature), fits(Context, Others, Other).

% 508.1d, 509.1c, 802.4b: first, a probe tries every legal declaration that costs nothing, for one team at a time, and
% reports how many requirements each obeys.
%@ obeyable(Team, Requirements, Size): some declaration of this size by the team obeys so many requirements at no cost
%@ may_be_required(Verb): a loaded card can require creatures to `attack`, or to `block`
probe_all(counting_requirements(attack)) :- beginning(declare_attackers), may_be_required(attack).
probe_all(counting_requirements(block)) :- beginning(declare_blockers), may_be_required(block).
on_team(Creature, Team) :- could_attack_or_block(Creature, _), has(Creature, controller(Player)), team(Player, Team).
{ tries_any_declaration(Team) : on_team(_, Team) } 1 :- counting_requirements(_), has_requirements.
{ declared(Creature, Other) : declarable(Creature, Other), on_team(Creature, Team),
    not costs_to_declare(Creature, Other) } :- tries_any_declaration(Team).
report(obeyable(Team, Count, Size)) :-
    counting_requirements(_), tries_any_declaration(Team), Count = #count { Requirement : obeyed(Requirement) },
    Count > 0, Size = #count { Creature, Other : declared(Creature, Other) }.

% 508.1d, 509.1c: a declaration is illegal if it obeys fewer requirements than each team could have at no cost.
%! disobeys_requirement(Most): the declaration must obey <Most> requirement(s)
most_obeyable(Team, Most) :- declaring_to(_), obeyable(Team, Most, _), Most = #max { Count : obeyable(Team, Count, _) }.
most_obeyable_in_all(Total) :- most_obeyable(_, _), Total = #sum { Most, Team : most_obeyable(Team, Most) }.
del(obeyable(Team, Count, Size)) :- declaring_to(_), obeyable(Team, Count, Size).
obeys_fewer_than(Total) :- most_obeyable_in_all(Total), #count { Requirement : obeyed(Requirement) } < Total.
illegal_declaration("508.1d", disobeys_requirement(Total)) :- declaring_attackers, obeys_fewer_than(Total).
illegal_declaration("509.1c", disobeys_requirement(Total)) :- declaring_blockers, obeys_fewer_than(Total).

% Where the scenario declares nothing for a team, it makes any of the smallest declarations that the requirements allow.
declares_freely(Team) :- place_could_mean(_, Creature, _), on_team(Creature, Team).
declares_freely(Team) :- scripted_declaration(_, _), not listed_creature(_, _), team(_, Team).
required_to_declare(Team, Size) :-
    most_obeyable(Team, Most), not declares_freely(Team), Size = #min { Each : obeyable(Team, Most, Each) }.
tries_any_declaration(Team) :- required_to_declare(Team, _).
:- required_to_declare(Team, Size),
    #count { Creature, Other : declared(Creature, Other), on_team(Creature, Team) } > Size.
declared_as_required(Player, Creature, Other) :-
    required_to_declare(Team, _), team(Player, Team), declared(Creature, Other), has(Creature, controller(Player)).
chose(Player, attacks(Creature, Other)) :- declaring_to(attack), declared_as_required(Player, Creature, Other).
chose(Player, blocks(Creature, Other)) :- declaring_to(block), declared_as_required(Player, Creature, Other).

#program cards.

% Requirements are counted only if a loaded card can make one.
may_be_required(Verb) :- term(must(Verb, _, _)).
