% 119.3: a trigger that changes the life total of a target player can resolve with its target still open, if nothing
% would notice who that is. It adds one unit to a division of life (life.lp).

%@ among_players(Trigger): it is resolving, and its open target needn't be settled in full
%@ [task settles] narrowing_aim(Trigger): settle whether its target is a player who is still a legal one
%@ aims_at_life(Ability, Instruction, Kind, Amount): all that it does with its target is this change of life

% 608.2b: first, the targets that would be illegal or aren't players are told apart from the rest.
reviewing_aim(Trigger) :- resolving(Trigger), could_aim(Trigger, _), not format(two_headed_giant).
reviewing_aim(Trigger) :- narrowing_aim(Trigger).
checking_slot(Trigger, Slot, Set) :-
    reviewing_aim(Trigger), stack_ability(Trigger, Ability), aims_at_life(Ability, _, _, _),
    lone_slot(Ability, Slot, _, Set).
live_option(Player) :-
    reviewing_aim(Trigger), could_aim(Trigger, Player), player(Player), legal_target(Trigger, _, Player).
other_option(Thing) :- reviewing_aim(Trigger), could_aim(Trigger, Thing), not live_option(Thing).
among_players(Trigger) :- resolving(Trigger), could_aim(Trigger, _), 2 { live_option(_) }.
awaits(narrowing_aim(Trigger)) :- among_players(Trigger), other_option(_).
{ at_a_player } :- narrowing_aim(_).
del(could_aim(Trigger, Thing)) :- narrowing_aim(Trigger), at_a_player, other_option(Thing).
del(could_aim(Trigger, Player)) :- narrowing_aim(Trigger), not at_a_player, live_option(Player).
then(next, taking_aim(Trigger)) :- narrowing_aim(Trigger), not at_a_player.

draining(Trigger, Kind, Amount) :-
    following(Trigger, Instruction), could_aim(Trigger, _), stack_ability(Trigger, Ability),
    aims_at_life(Ability, Instruction, Kind, Amount).
drain_size(Count) :- draining(Trigger, _, Amount), quantity(Trigger, Amount, Count).

% 603.2, 614.1, 608.2i: a trigger, a rule or a look back could tell the players apart.
foreseeing(drain(Kind)) :- draining(_, Kind, _).
foreseen(drain(Kind), Player, none) :- draining(Trigger, Kind, _), Kind != damage, could_aim(Trigger, Player).
foreseen(drain(damage), Player, Source) :-
    draining(Trigger, damage, _), could_aim(Trigger, Player), bound(Trigger, this, Source).
overheard :- draining(_, Kind, _), heeded(drain(Kind), _, _).
overheard :- draining(_, Kind, _), verb_for(drain(Kind), Verb), recalled(Verb), Verb != lose_life.
overheard :- draining(_, Kind, _), verb_for(drain(Kind), Verb), recalled(last_turn(Verb); ever(Verb)).
% 702.15b, 702.90b: so could the source of damage.
overheard :- draining(Trigger, damage, _), referent(Trigger, this, Source), has(Source, keyword(lifelink; infect)).
awaits(taking_aim(Trigger)) :- draining(Trigger, _, _), overheard.
then(next, adding_unit(Trigger, Count)) :- draining(Trigger, gain_life, _), drain_size(Count), Count > 0.
then(next, adding_unit(Trigger, -Count)) :- draining(Trigger, (lose_life; damage), _), drain_size(Count), Count > 0.

#program cards.
verb_for(drain(gain_life), gain_life; drain(lose_life), lose_life; drain(damage), lose_life).
verb_for(drain(damage), Verb) :- verb_for(damage, Verb), Verb != having(damage, combat).
sole_target(Ability, target(Slot, exactly(n(1)), Set)) :- lone_slot(Ability, Slot, 1, Set).
life_deed(Ability, Place, gain_life(Who, Amount), gain_life, Amount) :-
    sole_target(Ability, Who), deed(Ability, Place, gain_life(Who, Amount)).
life_deed(Ability, Place, lose_life(Who, Amount), lose_life, Amount) :-
    sole_target(Ability, Who), deed(Ability, Place, lose_life(Who, Amount)).
life_deed(Ability, Place, deal(this, Amount, Who), damage, Amount) :-
    sole_target(Ability, Who), deed(Ability, Place, deal(this, Amount, Who)).
mere_frame(Ability, Place) :- life_deed(Ability, _, _, _, _), deed(Ability, Place, (and(_, _); may(you, _))).
beside_the_drain(Ability, Amount) :- life_deed(Ability, _, _, _, Amount).
beside_the_drain(Ability, Instruction) :-
    life_deed(Ability, Place, _, _, _), deed(Ability, Other, Instruction),
    Other != Place, not mere_frame(Ability, Other).
beside_the_drain(Ability, @parts(Term)) :- beside_the_drain(Ability, Term).
reads_its_target(Ability) :- beside_the_drain(Ability, Term), @name(Term) = ("target"; "this_way"; "amount_this_way").
aims_at_life(Ability, Instruction, Kind, Amount) :-
    life_deed(Ability, _, Instruction, Kind, Amount), not reads_its_target(Ability).
