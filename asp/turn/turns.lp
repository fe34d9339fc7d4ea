% Whose turn is next, with extra turns and skipped ones.

% 500.7, 805.8: an effect gives extra turns to each player's team, once for the team.
%! take_extra_turns(Players, Amount): <Players> takes <Amount> extra turn(s) after this one
asks(Context, (Who; Amount)) :- following(Context, take_extra_turns(Who, Amount)).
granted_turn(Team, 1..Count) :-
    following(Context, take_extra_turns(Who, Amount)), member(Context, Who, Player), team(Player, Team),
    quantity(Context, Amount, Count), Count <= 100.
incomplete(number_past(100)) :-
    following(Context, take_extra_turns(_, Amount)), quantity(Context, Amount, Count), Count > 100.
did("500.7", take_extra_turns(Player, Count)) :-
    granted_turn(Team, Count), not granted_turn(Team, Count + 1), team(Player, Team).

% 500.7: extra turns are added one at a time, in turn order, each on top of those that are waiting.
%@ extra_turn(Height, Team, Source): the team has an extra turn to take, from the source. The highest goes first
team_place(Team, Place) :-
    granted_turn(Team, _), Place = #min { Other : team(Player, Team), turn_place(Player, Other) }.
add(extra_turn(Top + Below + 1, Team, Source)) :-
    granted_turn(Team, Number), team_place(Team, Place), turn_source(Source),
    Top = #max { 0; Height : extra_turn(Height, _, _) },
    Below = #count { Other, Each :
        granted_turn(Other, Each), team_place(Other, Early), (Early, Each) < (Place, Number) }.

% "That turn" is an extra turn that the ability's source gave. Sources are recorded only if a loaded card says so.
%! in_that_turn: it is that extra turn
%@ taking_extra_turn(Source): this is an extra turn, which the source gave
holds(Context, in_that_turn) :- asked(Context, in_that_turn), binding(Context, this, Source), taking_extra_turn(Source).
turn_source(Source) :- following(Context, take_extra_turns(_, _)), binding(Context, this, Source), names_extra_turn.
turn_source(none) :- following(_, take_extra_turns(_, _)), not names_extra_turn.
#program cards.
names_extra_turn :- term(in_that_turn).

#program base.

% The active player changes as the turn ends. With extra or skipped turns about, that takes a task of its own.
%@ [task] finding_next_turn: go on to the next turn, which may be an extra one or be skipped
turn_order_changed :- turn_ends, extra_turn(_, _, _).
turn_order_changed :- turn_ends, had_last_regular_turn(_).
turn_order_changed :- turn_ends, owed_skip(_, whole_turn, _).
then(beforehand, finding_next_turn) :- turn_order_changed.
changing_active_player :- turn_ends, not turn_order_changed.
changing_active_player :- finding_next_turn.
del(active(Player)) :- changing_active_player, active(Player).
add(active(Player)) :- next_team(Team), team(Player, Team).

% 500.7: the extra turn that was added last is taken first. Regular turns later go on from whoever had the last one.
%@ had_last_regular_turn(Player): this is an extra turn, and the player had the latest regular one
next_extra_turn(Height, Team, Source) :-
    finding_next_turn, extra_turn(Height, Team, Source), Height = #max { Other : extra_turn(Other, _, _) }.
counted_from(Player) :- changing_active_player, had_last_regular_turn(Player).
counted_from(Player) :- changing_active_player, not had_last_regular_turn(_), turn_place(Player, 0).
del(extra_turn(Height, Team, Source)) :- next_extra_turn(Height, Team, Source).
del(taking_extra_turn(Source)) :- finding_next_turn, taking_extra_turn(Source).
add(taking_extra_turn(Source)) :- next_extra_turn(_, _, Source).
del(had_last_regular_turn(Player)) :- finding_next_turn, had_last_regular_turn(Player).
add(had_last_regular_turn(Player)) :- next_extra_turn(_, _, _), counted_from(Player).
next_team(Team) :- next_extra_turn(_, Team, _).

% 800.4k: with no extra turn waiting, the next opponent in turn order who is still in the game takes a turn.
% A player who has left doesn't begin an extra turn either.
%@ passed_over_turn(Player): the task passes the place where this player, who has left, would have had a turn
could_take_next_turn(Player, Place) :-
    counted_from(First), not next_extra_turn(_, _, _), place_after(First, Player, Place), opponent(First, Player).
next_turn_place(Place) :-
    could_take_next_turn(Next, Place),
    Place = #min { Other : could_take_next_turn(Player, Other), not left_game(Player) }.
next_team(Team) :- could_take_next_turn(Next, Place), next_turn_place(Place), team(Next, Team).
passed_over_turn(Player) :- could_take_next_turn(Player, Early), next_turn_place(Place), Early < Place.
then(next, finding_next_turn) :- next_extra_turn(_, Team, _), team(Player, Team), left_game(Player).

% 500.11, 614.10: a skipped turn doesn't happen, and the one after it is next. If both a static effect and an owed skip
% apply to an extra turn, the choice between them is unsupported.
%! whole_turn: a turn
%! extra_turns: extra turns
asks(Context, Who) :- finding_next_turn, in_force(Context, skips(Who, extra_turns)).
skips_extra_turn(Team) :-
    next_extra_turn(_, Team, _), in_force(Context, skips(Who, extra_turns)), fits(Context, Who, Player),
    team(Player, Team).
skip_used(Team, whole_turn) :- finding_next_turn, next_team(Team), owed_skip(Team, whole_turn, _).
unsupported(missing_rule("616.1")) :- skips_extra_turn(Team), skip_used(Team, whole_turn).
then(next, finding_next_turn) :- skips_extra_turn(_).
then(next, finding_next_turn) :- skip_used(_, whole_turn).
