% 614.12c: a permanent has the ability that is marked with the anchor word chosen as it entered.

%! word: anchor word
%! anchored_to(Word): <Word> was chosen
holds(Context, anchored_to(Word)) :-
    asked(Context, anchored_to(Word)), binding(Context, this, Object), remembers(Object, chosen(word), Word).

#program cards.
linked_choice(word) :- term(anchored_to(_)).
