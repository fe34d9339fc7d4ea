% 502.3: effects on which permanents untap in the untap step.

due_to_untap(Object, Player) :-
    untapping, active(Player), has(Object, controller(Player)), zone(Object, battlefield), tapped(Object).

% "Its controller's next untap step" follows the permanent from one controller to another.
%! freeze(Set): <Set> doesn't untap during its controller's next untap step
%@ frozen(Object): it doesn't untap in its controller's next untap step
asks(Context, Set) :- following(Context, freeze(Set)).
freezing(Object) :- following(Context, freeze(Set)), member(Context, Set, Object), zone(Object, battlefield).
add(frozen(Object)) :- freezing(Object).
did("502.3", freeze(Object)) :- freezing(Object).
barred(untap_as_usual, Object, Player, frozen) :- due_to_untap(Object, Player), frozen(Object).
del(frozen(Object)) :- untapping, frozen(Object), active(Player), has(Object, controller(Player)).

%! through_untap(Players): until the end of the next untap step of <Players>
asks(Effect, Who) :- untapping, effect(Effect), lasts(Effect, through_untap(Who)).
ending(Effect) :-
    untapping, effect(Effect), lasts(Effect, through_untap(Who)), fits(Effect, Who, Player), active(Player).

% 701.43a, 701.43c: exerting a permanent.
%! [payable] exert(Set): exert <Set>
%! exert: be exerted
asks(Context, Set) :- following(Context, exert(Set)).
creating(Context, through_untap(you), cant(untap_as_usual, Set, you)) :- following(Context, exert(Set)).
exerting(Object, Player) :-
    following(Context, exert(Set)), member(Context, Set, Object), zone(Object, battlefield),
    binding(Context, you, Player).
announce(exert, Object, Player, 1) :- exerting(Object, Player).
impossible("701.43c", is_gone(Set)) :- following(_, exert(Set)), not exerting(_, _).

% The active player chooses where an effect lets them, and otherwise untaps as much as its limits allow.
%! may_stay_tapped(Set): its controller may choose not to untap <Set>
%! untap_limit(Players, Count, Set): <Players> can't untap more than <Count> <Set> during their untap step
%! leaves_tapped(Object): not to untap <Object>
asks(Context, Set) :- untapping, in_force(Context, may_stay_tapped(Set)).
optional(Object) :- in_force(Context, may_stay_tapped(Set)), due_to_untap(Object, _), fits(Context, Set, Object).
asks(Context, (Who; Set)) :- untapping, in_force(Context, untap_limit(Who, _, Set)).
quota((Context, Set, Player), Count, Object, Player) :-
    in_force(Context, untap_limit(Who, Count, Set)), due_to_untap(Object, Player), fits(Context, Who, Player),
    fits(Context, Set, Object).
{ left_tapped(Object) } :- optional(Object).
{ left_tapped(Object) } :- quota(_, _, Object, _).
selected(Object) :- left_tapped(Object).
barred(untap_as_usual, Object, Player, choice) :- left_tapped(Object), due_to_untap(Object, Player).
chose(Player, leaves_tapped(Object)) :- left_tapped(Object), due_to_untap(Object, Player).
untaps_within(Key, Object) :- quota(Key, _, Object, Player), not barred(untap_as_usual, Object, Player, _).
:- quota(Key, Count, _, _), #count { Object : untaps_within(Key, Object) } > Count.
crowded_out(Object) :- quota(Key, Count, Object, _), #count { Other : untaps_within(Key, Other) } = Count.
:- left_tapped(Object), not optional(Object), not crowded_out(Object).

%! untaps_with_others(Set): <Set> untaps during each other player's untap step
asks(Context, Set) :- untapping, in_force(Context, untaps_with_others(Set)).
untapped_by(Object, Player) :-
    untapping, in_force(Context, untaps_with_others(Set)), binding(Context, you, Player), active(Other),
    Other != Player,
    fits(Context, Set, Object), zone(Object, battlefield).
untaps_anyway(Object) :- untapped_by(Object, _).
propose(untap, Object, Player, 1) :- untapped_by(Object, Player), tapped(Object).

% 122.1d: a stun counter is removed in place of untapping.
add(in_force(on(Object, "stun", intrinsic),
    replaces(event(untap, this, anything), instead(remove_counters(this, "stun", n(1)))))) :-
    settling, counters(Object, "stun", _), zone(Object, battlefield).
