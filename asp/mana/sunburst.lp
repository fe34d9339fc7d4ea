% 702.44: sunburst.

% 702.44a: whether it enters as a creature is read from its copiable values, which type-changing effects don't alter.
%! creature_by_nature: it is a creature, ignoring type-changing effects
asks_unchanged_type(Context, Object) :- asked(Context, creature_by_nature), binding(Context, this, Object).
values_wanted(Object) :- asks_unchanged_type(_, Object).
values_needed(Values) :- asks_unchanged_type(_, Object), copiable(Object, Values).
holds(Context, creature_by_nature) :-
    asks_unchanged_type(Context, Object), copiable(Object, Values), values_have(Values, type(creature)).

#program cards.
% 702.44a, 702.44b: it enters with a counter for each color of mana spent to cast it, and so with none if it wasn't
% cast.
% They are +1/+1 counters on a creature, and charge counters on anything else.
%! sunburst: sunburst
means(sunburst,
    static(replaces(event(enter, this, anything),
        if(creature_by_nature,
            enters_with(pt(1, 1), total(colors_spent, this)),
            enters_with("charge", total(colors_spent, this)))))) :-
    keyword(sunburst).
