% 702.33: kicker.
#program cards.

% 702.33a: kicker is an optional additional cost.
%! kicker(Cost): kicker (<Cost>)
means(kicker(Cost), static(optional_cost("kicker", Cost))) :- keyword(kicker(Cost)).

% 702.33b: "kicker A and/or B" is two optional costs. A scenario's `with` calls them "kicker 1" and "kicker 2", or
% either one "kicker".
%! kickers(First, Second): kicker (<First>) and/or (<Second>)
means(kickers(First, Second), (
    static(optional_cost("kicker 1", First));
    static(optional_cost("kicker 2", Second))
)) :- keyword(kickers(First, Second)).
cost_alias(("kicker 1"; "kicker 2"), "kicker") :- keyword(kickers(_, _)).
kicker_name(First, "kicker 1"; Second, "kicker 2") :- keyword(kickers(First, Second)).

% 702.33c: multikicker is a kicker cost that may be paid any number of times.
%! multikicker(Cost): multikicker (<Cost>)
means(multikicker(Cost), static(repeatable_cost("kicker", Cost))) :- keyword(multikicker(Cost)).
cost_alias("kicker", "multikicker") :- keyword(multikicker(_)).

#program base.

% 702.33d: a spell with two kicker costs is kicked once for each that is paid. The number must agree with `with`.
kickers_paid(Spell, Count) :-
    announcing(Spell), has(Spell, keyword(kickers(_, _))),
    Count = #count { Name : cost_named(Name), kicker_name(_, Name) }.
add((bound(Spell, paid, "kicker"); bound(Spell, times_paid("kicker"), Count))) :- kickers_paid(Spell, Count), Count > 0.
:- kickers_paid(Spell, Count), bound(Spell, script, Action), script_with_times(Action, "kicker", Times), Count != Times.

% 702.33f: "kicked with its [A] kicker" asks whether that one of the two was paid. It is unsupported if the same cost is
% both a first and a second kicker among the loaded cards.
%! kicked_with(Cost): it was kicked with this cost: <Cost>
holds(Context, kicked_with(Cost)) :-
    asked(Context, kicked_with(Cost)), kicker_name(Cost, Name), binding(Context, paid, Name).
unsupported(missing_rule("702.33f")) :-
    kickers_paid(_, _), kicker_name(Cost, "kicker 1"), kicker_name(Cost, "kicker 2").
