% 508.1g-k, 509.1d-g: costs to attack and to block are paid before the creatures join combat.

% 508.1, 509.1: the stages of a declaration, once its creatures are chosen.
procedure(declaring_combatants, (
    take_attack_options,         % 508.1g
    pay_mana_to_declare,         % 508.1h-j, 509.1d-f
    pay_other_costs_to_declare,  % 508.1j, 509.1f
    complete_declaration         % 508.1k, 509.1g
)).

%@ [task] confirming_declaration(Verb): the costs are paid
%@ awaiting_costs(Creature, Other, Player): the player declared it to attack or block this
settled_on(Verb, Creature, Other) :- planning(Verb), not weighing(_), declared(Creature, Other).
confirmed(Verb, Creature, Other) :- settled_on(Verb, Creature, Other), not delayed_by_costs.
add(awaiting_costs(Creature, Other, Player)) :-
    delayed_by_costs, settled_on(_, Creature, Other), has(Creature, controller(Player)).
then(complete_declaration, confirming_declaration(Verb)) :- delayed_by_costs, settled_on(Verb, _, _).
del(awaiting_costs(Creature, Other, Player)) :- confirming_declaration(_), awaiting_costs(Creature, Other, Player).
confirmed(Verb, Creature, Other) :-
    confirming_declaration(Verb), awaiting_costs(Creature, Other, Player), zone(Creature, battlefield),
    has(Creature, controller(Player)).

%! toll(Verb, Subjects, Others, Price): <Subjects> can't <Verb> (<Others>) unless its controller pays, for each, <Price>
%! price(Cost, Amount): <Amount> time(s): <Cost>
charge(Context, Subjects, Others, Cost, Amount) :-
    planning(Verb), in_force(Context, toll(Verb, Subjects, Others, price(Cost, Amount))).
asks(Context, (Subjects; Others; Amount)) :- charge(Context, Subjects, Others, _, Amount).
levy(Creature, Other, (Context, Subjects, Others), Cost, Times) :-
    charge(Context, Subjects, Others, Cost, Amount), in_reach(Creature, Other),
    fits(Context, Subjects, Creature), fits(Context, Others, Other), quantity(Context, Amount, Times).
taxed(Creature, Other) :- levy(Creature, Other, _, _, _).
bill(new(toll(Player)), Player, Creature, (Key, Creature, 1..Times), Cost) :-
    settled_on(_, Creature, Other), levy(Creature, Other, Key, Cost, Times), has(Creature, controller(Player)).
delayed_by_costs :- bill(_, _, _, _, _).
add(bound(Payment, you, Player)) :- bill(Payment, Player, _, _, _).
add(cost_part(Payment, Key, mana(Symbols))) :- bill(Payment, _, _, Key, mana(Symbols)).
then(pay_mana_to_declare, pricing(Payment)) :- bill(Payment, _, _, _, mana(_)).
in_mana(mana(Symbols)) :- bill(_, _, _, _, mana(Symbols)).
then(pay_other_costs_to_declare, following(with(with(with(Payment, toll, Key), this, Creature), strictness, strict), Cost)) :-
    bill(Payment, _, Creature, Key, Cost), not in_mana(Cost).

% 508.1g: an optional cost that is paid "as" a creature attacks.
%! as_it_attacks(Instruction): as this creature attacks, <Instruction>
attack_option(new(option(Creature, Ability, Origin)), Creature, Instruction) :-
    settled_on(attack, Creature, _), in_force(on(Creature, Ability, Origin), as_it_attacks(Instruction)).
delayed_by_costs :- attack_option(_, _, _).
add(bound(Option, this, Creature)) :- attack_option(Option, Creature, _).
add(bound(Option, you, Player)) :- attack_option(Option, Creature, _), has(Creature, controller(Player)).
then(take_attack_options, following(Option, Instruction)) :- attack_option(Option, _, Instruction).
%! declared_to_attack: chosen to attack
quality(Creature, declared_to_attack) :- asked_quality(declared_to_attack), awaiting_costs(Creature, _, _).
