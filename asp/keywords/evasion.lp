% 702: keywords that restrict blocks.

% 509.1b: a would-be blocker has to reckon with each keyword of the attacker, unless an effect lets it ignore that one.
%! evades(Attacker, Keyword, Blocker): <Attacker> has <Keyword>, so <Blocker> can't block it
faces_attacker_with(Blocker, Attacker, Keyword) :-
    declaring_to(block), could_attack_or_block(Blocker, Attacker), has(Attacker, keyword(Keyword)),
    not ignores_keyword(Blocker, Keyword).

% 702.9b, 702.17b: it takes flying or reach to block a creature with flying.
%! flying: flying
%! reach: reach
restriction_forbids(Blocker, Attacker, "702.9b", evades(Attacker, flying, Blocker)) :-
    faces_attacker_with(Blocker, Attacker, flying), not has(Blocker, keyword(flying)), not has(Blocker, keyword(reach)).

% 702.13b: to block a creature with intimidate, a creature must be an artifact or have one of its colors.
%! intimidate: intimidate
reading_color(Blocker; Attacker) :-
    faces_attacker_with(Blocker, Attacker, intimidate), not has(Blocker, type(artifact)).
restriction_forbids(Blocker, Attacker, "702.13b", evades(Attacker, intimidate, Blocker)) :-
    faces_attacker_with(Blocker, Attacker, intimidate), not has(Blocker, type(artifact)),
    not has(Blocker, color(Color)) : has(Attacker, color(Color)).

% 702.14c: nothing can block a creature with landwalk while the defending player controls a land of the stated kind.
%! landwalk(Filter): [<Filter>] landwalk
%! landwalk: landwalk
asks(on(Attacker, landwalk, intrinsic), Filter) :-
    declaring_to(block), attacking(Attacker, _), has(Attacker, keyword(landwalk(Filter))).
restriction_forbids(Blocker, Attacker, "702.14c", evades(Attacker, landwalk(Filter), Blocker)) :-
    faces_attacker_with(Blocker, Attacker, landwalk(Filter)), not ignores_keyword(Blocker, landwalk),
    defending_player_for(Attacker, Player), has(Land, controller(Player)), has(Land, type(land)),
    zone(Land, battlefield), fits(on(Attacker, landwalk, intrinsic), Filter, Land).

% 702.28b: a creature can block another only if both have shadow, or neither has.
%! shadow: shadow
restriction_forbids(Blocker, Attacker, "702.28b", evades(Attacker, shadow, Blocker)) :-
    faces_attacker_with(Blocker, Attacker, shadow), not has(Blocker, keyword(shadow)).
restriction_forbids(Blocker, Attacker, "702.28b", may_not_block(Blocker, Attacker)) :-
    declaring_to(block), could_attack_or_block(Blocker, Attacker), has(Blocker, keyword(shadow)),
    not has(Attacker, keyword(shadow)).

% 702.31b: it takes horsemanship to block a creature with horsemanship.
%! horsemanship: horsemanship
restriction_forbids(Blocker, Attacker, "702.31b", evades(Attacker, horsemanship, Blocker)) :-
    faces_attacker_with(Blocker, Attacker, horsemanship), not has(Blocker, keyword(horsemanship)).

% 702.36b: to block a creature with fear, a creature must be an artifact or black.
%! fear: fear
reading_color(Blocker) :- faces_attacker_with(Blocker, _, fear), not has(Blocker, type(artifact)).
restriction_forbids(Blocker, Attacker, "702.36b", evades(Attacker, fear, Blocker)) :-
    faces_attacker_with(Blocker, Attacker, fear), not has(Blocker, type(artifact)), not has(Blocker, color(b)).

% 702.111b: a declaration in which just one creature blocks a creature with menace is illegal.
%! menace: menace
illegal_declaration("702.111b", blockers_at_least(Attacker, 2)) :-
    declaring_to(block), has(Attacker, keyword(menace)), #count { Blocker : declared(Blocker, Attacker) } = 1.

% 702.118b: a creature can't block one with skulk that has less power than it.
%! skulk: skulk
needs_exact_size(Blocker; Attacker) :- faces_attacker_with(Blocker, Attacker, skulk).
restriction_forbids(Blocker, Attacker, "702.118b", evades(Attacker, skulk, Blocker)) :-
    faces_attacker_with(Blocker, Attacker, skulk), has(Blocker, power(Greater)), has(Attacker, power(Power)),
    Greater > Power.
