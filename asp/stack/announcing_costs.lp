% Announcing which costs a spell will be cast for. costs.lp adds them up and pays them.

% 601.2b, 118.9a: the caster chooses exactly one way to pay for the spell: its mana cost, or one alternative cost.
% If there is no way, or none that suits the scenario's action, the spell can't be cast.
%! mana(Symbols): pay <Symbols>
%! no_mana_cost(Spell): <Spell> has no mana cost to pay
%! no_such_cost(Spell): <Spell> can't be cast with those costs
%@ castable_for(Name, Cost): the spell being announced can be cast for this cost. Name is "" for its mana cost
%@ cost_chosen(Name, Cost): the spell is cast for this mana cost or alternative cost
{ cost_chosen(Name, Cost) : castable_for(Name, Cost) } = 1 :- announcing(_).
announced_cost(way, Cost) :- cost_chosen(_, Cost).
refusal("118.6", no_mana_cost(Spell)) :- announcing(Spell), not castable_for(_, _).
refusal("601.2b", no_such_cost(Spell)) :- announcing(Spell), castable_for(_, _).

% 118.9b, 118.9a: a permission to cast a spell can require one alternative cost, and then no other can be chosen.
% It can also require that the spell be cast with one of its own abilities.
%@ cost_is_casters_choice: the permission to cast the spell leaves the choice of cost to its caster
cost_is_casters_choice :- announcing(Spell), not bound(Spell, proviso, for_cost(_, _)).
castable_for(Name, Cost) :- announcing(Spell), bound(Spell, proviso, for_cost(Name, Cost)).
:- announcing(Spell), bound(Spell, proviso, using_its(Name)), not cost_chosen(Name, _).

% 118.6: a spell can be cast for its mana cost only if it has one. The same goes for a cost that includes its mana cost.
%! own_mana_cost: its mana cost
castable_for("", own_mana_cost) :- cost_is_casters_choice, announcing(Spell), has(Spell, mana_cost(_)).
illegal("118.6", no_mana_cost(Spell)) :-
    announced_cost(_, Cost), in_cost(Cost, own_mana_cost), announcing(Spell), not has(Spell, mana_cost(_)).

% 118.9, 118.6a: a spell can be cast for an alternative cost that it has, or that an effect offers for such spells.
% It needs no mana cost for that.
%! alternative_cost(Name, Cost): may be cast for its <Name> cost: <Cost>
%! alternative_cost_for(Spells, Cost): <Spells> may be cast for this cost instead: <Cost>
castable_for(Name, Cost) :-
    cost_is_casters_choice, announcing(Spell), in_force(on(Spell, _, _), alternative_cost(Name, Cost)).
asks(Context, Spells) :- announcing(_), in_force(Context, alternative_cost_for(Spells, _)).
castable_for("granted", Cost) :-
    cost_is_casters_choice, announcing(Spell), in_force(Context, alternative_cost_for(Spells, Cost)),
    fits(Context, Spells, Spell).

% 118.9: an alternative cost that is offered "once each turn" is used up as it is paid.
%! alternative_cost_once(Spells, Cost): once each turn, <Spells> may be cast for this cost instead: <Cost>
%! using_up(Ability): use that up for the turn
unused_alternative_cost(on(Object, Ability, Origin), Spells, Cost) :-
    announcing(_), in_force(on(Object, Ability, Origin), alternative_cost_once(Spells, Cost)),
    not used(Object, Ability, Origin, _).
asks(Context, Spells) :- unused_alternative_cost(Context, Spells, _).
castable_for("granted", and(Cost, using_up(Context))) :-
    cost_is_casters_choice, announcing(Spell), unused_alternative_cost(Context, Spells, Cost),
    fits(Context, Spells, Spell).
counts_use(Instance) :- following(_, using_up(Instance)).

% 601.2b, 118.8a, 118.8b: the caster chooses any number of the spell's optional additional costs, such as kicker.
%! optional_cost(Name, Cost): its <Name> cost may be paid as well: <Cost>
%@ optional_cost_offered(Name, Cost): the spell being announced has this optional additional cost
%@ optional_cost_chosen(Name, Cost): the caster chooses to pay this optional additional cost
optional_cost_offered(Name, Cost) :- announcing(Spell), in_force(on(Spell, _, _), optional_cost(Name, Cost)).
{ optional_cost_chosen(Name, Cost) } :- optional_cost_offered(Name, Cost).
announced_cost(optional_cost_offered(Name, Cost), Cost) :- optional_cost_chosen(Name, Cost).

% 118.8: an additional cost that the spell requires must be paid, as must one that the permission to cast it adds.
%! additional_cost(Cost): as an additional cost: <Cost>
announced_cost(optional_cost_offered(Name, Cost), Cost) :-
    announcing(Spell), bound(Spell, proviso, plus_cost(Name, Cost)).
required_cost(Ability, Cost) :- announcing(Spell), in_force(on(Spell, Ability, _), additional_cost(Cost)).
announced_cost(additional(Ability), Cost) :- required_cost(Ability, Cost), not is_either_or_cost(Cost).

% 601.2b: of a required additional cost that offers two things joined by "or", the caster announces exactly one.
{ either_cost_chosen(Ability, (First; Second)) } :- required_cost(Ability, one_of(_, First, Second)).
:- required_cost(Ability, one_of(_, _, _)), #count { Cost : either_cost_chosen(Ability, Cost) } != 1.
announced_cost(additional(Ability), Cost) :- either_cost_chosen(Ability, Cost).
chose(Player, accepts(Cost)) :- caster(_, Player), either_cost_chosen(_, Cost).

% 601.2b, 702.33d: the spell records the name of each cost that was chosen, for "if it was kicked" and the like.
%! uses_cost(Name): to pay its <Name> cost
%! skips_cost(Name): not to pay its <Name> cost
%@ cost_named(Name): the spell being announced is cast with the cost of this name
cost_named(Name) :- cost_chosen(Name, _), Name != "".
cost_named(Name) :- optional_cost_chosen(Name, _).
cost_named(Name) :- announcing(Spell), bound(Spell, proviso, plus_cost(Name, _)).
add(bound(Spell, paid, Name)) :- announcing(Spell), cost_named(Name).
chose(Player, uses_cost(Name)) :- caster(_, Player), cost_named(Name).
chose(Player, skips_cost(Name)) :- caster(_, Player), optional_cost_offered(Name, _), not cost_named(Name).

% 601.2f: each cost that was announced becomes a part of the spell's total cost.
%@ announced_cost(Key, Cost): this cost is to be paid for the spell being announced. Key tells like costs apart
add(cost_part(Spell, Key, Cost)) :- announcing(Spell), announced_cost(Key, Cost).

% 107.3a: X is announced if a cost that is to be paid has an X. A scenario can give no other spell an X above 0.
% 107.3b: so X is 0 for a spell that is cast without paying the mana cost that has its X.
%! has_no_x(Object): <Object> has no X to announce
%@ x_to_announce: a cost that is to be paid for the spell being announced has an X
x_to_announce :- announced_cost(_, Cost), has_x(Cost).
x_to_announce :-
    announced_cost(_, Cost), in_cost(Cost, own_mana_cost), announcing(Spell), has(Spell, mana_cost(Symbols)),
    has_x(mana(Symbols)).
illegal("107.3a", has_no_x(Spell)) :-
    announcing(Spell), bound(Spell, script, Action), script_x(Action, X), X > 0, not x_to_announce.

% 107.3a: a cost that says "X can't be 0" can't be paid with an X of 0.
%! nonzero_x: X isn't 0
%! x_is_zero: X can't be 0
impossible("107.3a", x_is_zero) :- following(Context, nonzero_x), binding(Context, x, 0).

% 702.119c: what a cost will use, such as the creature for emerge, may have to be chosen as the cost is announced.
% That choice isn't made again as the cost is paid.
%! chosen_early(Instruction): as the cost is announced, <Instruction>
then(choose_what_pays, following(with(Spell, strictness, strict), Instruction)) :-
    announcing(Spell), announced_cost(_, Cost), in_cost(Cost, chosen_early(Instruction)).
nothing_to_do :- following(_, chosen_early(_)).

% Each cost that a scenario's action lists under `with` must be chosen. If it lists costs, no others may be.
%@ cost_alias(Name, Word): a scenario's `with` may call the cost of this name by this word
cost_called(Name, Name) :- cost_named(Name).
cost_called(Name, Word) :- cost_named(Name), cost_alias(Name, Word).
listed_cost(Name) :-
    announcing(Spell), bound(Spell, script, Action), script_with(Action, Word), cost_called(Name, Word).
:- announcing(Spell), bound(Spell, script, Action), script_with(Action, Word), not cost_called(_, Word).
:- announcing(Spell), bound(Spell, script, Action), script_lists_costs(Action), cost_named(Name), not listed_cost(Name).

% 601.2b: a cost is paid once, unless its own rule says otherwise. So a word listed twice needs two costs of that name.
%@ counted_apart(Name): another rule checks how often the scenario's `with` lists the cost of this name
listed_several_times(Word, Times) :-
    announcing(Spell), bound(Spell, script, Action), script_with_times(Action, Word, Times), Times > 1.
word_counted_apart(Word) :- cost_called(Name, Word), counted_apart(Name).
:- listed_several_times(Word, Times), not word_counted_apart(Word),
    #count { Name, Cost : optional_cost_chosen(Name, Cost), cost_called(Name, Word) } < Times.

#program cards.
% 113.6d: an ability that gives its own spell an alternative or additional cost, or changes its cost, works on the
% stack.
% So does one on when that spell can be cast (113.6e), or that says it can't be countered (113.6g).
functions_only_in(Ability, stack) :-
    static_rule(Ability, _, (alternative_cost(_, _); optional_cost(_, _); additional_cost(_); flash_for(this))).
functions_only_in(Ability, stack) :-
    static_rule(Ability, _, (costs_more(Set, _, _); costs_less(Set, _, _); cant((cast; counter), Set, _);
        flash_for(Set))),
    means_only_itself(Set).
means_only_itself(this).
means_only_itself(provided(Condition, this)) :- term(provided(Condition, this)).
functions_only_in(Ability, stack) :- static_rule(Ability, _, additional_cost_for(this, _)).

% The words by which a scenario can call a cost that no keyword names. "Alternative" covers several of them.
%@ cost_word(Word): `with` may call a cost by this word, which isn't a keyword ability
cost_word("additional"; "airbend"; "alternative"; "free"; "granted"; "kicker 1"; "kicker 2"; "life").
cost_alias(("additional"; "granted"; "free"; "life"), "alternative").

% The required additional costs that offer two things joined by "or".
is_either_or_cost(one_of(Who, First, Second)) :- term(additional_cost(one_of(Who, First, Second))).
cost_term(First; Second) :- is_either_or_cost(one_of(_, First, Second)).

% The costs that the loaded cards could have, and their parts. Each cost in a list is also a cost by itself.
%@ cost_term(Cost): a spell or ability could have this as one of its costs
%@ in_cost(Cost, Term): this term is a part of this cost, at any depth
cost_term(own_mana_cost).
cost_term(mana(Symbols)) :- described(_, mana_cost(Symbols)).
cost_term(Cost) :-
    term(alternative_cost(_, Cost); alternative_cost_for(_, Cost); optional_cost(_, Cost); additional_cost(Cost);
        activated(Cost, _)).
in_cost(Cost, Cost) :- cost_term(Cost).
in_cost(First, First; Second, Second) :- in_cost(and(First, Second), and(First, Second)).
in_cost(Cost, @parts(Term)) :- in_cost(Cost, Term).

% 107.3a: a cost has an X to announce if X is anywhere in it.
%@ has_x(Cost): this cost has an X to announce
has_x(Cost) :- in_cost(Cost, x).
announces_x(Ability) :- activation_cost(Ability, Cost), has_x(Cost).
