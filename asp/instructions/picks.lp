% 608.2d: a player picks objects or players while an effect or a cost is carried out.

%! [payable demanding] pick(Player, Pick, Quantity, Set): <Player> picks <Quantity> <Set>, as pick <Pick>
%! exactly(Amount): <Amount>
%! up_to(Amount): up to <Amount>
%! between(Least, Most): from <Least> to <Most>
%! or_more(Least): <Least> or more
%! any_number: any number of
%@ sizing(Context, Quantity): the task needs this quantity's bounds
%@ size_range(Context, Quantity, Least, Most): its bounds
limits(Context, exactly(Amount), Amount, Amount) :- sizing(Context, exactly(Amount)).
limits(Context, up_to(Amount), n(0), Amount) :- sizing(Context, up_to(Amount)).
limits(Context, between(Least, Most), Least, Most) :- sizing(Context, between(Least, Most)).
limits(Context, any_number, n(0), n(Most)) :- sizing(Context, any_number), past_any_count(Most).
limits(Context, or_more(Least), Least, n(Most)) :- sizing(Context, or_more(Least)), past_any_count(Most).
limits(Context, all_of, n(Most), n(Most)) :- sizing(Context, all_of), past_any_count(Most).
%@ past_any_count(Number): no position has this many of anything, since a line of play that nears it ends in `limit`
past_any_count(1000000000).
asks(Context, (Least; Most)) :- limits(Context, _, Least, Most).
size_range(Context, Quantity, Low, High) :-
    limits(Context, Quantity, Least, Most), quantity(Context, Least, Low), quantity(Context, Most, High).

%! all_of: all
%! such(Quantity, Demand): <Quantity> (<Demand>)
%@ picking(Context, Who, Pick, Quantity, Set): the task makes this pick
%@ demanded(Context, Demand): what is picked must meet this as a whole
%@ picker(Player): who picks
%@ out_of_reach(Thing): it fits the description, but is ruled out
%@ lenient: fewer may be picked than the quantity says
%@ pickable(Thing): it can be picked
%@ share(Thing, Count): so many are picked of the cards that it stands for, or 1 for a single thing
%@ picked(Thing): it is picked
%@ bounds(Least, Most): there is a choice, of so many
%@ deciding(Chooser): the player who makes it, or `chance`
ordered_pick(Context, Who, Pick, Quantity, Set) :- following(Context, pick(Who, Pick, Quantity, Set)).
ordered_pick(Context, Who, Pick, Quantity, Set) :- ordered_pick(Context, Who, Pick, such(Quantity, _), Set).
demanded(Context, Demand) :- ordered_pick(Context, _, _, such(_, Demand), _).
sizing(Context, Quantity) :- ordered_pick(Context, _, _, Quantity, _).
picking(Context, Who, Pick, Quantity, Set) :-
    ordered_pick(Context, Who, Pick, Quantity, Set), limits(Context, Quantity, _, _).
asks(Context, (Who; Set)) :- picking(Context, Who, _, _, Set).
picker(Player) :- picking(Context, Who, _, _, _), member(Context, Who, Player).
pickable(Thing) :-
    picking(Context, _, _, _, Set), member(Context, Set, Thing), picker(_), not out_of_reach(Thing), not passed_by(Thing).
unsupported(several_deciders) :- picker(First), picker(Second), First < Second.

% 609.3: an effect does as much as it can.
available(Total) :- picking(_, _, _, _, _), Total = #sum { Count, Thing : pickable(Thing), weight(Thing, Count) }.
range(Low, High) :- picking(Context, _, _, Quantity, _), size_range(Context, Quantity, Low, High), not lenient.
range(0, High) :- picking(Context, _, _, Quantity, _), size_range(Context, Quantity, _, High), lenient.
bounds(Low, High) :- range(Low, High), available(Count), Low < Count.
{ share(Thing, 1) } :- bounds(_, _), pickable(Thing), not copies(Thing, _), not inert(Thing).
:- bounds(Low, High), not Low #sum { Count, Thing : share(Thing, Count); Count : unnamed(Count) } High.
share(Thing, Count) :- pickable(Thing), weight(Thing, Count), not bounds(_, _).
%! too_few(Quantity, Set): there aren't <Quantity> <Set>
impossible("118.3", too_few(Quantity, Set)) :-
    picking(_, _, _, Quantity, Set), range(Low, _), available(Count), Count < Low, Quantity != all_of.

% 609.3: told to pick one of each of two kinds, a player can't use the only one of the second kind for the first.
%! sparing(First, Second): <First> (leaving one <Second>, if able)
stands_for(sparing(First, Second), and(First, besides(and(Second, such_that(and(
    compare(count(Second), equal_to, n(1)), exists(and(First, besides(Second))))))))) :-
    expression(sparing(First, Second)).

% 608.2f: what is picked for one of several things that happen together can't be picked for another.
%! unpicked(Pick): not yet taken as pick <Pick>
taken_earlier(Context, Pick, Thing) :-
    asked(Context, unpicked(Pick)), binding(Context, local(_, picked(Pick)), Thing).
fits(Context, unpicked(Pick), Thing) :-
    asked(Context, unpicked(Pick)), present(Thing), not taken_earlier(Context, Pick, Thing).

% Of identical cards in a pile, only the number that is taken matters.
most_of(Pile, Most) :-
    bounds(_, High), pickable(Pile), copies(Pile, Size), Most = #min { Either : Either = (Size; High) }.
{ share(Pile, 1..Most) } 1 :- most_of(Pile, Most), Most <= 100.
incomplete(options_past(100)) :- most_of(Pile, Most), Most > 100, not left_out(Pile).
unsupported(library_left_out) :- most_of(Pile, Most), Most > 100, left_out(Pile).
share(Pile, Low) :- most_of(Pile, Most), Most > 100, bounds(Low, _).
splitting(Pile, Count) :- most_of(Pile, Most), Most <= 100, share(Pile, Count).
picked(new(single(Pile, 1..Count))) :- most_of(Pile, Most), Most <= 100, share(Pile, Count).
picked(Thing) :- share(Thing, _), not most_of(Thing, _).

selected(Thing) :- share(Thing, _), bounds(_, _).
clearing(picked(Pick)) :- picking(_, _, Pick, _, _).
noting(picked(Pick), Thing) :- picking(_, _, Pick, _, _), picked(Thing).
%! picks(Thing): <Thing>
%! at_random: at random
deciding(chance) :- bounds(_, _), demanded(_, at_random).
deciding(Player) :- bounds(_, _), picker(Player), not demanded(_, at_random).
chose(Player, picks(Thing)) :- deciding(Player), picked(Thing).
chose(Player, picks(nothing)) :- deciding(Player), not picked(_), not unnamed(_).
