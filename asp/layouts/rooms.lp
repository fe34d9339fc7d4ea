% 709.5: Rooms. A Room shows locked(Whole) with both doors locked, half(Face) with one unlocked, and Whole with both.

% 709.5d: a Room that enters without having been cast has both doors locked. One that was cast goes on showing the half
% that was cast, so that door is unlocked.
%! locked(Face): <Face>, locked
arrives_showing(New, locked(Whole)) :-
    propose(move(battlefield), Old, New, _), card(Old, Card), room(Card, Whole), not zone(Old, stack).
arrives_showing(New, locked(Whole)) :- result(_, move(battlefield), Old, New, _), card(Old, Card), room(Card, Whole).

% A Room that a scenario lists by one door's name has that door unlocked. Listed by its full name, it has both.
listed_door(Room, Face) :-
    setting_up, zone(Room, battlefield), card(Room, Card), room(Card, _), shows(Room, Face),
    not listed(Room, whole_card).
del(shows(Room, Face)) :- listed_door(Room, Face).
add(shows(Room, half(Face))) :- listed_door(Room, Face).

% A scenario's `unlock` action means a locked door with the given name, or any locked door of the Room with that id.
unlock_action(Action, Name) :- action_taken(Action), script(Action, special("unlock", Name)).
locked_door(Room, Door, Face) :-
    unlock_action(_, _), zone(Room, battlefield), card(Room, Card), room(Card, Whole), face(Card, Door, Face),
    not shows(Room, Whole), not shows(Room, half(Face)).
named_locked_door(Room, Door, Face) :- unlock_action(_, Name), locked_door(Room, Door, Face), printed(Face, name(Name)).
named_locked_door(Room, Door, Face) :- unlock_action(_, Name), locked_door(Room, Door, Face), label(Room, Name).

% 709.5e: as a special action at sorcery speed, a Room's controller may pay a locked door's mana cost to unlock it.
%! no_locked_door(Name): no locked door called "<Name>" is there to unlock
can_unlock(Room, Door, Face, Player) :-
    named_locked_door(Room, Door, Face), has(Room, controller(Player)), unlock_action(Action, _),
    sorcery_timing(Player), Other = Player : script_by(Action, Other).
{ pays_to_unlock(Room, Door, Face, Player) : can_unlock(Room, Door, Face, Player) } = 1 :- unlock_action(_, _).
refusal("709.5e", no_locked_door(Name)) :- unlock_action(_, Name).
add((bound(new(unlocking), this, Room); bound(new(unlocking), you, Player))) :- pays_to_unlock(Room, _, _, Player).
then(next, following(with(new(unlocking), strictness, strict), mana(Symbols))) :-
    pays_to_unlock(_, _, Face, _), printed(Face, mana_cost(Symbols)), unlock_action(Action, _), not script_free(Action).
then(after_that, following(new(unlocking), open_door(Door))) :- pays_to_unlock(_, Door, _, _).

% 709.5, 709.5c: a Room has the characteristics of its unlocked doors: the one half after the first, then both.
%! open_door(Door): unlock door <Door>
context(Context) :- following(Context, open_door(_)).
door_unlocked(Room, Door, Player) :-
    following(Context, open_door(Door)), binding(Context, this, Room), binding(Context, you, Player),
    zone(Room, battlefield).
del(shows(Room, Values)) :- door_unlocked(Room, _, _), shows(Room, Values).
add(shows(Room, half(Face))) :-
    door_unlocked(Room, Door, _), shows(Room, locked(_)), card(Room, Card), face(Card, Door, Face).
add(shows(Room, Whole)) :- door_unlocked(Room, _, _), shows(Room, half(_)), card(Room, Card), room(Card, Whole).
did("709.5e", open_door(Door)) :- door_unlocked(_, Door, _).

% 709.5h, 709.5i: triggers see a door being unlocked, whether on entering or later. The second fully unlocks the Room.
%! unlock(Door): have door <Door> unlocked
%! fully_unlock: be fully unlocked
describes(Event, unlock(Door), Room, Player) :-
    mentioned(unlock(Door)), under_review(Event), event(Event, move(battlefield), _, Room), shows(Room, half(Face)),
    face(_, Door, Face), has(Room, controller(Player)).
announce(unlock(Door), Room, Player, 1) :- door_unlocked(Room, Door, Player).
announce(fully_unlock, Room, Player, 1) :- door_unlocked(Room, _, Player), shows(Room, half(_)).

% A copy of a Room should have both halves, and locks of its own. That isn't implemented, so any copy is unsupported.
unsupported(missing_rule("709.5b")) :-
    in_view(Object), copiable(Object, Values), room_values(Card, Values), not card(Object, Card).

#program cards.

% 709.5: a Room is a split card with that subtype. It can show the whole card, either half, or neither.
%@ room(Card, Whole): the card is a Room, and shows this once both its doors are unlocked
room(Card, Whole) :- halves(Card, Whole, _), printed(Whole, subtype("Room")).
room_values(Card, (Left; half(Left); half(Right); locked(Left))) :- room(Card, _), halves(Card, Left, Right).

% 709.5, 709.5a: with both doors locked, a Room has only the type line that they share.
described(locked(Whole), Characteristic) :-
    room(_, Whole), printed(Whole, Characteristic), @name(Characteristic) = ("type"; "subtype"; "supertype").
