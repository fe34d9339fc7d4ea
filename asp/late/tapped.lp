% What reads an open payment (debts.lp): whether a source is tapped, or what mana was left in the pool. Each reader has
% that much settled first, so it sees what it would have seen had mana/paying.lp made the payment at once.

%@ reads_tapped_status(Object): the task depends on whether the permanent is tapped
%@ reads_pool(Player): the task depends on what is in this player's mana pool
%@ needs_debts_settled(Player): the task depends on all that is open in this player's debts
%@ next_to_settle(Player, Task): this task is the next step in settling all of the player's debts

% A task that reads whether a source is tapped, or reads a pool, has that settled first. The test names the source's
% oldest debt, which decides whether a probe may settle it.
source_test(Object, testing_source(Debt, Object)) :-
    needs_source_test(Object), Debt = #min { Each : may_have_paid(Each, Object, _) }.
needs_source_test(Object) :- reads_tapped_status(Object), maybe_tapped(Object).
awaits(Task) :- reads_tapped_status(Object), source_test(Object, Task).
awaits(settling_leftover(Debt)) :- reads_pool(Player), leftover_open(Debt), debt(Debt, Player).

% 110.5: "tapped" and "untapped" are in doubt for a permanent that may have been used for an open payment.
needs_source_test(Object) :- asked_quality(tapped), maybe_tapped(Object).
unsure(Context, Set, Object, Task) :-
    asked_quality(tapped), source_test(Object, Task), Set = (is(tapped); non(tapped)), asked(Context, Set).

% 107.5, 107.6: whether a permanent is tapped is settled before an ability of it with {T} or {Q} is activated, and
% before a mana ability of it with {Q} is considered for a payment.
reads_tapped_status(Object) :-
    activating(_, on(Object, Ability, _), _), cost_includes(Ability, (tap_symbol; untap_symbol)).
reads_tapped_status(Object) :-
    paying(_, _), maybe_tapped(Object), activation_considered(on(Object, Ability, _), _),
    cost_includes(Ability, untap_symbol).

% 608.2i: whether a permanent is tapped is settled before the turn's history records it.
reads_tapped_status(Object) :- taking_snapshot(Object).

% Each player's debts are kept apart, so a source that has changed hands is settled before it pays for its new
% controller.
reads_tapped_status(Object) :-
    may_pay_again(Object), paying(_, Player), may_have_paid(Debt, Object, _), debt(Debt, Other), Other != Player.
may_pay_again(Object) :- paying(_, _), maybe_tapped(Object), activation_considered(on(Object, _, _), _).
may_pay_again(Object) :- paying(Spell, _), could_be_tapped_for(Spell, Object, _).

% 502.3: a source that untaps in the untap step is untapped whether or not it was used, so that needn't be settled.
checks_watchers_of(untap; untap_as_usual) :- untapping, maybe_tapped(_).
would_untap(Object) :-
    untapping, maybe_tapped(Object), active(Player), has(Object, controller(Player)), zone(Object, battlefield).
would_untap(Object) :- untapping, maybe_tapped(Object), untaps_anyway(Object).
use_no_longer_matters(Object) :- would_untap(Object).
then(next, closing_debts(Player)) :- would_untap(Object), may_have_paid(Debt, Object, _), debt(Debt, Player).

% 502.3: whether a source is tapped is settled before the untap step if anything would notice it untapping, or an effect
% keeps it tapped, lets it stay tapped or limits what untaps.
reads_tapped_status(Object) :- would_untap(Object), watched_for(_, Object).
reads_tapped_status(Object) :- would_untap(Object), misses_next_untap(Object).
reads_tapped_status(Object) :-
    would_untap(Object), in_force(Context, (may_stay_tapped(Set); untap_limit(_, _, Set))), fits(Context, Set, Object).

% 500.5: mana that an open payment left over is lost uncounted as a step ends, or when the pool is emptied. It is
% counted first if an effect lets the player keep mana, or changes its type instead.
%@ pool_emptied(Player): the task empties this player's mana pool
leftover_lost(Debt, Player) :- step_ends, leftover_open(Debt), debt(Debt, Player).
leftover_lost(Debt, Player) :- pool_emptied(Player), leftover_open(Debt), debt(Debt, Player).
reads_pool(Player) :-
    step_ends, leftover_open(_), in_force(Context, (keeps_mana(Who, _); mana_turns(Who, _))),
    fits(Context, Who, Player).
del(leftover_open(Debt)) :- leftover_lost(Debt, _).
then(beforehand, closing_debts(Player)) :- leftover_lost(_, Player).

% Debts are settled by open colors first, then one source at a time while over eight differ, and then all at once.
open_source(Player, Object) :-
    needs_debts_settled(Player), debt(Debt, Player), may_have_paid(Debt, Object, _), maybe_tapped(Object).
needs_source_test(Object) :- open_source(_, Object).
many_sources(Player) :-
    needs_debts_settled(Player), #count { Object : open_source(Player, Object), not twin(_, Object) } > 8.
color_to_settle(Player, Choice) :-
    needs_debts_settled(Player), debt(Debt, Player), may_have_paid(Debt, _, way(_, if_chosen(Choice))).
next_to_settle(Player, settling_value(Choice)) :- color_to_settle(Player, Choice).
next_to_settle(Player, Task) :-
    many_sources(Player), First = #min { Object : open_source(Player, Object) }, source_test(First, Task).
next_to_settle(Player, settling_debts(Oldest)) :-
    needs_debts_settled(Player), not many_sources(Player), not color_to_settle(Player, _),
    Oldest = #min { Debt : debt(Debt, Player) }.

% The final position lists the sources that each debt may have tapped. A claim about one of them tests it.
%! paid_from(Player, Total): <Player> paid <Total> mana, and so tapped some of these
needs_debts_settled(Player) :- describing, debt(_, Player).
source_shown(Debt, Player, Object) :-
    describing, debt(Debt, Player), may_have_paid(Debt, Object, _), maybe_tapped(Object), zone(Object, _).
open_part(Debt, paid_from(Player, Total)) :-
    source_shown(Debt, Player, _), Total = #sum { Count, Kind : debt_of(Debt, Kind, Count) }.
open_among(Debt, Object) :- source_shown(Debt, _, Object).
open_aspect(Object, tapped, Task) :- source_shown(_, _, Object), source_test(Object, Task).
left_open(Task) :- source_shown(_, Player, _), next_to_settle(Player, Task).

% The final position says who may have mana left over. A claim about their mana settles it.
%! change_left(Player): <Player> may have mana left over from paying
leftover_shown(Debt, Player) :- describing, leftover_open(Debt), debt(Debt, Player).
open_part(change(Debt), change_left(Player)) :- leftover_shown(Debt, Player).
open_aspect(Player, mana, settling_leftover(Debt)) :- leftover_shown(Debt, Player).
left_open(Task) :- leftover_shown(_, Player), next_to_settle(Player, Task).
