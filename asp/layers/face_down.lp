% Face-down spells and permanents. morph.lp and manifest.lp have the keywords that make them.

% 708.1: a spell or permanent can be face down, by `morph`, `disguise`, `manifest` or `cloak`, by an effect that lists
% its characteristics (`listing`), or by one that doesn't (`plainly`). Cards and claims can ask whether it is.
%@ face_down_by(Object, Kind): the spell or permanent Object is face down. Kind is what made it so, such as `morph`
%! face_down: face down
%! plainly: face down
quality(Object, face_down) :- asked_quality(face_down), face_down_by(Object, _).
add(seen(Object, face_down)) :- describing, face_down_by(Object, _), zone(Object, _).

% 708.2a, 613.2b: a face-down object's copiable values are those of a 2/2 creature with no name, text, subtypes or
% mana cost. 702.168a, 701.58a: disguise and cloak add ward {2}.
copiable(Object, face_down) :- values_wanted(Object), face_down_by(Object, (morph; manifest; plainly)).
copiable(Object, amended(face_down, Exception)) :-
    values_wanted(Object), face_down_by(Object, (disguise; cloak)), ward_exception(Exception).
values_have(face_down, (type(creature); power(2); toughness(2))) :- values_needed(face_down).

% 708.2: if the effect that made an object face down lists characteristics, it has those and no others.
copiable(Object, listing(Exception)) :- values_wanted(Object), face_down_by(Object, listing(Exception)).
values_have(listing(Exception), Characteristic) :-
    values_needed(listing(Exception)), exception_supplies(Exception, Characteristic).

% 708.4, 708.9: a face-down spell becomes a face-down permanent. In any other zone, the card is face up.
add(face_down_by(Permanent, Kind)) :- becoming_permanent(Spell, Permanent), face_down_by(Spell, Kind).
del(face_down_by(New, Kind)) :- moved(_, _, New, Zone), face_down_by(New, Kind), Zone != battlefield, Zone != stack.

% A permanent that the scenario lists face down got there by its own morph or disguise, or else was manifested.
%! taken_as_hidden(Object, Kind): <Object> is face down through <Kind>
listed_face_down(Object, Face) :- setting_up, listed(Object, face_down), zone(Object, battlefield), shows(Object, Face).
listed_face_down_by(Object, Kind) :- listed_face_down(Object, Face), castable_face_down(Face, Kind).
listed_face_down_by(Object, manifest) :- listed_face_down(Object, Face), not castable_face_down(Face, _).
add(face_down_by(Object, Kind)) :- listed_face_down_by(Object, Kind).
assumed(taken_as_hidden(Object, Kind)) :- listed_face_down_by(Object, Kind).

% 708.2, 708.3: a card that is put onto the battlefield face down is face down before it enters, with any listed
% characteristics. A list that isn't complete is refused.
%@ entering_face_down(Card, Kind): the task puts Card onto the battlefield face down, in the way Kind
sent_face_down(Card) :- sent_to(Card, battlefield, face_down), moving(Card, battlefield).
entering_face_down(Card, plainly) :- sent_face_down(Card), not sent_to(Card, battlefield, entering_as(_)).
entering_face_down(Card, listing(Exception)) :-
    sent_face_down(Card), sent_to(Card, battlefield, entering_as(Change)), exception(Change, Exception).
unsupported(missing_rule("708.2")) :- entering_face_down(_, listing(Exception)), not listed_in_full(Exception).
add(face_down_by(new(next(Card)), Kind)) :- entering_face_down(Card, Kind).

% A trigger event can be a permanent's entering face down.
%! hidden: be put onto the battlefield face down
describes(Event, hidden, New, none) :-
    mentioned(hidden), under_review(Event), event(Event, move(battlefield), _, New), face_down_by(New, _).

% 708.3, 701.40f, 701.58f: the card is turned face down in its old zone first, so an effect that keeps cards from
% entering sees a 2/2 creature card. Once it is settled whether it enters, the card in the old zone is face up again.
add(face_down_by(Card, Kind)) :- entering_face_down(Card, Kind), in_force(_, cant(enter, _, _)).
entry_settled(Card) :- cancelled(Event), event(Event, move(_), Card, _).
entry_settled(Card) :- finding_results(Batch), in_batch(Batch, Event), event(Event, move(_), Card, _).
del(face_down_by(Card, Kind)) :-
    entry_settled(Card), face_down_by(Card, Kind), zone(Card, Zone), Zone != battlefield, Zone != stack.

% 708.2a, 708.2b, 712.16: a permanent can be turned face down, unless it already is or is a double-faced card.
% 613.7f: it gets a new timestamp.
%! turn_face_down(Set): turn <Set> face down
asks(Context, Set) :- following(Context, turn_face_down(Set)).
is_double_faced(Object) :-
    following(_, turn_face_down(_)), card(Object, Card), double_faced(Card).
turns_face_down(Object) :-
    following(Context, turn_face_down(Set)), member(Context, Set, Object), zone(Object, battlefield),
    not face_down_by(Object, _), not is_double_faced(Object).
add(face_down_by(Object, plainly)) :- turns_face_down(Object).
gets_timestamp(Object) :- turns_face_down(Object), timestamp(Object, _).
did("708.2a", turn_face_down(Object)) :- turns_face_down(Object).

% 708.7, 701.40g, 701.58g: a face-down permanent can be turned face up, unless its card is an instant or sorcery, or
% an effect forbids it. That is refused if the card isn't known.
%! turn_face_up(Set): turn <Set> face up
asks(Context, Set) :- following(Context, turn_face_up(Set)).
asks_if_barred(turn_face_up) :- following(_, turn_face_up(_)).
asked_to_turn(Object) :-
    following(Context, turn_face_up(Set)), member(Context, Set, Object), zone(Object, battlefield),
    face_down_by(Object, _).
unsupported(missing_rule("701.40g")) :- asked_to_turn(Object), blank(Object).
hides_instant_or_sorcery(Object) :- asked_to_turn(Object), shows(Object, Face), face_has(Face, type(instant; sorcery)).
turns_face_up(Object) :-
    asked_to_turn(Object), not hides_instant_or_sorcery(Object), not barred(turn_face_up, Object, _, _).
impossible("708.7", cannot_happen(turn_face_up, Object)) :- asked_to_turn(Object), not turns_face_up(Object).

% 708.8: a permanent that is turned face up has its own copiable values again. It stays the same object, and doesn't
% enter. 613.7f: it gets a new timestamp.
del(face_down_by(Object, Kind)) :- turns_face_up(Object), face_down_by(Object, Kind).
gets_timestamp(Object) :- turns_face_up(Object), timestamp_matters(_).
did("708.8", turn_face_up(Object)) :- turns_face_up(Object).

% 708.11: a permanent's "as it is turned face up" abilities are applied first, before any ability triggers on it.
%@ [task] turning_up(Object): apply the "as it is turned face up" abilities of Object
%@ [task] announcing_turned_up(Object): let triggered abilities see that Object was turned face up
%! turn_face_up: be turned face up
%! as_turned_up(Instruction): as it is turned face up, <Instruction>
then(next, turning_up(Object)) :- turns_face_up(Object).
then(after_that, announcing_turned_up(Object)) :- turns_face_up(Object), watched(turn_face_up).
announce(turn_face_up, Object, Player, 1) :- announcing_turned_up(Object), has(Object, controller(Player)).
as_turned_up_ability(new(turning(Ability)), on(Object, Ability, Origin), Instruction) :-
    turning_up(Object), in_force(on(Object, Ability, Origin), as_turned_up(Instruction)).
context(Instance) :- as_turned_up_ability(_, Instance, _).
add(bound(Identity, Role, Value)) :- as_turned_up_ability(Identity, Instance, _), binding(Instance, Role, Value).
then(next, following(Identity, Instruction)) :- as_turned_up_ability(Identity, _, Instruction).

% In the trigger event "a face-down permanent is turned face up", "face-down" says what it was until then.
includes_pattern(
    event(turn_face_up, permanents(and(is(face_down), Set)), Who),
    event(turn_face_up, permanents(Set), Who)) :-
    watch(_, event(turn_face_up, permanents(and(is(face_down), Set)), Who)).

#program cards.
% 702.168a, 701.58a: the ward {2} of disguise and cloak is added as an exception to copying would add it.
%@ ward_exception(Exception): Exception is the one that gives a face-down permanent ward {2}
ward_of_two(gains(keyword(ward(mana(pips(generic, 2)))))) :- term(disguise(_); cloak).
term(excepted(face_down, Change)) :- ward_of_two(Change).
ward_exception(Exception) :- ward_of_two(Change), exception(Change, Exception).

% 708.2: listed characteristics are complete if they have a card type, and a size for a creature.
%@ listed_in_full(Exception): Exception gives a face-down permanent its types, and its size if it is a creature
term(excepted(face_down, Change)) :- entry_manner(How, face_down), entry_manner(How, entering_as(Change)).
sizeless(Exception) :- exception_supplies(Exception, type(creature)), not exception_supplies(Exception, power(_)).
listed_in_full(Exception) :-
    exception_supplies(Exception, type(_)), not sizeless(Exception), not unimplemented_exception(Exception).
