% Steps that a reader needs in order to follow an outcome. These rules only add to the account, and change no outcome.

% 608.2c: the account says when an instruction is skipped because its condition is false, except for "if you do".
%! skipped_as(Source, Why): part of the text of <Source> doesn't apply, as <Why>
%! true_that(Condition): <Condition>
condition_tested(Context, Condition) :-
    explaining, following(Context, (if(Condition, _); if(Condition, _, _); only_if(Condition, _))).
condition_false(Context, Condition) :- condition_tested(Context, Condition), not holds(Context, Condition).
is_negated(untrue(Condition)) :- condition_false(_, untrue(Condition)).
missed("608.2c", skipped_as(Source, true_that(Condition))) :-
    condition_false(Context, untrue(Condition)), binding(Context, this, Source), Condition != succeeded.
missed("608.2c", skipped_as(Source, untrue_that(Condition))) :-
    condition_false(Context, Condition), not is_negated(Condition), binding(Context, this, Source),
    Condition != succeeded.

% 608.2c: the account quotes what a resolving spell or ability says to do.
%! says(Object, Instruction): <Object> says: <Instruction>
did("608.2c", says(Object, Instruction)) :-
    explaining, resolving(Object), not fizzling(Object), stack_text(Object, Ability, _),
    effect_of(Ability, Instruction), not keyword_of(Ability, enchant(_)).

% 601.2a, 601.3: the account says where a spell is cast from, if not from the hand, and what allows that.
%! is_cast_from(Spell, Zone): <Spell> is cast from <Zone>
%! allows_casting(Source, Card): <Source> lets <Card> be cast
did("601.2a", is_cast_from(Spell, Zone)) :- explaining, announcing(Spell), bound(Spell, cast_from, Zone), Zone != hand.
did("601.3", allows_casting(Source, Card)) :-
    explaining, casting(_, Card, _, _), cast_permission(Context, _, _), binding(Context, this, Source).

% 118.9: the account names each alternative cost that a spell could be cast for.
%! could_cost(Spell, Name): <Spell> can be cast for its <Name> cost
did("118.9", could_cost(Spell, Name)) :- explaining, announcing(Spell), castable_for(Name, _), Name != "".

% 601.2f: the account names each source that raises or lowers a total cost, and by how much.
%! raises_cost(Source, Count, Kind): <Source> adds <Count> <Kind> mana to the cost
%! lowers_cost(Source, Count, Kind): <Source> takes <Count> <Kind> mana off the cost
price_shift(Direction, Source, Kind, Count) :-
    explaining, cost_change(Direction, (Context, _, _, _), Kind, Count), Count > 0, binding(Context, this, Source).
did("601.2f", raises_cost(Source, Count, Kind)) :- price_shift(more, Source, Kind, Count).
did("601.2f", lowers_cost(Source, Count, Kind)) :- price_shift(Direction, Source, Kind, Count), Direction != more.

% 601.2h: the account says when convoke, delve or improvise pays for some of a spell's mana.
%! pays_by_keyword(Spell, Keyword): <Spell> has <Keyword>, which pays for some of its mana
did("601.2h", pays_by_keyword(Spell, Keyword)) :-
    explaining, choosing_substitutes(Spell, _), has(Spell, keyword(Keyword)), Keyword = (convoke; delve; improvise).

% 111.1: the account says how many tokens a player creates.
%! creates(Player, Count): <Player> creates <Count> token(s)
did("111.1", creates(Player, Count)) :- explaining, happening(_, create, Player, _, Count).

% 400.7: the account says that a card that enters from exile or a graveyard is a new object.
%! is_new_object(Object): <Object> is a new object, which no earlier effect or counter follows
did("400.7", is_new_object(New)) :-
    explaining, moved(_, Old, New, battlefield), card(New, _), zone(Old, (exile; graveyard)).

% 810.9: when a life total changes in Two-Headed Giant, the account says that teammates share it.
%! shares_life(Player): <Player> shares a life total with their teammate
did("810.9", shares_life(Player)) :-
    explaining, format(two_headed_giant), happening(_, (gain_life; lose_life), Player, _, _).

% 702.15b: the account says when a source of damage has lifelink, as that is why life is gained.
%! gains_by_lifelink(Source): <Source> has lifelink
did("702.15b", gains_by_lifelink(Source)) :- explaining, dealt_damage(_, Source, _, _), has(Source, keyword(lifelink)).
