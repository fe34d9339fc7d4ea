% The stages of an event, from being proposed to having triggered abilities.

% 614.1: events that happen together are replaced before any of them happens.
procedure(event, (
    apply_replacements,  % 616.1: replacement and prevention effects apply
    find_results,        % 120.4c: an event such as damage gets its results, which can be replaced too
    look_back_in_time,   % 603.10a: abilities that look back see the game as it is just before
    happen               % the events happen, all at once
)).

% 603.2: what is done as soon as events have happened, before anything else.
procedure(after_an_event, (
    join_attack,                % 508.4: what entered attacking joins combat
    join_block,                 % 509.4: what entered blocking joins combat
    gain_citys_blessing,        % 702.131b: ascend gives the city's blessing
    end_durations,              % 611.2b: "for as long as" effects end
    leave_the_game,             % 800.4: players who have lost leave
    add_proliferated_counters,  % 701.34a: proliferate adds its counters
    note_lapsed_conditions,     % 611.2b: a duration may end before its effect has begun
    leave_combat,               % 506.4: permanents are removed from combat
    end_pairs,                  % 702.95e: paired creatures become unpaired
    start_day_and_night,        % 702.145d: daybound makes it day
    trigger_on_events,          % 603.2: abilities trigger
    trigger_on_states,          % 603.8: state triggers trigger
    return_from_exile,          % 610.3: what was exiled "until" this comes back
    exile_uncontrolled,         % 800.4c: what a player who has left would control is exiled
    trigger_on_announcements,   % 603.2: abilities trigger on what can't be replaced, such as a spell being cast
    close_divisions,            % 702.15b: lifelink counts combat damage whose division was left open
    follow_replacements,        % 614.6, 615.5: the rest of what a replacement or prevention effect says
    follow_keyword_action,      % 701.22a, 701.25a: the steps of scrying, surveilling and their like
    arrange_in_library,         % 401.4: cards that went into a library together are ordered
    finish_surveilling,         % 101.4: the cards of players who surveil at once move together
    put_deep_in_library         % 401.7: a card is put "Nth from the top"
)).
