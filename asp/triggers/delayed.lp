% Triggered abilities that an effect creates.

% 603.7, 603.7a: a delayed triggered ability is kept as an effect, and watches for its event from when it is created.
% limits.lp ends one that triggers only once.
%! watches(Text): <Text>
could_trigger(Effect, Ability) :-
    checking_triggers_on(_), in_force(Effect, watches(Text)), gives_ability(Text, Ability).

% 603.7a: "the next turn's upkeep" is in a turn later than the one in which the delayed ability was created.
%! in_later_turn: it is a later turn
add(remembers(new(effect), made_in_turn, Turn)) :-
    creating(_, _, once(watches(triggered(where(_, in_later_turn), _)))), turn(Turn).
holds(Context, in_later_turn) :-
    asked(Context, in_later_turn), binding(Context, made_in_turn, Earlier), turn(Turn), Turn > Earlier.
temporary_role(made_in_turn).

% 603.12: a reflexive ability triggers as soon as its "when you do" is reached, if any intervening "if" is true. Its
% words mean what they do in the spell or ability that made it. Whether the thing was done is tested before this.
%! when_done(Text): <Text>
%! that_is_done: that is done
reflexive_ability(Context, Ability) :- following(Context, when_done(Text)), gives_ability(Text, Ability).
asks(Context, Condition) :- reflexive_ability(Context, Ability), trigger_condition(Ability, Condition).
fires(new(reflexive), Context, Ability) :-
    reflexive_ability(Context, Ability), holds(Context, Condition) : trigger_condition(Ability, Condition).
add(bound(new(reflexive), Role, Value)) :- fires(new(reflexive), Context, _), remembered_binding(Context, Role, Value).

#program cards.
% The text of a delayed or reflexive ability is an ability of its own, not part of the one that creates it.
created_text(watches(Text), Text) :- term(watches(Text)).
created_text(when_done(Text), Text) :- term(when_done(Text)), Text = triggered(that_is_done, _).
holds_own_ability(Term) :- created_text(Term, _).
ability_text(Text) :- created_text(_, Text).
