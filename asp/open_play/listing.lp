% Listing a player's legal moves. What is plain is decided for all objects at once, and the rest is tried.

% A move has to be legal however the earlier payments were made, as a `can` claim does.
add(claim_asked) :- opening, listing_moves, deciding_late.
add(made_before_claim(Debt)) :- opening, listing_moves, debt(Debt, _).

% 117.1: each option of the player with priority is reported as plainly illegal, as plainly legal, or as one to try.
%@ [task] reviewing(Player): report the options of this player, who has priority
%@ to_try(Option, Task): whether this option is legal is found by trying this task
%@ plainly_illegal(Option, Steps, Rule, Why): after so many steps this option would break this rule, and perhaps others
at_priority(Player) :- reviewing(Player).
option_decided(Option) :- option_refused(Option, _, _).
option_decided(Option) :- only_taps(Option, _).
report(plainly_illegal(Option, 0, Rule, Why)) :- option_refused(Option, Rule, Why), in_unplayable_zone(Option, _, _).
report(plainly_illegal(Option, 1, Rule, Why)) :-
    option_refused(Option, Rule, Why), not in_unplayable_zone(Option, _, _).
report(to_try(Option, Task)) :- reviewing(_), first_task(Option, Task), not option_decided(Option).

% A card is judged here only if it is wholly read, and no keyword or permission gives it another way to be played.
card_offer(Option, Card, Face) :-
    reviewing(_), open_option(Option), Option = (to_cast(Card, Face); to_play(Card, Face)).
has_unread(Card) :- card_offer(_, Card, _), card(Card, Printed), face(Printed, _, Face), partly_read(Face).
has_one_way_to_play(Option, Card, Face) :-
    card_offer(Option, Card, Face), card(Card, Printed), not keyword_face(Printed, Face, _), not has_unread(Card),
    not effect_may_permit(Card), not face_has(Face, keyword(aftermath)).

% 601.3, 305.1: with no permission, a card can't be played from a graveyard, a library or another player's hand.
own_hand(Card) :- reviewing(Player), zone(Card, hand), owner(Card, Player).
in_unplayable_zone(Option, Card, Zone) :-
    has_one_way_to_play(Option, Card, _), zone(Card, Zone), Zone = (hand; graveyard; library), not own_hand(Card).
option_refused(to_cast(Card, Face), "601.3", not_from_there(Card, Zone)) :-
    in_unplayable_zone(to_cast(Card, Face), Card, Zone).
option_refused(to_play(Card, Face), "305.1", not_playable_there(Card)) :-
    in_unplayable_zone(to_play(Card, Face), Card, _).

% 305.1: a land with no other way to be played needs its player's main phase and an empty stack.
lacks_sorcery_timing :- reviewing(Player), not sorcery_timing(Player).
option_refused(to_play(Card, Face), "305.1", wrong_time(Card)) :-
    lacks_sorcery_timing, has_one_way_to_play(to_play(Card, Face), Card, _).

% 117.1a, 307.1: a spell from the hand, or a commander, needs a main phase and an empty stack, if it is no instant and
% nothing could give it flash.
ready_to_cast(Card) :- own_hand(Card).
ready_to_cast(Card) :- reviewing(Player), zone(Card, command), commander(Card), owner(Card, Player).
flash_may_be_given :- lacks_sorcery_timing, flash_is_granted.
flash_may_be_given :- lacks_sorcery_timing, in_force(_, flash_for(_)).
flash_may_be_given :- lacks_sorcery_timing, static_rule(Ability, _, flash_for(_)), working(on(_, Ability, _)).
needs_sorcery_timing(Card, Face) :-
    lacks_sorcery_timing, has_one_way_to_play(to_cast(Card, Face), Card, _), ready_to_cast(Card),
    not may_be_cast_any_time(Face), not flash_may_be_given.
option_refused(to_cast(Card, Face), "307.1", wrong_time(Card)) :-
    needs_sorcery_timing(Card, Face), face_has(Face, type(sorcery)).
option_refused(to_cast(Card, Face), "117.1a", wrong_time(Card)) :-
    needs_sorcery_timing(Card, Face), not face_has(Face, type(sorcery)).

% 602.5: what forbids an ability is known before it is activated, unless an effect changes when abilities can be.
% 107.6: one with {Q} has to be tried if it is still open whether its source is tapped.
ability_offer(on(Object, Ability, Origin)) :-
    reviewing(_), open_option(to_activate(Object, Ability, Origin)), not with_unread_text(Ability).
activation_considered(Instance, Player) :-
    ability_offer(Instance), reviewing(Player), not in_force(_, activates_at_once(_, _)).
open_to_untap(Object, Ability) :-
    ability_offer(on(Object, Ability, _)), maybe_tapped(Object), cost_includes(Ability, untap_symbol).
option_refused(to_activate(Object, Ability, Origin), Rule, Why) :-
    reviewing(_), forbidden(on(Object, Ability, Origin), Rule, Why), not open_to_untap(Object, Ability).

% 605.3a: a mana ability that costs only {T} is legal if nothing forbids it, stops the tapping or adds to its cost.
%@ plainly_legal(Option): nothing can stand in the way of this option
tapping_for_mana_hindered :- reviewing(_), in_force(_, cant(tap, _, _)).
tapping_for_mana_hindered :-
    reviewing(_), in_force(_, (costs_more(Set, _, _); additional_cost_for(Set, _))), reaches_mana_abilities(Set).
only_taps(to_activate(Object, Ability, Origin), Object) :-
    reviewing(_), activation_considered(on(Object, Ability, Origin), _), mana_ability(Ability),
    activation_cost(Ability, tap_symbol), zone(Object, battlefield), not modal_text(Ability, _),
    not forbidden(on(Object, Ability, Origin), _, _), not tapping_for_mana_hindered.
report(plainly_legal(Option)) :- only_taps(Option, Object), not maybe_tapped(Object).

% 107.5: if an open payment may have tapped the source of a {T} mana ability, that is all that has to be tried.
%@ [task] tapping_plainly(Object): check that this permanent can be tapped for a cost, whatever was paid before
report(to_try(Option, tapping_plainly(Object))) :- only_taps(Option, Object), maybe_tapped(Object).
reads_tapped_status(Object) :- tapping_plainly(Object).
illegal("107.5", is_tapped(Object)) :- tapping_plainly(Object), tapped(Object).

% 601.2f: one payment serves for every choice of targets, unless some step of it asks about them.
%@ any_aim: the payment that is being tried stands for every choice of targets
%@ [task settles] heeding_aim: try the payment for each choice of targets instead
awaits(heeding_aim) :-
    any_aim,
    expression(aiming_at(_); single_target; all_targets; extra_targets; targeted_by_it; target(_); target(_, _, _);
        the(target(_))).

#program cards.
% A card's face isn't wholly read if any of its lines couldn't be. An ability isn't if any part of it couldn't be.
partly_read(Face) :- listing_moves, envelope(Face, _, _).
partly_read(Face) :- listing_moves, line_of_unknown_kind(Face, _).
with_unread_text(Ability) :- listing_moves, inside(Ability, unread(_, _)).

% A face may be cast at any time if it is an instant, has flash, or has an ability that is like flash.
may_be_cast_any_time(Face) :- listing_moves, face_has(Face, (type(instant); keyword(flash))).
may_be_cast_any_time(Face) :- listing_moves, static_rule(Ability, _, flash_for(_)), face_has(Face, ability(Ability, _)).

% Flash could come from a loaded card that grants it or something like it, or that has sneak.
flash_is_granted :- listing_moves, term(gains(Text)), gives_keyword(Text, flash).
flash_is_granted :-
    listing_moves, term(gains(Text)), gives_ability(Text, Ability), static_rule(Ability, _, flash_for(_)).
flash_is_granted :- listing_moves, keyword(sneak(_)).
