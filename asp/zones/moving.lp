% Instructions that move objects to another zone. new_objects.lp has what becomes of an object that moves.

% An instruction moves each object of its set that can go there, all in one event. The zones aren't kept by player, so a
% card is always in its owner's library, hand or graveyard (400.3).
% 701.13a, 406.2: to exile an object is to move it to `exile`, from whichever zone it is in.
%! [payable] move(Set, Zone): put <Set> into <Zone>
%! [payable] move(Set, Zone, How): put <Set> into <Zone>, <How>
%@ told_to_move(Context, Set, Zone, How): the instruction says to move the set to the zone. How is each of its riders
%@ sent_to(Object, Zone, How): the instruction tries to move the object to the zone. How is each of its riders
%@ cannot_move_to(Object, Zone): the object can't go to the zone that it is sent to, and stays where it is
told_to_move(Context, Set, Zone, nothing) :- following(Context, move(Set, Zone)).
told_to_move(Context, Set, Zone, How) :- following(Context, move(Set, Zone, How)).
told_to_move(Context, Set, Zone, (First; Second)) :- told_to_move(Context, Set, Zone, and(First, Second)).
asks(Context, Set) :- told_to_move(Context, Set, _, _).
sent_to(Object, Zone, How) :-
    told_to_move(Context, Set, Zone, How), member(Context, Set, Object), zone(Object, _), not pile_to_split(_, _).
moving(Object, Zone) :- sent_to(Object, Zone, _), not cannot_move_to(Object, Zone).
propose(move(Zone), Object, new(next(Object)), 1) :- moving(Object, Zone).

% 118.3: a cost that moves a particular object can't be paid if nothing moves. A pick checks its own number.
%! is_gone(Set): <Set> isn't there
may_be_empty :- told_to_move(Context, the(picked(Pick)), _, _), not referent(Context, the(picked(Pick)), _).
may_be_empty :- told_to_move(_, Set, _, _), not names_particular_things(Set).
impossible("118.3", is_gone(Set)) :-
    told_to_move(_, Set, _, _), not moving(_, _), not moved_within_library(_), not pile_to_split(_, _),
    not may_be_empty.

% A pile of identical cards is split into single cards before it leaves the library.
%@ pile_to_split(Pile, Size): the pile, of Size cards, is split up before it is moved
pile_to_split(Pile, Size) :-
    told_to_move(Context, Set, Zone, _), Zone != library, member(Context, Set, Pile), copies(Pile, Size), Size <= 200.
splitting(Pile, Size) :- pile_to_split(Pile, Size).
then(next, following(Context, Instruction)) :- pile_to_split(_, _), following(Context, Instruction).

% 400.4a: an instant or sorcery can't enter the battlefield, unless it would do so transformed or face down.
cannot_move_to(Object, battlefield) :-
    sent_to(Object, battlefield, _), has(Object, type(instant; sorcery)),
    not sent_to(Object, battlefield, transformed), not sent_to(Object, battlefield, face_down).

% 406.7: an object that is sent to the zone that it is in doesn't move, except that one in exile is exiled anew.
cannot_move_to(Object, Zone) :- sent_to(Object, Zone, _), zone(Object, Zone), Zone != exile.

% 111.8: a token that has left the battlefield moves no more.
cannot_move_to(Object, Zone) :-
    sent_to(Object, Zone, _), token(Object), not zone(Object, battlefield), not zone(Object, stack).

% 110.5b: a permanent enters tapped if the instruction says so.
add(tapped(new(next(Object)))) :- sent_to(Object, battlefield, tapped), moving(Object, battlefield).

% 122.6, 122.6a: the counters that a permanent enters with are put on it, by its controller.
% A card that is exiled with counters just has them.
%! with_counters(Kind, Amount): with <Amount> <Kind> counter(s) on it
asks(Context, Amount) :- told_to_move(Context, _, _, with_counters(_, Amount)).
arrives_with_counters(Object, Zone, Kind, Count) :-
    told_to_move(Context, _, Zone, with_counters(Kind, Amount)), quantity(Context, Amount, Count), Count > 0,
    moving(Object, Zone).
propose(put_counters(Kind), new(next(Object)), Player, Count) :-
    arrives_with_counters(Object, battlefield, Kind, Count), arrives_under(new(next(Object)), Player).
propose(put_counters(Kind), new(next(Object)), Player, Count) :-
    arrives_with_counters(Object, battlefield, Kind, Count), not arrives_under(new(next(Object)), _),
    owner(Object, Player).
add(counters(new(next(Object)), Kind, Count)) :- arrives_with_counters(Object, exile, Kind, Count).

% 303.4i, 301.5e: something that is told to enter attached does so if that is legal. Otherwise an Aura stays where it
% is, and an Equipment enters unattached.
%! onto(Set): attached to <Set>
asks(Context, Host) :- told_to_move(Context, _, battlefield, onto(Host)).
attachment_asked(Card) :-
    told_to_move(_, _, battlefield, onto(_)), has(Card, subtype("Aura"; "Equipment")),
    zone(Card, Zone), Zone != battlefield.
enters_attached_to(Object, Thing) :-
    sent_to(Object, battlefield, onto(Host)), acting(Context), member(Context, Host, Thing), can_attach(Object, Thing),
    not sent_to(Object, battlefield, transformed).
cannot_move_to(Aura, battlefield) :-
    sent_to(Aura, battlefield, onto(_)), has(Aura, subtype("Aura")), not enters_attached_to(Aura, _).
add(attached(new(next(Object)), Thing)) :- enters_attached_to(Object, Thing), moving(Object, battlefield).

% 712.14a: a card that enters transformed and attached stays where it is if the host is gone. Whether its back face can
% enchant the host is checked as it enters (actions/attaching.lp).
enters_attached_to(Object, Thing) :-
    sent_to(Object, battlefield, onto(Host)), sent_to(Object, battlefield, transformed), acting(Context),
    member(Context, Host, Thing).
cannot_move_to(Object, battlefield) :-
    sent_to(Object, battlefield, onto(_)), sent_to(Object, battlefield, transformed), not enters_attached_to(Object, _).

% 110.2a: a permanent enters under the control of the player who puts it there, unless the effect says otherwise.
%! under(Player): under the control of <Player>
%! its_owner: under its owner's control
asks(Context, Who) :- told_to_move(Context, _, _, under(Who)).
arrives_under(new(next(Object)), Player) :-
    told_to_move(Context, _, _, under(Who)), moving(Object, battlefield), member(Context, Who, Player).
arrives_under(new(next(Object)), Player) :-
    told_to_move(Context, _, battlefield, _), not told_to_move(Context, _, _, under(_)),
    not told_to_move(Context, _, _, its_owner), moving(Object, battlefield), binding(Context, you, Player).

% 800.4b: an object that would enter under the control of a player who has left the game stays where it is.
cannot_move_to(Object, battlefield) :-
    sent_to(Object, battlefield, under(Who)), left_game(Player), acting(Context), fits(Context, Who, Player),
    not member(Context, Who, _).
