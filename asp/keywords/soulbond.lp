% 702.95: soulbond.
#program cards.

% 702.95a: when a creature with soulbond enters, you may pair it with another creature. When another creature of yours
% enters, you may pair the two. Either way, both must be unpaired creatures that you control.
%! soulbond: soulbond
your_unpaired_creature(and(is(type(creature)), and(controlled_by(you), and(non(paired), still_there)))).
means(soulbond, triggered(
    event(enter, this, anything),
    only_if(and(exists(and(this, Unpaired)), exists(permanents(and(other, Unpaired)))),
        may(you, and(
            pick(you, "partner", exactly(n(1)), permanents(and(other, Unpaired))),
            pair(this, the(picked("partner"))))))
)) :- keyword(soulbond), your_unpaired_creature(Unpaired).
means(soulbond, triggered(
    event(enter, permanents(and(is(type(creature)), and(controlled_by(you), other))), anything),
    only_if(and(exists(and(this, Unpaired)), exists(and(the(subject), Unpaired))),
        may(you, pair(the(subject), this)))
)) :- keyword(soulbond), your_unpaired_creature(Unpaired).

#program base.

% 702.95b: abilities can ask whether a creature is paired, and with which. Outcomes show it too.
%! paired: paired
%! bondmate: the creature that it is paired with
%! paired_with(Object): paired with <Object>
%@ soulbond_pair(Object, Other): the two creatures are paired by soulbond. It is stored both ways round
quality(Object, paired) :- asked_quality(paired), soulbond_pair(Object, _).
fits(Context, bondmate, Other) :-
    asked(Context, bondmate), binding(Context, this, Object), soulbond_pair(Object, Other).
add(seen(Object, paired_with(Other))) :- describing, soulbond_pair(Object, Other).

% 702.95c, 702.95d: the two are paired only if both are still unpaired creatures that the ability's controller controls.
%! pair(First, Second): pair <First> with <Second>
%@ paired_under(Object, Player): this player controlled the creature as it became paired
asks(Context, (First; Second)) :- following(Context, pair(First, Second)).
can_be_paired(Object) :-
    following(Context, pair(_, _)), binding(Context, you, Player), has(Object, controller(Player)),
    has(Object, type(creature)), zone(Object, battlefield), not soulbond_pair(Object, _).
become_paired(One, Two) :-
    following(Context, pair(First, Second)), member(Context, First, One), member(Context, Second, Two),
    can_be_paired(One), can_be_paired(Two), One != Two.
add((soulbond_pair(One, Two); soulbond_pair(Two, One))) :- become_paired(One, Two).
add((paired_under(One, Player); paired_under(Two, Player))) :- become_paired(One, Two), has(One, controller(Player)).
did("702.95b", pair(One, Two)) :- become_paired(One, Two).

% 702.95e: both become unpaired when either leaves the battlefield, stops being a creature or changes controller.
%@ [task tolerant] reviewing_pairs: unpair the creatures that can't stay paired, in the middle of a resolution
then(end_pairs, reviewing_pairs) :- control_or_type_may_change, soulbond_pair(_, _).
checking_pairs :- reviewing_pairs.
checking_pairs :- checking.
breaks_pair(Object) :- departing(Object), soulbond_pair(Object, _).
breaks_pair(Object) :- checking_pairs, soulbond_pair(Object, _), not has(Object, type(creature)).
breaks_pair(Object) :- checking_pairs, paired_under(Object, Player), not has(Object, controller(Player)).
become_unpaired(Object, Other; Other, Object) :- breaks_pair(Object), soulbond_pair(Object, Other).
del(soulbond_pair(Object, Other)) :- become_unpaired(Object, Other).
del(paired_under(Object, Player)) :- become_unpaired(Object, _), paired_under(Object, Player).
then(check_again, checking) :- checking, breaks_pair(_).
