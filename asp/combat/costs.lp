% 508.1, 509.1: costs to attack and to block, which are paid before the creatures join combat.

% 508.1, 509.1: the stages of a declaration, once its creatures are chosen.
procedure(declaring_combatants, (
    take_attack_options,         % 508.1g
    pay_mana_to_declare,         % 508.1h-j, 509.1d-f
    pay_other_costs_to_declare,  % 508.1j, 509.1f
    complete_declaration         % 508.1k, 509.1g
)).

% A declaration with no costs takes effect at once. One with costs is kept until they are paid.
%@ [task] confirming_declaration(Verb): the costs to `attack` or `block` are paid, so let the declaration take effect
%@ awaiting_costs(Creature, Other, Player): the player declared the creature to attack or block this, and has yet to pay
really_declared(Verb, Creature, Other) :- declaring_to(Verb), not counting_requirements(_), declared(Creature, Other).
finally_declared(Verb, Creature, Other) :- really_declared(Verb, Creature, Other), not delayed_by_costs.
add(awaiting_costs(Creature, Other, Player)) :-
    delayed_by_costs, really_declared(_, Creature, Other), has(Creature, controller(Player)).
then(complete_declaration, confirming_declaration(Verb)) :- delayed_by_costs, really_declared(Verb, _, _).

% 508.1k, 509.1g: after the costs, only the creatures that the same player still controls go on to attack or block.
del(awaiting_costs(Creature, Other, Player)) :- confirming_declaration(_), awaiting_costs(Creature, Other, Player).
finally_declared(Verb, Creature, Other) :-
    confirming_declaration(Verb), awaiting_costs(Creature, Other, Player), zone(Creature, battlefield),
    has(Creature, controller(Player)).

% 508.1h, 509.1d: an effect can charge a cost, so many times, for each creature that attacks or blocks certain things.
% What the declared creatures owe is fixed as they are declared.
%! toll(Verb, Subjects, Others, Price): <Subjects> can't <Verb> (<Others>) unless its controller pays, for each, <Price>
%! price(Cost, Amount): <Amount> time(s): <Cost>
toll_in_force(Context, Subjects, Others, Cost, Amount) :-
    declaring_to(Verb), in_force(Context, toll(Verb, Subjects, Others, price(Cost, Amount))).
asks(Context, (Subjects; Others; Amount)) :- toll_in_force(Context, Subjects, Others, _, Amount).
toll_applies(Creature, Other, (Context, Subjects, Others), Cost, Times) :-
    toll_in_force(Context, Subjects, Others, Cost, Amount), could_attack_or_block(Creature, Other),
    fits(Context, Subjects, Creature), fits(Context, Others, Other), quantity(Context, Amount, Times).
costs_to_declare(Creature, Other) :- toll_applies(Creature, Other, _, _, _).
toll_owed(new(toll(Player)), Player, Creature, (Key, Creature, 1..Times), Cost) :-
    really_declared(_, Creature, Other), toll_applies(Creature, Other, Key, Cost, Times),
    has(Creature, controller(Player)).
delayed_by_costs :- toll_owed(_, _, _, _, _).

% 508.1i, 508.1j, 509.1e, 509.1f: each player pays all the mana that they owe as one total, and then each other cost in
% full. Mana abilities come first in any case (508.1i). No other order of payment is tried.
add(bound(Payment, you, Player)) :- toll_owed(Payment, Player, _, _, _).
add(cost_part(Payment, Key, mana(Symbols))) :- toll_owed(Payment, _, _, Key, mana(Symbols)).
then(pay_mana_to_declare, pricing(Payment)) :- toll_owed(Payment, _, _, _, mana(_)).
toll_is_mana(mana(Symbols)) :- toll_owed(_, _, _, _, mana(Symbols)).
then(pay_other_costs_to_declare,
    following(with(with(with(Payment, toll, Key), this, Creature), strictness, strict), Cost)
) :- toll_owed(Payment, _, Creature, Key, Cost), not toll_is_mana(Cost).

% 508.1g: the optional costs that are paid "as" a declared creature attacks are offered before the other costs.
%! as_it_attacks(Instruction): as this creature attacks, <Instruction>
attack_option(new(option(Creature, Ability, Origin)), Creature, Instruction) :-
    really_declared(attack, Creature, _), in_force(on(Creature, Ability, Origin), as_it_attacks(Instruction)).
delayed_by_costs :- attack_option(_, _, _).
add(bound(Option, this, Creature)) :- attack_option(Option, Creature, _).
add(bound(Option, you, Player)) :- attack_option(Option, Creature, _), has(Creature, controller(Player)).
then(take_attack_options, following(Option, Instruction)) :- attack_option(Option, _, Instruction).

% While the costs are paid, a card can ask which creatures were chosen to attack.
%! declared_to_attack: chosen to attack
quality(Creature, declared_to_attack) :- asked_quality(declared_to_attack), awaiting_costs(Creature, _, _).
