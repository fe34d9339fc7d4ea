% Which of the objects that a card has been is read.
%
% A reference points at an object as it was when it was named. Instructions act on what that has become, if the ability
% can find it. Information comes from the object itself, as it last was if it is gone, with the exceptions below.

% 400.7, 400.7j: a reference means the object that was named. But once the effect has put that onto the battlefield,
% "it" and "that creature" are the permanent.
became_permanent(Context, Old, New) :- binding(Context, follows(Old), New), located(New, battlefield).
now_refers_to(Context, Role, New) :-
    originally_points_at(Context, Role, Old), became_permanent(Context, Old, New),
    not binding(Context, strayed(Role), Old).
now_refers_to(Context, Role, Old) :- originally_points_at(Context, Role, Old), binding(Context, strayed(Role), Old).
now_refers_to(Context, Role, Thing) :-
    originally_points_at(Context, Role, Thing), not became_permanent(Context, Thing, _),
    not binding(Context, expected(Role, _), Thing).

% 603.7c: what an effect sends to the battlefield is `expected` there until it arrives. If it never does, "it" means
% nothing, to later instructions and to delayed triggers.
sent_to_battlefield(Context, Role) :- told_to_move(Context, Set, battlefield, _), reference(Set, Role).
sent_to_battlefield(Context, this) :- told_to_move(Context, this_in(_), battlefield, _).
add(bound(Identity, expected(Role, Identity), Thing)) :-
    sent_to_battlefield(Context, Role), originally_points_at(Context, Role, Thing), not zone(Thing, battlefield),
    not became_permanent(Context, Thing, _), root_context(Context, Identity).
reached_battlefield(Identity, Old) :- moved(Event, Old, _, battlefield), cause(Event, Identity).
reached_battlefield(Identity, First) :- reached_battlefield(Identity, Old), bound(Identity, follows(First), Old).
del(bound(Identity, expected(Role, By), Thing)) :-
    reached_battlefield(Identity, Thing), bound(Identity, expected(Role, By), Thing).

% A card that failed to enter can still be moved somewhere else by the same effect, or be asked for its owner.
may_mean_the_card(Context, Set) :- told_to_move(Context, Set, _, _).
may_mean_the_card(Context, (First; Second)) :- may_mean_the_card(Context, (and(First, Second); or(First, Second))).
may_mean_the_card(Context, this) :- may_mean_the_card(Context, this_in(_)).
may_mean_the_card(Context, Set) :- asked(Context, (remaining(Set); owner_of(Set); controller_of(Set))).
fits(Context, Set, Thing) :-
    binding(Context, expected(Role, Identity), Thing), root_context(Context, Identity), may_mean_the_card(Context, Set),
    asked(Context, Set), reference(Set, Role), originally_points_at(Context, Role, Thing).

% While the events that are to happen together are still being gathered, an expected card may yet arrive.
now_refers_to(Context, Role, Thing) :-
    binding(Context, expected(Role, Identity), Thing), originally_points_at(Context, Role, Thing),
    gathering(Identity, Batch), in_batch(Batch, Event), event(Event, move(battlefield), _, _).

% 400.7: "this creature" isn't found again if the ability sacrificed or destroyed it as just one among others.
%@ set_not_followed(Context, Set): the objects of the set aren't followed to their new zones
sacrificed_or_destroyed(Context, Set) :- following(Context, (sacrifice(_, Set); destroy(Set); destroy(Set, _))).
add(bound(Identity, untraced, yes)) :-
    sacrificed_or_destroyed(Context, Set), Set = (the(picked(_)); permanents(_)), member(Context, Set, Source),
    binding(Context, this, Source), root_context(Context, Identity).
set_not_followed(Context, this) :- binding(Context, untraced, yes).

% 400.7, 115.3: a target isn't found again if the ability moved it before its text came to that target, as when an
% earlier mode has the same object as its target. Such a target has `strayed`.
temporary_role(unreached).
add(bound(Object, unreached, Slot)) :- resolving(Object), bound(Object, aimed, Slot).
del(bound(Identity, unreached, Slot)) :-
    following(Context, _), root_context(Context, Identity), bound(Identity, unreached, Slot), asked(Context, Set),
    reference(Set, target(Slot)).
add(bound(Identity, strayed(target(Slot)), Old)) :-
    moved(Event, Old, _, _), cause(Event, Identity), bound(Identity, unreached, Slot),
    bound(Identity, target(Slot), Old).

% 400.7: a target that has strayed isn't followed by a loop over it, or by a larger set that it is part of.
%@ object_not_followed(Context, Set, Object): this object of the set isn't followed to its new zone
add(bound(Identity, strayed(each(Loop)), Old)) :-
    following(Context, for_each(Loop, Set, _)), object_not_followed(Context, Set, Old), root_context(Context, Identity).
object_not_followed(Context, Set, Old) :-
    binding(Context, strayed(Role), Old), asked(Context, Set), reference(Set, Role).
object_not_followed(Context, and(Set, More), Old) :-
    object_not_followed(Context, Set, Old), asked(Context, and(Set, More)).
object_not_followed(Context, or(Set, More), Old) :-
    object_not_followed(Context, Set, Old), asked(Context, or(Set, More)).
object_not_followed(Context, or(More, Set), Old) :-
    object_not_followed(Context, Set, Old), asked(Context, or(More, Set)).

% 400.7, 611.2c: an effect on a permanent's characteristics doesn't follow it to a graveyard, hand or library.
%@ card_of_former_permanent(Context, Card): a permanent named by the effect became Card in a graveyard, hand or library
card_of_former_permanent(Context, Card) :-
    creating(Context, _, _), binding(Context, follows(Old), Card), was_in(Old, battlefield),
    zone(Card, (graveyard; hand; library)).

% 109.2a: what the text calls a card is never read as the permanent that it has become.
%! card_of(Set): <Set> (the card)
operand(card_of(Set), Set) :- expression(card_of(Set)).
names_particular_things(card_of(Set)) :- expression(card_of(Set)).
role_of(Set, Role) :- expression(card_of(Set)), reference(Set, Role).
role_of(this_way(Verb), this_way(Verb)) :- expression(card_of(this_way(Verb))).
originally_meant(Context, Set, Thing) :-
    asked(Context, card_of(Set)), role_of(Set, Role), originally_points_at(Context, Role, Thing),
    not binding(Context, strayed(Role), Thing).
originally_meant(Context, Set, Thing) :- asked(Context, card_of(Set)), not role_of(Set, _), fits(Context, Set, Thing).
fits(Context, card_of(Set), Thing) :- originally_meant(Context, Set, Thing), not read_as(Context, Thing, _).
fits(Context, card_of(Set), Card) :- originally_meant(Context, Set, Thing), read_as(Context, Thing, Card).

% 400.7e, 400.7j: if the ability saw a permanent or spell go to a public zone, "that card" is what it became there.
%@ became(Old, Card): the permanent or spell Old left for a public zone, where it was the object Card
%@ tracks_cards_of_objects: a loaded card speaks of something as a card
add(became(Old, Card)) :-
    tracks_cards_of_objects, moved(_, Old, Card, (graveyard; exile; command)), zone(Old, (battlefield; stack)).
read_as(Context, Old, Card) :- asked(Context, card_of(_)), binding(Context, follows(Old), _), became(Old, Card).
#program cards.
tracks_cards_of_objects :- term(card_of(_)).

#program base.

% 708.12: a face-down permanent that is revealed is read as its card, with no effects applied.
revealed_face_down(Identity, Object, new(revealed(Object))) :-
    following(Context, reveal(_, Set)), tracks_cards_of_objects, member(Context, Set, Object), face_down_by(Object, _),
    root_context(Context, Identity).
add((bound(Identity, revealed(Object), Card); was_in(Card, battlefield))) :- revealed_face_down(Identity, Object, Card).
add(owner(Card, Player)) :- revealed_face_down(_, Object, Card), owner(Object, Player).
add(card(Card, Printed)) :- revealed_face_down(_, Object, Card), card(Object, Printed).
add(blank(Card)) :- revealed_face_down(_, Object, Card), blank(Object).
add(unseen(Card, Secret)) :- revealed_face_down(_, Object, Card), unseen(Object, Secret).
add(has(Card, Characteristic)) :-
    revealed_face_down(_, Object, Card), shows(Object, Face), face_has(Face, Characteristic).
read_as(Context, Object, Card) :- asked(Context, card_of(_)), binding(Context, revealed(Object), Card).

% 603.2: in "whenever a creature an opponent controls enters, that player ...", the player is whoever controlled the
% object when the ability triggered.
%! first_controller_of(Set): the player who then controlled <Set>
%@ recalls_controller(Ability, Role): the ability speaks of who controlled the party to its event that has this role
operand(first_controller_of(Set), Set) :- expression(first_controller_of(Set)).
add(bound(Trigger, held_by(Object), Player)) :-
    triggered_by(Trigger, About), fires(Trigger, _, Ability), recalls_controller(Ability, Role),
    binding(About, Role, Object), controller_or_owner(Object, Player).
party_to_event(Context, Role, Object) :-
    asked(Context, first_controller_of(the(Role))), originally_points_at(Context, Role, Object).
fits(Context, first_controller_of(the(Role)), Player) :-
    party_to_event(Context, Role, Object), binding(Context, held_by(Object), Player).
fits(Context, first_controller_of(the(Role)), Player) :-
    party_to_event(Context, Role, Object), not binding(Context, held_by(Object), _),
    controller_or_owner(Object, Player).
#program cards.
recalls_controller(Ability, Role) :- in_trigger_effect(Ability, first_controller_of(the(Role; outer(Role)))).
