% Which rules and words need to know about an unseen card that their description may fit. Doubt is ignored only where
% the card couldn't be used whatever it is. Everything else has the card answer first (late/doubt.lp).

% An ability of an object, or a lasting effect, needs an unseen card only if the card is in an event, or lends its
% activated abilities. A card that lends them is named.
lasting_context(Context) :- unsure(Context, _, _, _), root_context(Context, on(_, _, _)).
lasting_context(Context) :- unsure(Context, _, _, _), root_context(Context, Effect), effect(Effect).
in_event(Thing) :- lasting_context(_), matchable(_, _, Thing, _).
in_event(Thing) :- lasting_context(_), matchable(_, _, _, Thing).
borrows_from(Context, Set) :- pending(e(Context, _), borrows_activated(Set)).
doubt_ignored(Context, Set, Object) :-
    lasting_context(Context), unsure(Context, Set, Object, _), unseen(Object, _), not in_event(Object),
    not borrows_from(Context, Set).
must_answer(Context, Lender, identity) :-
    borrows_from(Context, Set), fits(Context, Set, Lender), characteristics_open(Lender, _).

% Of cards that are revealed one by one until one fits, only the latest is tested.
doubt_ignored(Context, Set, Object) :-
    turning_over_next(Context, _, _, Set, _, _), unsure(Context, Set, Object, _), unseen(Object, _),
    not turns_over(Object).

% These words are about permanents, spells, targets or what has happened. They need an unseen card only if it took part
% in an event this turn, or is a target.
relation_to_unseen(Context, Whole, Part, Object) :-
    unsure_in_part(Context, Whole, Part, Object, _), unseen(Object, _),
    Whole = (attached_to(_); bearing(_); attacked_by(_); attacker_of(_); blocked_by(_); blocker_of(_); from_source(_);
        stemming_from(_); abilities(_); aiming_at(_); brought_by(_); exiled_with(_); could_produce(_); underwent(_, _);
        took_part(_, _); occurrences(_, _, _); accumulated(_, _, _); different(_); before_now(_)).
has_taken_part(Object) :- relation_to_unseen(_, _, _, Object), happened_or_happening(_, _, Object, _, _).
has_taken_part(Object) :- relation_to_unseen(_, _, _, Object), happened_or_happening(_, _, _, Object, _).
has_taken_part(Object) :- relation_to_unseen(_, aiming_at(_), _, Object), bound(_, target(_), Object).
doubt_handled(Context, Whole, Part, Object) :-
    relation_to_unseen(Context, Whole, Part, Object), not has_taken_part(Object).

% A search, or a duration that lasts while something still fits, needs only the unseen cards that it could pick out.
passes_doubt_on(Context, Whole, Part, Object, Task) :-
    unsure_in_part(Context, Whole, Part, Object, Task), unseen(Object, _),
    Whole = (findable(_, _, Part); remains(_, Part)).
doubt_handled(Context, Whole, Part, Object) :- passes_doubt_on(Context, Whole, Part, Object, _).
unsure(Context, findable(Whose, Zones, Set), Card, Task) :-
    passes_doubt_on(Context, findable(Whose, Zones, Set), _, Card, Task), searched_zone(Zone, _), zone(Card, Zone),
    owner(Card, Player), fits(Context, Whose, Player), not out_of_reach(Card).
must_settle(Context, Task) :- passes_doubt_on(Context, remains(Set, _), _, Card, Task), fits(Context, Set, Card).

% A word that totals, ranks, counts or compares the members of a set measures each unseen card among them.
measured_unseen_card(Context, Object, Word) :-
    reading_members(Context, Set, Word), referent(Context, Set, Object), characteristics_open(Object, _).
reading_members(Context, Set, values_of(Stat)) :-
    may_measure_unseen, asked(Context, (total(Stat, Set); greatest(Stat, Set); most(Stat, Set); least(Stat, Set))).
reading_members(Context, Set, Aspect) :- may_measure_unseen, asked(Context, distinct(Aspect, Set)).
reading_members(Context, Set, whole_card) :- may_measure_unseen, asked(Context, (sharing(_, Set); colors_of(Set))).
may_measure_unseen :- tally(_), unseen(_, _).
may_measure_unseen :- expression(sharing(_, _); colors_of(_)), unseen(_, _).

% A measured card answers with its number or its card types. For any other measure it is named.
must_answer(Context, Object, measure(Stat)) :-
    measured_unseen_card(Context, Object, values_of(Stat)), Stat = (mana_value; power; toughness).
must_answer(Context, Object, is(type(Type))) :- measured_unseen_card(Context, Object, by_card_type), type_line(_, Type).
must_answer(Context, Object, is(type(Type))) :-
    measured_unseen_card(Context, Object, by_permanent_type), permanent_type(Type).
must_answer(Context, Object, identity) :-
    measured_unseen_card(Context, Object, (whole_card; by_name; by_color; by_creature_type; by_land_type;
        by_basic_land_type; values_of(parity(_)); values_of(symbols_of(_)))).

% The card types that an unseen card has answered to count when objects are compared by type.
aspect(Object, by_card_type, Type) :-
    asked_aspect(by_card_type), answered(Secret, is(type(Type)), yes), characteristics_open(Object, Secret).
aspect(Object, by_permanent_type, Type) :-
    asked_aspect(by_permanent_type), answered(Secret, is(type(Type)), yes), permanent_type(Type),
    characteristics_open(Object, Secret).

% An instruction has the unseen cards that it is given named, unless it is one of these, which treat all cards alike.
treats_cards_alike :-
    following(_, (move(_, _); move(_, _, _); discard(_, _); reveal(_, _); look_at(_, _); pick(_, _, _, _); note(_, _);
        for_each(_, _, _); done_by(_, _); hide(_, _, _); clash_revealed(_))).
handles_unseen(Context, Object) :-
    following(Context, _), unseen(Object, _), not treats_cards_alike, asks(Context, Set),
    referent(Context, Set, Object).
must_answer(Context, Object, identity) :- handles_unseen(Context, Object), characteristics_open(Object, _).

% 406.3a, 708.8: a face-down card is named before it is cast, played or turned face up, as its own characteristics then
% apply. One that is only turned face up in exile can stay unseen.
awaits(asking_card(Secret, identity)) :-
    handles_unseen(_, Object), following(_, (cast_now(_, _, _, _, _); play_now(_, _, _); turn_face_up(_))),
    unseen(Object, Secret), not turned_up_unread(Object).
turned_up_unread(Object) :- following(_, turn_face_up(_)), unseen(Object, _), zone(Object, exile).
awaits(asking_card(Secret, identity)) :- paying_to_turn(_, Object, _), unseen(Object, Secret).

% The options of a pick or of targets are named if the choice must meet a demand as a whole, other than chance or owner.
must_answer(Context, Card, identity) :-
    required_of_group(Context, Demand), Demand != at_random, Demand != one_owner, pickable(Card).
must_answer(Object, Card, identity) :-
    required_of_group(Object, Demand), Demand != one_owner, legal_target(Object, _, Card).

% 701.30d: a clash is won by mana value, so each card that is revealed in one answers with that.
must_answer(Context, Card, measure(mana_value)) :- following(Context, clash_revealed(_)), reveals_in_clash(_, Card).

% When a scenario's action names a card, each unseen card that could have that name is asked whether it does. A card
% from a library that was left out is never the one meant.
name_in_action(Name) :-
    action_taken(Action), script(Action, (cast(Name); play(Name); activate(Name); special(_, Name))),
    not script_conjures(Action, _).
name_in_action(Name) :- targeting(_), name_wanted(Name).
awaits(asking_card(Secret, is(name(Name)))) :-
    name_in_action(Name), single_secret(Secret), not answered(Secret, is(name(Name)), _), dealt_from(Secret, Lot),
    lot_has(Lot, Card, _), face(Card, _, Face), face_has(Face, name(Name)).
