% 702.47: splice. The text of the Nth card that is spliced on has its targets in the slots added(N, Slot).

% 702.47a: while casting a spell, a player who has a card with splice in their hand gets the chance to use it.
%! splice(Spells, Cost): splice onto <Spells> (<Cost>)
%@ [task checkpoint] splicing(Spell, Number): splice a card onto this spell as its Nth, or stop
in_hand_to_splice(Card, Spells, Cost) :- has(Card, keyword(splice(Spells, Cost))), zone(Card, hand).
then(splice_cards, splicing(Spell, 1)) :- caster(Spell, Player), in_hand_to_splice(Card, _, _), owner(Card, Player).

% 702.47a, 702.47b: they may choose one such card that names this kind of spell, and isn't already spliced onto it.
%! splices(Card): to splice <Card> onto it
%@ spliced_on(Card, Cost): the task splices this card onto the spell, for this cost
asks(Spell, Spells) :- splicing(Spell, _), in_hand_to_splice(_, Spells, _).
spliceable(Card, Cost) :-
    splicing(Spell, _), in_hand_to_splice(Card, Spells, Cost), fits(Spell, Spells, Spell),
    has(Spell, controller(Player)), owner(Card, Player), not bound(Spell, proviso, spliced(Card)).
{ spliced_on(Card, Cost) : spliceable(Card, Cost) } 1 :- splicing(_, _).
selected(Card) :- spliced_on(Card, _).
chose(Player, splices(Card)) :- spliced_on(Card, _), owner(Card, Player).

% 702.47a, 702.47c: its cost is added to the total, and the spell gains its spell abilities. Another card may follow.
% 702.47e: the spell has that text only while it is on the stack.
add((bound(Spell, proviso, spliced(Card)); cost_part(Spell, splice(Number), Cost))) :-
    splicing(Spell, Number), spliced_on(Card, Cost).
text_being_spliced(Ability) :- spliced_on(Card, _), has(Card, ability(Ability, _)), spell_ability(Ability).
add(bound(Spell, added_text, added(Number, Ability))) :- splicing(Spell, Number), text_being_spliced(Ability).
then(next, splicing(Spell, Number + 1)) :- splicing(Spell, Number), spliced_on(_, _).
temporary_role(added_text).

% If a scenario's action lists its costs, exactly as many cards are spliced on as it lists "splice".
cost_named("splice") :-
    caster(Spell, Player), in_hand_to_splice(Card, _, _), owner(Card, Player), bound(Spell, script, Action),
    script_with(Action, "splice").
counted_apart("splice") :- cost_named("splice").
splices_listed(Count) :-
    splicing(Spell, _), bound(Spell, script, Action), script_lists_costs(Action),
    Count = #sum { Times : script_with_times(Action, "splice", Times) }.
:- splicing(_, Number), splices_listed(Count), Number <= Count, not spliced_on(_, _).
:- splicing(_, Number), splices_listed(Count), Number > Count, spliced_on(_, _).
refusal("702.47a", no_such_cost(Spell)) :- splicing(Spell, _).

% 702.47d: the added text has its own targets, which are chosen after the spell's.
%@ slot_place(Slot, Place): the slots of a spell or ability are filled in the order of their places
spliced_text(Spell, Number, Ability) :-
    text_needed(Spell), bound(Spell, added_text, added(Number, Ability)), bound(Spell, this, Spell).
has_slot(Spell, added(Number, Slot), Quantity, Set) :-
    spliced_text(Spell, Number, Ability), slot(Ability, Slot, Quantity, Set).
slot_place(added(Number, Slot), (100 + Number, 1, Slot)) :- has_slot(_, added(Number, Slot), _, _).

% 702.47b: on resolution the added texts follow the spell's own, in the order chosen, each with its own targets.
%@ [task] switching_to_spliced_text(Spell, Number): the spell's targets become those of its Nth spliced text
then(follow_spliced_text(Number, 1), switching_to_spliced_text(Spell, Number)) :-
    resolving(Spell), not fizzling(Spell), spliced_text(Spell, Number, _).
then(follow_spliced_text(Number, 2), following(Spell, Instruction)) :-
    resolving(Spell), not fizzling(Spell), spliced_text(Spell, Number, Ability), effect_of(Ability, Instruction).
del(bound(Spell, target(Slot), Thing)) :-
    switching_to_spliced_text(Spell, _), bound(Spell, target(Slot), Thing), Slot < none.
del(bound(Spell, result(Verb), Result)) :- switching_to_spliced_text(Spell, _), bound(Spell, result(Verb), Result).
add(bound(Spell, target(Slot), Thing)) :-
    switching_to_spliced_text(Spell, Number), bound(Spell, target(added(Number, Slot)), Thing).

% 702.47d: it is unsupported to splice on text that is modal, divides something, or says "another target".
unsupported(missing_rule("702.47d")) :- text_being_spliced(Ability), cant_be_spliced(Ability).

#program cards.
% These are the texts that can't be spliced on.
cant_be_spliced(Ability) :- keyword(splice(_, _)), modal_text(Ability, _).
cant_be_spliced(Ability) :- keyword(splice(_, _)), divides(Ability, _, _).
cant_be_spliced(Ability) :-
    keyword(splice(_, _)), slot(Ability, Slot, _, _), inside(Ability, besides(the(target(Slot)))).
