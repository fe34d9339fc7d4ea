% What lets a card be cast or played from where it is. offers.lp has casting in the middle of a resolution.

% 601.3, 601.1a, 701.18b: an effect can let a player cast some cards, or play them as lands. "Play" gives both.
% Each such permission is looked at when a player tries to.
%! may_cast(Players, Cards, Spells, Terms): <Players> may cast <Cards> as <Spells>: <Terms>
%! may_play_land(Players, Cards, Terms): <Players> may play <Cards> as a land: <Terms>
%@ tries_to_play(Player, Card): the player tries to cast or play this card, other than by a resolving effect's offer
%@ cast_by_effect: the card is being cast because a resolving effect says so
tries_to_play(Player, Card) :- casting(Player, Card, _, _), not cast_by_effect.
tries_to_play(Player, Card) :- playing_land(Player, Card, _).
cast_by_effect :- casting(_, _, _, offered(_, _, _)).
permission_in_force(Context, Who, Cards, Terms) :-
    casting(_, _, _, _), in_force(Context, may_cast(Who, Cards, _, Terms)), not cast_by_effect.
permission_in_force(Context, Who, Cards, Terms) :-
    playing_land(_, _, _), in_force(Context, may_play_land(Who, Cards, Terms)).
asks(Context, (Who; Cards)) :- permission_in_force(Context, Who, Cards, _).

% 601.3: a permission applies if it names this player and this card, as the card is now, and hasn't lapsed.
% 608.2g: a resolving effect's offer is the only permission for a card that is cast by it.
%@ cast_permission(Key, Spells, Terms): the card may be cast as such a spell, on these terms. Key is a context or a name
permission_applies(Context, Who, Cards, Terms) :-
    permission_in_force(Context, Who, Cards, Terms), tries_to_play(Player, Card), fits(Context, Who, Player),
    member(Context, Cards, Card), not permission_unavailable(Context, Terms).
cast_permission(Context, Spells, Terms) :-
    casting(_, _, _, _), permission_applies(Context, Who, Cards, Terms),
    in_force(Context, may_cast(Who, Cards, Spells, Terms)).
cast_permission(Context, Spells, Terms) :- casting(_, _, _, offered(Context, Spells, Terms)).

% 601.3: a player needs no permission to cast a card from their own hand. From anywhere else they need one.
% They choose one among those that apply.
%! not_from_there(Spell, Zone): nothing lets <Spell> be cast from <Zone>
%@ permission_used(Key, Terms): the task uses this permission, which has these terms
from_own_hand_now :- tries_to_play(Player, Card), zone(Card, hand), owner(Card, Player).
{ cast_permission_chosen(Key, Spells, Terms) : cast_permission(Key, Spells, Terms) } 1 :- cast_permission(_, _, _).
:- cast_permission(_, _, _), not from_own_hand_now, not cast_permission_chosen(_, _, _).
illegal("601.3", not_from_there(Card, Zone)) :-
    casting(_, Card, _, _), zone(Card, Zone), not from_own_hand_now, not cast_permission(_, _, _).
permission_used(Key, Terms) :- cast_permission_chosen(Key, _, Terms).

% A permission's terms are a list, which is taken apart.
%@ cast_on_term(Term): this is one of the terms of the permission by which the card is being cast
%@ permission_terms(Key, Terms): the task looks at this permission, which has these terms
%@ permission_term(Terms, Term): this is one of the terms in this list
permission_terms(Context, Terms) :- permission_in_force(Context, _, _, Terms).
permission_terms(Context, Terms) :- casting(_, _, _, offered(Context, _, Terms)).
term_of(Terms, Terms) :- cast_permission(_, _, Terms).
term_of(Terms, (First; Second)) :- term_of(Terms, and(First, Second)).
cast_on_term(Term) :- cast_permission_chosen(_, _, Terms), term_of(Terms, Term).
permission_term(Terms, Terms) :- permission_terms(_, Terms).
permission_term(Terms, (First; Second)) :- permission_term(Terms, and(First, Second)).

% 305.1, 701.18a: a land is played from outside its player's hand only by a permission, and they choose one.
% turn/lands.lp has the timing, the limit each turn, and the move to the battlefield.
may_play_from_there :- playing_land(_, _, _), permission_applies(_, _, _, _).
land_permission(Context, Terms) :-
    playing_land(_, _, _), permission_applies(Context, _, _, Terms), not from_own_hand_now, not land_offered(_).
{ permission_used(Context, Terms) : land_permission(Context, Terms) } = 1 :- land_permission(_, _).

% 601.2e, 601.3e: a permission for spells of some kind is tested on the spell as proposed, and not on the card.
%! not_that_kind(Spell, Spells): <Spell> may be cast that way only as <Spells>
add(bound(new(next(Card)), proviso, must_be(Key, Spells))) :-
    casting(_, Card, _, _), cast_permission_chosen(Key, Spells, _), Spells != anything, Spells != spells(anything).
asks(Context, Spells) :- pricing(Spell), bound(Spell, proviso, must_be(Context, Spells)).
illegal("601.3", not_that_kind(Spell, Spells)) :-
    pricing(Spell), bound(Spell, proviso, must_be(Context, Spells)), not fits(Context, Spells, Spell).

% 118.9b, 118.14: a permission may set the spell's cost, add to it, or change when and with what mana it is cast.
% These terms are recorded on the spell, for the later steps of casting to read.
%! for_cost(Name, Cost): for its <Name> cost, <Cost>
%! plus_cost(Name, Cost): with its <Name> cost as well, <Cost>
%! with_flash: as though it had flash
%! at_sorcery_speed: only in their main phase, with the stack empty
%! with_any_color: spending mana as though it were of any color
%! with_any_type: spending mana of any type
%! using_its(Name): using its <Name> ability
%@ casting_proviso(Term): this term of the permission is recorded on the spell being cast
casting_proviso(for_cost(Name, Cost)) :- cast_on_term(for_cost(Name, Cost)).
casting_proviso(plus_cost(Name, Cost)) :- cast_on_term(plus_cost(Name, Cost)).
casting_proviso(Term) :- cast_on_term(Term), Term = (with_flash; at_sorcery_speed; with_any_color; with_any_type).
casting_proviso(using_its(Name)) :- cast_on_term(using_its(Name)).
add(bound(new(next(Card)), proviso, Term)) :- casting(_, Card, _, _), casting_proviso(Term).

% 400.7g, 400.7h: a permission can give the spell a static ability, which it has while it is on the stack, or can have
% something done once the card is there.
%! spell_has(Static): and then <Static>
%! whereupon(Instruction): and then <Instruction>
add(remembers(new(next(Card)), rider, Static)) :- casting(_, Card, _, _), cast_on_term(spell_has(Static)).
add(in_force(on(Spell, rider, intrinsic), Static)) :-
    finding_rule_changes, remembers(Spell, rider, Static), zone(Spell, stack).
then(apply_permission, following(new(next(Card)), Instruction)) :-
    casting(_, Card, _, _), cast_on_term(whereupon(Instruction)).

% 702.34a: a permission such as flashback's exiles the spell if it would go to a graveyard, a hand or a library.
%! exiled_after: and it is exiled instead of leaving the stack any other way
add(remembers(new(next(Card)), rider, replaces(event(move(Zone), this, anything), send_to(exile)))) :-
    casting(_, Card, _, _), cast_on_term(exiled_after), Zone = (graveyard; hand; library).

% A permission that starts "on a later turn" doesn't apply in the turn in which it was given.
%! on_a_later_turn: on a later turn
static_part(Static, Static) :- creating(_, _, Static), waits_a_turn.
static_part(Static, (First; Second)) :- static_part(Static, and(First, Second)).
add(remembers(new(effect), begun_on, Turn)) :- static_part(_, may_cast(_, _, _, _)), turn(Turn).
permission_unavailable(Effect, Terms) :-
    permission_terms(Effect, Terms), permission_term(Terms, on_a_later_turn), remembers(Effect, begun_on, Turn),
    turn(Turn).

% A permission for "once each turn" is used up for the turn, and one for a single use ends when it is used.
%! once_a_turn: once each turn
%! just_once: once only
permission_unavailable(on(Object, Ability, Origin), Terms) :-
    permission_terms(on(Object, Ability, Origin), Terms), permission_term(Terms, once_a_turn),
    used(Object, Ability, Origin, _).
counts_use(Instance) :- permission_used(Instance, Terms), permission_term(Terms, once_a_turn).
ending(Effect) :- permission_used(Effect, Terms), permission_term(Terms, just_once), effect(Effect).

% 401.5: "the top card of your library" is the one at the least depth.
%! topmost: on top of its library
top_depth(Player, Top) :-
    expression(topmost), player(Player),
    Top = #min { Depth : depth(Card, Depth), zone(Card, library), owner(Card, Player) }.
fits(Context, topmost, Card) :-
    asked(Context, topmost), top_depth(Player, Top), depth(Card, Top), zone(Card, library), owner(Card, Player).

% 401.5: a player who may play the top card of their library gets to know it, each time the game's state is checked.
may_play_top_card(Context) :-
    checking, in_force(Context, (may_cast(_, Cards, _, _); may_play_land(_, Cards, _))), from_the_top(Cards).
context(Context) :- may_play_top_card(Context).
needs_top_cards(Player, 1) :- may_play_top_card(Context), binding(Context, you, Player).
then(see_top_card, settling_top_cards(Player, 1)) :-
    may_play_top_card(Context), binding(Context, you, Player), top_cards_unsettled(Player).

#program cards.
% Whether a loaded card has a permission that waits a turn, and which permissions are for the top card of a library.
waits_a_turn :- term(on_a_later_turn).
in_permitted_cards(Cards, Cards) :- term(may_cast(_, Cards, _, _); may_play_land(_, Cards, _)).
in_permitted_cards(Cards, @parts(Term)) :- in_permitted_cards(Cards, Term).
from_the_top(Cards) :- in_permitted_cards(Cards, topmost).

% A cost that a permission sets or adds is one that a spell could have.
cost_term(Cost) :- term(for_cost(_, Cost); plus_cost(_, Cost)).
