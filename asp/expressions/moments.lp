% 400.7, 608.2h: which of the objects that a card has been is read.
%
% A reference points at an object as it was when it was named. Instructions act on what that has become, if the ability
% can find it. Information comes from the object itself, as it last was if it is gone, with the exceptions below.

% 400.7j: once an effect has put an object onto the battlefield, "it" and "that creature" are the permanent.
superseded(Context, Old, New) :- binding(Context, follows(Old), New), located(New, battlefield).
refers(Context, Role, New) :-
    points(Context, Role, Old), superseded(Context, Old, New), not binding(Context, strayed(Role), Old).
refers(Context, Role, Old) :- points(Context, Role, Old), binding(Context, strayed(Role), Old).
refers(Context, Role, Thing) :-
    points(Context, Role, Thing), not superseded(Context, Thing, _), not binding(Context, expected(Role, _), Thing).

% 603.7c: if it didn't get there, there is no such permanent. The instructions may still put the card somewhere else.
summoned(Context, Role) :- ordered_move(Context, Set, battlefield, _), reference(Set, Role).
summoned(Context, this) :- ordered_move(Context, this_in(_), battlefield, _).
add(bound(Identity, expected(Role, Identity), Thing)) :-
    summoned(Context, Role), points(Context, Role, Thing), not zone(Thing, battlefield),
    not superseded(Context, Thing, _), home(Context, Identity).
brought_in(Identity, Old) :- moved(Event, Old, _, battlefield), cause(Event, Identity).
brought_in(Identity, First) :- brought_in(Identity, Old), bound(Identity, follows(First), Old).
del(bound(Identity, expected(Role, By), Thing)) :- brought_in(Identity, Thing), bound(Identity, expected(Role, By), Thing).
still_a_card(Context, Set) :- ordered_move(Context, Set, _, _).
still_a_card(Context, (First; Second)) :- still_a_card(Context, (and(First, Second); or(First, Second))).
still_a_card(Context, this) :- still_a_card(Context, this_in(_)).
still_a_card(Context, Set) :- asked(Context, (remaining(Set); owner_of(Set); controller_of(Set))).
fits(Context, Set, Thing) :-
    binding(Context, expected(Role, Identity), Thing), home(Context, Identity), still_a_card(Context, Set),
    asked(Context, Set), reference(Set, Role), points(Context, Role, Thing).
% Until the events that are being gathered happen, it may yet arrive.
refers(Context, Role, Thing) :-
    binding(Context, expected(Role, Identity), Thing), points(Context, Role, Thing), gathering(Identity, Batch),
    in_batch(Batch, Event), event(Event, move(battlefield), _, _).

% 400.7: "this creature" isn't found again if the ability gave it up as just one creature among others.
%@ lost_track(Context, Set): the set isn't followed to its new zone
given_up(Context, Set) :- following(Context, (sacrifice(_, Set); destroy(Set); destroy(Set, _))).
add(bound(Identity, untraced, yes)) :-
    given_up(Context, Set), Set = (the(picked(_)); permanents(_)), member(Context, Set, Source),
    binding(Context, this, Source), home(Context, Identity).
lost_track(Context, this) :- binding(Context, untraced, yes).

% 400.7, 115.3: nor is a target that the ability moved before its text came to that target, as for an earlier mode.
%@ strayed(Context, Set, Object): this one of the set isn't followed to its new zone
fleeting(unreached).
add(bound(Object, unreached, Slot)) :- resolving(Object), bound(Object, aimed, Slot).
del(bound(Identity, unreached, Slot)) :-
    following(Context, _), home(Context, Identity), bound(Identity, unreached, Slot), asked(Context, Set),
    reference(Set, target(Slot)).
add(bound(Identity, strayed(target(Slot)), Old)) :-
    moved(Event, Old, _, _), cause(Event, Identity), bound(Identity, unreached, Slot),
    bound(Identity, target(Slot), Old).
add(bound(Identity, strayed(each(Loop)), Old)) :-
    following(Context, for_each(Loop, Set, _)), strayed(Context, Set, Old), home(Context, Identity).
strayed(Context, Set, Old) :- binding(Context, strayed(Role), Old), asked(Context, Set), reference(Set, Role).
strayed(Context, and(Set, More), Old) :- strayed(Context, Set, Old), asked(Context, and(Set, More)).
strayed(Context, or(Set, More), Old) :- strayed(Context, Set, Old), asked(Context, or(Set, More)).
strayed(Context, or(More, Set), Old) :- strayed(Context, Set, Old), asked(Context, or(More, Set)).

% 611.2c: nor does an effect on a permanent's characteristics follow it to a graveyard, hand or library.
%@ fallen(Context, Card): the card is what a permanent became there
fallen(Context, Card) :-
    creating(Context, _, _), binding(Context, follows(Old), Card), was_in(Old, battlefield),
    zone(Card, (graveyard; hand; library)).

% 109.2a: what the text calls a card is never read as the permanent that it has become.
%! card_of(Set): <Set> (the card)
operand(card_of(Set), Set) :- expression(card_of(Set)).
anchored(card_of(Set)) :- expression(card_of(Set)).
role_of(Set, Role) :- expression(card_of(Set)), reference(Set, Role).
role_of(this_way(Verb), this_way(Verb)) :- expression(card_of(this_way(Verb))).
first_meant(Context, Set, Thing) :-
    asked(Context, card_of(Set)), role_of(Set, Role), points(Context, Role, Thing),
    not binding(Context, strayed(Role), Thing).
first_meant(Context, Set, Thing) :- asked(Context, card_of(Set)), not role_of(Set, _), fits(Context, Set, Thing).
fits(Context, card_of(Set), Thing) :- first_meant(Context, Set, Thing), not read_as(Context, Thing, _).
fits(Context, card_of(Set), Card) :- first_meant(Context, Set, Thing), read_as(Context, Thing, Card).

% 400.7e, 400.7j: nor as the permanent or spell that it was, if the ability saw it go to a public zone.
%@ became(Old, Card): the permanent or spell left for a public zone, where it was this object
%@ cards_traced: a loaded card speaks of something as a card
add(became(Old, Card)) :-
    cards_traced, moved(_, Old, Card, (graveyard; exile; command)), zone(Old, (battlefield; stack)).
read_as(Context, Old, Card) :- asked(Context, card_of(_)), binding(Context, follows(Old), _), became(Old, Card).

% 708.12: a face-down permanent that is revealed is read as its card, with no effects.
shown_face(Identity, Object, new(revealed(Object))) :-
    following(Context, reveal(_, Set)), cards_traced, member(Context, Set, Object), hidden_as(Object, _),
    home(Context, Identity).
add((bound(Identity, revealed(Object), Card); was_in(Card, battlefield))) :- shown_face(Identity, Object, Card).
add(owner(Card, Player)) :- shown_face(_, Object, Card), owner(Object, Player).
add(card(Card, Printed)) :- shown_face(_, Object, Card), card(Object, Printed).
add(blank(Card)) :- shown_face(_, Object, Card), blank(Object).
add(unseen(Card, Secret)) :- shown_face(_, Object, Card), unseen(Object, Secret).
add(has(Card, Characteristic)) :- shown_face(_, Object, Card), shows(Object, Face), face_has(Face, Characteristic).
read_as(Context, Object, Card) :- asked(Context, card_of(_)), binding(Context, revealed(Object), Card).

% 603.2: in "whenever a creature an opponent controls enters, that player ...", the player is fixed by the event.
%! first_controller_of(Set): the player who then controlled <Set>
%@ recalls_controller(Ability, Role): the ability speaks of who controlled this party to its event
operand(first_controller_of(Set), Set) :- expression(first_controller_of(Set)).
add(bound(Trigger, held_by(Object), Player)) :-
    triggered_by(Trigger, About), fires(Trigger, _, Ability), recalls_controller(Ability, Role),
    binding(About, Role, Object), held_by(Object, Player).
involved(Context, Role, Object) :- asked(Context, first_controller_of(the(Role))), points(Context, Role, Object).
fits(Context, first_controller_of(the(Role)), Player) :-
    involved(Context, Role, Object), binding(Context, held_by(Object), Player).
fits(Context, first_controller_of(the(Role)), Player) :-
    involved(Context, Role, Object), not binding(Context, held_by(Object), _), held_by(Object, Player).

#program cards.
recalls_controller(Ability, Role) :- said(Ability, first_controller_of(the(Role; outer(Role)))).
cards_traced :- term(card_of(_)).
