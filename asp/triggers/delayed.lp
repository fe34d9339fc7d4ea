% Triggered abilities that an effect creates.

% 603.7: a delayed triggered ability is an effect that watches for its event.
%! watches(Text): <Text>
listening(Effect, Ability) :- reviewed(_), in_force(Effect, watches(Text)), confers(Text, Ability).
%@ reviewed(Batch): triggers are being checked against it

% 603.12: a reflexive ability triggers at once, on what its own spell or ability has just done.
%! when_done(Text): <Text>
%! that_is_done: that is done
fires(new(reflexive), Context, Ability) :- following(Context, when_done(Text)), confers(Text, Ability).
add(bound(new(reflexive), Role, Value)) :- following(Context, when_done(_)), lasting(Context, Role, Value).

#program cards.
created_text(watches(Text), Text) :- term(watches(Text)).
created_text(when_done(Text), Text) :- term(when_done(Text)), Text = triggered(that_is_done, _).
opaque(Term) :- created_text(Term, _).
ability_text(Text) :- created_text(_, Text).
%@ reflexive(Ability): it triggers only through when_done()
reflexive(Ability) :- trigger_of(Ability, that_is_done).
