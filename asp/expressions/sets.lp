% Sets that describe objects.

thing(Player) :- player(Player).
thing(Object) :- located(Object, _).
located(Object, Zone) :- zone(Object, Zone).
located(Object, Zone) :- was_in(Object, Zone).
located(Object, battlefield) :- arriving(Object).
present(Object) :- zone(Object, _).
present(Player) :- player(Player), not left_game(Player).
held_by(Object, Player) :- has(Object, controller(Player)).
held_by(Object, Player) :- owner(Object, Player), not has(Object, controller(_)).
weight(Pile, Count) :- copies(Pile, Count).
weight(Thing, 1) :- thing(Thing), not copies(Thing, _).

%! anything:
fits(Context, anything, Thing) :- asked(Context, anything), thing(Thing).
fits(Context, and(First, Second), Thing) :-
    asked(Context, and(First, Second)), fits(Context, First, Thing), fits(Context, Second, Thing).
fits(Context, or(First, Second), Thing) :- asked(Context, or(First, Second)), fits(Context, (First; Second), Thing).

%! is(Quality): <Quality>
%! non(Quality): non-<Quality>
asked_quality(Quality) :- expression(is(Quality); non(Quality)).
fits(Context, is(Quality), Thing) :- asked(Context, is(Quality)), quality(Thing, Quality).
fits(Context, non(Quality), Thing) :- asked(Context, non(Quality)), thing(Thing), not quality(Thing, Quality).

% 109.2: a bare description means a permanent; "spell" and "card" say otherwise.
%! permanents(Filter): [<Filter>] permanent
%! spells(Filter): [<Filter>] spell
%! cards(Filter): [<Filter>] card
%! sources(Filter): [<Filter>] source
operand(permanents(Filter), Filter) :- expression(permanents(Filter)).
fits(Context, permanents(Filter), Object) :-
    asked(Context, permanents(Filter)), fits(Context, Filter, Object), located(Object, battlefield).
operand(spells(Filter), Filter) :- expression(spells(Filter)).
fits(Context, spells(Filter), Object) :-
    asked(Context, spells(Filter)), fits(Context, Filter, Object), located(Object, stack), not stack_ability(Object, _).
operand(cards(Filter), Filter) :- expression(cards(Filter)).
fits(Context, cards(Filter), Object) :- asked(Context, cards(Filter)), fits(Context, Filter, Object), card(Object, _).
fits(Context, cards(Filter), Object) :- asked(Context, cards(Filter)), fits(Context, Filter, Object), blank(Object).
fits(Context, cards(Filter), Object) :- asked(Context, cards(Filter)), fits(Context, Filter, Object), unseen(Object, _).
operand(sources(Filter), Filter) :- expression(sources(Filter)).
fits(Context, sources(Filter), Object) :-
    asked(Context, sources(Filter)), fits(Context, Filter, Object), located(Object, _).

% 115.4: what "any target" can be.
%! any_target: creature, player, planeswalker or battle, as any target
stands_for(any_target, or(players, permanents(or(is(type(creature)), or(is(type(planeswalker)), is(type(battle))))))) :-
    expression(any_target).

%! controlled_by(Players): controlled by <Players>
operand(controlled_by(Players), Players) :- expression(controlled_by(Players)).
fits(Context, controlled_by(Players), Object) :-
    asked(Context, controlled_by(Players)), fits(Context, Players, Player), held_by(Object, Player).

%! owned_by(Players): owned by <Players>
operand(owned_by(Players), Players) :- expression(owned_by(Players)).
fits(Context, owned_by(Players), Object) :-
    asked(Context, owned_by(Players)), fits(Context, Players, Player), owner(Object, Player).

%! attached_to(Set): attached to <Set>
operand(attached_to(Set), Set) :- expression(attached_to(Set)).
fits(Context, attached_to(Set), Object) :-
    asked(Context, attached_to(Set)), fits(Context, Set, Thing), attached(Object, Thing).

%! other: other than this object
itself(Context, Object) :- asked(Context, other), binding(Context, (this; former_spell), Object).
itself(Context, New) :- itself(Context, Old), binding(Context, follows(Old), New).
itself(Context, Snapshot) :- itself(Context, Object), snapshot(Snapshot, Object).
fits(Context, other, Thing) :- asked(Context, other), thing(Thing), not itself(Context, Thing).

%! provided(Condition, Set): <Set>, if <Condition>
operand(provided(Condition, Set), (Condition; Set)) :- expression(provided(Condition, Set)).
fits(Context, provided(Condition, Set), Thing) :-
    asked(Context, provided(Condition, Set)), holds(Context, Condition), fits(Context, Set, Thing).

%! whose(Stat, Operator, Amount): with <Stat> <Operator> <Amount>
operand(whose(Stat, Operator, Amount), Amount) :- expression(whose(Stat, Operator, Amount)).
asked_stat(Stat) :- expression(whose(Stat, _, _)).
measured(Context, whose(Stat, Operator, Amount), Thing, Left, Right) :-
    asked(Context, whose(Stat, Operator, Amount)), stat(Thing, Stat, Left), value(Context, Amount, Right),
    not undefined(Context, Amount).
asked_comparison(Left, Operator, Right) :- measured(_, whose(_, Operator, _), _, Left, Right).
fits(Context, whose(Stat, Operator, Amount), Thing) :-
    measured(Context, whose(Stat, Operator, Amount), Thing, Left, Right), compares(Left, Operator, Right).

%! such_that(Condition): such that <Condition>
%! candidate: it
named_roles(candidate).
nested(such_that(Condition), Condition) :- expression(such_that(Condition)).
asked(with(Context, candidate, Thing), Condition) :- asked(Context, such_that(Condition)), thing(Thing).
fits(Context, such_that(Condition), Thing) :-
    asked(Context, such_that(Condition)), holds(with(Context, candidate, Thing), Condition).

% 400.7j: a thing that the effect has moved isn't other than what it became.
%! besides(Set): other than <Set>
tally(besides(Set)) :- expression(besides(Set)).
operand(besides(Set), Set) :- expression(besides(Set)).

#program tally(round).
tallied_fit(Context, besides(Set), Thing) :-
    due(besides(Set), round), asked(Context, besides(Set)), thing(Thing),
    not fits(Context, Set, Thing), not member(Context, Set, Thing),
    not fits(Context, Set, New) : binding(Context, follows(Thing), New).
