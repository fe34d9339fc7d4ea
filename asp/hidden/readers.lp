% The descriptions that read a card's characteristics, and the question that each asks of an unseen card. Until the card
% has answered, it is in doubt for that description (late/doubt.lp). The descriptions are in expressions/qualities.lp.

% A description may mean any unseen card. A pile in a library is meant only by one that speaks of libraries,
% or points at it.
reading_expressions :- context(_).
unseen_in_scope(Object, Secret) :- reading_expressions, characteristics_open(Object, Secret), not copies(Object, _).
unseen_in_scope(Pile, Secret) :- piles_in_scope, characteristics_open(Pile, Secret).
unseen_in_scope(Pile, Secret) :-
    context(Context), pile_secret(Secret, Pile), binding(Context, Role, Pile), Role != candidate.
unseen_in_scope(Pile, Secret) :- reading_expressions, pile_secret(Secret, Pile), not zone(Pile, library).
piles_in_scope :- expression(is(zone(library)); non(zone(_)); findable(_, _, _)).
any_unseen_in_scope :- unseen_in_scope(_, _).

% 109.3: a description of a name, type, color or keyword asks an unseen card just that.
% With a `yes`, it has the quality.
%@ reads_card(Context, Set, Question): whether an unseen card is in the set turns on its answer to this question
printed_quality(Quality) :-
    any_unseen_in_scope, asked_quality(Quality),
    Quality = (name(_); type(_); subtype(_); supertype(_); color(_); keyword(_); permanent_card; colorless; monocolored;
        multicolored).
reads_card(Context, Set, is(Quality)) :-
    printed_quality(Quality), asked(Context, Set), Set = (is(Quality); non(Quality)).
quality(Object, Quality) :-
    asked_quality(Quality), answered(Secret, is(Quality), yes), characteristics_open(Object, Secret).

% "With no abilities" and "has an Adventure" need the card named. "Outlaw" asks about each of its creature types.
reads_card(Context, Set, identity) :-
    any_unseen_in_scope, asked(Context, Set), Set = (is(Quality); non(Quality)),
    Quality = (without_abilities; has_an_adventure).
reads_card(Context, outlaw, is(subtype(Subtype))) :- any_unseen_in_scope, asked(Context, outlaw), outlaw_type(Subtype).

% A comparison of mana value, power or toughness asks just that. One of odd and even, or of mana symbols, needs the card
% named. A number that a card has answered with is its number.
printed_stat(mana_value; power; toughness) :- any_unseen_in_scope.
stat_needs_identity(Stat) :- any_unseen_in_scope, asked_stat(Stat), Stat = (parity(_); symbols_of(_)).
comparison_question(Context, whose(Stat, Operator, Amount), measures(Stat, Operator, Number)) :-
    printed_stat(Stat), asked(Context, whose(Stat, Operator, Amount)), value(Context, Amount, Number),
    not undefined(Context, Amount).
reads_card(Context, Set, Question) :- comparison_question(Context, Set, Question).
reads_card(Context, whose(Stat, Operator, Amount), identity) :-
    stat_needs_identity(Stat), asked(Context, whose(Stat, Operator, Amount)).
stat(Object, Stat, Number) :-
    asked_stat(Stat), answered(Secret, measure(Stat), Number), Number != none, characteristics_open(Object, Secret).

% "Of that color", name or type asks about each value in turn.
sought_value(Context, of_color(Colors), color(Color)) :-
    any_unseen_in_scope, asked(Context, of_color(Colors)), fits(Context, Colors, Color).
sought_value(Context, of_name(Names), name(Name)) :-
    any_unseen_in_scope, asked(Context, of_name(Names)), fits(Context, Names, Name).
sought_value(Context, of_type(Types), subtype(Type)) :-
    any_unseen_in_scope, asked(Context, of_type(Types)), fits(Context, Types, Type), subtype_of(Type, _).
sought_value(Context, of_type(Types), type(Type)) :-
    any_unseen_in_scope, asked(Context, of_type(Types)), fits(Context, Types, Type), type_line(_, Type).

% "Shares a name", color or type with something asks about each value that the other thing has.
sought_value(Context, sharing(Aspect, Set), Characteristic) :-
    any_unseen_in_scope, value_to_share(Context, Aspect, Set, Value), aspect_value(Aspect, Value, Characteristic).
aspect_value(by_name, Name, name(Name)) :- any_unseen_in_scope, value_to_share(_, by_name, _, Name).
aspect_value(by_color, Color, color(Color)) :- any_unseen_in_scope, color(Color).
aspect_value(by_card_type, Type, type(Type)) :- any_unseen_in_scope, type_line(_, Type).
aspect_value(by_permanent_type, Type, type(Type)) :- any_unseen_in_scope, permanent_type(Type).
aspect_value(Aspect, Subtype, subtype(Subtype)) :-
    any_unseen_in_scope, value_to_share(_, Aspect, _, Subtype),
    Aspect = (by_creature_type; by_land_type; by_basic_land_type).

% A card fits if it has said `yes` to one of the values, or to the comparison. Other ways of sharing need it named.
reads_card(Context, Set, is(Characteristic)) :- sought_value(Context, Set, Characteristic).
reads_card(Context, sharing(values_of(Stat), Set), identity) :-
    any_unseen_in_scope, asked(Context, sharing(values_of(Stat), Set)).
reads_card(Context, Set, identity) :- any_unseen_in_scope, asked(Context, Set), Set = (kin_to_entrant; color_of_choice).
fits(Context, Set, Object) :-
    sought_value(Context, Set, Characteristic), answered(Secret, is(Characteristic), yes),
    characteristics_open(Object, Secret).
fits(Context, Set, Object) :-
    comparison_question(Context, Set, Question), answered(Secret, Question, yes), characteristics_open(Object, Secret).

% A chosen value that is itself open is settled before any unseen card is compared with it.
unsure(Context, Whole, Object, Task) :-
    unsure_in_part(Context, Whole, chosen(_), _, Task), Whole = (of_type(_); of_color(_); of_name(_)),
    unseen_in_scope(Object, _).

% 613.1: effects can change a card in any zone. If one may have changed the answer, the card is named, and the layers
% then apply as usual. Otherwise the card is in doubt until it has answered.
answer_may_be_altered(Object, Question) :-
    reads_card(_, _, Question), question_layer(Question, Layer), unseen_in_scope(Object, _),
    has(Object, altered(Layer)).
unsure(Context, Set, Object, asking_card(Secret, identity)) :-
    reads_card(Context, Set, Question), answer_may_be_altered(Object, Question), unseen_in_scope(Object, Secret).
unsure(Context, Set, Object, asking_card(Secret, Question)) :-
    reads_card(Context, Set, Question), unseen_in_scope(Object, Secret), not answered(Secret, Question, _),
    not answer_may_be_altered(Object, Question).

% Whatever reads the types or numbers of one unseen card has it answer first,
% or named if an effect may have changed those.
%@ must_answer(Context, Object, Question): something that is read in this context needs the unseen card's answer
%@ may_be_asked(Object, Secret, Question): the task needs to know whether the unseen card has yet to answer this
%@ yet_to_answer(Object, Question, Task): the unseen card has yet to answer the question, and the task would ask it
may_be_asked(Object, Secret, Question) :- must_answer(_, Object, Question), unseen_in_scope(Object, Secret).
types_or_size_altered(Object) :- may_be_asked(Object, _, _), has(Object, altered(type_layer; pt_layer)).
yet_to_answer(Object, Question, asking_card(Secret, identity)) :-
    may_be_asked(Object, Secret, Question), types_or_size_altered(Object).
yet_to_answer(Object, Question, asking_card(Secret, Question)) :-
    may_be_asked(Object, Secret, Question), not answered(Secret, Question, _), not types_or_size_altered(Object).
must_settle(Context, Task) :- must_answer(Context, Object, Question), yet_to_answer(Object, Question, Task).

% An effect that reaches an unseen card, or may, marks it as altered in that layer.
%! altered(Layer): changed by an effect
effect_may_reach(Object) :- pending(Effect, _), reaches(Effect, Object), unseen(Object, _).
effect_may_reach(Object) :-
    unsure(Context, Set, Object, _), starts_to_apply(e(Context, Set)), unseen(Object, _), zone(Object, _).
add(has(Object, altered(Layer))) :- effect_may_reach(Object), current_layer(Sublayer), within_layer(Sublayer, Layer).
