% What becomes of an object that changes zones.

% 400.7: an object that changes zones becomes a new object. That is made as soon as the move is proposed, so that
% replacement effects can look at it. It keeps only its owner and what it physically is.
%@ is_to_become(New, Old, Zone): the task proposes that Old become the object New, in the zone
is_to_become(New, Old, Zone) :- propose(move(Zone), Old, New, _).
is_to_become(New, Old, Zone) :- result(_, move(Zone), Old, New, _).
made_from(New, Old) :- is_to_become(New, Old, _).
add(owner(New, Player)) :- made_from(New, Old), owner(Old, Player).
add(card(New, Card)) :- made_from(New, Old), card(Old, Card).
add(token(New)) :- made_from(New, Old), token(Old).
add(blank(New)) :- made_from(New, Old), blank(Old).
add(copies(New, Count)) :- is_to_become(New, Old, _), copies(Old, Count).
add(commander(New)) :- made_from(New, Old), commander(Old).
add(label(New, Text)) :- made_from(New, Old), label(Old, Text).

% The new object shows its front face, unless it is told to show something else. A token keeps its values.
add(shows(New, Values)) :- arrives_showing(New, Values).
add(shows(New, Face)) :- made_from(New, Old), card(Old, Card), face(Card, 1, Face), not arrives_showing(New, _).
add(shows(New, Values)) :- made_from(New, Old), shows(Old, Values), not card(Old, _), not arrives_showing(New, _).

% 110.2: an arriving permanent's controller is its owner, unless another is given. A whole pile can't enter.
add(arriving(New)) :- is_to_become(New, _, battlefield).
add(default_controller(New, Player)) :- arrives_under(New, Player).
add(default_controller(New, Player)) :-
    is_to_become(New, Old, battlefield), owner(Old, Player), not arrives_under(New, _).
unsupported(library_left_out) :- is_to_become(_, Pile, battlefield), copies(Pile, _).

% 400.7: when the move is performed, the old object leaves its zone and the new one is in the other.
%! moves(Object, Zone): <Object> goes to <Zone>
%@ moved(Event, Old, New, Zone): Old goes to the zone in this call, and becomes New. A new token's Old is `none`
moved(Event, Old, New, Zone) :- happening(Event, move(Zone), Old, New, _).
departing(Old) :- moved(_, Old, _, _), Old != none.
add(zone(New, Zone)) :- moved(_, _, New, Zone).
del(arriving(New)) :- moved(_, _, New, battlefield).
did("400.7", moves(New, Zone)) :- moved(_, _, New, Zone), Zone != stack.
del(zone(Old, Zone)) :- departing(Old), zone(Old, Zone).
del(on_stack(Old, Level)) :- departing(Old), on_stack(Old, Level).

% 608.2h: the old object's last known information is kept for whatever still refers to it.
add(was_in(Old, Zone)) :- departing(Old), zone(Old, Zone).
add(has(Old, Characteristic)) :- departing(Old), has(Old, Characteristic).

% 613.7d: an object gets a timestamp as it enters a zone. Only those whose timestamps could matter are given one.
gets_timestamp(New) :- moved(_, _, New, _), card(New, Card), timestamp_matters(Card).
gets_timestamp(New) :- moved(_, _, New, battlefield), all_timestamps_matter.
gets_timestamp(New) :- moved(_, _, New, battlefield), token(New), timestamp_matters(_), not needs_no_timestamp(New).
needs_no_timestamp(Token) :- moved(_, _, Token, battlefield), shows(Token, Face), untimed_token(Face).

% 400.7j: a spell or ability that moves an object can find what it became, through any number of its own moves.
% It can't if another effect sent the object to a hand or library instead.
can_find(Identity, Old, New) :-
    moved(Event, Old, New, _), cause(Event, Identity), Old != none, Old != Identity,
    not hidden_by_another_effect(Event, Identity).
hidden_by_another_effect(Event, Identity) :- due_to_another_effect(Event, move(hand; library), Identity).
add(bound(Identity, follows(Old), New)) :- can_find(Identity, Old, New).
del(bound(Identity, follows(First), Old)) :- can_find(Identity, Old, _), bound(Identity, follows(First), Old).
add(bound(Identity, follows(First), New)) :- can_find(Identity, Old, New), bound(Identity, follows(First), Old).

% 400.7e, 603.6: an ability that triggers on a move can find what the object became, though not in a library.
event_binding(Event, follows(Old), New) :-
    noticing(_, before), under_review(Event), event(Event, move(Zone), Old, New), Old != none, Zone != library.

% 400.7e: a card that the text names along with its zone is found only while it is in that zone.
%! still_in(Set, Zone): <Set>, in <Zone>
operand(still_in(Set, Zone), Set) :- expression(still_in(Set, Zone)).
fits(Context, still_in(Set, Zone), Card) :-
    asked(Context, still_in(Set, Zone)), member(Context, Set, Card), zone(Card, Zone).
names_particular_things(still_in(Set, Zone)) :- expression(still_in(Set, Zone)).
