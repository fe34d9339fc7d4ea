% 118.3c: nobody has to activate mana abilities, so a required payment can be avoided unless the pool already covers it.
% The grammar reads "pay {1}. If you don't, ..." as: if `pool_covers` it, pay; otherwise the player may pay.

% The pool covers a cost if it has enough mana in all, and enough of each type that the cost names.
%! pool_covers(Symbols): your mana pool has <Symbols>
symbols_needed(Symbols) :- expression(pool_covers(Symbols)).
mana_in_pool(Context, Type, Tag, Count) :-
    asked(Context, pool_covers(_)), binding(Context, you, Player), pool(Player, Type, Tag, Count).
reads_pool(Player) :- asked(Context, pool_covers(_)), binding(Context, you, Player).
enough_in_all(Context, Symbols) :-
    asked(Context, pool_covers(Symbols)),
    #sum { Count, Type, Tag : mana_in_pool(Context, Type, Tag, Count);
        -Due, Symbol : symbols_in(Symbols, Symbol, Due) } >= 0.
lacks_type(Context, Symbols) :-
    asked(Context, pool_covers(Symbols)), symbols_in(Symbols, Type, Due), Type != generic,
    #sum { Count, Tag : mana_in_pool(Context, Type, Tag, Count) } < Due.
holds(Context, pool_covers(Symbols)) :- enough_in_all(Context, Symbols), not lacks_type(Context, Symbols).

% It is unsupported where the answer could turn on special mana (106.6), or on spending mana as another color (609.4b).
unsupported(missing_rule("106.6")) :- enough_in_all(Context, _), mana_in_pool(Context, _, Tag, _), Tag != plain.
unsupported(missing_rule("609.4b")) :-
    enough_in_all(Context, Symbols), lacks_type(Context, Symbols), in_force(_, any_color_for(_, anything)).
