% 702.122, 702.171: crew and saddle.

% 702.122a, 702.122c: the cost taps any number of other creatures with enough total power.
%! [payable] muster(Verb, Count): to <Verb> it, tap other creatures you control with total power <Count> or greater
%! crew: crew
%! saddle: saddle
%! too_little_power(Count): the untapped creatures don't have total power <Count>
mustering(Verb, Count, Object, Player) :-
    following(Context, muster(Verb, Count)), binding(Context, this, Object), binding(Context, you, Player).
wonder(Verb) :- mustering(Verb, _, _, _).
crewman(Creature) :-
    mustering(Verb, _, Object, Player), has(Creature, controller(Player)), has(Creature, type(creature)),
    zone(Creature, battlefield), not tapped(Creature), Creature != Object, not barred(Verb, Creature, Object, _).
status_read(Creature) :- crewman(Creature).

%! counts_more(Verb, Set, Count): <Set> can <Verb> as though its power were <Count> greater
%! counts_toughness(Verb, Set): <Set> can <Verb> using its toughness rather than its power
asks(Context, Set) :-
    mustering(Verb, _, _, _), in_force(Context, (counts_more(Verb, Set, _); counts_toughness(Verb, Set))).
stout(Creature) :-
    mustering(Verb, _, _, _), in_force(Context, counts_toughness(Verb, Set)), fits(Context, Set, Creature).
reading_size(Creature) :- crewman(Creature).
effort(Creature, power, Power) :- crewman(Creature), has(Creature, power(Power)), not stout(Creature).
effort(Creature, toughness, Toughness) :- crewman(Creature), has(Creature, toughness(Toughness)), stout(Creature).
effort(Creature, Context, Count) :-
    crewman(Creature), mustering(Verb, _, _, _), in_force(Context, counts_more(Verb, Set, Count)),
    fits(Context, Set, Creature).

{ aboard(Creature) } :- crewman(Creature).
:- mustering(_, Count, _, _), #sum { Part, Creature, Key : aboard(Creature), effort(Creature, Key, Part) } < Count.
refusal("702.122a", too_little_power(Count)) :- mustering(crew, Count, _, _).
refusal("702.171a", too_little_power(Count)) :- mustering(saddle, Count, _, _).
selected(Creature) :- aboard(Creature).
chose(Player, picks(Creature)) :- aboard(Creature), mustering(_, _, _, Player).
propose(tap, Creature, Player, 1) :- aboard(Creature), mustering(_, _, _, Player).
% 702.122b, 702.171c: a creature crews or saddles as it is tapped for the cost.
announce(Verb, Creature, Object, 1) :- aboard(Creature), mustering(Verb, _, Object, _).

% 702.122d: it becomes crewed as the ability resolves.
%! make_crewed: this Vehicle becomes crewed
%! become_crewed: become crewed
announce(become_crewed, Object, none, 1) :- following(Context, make_crewed), binding(Context, this, Object).

% 702.171b: saddled is a marker that lasts for the turn.
%! saddled: saddled
%! make_saddled(Set): <Set> becomes saddled until end of turn
%! become_saddled: become saddled
%@ saddled(Object): it is saddled
asks(Context, Set) :- following(Context, make_saddled(Set)).
mounted(Object) :- following(Context, make_saddled(Set)), member(Context, Set, Object), zone(Object, battlefield).
add(saddled(Object)) :- mounted(Object).
announce(become_saddled, Object, none, 1) :- mounted(Object), not saddled(Object).
did("702.171b", make_saddled(Object)) :- mounted(Object).
del(saddled(Object)) :- wearing_off, saddled(Object).
quality(Object, saddled) :- asked_quality(saddled), saddled(Object).

#program cards.
%! crew(Count): crew <Count>
means(crew(Count), activated(muster(crew, Count),
    and(until(end_of_turn, affects(this, and(adds_type(type(artifact)), adds_type(type(creature))))), make_crewed))) :-
    keyword(crew(Count)).

%! saddle(Count): saddle <Count>
means(saddle(Count), restricted(activated(muster(saddle, Count), make_saddled(this)), as_sorcery)) :-
    keyword(saddle(Count)).
