% What a player with priority might do. The rules of each action decide whether it is legal.

% 117.1: a player with priority takes one of their options, or none.
at_priority(Player) :- offering(Player, _).
{ option_taken(Option) : open_option(Option); option_taken(to_use(Card)) : unseen_at_hand(Card) } 1 :- offering(_, _).
acting_freely :- option_taken(_).
chose(Player, Option) :- offering(Player, _), option_taken(Option).
then(next, Task) :- option_taken(Option), first_task(Option, Task).

% 601.3: the cards within reach are the player's own, outside their library, and all cards in exile. Libraries and other
% players' cards are looked at only while some permission covers more than its own card.
permission_covers_other_cards :-
    at_priority(_), in_force(_, (may_cast(_, Cards, _, _); may_play_land(_, Cards, _))), Cards != this,
    Cards != this_in(graveyard).
card_within_reach(Card) :- at_priority(Player), owner(Card, Player), zone(Card, (hand; graveyard; exile; command)).
card_within_reach(Card) :- at_priority(_), zone(Card, exile).
card_within_reach(Card) :- permission_covers_other_cards, zone(Card, (hand; graveyard; library)).
face_within_reach(Card, Face) :- card_within_reach(Card), card(Card, Printed), castable_face(Printed, Face).
face_within_reach(Card, Face) :- card_within_reach(Card), card(Card, Printed), keyword_face(Printed, Face, _).

% 117.1a, 116.2a, 701.18b: each face of a card within reach is an option: to play if it is a land, and else to cast.
%! [option] to_cast(Card, Face): to cast <Face>
%! [option] to_play(Card, Face): to play <Face>
open_option(to_play(Card, Face)) :- face_within_reach(Card, Face), face_has(Face, type(land)).
open_option(to_cast(Card, Face)) :- face_within_reach(Card, Face), not face_has(Face, type(land)).
selected(Card) :- option_taken(to_cast(Card, _); to_play(Card, _)).
first_task(to_cast(Card, Face), casting(Player, Card, Face, none)) :-
    at_priority(Player), open_option(to_cast(Card, Face)).
first_task(to_play(Card, Face), playing_land(Player, Card, Face)) :-
    at_priority(Player), open_option(to_play(Card, Face)).

% 601.3: these are the cards that the player has a permission for, or may have once more is known of them.
permission(Context, Who, Cards) :-
    at_priority(_), in_force(Context, (may_cast(Who, Cards, _, _); may_play_land(Who, Cards, _))).
asks(Context, (Who; Cards)) :- permission(Context, Who, Cards).
own_permission(Context, Cards) :- permission(Context, Who, Cards), at_priority(Player), fits(Context, Who, Player).
effect_may_permit(Card) :- own_permission(Context, Cards), member(Context, Cards, Card).
effect_may_permit(Card) :- own_permission(Context, Cards), unsure(Context, Cards, Card, _).

% 400.2: what an unseen card offers depends on which card it is, if it is in the player's hand or a permission covers
% it.
unseen_at_hand(Card) :- at_priority(Player), unseen(Card, _), zone(Card, hand), owner(Card, Player).
unseen_at_hand(Card) :- effect_may_permit(Card), unseen(Card, _), zone(Card, (hand; graveyard; exile; library)).

% 117.1b, 117.1d: an activated ability that works in its object's zone is an option for the object's controller, and for
% others if its text or an effect may let them. Mana abilities count, except those that mana.lp leaves out.
%! [option] to_activate(Object, Ability, Origin): to activate <Object>: <Ability>
working_activated_ability(Object, Ability, Origin) :-
    at_priority(_), has(Object, ability(Ability, Origin)), activation_cost(Ability, _), zone(Object, Zone),
    works_in(Ability, Zone), not only_for_paying(Object, Ability).
open_option(to_activate(Object, Ability, Origin)) :-
    working_activated_ability(Object, Ability, Origin), at_priority(Player), controller_or_owner(Object, Player).
open_option(to_activate(Object, Ability, Origin)) :-
    working_activated_ability(Object, Ability, Origin), at_priority(Player), others_may_activate(Ability, Player).
open_option(to_activate(Object, Ability, Origin)) :-
    working_activated_ability(Object, Ability, Origin), mana_ability(Ability), in_force(_, may_tap_for_mana(_, _)).
selected(Object) :- option_taken(to_activate(Object, _, _)).
first_task(to_activate(Object, Ability, Origin), activating(Player, on(Object, Ability, Origin), none)) :-
    at_priority(Player), open_option(to_activate(Object, Ability, Origin)).

% 116.2b, 116.2f, 116.2h, 116.2k, 116.2m: turning a permanent face up, suspend, foretell, plot and unlocking a door are
% options. Each is taken as a scenario's action would be, and one such action is ready for each name and player.
%! [option] to_take(Kind, Name, Action): to take the special action "<Kind>" with <Name>
special_action_available(Kind, Name) :-
    at_priority(Player), in_force(on(Card, _, _), special_action(Kind, _, _, _)), owner(Card, Player),
    has(Card, name(Name)).
special_action_available("turn face up", Name) :-
    at_priority(Player), face_down_by(Object, _), zone(Object, battlefield), has(Object, controller(Player)),
    shows(Object, Face), face_has(Face, name(Name)).
special_action_available("unlock", Name) :-
    at_priority(Player), zone(Object, battlefield), has(Object, controller(Player)), card(Object, Card),
    room(Card, Whole), not shows(Object, Whole), face(Card, _, Face), printed(Face, name(Name)).
open_option(to_take(Kind, Name, ready(Number))) :-
    special_action_available(Kind, Name), at_priority(Player), script(ready(Number), special(Kind, Name)),
    script_by(ready(Number), Player).
first_task(to_take(Kind, Name, Action), taking_action(Action)) :- open_option(to_take(Kind, Name, Action)).

% 116.2g: in a main phase of their turn, a player could pay for a companion outside the game. That is unsupported.
unsupported(reaches_sideboard(Player)) :-
    at_priority(Player), sideboard_has(Player, keyword(companion)), active(Player), step(main1; main2).
