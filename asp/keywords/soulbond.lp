% 702.95: soulbond.

%! paired: paired
%! bondmate: the creature that it is paired with
%! pair(First, Second): pair <First> with <Second>
%! paired_with(Object): paired with <Object>
%@ bonded(Object, Other): the two are paired. It is stored both ways round
quality(Object, paired) :- asked_quality(paired), bonded(Object, _).
fits(Context, bondmate, Other) :- asked(Context, bondmate), binding(Context, this, Object), bonded(Object, Other).
add(seen(Object, paired_with(Other))) :- describing, bonded(Object, Other).

% 702.95c, 702.95d: both must still be unpaired creatures of the ability's controller.
asks(Context, (First; Second)) :- following(Context, pair(First, Second)).
eligible_mate(Object) :-
    following(Context, pair(_, _)), binding(Context, you, Player), has(Object, controller(Player)),
    has(Object, type(creature)), zone(Object, battlefield), not bonded(Object, _).
couple(One, Two) :-
    following(Context, pair(First, Second)), member(Context, First, One), member(Context, Second, Two),
    eligible_mate(One), eligible_mate(Two), One != Two.
add((bonded(One, Two); bonded(Two, One))) :- couple(One, Two).
add((paired_for(One, Player); paired_for(Two, Player))) :- couple(One, Two), has(One, controller(Player)).
did("702.95b", pair(One, Two)) :- couple(One, Two).

% 702.95e: the pair ends when either leaves, changes controller or stops being a creature.
%@ paired_for(Object, Player): who controlled it as it was paired
parting(Object) :- departing(Object), bonded(Object, _).
parting(Object) :- checking, bonded(Object, _), not has(Object, type(creature)).
parting(Object) :- checking, paired_for(Object, Player), not has(Object, controller(Player)).
parted(Object, Other; Other, Object) :- parting(Object), bonded(Object, Other).
del(bonded(Object, Other)) :- parted(Object, Other).
del(paired_for(Object, Player)) :- parted(Object, _), paired_for(Object, Player).
then(check_again, checking) :- checking, parting(_).

#program cards.
% 702.95a: it can pair as it enters, or as another creature does.
%! soulbond: soulbond
free(and(is(type(creature)), and(controlled_by(you), and(non(paired), still_there)))).
means(soulbond, triggered(event(enter, this, anything), only_if(
    and(exists(and(this, Free)), exists(permanents(and(other, Free)))),
    may(you, and(pick(you, "partner", exactly(n(1)), permanents(and(other, Free))), pair(this, the(picked("partner")))))))) :-
    keyword(soulbond), free(Free).
means(soulbond, triggered(event(enter, permanents(and(is(type(creature)), and(controlled_by(you), other))), anything),
    only_if(and(exists(and(this, Free)), exists(and(the(subject), Free))), may(you, pair(the(subject), this))))) :-
    keyword(soulbond), free(Free).
