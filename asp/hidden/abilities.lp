% An unseen card is named wherever its own abilities could matter: where one could act, as one could react to its move,
% and as it becomes a spell or a face-up permanent. So no ability is missed by leaving a card unseen.

% A library that is left out is defined to have no card that acts by itself. An answer says so once one of its cards is
% moved, revealed or searched for.
%! [overall] plain_library: a library that is left out has enough cards, and none that acts by itself, as by miracle or dredge
assumed(plain_library) :- moved(_, Old, _, _), zone(Old, library), unseen(Old, Secret), dealt_from(Secret, any_card).
assumed(plain_library) :- splitting(Pile, _), unseen(Pile, Secret), dealt_from(Secret, any_card).
assumed(plain_library) :-
    searches_zones(Context, Whose, _, _), searched_zone(library, _), member(Context, Whose, Player),
    owner(Pile, Player), zone(Pile, library), unseen(Pile, Secret), dealt_from(Secret, any_card).

% A library that is left out has no size, so needing all of its cards is refused.
unsupported(library_left_out) :-
    needs_top_cards(Player, Count), owner(Pile, Player), zone(Pile, library), from_omitted_library(Pile),
    copies(Pile, Size), Count >= Size.

% 113.6: some abilities work outside the battlefield. An unseen card is first asked whether it has one, if it might be a
% card that acts in the zone it is going to, or that reacts to what is happening to it.
ability_may_matter(Secret, acts_in(Zone)) :-
    under_review(Event), event(Event, move(Zone), Old, _), unseen(Old, Secret), may_act_in(Card, Zone),
    may_include_card(Secret, Card).
ability_may_matter(Secret, reacts_to(Verb)) :-
    describes(_, Verb, Subject, _), unseen(Subject, Secret), reacts_to_own(Card, Verb), may_include_card(Secret, Card).
may_include_card(Secret, Card) :- dealt_from(Secret, Lot), lot_has(Lot, Card, _).
may_include_card(Secret, Card) :- packed(Secret, _, Card, _).
awaits(asking_card(Secret, Question)) :- ability_may_matter(Secret, Question), not answered(Secret, Question, _).

% That an unknown card doesn't react to an event can't be assumed of a card that a claim names, so that is refused.
unsupported(depends_on_unknown(Player, whether(is(name(Name))))) :-
    describes(_, Verb, Subject, _), unseen(Subject, Secret), reacts_to_own(Card, Verb), dealt_from(Secret, any_card),
    claims_on((aspect(name(Name)); triggered(Name))), face(Card, _, Face), face_has(Face, name(Name)),
    owner(Subject, Player).

% 110.1, 112.1: a card is named before it becomes a permanent or a spell, unless it does so face down.
goes_face_down(Object) :- sent_to(Object, battlefield, face_down).
goes_face_down(Object) :- following(_, (hide(_, _, _); manifest_dread(_))), unseen(Object, _).
awaits(asking_card(Secret, identity)) :-
    moving(Object, (battlefield; stack)), unseen(Object, Secret), not goes_face_down(Object).
awaits(asking_card(Secret, identity)) :-
    under_review(Event), event(Event, move(battlefield), _, New), characteristics_open(New, Secret).

#program cards.

% 113.6: a card may act in a library, hand, graveyard or exile if an ability of it works there. The abilities that never
% act by themselves are listed, so that a new kind can only cost time.
works_off_battlefield(Card, Ability, Zone) :-
    works_in(Ability, Zone), Zone = (library; hand; graveyard; exile), face_has(Face, ability(Ability, _)),
    face(Card, _, Face).
may_act_in(Card, Zone) :- works_off_battlefield(Card, Ability, Zone), not never_acts_by_itself(Ability).
off_battlefield_ability(Ability) :- works_off_battlefield(_, Ability, _).

% 602.1: an activated ability does nothing until a player activates it, which names its card. A mana ability is the
% exception, as it could help to pay.
never_acts_by_itself(Ability) :-
    off_battlefield_ability(Ability), activation_cost(Ability, _), not mana_ability(Ability).

% A card reacts to a verb if it triggers on, or replaces, that happening to itself.
own_pattern(Ability, Pattern) :- off_battlefield_ability(Ability), trigger_of(Ability, Pattern).
own_pattern(Ability, Pattern) :- off_battlefield_ability(Ability), static_rule(Ability, _, replaces(Pattern, _)).
own_pattern(Ability, (First; Second)) :- own_pattern(Ability, either(First, Second)).
own_pattern(Ability, Inner) :- own_pattern(Ability, (where(Inner, _); per(_, Inner))).
own_event(Ability, event(Verb, Subject, Other), Verb) :-
    own_pattern(Ability, event(Verb, Subject, Other)), Subject = (this; and(this, _)).
reacts_to_own(Card, Verb) :- works_off_battlefield(Card, Ability, _), own_event(Ability, _, Verb).

% A triggered ability that watches only its own card doesn't act by itself while the card lies still.
watches_other_things(Ability) :-
    own_pattern(Ability, Pattern), not own_event(Ability, Pattern, _), @name(Pattern) != "either",
    @name(Pattern) != "where", @name(Pattern) != "per".
never_acts_by_itself(Ability) :-
    off_battlefield_ability(Ability), trigger_of(Ability, _), not watches_other_things(Ability).

% A static ability doesn't act by itself if it only changes its own card, replaces its events, lets it be played, or
% offers a special action. One that grants abilities may.
waits_to_be_used(Rule) :- static_rule(_, _, Rule), Rule = (special_action(_, _, _, _); replaces(_, _)).
waits_to_be_used(Rule) :-
    static_rule(_, _, Rule), Rule = (may_cast(_, Cards, _, _); may_play_land(_, Cards, _)), Cards = (this; this_in(_)).
watches_other_things(Ability) :-
    off_battlefield_ability(Ability), static_rule(Ability, _, Rule), not waits_to_be_used(Rule).
watches_other_things(Ability) :- off_battlefield_ability(Ability), static_change(Ability, Set, _, _), Set != this.
watches_other_things(Ability) :- off_battlefield_ability(Ability), static_change(Ability, _, _, gains(_)).
never_acts_by_itself(Ability) :-
    off_battlefield_ability(Ability), text(Ability, static(_)), not watches_other_things(Ability).

% 604.3: a card's static ability that works outside the battlefield, as a characteristic-defining one does, may change
% the card in that ability's layer.
changes_itself_in(Card, Layer) :-
    works_off_battlefield(Card, Ability, _), static_change(Ability, _, Sublayer, _), within_layer(Sublayer, Layer).

% A line that wasn't read could do anything, wherever it is at work.
may_act_in(Card, Zone) :- has_unread_line_in(Face, Zone, _, _), face(Card, _, Face).
