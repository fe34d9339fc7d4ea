% What happens to unspent mana: it is emptied, kept, changed, counted, doubled or lost.

% 106.4, 500.5: as each step ends, every pool loses its mana, except what an effect keeps there.
%@ stays_in_pool(Player, Type, Tag): this mana stays in the player's pool as the step ends
del(pool(Player, Type, Tag, Held)) :- step_ends, pool(Player, Type, Tag, Held), not stays_in_pool(Player, Type, Tag).

% 106.4, 514.2: mana that is kept "until end of turn" is lost as the first cleanup step ends.
%! kept_this_turn: this mana stays until end of turn
stays_in_pool(Player, Type, Tag) :-
    has_rider(Tag, kept_this_turn), pool(Player, Type, Tag, _), step_ends, not step(cleanup).

% 702.189a: mana that is kept "until end of combat" stays while the next step is a later step of the same combat.
%! kept_this_combat: this mana stays until end of combat
later_combat_step(declare_attackers; declare_blockers; first_strike_damage; combat_damage; end_of_combat) :-
    has_rider(_, kept_this_combat), not step(end_of_combat).
stays_in_pool(Player, Type, Tag) :-
    has_rider(Tag, kept_this_combat), pool(Player, Type, Tag, _), next_step(Step), later_combat_step(Step).

% 106.4: "you don't lose unspent green mana" keeps the named types in the named players' pools.
%! keeps_mana(Players, Types): <Players> doesn't lose unspent <Types> mana as steps end
asks(Context, (Who; Types)) :- step_ends, in_force(Context, keeps_mana(Who, Types)).
stays_in_pool(Player, Type, Tag) :-
    step_ends, in_force(Context, keeps_mana(Who, Types)), fits(Context, Who, Player), fits(Context, Types, Type),
    pool(Player, Type, Tag, _).

% 106.4: "if you would lose unspent mana, it becomes colorless instead" changes the type of the mana that isn't kept,
% and leaves its tag. With several such effects, any one of them applies.
%! mana_turns(Players, Type): unspent mana that <Players> would lose becomes <Type> instead
asks(Context, Who) :- step_ends, in_force(Context, mana_turns(Who, _)).
lost_mana_could_become(Player, Type) :- step_ends, in_force(Context, mana_turns(Who, Type)), fits(Context, Who, Player).
{ lost_mana_becomes(Player, Type) : lost_mana_could_become(Player, Type) } = 1 :-
    lost_mana_could_become(Player, _), pool(Player, _, _, _).
would_lose_mana(Player, Type, Tag, Count) :-
    lost_mana_could_become(Player, _), pool(Player, Type, Tag, Count), not stays_in_pool(Player, Type, Tag).
mana_after_change(Player, New, Tag, Total) :-
    lost_mana_could_become(Player, New), would_lose_mana(Player, _, Tag, _),
    Total = #sum { Count, Type : would_lose_mana(Player, Type, Tag, Count);
        Count, kept : pool(Player, New, Tag, Count), stays_in_pool(Player, New, Tag) }.
del(pool(Player, New, Tag, Count)) :-
    lost_mana_becomes(Player, New), mana_after_change(Player, New, Tag, _), pool(Player, New, Tag, Count).
add(pool(Player, New, Tag, Total)) :- lost_mana_becomes(Player, New), mana_after_change(Player, New, Tag, Total).

% "The amount of unspent green mana you have" is read from your pool, and counted in the tally part below.
%! unspent(Types): unspent <Types> mana
counted_types(unspent(Types), Types) :- expression(unspent(Types)).
operand(Amount, Types) :- counted_types(Amount, Types).
tally(Amount) :- counted_types(Amount, _).
reads_pool(Player) :- expression(unspent(Types)), asked(Context, unspent(Types)), binding(Context, you, Player).

% 701.10f: to double their mana, a player adds as much again of each type.
% The new mana has none of the old restrictions.
%! double_mana(Player): <Player> doubles their unspent mana
asks(Context, Who) :- following(Context, double_mana(Who)).
doubles_mana(Player) :- following(Context, double_mana(Who)), member(Context, Who, Player).
making_mana(Type, Total) :-
    doubles_mana(Player), pool(Player, Type, _, _), Total = #sum { Count, Tag : pool(Player, Type, Tag, Count) }.
propose(produce, Source, Player, Total) :-
    doubles_mana(Player), acting(Context), binding(Context, this, Source),
    Total = #sum { Count, Type, Tag : pool(Player, Type, Tag, Count) }.
happens_separately :- doubles_mana(_).
reads_pool(Player) :- doubles_mana(Player).

% 106.4: an instruction can make a player lose all their unspent mana.
%! lose_mana(Players): <Players> loses all unspent mana
asks(Context, Who) :- following(Context, lose_mana(Who)).
pool_emptied(Player) :- following(Context, lose_mana(Who)), member(Context, Who, Player).
del(pool(Player, Type, Tag, Count)) :- pool_emptied(Player), pool(Player, Type, Tag, Count).

#program tally(round).
% Unspent mana of the named types is added up, whatever its tag.
tallied_value(Context, unspent(Types), Total) :-
    tallied_in_round(unspent(Types), round), asked(Context, unspent(Types)), binding(Context, you, Player),
    Total = #sum { Count, Type, Tag : pool(Player, Type, Tag, Count), fits(Context, Types, Type) }.

#program cards.
% 605.1a, 701.10f: an ability that doubles mana could add mana, so it can be a mana ability.
adds_mana(Ability) :- inside(Ability, double_mana(_)).

% 702.189a: firebending N adds N red mana whenever the creature attacks, and that mana is kept until end of combat.
%! firebending(Amount): firebending <Amount>
means(firebending(Amount),
    triggered(event(attack, this, anything), marking(kept_this_combat, add_mana(you, Amount, pips(r, 1))))) :-
    keyword(firebending(Amount)).
