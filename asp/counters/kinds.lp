% 122.1: the kinds of counter that have rules of their own.

#program cards.
%@ special_counter(Kind): such a counter may occur in this scenario
%@ keyword_counter(Kind, Keyword): the same, for one that grants this keyword
counter_in_play(Kind) :- term(Kind), Kind = ("shield"; "finality"; "rad").
counter_in_play(Kind) :- term(Kind), grants_keyword(Kind, _).
counter_in_play(Kind) :- board_has(counters(Kind)).
special_counter(Kind) :- counter_in_play(Kind), Kind = ("shield"; "finality"; "rad").

% 122.1b: keyword counters.
grants_keyword("flying", flying; "first strike", first_strike; "double strike", double_strike; "deathtouch", deathtouch;
    "decayed", decayed; "exalted", exalted; "haste", haste; "hexproof", hexproof; "indestructible", indestructible;
    "lifelink", lifelink; "menace", menace; "reach", reach; "shadow", shadow; "trample", trample;
    "vigilance", vigilance).
keyword_counter(Kind, Keyword) :- counter_in_play(Kind), grants_keyword(Kind, Keyword).
term(gains(keyword(Keyword))) :- keyword_counter(_, Keyword).

%@ counter_effect(Kind, Replacement): one or more of these counters on a permanent create this effect
% 122.1c: shield counters stop an effect's destruction, and prevent damage.
counter_effect("shield", replaces(where(event(destroy, this, anything), by_effect),
    instead(remove_counters(this, "shield", n(1))))) :- special_counter("shield").
counter_effect("shield", replaces(event(damage, this, anything),
    and(prevent, afterward(remove_counters(this, "shield", n(1)))))) :- special_counter("shield").
% 122.1h: finality counters.
counter_effect("finality", replaces(event(die, this, anything), send_to(exile))) :- special_counter("finality").
term(Replacement) :- counter_effect(_, Replacement).

% 728.1: rad counters bring a triggered ability that has no source.
%@ radiation(Text): that ability
radiation(triggered(event(begin(main1), you, anything), only_if(compare(total(counters("rad"), you), at_least, n(1)),
    and(mill(you, total(counters("rad"), you)),
        and(let(irradiated, count(and(this_way(milled), non(type(land))))),
            and(lose_life(you, noted(irradiated)), remove_counters(you, "rad", noted(irradiated)))))))) :-
    special_counter("rad").
term(watches(Text)) :- radiation(Text).
%! irradiated: the number of nonland cards milled

#program base.
add(in_force(on(Object, Kind, intrinsic), Replacement)) :-
    settling, counter_effect(Kind, Replacement), counters(Object, Kind, _), zone(Object, battlefield).
add(in_force(with(radiation, you, Player), watches(Text))) :- settling, radiation(Text), counters(Player, "rad", _).

% 613.7c: the keyword counters of one kind are an effect with the timestamp of the latest to be put on.
%@ counters_grant(Effect, Object, Kind): it is the effect of these counters
renewed(Object, Kind) :- keyword_counter(Kind, _), counter_change(Object, Kind, _, Change), Change > 0.
% 113.2c: each counter gives an instance, which counts only for the keywords that are triggered abilities.
cumulative(Kind) :- keyword_counter(Kind, (exalted; decayed)).
renewed(Object, Kind) :- cumulative(Kind), counter_total(Object, Kind, _).
keyword_counters_on(Object, Kind, Count) :- renewed(Object, Kind), counter_total(Object, Kind, Count), Count > 0.
keyword_counters_on(Object, Kind, Count) :- setting_up, keyword_counter(Kind, _), counters(Object, Kind, Count).
granting(new(counters(Object, Kind, 1)), Object, Kind) :- keyword_counters_on(Object, Kind, _).
granting(new(counters(Object, Kind, 2..Count)), Object, Kind) :-
    keyword_counters_on(Object, Kind, Count), cumulative(Kind).
add((effect(Effect); counters_grant(Effect, Object, Kind); affected(Effect, this, Object))) :-
    granting(Effect, Object, Kind).
add(change(Effect, this, ability_layer, gains(keyword(Keyword)))) :-
    granting(Effect, _, Kind), keyword_counter(Kind, Keyword).
stamping(Effect) :- granting(Effect, Object, Kind), renewed(Object, Kind).
add(stamp(Effect, Time)) :- setting_up, granting(Effect, Object, _), listed(Object, time(Time)).
ending(Effect) :- counters_grant(Effect, Object, Kind), renewed(Object, Kind).
ending(Effect) :- counters_grant(Effect, Object, Kind), counter_total(Object, Kind, Total), Total <= 0.
ending(Effect) :- counters_grant(Effect, Object, _), departing(Object).
