% Replacement effects that send damage elsewhere, or limit what it does.

% 614.9: damage is redirected only to something that can still be dealt damage; otherwise the effect does nothing.
% Redirecting to several things at once is refused.
%! redirect(Set): that damage is dealt to <Set> instead
%! redirect_shielded(Set): as much of that damage as the shield has left is dealt to <Set> instead
redirects_to(Context, Set) :- following(Context, (redirect(Set); redirect_shielded(Set))).
asks(Context, Set) :- redirects_to(Context, Set).
new_recipient(Thing) :- redirects_to(Context, Set), member(Context, Set, Thing), damageable(Thing).
unsupported(missing_rule("614.9")) :- new_recipient(First), new_recipient(Second), First < Second.

% 614.9: redirected damage is the same event, from the same source, with a new recipient.
redirected_damage(Event, Old, New, Source) :-
    following(_, redirect(_)), new_recipient(New), modifying(Event), event(Event, damage, Old, Source).
del(event(Event, damage, Old, Source)) :- redirected_damage(Event, Old, _, Source).
add(event(Event, damage, New, Source)) :- redirected_damage(Event, _, New, Source).
%! is_redirected(Old, New): damage to <Old> is dealt to <New> instead
did("614.9", is_redirected(Old, New)) :- redirected_damage(_, Old, New, _), Old != New.

% 614.9: an effect that redirects "the next N damage" uses up a shield, as in prevention.lp. That much of the damage
% becomes an event of its own, with the same source, details and cause, and the same effects already applied.
uses_shield_on(Event) :- following(_, redirect_shielded(_)), new_recipient(_), modifying(Event).
redirected_part(Event, Count) :- following(_, redirect_shielded(_)), uses_shield_on(Event), shield_spent(Count).
new_amount(Event, Size - Count) :- redirected_part(Event, Count), amount(Event, Size).
add(event(new(redirected), damage, New, Source)) :-
    redirected_part(Event, _), new_recipient(New), event(Event, damage, _, Source).
add(amount(new(redirected), Count)) :- redirected_part(_, Count).
add(in_batch(Batch, new(redirected))) :- redirected_part(Event, _), in_batch(Batch, Event).
add(detail(new(redirected), Detail)) :- redirected_part(Event, _), detail(Event, Detail).
add(cause(new(redirected), Identity)) :- redirected_part(Event, _), cause(Event, Identity).
add(applied(new(redirected), Replacement)) :- redirected_part(Event, _), applied(Event, Replacement).
did("614.9", is_redirected(Old, New)) :- redirected_part(Event, _), new_recipient(New), event(Event, damage, Old, _).

% 120.4c: an effect that keeps damage from taking a life total below a floor looks at all the results of the damage.
% These are the life lost and gained in the batch, and the life to be gained for damage that was prevented.
has_life_floor(Batch) :- expression(damage_takes_life_below(_)), replacing(Batch).
has_life_floor(Batch) :- following(_, stop_life_at(_)), modified_batch(Batch).
life_change_in_batch(Team, Event, Size) :-
    has_life_floor(Batch), in_batch(Batch, Event), event(Event, gain_life, Player, _), amount(Event, Size),
    team(Player, Team).
life_change_in_batch(Team, Event, -Size) :-
    has_life_floor(Batch), in_batch(Batch, Event), event(Event, lose_life, Player, _), amount(Event, Size),
    team(Player, Team).
life_change_in_batch(Team, Replacer, Size) :-
    has_life_floor(Batch), follow_up(Batch, Replacer, gain_life(you, number(prevented))),
    bound(Replacer, prevented, Size), bound(Replacer, you, Player), team(Player, Team).
life_before_and_after(Event, Life, Life + Change) :-
    has_life_floor(Batch), in_batch(Batch, Event), event(Event, lose_life, Player, _),
    in_batch(Batch, Damage), event(Damage, damage, Player, _), team(Player, Team), life(Team, Life),
    Change = #sum { Size, Key : life_change_in_batch(Team, Key, Size) }.

% 120.4c: if damage would take a life total from at least the floor to below it, the loss of life is reduced so that
% the total ends at the floor. The damage itself isn't changed.
%! damage_takes_life_below(Floor): damage would take that life total from at least <Floor> to less
%! stop_life_at(Floor): it leaves that life total at <Floor> instead
falls_below_floor(Event, Floor) :-
    expression(damage_takes_life_below(n(Floor))), life_before_and_after(Event, Before, After), Before >= Floor,
    After < Floor.
holds(about(Context, Event, Verb), damage_takes_life_below(n(Floor))) :-
    asked(about(Context, Event, Verb), damage_takes_life_below(n(Floor))), falls_below_floor(Event, Floor).
new_amount(Event, Rest) :-
    following(_, stop_life_at(n(Floor))), modifying(Event), life_before_and_after(Event, _, After), amount(Event, Size),
    Rest = #max { Either : Either = (0; Size + After - Floor) }.
