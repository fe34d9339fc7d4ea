% 615: prevention effects are replacement effects on damage.

%! prevent: prevent that damage
%! prevent(Amount): prevent <Amount> of that damage
%! prevented: the damage prevented
named_roles(prevented).
asked(Context, Amount) :- following(Context, prevent(Amount)).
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

averted(Event, Count) :- threat(Event, Size), capacity(Most), not futile, Count = #min { Either : Either = (Size; Most) }.
new_amount(Event, Size - Count) :- averted(Event, Count), threat(Event, Size).
add(bound(Replacer, prevented, Count)) :- averted(_, Count), acting(Context), home(Context, Replacer).
%! is_prevented(Amount, Recipient): <Amount> damage to <Recipient> is prevented
did("615.6", is_prevented(Count, Recipient)) :- averted(Event, Count), event(Event, damage, Recipient, _).

% 615.7: a shield for the next so much damage shrinks as it is used.
%! shield(Amount, Instruction): with a shield of <Amount>: <Instruction>
%! absorb: prevent as much of that damage as the shield has left
asked(Context, Amount) :- following(Context, shield(Amount, _)).
then(1, following(with(Context, shield_left, Size), Instruction)) :-
    following(Context, shield(Amount, Instruction)), quantity(Context, Amount, Size), Size > 0.
limited(r(Effect, Pattern, How)) :- applicable(_, r(Effect, Pattern, How), _), remembers(Effect, shield_left, _).
%@ own_shield(Effect, Size): the shield that is being applied has this much left
%@ shield_spent(Count): the task uses up so much of it
own_shield(Effect, Size) :-
    following(Context, _), binding(Context, own_effect, Effect), remembers(Effect, shield_left, Size).
capacity(Size) :- following(_, absorb), own_shield(_, Size).
shield_spent(Count) :- following(_, absorb), averted(_, Count).
del(remembers(Effect, shield_left, Size)) :- shield_spent(_), own_shield(Effect, Size).
add(remembers(Effect, shield_left, Size - Count)) :- shield_spent(Count), own_shield(Effect, Size).
ending(Effect) :- shield_spent(Size), own_shield(Effect, Size).
