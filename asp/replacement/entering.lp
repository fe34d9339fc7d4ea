% 614.1c, 614.1d, 614.12: how a permanent enters.

%@ entering_object(Object): the permanent whose entering is being modified
entering_object(New) :- modifying(Event), event(Event, move(battlefield), _, New).

%! enters_tapped: it enters tapped
%! enters_untapped: it enters untapped
add(tapped(Object)) :- following(_, enters_tapped), entering_object(Object).
del(tapped(Object)) :- following(_, enters_untapped), entering_object(Object).

% 616.1b: a change to who will control it comes before all but self-replacement effects.
%! enters_under(Player): it enters under the control of <Player>
asks(Context, Who) :- following(Context, enters_under(Who)).
claimed(Object, Player) :- following(Context, enters_under(Who)), member(Context, Who, Player), entering_object(Object).
del(default_controller(Object, Player)) :- claimed(Object, _), default_controller(Object, Player).
add(default_controller(Object, Player)) :- claimed(Object, Player).
% 122.6a: the counters that were to be put by its controller are put by the new one.
passes_to(Placing, Kind, Object, Former, Player) :-
    claimed(Object, Player), default_controller(Object, Former), event(Placing, put_counters(Kind), Object, Former).
del(event(Placing, put_counters(Kind), Object, Former)) :- passes_to(Placing, Kind, Object, Former, _).
add(event(Placing, put_counters(Kind), Object, Player)) :- passes_to(Placing, Kind, Object, _, Player).
precedence(r(Context, Pattern, enters_under(Who)), 2) :- applicable(_, r(Context, Pattern, enters_under(Who)), _).

% 611.2e: a change that it enters with applies from the moment it is on the battlefield.
%! enters_changed(Change): it enters and <Change>
creating(Context, forever, affects(the(subject), Change)) :- following(Context, enters_changed(Change)).
covers(the(subject), Object) :- following(_, enters_changed(_)), entering_object(Object).

% 122.6: counters that it enters with are put on it, so that other effects can modify them.
%! enters_with(Kind, Amount): it enters with <Amount> <Kind> counter(s)
%! enters_with(Kind, Amount, Player): <Player> has it enter with <Amount> <Kind> counter(s)
%@ entering_counters(Kind, Count): the task adds these to the counters that the permanent enters with
dowry(Context, Kind, Amount) :- following(Context, (enters_with(Kind, Amount); enters_with(Kind, Amount, _))).
asks(Context, Amount) :- dowry(Context, _, Amount).
entering_counters(Kind, Count) :- dowry(Context, Kind, Amount), quantity(Context, Amount, Count), Count > 0.

% 122.6a: its controller puts them, unless the effect says who does.
asks(Context, Who) :- following(Context, enters_with(_, _, Who)).
named_placer(Player) :- following(Context, enters_with(_, _, Who)), member(Context, Who, Player).
placer(Player) :- named_placer(Player).
placer(Player) :- entering_counters(_, _), entering_object(Object), held_by(Object, Player), not named_placer(_).
already(Placing, Kind, Before) :-
    entering_counters(Kind, _), entering_object(Object), placer(Player),
    event(Placing, put_counters(Kind), Object, Player), amount(Placing, Before), in_batch(_, Placing).
del(amount(Placing, Before)) :- already(Placing, _, Before).
add(amount(Placing, Before + Count)) :- already(Placing, Kind, Before), entering_counters(Kind, Count).
fresh_counters(new(counters(Kind)), Kind, Count) :-
    entering_counters(Kind, Count), entering_object(_), not already(_, Kind, _).
add(event(Placing, put_counters(Kind), Object, Player)) :-
    fresh_counters(Placing, Kind, _), entering_object(Object), placer(Player).
add(applied(Placing, Replacement)) :- fresh_counters(Placing, _, _), modifying(Event), applied(Event, Replacement).
add(amount(Placing, Count)) :- fresh_counters(Placing, _, Count).
add(in_batch(Batch, Placing)) :- fresh_counters(Placing, _, _), modifying(Event), in_batch(Batch, Event).

% 614.13a: what is about to enter can't be chosen to go elsewhere by an effect on how it, or another, enters. Another
% entrant is still in its old zone, though, to be revealed or copied.
out_of_reach(Old) :-
    picking(_, _, Pick, _, Set), not left_in_place(Pick, Set),
    modified_batch(Batch), in_batch(Batch, Event), event(Event, move(battlefield), Old, _).
out_of_reach(Old) :- picking(_, _, _, _, _), modifying(Event), event(Event, move(battlefield), Old, _).

% 306.5b, 310.4b: a planeswalker enters with its loyalty, and a battle with its defense.
starts_with(Object, "loyalty", Count) :-
    settling, arriving(Object), has(Object, type(planeswalker)), has(Object, loyalty(Count)).
starts_with(Object, "defense", Count) :-
    settling, arriving(Object), has(Object, type(battle)), has(Object, defense(Count)).
add(in_force(on(Object, Kind, intrinsic), replaces(event(enter, this, anything), enters_with(Kind, n(Count))))) :-
    starts_with(Object, Kind, Count).

% 611.2, 400.7a: an ability that triggered on a spell can say how the permanent that it becomes will enter.
%! will_enter(Spell, Instruction): as <Spell> becomes a permanent: <Instruction>
asks(Context, Set) :- following(Context, will_enter(Set, _)).
then(next, following(Context, until(forever, once(replaces(event(enter, anything, Set), How))))) :-
    promised(Context, Set, How), member(Context, Set, Spell), zone(Spell, stack).
% 608.2h: the number of counters is worked out now.
asks(Context, Amount) :- following(Context, will_enter(_, enters_with(_, Amount))).
promised(Context, Set, enters_with(Kind, n(Count))) :-
    following(Context, will_enter(Set, enters_with(Kind, Amount))), quantity(Context, Amount, Count).
promises_counters :- following(_, will_enter(_, enters_with(_, _))).
promised(Context, Set, How) :- following(Context, will_enter(Set, How)), not promises_counters.
unsupported(missing_rule("614.4")) :-
    following(Context, will_enter(Set, _)), referent(Context, Set, Object), not located(Object, stack).

% 614.15, 616.1a: what an effect says about how its own permanents enter applies first.
%! entering_so(How, Instruction): <Instruction>; as each enters: <How>
then(next, following(with(Context, entry_rider, How), Instruction)) :- following(Context, entering_so(How, Instruction)).
fleeting(entry_rider).
ridden(new(rider(New)), New, Context, How) :-
    acting(Context), binding(Context, entry_rider, How), proposed(_, move(battlefield), _, New).
add((effect(Rider); single_use(Rider); lasts(Rider, end_of_turn); remembers(Rider, entrant, New))) :-
    ridden(Rider, New, _, _).
add(effect_rule(Rider, always, replaces(event(enter, the(entrant), anything), How))) :- ridden(Rider, _, _, How).
add(remembers(Rider, Role, Value)) :- ridden(Rider, _, Context, _), lasting(Context, Role, Value).
add(remembers(Rider, outer(Role), Value)) :-
    ridden(Rider, _, Context, _), lasting(Context, Role, Value), event_role(Role).
% "That many" is the amount of the event that triggered the ability.
own_binding(Rider, event_amount, Amount) :-
    applicable(_, r(Rider, _, _), _), remembers(Rider, entrant, _), remembers(Rider, outer(event_amount), Amount).
precedence(r(Rider, Pattern, How), 1) :- applicable(_, r(Rider, Pattern, How), _), remembers(Rider, entrant, _).

#program cards.
left_in_place(Pick, Set) :- term(and(pick(_, Pick, _, Set), reveal(_, the(picked(Pick))))).
left_in_place(Pick, Set) :- term(copy_on_entry(and(pick(_, Pick, _, Set), _))).
