% Layer 3: effects that change text. Only those that set a name are implemented.

% 612.8: an effect that sets an object's name replaces any name that it had.
%! sets_name(Name): is named <Name>
gives(Effect, Object, name(Name)) :- applied_to(Effect, Object, sets_name(Name)).
clears(Effect, Object, name) :- applied_to(Effect, Object, sets_name(_)).
in_class(name(Name), name) :- might_be_removed(name(Name)).

#program anywhere.
% 613.1c, 612.8: setting a name applies in layer 3.
layer_of(sets_name(Name), text_layer) :- modification(sets_name(Name)).
