% State-based actions on battles.

% 704.5v: a battle with no defense goes, once none of its triggered abilities is waiting or on the stack.
battle(Object) :- permanent(Object), has(Object, type(battle)).
engaged(Battle) :- battle(Battle), is_trigger(Trigger), bound(Trigger, this, Battle), waiting(Trigger).
engaged(Battle) :- battle(Battle), is_trigger(Trigger), bound(Trigger, this, Battle), zone(Trigger, stack).
buried(Battle, "704.5v", has_no_defense(Battle)) :-
    battle(Battle), not counters(Battle, "defense", _), not engaged(Battle).

% 310.8a, 310.11a: a Siege's protector is an opponent of its controller. Any other battle's is its controller.
may_protect(Battle, Player) :-
    battle(Battle), has(Battle, subtype("Siege")), has(Battle, controller(Controller)), opponent(Controller, Player),
    present(Player).
may_protect(Battle, Player) :- battle(Battle), not has(Battle, subtype("Siege")), has(Battle, controller(Player)).

% 704.5w, 704.5x: one without a proper protector gets one. A new battle does too, before any player gets priority.
%! protects(Player, Battle): <Player> protects <Battle>
%! has_no_protector(Battle): nobody can protect <Battle>
guarded(Battle) :- protector(Battle, Player), may_protect(Battle, Player).
guarded(Battle) :- battle(Battle), attacking(_, Battle).
{ appointed(Battle, Player) : may_protect(Battle, Player) } = 1 :- may_protect(Battle, _), not guarded(Battle).
del(protector(Battle, Player)) :- battle(Battle), not guarded(Battle), protector(Battle, Player).
add(protector(Battle, Player)) :- appointed(Battle, Player).
did("310.8a", protects(Player, Battle)) :- appointed(Battle, Player).
chose(Controller, protects(Player, Battle)) :-
    appointed(Battle, Player), has(Battle, controller(Controller)), 2 { may_protect(Battle, _) }.
buried(Battle, "704.5w", has_no_protector(Battle)) :- battle(Battle), not guarded(Battle), not may_protect(Battle, _).

% 310.11b: a Siege is exiled when its last defense counter is removed. Casting its back face isn't implemented.
%! cast_transformed: you may cast it transformed without paying its mana cost
unsupported(missing_rule("310.11b")) :-
    following(Context, cast_transformed), binding(Context, this, Siege), card(Siege, Card), face(Card, 2, _).

#program cards.
siege_text(triggered(
    where(event(remove_counters("defense"), this, anything), compare(total(counters("defense"), this), equal_to, n(0))),
    and(move(this, exile), cast_transformed))) :- printed(_, subtype("Siege")).
term(Text) :- siege_text(Text).
ability_text(Text) :- siege_text(Text).
face_has(Face, ability(Ability, intrinsic)) :-
    printed(Face, subtype("Siege")), siege_text(Text), confers(Text, Ability).
