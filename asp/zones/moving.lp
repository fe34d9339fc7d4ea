% 400.7: an object that changes zones becomes a new object.

%! [payable] move(Set, Zone): put <Set> into <Zone>
%! [payable] move(Set, Zone, How): put <Set> into <Zone>, <How>
%! under(Player): under the control of <Player>
%@ ordered_move(Context, Set, Zone, How): the instruction says to move the set, in this way among others
%@ sent(Object, Zone, How): the instruction moves the object, in this way among others
%@ stuck(Object, Zone): but it can't go there, and stays where it is
ordered_move(Context, Set, Zone, nothing) :- following(Context, move(Set, Zone)).
ordered_move(Context, Set, Zone, How) :- following(Context, move(Set, Zone, How)).
ordered_move(Context, Set, Zone, (First; Second)) :- ordered_move(Context, Set, Zone, and(First, Second)).
asks(Context, Set) :- ordered_move(Context, Set, _, _).
sent(Object, Zone, How) :-
    ordered_move(Context, Set, Zone, How), member(Context, Set, Object), zone(Object, _), not bulky(_, _).
moving(Object, Zone) :- sent(Object, Zone, _), not stuck(Object, Zone).

% 118.3: a cost fails if its object is gone. A pick has said for itself whether there was enough.
%! is_gone(Set): <Set> isn't there
may_be_empty :- ordered_move(Context, the(picked(Pick)), _, _), not referent(Context, the(picked(Pick)), _).
may_be_empty :- ordered_move(_, Set, _, _), not anchored(Set).
impossible("118.3", is_gone(Set)) :-
    ordered_move(_, Set, _, _), not moving(_, _), not reshelved(_), not bulky(_, _), not may_be_empty.

% The cards of a pile leave the library as separate objects.
bulky(Pile, Size) :-
    ordered_move(Context, Set, Zone, _), Zone != library, member(Context, Set, Pile), copies(Pile, Size), Size <= 200.
splitting(Pile, Size) :- bulky(Pile, Size).
then(next, following(Context, Instruction)) :- bulky(_, _), following(Context, Instruction).

% 400.4a: instants and sorceries don't enter the battlefield. 111.8: a token that has left it moves no more.
stuck(Object, battlefield) :-
    sent(Object, battlefield, _), has(Object, type(instant; sorcery)),
    not sent(Object, battlefield, transformed), not sent(Object, battlefield, face_down).
stuck(Object, Zone) :- sent(Object, Zone, _), zone(Object, Zone), Zone != exile.
stuck(Object, Zone) :- sent(Object, Zone, _), token(Object), not zone(Object, battlefield), not zone(Object, stack).

propose(move(Zone), Object, new(next(Object)), 1) :- moving(Object, Zone).
add(tapped(new(next(Object)))) :- sent(Object, battlefield, tapped), moving(Object, battlefield).

% 122.6: counters that a permanent is given as it enters are put on it.
%! with_counters(Kind, Amount): with <Amount> <Kind> counter(s) on it
asks(Context, Amount) :- ordered_move(Context, _, _, with_counters(_, Amount)).
brings(Object, Zone, Kind, Count) :-
    ordered_move(Context, _, Zone, with_counters(Kind, Amount)), quantity(Context, Amount, Count), Count > 0,
    moving(Object, Zone).
propose(put_counters(Kind), new(next(Object)), Player, Count) :-
    brings(Object, battlefield, Kind, Count), arrives_under(new(next(Object)), Player).
propose(put_counters(Kind), new(next(Object)), Player, Count) :-
    brings(Object, battlefield, Kind, Count), not arrives_under(new(next(Object)), _), owner(Object, Player).
add(counters(new(next(Object)), Kind, Count)) :- brings(Object, exile, Kind, Count).

% 303.4i, 301.5e: an Aura that can't be attached as told stays where it is. An Equipment enters unattached.
%! onto(Set): attached to <Set>
asks(Context, Host) :- ordered_move(Context, _, battlefield, onto(Host)).
attachment_asked(Card) :-
    ordered_move(_, _, battlefield, onto(_)), has(Card, subtype("Aura"; "Equipment")),
    zone(Card, Zone), Zone != battlefield.
fitted(Object, Thing) :-
    sent(Object, battlefield, onto(Host)), acting(Context), member(Context, Host, Thing), can_attach(Object, Thing),
    not sent(Object, battlefield, transformed).
% 712.14a: one that enters transformed is judged by its back face, as it enters.
fitted(Object, Thing) :-
    sent(Object, battlefield, onto(Host)), sent(Object, battlefield, transformed), acting(Context),
    member(Context, Host, Thing).
stuck(Object, battlefield) :-
    sent(Object, battlefield, onto(_)), sent(Object, battlefield, transformed), not fitted(Object, _).
stuck(Aura, battlefield) :- sent(Aura, battlefield, onto(_)), has(Aura, subtype("Aura")), not fitted(Aura, _).
add(attached(new(next(Object)), Thing)) :- fitted(Object, Thing), moving(Object, battlefield).

% 110.2a: a permanent enters under the control of whoever puts it there, unless the effect says otherwise.
asks(Context, Who) :- ordered_move(Context, _, _, under(Who)).
arrives_under(new(next(Object)), Player) :-
    ordered_move(Context, _, _, under(Who)), moving(Object, battlefield), member(Context, Who, Player).
% 800.4b: not if that player has left the game.
stuck(Object, battlefield) :-
    sent(Object, battlefield, under(Who)), left_game(Player), acting(Context), fits(Context, Who, Player),
    not member(Context, Who, _).
%! its_owner: under its owner's control
arrives_under(new(next(Object)), Player) :-
    ordered_move(Context, _, battlefield, _), not ordered_move(Context, _, _, under(_)),
        not ordered_move(Context, _, _, its_owner),
    moving(Object, battlefield), binding(Context, you, Player).

% The new object is made as the move is proposed, so that replacement effects can look at it.
bound_for(New, Old, Zone) :- propose(move(Zone), Old, New, _).
bound_for(New, Old, Zone) :- result(_, move(Zone), Old, New, _).
born(New, Old) :- bound_for(New, Old, _).
add(owner(New, Player)) :- born(New, Old), owner(Old, Player).
add(card(New, Card)) :- born(New, Old), card(Old, Card).
add(shows(New, Values)) :- arrives_showing(New, Values).
add(shows(New, Face)) :- born(New, Old), card(Old, Card), face(Card, 1, Face), not arrives_showing(New, _).
add(shows(New, Values)) :- born(New, Old), shows(Old, Values), not card(Old, _), not arrives_showing(New, _).
add(token(New)) :- born(New, Old), token(Old).
add(blank(New)) :- born(New, Old), blank(Old).
add(copies(New, Count)) :- bound_for(New, Old, _), copies(Old, Count).
add(commander(New)) :- born(New, Old), commander(Old).
add(label(New, Text)) :- born(New, Old), label(Old, Text).
add(arriving(New)) :- bound_for(New, _, battlefield).
add(default_controller(New, Player)) :- arrives_under(New, Player).
add(default_controller(New, Player)) :- bound_for(New, Old, battlefield), owner(Old, Player), not arrives_under(New, _).
unsupported(library_left_out) :- bound_for(_, Pile, battlefield), copies(Pile, _).

%@ bound_for(New, Old, Zone): the task proposes that Old become New in this zone
%@ bulky(Pile, Size): the pile is split up before it is moved
%@ moved(Event, Old, New, Zone): the move is performed in this call. A token's Old is `none`
%! moves(Object, Zone): <Object> goes to <Zone>
moved(Event, Old, New, Zone) :- happening(Event, move(Zone), Old, New, _).
departing(Old) :- moved(_, Old, _, _), Old != none.
add(zone(New, Zone)) :- moved(_, _, New, Zone).
del(arriving(New)) :- moved(_, _, New, battlefield).
did("400.7", moves(New, Zone)) :- moved(_, _, New, Zone), Zone != stack.
del(zone(Old, Zone)) :- departing(Old), zone(Old, Zone).
del(on_stack(Old, Level)) :- departing(Old), on_stack(Old, Level).

% 608.2h: its last known information stays for whatever still refers to it.
add(was_in(Old, Zone)) :- departing(Old), zone(Old, Zone).
add(has(Old, Characteristic)) :- departing(Old), has(Old, Characteristic).

% 613.7d: it gets a timestamp in its new zone.
stamping(New) :- moved(_, _, New, _), card(New, Card), timed(Card).
stamping(New) :- moved(_, _, New, battlefield), everything_timed.
stamping(New) :- moved(_, _, New, battlefield), token(New), timed(_), not timeless(New).
timeless(Token) :- moved(_, _, Token, battlefield), shows(Token, Face), untimed_token(Face).

% 400.7j: the effect that moved it can find it.
finder(Identity, Old, New) :-
    moved(Event, Old, New, _), cause(Event, Identity), Old != none, Old != Identity, not hidden_from(Event, Identity).
% Unless another effect has sent it to a hidden zone.
hidden_from(Event, Identity) :- anothers_doing(Event, move(hand; library), Identity).
add(bound(Identity, follows(Old), New)) :- finder(Identity, Old, New).
del(bound(Identity, follows(First), Old)) :- finder(Identity, Old, _), bound(Identity, follows(First), Old).
add(bound(Identity, follows(First), New)) :- finder(Identity, Old, New), bound(Identity, follows(First), Old).

% 400.7e, 603.6: so can an ability that triggered on the move, though not in a library.
event_binding(Event, follows(Old), New) :-
    noticing(_, before), under_review(Event), event(Event, move(Zone), Old, New), Old != none, Zone != library.

% 400.7e: a card that is named with its zone has to be there.
%! still_in(Set, Zone): <Set>, in <Zone>
operand(still_in(Set, Zone), Set) :- expression(still_in(Set, Zone)).
fits(Context, still_in(Set, Zone), Card) :-
    asked(Context, still_in(Set, Zone)), member(Context, Set, Card), zone(Card, Zone).
anchored(still_in(Set, Zone)) :- expression(still_in(Set, Zone)).
