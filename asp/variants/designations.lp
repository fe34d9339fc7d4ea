% Designations that players can have: the monarch, the city's blessing and speed.

% 725.2, 702.179d: a designation's inherent abilities have no source. The player who has it controls them, and stands in
% for their source here.
%@ designated(Player, Designation): the player has this designation: `monarch`, `speed` or ring(Level)
%@ inherent_ability(Designation, Ability): a player with this designation has the ability with this handle
working(on(Player, Ability, inherent)) :- designated(Player, Designation), inherent_ability(Designation, Ability).
binding(on(Player, Ability, inherent), you, Player) :- context(on(Player, Ability, inherent)).

% 725.1: there is no monarch until the scenario or an effect names one. Cards can ask who it is, and outcomes show it.
%! monarch: the monarch
%! is_the_monarch: is the monarch
%@ monarch(Player): this player is the monarch
add(monarch(Player)) :- setting_up, listed(Player, monarch).
designated(Player, monarch) :- monarch(Player).
fits(Context, monarch, Player) :- asked(Context, monarch), monarch(Player).
add(seen(Player, is_the_monarch)) :- describing, monarch(Player).

% 725.3: as a player becomes the monarch, the old one stops being so. Nothing happens if they already are.
%! become_monarch(Player): <Player> becomes the monarch
%! become_monarch: become the monarch
%@ becomes_monarch(Player): the task makes this player the monarch
asks(Context, Who) :- following(Context, become_monarch(Who)).
becomes_monarch(Player) :- following(Context, become_monarch(Who)), member(Context, Who, Player), not monarch(Player).
del(monarch(Old)) :- becomes_monarch(_), monarch(Old).
add(monarch(Player)) :- becomes_monarch(Player).
announce(become_monarch, Player, none, 1) :- becomes_monarch(Player).
did("725.3", become_monarch(Player)) :- becomes_monarch(Player).

% 702.131b: ascend on a permanent works at any time. It is checked at the start, whenever something enters, when an
% effect changes control, and along with state-based actions.
%! ascend: ascend
%@ [task] ascending: give the city's blessing to each player whose permanent with ascend has earned it
then(beforehand, ascending) :- finishing_setup, keyword(ascend).
then(gain_citys_blessing, ascending) :- performing(_), moved(_, _, _, battlefield), keyword(ascend).
then(gain_citys_blessing, ascending) :-
    following(_, until(_, Static)), changes(Static, _, _, control(_)), keyword(ascend).
checking_ascend :- ascending.
checking_ascend :- checking, keyword(ascend).

% 702.131a, 702.131b: ascend gives the city's blessing to its controller if they control ten or more permanents. On an
% instant or sorcery, it does so as the spell begins to resolve.
%! gets_the_blessing(Player): <Player> gets the city's blessing
ascend_applies_to(Player) :-
    checking_ascend, has(Object, keyword(ascend)), zone(Object, battlefield), has(Object, controller(Player)).
ascend_applies_to(Player) :-
    resolving(Spell), not fizzling(Spell), has(Spell, keyword(ascend)), has(Spell, type(instant; sorcery)),
    has(Spell, controller(Player)).
ascends(Player) :-
    ascend_applies_to(Player), not has_citys_blessing(Player),
    #count { Object : has(Object, controller(Player)), zone(Object, battlefield) } >= 10.
add(has_citys_blessing(Player)) :- ascends(Player).
must_check_again :- checking, ascends(_).
did("702.131c", gets_the_blessing(Player)) :- ascends(Player).

% 702.131c: the city's blessing is only a marker, which any number of players can have. Nothing takes it away.
%! blessed: has the city's blessing
%@ has_citys_blessing(Player): this player has the city's blessing
fits(Context, blessed, Player) :- asked(Context, blessed), has_citys_blessing(Player).
add(seen(Player, blessed)) :- describing, has_citys_blessing(Player).

% 704.5z, 702.179a: a player who has no speed, and controls a permanent with "start your engines!", gets a speed of 1.
%! start_your_engines: start your engines!
%! starts_engines(Player): the speed of <Player> becomes 1
%@ speed(Player, Speed): the player has this speed. One who has no speed has no such fact
gets_first_speed(Player) :-
    permanent(Object), has(Object, keyword(start_your_engines)), has(Object, controller(Player)), not speed(Player, _).
state_based("704.5z", starts_engines(Player)) :- gets_first_speed(Player).
add(speed(Player, 1)) :- gets_first_speed(Player).

% 702.179d: a player who has speed has its inherent ability, which raises that speed by 1 as it resolves.
%! speed_up: your speed increases by 1
designated(Player, speed) :- speed(Player, _).
speed_rises_from(Player, Speed) :- following(Context, speed_up), binding(Context, you, Player), speed(Player, Speed).
del(speed(Player, Speed)) :- speed_rises_from(Player, Speed).
add(speed(Player, Speed + 1)) :- speed_rises_from(Player, Speed).
did("702.179d", speed_up) :- speed_rises_from(_, _).

% 702.179f: an effect that asks for a player's speed gets 0 if they have none.
%! speed: speed
%! has_speed(Speed): has speed <Speed>
stat(Player, speed, Speed) :- asked_stat(speed), speed(Player, Speed).
stat(Player, speed, 0) :- asked_stat(speed), player(Player), not speed(Player, _).
add(seen(Player, has_speed(Speed))) :- describing, speed(Player, Speed).

#program cards.

% The text of an inherent ability is taken apart just as a card's is.
%@ inherent_text(Designation, Text): a player with this designation has the ability with this text
ability_text(Text) :- inherent_text(_, Text).
term(Text) :- inherent_text(_, Text).
inherent_ability(Designation, Ability) :- inherent_text(Designation, Text), gives_ability(Text, Ability).

% 725.2: the monarch draws a card as their end step begins. When a creature deals combat damage to them, its controller
% becomes the monarch.
monarch_is_possible :- term(become_monarch(_)).
monarch_is_possible :- board_has(monarch).
inherent_text(monarch, triggered(event(begin(end_step), you, anything), draw(you, n(1)))) :- monarch_is_possible.
inherent_text(monarch, triggered(
    where(event(damage, you, permanents(is(type(creature)))), event_is(combat)),
    become_monarch(controller_of(the(other_party)))
)) :- monarch_is_possible.

% 702.179d: once in each of your turns, when opponents lose life, your speed goes up by 1 if it is below 4.
inherent_text(speed, restricted(
    triggered(
        per(whole_batch, where(event(lose_life, opponents, anything), turn_of(you))),
        only_if(compare(total(speed, you), less_than, n(4)), speed_up)),
    times_each_turn(1)
)) :- keyword(start_your_engines).
