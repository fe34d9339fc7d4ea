% Lines of card text that weren't understood. Such a line makes a line of play unsupported, but only where it could
% function. What could be told of it is its envelope.

% 602.2, 603.2: an ability whose cost or trigger condition was read matters only once it is activated or triggers.
% An activation that is illegal for its zone, a tapped source or summoning sickness is just illegal.
unsupported(unread(Face, Line)) :-
    activating(_, on(Object, Ability, Origin), _), unread_ability(Ability, Face, Line),
    not cannot_be_activated_anyway(on(Object, Ability, Origin)).
cannot_be_activated_anyway(Instance) :- activating(_, Instance, _), forbidden(Instance, ("107.5"; "113.6"; "302.6"), _).
unsupported(unread(Face, Line)) :- fires(_, _, Ability), unread_ability(Ability, Face, Line).

% Any other line could do anything while its object is where it functions. That is so even if the object is about to
% lose it, as its effect could start in an earlier layer (613.6).
%@ has_unread_line_in(Values, Zone, Face, Line): what shows these values has an unread line that is active in the zone
unsupported(unread(Face, Line)) :-
    layering, has_unread_line_in(Values, Zone, Face, Line), starts_from(Object, Values), zone(Object, Zone).
unsupported(unread(Face, Line)) :-
    layering, always_active_in(Ability, Zone, Face, Line), values_have(Values, ability(Ability, _)),
    starts_from(Object, Values), zone(Object, Zone).

% 113.6h: an unread line that functions on the battlefield also matters as its object enters.
unsupported(unread(Face, Line)) :-
    layering, arriving(Object), starts_from(Object, Values), has_unread_line_in(Values, battlefield, Face, Line).
unsupported(unread(Face, Line)) :-
    layering, arriving(Object), starts_from(Object, Values), values_have(Values, ability(Ability, _)),
    always_active_in(Ability, battlefield, Face, Line).

% 113.6f: an unread line that may let its card be cast or played from a zone matters once a player tries to.
unsupported(unread(Face, Line)) :-
    tries_to_play(_, Card), zone(Card, Zone), card(Card, Printed), face(Printed, _, Face),
    may_allow_play_from(Face, Line, Zone).
#program cards.
may_allow_play_from(Face, Line, Zone) :- envelope(Face, Line, played_from(Zone)).

#program base.

% 702.47c: an unread line of a card that is spliced onto a spell matters, since the spell gains that text.
unsupported(unread(Face, Line)) :- spliced_on(Card, _), shows(Card, Face), envelope(Face, Line, kind(spell)).

% 702.37e, 702.168d: an unread morph or disguise line matters while its permanent is face down, as it has the cost of
% turning it up.
unsupported(unread(Face, Line)) :-
    layering, unread_morph(Face, Line), face_down_by(Object, _), face_up_values(Object, Face).

% An unread line that could be an activated ability matters once another object gains its card's activated abilities.
unsupported(unread(Face, Line)) :-
    pending(Effect, borrows_activated(Set)), effect_value(Effect, _, Set, Lender), has(Lender, ability(Ability, _)),
    unread_activated(Ability, Face, Line), zone(Lender, _).
#program cards.
unread_activated(Ability, Face, Line) :-
    unread_ability(Ability, Face, Line), not only_effect_unread(Ability),
    clue(Ability, (kind(activated); keyword("equip"; "reconfigure"; "craft"; "aura_swap"; "transfigure"))).

#program base.

% A line of no known kind stops everything, even face down. On a card's second side, it matters only once that is up.
%@ line_of_unknown_kind(Face, Line): not even the kind of this unread line could be told, so it might function anywhere
unsupported(unread(Face, Line)) :- setting_up, line_of_unknown_kind(Face, Line), not inactive_face(Face).
unsupported(unread(Face, Line)) :- casting(_, _, Face, _), line_of_unknown_kind(Face, Line).
unsupported(unread(Face, Line)) :- playing_land(_, _, Face), line_of_unknown_kind(Face, Line).
unsupported(unread(Face, Line)) :- layering, line_of_unknown_kind(Face, Line), shows(Object, Face), in_view(Object).

% Cards ask only what lands could produce (106.7), so for that the unread abilities of nonlands don't matter.
left_out_of_trials(Object, Ability) :-
    starting_trial_round(_), unread_ability(Ability, _, _), has(Object, ability(Ability, _)),
    not has(Object, type(land)), not claims_on(could_produce).

#program cards.

% The envelope gives clues about the ability that an unread line stands for. Its kind is known if a clue gives it, or
% names a keyword that is listed below. It isn't if a card or claim asks for a keyword that the line could be.
%@ envelope(Face, Line, Clue): this much could be told of the unread line; see envelopes.grammar
unread_ability(Ability, Face, Line) :- inside(Ability, unread(Face, Line)).
clue(Ability, Clue) :- unread_ability(Ability, Face, Line), envelope(Face, Line, Clue).
kind_is_known(Ability) :- clue(Ability, kind(_)), not dash_keyword_claimed, not kind_is_uncertain(Ability).
kind_is_known(Ability) :-
    clue(Ability, keyword(Name)), keyword_zone(Name, _), not keyword_asked_about(Name), not kind_is_uncertain(Ability).
line_of_unknown_kind(Face, Line) :- unread_ability(Ability, Face, Line), not kind_is_known(Ability).

% A card or a claim can ask whether an object has a keyword, wherever the object is.
keyword_asked_about(@name(Keyword)) :- term(is(keyword(Keyword)); non(keyword(Keyword))).
keyword_asked_about(Name) :- claims_on(keyword(Name)).

% 113.6b: a custom line may say in its own words where it works. Then only a cost or trigger condition is certain.
kind_is_uncertain(Ability) :- clue(Ability, freely_worded), not only_effect_unread(Ability).
could_work_anywhere(Ability) :- clue(Ability, freely_worded).

% 113.6n, 103.6: what is done before the game does nothing in one that is under way.
in_game_clue(Ability, Clue) :- clue(Ability, Clue), not clue(Ability, kind(before_the_game)).

% 113.6b, 113.6m: an unread line that says where its object is, or moves it out of a zone, could work there.
could_work_in(Ability, Zone) :- in_game_clue(Ability, itself_in(Zone)).
says_where(Ability) :- clue(Ability, (itself_in(_); played_from(_))).

% An unread line could work in any zone if it calls its object a card and no zone could be read (113.6c, 113.6j,
% 113.6k), if it could define a characteristic (113.6a, 604.3a), or if its kind is unknown.
could_work_anywhere(Ability) :- in_game_clue(Ability, itself_as(card)), not says_where(Ability).
could_work_anywhere(Ability) :- in_game_clue(Ability, describes_itself), clue(Ability, kind(static; spell)).
could_work_anywhere(Ability) :- unread_ability(Ability, _, _), not kind_is_known(Ability).
could_work_in(Ability, (battlefield; stack; hand; graveyard; library; exile; command)) :- could_work_anywhere(Ability).

% 113.6d, 113.6e, 113.6g: an unread line could work on the stack if it is a spell's instruction, or about its own spell.
could_work_in(Ability, stack) :- in_game_clue(Ability, (kind(spell); itself_as(spell); played_from(_))).

% 113.6b: an unread activated or triggered ability that has its card played from a zone could work in that zone.
could_work_in(Ability, Zone) :- clue(Ability, played_from(Zone)), clue(Ability, kind(activated; triggered)).

% 113.6: an unread line could work on the battlefield, unless it says where it works or is all about its own spell.
about_its_spell(Ability) :- clue(Ability, kind(static)), clue(Ability, all_about_its_spell).
could_work_in(Ability, battlefield) :- in_game_clue(Ability, itself_as(permanent)).
could_work_in(Ability, battlefield) :-
    clue(Ability, kind(activated; triggered; static)), not says_where(Ability), not about_its_spell(Ability).

% A subtype that is on no list could bring rules for a spell or permanent, and so could a loyalty of X (306.5b).
% 205.3c: in other zones, such a subtype is one more of its card's type.
kind_is_known(Ability) :- clue(Ability, partly_printed).
could_work_in(Ability, (stack; battlefield)) :- clue(Ability, partly_printed).
unlisted_subtype(Face, Subtype) :- printed(Face, subtype(Subtype)), not subtypes(_, Subtype).
subtype_of(Subtype, creature) :- unlisted_subtype(Face, Subtype), printed(Face, type(creature)).
subtype_of(Subtype, Type) :-
    unlisted_subtype(Face, Subtype), printed(Face, type(Type)), not printed(Face, type(creature)).

% Some keywords go unread for their cost, or for want of a rule. These ones work only on the battlefield.
could_work_in(Ability, Zone) :- clue(Ability, keyword(Name)), keyword_zone(Name, Zone).
keyword_zone(("equip"; "hexproof"; "protection"; "ward"; "cumulative_upkeep"; "echo"; "modular"; "bloodthirst";
    "reconfigure"; "craft"; "aura_swap"; "transfigure"; "space_sculptor"; "partner_with"), battlefield).

% These unread keywords work only on the stack (113.6d), or only in a hand.
keyword_zone(("buyback"; "kicker"; "entwine"; "emerge"; "offering"; "epic"; "cipher"; "assist"; "mutate"; "spree";
    "tiered"; "paradigm"; "teamwork"), stack).
keyword_zone(("madness"; "splice"), hand).

% Unread flashback and escape matter on the stack, and to an attempt to cast the card from a graveyard.
keyword_zone(("flashback"; "escape"), stack).
may_allow_play_from(Face, Line, graveyard) :- envelope(Face, Line, keyword("flashback"; "escape")).

% Unread morph and disguise matter on the stack, and to an attempt to cast the card from a hand.
unread_morph(Face, Line) :- envelope(Face, Line, keyword("morph"; "disguise")).
keyword_zone(("morph"; "disguise"), stack).
may_allow_play_from(Face, Line, hand) :- unread_morph(Face, Line).

% An ability whose cost or trigger condition was read waits in the zones where it could work, and any that those imply.
only_effect_unread(Ability) :- unread_ability(Ability, _, _), effect_of(Ability, _).
functions_only_in(Ability, Zone) :- only_effect_unread(Ability), could_work_in(Ability, Zone), says_where(Ability).
works_in(Ability, Zone) :- only_effect_unread(Ability), could_work_in(Ability, Zone).

% Any other unread line counts as active all the time, in each zone where it could work.
always_active_in(Ability, Zone, Face, Line) :-
    unread_ability(Ability, Face, Line), could_work_in(Ability, Zone), not only_effect_unread(Ability).
always_active_in(Ability, stack, Face, Line) :- unread_ability(Ability, Face, Line), clue(Ability, kind(spell)).
has_unread_line_in(Values, Zone, Face, Line) :-
    always_active_in(Ability, Zone, Face, Line), face_has(Values, ability(Ability, _)).

% 605.1a: an unread effect that speaks of adding mana could make a mana ability, so a payment tries it.
adds_mana(Ability) :- only_effect_unread(Ability), clue(Ability, speaks_of(mana)).

% 602.1b: an unread ability that speaks of who may activate it could be open to any player.
restriction(Ability, by_any_player) :- activation_cost(Ability, _), clue(Ability, speaks_of(who_may_activate)).

% An action that picks an ability by its cost or keyword could mean one whose cost wasn't read.
described_as(Action, Ability, partly) :- picks_ability(Action), cost_includes(Ability, unread(_, _)).
