% The state-based action on Roles.

% 704.5y: Roles compete, by their timestamps, if one player controls them and they are on the same permanent.
role_on(Role, Host, Player) :-
    roles_exist, permanent(Role), has(Role, subtype("Role")), attached(Role, Host), has(Role, controller(Player)).
role_timestamp(Role, Time) :- role_on(Role, _, _), Time = #max { 0; Stamp : timestamp(Role, Stamp) }.
rival_roles(Role, Early, Late) :-
    role_on(Role, Host, Player), role_on(Other, Host, Player), Role != Other,
    role_timestamp(Role, Early), role_timestamp(Other, Late).

% 704.5y: of competing Roles, the newest stays and the rest go to the graveyard. If several are newest, any may stay.
%! is_an_older_role(Object): <Object> isn't its controller's newest Role there
has_newer_rival(Role) :- rival_roles(Role, Early, Late), Early < Late.
newest_role(Role, Host, Player) :- role_on(Role, Host, Player), rival_roles(Role, _, _), not has_newer_rival(Role).
{ kept_role(Role) : newest_role(Role, Host, Player) } = 1 :- newest_role(_, Host, Player).
selected(Role) :- kept_role(Role).
put_into_graveyard(Role, "704.5y", is_an_older_role(Role)) :- rival_roles(Role, _, _), not kept_role(Role).

#program cards.
% Roles are looked for only if a card could make one.
%@ roles_exist: a loaded card is or makes a Role
roles_exist :- term("Role").
