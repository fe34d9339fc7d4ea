% 732.1b: a sequence can be repeated without end if it leads back to where it began, but for more of something that
% can only be spent.

%@ [task] discounting: remove the mana and life that no loaded card could count
del(pool(Player, Type, plain, Count)) :- discounting, pool(Player, Type, plain, Count), not mana_is_counted.
del(life(Team, Life)) :- discounting, life(Team, Life), not life_is_counted.

#program cards.
life_is_counted :-
    term(Term),
    @name(Term) = ("life_total"; "set_life"; "exchange_life"; "exchange_life_with"; "redistribute_life";
    "damage_takes_life_below"; "stop_life_at").
