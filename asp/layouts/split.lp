% 709: split cards. The first face stands for the whole card, and half(Face) for one half of it.

% 702.102a: a spell that shows both halves is fused. That is legal only if it is cast from a hand.
%! fuse: fuse
%! fused_from_elsewhere(Spell): both halves of <Spell> can be cast only from the hand
fused(Spell) :- announcing(Spell), shows(Spell, Whole), keyword_face(_, Whole, "fuse").
cost_named("fuse") :- fused(_).
illegal("702.102a", fused_from_elsewhere(Spell)) :- fused(Spell), not bound(Spell, cast_from, hand).

% 702.127a: a player may cast a half with aftermath from their own graveyard. Nothing lets it be cast from another zone.
%! aftermath: aftermath
aftermath_spell(Spell, Player) :- caster(Spell, Player), has(Spell, keyword(aftermath)).
cast_permission(aftermath, anything, nothing) :-
    casting(Player, Card, Face, _), face_has(Face, keyword(aftermath)), zone(Card, graveyard), owner(Card, Player),
    not cast_by_effect.
cost_named("aftermath") :- aftermath_spell(Spell, _), bound(Spell, script, Action), script_with(Action, "aftermath").
illegal("702.127a", not_from_there(Spell, Zone)) :-
    aftermath_spell(Spell, _), bound(Spell, cast_from, Zone), Zone != graveyard.

#program cards.

% 709.1: the halves of a split card are stored as its two faces.
%@ halves(Card, Left, Right): these faces are the left and right halves of the split card
halves(Card, Left, Right) :- layout(Card, split), face(Card, 1, Left), face(Card, 2, Right).
layout_assigns_text(Left) :- halves(_, Left, _).

% 709.3, 709.3b: a player casts one half, and the spell has only what is printed on that half.
%! half(Face): <Face>
castable_face(Card, half(Left; Right)) :- halves(Card, Left, Right).
takes_text_from(half(Left), Left; half(Right), Right) :- halves(_, Left, Right).

% 709.4: off the stack, the card has both halves' names and types, and the sum of their mana costs. `Left` stands for
% the whole card here.
%! joint_cost(Symbols): <Symbols> for both halves
takes_text_from(Left, Left) :- halves(_, Left, _).
not_taken_from_face(Left, mana_cost(Symbols)) :- halves(_, Left, _), printed(Left, mana_cost(Symbols)).
not_taken_from_face((Left; half(Left)), joint_cost(Symbols)) :- printed(Left, joint_cost(Symbols)).
described(Left, mana_cost(Symbols)) :- printed(Left, joint_cost(Symbols)).
described(Left, Characteristic) :-
    halves(_, Left, Right), described(Right, Characteristic), @name(Characteristic) != "mana_cost".

% 709.4, 702.102d: the whole card, `Left`, also has the right half's text. Those lines are numbered after its own, so a
% fused spell follows them second.
described_ability(Left, line(100 + Line, Place), Text) :-
    halves(_, Left, Right), printed_ability(Right, line(Line, Place), Text).

% 702.102a, 702.102b, 702.102c: fuse casts the whole card, `Left`, with both halves' characteristics and costs.
keyword_face(Card, Left, "fuse") :- halves(Card, Left, _), printed_ability(Left, _, keyword(fuse)).

% 702.127a: a spell with aftermath is exiled instead of going from the stack to a graveyard, hand or library.
exiled_on_leaving_stack(replaces(
    either(event(move(graveyard), this, anything),
    either(event(move(hand), this, anything),
           event(move(library), this, anything))),
    send_to(exile)
)) :- keyword(aftermath).
means(aftermath, restricted(static(Rule), from_zone(stack))) :- exiled_on_leaving_stack(Rule).
