% 109.3: the descriptions and instructions that read a card's characteristics, and what each asks of an unseen card.

% A pile is meant only by a description that speaks of libraries, or points at it.
reading :- context(_).
in_scope(Object, Secret) :- reading, veiled(Object, Secret), not copies(Object, _).
in_scope(Pile, Secret) :- piles_in_scope, veiled(Pile, Secret).
in_scope(Pile, Secret) :- context(Context), pile_secret(Secret, Pile), binding(Context, Role, Pile), Role != candidate.
in_scope(Pile, Secret) :- reading, pile_secret(Secret, Pile), not zone(Pile, library).
piles_in_scope :- expression(is(zone(library)); non(zone(_)); findable(_, _, _)).
doubting :- in_scope(_, _).

%@ reads_card(Context, Set, Question): whether a card fits the set turns on this question
printed_quality(Quality) :-
    doubting, asked_quality(Quality),
    Quality = (name(_); type(_); subtype(_); supertype(_); color(_); keyword(_); permanent_card; colorless; monocolored;
        multicolored).
reads_card(Context, Set, is(Quality)) :- printed_quality(Quality), asked(Context, Set), Set = (is(Quality); non(Quality)).
reads_card(Context, Set, identity) :-
    doubting, asked(Context, Set), Set = (is(Quality); non(Quality)), Quality = (without_abilities; has_an_adventure).
reads_card(Context, outlaw, is(subtype(Subtype))) :- doubting, asked(Context, outlaw), outlaw_type(Subtype).
quality(Object, Quality) :- asked_quality(Quality), answered(Secret, is(Quality), yes), veiled(Object, Secret).

printed_stat(mana_value; power; toughness) :- doubting.
deep_stat(Stat) :- doubting, asked_stat(Stat), Stat = (parity(_); symbols_of(_)).
limit_of(Context, whose(Stat, Operator, Amount), measures(Stat, Operator, Number)) :-
    printed_stat(Stat), asked(Context, whose(Stat, Operator, Amount)), value(Context, Amount, Number),
    not undefined(Context, Amount).
reads_card(Context, Set, Question) :- limit_of(Context, Set, Question).
reads_card(Context, whose(Stat, Operator, Amount), identity) :- deep_stat(Stat), asked(Context, whose(Stat, Operator, Amount)).
stat(Object, Stat, Number) :-
    asked_stat(Stat), answered(Secret, measure(Stat), Number), Number != none, veiled(Object, Secret).

% What has a value is asked for each value in turn.
sought_value(Context, of_color(Colors), color(Color)) :- doubting, asked(Context, of_color(Colors)), fits(Context, Colors, Color).
sought_value(Context, of_name(Names), name(Name)) :- doubting, asked(Context, of_name(Names)), fits(Context, Names, Name).
sought_value(Context, of_type(Types), subtype(Type)) :-
    doubting, asked(Context, of_type(Types)), fits(Context, Types, Type), subtype_of(Type, _).
sought_value(Context, of_type(Types), type(Type)) :-
    doubting, asked(Context, of_type(Types)), fits(Context, Types, Type), type_line(_, Type).
sought_value(Context, sharing(Aspect, Set), Characteristic) :-
    doubting, shared(Context, Aspect, Set, Value), aspect_value(Aspect, Value, Characteristic).
%@ shared(Context, Aspect, Set, Value): something in the set has this value
aspect_value(by_name, Name, name(Name)) :- doubting, shared(_, by_name, _, Name).
aspect_value(by_color, Color, color(Color)) :- doubting, color(Color).
aspect_value(by_card_type, Type, type(Type)) :- doubting, type_line(_, Type).
aspect_value(by_permanent_type, Type, type(Type)) :- doubting, permanent_type(Type).
aspect_value(Aspect, Subtype, subtype(Subtype)) :-
    doubting, shared(_, Aspect, _, Subtype), Aspect = (by_creature_type; by_land_type; by_basic_land_type).
reads_card(Context, Set, is(Characteristic)) :- sought_value(Context, Set, Characteristic).
reads_card(Context, sharing(values_of(Stat), Set), identity) :- doubting, asked(Context, sharing(values_of(Stat), Set)).
reads_card(Context, Set, identity) :- doubting, asked(Context, Set), Set = (kin_to_entrant; color_of_choice).
fits(Context, Set, Object) :-
    sought_value(Context, Set, Characteristic), answered(Secret, is(Characteristic), yes), veiled(Object, Secret).
fits(Context, Set, Object) :- limit_of(Context, Set, Question), answered(Secret, Question, yes), veiled(Object, Secret).
% A value that is itself open is settled first.
unsure(Context, Whole, Object, Task) :-
    rising(Context, Whole, chosen(_), _, Task), Whole = (of_type(_); of_color(_); of_name(_)), in_scope(Object, _).

% 613.1: an effect that may change an unseen card marks it. What that could change is then read from the named card.
tampered(Object, Question) :-
    reads_card(_, _, Question), question_layer(Question, Layer), in_scope(Object, _), has(Object, altered(Layer)).
unsure(Context, Set, Object, asking_card(Secret, identity)) :-
    reads_card(Context, Set, Question), tampered(Object, Question), in_scope(Object, Secret).
unsure(Context, Set, Object, asking_card(Secret, Question)) :-
    reads_card(Context, Set, Question), in_scope(Object, Secret), not answered(Secret, Question, _),
    not tampered(Object, Question).

% The same, for what reads the types or numbers of one card.
%@ must_answer(Context, Object, Question): something that is read in this context needs the card's answer
%@ may_be_asked(Object, Secret, Question): the task needs to_ask for these
%@ to_ask(Object, Question, Task): the card has yet to answer this, and the task would have it do so
may_be_asked(Object, Secret, Question) :- must_answer(_, Object, Question), in_scope(Object, Secret).
reshaped(Object) :- may_be_asked(Object, _, _), has(Object, altered(4; 7)).
to_ask(Object, Question, asking_card(Secret, identity)) :- may_be_asked(Object, Secret, Question), reshaped(Object).
to_ask(Object, Question, asking_card(Secret, Question)) :-
    may_be_asked(Object, Secret, Question), not answered(Secret, Question, _), not reshaped(Object).
hinges(Context, Task) :- must_answer(Context, Object, Question), to_ask(Object, Question, Task).

may_reach(Object) :- pending(Effect, _), reaches(Effect, Object), unseen(Object, _).
may_reach(Object) :- unsure(Context, Set, Object, _), unlocked(e(Context, Set)), unseen(Object, _), zone(Object, _).
add(has(Object, altered((Layer + 1) / 10))) :- may_reach(Object), layer(Layer).
%! altered(Layer): changed by an effect
