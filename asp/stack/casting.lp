% 601.2: casting a spell.

%! cast: be cast
%! casts(Player, Spell): <Player> casts <Spell>

% 601.2a: the card moves to the stack.
moving(Card, stack) :- casting(_, Card, _, _).
unreplaceable :- casting(_, _, _, _).
arrives_under(new(next(Card)), Player) :- casting(Player, Card, _, _).
arrives_showing(new(next(Card)), Face) :- casting(_, Card, Face, _).
add(bound(new(next(Card)), this, new(next(Card)))) :- casting(_, Card, _, _).
add(bound(new(next(Card)), script, Action)) :- casting(_, Card, _, Action), script(Action, _).
add(bound(new(next(Card)), cast_as, Card)) :- casting(_, Card, _, _).
add(bound(new(next(Card)), cast_from, Zone)) :- casting(_, Card, _, _), zone(Card, Zone).
then(announce_costs, announcing(new(next(Card)))) :- casting(_, Card, _, _).
add(on_stack(Spell, Level + 1)) :- moved(_, _, Spell, stack), Level = #max { 0; Other : on_stack(_, Other) }.

%@ caster(Spell, Player): who is announcing this spell
caster(Spell, Player) :- announcing(Spell), has(Spell, controller(Player)).
context(Spell) :- announcing(Spell).
then(choose_modes, choosing_modes(Spell)) :- announcing(Spell), stack_text(Spell, Ability, _), modal_text(Ability, _).
then(announce_x, choosing_x(Spell, 0)) :- announcing(Spell), x_is_open.
then(choose_targets, targeting(Spell)) :- announcing(Spell).
then(pay_total_cost, pricing(Spell)) :- announcing(Spell).
then(complete_announcement, completing(Spell)) :- announcing(Spell).
examined(Spell) :- announcing(Spell).

% 601.2b, 118.9a: the player announces one way to cast it, and any optional costs.
%! alternative_cost(Name, Cost): may be cast for its <Name> cost: <Cost>
%! alternative_cost_for(Spells, Cost): <Spells> may be cast for this cost instead: <Cost>
%! optional_cost(Name, Cost): its <Name> cost may be paid as well: <Cost>
%! additional_cost(Cost): as an additional cost: <Cost>
%! mana(Symbols): pay <Symbols>
%@ way(Name, Cost): the spell can be cast for this cost. Name is "" for its mana cost
%@ permitted: the permission to cast it leaves the choice of cost to its caster
%@ way_taken(Name, Cost): the way that is chosen
%@ extra(Name, Cost): an optional cost on offer
%@ extra_taken(Name, Cost): it is chosen
%@ announced_cost(Key, Cost): everything that is to be paid
permitted :- announcing(Spell), not bound(Spell, proviso, for_cost(_, _)).
% 118.6: an object with no mana cost can't be cast for it.
way("", own_mana_cost) :- permitted, announcing(Spell), has(Spell, mana_cost(_)).
way(Name, Cost) :- permitted, announcing(Spell), in_force(on(Spell, _, _), alternative_cost(Name, Cost)).
way(Name, Cost) :- announcing(Spell), bound(Spell, proviso, for_cost(Name, Cost)).
asks(Context, Spells) :- announcing(_), in_force(Context, alternative_cost_for(Spells, _)).
way("granted", Cost) :-
    permitted, announcing(Spell), in_force(Context, alternative_cost_for(Spells, Cost)), fits(Context, Spells, Spell).
%! alternative_cost_once(Spells, Cost): once each turn, <Spells> may be cast for this cost instead: <Cost>
%! using_up(Ability): use that up for the turn
unused_offer(on(Object, Ability, Origin), Spells, Cost) :-
    announcing(_), in_force(on(Object, Ability, Origin), alternative_cost_once(Spells, Cost)),
    not used(Object, Ability, Origin, _).
asks(Context, Spells) :- unused_offer(Context, Spells, _).
way("granted", and(Cost, using_up(Context))) :-
    permitted, announcing(Spell), unused_offer(Context, Spells, Cost), fits(Context, Spells, Spell).
using(Instance) :- following(_, using_up(Instance)).
extra(Name, Cost) :- announcing(Spell), in_force(on(Spell, _, _), optional_cost(Name, Cost)).
{ way_taken(Name, Cost) : way(Name, Cost) } = 1 :- announcing(_).
{ extra_taken(Name, Cost) } :- extra(Name, Cost).
:- announcing(Spell), bound(Spell, proviso, using_its(Name)), not way_taken(Name, _).

%! no_mana_cost(Spell): <Spell> has no mana cost to pay
%! no_such_cost(Spell): <Spell> can't be cast with those costs
refusal("118.6", no_mana_cost(Spell)) :- announcing(Spell), not way(_, _).
refusal("601.2b", no_such_cost(Spell)) :- announcing(Spell), way(_, _).

%@ cost_named(Name): the spell is cast with the cost of this name
%@ cost_alias(Name, Word): `with` may also call the cost by this word
cost_named(Name) :- way_taken(Name, _), Name != "".
cost_named(Name) :- extra_taken(Name, _).
cost_named(Name) :- announcing(Spell), bound(Spell, proviso, plus_cost(Name, _)).
called(Name, Name) :- cost_named(Name).
called(Name, Word) :- cost_named(Name), cost_alias(Name, Word).
listed_cost(Name) :- announcing(Spell), bound(Spell, script, Action), script_with(Action, Word), called(Name, Word).
:- announcing(Spell), bound(Spell, script, Action), script_with(Action, Word), not called(_, Word).
:- announcing(Spell), bound(Spell, script, Action), script_lists_costs(Action), cost_named(Name), not listed_cost(Name).
% 601.2b: a cost is paid once, unless its own rule says how often.
%@ counted_apart(Name): another rule holds `with` to how often this cost is paid
listed_again(Word, Times) :-
    announcing(Spell), bound(Spell, script, Action), script_with_times(Action, Word, Times), Times > 1.
word_counted_apart(Word) :- called(Name, Word), counted_apart(Name).
:- listed_again(Word, Times), not word_counted_apart(Word),
    #count { Name, Cost : extra_taken(Name, Cost), called(Name, Word) } < Times.
add(bound(Spell, paid, Name)) :- announcing(Spell), cost_named(Name).
%! uses_cost(Name): to pay its <Name> cost
%! skips_cost(Name): not to pay its <Name> cost
chose(Player, uses_cost(Name)) :- caster(_, Player), cost_named(Name).
chose(Player, skips_cost(Name)) :- caster(_, Player), extra(Name, _), not cost_named(Name).

announced_cost(way, Cost) :- way_taken(_, Cost).
announced_cost(extra(Name, Cost), Cost) :- extra_taken(Name, Cost).
announced_cost(extra(Name, Cost), Cost) :- announcing(Spell), bound(Spell, proviso, plus_cost(Name, Cost)).
demanded(Ability, Cost) :- announcing(Spell), in_force(on(Spell, Ability, _), additional_cost(Cost)).
announced_cost(additional(Ability), Cost) :- demanded(Ability, Cost), not has_halves(Cost).
add(cost_part(Spell, Key, Cost)) :- announcing(Spell), announced_cost(Key, Cost).
x_is_open :- announced_cost(_, Cost), has_x(Cost).
%! has_no_x(Object): <Object> has no X to announce
illegal("107.3a", has_no_x(Spell)) :-
    announcing(Spell), bound(Spell, script, Action), script_x(Action, X), X > 0, not x_is_open.

% 601.2b: of two costs joined by "or", one is announced.
{ half_taken(Ability, (First; Second)) } :- demanded(Ability, one_of(_, First, Second)).
:- demanded(Ability, one_of(_, _, _)), #count { Cost : half_taken(Ability, Cost) } != 1.
announced_cost(additional(Ability), Cost) :- half_taken(Ability, Cost).
chose(Player, accepts(Cost)) :- caster(_, Player), half_taken(_, Cost).

% 702.119c: what a cost will use may have to be chosen as the cost is announced.
%! chosen_early(Instruction): as the cost is announced, <Instruction>
then(choose_what_pays, following(with(Spell, strictness, strict), Instruction)) :-
    announcing(Spell), announced_cost(_, Cost), in_cost(Cost, chosen_early(Instruction)).
idle :- following(_, chosen_early(_)).

% 118.6, 118.9c: a cost may be the card's own mana cost, X included.
%! own_mana_cost: its mana cost
x_is_open :-
    announced_cost(_, Cost), in_cost(Cost, own_mana_cost), announcing(Spell), has(Spell, mana_cost(Symbols)),
    has_x(mana(Symbols)).
illegal("118.6", no_mana_cost(Spell)) :-
    announced_cost(_, Cost), in_cost(Cost, own_mana_cost), announcing(Spell), not has(Spell, mana_cost(_)).

% 117.1a, 307.1: only an instant, or a spell with flash, can be cast outside its caster's main phase or in response.
%! wrong_time(Object): <Object> needs its player's main phase and an empty stack
%@ any_time: the spell being announced can be cast whenever its player has priority
any_time :- announcing(Spell), has(Spell, type(instant)).
any_time :- announcing(Spell), bound(Spell, proviso, with_flash).
occupied :- on_stack(Object, _), not announcing(Object).
sorcery_timing(Player) :- active(Player), step(main1; main2), not occupied.
untimely(Spell) :- caster(Spell, Player), not any_time, not sorcery_timing(Player).
illegal("307.1", wrong_time(Spell)) :- untimely(Spell), not in_force(_, flash_for(_)).

% 601.3b, 601.3c: whether it may be cast as though it had flash can depend on the whole proposal.
%! flash_for(Spells): <Spells> may be cast as though it had flash
add(bound(Spell, proviso, needs_flash)) :- untimely(Spell).
asks(Context, Spells) :- pricing(Spell), bound(Spell, proviso, needs_flash), in_force(Context, flash_for(Spells)).
flashed(Spell) :- pricing(Spell), in_force(Context, flash_for(Spells)), fits(Context, Spells, Spell).
illegal("307.1", wrong_time(Spell)) :- pricing(Spell), bound(Spell, proviso, needs_flash), not flashed(Spell).

% 307.5, 101.2: a limit to the times when a sorcery could be cast beats flash, and casting during resolution.
%! sorcery_speed_only(Players): <Players> can cast spells only when they could cast a sorcery
asks(Context, Who) :- announcing(_), in_force(Context, sorcery_speed_only(Who)).
slowed(Spell) :- caster(Spell, Player), in_force(Context, sorcery_speed_only(Who)), fits(Context, Who, Player).
slowed(Spell) :- announcing(Spell), bound(Spell, proviso, at_sorcery_speed).
illegal("307.5", wrong_time(Spell)) :- slowed(Spell), caster(Spell, Player), not sorcery_timing(Player).

% 307.5a: whether it was cast when a sorcery could have been.
%! cast_as_sorcery: it was cast when a sorcery could have been
add(bound(Spell, timing, sorcery)) :- timing_matters, caster(Spell, Player), sorcery_timing(Player).
holds(Context, cast_as_sorcery) :- asked(Context, cast_as_sorcery), binding(Context, timing, sorcery).

% 305.9: a land is played, never cast.
%! is_a_land(Object): <Object> is a land
illegal("305.9", is_a_land(Spell)) :- announcing(Spell), has(Spell, type(land)).

% 205.4e: a legendary instant or sorcery needs a legendary creature or planeswalker.
%! needs_a_legend(Spell): <Spell> needs a legendary creature or planeswalker
has_a_legend :-
    caster(_, Player), has(Object, supertype(legendary)), has(Object, type(creature; planeswalker)),
    has(Object, controller(Player)), zone(Object, battlefield).
illegal("205.4e", needs_a_legend(Spell)) :-
    announcing(Spell), has(Spell, supertype(legendary)), has(Spell, type(instant; sorcery)), not has_a_legend.

% 601.2e: prohibitions are checked on the spell as it has been proposed.
wonder(cast) :- pricing(Spell), bound(Spell, this, Spell).
illegal("601.3", cannot_happen(cast, Spell)) :-
    pricing(Spell), has(Spell, controller(Player)), barred(cast, Spell, Player, _), not bound(Spell, trial, yes).

% 107.3a: a cost may rule out an X of 0.
%! nonzero_x: X isn't 0
impossible("107.3a", restricted_by(nonzero_x)) :- following(Context, nonzero_x), binding(Context, x, 0).

% 601.2i: now it has been cast.
announce(cast, Spell, Player, 1) :- completing(Spell), bound(Spell, this, Spell), has(Spell, controller(Player)).
did("601.2i", casts(Player, Spell)) :- announce(cast, Spell, Player, _).
then(trigger_on_targets, announcing_targets(Object)) :- completing(Object), watched(targeted).
del(bound(Object, Role, Value)) :-
    completing(Object), bound(Object, Role, Value), Role = (script; cast_as; named_so_far; proviso; bendable).

% 400.7d: the permanent, or the spell, knows where it was cast from.
%! cast_from(Zone): it was cast from <Zone>
%! came_from(Zone): cast from <Zone>
%! cast_with(Name): cast with its <Name> cost
%! was_cast: cast
holds(Context, cast_from(Zone)) :- asked(Context, cast_from(Zone)), binding(Context, cast_from, Zone).
asks_how_cast :- expression(came_from(_); from_own_hand; was_cast; cast_with(_)).
as_cast(Spell, Role, Value) :-
    asks_how_cast, bound(Spell, Role, Value), Role = (cast_from; paid), located(Spell, stack),
    not stack_ability(Spell, _).
as_cast(Object, Role, Value) :-
    asks_how_cast, remembers(Object, Role, Value), Role = (cast_from; paid), located(Object, battlefield).
fits(Context, came_from(Zone), Object) :- asked(Context, came_from(Zone)), as_cast(Object, cast_from, Zone).
%! from_own_hand: cast from its caster's own hand
fits(Context, from_own_hand, Object) :-
    asked(Context, from_own_hand), as_cast(Object, cast_from, hand), owner(Object, Player), held_by(Object, Player).
fits(Context, was_cast, Object) :- asked(Context, was_cast), as_cast(Object, cast_from, _).
fits(Context, cast_with(Name), Object) :- asked(Context, cast_with(Name)), as_cast(Object, paid, Name).

#program cards.
% 113.6d: an ability on how its own spell is cast, paid for or countered works on the stack.
special_zone(Ability, stack) :-
    static_rule(Ability, _, (alternative_cost(_, _); optional_cost(_, _); additional_cost(_); flash_for(this))).
special_zone(Ability, stack) :-
    static_rule(Ability, _, (costs_more(Set, _, _); costs_less(Set, _, _); cant((cast; counter), Set, _);
    flash_for(Set))),
    just_this(Set).
just_this(this).
just_this(provided(Condition, this)) :- term(provided(Condition, this)).
carried_over(cast_from) :- term(came_from(_); from_own_hand; was_cast).

timing_matters :- term(cast_as_sorcery).
special_zone(Ability, stack) :- static_rule(Ability, _, additional_cost_for(this, _)).
cost_alias(("additional"; "granted"; "free"; "life"), "alternative").
%@ cost_word(Word): `with` may call a cost by this word, which isn't a keyword ability
cost_word("additional"; "airbend"; "alternative"; "free"; "granted"; "kicker 1"; "kicker 2"; "life").
has_halves(one_of(Who, First, Second)) :- term(additional_cost(one_of(Who, First, Second))).
cost_term(First; Second) :- has_halves(one_of(_, First, Second)).

%@ has_x(Cost): the cost has an X to announce
%@ cost_term(Cost): a spell or ability could have this as one of its costs
%@ in_cost(Cost, Term): the term is part of that cost
cost_term(own_mana_cost).
cost_term(mana(Symbols)) :- described(_, mana_cost(Symbols)).
cost_term(Cost) :-
    term(alternative_cost(_, Cost); alternative_cost_for(_, Cost); optional_cost(_, Cost); additional_cost(Cost);
    activated(Cost, _)).
in_cost(Cost, Cost) :- cost_term(Cost).
in_cost(Cost, @parts(Term)) :- in_cost(Cost, Term).
has_x(Cost) :- in_cost(Cost, x).
announces_x(Ability) :- activation_cost(Ability, Cost), has_x(Cost).
