% Which faces a card has, and which of them can be cast or played.
#program cards.

%@ castable_face(Card, Values): a player who casts or plays this printed card may choose to show these values
%@ keyword_face(Card, Values, Keyword): these values can be cast only by this keyword
%@ second_side(Face): nothing on this face matters until an object shows it
%@ other_side(Face, Other): transforming turns the one face into the other
%@ double_faced(Card): it has a face on each side
%@ by_invitation: the card is cast because a resolving effect says so
%! transform: two faces
%! modal_dfc: two faces to choose from
%! meld: half of a meld pair
%! split: two halves
%! adventure: an inset spell
%! flip: an upside-down half
%! saga: chapters
%! class: level bars
%! leveler: level symbols
%! case: a case to solve
%! prototype: a prototype frame
%! mutate: a mutate frame
playable_layout(transform; modal_dfc; meld; split; adventure; flip; saga; class; leveler; case; prototype; mutate).

% 712.11, 712.11b, 712.12, 715.3, 720.3: the front face, or either one of a modal, adventurer or omen card.
castable_face(Card, Face) :- face(Card, 1, Face), not layout(Card, split).
castable_face(Card, Face) :- face(Card, 2, Face), layout(Card, (modal_dfc; adventure)).

% 712.8a, 715.4, 710.2: elsewhere a card has only its first face.
second_side(Face) :- face(Card, 2, Face), layout(Card, (transform; modal_dfc; adventure; flip)).

% 712.9, 712.4c: a double-faced card can transform, unless it is a meld card.
double_faced(Card) :- layout(Card, (transform; modal_dfc; meld)).
other_side(Front, Back; Back, Front) :- double_faced(Card), face(Card, 1, Front), face(Card, 2, Back).

% 113.6n, 903.3a, 702.124a, 702.139a, 103.6: these abilities do all that they do before the first turn.
%! before_the_game(What): matters only <What>
%! deck_building: in building a deck
%! opening_hand: in an opening hand
%! partner: partner
%! choose_a_background: choose a Background
%! doctors_companion: Doctor's companion
%! companion: companion
%@ pregame(Term): it has no effect on a game that is under way
pregame(before_the_game(deck_building; opening_hand)).
pregame(keyword(partner; choose_a_background; doctors_companion; companion)).
