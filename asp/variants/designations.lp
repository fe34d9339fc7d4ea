% Designations that players can have: the monarch, the city's blessing and speed.

% A designation's inherent abilities have no source. Here the player stands in for one.
%@ inherent_text(Designation, Text): a player with this designation has this ability
%@ inherent_ability(Designation, Ability): its handle
%@ designated(Player, Designation): the player has that designation
working(on(Player, Ability, inherent)) :- designated(Player, Designation), inherent_ability(Designation, Ability).
binding(on(Player, Ability, inherent), you, Player) :- context(on(Player, Ability, inherent)).

% 725.1, 725.3: one player at a time is the monarch.
%@ monarch(Player): they are the monarch
%@ crowned(Player): the task makes them the monarch
%! monarch: the monarch
%! is_the_monarch: is the monarch
%! become_monarch(Player): <Player> becomes the monarch
%! become_monarch: become the monarch
add(monarch(Player)) :- setting_up, listed(Player, monarch).
designated(Player, monarch) :- monarch(Player).
fits(Context, monarch, Player) :- asked(Context, monarch), monarch(Player).
asks(Context, Who) :- following(Context, become_monarch(Who)).
crowned(Player) :- following(Context, become_monarch(Who)), member(Context, Who, Player), not monarch(Player).
del(monarch(Old)) :- crowned(_), monarch(Old).
add(monarch(Player)) :- crowned(Player).
announce(become_monarch, Player, none, 1) :- crowned(Player).
did("725.3", become_monarch(Player)) :- crowned(Player).
add(seen(Player, is_the_monarch)) :- describing, monarch(Player).

% 702.131a, 702.131b: ascend gives the city's blessing to a player with ten permanents: as its spell resolves, or at
% any time if it is on a permanent.
%@ blessed(Player): they have the city's blessing
%@ [task] ascending: give it to whoever has earned it
%! ascend: ascend
%! blessed: has the city's blessing
%! gets_the_blessing(Player): <Player> gets the city's blessing
then(gain_citys_blessing, ascending) :- performing(_), moved(_, _, _, battlefield), keyword(ascend).
then(gain_citys_blessing, ascending) :- following(_, until(_, Static)), changes(Static, _, _, control(_)), keyword(ascend).
then(beforehand, ascending) :- settling_in, keyword(ascend).
looking_up :- ascending.
looking_up :- checking, keyword(ascend).
aspires(Player) :- looking_up, has(Object, keyword(ascend)), zone(Object, battlefield), has(Object, controller(Player)).
aspires(Player) :-
    resolving(Spell), not fizzling(Spell), has(Spell, keyword(ascend)), has(Spell, type(instant; sorcery)),
    has(Spell, controller(Player)).
ascends(Player) :-
    aspires(Player), not blessed(Player), #count { Object : has(Object, controller(Player)),
    zone(Object, battlefield) } >= 10.
add(blessed(Player)) :- ascends(Player).
stirred :- checking, ascends(_).
did("702.131c", gets_the_blessing(Player)) :- ascends(Player).
fits(Context, blessed, Player) :- asked(Context, blessed), blessed(Player).
add(seen(Player, blessed)) :- describing, blessed(Player).

% 704.5z: a permanent with "start your engines!" gives its controller a speed of 1.
%@ speed(Player, Speed): their speed, if they have any
%! start_your_engines: start your engines!
%! speed: speed
%! speed_up: your speed increases by 1
%! has_speed(Speed): has speed <Speed>
%! starts_engines(Player): the speed of <Player> becomes 1
starting(Player) :-
    permanent(Object), has(Object, keyword(start_your_engines)), has(Object, controller(Player)), not speed(Player, _).
state_based("704.5z", starts_engines(Player)) :- starting(Player).
add(speed(Player, 1)) :- starting(Player).
designated(Player, speed) :- speed(Player, _).
faster(Player, Speed) :- following(Context, speed_up), binding(Context, you, Player), speed(Player, Speed).
del(speed(Player, Speed)) :- faster(Player, Speed).
add(speed(Player, Speed + 1)) :- faster(Player, Speed).
did("702.179d", speed_up) :- faster(_, _).
% 702.179f: no speed counts as 0.
stat(Player, speed, Speed) :- asked_stat(speed), speed(Player, Speed).
stat(Player, speed, 0) :- asked_stat(speed), player(Player), not speed(Player, _).
add(seen(Player, has_speed(Speed))) :- describing, speed(Player, Speed).

#program cards.
ability_text(Text) :- inherent_text(_, Text).
term(Text) :- inherent_text(_, Text).
inherent_ability(Designation, Ability) :- inherent_text(Designation, Text), confers(Text, Ability).

% 725.2: the monarch draws in their end step, and loses the crown to a creature that deals combat damage to them.
%@ board_has(What): the scenario starts with this in play
crown_in_play :- term(become_monarch(_)).
crown_in_play :- board_has(monarch).
inherent_text(monarch, triggered(event(begin(end_step), you, anything), draw(you, n(1)))) :- crown_in_play.
inherent_text(monarch, triggered(
    where(event(damage, you, permanents(is(type(creature)))), event_is(combat)),
    become_monarch(controller_of(the(other_party))))) :- crown_in_play.

% 702.179d: speed goes up once in each of the player's turns, when an opponent loses life.
inherent_text(speed, restricted(triggered(
    per(whole_batch, where(event(lose_life, opponents, anything), turn_of(you))),
    only_if(compare(total(speed, you), less_than, n(4)), speed_up)),
    times_each_turn(1))) :- keyword(start_your_engines).
