% When a spell can be cast, and what forbids casting it.

% 307.1, 307.5: "as a sorcery" means in the player's own main phase, with nothing on the stack but the spell being cast.
stack_has_other_object :- on_stack(Object, _), not announcing(Object).
sorcery_timing(Player) :- active(Player), step(main1; main2), not stack_has_other_object.

% 117.1a, 304.1, 307.1: an instant can be cast whenever its player has priority, as can a spell that has flash or is
% permitted as though it had. Any other spell needs the timing of a sorcery.
%! wrong_time(Object): <Object> needs its player's main phase and an empty stack
%@ castable_at_instant_speed: the spell being announced can be cast whenever its player has priority
castable_at_instant_speed :- announcing(Spell), has(Spell, type(instant)).
castable_at_instant_speed :- announcing(Spell), bound(Spell, proviso, with_flash).
lacks_timing(Spell) :- caster(Spell, Player), not castable_at_instant_speed, not sorcery_timing(Player).
cast_at_wrong_time(Spell) :- lacks_timing(Spell), not in_force(_, flash_for(_)).
illegal("307.1", wrong_time(Spell)) :- cast_at_wrong_time(Spell), has(Spell, type(sorcery)).
illegal("117.1a", wrong_time(Spell)) :- cast_at_wrong_time(Spell), not has(Spell, type(sorcery)).

% 601.3b, 601.3c: an effect that lets some spells be cast as though they had flash can depend on the choices made for
% the spell. So a spell that needs such an effect is tested against it once those choices have been made.
%! flash_for(Spells): <Spells> may be cast as though it had flash
add(bound(Spell, proviso, needs_flash)) :- lacks_timing(Spell).
asks(Context, Spells) :- pricing(Spell), bound(Spell, proviso, needs_flash), in_force(Context, flash_for(Spells)).
castable_as_though_flash(Spell) :- pricing(Spell), in_force(Context, flash_for(Spells)), fits(Context, Spells, Spell).
cast_at_wrong_time(Spell) :-
    pricing(Spell), bound(Spell, proviso, needs_flash), not castable_as_though_flash(Spell).

% 307.5, 101.2: "can cast spells only any time they could cast a sorcery" beats flash, and casting during a resolution.
% A permission to cast a card can set the same limit.
%! sorcery_speed_only(Players): <Players> can cast spells only when they could cast a sorcery
asks(Context, Who) :- announcing(_), in_force(Context, sorcery_speed_only(Who)).
limited_to_sorcery_timing(Spell) :-
    caster(Spell, Player), in_force(Context, sorcery_speed_only(Who)), fits(Context, Who, Player).
limited_to_sorcery_timing(Spell) :- announcing(Spell), bound(Spell, proviso, at_sorcery_speed).
illegal("307.5", wrong_time(Spell)) :-
    limited_to_sorcery_timing(Spell), caster(Spell, Player), not sorcery_timing(Player).

% 305.9: a land can't be cast, whatever other types it has.
%! is_a_land(Object): <Object> is a land
illegal("305.9", is_a_land(Spell)) :- announcing(Spell), has(Spell, type(land)).

% 205.4e: a legendary instant or sorcery can be cast only by a player who controls a legendary creature or planeswalker.
%! needs_a_legend(Spell): <Spell> needs a legendary creature or planeswalker
has_a_legend :-
    caster(_, Player), has(Object, supertype(legendary)), has(Object, type(creature; planeswalker)),
    has(Object, controller(Player)), zone(Object, battlefield).
illegal("205.4e", needs_a_legend(Spell)) :-
    announcing(Spell), has(Spell, supertype(legendary)), has(Spell, type(instant; sorcery)), not has_a_legend.

% 601.2e, 601.3, 601.3a, 601.5: an effect can forbid casting a spell. It is tested on the spell as proposed, after
% modes, X and targets are chosen and before anything is paid. A mere trial of what can be afforded skips the test.
asks_if_barred(cast) :- pricing(Spell), bound(Spell, this, Spell).
illegal("601.3", cannot_happen(cast, Spell)) :-
    pricing(Spell), has(Spell, controller(Player)), barred(cast, Spell, Player, _), not bound(Spell, trial, yes).
