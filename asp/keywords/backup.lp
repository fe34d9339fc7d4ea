% 702.165: backup.
#program cards.

% 702.165a: when a creature with backup N enters, target creature gets N +1/+1 counters. If that is another creature,
% it also gains the abilities that are printed below backup, for the turn.
%! backup(Count): backup <Count>
means(backup(Count), triggered(
    event(enter, this, anything),
    and(put_counters(target(1, exactly(n(1)), permanents(is(type(creature)))), pt(1, 1), n(Count)),
        backs_up(and(the(target(1)), other)))
)) :- keyword(backup(Count)).

% 702.165a, 702.165c: backup grants only what is printed on a later line of the card.
printed_below_backup(Name, line(Below, Place), Text) :-
    printed_ability(Face, line(Line, _), keyword(backup(_))), printed_ability(Face, line(Below, Place), Text),
    Below > Line, printed(Face, name(Name)).
term(gains(Text)) :- printed_below_backup(_, _, Text).

#program base.

% 702.165a, 702.165b, 702.165c: the abilities are looked up by the source's name, so a copy grants those of the card
% that it copies. A source whose name leads to none is unsupported.
%! backs_up(Set): <Set> gains the abilities printed below this one until end of turn
backup_source(Context, Set, Source) :- following(Context, backs_up(Set)), binding(Context, this, Source).
backup_grants(Context, Set, Origin, Text) :-
    backup_source(Context, Set, Source), has(Source, name(Name)), printed_below_backup(Name, Origin, Text).
then(next(Origin), following(Context, until(end_of_turn, affects(Set, gains(Text))))) :-
    backup_grants(Context, Set, Origin, Text).
unsupported(missing_rule("702.165b")) :- backup_source(_, _, _), not backup_grants(_, _, _, _).
