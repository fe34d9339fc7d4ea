% 709: split cards. The first face stands for the whole card, and half(Face) for one half of it.

% 702.102a: with fuse, both halves can be cast from the hand as one spell.
%! fuse: fuse
%! fused_from_elsewhere(Spell): both halves of <Spell> can be cast only from the hand
fused(Spell) :- announcing(Spell), shows(Spell, Whole), keyword_face(_, Whole, "fuse").
cost_named("fuse") :- fused(_).
illegal("702.102a", fused_from_elsewhere(Spell)) :- fused(Spell), not bound(Spell, cast_from, hand).

% 702.127a: a half with aftermath is cast from its owner's graveyard, and from nowhere else.
%! aftermath: aftermath
second_thought(Spell, Player) :- caster(Spell, Player), has(Spell, keyword(aftermath)).
permit(aftermath, anything, nothing) :-
    casting(Player, Card, Face, _), face_has(Face, keyword(aftermath)), zone(Card, graveyard), owner(Card, Player),
    not by_invitation.
cost_named("aftermath") :- second_thought(Spell, _), bound(Spell, script, Action), script_with(Action, "aftermath").
illegal("702.127a", not_from_there(Spell, Zone)) :-
    second_thought(Spell, _), bound(Spell, cast_from, Zone), Zone != graveyard.

#program cards.
%! half(Face): <Face>
%! joint_cost(Symbols): <Symbols> for both halves
%@ halves(Card, Left, Right): the faces of a split card
halves(Card, Left, Right) :- layout(Card, split), face(Card, 1, Left), face(Card, 2, Right).
rearranged(Left) :- halves(_, Left, _).

% 709.3, 709.3b: one half is cast, and only that half is on the stack.
castable_face(Card, half(Left; Right)) :- halves(Card, Left, Right).
bears(half(Left), Left; half(Right), Right) :- halves(_, Left, Right).

% 709.4: elsewhere the card has both halves' names, types and text, and the total of their costs.
bears(Left, Left) :- halves(_, Left, _).
set_aside(Left, mana_cost(Symbols)) :- halves(_, Left, _), printed(Left, mana_cost(Symbols)).
set_aside((Left; half(Left)), joint_cost(Symbols)) :- printed(Left, joint_cost(Symbols)).
described(Left, mana_cost(Symbols)) :- printed(Left, joint_cost(Symbols)).
described(Left, Characteristic) :-
    halves(_, Left, Right), described(Right, Characteristic), @name(Characteristic) != "mana_cost".
% 702.102d: the right half's instructions come after the left half's.
described_ability(Left, line(100 + Line, Place), Text) :-
    halves(_, Left, Right), printed_ability(Right, line(Line, Place), Text).
keyword_face(Card, Left, "fuse") :- halves(Card, Left, _), printed_ability(Left, _, keyword(fuse)).

% 702.127a: cast from a graveyard, it is exiled instead of going anywhere else.
leaves_for_exile(replaces(
    either(event(move(graveyard), this, anything), either(event(move(hand), this, anything),
        event(move(library), this, anything))),
    send_to(exile))) :- keyword(aftermath).
means(aftermath, restricted(static(Rule), from_zone(stack))) :- leaves_for_exile(Rule).
