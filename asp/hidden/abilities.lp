% 113.6: a card whose ability could do something where it is, or as it moves, can't stay unseen.

% A library that is left out is defined to have no such card. An answer says so once one is moved, revealed or sought.
%! [overall] plain_library: a library that is left out has enough cards, and none that acts by itself, as by miracle or dredge
assumed(plain_library) :- moved(_, Old, _, _), zone(Old, library), unseen(Old, Secret), dealt_from(Secret, any_card).
assumed(plain_library) :- splitting(Pile, _), unseen(Pile, Secret), dealt_from(Secret, any_card).
assumed(plain_library) :-
    hunt(Context, Whose, _, _), hunted_zone(library, _), member(Context, Whose, Player), owner(Pile, Player),
    zone(Pile, library), unseen(Pile, Secret), dealt_from(Secret, any_card).
% It has no size, so nothing can use it up.
unsupported(library_left_out) :-
    wants_top(Player, Count), owner(Pile, Player), zone(Pile, library), left_out(Pile), copies(Pile, Size), Count >= Size.

matters(Secret, acts_in(Zone)) :-
    under_review(Event), event(Event, move(Zone), Old, _), unseen(Old, Secret), restless(Card, Zone), may_hold(Secret, Card).
matters(Secret, reacts_to(Verb)) :-
    describes(_, Verb, Subject, _), unseen(Subject, Secret), touchy(Card, Verb), may_hold(Secret, Card).
% That can't be assumed of a card that a claim names.
unsupported(depends_on_unknown(Player, whether(is(name(Name))))) :-
    describes(_, Verb, Subject, _), unseen(Subject, Secret), touchy(Card, Verb), dealt_from(Secret, any_card),
    claims_on((aspect(name(Name)); triggered(Name))), face(Card, _, Face), face_has(Face, name(Name)), owner(Subject, Player).
may_hold(Secret, Card) :- dealt_from(Secret, Lot), lot_has(Lot, Card, _).
may_hold(Secret, Card) :- packed(Secret, _, Card, _).
awaits(asking_card(Secret, Question)) :- matters(Secret, Question), not answered(Secret, Question, _).

% 110.1, 112.1: nor can a permanent or a spell, unless it is face down.
goes_face_down(Object) :- sent(Object, battlefield, face_down).
goes_face_down(Object) :- following(_, (hide(_, _, _); manifest_dread(_))), unseen(Object, _).
awaits(asking_card(Secret, identity)) :-
    moving(Object, (battlefield; stack)), unseen(Object, Secret), not goes_face_down(Object).
awaits(asking_card(Secret, identity)) :-
    under_review(Event), event(Event, move(battlefield), _, New), veiled(New, Secret).

#program cards.
stowed(Card, Ability, Zone) :-
    works_in(Ability, Zone), Zone = (library; hand; graveyard; exile), face_has(Face, ability(Ability, _)),
    face(Card, _, Face).
restless(Card, Zone) :- stowed(Card, Ability, Zone), not at_rest(Ability).
away(Ability) :- stowed(_, Ability, _).

% What is known to be at rest is listed, so that a new kind of ability can only cost time.
% 602.1: an activated ability waits for a player to name its card. A mana ability could help to pay.
at_rest(Ability) :- away(Ability), activation_cost(Ability, _), not mana_ability(Ability).

own_pattern(Ability, Pattern) :- away(Ability), trigger_of(Ability, Pattern).
own_pattern(Ability, Pattern) :- away(Ability), static_rule(Ability, _, replaces(Pattern, _)).
own_pattern(Ability, (First; Second)) :- own_pattern(Ability, either(First, Second)).
own_pattern(Ability, Inner) :- own_pattern(Ability, (where(Inner, _); per(_, Inner))).
own_event(Ability, event(Verb, Subject, Other), Verb) :-
    own_pattern(Ability, event(Verb, Subject, Other)), Subject = (this; and(this, _)).
looks_around(Ability) :-
    own_pattern(Ability, Pattern), not own_event(Ability, Pattern, _), @name(Pattern) != "either",
    @name(Pattern) != "where", @name(Pattern) != "per".
touchy(Card, Verb) :- stowed(Card, Ability, _), own_event(Ability, _, Verb).
at_rest(Ability) :- away(Ability), trigger_of(Ability, _), not looks_around(Ability).

waits_to_be_used(Rule) :- static_rule(_, _, Rule), Rule = (special_action(_, _, _, _); replaces(_, _)).
waits_to_be_used(Rule) :-
    static_rule(_, _, Rule), Rule = (may_cast(_, Cards, _, _); may_play_land(_, Cards, _)), Cards = (this; this_in(_)).
looks_around(Ability) :- away(Ability), static_rule(Ability, _, Rule), not waits_to_be_used(Rule).
looks_around(Ability) :- away(Ability), static_change(Ability, Set, _, _), Set != this.
looks_around(Ability) :- away(Ability), static_change(Ability, _, _, gains(_)).
at_rest(Ability) :- away(Ability), text(Ability, static(_)), not looks_around(Ability).
shifts(Card, (Layer + 1) / 10) :- stowed(Card, Ability, _), static_change(Ability, _, Layer, _).

% A line that wasn't read could do anything, wherever it is at work.
restless(Card, Zone) :- bears_unread(Face, Zone, _, _), face(Card, _, Face).
