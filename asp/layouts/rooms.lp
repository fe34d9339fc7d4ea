% 709.5: Rooms. A permanent shows locked(Face) with both doors locked, a half with one open, or the whole card.

% 709.5d: the half that was cast enters unlocked. If none was, both are locked.
%! unlock(Door): have door <Door> unlocked
%! fully_unlock: be fully unlocked
%! locked(Face): <Face>, locked
arrives_showing(New, locked(Whole)) :-
    propose(move(battlefield), Old, New, _), card(Old, Card), room(Card, Whole), not zone(Old, stack).
arrives_showing(New, locked(Whole)) :- result(_, move(battlefield), Old, New, _), card(Old, Card), room(Card, Whole).
describes(Event, unlock(Door), Room, Player) :-
    mentioned(unlock(Door)), under_review(Event), event(Event, move(battlefield), _, Room), shows(Room, half(Face)),
    face(_, Door, Face), has(Room, controller(Player)).

% A listed Room has the door that names it unlocked, or both if it goes by its full name.
listed_door(Room, Face) :-
    setting_up, zone(Room, battlefield), card(Room, Card), room(Card, _), shows(Room, Face),
    not listed(Room, whole_card).
del(shows(Room, Face)) :- listed_door(Room, Face).
add(shows(Room, half(Face))) :- listed_door(Room, Face).

% 709.5e: at sorcery speed, a player may pay a locked door's mana cost to unlock it.
%! open_door(Door): unlock door <Door>
%! no_locked_door(Name): no locked door called "<Name>" is there to unlock
ordered_unlock(Action, Name) :- taken(Action), script(Action, special("unlock", Name)).
shut(Room, Door, Face) :-
    ordered_unlock(_, _), zone(Room, battlefield), card(Room, Card), room(Card, Whole), face(Card, Door, Face),
    not shows(Room, Whole), not shows(Room, half(Face)).
door_meant(Room, Door, Face) :- ordered_unlock(_, Name), shut(Room, Door, Face), printed(Face, name(Name)).
door_meant(Room, Door, Face) :- ordered_unlock(_, Name), shut(Room, Door, Face), label(Room, Name).
door_option(Room, Door, Face, Player) :-
    door_meant(Room, Door, Face), has(Room, controller(Player)), ordered_unlock(Action, _), sorcery_timing(Player),
    Other = Player : script_by(Action, Other).
{ door_taken(Room, Door, Face, Player) : door_option(Room, Door, Face, Player) } = 1 :- ordered_unlock(_, _).
refusal("709.5e", no_locked_door(Name)) :- ordered_unlock(_, Name).
add((bound(new(unlocking), this, Room); bound(new(unlocking), you, Player))) :- door_taken(Room, _, _, Player).
then(next, following(with(new(unlocking), strictness, strict), mana(Symbols))) :-
    door_taken(_, _, Face, _), printed(Face, mana_cost(Symbols)), ordered_unlock(Action, _), not script_free(Action).
then(after_that, following(new(unlocking), open_door(Door))) :- door_taken(_, Door, _, _).

context(Context) :- following(Context, open_door(_)).
opened(Room, Door, Player) :-
    following(Context, open_door(Door)), binding(Context, this, Room), binding(Context, you, Player),
    zone(Room, battlefield).
del(shows(Room, Values)) :- opened(Room, _, _), shows(Room, Values).
add(shows(Room, half(Face))) :- opened(Room, Door, _), shows(Room, locked(_)), card(Room, Card), face(Card, Door, Face).
add(shows(Room, Whole)) :- opened(Room, _, _), shows(Room, half(_)), card(Room, Card), room(Card, Whole).
did("709.5e", open_door(Door)) :- opened(_, Door, _).

% 709.5h, 709.5i: triggers see a door being unlocked, and the second one fully unlocks the Room.
announce(unlock(Door), Room, Player, 1) :- opened(Room, Door, Player).
announce(fully_unlock, Room, Player, 1) :- opened(Room, _, Player), shows(Room, half(_)).

% 709.5c: which doors are unlocked isn't copiable.
unsupported(missing_rule("709.5b")) :-
    laid_out(Object), copiable(Object, Values), room_values(Card, Values), not card(Object, Card).

#program cards.
room(Card, Whole) :- halves(Card, Whole, _), printed(Whole, subtype("Room")).
room_values(Card, (Left; half(Left); half(Right); locked(Left))) :- room(Card, _), halves(Card, Left, Right).

% 709.5a: a locked Room has only its type line.
described(locked(Whole), Characteristic) :-
    room(_, Whole), printed(Whole, Characteristic), @name(Characteristic) = ("type"; "subtype"; "supertype").
