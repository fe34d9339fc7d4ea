% 117.1: what a player with priority might do. The rules of each action decide whether it is legal.

%! [option] to_cast(Card, Face): to cast <Face>
%! [option] to_play(Card, Face): to play <Face>
%! [option] to_activate(Object, Ability, Origin): to activate <Object>: <Ability>
%! [option] to_take(Kind, Name, Action): to take the special action "<Kind>" with <Name>
at_priority(Player) :- offering(Player, _).
{ option_taken(Option) : open_option(Option); option_taken(to_use(Card)) : unseen_at_hand(Card) } 1 :- offering(_, _).
acting_freely :- option_taken(_).
chose(Player, Option) :- offering(Player, _), option_taken(Option).
then(next, Task) :- option_taken(Option), first_task(Option, Task).

% 117.1a, 116.2a: casting a spell, and playing a land. Only an effect opens a library, or another player's cards.
wider_reach :-
    at_priority(_), in_force(_, (may_cast(_, Cards, _, _); may_play_land(_, Cards, _))), Cards != this,
    Cards != this_in(graveyard).
at_hand(Card) :- at_priority(Player), owner(Card, Player), zone(Card, (hand; graveyard; exile; command)).
at_hand(Card) :- at_priority(_), zone(Card, exile).
at_hand(Card) :- wider_reach, zone(Card, (hand; graveyard; library)).
side_at_hand(Card, Face) :- at_hand(Card), card(Card, Printed), castable_face(Printed, Face).
side_at_hand(Card, Face) :- at_hand(Card), card(Card, Printed), keyword_face(Printed, Face, _).
open_option(to_play(Card, Face)) :- side_at_hand(Card, Face), face_has(Face, type(land)).
open_option(to_cast(Card, Face)) :- side_at_hand(Card, Face), not face_has(Face, type(land)).
selected(Card) :- option_taken(to_cast(Card, _); to_play(Card, _)).
first_task(to_cast(Card, Face), casting(Player, Card, Face, none)) :-
    at_priority(Player), open_option(to_cast(Card, Face)).
first_task(to_play(Card, Face), playing(Player, Card, Face)) :- at_priority(Player), open_option(to_play(Card, Face)).

% 601.3: the cards that a permission is about, or may be about once more is known of them.
permission(Context, Who, Cards) :-
    at_priority(_), in_force(Context, (may_cast(Who, Cards, _, _); may_play_land(Who, Cards, _))).
asks(Context, (Who; Cards)) :- permission(Context, Who, Cards).
own_permission(Context, Cards) :- permission(Context, Who, Cards), at_priority(Player), fits(Context, Who, Player).
leave_for(Card) :- own_permission(Context, Cards), member(Context, Cards, Card).
leave_for(Card) :- own_permission(Context, Cards), unsure(Context, Cards, Card, _).

% 400.2: what an unseen card offers depends on which card it is.
unseen_at_hand(Card) :- at_priority(Player), unseen(Card, _), zone(Card, hand), owner(Card, Player).
unseen_at_hand(Card) :- leave_for(Card), unseen(Card, _), zone(Card, (hand; graveyard; exile; library)).

% 117.1b, 117.1d: activating an ability.
live_ability(Object, Ability, Origin) :-
    at_priority(_), has(Object, ability(Ability, Origin)), activation_cost(Ability, _), zone(Object, Zone),
    works_in(Ability, Zone), not only_for_paying(Object, Ability).
open_option(to_activate(Object, Ability, Origin)) :-
    live_ability(Object, Ability, Origin), at_priority(Player), held_by(Object, Player).
open_option(to_activate(Object, Ability, Origin)) :-
    live_ability(Object, Ability, Origin), at_priority(Player), open_to(Ability, Player).
open_option(to_activate(Object, Ability, Origin)) :-
    live_ability(Object, Ability, Origin), mana_ability(Ability), in_force(_, may_tap_for_mana(_, _)).
selected(Object) :- option_taken(to_activate(Object, _, _)).
first_task(to_activate(Object, Ability, Origin), activating(Player, on(Object, Ability, Origin), none)) :-
    at_priority(Player), open_option(to_activate(Object, Ability, Origin)).

% 116.2: the other special actions are taken as a script takes them. There is one ready for each name and player.
%@ room(Card, Whole): the card is a Room, and shows this once both its doors are unlocked
special_at_hand(Kind, Name) :-
    at_priority(Player), in_force(on(Card, _, _), special_action(Kind, _, _, _)), owner(Card, Player),
    has(Card, name(Name)).
special_at_hand("turn face up", Name) :-
    at_priority(Player), hidden_as(Object, _), zone(Object, battlefield), has(Object, controller(Player)),
    shows(Object, Face), face_has(Face, name(Name)).
special_at_hand("unlock", Name) :-
    at_priority(Player), zone(Object, battlefield), has(Object, controller(Player)), card(Object, Card),
    room(Card, Whole), not shows(Object, Whole), face(Card, _, Face), printed(Face, name(Name)).
open_option(to_take(Kind, Name, ready(Number))) :-
    special_at_hand(Kind, Name), at_priority(Player), script(ready(Number), special(Kind, Name)),
    script_by(ready(Number), Player).
first_task(to_take(Kind, Name, Action), taking_action(Action)) :- open_option(to_take(Kind, Name, Action)).

% 116.2g: in a main phase of their turn, a player may pay for a companion that is outside the game.
unsupported(reaches_sideboard(Player)) :-
    at_priority(Player), sideboard_has(Player, keyword(companion)), active(Player), step(main1; main2).
