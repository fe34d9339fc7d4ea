% 702.51, 702.66, 702.126: convoke, delve and improvise pay for mana once the total cost is known.
% What they use is chosen first, and tapped or exiled after mana abilities have had their chance (601.2g).

%! pays_with(Means): its mana may be paid with <Means>
%! tapping_creatures: tapped creatures
%! tapping_artifacts: tapped artifacts
%! exiling_cards: cards exiled from the graveyard
%! pays_by(Object, Kind): to pay for <Kind> mana with <Object>
%! tapped_to_pay: what was tapped to pay for it
%! exiled_to_pay: what was exiled to pay for it
%@ [task checkpoint] easing(Payment, Player): choose what pays for part of the mana
means_of_paying(Means) :- easing(Spell, _), in_force(on(Spell, _, _), pays_with(Means)).
spare(Object) :- easing(_, Player), has(Object, controller(Player)), zone(Object, battlefield), not tapped(Object).
could_pay(Object, generic) :- means_of_paying(tapping_creatures), spare(Object), has(Object, type(creature)).
reading_color(Object) :- could_pay(Object, generic), means_of_paying(tapping_creatures).
could_pay(Object, Color) :-
    means_of_paying(tapping_creatures), spare(Object), has(Object, type(creature)), has(Object, color(Color)).
could_pay(Object, generic) :- means_of_paying(tapping_artifacts), spare(Object), has(Object, type(artifact)).
could_pay(Card, generic) :-
    means_of_paying(exiling_cards), easing(_, Player), zone(Card, graveyard), owner(Card, Player), not token(Card),
    not delving_late.
% 601.2g: a mana ability may put more cards there first. Then only their number is chosen now.
delving_late :-
    means_of_paying(exiling_cards), easing(_, Player), working(on(Object, Ability, _)), held_by(Object, Player),
    fills_graveyard(Ability).
{ to_delve(1..Count) } 1 :- delving_late, still_due(generic, Count).
then(exile_instead_of_mana, following(with(Spell, strictness, strict), and(
    pick(you, "delved", exactly(n(Count)), cards(and(is(zone(graveyard)), owned_by(you)))), move(the(picked("delved")), exile)))) :-
    easing(Spell, _), to_delve(Count).
% 701.67a, 701.67b: waterbending lets artifacts and creatures pay for its own generic mana.
%! waterbend(Symbols): waterbend <Symbols>
bent(Object) :- easing(Payment, _), bound(Payment, bendable, _), spare(Object), has(Object, type(artifact; creature)).
could_pay(Object, generic) :- bent(Object).
:- easing(Payment, _), bound(Payment, bendable, Most), #count { Object : stands_in_for(Object, _) } > Most.
unsupported(missing_rule("701.67b")) :- easing(Payment, _), bound(Payment, bendable, _), means_of_paying(_).
status_read(Object) :- could_pay(Object, _), not stands_by_late(Object).
unsupported(missing_rule("401.2")) :- could_pay(Pile, _), copies(Pile, _).
still_due(Kind, Count) :- easing(Spell, _), owes(Spell, Kind, Count).
{ stands_in_for(Object, Kind) : could_pay(Object, Kind), still_due(Kind, _) } 1 :-
    could_pay(Object, _), not stands_by_late(Object).
selected(Object) :- stands_in_for(Object, _).

% Where nothing takes notice of which permanents are tapped, they back the debt as mana sources do.
%@ stands_by(Payment, Object, Kind): tapping it could pay for one such mana
heed(tap) :- easing(_, _), deciding_late.
exacting :- easing(Spell, _), spending_noted(Spell).
exacting :- easing(Spell, _), owes(Spell, snow_mana, _).
exacting :- easing(Spell, _), bound(Spell, proviso, (with_any_color; with_any_type)).
exacting :- easing(Spell, _), bound(Spell, bendable, _).
exacting :- easing(_, _), in_force(_, (any_color_for(_, _); any_type_for(_, _); only_mana_from(_))).
exacting :- easing(Spell, _), has(Spell, ability(Ability, _)), inside(Ability, tapped_to_pay).
stands_by_late(Object) :-
    could_pay(Object, _), deciding_late, zone(Object, battlefield), not heeded(tap, Object), not exacting.
add(stands_by(Spell, Object, Kind)) :- easing(Spell, _), stands_by_late(Object), could_pay(Object, Kind).

% 107.4f: an effect can let life pay for colored symbols, as it does for Phyrexian ones.
%! life_pays_for(Type): you may pay 2 life for each <Type> mana symbol in a cost
context(Context) :- easing(_, _), in_force(Context, life_pays_for(_)).
bleeding(Type) :- easing(_, Player), in_force(Context, life_pays_for(Type)), binding(Context, you, Player).
{ paid_in_life(Type, 1..Count) } 1 :- bleeding(Type), still_due(Type, Count).
then(pay_life_instead_of_mana(Type), following(with(Payment, strictness, strict), pay_life(you, n(2 * Count)))) :-
    easing(Payment, _), paid_in_life(Type, Count).
chose(Player, pays_symbol(Count, Type, two_life)) :- easing(_, Player), paid_in_life(Type, Count).

remainder(Kind, Left) :-
    still_due(Kind, Count), Left = 0..Count,
    #sum { 1, Object : stands_in_for(Object, Kind); Symbols, life : paid_in_life(Kind, Symbols);
        Cards, delved : to_delve(Cards), Kind = generic } = Count - Left.
:- still_due(Kind, _), not remainder(Kind, _).
chose(Player, pays_by(Object, Kind)) :- stands_in_for(Object, Kind), easing(_, Player).
del(owes(Spell, Kind, Count)) :- easing(Spell, _), owes(Spell, Kind, Count).
add(owes(Spell, Kind, Left)) :- easing(Spell, _), remainder(Kind, Left), Left > 0.
then(pay_mana_owed, paying(Spell, Player)) :- easing(Spell, Player), remainder(_, Left), Left > 0.
add(bound(Spell, tapped_to_pay, Object)) :- easing(Spell, _), stands_in_for(Object, _), zone(Object, battlefield).
add(bound(Spell, exiled_to_pay, Card)) :- easing(Spell, _), stands_in_for(Card, _), zone(Card, graveyard).
then(tap_instead_of_mana, following(with(Spell, strictness, strict), tap(the(tapped_to_pay)))) :-
    easing(Spell, _), stands_in_for(Object, _), zone(Object, battlefield).
then(exile_instead_of_mana, following(with(Spell, strictness, strict), move(the(exiled_to_pay), exile))) :-
    easing(Spell, _), stands_in_for(Card, _), zone(Card, graveyard).

#program cards.
%! convoke: convoke
%! delve: delve
%! improvise: improvise
means(convoke, static(pays_with(tapping_creatures))) :- keyword(convoke).
means(delve, static(pays_with(exiling_cards))) :- keyword(delve).
means(improvise, static(pays_with(tapping_artifacts))) :- keyword(improvise).
special_zone(Ability, stack) :- static_rule(Ability, _, pays_with(_)).
fills_graveyard(Ability) :- mana_ability(Ability), inside(Ability, (sacrifice(_, _); discard(_, _); mill(_, _))).
carried_over(tapped_to_pay) :- term(the(tapped_to_pay)).
