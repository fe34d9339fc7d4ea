% Descriptions that find what is no longer there.

% 608.2h, 608.2i: a thing that a set describes by its past is a referent even if it is gone. Only information is taken
% from it, as it isn't a `member`.
%@ fits_by_its_past(Context, Set, Thing): the set describes the thing by its past, so it counts even if it is gone
fits_by_its_past(Context, Whole, Thing) :-
    fits_by_its_past(Context, Part, Thing), operand(Whole, Part), asked(Context, Whole),
    Whole = (and(_, _); or(_, _); permanents(_); cards(_); hand_of(_)).
referent(Context, Set, Thing) :-
    fits_by_its_past(Context, Set, Thing), members_needed(Context, Set), fits(Context, Set, Thing).

% 608.2h: what is attached to an object that has left is what was attached as it left.
% 608.2b: but a target that must be attached to another target no longer is, once that one has left.
once_attached(Context, Set, Object) :-
    asked(Context, attached_to(Set)), names_particular_things(Set), fits(Context, Set, Host),
    left_with_attachment(Host, Object), not snapshot(Host, _), not rechecking_attached_target(Context, Set).
rechecking_attached_target(Context, the(target(Slot))) :-
    resolving(Context), expression(attached_to(the(target(Slot)))).
fits(Context, attached_to(Set), Object) :- once_attached(Context, Set, Object).
fits_by_its_past(Context, attached_to(Set), Object) :- once_attached(Context, Set, Object).
#program cards.
tracks_last_attachments :- term(attached_to(_)).

#program base.

% 800.4i: a player who has left the game is still found by what they did, or what was done to them.
% Having done nothing is no action of theirs, so a condition must rest on something that happened.
fits_by_its_past(Context, Set, Player) :-
    left_game(Player), asked(Context, Set), Set = (assailed_by(_); underwent(_, _); took_part(_, _)),
    fits(Context, Set, Player).
fits_by_its_past(Context, such_that(Condition), Player) :-
    left_game(Player), asked(Context, such_that(Condition)),
    rests_on_logged_event(with(Context, candidate, Player), Condition).
holds(Context, some_player(Role, Players, Condition)) :-
    left_game(Player), asked(Context, some_player(Role, Players, Condition)), fits(Context, Players, Player),
    rests_on_logged_event(with(Context, Role, Player), Condition), holds(with(Context, Role, Player), Condition).
rests_on_logged_event(Context, compare(Amount, Operator, Other)) :-
    left_game(_), asked(Context, compare(Amount, Operator, Other)), counts_log_entries(Amount, _, _, _),
    value(Context, Amount, Number), Number > 0.
rests_on_logged_event(Context, Whole) :-
    rests_on_logged_event(Context, Part), operand(Whole, Part), asked(Context, Whole), Whole = (and(_, _); or(_, _)).

% 800.4i: what a player has is recorded as they leave the game.
%@ left_with(Player, Object): the player controlled the object, or had it in a zone of theirs, as they left the game
add(left_with(Player, Object)) :-
    leaving_game, lost(Player), not left_game(Player), controller_or_owner(Object, Player),
    zone(Object, (battlefield; hand; graveyard; exile)).

% 800.4i: a spell or ability that counts what one particular player has goes by what they had as they left.
% Counting a permanent that they had only borrowed is unsupported, as it is still there and may have changed.
particular_player(Who) :- left_game(_), names_particular_things(Who).
particular_player(Who) :-
    left_game(_), expression(Who), Who = (defending_player; controller_of(_); first_controller_of(_); owner_of(_)).
asks_what_player_has(Context, Set, Who) :- left_game(_), asked(Context, Set), Set = (controlled_by(Who); owned_by(Who)).
once_had(Context, Set, Object) :-
    asks_what_player_has(Context, Set, Who), particular_player(Who), root_context(Context, Resolving),
    zone(Resolving, stack), fits(Context, Who, Player), left_with(Player, Object).
fits_by_its_past(Context, Set, Object) :- once_had(Context, Set, Object).
unsupported(missing_rule("800.4i")) :-
    once_had(Context, controlled_by(_), Object), zone(Object, battlefield), asked(Context, Amount), tally(Amount).
