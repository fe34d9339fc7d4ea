% Exploring and conniving.

% 701.44a: the exploring permanent's controller reveals their top card. A land goes to the hand. Otherwise the
% permanent gets a +1/+1 counter, and the card may go to the graveyard.
%! explore(Set): <Set> explores
%! explore: explore
did("701.44a", explore(Object)) :- happening(_, explore, Object, _, _).
keyword_steps(Event, Player,
    and(pick(you, "top card", from_top(n(1)), lot(library_of(you))),
    and(reveal(you, the(picked("top card"))),
        if(exists(and(the(picked("top card")), is(type(land)))),
            move(the(picked("top card")), hand),
            and(put_counters(this, pt(1, 1), n(1)), may(you, move(the(picked("top card")), graveyard))))))) :-
    happening(Event, explore, _, Player, _).

% 701.50a, 701.50e: the conniving permanent's controller draws N cards and discards N. The permanent gets a +1/+1
% counter for each nonland card that was picked to be discarded, wherever it then went.
%! connive(Set, Amount): <Set> connives <Amount>
%! connive: connive
did("701.50a", connive(Object, Count)) :- happening(_, connive, Object, _, Count).
keyword_steps(Event, Player,
    and(draw(you, n(Count)),
    and(pick(you, "discarded", exactly(n(Count)), hand_of(you)),
    and(discard(you, the(picked("discarded"))),
        put_counters(this, pt(1, 1), count(and(the(picked("discarded")), non(type(land))))))))) :-
    happening(Event, connive, _, Player, Count).

% 701.44c, 701.50c: each permanent that is told to explore or connive joins a queue, even if it has left.
told_to_explore_or_connive(Context, explore, Set, n(1)) :- following(Context, explore(Set)).
told_to_explore_or_connive(Context, connive, Set, Amount) :- following(Context, connive(Set, Amount)).
asks(Context, (Set; Amount)) :- told_to_explore_or_connive(Context, _, Set, Amount).
add(bound(new(queue), waits, Object)) :- told_to_explore_or_connive(Context, _, Set, _), referent(Context, Set, Object).
add(bound(new(queue), cause, Identity)) :-
    told_to_explore_or_connive(Context, _, _, _), root_context(Context, Identity).
add(bound(new(queue), applied, Replacement)) :-
    told_to_explore_or_connive(Context, _, _, _), binding(Context, applied, Replacement).
then(next, exploring_or_conniving(new(queue), Verb, Count)) :-
    told_to_explore_or_connive(Context, Verb, _, Amount), quantity(Context, Amount, Count).

% 701.44d, 701.50d: the permanents go one at a time. The first player in turn order who controls, or last controlled,
% any that are waiting chooses the next.
%! goes_next(Object): <Object> next
%@ [task checkpoint] exploring_or_conniving(Queue, Verb, Count): the queue's next permanent does Verb
acting(Queue) :- exploring_or_conniving(Queue, _, _).
still_to_go(Object, Player, Place) :-
    exploring_or_conniving(Queue, _, _), bound(Queue, waits, Object), controller_or_owner(Object, Player),
    turn_place(Player, Place).
could_go_next(Object, Player) :- still_to_go(Object, Player, Place), Place = #min { Other : still_to_go(_, _, Other) }.
{ chosen_to_go_next(Object, Player) : could_go_next(Object, Player) } = 1 :- could_go_next(_, _).
selected(Object) :- chosen_to_go_next(Object, _).
chose(Player, goes_next(Object)) :- chosen_to_go_next(Object, Player), 2 { could_go_next(_, _) }.
del(bound(Queue, waits, Object)) :- exploring_or_conniving(Queue, _, _), chosen_to_go_next(Object, _).
propose(Verb, Object, Player, Count) :- exploring_or_conniving(_, Verb, Count), chosen_to_go_next(Object, Player).
then(after_events, exploring_or_conniving(Queue, Verb, Count)) :-
    exploring_or_conniving(Queue, Verb, Count), 2 { still_to_go(_, _, _) }.
