% Which faces a card has, and which of them can be cast or played.
#program cards.

% These layouts can be played. Melding and mutating themselves aren't implemented.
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

% 712.11, 712.11b, 712.12, 715.3, 720.3: a card is cast or played with its first face. The player may choose the second
% face of a modal double-faced, adventurer or omen card instead. Split cards are in split.lp.
%@ castable_face(Card, Values): a player who casts or plays this printed card may choose to show these values
castable_face(Card, Face) :- face(Card, 1, Face), not layout(Card, split).
castable_face(Card, Face) :- face(Card, 2, Face), layout(Card, (modal_dfc; adventure)).

% Other ways to cast a card are declared here, since several layouts use them.
%@ keyword_face(Card, Values, Keyword): the card can be cast showing these values only by this keyword

% 712.8a, 715.4, 710.2: a double-faced, adventurer or flip card has only its first face until it is cast, transformed or
% flipped to show the second. Until then, nothing on the second face matters.
%@ inactive_face(Face): nothing on this face matters until an object shows it
inactive_face(Face) :- face(Card, 2, Face), layout(Card, (transform; modal_dfc; adventure; flip)).

% 712.9, 712.4c: transforming turns either face of a double-faced card into the other. A meld card is stored with no
% second face, so it can't transform.
%@ double_faced(Card): the printed card is double-faced: nonmodal, modal or meld
%@ other_side(Face, Other): transforming turns the one face into the other
%@ back_side(Face): the face is the back one of a double-faced card or token
double_faced(Card) :- layout(Card, (transform; modal_dfc; meld)).
other_side(Front, Back; Back, Front) :- double_faced(Card), face(Card, 1, Front), face(Card, 2, Back).
back_side(Back) :- other_side(Back, _), face(_, 2, Back).

% 113.6n, 903.3a, 702.124a, 702.139a, 103.6: abilities about deck building or opening hands do nothing in a game that is
% under way. Companion's special action, which brings the card in from outside the game, isn't implemented.
%! before_the_game(What): matters only <What>
%! deck_building: in building a deck
%! opening_hand: in an opening hand
%! partner: partner
%! choose_a_background: choose a Background
%! doctors_companion: Doctor's companion
%! companion: companion
%@ only_before_game(Term): this text has no effect on a game that is under way
only_before_game(before_the_game(deck_building; opening_hand)).
only_before_game(keyword(partner; choose_a_background; doctors_companion; companion)).
