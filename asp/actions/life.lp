% Life. A life total belongs to a team; outside team formats each player is a team.

% 119.3, 119.4: an instruction has each of its players gain or lose the amount. To pay life is to lose it.
%! [infallible] gain_life(Players, Amount): <Players> gains <Amount> life
%! [infallible] lose_life(Players, Amount): <Players> loses <Amount> life
%! [payable demanding] pay_life(Players, Amount): <Players> pays <Amount> life
%! gain_life: gain life
%! lose_life: lose life
changes_life(Context, gain_life, Who, Amount) :- following(Context, gain_life(Who, Amount)).
changes_life(Context, lose_life, Who, Amount) :- following(Context, (lose_life(Who, Amount); pay_life(Who, Amount))).
asks(Context, (Who; Amount)) :- changes_life(Context, _, Who, Amount).
propose(Verb, Player, none, Number) :-
    changes_life(Context, Verb, Who, Amount), member(Context, Who, Player), player(Player),
    quantity(Context, Amount, Number).

% 119.3, 810.9: the life that a player gains or loses is added to their team's total, or taken from it.
%@ life(Team, Total): the team has this life total
life_change(Team, Event, Amount) :- happening(Event, gain_life, Player, _, Amount), team(Player, Team).
life_change(Team, Event, -Amount) :- happening(Event, lose_life, Player, _, Amount), team(Player, Team).
del(life(Team, Life)) :- life_change(Team, _, _), life(Team, Life).
add(life(Team, Life + Change)) :-
    life_change(Team, _, _), life(Team, Life), Change = #sum { Amount, Event : life_change(Team, Event, Amount) }.
did("119.3", gain_life(Player, Amount)) :- happening(_, gain_life, Player, _, Amount).
did("119.3", lose_life(Player, Amount)) :- happening(_, lose_life, Player, _, Amount).

% 119.4, 119.4b: a player can pay only as much life as their team has, but can always pay 0.
%! too_little_life(Player): <Player> has too little life
impossible("119.4", too_little_life(Player)) :-
    following(_, pay_life(_, _)), propose(lose_life, Player, _, Number), Number > 0, team(Player, Team),
    life(Team, Life), Life < Number.

% 119.7, 119.8: a cost can't have a player gain life if they can't gain life, or pay life if they can't lose life.
asks_if_barred(Verb) :- changes_life(Context, Verb, _, _), binding(Context, strictness, _).
life_change_barred(Verb, Player) :-
    changes_life(_, Verb, _, _), propose(Verb, Player, _, Number), Number > 0, barred(Verb, Player, _, _).
impossible("119.7", cannot_happen(gain_life, Player)) :- life_change_barred(gain_life, Player).
impossible("119.8", cannot_happen(lose_life, Player)) :- life_change_barred(lose_life, Player).

% 119.4, 119.8: "any amount of life" is from 0 to the player's total, or only 0 if they can't lose life.
% Later instructions, and a permanent that is entering, remember the amount.
%! [payable] pay_some_life(Player): <Player> pays any amount of life
%! life_paid: the life paid
asks(Context, Who) :- following(Context, pay_some_life(Who)).
most_life_payable(Player, Life) :-
    following(Context, pay_some_life(Who)), member(Context, Who, Player), team(Player, Team), life(Team, Life).
asks_if_barred(lose_life) :- following(_, pay_some_life(_)).
{ life_chosen_to_pay(Player, 0); life_chosen_to_pay(Player, 1..Life) : not barred(lose_life, Player, _, _) } = 1 :-
    most_life_payable(Player, Life).
propose(lose_life, Player, none, Count) :- life_chosen_to_pay(Player, Count).
chose(Player, pay_life(Player, Count)) :- life_chosen_to_pay(Player, Count).
clears_note(life_paid) :- following(_, pay_some_life(_)).
notes_value(life_paid, Count) :- life_chosen_to_pay(_, Count).
add(remembers(Object, life_paid, Count)) :- life_chosen_to_pay(_, Count), entering_object(Object).

% 614.17b: an effect can forbid paying life for spells and abilities, or for all but mana abilities.
% An effect can also forbid sacrificing certain permanents for them. Such a payment is illegal.
%! no_life_costs(Which): life can't be paid for spells and <Which> abilities
%! no_sacrifice_costs(Set): <Set> can't be sacrificed for spells and abilities
%! non_mana: non-mana
%! forbidden_cost(Thing): an effect forbids paying with <Thing>
paying_for_spell_or_ability(Payment) :-
    following(Context, (pay_life(_, _); sacrifice(_, _))), binding(Context, strictness, strict),
    root_context(Context, Payment), not binding(Context, local(_, success), yes),
    1 { zone(Payment, stack); stack_ability(Payment, _) }.
life_payment_forbidden :- paying_for_spell_or_ability(_), in_force(_, no_life_costs(anything)).
life_payment_forbidden :-
    paying_for_spell_or_ability(Payment), in_force(_, no_life_costs(non_mana)),
    not mana_ability(Ability) : stack_ability(Payment, Ability).
illegal("614.17b", forbidden_cost(life_total)) :- life_payment_forbidden, propose(lose_life, _, _, Count), Count > 0.
asks(Context, Set) :- following(_, sacrifice(_, _)), in_force(Context, no_sacrifice_costs(Set)).
illegal("614.17b", forbidden_cost(Object)) :-
    paying_for_spell_or_ability(_), in_force(Context, no_sacrifice_costs(Set)), propose(sacrifice, Object, _, _),
    fits(Context, Set, Object).

% 119.5, 810.9c: a player whose life total is set gains or loses the difference.
%! set_life(Players, Amount): the life total of <Players> becomes <Amount>
%@ life_becomes(Player, Total): the task sets the player's life total to Total
asks(Context, (Who; Amount)) :- following(Context, set_life(Who, Amount)).
told_to_set_life(Player, Total) :-
    following(Context, set_life(Who, Amount)), member(Context, Who, Player), value(Context, Amount, Total).
life_becomes(Player, Total) :- told_to_set_life(Player, Total), not unaffected_teammate(Player).
propose(gain_life, Player, none, Total - Life) :-
    life_becomes(Player, Total), team(Player, Team), life(Team, Life), Total > Life.
propose(lose_life, Player, none, Life - Total) :-
    life_becomes(Player, Total), team(Player, Team), life(Team, Life), Total < Life.

% 810.9d: if a life total would be set for both teammates, they choose one to be affected.
% In Two-Headed Giant, setting it for one player after another is unsupported.
set_for_both_teammates(Player, Team) :-
    told_to_set_life(Player, _), told_to_set_life(Mate, _), Player != Mate, team(Player, Team), team(Mate, Team).
{ unaffected_teammate(Player) : set_for_both_teammates(Player, Team) } = 1 :- set_for_both_teammates(_, Team).
chose(Player, picks(Player)) :- set_for_both_teammates(Player, _), not unaffected_teammate(Player).
unsupported(missing_rule("810.9d")) :-
    following(Context, set_life(_, _)), binding(Context, loop_member, _), format(two_headed_giant).

% 810.8a, 810.9g, 810.9h, 810.10c: if one teammate can't win, lose, gain life, lose life or get poison, neither can.
barred(Verb, Mate, Other, Context) :-
    format(two_headed_giant), barred(Verb, Player, Other, Context), team(Player, Team), team(Mate, Team),
    Verb = (gain_life; lose_life; win_game; lose_game; lose_for_life; put_counters("poison")).

% An effect can excuse a player from losing for having no life. state_based/players.lp has that rule (704.5a).
%! lose_for_life: lose the game for having no life
asks_if_barred(lose_for_life) :- checking.
