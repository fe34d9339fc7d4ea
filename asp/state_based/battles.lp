% Battles: their defense, their protectors, and the ability of Sieges.

% 704.5v: a battle with no defense counters goes to the graveyard, unless one of its triggered abilities is waiting
% or on the stack.
%! has_no_defense(Object): <Object> has no defense left
battle(Object) :- permanent(Object), has(Object, type(battle)).
has_trigger_pending(Battle) :- battle(Battle), is_trigger(Trigger), bound(Trigger, this, Battle), waiting(Trigger).
has_trigger_pending(Battle) :- battle(Battle), is_trigger(Trigger), bound(Trigger, this, Battle), zone(Trigger, stack).
put_into_graveyard(Battle, "704.5v", has_no_defense(Battle)) :-
    battle(Battle), not counters(Battle, "defense", _), not has_trigger_pending(Battle).

% 310.8a, 310.11a: only an opponent of its controller can protect a Siege. Only its controller can protect any other
% battle.
may_protect(Battle, Player) :-
    battle(Battle), has(Battle, subtype("Siege")), has(Battle, controller(Controller)), opponent(Controller, Player),
    present(Player).
may_protect(Battle, Player) :- battle(Battle), not has(Battle, subtype("Siege")), has(Battle, controller(Player)).

% 704.5w, 704.5x: the controller of a battle that has no proper protector, and isn't being attacked, chooses one.
% 310.8a: a new battle gets its first protector in this way too, at the next check rather than as it enters.
%! protects(Player, Battle): <Player> protects <Battle>
needs_no_protector(Battle) :- protector(Battle, Player), may_protect(Battle, Player).
needs_no_protector(Battle) :- battle(Battle), attacking(_, Battle).
{ new_protector(Battle, Player) : may_protect(Battle, Player) } = 1 :-
    may_protect(Battle, _), not needs_no_protector(Battle).
del(protector(Battle, Player)) :- battle(Battle), not needs_no_protector(Battle), protector(Battle, Player).
add(protector(Battle, Player)) :- new_protector(Battle, Player).
chose(Controller, protects(Player, Battle)) :-
    new_protector(Battle, Player), has(Battle, controller(Controller)), 2 { may_protect(Battle, _) }.

% The account cites 310.8a for a first protector, 704.5x where the controller was the protector, and otherwise 704.5w.
protected_by_controller(Battle) :- new_protector(Battle, _), protector(Battle, Player), has(Battle, controller(Player)).
did("310.8a", protects(Player, Battle)) :- new_protector(Battle, Player), not protector(Battle, _).
did("704.5x", protects(Player, Battle)) :- new_protector(Battle, Player), protected_by_controller(Battle).
did("704.5w", protects(Player, Battle)) :-
    new_protector(Battle, Player), protector(Battle, _), not protected_by_controller(Battle).

% 704.5w, 704.5x: a battle that needs a protector goes to the graveyard if nobody could be chosen.
%! has_no_protector(Battle): nobody can protect <Battle>
put_into_graveyard(Battle, "704.5w", has_no_protector(Battle)) :-
    battle(Battle), not needs_no_protector(Battle), not may_protect(Battle, _).

% 310.11b: casting a defeated Siege's back face is refused. The Siege's ability is given below.
%! cast_transformed: you may cast it transformed without paying its mana cost
unsupported(missing_rule("310.11b")) :-
    following(Context, cast_transformed), binding(Context, this, Siege), card(Siege, Card), face(Card, 2, _).

#program cards.
% 310.11b: each Siege has an ability that triggers when its last defense counter is removed. It exiles the Siege, and
% then offers to cast it transformed.
siege_text(triggered(
    where(event(remove_counters("defense"), this, anything), compare(total(counters("defense"), this), equal_to, n(0))),
    and(move(this, exile), cast_transformed))) :- printed(_, subtype("Siege")).
term(Text) :- siege_text(Text).
ability_text(Text) :- siege_text(Text).
face_has(Face, ability(Ability, intrinsic)) :-
    printed(Face, subtype("Siege")), siege_text(Text), gives_ability(Text, Ability).
