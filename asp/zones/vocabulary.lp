% Objects and where they are. An object is id(N), and gets a new identity whenever it changes zones (400.7).
% A fact whose first argument is an identity lasts as long as something refers to that identity. A root keeps it alive.

%@ [root stages] zone(Object, Zone): the object is in this zone now
%@ [describes] was_in(Object, Zone): it has left this zone. Its other facts are its last known information (608.2h)
%@ [stages] arriving(Object): it is about to enter the battlefield, and is looked at as it would exist there (614.12)
%@ [by_subject describes] owner(Object, Player): who owns it
%@ [by_subject describes] default_controller(Object, Player): who controls this permanent or spell, before any effect
%@ [by_subject describes] card(Object, Card): the card that represents it
%@ [by_subject describes] shows(Object, Values): its own copiable values: a face, or a term built on one
%@ [describes] token(Object): it is a token
%@ [describes] blank(Object): it is one of the featureless cards of a library that the scenario calls blank
%@ [describes] commander(Object): it is its owner's commander
%@ [describes] label(Object, Text): the scenario's id for it
%@ [describes] tapped(Object): it is tapped
%@ [describes] counters(Thing, Kind, Count): an object or player has these counters. Kind is a string, or pt(Power, Toughness)
%@ [describes] damage(Object, Amount): the damage marked on it
%@ attached(Object, Thing): it is attached to this object or player
%@ [describes] seasoned(Object, Player): the player has controlled it since their latest turn began (302.6)
%@ [by_subject] remembers(Holder, Role, Value): a permanent or effect keeps this: a choice, a cost that was paid, X
%@ depth(Object, Depth): how far down its library it is. Cards at one depth are in an unknown order
%@ [describes] copies(Object, Count): it stands for a pile of so many identical cards, two or more
%@ moving(Object, Zone): the task proposes to move it. What it becomes is new(next(Object))
%@ born(New, Old): the task creates the object that Old is to become
%@ arrives_under(New, Player): and it is to be under this player's control rather than its owner's
%@ arrives_showing(New, Values): and to show this rather than its front face
%@ departing(Old): the object is leaving its zone in this step

%! battlefield: the battlefield
%! graveyard: the graveyard
%! hand: hand
%! library: the library
%! exile: exile
%! stack: the stack
%! command: the command zone
