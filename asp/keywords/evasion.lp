% 702: keywords that restrict blocks.

%! evades(Attacker, Keyword, Blocker): <Attacker> has <Keyword>, so <Blocker> can't block it
facing(Blocker, Attacker, Keyword) :-
    planning(block), in_reach(Blocker, Attacker), has(Attacker, keyword(Keyword)), not excused(Blocker, Keyword).

% 702.9b, 702.17b: flying and reach.
%! flying: flying
%! reach: reach
ruled_out(Blocker, Attacker, "702.9b", evades(Attacker, flying, Blocker)) :-
    facing(Blocker, Attacker, flying), not has(Blocker, keyword(flying)), not has(Blocker, keyword(reach)).

% 702.13b: intimidate.
%! intimidate: intimidate
reading_color(Blocker; Attacker) :- facing(Blocker, Attacker, intimidate), not has(Blocker, type(artifact)).
ruled_out(Blocker, Attacker, "702.13b", evades(Attacker, intimidate, Blocker)) :-
    facing(Blocker, Attacker, intimidate), not has(Blocker, type(artifact)),
    not has(Blocker, color(Color)) : has(Attacker, color(Color)).

% 702.14c: landwalk looks at the defending player's lands.
%! landwalk(Filter): [<Filter>] landwalk
%! landwalk: landwalk
asks(on(Attacker, landwalk, intrinsic), Filter) :-
    planning(block), attacking(Attacker, _), has(Attacker, keyword(landwalk(Filter))).
ruled_out(Blocker, Attacker, "702.14c", evades(Attacker, landwalk(Filter), Blocker)) :-
    facing(Blocker, Attacker, landwalk(Filter)), not excused(Blocker, landwalk), defended_against(Attacker, Player),
    has(Land, controller(Player)), has(Land, type(land)), zone(Land, battlefield),
    fits(on(Attacker, landwalk, intrinsic), Filter, Land).

% 702.28b: creatures with and without shadow never meet.
%! shadow: shadow
ruled_out(Blocker, Attacker, "702.28b", evades(Attacker, shadow, Blocker)) :-
    facing(Blocker, Attacker, shadow), not has(Blocker, keyword(shadow)).
ruled_out(Blocker, Attacker, "702.28b", may_not_block(Blocker, Attacker)) :-
    planning(block), in_reach(Blocker, Attacker), has(Blocker, keyword(shadow)), not has(Attacker, keyword(shadow)).

% 702.31b: horsemanship.
%! horsemanship: horsemanship
ruled_out(Blocker, Attacker, "702.31b", evades(Attacker, horsemanship, Blocker)) :-
    facing(Blocker, Attacker, horsemanship), not has(Blocker, keyword(horsemanship)).

% 702.36b: fear.
%! fear: fear
reading_color(Blocker) :- facing(Blocker, _, fear), not has(Blocker, type(artifact)).
ruled_out(Blocker, Attacker, "702.36b", evades(Attacker, fear, Blocker)) :-
    facing(Blocker, Attacker, fear), not has(Blocker, type(artifact)), not has(Blocker, color(b)).

% 702.111b: menace.
%! menace: menace
breach("702.111b", blockers_at_least(Attacker, 2)) :-
    planning(block), has(Attacker, keyword(menace)), #count { Blocker : declared(Blocker, Attacker) } = 1.

% 702.118b: skulk.
%! skulk: skulk
reading_size(Blocker; Attacker) :- facing(Blocker, Attacker, skulk).
ruled_out(Blocker, Attacker, "702.118b", evades(Attacker, skulk, Blocker)) :-
    facing(Blocker, Attacker, skulk), has(Blocker, power(Greater)), has(Attacker, power(Power)), Greater > Power.
