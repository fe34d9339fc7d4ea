% 702.122, 702.171: crew and saddle.
#program cards.

% 702.122a: crew N makes the Vehicle an artifact creature for the turn. Its cost, `muster`, taps creatures with power N.
%! crew(Count): crew <Count>
means(crew(Count), activated(
    muster(crew, Count),
    and(until(end_of_turn, affects(this, and(adds_type(type(artifact)), adds_type(type(creature))))),
        make_crewed)
)) :- keyword(crew(Count)).

% 702.171a: as a sorcery, saddle N makes the permanent saddled. Its cost, `muster`, taps creatures with power N.
%! saddle(Count): saddle <Count>
means(saddle(Count), restricted(activated(muster(saddle, Count), make_saddled(this)), as_sorcery)) :-
    keyword(saddle(Count)).

#program base.

% 702.122a, 702.122c, 702.171a: to crew or saddle, a player can tap their other untapped creatures, except those that an
% effect forbids to do so.
%! [payable] muster(Verb, Count): to <Verb> it, tap other creatures you control with total power <Count> or greater
%! crew: crew
%! saddle: saddle
crewing_or_saddling(Verb, Count, Object, Player) :-
    following(Context, muster(Verb, Count)), binding(Context, this, Object), binding(Context, you, Player).
asks_if_barred(Verb) :- crewing_or_saddling(Verb, _, _, _).
able_to_crew(Creature) :-
    crewing_or_saddling(Verb, _, Object, Player), has(Creature, controller(Player)), has(Creature, type(creature)),
    zone(Creature, battlefield), not tapped(Creature), Creature != Object, not barred(Verb, Creature, Object, _).
reads_tapped_status(Creature) :- able_to_crew(Creature).
needs_exact_size(Creature) :- able_to_crew(Creature).

% 702.122a, 702.171a: a creature contributes its power, or its toughness if an effect says so. Effects can add to that.
%! counts_more(Verb, Set, Count): <Set> can <Verb> as though its power were <Count> greater
%! counts_toughness(Verb, Set): <Set> can <Verb> using its toughness rather than its power
asks(Context, Set) :-
    crewing_or_saddling(Verb, _, _, _), in_force(Context, (counts_more(Verb, Set, _); counts_toughness(Verb, Set))).
crews_with_toughness(Creature) :-
    crewing_or_saddling(Verb, _, _, _), in_force(Context, counts_toughness(Verb, Set)), fits(Context, Set, Creature).
crew_contribution(Creature, power, Power) :-
    able_to_crew(Creature), has(Creature, power(Power)), not crews_with_toughness(Creature).
crew_contribution(Creature, toughness, Toughness) :-
    able_to_crew(Creature), has(Creature, toughness(Toughness)), crews_with_toughness(Creature).
crew_contribution(Creature, Context, Count) :-
    able_to_crew(Creature), crewing_or_saddling(Verb, _, _, _), in_force(Context, counts_more(Verb, Set, Count)),
    fits(Context, Set, Creature).

% 702.122a, 702.171a: the player taps any number of creatures that together contribute at least N.
%! too_little_power(Count): the untapped creatures don't have total power <Count>
{ tapped_to_crew(Creature) } :- able_to_crew(Creature).
:- crewing_or_saddling(_, Count, _, _),
    #sum { Part, Creature, Key : tapped_to_crew(Creature), crew_contribution(Creature, Key, Part) } < Count.
refusal("702.122a", too_little_power(Count)) :- crewing_or_saddling(crew, Count, _, _).
refusal("702.171a", too_little_power(Count)) :- crewing_or_saddling(saddle, Count, _, _).
selected(Creature) :- tapped_to_crew(Creature).
chose(Player, picks(Creature)) :- tapped_to_crew(Creature), crewing_or_saddling(_, _, _, Player).
propose(tap, Creature, Player, 1) :- tapped_to_crew(Creature), crewing_or_saddling(_, _, _, Player).

% 702.122b, 702.171c: a creature crews or saddles as it is tapped for the cost.
announce(Verb, Creature, Object, 1) :- tapped_to_crew(Creature), crewing_or_saddling(Verb, _, Object, _).

% 702.122d: a Vehicle becomes crewed each time that its crew ability resolves.
%! make_crewed: this Vehicle becomes crewed
%! become_crewed: become crewed
announce(become_crewed, Object, none, 1) :- following(Context, make_crewed), binding(Context, this, Object).

% 702.171b: only a permanent can be saddled, and it stays so until the turn's effects wear off.
%! saddled: saddled
%! make_saddled(Set): <Set> becomes saddled until end of turn
%! become_saddled: become saddled
%@ saddled(Object): the permanent is saddled
asks(Context, Set) :- following(Context, make_saddled(Set)).
made_saddled(Object) :- following(Context, make_saddled(Set)), member(Context, Set, Object), zone(Object, battlefield).
add(saddled(Object)) :- made_saddled(Object).
announce(become_saddled, Object, none, 1) :- made_saddled(Object), not saddled(Object).
did("702.171b", make_saddled(Object)) :- made_saddled(Object).
del(saddled(Object)) :- wearing_off, saddled(Object).
quality(Object, saddled) :- asked_quality(saddled), saddled(Object).
