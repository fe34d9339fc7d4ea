% 903: commanders. A commander is known across zones by its owner and its card.

% A scenario can say how often a commander has been cast, and how much combat damage it has dealt to a player.
%@ commander_casts(Player, Card, Count): the player has cast this commander from the command zone so many times
%@ commander_damage(Player, Owner, Card, Amount): Owner's commander has dealt Player this much combat damage in all
add(commander_casts(Player, Card, Count)) :-
    setting_up, listed(Object, casts(Count)), owner(Object, Player), card(Object, Card), Count > 0.
add(commander_damage(Player, Owner, Card, Amount)) :-
    setting_up, listed(Player, commander_damage(Object, Amount)), owner(Object, Owner), card(Object, Card), Amount > 0.

% 903.3d: a permanent, spell or card can be described as a commander, whatever its zone. Outcomes show that too.
%! commander: commander
quality(Object, commander) :- asked_quality(commander), commander(Object).
add(seen(Object, commander)) :- describing, commander(Object), zone(Object, _).

% 903.8: a commander's owner may cast it from the command zone, for {2} more for each time that they did so before.
cast_permission(commander, anything, nothing) :-
    casting(Player, Card, _, _), zone(Card, command), commander(Card), owner(Card, Player), not cast_by_effect.
casting_from_command_zone(Spell, Player, Card) :-
    caster(Spell, Player), commander(Spell), bound(Spell, cast_from, command), owner(Spell, Player), card(Spell, Card).
announced_cost(commander_tax, mana(pips(generic, 2 * Count))) :-
    casting_from_command_zone(_, Player, Card), commander_casts(Player, Card, Count).

% 903.8, 702.124d: each casting from the command zone is counted as it is completed, for each commander separately.
cast_from_command_zone(Player, Card) :-
    completing(Spell), commander(Spell), bound(Spell, cast_from, command), owner(Spell, Player), card(Spell, Card).
del(commander_casts(Player, Card, Count)) :- cast_from_command_zone(Player, Card), commander_casts(Player, Card, Count).
add(commander_casts(Player, Card, Count + 1)) :-
    cast_from_command_zone(Player, Card), commander_casts(Player, Card, Count).
add(commander_casts(Player, Card, 1)) :- cast_from_command_zone(Player, Card), not commander_casts(Player, Card, _).

% A card can ask how many times you have cast any of your commanders from the command zone.
%! commander_casts(Players): the number of times that <Players> cast a commander from the command zone
value(Context, commander_casts(you), Total) :-
    asked(Context, commander_casts(you)), binding(Context, you, Player),
    Total = #sum { Count, Card : commander_casts(Player, Card, Count) }.

% 903.9a, 704.6d: when a commander has gone to a graveyard or exile, its owner may move it to the command zone. They
% have that choice only at the first check of state-based actions afterwards.
%! goes_home(Object): to put <Object> into the command zone
%! stays_away(Object): to leave <Object> where it is
%@ newly_in_graveyard_or_exile(Object): this commander went there since state-based actions were last checked
add(newly_in_graveyard_or_exile(New)) :- moved(_, _, New, (graveyard; exile)), commander(New).
del(newly_in_graveyard_or_exile(Object)) :- checking, newly_in_graveyard_or_exile(Object).
may_go_to_command_zone(Object, Player) :-
    checking, newly_in_graveyard_or_exile(Object), zone(Object, _), owner(Object, Player), not lost(Player).
{ goes_to_command_zone(Object) } :- may_go_to_command_zone(Object, _).
chose(Player, goes_home(Object)) :- may_go_to_command_zone(Object, Player), goes_to_command_zone(Object).
chose(Player, stays_away(Object)) :- may_go_to_command_zone(Object, Player), not goes_to_command_zone(Object).
state_based("903.9a", moves(Object, command)) :- goes_to_command_zone(Object).
moving(Object, command) :- goes_to_command_zone(Object).

% 903.9b: when a commander would go to a hand or library, its owner may send it to the command zone instead.
add(in_force(on(Object, commander, intrinsic), replaces(
    either(event(move(hand), this, anything), event(move(library), this, anything)),
    may(owner_of(this), send_to(command))
))) :- finding_rule_changes, commander(Object), zone(Object, _).

% 903.10a, 702.124d: the combat damage that each commander deals to each player is added up over the game.
%! has_commander_damage(Card, Amount): has been dealt <Amount> combat damage by <Card>
hit_by_commander(Player, Owner, Card, Amount) :-
    happening(Event, damage, Player, Source, Amount), detail(Event, combat), commander(Source), player(Player),
    owner(Source, Owner), card(Source, Card).
del(commander_damage(Player, Owner, Card, Old)) :-
    hit_by_commander(Player, Owner, Card, _), commander_damage(Player, Owner, Card, Old).
add(commander_damage(Player, Owner, Card, Total)) :-
    hit_by_commander(Player, Owner, Card, _),
    Total = #sum { Old, old : commander_damage(Player, Owner, Card, Old);
                   More, new : hit_by_commander(Player, Owner, Card, More) }.
add(seen(Player, has_commander_damage(Card, Amount))) :- describing, commander_damage(Player, _, Card, Amount).

% 903.10a, 704.6c: in a Commander game, 21 or more combat damage from one commander makes a player lose.
%! routed(Player, Card): <Player> has been dealt 21 combat damage by <Card>
would_lose(Player, "903.10a", routed(Player, Card)) :-
    checking, format(commander), commander_damage(Player, _, Card, Amount), Amount >= 21.

% 903.4f, 702.124c: "your commander's color identity" combines those of all your commanders, and has no colors if you
% have none. It is unsupported if the data of a commander's face is lacking.
%! commander_colors: the colors in your commander's color identity
your_commander(Context, Card) :-
    asked(Context, commander_colors), binding(Context, you, Player), commander(Object), owner(Object, Player),
    card(Object, Card).
fits(Context, commander_colors, Color) :- your_commander(Context, Card), color_identity(Card, Color).
unsupported(unread(Face, 0)) :- your_commander(_, Card), face(Card, _, Face), line_of_unknown_kind(Face, 0).
unsupported(unread(Face, 0)) :- your_commander(_, Card), face(Card, _, Face), lacks_colors(Face).

#program cards.

% 903.4: a card's color identity is the colors of all its faces, and of the mana symbols in their text. Those symbols
% are no characteristic of an object.
%! symbol_in_text(Color): a <Color> mana symbol in its text
color_identity(Card, Color) :- term(commander_colors), face(Card, _, Face), printed(Face, symbol_in_text(Color)).
color_identity(Card, Color) :- term(commander_colors), face(Card, _, Face), face_has(Face, color(Color)).
not_taken_from_face(Values, symbol_in_text(Color)) :-
    takes_text_from(Values, Face), printed(Face, symbol_in_text(Color)).

% 702.124j: when a permanent with "partner with" enters, target player may search their library for the named card.
% They reveal it, put it into their hand and shuffle.
%! partner_with(Name): partner with <Name>
means(partner_with(Name), triggered(event(enter, this, anything), may(target(1, exactly(n(1)), players),
    and(pick(the(target(1)), "found", exactly(n(1)), lot(findable(the(target(1)), library, cards(is(name(Name)))))),
    and(search(the(target(1)), the(picked("found"))),
    and(reveal(the(target(1)), the(picked("found"))),
    and(move(the(picked("found")), hand),
        shuffle(the(target(1)))))))
))) :- keyword(partner_with(Name)).
