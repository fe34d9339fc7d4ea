% Replacement effects that modify how a permanent enters the battlefield.

% 614.12: an effect on entering modifies the permanent that the move would make, before it is on the battlefield.
%@ entering_object(Object): the instruction being followed modifies how the permanent Object enters
entering_object(New) :- modifying(Event), event(Event, move(battlefield), _, New).

% 614.1c, 614.1d: an effect can have a permanent enter tapped, or untapped.
%! enters_tapped: it enters tapped
%! enters_untapped: it enters untapped
add(tapped(Object)) :- following(_, enters_tapped), entering_object(Object).
del(tapped(Object)) :- following(_, enters_untapped), entering_object(Object).

% 616.1b: an effect can have a permanent enter under another player's control. It has rank 2, so choosing.lp applies
% it before all but self-replacement effects.
%! enters_under(Player): it enters under the control of <Player>
asks(Context, Who) :- following(Context, enters_under(Who)).
enters_under_control(Object, Player) :-
    following(Context, enters_under(Who)), member(Context, Who, Player), entering_object(Object).
del(default_controller(Object, Player)) :- enters_under_control(Object, _), default_controller(Object, Player).
add(default_controller(Object, Player)) :- enters_under_control(Object, Player).
applicable_rank(r(Context, Pattern, enters_under(Who)), 2) :- applicable(_, r(Context, Pattern, enters_under(Who)), _).

% 122.6a: when a permanent is to enter under another player's control, that player puts the counters on it that its
% former controller was to put.
changes_placer(Placing, Kind, Object, Former, Player) :-
    enters_under_control(Object, Player), default_controller(Object, Former),
    event(Placing, put_counters(Kind), Object, Former).
del(event(Placing, put_counters(Kind), Object, Former)) :- changes_placer(Placing, Kind, Object, Former, _).
add(event(Placing, put_counters(Kind), Object, Player)) :- changes_placer(Placing, Kind, Object, _, Player).

% 614.1c: a change that a permanent enters with is an effect that applies from the moment it is on the battlefield.
%! enters_changed(Change): it enters and <Change>
creating(Context, forever, affects(the(subject), Change)) :- following(Context, enters_changed(Change)).
covers(the(subject), Object) :- following(_, enters_changed(_)), entering_object(Object).

% 614.1c, 122.6: an effect can have a permanent enter with counters.
%@ entering_counters(Kind, Count): the task adds Count counters of Kind to those that a permanent enters with
%! enters_with(Kind, Amount): it enters with <Amount> <Kind> counter(s)
%! enters_with(Kind, Amount, Player): <Player> has it enter with <Amount> <Kind> counter(s)
counters_to_enter_with(Context, Kind, Amount) :-
    following(Context, (enters_with(Kind, Amount); enters_with(Kind, Amount, _))).
asks(Context, Amount) :- counters_to_enter_with(Context, _, Amount).
entering_counters(Kind, Count) :-
    counters_to_enter_with(Context, Kind, Amount), quantity(Context, Amount, Count), Count > 0.

% 122.6a: the permanent's controller puts the counters that it enters with, unless the effect says who does.
asks(Context, Who) :- following(Context, enters_with(_, _, Who)).
named_placer(Player) :- following(Context, enters_with(_, _, Who)), member(Context, Who, Player).
placer(Player) :- named_placer(Player).
placer(Player) :-
    entering_counters(_, _), entering_object(Object), controller_or_owner(Object, Player), not named_placer(_).

% 122.6: counters to enter with are added to any of that kind that the same player is already to put on it.
counters_already_due(Placing, Kind, Before) :-
    entering_counters(Kind, _), entering_object(Object), placer(Player),
    event(Placing, put_counters(Kind), Object, Player), amount(Placing, Before), in_batch(_, Placing).
del(amount(Placing, Before)) :- counters_already_due(Placing, _, Before).
add(amount(Placing, Before + Count)) :- counters_already_due(Placing, Kind, Before), entering_counters(Kind, Count).

% 122.6: the first counters of a kind to enter with are an event of putting counters, in the batch of the entering, so
% that other effects can modify them. 614.5: effects that have applied to the entering don't apply to them.
fresh_counters(new(counters(Kind)), Kind, Count) :-
    entering_counters(Kind, Count), entering_object(_), not counters_already_due(_, Kind, _).
add(event(Placing, put_counters(Kind), Object, Player)) :-
    fresh_counters(Placing, Kind, _), entering_object(Object), placer(Player).
add(applied(Placing, Replacement)) :- fresh_counters(Placing, _, _), modifying(Event), applied(Event, Replacement).
add(amount(Placing, Count)) :- fresh_counters(Placing, _, Count).
add(in_batch(Batch, Placing)) :- fresh_counters(Placing, _, _), modifying(Event), in_batch(Batch, Event).

% 614.13a: an effect on how a permanent enters can't choose that card, nor any other that is entering with it, to go
% elsewhere. The others are still in their old zones, though, and can be chosen to be revealed or copied.
out_of_reach(Old) :-
    picking(_, _, Pick, _, Set), not chosen_without_moving(Pick, Set),
    modified_batch(Batch), in_batch(Batch, Event), event(Event, move(battlefield), Old, _).
out_of_reach(Old) :- picking(_, _, _, _, _), modifying(Event), event(Event, move(battlefield), Old, _).

% 306.5b, 310.4b: a planeswalker has a replacement effect by which it enters with loyalty counters equal to its
% loyalty, and a battle has one for its defense.
intrinsic_counters(Object, "loyalty", Count) :-
    finding_rule_changes, arriving(Object), has(Object, type(planeswalker)), has(Object, loyalty(Count)).
intrinsic_counters(Object, "defense", Count) :-
    finding_rule_changes, arriving(Object), has(Object, type(battle)), has(Object, defense(Count)).
add(in_force(on(Object, Kind, intrinsic), replaces(event(enter, this, anything), enters_with(Kind, n(Count))))) :-
    intrinsic_counters(Object, Kind, Count).

% 614.1c: an ability can say how the permanent that a spell becomes will enter. That creates a replacement effect, to
% be used once. 608.2h: any number of counters in it is worked out now.
%! will_enter(Spell, Instruction): as <Spell> becomes a permanent: <Instruction>
asks(Context, Set) :- following(Context, will_enter(Set, _)).
then(next, following(Context, until(forever, once(replaces(event(enter, anything, Set), How))))) :-
    spell_will_enter(Context, Set, How), member(Context, Set, Spell), zone(Spell, stack).
asks(Context, Amount) :- following(Context, will_enter(_, enters_with(_, Amount))).
spell_will_enter(Context, Set, enters_with(Kind, n(Count))) :-
    following(Context, will_enter(Set, enters_with(Kind, Amount))), quantity(Context, Amount, Count).
will_enter_with_counters :- following(_, will_enter(_, enters_with(_, _))).
spell_will_enter(Context, Set, How) :- following(Context, will_enter(Set, How)), not will_enter_with_counters.

% 614.4: an ability that says how a spell will enter is refused if what it names isn't a spell, and never was.
unsupported(missing_rule("614.4")) :-
    following(Context, will_enter(Set, _)), referent(Context, Set, Object), not located(Object, stack).

% 614.15: an instruction that puts permanents onto the battlefield can say how they enter. Each of them gets a
% replacement effect of its own, to be used once.
%! entering_so(How, Instruction): <Instruction>; as each enters: <How>
then(next, following(with(Context, entry_rider, How), Instruction)) :-
    following(Context, entering_so(How, Instruction)).
temporary_role(entry_rider).
self_replacement(new(rider(New)), New, Context, How) :-
    acting(Context), binding(Context, entry_rider, How), proposed(_, move(battlefield), _, New).
add((effect(Rider); single_use(Rider); lasts(Rider, end_of_turn); remembers(Rider, entrant, New))) :-
    self_replacement(Rider, New, _, _).
add(effect_rule(Rider, always, replaces(event(enter, the(entrant), anything), How))) :-
    self_replacement(Rider, _, _, How).

% 614.15: the words of an instruction's own effect on entering mean what they do in its spell or ability. So "that
% many" is the amount of the event that triggered the ability.
add(remembers(Rider, Role, Value)) :- self_replacement(Rider, _, Context, _), remembered_binding(Context, Role, Value).
add(remembers(Rider, outer(Role), Value)) :-
    self_replacement(Rider, _, Context, _), remembered_binding(Context, Role, Value), event_role(Role).
own_binding(Rider, event_amount, Amount) :-
    applicable(_, r(Rider, _, _), _), remembers(Rider, entrant, _), remembers(Rider, outer(event_amount), Amount).

% 616.1a: an instruction's own effect on entering is a self-replacement effect. It has rank 1, so it applies first.
applicable_rank(r(Rider, Pattern, How), 1) :- applicable(_, r(Rider, Pattern, How), _), remembers(Rider, entrant, _).

#program cards.
% 614.13a: a card that is chosen only to be revealed or copied doesn't change zones.
chosen_without_moving(Pick, Set) :- term(and(pick(_, Pick, _, Set), reveal(_, the(picked(Pick))))).
chosen_without_moving(Pick, Set) :- term(copy_on_entry(and(pick(_, Pick, _, Set), _))).
