% 615: prevention effects are replacement effects on damage.

%! prevent: prevent that damage
%! prevent(Amount): prevent <Amount> of that damage
%! prevented: the damage prevented
named_roles(prevented).
asks(Context, Amount) :- following(Context, prevent(Amount)).
threat(Event, Size) :- following(_, (prevent; prevent(_); absorb)), modifying(Event), amount(Event, Size).
capacity(Size) :- following(_, prevent), threat(_, Size).
% 615.10: a fixed amount comes off each event separately.
capacity(Most) :- following(Context, prevent(Amount)), quantity(Context, Amount, Most).

% 615.12: the effect still applies to damage that can't be prevented, but prevents none.
%! unpreventable(Pattern): damage can't be prevented when <Pattern>
%@ inexorable(Event): this damage can't be prevented
watch(Context, Pattern) :- replacing(_), in_force(Context, unpreventable(Pattern)).
inexorable(Event) :-
    replacing(_), in_force(Context, unpreventable(Pattern)), matches(Context, Pattern, about(Context, Event, damage)).
inexorable(Event) :- replacing(_), under_review(Event), detail(Event, unpreventable).
add(bound(Replacer, unpreventable, yes)) :- applying_in(Replacer, Event, _, _), inexorable(Event).
futile :- threat(_, _), acting(Context), binding(Context, unpreventable, yes).

averted(Event, Count) :-
    threat(Event, Size), capacity(Most), not futile, Count = #min { Either : Either = (Size; Most) }.
new_amount(Event, Size - Count) :- averted(Event, Count), threat(Event, Size).
add(bound(Replacer, prevented, Count)) :- averted(_, Count), acting(Context), home(Context, Replacer).
%! is_prevented(Amount, Recipient): <Amount> damage to <Recipient> is prevented
did("615.6", is_prevented(Count, Recipient)) :- averted(Event, Count), event(Event, damage, Recipient, _).

% 609.7b: an effect for "the next time" that prevents nothing isn't used up.
del(used_up(Effect, Batch)) :- futile, acting(Context), binding(Context, own_effect, Effect), used_up(Effect, Batch).

% 615.13: abilities can trigger on damage being prevented.
%! damage_prevented: have damage prevented
%! report_prevention: damage has been prevented
then(next, following(Context, afterward(report_prevention))) :-
    averted(_, Count), Count > 0, acting(Context), watched(damage_prevented).
announce(damage_prevented, Recipient, none, Count) :-
    following(Context, report_prevention), binding(Context, subject, Recipient), binding(Context, prevented, Count).

% 615.12: a spell or ability can say so of its own damage.
%! unpreventably(Instruction): <Instruction>, and the damage can't be prevented
then(next, following(with(Context, manner, unpreventable), Instruction)) :- following(Context, unpreventably(Instruction)).
qualify(damage, Recipient, Source, unpreventable) :-
    acting(Context), binding(Context, manner, unpreventable), propose(damage, Recipient, Source, _).
fleeting(manner).

% 615.7: a shield for the next so much damage shrinks as it is used.
%! shield(Amount, Instruction): with a shield of <Amount>: <Instruction>
%! absorb: prevent as much of that damage as the shield has left
asks(Context, Amount) :- following(Context, shield(Amount, _)).
then(next, following(with(Context, shield_left, Size), Instruction)) :-
    following(Context, shield(Amount, Instruction)), quantity(Context, Amount, Size), Size > 0.
shielded(Event, r(Effect, Pattern, How), Size) :-
    applicable(Event, r(Effect, Pattern, How), _), remembers(Effect, shield_left, _), amount(Event, Size).
limited(Replacement) :- shielded(_, Replacement, _).
rivals(Event, Replacement, Total) :-
    shielded(Event, Replacement, _),
    Total = #sum { Size, Other : shielded(Other, Replacement, Size), Other != Event, not inexorable(Other) }.
add(bound(Replacer, rival_damage, Total)) :-
    applying_in(Replacer, Event, Replacement, _), rivals(Event, Replacement, Total).

% 615.7: it may be shared in any way among damage that is dealt at the same time, but none of it may be held back.
%@ drawing_on_shield(Event): the task uses its effect's shield on this event
%@ shield_spent(Count): it uses up so much
%! shield_share(Amount, Source): to use <Amount> of the shield on damage from <Source>
drawing_on_shield(Event) :- following(_, absorb), threat(Event, _), not futile.
own_shield(Effect, Size) :-
    drawing_on_shield(_), acting(Context), binding(Context, own_effect, Effect), remembers(Effect, shield_left, Size).
share_range(Least, Most) :-
    drawing_on_shield(Event), amount(Event, Size), own_shield(_, Left), acting(Context),
    binding(Context, rival_damage, Others), Most = #min { Either : Either = (Size; Left) },
    Least = #max { Either : Either = (1; Left - Others) }.
{ shield_spent(Least..Most) } = 1 :- share_range(Least, Most), Least < Most.
shield_spent(Most) :- share_range(Least, Most), Least >= Most.
chose(Player, shield_share(Count, Source)) :-
    shield_spent(Count), share_range(Least, Most), Least < Most, drawing_on_shield(Event),
    event(Event, damage, Recipient, Source), answerable(Recipient, Player).
answerable(Player, Player) :- drawing_on_shield(_), player(Player).
answerable(Object, Player) :- drawing_on_shield(_), held_by(Object, Player).
averted(Event, Count) :- following(_, absorb), drawing_on_shield(Event), shield_spent(Count).
del(remembers(Effect, shield_left, Size)) :- own_shield(Effect, Size).
add(remembers(Effect, shield_left, Size - Count)) :- shield_spent(Count), own_shield(Effect, Size).
ending(Effect) :- shield_spent(Size), own_shield(Effect, Size).
% What was kept for other damage must be spent on it, even if another effect could prevent that damage.
%@ kept_back(Effect, Batch): the shield let some damage of this batch through before it was used up
%! shield_left_over: a shield let damage through without being used up
add(kept_back(Effect, Batch)) :-
    shield_spent(Count), share_range(_, Most), Count < Most, own_shield(Effect, _), modified_batch(Batch).
del(kept_back(Effect, Batch)) :- unfolding(Batch), kept_back(Effect, Batch).
illegal("615.7", shield_left_over) :- unfolding(Batch), kept_back(Effect, Batch), effect(Effect).

#program cards.
sequel_reads(report_prevention, subject) :- watched(damage_prevented).

% 702.64a: absorb.
%! absorb(Count): absorb <Count>
means(absorb(Count), static(replaces(event(damage, this, anything), prevent(Count)))) :- keyword(absorb(Count)).
