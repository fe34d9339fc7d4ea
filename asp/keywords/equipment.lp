% 702: keywords of Equipment, Fortifications and Auras.
#program cards.

% 702.6a, 702.67a, 702.151a: equip, fortify and reconfigure are activated as a sorcery. They attach the permanent to a
% target of the right kind that you control.
means(Keyword, restricted(
    activated(Cost, attach(this, target(1, exactly(n(1)), permanents(and(Filter, controlled_by(you)))))),
    as_sorcery
)) :- attaches_to_own_target(Keyword, Cost, Filter).

% 702.6a, 702.6c: equip targets a creature that you control. If it states a quality, the target must have that too.
%! equip(Cost): equip (<Cost>)
%! equip(Cost, Filter): equip [<Filter>] (<Cost>)
attaches_to_own_target(equip(Cost), Cost, is(type(creature))) :- keyword(equip(Cost)).
attaches_to_own_target(equip(Cost, Filter), Cost, and(is(type(creature)), Filter)) :- keyword(equip(Cost, Filter)).

% 702.67a: fortify targets a land that you control.
%! fortify(Cost): fortify (<Cost>)
attaches_to_own_target(fortify(Cost), Cost, is(type(land))) :- keyword(fortify(Cost)).

% 702.151a: reconfigure targets another creature that you control. While the Equipment is attached, the same cost
% unattaches it, also as a sorcery.
%! reconfigure(Cost): reconfigure (<Cost>)
attaches_to_own_target(reconfigure(Cost), Cost, and(is(type(creature)), other)) :- keyword(reconfigure(Cost)).
means(reconfigure(Cost), restricted(restricted(
    activated(Cost, unattach(this)),
    only_while(exists(host))), as_sorcery
)) :- keyword(reconfigure(Cost)).

% 702.151b: an Equipment with reconfigure is no creature while it is attached.
means(reconfigure(Cost), static(while(exists(host), affects(this, loses_type(type(creature)))))) :-
    keyword(reconfigure(Cost)).

% 702.92a, 702.163a, 702.182a: when the Equipment enters, you create a creature token and attach the Equipment to it.
% Living weapon makes a 0/0 black Phyrexian Germ, for Mirrodin! a 2/2 red Rebel, and job select a 1/1 colorless Hero.
%! living_weapon: living weapon
%! for_mirrodin: for Mirrodin!
%! job_select: job select
token_to_equip(living_weapon, and(subtype("Phyrexian"), subtype("Germ")), and(size(n(0), n(0)), color(b))) :-
    keyword(living_weapon).
token_to_equip(for_mirrodin, subtype("Rebel"), and(size(n(2), n(2)), color(r))) :- keyword(for_mirrodin).
token_to_equip(job_select, subtype("Hero"), size(n(1), n(1))) :- keyword(job_select).
means(Keyword, triggered(
    event(enter, this, anything),
    and(create(you, n(1), token(Subtypes, and(SizeAndColor, type(creature)))),
        attach(this, this_way(created)))
)) :- token_to_equip(Keyword, Subtypes, SizeAndColor).

% 702.89a: umbra armor replaces destroying the enchanted permanent with removing its damage and destroying the Aura.
%! umbra_armor: umbra armor
means(umbra_armor, static(replaces(
    event(destroy, host, anything),
    instead(and(heal(the(subject)), destroy(this)))
))) :- keyword(umbra_armor).

#program base.

% 702.89a: umbra armor's `heal` removes all the damage that is marked on a permanent.
%! heal(Set): remove all damage marked on <Set>
asks(Context, Set) :- following(Context, heal(Set)).
damage_removed(Object) :- following(Context, heal(Set)), member(Context, Set, Object).
