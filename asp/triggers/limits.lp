% Abilities that trigger, or do something, only so often.

%@ used(Object, Ability, Origin, Count): how often this turn an ability with a limit has triggered or been activated
%@ using(Instance): the task uses up one of this ability's uses for the turn
%@ spent(Instance): it can't trigger again this turn
del(used(Object, Ability, Origin, Count)) :- using(on(Object, Ability, Origin)), used(Object, Ability, Origin, Count).
add(used(Object, Ability, Origin, Count + 1)) :-
    using(on(Object, Ability, Origin)), used(Object, Ability, Origin, Count).
add(used(Object, Ability, Origin, 1)) :- using(on(Object, Ability, Origin)), not used(Object, Ability, Origin, _).
del(used(Object, Ability, Origin, Count)) :- turn_ends, used(Object, Ability, Origin, Count).

% 603.7b: one that triggers only once takes one of several simultaneous events.
%! times_each_turn(Count): at most <Count> time(s) each turn
spent(on(Object, Ability, Origin)) :-
    used(Object, Ability, Origin, Count), restriction(Ability, times_each_turn(Limit)), Count >= Limit.
%@ rationed(Context, Ability): it triggers for one occurrence at most
rationed(Context, Ability) :- occurrence(Context, Ability, _, _), restriction(Ability, times_each_turn(_)).
rationed(Effect, Ability) :- occurrence(Effect, Ability, _, _), single_use(Effect).
{ counted(Context, Ability, Key) : occurrence(Context, Ability, Key, _) } = 1 :- rationed(Context, Ability).
counted(Context, Ability, Key) :- occurrence(Context, Ability, Key, _), not rationed(Context, Ability).
using(Context) :- rationed(Context, _), not single_use(Context).
ending(Effect) :- rationed(Effect, _), single_use(Effect).
% One with two uses left could trigger twice at once.
roomy(on(Object, Ability, Origin), Ability) :-
    rationed(on(Object, Ability, Origin), Ability), restriction(Ability, times_each_turn(Limit)), Limit > 1,
    not used(Object, Ability, Origin, Limit - 1).
unsupported(missing_rule("603.2c")) :- roomy(Context, Ability), 2 #count { Key : occurrence(Context, Ability, Key, _) }.
unsupported(missing_rule("603.2d")) :- roomy(_, _), in_force(_, triggers_again(_, _)).

% 603.2h: once its optional action has been taken, it neither triggers nor does anything again that turn.
%! done_once_each_turn: this is done only once each turn
%! not_done_yet: it hasn't been done this turn
%@ instance_of(Context, Source, Ability): the context is that of this ability of this object, on the stack
instance_of(Context, Source, Ability) :-
    self_aware(Ability), home(Context, Object), stack_ability(Object, Ability), bound(Object, this, Source), settled.
using(on(Source, Ability, done)) :-
    following(Context, (may(_, _); may_pay(_, _))), chose(_, accepts(_)),
    instance_of(Context, Source, Ability), restriction(Ability, done_once_each_turn).
using(on(Source, Ability, done)) :-
    acting(Context), chose(_, casts_now(_)),
    instance_of(Context, Source, Ability), restriction(Ability, done_once_each_turn).
unsupported(missing_rule("603.2h")) :- fires(_, _, Ability), never_optional(Ability).
spent(on(Object, Ability, Origin)) :- used(Object, Ability, done, _), has(Object, ability(Ability, Origin)).
holds(Context, not_done_yet) :-
    asked(Context, not_done_yet), instance_of(Context, Source, Ability), not used(Source, Ability, done, _).

% 603.7h, 608.2: an ability can count its own resolutions and activations.
%! times_so_far(Deed): how often this ability has been <Deed> this turn
%! resolved: resolved
%! activated: activated
using(on(Source, Ability, resolved)) :-
    resolving(Object), not fizzling(Object), stack_ability(Object, Ability), counts_own(Ability, resolved),
    bound(Object, this, Source).
using(on(Source, Ability, activated)) :- activating(_, on(Source, Ability, _), _), counts_own(Ability, activated).
using(on(Source, Ability, resolved)) :-
    activating(_, on(Source, Ability, _), _), counts_own(Ability, resolved), mana_ability(Ability).
value(Context, times_so_far(Deed), Count) :-
    asked(Context, times_so_far(Deed)), instance_of(Context, Source, Ability), used(Source, Ability, Deed, Count).
value(Context, times_so_far(Deed), 0) :-
    asked(Context, times_so_far(Deed)), instance_of(Context, Source, Ability), not used(Source, Ability, Deed, _).

% 113.2c: each instance of an ability keeps its own count, but one on the stack doesn't know which instance it is.
unsupported(missing_rule("113.2c")) :-
    using(on(Source, Ability, (done; resolved; activated))), self_aware(Ability),
    has(Source, ability(Ability, First)), has(Source, ability(Ability, Second)), First < Second.

#program cards.
counts_own(Ability, Deed) :- inside(Ability, times_so_far(Deed)), Deed = (resolved; activated).
self_aware(Ability) :- inside(Ability, (times_so_far(_); not_done_yet)).
has_option(Ability) :- said(Ability, (may(_, _); may_pay(_, _); cast_now(_, _, _, _, _))).
never_optional(Ability) :- restriction(Ability, done_once_each_turn), not has_option(Ability).
