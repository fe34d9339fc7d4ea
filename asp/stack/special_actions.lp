% The special actions that exile a card from its owner's hand: suspend, foretell and plot. They don't use the stack.

% 116.2f, 116.2h, 116.2k: a player can suspend, foretell or plot a card of their own that has that keyword.
% The scenario names the card.
%! special_action(Name, Condition, Cost, Instruction): if <Condition>, you may <Name> it for <Cost>: <Instruction>
%! no_special_action(Kind, Name): nothing called "<Name>" is there to <Kind>
special_action_listed(Action, Kind, Name) :-
    action_taken(Action), script(Action, special(Kind, Name)), Kind = ("foretell"; "suspend"; "plot").
name_wanted(Name) :- special_action_listed(_, _, Name).
in_another_hand(Card) :-
    special_action_listed(Action, _, _), script_by(Action, Player), owner(Card, Owner), Owner != Player.
special_option(on(Card, Ability, Origin)) :-
    special_action_listed(_, Kind, Name), answers_to(Card, Name),
    in_force(on(Card, Ability, Origin), special_action(Kind, _, _, _)), not in_another_hand(Card).
{ special_taken(Instance) : special_option(Instance) } = 1 :- special_action_listed(_, _, _).
selected(Card) :- special_taken(on(Card, _, _)).
refusal("116.2", no_special_action(Kind, Name)) :- special_action_listed(_, Kind, Name).
then(next, acting_specially(Action, Instance, Kind)) :- special_taken(Instance), special_action_listed(Action, Kind, _).

% 116.2f, 116.2h, 116.2k: a special action can be taken only while the keyword's condition on timing holds.
%! not_now(Kind, Card): it isn't a time to <Kind> <Card>
%@ [task waivable] acting_specially(Action, Instance, Kind): take the special action that this ability of a card gives
special_action_taken(Instance, Kind, Condition, Cost, Instruction) :-
    acting_specially(_, Instance, Kind), in_force(Instance, special_action(Kind, Condition, Cost, Instruction)).
asks(Instance, Condition) :- special_action_taken(Instance, _, Condition, _, _).
illegal("116.2", not_now(Kind, Card)) :-
    special_action_taken(on(Card, Ability, Origin), Kind, Condition, _, _),
    not holds(on(Card, Ability, Origin), Condition).

% 116.2f, 116.2h, 116.2k: a special action's cost is paid like a spell's, and its instruction is then followed.
%! takes_special_action(Player, Kind, Card): <Player> pays to <Kind> <Card>
add(bound(new(action), Role, Value)) :-
    special_action_taken(Instance, _, _, _, _), binding(Instance, Role, Value), Role = (you; this).
add(bound(new(action), script, Action)) :- acting_specially(Action, _, _).
add(cost_part(new(action), special, Cost)) :- special_action_taken(_, _, _, Cost, _).
then(after_that, pricing(new(action))) :- special_action_taken(_, _, _, _, _).
then(last, following(new(action), Instruction)) :- special_action_taken(_, _, _, _, Instruction).
did("116.2", takes_special_action(Player, Kind, Card)) :-
    special_action_taken(on(Card, _, _), Kind, _, _, _), owner(Card, Player).

% 107.3d: an X in a special action's cost is chosen just before paying. It starts at 1, as suspend X can't be 0.
then(next, choosing_x(new(action), 1)) :- special_action_taken(_, _, _, Cost, _), has_x(Cost).
illegal("107.3d", x_is_zero) :- acting_specially(Action, _, _), script_x(Action, 0).
illegal("107.3d", has_no_x(Card)) :-
    acting_specially(Action, _, _), special_action_taken(on(Card, _, _), _, _, Cost, _), script_x(Action, X), X > 0,
    not has_x(Cost).

% 116.2k: plot needs the timing of a sorcery.
%! could_cast_sorcery: it is your main phase and the stack is empty
holds(Context, could_cast_sorcery) :-
    asked(Context, could_cast_sorcery), binding(Context, you, Player), sorcery_timing(Player).

% 116.2f, 702.62a: a card can be suspended when it could begin to be cast: at any time if it is an instant or has flash,
% and otherwise with the timing of a sorcery.
%! could_begin_casting: you could begin to cast it
card_to_suspend(Context, Card, Player) :-
    asked(Context, could_begin_casting), binding(Context, this, Card), binding(Context, you, Player).
instant_or_flash(Card) :- card_to_suspend(_, Card, _), has(Card, (type(instant); keyword(flash))).
holds(Context, could_begin_casting) :- card_to_suspend(Context, Card, _), instant_or_flash(Card).
holds(Context, could_begin_casting) :- card_to_suspend(Context, _, Player), sorcery_timing(Player).

% 702.62c: a card can't be suspended by a player who can't cast spells, or who may cast them only as sorceries and lacks
% that timing.
suspending(Player) :- acting_specially(_, on(Card, _, _), "suspend"), owner(Card, Player).
asks(Context, Who) :- suspending(_), in_force(Context, (cant(cast, _, Who); sorcery_speed_only(Who))).
cant_cast_while_suspending(Spells) :-
    suspending(Player), in_force(Context, cant(cast, Spells, Who)), fits(Context, Who, Player).
all_spells(anything; spells(anything); other) :- suspending(_).
illegal("702.62c", not_now("suspend", Card)) :-
    acting_specially(_, on(Card, _, _), _), cant_cast_while_suspending(Spells), all_spells(Spells).
illegal("702.62c", not_now("suspend", Card)) :-
    acting_specially(_, on(Card, _, _), _), suspending(Player), in_force(Context, sorcery_speed_only(Who)),
    fits(Context, Who, Player), not sorcery_timing(Player).

% 702.62c: an effect that forbids only some spells, or gives some flash, would have to see the card as a spell.
% Suspending under one is unsupported.
unsupported(missing_rule("702.62c")) :- cant_cast_while_suspending(Spells), not all_spells(Spells).
unsupported(missing_rule("702.62c")) :- suspending(Player), in_force(_, flash_for(_)), not sorcery_timing(Player).

#program cards.
% The ability that gives the special action works in the hand, and its cost is one that may have an X.
functions_only_in(Ability, hand) :- static_rule(Ability, _, special_action(_, _, _, _)).
cost_term(Cost) :- term(special_action(_, _, Cost, _)).
