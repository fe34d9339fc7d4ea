% Triggered abilities that an effect creates.

% 603.7: a delayed triggered ability is an effect that watches for its event.
%! watches(Text): <Text>
listening(Effect, Ability) :- reviewed(_), in_force(Effect, watches(Text)), confers(Text, Ability).
%@ reviewed(Batch): triggers are being checked against it

% 603.7a: "the next turn's upkeep" is in no turn that had begun when the ability was created.
%! in_later_turn: it is a later turn
add(remembers(new(effect), made_in_turn, Turn)) :-
    creating(_, _, once(watches(triggered(where(_, in_later_turn), _)))), turn(Turn).
holds(Context, in_later_turn) :-
    asked(Context, in_later_turn), binding(Context, made_in_turn, Earlier), turn(Turn), Turn > Earlier.
fleeting(made_in_turn).

% 603.12: a reflexive ability triggers at once, on what its own spell or ability has just done.
%! when_done(Text): <Text>
%! that_is_done: that is done
reflex(Context, Ability) :- following(Context, when_done(Text)), confers(Text, Ability).
asks(Context, Condition) :- reflex(Context, Ability), trigger_condition(Ability, Condition).
fires(new(reflexive), Context, Ability) :-
    reflex(Context, Ability), holds(Context, Condition) : trigger_condition(Ability, Condition).
add(bound(new(reflexive), Role, Value)) :- fires(new(reflexive), Context, _), lasting(Context, Role, Value).

#program cards.
created_text(watches(Text), Text) :- term(watches(Text)).
created_text(when_done(Text), Text) :- term(when_done(Text)), Text = triggered(that_is_done, _).
opaque(Term) :- created_text(Term, _).
ability_text(Text) :- created_text(_, Text).
