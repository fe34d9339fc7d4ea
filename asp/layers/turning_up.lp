% 116.2b: the special action of turning a face-down permanent face up.

% 702.37e: the stages of turning a permanent face up for a cost.
procedure(turning_face_up, (
    announce_turning_x,     % 107.3d
    pay_to_turn_up,         % 702.37e
    note_turning_x,         % 702.37f
    add_megamorph_counter,  % 702.37b
    turn_up                 % 708.8
)).

%@ [task] unmasking(Object): on a copy, turn it face up
%@ [task] appraising(Object): and report the costs that it would then have
%@ [task] paying_to_turn(Player, Object, Action): choose a cost, pay it, and turn it face up
%@ [task] noting_turn_cost(Payment, Object): let its abilities know the X that was paid
%@ turn_cost(Object, Name, Cost): it could be turned face up for this cost
%! no_way_to_turn(Object): <Object> has no such cost for turning it face up

% The scenario names it by its id, or by the card that it hides.
turn_wanted(Action, Name) :- taking_action(Action), script(Action, special("turn face up", Name)).
masked(Object) :- turn_wanted(_, Name), hidden_as(Object, _), label(Object, Name).
masked(Object) :- turn_wanted(_, Name), hidden_as(Object, _), shows(Object, Face), face_has(Face, name(Name)).
someone_else(Player) :- turn_wanted(Action, _), script_by(Action, Named), player(Player), Player != Named.
turnable(Player, Object) :-
    masked(Object), zone(Object, battlefield), has(Object, controller(Player)), not someone_else(Player).
{ to_turn(Player, Object) : turnable(Player, Object) } = 1 :- turn_wanted(_, _).
selected(Object) :- to_turn(_, Object).
refusal("116.2b", no_such_object(Name)) :- turn_wanted(_, Name).
probe_all(unmasking(Object)) :- to_turn(_, Object).
then(next, paying_to_turn(Player, Object, Action)) :- to_turn(Player, Object), turn_wanted(Action, _).

% 702.37e, 702.168d: the cost is the one that it would have if it were face up.
del(hidden_as(Object, Kind)) :- unmasking(Object), hidden_as(Object, Kind).
then(next, appraising(Object)) :- unmasking(Object).
report(turn_cost(Object, "morph", Cost)) :- appraising(Object), has(Object, keyword(morph(Cost))).
report(turn_cost(Object, "megamorph", Cost)) :- appraising(Object), has(Object, keyword(megamorph(Cost))).
report(turn_cost(Object, "disguise", Cost)) :- appraising(Object), has(Object, keyword(disguise(Cost))).
del(turn_cost(Object, Name, Cost)) :- paying_to_turn(_, _, _), turn_cost(Object, Name, Cost).
turning_way(Name, Cost) :- paying_to_turn(_, Object, _), turn_cost(Object, Name, Cost).

% 701.40b, 701.58b: a manifested or cloaked creature card can be turned up for its mana cost.
turning_way("", mana(Symbols)) :-
    paying_to_turn(_, Object, _), hidden_as(Object, (manifest; cloak)), shows(Object, Face),
    face_has(Face, type(creature)), face_has(Face, mana_cost(Symbols)).
unsupported(missing_rule("701.40b")) :- paying_to_turn(_, Object, _), blank(Object).

{ turned_for(Name, Cost) : turning_way(Name, Cost) } = 1 :- paying_to_turn(_, _, _).
:- paying_to_turn(_, _, Action), script_with(Action, Name), not turned_for(Name, _).
:- paying_to_turn(_, _, Action), script_lists_costs(Action), turned_for(Name, _), Name != "",
    not script_with(Action, Name).
illegal("107.3a", has_no_x(Object)) :-
    paying_to_turn(_, Object, Action), script_x(Action, X), X > 0, turned_for(_, Cost), not has_x(Cost).
refusal("708.7", no_way_to_turn(Object)) :- paying_to_turn(_, Object, _).
chose(Player, uses_cost(Name)) :- paying_to_turn(Player, _, _), turned_for(Name, _), Name != "".
add(bound(new(payment), you, Player)) :- paying_to_turn(Player, _, _).
add(bound(new(payment), this, Object)) :- paying_to_turn(_, Object, _).
add(bound(new(payment), script, Action)) :- paying_to_turn(_, _, Action).
add(cost_part(new(payment), turning, Cost)) :- turned_for(_, Cost).
then(announce_turning_x, choosing_x(new(payment), 0)) :- turned_for(Name, Cost), has_x(Cost), Name != "".
then(pay_to_turn_up, pricing(new(payment))) :- turned_for(_, _).

% 702.37f: its abilities can use that X.
then(note_turning_x, noting_turn_cost(new(payment), Object)) :- paying_to_turn(_, Object, _), turned_for(_, Cost), has_x(Cost).
del(remembers(Object, x, X)) :- noting_turn_cost(_, Object), remembers(Object, x, X).
add(remembers(Object, x, X)) :- noting_turn_cost(Payment, Object), bound(Payment, x, X).

% 702.37b: the counter of megamorph is there by the time that anything sees the permanent face up.
then(add_megamorph_counter, following(new(payment), put_counters(this, pt(1, 1), n(1)))) :- turned_for("megamorph", _).
then(turn_up, following(with(new(payment), strictness, strict), turn_face_up(this))) :- turned_for(_, _).
