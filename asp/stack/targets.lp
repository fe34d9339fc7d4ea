% 115, 601.2c: targets. Each use of the word "target" is a slot, and slots are filled in the order of the text.

%! targeted: become a target
%! no_legal_target(Object, Set): <Object> has no legal choice for its target (<Set>)
%! bad_target(Object, Name): "<Name>" isn't a legal target there for <Object>
%! too_many_targets(Object): <Object> doesn't have that many targets
%! aims_at(Thing): to target <Thing>
%@ checking_slot(Object, Slot, Set): the task needs this slot's legal targets
%@ legal_target(Object, Slot, Thing): one of them
%@ aim(Thing): it is chosen for the slot at hand
%@ filling(Object, Slot, Quantity, Set): the slot at hand
%@ open_slot(Object, Slot, Quantity, Set): a slot that is still to be filled

% 115.2, 115.5: a target must fit the description, and nothing targets itself.
asks(Object, Set) :- checking_slot(Object, _, Set).
wonder(targeted) :- checking_slot(_, _, _).
legal_target(Object, Slot, Thing) :-
    checking_slot(Object, Slot, Set), fits(Object, Set, Thing), present(Thing), Thing != Object,
    not barred(targeted, Thing, Object, _).

% 700.2d: a mode that is repeated has its targets again, in the slots again(Slot, Time).
%@ has_slot(Object, Slot, Quantity, Set): the slots of the spell or ability being examined
has_slot(Object, Slot, Quantity, Set) :- stack_text(Object, Ability, _), slot(Ability, Slot, Quantity, Set).
has_slot(Object, again(Slot, Time), Quantity, Set) :-
    stack_text(Object, Ability, _), slot(Ability, Slot, Quantity, Set), slot_mode(Ability, Slot, Mode),
    bound(Object, mode_again, again(Mode, Time)).
slot_place(Slot, (0, 1, Slot)) :- stack_text(_, Ability, _), slot(Ability, Slot, _, _), not slot_mode(Ability, Slot, _).
slot_place(Slot, (Mode, 1, Slot)) :- stack_text(_, Ability, _), slot_mode(Ability, Slot, Mode).
slot_place(again(Slot, Time), (Mode, Time, Slot)) :-
    has_slot(_, again(Slot, Time), _, _), slot_place(Slot, (Mode, 1, Slot)).

% 700.2c, 702.33g: a mode that wasn't chosen has no targets, nor has a part that needs a cost that wasn't paid.
examined(Object) :- targeting(Object).
unused(Object, Slot) :- stack_text(Object, Ability, _), slot_mode(Ability, Slot, Mode), not bound(Object, mode, Mode).
unused(Object, Slot) :-
    stack_text(Object, Ability, _), slot_condition(Ability, Slot, paid(Name)), not bound(Object, paid, Name).
unused(Object, Slot) :-
    stack_text(Object, Ability, _), slot_condition(Ability, Slot, untrue(paid(Name))), bound(Object, paid, Name).
% 702.96b: nor has an overloaded spell.
unused(Spell, Slot) :- has_slot(Spell, Slot, _, _), bound(Spell, paid, "overload"), bound(Spell, this, Spell).
open_slot(Object, Slot, Quantity, Set) :-
    targeting(Object), has_slot(Object, Slot, Quantity, Set), not unused(Object, Slot), not bound(Object, aimed, Slot).
filling(Object, Slot, Quantity, Set) :-
    open_slot(Object, Slot, Quantity, Set), slot_place(Slot, Place),
    Place = #min { Any : open_slot(_, Other, _, _), slot_place(Other, Any) }.
checking_slot(Object, Slot, Set) :- filling(Object, Slot, _, Set), not could_aim(Object, _).
sizing(Object, Quantity) :- filling(Object, _, Quantity, _).
more_slots :- open_slot(_, Slot, _, _), not filling(_, Slot, _, _).
then(next, targeting(Object)) :- targeting(Object), more_slots.

% 601.2d: there can't be more targets than there is to divide.
shared_out(Object, Slot, Amount) :-
    filling(Object, Slot, _, _), stack_text(Object, Ability, _), divides(Ability, Slot, Amount).
asks(Object, Amount) :- shared_out(Object, _, Amount).
:- shared_out(Object, _, Amount), quantity(Object, Amount, Total), #count { Thing : aim(Thing) } > Total.
unsupported(missing_rule("700.2d")) :-
    filling(Object, again(Slot, _), _, _), stack_text(Object, Ability, _), divides(Ability, Slot, _).
then(beforehand, dividing(Object, Slot, Amount)) :- shared_out(Object, Slot, Amount).

% 700.2: "each mode must target a different player".
%! distinct_targets(Quantity): <Quantity>, each with a different target
:- aim(Thing), targeting(Object), stack_text(Object, Ability, _), modal_text(Ability, distinct_targets(_)),
    bound(Object, target(_), Thing).

% 115.3: one slot can't name the same thing twice.
Least { aim(Thing) : legal_target(Object, Slot, Thing) } Most :-
    filling(Object, Slot, Quantity, _), size_range(Object, Quantity, Least, Most).
selected(Thing) :- aim(Thing).
add(bound(Object, aimed, Slot)) :- filling(Object, Slot, _, _).
add(bound(Object, target(Slot), Thing)) :- filling(Object, Slot, _, _), aim(Thing).
chose(Player, aims_at(Thing)) :- aim(Thing), targeting(Object), binding(Object, you, Player).
refusal("601.2c", no_legal_target(Object, Set)) :- filling(Object, _, _, Set), not misnamed(_).

% The scenario's list of targets is used up from the front.
listing(Object, Action) :- targeting(Object), bound(Object, script, Action), script_lists_targets(Action).
used_up(Count) :- listing(Object, _), Count = #max { 0; Earlier : bound(Object, named_so_far, Earlier) }.
still_named(Place - Count, Name) :-
    listing(_, Action), script_target(Action, Place, Name), used_up(Count), Place > Count.
name_wanted(Name) :- still_named(_, Name).
{ named_as(Place, Thing) : answers_to(Thing, Name), legal_target(_, _, Thing) } 1 :- still_named(Place, Name).
:- named_as(Place, _), Place > 1, not named_as(Place - 1, _).
:- named_as(_, Thing), not aim(Thing).
:- listing(_, _), aim(Thing), #count { Place : named_as(Place, Thing) } != 1.
:- still_named(Place, _), not named_as(Place, _), not more_slots.
add(bound(Object, named_so_far, Count + Place)) :- listing(Object, _), used_up(Count), named_as(Place, _).
misnamed(Name) :- filling(_, _, _, _), still_named(1, Name), not legal_target(_, _, Thing) : answers_to(Thing, Name).
refusal("601.2c", bad_target(Object, Name)) :- targeting(Object), misnamed(Name).
%! shielded_by(Thing, Keyword): <Thing> has <Keyword>
refusal(Rule, shielded_by(Thing, Keyword)) :-
    misnamed(Name), answers_to(Thing, Name), checking_slot(Object, _, Set), fits(Object, Set, Thing), present(Thing),
    barred(targeted, Thing, Object, on(Thing, Ability, _)), stops_targeting(Ability, Keyword, Rule).
refusal("601.2c", too_many_targets(Object)) :- targeting(Object), not filling(_, _, _, _).

% 603.2e: each thing becomes the target once, however many slots name it.
announce(targeted, Thing, Object, 1) :-
    announcing_targets(Object), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).

% 115.9b: a target that has left its zone, or the game, is ignored.
%! aiming_at(Set): that targets <Set>
operand(aiming_at(Set), Set) :- expression(aiming_at(Set)).
fits(Context, aiming_at(Set), Object) :-
    asked(Context, aiming_at(Set)), fits(Context, Set, Thing), bound(Object, target(Slot), Thing),
    bound(Object, aimed, Slot), present(Thing), settled.

% An instruction that only names a target.
%! aim(Set): choose <Set>
idle :- following(_, aim(_)).

#program cards.
slot(Ability, Slot, Quantity, Set) :- effect_of(Ability, _), inside(Ability, target(Slot, Quantity, Set)).
shielding_rule("hexproof", "702.11b"; "protection", "702.16b"; "shroud", "702.18a").
stops_targeting(Ability, Keyword, Rule) :- keyword_of(Ability, Keyword), shielding_rule(@name(Keyword), Rule).
has_choices(Ability) :- slot(Ability, _, _, _).
guarded(Ability, mode(Mode), Instruction) :- inside(Ability, mode(Mode, Instruction)).
guarded(Ability, paid(Name), Instruction) :-
    spell_ability(Ability), inside(Ability, (if(paid(Name), Instruction); if(paid(Name), Instruction, _))).
guarded(Ability, untrue(paid(Name)), Instruction) :-
    spell_ability(Ability), inside(Ability, if(paid(Name), _, Instruction)).
guarded(Ability, Guard, @parts(Term)) :- guarded(Ability, Guard, Term), not opaque(Term).
slot_mode(Ability, Slot, Mode) :- guarded(Ability, mode(Mode), target(Slot, _, _)).
guards(Ability, Slot, Guard) :- guarded(Ability, Guard, target(Slot, _, _)).
guards(Ability, Slot, Guard) :- guarded(Ability, Guard, the(target(Slot))).
slot_condition(Ability, Slot, paid(Name)) :-
    guarded(Ability, paid(Name), target(Slot, _, _)), not guards(Ability, Slot, untrue(paid(Name))).
slot_condition(Ability, Slot, untrue(paid(Name))) :-
    guarded(Ability, untrue(paid(Name)), target(Slot, _, _)), not guards(Ability, Slot, paid(Name)).
