% 508.4, 509.4: creatures that are put onto the battlefield attacking or blocking.

% An instruction that puts something onto the battlefield can list several ways in which it enters.
told_to_enter(Context, How) :- following(Context, (move(_, battlefield, How); create(_, _, _, How))).
told_to_enter(Context, (First; Second)) :- told_to_enter(Context, and(First, Second)).

% 508.4: a card or token that is to enter attacking is marked with what the effect lets it attack, or with `any`. It
% joins the attack as soon as it has entered.
%@ enters_attacking(Object, Defender): the object is to enter attacking this player or permanent, or `any`
%@ [task] joining_attack: make attackers of the creatures that have just entered attacking
asks(Context, Set) :- told_to_enter(Context, attacking(Set)).
told_to_attack(any) :- told_to_enter(_, attacking).
told_to_attack(Defender) :- told_to_enter(Context, attacking(Set)), member(Context, Set, Defender).
add(enters_attacking(new(next(Object)), Defender)) :- told_to_attack(Defender), moving(Object, battlefield).
proposed_detail(create, Player, Values, against(Defender)) :-
    told_to_attack(Defender), propose(create, Player, Values, _).
add(enters_attacking(Token, Defender)) :- new_token(Token, Event, _, _), detail(Event, against(Defender)).
then(join_attack, joining_attack) :- moved(_, _, Object, battlefield), enters_attacking(Object, _).

% 506.3a, 506.3b, 506.3c, 506.3f: what enters attacking becomes an attacker only during combat, if it is the active
% player's creature and no battle, and only against something that can be attacked.
defenders_wanted :- joining_attack.
can_join_attack(Creature, Player) :-
    joining_attack, enters_attacking(Creature, _), zone(Creature, battlefield), has(Creature, type(creature)),
    not has(Creature, type(battle)), has(Creature, controller(Player)), active(Player), step(Step), combat_step(Step).
can_join_against(Creature, Defender) :-
    can_join_attack(Creature, _), attackable(Defender), enters_attacking(Creature, (any; Defender)).

% 508.4: the controller of a creature that enters attacking chooses what it attacks, within what the effect allows. It
% isn't declared, so it never "attacked".
{ joins_against(Creature, Defender) : can_join_against(Creature, Defender) } = 1 :- can_join_against(Creature, _).
:- twin(First, Second), joins_against(First, High), joins_against(Second, Low), Low < High.
starts_attacking(Creature, Defender) :- joins_against(Creature, Defender).
chose(Player, attacks(Creature, Defender)) :-
    joins_against(Creature, Defender), can_join_attack(Creature, Player), 2 { can_join_against(Creature, _) }.
did("508.4", attacks(Creature, Defender)) :- joins_against(Creature, Defender).
del(enters_attacking(Object, Defender)) :-
    joining_attack, enters_attacking(Object, Defender), zone(Object, battlefield).

% 509.4, 506.3e: a token that is created blocking a given attacker becomes a blocker, if it is a creature and its
% controller's team is defending against that attacker. Only tokens with a given attacker are implemented.
%@ enters_blocking(Object, Attacker): the token is to enter blocking this attacker
%@ [task] joining_block: make blockers of the creatures that have just entered blocking
asks(Context, Set) :- told_to_enter(Context, blocking(Set)).
proposed_detail(create, Player, Values, barring(Attacker)) :-
    told_to_enter(Context, blocking(Set)), member(Context, Set, Attacker), propose(create, Player, Values, _).
add(enters_blocking(Token, Attacker)) :- new_token(Token, Event, _, _), detail(Event, barring(Attacker)).
then(join_block, joining_block) :- moved(_, _, Object, battlefield), enters_blocking(Object, _).
starts_blocking(Blocker, Attacker) :-
    joining_block, enters_blocking(Blocker, Attacker), has(Blocker, type(creature)), attacking(Attacker, _),
    defending_player_for(Attacker, Defender), team(Defender, Team), team(Player, Team),
    has(Blocker, controller(Player)).
del(enters_blocking(Object, Attacker)) :- joining_block, enters_blocking(Object, Attacker).
