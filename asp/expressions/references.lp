% Sets that point at particular things.

% "This", a target and "that creature" each point at whatever has a role in the context.
%! this: this object
%! this_in(Zone): this card in <Zone>
%! the(Role): <Role>
%! target(Slot, Quantity, Set): target <Slot> (<Quantity> <Set>)
%! target(Slot): target <Slot>
%! picked(Pick): pick <Pick>
%! each(Loop): that one
%! subject: the one it happens to
%! other_party: the other one involved
%! outer(Role): <Role>, in the first event
%! affected: it
%@ named_roles(Role): a card's text can point at this role
reference(this, this) :- expression(this).
reference(the(Role), Role) :- expression(the(Role)).
reference(target(Slot, Quantity, Set), target(Slot)) :- expression(target(Slot, Quantity, Set)).
names_particular_things(Set) :- reference(Set, _).
stands_for(this_in(Zone), and(this, is(zone(Zone)))) :- expression(this_in(Zone)).
named_roles(target(0); picked(0); each(0); subject; other_party; outer(subject); affected).

% A reference fits the thing that has its role. moments.lp says which version of that thing is read.
role_needed(Context, Role) :- asked(Context, Set), reference(Set, Role).
originally_points_at(Context, Role, Thing) :- role_needed(Context, Role), binding(Context, Role, Thing).
fits(Context, Set, Thing) :- asked(Context, Set), reference(Set, Role), now_refers_to(Context, Role, Thing).

% What was picked inside a loop belongs to that turn of the loop. Outside it, all the picks count.
originally_points_at(Context, Role, Thing) :- role_needed(Context, Role), binding(Context, local(whole, Role), Thing).
originally_points_at(Context, Role, Thing) :-
    role_needed(Context, Role), binding(Context, local(Scope, Role), Thing), binding(Context, each(_), Scope).
originally_points_at(Context, Role, Thing) :-
    role_needed(Context, Role), binding(Context, local(_, Role), Thing), scope(Context, whole).

% 303.4b, 303.4m, 301.5a: the enchanted or equipped thing is what the ability's source is attached to.
% An ability that has recorded its host, as `host_then`, goes by that.
%! host: the enchanted or equipped one
names_particular_things(host) :- expression(host).
fits(Context, host, Thing) :-
    asked(Context, host), binding(Context, this, Object), attached(Object, Thing), not binding(Context, host_then, _).
fits(Context, host, Thing) :- asked(Context, host), binding(Context, host_then, Thing).

% 608.2c: what met something "this way" is the subject of such an event that an earlier instruction caused.
%! this_way(Verb): what met "<Verb>" this way
names_particular_things(this_way(Verb)) :- expression(this_way(Verb)).
originally_points_at(Context, this_way(Verb), Thing) :-
    asked(Context, this_way(Verb)), binding(Context, result(Verb), result(Thing, _, _, _)).
fits(Context, this_way(Verb), Thing) :- now_refers_to(Context, this_way(Verb), Thing).

% A set names particular things if it narrows down such a set, joins two of them, or is short for one.
names_particular_things(and(First, Second)) :- expression(and(First, Second)), names_particular_things(First).
names_particular_things(or(First, Second)) :-
    expression(or(First, Second)), names_particular_things(First), names_particular_things(Second).
names_particular_things(Set) :- stands_for(Set, Definition), names_particular_things(Definition).

% Members are listed for what a rule asks and for its parts. The words within "... permanent", "... spell" and
% "... card" only filter, so they need no list of their own.
members_needed(Context, Set) :- asks(Context, Set).
members_needed(Context, Part) :- asked(Context, Whole), operand(Whole, Part), not parts_only_filter(Whole).
members_needed(Context, (First; Second)) :- members_needed(Context, (and(First, Second); or(First, Second))).
parts_only_filter(Whole) :- expression(Whole), Whole = (permanents(_); spells(_); cards(_); and(_, _); or(_, _)).

% An instruction acts on the things that fit its set and are in the game now.
member(Context, Set, Thing) :- members_needed(Context, Set), fits(Context, Set, Thing), present(Thing).

% 400.7e, 400.7j: an instruction also acts on what a particular object became, if the ability triggered on that move or
% made it. moments.lp has the exceptions.
member(Context, Set, New) :-
    binding(Context, follows(Old), New), names_particular_things(Set), fits(Context, Set, Old), present(New),
    not set_not_followed(Context, Set), not object_not_followed(Context, Set, Old).
member(Context, this_in(Zone), New) :-
    asked(Context, this_in(Zone)), binding(Context, this, Old), binding(Context, follows(Old), New), zone(New, Zone).

% 608.2h: information is read from the things that fit and are in the game, and from particular ones even if gone.
referent(Context, Set, Thing) :- members_needed(Context, Set), fits(Context, Set, Thing), present(Thing).
referent(Context, Set, Thing) :-
    members_needed(Context, Set), names_particular_things(Set), fits(Context, Set, Thing), not snapshot(Thing, _).
