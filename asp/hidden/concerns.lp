% 109.2a: which rules and words have any use for an unseen card that their description may fit.

% A standing ability or effect looks at the cards in an event, and at those whose abilities it lends.
lasting_context(Context) :- unsure(Context, _, _, _), home(Context, on(_, _, _)).
lasting_context(Context) :- unsure(Context, _, _, _), home(Context, Effect), effect(Effect).
in_event(Thing) :- lasting_context(_), visible(_, _, Thing, _).
in_event(Thing) :- lasting_context(_), visible(_, _, _, Thing).
lent(Context, Set) :- pending(e(Context, _), borrows_activated(Set)).
unconcerned(Context, Set, Object) :-
    lasting_context(Context), unsure(Context, Set, Object, _), unseen(Object, _), not in_event(Object), not lent(Context, Set).
must_answer(Context, Lender, identity) :- lent(Context, Set), fits(Context, Set, Lender), veiled(Lender, _).

% 701.20a: of cards that are turned over one by one, only the latest is tested.
%@ turned(Card): the task turns this card over
unconcerned(Context, Set, Object) :-
    digging(Context, _, _, Set, _, _), unsure(Context, Set, Object, _), unseen(Object, _), not turned(Object).

% These words are about permanents, spells, targets or what has happened.
relates(Context, Whole, Part, Object) :-
    rising(Context, Whole, Part, Object, _), unseen(Object, _),
    Whole = (attached_to(_); bearing(_); attacked_by(_); attacker_of(_); blocked_by(_); blocker_of(_); from_source(_);
        stemming_from(_); abilities(_); aiming_at(_); brought_by(_); exiled_with(_); could_produce(_); underwent(_, _);
        took_part(_, _); occurrences(_, _, _); accumulated(_, _, _); different(_); before_now(_)).
%@ record(Entry, Verb, Subject, Other, Amount): this happened this turn, or is happening
has_a_part(Object) :- relates(_, _, _, Object), record(_, _, Object, _, _).
has_a_part(Object) :- relates(_, _, _, Object), record(_, _, _, Object, _).
has_a_part(Object) :- relates(_, aiming_at(_), _, Object), bound(_, target(_), Object).
passed_on(Context, Whole, Part, Object) :- relates(Context, Whole, Part, Object), not has_a_part(Object).

% These go on to what the description picks out.
follows_through(Context, Whole, Part, Object, Task) :-
    rising(Context, Whole, Part, Object, Task), unseen(Object, _), Whole = (findable(_, _, Part); remains(_, Part)).
passed_on(Context, Whole, Part, Object) :- follows_through(Context, Whole, Part, Object, _).
unsure(Context, findable(Whose, Zones, Set), Card, Task) :-
    follows_through(Context, findable(Whose, Zones, Set), _, Card, Task), hunted_zone(Zone, _), zone(Card, Zone),
    owner(Card, Player), fits(Context, Whose, Player), not out_of_reach(Card).
hinges(Context, Task) :- follows_through(Context, remains(Set, _), _, Card, Task), fits(Context, Set, Card).

% A word that measures or compares its things needs their answers.
gauged(Context, Object, Word) :-
    reading_members(Context, Set, Word), referent(Context, Set, Object), veiled(Object, _).
reading_members(Context, Set, values_of(Stat)) :-
    unseen_about, asked(Context, (total(Stat, Set); greatest(Stat, Set); most(Stat, Set); least(Stat, Set))).
reading_members(Context, Set, Aspect) :- unseen_about, asked(Context, distinct(Aspect, Set)).
reading_members(Context, Set, whole_card) :- unseen_about, asked(Context, (sharing(_, Set); colors_of(Set))).
unseen_about :- tally(_), unseen(_, _).
unseen_about :- expression(sharing(_, _); colors_of(_)), unseen(_, _).
must_answer(Context, Object, measure(Stat)) :-
    gauged(Context, Object, values_of(Stat)), Stat = (mana_value; power; toughness).
must_answer(Context, Object, is(type(Type))) :- gauged(Context, Object, by_card_type), type_line(_, Type).
must_answer(Context, Object, is(type(Type))) :- gauged(Context, Object, by_permanent_type), permanent_type(Type).
must_answer(Context, Object, identity) :-
    gauged(Context, Object, (whole_card; by_name; by_color; by_creature_type; by_land_type; by_basic_land_type;
        values_of(parity(_)); values_of(symbols_of(_)))).
aspect(Object, by_card_type, Type) :-
    asked_aspect(by_card_type), answered(Secret, is(type(Type)), yes), veiled(Object, Secret).
aspect(Object, by_permanent_type, Type) :-
    asked_aspect(by_permanent_type), answered(Secret, is(type(Type)), yes), permanent_type(Type), veiled(Object, Secret).
%@ asked_aspect(Aspect): an expression compares objects by this
%@ aspect(Object, Aspect, Value): the object has this value of it

% An instruction needs to know the cards that it is given, unless it is known to treat all cards alike.
blind :-
    following(_, (move(_, _); move(_, _, _); discard(_, _); reveal(_, _); look_at(_, _); pick(_, _, _, _); note(_, _);
        for_each(_, _, _); done_by(_, _); hide(_, _, _); clash_revealed(_))).
handles(Context, Object) :-
    following(Context, _), unseen(Object, _), not blind, asks(Context, Set), referent(Context, Set, Object).
must_answer(Context, Object, identity) :- handles(Context, Object), veiled(Object, _).
% 406.3, 708.6: a card that is face down is read as it is cast or turned up.
awaits(asking_card(Secret, identity)) :-
    handles(_, Object), following(_, (cast_now(_, _, _, _, _); play_now(_, _, _); turn_face_up(_))), unseen(Object, Secret),
    not turned_up_unread(Object).
turned_up_unread(Object) :- following(_, turn_face_up(_)), unseen(Object, _), zone(Object, exile).
awaits(asking_card(Secret, identity)) :- paying_to_turn(_, Object, _), unseen(Object, Secret).
must_answer(Context, Card, identity) :- demanded(Context, Demand), Demand != at_random, Demand != one_owner, pickable(Card).
must_answer(Object, Card, identity) :- demanded(Object, Demand), Demand != one_owner, legal_target(Object, _, Card).
must_answer(Context, Card, measure(mana_value)) :- following(Context, clash_revealed(_)), clashes_with(_, Card).
%@ clashes_with(Player, Card): the player reveals this card in a clash

% The scenario's actions name cards. One that was left out isn't among those that they mean.
called_for(Name) :-
    taken(Action), script(Action, (cast(Name); play(Name); activate(Name); special(_, Name))), not script_conjures(Action, _).
called_for(Name) :- targeting(_), name_wanted(Name).
awaits(asking_card(Secret, is(name(Name)))) :-
    called_for(Name), single_secret(Secret), not answered(Secret, is(name(Name)), _), dealt_from(Secret, Lot),
    lot_has(Lot, Card, _), face(Card, _, Face), face_has(Face, name(Name)).
