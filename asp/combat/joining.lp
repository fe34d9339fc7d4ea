% 508.4: a creature that is put onto the battlefield attacking. It never "attacked".

%@ to_attack(Object, Defender): it is to enter attacking this, or `any` defender
%@ [task] joining_attack: the creatures that have just entered become attackers
arrival(Context, How) :- following(Context, (move(_, battlefield, How); create(_, _, _, How))).
arrival(Context, (First; Second)) :- arrival(Context, and(First, Second)).
asks(Context, Set) :- arrival(Context, attacking(Set)).
goal(any) :- arrival(_, attacking).
goal(Defender) :- arrival(Context, attacking(Set)), member(Context, Set, Defender).
add(to_attack(new(next(Object)), Defender)) :- goal(Defender), moving(Object, battlefield).
qualify(create, Player, Values, against(Defender)) :- goal(Defender), propose(create, Player, Values, _).
add(to_attack(Token, Defender)) :- minted(Token, Event, _, _), detail(Event, against(Defender)).
then(join_attack, joining_attack) :- moved(_, _, Object, battlefield), to_attack(Object, _).

% 506.3a-c, 506.3f: only an attacking player's creature joins, and only against something that can be attacked.
defenders_wanted :- joining_attack.
recruit(Creature, Player) :-
    joining_attack, to_attack(Creature, _), zone(Creature, battlefield), has(Creature, type(creature)),
    not has(Creature, type(battle)), has(Creature, controller(Player)), active(Player), step(Step), combat_step(Step).
front(Creature, Defender) :- recruit(Creature, _), attackable(Defender), to_attack(Creature, (any; Defender)).
{ sent_against(Creature, Defender) : front(Creature, Defender) } = 1 :- front(Creature, _).
:- twin(First, Second), sent_against(First, High), sent_against(Second, Low), Low < High.
starts_attacking(Creature, Defender) :- sent_against(Creature, Defender).
chose(Player, attacks(Creature, Defender)) :-
    sent_against(Creature, Defender), recruit(Creature, Player), 2 { front(Creature, _) }.
did("508.4", attacks(Creature, Defender)) :- sent_against(Creature, Defender).
del(to_attack(Object, Defender)) :- joining_attack, to_attack(Object, Defender), zone(Object, battlefield).

% 509.4, 506.3e: a token that is created blocking, if its controller is defending against that attacker.
%@ to_block(Object, Attacker): it is to enter blocking this creature
%@ [task] joining_block: the creatures that have just entered become blockers
asks(Context, Set) :- arrival(Context, blocking(Set)).
qualify(create, Player, Values, barring(Attacker)) :-
    arrival(Context, blocking(Set)), member(Context, Set, Attacker), propose(create, Player, Values, _).
add(to_block(Token, Attacker)) :- minted(Token, Event, _, _), detail(Event, barring(Attacker)).
then(join_block, joining_block) :- moved(_, _, Object, battlefield), to_block(Object, _).
starts_blocking(Blocker, Attacker) :-
    joining_block, to_block(Blocker, Attacker), has(Blocker, type(creature)), attacking(Attacker, _),
    defended_against(Attacker, Defender), team(Defender, Team), team(Player, Team), has(Blocker, controller(Player)).
del(to_block(Object, Attacker)) :- joining_block, to_block(Object, Attacker).
