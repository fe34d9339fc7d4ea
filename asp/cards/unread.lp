% 113.6: a line that wasn't understood stops a line of play only where it could function.

%@ envelope(Face, Line, Clue): this much could be told of an unread line; see envelopes.grammar
%@ bears_unread(Values, Zone, Face, Line): what shows these values has an unread line that is at work in this zone
%@ unplaced(Face, Line): not even its kind could be told, so it might function anywhere

% 602.2, 603.2: an ability whose cost or trigger condition is known does nothing until it is activated or triggers.
unsupported(unread(Face, Line)) :-
    activating(_, on(Object, Ability, Origin), _), unread_ability(Ability, Face, Line),
    not ruled_out(on(Object, Ability, Origin)).
ruled_out(Instance) :- activating(_, Instance, _), forbidden(Instance, ("107.5"; "113.6"; "302.6"), _).
unsupported(unread(Face, Line)) :- fires(_, _, Ability), unread_ability(Ability, Face, Line).

% Any other line could do anything while its object is where it functions. That is so even if the object is about to
% lose it, as its effect could start in an earlier layer (613.6).
unsupported(unread(Face, Line)) :-
    layering, bears_unread(Values, Zone, Face, Line), starts_from(Object, Values), zone(Object, Zone).
unsupported(unread(Face, Line)) :-
    layering, at_work(Ability, Zone, Face, Line), values_have(Values, ability(Ability, _)),
    starts_from(Object, Values), zone(Object, Zone).

% 113.6h: or as it enters the battlefield.
unsupported(unread(Face, Line)) :-
    layering, arriving(Object), starts_from(Object, Values), bears_unread(Values, battlefield, Face, Line).
unsupported(unread(Face, Line)) :-
    layering, arriving(Object), starts_from(Object, Values), values_have(Values, ability(Ability, _)),
    at_work(Ability, battlefield, Face, Line).

% 113.6f: leave to cast or play a card from a zone matters once a player tries to.
unsupported(unread(Face, Line)) :-
    reaching_for(_, Card), zone(Card, Zone), card(Card, Printed), face(Printed, _, Face), lets_play(Face, Line, Zone).

% 702.47c: a spell gains the text of a card that is spliced onto it.
unsupported(unread(Face, Line)) :- spliced_on(Card, _), shows(Card, Face), envelope(Face, Line, kind(spell)).

% 702.37e, 702.168d: the cost that turns a face-down permanent up is read from its card.
unsupported(unread(Face, Line)) :-
    layering, hides_unread(Face, Line), hidden_as(Object, _), face_up_values(Object, Face).

% 113.10: an object can have the activated abilities of a card in any zone.
unsupported(unread(Face, Line)) :-
    pending(Effect, borrows_activated(Set)), reading(Effect, _, Set, Lender), has(Lender, ability(Ability, _)),
    stands_for_activated(Ability, Face, Line), zone(Lender, _).

% A line of no known kind stops everything, even face down. The second side of a card matters only once it is up.
unsupported(unread(Face, Line)) :- setting_up, unplaced(Face, Line), not second_side(Face).
unsupported(unread(Face, Line)) :- casting(_, _, Face, _), unplaced(Face, Line).
unsupported(unread(Face, Line)) :- playing(_, _, Face), unplaced(Face, Line).
unsupported(unread(Face, Line)) :- layering, unplaced(Face, Line), shows(Object, Face), laid_out(Object).

% 106.7: cards ask only what lands could produce.
beside_the_point(Object, Ability) :-
    survey_round(_), unread_ability(Ability, _, _), has(Object, ability(Ability, _)), not has(Object, type(land)),
    not claims_on(could_produce).

#program cards.
unread_ability(Ability, Face, Line) :- inside(Ability, unread(Face, Line)).
clue(Ability, Clue) :- unread_ability(Ability, Face, Line), envelope(Face, Line, Clue).
placed(Ability) :- clue(Ability, kind(_)), not label_looked_for, not shapeless(Ability).
placed(Ability) :- clue(Ability, keyword(Name)), keyword_zone(Name, _), not looked_for(Name), not shapeless(Ability).
unplaced(Face, Line) :- unread_ability(Ability, Face, Line), not placed(Ability).

% 113.6b: a custom line may say in its own words where it works. Then only a cost or trigger condition is certain.
shapeless(Ability) :- clue(Ability, freely_worded), not outlined(Ability).
roams(Ability) :- clue(Ability, freely_worded).

% 113.6n, 103.6: what is done before the game does nothing in one that is under way.
in_game_clue(Ability, Clue) :- clue(Ability, Clue), not clue(Ability, kind(before_the_game)).

% 113.6b, 113.6m: a line that says where its object is, or moves it out of a zone, works there.
could_work_in(Ability, Zone) :- in_game_clue(Ability, itself_in(Zone)).
says_where(Ability) :- clue(Ability, (itself_in(_); played_from(_))).

% 113.6c, 113.6j, 113.6k: one that speaks of its object as a card, with no zone that could be read, may work in any.
roams(Ability) :- in_game_clue(Ability, itself_as(card)), not says_where(Ability).
% 113.6a, 604.3a: so may one that could define a characteristic.
roams(Ability) :- in_game_clue(Ability, describes_itself), clue(Ability, kind(static; spell)).
% And so may a line of no known kind.
roams(Ability) :- unread_ability(Ability, _, _), not placed(Ability).
could_work_in(Ability, (battlefield; stack; hand; graveyard; library; exile; command)) :- roams(Ability).

% 113.6, 113.6d, 113.6e, 113.6g: a spell's instructions work on the stack, and so does a line about its own spell.
could_work_in(Ability, stack) :- in_game_clue(Ability, (kind(spell); itself_as(spell); played_from(_))).

% 113.6f: leave to play a card from a zone is used there. So is an ability that has it played from there.
lets_play(Face, Line, Zone) :- envelope(Face, Line, played_from(Zone)).
could_work_in(Ability, Zone) :- clue(Ability, played_from(Zone)), clue(Ability, kind(activated; triggered)).

% 113.6: anything else works on the battlefield.
about_its_spell(Ability) :- clue(Ability, kind(static)), clue(Ability, all_about_its_spell).
could_work_in(Ability, battlefield) :- in_game_clue(Ability, itself_as(permanent)).
could_work_in(Ability, battlefield) :-
    clue(Ability, kind(activated; triggered; static)), not says_where(Ability), not about_its_spell(Ability).

% 205.3c, 306.5b: a subtype that is on no list could bring rules for a spell or permanent, and so could a loyalty of X.
% Elsewhere such a subtype is one more of its card's type.
placed(Ability) :- clue(Ability, partly_printed).
could_work_in(Ability, (stack; battlefield)) :- clue(Ability, partly_printed).
unlisted(Face, Subtype) :- printed(Face, subtype(Subtype)), not subtypes(_, Subtype).
subtype_of(Subtype, creature) :- unlisted(Face, Subtype), printed(Face, type(creature)).
subtype_of(Subtype, Type) :- unlisted(Face, Subtype), printed(Face, type(Type)), not printed(Face, type(creature)).

% Keywords that go unread for their cost, or for want of a rule. Any other might work anywhere.
could_work_in(Ability, Zone) :- clue(Ability, keyword(Name)), keyword_zone(Name, Zone).
% 702.6a, 702.11a, 702.16a, 702.21a, 702.24a, 702.30a, 702.43a, 702.54a, 702.151a, 702.167a: those of permanents.
keyword_zone(("equip"; "hexproof"; "protection"; "ward"; "cumulative_upkeep"; "echo"; "modular"; "bloodthirst";
    "reconfigure"; "craft"; "aura_swap"; "transfigure"; "space_sculptor"; "partner_with"), battlefield).
% 113.6d, 702.27a, 702.33a, 702.42a, 702.119a: those of spells.
keyword_zone(("buyback"; "kicker"; "entwine"; "emerge"; "offering"; "epic"; "cipher"; "assist"; "mutate"; "spree";
    "tiered"; "paradigm"; "teamwork"), stack).
% 702.35a, 702.47a: those of cards in a hand.
keyword_zone(("madness"; "splice"), hand).
% 702.34a, 702.138a: those that let a card be cast from a graveyard.
keyword_zone(("flashback"; "escape"), stack).
lets_play(Face, Line, graveyard) :- envelope(Face, Line, keyword("flashback"; "escape")).
% 702.37a, 702.168a: those that let it be cast face down.
hides_unread(Face, Line) :- envelope(Face, Line, keyword("morph"; "disguise")).
keyword_zone(("morph"; "disguise"), stack).
lets_play(Face, Line, hand) :- hides_unread(Face, Line).
% A card or a claim can ask whether an object has a keyword, wherever the object is.
looked_for(@name(Keyword)) :- term(is(keyword(Keyword)); non(keyword(Keyword))).
looked_for(Name) :- claims_on(keyword(Name)).

% An ability whose cost or trigger condition was read waits in those zones, besides any that they imply.
outlined(Ability) :- unread_ability(Ability, _, _), effect_of(Ability, _).
special_zone(Ability, Zone) :- outlined(Ability), could_work_in(Ability, Zone), says_where(Ability).
works_in(Ability, Zone) :- outlined(Ability), could_work_in(Ability, Zone).
% Any other is at work in them all the time.
at_work(Ability, Zone, Face, Line) :-
    unread_ability(Ability, Face, Line), could_work_in(Ability, Zone), not outlined(Ability).
at_work(Ability, stack, Face, Line) :- unread_ability(Ability, Face, Line), clue(Ability, kind(spell)).
stands_for_activated(Ability, Face, Line) :-
    unread_ability(Ability, Face, Line), not outlined(Ability),
    clue(Ability, (kind(activated); keyword("equip"; "reconfigure"; "craft"; "aura_swap"; "transfigure"))).
bears_unread(Values, Zone, Face, Line) :- at_work(Ability, Zone, Face, Line), face_has(Values, ability(Ability, _)).

% 605.1a: an ability that speaks of adding mana could be a mana ability, so a payment tries it.
adds_mana(Ability) :- outlined(Ability), clue(Ability, speaks_of(mana)).
% 602.1b: it could be open to other players.
restriction(Ability, by_any_player) :- activation_cost(Ability, _), clue(Ability, speaks_of(who_may_activate)).
% An action that picks an ability by its cost or keyword could mean one whose cost wasn't read.
described_as(Action, Ability, partly) :- picks_ability(Action), cost_includes(Ability, unread(_, _)).
