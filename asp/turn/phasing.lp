% 702.26: phasing. A phased-out permanent is in no zone, so that no other rule sees it.

%@ [root] phased_out(Object, How): it phased out under(Player), or along_with(Permanent)
%@ [task] phasing_step: the first turn-based action of the untap step
%! phasing: phasing
%! phase_out(Set): <Set> phases out
%! phases_in(Object): <Object> phases in
%! phase_in: phase in
%! phase_out: phase out
%! is_phased_out(Object): <Object> is phased out
asks(Context, Set) :- following(Context, phase_out(Set)).
wonder(phase_out) :- following(_, phase_out(_)).
wonder(phase_out) :- phasing_step.
sent_out(Object) :-
    following(Context, phase_out(Set)), member(Context, Set, Object), zone(Object, battlefield),
    not barred(phase_out, Object, _, _).

% 502.1: the active player's permanents with phasing phase out as their phased-out ones phase in.
then(phase_in_and_out, phasing_step) :- beginning(untap_step), not untap_skipped, phased_out(_, _).
then(phase_in_and_out, phasing_step) :- beginning(untap_step), not untap_skipped, has(_, keyword(phasing)).
sent_out(Object) :-
    phasing_step, active(Player), has(Object, controller(Player)), has(Object, keyword(phasing)),
    zone(Object, battlefield), not barred(phase_out, Object, _, _).

% 702.26g, 702.26h: what is attached to a permanent phases out indirectly, and comes back with it.
sent_out(Object) :-
    sent_out(Host), attached(Object, Host), zone(Object, battlefield), not barred(phase_out, Object, _, _).
propose(phase_out, Object, none, 1) :- sent_out(Object).
%@ fading(Object): it phases out in this step
fading(Object) :- happening(_, phase_out, Object, _, _).
goes_along(Object, Host) :- fading(Object), attached(Object, Host), fading(Host).
add(phased_out(Object, along_with(Host))) :- goes_along(Object, Host).
add(phased_out(Object, under(Player))) :- fading(Object), not goes_along(Object, _), has(Object, controller(Player)).

% 702.26b: it is treated as not existing, and leaves combat.
del(zone(Object, battlefield)) :- fading(Object).
add(was_in(Object, battlefield)) :- fading(Object).
reading_size(Object) :- fading(Object).
add(has(Object, Characteristic)) :- fading(Object), has(Object, Characteristic).
leaving_combat(Object) :- fading(Object).
did("702.26b", phase_out(Object)) :- fading(Object).
add(seen(game, is_phased_out(Object))) :- describing, phased_out(Object, _).

% 702.26n: one that phased out under a player who has left comes back once that player's turn would have begun.
%@ phases_in_next(Object): it phases in during the next untap step, whoever's that is
add(phases_in_next(Object)) :- passed_over_turn(Player), phased_out(Object, under(Player)).
returning(Object) :- phasing_step, phases_in_next(Object).
returning(Object) :- phasing_step, active(Player), phased_out(Object, under(Player)).
returning(Object) :- returning(Host), phased_out(Object, along_with(Host)).
del(phased_out(Object, How)) :- returning(Object), phased_out(Object, How).
del((phases_in_next(Object); was_in(Object, battlefield))) :- returning(Object).
del(has(Object, Characteristic)) :- returning(Object), has(Object, Characteristic).
add(zone(Object, battlefield)) :- returning(Object).
add(seasoned(Object, Player)) :- returning(Object), active(Player), has(Object, controller(Player)).
announce(phase_in, Object, none, 1) :- returning(Object).
did("702.26c", phases_in(Object)) :- returning(Object).

#program cards.
% 603.10b: a trigger on phasing out looks back in time.
looks_back(phase_out) :- mentioned(phase_out).
