% Keyword actions that are short procedures on the top of a library. Each is an event, so that it can be replaced, and
% its steps are followed before anything triggers on it.

% 701.22a, 701.25a: the stages of scrying and surveilling.
procedure(scrying, (
    look_at_top_cards,
    choose_cards_to_move,
    move_chosen_cards,     % to the bottom, or to the graveyard
    order_the_rest         % on top
)).

%@ keyword_steps(Event, Player, Instruction): the event being performed consists of this player following the instruction
then(follow_keyword_action(Place, Event), following(new(keyword_steps(Event)), Instruction)) :-
    keyword_steps(Event, Player, Instruction), turn_place(Player, Place).
add(bound(new(keyword_steps(Event)), you, Player)) :- keyword_steps(Event, Player, _).
add(bound(new(keyword_steps(Event)), cause, Identity)) :- keyword_steps(Event, _, _), cause(Event, Identity).
% 614.5: its steps escape the replacement effects that led to it.
add(bound(new(keyword_steps(Event)), applied, Replacement)) :- keyword_steps(Event, _, _), applied(Event, Replacement).
add(bound(new(keyword_steps(Event)), this, Subject)) :- keyword_steps(Event, _, _), happening(Event, _, Subject, _, _).

% 701.22b, 701.25c: to scry or surveil 0 is no event.
%! [infallible] scry(Players, Amount): <Players> scries <Amount>
%! [infallible] surveil(Players, Amount): <Players> surveils <Amount>
%! scry: scry
%! surveil: surveil
sifting(Context, scry, Who, Amount) :- following(Context, scry(Who, Amount)).
sifting(Context, surveil, Who, Amount) :- following(Context, surveil(Who, Amount)).
asks(Context, (Who; Amount)) :- sifting(Context, _, Who, Amount).
propose(Verb, Player, none, Count) :-
    sifting(Context, Verb, Who, Amount), member(Context, Who, Player), quantity(Context, Amount, Count).

% 701.22a: any of the cards go to the bottom, and the rest back on top. Among identical cards that changes nothing.
did("701.22a", scry(Player, Count)) :- happening(_, scry, Player, _, Count).
reading_library(Player) :- happening(_, scry, Player, _, _).
varied(Player) :-
    happening(_, scry, Player, _, _), 2 #count { Sort : in_library(Player, Card, _), card_sort(Card, Sort) }.
varied(Player) :- happening(_, scry, Player, _, _), in_library(Player, Card, _), unseen(Card, _), not left_out(Card).
sifts(Event, Player, Count, move(the(picked("moved away")), library, bottom)) :-
    happening(Event, scry, Player, _, Count), varied(Player).

% 701.25a: or, to surveil, into the graveyard.
did("701.25a", surveil(Player, Count)) :- happening(_, surveil, Player, _, Count).
sifts(Event, Player, Count, move(the(picked("moved away")), graveyard)) :- happening(Event, surveil, Player, _, Count).
keyword_steps(Event, Player, sift(you, n(Count), Away)) :- sifts(Event, Player, Count, Away).

% 101.4: when several players surveil, each decides in turn and then the cards move together.
surveilling(Event) :- happening(Event, surveil, _, _, _).
several_surveil :- surveilling(First), surveilling(Second), First < Second.
add(gathering(new(keyword_steps(Event)), new(surveilled))) :- several_surveil, surveilling(Event).
then(finish_surveilling, releasing(new(keyword_steps(First)))) :- several_surveil, First = #min { Event : surveilling(Event) }.

%! sift(Players, Amount, Instruction): with any of the top <Amount> library card(s) of <Players>: <Instruction>
then(look_at_top_cards, following(Context, pick(you, "looked at", from_top(Amount), lot(library_of(Whose))))) :-
    following(Context, sift(Whose, Amount, _)).
then(choose_cards_to_move, following(Context, pick(you, "moved away", any_number, the(picked("looked at"))))) :- following(Context, sift(_, _, _)).
then(move_chosen_cards, following(Context, Away)) :- following(Context, sift(_, _, Away)).
then(order_the_rest, following(Context, move(and(the(picked("looked at")), besides(the(picked("moved away")))), library))) :-
    following(Context, sift(_, Amount, _)), Amount != n(1).

% 701.29a: to fateseal is to do the same as scrying, to an opponent's library.
%! fateseal(Player, Amount): <Player> fateseals <Amount>
asks(Context, (Who; Amount)) :- following(Context, fateseal(Who, Amount)).
add(bound(new(fateseal), you, Player)) :- following(Context, fateseal(Who, _)), member(Context, Who, Player).
then(next, following(new(fateseal), and(pick(you, "fatesealed", exactly(n(1)), opponents),
        sift(the(picked("fatesealed")), n(Count), move(the(picked("moved away")), library, bottom))))) :-
    following(Context, fateseal(_, Amount)), quantity(Context, Amount, Count).

% 701.44d, 701.50d: several permanents explore or connive one after another, the active player's first.
%! explore(Set): <Set> explores
%! connive(Set, Amount): <Set> connives <Amount>
%! explore: explore
%! connive: connive
%! goes_next(Object): <Object> next
%@ [task checkpoint] queueing(Queue, Verb, Count): the next permanent that is waiting does it
lining_up(Context, explore, Set, n(1)) :- following(Context, explore(Set)).
lining_up(Context, connive, Set, Amount) :- following(Context, connive(Set, Amount)).
asks(Context, (Set; Amount)) :- lining_up(Context, _, Set, Amount).
add(bound(new(queue), waits, Object)) :- lining_up(Context, _, Set, _), referent(Context, Set, Object).
add(bound(new(queue), cause, Identity)) :- lining_up(Context, _, _, _), home(Context, Identity).
add(bound(new(queue), applied, Replacement)) :- lining_up(Context, _, _, _), binding(Context, applied, Replacement).
then(next, queueing(new(queue), Verb, Count)) :- lining_up(Context, Verb, _, Amount), quantity(Context, Amount, Count).
acting(Queue) :- queueing(Queue, _, _).
in_line(Object, Player, Place) :-
    queueing(Queue, _, _), bound(Queue, waits, Object), held_by(Object, Player), turn_place(Player, Place).
at_front(Object, Player) :- in_line(Object, Player, Place), Place = #min { Other : in_line(_, _, Other) }.
{ served(Object, Player) : at_front(Object, Player) } = 1 :- at_front(_, _).
selected(Object) :- served(Object, _).
chose(Player, goes_next(Object)) :- served(Object, Player), 2 { at_front(_, _) }.
del(bound(Queue, waits, Object)) :- queueing(Queue, _, _), served(Object, _).
propose(Verb, Object, Player, Count) :- queueing(_, Verb, Count), served(Object, Player).
then(after_events, queueing(Queue, Verb, Count)) :- queueing(Queue, Verb, Count), 2 { in_line(_, _, _) }.

% 701.44a: a land goes to the hand. Otherwise the permanent gets a counter, and the card may go to the graveyard.
did("701.44a", explore(Object)) :- happening(_, explore, Object, _, _).
keyword_steps(Event, Player,
    and(pick(you, "top card", from_top(n(1)), lot(library_of(you))), and(reveal(you, the(picked("top card"))),
        if(exists(and(the(picked("top card")), is(type(land)))), move(the(picked("top card")), hand),
            and(put_counters(this, pt(1, 1), n(1)), may(you, move(the(picked("top card")), graveyard))))))) :-
    happening(Event, explore, _, Player, _).

% 701.50a, 701.50e: draw, discard, and a counter for each nonland card discarded.
did("701.50a", connive(Object, Count)) :- happening(_, connive, Object, _, Count).
keyword_steps(Event, Player,
    and(draw(you, n(Count)), and(pick(you, "discarded", exactly(n(Count)), hand_of(you)), and(discard(you, the(picked("discarded"))),
        put_counters(this, pt(1, 1), count(and(the(picked("discarded")), non(type(land))))))))) :-
    happening(Event, connive, _, Player, Count).

% 701.30b-d: both reveal, and then each may put their card on the bottom. The higher mana value wins.
%! clash(Player): <Player> clashes with an opponent
%! clash: clash
%! clash_winner: the winner of the clash
%! clash_revealed(Player): compare the card of <Player> with the other
named_roles(clash_winner).
then(next, following(Context, and(pick(Who, "clashed with", exactly(n(1)), opponents),
        and(pick(Who, "clashing cards", from_top(n(1)), lot(library_of(or(Who, the(picked("clashed with")))))), clash_revealed(Who))))) :-
    following(Context, clash(Who)).
asks(Context, (or(Who, the(picked("clashed with"))); the(picked("clashing cards")))) :- following(Context, clash_revealed(Who)).
asked_stat(mana_value) :- following(_, clash_revealed(_)).
clasher(Player) :- following(Context, clash_revealed(Who)), member(Context, or(Who, the(picked("clashed with"))), Player).
clashes_with(Player, Card) :-
    following(Context, clash_revealed(_)), member(Context, the(picked("clashing cards")), Card), owner(Card, Player).
did("701.30c", reveal(Player, Card)) :- clashes_with(Player, Card).
clash_value(Player, Value) :- clashes_with(Player, Card), stat(Card, mana_value, Value).
clash_value(Player, 0) :- clashes_with(Player, Card), blank(Card).
outdone(Player) :- clash_value(Player, Value), clash_value(Other, Rival), Other != Player, Rival >= Value.
wins_clash(Player) :- clash_value(Player, _), not outdone(Player).
clearing(clash_winner) :- following(_, clash_revealed(_)).
noting(clash_winner, Player) :- wins_clash(Player).
then(after_events(Place), following(with(with(Context, you, Player), candidate, Card),
    may(you, move(the(candidate), library, bottom)))) :-
    following(Context, _), clashes_with(Player, Card), turn_place(Player, Place), not blank(Card).
announce(clash, Player, none, 1) :- clasher(Player).
%! won_clash: won
qualify(clash, Player, none, won_clash) :- wins_clash(Player).
