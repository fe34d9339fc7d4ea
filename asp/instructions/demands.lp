% 608.2d, 601.2c: demands on a whole group of picked or targeted things.

%! jointly(Quantity, Demand): <Quantity> (<Demand>)
sizing(Context, Quantity) :- sizing(Context, jointly(Quantity, _)).
size_range(Context, jointly(Quantity, Demand), Low, High) :-
    sizing(Context, jointly(Quantity, Demand)), size_range(Context, Quantity, Low, High).
demanded(Context, Demand) :- sizing(Context, jointly(_, Demand)).
grouped(Thing, Count) :- demanded(_, _), share(Thing, Count).
grouped(Thing, 1) :- demanded(_, _), aim(Thing).
refusal("118.3", too_few(Quantity, Set)) :- demanded(_, _), picking(_, _, _, Quantity, Set).

% 201.2b: cards with different names have none in common.
%! names_differ: with different names
:- demanded(_, names_differ), has(_, name(Name)), #sum { Count, Card : grouped(Card, Count),
    has(Card, name(Name)) } > 1.

%! share_subtype(Type): that share a <Type> type
common_subtype :-
    demanded(_, share_subtype(Type)), subtype_of(Subtype, Type), has(Card, subtype(Subtype)) : grouped(Card, _).
:- demanded(_, share_subtype(_)), not common_subtype, #sum { Count, Card : grouped(Card, Count) } > 1.

%! one_owner: from a single player's zone
:- demanded(_, one_owner), grouped(First, _), grouped(Second, _), owner(First, Player), not owner(Second, Player),
    not may_fall_short.

%! total_at_most(Stat, Amount): with total <Stat> <Amount> or less
%! total_at_least(Stat, Amount): with total <Stat> <Amount> or more
total_demand(Context, Stat, Amount) :- demanded(Context, (total_at_most(Stat, Amount); total_at_least(Stat, Amount))).
asks(Context, Amount) :- total_demand(Context, _, Amount).
asked_stat(Stat) :- total_demand(_, Stat, _).
:- demanded(Context, total_at_most(Stat, Amount)), quantity(Context, Amount, Limit),
    #sum { Number * Count, Thing : grouped(Thing, Count), stat(Thing, Stat, Number) } > Limit.
:- demanded(Context, total_at_least(Stat, Amount)), quantity(Context, Amount, Limit),
    #sum { Number * Count, Thing : grouped(Thing, Count), stat(Thing, Stat, Number) } < Limit.

% 609.3: an effect whose demand can't be met in full would do as much as it can.
unsupported(missing_rule("609.3")) :- may_fall_short.
may_fall_short :-
    demanded(Context, one_owner), picking(Context, _, _, exactly(_), _), not binding(Context, strictness, strict).
