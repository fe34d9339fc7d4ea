% 701.3: attaching Auras and Equipment.

%@ attachment_asked(Object): the task needs to know what this could be attached to
%@ can_attach(Object, Thing): it could legally be attached to this

% 303.4a, 702.5a: an Aura goes only where all its enchant abilities allow.
asks(on(Aura, enchant, intrinsic), Set) :- attachment_asked(Aura), has(Aura, keyword(enchant(Set))).
unwelcome(Aura, Thing) :-
    attachment_asked(Aura), has(Aura, keyword(enchant(Set))), present(Thing),
    not fits(on(Aura, enchant, intrinsic), Set, Thing).
suits(Aura, Thing) :-
    attachment_asked(Aura), has(Aura, subtype("Aura")), has(Aura, keyword(enchant(_))), present(Thing),
    not unwelcome(Aura, Thing).

% 301.5, 301.6: Equipment goes on a creature, and a Fortification on a land.
suits(Object, Creature) :-
    attachment_asked(Object), has(Object, subtype("Equipment")), has(Creature, type(creature)),
    zone(Creature, battlefield).
suits(Object, Land) :-
    attachment_asked(Object), has(Object, subtype("Fortification")), has(Land, type(land)), zone(Land, battlefield).

% 301.5c, 303.4d: nothing is attached to itself, and a creature is attached to nothing.
%! attach: be attached
wonder(attach) :- attachment_asked(_).
% 702.151a: reconfigure is the exception. 310.9: a battle is attached to nothing either.
unwieldy(Object) :- attachment_asked(Object), has(Object, type(creature)), not has(Object, keyword(reconfigure(_))).
unwieldy(Object) :- attachment_asked(Object), has(Object, type(battle)).
can_attach(Object, Thing) :-
    suits(Object, Thing), Object != Thing, not unwieldy(Object), not barred(attach, Object, Thing, _).

% 701.3b: an attachment that isn't legal, or is already there, doesn't happen.
%! [payable] attach(Set, Host): attach <Set> to <Host>
asks(Context, (Set; Host)) :- following(Context, attach(Set, Host)).
attachment_asked(Object) :-
    following(_, attach(_, _)), has(Object, subtype("Aura"; "Equipment"; "Fortification")), zone(Object, battlefield).
mount(Object, Thing) :-
    following(Context, attach(Set, Host)), member(Context, Set, Object), member(Context, Host, Thing),
    can_attach(Object, Thing), not attached(Object, Thing).
impossible("701.3b", cannot_happen(attach, Set)) :- following(_, attach(Set, _)), not mount(_, _).

% 301.5c, 303.4d: if it would go on several things, its controller chooses one.
torn(Object) :- mount(Object, First), mount(Object, Second), First < Second.
{ preferred(Object, Thing) : mount(Object, Thing) } = 1 :- torn(Object).
chose(Player, is_attached(Object, Thing)) :- preferred(Object, Thing), held_by(Object, Player).
propose(attach, Object, Thing, 1) :- preferred(Object, Thing).
propose(attach, Object, Thing, 1) :- mount(Object, Thing), not torn(Object).
del(attached(Object, Old)) :- happening(_, attach, Object, _, _), attached(Object, Old).
add(attached(Object, Thing)) :- happening(_, attach, Object, Thing, _).
%! is_attached(Object, Thing): <Object> is attached to <Thing>
did("701.3a", is_attached(Object, Thing)) :- happening(_, attach, Object, Thing, _).

% 701.3a: a permanent that enters attached becomes attached too.
%! become_attached: become attached
describes(Event, become_attached, Object, Thing) :-
    mentioned(become_attached), under_review(Event), event(Event, attach, Object, Thing).
describes(Event, become_attached, Object, Thing) :-
    mentioned(become_attached), under_review(Event), event(Event, move(battlefield), _, Object),
    attached(Object, Thing).

% 613.7e: it gets a new timestamp.
stamping(Object) :- happening(_, attach, Object, _, _), stamp(Object, _).

% 701.3d: unattaching.
%! [payable] unattach(Set): unattach <Set>
asks(Context, Set) :- following(Context, unattach(Set)).
taken_off(Object, Thing) :- following(Context, unattach(Set)), member(Context, Set, Object), attached(Object, Thing).
del(attached(Object, Thing)) :- taken_off(Object, Thing).
did("701.3d", comes_off(Object)) :- taken_off(Object, _).
impossible("701.3d", cannot_happen(unattach, Set)) :- following(_, unattach(Set)), not taken_off(_, _).

% 701.3d: it also becomes unattached by moving to another host, or when either leaves.
%! unattach: become unattached
%! leave_attached: leave the battlefield while attached
announce(unattach, Object, Thing, 1) :- taken_off(Object, Thing).
announce(unattach, Object, Old, 1) :- happening(_, attach, Object, _, _), attached(Object, Old).
describes(Event, leave_attached, Object, Thing) :-
    mentioned(leave_attached), under_review(Event), event(Event, move(_), Object, _), attached(Object, Thing),
    located(Object, battlefield).

% 303.4f: an Aura that was given no host gets one of its controller's choice as it enters.
%! find_host: it enters attached to something that it can enchant, or not at all
adrift(Aura) :- settling, arriving(Aura), has(Aura, subtype("Aura")), not attached(Aura, _).
adrift(Aura) :- settling, arriving(Aura), has(Aura, subtype("Aura")), token(Aura).
adrift(Aura) :- settling, arriving(Aura), has(Aura, subtype("Aura")), shows(Aura, Back), face(_, 2, Back).
add(in_force(on(Aura, enchant, intrinsic), replaces(event(enter, this, anything), find_host))) :- adrift(Aura).
seeking(Aura) :- following(_, find_host), entering_object(Aura).
attachment_asked(Aura) :- seeking(Aura).
berth(Aura, Thing) :- seeking(Aura), can_attach(Aura, Thing), not attached(Aura, _).
berth(Aura, Thing) :- seeking(Aura), can_attach(Aura, Thing), attached(Aura, Thing).
{ alights(Aura, Thing) : berth(Aura, Thing) } = 1 :- berth(Aura, _).
selected(Thing) :- alights(_, Thing).
add(attached(Aura, Thing)) :- alights(Aura, Thing).
chose(Player, is_attached(Aura, Thing)) :- alights(Aura, Thing), held_by(Aura, Player), 2 { berth(_, _) }.

% 303.4g: with no legal host it stays where it is, or goes from the stack to the graveyard.
stranded(Event, Old) :- seeking(Aura), not berth(Aura, _), modifying(Event), event(Event, _, Old, Aura).
cancelled(Event) :- stranded(Event, Old), not zone(Old, stack).
then(next, following(Context, send_to(graveyard))) :- following(Context, find_host), stranded(_, Old), zone(Old, stack).

% 303.4b, 301.5a, 700.9: enchanted, equipped and modified permanents.
%! enchanted: enchanted
%! equipped: equipped
%! modified: modified
%! bearing(Set): with <Set> attached to it
worn(Object, Thing) :- attached(Object, Thing), zone(Object, battlefield), asked_quality(enchanted; equipped; modified).
% What has left the battlefield is described as it last was, so attachments that left with it count (608.2h).
worn(Object, Thing) :- last_wore(Thing, Object), asked_quality(enchanted; equipped; modified).
%@ last_wore(Thing, Object): this was attached to it as it left the battlefield
%@ attachments_recalled: a loaded card asks what is attached to something
add(last_wore(Thing, Object)) :-
    attachments_recalled, departing(Thing), attached(Object, Thing), zone(Object, battlefield).
add(last_wore(new(snapshot(Thing)), Object)) :-
    attachments_recalled, photographed(Thing), attached(Object, Thing), zone(Object, battlefield).
quality(Thing, enchanted) :- asked_quality(enchanted), worn(Aura, Thing), has(Aura, subtype("Aura")).
quality(Thing, equipped) :- asked_quality(equipped; modified), worn(Object, Thing), has(Object, subtype("Equipment")).
quality(Thing, modified) :- asked_quality(modified), quality(Thing, equipped).
quality(Thing, modified) :- asked_quality(modified), counters(Thing, _, _), located(Thing, battlefield).
quality(Thing, modified) :-
    asked_quality(modified), worn(Aura, Thing), has(Aura, subtype("Aura")), held_by(Aura, Player),
    held_by(Thing, Player).
operand(bearing(Set), Set) :- expression(bearing(Set)).
fits(Context, bearing(Set), Thing) :-
    asked(Context, bearing(Set)), referent(Context, Set, Object), attached(Object, Thing).

% 607.2c: what a permanent's own ability put onto the battlefield.
%! brought_by(Set): put onto the battlefield with <Set>
%@ brought(Object, Source): an ability of this source put it onto the battlefield
%@ bringers_recalled: a loaded card asks that
add(brought(Object, Source)) :-
    bringers_recalled, moved(Event, _, Object, battlefield), cause(Event, Identity), stack_ability(Identity, _),
    bound(Identity, this, Source).
operand(brought_by(Set), Set) :- expression(brought_by(Set)).
fits(Context, brought_by(Set), Object) :-
    asked(Context, brought_by(Set)), fits(Context, Set, Source), brought(Object, Source).

#program cards.
looks_back(leave_attached) :- mentioned(leave_attached).
bringers_recalled :- term(brought_by(_)).
attachments_recalled :- term(enchanted; equipped; modified).
