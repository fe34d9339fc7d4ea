% Takes the scenario's actions.

%! no_such_object(Name): nothing called "<Name>" is there to do that with
%! no_such_ability(Name): nothing called "<Name>" has such an ability
%! conjured(Player, Face): a copy of <Face> is put into the hand of <Player>
%! already_past(Turn, Step): <Step> of turn <Turn> is already over
%! means_object(Object): <Object>

del(next_action(Action)) :- action_done(Action).
add(next_action(Next)) :- action_done(Action), comes_after(Action, Next).
del(stopped_by_advance) :- action_done(_).
then(last, answering(Question)) :- action_done(ask(Question)).
moves_on(Action) :- pending_action(Action), script(Action, (attack; block; advance(_))), not standing_still(Action).

% A card that is listed nowhere is put into its player's hand first.
%@ conjuring_done: that has happened for the action at hand
conjurer(Player) :- taking_action(Action), script_conjures(Action, _), script_by(Action, Player), not conjuring_done.
conjurer(Player) :-
    taking_action(Action), script_conjures(Action, _), not script_by(Action, _), turn_place(Player, 0),
    not conjuring_done.
add((conjuring_done; zone(new(card), hand); owner(new(card), Player))) :- conjurer(Player).
add((card(new(card), Card); shows(new(card), Face))) :-
    conjurer(_), taking_action(Action), script_conjures(Action, Card), face(Card, 1, Face).
assumed(conjured(Player, Face)) :-
    conjurer(Player), taking_action(Action), script_conjures(Action, Card), face(Card, 1, Face).
add(freshly_conjured(new(card))) :- conjurer(_).
then(next, taking_action(Action)) :- conjurer(_), taking_action(Action).
%@ freshly_conjured(Card): the copy that was just made
%@ taken(Action): the task takes this action, with its card in place
%@ actor(Action, Object, Player): this player would take it with this object
taken(Action) :- taking_action(Action), not conjurer(_).
action_done(Action) :- taken(Action).
del(conjuring_done) :- taken(_).
del(freshly_conjured(Card)) :- taken(_), freshly_conjured(Card).

% Casting and playing name a face of a card that is not yet a permanent or a spell.
%@ playable_face(Card, Face): this face of the card could be cast or played
playable_face(Card, Face) :- taken(_), card(Card, Printed), castable_face(Printed, Face).
wanted_card(Action, Name) :- taken(Action), script(Action, (cast(Name); play(Name))).
playable_face(Card, Face) :- wanted_card(_, _), card(Card, Printed), keyword_face(Printed, Face, _).
named_face(Card, Face) :-
    wanted_card(Action, Name), playable_face(Card, Face), face_has(Face, name(Name)), not keyword_face(_, Face, "fuse"),
    not redirected(Card).
named_face(Card, Face) :- wanted_card(_, Name), playable_face(Card, Face), label(Card, Name), not redirected(Card).
% A keyword in `with` that turns the card over or joins its halves says which face is meant.
cast_by_keyword(Card, Face) :-
    wanted_card(Action, _), script_with(Action, Keyword), card(Card, Printed), keyword_face(Printed, Face, Keyword).
redirected(Card) :- cast_by_keyword(Card, _).
named_face(Card, Face) :-
    cast_by_keyword(Card, Face), wanted_card(_, Name), playable_face(Card, Other), face_has(Other, name(Name)).
named_face(Card, Face) :- cast_by_keyword(Card, Face), wanted_card(_, Name), label(Card, Name).
card_option(Player, Card, Face) :-
    wanted_card(Action, _), named_face(Card, Face), zone(Card, Zone), Zone != battlefield, Zone != stack,
    actor(Action, Card, Player), freshly_conjured(Card) : script_conjures(Action, _).
actor(Action, Object, Player) :- taken(Action), script_by(Action, Player), zone(Object, _).
actor(Action, Object, Player) :- taken(Action), not script_by(Action, _), held_by(Object, Player).
{ card_taken(Player, Card, Face) : card_option(Player, Card, Face) } = 1 :- wanted_card(_, _).
selected(Card) :- card_taken(_, Card, _).
refusal("601.3", no_such_object(Name)) :- wanted_card(_, Name).
then(next, casting(Player, Card, Face, Action)) :- card_taken(Player, Card, Face), taken(Action), script(Action, cast(_)).
then(next, playing(Player, Card, Face)) :- card_taken(Player, Card, Face), taken(Action), script(Action, play(_)).

name_wanted(Name) :- taken(Action), script(Action, activate(Name)).
on_offer_from(Action, Object, Ability, Origin) :-
    taken(Action), script(Action, activate(Name)), answers_to(Object, Name), zone(Object, _),
    has(Object, ability(Ability, Origin)), activation_cost(Ability, _).
passed_over(Object, Ability, Origin) :-
    on_offer_from(Action, Object, Ability, Origin), script_line(Action, Line), not on_line(Object, Origin, Line).
on_line(Object, line(Line, Place), Line) :- on_offer_from(_, Object, _, line(Line, Place)).
on_line(Object, on(Object, Static, line(Line, Place)), Line) :-
    on_offer_from(_, Object, _, on(Object, Static, line(Line, Place))).
on_line(Object, intrinsic, Line) :-
    on_offer_from(_, Object, _, intrinsic), shows(Object, Face), reminder_line(Face, Line).
passed_over(Object, Ability, Origin) :-
    on_offer_from(Action, Object, Ability, Origin), picks_ability(Action), not described_as(Action, Ability, _).
% A cost that one ability has exactly doesn't also mean those that have it among others.
passed_over(Object, Ability, Origin) :-
    on_offer_from(Action, Object, Ability, Origin), not described_as(Action, Ability, exactly),
    on_offer_from(Action, Object, Other, _), described_as(Action, Other, exactly).
ability_option(Player, on(Object, Ability, Origin)) :-
    on_offer_from(Action, Object, Ability, Origin), not passed_over(Object, Ability, Origin),
    actor(Action, Object, Player).
{ ability_taken(Player, Instance) : ability_option(Player, Instance) } = 1 :-
    taken(Action), script(Action, activate(_)).
selected(Object) :- ability_taken(_, on(Object, _, _)).
refusal("602.1", no_such_ability(Name)) :- taken(Action), script(Action, activate(Name)).
then(next, activating(Player, Instance, script(Action))) :- ability_taken(Player, Instance), taken(Action).
%! uses_ability(Object, Ability): the ability of <Object>: <Ability>
chose(Player, uses_ability(Object, Ability)) :-
    ability_taken(Player, on(Object, Ability, _)), 2 { ability_option(_, _) }.

% `advance` is done once its step, or the first later one that occurs, begins.
heading_for(Action, Turn, Number) :-
    pending_action(Action), script(Action, advance(Step)), step_number(Step, Number), script_turn(Action, Turn).
current(Turn, Number) :- turn(Turn), step(Step), step_number(Step, Number).
loosely_heading(Action, Number) :-
    pending_action(Action), script(Action, advance(Step)), step_number(Step, Number), not script_turn(Action, _).
reached(Action, Step) :-
    ending_step, current(Turn, _), heading_for(Action, Turn, Goal), step_number(Step, Number), Number >= Goal,
    not turn_ends.
reached(Action, Step) :-
    ending_step, current(_, Now), loosely_heading(Action, Goal), step_number(Step, Number), Now < Goal, Number >= Goal.
reached(Action, untap_step) :- turn_ends, current(Turn, _), heading_for(Action, Turn + 1, 1).
reached(Action, untap_step) :- turn_ends, loosely_heading(Action, 1).
eventful(Step) :- reached(_, Step).
arrived(Action) :- reached(Action, Step), upcoming(Step).
% After an added phase, the steps don't come in their usual order.
arrived(Action) :- off_course, upcoming(Step), step_number(Step, Goal), loosely_heading(Action, Goal).
unsupported(missing_rule("614.10")) :- arrived(_), upcoming(untap_step), in_force(_, skips(_, untap_step)).
unsupported(missing_rule("614.10")) :- arrived(_), upcoming(untap_step), owed_skip(_, untap_step, _).
action_done(Action) :- arrived(Action).
add(stopped_by_advance) :- arrived(_).
add(stopped_by_advance) :- taken(Action), script(Action, advance(_)).

% Advancing to the very step that the game is in does nothing.
%@ standing_still(Action): the next action is such an advance
standing_still(Action) :- heading_for(Action, Turn, Number), current(Turn, Number).
illegal("500.1", already_past(Turn, Step)) :-
    ending_step, heading_for(Action, Turn, Goal), script(Action, advance(Step)), current(Now, Number),
    (Turn, Goal) < (Now, Number), not off_course.

#program cards.
%@ comes_after(Action, Next): the next place in the list
%@ picks_ability(Action): it says which ability by keyword or by cost
%@ described_as(Action, Ability, Closeness): the ability is such a one, `exactly` or `partly`
comes_after(Action, Action + 1) :- script(Action, _), Action < ask.
picks_ability(Action) :- script_keyword(Action, _).
picks_ability(Action) :- script_cost(Action, _).
described_as(Action, Ability, exactly) :- script_keyword(Action, @name(Keyword)), keyword_of(Ability, Keyword).
described_as(Action, Ability, exactly) :- script_keyword(Action, Name), restriction(Ability, called(Name)).
described_as(Action, Ability, exactly) :- script_cost(Action, Cost), activation_cost(Ability, Cost).
described_as(Action, Ability, partly) :- script_cost(Action, Cost), cost_includes(Ability, Cost).
