% 704.5j: the legend rule. A player keeps one of their legendary permanents of each name.

%! legend_rule: be subject to the legend rule
%! keeps_legend(Object): to keep <Object>
%! is_a_second_legend(Object): <Object> has the name of another legendary permanent of its controller's
wonder(legend_rule) :- checking.
legend(Object, Player, Name) :-
    permanent(Object), has(Object, supertype(legendary)), has(Object, name(Name)), has(Object, controller(Player)),
    not barred(legend_rule, Object, _, _).
clash(Player, Name) :- legend(First, Player, Name), legend(Second, Player, Name), First < Second.
{ kept_legend(Object) : legend(Object, Player, Name) } = 1 :- clash(Player, Name).
selected(Object) :- kept_legend(Object).
chose(Player, keeps_legend(Object)) :- kept_legend(Object), legend(Object, Player, _).
buried(Object, "704.5j", is_a_second_legend(Object)) :-
    clash(Player, Name), legend(Object, Player, Name), not kept_legend(Object).
