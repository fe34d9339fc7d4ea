% 117.1: what a player with priority might do. The rules of each action decide whether it is legal.

%! to_cast(Card, Face): to cast <Face>
%! to_play(Card, Face): to play <Face>
%! to_activate(Object, Ability, Origin): to activate <Object>: <Ability>
%! to_take(Kind, Name, Action): to take the special action "<Kind>" with <Name>
{ option_taken(Option) : open_option(Option) } 1 :- offering(_, _).
acting_freely :- option_taken(_).
chose(Player, Option) :- offering(Player, _), option_taken(Option).

% 117.1a, 116.2a: casting a spell, and playing a land. Only an effect opens a library, or another player's cards.
wider_reach :-
    offering(_, _), in_force(_, (may_cast(_, Cards, _, _); may_play_land(_, Cards, _))), Cards != this,
    Cards != this_in(graveyard).
at_hand(Card) :- offering(Player, _), owner(Card, Player), zone(Card, (hand; graveyard; exile; command)).
at_hand(Card) :- offering(_, _), zone(Card, exile).
at_hand(Card) :- wider_reach, zone(Card, (hand; graveyard; library)).
side_at_hand(Card, Face) :- at_hand(Card), card(Card, Printed), castable_face(Printed, Face).
side_at_hand(Card, Face) :- at_hand(Card), card(Card, Printed), keyword_face(Printed, Face, _).
open_option(to_play(Card, Face)) :- side_at_hand(Card, Face), face_has(Face, type(land)).
open_option(to_cast(Card, Face)) :- side_at_hand(Card, Face), not face_has(Face, type(land)).
selected(Card) :- option_taken(to_cast(Card, _); to_play(Card, _)).
then(1, casting(Player, Card, Face, none)) :- offering(Player, _), option_taken(to_cast(Card, Face)).
then(1, playing(Player, Card, Face)) :- offering(Player, _), option_taken(to_play(Card, Face)).

% 117.1b, 117.1d: activating an ability.
live_ability(Object, Ability, Origin) :-
    offering(_, _), has(Object, ability(Ability, Origin)), activation_cost(Ability, _), zone(Object, Zone),
    works_in(Ability, Zone), not only_for_paying(Object, Ability).
open_option(to_activate(Object, Ability, Origin)) :-
    live_ability(Object, Ability, Origin), offering(Player, _), held_by(Object, Player).
open_option(to_activate(Object, Ability, Origin)) :-
    live_ability(Object, Ability, Origin), offering(Player, _), open_to(Ability, Player).
open_option(to_activate(Object, Ability, Origin)) :-
    live_ability(Object, Ability, Origin), mana_ability(Ability), in_force(_, may_tap_for_mana(_, _)).
selected(Object) :- option_taken(to_activate(Object, _, _)).
then(1, activating(Player, on(Object, Ability, Origin), none)) :-
    offering(Player, _), option_taken(to_activate(Object, Ability, Origin)).

% 116.2: the other special actions are taken as a script takes them. There is one ready for each name and player.
%@ room(Card, Whole): the card is a Room, and shows this once both its doors are unlocked
special_at_hand(Kind, Name) :-
    offering(Player, _), in_force(on(Card, _, _), special_action(Kind, _, _, _)), owner(Card, Player),
    has(Card, name(Name)).
special_at_hand("turn face up", Name) :-
    offering(Player, _), hidden_as(Object, _), zone(Object, battlefield), has(Object, controller(Player)),
    shows(Object, Face), face_has(Face, name(Name)).
special_at_hand("unlock", Name) :-
    offering(Player, _), zone(Object, battlefield), has(Object, controller(Player)), card(Object, Card),
    room(Card, Whole), not shows(Object, Whole), face(Card, _, Face), printed(Face, name(Name)).
open_option(to_take(Kind, Name, ready(Number))) :-
    special_at_hand(Kind, Name), offering(Player, _), script(ready(Number), special(Kind, Name)),
    script_by(ready(Number), Player).
then(1, taking_action(Action)) :- option_taken(to_take(_, _, Action)).

% 116.2g: in a main phase of their turn, a player may pay for a companion that is outside the game.
unsupported(reaches_sideboard(Player)) :-
    offering(Player, _), sideboard_has(Player, keyword(companion)), active(Player), step(main1; main2).
