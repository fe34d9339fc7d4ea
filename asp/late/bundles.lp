% Triggers that are alike lie on the stack as one object and a count, so that a step costs nothing for those that are
% still to resolve. Each still resolves by itself, and all become objects again for whatever could tell them apart or
% count them. The eager rule is in triggers/stacking.lp.

%@ bundled(Trigger, Count): the trigger on the stack stands for so many more that are just like it
%@ [task] bundling: gather the like triggers on the top level of the stack into bundles
%@ [task settles] unbundling(Trigger): make an object of each trigger that this one stands for
%@ needs_only_source_characteristics(Ability): what the ability does depends on its source's characteristics at most

% Bundles are made after a player puts three or more triggers on the stack, unless the next action is a response.
then(after_that, bundling) :- stacking, deciding_late, 3 { stacked(_, _) }, not action_responds.

% 603.3b: only triggers that one player put on the stack together, in an order of their choice, are bundled. One stays
% separate if it has modes or settled targets, is referred to, or is a bundle already.
newest_level(Level) :- bundling, Level = #max { Any : on_stack(_, Any) }.
kept_separate(Trigger) :- bundling, bound(Trigger, (aimed; mode), _).
kept_separate(Trigger) :- bundling, bound(_, _, Trigger), is_trigger(Trigger).
kept_separate(Trigger) :- bundling, open_target_option(_, Trigger), is_trigger(Trigger).
kept_separate(Trigger) :- bundling, bundled(Trigger, _).
may_be_bundled(Trigger, Ability, Source) :-
    newest_level(Level), on_stack(Trigger, Level), is_trigger(Trigger), stack_ability(Trigger, Ability),
    bound(Trigger, this, Source), not kept_separate(Trigger).

% 608.2h: triggers of one ability are grouped by their source. Sources that have gone are grouped by what they showed,
% if the ability reads only their last known characteristics, and they had no counters and weren't commanders.
source_is_interchangeable(Trigger, Source) :-
    may_be_bundled(Trigger, Ability, Source), needs_only_source_characteristics(Ability), was_in(Source, _),
    not counters(Source, _, _), not commander(Source).
in_bundle_group(Trigger, (Ability, Source)) :-
    may_be_bundled(Trigger, Ability, Source), not source_is_interchangeable(Trigger, _).
in_bundle_group(Trigger, (Ability, Values)) :-
    may_be_bundled(Trigger, Ability, Source), source_is_interchangeable(Trigger, _), shows(Source, Values).

% Which object an interchangeable source was, and what it became, make no difference between triggers.
unused_role(Trigger, this) :- source_is_interchangeable(Trigger, _).
unused_role(Trigger, follows(Source)) :- source_is_interchangeable(Trigger, Source).
unused_role(Trigger, follows(Old)) :-
    may_be_bundled(Trigger, Ability, _), needs_only_source_characteristics(Ability), bound(Trigger, follows(Old), _),
    not bound(Trigger, _, Old).

% Triggers are compared by all else that they record, their open targets, and an interchangeable source's last state.
trigger_detail(Trigger, role(Role, Value)) :-
    may_be_bundled(Trigger, _, _), bound(Trigger, Role, Value), not unused_role(Trigger, Role).
trigger_detail(Trigger, option(Thing)) :- may_be_bundled(Trigger, _, _), open_target_option(Trigger, Thing).
trigger_detail(Trigger, Characteristic) :- source_is_interchangeable(Trigger, Source), has(Source, Characteristic).
trigger_detail(Trigger, of_type(Choice)) :-
    source_is_interchangeable(Trigger, Source), has_or_had_open_type(Source, Choice).
trigger_detail(Trigger, owner(Player)) :- source_is_interchangeable(Trigger, Source), owner(Source, Player).
trigger_detail(Trigger, token) :- source_is_interchangeable(Trigger, Source), token(Source).

% Each trigger that matches the first of its group in every detail ceases to be an object, and is counted by the first.
bundle_group(Group) :- in_bundle_group(_, Group).
first_of_group(Group, First) :- bundle_group(Group), First = #min { Trigger : in_bundle_group(Trigger, Group) }.
later_in_group(Trigger, First) :- first_of_group(Group, First), in_bundle_group(Trigger, Group), Trigger != First.
differs_from_first(Trigger) :-
    later_in_group(Trigger, First), trigger_detail(Trigger, Trait), not trigger_detail(First, Trait).
differs_from_first(Trigger) :-
    later_in_group(Trigger, First), trigger_detail(First, Trait), not trigger_detail(Trigger, Trait).
bundled_into(Trigger, First) :- later_in_group(Trigger, First), not differs_from_first(Trigger).
ceasing_to_exist(Trigger) :- bundled_into(Trigger, _).
add(bundled(First, Count)) :-
    first_of_group(_, First), Count = #count { Trigger : bundled_into(Trigger, First) }, Count > 0.

% One trigger at a time comes off a bundle to resolve. Unbundling takes them all off.
comes_off_bundle(new(unbundled(Trigger, 1)), Trigger) :- on_top_of_stack(Trigger), bundled(Trigger, _).
then(next, resolving(Copy)) :- on_top_of_stack(Trigger), comes_off_bundle(Copy, Trigger).
add(bundled(Trigger, Count - 1)) :- on_top_of_stack(Trigger), bundled(Trigger, Count), Count > 1.
comes_off_bundle(new(unbundled(Trigger, 1..Count)), Trigger) :- unbundling(Trigger), bundled(Trigger, Count).
del(bundled(Trigger, Count)) :- comes_off_bundle(_, Trigger), bundled(Trigger, Count).
del(bundled(Trigger, Count)) :- departing(Trigger), bundled(Trigger, Count).

% A trigger that comes off a bundle has the bundle's ability, controller, level on the stack, roles and open targets.
add((is_trigger(Copy); zone(Copy, stack))) :- comes_off_bundle(Copy, _).
add(stack_ability(Copy, Ability)) :- comes_off_bundle(Copy, Trigger), stack_ability(Trigger, Ability).
add(default_controller(Copy, Player)) :- comes_off_bundle(Copy, Trigger), default_controller(Trigger, Player).
add(on_stack(Copy, Level)) :- comes_off_bundle(Copy, Trigger), on_stack(Trigger, Level).
add(bound(Copy, Role, Value)) :- comes_off_bundle(Copy, Trigger), bound(Trigger, Role, Value).
add(open_target_option(Copy, Thing)) :- comes_off_bundle(Copy, Trigger), open_target_option(Trigger, Thing).

% 609.7a: the choice of a source of damage can tell triggers apart. So can a description of abilities or of what is on
% the stack, and the final position.
sees_the_stack :- expression(abilities(_); is(zone(stack))).
sees_the_stack :- creating(_, _, Static), needs_chosen(Static, source_of_choice(_)).
sees_the_stack :- describing.

% A bundle is taken apart for whatever can tell its triggers apart, and before a target of one is settled.
awaits(unbundling(Trigger)) :- sees_the_stack, bundled(Trigger, _).
awaits(unbundling(Trigger)) :- settling_target(Trigger), bundled(Trigger, _).

#program cards.

% An ability needs its source itself if it says "other", "enchanted" or the like, or names the source for anything but
% dealing damage. One whose reads and writes aren't known (commuting/) is taken to need it.
needs_source_itself(Ability) :- evaluates(Ability, (other; host; this_in(_))).
said_within(Ability, Term, @parts(Term)) :- in_trigger_effect(Ability, Term), evaluates(Ability, this).
needs_source_itself(Ability) :- said_within(Ability, Term, this), not dealt_by_source(Term).
dealt_by_source(deal(this, Amount, Set)) :- in_trigger_effect(_, deal(this, Amount, Set)), Set != this.
needs_only_source_characteristics(Ability) :-
    has_footprint(Ability), trigger_of(Ability, _), not needs_source_itself(Ability), not may_do_anything(Ability),
    not footprint_reads(Ability, everything).
