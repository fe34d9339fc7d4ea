% 702.22: banding. Who divides combat damage is in combat/damage.lp. "Bands with other" isn't implemented.

% 702.22c, 702.22d: attackers may form bands, each of creatures with banding and at most one without, all attacking the
% same thing. A band goes by its leader, the first of its members that has banding.
%! banding: banding
%! bands(Creature, Leader): to put <Creature> in a band with <Leader>
%@ band(Creature, Leader): the creature attacks in the band of this leader, which may have left combat since
attacks_with_banding(Creature) :- finally_declared(attack, Creature, _), has(Creature, keyword(banding)).
{ joins_band(Creature, Leader) :
    attacks_with_banding(Leader), finally_declared(attack, Leader, Defender), Leader != Creature } 1 :-
    attacks_with_banding(_), finally_declared(attack, Creature, Defender).
:- joins_band(_, Leader), joins_band(Leader, _).
:- joins_band(Creature, Leader), attacks_with_banding(Creature), Creature < Leader.
:- attacks_with_banding(Leader), 2 { joins_band(Creature, Leader) : not has(Creature, keyword(banding)) }.
add((band(Creature, Leader); band(Leader, Leader))) :- joins_band(Creature, Leader).
chose(Player, bands(Creature, Leader)) :- joins_band(Creature, Leader), has(Creature, controller(Player)).

% 702.22e, 702.22f: a creature stays in its band until it leaves combat.
del(band(Creature, Leader)) :- leaving_combat(Creature), band(Creature, Leader).

% 702.22h, 702.22i: a creature that starts to block one member of a band blocks them all. If an effect makes one member
% blocked, the others become blocked too.
in_same_band(Creature, Mate) :- band(Creature, Leader), band(Mate, Leader), attacking(Mate, _).
starts_blocking(Blocker, Mate) :- starts_blocking(Blocker, Attacker), in_same_band(Attacker, Mate).
newly_blocked(Mate) :- newly_blocked(Attacker), in_same_band(Attacker, Mate), not blocked(Mate).
