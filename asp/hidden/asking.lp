% Answers a question about one unseen card of a shuffled lot (lots.lp). Each answer that some order of the lot would
% give is tried, and the card is named only if the answer gives it away. The eager rule is in zones/library.lp.

% 701.24a: a shuffle can give any order, so an unseen card may be any card of its lots that fits its answers so far.
%@ dealt_from_same_lot(Secret): the secret is that of a single unseen card, from a lot of the card that is asked about
asking_of_lot_card(Secret, Question) :-
    asking_card(Secret, Question), single_secret(Secret), not dealt_from(Secret, any_card).
dealt_from_same_lot(Other) :-
    asking_card(Secret, _), dealt_from(Secret, Lot), Lot != any_card, dealt_from(Other, Lot), single_secret(Other).
candidate_card(Card) :- dealt_from_same_lot(Secret), dealt_from(Secret, Lot), lot_has(Lot, Card, _).
answers_needed(Question) :- asking_of_lot_card(_, Question).
answers_needed(Question) :- asking_of_lot_card(_, _), dealt_from_same_lot(Secret), answered(Secret, Question, _).
may_be_card(Secret, Lot, Card) :-
    asking_of_lot_card(_, _), dealt_from_same_lot(Secret), dealt_from(Secret, Lot), lot_has(Lot, Card, _),
    card_answer(Question, Card, Answer) : answered(Secret, Question, Answer).

% An unseen card with as many candidates as there are unseen cards will always find one. The others have to be matched.
has_few_candidates(Other) :-
    asking_of_lot_card(Secret, _), dealt_from_same_lot(Other), Other != Secret,
    Needed = #count { Any : dealt_from_same_lot(Any) },
    #sum { Count, Lot, Card : may_be_card(Other, Lot, Card), lot_has(Lot, Card, Count) } < Needed.

% An answer names the card if only one card gives it, or if that card must be named. Each of those cards is tried. For
% any other answer one card stands for all, unless some other unseen card has few candidates.
leads_to_answer(Lot, Card, Answer) :-
    asking_of_lot_card(Secret, Question), may_be_card(Secret, Lot, Card), card_answer(Question, Card, Answer).
answer_names_card(Answer) :- leads_to_answer(_, _, Answer), #count { Card : leads_to_answer(_, Card, Answer) } = 1.
answer_names_card(itself) :- asking_of_lot_card(_, _).
worth_trying(Lot, Card) :- leads_to_answer(Lot, Card, Answer), answer_names_card(Answer).
worth_trying(Lot, Card) :- has_few_candidates(_), leads_to_answer(Lot, Card, _).
worth_trying(Lot, Card) :-
    leads_to_answer(_, _, Answer), (Lot, Card) = #min { (Any, Some) : leads_to_answer(Any, Some, Answer) }.

% The card that is asked about, and each with few candidates, is supposed to be some card. No more copies of a card are
% supposed than the lot has left.
may_be_supposed(Secret, Lot, Card) :- asking_of_lot_card(Secret, _), worth_trying(Lot, Card).
may_be_supposed(Secret, Lot, Card) :- has_few_candidates(Secret), may_be_card(Secret, Lot, Card).
{ supposed_to_be(Secret, Lot, Card) : may_be_supposed(Secret, Lot, Card) } = 1 :- may_be_supposed(Secret, _, _).
:- supposed_to_be(_, Lot, Card), lot_has(Lot, Card, Count),
    #count { Secret : supposed_to_be(Secret, Lot, Card) } > Count.

% A card that its answer names is taken out of the lot.
identified_as(Secret, Lot, Card) :-
    supposed_to_be(Secret, Lot, Card), asking_of_lot_card(Secret, _), leads_to_answer(Lot, Card, Answer),
    answer_names_card(Answer).
named_as_card(Secret, Card) :- identified_as(Secret, _, Card).
del(lot_has(Lot, Card, Count)) :- identified_as(_, Lot, Card), lot_has(Lot, Card, Count).
add(lot_has(Lot, Card, Count - 1)) :- identified_as(_, Lot, Card), lot_has(Lot, Card, Count), Count > 1.

% Any other answer is recorded, and the card stays unseen. The task notes whether there was more than one possibility.
answer_given(Secret, Question, Answer) :-
    supposed_to_be(Secret, Lot, Card), asking_of_lot_card(Secret, Question), leads_to_answer(Lot, Card, Answer),
    not answer_names_card(Answer).
several_answers :- asking_of_lot_card(_, _), 2 #count { Answer : leads_to_answer(_, _, Answer) }.
several_answers :- asking_of_lot_card(_, _), 2 #count { Card : leads_to_answer(_, Card, itself) }.
add(answered(Secret, Question, Answer)) :- answer_given(Secret, Question, Answer).

% 608.2h: once a card is named, so is each object that it was in other zones, so that last known information is right.
now_known_as(Object, Card) :- named_as_card(Secret, Card), unseen(Object, Secret).
del(unseen(Object, Secret)) :- named_as_card(Secret, _), unseen(Object, Secret).
add(card(Object, Card)) :- now_known_as(Object, Card).
add(shows(Object, Face)) :- now_known_as(Object, Card), face(Card, 1, Face), not shows(Object, _).
add(has(Object, Characteristic)) :-
    now_known_as(Object, Card), was_in(Object, _), characteristics_open(Object, _), face(Card, 1, Face),
    face_has(Face, Characteristic).

% An answer is put into words only if it could have been another.
%! is_so(Words): is <Words>
%! is_not_so(Words): isn't <Words>
%! has_size(Stat, Number): has <Stat> <Number>
answer_in_words(Secret, is_so(Card)) :- named_as_card(Secret, Card), several_answers.
answer_in_words(Secret, is_so(Question)) :- answer_given(Secret, Question, yes), several_answers.
answer_in_words(Secret, is_not_so(Question)) :- answer_given(Secret, Question, no), several_answers.
answer_in_words(Secret, has_size(Stat, Number)) :- answer_given(Secret, measure(Stat), Number), several_answers.

% The account gives an answer as the choice of the player who searched for the card, or otherwise as chance.
%! turns_out(Card, Words): <Card> <Words>
%! finds_such(Words): to find a card that <Words>
%! some_hidden(Player, Zone): a hidden card of <Player> in <Zone>
%! some_unknown(Player, Zone): an unknown card of <Player> in <Zone>
chose(Player, finds_such(Words)) :- answer_in_words(Secret, Words), found_by(Secret, Player).
answered_by_chance(Object, Player, Zone, Words) :-
    answer_in_words(Secret, Words), not found_by(Secret, _), unseen(Object, Secret), zone(Object, Zone),
    owner(Object, Player).
chose(chance, turns_out(some_hidden(Player, Zone), Words)) :-
    answered_by_chance(Object, Player, Zone, Words), not from_omitted_library(Object).
chose(chance, turns_out(some_unknown(Player, Zone), Words)) :-
    answered_by_chance(Object, Player, Zone, Words), from_omitted_library(Object).
