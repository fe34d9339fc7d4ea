% Emblems, and keywords that only planeswalkers have.

% 114.2: a player who gets an emblem owns and controls it, in the command zone.
%! get_emblem(Players, Text): <Players> gets an emblem that <Text>
%! emblem: an emblem
asks(Context, Who) :- following(Context, get_emblem(Who, _)).
awarded(new(emblem(Player)), Player, Face) :-
    following(Context, get_emblem(Who, gains(Text))), member(Context, Who, Player), emblem_face(Text, Face).
add((zone(Emblem, command); owner(Emblem, Player); default_controller(Emblem, Player); shows(Emblem, Face))) :-
    awarded(Emblem, Player, Face).
stamping(Emblem) :- awarded(Emblem, _, _), everything_timed.
did("114.2", get_emblem(Player, Text)) :- awarded(_, Player, _), following(_, get_emblem(_, Text)).

% 702.150a: a compleated planeswalker enters with two fewer loyalty counters for each Phyrexian symbol paid with life.
%! compleated: compleated
add(in_force(on(Object, compleated, intrinsic), replaces(
    event(put_counters("loyalty"), this, anything), set_amount(minus(number(event_amount), n(2 * Total)))))) :-
    settling, arriving(Object), has(Object, keyword(compleated)), remembers(Object, phyrexian_life(_), _),
    Total = #sum { Count, Symbol : remembers(Object, phyrexian_life(Symbol), Count) }.

#program cards.
carried_over(phyrexian_life(phyrexian(Inner))) :- keyword(compleated), term(phyrexian(Inner)).

% 114.3, 114.4: an emblem has nothing but its abilities, which function in the command zone.
emblem_face(Text, @handle(get_emblem(Text))) :- term(get_emblem(_, gains(Text))).
described(Face, emblem) :- emblem_face(_, Face).
described_ability(Face, line(1, Ability), restricted(Part, from_zone(command))) :-
    emblem_face(Text, Face), defines(Text, Ability, Part).
%@ defines(Text, Ability, Part): the text holds this single ability
