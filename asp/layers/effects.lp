% 611.2: continuous effects that resolving spells and abilities create.

%! until(Duration, Static): <Static>, <Duration>
creating(Context, Duration, Static) :- following(Context, until(Duration, Static)).
static_text(Static) :- creating(_, _, Static).
context(Context) :- creating(Context, _, _).

% 611.2c, 608.2h: the objects whose characteristics it changes, and its amounts, are fixed now.
own_change(Context, Set, Layer, Change) :- creating(Context, _, Static), changes(Static, Set, Layer, Change).
asked(Context, Set) :- own_change(Context, Set, _, _).
asked(Context, Expression) :- own_change(Context, _, _, Change), change_reads(Change, Expression).
%@ covers(Set, Object): the effect being created applies to this object, as a member of this set
covers(Set, Object) :- own_change(Context, Set, _, _), member(Context, Set, Object), zone(Object, _).
own_rule(Condition, Rule) :- creating(_, _, Static), rules(Static, Condition, Rule), Rule != nothing.

%@ stillborn: the effect's duration is over before it starts (611.2b)
begins :- covers(_, _), not stillborn.
begins :- own_rule(_, _), not stillborn.
begins :- copying(_, new(effect), _).
add(effect(new(effect))) :- begins.
add(lasts(new(effect), Duration)) :- begins, creating(_, Duration, _).
add(single_use(new(effect))) :- begins, creating(_, _, once(_)).
add(effect_rule(new(effect), Condition, Rule)) :- begins, own_rule(Condition, Rule).
add(change(new(effect), Set, Layer, Change)) :- begins, own_change(_, Set, Layer, Change).
add(affected(new(effect), Set, Object)) :- begins, covers(Set, Object).
add(remembers(new(effect), fixed(Expression), Value)) :-
    begins, own_change(Context, _, _, Change), change_reads(Change, Expression), value(Context, Expression, Value).
add(remembers(new(effect), fixed(Expression), Value)) :-
    begins, own_change(Context, _, _, Change), change_reads(Change, Expression), fits(Context, Expression, Value).
%! effect_begins(Duration, Static): an effect begins: <Static>, <Duration>
did("611.2", effect_begins(Duration, Static)) :- begins, creating(_, Duration, Static), Static != nothing.

% 613.7b: it gets a timestamp, unless all it does is add to power and toughness.
stamping(new(effect)) :- begins, own_change(_, _, Layer, _), Layer != 73.

% An effect on the rules is read later, so it keeps what its words pointed at.
kept(Role, Value) :- begins, own_rule(_, _), creating(Context, _, _), lasting(Context, Role, Value).
kept(Role, Value) :- begins, creating(Context, Duration, _), Duration != end_of_turn, Duration != forever, lasting(Context, Role, Value).
kept(chosen(Kind), Value) :- begins, creating(Context, _, _), binding(Context, chosen(Kind), Value).
add(remembers(new(effect), Role, Value)) :- kept(Role, Value).
add(remembers(new(effect), outer(Role), Value)) :- kept(Role, Value), event_role(Role).

%@ lasting(Context, Role, Value): a binding that an effect or delayed trigger takes along
%@ fleeting(Role): a role that it doesn't
fleeting(strictness; replaced_event; applied; cause; script; mode; aimed; tapped_for_mana; paying_for).
lasting(Context, Role, Value) :- binding(Context, Role, Value), not fleeting(Role).

del(effect(Effect)) :- ending(Effect).
del(change(Effect, Set, Layer, Change)) :- ending(Effect), change(Effect, Set, Layer, Change).
del(affected(Effect, Set, Object)) :- departing(Object), affected(Effect, Set, Object).
