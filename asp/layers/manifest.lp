% Manifest, cloak and manifest dread.

% 701.40a, 701.58a: an instruction to manifest or cloak names a player, and cards that aren't on the battlefield.
%! hide(Player, Kind, Set): <Player> puts <Set> onto the battlefield by <Kind>
%! manifest: manifest
%! cloak: cloak
manifesting(Context, Who, Kind) :- following(Context, hide(Who, Kind, _)).
asks(Context, Who) :- manifesting(Context, Who, _).
asks(Context, Set) :- following(Context, hide(_, _, Set)).
named_to_manifest(Card) :- following(Context, hide(_, _, Set)), member(Context, Set, Card), not zone(Card, battlefield).
manifested_now(Card) :- named_to_manifest(Card), not manifested_in_turn(Card, _).

% 701.40a, 701.58a: a card that is manifested or cloaked enters face down under that player's control, whatever its
% type. face_down.lp makes it a 2/2 creature, with ward {2} if it is cloaked.
moving(Card, battlefield) :- manifested_now(Card).
arrives_under(new(next(Card)), Player) :-
    manifested_now(Card), manifesting(Context, Who, _), member(Context, Who, Player).
entering_face_down(Card, Kind) :- manifested_now(Card), manifesting(_, _, Kind).

% 701.40e, 701.58e: several cards from one library are manifested or cloaked one at a time, from the top.
manifested_in_turn(Card, Depth) :-
    named_to_manifest(Card), zone(Card, library), owner(Card, Player), depth(Card, Depth),
    named_to_manifest(Other), Other != Card, zone(Other, library), owner(Other, Player).
then(after_events(Depth, Card), following(with(Context, candidate, Card), hide(Who, Kind, the(candidate)))) :-
    following(Context, hide(Who, Kind, _)), manifested_in_turn(Card, Depth).

% 701.62a: to manifest dread, a player first looks at the top two cards of their library.
%! manifest_dread(Player): <Player> manifests dread
manifesting(Context, Who, manifest) :- following(Context, manifest_dread(Who)).
manifests_dread(Player) :- following(Context, manifest_dread(Who)), member(Context, Who, Player).
needs_top_cards(Player, 2) :- manifests_dread(Player).
then(next, settling_top_cards(Player, 2)) :- manifests_dread(Player), top_cards_unsettled(Player).
then(after_that, following(Context, manifest_dread(Who))) :-
    following(Context, manifest_dread(Who)), manifests_dread(Player), top_cards_unsettled(Player).

% 701.62a: the player manifests one of the cards that they looked at.
%! manifests(Object): to manifest <Object>
{ chosen_to_manifest(Card) : top_card(Player, Card) } = 1 :- manifests_dread(Player), top_card(Player, _).
manifested_now(Card) :- chosen_to_manifest(Card).
selected(Card) :- chosen_to_manifest(Card).
chose(Player, manifests(Card)) :- manifests_dread(Player), chosen_to_manifest(Card).

% 701.62a: then the cards that they looked at go to the graveyard, if they are still in the library.
%! dreadful: the two cards
named_roles(dreadful).
clears_note(dreadful) :- manifests_dread(_).
notes_value(dreadful, Card) :- manifests_dread(Player), top_card(Player, Card).
then(after_events, following(Context, move(still_in(the(dreadful), library), graveyard))) :-
    following(Context, manifest_dread(_)), chosen_to_manifest(_).
