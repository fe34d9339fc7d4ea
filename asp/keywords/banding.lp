% 702.22: banding. Who divides combat damage is settled where it is assigned.

% 702.22c, 702.22d: a band has creatures with banding and at most one without, all attacking the same thing.
%! banding: banding
%! bands(Creature, Leader): to put <Creature> in a band with <Leader>
%@ band(Creature, Leader): it attacks in the band of this creature, which may have left since
banding(Creature) :- confirmed(attack, Creature, _), has(Creature, keyword(banding)).
{ follows_into(Creature, Leader) : banding(Leader), confirmed(attack, Leader, Defender), Leader != Creature } 1 :-
    banding(_), confirmed(attack, Creature, Defender).
:- follows_into(_, Leader), follows_into(Leader, _).
:- follows_into(Creature, Leader), banding(Creature), Creature < Leader.
:- banding(Leader), 2 { follows_into(Creature, Leader) : not has(Creature, keyword(banding)) }.
add((band(Creature, Leader); band(Leader, Leader))) :- follows_into(Creature, Leader).
chose(Player, bands(Creature, Leader)) :- follows_into(Creature, Leader), has(Creature, controller(Player)).

% 702.22f: leaving combat is leaving the band.
del(band(Creature, Leader)) :- leaving_combat(Creature), band(Creature, Leader).

% 702.22h, 702.22i: what blocks one member blocks them all.
bandmates(Creature, Mate) :- band(Creature, Leader), band(Mate, Leader), attacking(Mate, _).
starts_blocking(Blocker, Mate) :- confirmed(block, Blocker, Attacker), bandmates(Attacker, Mate).
newly_blocked(Mate) :- newly_blocked(Attacker), bandmates(Attacker, Mate), not blocked(Mate).
