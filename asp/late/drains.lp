% A trigger that only changes the life total of a target player can resolve with its target still open (targets.lp), if
% nothing would notice who that is. It adds one unit to a division of life (life.lp). The eager rules are in
% actions/life.lp and actions/damage.lp.

%@ resolves_with_open_target(Trigger): the trigger resolves with its target open among two or more legal players
%@ [task settles] narrowing_target(Trigger): settle whether the trigger's target is a player who is still a legal target
%@ only_changes_target_life(Ability, Instruction, Kind, Amount): the ability does nothing else with its target

% 608.2b: as such a trigger resolves, each option for its target is checked again. The target stays open only if two or
% more are players who are still legal, and never in Two-Headed Giant.
rechecking_options(Trigger) :- resolving(Trigger), open_target_option(Trigger, _), not format(two_headed_giant).
rechecking_options(Trigger) :- narrowing_target(Trigger).
checking_slot(Trigger, Slot, Set) :-
    rechecking_options(Trigger), stack_ability(Trigger, Ability), only_changes_target_life(Ability, _, _, _),
    only_target_slot(Ability, Slot, _, Set).
legal_player_option(Player) :-
    rechecking_options(Trigger), open_target_option(Trigger, Player), player(Player), legal_target(Trigger, _, Player).
other_option(Thing) :- rechecking_options(Trigger), open_target_option(Trigger, Thing), not legal_player_option(Thing).
resolves_with_open_target(Trigger) :- resolving(Trigger), open_target_option(Trigger, _), 2 { legal_player_option(_) }.

% 608.2b: options that are illegal by now, or aren't players, are split off first. If the target is one of those, it is
% settled in full and the trigger resolves as usual.
awaits(narrowing_target(Trigger)) :- resolves_with_open_target(Trigger), other_option(_).
{ targets_legal_player } :- narrowing_target(_).
del(open_target_option(Trigger, Thing)) :- narrowing_target(Trigger), targets_legal_player, other_option(Thing).
del(open_target_option(Trigger, Player)) :-
    narrowing_target(Trigger), not targets_legal_player, legal_player_option(Player).
then(next, settling_target(Trigger)) :- narrowing_target(Trigger), not targets_legal_player.

% The instruction that changes the target's life is reached with the target still open, and its amount is worked out.
changing_target_life(Trigger, Kind, Amount) :-
    following(Trigger, Instruction), open_target_option(Trigger, _), stack_ability(Trigger, Ability),
    only_changes_target_life(Ability, Instruction, Kind, Amount).
life_change_size(Count) :- changing_target_life(Trigger, _, Amount), quantity(Trigger, Amount, Count).

% 603.2, 614.1, 608.2i: the target is settled if a trigger, replacement effect or prohibition could see the event, or a
% card looks back on it. Only this turn's losses of life can be logged later (life.lp).
foreseeing_event(drain(Kind)) :- changing_target_life(_, Kind, _).
foreseen_event(drain(Kind), Player, none) :-
    changing_target_life(Trigger, Kind, _), Kind != damage, open_target_option(Trigger, Player).
foreseen_event(drain(damage), Player, Source) :-
    changing_target_life(Trigger, damage, _), open_target_option(Trigger, Player), bound(Trigger, this, Source).
target_would_be_noticed :- changing_target_life(_, Kind, _), may_be_noticed(drain(Kind), _, _).
target_would_be_noticed :-
    changing_target_life(_, Kind, _), verb_may_match(drain(Kind), Verb), history_kept(Verb), Verb != lose_life.
target_would_be_noticed :-
    changing_target_life(_, Kind, _), verb_may_match(drain(Kind), Verb), history_kept(last_turn(Verb); ever(Verb)).
awaits(settling_target(Trigger)) :- changing_target_life(Trigger, _, _), target_would_be_noticed.

% 702.15b, 702.90b: damage from a source with lifelink or infect isn't just a loss of life, so its target is settled.
target_would_be_noticed :-
    changing_target_life(Trigger, damage, _), referent(Trigger, this, Source), has(Source, keyword(lifelink; infect)).

% 119.3, 120.3a: a gain of life adds a unit of that size to a division. A loss of life, or damage, adds a negative one.
then(next, adding_life_change(Trigger, Count)) :-
    changing_target_life(Trigger, gain_life, _), life_change_size(Count), Count > 0.
then(next, adding_life_change(Trigger, -Count)) :-
    changing_target_life(Trigger, (lose_life; damage), _), life_change_size(Count), Count > 0.

#program cards.

% These verbs may describe a gain of life, a loss of life, or noncombat damage to a player.
verb_may_match(drain(gain_life), gain_life; drain(lose_life), lose_life; drain(damage), lose_life).
verb_may_match(drain(damage), Verb) :- verb_may_match(damage, Verb), Verb != having(damage, combat).

% These instructions have the ability's one target gain life, lose life, or be dealt damage by the ability's source.
sole_target(Ability, target(Slot, exactly(n(1)), Set)) :- only_target_slot(Ability, Slot, 1, Set).
life_instruction(Ability, Place, gain_life(Who, Amount), gain_life, Amount) :-
    sole_target(Ability, Who), may_follow(Ability, Place, gain_life(Who, Amount)).
life_instruction(Ability, Place, lose_life(Who, Amount), lose_life, Amount) :-
    sole_target(Ability, Who), may_follow(Ability, Place, lose_life(Who, Amount)).
life_instruction(Ability, Place, deal(this, Amount, Who), damage, Amount) :-
    sole_target(Ability, Who), may_follow(Ability, Place, deal(this, Amount, Who)).

% The target may stay open only if neither the amount nor the rest of the effect mentions it,
% or what happened "this way".
only_joins_instructions(Ability, Place) :-
    life_instruction(Ability, _, _, _, _), may_follow(Ability, Place, (and(_, _); may(you, _))).
rest_of_effect(Ability, Amount) :- life_instruction(Ability, _, _, _, Amount).
rest_of_effect(Ability, Instruction) :-
    life_instruction(Ability, Place, _, _, _), may_follow(Ability, Other, Instruction),
    Other != Place, not only_joins_instructions(Ability, Other).
rest_of_effect(Ability, @parts(Term)) :- rest_of_effect(Ability, Term).
reads_its_target(Ability) :- rest_of_effect(Ability, Term), @name(Term) = ("target"; "this_way"; "amount_this_way").
only_changes_target_life(Ability, Instruction, Kind, Amount) :-
    life_instruction(Ability, _, Instruction, Kind, Amount), not reads_its_target(Ability).
