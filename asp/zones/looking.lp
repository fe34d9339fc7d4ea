% Looking at cards and revealing them.

% "The top N cards" of a library is a pick that leaves no choice. If those cards are still open, they are settled first.
%! from_top(Amount): the top <Amount> of each
%! lot(Set): <Set>
stands_for(lot(Set), Set) :- expression(lot(Set)).
picking_from_top(Context, Pick, Amount, Whose) :-
    following(Context, pick(_, Pick, from_top(Amount), lot(library_of(Whose)))).
asks(Context, (Amount; Whose)) :- picking_from_top(Context, _, Amount, Whose).
takes_from_top(Player, Count) :-
    picking_from_top(Context, _, Amount, Whose), member(Context, Whose, Player), quantity(Context, Amount, Count).
needs_top_cards(Player, Count) :- takes_from_top(Player, Count).
then(next, settling_top_cards(Player, Count)) :- takes_from_top(Player, Count), top_cards_unsettled(Player).
then(after_that, following(Context, Instruction)) :-
    takes_from_top(Player, _), top_cards_unsettled(Player), following(Context, Instruction).
clears_note(picked(Pick)) :- picking_from_top(_, Pick, _, _).
notes_value(picked(Pick), Card) :- picking_from_top(_, Pick, _, _), top_card(_, Card), not top_cards_unsettled(_).

% 118.3: a cost that takes the top N cards can't be paid from a smaller library.
% 118.12: it isn't settled whether looking at fewer cards pays a cost of looking at N, so that is unsupported.
too_few_top_cards(Player) :-
    takes_from_top(Player, Count), not top_cards_unsettled(_), #count { Card : top_card(Player, Card) } < Count.
only_looking :- following(_, Pick), pick_is_looked_at(Pick), top_card(_, _).
impossible("118.3", library_too_small(Player)) :- too_few_top_cards(Player), not only_looking.
unsupported(missing_rule("118.12")) :-
    too_few_top_cards(_), only_looking, acting(Context), binding(Context, strictness, _).
#program cards.
pick_is_looked_at(pick(Who, Pick, from_top(Amount), Set)) :-
    term(and(pick(Who, Pick, from_top(Amount), Set),
        (look_at(_, the(picked(Pick))); and(look_at(_, the(picked(Pick))), _)))).

#program base.

% 701.20a, 701.20b, 701.20e: revealing a card or looking at it leaves it where it is. Who knows what isn't tracked,
% since every line of play is followed anyway. A reveal is an event, for the abilities that watch for one.
%! [payable] reveal(Player, Set): <Player> reveals <Set>
%! [payable] look_at(Player, Set): <Player> looks at <Set>
%! reveal: be revealed
asks(Context, (Who; Set)) :- following(Context, (reveal(Who, Set); look_at(Who, Set))).
revealed(Card, Player) :-
    following(Context, reveal(Who, Set)), member(Context, Who, Player), member(Context, Set, Card).
did("701.20a", reveal(Player, Card)) :- revealed(Card, Player).
did("701.20e", look_at(Player, Card)) :-
    following(Context, look_at(Who, Set)), member(Context, Who, Player), member(Context, Set, Card).
propose(reveal, Card, Player, 1) :- revealed(Card, Player), mentioned(reveal).

% "The revealed card" is what the spell or ability revealed last.
%! shown: what was revealed
%@ tracks_revealed_cards: a loaded card says "the revealed card"
named_roles(shown).
clears_note(shown) :- following(_, reveal(_, _)), tracks_revealed_cards.
notes_value(shown, Card) :- revealed(Card, _).
#program cards.
tracks_revealed_cards :- term(the(shown)).
carried_over(local(whole, shown)) :- tracks_revealed_cards.

% 401.5: an effect that keeps the top card of a library, or a hand, in view changes nothing, as knowledge isn't tracked.
%! on_view(Players, What): <Players> can see <What>
%@ only_shows_cards(Rule): the effect only says who may see a card
only_shows_cards(on_view(Who, What)) :- term(on_view(Who, What)).

#program base.

% A player's hand, as a set of cards.
%! hand_of(Players): the hand of <Players>
stands_for(hand_of(Players), and(is(zone(hand)), owned_by(Players))) :- expression(hand_of(Players)).

% The top card of a library, as a set, is what lies at the least depth.
%! top_card_of(Players): the top card of the library of <Players>
operand(top_card_of(Players), Players) :- expression(top_card_of(Players)).
top_depth_of(Player, Top) :-
    expression(top_card_of(_)), player(Player),
    Top = #min { Depth : depth(Card, Depth), zone(Card, library), owner(Card, Player) }.
at_top_depth(Player, Card) :- top_depth_of(Player, Top), depth(Card, Top), zone(Card, library), owner(Card, Player).
fits(Context, top_card_of(Players), Card) :-
    asked(Context, top_card_of(Players)), fits(Context, Players, Player), at_top_depth(Player, Card).

% If different cards could be on top, an ability that reads the top card waits until that is settled.
top_card_unknown(Player) :-
    asked(Context, top_card_of(Players)), fits(Context, Players, Player),
    2 #count { Printed : at_top_depth(Player, Card), card(Card, Printed);
               blank : at_top_depth(Player, Card), blank(Card);
               Secret : at_top_depth(Player, Card), unseen(Card, Secret) }.
top_card_unknown(Player) :-
    asked(Context, top_card_of(Players)), fits(Context, Players, Player), at_top_depth(Player, Pile),
    pile_secret(_, Pile).
awaits(settling_top_cards(Player, 1)) :- top_card_unknown(Player).
