% A chosen color, subtype, name or player stays open, with the choice's identity standing in for the value. Whatever
% reads the value first splits the choice into the cases that it can tell apart, so every option is still reached. The
% eager rule is in instructions/values.lp.

%@ [open] open_value(Choice, Kind, Player): the player has chosen a value of this kind, and which one is still open
%@ [open] could_be_chosen(Choice, Value): the open choice may be this value. It always has two or more
%@ [task settles tolerant] testing_value(Choice, Value): settle whether the open choice is this value
%@ [task settles tolerant] settling_value(Choice): settle which value the open choice is
%@ reads_open_value(Context, Kind, Choice): the context asks for its chosen value of this kind, which is this open one

% 608.2d, 614.12a: one player's choice among two or more colors, subtypes, names or players is made at its usual time,
% from the options that are legal then. Only which of them it is stays open. A choice of several colors doesn't.
%@ chosen_late: the task leaves its choice of a value open
chosen_late :-
    following(_, choose(_, Kind, Options)), deciding_late, Kind = (color; subtype; name; player),
    Options != some_colors, 2 { value_option(_) }, #count { Player : value_chooser(Player) } = 1.
add(open_value(new(value), Kind, Player)) :- chosen_late, following(_, choose(_, Kind, _)), value_chooser(Player).
add(could_be_chosen(new(value), Value)) :- chosen_late, value_option(Value).

% 607.2d: "the chosen [value]" reads the open choice, so each of its options is in doubt until it is settled.
reads_open_value(Context, Kind, Choice) :-
    asked(Context, chosen(Kind)), open_value(Choice, Kind, _), binding(Context, chosen(Kind), Choice).
unsure(Context, chosen(Kind), Value, settling_value(Choice)) :-
    reads_open_value(Context, Kind, Choice), could_be_chosen(Choice, Value).

% "Of the chosen type", color or name needs to know, for each object, only whether the choice is a value that it has.
compares_with_value(Context, Whole, Choice, Value, (subtype(Value); type(Value))) :-
    unsure_in_part(Context, Whole, chosen(_), Value, settling_value(Choice)), Whole = of_type(_).
compares_with_value(Context, Whole, Choice, Value, color(Value)) :-
    unsure_in_part(Context, Whole, chosen(_), Value, settling_value(Choice)), Whole = of_color(_).
compares_with_value(Context, Whole, Choice, Value, name(Value)) :-
    unsure_in_part(Context, Whole, chosen(_), Value, settling_value(Choice)), Whole = of_name(_).
doubt_handled(Context, Whole, Part, Value) :- compares_with_value(Context, Whole, _, Value, _), operand(Whole, Part).
unsure(Context, Whole, Object, testing_value(Choice, Value)) :-
    compares_with_value(Context, Whole, Choice, Value, Characteristic), has(Object, Characteristic),
    not has_every_option(Context, Whole, Object).

% 702.73a: an object that has every subtype still possible, as a changeling does, is of the chosen type in any case.
has_every_option(Context, of_type(chosen(subtype)), Object) :-
    asked(Context, of_type(chosen(subtype))), reads_open_value(Context, subtype, Choice),
    Some = #min { Value : could_be_chosen(Choice, Value) }, has(Object, subtype(Some)),
    has(Object, subtype(Value)) : could_be_chosen(Choice, Value).
fits(Context, Whole, Object) :- has_every_option(Context, Whole, Object).

% Settling a choice tries each option. Testing one value tries "it is" and "it isn't", which settles it if one is left.
%@ settled_as(Choice, Value): the task settles that the open choice is this value
%@ excluded_value(Choice, Value): the task settles that the open choice isn't this value
{ value_is(Choice, Value) : could_be_chosen(Choice, Value) } = 1 :- settling_value(Choice).
{ tested_value_chosen } :- testing_value(_, _).
settled_as(Choice, Value) :- value_is(Choice, Value).
settled_as(Choice, Value) :- tested_value_chosen, testing_value(Choice, Value).
excluded_value(Choice, Value) :- testing_value(Choice, Value), not tested_value_chosen.
settled_as(Choice, Last) :-
    excluded_value(Choice, Value), #count { Any : could_be_chosen(Choice, Any) } = 2, could_be_chosen(Choice, Last),
    Last != Value.
del(could_be_chosen(Choice, Value)) :- excluded_value(Choice, Value).

% The account of the game says what the player turns out to have chosen, and for which permanent.
%! value_of(Value, Object): <Value> for <Object>
%! not_value(Value): something other than <Value>
narrowed_to(Choice, not_value(Value)) :- excluded_value(Choice, Value), not settled_as(Choice, _).
narrowed_to(Choice, names_value(Value)) :- settled_as(Choice, Value).
chosen_for(Choice, Object) :- narrowed_to(Choice, _), remembers(Object, _, Choice), zone(Object, battlefield).
chose(Player, value_of(Words, Object)) :-
    chosen_for(Choice, Object), narrowed_to(Choice, Words), open_value(Choice, _, Player).
chose(Player, Words) :- narrowed_to(Choice, Words), open_value(Choice, _, Player), not chosen_for(Choice, _).

% A settled value takes the place of the open choice wherever that was recorded.
del(bound(Identity, Role, Choice)) :- settled_as(Choice, _), bound(Identity, Role, Choice).
add(bound(Identity, Role, Value)) :- settled_as(Choice, Value), bound(Identity, Role, Choice).
del(remembers(Holder, Role, Choice)) :- settled_as(Choice, _), remembers(Holder, Role, Choice).
add(remembers(Holder, Role, Value)) :- settled_as(Choice, Value), remembers(Holder, Role, Choice).

% The final position lists the options of each open value that an object in the game remembers.
%! value_for(Kind, Object): the <Kind> chosen for <Object> is one of
value_shown(Choice, Kind, Object) :-
    describing, open_value(Choice, Kind, _), remembers(Object, chosen(Kind), Choice), zone(Object, _).
open_part(Choice, value_for(Kind, Object)) :- value_shown(Choice, Kind, Object).
open_among(Choice, Value) :- value_shown(Choice, _, _), could_be_chosen(Choice, Value).
left_open(settling_value(Choice)) :- value_shown(Choice, _, _).
