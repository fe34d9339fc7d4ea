% Phasing. A phased-out permanent is in no zone, so that no other rule sees it.

% 702.26b: an instruction can phase out a permanent, unless an effect forbids that.
%! phase_out(Set): <Set> phases out
%! phase_out: phase out
asks(Context, Set) :- following(Context, phase_out(Set)).
asks_if_barred(phase_out) :- following(_, phase_out(_)).
would_phase_out(Object) :-
    following(Context, phase_out(Set)), member(Context, Set, Object), zone(Object, battlefield),
    not barred(phase_out, Object, _, _).
propose(phase_out, Object, none, 1) :- would_phase_out(Object).

% 502.1, 702.26a: in the untap step, the active player's permanents with phasing phase out. At the same time, those that
% phased out under that player's control phase in. 702.26m: neither happens if the step is skipped.
%! phasing: phasing
%@ [task] phasing_for_the_turn: permanents phase in and out, as the untap step's first turn-based action
then(phase_in_and_out, phasing_for_the_turn) :- beginning(untap_step), not untap_skipped, phased_out(_, _).
then(phase_in_and_out, phasing_for_the_turn) :- beginning(untap_step), not untap_skipped, has(_, keyword(phasing)).
asks_if_barred(phase_out) :- phasing_for_the_turn.
would_phase_out(Object) :-
    phasing_for_the_turn, active(Player), has(Object, controller(Player)), has(Object, keyword(phasing)),
    zone(Object, battlefield), not barred(phase_out, Object, _, _).
phasing_in(Object) :- phasing_for_the_turn, active(Player), phased_out(Object, under(Player)).

% 702.26g, 702.26h: what is attached to a permanent phases out with it, indirectly, even if it would phase out anyway.
% It phases in only along with that permanent.
%@ [root] phased_out(Object, How): the permanent is phased out. How is under(Player), or along_with(Host) if indirectly
would_phase_out(Object) :-
    would_phase_out(Host), attached(Object, Host), zone(Object, battlefield), not barred(phase_out, Object, _, _).
phases_out_indirectly(Object, Host) :- phasing_out(Object), attached(Object, Host), phasing_out(Host).
add(phased_out(Object, along_with(Host))) :- phases_out_indirectly(Object, Host).
add(phased_out(Object, under(Player))) :-
    phasing_out(Object), not phases_out_indirectly(Object, _), has(Object, controller(Player)).
phasing_in(Object) :- phasing_in(Host), phased_out(Object, along_with(Host)).

% 702.26b, 702.26d: a permanent that phases out is treated as not existing, and leaves combat. It doesn't move, so it
% stays the same object and keeps its counters. No event moves it, so nothing triggers and a token survives. It is
% only taken off the `zone` facts, and is looked at as it last was.
%! is_phased_out(Object): <Object> is phased out
%@ phasing_out(Object): the permanent phases out in this call
phasing_out(Object) :- happening(_, phase_out, Object, _, _).
del(zone(Object, battlefield)) :- phasing_out(Object).
add(was_in(Object, battlefield)) :- phasing_out(Object).
needs_exact_size(Object) :- phasing_out(Object).
add(has(Object, Characteristic)) :- phasing_out(Object), has(Object, Characteristic).
leaving_combat(Object) :- phasing_out(Object).
did("702.26b", phase_out(Object)) :- phasing_out(Object).
add(seen(game, is_phased_out(Object))) :- describing, phased_out(Object, _).

% 702.26c, 702.26d: a permanent that phases in exists again, as the same object. If it is the active player's, they have
% controlled it since their turn began.
%! phases_in(Object): <Object> phases in
%! phase_in: phase in
del(phased_out(Object, How)) :- phasing_in(Object), phased_out(Object, How).
del((phases_in_next(Object); was_in(Object, battlefield))) :- phasing_in(Object).
del(has(Object, Characteristic)) :- phasing_in(Object), has(Object, Characteristic).
add(zone(Object, battlefield)) :- phasing_in(Object).
add(controlled_since_turn_began(Object, Player)) :- phasing_in(Object), active(Player), has(Object, controller(Player)).
announce(phase_in, Object, none, 1) :- phasing_in(Object).
did("702.26c", phases_in(Object)) :- phasing_in(Object).

% 702.26n: what phased out under a player who has left the game phases in once their turn would have begun.
%@ phases_in_next(Object): the permanent phases in during the next untap step, whoever's that is
add(phases_in_next(Object)) :- passed_over_turn(Player), phased_out(Object, under(Player)).
phasing_in(Object) :- phasing_for_the_turn, phases_in_next(Object).

#program cards.

% 603.10b: a trigger on phasing out looks back in time.
looks_back(phase_out) :- mentioned(phase_out).
