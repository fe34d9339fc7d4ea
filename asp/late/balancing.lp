% 118.3: what counting alone says of a player's debts. Where it doesn't decide, a way to pay them is searched for.

%@ [task] balancing(Debt, Payment): check that the new debt can be paid, along with the earlier ones
%@ [task tolerant] tidying(Player): close whatever is no longer open in this player's debts
%@ reckoning(Player): the task works on this player's debts
%@ in_ledger(Debt): it is one of them
%@ ledger_way(Debt, Source, Way): and this source backs it
%@ debt_total(Debt, Total): the mana that it was for
%@ most_of_type(Type, Most): no more of this type than so much can have been made
%@ searching_ledger: the task looks for a way to pay them all
%@ found_tapped(Object): the task finds that the permanent was used
%@ found_untapped(Object): that it wasn't
%@ let_go(Object): that it no longer matters
%@ closing_ledger: that nothing is open any more
reckoning(Player) :- balancing(Debt, _), debt(Debt, Player).
reckoning(Player) :- tidying(Player).
in_ledger(Debt) :- reckoning(Player), debt(Debt, Player).
ledger_way(Debt, Source, Way) :- in_ledger(Debt), backs(Debt, Source, Way).
way_in_play(Way) :- ledger_way(_, _, Way).
debt_total(Debt, Total) :- in_ledger(Debt), Total = #sum { Count, Kind : debt_of(Debt, Kind, Count) }.
charges(Debt, Source) :- ledger_way(Debt, Source, way(_, Fee)), fee_takes(Fee, _).

% The most that each source could give, and how much more than was owed that comes to.
gain(way(Symbols, Fee), Size - 1) :- in_ledger(_), way_size(way(Symbols, Fee), Size), fee_takes(Fee, _).
gain(way(Symbols, Fee), Size) :- in_ledger(_), way_size(way(Symbols, Fee), Size), not fee_takes(Fee, _).
source_gain(Source, Gain) :- ledger_way(_, Source, Way), gain(Way, Gain).
source_gives(Source, Type, Count) :- ledger_way(_, Source, Way), way_makes(Way, Type, Count).
best(Source, generic, Most) :- source_gain(Source, _), Most = #max { Gain : source_gain(Source, Gain) }.
best(Source, Type, Most) :-
    source_gives(Source, Type, _), mana_type(Type), Most = #max { Count : source_gives(Source, Type, Count) }.
most_of_type(Type, Most) :-
    reckoning(_), mana_type(Type),
    Most = #sum { Count, Source : best(Source, Type, Count); Count, Debt : in_ledger(Debt),
        floating(Debt, Type, Count) }.
slack(Type, Most - Due) :-
    most_of_type(Type, Most), Due = #sum { Count, Debt : in_ledger(Debt), debt_of(Debt, Type, Count) }.
slack(generic, Slack) :-
    reckoning(_),
    Slack = #sum { Count, Source : best(Source, generic, Count); -Total, Debt : debt_total(Debt, Total);
        Count, Debt, Type : in_ledger(Debt), floating(Debt, Type, Count) }.
hopeless :- slack(_, Slack), Slack < 0.
illegal("601.2h", cannot_pay(Payment)) :- balancing(_, Payment), hopeless.
refusal("601.2h", cannot_pay(Payment)) :- balancing(_, Payment).

% Each source that is used has one mana of its own among those spent, so the debts have room for only so many more.
capacity(Debt, Total + Fees) :- debt_total(Debt, Total), Fees = #count { Source : charges(Debt, Source) }.
rival_debt(Debt) :- in_ledger(Debt), not balancing(Debt, _).
room_left(Room) :-
    reckoning(_),
    Room = #sum { Count, Debt : rival_debt(Debt), capacity(Debt, Count);
        -1, Source : rival_debt(Debt), ledger_way(Debt, Source, _), committed(Source) }.

% Hall's condition: the new debt can be paid however the others were, if each group of its types has enough sources
% even after they have taken all that they have room for. A group is a sum of flags, or `generic` for all the mana.
flag(w, 1; u, 2; b, 4; r, 8; g, 16; c, 32) :- balancing(_, _).
type_due(Type, Flag) :-
    balancing(Debt, _), debt_of(Debt, Kind, _), Kind != generic, fee_takes(Kind, Type), flag(Type, Flag).
group(Flag) :- type_due(_, Flag).
group(Group + Flag) :- group(Group), type_due(_, Flag), Flag > Group.
group_has(Group, Type) :- group(Group), type_due(Type, Flag), (Group / Flag) \ 2 = 1.
group_has(generic, Type) :- flag(Type, _).
% 702.51a: some sources pay only for generic mana.
group_has(generic, generic) :- balancing(_, _).
need(Group, Need) :-
    group(Group), balancing(Debt, _),
    Need = #sum { Count, Type : debt_of(Debt, Type, Count), group_has(Group, Type);
        Count, First, Second : debt_of(Debt, hybrid(First, Second), Count), group_has(Group, First),
        group_has(Group, Second) }.
need(generic, Total) :- balancing(Debt, _), debt_total(Debt, Total).
at_hand(Source, way(Symbols, Fee)) :-
    balancing(Debt, _), backs(Debt, Source, way(Symbols, Fee)), not fee_takes(Fee, _), Fee != for_fees.
in_demand(Source) :- balancing(Debt, _), backs(Debt, Source, _), rival_debt(Other), backs(Other, Source, _).
serves(Group, Source) :- at_hand(Source, Way), way_makes(Way, Type, _), group_has(Group, Type).
beyond_one(Source, Least - 1) :-
    at_hand(Source, _), not in_demand(Source), Least = #min { Size : at_hand(Source, Way), way_size(Way, Size) }.
assured(Group, Certain) :-
    need(Group, _), balancing(Debt, _),
    Certain = #sum { 1, Source : serves(Group, Source), not in_demand(Source);
        Count, Source, more : beyond_one(Source, Count), Group = generic;
        Count, Type : floating(Debt, Type, Count), group_has(Group, Type) }.
short(Group) :-
    need(Group, Need), assured(Group, Certain), Certain < Need, room_left(Room),
    #count { Source : serves(Group, Source), in_demand(Source) } < Need - Certain + Room.
% The sources that were used have to fit in too.
must_fit(Source) :- balancing(Debt, _), backs(Debt, Source, _), committed(Source).
fits_a_type(Source) :- must_fit(Source), serves(Group, Source), group(Group).
overfull :-
    balancing(Debt, _), must_fit(_), not lone_fit,
    #sum { 1, Source : must_fit(Source); -Count, due : debt_of(Debt, generic, Count) } > 0.
lone_fit :- fits_a_type(_), #count { Source : must_fit(Source) } = 1.
% So does one mana from each ability that was activated for it, if that mana is still there.
must_fit(Activation) :- balancing(Debt, _), vouched(Debt, Activation, _).
fits_a_type(Activation) :- balancing(Debt, _), vouched(Debt, Activation, Type), type_due(Type, _).
overfull :-
    balancing(Debt, _), vouched(Debt, _, Type),
    #sum { 1, Activation : vouched(Debt, Activation, Type); -Count, pool : floating(Debt, Type, Count) } > 0.
overfull :- balancing(Debt, _), vouched(Debt, Activation, _), backs(Debt, Activation, _).
in_doubt :- short(_).
% A color that is open has to suit every source that makes it.
%@ relied_on(Choice, Source): in these debts, the source makes mana of the color that was chosen
relied_on(Choice, Source) :- ledger_way(_, Source, way(_, if_chosen(Choice))).
in_doubt :- balancing(_, _), relied_on(Choice, First), relied_on(Choice, Second), First < Second.
in_doubt :- overfull.
searching_ledger :- in_doubt, not hopeless.
then(next, tidying(Player)) :- balancing(Debt, _), debt(Debt, Player).

%! pays_with_some(Player, Total): <Player> pays <Total> mana, from some of the sources that could
%! pays_with_the_rest(Player, Total): <Player> pays <Total> mana, if earlier payments left the sources for it
leaning :- in_doubt, in_demand(_).
leaning :- in_doubt, balancing(Debt, _), carried_into(Debt, _).
did("601.2h", pays_with_some(Player, Total)) :-
    balancing(Debt, _), debt(Debt, Player), debt_total(Debt, Total), not leaning.
did("601.2h", pays_with_the_rest(Player, Total)) :-
    balancing(Debt, _), debt(Debt, Player), debt_total(Debt, Total), leaning.

% A `can` claim is asked of each way that the earlier payments were made, so its search can't choose among them.
%@ prior(Debt): the debt was made before the claim was asked
%@ claim_asked: this line of play only answers such a claim
add(claim_asked) :- asking(_), deciding_late.
add(prior(Debt)) :- asking(_), debt(Debt, _).
shared(Old, Object) :-
    searching_ledger, prior(Old), ledger_way(Old, Object, _), maybe_tapped(Object), ledger_way(New, Object, _),
    not prior(New).
scarce(Old, Object) :- shared(Old, Object), short(Group), Group != generic, serves(Group, Object).
awaits(testing_source(Old, Object)) :- scarce(Old, Object).
awaits(testing_source(Old, Object)) :- shared(Old, Object), not scarce(_, _).
awaits(counting_change(Old)) :- searching_ledger, in_ledger(New), carried_into(New, Old), prior(Old), not prior(New).

% A source that the rest couldn't do without was used, and once the debts have no room, no other was.
in_question(Object) :- tidying(_), ledger_way(_, Object, _), maybe_tapped(Object).
found_tapped(Object) :- in_question(Object), best(Object, Kind, Most), slack(Kind, Slack), Most > Slack.
found_untapped(Object) :- in_question(Object), room_left(0).
% Among twins that each make one mana, it makes no difference which were used.
inexact :- tidying(_), way_size(_, Size), Size > 1.
inexact :- tidying(_), charges(_, _).
inexact :- tidying(_), in_ledger(Debt), floating(Debt, _, _).
inexact :- tidying(_), ledger_way(_, Source, _), not maybe_tapped(Source), not committed(Source).
row_front(Object) :- in_question(Object), not inexact, not twin(_, Object).
place_in_row(Front, 1) :- row_front(Front), #count { Object : row_front(Object) } = 1.
place_in_row(Next, Place + 1) :- place_in_row(Object, Place), twin(Object, Next).
found_tapped(Object) :- place_in_row(Object, Place), room_left(Room), Place <= Room.
found_untapped(Object) :- place_in_row(Object, Place), room_left(Room), Place > Room.
stays_open :- in_question(Object), not found_tapped(Object), not found_untapped(Object).
stays_open :- tidying(_), in_ledger(Debt), change_open(Debt), not slack(generic, 0).
closing_ledger :- tidying(_), not stays_open.
awaits(naming_value(Choice)) :- tidying(_), not stays_open, relied_on(Choice, _).
del(change_open(Debt)) :- tidying(_), in_ledger(Debt), change_open(Debt), slack(generic, 0).
then(next, tidying(Player)) :- tidying(Player), found_tapped(_), stays_open.

add(tapped(Object)) :- found_tapped(Object).
%! [payment] taps_to_pay(Object): to tap <Object> for the cost
stands_in_too(Object) :- found_tapped(Object), ledger_way(_, Object, way(pips(generic, _), _)).
chose(Player, taps_for_mana(Object)) :- found_tapped(Object), reckoning(Player), not stands_in_too(Object).
chose(Player, taps_to_pay(Object)) :- stands_in_too(Object), reckoning(Player).
add(committed(new(used(Object)))) :- found_tapped(Object).
renamed(Object) :- found_tapped(Object).
renamed(Object) :- let_go(Object).
add(backs(Debt, new(used(Object)), Way)) :- renamed(Object), backs(Debt, Object, Way).
out_of_debt(Object) :- renamed(Object).
out_of_debt(Object) :- found_untapped(Object).
del(backs(Debt, Object, Way)) :- out_of_debt(Object), backs(Debt, Object, Way).
del(maybe_tapped(Object)) :- out_of_debt(Object).
del(debt(Debt, Player)) :- closing_ledger, reckoning(Player), debt(Debt, Player).
