% Choosing a color or another value, for the same ability or a linked one (607.2d) to use.

%! choose(Player, Kind, Options): <Player> chooses a <Kind> from <Options>
%! chosen(Kind): the chosen <Kind>
%! color: color
%! names_value(Value): <Value>
%@ value_kind(Kind): a kind of thing that can be chosen
%@ linked_choice(Kind): one ability chooses it and another reads it
%@ value_option(Value): it can be chosen
value_kind(color).
asked(Context, (Who; Options)) :- following(Context, choose(Who, _, Options)).
value_option(Value) :- following(Context, choose(_, _, Options)), fits(Context, Options, Value).
{ value_chosen(Value) : value_option(Value) } = 1 :- value_option(_).
chose(Player, names_value(Value)) :- following(Context, choose(Who, _, _)), member(Context, Who, Player), value_chosen(Value).

keeps(Identity, Kind) :- following(Context, choose(_, Kind, _)), home(Context, Identity).
del(bound(Identity, chosen(Kind), Old)) :- keeps(Identity, Kind), bound(Identity, chosen(Kind), Old).
add(bound(Identity, chosen(Kind), Value)) :- keeps(Identity, Kind), value_chosen(Value).
links(Object, Kind) :- following(Context, choose(_, Kind, _)), linked_choice(Kind), binding(Context, this, Object), located(Object, battlefield).
del(remembers(Object, chosen(Kind), Old)) :- links(Object, Kind), remembers(Object, chosen(Kind), Old).
add(remembers(Object, chosen(Kind), Value)) :- links(Object, Kind), value_chosen(Value).

% 607.5a: a choice that was never made is undefined.
fits(Context, chosen(Kind), Value) :- asked(Context, chosen(Kind)), binding(Context, chosen(Kind), Value).

%! of_color(Colors): of <Colors>
operand(of_color(Colors), Colors) :- expression(of_color(Colors)).
fits(Context, of_color(Colors), Object) :- asked(Context, of_color(Colors)), fits(Context, Colors, Color), has(Object, color(Color)).

#program cards.
linked_choice(Kind) :- inside(Ability, chosen(Kind)), not inside(Ability, choose(_, Kind, _)).
