% Takes the text of static abilities and continuous effects apart, into changes to objects and changes to the rules.

#program anywhere.
% A text is split into clauses at each "and". A clause has the conditions of every "as long as" around it.
%! while(Condition, Static): as long as <Condition>, <Static>
%! once(Static): the next time only, <Static>
static_clause(Static, always, Static) :- static_text(Static).
static_clause(Static, Condition, (First; Second)) :- static_clause(Static, Condition, and(First, Second)).
static_clause(Static, Condition, Inner) :- static_clause(Static, always, while(Condition, Inner)).
static_clause(Static, and(Outer, Condition), Inner) :-
    static_clause(Static, Outer, while(Condition, Inner)), Outer != always.
static_clause(Static, Condition, Inner) :- static_clause(Static, Condition, once(Inner)).
static_clause(Static, Condition, Inner) :- static_clause(Static, Condition, retaining(Inner)).

% 611.3a: a clause that affects objects makes a change to a set of them. Under a condition, the set is empty while the
% condition is false.
%! affects(Set, Change): <Set> <Change>
change_part(Static, Set, Change, ordinary) :- static_clause(Static, always, affects(Set, Change)).
conditional_change(Static, Condition, Set, Change) :-
    static_clause(Static, Condition, affects(Set, Change)), Condition != always.
change_part(Static, provided(Condition, Set), Change, ordinary) :- conditional_change(Static, Condition, Set, Change).

% 604.3, 604.3a: a clause that defines its own object's characteristics is characteristic-defining, unless it has a
% condition.
%! defining(Change): this object always <Change>
conditional_change(Static, Condition, this, Change) :-
    static_clause(Static, Condition, defining(Change)), Condition != always.
change_part(Static, this, Change, characteristic_defining) :- static_clause(Static, always, defining(Change)).

% A change with several parts is split into them.
change_part(Static, Set, (First; Second), Sort) :- change_part(Static, Set, and(First, Second), Sort).
change_part(Static, Set, adds_type(First; Second), Sort) :-
    change_part(Static, Set, adds_type(and(First, Second)), Sort).

% 205.1b: an object that "becomes" some types keeps its card types if it is "still" something, or if it becomes an
% artifact creature and isn't said to lose the others.
%! becomes(Kinds): becomes <Kinds>
%! sheds_types: loses all other card types
%! retaining(Static): <Static>, and still has its other types
new_kind(Static, Set, Kinds, Sort) :- change_part(Static, Set, becomes(Kinds), Sort).
new_kind(Static, Set, (First; Second), Sort) :- new_kind(Static, Set, and(First, Second), Sort).
retains(Static) :- static_clause(Static, _, retaining(_)).
keeps_types(Static, Set) :-
    new_kind(Static, Set, type(artifact), _), new_kind(Static, Set, type(creature), _),
    not change_part(Static, Set, sheds_types, _).
keeps_types(Static, Set) :- new_kind(Static, Set, _, _), retains(Static).

% 205.1a, 205.1b: "becomes" adds card types if the old ones are kept, and otherwise sets them. It adds subtypes if the
% object is "still" something, and otherwise sets them.
simple_change(Static, Set, adds_type(type(Type)), Sort) :-
    new_kind(Static, Set, type(Type), Sort), keeps_types(Static, Set).
simple_change(Static, Set, adds_type(subtype(Subtype)), Sort) :-
    new_kind(Static, Set, subtype(Subtype), Sort), retains(Static).
simple_change(Static, Set, sets_type(Type), Sort) :-
    new_kind(Static, Set, type(Type), Sort), not keeps_types(Static, Set).
simple_change(Static, Set, sets_subtype(Subtype), Sort) :-
    new_kind(Static, Set, subtype(Subtype), Sort), not retains(Static).

% A change that can't be split any further is simple.
%@ simple_change(Static, Set, Change, Sort): Static makes Change to Set, as `ordinary` or `characteristic_defining`
composite(and(First, Second)) :- change_part(_, _, and(First, Second), _).
composite(adds_type(and(First, Second))) :- change_part(_, _, adds_type(and(First, Second)), _).
composite(sheds_types) :- change_part(_, _, sheds_types, _).
composite(becomes(Kinds)) :- change_part(_, _, becomes(Kinds), _).
simple_change(Static, Set, Change, Sort) :- change_part(Static, Set, Change, Sort), not composite(Change).
modification(Change) :- simple_change(_, _, Change, _).

% 613.6: each simple change applies in its own layer.
changes(Static, Set, Layer, Change) :- simple_change(Static, Set, Change, ordinary), layer_of(Change, Layer).

% 613.3, 613.4a: a characteristic-defining change applies in the sublayer before the others of its kind. 604.3a: only
% types, colors, power and toughness can be defined, so any other change stays in its layer.
defined_in(type_layer, type_defining_layer; color_layer, color_defining_layer; pt_setting_layer, pt_defining_layer).
changes(Static, Set, Sublayer, Change) :-
    simple_change(Static, Set, Change, characteristic_defining), layer_of(Change, Layer), defined_in(Layer, Sublayer).
changes(Static, Set, Layer, Change) :-
    simple_change(Static, Set, Change, characteristic_defining), layer_of(Change, Layer), not defined_in(Layer, _).

% 613.11: a clause that holds no other clause, and changes no object, changes the rules.
wrapper(and(First, Second)) :- static_clause(_, _, and(First, Second)).
wrapper(while(Condition, Inner)) :- static_clause(_, _, while(Condition, Inner)).
wrapper(once(Inner)) :- static_clause(_, _, once(Inner)).
wrapper(retaining(Inner)) :- static_clause(_, _, retaining(Inner)).
wrapper(affects(Set, Change)) :- static_clause(_, _, affects(Set, Change)).
wrapper(defining(Change)) :- static_clause(_, _, defining(Change)).
changes_rules(Static, Condition, Rule) :-
    static_clause(Static, Condition, Rule), not wrapper(Rule), not tested_per_attacker(Condition, Rule).

% 508.5a: a restriction on blocking with a condition on the defending player tests it for each attacker separately.
tested_per_attacker(Condition, cant(block, Blockers, Attackers)) :-
    static_clause(_, Condition, cant(block, Blockers, Attackers)), names_defender(Condition).
changes_rules(Static, always, cant(block, Blockers, and(Attackers, attackers_if(Condition)))) :-
    static_clause(Static, Condition, cant(block, Blockers, Attackers)),
    tested_per_attacker(Condition, cant(block, Blockers, Attackers)).

#program base.
% 611.2c: a resolved effect that changes objects only under a condition is refused.
unsupported(missing_rule("611.2c")) :- creating(_, _, Static), conditional_change(Static, _, _, _).

% 205.1a: an effect by which an object loses its other card types is refused unless it gives a new one.
unsupported(missing_rule("205.1a")) :-
    creating(_, _, Static), change_part(Static, Set, sheds_types, _), not new_kind(Static, Set, type(_), _).

#program cards.
% 604.3a: an ability that says only what colors its own object is, or that it is every creature type, is
% characteristic-defining. 113.6a: it functions in every zone.
defines_itself(Ability, Change) :-
    text(Ability, static(affects(this, Change))), Change = (all_subtypes(creature); sets_color(any_color)).
defines_itself(Ability, sets_color(mana_type(Color))) :-
    text(Ability, static(affects(this, sets_color(mana_type(Color))))).
functions_only_in(Ability, anywhere) :- defines_itself(Ability, _).
static_meaning(Ability, defining(Change)) :- defines_itself(Ability, Change).

% 113.6c: an ability that says in which zone it doesn't function works in every other.
works_outside(Ability, Zone, Static) :-
    text(Ability, static(while(untrue(exists(and(this, and(still_there, is(zone(Zone)))))), Static))).
functions_only_in(Ability, anywhere) :- works_outside(Ability, _, _).
static_meaning(Ability, while(exists(and(this, non(zone(Zone)))), Static)) :- works_outside(Ability, Zone, Static).

% Any other static ability means what its text says, and has the changes and the rules of that text.
static_meaning(Ability, Static) :-
    text(Ability, static(Static)), not defines_itself(Ability, _), not works_outside(Ability, _, _).
static_text(Static) :- static_meaning(_, Static).
static_change(Ability, Set, Layer, Change) :- static_meaning(Ability, Static), changes(Static, Set, Layer, Change).
static_rule(Ability, Condition, Rule) :- text(Ability, static(Static)), changes_rules(Static, Condition, Rule).
conditional_on_stack(Ability) :-
    static_rule(Ability, Condition, _), Condition != always, works_in(Ability, stack).

% 604.3a, 613.4b: an ability that would define power or toughness, but that an effect can grant, is listed in layer 7b
% as well as 7a. applying.lp picks one of them for each instance.
%@ may_be_granted(Ability): Ability would define power or toughness if it were printed, but an effect may grant it
defines_size(Ability, Change) :-
    term(gains(Text)), gives_ability(Text, Ability), static_meaning(Ability, Static),
    changes(Static, this, pt_defining_layer, Change).
may_be_granted(Ability) :- defines_size(Ability, _).
static_change(Ability, this, pt_setting_layer, Change) :- defines_size(Ability, Change).

% An ability may change things in the layers of its own changes, and in those of the abilities that it grants.
%@ may_change(Ability, Layer): Ability, or one that it grants, has a change in Layer
may_change(Ability, Layer) :- static_change(Ability, _, Layer, _).
may_change(Ability, Layer) :-
    static_change(Ability, _, _, gains(Text)), gives_ability(Text, Granted), may_change(Granted, Layer).

% 613.7a: a card needs a timestamp if the order of one of its abilities can matter. It can't for additions to power and
% toughness, or for characteristic-defining abilities. Any permanent needs one if such an ability can be granted.
ability_order_matters(Ability) :-
    may_change(Ability, Layer), Layer != pt_modifying_layer, not static_meaning(Ability, defining(_)).
timestamp_matters(Card) :- face(Card, _, Face), face_has(Face, ability(Ability, _)), ability_order_matters(Ability).
all_timestamps_matter :- term(gains(Text)), gives_ability(Text, Ability), ability_order_matters(Ability).
all_timestamps_matter :- may_be_granted(_).

% A token needs no timestamp if none of its abilities changes anything in the layers.
%@ untimed_token(Face): Face is that of a token that an effect describes, and its timestamp can't matter
token_timestamp_matters(Face) :- token_face(_, Face), face_has(Face, ability(Ability, _)), may_change(Ability, _).
untimed_token(Face) :- token_face(_, Face), not token_timestamp_matters(Face).
