% Cards that nothing has looked at yet. Such an object has no characteristics, but a secret: which card it is. Rules and
% claims ask about the secret one question at a time, every possible answer is tried, and the answers are kept. So the
% outcomes are those of trying every order of the library, as zones/library.lp does for cards that aren't unseen.
%
% The card is one of a lot, the cards that were shuffled together, or any card at all if the library was left out. A
% pile is one object with one secret, and each card that comes off it gets its own.

%@ [open describes] unseen(Object, Secret): which card the object is stays open. It keeps the secret in other zones
%@ [open] dealt_from(Secret, Lot): the unseen card may be one of this lot, or of `any_card`
%@ [open] lot_has(Lot, Card, Count): so many copies of the card have yet to turn up from this shuffled lot
%@ [open] answered(Secret, Question, Answer): the unseen card has given this answer to the question
%@ [open] found_by(Secret, Player): this player chose the unseen card in a search, so its answers are their choice
%@ [open] packed(Secret, Place, Card, Count): the pile is in known order, with so many copies of the card at this place

% A question is one of these, and its answer is `yes`, `no`, a number or `none`:
%   is(Quality), measures(Stat, Operator, Number), measure(Stat)
%   acts_in(Zone), reacts_to(Verb)      whether an ability of it could do anything there, or then
%   identity                            which card it is
%@ [task settles incidental tolerant] asking_card(Secret, Question): settle the unseen card's answer to the question
%@ answers_needed(Question): the task needs each candidate card's answer to this question
%@ card_answer(Question, Card, Answer): the card would give this answer, or `itself` if it would have to be named
%@ candidate_card(Card): an unseen card might be this one, so the task needs its answers
%@ answer_given(Secret, Question, Answer): the task settles that the unseen card gives this answer
%@ named_as_card(Secret, Card): the task settles that the unseen card is this card
%@ several_answers: the question that the task settles had more than one possible answer

%! identity: which card it is
%! measure(Stat): its <Stat>
%! measures(Stat, Operator, Number): of <Stat> <Operator> <Number>
%! acts_in(Zone): a card that acts from <Zone>
%! reacts_to(Verb): a card that reacts to "<Verb>"

% An unseen card's characteristics are open unless it is face down. A secret is that of one card, or of a whole pile.
%@ characteristics_open(Object, Secret): the object is unseen and isn't face down, so its characteristics are open
%@ single_secret(Secret): the secret is that of a single unseen card that is in the game now
%@ pile_secret(Secret, Pile): the secret is that of this pile of unseen cards
characteristics_open(Object, Secret) :-
    unseen(Object, Secret), not face_down_by(Object, _), not shows(Object, concealed).
single_secret(Secret) :- unseen(Object, Secret), zone(Object, _), not copies(Object, _).
pile_secret(Secret, Pile) :- unseen(Pile, Secret), zone(Pile, _), copies(Pile, _).

% Neither a blank card nor an unseen one has characteristics to read.
% Blanks and "any card" come from a library left out.
%@ no_known_characteristics(Object): the object is a blank or unseen card, with no characteristics to read
%@ from_omitted_library(Object): the object is from a library that the scenario leaves out
no_known_characteristics(Object) :- blank(Object).
no_known_characteristics(Object) :- characteristics_open(Object, _).
from_omitted_library(Object) :- blank(Object).
from_omitted_library(Object) :- unseen(Object, Secret), dealt_from(Secret, any_card).
