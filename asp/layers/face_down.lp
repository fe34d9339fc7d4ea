% 708: face-down spells and permanents.

%@ hidden_as(Object, Kind): it is face down, by morph, disguise, manifest or cloak, `plainly`, or `listing` its own values
%! face_down: face down
%! plainly: face down
quality(Object, face_down) :- asked_quality(face_down), hidden_as(Object, _).
add(seen(Object, face_down)) :- describing, hidden_as(Object, _), zone(Object, _).

% 708.2a, 613.2b: its copiable values are those of a nameless 2/2 creature. Disguise and cloak add ward.
copiable(Object, face_down) :- values_wanted(Object), hidden_as(Object, (morph; manifest; plainly)).
copiable(Object, amended(face_down, Exception)) :-
    values_wanted(Object), hidden_as(Object, (disguise; cloak)), warding(Exception).
values_have(face_down, (type(creature); power(2); toughness(2))) :- values_needed(face_down).

% 708.2: if the effect lists characteristics, it has those and no others.
copiable(Object, listing(Exception)) :- values_wanted(Object), hidden_as(Object, listing(Exception)).
values_have(listing(Exception), Characteristic) :-
    values_needed(listing(Exception)), supplies(Exception, Characteristic).

% 708.4, 708.9: a face-down spell becomes a face-down permanent. Anywhere else the card is face up.
add(hidden_as(Permanent, Kind)) :- becoming_permanent(Spell, Permanent), hidden_as(Spell, Kind).
del(hidden_as(New, Kind)) :- moved(_, _, New, Zone), hidden_as(New, Kind), Zone != battlefield, Zone != stack.

% A permanent that the scenario lists face down got there by its own ability if it has one.
%! taken_as_hidden(Object, Kind): <Object> is face down through <Kind>
listed_hidden(Object, Face) :- setting_up, listed(Object, face_down), zone(Object, battlefield), shows(Object, Face).
listed_as(Object, Kind) :- listed_hidden(Object, Face), hides_as(Face, Kind).
listed_as(Object, manifest) :- listed_hidden(Object, Face), not hides_as(Face, _).
add(hidden_as(Object, Kind)) :- listed_as(Object, Kind).
assumed(taken_as_hidden(Object, Kind)) :- listed_as(Object, Kind).

% 702.37c, 702.168b: the card is turned face down before it is put on the stack, and {3} is its only cost.
%! casts_face_down: to cast it face down
{ cast_hidden(Card, Kind) : hides_as(Face, Kind) } 1 :- casting(_, Card, Face, _), hides_as(Face, _).
:- cast_hidden(_, _), cast_on(for_cost(_, _)).
add(hidden_as(new(next(Card)), Kind)) :- cast_hidden(Card, Kind).
chose(Player, casts_face_down) :- cast_hidden(Card, _), casting(Player, Card, _, _).
hidden_cost("morph") :- announcing(Spell), hidden_as(Spell, morph).
hidden_cost("disguise") :- announcing(Spell), hidden_as(Spell, disguise).
way(Name, mana(pips(generic, 3))) :- hidden_cost(Name).
:- hidden_cost(Name), way_taken(Other, _), Other != Name.

% 701.40a, 701.58a: a card that is manifested or cloaked enters face down, whatever it is.
%! hide(Player, Kind, Set): <Player> puts <Set> onto the battlefield by <Kind>
%! manifest_dread(Player): <Player> manifests dread
%! manifest: manifest
%! cloak: cloak
%! hidden: be put onto the battlefield face down
%! manifests(Object): to manifest <Object>
hiding(Context, Who, Kind) :- following(Context, hide(Who, Kind, _)).
hiding(Context, Who, manifest) :- following(Context, manifest_dread(Who)).
asks(Context, Who) :- hiding(Context, Who, _).
asks(Context, Set) :- following(Context, hide(_, _, Set)).
named_to_hide(Card) :- following(Context, hide(_, _, Set)), member(Context, Set, Card), not zone(Card, battlefield).
to_hide(Card) :- named_to_hide(Card), not queued(Card, _).

% 701.40e, 701.58e: several cards from one library go one at a time.
queued(Card, Depth) :-
    named_to_hide(Card), zone(Card, library), owner(Card, Player), depth(Card, Depth),
    named_to_hide(Other), Other != Card, zone(Other, library), owner(Other, Player).
then(after_events(Depth, Card), following(with(Context, candidate, Card), hide(Who, Kind, the(candidate)))) :-
    following(Context, hide(Who, Kind, _)), queued(Card, Depth).

% 701.62a: manifest dread takes one of the top two cards, and then what wasn't manifested goes to the graveyard.
digging(Player) :- following(Context, manifest_dread(Who)), member(Context, Who, Player).
wants_top(Player, 2) :- digging(Player).
then(next, exposing(Player, 2)) :- digging(Player), unexposed(Player).
then(after_that, following(Context, manifest_dread(Who))) :-
    following(Context, manifest_dread(Who)), digging(Player), unexposed(Player).
{ dreaded(Card) : top_card(Player, Card) } = 1 :- digging(Player), top_card(Player, _).
to_hide(Card) :- dreaded(Card).
selected(Card) :- dreaded(Card).
chose(Player, manifests(Card)) :- digging(Player), dreaded(Card).
%! dreadful: the two cards
named_roles(dreadful).
clearing(dreadful) :- digging(_).
noting(dreadful, Card) :- digging(Player), top_card(Player, Card).
then(after_events, following(Context, move(still_in(the(dreadful), library), graveyard))) :-
    following(Context, manifest_dread(_)), dreaded(_).

sent_hidden(Card) :- sent(Card, battlefield, face_down), moving(Card, battlefield).
entering_hidden(Card, plainly) :- sent_hidden(Card), not sent(Card, battlefield, entering_as(_)).
entering_hidden(Card, listing(Exception)) :-
    sent_hidden(Card), sent(Card, battlefield, entering_as(Change)), exception(Change, Exception).
unsupported(missing_rule("708.2")) :- entering_hidden(_, listing(Exception)), not listed_in_full(Exception).
moving(Card, battlefield) :- to_hide(Card).
arrives_under(new(next(Card)), Player) :- to_hide(Card), hiding(Context, Who, _), member(Context, Who, Player).
entering_hidden(Card, Kind) :- to_hide(Card), hiding(_, _, Kind).
add(hidden_as(new(next(Card)), Kind)) :- entering_hidden(Card, Kind).
describes(Event, hidden, New, none) :-
    mentioned(hidden), under_review(Event), event(Event, move(battlefield), _, New), hidden_as(New, _).

% 708.3, 701.40f: the card is turned face down first, so an effect that keeps cards out sees a 2/2 creature card.
add(hidden_as(Card, Kind)) :- entering_hidden(Card, Kind), in_force(_, cant(enter, _, _)).
judged(Card) :- cancelled(Event), event(Event, move(_), Card, _).
judged(Card) :- unfolding(Batch), in_batch(Batch, Event), event(Event, move(_), Card, _).
del(hidden_as(Card, Kind)) :- judged(Card), hidden_as(Card, Kind), zone(Card, Zone), Zone != battlefield, Zone != stack.

% 708.2b, 712.16: a face-up permanent with one face can be turned face down. 613.7f: it gets a new timestamp.
%! turn_face_down(Set): turn <Set> face down
asks(Context, Set) :- following(Context, turn_face_down(Set)).
two_faced(Object) :-
    following(_, turn_face_down(_)), card(Object, Card), double_faced(Card).
turned_down(Object) :-
    following(Context, turn_face_down(Set)), member(Context, Set, Object), zone(Object, battlefield),
    not hidden_as(Object, _), not two_faced(Object).
add(hidden_as(Object, plainly)) :- turned_down(Object).
stamping(Object) :- turned_down(Object), stamp(Object, _).
did("708.2a", turn_face_down(Object)) :- turned_down(Object).

% 708.8, 701.40g: it is turned face up, unless its card is an instant or sorcery.
%! turn_face_up(Set): turn <Set> face up
%! turn_face_up: be turned face up
%! as_turned_up(Instruction): as it is turned face up, <Instruction>
%@ [task] turning_up(Object): apply its "as it is turned face up" abilities
%@ [task] turned_up(Object): let triggers see it
asks(Context, Set) :- following(Context, turn_face_up(Set)).
wonder(turn_face_up) :- following(_, turn_face_up(_)).
asked_to_turn(Object) :-
    following(Context, turn_face_up(Set)), member(Context, Set, Object), zone(Object, battlefield),
    hidden_as(Object, _).
unsupported(missing_rule("701.40g")) :- asked_to_turn(Object), blank(Object).
no_permanent(Object) :- asked_to_turn(Object), shows(Object, Face), face_has(Face, type(instant; sorcery)).
revealed_now(Object) :- asked_to_turn(Object), not no_permanent(Object), not barred(turn_face_up, Object, _, _).
impossible("708.7", cannot_happen(turn_face_up, Object)) :- asked_to_turn(Object), not revealed_now(Object).
del(hidden_as(Object, Kind)) :- revealed_now(Object), hidden_as(Object, Kind).
stamping(Object) :- revealed_now(Object), timed(_).
did("708.8", turn_face_up(Object)) :- revealed_now(Object).
then(next, turning_up(Object)) :- revealed_now(Object).
then(after_that, turned_up(Object)) :- revealed_now(Object), watched(turn_face_up).
announce(turn_face_up, Object, Player, 1) :- turned_up(Object), has(Object, controller(Player)).
% In "a face-down permanent is turned face up", "face-down" says what it was until then.
includes_pattern(event(turn_face_up, permanents(and(is(face_down), Set)), Who), event(turn_face_up, permanents(Set), Who)) :-
    watch(_, event(turn_face_up, permanents(and(is(face_down), Set)), Who)).

% 708.11: "as it is turned face up" applies before anything sees it.
on_turning(new(turning(Ability)), on(Object, Ability, Origin), Instruction) :-
    turning_up(Object), in_force(on(Object, Ability, Origin), as_turned_up(Instruction)).
context(Instance) :- on_turning(_, Instance, _).
add(bound(Identity, Role, Value)) :- on_turning(Identity, Instance, _), binding(Instance, Role, Value).
then(next, following(Identity, Instruction)) :- on_turning(Identity, _, Instruction).

#program cards.
%@ hides_as(Face, Kind): a card with this face can be cast face down in this way
%@ warding(Exception): the exception that gives a face-down permanent ward {2}
%! morph(Cost): morph (<Cost>)
%! megamorph(Cost): megamorph (<Cost>)
%! disguise(Cost): disguise (<Cost>)
%! morph: morph
%! disguise: disguise
hides_as(Face, morph) :- face_has(Face, keyword(morph(_); megamorph(_))).
hides_as(Face, disguise) :- face_has(Face, keyword(disguise(_))).
cost_term(Cost) :- keyword(morph(Cost); megamorph(Cost); disguise(Cost)).
ward_of_two(gains(keyword(ward(mana(pips(generic, 2)))))) :- term(disguise(_); cloak).
term(excepted(face_down, Change)) :- ward_of_two(Change).
warding(Exception) :- ward_of_two(Change), exception(Change, Exception).
%@ listed_in_full(Exception): it gives a face-down permanent its types, and its size if it is a creature
term(excepted(face_down, Change)) :- manner(How, face_down), manner(How, entering_as(Change)).
sizeless(Exception) :- supplies(Exception, type(creature)), not supplies(Exception, power(_)).
listed_in_full(Exception) :- supplies(Exception, type(_)), not sizeless(Exception), not unsettled_exception(Exception).
cost_alias("morph", "megamorph") :- keyword(megamorph(_)).
