% 703.4, 117.3a: what happens as a step begins. steps.lp has the order of the steps themselves.

% 703.4: turn-based actions. Each belongs to one step, and comes before anybody gets priority in it.
procedure(turn_based_actions, (
    phase_in_and_out,         % 703.4a: untap step
    check_day_and_night,      % 703.4b
    untap_permanents,         % 703.4c
    draw_for_the_turn,        % 703.4d: draw step
    add_lore_counters,        % 703.4f: precombat main phase
    declare_attack,           % 703.4i: declare attackers step
    declare_blocks,           % 703.4j: declare blockers step
    assign_damage,            % 703.4k, 703.4m: combat damage step
    order_hand_size_effects,  % 613.11: cleanup step
    discard_to_hand_size,     % 703.4n
    wear_off                  % 703.4p
)).

% 117.5: each time that a player would get priority.
procedure(getting_priority, (
    check_state,   % 704.3, 603.3: state-based actions, and triggers go on the stack
    give_priority  % 117.3
)).
