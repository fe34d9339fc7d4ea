% Objects and where they are. An object is id(N), and gets a new identity whenever it changes zones.
% A fact whose first argument is an identity lasts as long as something refers to that identity. A root keeps it alive.

% 400.1: the seven zones. A card's owner says whose library, hand or graveyard it is in.
%! battlefield: the battlefield
%! graveyard: the graveyard
%! hand: hand
%! library: the library
%! exile: exile
%! stack: the stack
%! command: the command zone

% Where an object is.
%@ [root stages] zone(Object, Zone): the object is in the zone now. One that has left, or is phased out, is in none
%@ [describes] was_in(Object, Zone): the object left the zone or phased out, and its facts are last known information
%@ [stages] arriving(Object): the object is about to enter the battlefield, and is looked at as it would be there
%@ depth(Card, Depth): the card is so far down its library. Cards at one depth are in an unknown order

% What an object is.
%@ [by_subject describes] owner(Object, Player): the player owns the object
%@ [by_subject describes] default_controller(Object, Player): the player controls it, but for control-changing effects
%@ [by_subject describes] card(Object, Card): the object is represented by this printed card
%@ [by_subject describes] shows(Object, Values): the object's own copiable values: a face, or a term built on one
%@ [describes] token(Object): the object is a token
%@ [describes] blank(Object): the object is a featureless card of a library that the scenario calls blank
%@ [describes] commander(Object): the object is its owner's commander
%@ [describes] label(Object, Text): the scenario gives the object this id
%@ [describes] copies(Pile, Count): the object Pile stands for Count identical cards, two or more

% The state that an object is in.
%@ [describes] tapped(Object): the permanent is tapped
%@ [describes] counters(Thing, Kind, Count): the object or player has so many counters of a Kind: a string, or pt(P, T)
%@ [describes] damage(Object, Amount): so much damage is marked on the permanent
%@ attached(Object, Host): the object is attached to Host, an object or player
%@ [describes] controlled_since_turn_began(Object, Player): the player has controlled it since their latest turn began
%@ [by_subject] remembers(Holder, Role, Value): the permanent or effect keeps a value: a choice, a paid cost, X

% Moves that the task is making.
%@ moving(Object, Zone): the task proposes to move the object to the zone, where it becomes new(next(Object))
%@ made_from(New, Old): the task creates the object New from Old, with the same owner and card
%@ arrives_under(New, Player): the new permanent is to enter under the player's control
%@ arrives_showing(New, Values): the new object is to show these values, rather than its front face
%@ departing(Object): the object leaves its zone in this call
