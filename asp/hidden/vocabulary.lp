% 400.2, 401.2: cards that nothing has looked at yet. Such an object has no characteristics, but a secret: which card it
% is. Rules and claims ask about the secret one question at a time, and the answers are kept.
%
% The card is one of a lot, the cards that were shuffled together, or any card at all if the library was left out.
% A pile is one object with one secret, and each card that comes off it gets its own.

%@ [open describes] unseen(Object, Secret): which card it is stays open. What it becomes in other zones has the same secret
%@ [open] dealt_from(Secret, Lot): it may be a card of this lot, or of `any_card`
%@ [open] lot_has(Lot, Card, Count): so many copies of the card have yet to turn up
%@ [open] answered(Secret, Question, Answer): this much is known of it
%@ [open] found_by(Secret, Player): this player chose it in a search, so the answers are theirs
%@ [open] packed(Secret, Place, Card, Count): the pile is in a known order, and this is one run of it

% A question is one of these, and its answer is `yes`, `no`, a number or `none`:
%   is(Quality), measures(Stat, Operator, Number), measure(Stat)
%   acts_in(Zone), reacts_to(Verb)      whether an ability of it could do anything there, or then
%   identity                            which card it is
%@ [task settles incidental tolerant] asking_card(Secret, Question): settle the answer
%@ posed(Question): the task needs each card's answer to it
%@ card_answer(Question, Card, Answer): the answer if it is this card, or `itself` if it would have to be named
%@ candidate_card(Card): the task needs this card's answers
%@ answer_given(Secret, Question, Answer): the task settles this answer
%@ named_as_card(Secret, Card): the task settles which card it is
%@ several_answers: the task had a choice

%@ veiled(Object, Secret): it is unseen, and not face down, so that its characteristics are open
%@ single_secret(Secret): it is the secret of one card that is in the game now
%@ pile_secret(Secret, Pile): it is that of a pile
%@ faceless(Object): it is a card that has no characteristics to read: a blank or an unseen one
%@ left_out(Object): it is from a library that the scenario leaves out
veiled(Object, Secret) :- unseen(Object, Secret), not hidden_as(Object, _), not shows(Object, concealed).
single_secret(Secret) :- unseen(Object, Secret), zone(Object, _), not copies(Object, _).
pile_secret(Secret, Pile) :- unseen(Pile, Secret), zone(Pile, _), copies(Pile, _).
faceless(Object) :- blank(Object).
faceless(Object) :- veiled(Object, _).
left_out(Object) :- blank(Object).
left_out(Object) :- unseen(Object, Secret), dealt_from(Secret, any_card).

%! identity: which card it is
%! measure(Stat): its <Stat>
%! measures(Stat, Operator, Number): of <Stat> <Operator> <Number>
%! acts_in(Zone): a card that acts from <Zone>
%! reacts_to(Verb): a card that reacts to "<Verb>"
