% Closes what is no longer open in a player's debts (debts.lp): a source that every way of paying uses is tapped, and
% one that none uses is dropped. No way of paying is lost, except for swapping twins.

%@ [task tolerant] closing_debts(Player): close whatever is no longer open in this player's debts
%@ found_tapped(Object): the task finds that the permanent was used for an open payment
%@ found_untapped(Object): the task finds that the permanent wasn't used for any open payment
%@ use_no_longer_matters(Object): the permanent is untapped now, whether or not it was used for an open payment
%@ debts_all_settled: nothing is open any more in the debts at hand

% A source that the rest couldn't do without was used. Once the debts have no room for more sources, no other was.
use_is_open(Object) :- closing_debts(_), source_at_hand(_, Object, _), maybe_tapped(Object).
found_tapped(Object) :-
    use_is_open(Object), most_from_source(Object, Kind, Most), mana_to_spare(Kind, Slack), Most > Slack.
found_untapped(Object) :- use_is_open(Object), room_left(0).

% If the open sources are all twins, and each source pays exactly one mana, it makes no difference which were used.
% The first so many are taken.
sources_not_one_for_one :- closing_debts(_), way_size(_, Size), Size > 1.
sources_not_one_for_one :- closing_debts(_), source_has_fee(_, _).
sources_not_one_for_one :- closing_debts(_), debt_at_hand(Debt), pool_before(Debt, _, _).
sources_not_one_for_one :-
    closing_debts(_), source_at_hand(_, Source, _), not maybe_tapped(Source), not known_used(Source).
first_twin(Object) :- use_is_open(Object), not sources_not_one_for_one, not twin(_, Object).
place_among_twins(Front, 1) :- first_twin(Front), #count { Object : first_twin(Object) } = 1.
place_among_twins(Next, Place + 1) :- place_among_twins(Object, Place), twin(Object, Next).
found_tapped(Object) :- place_among_twins(Object, Place), room_left(Room), Place <= Room.
found_untapped(Object) :- place_among_twins(Object, Place), room_left(Room), Place > Room.

% The debts are settled once no source's use is open and no mana may be left over. An open color that they rely on is
% settled first. If a source was found tapped and more is open, the task runs again.
something_stays_open :- use_is_open(Object), not found_tapped(Object), not found_untapped(Object).
something_stays_open :- closing_debts(_), debt_at_hand(Debt), leftover_open(Debt), not mana_to_spare(generic, 0).
debts_all_settled :- closing_debts(_), not something_stays_open.
awaits(settling_value(Choice)) :- closing_debts(_), not something_stays_open, makes_open_color(Choice, _).
del(leftover_open(Debt)) :- closing_debts(_), debt_at_hand(Debt), leftover_open(Debt), mana_to_spare(generic, 0).
then(next, closing_debts(Player)) :- closing_debts(Player), found_tapped(_), something_stays_open.

% 601.2g: a source that is found to have been used becomes tapped, and the account says that the player chose it.
%! [payment] taps_to_pay(Object): to tap <Object> for the cost
add(tapped(Object)) :- found_tapped(Object).
may_have_replaced_mana(Object) :- found_tapped(Object), source_at_hand(_, Object, way(pips(generic, _), _)).
chose(Player, taps_for_mana(Object)) :-
    found_tapped(Object), working_on_debts(Player), not may_have_replaced_mana(Object).
chose(Player, taps_to_pay(Object)) :- may_have_replaced_mana(Object), working_on_debts(Player).

% A source that was used, or whose use no longer matters, stays in the debts under a new identity. One that wasn't used
% leaves them. Debts with nothing open are dropped.
add(known_used(new(used(Object)))) :- found_tapped(Object).
stays_as_record(Object) :- found_tapped(Object).
stays_as_record(Object) :- use_no_longer_matters(Object).
add(may_have_paid(Debt, new(used(Object)), Way)) :- stays_as_record(Object), may_have_paid(Debt, Object, Way).
leaves_debts(Object) :- stays_as_record(Object).
leaves_debts(Object) :- found_untapped(Object).
del(may_have_paid(Debt, Object, Way)) :- leaves_debts(Object), may_have_paid(Debt, Object, Way).
del(maybe_tapped(Object)) :- leaves_debts(Object).
del(debt(Debt, Player)) :- debts_all_settled, working_on_debts(Player), debt(Debt, Player).
