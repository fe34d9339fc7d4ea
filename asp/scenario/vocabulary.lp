% What the scenario says. An Action is its place in the list, or ask(N) for the action of a `can` claim.

% The actions.
%@ script(Action, Kind): the action is of this Kind, such as cast(Name), activate(Name), attack or advance(Step)
%@ script_by(Action, Player): the player takes the action
%@ script_respond(Action, When): the action is a response: `now`, after(Count), to(Name) or to_trigger(Name)
%@ script_lists_targets(Action): the action gives all its targets
%@ script_target(Action, Place, Name): the action names this target, at this place in its list
%@ script_x(Action, X): the action gives this value of X
%@ script_lists_modes(Action): the action gives all its modes
%@ script_mode(Action, Mode): the action chooses this mode
%@ script_mode_times(Action, Mode, Count): the action's `modes` lists the mode so many times
%@ script_lists_costs(Action): the action gives all its alternative and optional costs
%@ script_with(Action, Name): the action pays the alternative or optional cost of this name
%@ script_with_times(Action, Name, Count): the action's `with` lists the cost so many times
%@ script_free(Action): the action's mana is taken as paid
%@ script_conjures(Action, Card): the action's card is listed nowhere, so a copy is put into the player's hand
%@ script_line(Action, Line): the action activates an ability on this line
%@ script_keyword(Action, Name): the action activates an ability of this keyword
%@ script_cost(Action, Cost): the action activates an ability with this cost
%@ script_turn(Action, Turn): the action advances to this turn
%@ script_attacker(Action, Place, Name): the action names this attacker, at this place in its list
%@ script_defender(Action, Place, Name): the attacker at this place in the action's list attacks what is so named
%@ script_blocker(Action, Place, Name): the action names this blocker, at this place in its list
%@ script_blocked(Action, Place, Name): the blocker at this place in the action's list blocks what is so named

% The board and the claims.
%@ player_name(Player, Name): the scenario calls the player by this name
%@ board_has(What): the scenario starts with a `monarch`, or with counters(Kind) on something
%@ sideboard_has(Player, What): the player's sideboard has a `card`, or one with this subtype(_) or keyword(_)
%@ listed(Thing, Detail): the scenario gives this detail of the thing, which needs a rule to set up
%@ claims_on(What): a claim needs this: could_produce, keyword(Name), triggered(Name), or aspect(Aspect) of a thing
%@ claimed_subtype(Subtype): a claim or the board names this subtype

% How far the scenario has come.
%@ next_action(Action): the game has reached this action
%@ action_done(Action): the task completes this action
%@ stopped_by_advance: the latest action was `advance`
%@ fired(Name, Count): abilities of objects of this name have triggered so many times

% The scenario's tasks.
%@ [task] setting_up: complete the starting position
%@ [task action] taking_action(Action): take the action, such as casting, activating or playing
%@ [task tolerant final] observing: the game has stopped, so try the `can` claims and describe the position

% Names.
%@ name_wanted(Name): the task needs to know what answers to this name
%@ answers_to(Thing, Name): the scenario could mean this object or player by the name
