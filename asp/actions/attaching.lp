% Attaching and unattaching Auras, Equipment and Fortifications.

% 702.5a, 702.5c: an Aura can go only on an object or player that all of its enchant abilities allow.
%@ attachment_asked(Object): the task needs to know what the object could be attached to
asks(on(Aura, enchant, intrinsic), Set) :- attachment_asked(Aura), has(Aura, keyword(enchant(Set))).
enchant_excludes(Aura, Thing) :-
    attachment_asked(Aura), has(Aura, keyword(enchant(Set))), present(Thing),
    not fits(on(Aura, enchant, intrinsic), Set, Thing).
right_kind_of_host(Aura, Thing) :-
    attachment_asked(Aura), has(Aura, subtype("Aura")), has(Aura, keyword(enchant(_))), present(Thing),
    not enchant_excludes(Aura, Thing).

% 301.5, 301.6: Equipment goes on a creature, and a Fortification on a land.
right_kind_of_host(Object, Creature) :-
    attachment_asked(Object), has(Object, subtype("Equipment")), has(Creature, type(creature)),
    zone(Creature, battlefield).
right_kind_of_host(Object, Land) :-
    attachment_asked(Object), has(Object, subtype("Fortification")), has(Land, type(land)), zone(Land, battlefield).

% 301.5c, 303.4d, 310.9: nothing can be attached to itself. A battle can't be attached to anything, nor can a creature
% without reconfigure. An effect, such as protection, may forbid an attachment too.
%! attach: be attached
%@ can_attach(Object, Host): the object could legally be attached to Host, an object or player
asks_if_barred(attach) :- attachment_asked(_).
cannot_be_attached(Object) :-
    attachment_asked(Object), has(Object, type(creature)), not has(Object, keyword(reconfigure(_))).
cannot_be_attached(Object) :- attachment_asked(Object), has(Object, type(battle)).
can_attach(Object, Thing) :-
    right_kind_of_host(Object, Thing), Object != Thing, not cannot_be_attached(Object),
    not barred(attach, Object, Thing, _).

% 701.3b: an instruction to attach does nothing if the attachment isn't legal, or is already there.
%! [payable] attach(Set, Host): attach <Set> to <Host>
asks(Context, (Set; Host)) :- following(Context, attach(Set, Host)).
attachment_asked(Object) :-
    following(_, attach(_, _)), has(Object, subtype("Aura"; "Equipment"; "Fortification")), zone(Object, battlefield).
could_move_onto(Object, Thing) :-
    following(Context, attach(Set, Host)), member(Context, Set, Object), member(Context, Host, Thing),
    can_attach(Object, Thing), not attached(Object, Thing).
impossible("701.3b", cannot_happen(attach, Set)) :- following(_, attach(Set, _)), not could_move_onto(_, _).

% 301.5c, 303.4d: if an object would be attached to several things, its controller chooses one.
has_several_hosts(Object) :- could_move_onto(Object, First), could_move_onto(Object, Second), First < Second.
{ chosen_host(Object, Thing) : could_move_onto(Object, Thing) } = 1 :- has_several_hosts(Object).
chose(Player, is_attached(Object, Thing)) :- chosen_host(Object, Thing), controller_or_owner(Object, Player).
propose(attach, Object, Thing, 1) :- chosen_host(Object, Thing).
propose(attach, Object, Thing, 1) :- could_move_onto(Object, Thing), not has_several_hosts(Object).

% 701.3a: an object that is attached leaves its old host for the new one.
%! is_attached(Object, Thing): <Object> is attached to <Thing>
del(attached(Object, Old)) :- happening(_, attach, Object, _, _), attached(Object, Old).
add(attached(Object, Thing)) :- happening(_, attach, Object, Thing, _).
did("701.3a", is_attached(Object, Thing)) :- happening(_, attach, Object, Thing, _).

% 701.3a: an object "becomes attached" when it is attached, or when it enters the battlefield attached.
%! become_attached: become attached
describes(Event, become_attached, Object, Thing) :-
    mentioned(become_attached), under_review(Event), event(Event, attach, Object, Thing).
describes(Event, become_attached, Object, Thing) :-
    mentioned(become_attached), under_review(Event), event(Event, move(battlefield), _, Object),
    attached(Object, Thing).

% 613.7e, 701.3c: an object that is attached to something new gets a new timestamp, if its timestamp could matter.
gets_timestamp(Object) :- happening(_, attach, Object, _, _), timestamp(Object, _).

% 701.3d: an object that is unattached stays on the battlefield, attached to nothing.
%! [payable] unattach(Set): unattach <Set>
asks(Context, Set) :- following(Context, unattach(Set)).
unattached_from(Object, Thing) :-
    following(Context, unattach(Set)), member(Context, Set, Object), attached(Object, Thing).
del(attached(Object, Thing)) :- unattached_from(Object, Thing).
did("701.3d", comes_off(Object)) :- unattached_from(Object, _).
impossible("701.3d", cannot_happen(unattach, Set)) :- following(_, unattach(Set)), not unattached_from(_, _).

% 701.3d: an object "becomes unattached" when it is unattached, moves to another host, or leaves the battlefield.
% state_based/attachments.lp unattaches it from a host that has left.
%! unattach: become unattached
%! leave_attached: leave the battlefield while attached
announce(unattach, Object, Thing, 1) :- unattached_from(Object, Thing).
announce(unattach, Object, Old, 1) :- happening(_, attach, Object, _, _), attached(Object, Old).
describes(Event, leave_attached, Object, Thing) :-
    mentioned(leave_attached), under_review(Event), event(Event, move(_), Object, _), attached(Object, Thing),
    located(Object, battlefield).
#program cards.
looks_back(leave_attached) :- mentioned(leave_attached).

#program base.

% 303.4f: an Aura that is entering with no host must find one, which is done as a replacement effect.
% 303.4i: a token or a back face is checked in the same way against the host that it was given.
%! find_host: it enters attached to something that it can enchant, or not at all
needs_host_as_it_enters(Aura) :-
    finding_rule_changes, arriving(Aura), has(Aura, subtype("Aura")), not attached(Aura, _).
needs_host_as_it_enters(Aura) :- finding_rule_changes, arriving(Aura), has(Aura, subtype("Aura")), token(Aura).
needs_host_as_it_enters(Aura) :-
    finding_rule_changes, arriving(Aura), has(Aura, subtype("Aura")), shows(Aura, Back), face(_, 2, Back).
add(in_force(on(Aura, enchant, intrinsic), replaces(event(enter, this, anything), find_host))) :-
    needs_host_as_it_enters(Aura).

% 303.4f: the entering Aura's controller chooses something that it can legally enchant. A host that was given stands.
entering_aura(Aura) :- following(_, find_host), entering_object(Aura).
attachment_asked(Aura) :- entering_aura(Aura).
possible_host(Aura, Thing) :- entering_aura(Aura), can_attach(Aura, Thing), not attached(Aura, _).
possible_host(Aura, Thing) :- entering_aura(Aura), can_attach(Aura, Thing), attached(Aura, Thing).
{ enters_on_host(Aura, Thing) : possible_host(Aura, Thing) } = 1 :- possible_host(Aura, _).
selected(Thing) :- enters_on_host(_, Thing).
add(attached(Aura, Thing)) :- enters_on_host(Aura, Thing).
chose(Player, is_attached(Aura, Thing)) :-
    enters_on_host(Aura, Thing), controller_or_owner(Aura, Player), 2 { possible_host(_, _) }.

% 303.4g: an Aura with no legal host stays where it is, or isn't created. From the stack, it goes to the graveyard.
enters_without_host(Event, Old) :-
    entering_aura(Aura), not possible_host(Aura, _), modifying(Event), event(Event, _, Old, Aura).
cancelled(Event) :- enters_without_host(Event, Old), not zone(Old, stack).
then(next, following(Context, send_to(graveyard))) :-
    following(Context, find_host), enters_without_host(_, Old), zone(Old, stack).
