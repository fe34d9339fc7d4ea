% 608.2h, 608.2i, 800.4i: a description of how things were finds what is no longer there. Only information is taken
% from such things, as `member` leaves them out.

%@ recollected(Context, Set, Thing): the set describes the thing by its past, so it counts even if it is gone
recollected(Context, Whole, Thing) :-
    recollected(Context, Part, Thing), operand(Whole, Part), asked(Context, Whole),
    Whole = (and(_, _); or(_, _); permanents(_); cards(_); hand_of(_)).
referent(Context, Set, Thing) :- recollected(Context, Set, Thing), gathered_set(Context, Set), fits(Context, Set, Thing).

% 608.2h: what is attached to an object that has left is what was attached as it left.
once_attached(Context, Set, Object) :-
    asked(Context, attached_to(Set)), anchored(Set), fits(Context, Set, Host), last_wore(Host, Object),
    not snapshot(Host, _), not judged_now(Context, Set).
% 608.2b: a target that must be attached to another target no longer is, once that one has left.
judged_now(Context, the(target(Slot))) :- resolving(Context), expression(attached_to(the(target(Slot)))).
fits(Context, attached_to(Set), Object) :- once_attached(Context, Set, Object).
recollected(Context, attached_to(Set), Object) :- once_attached(Context, Set, Object).

% 800.4i: a player who has left the game is still found by what they did, or what was done to them.
recollected(Context, Set, Player) :-
    left_game(Player), asked(Context, Set), Set = (assailed_by(_); underwent(_, _); took_part(_, _)),
    fits(Context, Set, Player).
recollected(Context, such_that(Condition), Player) :-
    left_game(Player), asked(Context, such_that(Condition)), on_record(with(Context, candidate, Player), Condition).
holds(Context, some_player(Role, Players, Condition)) :-
    left_game(Player), asked(Context, some_player(Role, Players, Condition)), fits(Context, Players, Player),
    on_record(with(Context, Role, Player), Condition), holds(with(Context, Role, Player), Condition).
% Having done nothing is no action of theirs, so the condition must rest on something that happened.
on_record(Context, compare(Amount, Operator, Other)) :-
    left_game(_), asked(Context, compare(Amount, Operator, Other)), looks_up(Amount, _, _, _),
    value(Context, Amount, Number), Number > 0.
on_record(Context, Whole) :-
    on_record(Context, Part), operand(Whole, Part), asked(Context, Whole), Whole = (and(_, _); or(_, _)).

% 800.4i: an effect that counts what one particular player has goes by what they had as they left.
%@ left_with(Player, Object): the player had it as they left the game
add(left_with(Player, Object)) :-
    leaving_game, lost(Player), not left_game(Player), held_by(Object, Player),
    zone(Object, (battlefield; hand; graveyard; exile)).
one_player(Who) :- left_game(_), anchored(Who).
one_player(Who) :-
    left_game(_), expression(Who), Who = (defending_player; controller_of(_); first_controller_of(_); owner_of(_)).
holding(Context, Set, Who) :- left_game(_), asked(Context, Set), Set = (controlled_by(Who); owned_by(Who)).
once_had(Context, Set, Object) :-
    holding(Context, Set, Who), one_player(Who), home(Context, Resolving), zone(Resolving, stack),
    fits(Context, Who, Player), left_with(Player, Object).
recollected(Context, Set, Object) :- once_had(Context, Set, Object).
% What they had only borrowed is still there, and has changed since.
unsupported(missing_rule("800.4i")) :-
    once_had(Context, controlled_by(_), Object), zone(Object, battlefield), asked(Context, Amount), tally(Amount).

#program cards.
attachments_recalled :- term(attached_to(_)).
