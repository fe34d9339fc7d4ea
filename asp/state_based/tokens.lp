% 704.5d, 704.5e: a token off the battlefield ceases to exist, as does a copy of a spell off the stack.

%! ceases(Object): <Object> ceases to exist
stray(Object) :- checking, token(Object), zone(Object, Zone), Zone != battlefield, Zone != stack.
state_based("704.5d", ceases(Object)) :- stray(Object).
ceasing(Object) :- stray(Object).
