% 603.3b: a player's simultaneous triggers may resolve in any order. If each only adds to or takes from life totals,
% nothing notices that, and nobody could run out of life, then every order ends alike and one stands for all.

#program cards.
%@ life_only(Ability): all that it does is change life totals by fixed amounts
%@ drains(Ability, Place, Players, Amount): one part of it takes this much life
%@ life_is_unwatched: no loaded card could act on a change of life
deed(Ability, 0, Instruction) :- trigger_of(Ability, _), effect_of(Ability, Instruction).
deed(Ability, (2 * Place + 1), First) :- deed(Ability, Place, and(First, _)), Place < 1000.
deed(Ability, (2 * Place + 2), Second) :- deed(Ability, Place, and(_, Second)), Place < 1000.
fixed_players(you; opponents; players).
fixed_players(target(Slot, exactly(n(1)), Set)) :- slot(_, Slot, exactly(n(1)), Set), Set = (opponents; players).
drains(Ability, Place, Who, Amount) :-
    deed(Ability, Place, (lose_life(Who, n(Amount)); deal(this, n(Amount), Who))), fixed_players(Who).
harmless(Ability, Place) :- drains(Ability, Place, _, _).
harmless(Ability, Place) :- deed(Ability, Place, gain_life(Who, n(_))), fixed_players(Who).
harmless(Ability, Place) :- deed(Ability, Place, and(_, _)), Place < 1000.
life_only(Ability) :- one_order_will_do, deed(Ability, 0, _), harmless(Ability, Place) : deed(Ability, Place, _).

% What is known to be safe is listed, so that a new kind of card can only cost time.
unrelated(enter; die; leave; cast; attack; sacrifice).
unrelated(begin(Step)) :- watched(begin(Step)).
steady(Amount) :- term(Amount), Amount = n(_).
watchful :- watched(Verb), not unrelated(Verb).
watchful :- trigger_of(_, Pattern), @name(Pattern) != "event", @name(Pattern) != "either", @name(Pattern) != "per".
watchful :- term(while(_, _); provided(_, _); such_that(_); life_total; infect).
watchful :- static_change(_, _, _, Change), change_reads(Change, Amount), not steady(Amount).
life_is_unwatched :- life_only(_), not watchful.

#program base.
in_group(Trigger, Ability) :- life_is_unwatched, top_level(Trigger, _), stack_ability(Trigger, Ability).
asks(Trigger, Who) :- in_group(Trigger, Ability), drains(Ability, _, Who, _).
order_matters :- life_is_unwatched, top_level(Object, _), not life_only(Ability) : stack_ability(Object, Ability).
order_matters :- in_group(_, _), in_force(_, Rule), not mere_prohibition(Rule).
mere_prohibition(cant(Verb, Subjects, Others)) :- in_group(_, _), in_force(_, cant(Verb, Subjects, Others)).
order_matters :- in_group(_, _), pending_action(Action), script_respond(Action, _).
order_matters :-
    in_group(_, _), life(Team, Life),
    #sum { Amount, Trigger, Place, Player :
        in_group(Trigger, Ability), drains(Ability, Place, Who, Amount), fits(Trigger, Who, Player), team(Player, Team)
    } >= Life.
goes_first(First) :- in_group(_, _), not order_matters, First = #min { Trigger : in_group(Trigger, _) }.
:- goes_first(Trigger), not on_top(Trigger).
