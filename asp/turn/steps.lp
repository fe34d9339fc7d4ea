% The steps of a turn. order.lp has the turn-based actions that begin them.

#program cards.

% 500.1, 501.1, 506.1, 512.1: the steps of a turn, in order, and their phases. A main phase is listed as a step.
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
%! combat_phase: the combat phase
%! main_phase: a main phase
%@ phase_of(Step, Phase): the step is part of the phase
step_number(
    untap_step, 1;           % 502: beginning phase
    upkeep, 2;               % 503
    draw_step, 3;            % 504
    main1, 4;                % 505: precombat main phase
    beginning_of_combat, 5;  % 507: combat phase
    declare_attackers, 6;    % 508
    declare_blockers, 7;     % 509
    first_strike_damage, 8;  % 510.4
    combat_damage, 9;        % 510
    end_of_combat, 10;       % 511
    main2, 11;               % 505: postcombat main phase
    end_step, 12;            % 513: ending phase
    cleanup, 13              % 514
).
phase_of(
    (untap_step; upkeep; draw_step), beginning_phase;
    (main1; main2), main_phase;
    (end_step; cleanup), ending_phase
).
phase_of(Step, combat_phase) :- step_number(Step, 5..10).

#program base.

% 500.1: when a step ends, the game goes to the next one that isn't skipped. Steps in which nothing could happen are
% passed over.
%@ skipped(Step): this step of the current turn won't occur
%@ postponed(Step): an added phase comes before this step
%@ step_to_come(Step, Number): the step, which has this number, is still to come in this turn
%@ worth_visiting(Step): something could happen in the step, so it isn't passed over
%@ next_step(Step): the task moves the game on to this step
step_ends :- ending_step.
step_to_come(Step, Number) :-
    ending_step, step(Current), step_number(Current, Now), step_number(Step, Number), Number > Now, not skipped(Step),
    not postponed(Step).
next_step(Step) :-
    step_to_come(Step, Number), Number = #min { Other : step_to_come(Busy, Other), worth_visiting(Busy) }.
del(step(Step)) :- ending_step, step(Step).
add(step(Step)) :- next_step(Step).
then(next, beginning(Step)) :- next_step(Step).

% Something could always happen in the draw and cleanup steps, and in any step whose beginning a loaded card watches.
worth_visiting(draw_step; cleanup) :- ending_step.
worth_visiting(Step) :- ending_step, watched(begin(Step)).

% A user's own rules could make something happen in any step.
worth_visiting(Step) :- ending_step, anything_may_be_watched, step_number(Step, _).

% 502.4, 503.1a: what triggers in the untap step goes on the stack in the very next step.
worth_visiting(Step) :- ending_step, waiting(_), step_number(Step, _).

% 704.3: untapping, phasing or a new turn can change what effects do, and so give state-based actions something to do.
% The upkeep isn't passed over if a loaded card has such an effect, or if it is day or night.
worth_visiting(upkeep) :- ending_step, step(untap_step), effects_can_change_unnoticed.
worth_visiting(upkeep) :- ending_step, step(untap_step), time_of_day(_).
#program cards.
effects_can_change_unnoticed :- static_change(_, _, _, _).
effects_can_change_unnoticed :- term(until_step(_, _); as_long_as(_); phase_out(_); phasing).

% 511.3, 704.3: the start and the end of combat can change what effects do. If they could, the step that follows that
% moment isn't passed over, so that state-based actions are checked there.
effects_depend_on_combat :- static_change(Ability, _, _, _), inside(Ability, (during_combat; during(combat_phase))).
#program base.
worth_visiting(beginning_of_combat) :- ending_step, effects_depend_on_combat.
worth_visiting(main2) :- ending_step, step(Step), phase_of(Step, combat_phase), effects_can_change_unnoticed.
worth_visiting(main2) :- ending_step, lasts(_, this_combat).

% 103.8a-c: the first turn has no draw step, unless there are more than two players or teams.
skipped(draw_step) :- ending_step, turn(1), not team(_, t(3)).

% 514.3a: a cleanup step in which players got priority is followed by another. Otherwise the next turn begins.
next_step(cleanup) :- ending_step, step(cleanup), not no_priority_this_step.
turn_ends :- ending_step, step(cleanup), no_priority_this_step.
next_step(untap_step) :- turn_ends.
del(turn(Number)) :- turn_ends, turn(Number).
add(turn(Number + 1)) :- turn_ends, turn(Number).

% 117.3a, 502.4, 514.3: a step begins with state-based actions, triggers and priority. But nobody gets priority in the
% untap step, or in the cleanup step unless state_based/checking.lp finds something to do.
del(no_priority_this_step) :- ending_step.
add(no_priority_this_step) :- next_step(untap_step; cleanup).
then(check_state, checking) :- beginning(Step), Step != untap_step.
then(give_priority, priority) :- beginning(_).

% 500.6, 603.2b: "at the beginning of" abilities trigger as the step begins, for each active player still in the game.
%! begin(Step): begin <Step>
%! step_begins(Turn, Step): turn <Turn>: <Step> begins
announce(begin(Step), Player, none, 1) :- beginning(Step), active(Player), not left_game(Player), not untap_skipped.
did("500.1", step_begins(Turn, Step)) :- beginning(Step), turn(Turn).

% 302.6: as a turn begins, the active player has controlled all their permanents since it began.
add(controlled_since_turn_began(Object, Player)) :-
    beginning(untap_step), active(Player), has(Object, controller(Player)), zone(Object, battlefield).

% 504.1: in the draw step, each active player who is still in the game draws a card.
then(draw_for_the_turn(Place), drawing(none, Player)) :-
    beginning(draw_step), active(Player), turn_place(Player, Place), not left_game(Player).

% 514.2: in the cleanup step, damage is removed (actions/damage.lp) and "this turn" effects end (layers/durations.lp).
then(wear_off, wearing_off) :- beginning(cleanup).
