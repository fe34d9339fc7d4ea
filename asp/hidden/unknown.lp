% A card of a library that the scenario leaves out could be any card. A question about it gets each answer that some
% card could give along with the earlier ones. Where it matters just which card it is, the answer is `unsupported`.

%@ stand_in(Card): the card is loaded in case an unknown card turns out to be it. Every basic land is one, or none
%! depends_on_unknown(Player, Question): it depends on a card in the library of <Player>, which the scenario leaves out: <Question>
%! whether(Question): whether it is <Question>

% A question about an unknown card is weighed along with all that it has answered before.
asking_of_unknown(Secret, Question) :-
    asking_card(Secret, Question), single_secret(Secret), dealt_from(Secret, any_card).
answers_needed(Question) :- asking_of_unknown(_, Question).
answers_needed(Question) :- asking_of_unknown(Secret, _), answered(Secret, Question, _).

% An unknown card can be named as a stand-in, or as the card whose name is asked about, if that fits its answers.
candidate_card(Card) :- asking_of_unknown(_, identity), stand_in(Card).
candidate_card(Card) :- asking_of_unknown(_, is(name(Name))), face_has(Face, name(Name)), face(Card, _, Face).
agrees_with_answers(Card) :-
    asking_of_unknown(Secret, _), candidate_card(Card),
    card_answer(Question, Card, Answer) : answered(Secret, Question, Answer).
identity_option(Card) :- agrees_with_answers(Card).

% It may always be that an unknown card is some other card,
% unless it is known to be basic and every basic land is loaded.
identity_option(some_other) :-
    asking_of_unknown(Secret, (identity; is(name(_)))), not answered(Secret, is(supertype(basic)), yes).
identity_option(some_other) :- asking_of_unknown(_, identity), not stand_in(_).
identity_option(some_other) :- asking_of_unknown(_, is(name(_))).

% 201.4: a chosen name may be that of any card, even one that isn't loaded. An unknown card may have that name, but
% nothing else can then be told of it.
identity_option(namesake) :- asking_of_unknown(Secret, is(name(Name))), nameable(none, Name).
answer_given(Secret, is(name(Name)), yes) :- identity_is(namesake), asking_of_unknown(Secret, is(name(Name))).
name_question(Question) :- asking_of_unknown(_, _), answers_needed(Question), Question = is(name(_)).
unknowable(Secret, identity) :-
    identity_is(namesake), asking_of_unknown(Secret, _), answered(Secret, Question, _), not name_question(Question).
has_unloaded_name(Secret) :- asking_of_unknown(Secret, _), answered(Secret, is(name(_)), yes).
unknowable(Secret, identity) :-
    has_unloaded_name(Secret), asking_of_unknown(Secret, Question), not name_question(Question).

% 614.1, 603.2: a card that would have replaced or triggered on its move can't be found to have moved after the fact,
% so that case is refused.
unknowable(Secret, identity) :-
    identity_is(Card), asking_of_unknown(Secret, _), unseen(Object, Secret), zone(Object, Zone), Zone != library,
    reacts_to_own(Card, (move(Zone); arrive(Zone))).

% A question about an unknown card's name or identity tries each of its options.
{ identity_is(Card) : identity_option(Card) } = 1 :- asking_of_unknown(_, (identity; is(name(_)))).
named_as_card(Secret, Card) :- identity_is(Card), agrees_with_answers(Card), asking_of_unknown(Secret, _).
answer_given(Secret, is(name(Name)), no) :- identity_is(some_other), asking_of_unknown(Secret, is(name(Name))).
several_answers :- asking_of_unknown(_, _), 2 { identity_option(_) }.

% If it matters which card it is and it is none that is loaded, or anything else can't be told, the answer is refused.
unknowable(Secret, identity) :- identity_is(some_other), asking_of_unknown(Secret, identity).
unsupported(depends_on_unknown(Player, Words)) :-
    unknowable(Secret, Words), unseen(Object, Secret), zone(Object, _), owner(Object, Player).

% An unknown pile may have none of what is asked about. If it has some there is no telling how many, so that is refused.
{ pile_has_some } :-
    asking_card(Secret, (is(_); measures(_, _, _))), pile_secret(Secret, _), dealt_from(Secret, any_card).
asking_of_unknown_pile(Secret, Question) :-
    asking_card(Secret, Question), pile_secret(Secret, _), dealt_from(Secret, any_card).
pile_has_none(Secret, Question) :-
    asking_of_unknown_pile(Secret, Question), Question = (is(_); measures(_, _, _)), not pile_has_some.
add(answered(Secret, Question, no)) :- pile_has_none(Secret, Question).
unknowable(Secret, whether(Question)) :- pile_has_some, asking_of_unknown_pile(Secret, Question).
unknowable(Secret, Question) :- asking_of_unknown_pile(Secret, Question), Question = (identity; measure(_)).

% Any other question is put to a made-up card.
% Only its card types, and the parts that have been asked about, are chosen.
making_up(Secret, Question) :-
    asking_of_unknown(Secret, Question), Question != identity, not name_question(Question),
    not has_unloaded_name(Secret).
put_to_made_up_card(Question) :- making_up(_, _), answers_needed(Question).
{ made_up(line(Line)) : type_line(Line, _) } = 1 :- making_up(_, _).
made_up_may_have(Quality) :-
    put_to_made_up_card(is(Quality)), Quality = (subtype(_); supertype(_); keyword(_); color(_)).
made_up_may_have(color(Color)) :- put_to_made_up_card(is(Quality)), color_count(Quality, _, _), color(Color).
{ made_up(Quality) } :- made_up_may_have(Quality).
{ made_up(size(Stat, Least..Most)) } = 1 :-
    put_to_made_up_card(Question), measured_by(Question, Stat), printed_range(Stat, Least, Most).
made_type(Type) :- made_up(line(Line)), type_line(Line, Type).

% 205.3d, 205.3k, 308.2: a subtype needs its card type.
% Kindreds share creature types, and instants and sorceries share spell types.
subtype_allowed(Subtype) :- made_type(Type), subtype_of(Subtype, Type), made_up_may_have(subtype(Subtype)).
subtype_allowed(Subtype) :- made_type(kindred), subtype_of(Subtype, creature), made_up_may_have(subtype(Subtype)).
subtype_allowed(Subtype) :-
    made_type(instant; sorcery), made_up_may_have(subtype(Subtype)), subtype_of(Subtype, Type),
    not permanent_type(Type).
:- made_up(subtype(Subtype)), not subtype_allowed(Subtype).

% Every basic card in print is a land with no color or keyword, isn't legendary, and has at most one subtype,
% a basic one.
:- made_up(supertype(basic)), not made_up(line(land)).
:- made_up(supertype(basic)), made_up(color(_); keyword(_); supertype(legendary)).
:- made_up(supertype(basic)), made_up(subtype(Subtype)), not basic_land_type(Subtype, _).
:- made_up(supertype(basic)), 2 { made_up(subtype(_)) }.

% 202.1b, 208.1: a land has no mana cost, so its mana value is 0. Only a creature card is given power and toughness.
% So an unknown card is never supposed to be a Vehicle or other noncreature card with those printed on it.
:- made_up(size(mana_value, Value)), Value > 0, made_type(land).
made_size(mana_value, Value) :- made_up(size(mana_value, Value)).
made_size(Stat, Number) :- made_up(size(Stat, Number)), made_type(creature).

% A quality or comparison is true of the made-up card if the parts that were chosen make it so.
true_of_made_up_card(is(Quality)) :- made_up(Quality), put_to_made_up_card(is(Quality)).
true_of_made_up_card(is(type(Type))) :- made_type(Type).
true_of_made_up_card(is(permanent_card)) :- made_type(Type), permanent_type(Type).
true_of_made_up_card(is(Quality)) :-
    put_to_made_up_card(is(Quality)), color_count(Quality, Least, Most),
    Least <= #count { Color : made_up(color(Color)) } <= Most.
asked_comparison(Least..Most, Operator, Number) :-
    put_to_made_up_card(measures(Stat, Operator, Number)), printed_range(Stat, Least, Most).
true_of_made_up_card(measures(Stat, Operator, Number)) :-
    made_size(Stat, Own), put_to_made_up_card(measures(Stat, Operator, Number)), compares(Own, Operator, Number).

% The made-up card must agree with all the earlier answers, and then answers the new question.
made_answer(Question, yes) :- true_of_made_up_card(Question), put_to_made_up_card(Question).
made_answer(Question, no) :-
    put_to_made_up_card(Question), not true_of_made_up_card(Question), not asks_for_number(Question).
asks_for_number(measure(Stat)) :- put_to_made_up_card(measure(Stat)).
made_answer(measure(Stat), Number) :- made_size(Stat, Number), put_to_made_up_card(measure(Stat)).
made_answer(measure(Stat), none) :- put_to_made_up_card(measure(Stat)), not made_size(Stat, _).
:- making_up(Secret, _), answered(Secret, Question, Answer), not made_answer(Question, Answer).
answer_given(Secret, Question, Answer) :- making_up(Secret, Question), made_answer(Question, Answer).
several_answers :- making_up(_, _).

#program cards.

% These are the combinations of card types, and the ranges of numbers, that cards in print have.
%@ type_line(Line, Type): some card in print has just the card types of this line, and Type is one of them
%@ printed_range(Stat, Least, Most): no card in print has a value of this stat outside the range
type_line(Type, Type) :- permanent_type(Type).
type_line(instant, instant; sorcery, sorcery).
two_types(artifact, (creature; enchantment; land; planeswalker); enchantment, (creature; land); land, creature).
two_types(kindred, (artifact; enchantment; instant; sorcery); instant, sorcery).
type_line(and(First, Second), (First; Second)) :- two_types(First, Second).
printed_range(mana_value, 0, 16; power, -1, 20; toughness, -1, 30).
