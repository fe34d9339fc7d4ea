% 400.2: what the final position shows of unseen cards.

on_table(Object, Secret) :- describing, unseen(Object, Secret), zone(Object, _).
add(noted(Object, unseen)) :- on_table(Object, _), not left_out(Object).
add(noted(Pile, as_listed)) :- on_table(Pile, Secret), packed(Secret, _, _, _).
left_open(asking_card(Secret, identity)) :- on_table(Object, Secret), not left_out(Object).

% A small pile is shown card by card, unless some of its lot are unseen elsewhere.
dealt_out(Lot) :- on_table(_, Secret), single_secret(Secret), dealt_from(Secret, Lot), Lot != any_card.
awaits(asking_card(Secret, identity)) :-
    on_table(Pile, Secret), copies(Pile, _), not left_out(Pile), not packed(Secret, _, _, _), few_kinds(Few),
    #count { Card : dealt_from(Secret, Lot), lot_has(Lot, Card, _) } <= Few, not dealt_out(Lot) : dealt_from(Secret, Lot).

%! hidden_among(Player, Count): each hidden card of <Player> is one of the <Count> cards left
%! copies_of(Count, Card): <Count> × <Card>
lot_owner(Lot, Player) :- on_table(Object, Secret), dealt_from(Secret, Lot), Lot != any_card, owner(Object, Player).
in_the_dark(Player) :- dealt_out(Lot), lot_owner(Lot, Player).
open_part(hidden_cards(Player), hidden_among(Player, Total)) :-
    in_the_dark(Player), Total = #sum { Count, Lot, Card : lot_owner(Lot, Player), lot_has(Lot, Card, Count) }.
in_stock(Player, Card, Total) :-
    in_the_dark(Player), lot_owner(Lot, Player), lot_has(Lot, Card, _),
    Total = #sum { Count, Any : lot_owner(Any, Player), lot_has(Any, Card, Count) }.
open_among(hidden_cards(Player), Card) :- in_stock(Player, Card, 1).
open_among(hidden_cards(Player), copies_of(Count, Card)) :- in_stock(Player, Card, Count), Count > 1.

%! known_not(Question): not <Question>
told(Object, Question, Answer) :- on_table(Object, Secret), veiled(Object, Secret), answered(Secret, Question, Answer).
told_name(name(Name)) :- told(_, is(name(Name)), yes).
add(seen(Object, Characteristic)) :- told(Object, is(Characteristic), yes), not told_name(Characteristic).
%! with_chosen_name: with the chosen name
add(seen(Object, with_chosen_name)) :- told(Object, is(name(_)), yes).
add(seen(Object, measures(Stat, Operator, Number))) :- told(Object, measures(Stat, Operator, Number), yes).
add(seen(Object, measures(Stat, equal_to, Number))) :- told(Object, measure(Stat), Number), Number != none.
add(seen(Object, mana_value(Number))) :- told(Object, measure(mana_value), Number).
add(seen(Object, known_not(Question))) :-
    told(Object, Question, no), Question = (is(_); measures(_, _, _)), single_secret(Secret), unseen(Object, Secret).

% What a claim reads of such a card.
claim_asks(Aspect, is(Aspect)) :- describing, claims_on(aspect(Aspect)), Aspect = (type(_); subtype(_); supertype(_)).
claim_asks(name(Name), is(name(Name))) :-
    describing, claims_on(aspect(name(Name))), face_has(Face, name(Name)), face(_, _, Face).
claim_asks(mana_value, measure(mana_value)) :- describing, claims_on(aspect(mana_value)).
claim_asks(Aspect, identity) :-
    describing, claims_on(aspect(Aspect)), Aspect = (pt; power; toughness; colors; has; lacks).
may_be_asked(Object, Secret, Question) :- claim_asks(_, Question), on_table(Object, Secret), veiled(Object, Secret).
open_aspect(Object, Aspect, Task) :- claim_asks(Aspect, Question), to_ask(Object, Question, Task), zone(Object, _).
