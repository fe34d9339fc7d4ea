% Regeneration.

% 701.19a, 614.8: regenerating a permanent gives it a shield, which replaces its next destruction this turn.
%! regenerate(Set): regenerate <Set>
%! regenerate: regenerate
asks(Context, Set) :- following(Context, regenerate(Set)).
new_regeneration_shield(new(ward(Object)), Object) :-
    following(Context, regenerate(Set)), member(Context, Set, Object), zone(Object, battlefield).
add((effect(Ward); lasts(Ward, end_of_turn); single_use(Ward); remembers(Ward, this, Object))) :-
    new_regeneration_shield(Ward, Object).
add(effect_rule(Ward, always, replaces(event(destroy, this, anything), regeneration))) :-
    new_regeneration_shield(Ward, _).
did("701.19a", regenerate(Object)) :- new_regeneration_shield(_, Object).

% Regeneration shields on one permanent are interchangeable, so only the first is offered.
regeneration_shield_on(Object, Effect) :-
    replacing(_), in_force(Effect, replaces(_, regeneration)), single_use(Effect), remembers(Effect, this, Object).
inapplicable(Event, r(Effect, event(destroy, this, anything), regeneration)) :-
    regeneration_shield_on(Object, Effect), regeneration_shield_on(Object, First), First < Effect, under_review(Event).

% 701.19a, 701.19b: a permanent that regenerates isn't destroyed. Its damage is removed, and it leaves combat.
%! regeneration: it regenerates instead
%! is_regenerated(Object): <Object> regenerates
regenerates(Object) :- following(_, regeneration), modifying(Event), event(Event, destroy, Object, _).
cancelled(Event) :- following(_, regeneration), modifying(Event).
damage_removed(Object) :- regenerates(Object).
leaving_combat(Object) :- regenerates(Object).
did("701.19a", is_regenerated(Object)) :- regenerates(Object).

% 701.19a, 701.19b: a permanent that regenerates is tapped by its controller, if it is untapped.
add(bound(Replacer, you, Player)) :-
    regenerates(Object), acting(Replacer), controller_or_owner(Object, Player), not binding(Replacer, you, _).
add(follow_up(Batch, Context, tap(the(subject)))) :-
    regenerates(Object), not tapped(Object), acting(Context), modified_batch(Batch).
reads_tapped_status(Object) :- regenerates(Object).

% 701.19c: regeneration doesn't apply if the destroying effect, or an effect in force, says that the permanent can't
% be regenerated. Shields can still be created.
asks_if_barred(regenerate) :- replacing(_), in_force(_, replaces(_, regeneration)).
cant_regenerate(Event) :- replacing(_), under_review(Event), detail(Event, no_regeneration).
cant_regenerate(Event) :-
    replacing(_), under_review(Event), event(Event, destroy, Object, _), barred(regenerate, Object, _, _).
inapplicable(Event, r(Context, Pattern, regeneration)) :-
    cant_regenerate(Event), in_force(Context, replaces(Pattern, regeneration)).
