% 614.12c: anchor words.

% 614.12c: an ability that is marked with an anchor word applies if that word was chosen as its permanent entered.
%! word: anchor word
%! anchored_to(Word): <Word> was chosen
holds(Context, anchored_to(Word)) :-
    asked(Context, anchored_to(Word)), binding(Context, this, Object), remembers(Object, chosen(word), Word).

#program cards.

% 614.12c: the marked abilities are linked to the one that chooses, so the permanent remembers the word.
linked_choice(word) :- term(anchored_to(_)).
