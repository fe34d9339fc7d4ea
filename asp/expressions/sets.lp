% Sets that describe objects.

% A thing is a player, or an object that is in a zone, was in one, or is about to enter the battlefield.
thing(Player) :- player(Player).
thing(Object) :- located(Object, _).
located(Object, Zone) :- zone(Object, Zone).
located(Object, Zone) :- was_in(Object, Zone).
located(Object, battlefield) :- arriving(Object).
present(Object) :- zone(Object, _).
present(Player) :- player(Player), not left_game(Player).

% 108.4a: the owner of an object that has no controller stands in for one.
controller_or_owner(Object, Player) :- has(Object, controller(Player)).
controller_or_owner(Object, Player) :- owner(Object, Player), not has(Object, controller(_)).

% A pile counts as all of its cards.
number_of_things(Pile, Count) :- copies(Pile, Count).
number_of_things(Thing, 1) :- thing(Thing), not copies(Thing, _).

% Descriptions are joined by "and" and "or". The empty one fits everything.
%! anything:
fits(Context, anything, Thing) :- asked(Context, anything), thing(Thing).
fits(Context, and(First, Second), Thing) :-
    asked(Context, and(First, Second)), fits(Context, First, Thing), fits(Context, Second, Thing).
fits(Context, or(First, Second), Thing) :- asked(Context, or(First, Second)), fits(Context, (First; Second), Thing).

% A thing can be described by a quality that it has, or lacks (qualities.lp).
%! is(Quality): <Quality>
%! non(Quality): non-<Quality>
asked_quality(Quality) :- expression(is(Quality); non(Quality)).
fits(Context, is(Quality), Thing) :- asked(Context, is(Quality)), quality(Thing, Quality).
fits(Context, non(Quality), Thing) :- asked(Context, non(Quality)), thing(Thing), not quality(Thing, Quality).

% 109.2, 109.2b: a bare description means a permanent. With "spell", it means a spell on the stack.
%! permanents(Filter): [<Filter>] permanent
%! spells(Filter): [<Filter>] spell
operand(permanents(Filter), Filter) :- expression(permanents(Filter)).
fits(Context, permanents(Filter), Object) :-
    asked(Context, permanents(Filter)), fits(Context, Filter, Object), located(Object, battlefield).
operand(spells(Filter), Filter) :- expression(spells(Filter)).
fits(Context, spells(Filter), Object) :-
    asked(Context, spells(Filter)), fits(Context, Filter, Object), located(Object, stack), not stack_ability(Object, _).

% 109.2a, 109.2c: with "card", a description means an object that is a card, known or not. A "source" is in any zone.
%! cards(Filter): [<Filter>] card
%! sources(Filter): [<Filter>] source
operand(cards(Filter), Filter) :- expression(cards(Filter)).
fits(Context, cards(Filter), Object) :- asked(Context, cards(Filter)), fits(Context, Filter, Object), card(Object, _).
fits(Context, cards(Filter), Object) :- asked(Context, cards(Filter)), fits(Context, Filter, Object), blank(Object).
fits(Context, cards(Filter), Object) :- asked(Context, cards(Filter)), fits(Context, Filter, Object), unseen(Object, _).
operand(sources(Filter), Filter) :- expression(sources(Filter)).
fits(Context, sources(Filter), Object) :-
    asked(Context, sources(Filter)), fits(Context, Filter, Object), located(Object, _).

% 115.4: "any target" is a player, or a creature, planeswalker or battle on the battlefield.
%! any_target: creature, player, planeswalker or battle, as any target
stands_for(any_target, or(players, permanents(or(is(type(creature)), or(is(type(planeswalker)), is(type(battle))))))) :-
    expression(any_target).

% An object can be described by its controller, its owner, or what it is attached to.
%! controlled_by(Players): controlled by <Players>
%! owned_by(Players): owned by <Players>
%! attached_to(Set): attached to <Set>
operand(controlled_by(Players), Players) :- expression(controlled_by(Players)).
fits(Context, controlled_by(Players), Object) :-
    asked(Context, controlled_by(Players)), fits(Context, Players, Player), controller_or_owner(Object, Player).
operand(owned_by(Players), Players) :- expression(owned_by(Players)).
fits(Context, owned_by(Players), Object) :-
    asked(Context, owned_by(Players)), fits(Context, Players, Player), owner(Object, Player).
operand(attached_to(Set), Set) :- expression(attached_to(Set)).
fits(Context, attached_to(Set), Object) :-
    asked(Context, attached_to(Set)), fits(Context, Set, Thing), attached(Object, Thing).

% "Other" leaves out the ability's source, the spell that it was, what the ability saw it become, and their snapshots.
%! other: other than this object
is_this_object(Context, Object) :- asked(Context, other), binding(Context, (this; former_spell), Object).
is_this_object(Context, New) :- is_this_object(Context, Old), binding(Context, follows(Old), New).
is_this_object(Context, Snapshot) :- is_this_object(Context, Object), snapshot(Snapshot, Object).
fits(Context, other, Thing) :- asked(Context, other), thing(Thing), not is_this_object(Context, Thing).

% A set with a proviso is empty unless the condition holds.
%! provided(Condition, Set): <Set>, if <Condition>
operand(provided(Condition, Set), (Condition; Set)) :- expression(provided(Condition, Set)).
fits(Context, provided(Condition, Set), Thing) :-
    asked(Context, provided(Condition, Set)), holds(Context, Condition), fits(Context, Set, Thing).

% A thing can be described by comparing one of its numbers with an amount. Nothing fits an undefined choice (607.5a).
%! whose(Stat, Operator, Amount): with <Stat> <Operator> <Amount>
operand(whose(Stat, Operator, Amount), Amount) :- expression(whose(Stat, Operator, Amount)).
asked_stat(Stat) :- expression(whose(Stat, _, _)).
measured(Context, whose(Stat, Operator, Amount), Thing, Left, Right) :-
    asked(Context, whose(Stat, Operator, Amount)), stat(Thing, Stat, Left), value(Context, Amount, Right),
    not undefined(Context, Amount).
asked_comparison(Left, Operator, Right) :- measured(_, whose(_, Operator, _), _, Left, Right).
fits(Context, whose(Stat, Operator, Amount), Thing) :-
    measured(Context, whose(Stat, Operator, Amount), Thing, Left, Right), compares(Left, Operator, Right).

% A thing can be described by a condition, in which it is the `candidate`.
%! such_that(Condition): such that <Condition>
%! candidate: it
named_roles(candidate).
nested(such_that(Condition), Condition) :- expression(such_that(Condition)).
asked(with(Context, candidate, Thing), Condition) :- asked(Context, such_that(Condition)), thing(Thing).
fits(Context, such_that(Condition), Thing) :-
    asked(Context, such_that(Condition)), holds(with(Context, candidate, Thing), Condition).

% "Other than" a set leaves out its things. 400.7j: an object that the effect has moved is the same as what it became.
%! besides(Set): other than <Set>
tally(besides(Set)) :- expression(besides(Set)).
operand(besides(Set), Set) :- expression(besides(Set)).
#program tally(round).
tallied_fit(Context, besides(Set), Thing) :-
    tallied_in_round(besides(Set), round), asked(Context, besides(Set)), thing(Thing),
    not fits(Context, Set, Thing), not member(Context, Set, Thing),
    not fits(Context, Set, New) : binding(Context, follows(Thing), New).
