% 117.1: a list of what a player could do. What is plain is decided for all objects at once, and the rest is tried.

%@ [task] reviewing(Player): report their options
%@ [task] tapping_plainly(Object): check that it can be tapped for a cost, whatever was paid before
%@ to_try(Option, Task): this task begins it
%@ plainly_legal(Option): nothing can stand in its way
%@ plainly_illegal(Option, Steps, Rule, Why): after so many steps it would break this rule, and perhaps others
%@ unseen_option(Card, Zone, Kind): whether it offers anything depends on which card it is. It is `hidden` or `unknown`
%@ unseen_face(Face): a hidden one might have this face

% A move has to be legal however the earlier payments were made, as a `can` claim does.
add(claim_asked) :- opening, listing_moves, deciding_late.
add(prior(Debt)) :- opening, listing_moves, debt(Debt, _).

at_priority(Player) :- reviewing(Player).
decided(Option) :- refused(Option, _, _).
decided(Option) :- only_taps(Option, _).
report(plainly_illegal(Option, 0, Rule, Why)) :- refused(Option, Rule, Why), stranded(Option, _, _).
report(plainly_illegal(Option, 1, Rule, Why)) :- refused(Option, Rule, Why), not stranded(Option, _, _).
report(to_try(Option, Task)) :- reviewing(_), first_task(Option, Task), not decided(Option).

% 601.3, 305.1: a card in a graveyard, a library or another player's hand needs a permission.
card_offer(Option, Card, Face) :- reviewing(_), open_option(Option), Option = (to_cast(Card, Face); to_play(Card, Face)).
has_unread(Card) :- card_offer(_, Card, _), card(Card, Printed), face(Printed, _, Face), partly_read(Face).
by_itself(Option, Card, Face) :-
    card_offer(Option, Card, Face), card(Card, Printed), not keyword_face(Printed, Face, _), not has_unread(Card),
    not leave_for(Card), not face_has(Face, keyword(aftermath)).
own_hand(Card) :- reviewing(Player), zone(Card, hand), owner(Card, Player).
stranded(Option, Card, Zone) :-
    by_itself(Option, Card, _), zone(Card, Zone), Zone = (hand; graveyard; library), not own_hand(Card).
refused(to_cast(Card, Face), "601.3", not_from_there(Card, Zone)) :- stranded(to_cast(Card, Face), Card, Zone).
refused(to_play(Card, Face), "305.1", not_playable_there(Card)) :- stranded(to_play(Card, Face), Card, _).

% 305.1, 307.1: a land, and a spell that nothing could give flash, need a main phase.
out_of_time :- reviewing(Player), not sorcery_timing(Player).
refused(to_play(Card, Face), "305.1", wrong_time(Card)) :- out_of_time, by_itself(to_play(Card, Face), Card, _).
ready_to_cast(Card) :- own_hand(Card).
ready_to_cast(Card) :- reviewing(Player), zone(Card, command), commander(Card), owner(Card, Player).
flash_about :- out_of_time, flash_is_granted.
flash_about :- out_of_time, in_force(_, flash_for(_)).
flash_about :- out_of_time, static_rule(Ability, _, flash_for(_)), working(on(_, Ability, _)).
refused(to_cast(Card, Face), "307.1", wrong_time(Card)) :-
    out_of_time, by_itself(to_cast(Card, Face), Card, _), ready_to_cast(Card), not may_be_quick(Face), not flash_about.

% 602.5, 107.5: what forbids an ability is known before it is activated, unless an effect changes its timing.
ability_offer(on(Object, Ability, Origin)) :-
    reviewing(_), open_option(to_activate(Object, Ability, Origin)), not with_unread_text(Ability).
considered(Instance, Player) :- ability_offer(Instance), reviewing(Player), not in_force(_, activates_at_once(_, _)).
open_to_untap(Object, Ability) :-
    ability_offer(on(Object, Ability, _)), maybe_tapped(Object), cost_includes(Ability, untap_symbol).
refused(to_activate(Object, Ability, Origin), Rule, Why) :-
    reviewing(_), forbidden(on(Object, Ability, Origin), Rule, Why), not open_to_untap(Object, Ability).

% 605.3a: a mana ability that costs only {T} has nothing else to announce or pay.
hindered :- reviewing(_), in_force(_, cant(tap, _, _)).
hindered :- reviewing(_), in_force(_, (costs_more(Set, _, _); additional_cost_for(Set, _))), reaches_mana_abilities(Set).
only_taps(to_activate(Object, Ability, Origin), Object) :-
    reviewing(_), considered(on(Object, Ability, Origin), _), mana_ability(Ability), activation_cost(Ability, tap_symbol),
    zone(Object, battlefield), not modal_text(Ability, _), not forbidden(on(Object, Ability, Origin), _, _), not hindered.
report(plainly_legal(Option)) :- only_taps(Option, Object), not maybe_tapped(Object).
report(to_try(Option, tapping_plainly(Object))) :- only_taps(Option, Object), maybe_tapped(Object).
status_read(Object) :- tapping_plainly(Object).
illegal("107.5", is_tapped(Object)) :- tapping_plainly(Object), tapped(Object).

% 601.2f: one payment serves for every choice of targets, unless some step of it asks about them.
%@ any_aim: the payment that is being tried stands for all of them
%@ [task settles] heeding_aim: try it for each instead
awaits(heeding_aim) :-
    any_aim, expression(aiming_at(_); single_target; all_targets; extra_targets; targeted_by_it; target(_); target(_, _, _);
        the(target(_))).

% 400.2: a card that nothing has looked at is listed once. In a graveyard or in exile, it needs a use there.
unseen_own(Card, Secret) :-
    reviewing(Player), single_secret(Secret), veiled(Card, Secret), zone(Card, (hand; graveyard; exile)),
    owner(Card, Player), not left_out(Card).
unseen_own(Card, Secret) :- reviewing(_), unseen_at_hand(Card), unseen(Card, Secret), not left_out(Card).
dealt_secret(Secret) :- reviewing(_), single_secret(Secret).
candidate_card(Printed) :- dealt_secret(Secret), dealt_from(Secret, Lot), lot_has(Lot, Printed, _).
posed(Question) :- dealt_secret(Secret), answered(Secret, Question, _).
might_be(Card, Lot, Printed) :-
    unseen_own(Card, Secret), dealt_from(Secret, Lot), lot_has(Lot, Printed, _),
    card_answer(Question, Printed, Answer) : answered(Secret, Question, Answer).
usable_as(Card, Printed) :- might_be(Card, _, Printed), unseen_at_hand(Card).
usable_as(Card, Printed) :- might_be(Card, _, Printed), zone(Card, Zone), used_from(Printed, Zone).
report(unseen_option(Card, Zone, hidden)) :- usable_as(Card, _), zone(Card, Zone).
report(unseen_option(Card, Zone, hidden)) :- reviewing(_), unseen_at_hand(Card), zone(Card, Zone), not left_out(Card).
report(unseen_option(Card, Zone, unknown)) :- reviewing(_), unseen_at_hand(Card), zone(Card, Zone), left_out(Card).
report(unseen_face(Face)) :- usable_as(_, Printed), face(Printed, _, Face).

% Where so few cards are left that one of those that were dealt has to be a certain card, they are named.
dealt_with(Card, Count) :-
    usable_as(Card, _), unseen(Card, Secret),
    Count = #count { Other : dealt_from(Secret, Lot), dealt_from(Other, Lot), single_secret(Other) }.
stock_of(Card, Printed, Total) :-
    might_be(Card, _, Printed), Total = #sum { Count, Lot : might_be(Card, Lot, Printed), lot_has(Lot, Printed, Count) }.
whole_stock(Card, Total) :- dealt_with(Card, _), Total = #sum { Count, Printed : stock_of(Card, Printed, Count) }.
awaits(asking_card(Secret, identity)) :-
    whole_stock(Card, Total), usable_as(Card, Printed), stock_of(Card, Printed, Count), dealt_with(Card, Dealt),
    Total - Count < Dealt, unseen(Card, Secret), single_secret(Secret).

#program cards.
partly_read(Face) :- listing_moves, envelope(Face, _, _).
partly_read(Face) :- listing_moves, unplaced(Face, _).
with_unread_text(Ability) :- listing_moves, inside(Ability, unread(_, _)).
may_be_quick(Face) :- listing_moves, face_has(Face, (type(instant); keyword(flash))).
may_be_quick(Face) :- listing_moves, static_rule(Ability, _, flash_for(_)), face_has(Face, ability(Ability, _)).
flash_is_granted :- listing_moves, term(gains(Text)), confers_keyword(Text, flash).
flash_is_granted :-
    listing_moves, term(gains(Text)), confers(Text, Ability), static_rule(Ability, _, flash_for(_)).
flash_is_granted :- listing_moves, keyword(sneak(_)).
gives_a_move(Ability) :- listing_moves, activation_cost(Ability, _).
gives_a_move(Ability) :-
    listing_moves, static_rule(Ability, _, (may_cast(_, _, _, _); may_play_land(_, _, _); special_action(_, _, _, _))).
used_from(Card, Zone) :-
    gives_a_move(Ability), works_in(Ability, Zone), Zone = (graveyard; exile), face_has(Face, ability(Ability, _)),
    face(Card, _, Face).
used_from(Card, graveyard) :- listing_moves, keyword_face(Card, _, "disturb").
used_from(Card, graveyard) :- listing_moves, face_has(Face, keyword(aftermath)), face(Card, _, Face).
