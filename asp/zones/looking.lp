% Looking at and revealing cards, and the group of cards that later sentences share out.

% 401.2: "the top three cards" is a pick that leaves no choice.
%! from_top(Amount): the top <Amount> of each
%! lot(Set): <Set>
stands_for(lot(Set), Set) :- expression(lot(Set)).
skimming(Context, Pick, Amount, Whose) :- following(Context, pick(_, Pick, from_top(Amount), lot(library_of(Whose)))).
asks(Context, (Amount; Whose)) :- skimming(Context, _, Amount, Whose).
skims(Player, Count) :-
    skimming(Context, _, Amount, Whose), member(Context, Whose, Player), quantity(Context, Amount, Count).
wants_top(Player, Count) :- skims(Player, Count).
then(next, exposing(Player, Count)) :- skims(Player, Count), unexposed(Player).
then(after_that, following(Context, Instruction)) :-
    skims(Player, _), unexposed(Player), following(Context, Instruction).
clearing(picked(Pick)) :- skimming(_, Pick, _, _).
noting(picked(Pick), Card) :- skimming(_, Pick, _, _), top_card(_, Card), not unexposed(_).
runs_short(Player) :- skims(Player, Count), not unexposed(_), #count { Card : top_card(Player, Card) } < Count.
only_looking :- following(_, Pick), looked_over(Pick), top_card(_, _).
impossible("118.3", library_too_small(Player)) :- runs_short(Player), not only_looking.
% 118.12: it isn't settled whether looking at fewer cards counts as doing so.
unsupported(missing_rule("118.12")) :- runs_short(_), only_looking, acting(Context), binding(Context, strictness, _).

% 701.20a, 701.20e: revealing and looking change nothing, since every line of play is followed whoever knows what.
%! [payable] reveal(Player, Set): <Player> reveals <Set>
%! [payable] look_at(Player, Set): <Player> looks at <Set>
%! reveal: be revealed
asks(Context, (Who; Set)) :- following(Context, (reveal(Who, Set); look_at(Who, Set))).
revealed(Card, Player) :-
    following(Context, reveal(Who, Set)), member(Context, Who, Player), member(Context, Set, Card).
did("701.20a", reveal(Player, Card)) :- revealed(Card, Player).
did("701.20e", look_at(Player, Card)) :-
    following(Context, look_at(Who, Set)), member(Context, Who, Player), member(Context, Set, Card).
%! shown: what was revealed
%@ recalls_shown: a loaded card says "the revealed card"
named_roles(shown).
clearing(shown) :- following(_, reveal(_, _)), recalls_shown.
noting(shown, Card) :- revealed(Card, _).
propose(reveal, Card, Player, 1) :- revealed(Card, Player), mentioned(reveal).

% 401.5, 402.3: nor do the effects that keep cards in view.
%! on_view(Players, What): <Players> can see <What>
%! top_card_of(Players): the top card of the library of <Players>
%! hand_of(Players): the hand of <Players>
stands_for(hand_of(Players), and(is(zone(hand)), owned_by(Players))) :- expression(hand_of(Players)).

% 401.2: an ability that depends on the top card has it settled first.
operand(top_card_of(Players), Players) :- expression(top_card_of(Players)).
top_depth_of(Player, Top) :-
    expression(top_card_of(_)), player(Player), Top = #min { Depth : depth(Card, Depth), zone(Card, library),
    owner(Card, Player) }.
uppermost(Player, Card) :- top_depth_of(Player, Top), depth(Card, Top), zone(Card, library), owner(Card, Player).
fits(Context, top_card_of(Players), Card) :-
    asked(Context, top_card_of(Players)), fits(Context, Players, Player), uppermost(Player, Card).
doubtful_top(Player) :-
    asked(Context, top_card_of(Players)), fits(Context, Players, Player),
    2 #count { Printed : uppermost(Player, Card), card(Card, Printed); blank : uppermost(Player, Card),
    blank(Card); Secret : uppermost(Player, Card), unseen(Card, Secret) }.
doubtful_top(Player) :-
    asked(Context, top_card_of(Players)), fits(Context, Players, Player), uppermost(Player, Pile), pile_secret(_, Pile).
awaits(exposing(Player, 1)) :- doubtful_top(Player).

% 608.2c: "the rest" of a group are those that haven't been picked out of it or put anywhere since.
%! remaining(Set): what is left of <Set>
%@ shares_out: a loaded card speaks of what is left of a group
add(bound(Identity, went(Set), new(next(Object)))) :-
    shares_out, ordered_move(Context, Set, Zone, _), moving(Object, Zone), home(Context, Identity).
add(bound(Identity, went(Set), Object)) :-
    shares_out, ordered_move(Context, Set, _, _), reshelved(Object), home(Context, Identity).
add(bound(Identity, went(aside), Object)) :-
    picking(Context, _, _, _, _), expression(remaining(_)), picked(Object), home(Context, Identity).
% A picked card that can't go where it is sent is one of the rest again.
del(bound(Identity, went(aside), Object)) :- sent(Object, _, _), bound(Identity, went(aside), Object).
operand(remaining(Set), Set) :- expression(remaining(Set)).
put_away(Context, Set, Object) :- asked(Context, remaining(Set)), binding(Context, went(Other), Object), Other != Set.
put_away(Context, Set, Object) :- asked(Context, remaining(Set)), acting(Context), gathered_event(move(_), Object, _).
put_away(Context, Set, Object) :-
    asked(Context, remaining(Set)), binding(Context, follows(_), Object), zone(Object, battlefield),
    not binding(Context, went(Set), Object).
fits(Context, remaining(Set), Object) :-
    asked(Context, remaining(Set)), fits(Context, Set, Object), present(Object), not put_away(Context, Set, Object).
fits(Context, remaining(Set), New) :-
    asked(Context, remaining(Set)), fits(Context, Set, Old), binding(Context, follows(Old), New),
    binding(Context, went(Set), New), present(New), not put_away(Context, Set, New).
% 400.7j: a group that was discarded or destroyed is found where it went.
fits(Context, remaining(Set), New) :-
    asked(Context, remaining(Set)), fits(Context, Set, Old), binding(Context, follows(Old), New),
    zone(New, (graveyard; exile)), not put_away(Context, Set, New).

% 701.20a, 406.2: cards are revealed, or exiled, one at a time until enough of them fit or the library runs out.
%! reveal_until(Player, Amount, Set): <Player> reveals cards from the top until <Amount> of them are <Set>
%! exile_until(Player, Amount, Set): <Player> exiles cards from the top until <Amount> of them are <Set>
%! turned_over: the cards from the top of the library
%! sought: the card that was sought
%@ [task checkpoint] digging(Context, Player, Way, Set, Wanted, Passed): turn over the card that is under so many others
named_roles(turned_over; sought).
dig(Context, reveal, Who, Amount, Set) :- following(Context, reveal_until(Who, Amount, Set)).
dig(Context, exile, Who, Amount, Set) :- following(Context, exile_until(Who, Amount, Set)).
asks(Context, (Who; Amount)) :- dig(Context, _, Who, Amount, _).
clearing(turned_over; sought) :- dig(_, _, _, _, _).
then(next(Player), digging(Context, Player, Way, Set, Count, 0)) :-
    dig(Context, Way, Who, Amount, Set), member(Context, Who, Player), quantity(Context, Amount, Count), Count > 0.
then(after_that, following(Context, reveal(Who, the(turned_over)))) :- dig(Context, reveal, Who, _, _).

acting(Context) :- digging(Context, _, _, _, _, _).
apart :- digging(_, _, _, _, _, _).
asks(Context, Set) :- digging(Context, _, _, Set, _, _).
wants_top(Player, Passed + 1) :- digging(_, Player, _, _, _, Passed).
then(next, exposing(Player, Passed + 1)) :- digging(_, Player, _, _, _, Passed), unexposed(Player).
then(after_that, digging(Context, Player, Way, Set, Wanted, Passed)) :-
    digging(Context, Player, Way, Set, Wanted, Passed), unexposed(Player).
turned(Card) :-
    digging(Context, Player, _, _, _, _), top_card(Player, Card), not noted_here(Context, turned_over, Card).
struck(Card) :- turned(Card), digging(Context, _, _, Set, _, _), fits(Context, Set, Card).
unsupported(library_left_out) :- turned(Card), left_out(Card), not struck(Card).
moving(Card, exile) :- turned(Card), digging(_, _, exile, _, _, _).
turned_into(Card, Card, 1) :- turned(Card), digging(_, _, reveal, _, _, _).
turned_into(Card, new(next(Card)), 0) :- turned(Card), digging(_, _, exile, _, _, _).
dig_notes(turned_over, Object) :- turned_into(_, Object, _).
dig_notes(sought, Object) :- turned_into(Card, Object, _), struck(Card).
add(bound(Identity, local(Scope, Role), Object)) :-
    dig_notes(Role, Object), acting(Context), home(Context, Identity), scope(Context, Scope).
still_wanted(Wanted) :- digging(_, _, _, _, Wanted, _), turned(Card), not struck(Card).
still_wanted(Wanted - 1) :- digging(_, _, _, _, Wanted, _), struck(_), Wanted > 1.
then(after_events, digging(Context, Player, Way, Set, Wanted, Passed + Step)) :-
    digging(Context, Player, Way, Set, _, Passed), still_wanted(Wanted), turned_into(_, _, Step).

#program cards.
shares_out :- term(remaining(_)).
looked_over(pick(Who, Pick, from_top(Amount), Set)) :-
    term(and(pick(Who, Pick, from_top(Amount), Set),
        (look_at(_, the(picked(Pick))); and(look_at(_, the(picked(Pick))), _)))).
recalls_shown :- term(the(shown)).
carried_over(local(whole, shown)) :- recalls_shown.
%@ shown_openly(Rule): a rule that only says who may see a card
shown_openly(on_view(Who, What)) :- term(on_view(Who, What)).
