% 109.3: what each card would answer, by what is printed on it. Where that isn't enough, the card has to be named.

%@ shifts(Card, Layer): its own ability changes it in this layer, wherever it is
%@ restless(Card, Zone): it has an ability that could act while it is in this zone
%@ touchy(Card, Verb): it has one that replaces or triggers on this happening to it, outside the battlefield
%@ question_layer(Question, Layer): an effect in this layer could change the answer
top_face(Card, Face) :- candidate_card(Card), face(Card, 1, Face).

card_answer(Question, Card, itself) :- singled_out(Question, Card).
card_answer(Question, Card, Answer) :- plain_answer(Question, Card, Answer), not singled_out(Question, Card).
card_answer(Question, Card, no) :-
    posed(Question), candidate_card(Card), not plain_answer(Question, Card, _), not singled_out(Question, Card).

singled_out(identity, Card) :- posed(identity), candidate_card(Card).
singled_out(acts_in(Zone), Card) :- posed(acts_in(Zone)), restless(Card, Zone), candidate_card(Card).
singled_out(reacts_to(Verb), Card) :- posed(reacts_to(Verb)), touchy(Card, Verb), candidate_card(Card).
% 709.4a: a split card has two names, and either of its halves can be meant.
singled_out(is(name(Name)), Card) :-
    posed(is(name(Name))), candidate_card(Card), face(Card, _, Face), face_has(Face, name(Name)).
% 604.3: a characteristic-defining ability works in every zone.
wondered(Question) :- posed(Question).
wondered(Question) :- reads_card(_, _, Question).
singled_out(Question, Card) :- posed(Question), question_layer(Question, Layer), shifts(Card, Layer), candidate_card(Card).

plain_answer(is(Quality), Card, yes) :- posed(is(Quality)), top_face(Card, Face), face_has(Face, Quality).
plain_answer(is(keyword(Name)), Card, yes) :-
    posed(is(keyword(Name))), bare_name(Keyword, Name), top_face(Card, Face), face_has(Face, keyword(Keyword)).
plain_answer(is(permanent_card), Card, yes) :-
    posed(is(permanent_card)), top_face(Card, Face), face_has(Face, type(Type)), permanent_type(Type).
%@ color_count(Quality, Least, Most): what has this quality has so many colors
plain_answer(is(Quality), Card, yes) :-
    posed(is(Quality)), color_count(Quality, Least, Most), top_face(Card, Face),
    Least <= #count { Color : face_has(Face, color(Color)) } <= Most.

%@ measured_by(Question, Stat): the question is about this number
measured_by(measure(Stat), Stat) :- posed(measure(Stat)).
measured_by(measures(Stat, Operator, Number), Stat) :- posed(measures(Stat, Operator, Number)).
size(Card, power, Power) :- measured_by(_, power), top_face(Card, Face), face_has(Face, power(Power)).
size(Card, toughness, Toughness) :- measured_by(_, toughness), top_face(Card, Face), face_has(Face, toughness(Toughness)).
size(Card, mana_value, Value) :-
    measured_by(_, mana_value), top_face(Card, Face), Value = #sum { Printed : face_has(Face, mana_value(Printed)) }.
plain_answer(measure(Stat), Card, Number) :- posed(measure(Stat)), size(Card, Stat, Number).
plain_answer(measure(Stat), Card, none) :- posed(measure(Stat)), candidate_card(Card), not size(Card, Stat, _).
asked_comparison(Own, Operator, Number) :- posed(measures(Stat, Operator, Number)), size(_, Stat, Own).
plain_answer(measures(Stat, Operator, Number), Card, yes) :-
    posed(measures(Stat, Operator, Number)), size(Card, Stat, Own), compares(Own, Operator, Number).

% 613.1d-f, 613.4: the layers, in tens, in which each kind of answer can change.
question_layer(is(Quality), 4) :- wondered(is(Quality)), Quality = (type(_); subtype(_); supertype(_); permanent_card).
question_layer(is(Quality), 5) :- wondered(is(Quality)), Quality = (color(_); colorless; monocolored; multicolored).
question_layer(is(keyword(Keyword)), 6) :- wondered(is(keyword(Keyword))).
question_layer(Question, (4; 7)) :-
    wondered(Question), Question = (measure(Stat); measures(Stat, _, _)), Stat != mana_value.

#program cards.
color_count(colorless, 0, 0; monocolored, 1, 1; multicolored, 2, 5).
