% Scrying, surveilling and fatesealing.

% 701.22a, 701.25a, 701.29a: the player looks at the top cards, moves any number of them away, and puts the others back
% in any order.
%! sift(Players, Amount, Instruction): with any of the top <Amount> library card(s) of <Players>: <Instruction>
procedure(scrying, (
    look_at_top_cards,
    choose_cards_to_move,
    move_chosen_cards,     % to the bottom, or to the graveyard
    order_the_rest         % on top
)).
then(look_at_top_cards, following(Context, pick(you, "looked at", from_top(Amount), lot(library_of(Whose))))) :-
    following(Context, sift(Whose, Amount, _)).
then(choose_cards_to_move, following(Context, pick(you, "moved away", any_number, the(picked("looked at"))))) :-
    following(Context, sift(_, _, _)).
then(move_chosen_cards, following(Context, Away)) :- following(Context, sift(_, _, Away)).
then(order_the_rest, following(Context,
    move(and(the(picked("looked at")), besides(the(picked("moved away")))), library))) :-
    following(Context, sift(_, Amount, _)), Amount != n(1).

% 701.22b, 701.25c: to scry or surveil N is an event of amount N. An amount of 0 is no event (events/proposing.lp).
%! [infallible] scry(Players, Amount): <Players> scries <Amount>
%! [infallible] surveil(Players, Amount): <Players> surveils <Amount>
%! scry: scry
%! surveil: surveil
told_to_scry_or_surveil(Context, scry, Who, Amount) :- following(Context, scry(Who, Amount)).
told_to_scry_or_surveil(Context, surveil, Who, Amount) :- following(Context, surveil(Who, Amount)).
asks(Context, (Who; Amount)) :- told_to_scry_or_surveil(Context, _, Who, Amount).
propose(Verb, Player, none, Count) :-
    told_to_scry_or_surveil(Context, Verb, Who, Amount), member(Context, Who, Player), quantity(Context, Amount, Count).

% 701.22a: a player who scries moves the chosen cards to the bottom. If the library's cards are all alike, that would
% change nothing and is passed over.
did("701.22a", scry(Player, Count)) :- happening(_, scry, Player, _, Count).
reading_library(Player) :- happening(_, scry, Player, _, _).
library_order_matters(Player) :-
    happening(_, scry, Player, _, _), 2 #count { Sort : in_library(Player, Card, _), card_sort(Card, Sort) }.
library_order_matters(Player) :-
    happening(_, scry, Player, _, _), in_library(Player, Card, _), unseen(Card, _), not from_omitted_library(Card).
sorts_top_cards(Event, Player, Count, move(the(picked("moved away")), library, bottom)) :-
    happening(Event, scry, Player, _, Count), library_order_matters(Player).

% 701.25a: a player who surveils moves the chosen cards to the graveyard.
did("701.25a", surveil(Player, Count)) :- happening(_, surveil, Player, _, Count).
sorts_top_cards(Event, Player, Count, move(the(picked("moved away")), graveyard)) :-
    happening(Event, surveil, Player, _, Count).

% 701.22a, 701.25a: scrying and surveilling are done to the player's own library.
keyword_steps(Event, Player, sift(you, n(Count), Away)) :- sorts_top_cards(Event, Player, Count, Away).

% 101.4: when several players surveil, each decides in turn and then the cards move together.
surveilling(Event) :- happening(Event, surveil, _, _, _).
several_surveil :- surveilling(First), surveilling(Second), First < Second.
add(gathering(new(keyword_steps(Event)), new(surveilled))) :- several_surveil, surveilling(Event).
then(finish_surveilling, releasing(new(keyword_steps(First)))) :-
    several_surveil, First = #min { Event : surveilling(Event) }.

% 701.29a: a player who fateseals chooses an opponent, and does to that library what scrying does to their own.
%! fateseal(Player, Amount): <Player> fateseals <Amount>
asks(Context, (Who; Amount)) :- following(Context, fateseal(Who, Amount)).
add(bound(new(fateseal), you, Player)) :- following(Context, fateseal(Who, _)), member(Context, Who, Player).
then(next, following(new(fateseal),
    and(pick(you, "fatesealed", exactly(n(1)), opponents),
        sift(the(picked("fatesealed")), n(Count), move(the(picked("moved away")), library, bottom))))) :-
    following(Context, fateseal(_, Amount)), quantity(Context, Amount, Count).
