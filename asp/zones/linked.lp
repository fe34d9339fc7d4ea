% Linked abilities that refer to what their source exiled, or put onto the battlefield.

% 607.2a, 607.2b: an object exiles a card by one of its instructions, or by its replacement effect.
% An ability that exiles its own source by name calls that "this" or "it", so that doesn't count.
%@ tracks_exile: a loaded card refers to what it has exiled
set_to_exile(Context, Set) :- told_to_move(Context, Set, exile, _), tracks_exile.
set_to_exile(Context, (First; Second)) :- set_to_exile(Context, (and(First, Second); or(First, Second))).
exiles_itself(Object) :- set_to_exile(Context, (this; this_in(_))), binding(Context, this, Object).
exiles(Context, new(next(Object))) :- tracks_exile, moving(Object, exile), acting(Context), not exiles_itself(Object).
exiles(Context, New) :-
    tracks_exile, following(Context, send_to(exile)), modifying(Event), event(Event, move(_), _, New).
#program cards.
tracks_exile :- term(the_exiled; exiled_with(_)).

#program base.

% 607.2a, 607.2b: each exiled card is recorded with the object that exiled it, and among the ability's own results.
%! own_exile: what this ability exiled
%@ exiled_by(Card, Source, Ability): the source exiled the card. Ability is `none` unless it says "the exiled card"
named_roles(own_exile).
add(exiled_by(New, Source, Ability)) :-
    exiles(Context, New), binding(Context, this, Source), linking_ability(Context, Ability).
add(exiled_by(New, Source, none)) :-
    exiles(Context, New), binding(Context, this, Source), not linking_ability(Context, _).
add(bound(Identity, local(Scope, own_exile), New)) :-
    exiles(Context, New), root_context(Context, Identity), scope(Context, Scope).

% 607.2a: an ability that says "the exiled card" is told apart from the one that it is linked to. The effects and
% delayed triggers that it creates count as part of it.
%@ says_the_exiled_card(Ability): the ability, or a trigger that it creates, says "the exiled card"
add(bound(Object, link, Ability)) :-
    resolving(Object), stack_ability(Object, Ability), says_the_exiled_card(Ability), not bound(Object, link, _).
linking_ability(Context, Ability) :- tracks_exile, binding(Context, link, Ability).
linking_ability(Context, Ability) :-
    root_context(Context, Identity), stack_ability(Identity, Ability), says_the_exiled_card(Ability),
    not binding(Context, link, _).
#program cards.
says_the_exiled_card(Ability) :- inside(Ability, the_exiled).
says_the_exiled_card(Ability) :-
    inside(Ability, (watches(Text); when_done(Text))), gives_ability(Text, Created), says_the_exiled_card(Created).

#program base.

% 607.2q: what was exiled to pay for a spell counts as exiled with the permanent that the spell becomes.
add(exiled_by(Card, Permanent, Link)) :- becoming_permanent(Spell, Permanent), exiled_by(Card, Spell, Link).

% 406.6, 607.2a, 607.2b: "exiled with" an object means in exile, and put there by any ability of that very object.
%! exiled_with(Set): exiled with <Set>
operand(exiled_with(Set), Set) :- expression(exiled_with(Set)).
fits(Context, exiled_with(Set), Card) :-
    asked(Context, exiled_with(Set)), fits(Context, Set, Source), exiled_by(Card, Source, _), located(Card, exile).

% 608.2c: in an ability that has exiled something itself, "the exiled card" is that card.
%! the_exiled: the exiled card
names_particular_things(the_exiled) :- expression(the_exiled).
operand(the_exiled, the(own_exile)) :- expression(the_exiled).
fits(Context, the_exiled, Card) :-
    asked(Context, the_exiled), fits(Context, the(own_exile), Card), located(Card, exile).
fits(Context, the_exiled, Card) :-
    asked(Context, the_exiled), fits(Context, the(own_exile), Card), located(Card, battlefield).

% 406.6, 607.2a, 607.3: in an ability that has exiled nothing, "the exiled card" is each card that the source's other
% abilities exiled. It must still be in exile, unless this ability has moved it.
exiled_by_linked_ability(Context, Card) :-
    asked(Context, the_exiled), not binding(Context, local(_, own_exile), _), binding(Context, this, Source),
    exiled_by(Card, Source, Ability), not linking_ability(Context, Ability).
fits(Context, the_exiled, Card) :- exiled_by_linked_ability(Context, Card), zone(Card, exile).
fits(Context, the_exiled, Card) :- exiled_by_linked_ability(Context, Card), binding(Context, follows(Card), _).

% 607.2c: "put onto the battlefield with" an object means by any activated or triggered ability of that very object.
%! brought_by(Set): put onto the battlefield with <Set>
%@ put_onto_battlefield_by(Object, Source): an ability of the source put the object onto the battlefield
%@ tracks_put_onto_battlefield: a loaded card says "put onto the battlefield with"
add(put_onto_battlefield_by(Object, Source)) :-
    tracks_put_onto_battlefield, moved(Event, _, Object, battlefield), cause(Event, Identity),
    stack_ability(Identity, _), bound(Identity, this, Source).
operand(brought_by(Set), Set) :- expression(brought_by(Set)).
fits(Context, brought_by(Set), Object) :-
    asked(Context, brought_by(Set)), fits(Context, Set, Source), put_onto_battlefield_by(Object, Source).
#program cards.
tracks_put_onto_battlefield :- term(brought_by(_)).
