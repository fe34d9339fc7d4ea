% Instructions that go by the counters that something has: removing some or all, moving, copying and doubling.

% Removing counters "from among" things, and moving counters, both draw on the counters of the named kind, or of any
% kind, that those things have.
%! [payable] take_counters(Player, Quantity, Kind, Set): <Player> removes <Quantity> <Kind> counter(s) from among <Set>
%! [payable] move_counters(Who, Many, Kind, From, To): <Who> moves <Many> <Kind> counter(s) from <From> onto <To>
%! all_there_are: all
taking_counters(Context, Who, Quantity, Kind, Set) :-
    following(Context, (take_counters(Who, Quantity, Kind, Set); move_counters(Who, Quantity, Kind, Set, _))).
asks(Context, (Who; Set)) :- taking_counters(Context, Who, _, _, Set).
asks(Context, Set) :- following(Context, move_counters(_, _, _, _, Set)).
asks_size_range(Context, Quantity) :- taking_counters(Context, _, Quantity, _, _), Quantity != all_there_are.
counters_on_offer(Thing, Kind, Held) :-
    taking_counters(Context, _, _, Kind, Set), member(Context, Set, Thing), counters(Thing, Kind, Held).
counters_on_offer(Thing, Kind, Held) :-
    taking_counters(Context, _, _, any_kind, Set), member(Context, Set, Thing), counters(Thing, Kind, Held).

% 122.5: a counter can move only between two different permanents, and only if it may be put on the second. A counter
% that is just removed goes to `none`.
asks_if_barred(put_counters(any_kind)) :- following(_, move_counters(_, _, _, _, _)).
asks_if_barred(put_counters(Kind)) :- following(_, move_counters(_, _, _, _, _)), counters(_, Kind, _).
counters_can_go(From, Kind, To, Held) :-
    following(Context, move_counters(_, _, _, _, Set)), counters_on_offer(From, Kind, Held), member(Context, Set, To),
    To != From, zone(To, battlefield), zone(From, battlefield),
    not barred(put_counters(Kind), To, _, _), not barred(put_counters(any_kind), To, _, _).
counters_can_go(Thing, Kind, none, Held) :-
    following(_, take_counters(_, _, _, _)), counters_on_offer(Thing, Kind, Held).

% 609.3, 118.3: an effect that asks for more counters than are available takes all that are. A cost can't be paid then.
counters_available(Total) :-
    taking_counters(_, _, _, _, _), Total = #sum { Held, Thing, Kind : counters_can_go(Thing, Kind, _, Held) }.
counters_asked_for(Total, Total) :- taking_counters(_, _, all_there_are, _, _), counters_available(Total).
counters_asked_for(Least, Most) :-
    taking_counters(Context, _, Quantity, _, _), size_range(Context, Quantity, Least, Most).
number_to_take(Low, High) :-
    counters_asked_for(Least, Most), counters_available(Total),
    Low = #min { Either : Either = (Least; Total) }, High = #min { Either : Either = (Most; Total) }.
impossible("118.3", too_few_counters(Kind, Set)) :-
    taking_counters(_, _, _, Kind, Set), counters_asked_for(Least, _), counters_available(Total), Total < Least.

% There is a choice if it is open how many counters go, which ones go, or where they go. Otherwise they just go.
choice_of_counters :- number_to_take(Low, High), Low < High.
choice_of_counters :- number_to_take(Low, _), counters_available(Total), Low < Total, 2 { counters_can_go(_, _, _, _) }.
choice_of_counters :- counters_can_go(_, _, First, _), counters_can_go(_, _, Second, _), First < Second.
counters_go(From, Kind, To, Count) :-
    counters_can_go(From, Kind, To, Held), number_to_take(_, High), not choice_of_counters,
    Count = #min { Either : Either = (Held; High) }.

% Given a choice of counters, the player takes an allowed number in all, and no more from anything than it has.
%! takes_counters(Count, Kind, Thing): <Count> <Kind> counter(s) from <Thing>
%! moves_counters(Count, Kind, From, To): <Count> <Kind> counter(s) from <From> onto <To>
{ counters_go(From, Kind, To, Count) : Count = 1..Held, Count <= High } 1 :-
    counters_can_go(From, Kind, To, Held), number_to_take(_, High), choice_of_counters.
:- choice_of_counters, number_to_take(Low, High),
    not Low #sum { Count, From, Kind, To : counters_go(From, Kind, To, Count) } High.
:- choice_of_counters, counters_on_offer(From, Kind, Held),
    #sum { Count, To : counters_go(From, Kind, To, Count) } > Held.
selected(Thing) :- counters_go(Thing, _, none, _), choice_of_counters.
chooses_counters(Player) :- taking_counters(Context, Who, _, _, _), member(Context, Who, Player), choice_of_counters.
chose(Player, takes_counters(Count, Kind, Thing)) :- chooses_counters(Player), counters_go(Thing, Kind, none, Count).
chose(Player, moves_counters(Count, Kind, From, To)) :-
    chooses_counters(Player), counters_go(From, Kind, To, Count), To != none.
chose(Player, picks(nothing)) :- chooses_counters(Player), not counters_go(_, _, _, _).

% 122.5: the counters that go are removed from their holder. Those that move are also put on their new one.
propose(remove_counters(Kind), From, none, Total) :-
    counters_on_offer(From, Kind, _), Total = #sum { Count, To : counters_go(From, Kind, To, Count) }.
gives_counters(To, Kind, From, Count) :- counters_go(From, Kind, To, Count), To != none.

% 122.8, 122.9: to put one object's counters on a permanent is to put on as many of each kind as it has, or last had.
% None are removed.
%! copy_counters(From, Kind, To): put as many <Kind> counters as <From> has on <To>
asks(Context, (From; To)) :- following(Context, copy_counters(From, _, To)).
counters_copied(Context, Object, Wanted, To) :-
    following(Context, copy_counters(From, Wanted, Set)), referent(Context, From, Object), member(Context, Set, To),
    zone(To, battlefield).
gives_counters(To, Kind, Object, Count) :- counters_copied(_, Object, Kind, To), counters(Object, Kind, Count).
gives_counters(To, Kind, Object, Count) :- counters_copied(_, Object, any_kind, To), counters(Object, Kind, Count).

% 701.10e: to double the counters of one kind, or of each kind, is to put on as many again.
%! double_counters(Set, Kind): double the <Kind> counters on <Set>
asks(Context, Set) :- following(Context, double_counters(Set, _)).
counters_doubled(Thing, Kind) :- following(Context, double_counters(Set, Kind)), member(Context, Set, Thing).
gives_counters(Thing, Kind, again, Count) :- counters_doubled(Thing, Kind), counters(Thing, Kind, Count).
gives_counters(Thing, Kind, again, Count) :- counters_doubled(Thing, any_kind), counters(Thing, Kind, Count).

% 608.2f: counters, tokens or life that come "for each" counter come all at once. Any other instruction is repeated.
%! scaled(Amount, Instruction): for each of <Amount>: <Instruction>
multiplied_out(put_counters(Set, Kind, times(Each, Amount))) :-
    following(_, scaled(Amount, put_counters(Set, Kind, Each))).
multiplied_out(create(Who, times(Each, Amount), Token, How)) :-
    following(_, scaled(Amount, create(Who, Each, Token, How))).
multiplied_out(gain_life(Who, times(Each, Amount))) :- following(_, scaled(Amount, gain_life(Who, Each))).
then(next, following(Context, Instruction)) :- following(Context, scaled(_, _)), multiplied_out(Instruction).
then(next, following(Context, repeat(Amount, Instruction))) :-
    following(Context, scaled(Amount, Instruction)), not multiplied_out(_).

% A card can ask how many kinds of counter there are on some things.
%! kinds_of_counter(Set): the number of kinds of counter on <Set>
tally(kinds_of_counter(Set)) :- expression(kinds_of_counter(Set)).
operand(kinds_of_counter(Set), Set) :- expression(kinds_of_counter(Set)).

#program tally(round).

% Each kind of counter is counted once, however many of the things have it.
tallied_value(Context, kinds_of_counter(Set), Count) :-
    tallied_in_round(kinds_of_counter(Set), round), asked(Context, kinds_of_counter(Set)),
    Count = #count { Kind : referent(Context, Set, Thing), counters(Thing, Kind, _) }.
