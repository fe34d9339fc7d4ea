% Untapping in the untap step, and the effects that change it.

% 502.3: the active player untaps all their tapped permanents at once, except those that an effect keeps tapped.
%! untap_as_usual: untap in its controller's untap step
%@ [task] untapping: the active player untaps their permanents, as the untap step's turn-based action
then(untap_permanents, untapping) :- beginning(untap_step), not untap_skipped.
asks_if_barred(untap_as_usual) :- untapping.
propose(untap, Object, Player, 1) :-
    untapping, active(Player), has(Object, controller(Player)), zone(Object, battlefield), tapped(Object),
    not barred(untap_as_usual, Object, Player, _).
due_to_untap(Object, Player) :-
    untapping, active(Player), has(Object, controller(Player)), zone(Object, battlefield), tapped(Object).

% 502.3: "its controller's next untap step" is the next one of whoever controls the permanent by then.
%! freeze(Set): <Set> doesn't untap during its controller's next untap step
%@ misses_next_untap(Object): the permanent doesn't untap in its controller's next untap step
asks(Context, Set) :- following(Context, freeze(Set)).
told_to_miss_untap(Object) :- following(Context, freeze(Set)), member(Context, Set, Object), zone(Object, battlefield).
add(misses_next_untap(Object)) :- told_to_miss_untap(Object).
did("502.3", freeze(Object)) :- told_to_miss_untap(Object).
barred(untap_as_usual, Object, Player, frozen) :- due_to_untap(Object, Player), misses_next_untap(Object).
del(misses_next_untap(Object)) :- untapping, misses_next_untap(Object), active(Player), has(Object, controller(Player)).

% An effect that lasts through a particular player's next untap step ends as that player untaps.
%! through_untap(Players): until the end of the next untap step of <Players>
asks(Effect, Who) :- untapping, effect(Effect), lasts(Effect, through_untap(Who)).
ending(Effect) :-
    untapping, effect(Effect), lasts(Effect, through_untap(Who)), fits(Effect, Who, Player), active(Player).

% 701.43a, 701.43b: an exerted permanent, tapped or not, doesn't untap in the next untap step of whoever exerted it.
% 701.43c: only a permanent on the battlefield can be exerted.
%! [payable] exert(Set): exert <Set>
%! exert: be exerted
asks(Context, Set) :- following(Context, exert(Set)).
creating(Context, through_untap(you), cant(untap_as_usual, Set, you)) :- following(Context, exert(Set)).
exerting(Object, Player) :-
    following(Context, exert(Set)), member(Context, Set, Object), zone(Object, battlefield),
    binding(Context, you, Player).
announce(exert, Object, Player, 1) :- exerting(Object, Player).
impossible("701.43c", is_gone(Set)) :- following(_, exert(Set)), not exerting(_, _).

% 502.3: where an effect lets them, the active player may leave a permanent tapped.
%! may_stay_tapped(Set): its controller may choose not to untap <Set>
%! leaves_tapped(Object): not to untap <Object>
asks(Context, Set) :- untapping, in_force(Context, may_stay_tapped(Set)).
untapping_is_optional(Object) :-
    in_force(Context, may_stay_tapped(Set)), due_to_untap(Object, _), fits(Context, Set, Object).
{ left_tapped(Object) } :- untapping_is_optional(Object).
selected(Object) :- left_tapped(Object).
barred(untap_as_usual, Object, Player, choice) :- left_tapped(Object), due_to_untap(Object, Player).
chose(Player, leaves_tapped(Object)) :- left_tapped(Object), due_to_untap(Object, Player).

% 502.3: under a limit on how many permanents untap, the active player chooses which do. They untap as many as the
% limits allow, apart from those that they may leave tapped anyway.
%! untap_limit(Players, Count, Set): <Players> can't untap more than <Count> <Set> during their untap step
asks(Context, (Who; Set)) :- untapping, in_force(Context, untap_limit(Who, _, Set)).
under_untap_limit((Context, Set, Player), Count, Object, Player) :-
    in_force(Context, untap_limit(Who, Count, Set)), due_to_untap(Object, Player), fits(Context, Who, Player),
    fits(Context, Set, Object).
{ left_tapped(Object) } :- under_untap_limit(_, _, Object, _).
untaps_under_limit(Limit, Object) :-
    under_untap_limit(Limit, _, Object, Player), not barred(untap_as_usual, Object, Player, _).
:- under_untap_limit(Limit, Count, _, _), #count { Object : untaps_under_limit(Limit, Object) } > Count.
untap_limit_reached(Object) :-
    under_untap_limit(Limit, Count, Object, _), #count { Other : untaps_under_limit(Limit, Other) } = Count.
:- left_tapped(Object), not untapping_is_optional(Object), not untap_limit_reached(Object).

% An effect can have permanents untap during each other player's untap step, along with that player's.
%! untaps_with_others(Set): <Set> untaps during each other player's untap step
%@ untaps_anyway(Object): an effect would untap the permanent in another player's untap step
asks(Context, Set) :- untapping, in_force(Context, untaps_with_others(Set)).
untaps_in_others_step(Object, Player) :-
    untapping, in_force(Context, untaps_with_others(Set)), binding(Context, you, Player), active(Other),
    Other != Player, fits(Context, Set, Object), zone(Object, battlefield).
untaps_anyway(Object) :- untaps_in_others_step(Object, _).
propose(untap, Object, Player, 1) :- untaps_in_others_step(Object, Player), tapped(Object).

% 122.1d: a permanent with a stun counter that would untap loses one such counter instead.
add(in_force(on(Object, "stun", intrinsic),
    replaces(event(untap, this, anything), instead(remove_counters(this, "stun", n(1)))))) :-
    finding_rule_changes, counters(Object, "stun", _), zone(Object, battlefield).
