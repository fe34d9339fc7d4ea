% 702: keywords of Equipment, Fortifications and Auras.

%! heal(Set): remove all damage marked on <Set>
asks(Context, Set) :- following(Context, heal(Set)).
healed(Object) :- following(Context, heal(Set)), member(Context, Set, Object).

#program cards.
means(Keyword, restricted(activated(Cost, attach(this,
    target(1, exactly(n(1)), permanents(and(Filter, controlled_by(you)))))), as_sorcery)) :-
    fastening(Keyword, Cost, Filter).

% 702.6a, 702.6c: equip, perhaps only for a creature with a quality.
%! equip(Cost): equip (<Cost>)
%! equip(Cost, Filter): equip [<Filter>] (<Cost>)
fastening(equip(Cost), Cost, is(type(creature))) :- keyword(equip(Cost)).
fastening(equip(Cost, Filter), Cost, and(is(type(creature)), Filter)) :- keyword(equip(Cost, Filter)).

% 702.67a: fortify.
%! fortify(Cost): fortify (<Cost>)
fastening(fortify(Cost), Cost, is(type(land))) :- keyword(fortify(Cost)).

% 702.151a, 702.151b: reconfigure.
%! reconfigure(Cost): reconfigure (<Cost>)
fastening(reconfigure(Cost), Cost, and(is(type(creature)), other)) :- keyword(reconfigure(Cost)).
means(reconfigure(Cost), restricted(restricted(activated(Cost, unattach(this)), only_while(exists(host))),
    as_sorcery)) :-
    keyword(reconfigure(Cost)).
means(reconfigure(Cost), static(while(exists(host), affects(this, loses_type(type(creature)))))) :-
    keyword(reconfigure(Cost)).

% 702.92a, 702.163a, 702.182a: Equipment that brings its own bearer.
%! living_weapon: living weapon
%! for_mirrodin: for Mirrodin!
%! job_select: job select
bearer(living_weapon, and(subtype("Phyrexian"), subtype("Germ")), and(size(n(0), n(0)), color(b))) :-
    keyword(living_weapon).
bearer(for_mirrodin, subtype("Rebel"), and(size(n(2), n(2)), color(r))) :- keyword(for_mirrodin).
bearer(job_select, subtype("Hero"), size(n(1), n(1))) :- keyword(job_select).
means(Keyword, triggered(event(enter, this, anything), and(
    create(you, n(1), token(Subtypes, and(Look, type(creature)))), attach(this, this_way(created))))) :-
    bearer(Keyword, Subtypes, Look).

% 702.89a: umbra armor.
%! umbra_armor: umbra armor
means(umbra_armor, static(replaces(event(destroy, host, anything), instead(and(heal(the(subject)), destroy(this)))))) :-
    keyword(umbra_armor).
