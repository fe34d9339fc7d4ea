% The special action of turning a face-down permanent face up for a cost.

% 702.37e: the stages of turning a permanent face up for a cost.
procedure(turning_face_up, (
    announce_turning_x,     % 107.3d: any X in the cost is chosen
    pay_to_turn_up,         % 702.37e: the cost is paid
    note_turning_x,         % 702.37f: the permanent remembers that X
    add_megamorph_counter,  % 702.37b: megamorph gives its counter
    turn_up                 % 708.8: the permanent is turned face up
)).

% The scenario names the permanent to turn face up by its id, or by the card that it hides.
turn_wanted(Action, Name) :- taking_action(Action), script(Action, special("turn face up", Name)).
named_face_down(Object) :- turn_wanted(_, Name), face_down_by(Object, _), label(Object, Name).
named_face_down(Object) :-
    turn_wanted(_, Name), face_down_by(Object, _), shows(Object, Face), face_has(Face, name(Name)).
not_the_named_player(Player) :- turn_wanted(Action, _), script_by(Action, Named), player(Player), Player != Named.
refusal("116.2b", no_such_object(Name)) :- turn_wanted(_, Name).

% 116.2b, 708.7: a player can take this action only for a face-down permanent that they control.
%@ [task] paying_to_turn(Player, Object, Action): Player chooses a cost, pays it, and turns Object face up
turnable(Player, Object) :-
    named_face_down(Object), zone(Object, battlefield), has(Object, controller(Player)),
    not not_the_named_player(Player).
{ to_turn(Player, Object) : turnable(Player, Object) } = 1 :- turn_wanted(_, _).
selected(Object) :- to_turn(_, Object).
probe_all(trying_face_up(Object)) :- to_turn(_, Object).
then(next, paying_to_turn(Player, Object, Action)) :- to_turn(Player, Object), turn_wanted(Action, _).

% 702.37e, 702.168d: a permanent can be turned face up for a morph or disguise cost that it would have if it were face
% up. That is found by turning it over on a copy of the game. 701.40c, 701.40d: this works for a manifested card too.
%@ [task] trying_face_up(Object): on a copy of the game, turn Object face up
%@ [task] reporting_turn_costs(Object): report the morph and disguise costs that Object has, now that it is face up
%@ turn_cost(Object, Name, Cost): Object could be turned face up for Cost, by the keyword Name
del(face_down_by(Object, Kind)) :- trying_face_up(Object), face_down_by(Object, Kind).
then(next, reporting_turn_costs(Object)) :- trying_face_up(Object).
report(turn_cost(Object, "morph", Cost)) :- reporting_turn_costs(Object), has(Object, keyword(morph(Cost))).
report(turn_cost(Object, "megamorph", Cost)) :- reporting_turn_costs(Object), has(Object, keyword(megamorph(Cost))).
report(turn_cost(Object, "disguise", Cost)) :- reporting_turn_costs(Object), has(Object, keyword(disguise(Cost))).
del(turn_cost(Object, Name, Cost)) :- paying_to_turn(_, _, _), turn_cost(Object, Name, Cost).
turn_up_cost(Name, Cost) :- paying_to_turn(_, Object, _), turn_cost(Object, Name, Cost).

% 701.40b, 701.58b: a manifested or cloaked creature card can be turned face up for its mana cost. That is refused if
% the card isn't known.
turn_up_cost("", mana(Symbols)) :-
    paying_to_turn(_, Object, _), face_down_by(Object, (manifest; cloak)), shows(Object, Face),
    face_has(Face, type(creature)), face_has(Face, mana_cost(Symbols)).
unsupported(missing_rule("701.40b")) :- paying_to_turn(_, Object, _), blank(Object).

% 708.7: the player chooses one of the costs, in keeping with what the scenario says. With none, the action is illegal.
%! no_way_to_turn(Object): <Object> has no such cost for turning it face up
{ turned_for(Name, Cost) : turn_up_cost(Name, Cost) } = 1 :- paying_to_turn(_, _, _).
:- paying_to_turn(_, _, Action), script_with(Action, Name), not turned_for(Name, _).
:- paying_to_turn(_, _, Action), script_lists_costs(Action), turned_for(Name, _), Name != "",
    not script_with(Action, Name).
refusal("708.7", no_way_to_turn(Object)) :- paying_to_turn(_, Object, _).
chose(Player, uses_cost(Name)) :- paying_to_turn(Player, _, _), turned_for(Name, _), Name != "".

% 107.3d: if a morph or disguise cost has X, the player chooses it before paying. No other cost can be given an X.
illegal("107.3d", has_no_x(Object)) :-
    paying_to_turn(_, Object, Action), script_x(Action, X), X > 0, turned_for(_, Cost), not has_x(Cost).
then(announce_turning_x, choosing_x(new(payment), 0)) :- turned_for(Name, Cost), has_x(Cost), Name != "".

% 702.37e, 702.168d, 701.40b: the player pays the chosen cost, and then turns the permanent face up.
add(bound(new(payment), you, Player)) :- paying_to_turn(Player, _, _).
add(bound(new(payment), this, Object)) :- paying_to_turn(_, Object, _).
add(bound(new(payment), script, Action)) :- paying_to_turn(_, _, Action).
add(cost_part(new(payment), turning, Cost)) :- turned_for(_, Cost).
then(pay_to_turn_up, pricing(new(payment))) :- turned_for(_, _).
then(turn_up, following(with(new(payment), strictness, strict), turn_face_up(this))) :- turned_for(_, _).

% 702.37f, 702.168e: the permanent remembers the X that was chosen, for its other abilities.
%@ [task] noting_turn_cost(Payment, Object): let the abilities of Object know the X of Payment
then(note_turning_x, noting_turn_cost(new(payment), Object)) :-
    paying_to_turn(_, Object, _), turned_for(_, Cost), has_x(Cost).
del(remembers(Object, x, X)) :- noting_turn_cost(_, Object), remembers(Object, x, X).
add(remembers(Object, x, X)) :- noting_turn_cost(Payment, Object), bound(Payment, x, X).

% 702.37b: if a megamorph cost was paid, the permanent gets a +1/+1 counter before anything sees it face up.
then(add_megamorph_counter, following(new(payment), put_counters(this, pt(1, 1), n(1)))) :- turned_for("megamorph", _).
