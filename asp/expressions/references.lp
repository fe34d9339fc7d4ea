% Sets that point at particular things.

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
reference(this, this) :- expression(this).
reference(the(Role), Role) :- expression(the(Role)).
reference(target(Slot, Quantity, Set), target(Slot)) :- expression(target(Slot, Quantity, Set)).
anchored(Set) :- reference(Set, _).
stands_for(this_in(Zone), and(this, is(zone(Zone)))) :- expression(this_in(Zone)).
%@ named_roles(Role): the roles that a card's text can point at
named_roles(target(0); picked(0); each(0); subject; other_party; outer(subject); affected).

wanted(Context, Role) :- asked(Context, Set), reference(Set, Role).
points(Context, Role, Thing) :- wanted(Context, Role), binding(Context, Role, Thing).

% What was picked inside a loop belongs to that turn of the loop. Outside it, all the picks count.
points(Context, Role, Thing) :- wanted(Context, Role), binding(Context, local(whole, Role), Thing).
points(Context, Role, Thing) :-
    wanted(Context, Role), binding(Context, local(Scope, Role), Thing), binding(Context, each(_), Scope).
points(Context, Role, Thing) :- wanted(Context, Role), binding(Context, local(_, Role), Thing), scope(Context, whole).

fits(Context, Set, Thing) :- asked(Context, Set), reference(Set, Role), refers(Context, Role, Thing).

% 303.4b, 301.5a: the enchanted or equipped thing.
%! host: the enchanted or equipped one
anchored(host) :- expression(host).
fits(Context, host, Thing) :-
    asked(Context, host), binding(Context, this, Object), attached(Object, Thing), not binding(Context, host_then, _).
fits(Context, host, Thing) :- asked(Context, host), binding(Context, host_then, Thing).

% 608.2c: what an earlier instruction did something to.
%! this_way(Verb): what met "<Verb>" this way
anchored(this_way(Verb)) :- expression(this_way(Verb)).
points(Context, this_way(Verb), Thing) :-
    asked(Context, this_way(Verb)), binding(Context, result(Verb), result(Thing, _, _, _)).
fits(Context, this_way(Verb), Thing) :- refers(Context, this_way(Verb), Thing).

anchored(and(First, Second)) :- expression(and(First, Second)), anchored(First).
anchored(or(First, Second)) :- expression(or(First, Second)), anchored(First), anchored(Second).
anchored(Set) :- stands_for(Set, Definition), anchored(Definition).

% The words within "... permanent", "... spell" and "... card" only sift, so their own things aren't gathered.
gathered_set(Context, Set) :- asks(Context, Set).
gathered_set(Context, Part) :- asked(Context, Whole), operand(Whole, Part), not sifts_only(Whole).
gathered_set(Context, (First; Second)) :- gathered_set(Context, (and(First, Second); or(First, Second))).
sifts_only(Whole) :- expression(Whole), Whole = (permanents(_); spells(_); cards(_); and(_, _); or(_, _)).
member(Context, Set, Thing) :- gathered_set(Context, Set), fits(Context, Set, Thing), present(Thing).
% 400.7e, 400.7j: an ability finds what an object became, if it triggered on that move or made it.
member(Context, Set, New) :-
    binding(Context, follows(Old), New), anchored(Set), fits(Context, Set, Old), present(New),
    not lost_track(Context, Set), not strayed(Context, Set, Old).
member(Context, this_in(Zone), New) :-
    asked(Context, this_in(Zone)), binding(Context, this, Old), binding(Context, follows(Old), New), zone(New, Zone).

referent(Context, Set, Thing) :- gathered_set(Context, Set), fits(Context, Set, Thing), present(Thing).
referent(Context, Set, Thing) :-
    gathered_set(Context, Set), anchored(Set), fits(Context, Set, Thing), not snapshot(Thing, _).
