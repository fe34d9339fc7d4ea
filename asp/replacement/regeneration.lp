% 701.19: regeneration, and its kin.

% 701.19a: each permanent gets a shield for the next time that it would be destroyed this turn.
%! regenerate(Set): regenerate <Set>
%! regenerate: regenerate
%! regeneration: it regenerates instead
%! is_regenerated(Object): <Object> regenerates
asks(Context, Set) :- following(Context, regenerate(Set)).
warded(new(ward(Object)), Object) :-
    following(Context, regenerate(Set)), member(Context, Set, Object), zone(Object, battlefield).
add((effect(Ward); lasts(Ward, end_of_turn); single_use(Ward); remembers(Ward, this, Object))) :- warded(Ward, Object).
add(effect_rule(Ward, always, replaces(event(destroy, this, anything), regeneration))) :- warded(Ward, _).
did("701.19a", regenerate(Object)) :- warded(_, Object).

% Like shields on one permanent are interchangeable, so only the first is offered.
ward_on(Object, Effect) :-
    replacing(_), in_force(Effect, replaces(_, regeneration)), single_use(Effect), remembers(Effect, this, Object).
inapplicable(Event, r(Effect, event(destroy, this, anything), regeneration)) :-
    ward_on(Object, Effect), ward_on(Object, First), First < Effect, under_review(Event).

% 701.19a, 701.19b: it is tapped, loses its damage and leaves combat.
restored(Object) :- following(_, regeneration), modifying(Event), event(Event, destroy, Object, _).
cancelled(Event) :- following(_, regeneration), modifying(Event).
healed(Object) :- restored(Object).
leaving_combat(Object) :- restored(Object).
add(bound(Replacer, you, Player)) :-
    restored(Object), acting(Replacer), held_by(Object, Player), not binding(Replacer, you, _).
add(follow_up(Batch, Context, tap(the(subject)))) :-
    restored(Object), not tapped(Object), acting(Context), modified_batch(Batch).
status_read(Object) :- restored(Object).
did("701.19a", is_regenerated(Object)) :- restored(Object).

% 701.19c: the shields of a permanent that can't be regenerated don't apply.
wonder(regenerate) :- replacing(_), in_force(_, replaces(_, regeneration)).
doomed_anyway(Event) :- replacing(_), under_review(Event), detail(Event, no_regeneration).
doomed_anyway(Event) :-
    replacing(_), under_review(Event), event(Event, destroy, Object, _), barred(regenerate, Object, _, _).
inapplicable(Event, r(Context, Pattern, regeneration)) :-
    doomed_anyway(Event), in_force(Context, replaces(Pattern, regeneration)).
