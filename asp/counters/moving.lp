% Instructions that go by the counters that something has: removing some or all, moving, copying and doubling.

%! [payable] take_counters(Player, Quantity, Kind, Set): <Player> removes <Quantity> <Kind> counter(s) from among <Set>
%! [payable] move_counters(Who, Many, Kind, From, To): <Who> moves <Many> <Kind> counter(s) from <From> onto <To>
%! all_there_are: all
%! takes_counters(Count, Kind, Thing): <Count> <Kind> counter(s) from <Thing>
%! moves_counters(Count, Kind, From, To): <Count> <Kind> counter(s) from <From> onto <To>
taking(Context, Who, Quantity, Kind, Set) :-
    following(Context, (take_counters(Who, Quantity, Kind, Set); move_counters(Who, Quantity, Kind, Set, _))).
asks(Context, (Who; Set)) :- taking(Context, Who, _, _, Set).
asks(Context, Set) :- following(Context, move_counters(_, _, _, _, Set)).
sizing(Context, Quantity) :- taking(Context, _, Quantity, _, _), Quantity != all_there_are.
stock(Thing, Kind, Held) :- taking(Context, _, _, Kind, Set), member(Context, Set, Thing), counters(Thing, Kind, Held).
stock(Thing, Kind, Held) :-
    taking(Context, _, _, any_kind, Set), member(Context, Set, Thing), counters(Thing, Kind, Held).

% 122.5: a counter moves only if it can be both removed from one object and put on another.
wonder(put_counters(any_kind)) :- following(_, move_counters(_, _, _, _, _)).
wonder(put_counters(Kind)) :- following(_, move_counters(_, _, _, _, _)), counters(_, Kind, _).
route(Thing, Kind, none, Held) :- following(_, take_counters(_, _, _, _)), stock(Thing, Kind, Held).
route(From, Kind, To, Held) :-
    following(Context, move_counters(_, _, _, _, Set)), stock(From, Kind, Held), member(Context, Set, To), To != From,
    zone(To, battlefield), zone(From, battlefield),
    not barred(put_counters(Kind), To, _, _), not barred(put_counters(any_kind), To, _, _).

% 609.3: an effect takes as many as it can.
supply(Total) :- taking(_, _, _, _, _), Total = #sum { Held, Thing, Kind : route(Thing, Kind, _, Held) }.
demand(Total, Total) :- taking(_, _, all_there_are, _, _), supply(Total).
demand(Least, Most) :- taking(Context, _, Quantity, _, _), size_range(Context, Quantity, Least, Most).
span(Low, High) :-
    demand(Least, Most), supply(Total),
    Low = #min { Either : Either = (Least; Total) }, High = #min { Either : Either = (Most; Total) }.
open_choice :- span(Low, High), Low < High.
open_choice :- span(Low, _), supply(Total), Low < Total, 2 { route(_, _, _, _) }.
open_choice :- route(_, _, First, _), route(_, _, Second, _), First < Second.
portion(From, Kind, To, Count) :-
    route(From, Kind, To, Held), span(_, High), not open_choice, Count = #min { Either : Either = (Held; High) }.
{ portion(From, Kind, To, Count) : Count = 1..Held, Count <= High } 1 :-
    route(From, Kind, To, Held), span(_, High), open_choice.
:- open_choice, span(Low, High), not Low #sum { Count, From, Kind, To : portion(From, Kind, To, Count) } High.
:- open_choice, stock(From, Kind, Held), #sum { Count, To : portion(From, Kind, To, Count) } > Held.
selected(Thing) :- portion(Thing, _, none, _), open_choice.
taker(Player) :- taking(Context, Who, _, _, _), member(Context, Who, Player), open_choice.
chose(Player, takes_counters(Count, Kind, Thing)) :- taker(Player), portion(Thing, Kind, none, Count).
chose(Player, moves_counters(Count, Kind, From, To)) :- taker(Player), portion(From, Kind, To, Count), To != none.
chose(Player, picks(nothing)) :- taker(Player), not portion(_, _, _, _).
propose(remove_counters(Kind), From, none, Total) :-
    stock(From, Kind, _), Total = #sum { Count, To : portion(From, Kind, To, Count) }.
bestowing(To, Kind, From, Count) :- portion(From, Kind, To, Count), To != none.
impossible("118.3", too_few_counters(Kind, Set)) :-
    taking(_, _, _, Kind, Set), demand(Least, _), supply(Total), Total < Least.

% 122.8, 122.9: one object's counters are put on another by putting on as many of each kind as it has, or last had.
%! copy_counters(From, Kind, To): put as many <Kind> counters as <From> has on <To>
asks(Context, (From; To)) :- following(Context, copy_counters(From, _, To)).
model(Context, Object, Wanted, To) :-
    following(Context, copy_counters(From, Wanted, Set)), referent(Context, From, Object), member(Context, Set, To),
    zone(To, battlefield).
bestowing(To, Kind, Object, Count) :- model(_, Object, Kind, To), counters(Object, Kind, Count).
bestowing(To, Kind, Object, Count) :- model(_, Object, any_kind, To), counters(Object, Kind, Count).

% 701.10e: to double counters is to put on as many again.
%! double_counters(Set, Kind): double the <Kind> counters on <Set>
asks(Context, Set) :- following(Context, double_counters(Set, _)).
doubled(Thing, Kind) :- following(Context, double_counters(Set, Kind)), member(Context, Set, Thing).
bestowing(Thing, Kind, again, Count) :- doubled(Thing, Kind), counters(Thing, Kind, Count).
bestowing(Thing, Kind, again, Count) :- doubled(Thing, any_kind), counters(Thing, Kind, Count).

% 608.2f: tokens and counters that come "for each" counter come all at once.
%! scaled(Amount, Instruction): for each of <Amount>: <Instruction>
in_bulk(put_counters(Set, Kind, times(Each, Amount))) :- following(_, scaled(Amount, put_counters(Set, Kind, Each))).
in_bulk(create(Who, times(Each, Amount), Token, How)) :- following(_, scaled(Amount, create(Who, Each, Token, How))).
in_bulk(gain_life(Who, times(Each, Amount))) :- following(_, scaled(Amount, gain_life(Who, Each))).
then(next, following(Context, Instruction)) :- following(Context, scaled(_, _)), in_bulk(Instruction).
then(next, following(Context, repeat(Amount, Instruction))) :-
    following(Context, scaled(Amount, Instruction)), not in_bulk(_).

%! kinds_of_counter(Set): the number of kinds of counter on <Set>
tally(kinds_of_counter(Set)) :- expression(kinds_of_counter(Set)).
operand(kinds_of_counter(Set), Set) :- expression(kinds_of_counter(Set)).

#program tally(round).
tallied_value(Context, kinds_of_counter(Set), Count) :-
    due(kinds_of_counter(Set), round), asked(Context, kinds_of_counter(Set)),
    Count = #count { Kind : referent(Context, Set, Thing), counters(Thing, Kind, _) }.
