% How long a continuous effect from a spell or ability lasts.

% 611.2a: an effect lasts for its stated duration. With none it lasts `forever`, which no rule here ends.
%! forever: from now on
effect_lasting(Effect, Duration) :- effect(Effect), lasts(Effect, Duration).

% 514.2: effects that last "until end of turn" or "this turn" end in the cleanup step.
%! end_of_turn: until end of turn
ending(Effect) :- wearing_off, effect_lasting(Effect, end_of_turn).

% 511.2, 500.5a: effects that last "until end of combat" end as the combat phase is left, even for another one.
%! this_combat: until end of combat
ending(Effect) :- effect_lasting(Effect, this_combat), next_step(main2; end_step; cleanup).
ending(Effect) :- effect_lasting(Effect, this_combat), next_step(beginning_of_combat), not step(main1), not step(main2).

% 500.4: an effect that lasts until a player's next step or turn ends as that begins. A turn begins with its untap step.
%! until_step(Step, Players): until <Step> next begins for <Players>
lasts_until_step(Effect, Step, Who) :- beginning(Step), effect_lasting(Effect, until_step(Step, Who)).
asks(Effect, Who) :- lasts_until_step(Effect, _, Who).
its_step_begins(Effect) :- lasts_until_step(Effect, _, Who), fits(Effect, Who, Player), active(Player).
worth_visiting(Step) :- ending_step, effect_lasting(_, until_step(Step, _)).
ending(Effect) :- its_step_begins(Effect), lasts(Effect, until_step(_, _)).

% 611.2a: an effect that lasts until the end of a player's next turn becomes "until end of turn" as that turn begins.
%! through_next_turn(Players): until the end of the next turn of <Players>
lasts_until_step(Effect, untap_step, Who) :- beginning(untap_step), effect_lasting(Effect, through_next_turn(Who)).
del(lasts(Effect, through_next_turn(Who))) :- its_step_begins(Effect), lasts(Effect, through_next_turn(Who)).
add(lasts(Effect, end_of_turn)) :- its_step_begins(Effect), lasts(Effect, through_next_turn(_)).

% 800.4m: an effect that waits for the turn of a player who has left ends when that turn would have begun.
changing_turns :- turn_ends.
changing_turns :- finding_next_turn.
waits_for_turn_of(Effect, Who) :-
    changing_turns, left_game(_), effect_lasting(Effect, (until_step(_, Who); through_next_turn(Who))), Who != players.
asks(Effect, Who) :- waits_for_turn_of(Effect, Who).
ending(Effect) :- waits_for_turn_of(Effect, Who), fits(Effect, Who, Player), passed_over_turn(Player).

% 611.2b: an effect that lasts "for as long as" a condition holds never starts if the condition is already false.
%! as_long_as(Condition): for as long as <Condition>
asks(Context, Condition) :- creating(Context, as_long_as(Condition), _).
duration_already_over :- creating(Context, as_long_as(Condition), _), not holds(Context, Condition).

% 611.2b: a "for as long as" effect ends for good once its condition is false. That is tested after each batch of
% events and with state-based actions, and again whenever such an effect has ended.
%@ [task tolerant] ending_lapsed_effects: end the "for as long as" effects whose conditions no longer hold
then(end_durations, ending_lapsed_effects) :- performing(_), effect_lasting(_, as_long_as(_)).
duration_tested(Effect, Condition) :- ending_lapsed_effects, effect_lasting(Effect, as_long_as(Condition)).
duration_tested(Effect, Condition) :- checking, effect_lasting(Effect, as_long_as(Condition)).
asks(Effect, Condition) :- duration_tested(Effect, Condition).
lapsed(Effect) :- duration_tested(Effect, Condition), not holds(Effect, Condition).
ending(Effect) :- lapsed(Effect).
then(next, ending_lapsed_effects) :- ending_lapsed_effects, lapsed(_).
then(check_after_durations, checking) :- checking, lapsed(_).

% 611.2b: a duration can end before its effect starts. So the conditions of spells and abilities that are yet to
% resolve are tested too, after each batch of events and with state-based actions.
%@ [task tolerant] testing_waiting_durations: test the "for as long as" conditions of what is yet to resolve
then(note_lapsed_conditions, testing_waiting_durations) :- performing(_), bound(_, has_held, _), not hypothetical.
waiting_durations_tested :- testing_waiting_durations.
waiting_durations_tested :- checking, lasts_while(_, _).
waiting_duration(Object, Condition) :-
    waiting_durations_tested, stack_ability(Object, Ability), lasts_while(Ability, Condition).
waiting_duration(Spell, Condition) :-
    waiting_durations_tested, zone(Spell, stack), has(Spell, ability(Ability, _)), spell_ability(Ability),
    lasts_while(Ability, Condition).
asks(Object, Condition) :- waiting_duration(Object, Condition).

% 611.2b: a spell or ability notes when its condition has held, has then ended, and has come back before resolution.
add(bound(Object, has_held, Condition)) :- waiting_duration(Object, Condition), holds(Object, Condition).
add(bound(Object, has_ended, Condition)) :-
    waiting_duration(Object, Condition), bound(Object, has_held, Condition), not holds(Object, Condition).
add(bound(Object, came_back, Condition)) :-
    checking, waiting_duration(Object, Condition), bound(Object, has_ended, Condition), holds(Object, Condition).
del(bound(Object, came_back, Condition)) :-
    waiting_duration(Object, Condition), bound(Object, came_back, Condition), not holds(Object, Condition).
temporary_role(has_held; has_ended; came_back).

% 611.2b: an effect doesn't start if its duration ended and came back before the resolution. That is refused for a
% condition on another object, which earlier instructions may have made true anew.
duration_came_back(Part) :-
    creating(Context, as_long_as(Whole), _), conjunct(Whole, Part), binding(Context, came_back, Part).
duration_already_over :- duration_came_back(_).
unsupported(missing_rule("611.2b")) :- duration_came_back(remains(the(_), _)).

% 400.7: an object "remains" something only while it is still there, whatever its last known information says.
%! remains(Set, Filter): <Set> remains <Filter>
operand(remains(Set, Filter), (Set; Filter)) :- expression(remains(Set, Filter)).
holds(Context, remains(Set, Filter)) :-
    asked(Context, remains(Set, Filter)), member(Context, Set, Object), fits(Context, Filter, Object).

#program cards.
% The conditions that are tested before resolution are those on an object remaining something.
conjunct(Whole, Whole) :- term(as_long_as(Whole)).
conjunct(Whole, (First; Second)) :- conjunct(Whole, and(First, Second)).
lasts_while(Ability, remains(this, Filter)) :-
    effect_of(Ability, _), inside(Ability, as_long_as(Whole)), conjunct(Whole, remains(this, Filter)).
lasts_while(Ability, remains(the(Role), Filter)) :-
    effect_of(Ability, _), inside(Ability, as_long_as(Whole)), conjunct(Whole, remains(the(Role), Filter)).
