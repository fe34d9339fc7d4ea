% 110.5, 106.4: what reads whether a source was tapped for an open payment, or what mana that left over.

%@ status_read(Object): the task depends on whether the permanent is tapped
%@ pool_read(Player): on what is in this player's pool
%@ unsettled(Player): on all that is open in their debts
%@ next_to_settle(Player, Task): this task comes nearer to that
% The oldest debt decides whether a probe may settle it.
test_for(Object, testing_source(Debt, Object)) :- doubted(Object), Debt = #min { Each : backs(Each, Object, _) }.
doubted(Object) :- status_read(Object), maybe_tapped(Object).
awaits(Task) :- status_read(Object), test_for(Object, Task).
awaits(counting_change(Debt)) :- pool_read(Player), change_open(Debt), debt(Debt, Player).

doubted(Object) :- asked_quality(tapped), maybe_tapped(Object).
unsure(Context, Set, Object, Task) :-
    asked_quality(tapped), test_for(Object, Task), Set = (is(tapped); non(tapped)), asked(Context, Set).

% 107.5, 107.6, 608.2i
status_read(Object) :- activating(_, on(Object, Ability, _), _), cost_includes(Ability, (tap_symbol; untap_symbol)).
status_read(Object) :-
    paying(_, _), maybe_tapped(Object), considered(on(Object, Ability, _), _), cost_includes(Ability, untap_symbol).
status_read(Object) :- photographed(Object).
% Each player's debts are kept apart, so a source that has changed hands is settled first.
status_read(Object) :-
    may_use(Object), paying(_, Player), backs(Debt, Object, _), debt(Debt, Other), Other != Player.
may_use(Object) :- paying(_, _), maybe_tapped(Object), considered(on(Object, _, _), _).
may_use(Object) :- paying(Spell, _), stands_by(Spell, Object, _).

% 502.3: a source that untaps with nothing taking notice is untapped whether it was used or not.
heed(untap; untap_as_usual) :- untapping, maybe_tapped(_).
would_untap(Object) :-
    untapping, maybe_tapped(Object), active(Player), has(Object, controller(Player)), zone(Object, battlefield).
%@ untaps_anyway(Object): an effect would untap it in another player's untap step
would_untap(Object) :- untapping, maybe_tapped(Object), untaps_anyway(Object).
status_read(Object) :- would_untap(Object), heeded(_, Object).
status_read(Object) :- would_untap(Object), frozen(Object).
status_read(Object) :-
    would_untap(Object), in_force(Context, (may_stay_tapped(Set); untap_limit(_, _, Set))), fits(Context, Set, Object).
let_go(Object) :- would_untap(Object).
then(next, tidying(Player)) :- would_untap(Object), backs(Debt, Object, _), debt(Debt, Player).

% 500.5: mana that is lost needn't be counted.
%@ pool_emptied(Player): the task empties this player's pool
change_lost(Debt, Player) :- step_ends, change_open(Debt), debt(Debt, Player).
change_lost(Debt, Player) :- pool_emptied(Player), change_open(Debt), debt(Debt, Player).
pool_read(Player) :-
    step_ends, change_open(_), in_force(Context, (keeps_mana(Who, _); mana_turns(Who, _))), fits(Context, Who, Player).
del(change_open(Debt)) :- change_lost(Debt, _).
then(beforehand, tidying(Player)) :- change_lost(_, Player).

% Many different sources are settled one at a time, so that no step has too many ways.
open_source(Player, Object) :- unsettled(Player), debt(Debt, Player), backs(Debt, Object, _), maybe_tapped(Object).
doubted(Object) :- open_source(_, Object).
many_sources(Player) :- unsettled(Player), #count { Object : open_source(Player, Object), not twin(_, Object) } > 8.
color_first(Player, Choice) :- unsettled(Player), debt(Debt, Player), backs(Debt, _, way(_, if_chosen(Choice))).
next_to_settle(Player, naming_value(Choice)) :- color_first(Player, Choice).
next_to_settle(Player, Task) :-
    many_sources(Player), First = #min { Object : open_source(Player, Object) }, test_for(First, Task).
next_to_settle(Player, settling_debts(Oldest)) :-
    unsettled(Player), not many_sources(Player), not color_first(Player, _),
    Oldest = #min { Debt : debt(Debt, Player) }.

%! paid_from(Player, Total): <Player> paid <Total> mana, and so tapped some of these
%! change_left(Player): <Player> may have mana left over from paying
unsettled(Player) :- describing, debt(_, Player).
showing(Debt, Player, Object) :-
    describing, debt(Debt, Player), backs(Debt, Object, _), maybe_tapped(Object), zone(Object, _).
open_part(Debt, paid_from(Player, Total)) :-
    showing(Debt, Player, _), Total = #sum { Count, Kind : debt_of(Debt, Kind, Count) }.
open_among(Debt, Object) :- showing(Debt, _, Object).
open_aspect(Object, tapped, Task) :- showing(_, _, Object), test_for(Object, Task).
showing_change(Debt, Player) :- describing, change_open(Debt), debt(Debt, Player).
open_part(change(Debt), change_left(Player)) :- showing_change(Debt, Player).
open_aspect(Player, mana, counting_change(Debt)) :- showing_change(Debt, Player).
left_open(Task) :- showing(_, Player, _), next_to_settle(Player, Task).
left_open(Task) :- showing_change(_, Player), next_to_settle(Player, Task).
