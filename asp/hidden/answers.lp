% What each card would answer to a question about an unseen card, by what is printed on its first face. Where that isn't
% enough, the card has to be named, and the usual rules then read it.

%@ changes_itself_in(Card, Layer): the card's own ability may change it in this layer, outside the battlefield
%@ may_act_in(Card, Zone): the card has an ability that could act by itself while it is in this zone
%@ reacts_to_own(Card, Verb): outside the battlefield, the card replaces or triggers on this happening to it
%@ question_layer(Question, Layer): an effect in this layer could change a card's answer to the question

% A card that must be named answers `itself`. Any other answers by what is printed on it, and `no` if that says nothing.
candidate_face(Card, Face) :- candidate_card(Card), face(Card, 1, Face).
card_answer(Question, Card, itself) :- must_be_named(Question, Card).
card_answer(Question, Card, Answer) :- printed_answer(Question, Card, Answer), not must_be_named(Question, Card).
card_answer(Question, Card, no) :-
    answers_needed(Question), candidate_card(Card), not printed_answer(Question, Card, _),
    not must_be_named(Question, Card).

% A card must be named if the question is which card it is, or whether it has an ability that it does have.
must_be_named(identity, Card) :- answers_needed(identity), candidate_card(Card).
must_be_named(acts_in(Zone), Card) :- answers_needed(acts_in(Zone)), may_act_in(Card, Zone), candidate_card(Card).
must_be_named(reacts_to(Verb), Card) :-
    answers_needed(reacts_to(Verb)), reacts_to_own(Card, Verb), candidate_card(Card).

% 709.4a: a split card has two names. So a card with the name on any face is named, and the usual rules then decide.
must_be_named(is(name(Name)), Card) :-
    answers_needed(is(name(Name))), candidate_card(Card), face(Card, _, Face), face_has(Face, name(Name)).

% 604.3: a characteristic-defining ability works in every zone, so a card is named if its own could change the answer.
question_at_hand(Question) :- answers_needed(Question).
question_at_hand(Question) :- reads_card(_, _, Question).
must_be_named(Question, Card) :-
    answers_needed(Question), question_layer(Question, Layer), changes_itself_in(Card, Layer), candidate_card(Card).

% 109.3, 110.4a: a card has the characteristics and keywords printed on it.
% With a permanent type, it is a permanent card.
printed_answer(is(Quality), Card, yes) :-
    answers_needed(is(Quality)), candidate_face(Card, Face), face_has(Face, Quality).
printed_answer(is(keyword(Name)), Card, yes) :-
    answers_needed(is(keyword(Name))), variant_of(Keyword, Name), candidate_face(Card, Face),
    face_has(Face, keyword(Keyword)).
printed_answer(is(permanent_card), Card, yes) :-
    answers_needed(is(permanent_card)), candidate_face(Card, Face), face_has(Face, type(Type)), permanent_type(Type).

% A card is colorless, monocolored or multicolored by the number of its colors.
%@ color_count(Quality, Least, Most): an object has this quality if its number of colors is in this range
printed_answer(is(Quality), Card, yes) :-
    answers_needed(is(Quality)), color_count(Quality, Least, Most), candidate_face(Card, Face),
    Least <= #count { Color : face_has(Face, color(Color)) } <= Most.

% 208.1, 202.3: a card's power, toughness and mana value are read from its face. With no mana cost, its mana value is 0.
%@ measured_by(Question, Stat): the question is about a card's value of this stat
measured_by(measure(Stat), Stat) :- answers_needed(measure(Stat)).
measured_by(measures(Stat, Operator, Number), Stat) :- answers_needed(measures(Stat, Operator, Number)).
printed_number(Card, power, Power) :- measured_by(_, power), candidate_face(Card, Face), face_has(Face, power(Power)).
printed_number(Card, toughness, Toughness) :-
    measured_by(_, toughness), candidate_face(Card, Face), face_has(Face, toughness(Toughness)).
printed_number(Card, mana_value, Value) :-
    measured_by(_, mana_value), candidate_face(Card, Face),
    Value = #sum { Printed : face_has(Face, mana_value(Printed)) }.

% A card answers with its number, or `none` if it has none, and says `yes` to a comparison that its number meets.
printed_answer(measure(Stat), Card, Number) :- answers_needed(measure(Stat)), printed_number(Card, Stat, Number).
printed_answer(measure(Stat), Card, none) :-
    answers_needed(measure(Stat)), candidate_card(Card), not printed_number(Card, Stat, _).
asked_comparison(Own, Operator, Number) :-
    answers_needed(measures(Stat, Operator, Number)), printed_number(_, Stat, Own).
printed_answer(measures(Stat, Operator, Number), Card, yes) :-
    answers_needed(measures(Stat, Operator, Number)), printed_number(Card, Stat, Own), compares(Own, Operator, Number).

% 613.1d, 613.1e, 613.1f, 613.1g: types can change in layer 4, colors in layer 5 and keywords in layer 6. Power and
% toughness can change in layer 7, or with the card's types.
question_layer(is(Quality), type_layer) :-
    question_at_hand(is(Quality)), Quality = (type(_); subtype(_); supertype(_); permanent_card).
question_layer(is(Quality), color_layer) :-
    question_at_hand(is(Quality)), Quality = (color(_); colorless; monocolored; multicolored).
question_layer(is(keyword(Keyword)), ability_layer) :- question_at_hand(is(keyword(Keyword))).
question_layer(Question, (type_layer; pt_layer)) :-
    question_at_hand(Question), Question = (measure(Stat); measures(Stat, _, _)), Stat != mana_value.

#program cards.

% 105.2a, 105.2b, 105.2c: a monocolored object has one color, a multicolored one has two or more,
% and a colorless one none.
color_count(colorless, 0, 0; monocolored, 1, 1; multicolored, 2, 5).
