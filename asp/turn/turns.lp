% 500.7, 614.10: whose turn is next, with extra turns and skipped ones.

%@ extra_turn(Height, Team, Source): an extra turn that is still to be taken. The highest goes first
%@ taking_extra_turn(Source): this is an extra turn, which that source gave
%@ last_regular(Player): during an extra turn, who had the latest regular one
%@ [task] handing_over: go on to the next turn, which may be an extra one or be skipped
%@ passed_over_turn(Player): the task passes the place where this player's turn would have been

% 500.7: extra turns are added in turn order, and the one added last is taken first. 805.8: a team takes it together.
%! take_extra_turns(Players, Amount): <Players> takes <Amount> extra turn(s) after this one
asks(Context, (Who; Amount)) :- following(Context, take_extra_turns(Who, Amount)).
granted_turn(Team, 1..Count) :-
    following(Context, take_extra_turns(Who, Amount)), member(Context, Who, Player), team(Player, Team),
    quantity(Context, Amount, Count), Count <= 100.
incomplete(number_past(100)) :-
    following(Context, take_extra_turns(_, Amount)), quantity(Context, Amount, Count), Count > 100.
team_place(Team, Place) :-
    granted_turn(Team, _), Place = #min { Other : team(Player, Team), turn_place(Player, Other) }.
turn_source(Source) :- following(Context, take_extra_turns(_, _)), binding(Context, this, Source), names_extra_turn.
turn_source(none) :- following(_, take_extra_turns(_, _)), not names_extra_turn.
add(extra_turn(Top + Below + 1, Team, Source)) :-
    granted_turn(Team, Number), team_place(Team, Place), turn_source(Source),
    Top = #max { 0; Height : extra_turn(Height, _, _) },
    Below = #count { Other, Each : granted_turn(Other, Each), team_place(Other, Early),
    (Early, Each) < (Place, Number) }.
did("500.7", take_extra_turns(Player, Count)) :-
    granted_turn(Team, Count), not granted_turn(Team, Count + 1), team(Player, Team).

%! in_that_turn: it is that extra turn
holds(Context, in_that_turn) :- asked(Context, in_that_turn), binding(Context, this, Source), taking_extra_turn(Source).

irregular :- turn_ends, extra_turn(_, _, _).
irregular :- turn_ends, last_regular(_).
irregular :- turn_ends, owed_skip(_, whole_turn, _).
then(beforehand, handing_over) :- irregular.
passing_on :- turn_ends, not irregular.
passing_on :- handing_over.

next_extra(Height, Team, Source) :-
    handing_over, extra_turn(Height, Team, Source), Height = #max { Other : extra_turn(Other, _, _) }.
counted_from(Player) :- passing_on, last_regular(Player).
counted_from(Player) :- passing_on, not last_regular(_), turn_place(Player, 0).
del(extra_turn(Height, Team, Source)) :- next_extra(Height, Team, Source).
del(taking_extra_turn(Source)) :- handing_over, taking_extra_turn(Source).
add(taking_extra_turn(Source)) :- next_extra(_, _, Source).
del(last_regular(Player)) :- handing_over, last_regular(Player).
add(last_regular(Player)) :- next_extra(_, _, _), counted_from(Player).

% 800.4k: a player who has left the game takes no turn.
in_line(Player, Place) :-
    counted_from(First), not next_extra(_, _, _), place_after(First, Player, Place), opponent(First, Player).
next_team(Team) :- next_extra(_, Team, _).
next_place(Place) :- in_line(Next, Place), Place = #min { Other : in_line(Player, Other), not left_game(Player) }.
next_team(Team) :- in_line(Next, Place), next_place(Place), team(Next, Team).
passed_over_turn(Player) :- in_line(Player, Early), next_place(Place), Early < Place.
del(active(Player)) :- passing_on, active(Player).
add(active(Player)) :- next_team(Team), team(Player, Team).

% 614.10: a skipped turn doesn't happen, and the one after it is next.
%! whole_turn: a turn
%! extra_turns: extra turns
asks(Context, Who) :- handing_over, in_force(Context, skips(Who, extra_turns)).
denied_turn(Team) :-
    next_extra(_, Team, _), in_force(Context, skips(Who, extra_turns)), fits(Context, Who, Player), team(Player, Team).
skip_used(Team, whole_turn) :- handing_over, next_team(Team), owed_skip(Team, whole_turn, _).
unsupported(missing_rule("616.1")) :- denied_turn(Team), skip_used(Team, whole_turn).
then(next, handing_over) :- denied_turn(_).
then(next, handing_over) :- skip_used(_, whole_turn).
then(next, handing_over) :- next_extra(_, Team, _), team(Player, Team), left_game(Player).

#program cards.
names_extra_turn :- term(in_that_turn).
