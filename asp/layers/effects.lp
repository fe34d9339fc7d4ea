% 611.2: continuous effects that resolving spells and abilities create.

%! [payable] until(Duration, Static): <Static>, <Duration>
creating(Context, Duration, Static) :- following(Context, until(Duration, Static)), not undecided_value.
%! no_effect: there is nothing for the effect to apply to
impossible("609.3", no_effect) :- following(_, until(_, _)), not begins, not undecided_value.

% 608.2d: "of your choice" is chosen as the effect is created.
%! of_choice(Kind, Options): a <Kind> chosen from <Options>
stands_for(of_choice(Kind, Options), chosen(Kind)) :- expression(of_choice(Kind, Options)).
% Any other instruction has it chosen as it is followed, and a target's description before the target (601.2c).
wants_value(Context, Kind, Options) :- acting(Context), asked(Context, of_choice(Kind, Options)).
wants_value(Object, Kind, Options) :- targeting(Object), asked(Object, of_choice(Kind, Options)).
awaits(following(Context, choose(you, Kind, Options))) :-
    wants_value(Context, Kind, Options), not binding(Context, chosen(Kind), _).
value_to_choose(Kind, Options) :-
    following(_, until(_, Static)), calls_for(Static, Kind, Options), not following(with(_, decided, yes), _).
undecided_value :- value_to_choose(_, _).
then(next(Kind), following(Context, choose(you, Kind, Options))) :- acting(Context), value_to_choose(Kind, Options).
then(after_that, following(with(Context, decided, yes), until(Duration, Static))) :-
    following(Context, until(Duration, Static)), undecided_value.
fleeting(decided).

% 611.2e: what a permanent is said to be as an effect puts it onto the battlefield applies as it enters.
%! entering_as(Change): and it <Change>
%! arrivals: what enters
creating(Context, forever, affects(arrivals, Change)) :-
    following(Context, move(_, battlefield, How)), shapes(How, Change).
covers(arrivals, new(next(Object))) :- creating(_, _, affects(arrivals, _)), moving(Object, battlefield).
% 613.7n: that effect is later than the permanent's own static abilities.
stamping(Effect) :- moved(_, _, New, battlefield), affected(Effect, arrivals, New).
add(earlier(New, Effect)) :- moved(_, _, New, battlefield), affected(Effect, arrivals, New).

static_text(Static) :- creating(_, _, Static).
context(Context) :- creating(Context, _, _).

% 611.2c, 608.2h: the objects whose characteristics it changes, and its amounts, are fixed now.
own_change(Context, Set, Layer, Change) :- creating(Context, _, Static), changes(Static, Set, Layer, Change).
asks(Context, Set) :- own_change(Context, Set, _, _).
asks(Context, Expression) :- own_change(Context, _, _, Change), change_reads(Change, Expression).
%@ covers(Set, Object): the effect being created applies to this object, as a member of this set
covers(Set, Object) :-
    own_change(Context, Set, _, _), member(Context, Set, Object), zone(Object, _), not fallen(Context, Object).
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
kept(Role, Value) :-
    begins, creating(Context, Duration, _), Duration != end_of_turn, Duration != forever, lasting(Context, Role, Value).
kept(chosen(Kind), Value) :- begins, creating(Context, _, _), binding(Context, chosen(Kind), Value).
% 608.2h: a shield for "enchanted creature" stays with that creature if the Aura moves.
kept(host_then, Thing) :-
    begins, own_rule(_, (replaces(event(_, host, _), _); replaces(_, redirect(host)))), creating(Context, _, _),
    binding(Context, this, Object), attached(Object, Thing).
add(remembers(new(effect), Role, Value)) :- kept(Role, Value).
add(remembers(new(effect), outer(Role), Value)) :- kept(Role, Value), event_role(Role).

%@ lasting(Context, Role, Value): a binding that an effect or delayed trigger takes along
%@ fleeting(Role): a role that it doesn't
fleeting(strictness; replaced_event; applied; cause; script; mode; aimed; tapped_for_mana; paying_for).
lasting(Context, Role, Value) :- binding(Context, Role, Value), not fleeting(Role).

del(effect(Effect)) :- ending(Effect).
del(change(Effect, Set, Layer, Change)) :- ending(Effect), change(Effect, Set, Layer, Change).
del(affected(Effect, Set, Object)) :- departing(Object), affected(Effect, Set, Object).

#program cards.
%@ calls_for(Static, Kind, Options): the effect needs this choice to be made first
%@ shapes(How, Change): this way of entering the battlefield includes the change
%@ manner(How, Part): this is part of that way of entering the battlefield
values_of_choice :- term(of_choice(_, _)).
effect_word(Static, Static) :- values_of_choice, term(until(_, Static)).
effect_word(Static, @parts(Term)) :- effect_word(Static, Term).
calls_for(Static, Kind, Options) :- effect_word(Static, of_choice(Kind, Options)).
manner(How, How) :- term(move(_, battlefield, How)), term(entering_as(_)).
manner(How, (First; Second)) :- manner(How, and(First, Second)).
shapes(How, Change) :- manner(How, entering_as(Change)), not manner(How, face_down).
