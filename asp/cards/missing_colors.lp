% 202.2e: a back face has the colors of its color indicator. Where the card data lacks it, a stand-in takes their place.
% It is copied, remembered and replaced as a color is, and a line of play stops only where a rule reads it.

%! unknown_colors(Face): its printed colors
%@ reading_color(Object): a rule reads this object's colors
%@ reading_every_color: a rule reads those of all objects
needs_data(Face) :- reading_color(Object), lacks_colors(Face), has(Object, color(unknown_colors(Face))).
needs_data(Face) :- reading_every_color, lacks_colors(Face), has(_, color(unknown_colors(Face))).

reading_every_color :- describing, claims_on(aspect(colors; color(_))).

% The step is put off, and not just stopped: without the data it could have no answer set, and would count as illegal.
%@ needs_data(Face): the task reads something of this face that the card data lacks
%@ [task] wanting_data(Face): so the line of play stops
awaits(wanting_data(Face)) :- needs_data(Face).
unsupported(unread(Face, 0)) :- wanting_data(Face).

#program cards.
%@ lacks_colors(Face): the card data doesn't give its colors
lacks_colors(Face) :- envelope(Face, 0, missing_colors).
described(Face, color(unknown_colors(Face))) :- lacks_colors(Face).
