% 401.2: of the cards that were shuffled together, an unseen one may be any that its answers allow, as long as there are
% enough left for the others.

inquiry(Secret, Question) :- asking_card(Secret, Question), single_secret(Secret), not dealt_from(Secret, any_card).
%@ sibling(Secret): it is the secret of a single card from the lots that the task is about
sibling(Other) :- asking_card(Secret, _), dealt_from(Secret, Lot), Lot != any_card, dealt_from(Other, Lot), single_secret(Other).
candidate_card(Card) :- sibling(Secret), dealt_from(Secret, Lot), lot_has(Lot, Card, _).
posed(Question) :- inquiry(_, Question).
posed(Question) :- inquiry(_, _), sibling(Secret), answered(Secret, Question, _).
possible(Secret, Lot, Card) :-
    inquiry(_, _), sibling(Secret), dealt_from(Secret, Lot), lot_has(Lot, Card, _),
    card_answer(Question, Card, Answer) : answered(Secret, Question, Answer).

% One that could be as many cards as there are secrets will always find one. The others have to be matched.
scarce(Other) :-
    inquiry(Secret, _), sibling(Other), Other != Secret, Needed = #count { Any : sibling(Any) },
    #sum { Count, Lot, Card : possible(Other, Lot, Card), lot_has(Lot, Card, Count) } < Needed.
leads_to_answer(Lot, Card, Answer) :-
    inquiry(Secret, Question), possible(Secret, Lot, Card), card_answer(Question, Card, Answer).
gives_away(Answer) :- leads_to_answer(_, _, Answer), #count { Card : leads_to_answer(_, Card, Answer) } = 1.
gives_away(itself) :- inquiry(_, _).
worth_trying(Lot, Card) :- leads_to_answer(Lot, Card, Answer), gives_away(Answer).
worth_trying(Lot, Card) :- scarce(_), leads_to_answer(Lot, Card, _).
worth_trying(Lot, Card) :-
    leads_to_answer(_, _, Answer), (Lot, Card) = #min { (Any, Some) : leads_to_answer(Any, Some, Answer) }.
could_take(Secret, Lot, Card) :- inquiry(Secret, _), worth_trying(Lot, Card).
could_take(Secret, Lot, Card) :- scarce(Secret), possible(Secret, Lot, Card).
{ matched(Secret, Lot, Card) : could_take(Secret, Lot, Card) } = 1 :- could_take(Secret, _, _).
:- matched(_, Lot, Card), lot_has(Lot, Card, Count), #count { Secret : matched(Secret, Lot, Card) } > Count.

turned_up(Secret, Lot, Card) :-
    matched(Secret, Lot, Card), inquiry(Secret, _), leads_to_answer(Lot, Card, Answer), gives_away(Answer).
named_as_card(Secret, Card) :- turned_up(Secret, _, Card).
del(lot_has(Lot, Card, Count)) :- turned_up(_, Lot, Card), lot_has(Lot, Card, Count).
add(lot_has(Lot, Card, Count - 1)) :- turned_up(_, Lot, Card), lot_has(Lot, Card, Count), Count > 1.
answer_given(Secret, Question, Answer) :-
    matched(Secret, Lot, Card), inquiry(Secret, Question), leads_to_answer(Lot, Card, Answer), not gives_away(Answer).
several_answers :- inquiry(_, _), 2 #count { Answer : leads_to_answer(_, _, Answer) }.
several_answers :- inquiry(_, _), 2 #count { Card : leads_to_answer(_, Card, itself) }.

add(answered(Secret, Question, Answer)) :- answer_given(Secret, Question, Answer).

% 608.2h: once it is named, so is what it was in other zones.
unveiled(Object, Card) :- named_as_card(Secret, Card), unseen(Object, Secret).
del(unseen(Object, Secret)) :- named_as_card(Secret, _), unseen(Object, Secret).
add(card(Object, Card)) :- unveiled(Object, Card).
add(shows(Object, Face)) :- unveiled(Object, Card), face(Card, 1, Face), not shows(Object, _).
add(has(Object, Characteristic)) :-
    unveiled(Object, Card), was_in(Object, _), veiled(Object, _), face(Card, 1, Face), face_has(Face, Characteristic).

%! turns_out(Card, Words): <Card> <Words>
%! finds_such(Words): to find a card that <Words>
%! some_hidden(Player, Zone): a hidden card of <Player> in <Zone>
%! some_unknown(Player, Zone): an unknown card of <Player> in <Zone>
%! is_so(Words): is <Words>
%! is_not_so(Words): isn't <Words>
%! has_size(Stat, Number): has <Stat> <Number>
finding(Secret, is_so(Card)) :- named_as_card(Secret, Card), several_answers.
finding(Secret, is_so(Question)) :- answer_given(Secret, Question, yes), several_answers.
finding(Secret, is_not_so(Question)) :- answer_given(Secret, Question, no), several_answers.
finding(Secret, has_size(Stat, Number)) :- answer_given(Secret, measure(Stat), Number), several_answers.
chose(Player, finds_such(Words)) :- finding(Secret, Words), found_by(Secret, Player).
chanced(Object, Player, Zone, Words) :-
    finding(Secret, Words), not found_by(Secret, _), unseen(Object, Secret), zone(Object, Zone), owner(Object, Player).
chose(chance, turns_out(some_hidden(Player, Zone), Words)) :- chanced(Object, Player, Zone, Words), not left_out(Object).
chose(chance, turns_out(some_unknown(Player, Zone), Words)) :- chanced(Object, Player, Zone, Words), left_out(Object).
