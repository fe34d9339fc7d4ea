% Prevention effects. They are chosen and applied like replacement effects, by choosing.lp.

% 615.1a, 615.10: "prevent that damage" can prevent all of a damage event. "Prevent N of that damage" can prevent up
% to N, of each event separately.
%! prevent: prevent that damage
%! prevent(Amount): prevent <Amount> of that damage
asks(Context, Amount) :- following(Context, prevent(Amount)).
damage_to_prevent(Event, Size) :- following(_, (prevent; prevent(_); absorb)), modifying(Event), amount(Event, Size).
can_prevent(Size) :- following(_, prevent), damage_to_prevent(_, Size).
can_prevent(Most) :- following(Context, prevent(Amount)), quantity(Context, Amount, Most).

% 615.6: prevented damage is taken off the event, and so is never dealt. 615.5: the rest of the effect can refer to
% how much was prevented.
%! prevented: the damage prevented
named_roles(prevented).
prevented_amount(Event, Count) :-
    damage_to_prevent(Event, Size), can_prevent(Most), not prevents_nothing,
    Count = #min { Either : Either = (Size; Most) }.
new_amount(Event, Size - Count) :- prevented_amount(Event, Count), damage_to_prevent(Event, Size).
add(bound(Replacer, prevented, Count)) :- prevented_amount(_, Count), acting(Context), root_context(Context, Replacer).
%! is_prevented(Amount, Recipient): <Amount> damage to <Recipient> is prevented
did("615.6", is_prevented(Count, Recipient)) :- prevented_amount(Event, Count), event(Event, damage, Recipient, _).

% 615.12: damage can't be prevented if an effect in force says so of it, or if its own spell or ability does.
%@ cant_be_prevented(Event): the damage of Event can't be prevented
%! unpreventable(Pattern): damage can't be prevented when <Pattern>
watch(Context, Pattern) :- replacing(_), in_force(Context, unpreventable(Pattern)).
cant_be_prevented(Event) :-
    replacing(_), in_force(Context, unpreventable(Pattern)), matches(Context, Pattern, about(Context, Event, damage)).
cant_be_prevented(Event) :- replacing(_), under_review(Event), detail(Event, unpreventable).

% 615.12: a spell or ability that says that its damage can't be prevented marks each of its damage events.
%! unpreventably(Instruction): <Instruction>, and the damage can't be prevented
then(next, following(with(Context, manner, unpreventable), Instruction)) :-
    following(Context, unpreventably(Instruction)).
proposed_detail(damage, Recipient, Source, unpreventable) :-
    acting(Context), binding(Context, manner, unpreventable), propose(damage, Recipient, Source, _).
temporary_role(manner).

% 615.12: a prevention effect still applies to damage that can't be prevented, and does whatever else it says, but it
% prevents none. 609.7b: an effect for "the next time" isn't used up by that.
add(bound(Replacer, unpreventable, yes)) :- applying_in(Replacer, Event, _, _), cant_be_prevented(Event).
prevents_nothing :- damage_to_prevent(_, _), acting(Context), binding(Context, unpreventable, yes).
del(used_up(Effect, Batch)) :-
    prevents_nothing, acting(Context), binding(Context, own_effect, Effect), used_up(Effect, Batch).

% 615.13: when an effect prevents some damage, that is announced straight afterward, for abilities that trigger on it.
%! damage_prevented: have damage prevented
%! report_prevention: damage has been prevented
then(next, following(Context, afterward(report_prevention))) :-
    prevented_amount(_, Count), Count > 0, acting(Context), watched(damage_prevented).
announce(damage_prevented, Recipient, none, Count) :-
    following(Context, report_prevention), binding(Context, subject, Recipient), binding(Context, prevented, Count).

% 615.7: an effect on "the next N damage" is a shield, which remembers how much of it is left. It may run out.
%! shield(Amount, Instruction): with a shield of <Amount>: <Instruction>
%! absorb: prevent as much of that damage as the shield has left
asks(Context, Amount) :- following(Context, shield(Amount, _)).
then(next, following(with(Context, shield_left, Size), Instruction)) :-
    following(Context, shield(Amount, Instruction)), quantity(Context, Amount, Size), Size > 0.
shield_applies(Event, r(Effect, Pattern, How), Size) :-
    applicable(Event, r(Effect, Pattern, How), _), remembers(Effect, shield_left, _), amount(Event, Size).
may_run_out(Replacement) :- shield_applies(_, Replacement, _).

% 615.7: as a shield is applied to one damage event, it notes how much other damage in the batch it could prevent.
other_shielded_damage(Event, Replacement, Total) :-
    shield_applies(Event, Replacement, _),
    Total = #sum { Size, Other : shield_applies(Other, Replacement, Size), Other != Event,
        not cant_be_prevented(Other) }.
add(bound(Replacer, rival_damage, Total)) :-
    applying_in(Replacer, Event, Replacement, _), other_shielded_damage(Event, Replacement, Total).

% 615.7: a shield covers at most the damage of the event, and at most what it has left. It covers at least 1, and all
% that it couldn't spend on other damage in the batch. 615.12: it isn't used on damage that can't be prevented.
%@ uses_shield_on(Event): the task uses the shield of its effect on the damage of Event
uses_shield_on(Event) :- following(_, absorb), damage_to_prevent(Event, _), not prevents_nothing.
own_shield(Effect, Size) :-
    uses_shield_on(_), acting(Context), binding(Context, own_effect, Effect), remembers(Effect, shield_left, Size).
shield_share_range(Least, Most) :-
    uses_shield_on(Event), amount(Event, Size), own_shield(_, Left), acting(Context),
    binding(Context, rival_damage, Others), Most = #min { Either : Either = (Size; Left) },
    Least = #max { Either : Either = (1; Left - Others) }.

% 615.7: where a shield could be shared among simultaneous damage, the shielded player, or the shielded permanent's
% controller, chooses how much of it goes to this event.
%@ shield_spent(Count): the task uses up Count of the shield of its effect
%! shield_share(Amount, Source): to use <Amount> of the shield on damage from <Source>
{ shield_spent(Least..Most) } = 1 :- shield_share_range(Least, Most), Least < Most.
shield_spent(Most) :- shield_share_range(Least, Most), Least >= Most.
chose(Player, shield_share(Count, Source)) :-
    shield_spent(Count), shield_share_range(Least, Most), Least < Most, uses_shield_on(Event),
    event(Event, damage, Recipient, Source), shield_chooser(Recipient, Player).
shield_chooser(Player, Player) :- uses_shield_on(_), player(Player).
shield_chooser(Object, Player) :- uses_shield_on(_), controller_or_owner(Object, Player).

% 615.7: each 1 damage that a shield prevents reduces it by 1, and the effect ends when nothing is left.
prevented_amount(Event, Count) :- following(_, absorb), uses_shield_on(Event), shield_spent(Count).
del(remembers(Effect, shield_left, Size)) :- own_shield(Effect, Size).
add(remembers(Effect, shield_left, Size - Count)) :- shield_spent(Count), own_shield(Effect, Size).
ending(Effect) :- shield_spent(Size), own_shield(Effect, Size).

% 615.7: a shield that let some damage through, to be kept for other damage, must be used up by the end of the batch.
%@ shield_held_back(Effect, Batch): the shield Effect let through some damage of Batch that it could have prevented
%! shield_left_over: a shield let damage through without being used up
add(shield_held_back(Effect, Batch)) :-
    shield_spent(Count), shield_share_range(_, Most), Count < Most, own_shield(Effect, _), modified_batch(Batch).
del(shield_held_back(Effect, Batch)) :- finding_results(Batch), shield_held_back(Effect, Batch).
illegal("615.7", shield_left_over) :- finding_results(Batch), shield_held_back(Effect, Batch), effect(Effect).

#program cards.
% 615.13: prevented damage is announced separately for each recipient.
follow_up_reads(report_prevention, subject) :- watched(damage_prevented).

% 702.64a, 702.64b: absorb N prevents N of the damage that each source would deal to this creature at one time.
%! absorb(Count): absorb <Count>
means(absorb(Count), static(replaces(event(damage, this, anything), prevent(Count)))) :- keyword(absorb(Count)).
