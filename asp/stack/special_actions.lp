% 116.2f, 116.2h, 116.2k: special actions that exile a card from its owner's hand. They don't use the stack.

%! special_action(Name, Condition, Cost, Instruction): if <Condition>, you may <Name> it for <Cost>: <Instruction>
%! could_cast_sorcery: it is your main phase and the stack is empty
%! could_begin_casting: you could begin to cast it
%! no_special_action(Kind, Name): nothing called "<Name>" is there to <Kind>
%! not_now(Kind, Card): it isn't a time to <Kind> <Card>
%! takes_special_action(Player, Kind, Card): <Player> pays to <Kind> <Card>
%@ [task waivable] acting_specially(Action, Instance, Kind): take the special action that this ability gives
asked_for(Action, Kind, Name) :-
    taken(Action), script(Action, special(Kind, Name)), Kind = ("foretell"; "suspend"; "plot").
name_wanted(Name) :- asked_for(_, _, Name).
in_another_hand(Card) :- asked_for(Action, _, _), script_by(Action, Player), owner(Card, Owner), Owner != Player.
special_option(on(Card, Ability, Origin)) :-
    asked_for(_, Kind, Name), answers_to(Card, Name),
    in_force(on(Card, Ability, Origin), special_action(Kind, _, _, _)),
    not in_another_hand(Card).
{ special_taken(Instance) : special_option(Instance) } = 1 :- asked_for(_, _, _).
selected(Card) :- special_taken(on(Card, _, _)).
refusal("116.2", no_special_action(Kind, Name)) :- asked_for(_, Kind, Name).
then(next, acting_specially(Action, Instance, Kind)) :- special_taken(Instance), asked_for(Action, Kind, _).

special(Instance, Kind, Condition, Cost, Instruction) :-
    acting_specially(_, Instance, Kind), in_force(Instance, special_action(Kind, Condition, Cost, Instruction)).
asks(Instance, Condition) :- special(Instance, _, Condition, _, _).
illegal("116.2", not_now(Kind, Card)) :-
    special(on(Card, Ability, Origin), Kind, Condition, _, _), not holds(on(Card, Ability, Origin), Condition).
add(bound(new(action), Role, Value)) :-
    special(Instance, _, _, _, _), binding(Instance, Role, Value), Role = (you; this).
add(bound(new(action), script, Action)) :- acting_specially(Action, _, _).
add(cost_part(new(action), special, Cost)) :- special(_, _, _, Cost, _).
then(next, choosing_x(new(action), 1)) :- special(_, _, _, Cost, _), has_x(Cost).
illegal("107.3a", restricted_by(nonzero_x)) :- acting_specially(Action, _, _), script_x(Action, 0).
illegal("107.3a", has_no_x(Card)) :-
    acting_specially(Action, _, _), special(on(Card, _, _), _, _, Cost, _), script_x(Action, X), X > 0, not has_x(Cost).
then(after_that, pricing(new(action))) :- special(_, _, _, _, _).
then(last, following(new(action), Instruction)) :- special(_, _, _, _, Instruction).
did("116.2", takes_special_action(Player, Kind, Card)) :- special(on(Card, _, _), Kind, _, _, _), owner(Card, Player).

holds(Context, could_cast_sorcery) :-
    asked(Context, could_cast_sorcery), binding(Context, you, Player), sorcery_timing(Player).

% 702.62c: a card can be suspended only when it could be cast. What forbids some spells would have to see it as one.
held_card(Context, Card, Player) :-
    asked(Context, could_begin_casting), binding(Context, this, Card), binding(Context, you, Player).
quick(Card) :- held_card(_, Card, _), has(Card, (type(instant); keyword(flash))).
holds(Context, could_begin_casting) :- held_card(Context, Card, _), quick(Card).
holds(Context, could_begin_casting) :- held_card(Context, _, Player), sorcery_timing(Player).
suspending(Player) :- acting_specially(_, on(Card, _, _), "suspend"), owner(Card, Player).
asks(Context, Who) :- suspending(_), in_force(Context, (cant(cast, _, Who); sorcery_speed_only(Who))).
forbids(Spells) :- suspending(Player), in_force(Context, cant(cast, Spells, Who)), fits(Context, Who, Player).
all_spells(anything; spells(anything); other) :- suspending(_).
illegal("702.62c", not_now("suspend", Card)) :-
    acting_specially(_, on(Card, _, _), _), forbids(Spells), all_spells(Spells).
illegal("702.62c", not_now("suspend", Card)) :-
    acting_specially(_, on(Card, _, _), _), suspending(Player), in_force(Context, sorcery_speed_only(Who)),
    fits(Context, Who, Player),
    not sorcery_timing(Player).
unsupported(missing_rule("702.62c")) :- forbids(Spells), not all_spells(Spells).
unsupported(missing_rule("702.62c")) :- suspending(Player), in_force(_, flash_for(_)), not sorcery_timing(Player).

#program cards.
special_zone(Ability, hand) :- static_rule(Ability, _, special_action(_, _, _, _)).
cost_term(Cost) :- term(special_action(_, _, Cost, _)).
