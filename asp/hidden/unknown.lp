% 400.2: a card of a library that the scenario leaves out could be any card. A question about it gets each answer that
% some card could give along with the earlier ones. Where it matters just which card it is, the rulebook can't tell.

%@ stand_in(Card): a card that is loaded in case an unknown card turns out to be it. Every basic land is one, or none
%! depends_on_unknown(Player, Question): it depends on a card in the library of <Player>, which the scenario leaves out: <Question>
%! whether(Question): whether it is <Question>
guessing(Secret, Question) :- asking_card(Secret, Question), single_secret(Secret), dealt_from(Secret, any_card).
posed(Question) :- guessing(_, Question).
posed(Question) :- guessing(Secret, _), answered(Secret, Question, _).

% It can be named if it is a stand-in, or the card that is asked about.
candidate_card(Card) :- guessing(_, identity), stand_in(Card).
candidate_card(Card) :- guessing(_, is(name(Name))), face_has(Face, name(Name)), face(Card, _, Face).
could_be(Card) :-
    guessing(Secret, _), candidate_card(Card), card_answer(Question, Card, Answer) : answered(Secret, Question, Answer).
way_to_be(Card) :- could_be(Card).
% 205.4c: there are only so many basic lands.
way_to_be(some_other) :- guessing(Secret, (identity; is(name(_)))), not answered(Secret, is(supertype(basic)), yes).
way_to_be(some_other) :- guessing(_, identity), not stand_in(_).
way_to_be(some_other) :- guessing(_, is(name(_))).
% 201.4: a chosen name may be that of a card that isn't loaded. What else is true of such a card can't be made up.
way_to_be(namesake) :- guessing(Secret, is(name(Name))), nameable(none, Name).
answer_given(Secret, is(name(Name)), yes) :- is_really(namesake), guessing(Secret, is(name(Name))).
name_question(Question) :- guessing(_, _), posed(Question), Question = is(name(_)).
unknowable(Secret, identity) :-
    is_really(namesake), guessing(Secret, _), answered(Secret, Question, _), not name_question(Question).
is_namesake(Secret) :- guessing(Secret, _), answered(Secret, is(name(_)), yes).
unknowable(Secret, identity) :- is_namesake(Secret), guessing(Secret, Question), not name_question(Question).
% 614.1, 603.2: a card that would have reacted to going there can't be found there after the fact.
unknowable(Secret, identity) :-
    is_really(Card), guessing(Secret, _), unseen(Object, Secret), zone(Object, Zone), Zone != library,
    touchy(Card, (move(Zone); arrive(Zone))).
{ is_really(Card) : way_to_be(Card) } = 1 :- guessing(_, (identity; is(name(_)))).
named_as_card(Secret, Card) :- is_really(Card), could_be(Card), guessing(Secret, _).
answer_given(Secret, is(name(Name)), no) :- is_really(some_other), guessing(Secret, is(name(Name))).
several_answers :- guessing(_, _), 2 { way_to_be(_) }.
unknowable(Secret, identity) :- is_really(some_other), guessing(Secret, identity).
unsupported(depends_on_unknown(Player, Words)) :-
    unknowable(Secret, Words), unseen(Object, Secret), zone(Object, _), owner(Object, Player).

% A pile may have none of what is asked about. If it has some, there is no telling how many.
{ has_some } :- asking_card(Secret, (is(_); measures(_, _, _))), pile_secret(Secret, _), dealt_from(Secret, any_card).
pile_guess(Secret, Question) :- asking_card(Secret, Question), pile_secret(Secret, _), dealt_from(Secret, any_card).
lacking(Secret, Question) :- pile_guess(Secret, Question), Question = (is(_); measures(_, _, _)), not has_some.
add(answered(Secret, Question, no)) :- lacking(Secret, Question).
unknowable(Secret, whether(Question)) :- has_some, pile_guess(Secret, Question).
unknowable(Secret, Question) :- pile_guess(Secret, Question), Question = (identity; measure(_)).

% Any other question is put to a made-up card, of which only the parts that have been asked about are chosen.
making_up(Secret, Question) :-
    guessing(Secret, Question), Question != identity, not name_question(Question), not is_namesake(Secret).
relevant(Question) :- making_up(_, _), posed(Question).
{ made_up(line(Line)) : type_line(Line, _) } = 1 :- making_up(_, _).
trait(Quality) :- relevant(is(Quality)), Quality = (subtype(_); supertype(_); keyword(_); color(_)).
trait(color(Color)) :- relevant(is(Quality)), color_count(Quality, _, _), color(Color).
{ made_up(Quality) } :- trait(Quality).
{ made_up(size(Stat, Least..Most)) } = 1 :- relevant(Question), measured_by(Question, Stat), printed_range(Stat, Least, Most).
made_type(Type) :- made_up(line(Line)), type_line(Line, Type).

% 205.3d, 205.3m, 308.2: a subtype needs its card type. 205.4c: a basic card is a land with at most one land type.
subtype_allowed(Subtype) :- made_type(Type), subtype_of(Subtype, Type), trait(subtype(Subtype)).
subtype_allowed(Subtype) :- made_type(kindred), subtype_of(Subtype, creature), trait(subtype(Subtype)).
subtype_allowed(Subtype) :-
    made_type(instant; sorcery), trait(subtype(Subtype)), subtype_of(Subtype, Type), not permanent_type(Type).
:- made_up(subtype(Subtype)), not subtype_allowed(Subtype).
:- made_up(supertype(basic)), not made_up(line(land)).
:- made_up(supertype(basic)), made_up(color(_); keyword(_); supertype(legendary)).
:- made_up(supertype(basic)), made_up(subtype(Subtype)), not basic_land_type(Subtype, _).
:- made_up(supertype(basic)), 2 { made_up(subtype(_)) }.
% 202.1b, 208.1: a land has no mana cost, and power and toughness are a creature card's.
:- made_up(size(mana_value, Value)), Value > 0, made_type(land).
made_size(mana_value, Value) :- made_up(size(mana_value, Value)).
made_size(Stat, Number) :- made_up(size(Stat, Number)), made_type(creature).

true_of_it(is(Quality)) :- made_up(Quality), relevant(is(Quality)).
true_of_it(is(type(Type))) :- made_type(Type).
true_of_it(is(permanent_card)) :- made_type(Type), permanent_type(Type).
true_of_it(is(Quality)) :-
    relevant(is(Quality)), color_count(Quality, Least, Most), Least <= #count { Color : made_up(color(Color)) } <= Most.
asked_comparison(Least..Most, Operator, Number) :-
    relevant(measures(Stat, Operator, Number)), printed_range(Stat, Least, Most).
true_of_it(measures(Stat, Operator, Number)) :-
    made_size(Stat, Own), relevant(measures(Stat, Operator, Number)), compares(Own, Operator, Number).
made_answer(Question, yes) :- true_of_it(Question), relevant(Question).
made_answer(Question, no) :- relevant(Question), not true_of_it(Question), not relevant_size(Question).
relevant_size(measure(Stat)) :- relevant(measure(Stat)).
made_answer(measure(Stat), Number) :- made_size(Stat, Number), relevant(measure(Stat)).
made_answer(measure(Stat), none) :- relevant(measure(Stat)), not made_size(Stat, _).
:- making_up(Secret, _), answered(Secret, Question, Answer), not made_answer(Question, Answer).
answer_given(Secret, Question, Answer) :- making_up(Secret, Question), made_answer(Question, Answer).
several_answers :- making_up(_, _).

#program cards.
%@ type_line(Line, Type): some card has these card types together
%@ printed_range(Stat, Least, Most): no card has this number outside these
type_line(Type, Type) :- permanent_type(Type).
type_line(instant, instant; sorcery, sorcery).
two_types(artifact, (creature; enchantment; land; planeswalker); enchantment, (creature; land); land, creature).
two_types(kindred, (artifact; enchantment; instant; sorcery); instant, sorcery).
type_line(and(First, Second), (First; Second)) :- two_types(First, Second).
printed_range(mana_value, 0, 16; power, -1, 20; toughness, -1, 30).
