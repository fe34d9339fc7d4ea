% State-based actions on tokens and copies of spells, which are both stored as tokens.

% 704.5d, 704.5e: a token or a copy of a spell ceases to exist in any zone but the battlefield and the stack.
%! ceases(Object): <Object> ceases to exist
token_out_of_place(Object) :- checking, token(Object), zone(Object, Zone), Zone != battlefield, Zone != stack.
spell_copy_out_of_place(Object) :- token_out_of_place(Object), was_spell_copy(Object).
state_based("704.5e", ceases(Object)) :- spell_copy_out_of_place(Object).
state_based("704.5d", ceases(Object)) :- token_out_of_place(Object), not spell_copy_out_of_place(Object).
ceasing_to_exist(Object) :- token_out_of_place(Object).

% 707.10a, 707.10f: a copy of a spell that leaves the stack is still a copy, unless it becomes a token permanent.
%@ was_spell_copy(Object): the object is what a copy of a spell became on leaving the stack, other than a permanent
add(was_spell_copy(New)) :- moved(_, Old, New, Zone), token(Old), zone(Old, stack), Zone != battlefield.
