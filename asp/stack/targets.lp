% Choosing targets. Each use of the word "target" is a slot, and slots are filled one at a time, in the order written.

% 115.2, 115.5: a legal target fits the description and is still in the game. It isn't the spell or ability itself, and
% no effect, such as hexproof, says that it can't be targeted by it.
%! targeted: become a target
%@ checking_slot(Object, Slot, Set): the task needs the legal targets for this slot, which are described by Set
%@ legal_target(Object, Slot, Thing): this thing is a legal target for this slot of this spell or ability
asks(Object, Set) :- checking_slot(Object, _, Set).
asks_if_barred(targeted) :- checking_slot(_, _, _).
legal_target(Object, Slot, Thing) :-
    checking_slot(Object, Slot, Set), fits(Object, Set, Thing), present(Thing), Thing != Object,
    not barred(targeted, Thing, Object, _).

% 601.2c: a spell or ability has the slots of its text.
% 700.2d: a mode that is chosen again has its slots again, as again(Slot, Time).
%@ has_slot(Object, Slot, Quantity, Set): this spell or ability has this slot, for so many targets that fit the set
has_slot(Object, Slot, Quantity, Set) :- stack_text(Object, Ability, _), slot(Ability, Slot, Quantity, Set).
has_slot(Object, again(Slot, Time), Quantity, Set) :-
    stack_text(Object, Ability, _), slot(Ability, Slot, Quantity, Set), slot_mode(Ability, Slot, Mode),
    bound(Object, mode_again, again(Mode, Time)).

% Slots are ordered by mode, then by the repetition of that mode, and then as written.
slot_place(Slot, (0, 1, Slot)) :- stack_text(_, Ability, _), slot(Ability, Slot, _, _), not slot_mode(Ability, Slot, _).
slot_place(Slot, (Mode, 1, Slot)) :- stack_text(_, Ability, _), slot_mode(Ability, Slot, Mode).
slot_place(again(Slot, Time), (Mode, Time, Slot)) :-
    has_slot(_, again(Slot, Time), _, _), slot_place(Slot, (Mode, 1, Slot)).

% 700.2c, 702.33g: a mode that wasn't chosen has no targets. Nor has a part that applies only if a cost such as kicker
% was paid, when it wasn't, or only if it wasn't paid, when it was.
slot_unused(Object, Slot) :-
    stack_text(Object, Ability, _), slot_mode(Ability, Slot, Mode), not bound(Object, mode, Mode).
slot_unused(Object, Slot) :-
    stack_text(Object, Ability, _), slot_condition(Ability, Slot, paid(Name)), not bound(Object, paid, Name).
slot_unused(Object, Slot) :-
    stack_text(Object, Ability, _), slot_condition(Ability, Slot, untrue(paid(Name))), bound(Object, paid, Name).

% 702.96b: a spell that is cast for its overload cost has no targets.
slot_unused(Spell, Slot) :- has_slot(Spell, Slot, _, _), bound(Spell, paid, "overload"), bound(Spell, this, Spell).

% 601.2c: the first slot that is in use and still empty is filled now, and the others afterwards.
%@ open_slot(Object, Slot, Quantity, Set): this slot of the spell or ability is in use, and is still to be filled
%@ slot_being_filled(Object, Slot, Quantity, Set): the task chooses the targets for this slot of the spell or ability
text_needed(Object) :- targeting(Object).
open_slot(Object, Slot, Quantity, Set) :-
    targeting(Object), has_slot(Object, Slot, Quantity, Set), not slot_unused(Object, Slot),
    not bound(Object, aimed, Slot).
slot_being_filled(Object, Slot, Quantity, Set) :-
    open_slot(Object, Slot, Quantity, Set), slot_place(Slot, Place),
    Place = #min { Any : open_slot(_, Other, _, _), slot_place(Other, Any) }.
checking_slot(Object, Slot, Set) :- slot_being_filled(Object, Slot, _, Set), not open_target_option(Object, _).
asks_size_range(Object, Quantity) :- slot_being_filled(Object, _, Quantity, _).
more_slots :- open_slot(_, Slot, _, _), not slot_being_filled(_, Slot, _, _).
then(next, targeting(Object)) :- targeting(Object), more_slots.

% 601.2c, 115.3, 115.6: the controller chooses as many legal targets as the slot calls for, which may be none.
% They are all different, though another slot may name them again. With too few, it can't be cast or activated.
%! no_legal_target(Object, Set): <Object> has no legal choice for its target (<Set>)
%! aims_at(Thing): to target <Thing>
%@ target_chosen(Thing): this thing is chosen as a target for the slot at hand
Least { target_chosen(Thing) : legal_target(Object, Slot, Thing) } Most :-
    slot_being_filled(Object, Slot, Quantity, _), size_range(Object, Quantity, Least, Most).
selected(Thing) :- target_chosen(Thing).
add(bound(Object, aimed, Slot)) :- slot_being_filled(Object, Slot, _, _).
add(bound(Object, target(Slot), Thing)) :- slot_being_filled(Object, Slot, _, _), target_chosen(Thing).
chose(Player, aims_at(Thing)) :- target_chosen(Thing), targeting(Object), binding(Object, you, Player).
refusal("601.2c", no_legal_target(Object, Set)) :- slot_being_filled(Object, _, _, Set), not listed_target_illegal(_).

% 601.2d: a slot can't have more targets than there is to divide among them, and the division is announced next.
% A division in a mode that is chosen again (700.2d) is unsupported.
slot_divides(Object, Slot, Amount) :-
    slot_being_filled(Object, Slot, _, _), stack_text(Object, Ability, _), divides(Ability, Slot, Amount).
asks(Object, Amount) :- slot_divides(Object, _, Amount).
:- slot_divides(Object, _, Amount), quantity(Object, Amount, Total), #count { Thing : target_chosen(Thing) } > Total.
unsupported(missing_rule("700.2d")) :-
    slot_being_filled(Object, again(Slot, _), _, _), stack_text(Object, Ability, _), divides(Ability, Slot, _).
then(beforehand, dividing(Object, Slot, Amount)) :- slot_divides(Object, Slot, Amount).

% 700.2: with "each mode must target a different player", nothing can be chosen that is already a target.
%! distinct_targets(Quantity): <Quantity>, each with a different target
:- target_chosen(Thing), targeting(Object), stack_text(Object, Ability, _), modal_text(Ability, distinct_targets(_)),
    bound(Object, target(_), Thing).

% A scenario's list of targets is used up from the front, slot by slot.
targets_listed(Object, Action) :- targeting(Object), bound(Object, script, Action), script_lists_targets(Action).
listed_targets_used(Count) :-
    targets_listed(Object, _), Count = #max { 0; Earlier : bound(Object, named_so_far, Earlier) }.
still_named(Place - Count, Name) :-
    targets_listed(_, Action), script_target(Action, Place, Name), listed_targets_used(Count), Place > Count.
name_wanted(Name) :- still_named(_, Name).
add(bound(Object, named_so_far, Count + Place)) :-
    targets_listed(Object, _), listed_targets_used(Count), named_as(Place, _).

% The targets of a slot are exactly the next few on the scenario's list, and the last slot must finish the list.
{ named_as(Place, Thing) : answers_to(Thing, Name), legal_target(_, _, Thing) } 1 :- still_named(Place, Name).
:- named_as(Place, _), Place > 1, not named_as(Place - 1, _).
:- named_as(_, Thing), not target_chosen(Thing).
:- targets_listed(_, _), target_chosen(Thing), #count { Place : named_as(Place, Thing) } != 1.
:- still_named(Place, _), not named_as(Place, _), not more_slots.

% 601.2c: the action is illegal if the scenario's next target isn't a legal one, or if it lists too many.
%! bad_target(Object, Name): "<Name>" isn't a legal target there for <Object>
%! too_many_targets(Object): <Object> doesn't have that many targets
listed_target_illegal(Name) :-
    slot_being_filled(_, _, _, _), still_named(1, Name), not legal_target(_, _, Thing) : answers_to(Thing, Name).
refusal("601.2c", bad_target(Object, Name)) :- targeting(Object), listed_target_illegal(Name).
refusal("601.2c", too_many_targets(Object)) :- targeting(Object), not slot_being_filled(_, _, _, _).

% 702.11b, 702.16b, 702.18a: where hexproof, protection or shroud is what stops a listed target, that is the reason
% given.
%! shielded_by(Thing, Keyword): <Thing> has <Keyword>
refusal(Rule, shielded_by(Thing, Keyword)) :-
    listed_target_illegal(Name), answers_to(Thing, Name), checking_slot(Object, _, Set), fits(Object, Set, Thing),
    present(Thing), barred(targeted, Thing, Object, on(Thing, Ability, _)), stops_targeting(Ability, Keyword, Rule).

% 601.2c, 603.2e: each thing becomes the target of the spell or ability once, however many slots name it.
announce(targeted, Thing, Object, 1) :-
    announcing_targets(Object), bound(Object, aimed, Slot), bound(Object, target(Slot), Thing).

% 115.9b: "a spell that targets ..." looks at its targets as they are now, and ignores one that has left its zone.
%! aiming_at(Set): that targets <Set>
operand(aiming_at(Set), Set) :- expression(aiming_at(Set)).
fits(Context, aiming_at(Set), Object) :-
    asked(Context, aiming_at(Set)), fits(Context, Set, Thing), bound(Object, target(Slot), Thing),
    bound(Object, aimed, Slot), present(Thing), view_complete.

% "Choose target creature" only names a target, so there is nothing to do for it on resolution.
%! aim(Set): choose <Set>
nothing_to_do :- following(_, aim(_)).

#program cards.
% 115.1: each use of the word "target" in an ability's effect is a slot.
slot(Ability, Slot, Quantity, Set) :- effect_of(Ability, _), inside(Ability, target(Slot, Quantity, Set)).
has_choices(Ability) :- slot(Ability, _, _, _).

% The keywords that stop targeting, each with the rule to give as the reason.
shielding_rule("hexproof", "702.11b"; "protection", "702.16b"; "shroud", "702.18a").
stops_targeting(Ability, Keyword, Rule) :- keyword_of(Ability, Keyword), shielding_rule(@name(Keyword), Rule).

% The parts of a text that apply only in one mode, or only if a cost was paid, or only if it wasn't.
applies_only_under(Ability, mode(Mode), Instruction) :- inside(Ability, mode(Mode, Instruction)).
applies_only_under(Ability, paid(Name), Instruction) :-
    spell_ability(Ability), inside(Ability, (if(paid(Name), Instruction); if(paid(Name), Instruction, _))).
applies_only_under(Ability, untrue(paid(Name)), Instruction) :-
    spell_ability(Ability), inside(Ability, if(paid(Name), _, Instruction)).
applies_only_under(Ability, Guard, @parts(Term)) :-
    applies_only_under(Ability, Guard, Term), not holds_own_ability(Term).

% 700.2c, 702.33g: a slot belongs to the mode that it is in. It depends on a cost if it is in one branch of "if it was
% kicked", and the other branch doesn't use it too.
slot_mode(Ability, Slot, Mode) :- applies_only_under(Ability, mode(Mode), target(Slot, _, _)).
slot_used_under(Ability, Slot, Guard) :- applies_only_under(Ability, Guard, target(Slot, _, _)).
slot_used_under(Ability, Slot, Guard) :- applies_only_under(Ability, Guard, the(target(Slot))).
slot_condition(Ability, Slot, paid(Name)) :-
    applies_only_under(Ability, paid(Name), target(Slot, _, _)), not slot_used_under(Ability, Slot, untrue(paid(Name))).
slot_condition(Ability, Slot, untrue(paid(Name))) :-
    applies_only_under(Ability, untrue(paid(Name)), target(Slot, _, _)), not slot_used_under(Ability, Slot, paid(Name)).
