% What one instruction notes down for the later instructions of the same spell or ability.

% 608.2h, 107.3c: "where X is ..." is worked out once, when it is reached, and the number is noted.
%! [infallible] let(Role, Amount): <Role> is <Amount>
%! defined_x: X
%! defined_y: Y
%! cards_to_draw: N
named_roles(defined_x; defined_y; cards_to_draw).
asks(Context, Amount) :- following(Context, let(_, Amount)).
notes_value(Role, Number) :- following(Context, let(Role, Amount)), quantity(Context, Amount, Number).
clears_note(Role) :- following(_, let(Role, _)).

% 608.2h: the things that fit a description can be noted too, so that later instructions mean those same things.
%! [infallible] note(Pick, Set): pick <Pick> is each <Set>
asks(Context, Set) :- following(Context, note(_, Set)).
clears_note(picked(Pick)) :- following(_, note(Pick, _)).
notes_value(picked(Pick), Thing) :- following(Context, note(Pick, Set)), member(Context, Set, Thing).

% A note replaces the earlier one for its role. Inside "for each", every turn of the loop has notes of its own.
%@ notes_value(Role, Value): the task notes this value under this role, for later instructions
%@ clears_note(Role): the task drops what was noted under this role, leaving only what it notes now
kept_as(Identity, Role, local(Scope, Role)) :-
    clears_note(Role), acting(Context), root_context(Context, Identity), scope(Context, Scope).
del(bound(Identity, Local, Value)) :- kept_as(Identity, _, Local), bound(Identity, Local, Value).
add(bound(Identity, Local, Value)) :- kept_as(Identity, Role, Local), notes_value(Role, Value).

% An instruction reads the note of its own turn of the loop, or else the one made outside the loop.
% A number that was never noted is 0.
%! noted(Role): <Role>
%@ noted_here(Context, Role, Value): this is noted under the role, in this turn of a loop or else outside it
noted_in_scope(Context, Role, Value) :- binding(Context, local(Scope, Role), Value), scope(Context, Scope).
noted_here(Context, Role, Value) :- noted_in_scope(Context, Role, Value).
noted_here(Context, Role, Value) :- binding(Context, local(whole, Role), Value), not noted_in_scope(Context, Role, _).
value(Context, noted(Role), Number) :- asked(Context, noted(Role)), noted_here(Context, Role, Number).
value(Context, noted(Role), 0) :- asked(Context, noted(Role)), not noted_here(Context, Role, _).

% 608.2c: a number that each turn of a loop noted has no one value after the loop, so reading it there is unsupported.
unsupported(missing_rule("608.2c")) :-
    acting(Context), asked(Context, noted(Role)), scope(Context, whole), binding(Context, local(_, Role), _),
    not noted_here(Context, Role, _).
