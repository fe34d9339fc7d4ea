% The footprint (vocabulary.lp) of a trigger that returns its own card to the battlefield, or makes a token copy of its
% source. What enters is known only from the source, so it is worked out when the triggers are ordered.

%@ returns_or_copies_source(Part, Way): the ability returns its card (`comeback`), or makes a token copy (`copy`)

#program cards.

% 702.79a, 702.93a: persist and undying return their own card with one counter (keywords/triggered.lp). Such a return is
% known if it is at most tapped, under its owner or you, and with one +1/+1 or -1/-1 counter.
% Any other could do anything.
entry_manner(Part, Place, How) :- may_follow(Part, Place, move((this; this_in(graveyard)), battlefield, How)).
entry_manner(Part, Place, (First; Second)) :- entry_manner(Part, Place, and(First, Second)).
plain_manner(How) :-
    entry_manner(_, _, How),
    How = (and(_, _); nothing; its_owner; under(you); tapped; with_counters((pt(1, 1); pt(-1, -1)), n(1))).
may_do_anything(Part) :- entry_manner(Part, _, How), not plain_manner(How).

% Returning a card reads whether it is still there, changes the graveyard, and may put a counter on it.
causes_event(Part, Place, comeback) :- entry_manner(Part, Place, _).
returns_or_copies_source(Part, comeback) :- entry_manner(Part, _, _).
footprint_reads(Part, departures) :- entry_manner(Part, _, _).
footprint_writes(Part, piles) :- entry_manner(Part, _, _).
footprint_writes(Part, event(counters)) :- entry_manner(Part, _, with_counters(_, _)).
comes_back_smaller(Part) :- entry_manner(Part, _, with_counters(pt(-1, -1), _)).

% A token copy of the source reads the source. Both a copy and a returned card are new arrivals.
causes_event(Part, Place, token) :- may_follow(Part, Place, create(_, _, copy_of(this), (nothing; tapped))).
returns_or_copies_source(Part, copy) :- may_follow(Part, _, create(_, _, copy_of(this), _)).
footprint_reads(Part, permanents) :- returns_or_copies_source(Part, copy).
footprint_writes(Part, arrivals(any; card)) :- returns_or_copies_source(Part, _).

#program base.

% 707.2: a copy has its source's copiable values, which are the face it shows unless it is a copy or face down. A card
% returns with its first face. If the face isn't known, or such an ability is set off by another, nothing commutes.
source_to_recreate(Resolving, Way, Source) :-
    trigger_to_order(Trigger, Resolving), returns_or_copies_source(Resolving, Way), bound(Trigger, this, Source).
enters_with_face(Resolving, Source, Face) :-
    source_to_recreate(Resolving, comeback, Source), card(Source, Card), face(Card, 1, Face).
enters_with_face(Resolving, Source, Face) :-
    source_to_recreate(Resolving, copy, Source), shows(Source, Face), face_has(Face, type(_)),
    not copy_effect(Source, _, _, _), not face_down_by(Source, _).
commutes_with_nothing(Resolving) :-
    source_to_recreate(Resolving, _, Source), not enters_with_face(Resolving, Source, _).
commutes_with_nothing(Resolving) :- may_set_off(Resolving, Part), returns_or_copies_source(Part, _).

% What enters is an arrival of each of its types and subtypes, and brings its abilities into play.
may_write(Resolving, arrivals(Class)) :-
    enters_with_face(Resolving, _, Face), face_has(Face, Class), Class = (type(_); subtype(_)).
may_start_working(Ability) :- enters_with_face(_, _, Face), face_has(Face, ability(Ability, _)).

% 704.5f, 704.5j, 611.3a: the trigger commutes with nothing if what enters might have no toughness, has a supertype, is
% an Aura, Saga, planeswalker or battle, or has a static ability that changes characteristics.
survives_entering(Resolving, Face) :-
    enters_with_face(Resolving, _, Face), face_has(Face, toughness(Toughness)), Toughness > 1.
survives_entering(Resolving, Face) :-
    enters_with_face(Resolving, _, Face), face_has(Face, toughness(1)), not comes_back_smaller(Resolving).
commutes_with_nothing(Resolving) :- enters_with_face(Resolving, _, Face), not survives_entering(Resolving, Face).
commutes_with_nothing(Resolving) :-
    enters_with_face(Resolving, _, Face),
    face_has(Face, (supertype(_); subtype("Aura"; "Saga"); type(planeswalker; battle))).
commutes_with_nothing(Resolving) :-
    enters_with_face(Resolving, _, Face), face_has(Face, ability(Ability, _)), static_change(Ability, _, _, _).

% Only the first trigger to return a card finds it, so two abilities that return the same card interfere.
interferes(Resolving, Other) :-
    source_to_recreate(Resolving, comeback, Source), source_to_recreate(Other, comeback, Source), Resolving != Other.
