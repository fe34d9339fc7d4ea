% 702.62: suspend.
#program cards.

% 702.62a: suspending is a special action, taken when you could begin to cast the card: pay the cost, and exile the card
% with N time counters. The two triggers belong to plain "suspend", which an effect can grant by itself.
%! suspend(Amount, Cost): suspend <Amount> (<Cost>)
%! suspend: suspend
means(suspend(Amount, Cost), static(special_action("suspend", could_begin_casting, Cost,
    and(move(this, exile), put_counters(this, "time", Amount))
))) :- keyword(suspend(Amount, Cost)).
means(suspend(Amount, Cost), keyword(suspend)) :- keyword(suspend(Amount, Cost)).

% 702.62a, 702.62b: as your upkeep begins, a time counter is removed from the card if it is in exile and has one.
means(suspend, triggered(event(begin(upkeep), you, anything), only_if(
    exists(and(this_in(exile), whose(counters("time"), at_least, n(1)))),
    remove_counters(this, "time", n(1))
))) :- keyword(suspend).

% 702.62a: when the last time counter is removed, you may play the exiled card for nothing. A creature gains haste.
means(suspend, triggered(
    where(event(remove_counters("time"), this, anything), compare(total(counters("time"), this), equal_to, n(0))),
    only_if(exists(this_in(exile)),
        play_now(you, this, and(
            for_cost("free", nothing),
            whereupon(if(exists(and(this, is(type(creature)))), hastened)))))
)) :- keyword(suspend).
ability_text(keyword(haste)) :- keyword(suspend).
term(affects(this, gains(keyword(haste)))) :- keyword(suspend).

#program base.

% 702.62a: the haste that suspend gives ends once the player who cast the spell no longer controls it or its permanent.
%! hastened: it has haste until you lose control of it
then(next, following(Context, until(forever, affects(this, gains(keyword(haste)))))) :- following(Context, hastened).
add(remembers(new(effect), hastened_for, Player)) :-
    creating(Spell, forever, affects(this, gains(keyword(haste)))), bound(Spell, cast_from, exile),
    bound(Spell, cast_as, _), binding(Spell, you, Player).
ending(Effect) :-
    checking, effect(Effect), remembers(Effect, hastened_for, Player), affected(Effect, _, Object),
    not has(Object, controller(Player)).
