% 704.5d, 704.5e: a token off the battlefield ceases to exist, as does a copy of a spell off the stack.

%! ceases(Object): <Object> ceases to exist
stray(Object) :- checking, token(Object), zone(Object, Zone), Zone != battlefield, Zone != stack.
stray_spell(Object) :- stray(Object), has(Object, type(instant; sorcery)).
state_based("704.5e", ceases(Object)) :- stray_spell(Object).
state_based("704.5d", ceases(Object)) :- stray(Object), not stray_spell(Object).
ceasing(Object) :- stray(Object).

% 704.5y: of one player's Roles on a permanent, only the newest stays.
%! is_an_older_role(Object): <Object> isn't its controller's newest Role there
role_on(Role, Host, Player) :-
    roles_exist, permanent(Role), has(Role, subtype("Role")), attached(Role, Host), has(Role, controller(Player)).
role_time(Role, Time) :- role_on(Role, _, _), Time = #max { 0; Stamp : stamp(Role, Stamp) }.
rival_roles(Role, Early, Late) :-
    role_on(Role, Host, Player), role_on(Other, Host, Player), Role != Other,
    role_time(Role, Early), role_time(Other, Late).
outdated(Role) :- rival_roles(Role, Early, Late), Early < Late.
newest_role(Role, Host, Player) :- role_on(Role, Host, Player), rival_roles(Role, _, _), not outdated(Role).
{ kept_role(Role) : newest_role(Role, Host, Player) } = 1 :- newest_role(_, Host, Player).
selected(Role) :- kept_role(Role).
buried(Role, "704.5y", is_an_older_role(Role)) :- rival_roles(Role, _, _), not kept_role(Role).

#program cards.
%@ roles_exist: a loaded card is or makes a Role
roles_exist :- term("Role").
