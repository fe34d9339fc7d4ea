% Takes the scenario's actions.

% The actions are taken in the order of their list. That of a `can` claim stands alone.
%@ action_taken(Action): the task takes this action, with any card that it needs in place
%@ comes_after(Action, Next): Next is the action after this one in the list
action_taken(Action) :- taking_action(Action), not gets_unlisted_card(_).
action_done(Action) :- action_taken(Action).
del(next_action(Action)) :- action_done(Action).
add(next_action(Next)) :- action_done(Action), comes_after(Action, Next).
del(stopped_by_advance) :- action_done(_).
then(last, reporting_action_legal(Question)) :- action_done(ask(Question)).
#program cards.
comes_after(Action, Action + 1) :- script(Action, _), Action < ask.

#program base.

% Attacking, blocking and advancing need the game to go on to a later step.
needs_later_step(Action) :-
    pending_action(Action), script(Action, (attack; block; advance(_))), not advance_goes_nowhere(Action).

% A card that is listed nowhere is put into its player's hand first. That is the active player, unless `by` says.
%! conjured(Player, Face): a copy of <Face> is put into the hand of <Player>
%@ unlisted_card_added: the unlisted card of the action at hand has been put into its player's hand
%@ added_for_action(Card): this is the copy that was put into a hand for the action at hand
gets_unlisted_card(Player) :-
    taking_action(Action), script_conjures(Action, _), script_by(Action, Player), not unlisted_card_added.
gets_unlisted_card(Player) :-
    taking_action(Action), script_conjures(Action, _), not script_by(Action, _), turn_place(Player, 0),
    not unlisted_card_added.
add((unlisted_card_added; zone(new(card), hand); owner(new(card), Player))) :- gets_unlisted_card(Player).
add((card(new(card), Card); shows(new(card), Face))) :-
    gets_unlisted_card(_), taking_action(Action), script_conjures(Action, Card), face(Card, 1, Face).
assumed(conjured(Player, Face)) :-
    gets_unlisted_card(Player), taking_action(Action), script_conjures(Action, Card), face(Card, 1, Face).
add(added_for_action(new(card))) :- gets_unlisted_card(_).
then(next, taking_action(Action)) :- gets_unlisted_card(_), taking_action(Action).
del(unlisted_card_added) :- action_taken(_).
del(added_for_action(Card)) :- action_taken(_), added_for_action(Card).

% An action is taken by the player that `by` names, or else by the controller or owner of the object.
%! means_object(Object): <Object>
%@ actor(Action, Object, Player): the player would take the action, if it is taken with this object
actor(Action, Object, Player) :- action_taken(Action), script_by(Action, Player), zone(Object, _).
actor(Action, Object, Player) :- action_taken(Action), not script_by(Action, _), controller_or_owner(Object, Player).

% Casting and playing name a face of a card, or give the card's id.
%@ playable_face(Card, Face): this face of the card could be cast or played
playable_face(Card, Face) :- action_taken(_), card(Card, Printed), castable_face(Printed, Face).
wanted_card(Action, Name) :- action_taken(Action), script(Action, (cast(Name); play(Name))).
playable_face(Card, Face) :- wanted_card(_, _), card(Card, Printed), keyword_face(Printed, Face, _).
named_face(Card, Face) :-
    wanted_card(Action, Name), playable_face(Card, Face), face_has(Face, name(Name)), not keyword_face(_, Face, "fuse"),
    not face_set_by_keyword(Card).
named_face(Card, Face) :-
    wanted_card(_, Name), playable_face(Card, Face), label(Card, Name), not face_set_by_keyword(Card).

% A keyword in `with` that turns the card over or joins its halves says which face is meant.
cast_by_keyword(Card, Face) :-
    wanted_card(Action, _), script_with(Action, Keyword), card(Card, Printed), keyword_face(Printed, Face, Keyword).
face_set_by_keyword(Card) :- cast_by_keyword(Card, _).
named_face(Card, Face) :-
    cast_by_keyword(Card, Face), wanted_card(_, Name), playable_face(Card, Other), face_has(Other, name(Name)).
named_face(Card, Face) :- cast_by_keyword(Card, Face), wanted_card(_, Name), label(Card, Name).

% Each such card that isn't yet a permanent or a spell is tried. With none, the action is refused.
%! no_such_object(Name): nothing called "<Name>" is there to do that with
card_option(Player, Card, Face) :-
    wanted_card(Action, _), named_face(Card, Face), zone(Card, Zone), Zone != battlefield, Zone != stack,
    actor(Action, Card, Player), added_for_action(Card) : script_conjures(Action, _).
{ card_taken(Player, Card, Face) : card_option(Player, Card, Face) } = 1 :- wanted_card(_, _).
selected(Card) :- card_taken(_, Card, _).
refusal("601.3", no_such_object(Name)) :- wanted_card(_, Name).
then(next, casting(Player, Card, Face, Action)) :-
    card_taken(Player, Card, Face), action_taken(Action), script(Action, cast(_)).
then(next, playing_land(Player, Card, Face)) :-
    card_taken(Player, Card, Face), action_taken(Action), script(Action, play(_)).

% Activating names an object, and could mean any of its activated abilities.
name_wanted(Name) :- action_taken(Action), script(Action, activate(Name)).
named_object_ability(Action, Object, Ability, Origin) :-
    action_taken(Action), script(Action, activate(Name)), answers_to(Object, Name), zone(Object, _),
    has(Object, ability(Ability, Origin)), activation_cost(Ability, _).

% An action that gives a line means the abilities that are printed on it, granted by it, or in its reminder text.
ability_not_meant(Object, Ability, Origin) :-
    named_object_ability(Action, Object, Ability, Origin), script_line(Action, Line), not on_line(Object, Origin, Line).
on_line(Object, line(Line, Place), Line) :- named_object_ability(_, Object, _, line(Line, Place)).
on_line(Object, on(Object, Static, line(Line, Place)), Line) :-
    named_object_ability(_, Object, _, on(Object, Static, line(Line, Place))).
on_line(Object, intrinsic, Line) :-
    named_object_ability(_, Object, _, intrinsic), shows(Object, Face), reminder_line(Face, Line).

#program cards.

% An action can pick an ability by its keyword or its cost.
%@ picks_ability(Action): the action says which ability it means, by keyword or by cost
%@ described_as(Action, Ability, Closeness): the ability has the action's keyword or cost, `exactly` or `partly`
picks_ability(Action) :- script_keyword(Action, _).
picks_ability(Action) :- script_cost(Action, _).
described_as(Action, Ability, exactly) :- script_keyword(Action, @name(Keyword)), keyword_of(Ability, Keyword).
described_as(Action, Ability, exactly) :- script_keyword(Action, Name), restriction(Ability, called(Name)).
described_as(Action, Ability, exactly) :- script_cost(Action, Cost), activation_cost(Ability, Cost).
described_as(Action, Ability, partly) :- script_cost(Action, Cost), cost_includes(Ability, Cost).
#program base.
ability_not_meant(Object, Ability, Origin) :-
    named_object_ability(Action, Object, Ability, Origin), picks_ability(Action), not described_as(Action, Ability, _).

% A cost that one ability has exactly doesn't also mean those that have it among others.
ability_not_meant(Object, Ability, Origin) :-
    named_object_ability(Action, Object, Ability, Origin), not described_as(Action, Ability, exactly),
    named_object_ability(Action, Object, Other, _), described_as(Action, Other, exactly).

% Each ability that could be meant is tried. With none, the action is refused.
%! no_such_ability(Name): nothing called "<Name>" has such an ability
%! uses_ability(Object, Ability): the ability of <Object>: <Ability>
ability_option(Player, on(Object, Ability, Origin)) :-
    named_object_ability(Action, Object, Ability, Origin), not ability_not_meant(Object, Ability, Origin),
    actor(Action, Object, Player).
{ ability_taken(Player, Instance) : ability_option(Player, Instance) } = 1 :-
    action_taken(Action), script(Action, activate(_)).
selected(Object) :- ability_taken(_, on(Object, _, _)).
refusal("602.1", no_such_ability(Name)) :- action_taken(Action), script(Action, activate(Name)).
then(next, activating(Player, Instance, script(Action))) :- ability_taken(Player, Instance), action_taken(Action).
chose(Player, uses_ability(Object, Ability)) :-
    ability_taken(Player, on(Object, Ability, _)), 2 { ability_option(_, _) }.
