% 118.3c: a required payment can be avoided by making no mana, but not once the pool has enough.

%! pool_covers(Symbols): your mana pool has <Symbols>
symbols(Symbols) :- expression(pool_covers(Symbols)).
held_mana(Context, Type, Tag, Count) :-
    asked(Context, pool_covers(_)), binding(Context, you, Player), pool(Player, Type, Tag, Count).
pool_read(Player) :- asked(Context, pool_covers(_)), binding(Context, you, Player).
enough_in_all(Context, Symbols) :-
    asked(Context, pool_covers(Symbols)),
    #sum { Count, Type, Tag : held_mana(Context, Type, Tag, Count);
        -Due, Symbol : symbols_in(Symbols, Symbol, Due) } >= 0.
lacks_type(Context, Symbols) :-
    asked(Context, pool_covers(Symbols)), symbols_in(Symbols, Type, Due), Type != generic,
    #sum { Count, Tag : held_mana(Context, Type, Tag, Count) } < Due.
holds(Context, pool_covers(Symbols)) :- enough_in_all(Context, Symbols), not lacks_type(Context, Symbols).
unsupported(missing_rule("106.6")) :- enough_in_all(Context, _), held_mana(Context, _, Tag, _), Tag != plain.
unsupported(missing_rule("609.4b")) :-
    enough_in_all(Context, Symbols), lacks_type(Context, Symbols), in_force(_, any_color_for(_, anything)).
