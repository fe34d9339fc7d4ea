% Layer 5: effects that change color.

% 105.3: a new color replaces all the object's old ones, unless it is given "in addition".
%! adds_color(Colors): is also <Colors>
%! sets_color(Colors): is <Colors>
gives(Effect, Object, color(Color)) :-
    applied_to(Effect, Object, (adds_color(Colors); sets_color(Colors))), effect_value(Effect, Object, Colors, Color),
    color(Color).
clears(Effect, Object, color) :- applied_to(Effect, Object, sets_color(_)).
in_class(color(Color), color) :- might_be_removed(color(Color)).

#program anywhere.
% 613.1e: changes of color apply in layer 5.
colors_used(adds_color(Colors), Colors) :- modification(adds_color(Colors)).
colors_used(sets_color(Colors), Colors) :- modification(sets_color(Colors)).
layer_of(Change, color_layer) :- colors_used(Change, _).
change_reads(Change, Colors) :- colors_used(Change, Colors).
