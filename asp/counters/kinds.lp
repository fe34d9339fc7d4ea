% 122.1: keyword, shield, finality and rad counters, which have rules of their own.
#program cards.

% The rules for a kind of counter are loaded only if a card mentions it, or the scenario starts with one.
%@ special_counter(Kind): shield, finality or rad counters, whichever Kind names, may occur in this scenario
counter_may_occur(Kind) :- term(Kind), Kind = ("shield"; "finality"; "rad").
counter_may_occur(Kind) :- term(Kind), grants_keyword(Kind, _).
counter_may_occur(Kind) :- board_has(counters(Kind)).
special_counter(Kind) :- counter_may_occur(Kind), Kind = ("shield"; "finality"; "rad").

% 122.1b: these are the keyword counters. Variants, such as hexproof from a quality, aren't among them.
%@ keyword_counter(Kind, Keyword): counters of this kind grant this keyword, and may occur in this scenario
grants_keyword("flying", flying; "first strike", first_strike; "double strike", double_strike; "deathtouch", deathtouch;
    "decayed", decayed; "exalted", exalted; "haste", haste; "hexproof", hexproof; "indestructible", indestructible;
    "lifelink", lifelink; "menace", menace; "reach", reach; "shadow", shadow; "trample", trample;
    "vigilance", vigilance).
keyword_counter(Kind, Keyword) :- counter_may_occur(Kind), grants_keyword(Kind, Keyword).
term(gains(keyword(Keyword))) :- keyword_counter(_, Keyword).

% 122.1c: a permanent with shield counters loses one instead of being destroyed by an effect. Damage to it is prevented,
% and it loses one for that too.
%@ counter_effect(Kind, Replacement): one or more counters of this kind on a permanent create this replacement effect
counter_effect("shield", replaces(
    where(event(destroy, this, anything), by_effect),
    instead(remove_counters(this, "shield", n(1)))
)) :- special_counter("shield").
counter_effect("shield", replaces(
    event(damage, this, anything),
    and(prevent, afterward(remove_counters(this, "shield", n(1))))
)) :- special_counter("shield").

% 122.1h: a permanent with finality counters is exiled instead of going to a graveyard.
counter_effect("finality", replaces(event(die, this, anything), send_to(exile))) :- special_counter("finality").
term(Replacement) :- counter_effect(_, Replacement).

% 728.1: as your precombat main phase begins, you mill a card for each rad counter that you have. For each nonland card
% among them, you lose 1 life and a rad counter.
%! irradiated: the number of nonland cards milled
%@ rad_trigger(Text): this is the text of the triggered ability that comes with rad counters
rad_trigger(triggered(
    event(begin(main1), you, anything),
    only_if(compare(total(counters("rad"), you), at_least, n(1)),
        and(mill(you, total(counters("rad"), you)),
        and(let(irradiated, count(and(this_way(milled), non(type(land))))),
        and(lose_life(you, noted(irradiated)),
            remove_counters(you, "rad", noted(irradiated))))))
)) :- special_counter("rad").
term(watches(Text)) :- rad_trigger(Text).

#program base.

% 122.1c, 122.1h: shield or finality counters on a permanent create their effects once, however many there are.
add(in_force(on(Object, Kind, intrinsic), Replacement)) :-
    finding_rule_changes, counter_effect(Kind, Replacement), counters(Object, Kind, _), zone(Object, battlefield).

% 122.1i, 728.1: a player who has rad counters controls their triggered ability, which has no source.
add(in_force(with(radiation, you, Player), watches(Text))) :-
    finding_rule_changes, rad_trigger(Text), counters(Player, "rad", _).

% 122.1b: an object's keyword counters of one kind are an effect that grants it the keyword, in layer 6.
%@ counters_grant(Effect, Object, Kind): this effect is the one by which the object's counters grant their keyword
keyword_counters_on(Object, Kind, Count) :-
    keyword_counters_renewed(Object, Kind), counter_total(Object, Kind, Count), Count > 0.
keyword_counters_on(Object, Kind, Count) :- setting_up, keyword_counter(Kind, _), counters(Object, Kind, Count).
new_keyword_effect(new(counters(Object, Kind, 1)), Object, Kind) :- keyword_counters_on(Object, Kind, _).
add((effect(Effect); counters_grant(Effect, Object, Kind); affected(Effect, this, Object))) :-
    new_keyword_effect(Effect, Object, Kind).
add(change(Effect, this, ability_layer, gains(keyword(Keyword)))) :-
    new_keyword_effect(Effect, _, Kind), keyword_counter(Kind, Keyword).

% 122.1b: the effect of keyword counters ends when the last is removed, or the object changes zones.
ending(Effect) :- counters_grant(Effect, Object, Kind), counter_total(Object, Kind, Total), Total <= 0.
ending(Effect) :- counters_grant(Effect, Object, _), departing(Object).

% 613.7c: each time that a keyword counter is added, the effect of that kind is made anew, with a new timestamp.
% Counters that the scenario lists have the time that it gives their object.
keyword_counters_renewed(Object, Kind) :- keyword_counter(Kind, _), counter_change(Object, Kind, _, Change), Change > 0.
ending(Effect) :- counters_grant(Effect, Object, Kind), keyword_counters_renewed(Object, Kind).
gets_timestamp(Effect) :- new_keyword_effect(Effect, Object, Kind), keyword_counters_renewed(Object, Kind).
add(timestamp(Effect, Time)) :- setting_up, new_keyword_effect(Effect, Object, _), listed(Object, time(Time)).

% 113.2c: each keyword counter gives an instance. That matters only for exalted and decayed, which trigger, so they get
% one effect for each counter, made anew whenever their number changes.
each_instance_counts(Kind) :- keyword_counter(Kind, (exalted; decayed)).
keyword_counters_renewed(Object, Kind) :- each_instance_counts(Kind), counter_total(Object, Kind, _).
new_keyword_effect(new(counters(Object, Kind, 2..Count)), Object, Kind) :-
    keyword_counters_on(Object, Kind, Count), each_instance_counts(Kind).
