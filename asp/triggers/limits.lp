% Abilities that trigger, or do something, only so often.

% Uses are counted for each instance of an ability on each object, until the turn ends. An ability that counts what it
% has `done`, or how often it has `resolved` or been `activated`, has that word in place of its origin.
%@ used(Object, Ability, Origin, Count): this turn, the Ability that Object has from Origin was used Count times
%@ counts_use(Instance): the task adds one to this turn's count for Instance, which is on(Object, Ability, Origin)
del(used(Object, Ability, Origin, Count)) :-
    counts_use(on(Object, Ability, Origin)), used(Object, Ability, Origin, Count).
add(used(Object, Ability, Origin, Count + 1)) :-
    counts_use(on(Object, Ability, Origin)), used(Object, Ability, Origin, Count).
add(used(Object, Ability, Origin, 1)) :- counts_use(on(Object, Ability, Origin)), not used(Object, Ability, Origin, _).
del(used(Object, Ability, Origin, Count)) :- turn_ends, used(Object, Ability, Origin, Count).

% An ability that triggers only so many times each turn stops triggering once it has reached that number.
%@ at_trigger_limit(Instance): the ability Instance, which is on(Object, Ability, Origin), can't trigger again this turn
%! times_each_turn(Count): at most <Count> time(s) each turn
at_trigger_limit(on(Object, Ability, Origin)) :-
    used(Object, Ability, Origin, Count), restriction(Ability, times_each_turn(Limit)), Count >= Limit.

% 603.7b: a delayed ability with no duration triggers once, for any one of several simultaneous occurrences, and then
% ends. An ability with a limit for the turn takes one occurrence too, and counts it. Others trigger for them all.
%@ triggers_only_once(Context, Ability): Ability has a limit, and triggers for just one of its occurrences in this batch
triggers_only_once(Context, Ability) :- occurrence(Context, Ability, _, _), restriction(Ability, times_each_turn(_)).
triggers_only_once(Effect, Ability) :- occurrence(Effect, Ability, _, _), single_use(Effect).
{ triggers_for(Context, Ability, Key) : occurrence(Context, Ability, Key, _) } = 1 :-
    triggers_only_once(Context, Ability).
triggers_for(Context, Ability, Key) :- occurrence(Context, Ability, Key, _), not triggers_only_once(Context, Ability).
counts_use(Context) :- triggers_only_once(Context, _), not single_use(Context).
ending(Effect) :- triggers_only_once(Effect, _), single_use(Effect).

% 603.2c, 603.2d: an ability with a limit and several uses left is refused if it could trigger twice at once.
has_several_uses_left(on(Object, Ability, Origin), Ability) :-
    triggers_only_once(on(Object, Ability, Origin), Ability), restriction(Ability, times_each_turn(Limit)), Limit > 1,
    not used(Object, Ability, Origin, Limit - 1).
unsupported(missing_rule("603.2c")) :-
    has_several_uses_left(Context, Ability), 2 #count { Key : occurrence(Context, Ability, Key, _) }.
unsupported(missing_rule("603.2d")) :- has_several_uses_left(_, _), in_force(_, triggers_again(_, _)).

% An ability on the stack that keeps a count finds it by its source.
%@ instance_of(Context, Source, Ability): Context is that of an instance of Source's Ability, which keeps a count
instance_of(Context, Source, Ability) :-
    keeps_own_count(Ability), root_context(Context, Object), stack_ability(Object, Ability),
    bound(Object, this, Source), view_complete.

% 603.2h: "do this only once each turn" counts as done when the player accepts the ability's option, or casts the spell
% that it offers. Such an ability with no option in it is refused.
%! done_once_each_turn: this is done only once each turn
counts_use(on(Source, Ability, done)) :-
    following(Context, (may(_, _); may_pay(_, _))), chose(_, accepts(_)),
    instance_of(Context, Source, Ability), restriction(Ability, done_once_each_turn).
counts_use(on(Source, Ability, done)) :-
    acting(Context), chose(_, casts_now(_)),
    instance_of(Context, Source, Ability), restriction(Ability, done_once_each_turn).
unsupported(missing_rule("603.2h")) :- fires(_, _, Ability), never_optional(Ability).

% 603.2h: once its action has been taken this turn, the ability doesn't trigger, and instances of it that are already
% on the stack find that it has been done.
%! not_done_yet: it hasn't been done this turn
at_trigger_limit(on(Object, Ability, Origin)) :- used(Object, Ability, done, _), has(Object, ability(Ability, Origin)).
holds(Context, not_done_yet) :-
    asked(Context, not_done_yet), instance_of(Context, Source, Ability), not used(Source, Ability, done, _).

% An ability can count how often it has resolved or been activated this turn. A mana ability resolves as it is
% activated. 707.10b: a copy has the same source and text, so its resolving counts too.
%! times_so_far(Deed): how often this ability has been <Deed> this turn
%! resolved: resolved
%! activated: activated
counts_use(on(Source, Ability, resolved)) :-
    resolving(Object), not fizzling(Object), stack_ability(Object, Ability), counts_own(Ability, resolved),
    bound(Object, this, Source).
counts_use(on(Source, Ability, activated)) :- activating(_, on(Source, Ability, _), _), counts_own(Ability, activated).
counts_use(on(Source, Ability, resolved)) :-
    activating(_, on(Source, Ability, _), _), counts_own(Ability, resolved), mana_ability(Ability).
value(Context, times_so_far(Deed), Count) :-
    asked(Context, times_so_far(Deed)), instance_of(Context, Source, Ability), used(Source, Ability, Deed, Count).
value(Context, times_so_far(Deed), 0) :-
    asked(Context, times_so_far(Deed)), instance_of(Context, Source, Ability), not used(Source, Ability, Deed, _).

% 113.2c: each instance of an ability should keep its own count, but one on the stack doesn't know which instance it
% came from. So counting is refused for an object that has the ability twice.
unsupported(missing_rule("113.2c")) :-
    counts_use(on(Source, Ability, (done; resolved; activated))), keeps_own_count(Ability),
    has(Source, ability(Ability, First)), has(Source, ability(Ability, Second)), First < Second.

#program cards.
% An ability keeps a count if it asks how often it has resolved or been activated, or whether it has been done.
counts_own(Ability, Deed) :- inside(Ability, times_so_far(Deed)), Deed = (resolved; activated).
keeps_own_count(Ability) :- inside(Ability, (times_so_far(_); not_done_yet)).

% 603.2h: an ability that is done only once each turn has an option if it says "may", or offers a spell to cast.
has_option(Ability) :- in_trigger_effect(Ability, (may(_, _); may_pay(_, _); cast_now(_, _, _, _, _))).
never_optional(Ability) :- restriction(Ability, done_once_each_turn), not has_option(Ability).
