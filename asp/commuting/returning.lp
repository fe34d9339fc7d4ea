% 702.79a, 702.93a, 707.2: a trigger that returns its own card to the battlefield, or makes a token copy of its source.
% What enters is known only from the source.

%@ recreates(Part, Way): it does that, by a `comeback` or as a `copy`

#program cards.
entry_manner(Part, Place, How) :- deed(Part, Place, move((this; this_in(graveyard)), battlefield, How)).
entry_manner(Part, Place, (First; Second)) :- entry_manner(Part, Place, and(First, Second)).
plain_manner(How) :-
    entry_manner(_, _, How),
    How = (and(_, _); nothing; its_owner; under(you); tapped; with_counters((pt(1, 1); pt(-1, -1)), n(1))).
unruly(Part) :- entry_manner(Part, _, How), not plain_manner(How).
causes(Part, Place, comeback) :- entry_manner(Part, Place, _).
recreates(Part, comeback) :- entry_manner(Part, _, _).
footprint_reads(Part, departures) :- entry_manner(Part, _, _).
footprint_writes(Part, piles) :- entry_manner(Part, _, _).
footprint_writes(Part, event(counters)) :- entry_manner(Part, _, with_counters(_, _)).
comes_back_smaller(Part) :- entry_manner(Part, _, with_counters(pt(-1, -1), _)).

causes(Part, Place, token) :- deed(Part, Place, create(_, _, copy_of(this), (nothing; tapped))).
recreates(Part, copy) :- deed(Part, _, create(_, _, copy_of(this), _)).
footprint_reads(Part, permanents) :- recreates(Part, copy).
footprint_writes(Part, arrivals(any; card)) :- recreates(Part, _).

#program base.
origin(Root, Way, Source) :- weighed(Trigger, Root), recreates(Root, Way), bound(Trigger, this, Source).
reborn(Root, Source, Face) :- origin(Root, comeback, Source), card(Source, Card), face(Card, 1, Face).
reborn(Root, Source, Face) :-
    origin(Root, copy, Source), shows(Source, Face), face_has(Face, type(_)), not overlay(Source, _, _, _),
    not hidden_as(Source, _).
wild(Root) :- origin(Root, _, Source), not reborn(Root, Source, _).
wild(Root) :- roused(Root, Part), recreates(Part, _).
affects_state(Root, arrivals(Class)) :- reborn(Root, _, Face), face_has(Face, Class), Class = (type(_); subtype(_)).
newcomer(Ability) :- reborn(_, _, Face), face_has(Face, ability(Ability, _)).

% 704.5f, 704.5j, 611.3a: it might not last, or might change what else is there.
lasting_body(Root, Face) :- reborn(Root, _, Face), face_has(Face, toughness(Toughness)), Toughness > 1.
lasting_body(Root, Face) :- reborn(Root, _, Face), face_has(Face, toughness(1)), not comes_back_smaller(Root).
wild(Root) :- reborn(Root, _, Face), not lasting_body(Root, Face).
wild(Root) :-
    reborn(Root, _, Face), face_has(Face, (supertype(_); subtype("Aura"; "Saga"); type(planeswalker; battle))).
wild(Root) :- reborn(Root, _, Face), face_has(Face, ability(Ability, _)), static_change(Ability, _, _, _).

% Only the first to return a card finds it.
interferes(Root, Other) :- origin(Root, comeback, Source), origin(Other, comeback, Source), Root != Other.
