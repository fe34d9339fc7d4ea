% Casting a spell, step by step. The choice of costs is in announcing_costs.lp, timing and prohibitions are in
% casting_limits.lp, and the zones that a card can be cast from are in permissions.lp.

% 601.2a, 701.5a, 701.5b: to cast a card, a player first moves it to the stack, where it is a spell that they control.
% It shows the face that they chose, and it goes on top.
moving(Card, stack) :- casting(_, Card, _, _).
unreplaceable :- casting(_, _, _, _).
arrives_under(new(next(Card)), Player) :- casting(Player, Card, _, _).
arrives_showing(new(next(Card)), Face) :- casting(_, Card, Face, _).
add(on_stack(Spell, Level + 1)) :- moved(_, _, Spell, stack), Level = #max { 0; Other : on_stack(_, Other) }.

% 601.2a: the spell records which card it was, the zone it came from, and the scenario's action, if there is one.
add(bound(new(next(Card)), this, new(next(Card)))) :- casting(_, Card, _, _).
add(bound(new(next(Card)), script, Action)) :- casting(_, Card, _, Action), script(Action, _).
add(bound(new(next(Card)), cast_as, Card)) :- casting(_, Card, _, _).
add(bound(new(next(Card)), cast_from, Zone)) :- casting(_, Card, _, _), zone(Card, Zone).

% 601.2b: once the spell is on the stack, its controller announces how it is cast, beginning with its costs.
%@ caster(Spell, Player): this player is announcing the costs of this spell
then(announce_costs, announcing(new(next(Card)))) :- casting(_, Card, _, _).
caster(Spell, Player) :- announcing(Spell), has(Spell, controller(Player)).
context(Spell) :- announcing(Spell).
text_needed(Spell) :- announcing(Spell).

% 601.2, 701.5a: the caster goes on to choose the spell's modes, X and targets, and to pay its total cost.
% order.lp lists these stages.
then(choose_modes, choosing_modes(Spell)) :- announcing(Spell), stack_text(Spell, Ability, _), modal_text(Ability, _).
then(announce_x, choosing_x(Spell, 0)) :- announcing(Spell), x_to_announce.
then(choose_targets, targeting(Spell)) :- announcing(Spell).
then(pay_total_cost, pricing(Spell)) :- announcing(Spell).
then(complete_announcement, completing(Spell)) :- announcing(Spell).

% 601.2i, 701.5a: once it is paid for, the spell has been cast, and abilities can trigger on that.
%! cast: be cast
%! casts(Player, Spell): <Player> casts <Spell>
announce(cast, Spell, Player, 1) :- completing(Spell), bound(Spell, this, Spell), has(Spell, controller(Player)).
did("601.2i", casts(Player, Spell)) :- announce(cast, Spell, Player, _).

% 601.2c: abilities that trigger on something becoming a target wait until the spell is cast or the ability activated.
then(trigger_on_targets, announcing_targets(Object)) :- completing(Object), watched(targeted).

% What was recorded only for the sake of casting or activating is then dropped.
del(bound(Object, Role, Value)) :-
    completing(Object), bound(Object, Role, Value), Role = (script; cast_as; named_so_far; proviso; bendable).

% 611.2f: an effect on "the next spell you cast" ends once a spell that fits has been cast.
%! until_cast(Spells): until <Spells> is cast
ending(Effect) :- completing(Spell), in_force(Effect, until_cast(Set)), fits(Effect, Set, Spell).
asks(Effect, Set) :- completing(_), in_force(Effect, until_cast(Set)).

% 611.2f: an effect on the next spell can give that spell a static ability. It does so as the spell becomes cast.
%! upon_cast(Spells, Static): once <Spells> is cast, it has: <Static>
asks(Effect, Set) :- completing(_), in_force(Effect, upon_cast(Set, _)).
add(remembers(Spell, rider, Static)) :-
    completing(Spell), in_force(Effect, upon_cast(Set, Static)), fits(Effect, Set, Spell).
