% 611.2a, 611.2b: how long an effect lasts.

running(Effect, Duration) :- effect(Effect), lasts(Effect, Duration).

% 514.2: "until end of turn" ends in the cleanup step.
%! end_of_turn: until end of turn
%! forever: from now on
ending(Effect) :- wearing_off, running(Effect, end_of_turn).

% 511.2: "until end of combat" ends with the combat phase.
%! this_combat: until end of combat
ending(Effect) :- running(Effect, this_combat), upcoming(main2; end_step; cleanup).
ending(Effect) :- running(Effect, this_combat), upcoming(beginning_of_combat), not step(main1), not step(main2).

% 500.4: an effect that lasts until a step ends as that step begins. A turn begins with its untap step.
%! until_step(Step, Players): until <Step> next begins for <Players>
%! through_next_turn(Players): until the end of the next turn of <Players>
awaits(Effect, Step, Who) :- beginning(Step), running(Effect, until_step(Step, Who)).
awaits(Effect, untap_step, Who) :- beginning(untap_step), running(Effect, through_next_turn(Who)).
asks(Effect, Who) :- awaits(Effect, _, Who).
come_round(Effect) :- awaits(Effect, _, Who), fits(Effect, Who, Player), active(Player).
eventful(Step) :- ending_step, running(_, until_step(Step, _)).
ending(Effect) :- come_round(Effect), lasts(Effect, until_step(_, _)).
del(lasts(Effect, through_next_turn(Who))) :- come_round(Effect), lasts(Effect, through_next_turn(Who)).
add(lasts(Effect, end_of_turn)) :- come_round(Effect), lasts(Effect, through_next_turn(_)).

% 800.4m: an effect that waits for the turn of a player who has left lasts until that turn would have begun.
changing_turns :- turn_ends.
changing_turns :- handing_over.
waits_for(Effect, Who) :-
    changing_turns, left_game(_), running(Effect, (until_step(_, Who); through_next_turn(Who))), Who != players.
asks(Effect, Who) :- waits_for(Effect, Who).
ending(Effect) :- waits_for(Effect, Who), fits(Effect, Who, Player), passed_over_turn(Player).

% 611.2b: "for as long as" never starts if its condition is already false, and ends for good once it is.
%! as_long_as(Condition): for as long as <Condition>
%@ [task tolerant] expiring: end the effects whose conditions no longer hold
asks(Context, Condition) :- creating(Context, as_long_as(Condition), _).
stillborn :- creating(Context, as_long_as(Condition), _), not holds(Context, Condition).
then(end_durations, expiring) :- performing(_), running(_, as_long_as(_)).
on_trial(Effect, Condition) :- expiring, running(Effect, as_long_as(Condition)).
on_trial(Effect, Condition) :- checking, running(Effect, as_long_as(Condition)).
asks(Effect, Condition) :- on_trial(Effect, Condition).
lapsed(Effect) :- on_trial(Effect, Condition), not holds(Effect, Condition).
ending(Effect) :- lapsed(Effect).
then(next, expiring) :- expiring, lapsed(_).
then(check_after_durations, checking) :- checking, lapsed(_).

% 611.2b: nor does it start if it ended while its ability was waiting to resolve, though it may have come true again.
%@ [task tolerant] minding_durations: note which of those conditions have stopped holding
then(note_lapsed_conditions, minding_durations) :- performing(_), bound(_, has_held, _), not hypothetical.
minding :- minding_durations.
minding :- checking, lasts_while(_, _).
awaited(Object, Condition) :- minding, stack_ability(Object, Ability), lasts_while(Ability, Condition).
awaited(Spell, Condition) :-
    minding, zone(Spell, stack), has(Spell, ability(Ability, _)), spell_ability(Ability),
    lasts_while(Ability, Condition).
asks(Object, Condition) :- awaited(Object, Condition).
add(bound(Object, has_held, Condition)) :- awaited(Object, Condition), holds(Object, Condition).
add(bound(Object, has_ended, Condition)) :-
    awaited(Object, Condition), bound(Object, has_held, Condition), not holds(Object, Condition).
add(bound(Object, came_back, Condition)) :-
    checking, awaited(Object, Condition), bound(Object, has_ended, Condition), holds(Object, Condition).
del(bound(Object, came_back, Condition)) :-
    awaited(Object, Condition), bound(Object, came_back, Condition), not holds(Object, Condition).
resumed(Part) :- creating(Context, as_long_as(Whole), _), conjunct(Whole, Part), binding(Context, came_back, Part).
stillborn :- resumed(_).
% The instructions before it may have begun a target's condition anew.
unsupported(missing_rule("611.2b")) :- resumed(remains(the(_), _)).
fleeting(has_held; has_ended; came_back).

% 400.7: an object that has left doesn't remain, whatever its last known information says.
%! remains(Set, Filter): <Set> remains <Filter>
operand(remains(Set, Filter), (Set; Filter)) :- expression(remains(Set, Filter)).
holds(Context, remains(Set, Filter)) :-
    asked(Context, remains(Set, Filter)), member(Context, Set, Object), fits(Context, Filter, Object).

#program cards.
conjunct(Whole, Whole) :- term(as_long_as(Whole)).
conjunct(Whole, (First; Second)) :- conjunct(Whole, and(First, Second)).
lasts_while(Ability, remains(this, Filter)) :-
    effect_of(Ability, _), inside(Ability, as_long_as(Whole)), conjunct(Whole, remains(this, Filter)).
lasts_while(Ability, remains(the(Role), Filter)) :-
    effect_of(Ability, _), inside(Ability, as_long_as(Whole)), conjunct(Whole, remains(the(Role), Filter)).
