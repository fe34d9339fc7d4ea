% Keyword actions that are short procedures on the top of a library. Each is an event, so that it can be replaced, and
% its steps are followed before anything triggers on it.

%@ procedure(Event, Player, Instruction): the event being performed consists of this player following the instruction
then((1, Place, Event), following(new(procedure(Event)), Instruction)) :-
    procedure(Event, Player, Instruction), turn_place(Player, Place).
add(bound(new(procedure(Event)), you, Player)) :- procedure(Event, Player, _).
add(bound(new(procedure(Event)), cause, Identity)) :- procedure(Event, _, _), cause(Event, Identity).
% 614.5: its steps escape the replacement effects that led to it.
add(bound(new(procedure(Event)), applied, Replacement)) :- procedure(Event, _, _), applied(Event, Replacement).
add(bound(new(procedure(Event)), this, Subject)) :- procedure(Event, _, _), happening(Event, _, Subject, _, _).

% 701.22b, 701.25c: to scry or surveil 0 is no event.
%! scry(Players, Amount): <Players> scries <Amount>
%! surveil(Players, Amount): <Players> surveils <Amount>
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
sifts(Event, Player, Count, move(the(picked(2)), library, bottom)) :-
    happening(Event, scry, Player, _, Count), varied(Player).

% 701.25a: or, to surveil, into the graveyard.
did("701.25a", surveil(Player, Count)) :- happening(_, surveil, Player, _, Count).
sifts(Event, Player, Count, move(the(picked(2)), graveyard)) :- happening(Event, surveil, Player, _, Count).
procedure(Event, Player, sift(you, n(Count), Away)) :- sifts(Event, Player, Count, Away).

% 101.4: when several players surveil, each decides in turn and then the cards move together.
surveilling(Event) :- happening(Event, surveil, _, _, _).
several_surveil :- surveilling(First), surveilling(Second), First < Second.
add(gathering(new(procedure(Event)), new(surveilled))) :- several_surveil, surveilling(Event).
then((2, 0, 0), releasing(new(procedure(First)))) :- several_surveil, First = #min { Event : surveilling(Event) }.

%! sift(Players, Amount, Instruction): with any of the top <Amount> library card(s) of <Players>: <Instruction>
then(1, following(Context, pick(you, 1, from_top(Amount), lot(library_of(Whose))))) :-
    following(Context, sift(Whose, Amount, _)).
then(2, following(Context, pick(you, 2, any_number, the(picked(1))))) :- following(Context, sift(_, _, _)).
then(3, following(Context, Away)) :- following(Context, sift(_, _, Away)).
then(4, following(Context, move(and(the(picked(1)), besides(the(picked(2)))), library))) :-
    following(Context, sift(_, Amount, _)), Amount != n(1).

% 701.29a: to fateseal is to do the same as scrying, to an opponent's library.
%! fateseal(Player, Amount): <Player> fateseals <Amount>
asks(Context, (Who; Amount)) :- following(Context, fateseal(Who, Amount)).
add(bound(new(fateseal), you, Player)) :- following(Context, fateseal(Who, _)), member(Context, Who, Player).
then(1, following(new(fateseal), and(pick(you, 3, exactly(n(1)), opponents),
        sift(the(picked(3)), n(Count), move(the(picked(2)), library, bottom))))) :-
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
then(1, queueing(new(queue), Verb, Count)) :- lining_up(Context, Verb, _, Amount), quantity(Context, Amount, Count).
acting(Queue) :- queueing(Queue, _, _).
in_line(Object, Player, Place) :-
    queueing(Queue, _, _), bound(Queue, waits, Object), held_by(Object, Player), turn_place(Player, Place).
at_front(Object, Player) :- in_line(Object, Player, Place), Place = #min { Other : in_line(_, _, Other) }.
{ served(Object, Player) : at_front(Object, Player) } = 1 :- at_front(_, _).
selected(Object) :- served(Object, _).
chose(Player, goes_next(Object)) :- served(Object, Player), 2 { at_front(_, _) }.
del(bound(Queue, waits, Object)) :- queueing(Queue, _, _), served(Object, _).
propose(Verb, Object, Player, Count) :- queueing(_, Verb, Count), served(Object, Player).
then(60, queueing(Queue, Verb, Count)) :- queueing(Queue, Verb, Count), 2 { in_line(_, _, _) }.

% 701.44a: a land goes to the hand. Otherwise the permanent gets a counter, and the card may go to the graveyard.
did("701.44a", explore(Object)) :- happening(_, explore, Object, _, _).
procedure(Event, Player,
    and(pick(you, 1, from_top(n(1)), lot(library_of(you))), and(reveal(you, the(picked(1))),
        if(exists(and(the(picked(1)), is(type(land)))), move(the(picked(1)), hand),
            and(put_counters(this, pt(1, 1), n(1)), may(you, move(the(picked(1)), graveyard))))))) :-
    happening(Event, explore, _, Player, _).

% 701.50a, 701.50e: draw, discard, and a counter for each nonland card discarded.
did("701.50a", connive(Object, Count)) :- happening(_, connive, Object, _, Count).
procedure(Event, Player,
    and(draw(you, n(Count)), and(pick(you, 1, exactly(n(Count)), hand_of(you)), and(discard(you, the(picked(1))),
        put_counters(this, pt(1, 1), count(and(the(picked(1)), non(type(land))))))))) :-
    happening(Event, connive, _, Player, Count).

% 701.30b-d: both reveal, and then each may put their card on the bottom. The higher mana value wins.
%! clash(Player): <Player> clashes with an opponent
%! clash: clash
%! clash_winner: the winner of the clash
%! clash_revealed(Player): compare the card of <Player> with the other
named_roles(clash_winner).
then(1, following(Context, and(pick(Who, 101, exactly(n(1)), opponents),
        and(pick(Who, 102, from_top(n(1)), lot(library_of(or(Who, the(picked(101)))))), clash_revealed(Who))))) :-
    following(Context, clash(Who)).
asks(Context, (or(Who, the(picked(101))); the(picked(102)))) :- following(Context, clash_revealed(Who)).
asked_stat(mana_value) :- following(_, clash_revealed(_)).
clasher(Player) :- following(Context, clash_revealed(Who)), member(Context, or(Who, the(picked(101))), Player).
clashes_with(Player, Card) :-
    following(Context, clash_revealed(_)), member(Context, the(picked(102)), Card), owner(Card, Player).
did("701.30c", reveal(Player, Card)) :- clashes_with(Player, Card).
clash_value(Player, Value) :- clashes_with(Player, Card), stat(Card, mana_value, Value).
clash_value(Player, 0) :- clashes_with(Player, Card), blank(Card).
outdone(Player) :- clash_value(Player, Value), clash_value(Other, Rival), Other != Player, Rival >= Value.
wins_clash(Player) :- clash_value(Player, _), not outdone(Player).
clearing(clash_winner) :- following(_, clash_revealed(_)).
noting(clash_winner, Player) :- wins_clash(Player).
then((1, Place), following(with(with(Context, you, Player), candidate, Card),
    may(you, move(the(candidate), library, bottom)))) :-
    following(Context, _), clashes_with(Player, Card), turn_place(Player, Place), not blank(Card).
announce(clash, Player, none, 1) :- clasher(Player).
%! won_clash: won
qualify(clash, Player, none, won_clash) :- wins_clash(Player).
