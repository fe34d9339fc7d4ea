% Choosing a color, a type, a name, a number or a player, and reading that choice later.

% 608.2d: the player chooses exactly one of the options, which can't be a player who has left the game.
% The choice may be left open until something reads it (late/). One choice by each of several players is unsupported.
%! choose(Player, Kind, Options): <Player> chooses a <Kind> from <Options>
%! names_value(Value): <Value>
%@ value_option(Value): this value is one of the options in the choice at hand
%@ value_chooser(Player): this player chooses the value
%@ value_chosen(Value): this value is taken in the choice at hand
asks(Context, (Who; Options)) :- following(Context, choose(Who, _, Options)).
value_option(Value) :- following(Context, choose(_, _, Options)), fits(Context, Options, Value), not left_game(Value).
value_chooser(Player) :- following(Context, choose(Who, _, _)), member(Context, Who, Player).
{ value_chosen(Value) : value_option(Value) } = 1 :-
    value_option(_), not following(_, choose(_, _, some_colors)), not chosen_late.
value_chosen(new(value)) :- chosen_late.
unsupported(several_deciders) :-
    following(Context, choose(the(each(_)), _, _)), binding(Context, loop_member, Player), player(Player).
chose(Player, names_value(Value)) :- value_chooser(Player), value_chosen(Value), not chosen_late.

% These are the kinds of value that can be chosen.
%! color: color
%! subtype: type
%! name: card name
%! number: number
%! player: player
%@ value_kind(Kind): values of this kind can be chosen
value_kind(color; subtype; name; number; player).

% "Choose one or more colors" takes any of the five, and at least one.
%! some_colors: one or more colors
stands_for(some_colors, any_color) :- expression(some_colors).
1 { value_chosen(Value) : value_option(Value) } :- following(_, choose(_, _, some_colors)).

% The spell or ability keeps the choice for its later instructions, in place of an earlier choice of that kind.
keeps_choice(Identity, Kind) :- following(Context, choose(_, Kind, _)), root_context(Context, Identity).
del(bound(Identity, chosen(Kind), Old)) :- keeps_choice(Identity, Kind), bound(Identity, chosen(Kind), Old).
add(bound(Identity, chosen(Kind), Value)) :- keeps_choice(Identity, Kind), value_chosen(Value).

% 607.2d: a permanent remembers a choice that its ability made, if another of its own abilities reads that kind of
% choice.
chooses_for(Object, Kind) :-
    following(Context, choose(_, Kind, _)), linked_choice(Kind), binding(Context, this, Object),
    located(Object, battlefield).
remembers_choice(Object, Kind) :-
    chooses_for(Object, Kind), has(Object, ability(Ability, _)), recalls_choice(Ability, Kind).
remembers_choice(Object, Kind) :- chooses_for(Object, Kind), not recalls_choice(_, Kind).
del(remembers(Object, chosen(Kind), Old)) :- remembers_choice(Object, Kind), remembers(Object, chosen(Kind), Old).
add(remembers(Object, chosen(Kind), Value)) :- remembers_choice(Object, Kind), value_chosen(Value).

% 607.2d, 607.5a: "the chosen color" is the value that was chosen, and matches nothing if none was.
% An instruction about "the chosen player" when none was chosen is unsupported.
%! chosen(Kind): the chosen <Kind>
fits(Context, chosen(Kind), Value) :-
    asked(Context, chosen(Kind)), binding(Context, chosen(Kind), Value), not open_value(Value, _, _).
unsupported(missing_rule("607.2d")) :-
    acting(Context), asked(Context, chosen(player)), not binding(Context, chosen(player), _).

% "Of the chosen color" describes the objects that have one of those colors.
%! of_color(Colors): of <Colors>
operand(of_color(Colors), Colors) :- expression(of_color(Colors)).
reading_every_color :- asked(_, of_color(_)).
fits(Context, of_color(Colors), Object) :-
    asked(Context, of_color(Colors)), fits(Context, Colors, Color), has(Object, color(Color)).

% "Of the chosen type" and "with the chosen name" describe the objects that have that card type or subtype, or that
% name.
%! of_type(Types): of <Types>
%! of_name(Names): with <Names>
operand(of_type(Types), Types) :- expression(of_type(Types)).
fits(Context, of_type(Types), Object) :-
    asked(Context, of_type(Types)), fits(Context, Types, Type), has(Object, (subtype(Type); type(Type))).
operand(of_name(Names), Names) :- expression(of_name(Names)).
fits(Context, of_name(Names), Object) :-
    asked(Context, of_name(Names)), fits(Context, Names, Name), has(Object, name(Name)).

% 607.5a, 107.2: "the chosen number" is undefined if none was chosen, and using it is then unsupported.
% The 0 stands in only while characteristics are still being worked out.
%! chosen_number: the chosen number
value(Context, chosen_number, Number) :- asked(Context, chosen_number), binding(Context, chosen(number), Number).
undefined(Context, chosen_number) :- asked(Context, chosen_number), not binding(Context, chosen(number), _).
unsupported(missing_rule("607.5a")) :- undefined(_, chosen_number), view_complete.
value(Context, chosen_number, 0) :- undefined(Context, chosen_number).

% The board gives a chosen card type as a word, which is turned into the type.
add(listed(Object, chosen(subtype, Type))) :- setting_up, listed(Object, chosen(word, Word)), type_word(Type, Word).

#program cards.
% A card type that can be chosen has its name as its word.
%@ type_word(Type, Word): this card type can be chosen, and a scenario writes it as this word
type_word(Type, @name(Type)) :- term(choose(_, subtype, _)), permanent_type(Type).
type_word(Type, @name(Type)) :- term(choose(_, subtype, _)), Type = (instant; sorcery; kindred).

% 607.2d: an ability is linked to another's choice if it, or an ability that it grants, says "the chosen ..." and it
% makes no such choice itself.
%@ recalls_choice(Ability, Kind): this ability reads a choice of this kind that another ability makes
%@ linked_choice(Kind): a loaded card has one ability that chooses this kind of value, and another that reads it
reads_choice(Ability, Kind) :- inside(Ability, chosen(Kind)).
reads_choice(Ability, number) :- inside(Ability, chosen_number).
reads_choice(Ability, Kind) :- inside(Ability, gains(Text)), gives_ability(Text, Granted), reads_choice(Granted, Kind).
linked_choice(Kind) :- recalls_choice(_, Kind).
recalls_choice(Ability, Kind) :- reads_choice(Ability, Kind), not inside(Ability, choose(_, Kind, _)).
