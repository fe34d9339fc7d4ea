% 702.165: backup.

% 702.165b, 702.165c: it grants what is printed below it, on its own card or on the one that it copies.
%! backs_up(Set): <Set> gains the abilities printed below this one until end of turn
backer(Context, Set, Source) :- following(Context, backs_up(Set)), binding(Context, this, Source).
lent(Context, Set, Origin, Text) :-
    backer(Context, Set, Source), has(Source, name(Name)), below_backup(Name, Origin, Text).
then(next(Origin), following(Context, until(end_of_turn, affects(Set, gains(Text))))) :- lent(Context, Set, Origin, Text).
unsupported(missing_rule("702.165b")) :- backer(_, _, _), not lent(_, _, _, _).

#program cards.
%! backup(Count): backup <Count>
means(backup(Count), triggered(event(enter, this, anything), and(
    put_counters(target(1, exactly(n(1)), permanents(is(type(creature)))), pt(1, 1), n(Count)),
    backs_up(and(the(target(1)), other))))) :- keyword(backup(Count)).
below_backup(Name, line(Below, Place), Text) :-
    printed_ability(Face, line(Line, _), keyword(backup(_))), printed_ability(Face, line(Below, Place), Text),
    Below > Line, printed(Face, name(Name)).
term(gains(Text)) :- below_backup(_, _, Text).
