% Casting a card face down with morph, megamorph or disguise. turning_up.lp turns it face up.

% 702.37a, 702.37c, 702.168a, 702.168b, 708.4: a card with morph or disguise may be cast face down, and is so before it
% is on the stack. It can't be if the permission to cast it sets a cost of its own.
%! casts_face_down: to cast it face down
{ cast_face_down(Card, Kind) : castable_face_down(Face, Kind) } 1 :-
    casting(_, Card, Face, _), castable_face_down(Face, _).
:- cast_face_down(_, _), cast_on_term(for_cost(_, _)).
add(face_down_by(new(next(Card)), Kind)) :- cast_face_down(Card, Kind).
chose(Player, casts_face_down) :- cast_face_down(Card, _), casting(Player, Card, _, _).

% 702.37c, 702.168b: a spell that is cast face down costs {3}, and can't use any other alternative cost.
face_down_cost("morph") :- announcing(Spell), face_down_by(Spell, morph).
face_down_cost("disguise") :- announcing(Spell), face_down_by(Spell, disguise).
castable_for(Name, mana(pips(generic, 3))) :- face_down_cost(Name).
:- face_down_cost(Name), cost_chosen(Other, _), Other != Name.

#program cards.
% 702.37a, 702.37b, 702.168a: morph, megamorph and disguise let a card be cast face down. A megamorph cost is a morph
% cost.
%@ castable_face_down(Face, Kind): a card with Face can be cast face down by Kind, which is `morph` or `disguise`
%! morph(Cost): morph (<Cost>)
%! megamorph(Cost): megamorph (<Cost>)
%! disguise(Cost): disguise (<Cost>)
%! morph: morph
%! disguise: disguise
castable_face_down(Face, morph) :- face_has(Face, keyword(morph(_); megamorph(_))).
castable_face_down(Face, disguise) :- face_has(Face, keyword(disguise(_))).
cost_term(Cost) :- keyword(morph(Cost); megamorph(Cost); disguise(Cost)).
cost_alias("morph", "megamorph") :- keyword(megamorph(_)).
