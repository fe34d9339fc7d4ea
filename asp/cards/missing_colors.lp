% 202.2e: a back face has the colors of its color indicator, which the card data may lack.

#program cards.

% A stand-in takes the place of the missing colors. It is copied, remembered and replaced as a color is.
%! unknown_colors(Face): its printed colors
%@ lacks_colors(Face): the card data doesn't give the colors of this face
lacks_colors(Face) :- envelope(Face, 0, missing_colors).
described(Face, color(unknown_colors(Face))) :- lacks_colors(Face).

#program base.

% The missing data is needed only where a rule or a claim reads the colors of an object that has the stand-in.
%@ reading_color(Object): a rule reads this object's colors
%@ reading_every_color: a rule reads the colors of all objects
%@ needs_data(Face): the task reads something of this face that the card data lacks
needs_data(Face) :- reading_color(Object), lacks_colors(Face), has(Object, color(unknown_colors(Face))).
needs_data(Face) :- reading_every_color, lacks_colors(Face), has(_, color(unknown_colors(Face))).
reading_every_color :- describing, claims_on(aspect(colors; color(_))).

% The line of play is then unsupported. The step is put off, and not just stopped: without the data it could have no
% answer set, and would count as illegal.
%@ [task] stopping_for_missing_data(Face): stop the line of play, as the card data lacks something of this face
awaits(stopping_for_missing_data(Face)) :- needs_data(Face).
unsupported(unread(Face, 0)) :- stopping_for_missing_data(Face).
