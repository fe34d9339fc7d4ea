% 903: commanders. A commander is known across zones by its owner and its card.

%@ commander_casts(Player, Card, Count): how often they have cast this commander from the command zone
%@ commander_damage(Player, Owner, Card, Amount): the combat damage that this commander has dealt them in all
%@ newly_lost(Object): this commander has gone to a graveyard or exile since state-based actions were checked
add(commander_casts(Player, Card, Count)) :-
    setting_up, listed(Object, casts(Count)), owner(Object, Player), card(Object, Card), Count > 0.
add(commander_damage(Player, Owner, Card, Amount)) :-
    setting_up, listed(Player, commander_damage(Object, Amount)), owner(Object, Owner), card(Object, Card), Amount > 0.

% 903.3d
%! commander: commander
quality(Object, commander) :- asked_quality(commander), commander(Object).
add(seen(Object, commander)) :- describing, commander(Object), zone(Object, _).

% 903.8: its owner may cast it from the command zone, for {2} more for each time before.
from_command(Spell, Player, Card) :-
    caster(Spell, Player), commander(Spell), bound(Spell, cast_from, command), owner(Spell, Player), card(Spell, Card).
permit(commander, anything, nothing) :-
    casting(Player, Card, _, _), zone(Card, command), commander(Card), owner(Card, Player), not by_invitation.
announced_cost(commander_tax, mana(pips(generic, 2 * Count))) :-
    from_command(_, Player, Card), commander_casts(Player, Card, Count).
counted_cast(Player, Card) :-
    completing(Spell), commander(Spell), bound(Spell, cast_from, command), owner(Spell, Player), card(Spell, Card).
del(commander_casts(Player, Card, Count)) :- counted_cast(Player, Card), commander_casts(Player, Card, Count).
add(commander_casts(Player, Card, Count + 1)) :- counted_cast(Player, Card), commander_casts(Player, Card, Count).
add(commander_casts(Player, Card, 1)) :- counted_cast(Player, Card), not commander_casts(Player, Card, _).
%! commander_casts(Players): the number of times that <Players> cast a commander from the command zone
value(Context, commander_casts(you), Total) :-
    asked(Context, commander_casts(you)), binding(Context, you, Player),
    Total = #sum { Count, Card : commander_casts(Player, Card, Count) }.

% 903.9a: its owner may bring it back from a graveyard or exile, the first time that state-based actions are checked.
%! goes_home(Object): to put <Object> into the command zone
%! stays_away(Object): to leave <Object> where it is
add(newly_lost(New)) :- moved(_, _, New, (graveyard; exile)), commander(New).
del(newly_lost(Object)) :- checking, newly_lost(Object).
recoverable(Object, Player) :- checking, newly_lost(Object), zone(Object, _), owner(Object, Player), not lost(Player).
{ recovered(Object) } :- recoverable(Object, _).
chose(Player, goes_home(Object)) :- recoverable(Object, Player), recovered(Object).
chose(Player, stays_away(Object)) :- recoverable(Object, Player), not recovered(Object).
state_based("903.9a", moves(Object, command)) :- recovered(Object).
moving(Object, command) :- recovered(Object).

% 903.9b: and may put it there instead of into their hand or library.
add(in_force(on(Object, commander, intrinsic), replaces(
    either(event(move(hand), this, anything), event(move(library), this, anything)),
    may(owner_of(this), send_to(command))))) :- settling, commander(Object), zone(Object, _).

% 903.10a: 21 combat damage from one commander makes a player lose.
%! routed(Player, Card): <Player> has been dealt 21 combat damage by <Card>
%! has_commander_damage(Card, Amount): has been dealt <Amount> combat damage by <Card>
struck(Player, Owner, Card, Amount) :-
    happening(Event, damage, Player, Source, Amount), detail(Event, combat), commander(Source), player(Player),
    owner(Source, Owner), card(Source, Card).
del(commander_damage(Player, Owner, Card, Old)) :-
    struck(Player, Owner, Card, _), commander_damage(Player, Owner, Card, Old).
add(commander_damage(Player, Owner, Card, Total)) :-
    struck(Player, Owner, Card, _),
    Total = #sum { Old, old : commander_damage(Player, Owner, Card, Old); More,
    new : struck(Player, Owner, Card, More) }.
beaten(Player, "903.10a", routed(Player, Card)) :-
    checking, format(commander), commander_damage(Player, _, Card, Amount), Amount >= 21.
add(seen(Player, has_commander_damage(Card, Amount))) :- describing, commander_damage(Player, _, Card, Amount).

% 903.4, 903.4f, 702.124c: the combined color identity of a player's commanders. With none, there is no such color.
%! commander_colors: the colors in your commander's color identity
your_commander(Context, Card) :-
    asked(Context, commander_colors), binding(Context, you, Player), commander(Object), owner(Object, Player),
    card(Object, Card).
fits(Context, commander_colors, Color) :- your_commander(Context, Card), color_identity(Card, Color).
unsupported(unread(Face, 0)) :- your_commander(_, Card), face(Card, _, Face), unplaced(Face, 0).
unsupported(unread(Face, 0)) :- your_commander(_, Card), face(Card, _, Face), lacks_colors(Face).

#program cards.
% 903.4: the colors of its faces, and of the mana symbols in their text.
%! symbol_in_text(Color): a <Color> mana symbol in its text
set_aside(Values, symbol_in_text(Color)) :- bears(Values, Face), printed(Face, symbol_in_text(Color)).
color_identity(Card, Color) :- term(commander_colors), face(Card, _, Face), printed(Face, symbol_in_text(Color)).
color_identity(Card, Color) :- term(commander_colors), face(Card, _, Face), face_has(Face, color(Color)).

% 702.124j: as a permanent with "partner with" enters, a player may fetch the other card.
%! partner_with(Name): partner with <Name>
means(partner_with(Name), triggered(event(enter, this, anything), may(target(1, exactly(n(1)), players), and(
    pick(the(target(1)), "found", exactly(n(1)), lot(findable(the(target(1)), library, cards(is(name(Name)))))), and(
    search(the(target(1)), the(picked("found"))), and(reveal(the(target(1)), the(picked("found"))), and(
    move(the(picked("found")), hand), shuffle(the(target(1)))))))))) :- keyword(partner_with(Name)).
