% Demands that a whole group of chosen or targeted things must meet together.

% 608.2d, 601.2c: a choice, or a slot of targets, can put a demand on its things as a group, besides their number.
%! jointly(Quantity, Demand): <Quantity> (<Demand>)
asks_size_range(Context, Quantity) :- asks_size_range(Context, jointly(Quantity, _)).
size_range(Context, jointly(Quantity, Demand), Low, High) :-
    asks_size_range(Context, jointly(Quantity, Demand)), size_range(Context, Quantity, Low, High).
required_of_group(Context, Demand) :- asks_size_range(Context, jointly(_, Demand)).
in_chosen_group(Thing, Count) :- required_of_group(_, _), number_picked(Thing, Count).
in_chosen_group(Thing, 1) :- required_of_group(_, _), target_chosen(Thing).
refusal("118.3", too_few(Quantity, Set)) :- required_of_group(_, _), picking(_, _, _, Quantity, Set).

% 201.2b: "with different names" allows no name to be had by two of them.
% A nameless one isn't ruled out, but the words are read only of cards, never of permanents or spells.
%! names_differ: with different names
:- required_of_group(_, names_differ), has(_, name(Name)),
    #sum { Count, Card : in_chosen_group(Card, Count), has(Card, name(Name)) } > 1.

% "That share a creature type" needs one subtype that all of them have, if there are two or more.
%! share_subtype(Type): that share a <Type> type
common_subtype :-
    required_of_group(_, share_subtype(Type)), subtype_of(Subtype, Type),
    has(Card, subtype(Subtype)) : in_chosen_group(Card, _).
:- required_of_group(_, share_subtype(_)), not common_subtype, #sum { Count, Card : in_chosen_group(Card, Count) } > 1.

% "From a single graveyard" needs all of them to have the same owner.
%! one_owner: from a single player's zone
:- required_of_group(_, one_owner), in_chosen_group(First, _), in_chosen_group(Second, _), owner(First, Player),
    not owner(Second, Player), not may_fall_short.

% "With total power 4 or less", or "or more", limits the sum of that number over the group.
%! total_at_most(Stat, Amount): with total <Stat> <Amount> or less
%! total_at_least(Stat, Amount): with total <Stat> <Amount> or more
total_demand(Context, Stat, Amount) :-
    required_of_group(Context, (total_at_most(Stat, Amount); total_at_least(Stat, Amount))).
asks(Context, Amount) :- total_demand(Context, _, Amount).
asked_stat(Stat) :- total_demand(_, Stat, _).
:- required_of_group(Context, total_at_most(Stat, Amount)), quantity(Context, Amount, Limit),
    #sum { Number * Count, Thing : in_chosen_group(Thing, Count), stat(Thing, Stat, Number) } > Limit.
:- required_of_group(Context, total_at_least(Stat, Amount)), quantity(Context, Amount, Limit),
    #sum { Number * Count, Thing : in_chosen_group(Thing, Count), stat(Thing, Stat, Number) } < Limit.

% 609.3: an effect that takes an exact number from a single player's zone might have to settle for fewer.
% That is unsupported, except in a cost, which must be paid in full.
unsupported(missing_rule("609.3")) :- may_fall_short.
may_fall_short :-
    required_of_group(Context, one_owner), picking(Context, _, _, exactly(_), _),
    not binding(Context, strictness, strict).
