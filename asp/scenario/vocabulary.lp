% What the scenario says. An Action is its place in the list, or ask(N) for the action of a `can` claim.

%@ script(Action, Kind): cast(Name), activate(Name), play(Name), attack, block or advance(Step)
%@ script_by(Action, Player): who takes it
%@ script_respond(Action, When): `now`, to(Name) or to_trigger(Name)
%@ script_lists_targets(Action): it gives all its targets
%@ script_target(Action, Place, Name): one of them
%@ script_x(Action, X): its X
%@ script_lists_modes(Action): it gives all its modes
%@ script_mode(Action, Mode): one of them
%@ script_lists_costs(Action): it gives all its alternative and optional costs
%@ script_with(Action, Name): one of them
%@ script_free(Action): its mana is taken as paid
%@ script_conjures(Action, Card): the card is listed nowhere, so a copy is put into the player's hand
%@ script_line(Action, Line): the ability is on this line
%@ script_keyword(Action, Name): it is this keyword's
%@ script_cost(Action, Cost): it has this cost
%@ script_turn(Action, Turn): the turn to advance to
%@ script_attacker(Action, Place, Name): an attacker
%@ script_defender(Action, Place, Name): and what it attacks
%@ script_blocker(Action, Place, Name): a blocker
%@ script_blocked(Action, Place, Name): and what it blocks
%@ script_with_times(Action, Name, Count): how often `with` lists the cost
%@ script_mode_times(Action, Mode, Count): how often `modes` lists the mode
%@ player_name(Player, Name): what the scenario calls the player
%@ sideboard_has(Player, What): their sideboard has a `card`, or one with this subtype(_) or keyword(_)
%@ listed(Thing, Detail): part of the starting position that needs a rule to set up
%@ claims_on(What): a claim needs this: could_produce, keyword(Name), triggered(Name), or aspect(Aspect) of a thing
%@ claimed_subtype(Subtype): a claim or the board names this subtype

%@ next_action(Action): the action that the game has reached
%@ stopped_by_advance: the latest action was `advance`
%@ fired(Name, Count): how often abilities of objects of this name have triggered

%@ [task] setting_up: complete the starting position
%@ [task action] taking_action(Action): cast, activate or play
%@ [task tolerant final] observing: the game has stopped; describe it

%@ name_wanted(Name): the task needs to know what answers to this name
%@ answers_to(Thing, Name): it does
%@ action_done(Action): the task takes this action
