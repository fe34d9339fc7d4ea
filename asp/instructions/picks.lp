% Picks: the objects or players that a player chooses, without targeting, while an effect or a cost is carried out.

% 608.2d: a pick is made when its instruction is reached. It has a quantity, and may put a demand on the whole group.
%! [payable demanding] pick(Player, Pick, Quantity, Set): <Player> picks <Quantity> <Set>, as pick <Pick>
%! such(Quantity, Demand): <Quantity> (<Demand>)
%@ picking(Context, Who, Pick, Quantity, Set): the task has Who choose so many of Set, to be noted as Pick
%@ required_of_group(Context, Demand): the things that are chosen must meet this demand as a group
pick_instruction(Context, Who, Pick, Quantity, Set) :- following(Context, pick(Who, Pick, Quantity, Set)).
pick_instruction(Context, Who, Pick, Quantity, Set) :- pick_instruction(Context, Who, Pick, such(Quantity, _), Set).
required_of_group(Context, Demand) :- pick_instruction(Context, _, _, such(_, Demand), _).
asks_size_range(Context, Quantity) :- pick_instruction(Context, _, _, Quantity, _).
picking(Context, Who, Pick, Quantity, Set) :-
    pick_instruction(Context, Who, Pick, Quantity, Set), quantity_limits(Context, Quantity, _, _).

% 608.2d: the player can pick only what fits the description and isn't ruled out. A pick by several is unsupported.
%@ picker(Player): this player makes the pick at hand
%@ out_of_reach(Thing): this thing fits the description of the pick at hand, but is ruled out
%@ pickable(Thing): this thing can be taken in the pick at hand
asks(Context, (Who; Set)) :- picking(Context, Who, _, _, Set).
picker(Player) :- picking(Context, Who, _, _, _), member(Context, Who, Player).
pickable(Thing) :-
    picking(Context, _, _, _, Set), member(Context, Set, Thing), picker(_), not out_of_reach(Thing),
    not pile_passed_over(Thing).
unsupported(several_deciders) :- picker(First), picker(Second), First < Second.

% 608.2d: the player picks any number of the available things within the quantity's range.
%@ may_pick_fewer: the pick at hand may take fewer things than its quantity says
%@ pick_choice_range(Least, Most): the pick at hand is a real choice, of from Least to Most things
%@ number_picked(Thing, Count): the pick takes so many of the cards that this pile stands for, or 1 of a single thing
pickable_count(Total) :-
    picking(_, _, _, _, _), Total = #sum { Count, Thing : pickable(Thing), number_of_things(Thing, Count) }.
pick_range(Low, High) :-
    picking(Context, _, _, Quantity, _), size_range(Context, Quantity, Low, High), not may_pick_fewer.
pick_range(0, High) :- picking(Context, _, _, Quantity, _), size_range(Context, Quantity, _, High), may_pick_fewer.
pick_choice_range(Low, High) :- pick_range(Low, High), pickable_count(Count), Low < Count.
{ number_picked(Thing, 1) } :- pick_choice_range(_, _), pickable(Thing), not copies(Thing, _), not inert_option(Thing).
:- pick_choice_range(Low, High),
    not Low #sum { Count, Thing : number_picked(Thing, Count); Count : takes_inert_options(Count) } High.

% 609.3: if there are no more things than the least that is called for, all of them are picked.
% 118.3: if there are fewer, the pick is impossible in full, so it can't pay a cost.
%! too_few(Quantity, Set): there aren't <Quantity> <Set>
number_picked(Thing, Count) :- pickable(Thing), number_of_things(Thing, Count), not pick_choice_range(_, _).
impossible("118.3", too_few(Quantity, Set)) :-
    picking(_, _, _, Quantity, Set), pick_range(Low, _), pickable_count(Count), Count < Low, Quantity != all_of.

% 609.3: told to pick one of each of two kinds, a player can't use the only one of the second kind for the first,
% if something else would do for the first.
%! sparing(First, Second): <First> (leaving one <Second>, if able)
stands_for(sparing(First, Second),
    and(First, besides(and(Second, such_that(and(
        compare(count(Second), equal_to, n(1)),
        exists(and(First, besides(Second))))))))) :-
    expression(sparing(First, Second)).

% 608.2f: what is picked for one of several things that happen together can't be picked for another.
%! unpicked(Pick): not yet taken as pick <Pick>
taken_earlier(Context, Pick, Thing) :-
    asked(Context, unpicked(Pick)), binding(Context, local(_, picked(Pick)), Thing).
fits(Context, unpicked(Pick), Thing) :-
    asked(Context, unpicked(Pick)), present(Thing), not taken_earlier(Context, Pick, Thing).

% Of identical cards in a pile, only the number that is taken matters. That many are split off as single cards.
most_from_pile(Pile, Most) :-
    pick_choice_range(_, High), pickable(Pile), copies(Pile, Size), Most = #min { Either : Either = (Size; High) }.
{ number_picked(Pile, 1..Most) } 1 :- most_from_pile(Pile, Most), Most <= 100.
splitting(Pile, Count) :- most_from_pile(Pile, Most), Most <= 100, number_picked(Pile, Count).
picked(new(single(Pile, 1..Count))) :- most_from_pile(Pile, Most), Most <= 100, number_picked(Pile, Count).

% A choice of more than 100 from a pile tries only the least number, and is reported as incomplete.
% It is unsupported if the pile is a library that the scenario left out.
incomplete(options_past(100)) :- most_from_pile(Pile, Most), Most > 100, not from_omitted_library(Pile).
unsupported(library_left_out) :- most_from_pile(Pile, Most), Most > 100, from_omitted_library(Pile).
number_picked(Pile, Low) :- most_from_pile(Pile, Most), Most > 100, pick_choice_range(Low, _).

% The things that were picked are noted, for later instructions to refer to.
%@ picked(Thing): this thing is taken in the pick at hand
picked(Thing) :- number_picked(Thing, _), not most_from_pile(Thing, _).
selected(Thing) :- number_picked(Thing, _), pick_choice_range(_, _).
clears_note(picked(Pick)) :- picking(_, _, Pick, _, _).
notes_value(picked(Pick), Thing) :- picking(_, _, Pick, _, _), picked(Thing).

% A real choice is recorded as the player's, or as chance's if it is made "at random".
%! picks(Thing): <Thing>
%! at_random: at random
%@ pick_made_by(Chooser): this player, or `chance`, makes the choice in the pick at hand
pick_made_by(chance) :- pick_choice_range(_, _), required_of_group(_, at_random).
pick_made_by(Player) :- pick_choice_range(_, _), picker(Player), not required_of_group(_, at_random).
chose(Player, picks(Thing)) :- pick_made_by(Player), picked(Thing).
chose(Player, picks(nothing)) :- pick_made_by(Player), not picked(_), not takes_inert_options(_).
