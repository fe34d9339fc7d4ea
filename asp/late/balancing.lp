% Checks that a new debt (debts.lp) can be paid along with the player's earlier ones. Counting decides most cases, and
% where it doesn't, repaying.lp searches for a way. So a payment stands exactly if mana/paying.lp could have made it.

%@ [task] checking_debt(Debt, Payment): check that the new debt can be paid, along with its player's earlier ones
%@ working_on_debts(Player): the task works on this player's debts, which are their open payments
%@ debt_at_hand(Debt): this is one of the debts that the task works on
%@ source_at_hand(Debt, Source, Way): the source may have paid, in this way, for a debt that the task works on
%@ debt_total(Debt, Total): the debt was for so much mana in all
%@ most_of_type(Type, Most): at most so much mana of this type can have been available for the debts at hand
%@ seeking_way_to_pay: the task searches for a way to pay all the debts at hand

% The task looks at all of one player's debts, with their totals and their sources. A fee is mana that a source costs.
%@ source_has_fee(Debt, Source): a way in which the source may have paid for the debt costs a mana
working_on_debts(Player) :- checking_debt(Debt, _), debt(Debt, Player).
working_on_debts(Player) :- closing_debts(Player).
debt_at_hand(Debt) :- working_on_debts(Player), debt(Debt, Player).
source_at_hand(Debt, Source, Way) :- debt_at_hand(Debt), may_have_paid(Debt, Source, Way).
way_considered(Way) :- source_at_hand(_, _, Way).
debt_total(Debt, Total) :- debt_at_hand(Debt), Total = #sum { Count, Kind : debt_of(Debt, Kind, Count) }.
source_has_fee(Debt, Source) :- source_at_hand(Debt, Source, way(_, Fee)), fee_takes(Fee, _).

% The most that a source could give is counted for each type, and in all (`generic`) after its fee.
net_mana(way(Symbols, Fee), Size - 1) :- debt_at_hand(_), way_size(way(Symbols, Fee), Size), fee_takes(Fee, _).
net_mana(way(Symbols, Fee), Size) :- debt_at_hand(_), way_size(way(Symbols, Fee), Size), not fee_takes(Fee, _).
source_nets(Source, Gain) :- source_at_hand(_, Source, Way), net_mana(Way, Gain).
source_gives(Source, Type, Count) :- source_at_hand(_, Source, Way), way_makes(Way, Type, Count).
most_from_source(Source, generic, Most) :- source_nets(Source, _), Most = #max { Gain : source_nets(Source, Gain) }.
most_from_source(Source, Type, Most) :-
    source_gives(Source, Type, _), mana_type(Type), Most = #max { Count : source_gives(Source, Type, Count) }.

% The sources and the pool together could give so much more than the debts need, of each type and in all.
%@ most_from_source(Source, Kind, Most): the source could give at most so much of this type, or in all (`generic`)
%@ mana_to_spare(Kind, Count): so much more could be had than is owed, of this type or in all (`generic`)
most_of_type(Type, Most) :-
    working_on_debts(_), mana_type(Type),
    Most = #sum { Count, Source : most_from_source(Source, Type, Count); Count, Debt : debt_at_hand(Debt),
        pool_before(Debt, Type, Count) }.
mana_to_spare(Type, Most - Due) :-
    most_of_type(Type, Most), Due = #sum { Count, Debt : debt_at_hand(Debt), debt_of(Debt, Type, Count) }.
mana_to_spare(generic, Slack) :-
    working_on_debts(_),
    Slack = #sum { Count, Source : most_from_source(Source, generic, Count); -Total, Debt : debt_total(Debt, Total);
        Count, Debt, Type : debt_at_hand(Debt), pool_before(Debt, Type, Count) }.

% 118.3, 601.2h: a cost must be paid in full. The payment is illegal if there is too little mana of some type or in all,
% or if the search (repaying.lp) finds no way to pay.
too_little_mana :- mana_to_spare(_, Slack), Slack < 0.
illegal("601.2h", cannot_pay(Payment)) :- checking_debt(_, Payment), too_little_mana.
refusal("601.2h", cannot_pay(Payment)) :- checking_debt(_, Payment).

% Each source that is used has one mana of its own among those spent, so the debts have room for only so many more.
%@ room_left(Count): the debts, other than one being checked, can have used at most so many sources not yet known
most_sources_used(Debt, Total + Fees) :-
    debt_total(Debt, Total), Fees = #count { Source : source_has_fee(Debt, Source) }.
earlier_debt(Debt) :- debt_at_hand(Debt), not checking_debt(Debt, _).
room_left(Room) :-
    working_on_debts(_),
    Room = #sum { Count, Debt : earlier_debt(Debt), most_sources_used(Debt, Count);
        -1, Source : earlier_debt(Debt), source_at_hand(Debt, Source, _), known_used(Source) }.

% Each set of the types that the new debt needs is a group, written as a sum of bits. The group `generic` has all types.
type_bit(w, 1; u, 2; b, 4; r, 8; g, 16; c, 32) :- checking_debt(_, _).
type_due(Type, Flag) :-
    checking_debt(Debt, _), debt_of(Debt, Kind, _), Kind != generic, fee_takes(Kind, Type), type_bit(Type, Flag).
type_group(Flag) :- type_due(_, Flag).
type_group(Group + Flag) :- type_group(Group), type_due(_, Flag), Flag > Group.
group_has(Group, Type) :- type_group(Group), type_due(Type, Flag), (Group / Flag) \ 2 = 1.
group_has(generic, Type) :- type_bit(Type, _).

% 702.51a, 702.126a: a permanent that convoke or improvise taps for generic mana counts only towards the whole cost.
group_has(generic, generic) :- checking_debt(_, _).

% A group needs the mana owed in its types, and each hybrid symbol that has both halves in it. `generic` needs it all.
group_needs(Group, Need) :-
    type_group(Group), checking_debt(Debt, _),
    Need = #sum { Count, Type : debt_of(Debt, Type, Count), group_has(Group, Type);
        Count, First, Second : debt_of(Debt, hybrid(First, Second), Count), group_has(Group, First),
        group_has(Group, Second) }.
group_needs(generic, Total) :- checking_debt(Debt, _), debt_total(Debt, Total).

% A source serves a group if it makes one of the group's types without a fee. An earlier debt may have taken it.
feeless_way(Source, way(Symbols, Fee)) :-
    checking_debt(Debt, _), may_have_paid(Debt, Source, way(Symbols, Fee)), not fee_takes(Fee, _), Fee != for_fees.
shared_with_earlier_debt(Source) :-
    checking_debt(Debt, _), may_have_paid(Debt, Source, _), earlier_debt(Other), may_have_paid(Other, Source, _).
serves_group(Group, Source) :- feeless_way(Source, Way), way_makes(Way, Type, _), group_has(Group, Type).
extra_mana(Source, Least - 1) :-
    feeless_way(Source, _), not shared_with_earlier_debt(Source),
    Least = #min { Size : feeless_way(Source, Way), way_size(Way, Size) }.

% Hall's condition: the new debt can be paid however the others were, if each group has enough sources even after the
% earlier debts take all that they have room for. A group that fails this test may be short.
group_is_sure_of(Group, Certain) :-
    group_needs(Group, _), checking_debt(Debt, _),
    Certain = #sum { 1, Source : serves_group(Group, Source), not shared_with_earlier_debt(Source);
        Count, Source, more : extra_mana(Source, Count), Group = generic;
        Count, Type : pool_before(Debt, Type, Count), group_has(Group, Type) }.
group_may_be_short(Group) :-
    group_needs(Group, Need), group_is_sure_of(Group, Certain), Certain < Need, room_left(Room),
    #count { Source : serves_group(Group, Source), shared_with_earlier_debt(Source) } < Need - Certain + Room.

% The mana of sources that are known to be used must be spent too. That is sure if there is generic mana for each, or if
% there is only one and it makes a type that is owed.
must_be_spent(Source) :- checking_debt(Debt, _), may_have_paid(Debt, Source, _), known_used(Source).
fits_a_type(Source) :- must_be_spent(Source), serves_group(Group, Source), type_group(Group).
used_sources_may_not_fit :-
    checking_debt(Debt, _), must_be_spent(_), not only_used_source_fits,
    #sum { 1, Source : must_be_spent(Source); -Count, due : debt_of(Debt, generic, Count) } > 0.
only_used_source_fits :- fits_a_type(_), #count { Source : must_be_spent(Source) } = 1.

% One mana from each ability that was activated for the debt must be spent too, and counting can't show that if the mana
% is no longer in the pool or the activation is a source as well.
must_be_spent(Activation) :- checking_debt(Debt, _), made_for_debt(Debt, Activation, _).
fits_a_type(Activation) :- checking_debt(Debt, _), made_for_debt(Debt, Activation, Type), type_due(Type, _).
used_sources_may_not_fit :-
    checking_debt(Debt, _), made_for_debt(Debt, _, Type),
    #sum { 1, Activation : made_for_debt(Debt, Activation, Type); -Count, pool : pool_before(Debt, Type, Count) } > 0.
used_sources_may_not_fit :-
    checking_debt(Debt, _), made_for_debt(Debt, Activation, _), may_have_paid(Debt, Activation, _).

% A way to pay is searched for if a group may be short, used sources may not fit, or two sources make the same open
% color. Afterwards, whatever is no longer open is closed.
%@ makes_open_color(Choice, Source): in the debts at hand, the source makes mana of the color of this open choice
counting_is_not_enough :- group_may_be_short(_).
makes_open_color(Choice, Source) :- source_at_hand(_, Source, way(_, if_chosen(Choice))).
counting_is_not_enough :-
    checking_debt(_, _), makes_open_color(Choice, First), makes_open_color(Choice, Second), First < Second.
counting_is_not_enough :- used_sources_may_not_fit.
seeking_way_to_pay :- counting_is_not_enough, not too_little_mana.
then(next, closing_debts(Player)) :- checking_debt(Debt, _), debt(Debt, Player).

% 601.2h: the account says that the cost was paid, and whether that depends on how earlier payments were made.
%! pays_with_some(Player, Total): <Player> pays <Total> mana, from some of the sources that could
%! pays_with_the_rest(Player, Total): <Player> pays <Total> mana, if earlier payments left the sources for it
depends_on_earlier_debts :- counting_is_not_enough, shared_with_earlier_debt(_).
depends_on_earlier_debts :- counting_is_not_enough, checking_debt(Debt, _), uses_leftover_of(Debt, _).
did("601.2h", pays_with_some(Player, Total)) :-
    checking_debt(Debt, _), debt(Debt, Player), debt_total(Debt, Total), not depends_on_earlier_debts.
did("601.2h", pays_with_the_rest(Player, Total)) :-
    checking_debt(Debt, _), debt(Debt, Player), debt_total(Debt, Total), depends_on_earlier_debts.

% A `can` claim is asked of each way that the earlier payments were made, so its search can't choose among them. The
% sources that it shares with them, scarce ones first, and their leftover mana are settled before it searches.
%@ made_before_claim(Debt): the debt was made before the `can` claim was asked
%@ claim_asked: this line of play only answers a `can` claim
add(claim_asked) :- trying_claimed_action(_), deciding_late.
add(made_before_claim(Debt)) :- trying_claimed_action(_), debt(Debt, _).
shared_with_claim(Old, Object) :-
    seeking_way_to_pay, made_before_claim(Old), source_at_hand(Old, Object, _), maybe_tapped(Object),
    source_at_hand(New, Object, _), not made_before_claim(New).
scarce_for_claim(Old, Object) :-
    shared_with_claim(Old, Object), group_may_be_short(Group), Group != generic, serves_group(Group, Object).
awaits(testing_source(Old, Object)) :- scarce_for_claim(Old, Object).
awaits(testing_source(Old, Object)) :- shared_with_claim(Old, Object), not scarce_for_claim(_, _).
awaits(settling_leftover(Old)) :-
    seeking_way_to_pay, debt_at_hand(New), uses_leftover_of(New, Old), made_before_claim(Old),
    not made_before_claim(New).
