% 601.3: what lets a card be cast or played. The card is tested where it is, and the spell once it is proposed.

%! may_cast(Players, Cards, Spells, Terms): <Players> may cast <Cards> as <Spells>: <Terms>
%! may_play_land(Players, Cards, Terms): <Players> may play <Cards> as a land: <Terms>
%@ reaching_for(Player, Card): the player tries to cast or play the card, other than as an effect resolves
%@ permit(Key, Spells, Terms): the card may be cast, as such a spell and on these terms. Key is a context or a name
%@ cast_on(Term): one of the terms of the permission that the task uses
%@ grant(Key, Terms): a permission that the task looks at
%@ grant_term(Terms, Term): one of its terms
%@ used_grant(Key, Terms): the task uses it
reaching_for(Player, Card) :- casting(Player, Card, _, _), not by_invitation.
reaching_for(Player, Card) :- playing(Player, Card, _).
by_invitation :- casting(_, _, _, offered(_, _, _)).
leave_given(Context, Who, Cards, Terms) :-
    casting(_, _, _, _), in_force(Context, may_cast(Who, Cards, _, Terms)), not by_invitation.
leave_given(Context, Who, Cards, Terms) :- playing(_, _, _), in_force(Context, may_play_land(Who, Cards, Terms)).
asks(Context, (Who; Cards)) :- leave_given(Context, Who, Cards, _).
grant(Context, Terms) :- leave_given(Context, _, _, Terms).
grant(Context, Terms) :- casting(_, _, _, offered(Context, _, Terms)).
applies_here(Context, Who, Cards, Terms) :-
    leave_given(Context, Who, Cards, Terms), reaching_for(Player, Card), fits(Context, Who, Player),
    member(Context, Cards, Card),
    not lapsed(Context, Terms).
permit(Context, Spells, Terms) :-
    casting(_, _, _, _), applies_here(Context, Who, Cards, Terms),
    in_force(Context, may_cast(Who, Cards, Spells, Terms)).
permit(Context, Spells, Terms) :- casting(_, _, _, offered(Context, Spells, Terms)).

% A player needs no permission to cast a card from their own hand, and chooses among those that they have.
%! not_from_there(Spell, Zone): nothing lets <Spell> be cast from <Zone>
in_hand :- reaching_for(Player, Card), zone(Card, hand), owner(Card, Player).
{ permit_taken(Key, Spells, Terms) : permit(Key, Spells, Terms) } 1 :- permit(_, _, _).
:- permit(_, _, _), not in_hand, not permit_taken(_, _, _).
illegal("601.3", not_from_there(Card, Zone)) :-
    casting(_, Card, _, _), zone(Card, Zone), not in_hand, not permit(_, _, _).
used_grant(Key, Terms) :- permit_taken(Key, _, Terms).
term_of(Terms, Terms) :- permit(_, _, Terms).
term_of(Terms, (First; Second)) :- term_of(Terms, and(First, Second)).
cast_on(Term) :- permit_taken(_, _, Terms), term_of(Terms, Term).
grant_term(Terms, Terms) :- grant(_, Terms).
grant_term(Terms, (First; Second)) :- grant_term(Terms, and(First, Second)).

% 305.1: a land can be played from elsewhere in the same way.
may_play_from_there :- playing(_, _, _), applies_here(_, _, _, _).
land_grant(Context, Terms) :- playing(_, _, _), applies_here(Context, _, _, Terms), not in_hand, not invited(_).
{ used_grant(Context, Terms) : land_grant(Context, Terms) } = 1 :- land_grant(_, _).

% 601.2e: the spell as proposed must be of the kind that was allowed.
%! not_that_kind(Spell, Spells): <Spell> may be cast that way only as <Spells>
add(bound(new(next(Card)), proviso, must_be(Key, Spells))) :-
    casting(_, Card, _, _), permit_taken(Key, Spells, _), Spells != anything, Spells != spells(anything).
asks(Context, Spells) :- pricing(Spell), bound(Spell, proviso, must_be(Context, Spells)).
illegal("601.3", not_that_kind(Spell, Spells)) :-
    pricing(Spell), bound(Spell, proviso, must_be(Context, Spells)), not fits(Context, Spells, Spell).

% 118.9b: a permission may set the cost, add to it, or change when and with what mana the spell is cast.
%! for_cost(Name, Cost): for its <Name> cost, <Cost>
%! plus_cost(Name, Cost): with its <Name> cost as well, <Cost>
%! with_flash: as though it had flash
%! at_sorcery_speed: only in their main phase, with the stack empty
%! with_any_color: spending mana as though it were of any color
%! with_any_type: spending mana of any type
proviso(for_cost(Name, Cost)) :- cast_on(for_cost(Name, Cost)).
proviso(plus_cost(Name, Cost)) :- cast_on(plus_cost(Name, Cost)).
proviso(Term) :- cast_on(Term), Term = (with_flash; at_sorcery_speed; with_any_color; with_any_type).
%! using_its(Name): using its <Name> ability
proviso(using_its(Name)) :- cast_on(using_its(Name)).
proviso(with_flash) :- by_invitation.
add(bound(new(next(Card)), proviso, Term)) :- casting(_, Card, _, _), proviso(Term).

% 400.7g: what the permission says of the spell holds for as long as it is on the stack.
%! spell_has(Static): and then <Static>
%! whereupon(Instruction): and then <Instruction>
add(remembers(new(next(Card)), rider, Static)) :- casting(_, Card, _, _), cast_on(spell_has(Static)).
add(in_force(on(Spell, rider, intrinsic), Static)) :- settling, remembers(Spell, rider, Static), zone(Spell, stack).
then(apply_permission, following(new(next(Card)), Instruction)) :- casting(_, Card, _, _), cast_on(whereupon(Instruction)).

% 702.34a: a spell may be exiled instead of going anywhere else.
%! exiled_after: and it is exiled instead of leaving the stack any other way
add(remembers(new(next(Card)), rider, replaces(event(move(Zone), this, anything), send_to(exile)))) :-
    casting(_, Card, _, _), cast_on(exiled_after), Zone = (graveyard; hand; library).

% Permissions that wait, or run out.
%! on_a_later_turn: on a later turn
%! once_a_turn: once each turn
%! just_once: once only
static_part(Static, Static) :- creating(_, _, Static), waits_a_turn.
static_part(Static, (First; Second)) :- static_part(Static, and(First, Second)).
add(remembers(new(effect), begun_on, Turn)) :- static_part(_, may_cast(_, _, _, _)), turn(Turn).
lapsed(Effect, Terms) :-
    grant(Effect, Terms), grant_term(Terms, on_a_later_turn), remembers(Effect, begun_on, Turn), turn(Turn).
lapsed(on(Object, Ability, Origin), Terms) :-
    grant(on(Object, Ability, Origin), Terms), grant_term(Terms, once_a_turn), used(Object, Ability, Origin, _).
using(Instance) :- used_grant(Instance, Terms), grant_term(Terms, once_a_turn).
ending(Effect) :- used_grant(Effect, Terms), grant_term(Terms, just_once), effect(Effect).

% 401.5: a player who may play the top card of a library has to know which card that is.
%! topmost: on top of its library
top_depth(Player, Top) :-
    expression(topmost), player(Player), Top = #min { Depth : depth(Card, Depth), zone(Card, library),
    owner(Card, Player) }.
fits(Context, topmost, Card) :-
    asked(Context, topmost), top_depth(Player, Top), depth(Card, Top), zone(Card, library), owner(Card, Player).
peeking(Context) :-
    checking, in_force(Context, (may_cast(_, Cards, _, _); may_play_land(_, Cards, _))), from_the_top(Cards).
context(Context) :- peeking(Context).
wants_top(Player, 1) :- peeking(Context), binding(Context, you, Player).
then(see_top_card, exposing(Player, 1)) :- peeking(Context), binding(Context, you, Player), unexposed(Player).

% 608.2g: a resolving spell or ability lets a player cast spells then and there, whatever their types.
%! [payable] cast_now(Player, Most, Cards, Spells, Terms): <Player> may cast <Most> of <Cards> as <Spells>: <Terms>
%! [payable] play_now(Player, Cards, Terms): <Player> may play <Cards>: <Terms>
%! casts_now(Face): to play <Face>
%! casts_nothing: to play nothing
%@ invited(Card): an effect has its player play this land now
invitation(Context, Who, Cards, Spells, Terms) :- following(Context, cast_now(Who, _, Cards, Spells, Terms)).
invitation(Context, Who, Cards, anything, Terms) :- following(Context, play_now(Who, Cards, Terms)).
asks(Context, (Who; Cards)) :- invitation(Context, Who, Cards, _, _).
guest(Player) :- invitation(Context, Who, _, _, _), member(Context, Who, Player).
unsupported(several_deciders) :- guest(First), guest(Second), First < Second.
within_reach(Card, Face) :-
    invitation(Context, _, Cards, _, _), member(Context, Cards, Card), guest(_),
    card(Card, Printed), castable_face(Printed, Face), zone(Card, (hand; graveyard; exile; library; command)).
% 702.102a: from a player's own hand, both halves of a card with fuse can be cast.
within_reach(Card, Face) :-
    invitation(Context, _, Cards, _, _), member(Context, Cards, Card), card(Card, Printed),
    keyword_face(Printed, Face, "fuse"),
    zone(Card, hand), owner(Card, Player), guest(Player).
unsupported(missing_rule("401.2")) :- within_reach(Pile, _), copies(Pile, _).
castable(Card, Face) :- within_reach(Card, Face), not face_has(Face, type(land)).
% 305.2b, 305.3: a land needs its player's turn, and a land play.
castable(Card, Face) :- within_reach(Card, Face), following(_, play_now(_, _, _)), guest(Player), active(Player).
{ taken_up(Card, Face) : castable(Card, Face) } 1 :- castable(_, _).
selected(Card) :- taken_up(Card, _).
chose(Player, casts_now(Face)) :- taken_up(_, Face), guest(Player).
chose(Player, casts_nothing) :- castable(_, _), guest(Player), not taken_up(_, _).
impossible("608.2g", casts_nothing) :- invitation(_, _, _, _, _), not taken_up(_, _).
then(next, casting(Player, Card, Face, offered(Context, Spells, Terms))) :-
    taken_up(Card, Face), guest(Player), invitation(Context, _, _, Spells, Terms), not face_has(Face, type(land)).
then(next, playing(Player, Card, Face)) :- taken_up(Card, Face), guest(Player), face_has(Face, type(land)).
add(invited(Card)) :- taken_up(Card, Face), face_has(Face, type(land)).
may_play_from_there :- playing(_, Card, _), invited(Card).
sorcery_timing(Player) :- playing(Player, Card, _), invited(Card).
del(invited(Card)) :- playing(_, Card, _), invited(Card).
then(after_that, following(with(Context, strictness, lenient), cast_now(Who, Most - 1, Cards, Spells, Terms))) :-
    taken_up(_, _), following(Context, cast_now(Who, Most, Cards, Spells, Terms)), Most > 1, Most != unlimited.
%! unlimited: any number
then(after_that, following(with(Context, strictness, lenient), cast_now(Who, unlimited, Cards, Spells, Terms))) :-
    taken_up(_, _), following(Context, cast_now(Who, unlimited, Cards, Spells, Terms)).
% 607.3: where "the exiled card" is several cards, each of them is offered.
offered_again(Context, play_now(Who, the_exiled, Terms)) :- following(Context, play_now(Who, the_exiled, Terms)).
offered_again(Context, cast_now(Who, 1, the_exiled, Spells, Terms)) :-
    following(Context, cast_now(Who, 1, the_exiled, Spells, Terms)).
then(after_that, following(with(Context, strictness, lenient), Offer)) :-
    offered_again(Context, Offer), taken_up(Card, _), castable(Other, _), Other != Card.

#program cards.
waits_a_turn :- term(on_a_later_turn).
reaching(Cards, Cards) :- term(may_cast(_, Cards, _, _); may_play_land(_, Cards, _)).
reaching(Cards, @parts(Term)) :- reaching(Cards, Term).
from_the_top(Cards) :- reaching(Cards, topmost).
cost_term(Cost) :- term(for_cost(_, Cost); plus_cost(_, Cost)).
