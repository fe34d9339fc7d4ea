% 104.4b, 732: what a loop amounts to. The search finds the loop and says what it saw of it; these rules judge it.

% What the search saw of one round of the loop, and the verdicts that are reported.
%@ [task] judging_loop: report what kind of loop it is, and whether the game is a draw
%@ round_has_action: a player takes an action in each round of the loop
%@ round_branches(Task): this task of the round can be done in more than one way
%@ loop_is_endless: each round of the loop makes the next possible
%@ loop_ends_game: the game ends in one of the loop's rounds
%@ loop_kind(Kind): the loop is `optional`, `open` or `mandatory`
%@ loop_draws(Answer): whether the loop is a draw: `yes` or `no`. There is neither if what was seen doesn't tell

% 732.2a: a loop that needs an action is optional, and its player says how often to repeat it.
%! optional_loop: it is optional: a player says how often to repeat it
is_optional_loop :- judging_loop, round_has_action.
report(loop_kind(optional)) :- is_optional_loop.
did("732.2a", optional_loop) :- is_optional_loop.

% 104.4b: a loop with an optional action in it is no draw.
%! no_draw: it is no draw
report(loop_draws(no)) :- is_optional_loop.
did("104.4b", no_draw) :- is_optional_loop.

% 732.5: nobody has to act to end a loop, so the chance to act rather than pass isn't a choice in it.
chance_to_act(offering(Player, Passes)) :- judging_loop, round_branches(offering(Player, Passes)).
loop_has_choice :- judging_loop, round_branches(Task), not chance_to_act(Task).

% 104.4b: a loop with no action but some choice in it is a draw only if no choice ends it. One round can't show that.
%! open_loop: it goes on by itself, but has choices in it. `solve` says whether any of them ends it
is_open_loop :- loop_has_choice, not round_has_action.
report(loop_kind(open)) :- is_open_loop.
did("104.4b", open_loop) :- is_open_loop.

% 732.5: a loop with no action and no choice is mandatory.
%! mandatory_loop: it is mandatory, and nobody has to act to end it
is_mandatory_loop :- judging_loop, not round_has_action, not loop_has_choice.
report(loop_kind(mandatory)) :- is_mandatory_loop.
did("732.5", mandatory_loop) :- is_mandatory_loop.

% 104.4b, 732.4: a mandatory loop that never ends is a draw. One that ends the game isn't.
report(loop_draws(yes)) :- is_mandatory_loop, loop_is_endless.
did("104.4b", endless_loop) :- is_mandatory_loop, loop_is_endless.
report(loop_draws(no)) :- is_mandatory_loop, loop_ends_game, not loop_is_endless.

% 732.1b: a sequence can be repeated without end if it leads back to where it began, but for more of something that
% can only be spent.
%@ [task] discounting: remove the mana and life that no loaded card could count
del(pool(Player, Type, plain, Count)) :- discounting, pool(Player, Type, plain, Count), not mana_is_counted.
del(life(Team, Life)) :- discounting, life(Team, Life), not life_is_counted.

#program cards.
% Life is more than something to spend if a loaded card reads, sets, exchanges or puts a floor under a life total.
%@ life_is_counted: a loaded card could act on how much life a player has
life_is_counted :-
    term(Term),
    @name(Term) = ("life_total"; "set_life"; "exchange_life"; "exchange_life_with"; "redistribute_life";
        "damage_takes_life_below"; "stop_life_at").
