% 500: the steps of a turn. Steps in which nothing could happen are passed over.

%! begin(Step): begin <Step>
%! untap_step: the untap step
%! upkeep: the upkeep
%! draw_step: the draw step
%! main1: the first main phase
%! beginning_of_combat: the beginning of combat
%! declare_attackers: the declare attackers step
%! declare_blockers: the declare blockers step
%! first_strike_damage: the first-strike damage step
%! combat_damage: the combat damage step
%! end_of_combat: the end of combat
%! main2: the second main phase
%! end_step: the end step
%! cleanup: the cleanup step
%! step_begins(Turn, Step): turn <Turn>: <Step> begins
%@ skipped(Step): this step of the current turn won't occur
%@ eventful(Step): something could happen in it
%@ upcoming(Step): the task moves the game on to this step

#program cards.
step_number(untap_step, 1; upkeep, 2; draw_step, 3; main1, 4; beginning_of_combat, 5; declare_attackers, 6;
    declare_blockers, 7; first_strike_damage, 8; combat_damage, 9; end_of_combat, 10; main2, 11; end_step, 12; cleanup,
    13).
%@ phase_of(Step, Phase): the phase that the step is part of
%! combat_phase: the combat phase
%! main_phase: a main phase
phase_of((untap_step; upkeep; draw_step), beginning_phase; (main1; main2), main_phase; (end_step; cleanup),
    ending_phase).
phase_of(Step, combat_phase) :- step_number(Step, 5..10).
% Untapping, phasing, leaving combat or the end of an effect can give state-based actions something to do.
changes_unannounced :- static_change(_, _, _, _).
changes_unannounced :- term(until_step(_, _); as_long_as(_); phase_out(_); phasing).
changes_in_combat :- static_change(Ability, _, _, _), inside(Ability, (during_combat; during(combat_phase))).

#program base.
step_ends :- ending_step.
%@ ahead(Step, Number): the step is still to come, in the usual order
%@ postponed(Step): but an added phase comes first
ahead(Step, Number) :-
    ending_step, step(Current), step_number(Current, Now), step_number(Step, Number), Number > Now, not skipped(Step),
    not postponed(Step).
eventful(draw_step; cleanup) :- ending_step.
eventful(Step) :- ending_step, watched(begin(Step)).
% 502.4, 503.1a: what triggers in the untap step, and what a new turn changes, is dealt with in the very next step.
eventful(Step) :- ending_step, waiting(_), step_number(Step, _).
eventful(upkeep) :- ending_step, step(untap_step), changes_unannounced.
eventful(upkeep) :- ending_step, step(untap_step), time_of_day(_).
% 511.3, 704.3: so is what the start or the end of combat changes.
eventful(beginning_of_combat) :- ending_step, changes_in_combat.
eventful(main2) :- ending_step, step(Step), phase_of(Step, combat_phase), changes_unannounced.
eventful(main2) :- ending_step, lasts(_, this_combat).
upcoming(Step) :- ahead(Step, Number), Number = #min { Other : ahead(Busy, Other), eventful(Busy) }.

% 103.8a, 103.8b: with two players or two teams, the first turn has no draw step.
skipped(draw_step) :- ending_step, turn(1), not team(_, t(3)).

% 514.3a: if players got priority in a cleanup step, another follows.
upcoming(cleanup) :- ending_step, step(cleanup), not closed.
turn_ends :- ending_step, step(cleanup), closed.
upcoming(untap_step) :- turn_ends.
del(turn(Number)) :- turn_ends, turn(Number).
add(turn(Number + 1)) :- turn_ends, turn(Number).

del(step(Step)) :- ending_step, step(Step).
add(step(Step)) :- upcoming(Step).
then(next, beginning(Step)) :- upcoming(Step).

% 502.4, 514.3: nobody gets priority in the untap step, or normally in the cleanup step.
del(closed) :- ending_step.
add(closed) :- upcoming(untap_step; cleanup).
then(check_state, checking) :- beginning(Step), Step != untap_step.
then(give_priority, priority) :- beginning(_).

% 603.2b: "at the beginning of" abilities trigger.
announce(begin(Step), Player, none, 1) :- beginning(Step), active(Player), not left_game(Player), not untap_skipped.
did("500.1", step_begins(Turn, Step)) :- beginning(Step), turn(Turn).

% 302.6: what the active player controls has now been theirs since their turn began.
add(seasoned(Object, Player)) :-
    beginning(untap_step), active(Player), has(Object, controller(Player)), zone(Object, battlefield).

% 502.3: the active player untaps their permanents.
%! untap_as_usual: untap in its controller's untap step
%@ [task] untapping: the untap step's turn-based action
then(untap_permanents, untapping) :- beginning(untap_step), not untap_skipped.
wonder(untap_as_usual) :- untapping.
propose(untap, Object, Player, 1) :-
    untapping, active(Player), has(Object, controller(Player)), zone(Object, battlefield), tapped(Object),
    not barred(untap_as_usual, Object, Player, _).

% 504.1: the active player draws a card.
then(draw_for_the_turn(Place), drawing(none, Player)) :-
    beginning(draw_step), active(Player), turn_place(Player, Place), not left_game(Player).

% 514.2: then damage and "this turn" effects wear off.
then(wear_off, wearing_off) :- beginning(cleanup).
