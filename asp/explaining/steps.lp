% Steps that a reader needs in order to follow an outcome. These rules change none.

% 608.2c: an instruction whose condition is false is skipped.
%! skipped_as(Source, Why): part of the text of <Source> doesn't apply, as <Why>
%! true_that(Condition): <Condition>
doubted(Context, Condition) :- explaining, following(Context, (if(Condition, _); if(Condition, _, _); only_if(Condition, _))).
refuted(Context, Condition) :- doubted(Context, Condition), not holds(Context, Condition).
negation(untrue(Condition)) :- refuted(_, untrue(Condition)).
missed("608.2c", skipped_as(Source, true_that(Condition))) :-
    refuted(Context, untrue(Condition)), binding(Context, this, Source), Condition != succeeded.
missed("608.2c", skipped_as(Source, untrue_that(Condition))) :-
    refuted(Context, Condition), not negation(Condition), binding(Context, this, Source), Condition != succeeded.

% 608.2c: what a resolving spell or ability says to do.
%! says(Object, Instruction): <Object> says: <Instruction>
did("608.2c", says(Object, Instruction)) :-
    explaining, resolving(Object), not fizzling(Object), stack_text(Object, Ability, _), effect_of(Ability, Instruction),
    not keyword_of(Ability, enchant(_)).

% 601.2a, 601.3: a spell that isn't cast from the hand needs something to allow it.
%! is_cast_from(Spell, Zone): <Spell> is cast from <Zone>
%! allows_casting(Source, Card): <Source> lets <Card> be cast
%! could_cost(Spell, Name): <Spell> can be cast for its <Name> cost
did("601.2a", is_cast_from(Spell, Zone)) :- explaining, announcing(Spell), bound(Spell, cast_from, Zone), Zone != hand.
did("601.3", allows_casting(Source, Card)) :-
    explaining, casting(_, Card, _, _), permit(Context, _, _), binding(Context, this, Source).
did("118.9", could_cost(Spell, Name)) :- explaining, announcing(Spell), way(Name, _), Name != "".

% 601.2f: what changed the total cost.
%! raises_cost(Source, Count, Kind): <Source> adds <Count> <Kind> mana to the cost
%! lowers_cost(Source, Count, Kind): <Source> takes <Count> <Kind> mana off the cost
%@ shift_price(Direction, Key, Kind, Count): an effect changes the cost being totalled by so much
price_shift(Direction, Source, Kind, Count) :-
    explaining, shift_price(Direction, (Context, _, _, _), Kind, Count), Count > 0, binding(Context, this, Source).
did("601.2f", raises_cost(Source, Count, Kind)) :- price_shift(more, Source, Kind, Count).
did("601.2f", lowers_cost(Source, Count, Kind)) :- price_shift(Direction, Source, Kind, Count), Direction != more.

% 601.2h: convoke and its like pay for mana.
%! pays_by_keyword(Spell, Keyword): <Spell> has <Keyword>, which pays for some of its mana
did("601.2h", pays_by_keyword(Spell, Keyword)) :-
    explaining, easing(Spell, _), has(Spell, keyword(Keyword)), Keyword = (convoke; delve; improvise).

% 111.1: tokens are created.
%! creates(Player, Count): <Player> creates <Count> token(s)
did("111.1", creates(Player, Count)) :- explaining, happening(_, create, Player, _, Count).

% 400.7: a card that comes back is a new object.
%! is_new_object(Object): <Object> is a new object, which no earlier effect or counter follows
did("400.7", is_new_object(New)) :-
    explaining, moved(_, Old, New, battlefield), card(New, _), zone(Old, (exile; graveyard)).

% 810.9: teammates have one life total.
%! shares_life(Player): <Player> shares a life total with their teammate
did("810.9", shares_life(Player)) :- explaining, format(two_headed_giant), happening(_, (gain_life; lose_life), Player, _, _).

% 702.15b: why damage gained life.
%! gains_by_lifelink(Source): <Source> has lifelink
did("702.15b", gains_by_lifelink(Source)) :- explaining, dealt_damage(_, Source, _, _), has(Source, keyword(lifelink)).
