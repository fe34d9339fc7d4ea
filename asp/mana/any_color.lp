% 609.4b, 118.14: spending mana as though it were of any color or type. Neither the cost nor the mana spent changes.

% An effect allows it if it names the player who pays, and either covers this spell or ability or covers everything.
%! any_color_for(Players, Set): <Players> may spend mana as though it were of any color on <Set>
%! any_type_for(Players, Set): <Players> may spend mana of any type on <Set>
spending_permission(Context, color, Who, Set) :- paying(_, _), in_force(Context, any_color_for(Who, Set)).
spending_permission(Context, type, Who, Set) :- paying(_, _), in_force(Context, any_type_for(Who, Set)).
asks(Context, (Who; Set)) :- spending_permission(Context, _, Who, Set).
may_spend_as_any(Kind) :-
    spending_permission(Context, Kind, Who, Set), paying(Payment, Player), fits(Context, Who, Player),
    fits(Context, Set, Payment).
may_spend_as_any(Kind) :-
    spending_permission(Context, Kind, Who, anything), paying(_, Player), fits(Context, Who, Player).

% The permission by which a spell is cast can allow it for that spell alone.
may_spend_as_any(color) :- paying(Spell, _), bound(Spell, proviso, with_any_color).
may_spend_as_any(type) :- paying(Spell, _), bound(Spell, proviso, with_any_type).

% With "any color", any mana pays for a colored symbol. With "any type", any mana pays for {C} as well.
%@ any_mana_pays_for(Type): in the payment at hand, any mana may pay for a symbol of this type
any_mana_pays_for(Color) :- may_spend_as_any(_), color(Color).
any_mana_pays_for(c) :- may_spend_as_any(type).
