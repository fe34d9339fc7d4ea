% 614.12a, 608.2d: a chosen color, type, name or player stays open. The choice's identity stands in for the value.

%@ [open] open_value(Choice, Kind, Player): this player has chosen a value of this kind
%@ [open] could_be_chosen(Choice, Value): it may be this one. There are always two or more
%@ [task settles tolerant] guessing_value(Choice, Value): settle whether it is this one
%@ [task settles tolerant] naming_value(Choice): settle which it is
%@ reading_open(Context, Kind, Choice): the chosen value of this kind is asked for here, and is open
%@ chosen_late: the task leaves its choice of a value open
%! value_of(Value, Object): <Value> for <Object>
%! not_value(Value): something other than <Value>
%! value_for(Kind, Object): the <Kind> chosen for <Object> is one of
chosen_late :-
    following(_, choose(_, Kind, Options)), deciding_late, Kind = (color; subtype; name; player), Options != some_colors,
    2 { value_option(_) }, #count { Player : value_chooser(Player) } = 1.
add(open_value(new(value), Kind, Player)) :- chosen_late, following(_, choose(_, Kind, _)), value_chooser(Player).
add(could_be_chosen(new(value), Value)) :- chosen_late, value_option(Value).

reading_open(Context, Kind, Choice) :-
    asked(Context, chosen(Kind)), open_value(Choice, Kind, _), binding(Context, chosen(Kind), Choice).
unsure(Context, chosen(Kind), Value, naming_value(Choice)) :-
    reading_open(Context, Kind, Choice), could_be_chosen(Choice, Value).

% Asking what has the value tells apart only the values that something has.
compared_by(Context, Whole, Choice, Value, (subtype(Value); type(Value))) :-
    rising(Context, Whole, chosen(_), Value, naming_value(Choice)), Whole = of_type(_).
compared_by(Context, Whole, Choice, Value, color(Value)) :-
    rising(Context, Whole, chosen(_), Value, naming_value(Choice)), Whole = of_color(_).
compared_by(Context, Whole, Choice, Value, name(Value)) :-
    rising(Context, Whole, chosen(_), Value, naming_value(Choice)), Whole = of_name(_).
passed_on(Context, Whole, Part, Value) :- compared_by(Context, Whole, _, Value, _), operand(Whole, Part).
unsure(Context, Whole, Object, guessing_value(Choice, Value)) :-
    compared_by(Context, Whole, Choice, Value, Characteristic), has(Object, Characteristic),
    not has_every_type(Context, Whole, Object).
% 702.73a: whichever creature type it is, a changeling has it.
has_every_type(Context, of_type(chosen(subtype)), Object) :-
    asked(Context, of_type(chosen(subtype))), reading_open(Context, subtype, Choice),
    Some = #min { Value : could_be_chosen(Choice, Value) }, has(Object, subtype(Some)),
    has(Object, subtype(Value)) : could_be_chosen(Choice, Value).
fits(Context, Whole, Object) :- has_every_type(Context, Whole, Object).

%@ settled_as(Choice, Value): the task finds that it is this one
%@ excluded_value(Choice, Value): that it isn't
{ value_is(Choice, Value) : could_be_chosen(Choice, Value) } = 1 :- naming_value(Choice).
{ guessed_right } :- guessing_value(_, _).
settled_as(Choice, Value) :- value_is(Choice, Value).
settled_as(Choice, Value) :- guessed_right, guessing_value(Choice, Value).
excluded_value(Choice, Value) :- guessing_value(Choice, Value), not guessed_right.
settled_as(Choice, Last) :-
    excluded_value(Choice, Value), #count { Any : could_be_chosen(Choice, Any) } = 2, could_be_chosen(Choice, Last),
    Last != Value.
del(could_be_chosen(Choice, Value)) :- excluded_value(Choice, Value).
narrowed_to(Choice, not_value(Value)) :- excluded_value(Choice, Value), not settled_as(Choice, _).
narrowed_to(Choice, names_value(Value)) :- settled_as(Choice, Value).
made_for(Choice, Object) :- narrowed_to(Choice, _), remembers(Object, _, Choice), zone(Object, battlefield).
chose(Player, value_of(Words, Object)) :- made_for(Choice, Object), narrowed_to(Choice, Words), open_value(Choice, _, Player).
chose(Player, Words) :- narrowed_to(Choice, Words), open_value(Choice, _, Player), not made_for(Choice, _).
del(bound(Identity, Role, Choice)) :- settled_as(Choice, _), bound(Identity, Role, Choice).
add(bound(Identity, Role, Value)) :- settled_as(Choice, Value), bound(Identity, Role, Choice).
del(remembers(Holder, Role, Choice)) :- settled_as(Choice, _), remembers(Holder, Role, Choice).
add(remembers(Holder, Role, Value)) :- settled_as(Choice, Value), remembers(Holder, Role, Choice).

on_show(Choice, Kind, Object) :-
    describing, open_value(Choice, Kind, _), remembers(Object, chosen(Kind), Choice), zone(Object, _).
open_part(Choice, value_for(Kind, Object)) :- on_show(Choice, Kind, Object).
open_among(Choice, Value) :- on_show(Choice, _, _), could_be_chosen(Choice, Value).
left_open(naming_value(Choice)) :- on_show(Choice, _, _).
