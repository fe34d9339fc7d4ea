% 603.3b: triggers that are alike lie on the stack as one object and a count, so that a step costs nothing for those
% that are still to resolve.

%@ bundled(Trigger, Count): it stands for so many more like it
%@ [task] bundling: gather the like triggers on the top level of the stack
%@ [task settles] unbundling(Trigger): make an object of each trigger that it stands for
%@ impersonal(Ability): of its source, only the characteristics matter to what it does

then(after_that, bundling) :- stacking, deciding_late, 3 { stacked(_, _) }, not action_responds.

% What has modes or settled targets, or is referred to, stays as it is.
newest_level(Level) :- bundling, Level = #max { Any : on_stack(_, Any) }.
singular(Trigger) :- bundling, bound(Trigger, (aimed; mode), _).
singular(Trigger) :- bundling, bound(_, _, Trigger), is_trigger(Trigger).
singular(Trigger) :- bundling, could_aim(_, Trigger), is_trigger(Trigger).
singular(Trigger) :- bundling, bundled(Trigger, _).
loose_trigger(Trigger, Ability, Source) :-
    newest_level(Level), on_stack(Trigger, Level), is_trigger(Trigger), stack_ability(Trigger, Ability),
    bound(Trigger, this, Source), not singular(Trigger).

% 608.2h: sources that are gone are alike if their last known information is.
anonymous(Trigger, Source) :-
    loose_trigger(Trigger, Ability, Source), impersonal(Ability), was_in(Source, _), not counters(Source, _, _),
    not commander(Source).
kinship(Trigger, (Ability, Source)) :- loose_trigger(Trigger, Ability, Source), not anonymous(Trigger, _).
kinship(Trigger, (Ability, Values)) :-
    loose_trigger(Trigger, Ability, Source), anonymous(Trigger, _), shows(Source, Values).
unused_role(Trigger, this) :- anonymous(Trigger, _).
unused_role(Trigger, follows(Source)) :- anonymous(Trigger, Source).
unused_role(Trigger, follows(Old)) :-
    loose_trigger(Trigger, Ability, _), impersonal(Ability), bound(Trigger, follows(Old), _),
    not bound(Trigger, _, Old).
trait(Trigger, role(Role, Value)) :-
    loose_trigger(Trigger, _, _), bound(Trigger, Role, Value), not unused_role(Trigger, Role).
trait(Trigger, option(Thing)) :- loose_trigger(Trigger, _, _), could_aim(Trigger, Thing).
trait(Trigger, Characteristic) :- anonymous(Trigger, Source), has(Source, Characteristic).
trait(Trigger, of_type(Choice)) :- anonymous(Trigger, Source), typed_by(Source, Choice).
trait(Trigger, owner(Player)) :- anonymous(Trigger, Source), owner(Source, Player).
trait(Trigger, token) :- anonymous(Trigger, Source), token(Source).

kin_group(Group) :- kinship(_, Group).
eldest(Group, First) :- kin_group(Group), First = #min { Trigger : kinship(Trigger, Group) }.
younger(Trigger, First) :- eldest(Group, First), kinship(Trigger, Group), Trigger != First.
unlike_eldest(Trigger) :- younger(Trigger, First), trait(Trigger, Trait), not trait(First, Trait).
unlike_eldest(Trigger) :- younger(Trigger, First), trait(First, Trait), not trait(Trigger, Trait).
absorbed(Trigger, First) :- younger(Trigger, First), not unlike_eldest(Trigger).
ceasing(Trigger) :- absorbed(Trigger, _).
add(bundled(First, Count)) :- eldest(_, First), Count = #count { Trigger : absorbed(Trigger, First) }, Count > 0.

% One at a time comes off to resolve.
comes_off_bundle(new(unbundled(Trigger, 1)), Trigger) :- on_top(Trigger), bundled(Trigger, _).
then(next, resolving(Copy)) :- on_top(Trigger), comes_off_bundle(Copy, Trigger).
add(bundled(Trigger, Count - 1)) :- on_top(Trigger), bundled(Trigger, Count), Count > 1.
comes_off_bundle(new(unbundled(Trigger, 1..Count)), Trigger) :- unbundling(Trigger), bundled(Trigger, Count).
del(bundled(Trigger, Count)) :- comes_off_bundle(_, Trigger), bundled(Trigger, Count).
del(bundled(Trigger, Count)) :- departing(Trigger), bundled(Trigger, Count).
add((is_trigger(Copy); zone(Copy, stack))) :- comes_off_bundle(Copy, _).
add(stack_ability(Copy, Ability)) :- comes_off_bundle(Copy, Trigger), stack_ability(Trigger, Ability).
add(default_controller(Copy, Player)) :- comes_off_bundle(Copy, Trigger), default_controller(Trigger, Player).
add(on_stack(Copy, Level)) :- comes_off_bundle(Copy, Trigger), on_stack(Trigger, Level).
add(bound(Copy, Role, Value)) :- comes_off_bundle(Copy, Trigger), bound(Trigger, Role, Value).
add(could_aim(Copy, Thing)) :- comes_off_bundle(Copy, Trigger), could_aim(Trigger, Thing).

% 113.7, 609.7a: what could tell them apart, or count them.
sees_the_stack :- expression(abilities(_); is(zone(stack))).
sees_the_stack :- creating(_, _, Static), asks_for(Static, source_of_choice(_)).
sees_the_stack :- describing.
awaits(unbundling(Trigger)) :- sees_the_stack, bundled(Trigger, _).
awaits(unbundling(Trigger)) :- taking_aim(Trigger), bundled(Trigger, _).

#program cards.
personal(Ability) :- consults(Ability, (other; host; this_in(_))).
said_within(Ability, Term, @parts(Term)) :- said(Ability, Term), consults(Ability, this).
personal(Ability) :- said_within(Ability, Term, this), not dealt_by_source(Term).
dealt_by_source(deal(this, Amount, Set)) :- said(_, deal(this, Amount, Set)), Set != this.
impersonal(Ability) :-
    traced(Ability), trigger_of(Ability, _), not personal(Ability), not unruly(Ability),
    not footprint_reads(Ability, everything).
