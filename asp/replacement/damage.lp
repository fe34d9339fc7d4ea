% Replacement effects that send damage elsewhere, or limit what it does.

% 614.9: damage is redirected only to something that can still be dealt it.
%! redirect(Set): that damage is dealt to <Set> instead
%! redirect_shielded(Set): as much of that damage as the shield has left is dealt to <Set> instead
deflecting(Context, Set) :- following(Context, (redirect(Set); redirect_shielded(Set))).
asks(Context, Set) :- deflecting(Context, Set).
new_recipient(Thing) :- deflecting(Context, Set), member(Context, Set, Thing), damageable(Thing).
unsupported(missing_rule("614.9")) :- new_recipient(First), new_recipient(Second), First < Second.
turned_aside(Event, Old, New, Source) :-
    following(_, redirect(_)), new_recipient(New), modifying(Event), event(Event, damage, Old, Source).
del(event(Event, damage, Old, Source)) :- turned_aside(Event, Old, _, Source).
add(event(Event, damage, New, Source)) :- turned_aside(Event, _, New, Source).
%! is_redirected(Old, New): damage to <Old> is dealt to <New> instead
did("614.9", is_redirected(Old, New)) :- turned_aside(_, Old, New, _), Old != New.

% What a shield takes becomes an event of its own, which has met the same effects.
drawing_on_shield(Event) :- following(_, redirect_shielded(_)), new_recipient(_), modifying(Event).
split_off(Event, Count) :- following(_, redirect_shielded(_)), drawing_on_shield(Event), shield_spent(Count).
new_amount(Event, Size - Count) :- split_off(Event, Count), amount(Event, Size).
add(event(new(redirected), damage, New, Source)) :-
    split_off(Event, _), new_recipient(New), event(Event, damage, _, Source).
add(amount(new(redirected), Count)) :- split_off(_, Count).
add(in_batch(Batch, new(redirected))) :- split_off(Event, _), in_batch(Batch, Event).
add(detail(new(redirected), Detail)) :- split_off(Event, _), detail(Event, Detail).
add(cause(new(redirected), Identity)) :- split_off(Event, _), cause(Event, Identity).
add(applied(new(redirected), Replacement)) :- split_off(Event, _), applied(Event, Replacement).
did("614.9", is_redirected(Old, New)) :- split_off(Event, _), new_recipient(New), event(Event, damage, Old, _).

% 120.4c, 120.4d: a floor under a life total looks at all the results of the damage, the life gained among them.
%! damage_takes_life_below(Floor): damage would take that life total from at least <Floor> to less
%! stop_life_at(Floor): it leaves that life total at <Floor> instead
floored(Batch) :- expression(damage_takes_life_below(_)), replacing(Batch).
floored(Batch) :- following(_, stop_life_at(_)), modified_batch(Batch).
swing(Team, Event, Size) :-
    floored(Batch), in_batch(Batch, Event), event(Event, gain_life, Player, _), amount(Event, Size), team(Player, Team).
swing(Team, Event, -Size) :-
    floored(Batch), in_batch(Batch, Event), event(Event, lose_life, Player, _), amount(Event, Size), team(Player, Team).
swing(Team, Replacer, Size) :-
    floored(Batch), follow_up(Batch, Replacer, gain_life(you, number(prevented))), bound(Replacer, prevented, Size),
    bound(Replacer, you, Player), team(Player, Team).
life_outlook(Event, Life, Life + Change) :-
    floored(Batch), in_batch(Batch, Event), event(Event, lose_life, Player, _),
    in_batch(Batch, Damage), event(Damage, damage, Player, _), team(Player, Team), life(Team, Life),
    Change = #sum { Size, Key : swing(Team, Key, Size) }.
under_floor(Event, Floor) :-
    expression(damage_takes_life_below(n(Floor))), life_outlook(Event, Before, After), Before >= Floor, After < Floor.
holds(about(Context, Event, Verb), damage_takes_life_below(n(Floor))) :-
    asked(about(Context, Event, Verb), damage_takes_life_below(n(Floor))), under_floor(Event, Floor).
new_amount(Event, Rest) :-
    following(_, stop_life_at(n(Floor))), modifying(Event), life_outlook(Event, _, After), amount(Event, Size),
    Rest = #max { Either : Either = (0; Size + After - Floor) }.
