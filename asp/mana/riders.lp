% Mana with a rider: a restriction on how it is spent, or an effect when it is. Its tag is marked(Source, Riders).

% 106.6, 106.6a: riders are attached to the event that makes the mana, so they cover all of it even if it is increased.
% origins.lp turns them into the mana's tag.
%! marking(Riders, Instruction): <Instruction>; <Riders>
then(next, following(with(Context, mana_riders, Riders), Instruction)) :-
    following(Context, marking(Riders, Instruction)).
proposed_detail(produce, Source, Player, riders(Riders)) :-
    propose(produce, Source, Player, _), acting(Context), binding(Context, mana_riders, Riders).
temporary_role(mana_riders).

% 106.6: the riders on mana in a pool are read as a cost is paid, with the payer as "you", and as a step ends.
%@ has_rider(Tag, Rider): mana with this tag, which the task may spend or empty, has this rider
%@ rider_in_payment(Tag, Context, Rider): mana with this tag has this rider, read in Context for the payment at hand
has_rider(marked(Source, Riders), Riders) :- paying(_, Player), pool(Player, _, marked(Source, Riders), _).
has_rider(marked(Source, Riders), Riders) :- step_ends, pool(_, _, marked(Source, Riders), _).
has_rider(Tag, (First; Second)) :- has_rider(Tag, and(First, Second)).
rider_in_payment(marked(Source, Riders),
    with(with(on(Source, rider, intrinsic), you, Player), priced, Payment), Rider
) :- paying(Payment, Player), has_rider(marked(Source, Riders), Rider).
asks(Context, Set) :- rider_in_payment(_, Context, (only_for(Set); not_for(Set); if_spent_on(Set, _))).

% 106.6: "spend this mana only on ..." withholds it from any other payment, and "can't be spent on ..." from those.
%! only_for(Set): spend this mana only on <Set>
%! not_for(Set): this mana can't be spent on <Set>
%@ unspendable(Tag): mana with this tag can't be spent on the payment at hand
unspendable(Tag) :- rider_in_payment(Tag, Context, only_for(Set)), paying(Payment, _), not fits(Context, Set, Payment).
unspendable(Tag) :- rider_in_payment(Tag, Context, not_for(Set)), paying(Payment, _), fits(Context, Set, Payment).
spendable(Tag) :- rider_in_payment(Tag, _, _), not unspendable(Tag).

% 106.6: a restriction can name a symbol that the cost must contain, as in "only on costs that contain {X}".
%! containing(Symbol): a cost that contains <Symbol>
add(bound(Payment, proviso, contains(Symbol))) :-
    pricing(Payment), due_symbol(_, Symbol, _), symbol_in_restriction(Symbol).
fits(Context, containing(Symbol), Payment) :-
    asked(Context, containing(Symbol)), bound(Payment, proviso, contains(Symbol)).

% 106.6: a restriction can name the keyword that asks for the payment, as in "only to pay cumulative upkeep costs".
%! asked_by(Name): a <Name> cost
add(bound(new(payment), proviso, asked_by(Name))) :-
    asked_to_pay(Context, _, _, _), root_context(Context, Identity), stack_ability(Identity, Ability),
    keyword_in_restriction(Ability, Name).
fits(Context, asked_by(Name), Payment) :- asked(Context, asked_by(Name)), bound(Payment, proviso, asked_by(Name)).

% 106.6a: "if this mana is spent on ..." has its effect once for each such mana that is spent on a payment that fits.
%! if_spent_on(Set, Instruction): if this mana is spent on <Set>: <Instruction>
%@ spending_effect(Rider, Context, Instruction): one mana spent has this effect. Rider is a new context, from Context
spending_effect(new(rider_in_payment(Tag, Type, 1..Count)), Context, Instruction) :-
    mana_paid(Type, Tag, Count), rider_in_payment(Tag, Context, if_spent_on(Set, Instruction)), paying(Payment, _),
    fits(Context, Set, Payment).
add(bound(Rider, Role, Value)) :-
    spending_effect(Rider, Context, _), binding(Context, Role, Value), Role = (you; this; priced).
then(after_events, following(Rider, Instruction)) :- spending_effect(Rider, _, Instruction).

% 106.6: the effect of spending mana can be to give the spell a static ability, such as "can't be countered".
%! give_rule(Static): the spell that it pays for has: <Static>
add(remembers(Spell, rider, Static)) :- following(Context, give_rule(Static)), binding(Context, priced, Spell).

#program cards.
% The symbols and keywords that the loaded cards' restrictions name.
symbol_in_restriction(Symbol) :- term(containing(Symbol)).
keyword_in_restriction(Ability, @name(Keyword)) :- term(asked_by(@name(Keyword))), keyword_of(Ability, Keyword).
