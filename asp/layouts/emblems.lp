% 114: emblems.

% 114.2: a player who gets an emblem owns and controls it, in the command zone.
%! get_emblem(Players, Text): <Players> gets an emblem that <Text>
%! emblem: an emblem
asks(Context, Who) :- following(Context, get_emblem(Who, _)).
new_emblem(new(emblem(Player)), Player, Face) :-
    following(Context, get_emblem(Who, gains(Text))), member(Context, Who, Player), emblem_face(Text, Face).
add((zone(Emblem, command); owner(Emblem, Player); default_controller(Emblem, Player); shows(Emblem, Face))) :-
    new_emblem(Emblem, Player, Face).
gets_timestamp(Emblem) :- new_emblem(Emblem, _, _), all_timestamps_matter.
did("114.2", get_emblem(Player, Text)) :- new_emblem(_, Player, _), following(_, get_emblem(_, Text)).

#program cards.

% 114.3, 114.4: an emblem has nothing but its abilities, which function in the command zone.
emblem_face(Text, @handle(get_emblem(Text))) :- term(get_emblem(_, gains(Text))).
described(Face, emblem) :- emblem_face(_, Face).
described_ability(Face, line(1, Ability), restricted(Part, from_zone(command))) :-
    emblem_face(Text, Face), text_defines(Text, Ability, Part).
