% The legend rule.

% 704.5j, 201.2a: a player who controls several legendary permanents of one name chooses one, and the rest go to the
% graveyard. Permanents that an effect exempts from the rule aren't counted.
%! legend_rule: be subject to the legend rule
%! keeps_legend(Object): to keep <Object>
%! is_a_second_legend(Object): <Object> has the name of another legendary permanent of its controller's
asks_if_barred(legend_rule) :- checking.
legend(Object, Player, Name) :-
    permanent(Object), has(Object, supertype(legendary)), has(Object, name(Name)), has(Object, controller(Player)),
    not barred(legend_rule, Object, _, _).
has_duplicate_legends(Player, Name) :- legend(First, Player, Name), legend(Second, Player, Name), First < Second.
{ kept_legend(Object) : legend(Object, Player, Name) } = 1 :- has_duplicate_legends(Player, Name).
selected(Object) :- kept_legend(Object).
chose(Player, keeps_legend(Object)) :- kept_legend(Object), legend(Object, Player, _).
put_into_graveyard(Object, "704.5j", is_a_second_legend(Object)) :-
    has_duplicate_legends(Player, Name), legend(Object, Player, Name), not kept_legend(Object).
