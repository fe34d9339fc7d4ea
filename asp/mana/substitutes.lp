% Paying for part of a spell's mana with something else: convoke, improvise, delve, waterbend, or life.

% 702.51b, 702.66b, 702.126b: convoke, delve and improvise apply once the total cost is known. What they use is chosen
% first, and is tapped or exiled after mana abilities are activated (601.2g). A permanent must be the payer's, untapped.
%! pays_with(Means): its mana may be paid with <Means>
%@ [task checkpoint] choosing_substitutes(Payment, Player): the player chooses what pays in place of some of the mana
means_of_paying(Means) :- choosing_substitutes(Spell, _), in_force(on(Spell, _, _), pays_with(Means)).
untapped_for_payer(Object) :-
    choosing_substitutes(_, Player), has(Object, controller(Player)), zone(Object, battlefield), not tapped(Object).
owed_before_substitutes(Kind, Count) :- choosing_substitutes(Spell, _), owes(Spell, Kind, Count).

% 702.51a: with convoke, each untapped creature can pay for one generic mana, or for one mana of a color that it has.
%! tapping_creatures: tapped creatures
could_pay_for(Object, generic) :-
    means_of_paying(tapping_creatures), untapped_for_payer(Object), has(Object, type(creature)).
reading_color(Object) :- could_pay_for(Object, generic), means_of_paying(tapping_creatures).
could_pay_for(Object, Color) :-
    means_of_paying(tapping_creatures), untapped_for_payer(Object), has(Object, type(creature)),
    has(Object, color(Color)).

% 702.126a: with improvise, each untapped artifact can pay for one generic mana.
%! tapping_artifacts: tapped artifacts
could_pay_for(Object, generic) :-
    means_of_paying(tapping_artifacts), untapped_for_payer(Object), has(Object, type(artifact)).

% 702.66a: with delve, each card in the payer's graveyard can pay for one generic mana.
% A card that stands for a pile of identical ones is unsupported.
%! exiling_cards: cards exiled from the graveyard
could_pay_for(Card, generic) :-
    means_of_paying(exiling_cards), choosing_substitutes(_, Player), zone(Card, graveyard), owner(Card, Player),
    not token(Card), not delving_late.
unsupported(one_of_a_pile) :- could_pay_for(Pile, _), copies(Pile, _).

% 702.66a, 601.2g: if a mana ability or another cost could put more cards into the graveyard first, only the number to
% delve is chosen now.
delving_late :-
    means_of_paying(exiling_cards), choosing_substitutes(_, Player), working(on(Object, Ability, _)),
    controller_or_owner(Object, Player), fills_graveyard(Ability).
delving_late :- means_of_paying(exiling_cards), choosing_substitutes(Spell, _), bound(Spell, proviso, more_to_delve).
{ to_delve(1..Count) } 1 :- delving_late, owed_before_substitutes(generic, Count).

% 702.66a, 601.2h: where only the number to delve was chosen, the cards are chosen as they are exiled. That is after the
% mana is paid, and after the other costs too if one of them could fill the graveyard.
%@ [task] delving_last(Spell): exile the cards that are still to be delved for this spell
delves_now(Spell, Count) :- choosing_substitutes(Spell, _), to_delve(Count), not bound(Spell, proviso, more_to_delve).
add(bound(Spell, proviso, delves(Count))) :-
    choosing_substitutes(Spell, _), to_delve(Count), bound(Spell, proviso, more_to_delve).
delves_now(Spell, Count) :- delving_last(Spell), bound(Spell, proviso, delves(Count)).
then(exile_instead_of_mana, following(with(Spell, strictness, strict), and(
        pick(you, "delved", exactly(n(Count)), cards(and(is(zone(graveyard)), owned_by(you)))),
        move(the(picked("delved")), exile)))) :-
    delves_now(Spell, Count).

% 701.67a, 701.67b: to waterbend, untapped artifacts and creatures can pay generic mana, up to the amount in the
% waterbend cost itself. Together with convoke, improvise or delve, it is unsupported.
%! waterbend(Symbols): waterbend <Symbols>
can_waterbend(Object) :-
    choosing_substitutes(Payment, _), bound(Payment, bendable, _), untapped_for_payer(Object),
    has(Object, type(artifact; creature)).
could_pay_for(Object, generic) :- can_waterbend(Object).
:- choosing_substitutes(Payment, _), bound(Payment, bendable, Most),
    #count { Object : pays_in_place_of(Object, _) } > Most.
unsupported(missing_rule("701.67b")) :-
    choosing_substitutes(Payment, _), bound(Payment, bendable, _), means_of_paying(_).

% 702.51a, 702.66a, 702.126a, 701.67a: the player chooses which objects pay. Each pays for one mana that is owed.
%! pays_by(Object, Kind): to pay for <Kind> mana with <Object>
reads_tapped_status(Object) :- could_pay_for(Object, _), not tapping_left_open(Object).
{ pays_in_place_of(Object, Kind) : could_pay_for(Object, Kind), owed_before_substitutes(Kind, _) } 1 :-
    could_pay_for(Object, _), not tapping_left_open(Object).
selected(Object) :- pays_in_place_of(Object, _).
chose(Player, pays_by(Object, Kind)) :- pays_in_place_of(Object, Kind), choosing_substitutes(_, Player).

% The choice of permanents can't be left open if a card asks how the spell was paid for, or alters what can pay.
substitutes_needed_now :- choosing_substitutes(Spell, _), spending_noted(Spell).
substitutes_needed_now :- choosing_substitutes(Spell, _), owes(Spell, snow_mana, _).
substitutes_needed_now :- choosing_substitutes(Spell, _), bound(Spell, proviso, (with_any_color; with_any_type)).
substitutes_needed_now :- choosing_substitutes(Spell, _), bound(Spell, bendable, _).
substitutes_needed_now :-
    choosing_substitutes(_, _), in_force(_, (any_color_for(_, _); any_type_for(_, _); only_mana_from(_))).
substitutes_needed_now :-
    choosing_substitutes(Spell, _), has(Spell, ability(Ability, _)), inside(Ability, tapped_to_pay).

% Where nothing asks about or notices which permanents are tapped, they join the mana sources of the open payment.
%@ could_be_tapped_for(Payment, Object, Kind): tapping this permanent could pay for one mana of this kind in Payment
checks_watchers_of(tap) :- choosing_substitutes(_, _), deciding_late.
tapping_left_open(Object) :-
    could_pay_for(Object, _), deciding_late, zone(Object, battlefield), not watched_for(tap, Object),
    not substitutes_needed_now.
add(could_be_tapped_for(Spell, Object, Kind)) :-
    choosing_substitutes(Spell, _), tapping_left_open(Object), could_pay_for(Object, Kind).

% 107.4f: an effect can let 2 life pay for each symbol of a color, as it does for a Phyrexian symbol.
%! life_pays_for(Type): you may pay 2 life for each <Type> mana symbol in a cost
context(Context) :- choosing_substitutes(_, _), in_force(Context, life_pays_for(_)).
life_may_pay_for(Type) :-
    choosing_substitutes(_, Player), in_force(Context, life_pays_for(Type)), binding(Context, you, Player).
{ paid_in_life(Type, 1..Count) } 1 :- life_may_pay_for(Type), owed_before_substitutes(Type, Count).
then(pay_life_instead_of_mana(Type), following(with(Payment, strictness, strict), pay_life(you, n(2 * Count)))) :-
    choosing_substitutes(Payment, _), paid_in_life(Type, Count).
chose(Player, pays_symbol(Count, Type, two_life)) :- choosing_substitutes(_, Player), paid_in_life(Type, Count).

% 601.2h: convoke and the like can't pay more than is owed, and the rest is paid with mana.
owed_after_substitutes(Kind, Left) :-
    owed_before_substitutes(Kind, Count), Left = 0..Count,
    #sum { 1, Object : pays_in_place_of(Object, Kind); Symbols, life : paid_in_life(Kind, Symbols);
        Cards, delved : to_delve(Cards), Kind = generic } = Count - Left.
:- owed_before_substitutes(Kind, _), not owed_after_substitutes(Kind, _).
del(owes(Spell, Kind, Count)) :- choosing_substitutes(Spell, _), owes(Spell, Kind, Count).
add(owes(Spell, Kind, Left)) :- choosing_substitutes(Spell, _), owed_after_substitutes(Kind, Left), Left > 0.
then(pay_mana_owed, paying(Spell, Player)) :-
    choosing_substitutes(Spell, Player), owed_after_substitutes(_, Left), Left > 0.

% 702.51a, 702.126a, 701.67a: the chosen permanents are tapped as a cost.
% 702.51c: they are remembered, for text about the creatures that convoked the spell.
%! tapped_to_pay: what was tapped to pay for it
add(bound(Spell, tapped_to_pay, Object)) :-
    choosing_substitutes(Spell, _), pays_in_place_of(Object, _), zone(Object, battlefield).
then(tap_instead_of_mana, following(with(Spell, strictness, strict), tap(the(tapped_to_pay)))) :-
    choosing_substitutes(Spell, _), pays_in_place_of(Object, _), zone(Object, battlefield).

% 702.66a: the cards that were chosen for delve are exiled as a cost.
%! exiled_to_pay: what was exiled to pay for it
add(bound(Spell, exiled_to_pay, Card)) :-
    choosing_substitutes(Spell, _), pays_in_place_of(Card, _), zone(Card, graveyard).
then(exile_instead_of_mana, following(with(Spell, strictness, strict), move(the(exiled_to_pay), exile))) :-
    choosing_substitutes(Spell, _), pays_in_place_of(Card, _), zone(Card, graveyard).

#program cards.
% 702.51a, 702.66a, 702.126a: convoke, delve and improvise are static abilities that work on the stack.
%! convoke: convoke
%! delve: delve
%! improvise: improvise
means(convoke, static(pays_with(tapping_creatures))) :- keyword(convoke).
means(delve, static(pays_with(exiling_cards))) :- keyword(delve).
means(improvise, static(pays_with(tapping_artifacts))) :- keyword(improvise).
functions_only_in(Ability, stack) :- static_rule(Ability, _, pays_with(_)).

% A mana ability could fill the graveyard if it sacrifices, discards or mills.
fills_graveyard(Ability) :- mana_ability(Ability), inside(Ability, (sacrifice(_, _); discard(_, _); mill(_, _))).

% 400.7d: the permanent remembers what was tapped to pay for its spell.
carried_over(tapped_to_pay) :- term(the(tapped_to_pay)).
