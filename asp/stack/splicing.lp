% 702.47: splice. The text of the Nth card that is spliced on has its targets in the slots added(N, Slot).

%! splice(Spells, Cost): splice onto <Spells> (<Cost>)
%! splices(Card): to splice <Card> onto it
%@ [task checkpoint] splicing(Spell, Number): splice one more card onto it, or stop
%@ [task] taking_up_splice(Spell, Number): the targets become those of this spliced text
%@ spliced_on(Card, Cost): the task splices this card on
%@ slot_place(Slot, Place): the order in which the slots are filled
in_hand_to_splice(Card, Spells, Cost) :- has(Card, keyword(splice(Spells, Cost))), zone(Card, hand).
then(splice_cards, splicing(Spell, 1)) :- caster(Spell, Player), in_hand_to_splice(Card, _, _), owner(Card, Player).
cost_named("splice") :-
    caster(Spell, Player), in_hand_to_splice(Card, _, _), owner(Card, Player), bound(Spell, script, Action),
    script_with(Action, "splice").
counted_apart("splice") :- cost_named("splice").
asks(Spell, Spells) :- splicing(Spell, _), in_hand_to_splice(_, Spells, _).
spliceable(Card, Cost) :-
    splicing(Spell, _), in_hand_to_splice(Card, Spells, Cost), fits(Spell, Spells, Spell),
    has(Spell, controller(Player)),
    owner(Card, Player), not bound(Spell, proviso, spliced(Card)).
{ spliced_on(Card, Cost) : spliceable(Card, Cost) } 1 :- splicing(_, _).
selected(Card) :- spliced_on(Card, _).
splices_listed(Count) :-
    splicing(Spell, _), bound(Spell, script, Action), script_lists_costs(Action),
    Count = #sum { Times : script_with_times(Action, "splice", Times) }.
:- splicing(_, Number), splices_listed(Count), Number <= Count, not spliced_on(_, _).
:- splicing(_, Number), splices_listed(Count), Number > Count, spliced_on(_, _).
refusal("702.47a", no_such_cost(Spell)) :- splicing(Spell, _).
chose(Player, splices(Card)) :- spliced_on(Card, _), owner(Card, Player).
add((bound(Spell, proviso, spliced(Card)); cost_part(Spell, splice(Number), Cost))) :-
    splicing(Spell, Number), spliced_on(Card, Cost).
new_text(Ability) :- spliced_on(Card, _), has(Card, ability(Ability, _)), spell_ability(Ability).
add(bound(Spell, added_text, added(Number, Ability))) :- splicing(Spell, Number), new_text(Ability).
then(next, splicing(Spell, Number + 1)) :- splicing(Spell, Number), spliced_on(_, _).
unsupported(missing_rule("702.47d")) :- new_text(Ability), intricate_text(Ability).
fleeting(added_text).

% 702.47b, 702.47d: the added text has its own targets, and is followed after the spell's.
added(Spell, Number, Ability) :-
    examined(Spell), bound(Spell, added_text, added(Number, Ability)), bound(Spell, this, Spell).
has_slot(Spell, added(Number, Slot), Quantity, Set) :-
    added(Spell, Number, Ability), slot(Ability, Slot, Quantity, Set).
slot_place(added(Number, Slot), (100 + Number, 1, Slot)) :- has_slot(_, added(Number, Slot), _, _).
then(follow_spliced_text(Number, 1), taking_up_splice(Spell, Number)) :- resolving(Spell), not fizzling(Spell), added(Spell, Number, _).
then(follow_spliced_text(Number, 2), following(Spell, Instruction)) :-
    resolving(Spell), not fizzling(Spell), added(Spell, Number, Ability), effect_of(Ability, Instruction).
del(bound(Spell, target(Slot), Thing)) :- taking_up_splice(Spell, _), bound(Spell, target(Slot), Thing), Slot < none.
del(bound(Spell, result(Verb), Result)) :- taking_up_splice(Spell, _), bound(Spell, result(Verb), Result).
add(bound(Spell, target(Slot), Thing)) :-
    taking_up_splice(Spell, Number), bound(Spell, target(added(Number, Slot)), Thing).

#program cards.
intricate_text(Ability) :- keyword(splice(_, _)), modal_text(Ability, _).
intricate_text(Ability) :- keyword(splice(_, _)), divides(Ability, _, _).
intricate_text(Ability) :-
    keyword(splice(_, _)), slot(Ability, Slot, _, _), inside(Ability, besides(the(target(Slot)))).
