% Takes static abilities and continuous effects apart.
#program anywhere.

%! affects(Set, Change): <Set> <Change>
%! while(Condition, Static): as long as <Condition>, <Static>
%! defining(Change): this object always <Change>
%! once(Static): the next time only, <Static>
clause(Static, always, Static) :- static_text(Static).
clause(Static, Condition, (First; Second)) :- clause(Static, Condition, and(First, Second)).
clause(Static, Condition, Inner) :- clause(Static, always, while(Condition, Inner)).
clause(Static, and(Outer, Condition), Inner) :- clause(Static, Outer, while(Condition, Inner)), Outer != always.
clause(Static, Condition, Inner) :- clause(Static, Condition, once(Inner)).
clause(Static, Condition, Inner) :- clause(Static, Condition, retaining(Inner)).

part(Static, Set, Change, 0) :- clause(Static, always, affects(Set, Change)).
conditional(Static, Condition, Set, Change) :- clause(Static, Condition, affects(Set, Change)), Condition != always.
% 604.3a: an ability that sets a value only under a condition isn't characteristic-defining.
conditional(Static, Condition, this, Change) :- clause(Static, Condition, defining(Change)), Condition != always.
part(Static, provided(Condition, Set), Change, 0) :- conditional(Static, Condition, Set, Change).
% 613.3, 613.4a: within a layer, characteristic-defining abilities come first.
part(Static, this, Change, 1) :- clause(Static, always, defining(Change)).
part(Static, Set, (First; Second), Lead) :- part(Static, Set, and(First, Second), Lead).
part(Static, Set, adds_type(First; Second), Lead) :- part(Static, Set, adds_type(and(First, Second)), Lead).

% 205.1a, 205.1b: new types replace the old, unless the object is "still" something or becomes an artifact creature.
%! becomes(Kinds): becomes <Kinds>
%! sheds_types: loses all other card types
%! retaining(Static): <Static>, and still has its other types
new_kind(Static, Set, Kinds, Lead) :- part(Static, Set, becomes(Kinds), Lead).
new_kind(Static, Set, (First; Second), Lead) :- new_kind(Static, Set, and(First, Second), Lead).
retains(Static) :- clause(Static, _, retaining(_)).
keeps_types(Static, Set) :-
    new_kind(Static, Set, type(artifact), _), new_kind(Static, Set, type(creature), _),
    not part(Static, Set, sheds_types, _).
keeps_types(Static, Set) :- new_kind(Static, Set, _, _), retains(Static).
simple_change(Static, Set, adds_type(type(Type)), Lead) :-
    new_kind(Static, Set, type(Type), Lead), keeps_types(Static, Set).
simple_change(Static, Set, adds_type(subtype(Subtype)), Lead) :-
    new_kind(Static, Set, subtype(Subtype), Lead), retains(Static).
simple_change(Static, Set, sets_type(Type), Lead) :-
    new_kind(Static, Set, type(Type), Lead), not keeps_types(Static, Set).
simple_change(Static, Set, sets_subtype(Subtype), Lead) :-
    new_kind(Static, Set, subtype(Subtype), Lead), not retains(Static).

%@ simple_change(Static, Set, Change, Lead): one change that it makes, `Lead` layers early
composite(and(First, Second)) :- part(_, _, and(First, Second), _).
composite(adds_type(and(First, Second))) :- part(_, _, adds_type(and(First, Second)), _).
composite(sheds_types) :- part(_, _, sheds_types, _).
composite(becomes(Kinds)) :- part(_, _, becomes(Kinds), _).
simple_change(Static, Set, Change, Lead) :- part(Static, Set, Change, Lead), not composite(Change).
modification(Change) :- simple_change(_, _, Change, _).
changes(Static, Set, Layer - Lead, Change) :- simple_change(Static, Set, Change, Lead), layer_of(Change, Layer).

wrapper(and(First, Second)) :- clause(_, _, and(First, Second)).
wrapper(while(Condition, Inner)) :- clause(_, _, while(Condition, Inner)).
wrapper(once(Inner)) :- clause(_, _, once(Inner)).
wrapper(retaining(Inner)) :- clause(_, _, retaining(Inner)).
wrapper(affects(Set, Change)) :- clause(_, _, affects(Set, Change)).
wrapper(defining(Change)) :- clause(_, _, defining(Change)).
rules(Static, Condition, Rule) :- clause(Static, Condition, Rule), not wrapper(Rule), not by_attacker(Condition, Rule).
% 508.5a: a condition on the defending player is tested for each attacker that the rule could apply to.
by_attacker(Condition, cant(block, Blockers, Attackers)) :-
    clause(_, Condition, cant(block, Blockers, Attackers)), names_defender(Condition).
rules(Static, always, cant(block, Blockers, and(Attackers, attackers_if(Condition)))) :-
    clause(Static, Condition, cant(block, Blockers, Attackers)), by_attacker(Condition, cant(block, Blockers, Attackers)).

#program base.
unsupported(missing_rule("611.2c")) :- creating(_, _, Static), conditional(Static, _, _, _).
unsupported(missing_rule("205.1a")) :-
    creating(_, _, Static), part(Static, Set, sheds_types, _), not new_kind(Static, Set, type(_), _).

#program cards.
% 604.3a: an ability that says what colors or creature types its own object is, and no more, defines them.
self_evident(Ability, Change) :-
    text(Ability, static(affects(this, Change))), Change = (all_subtypes(creature); sets_color(any_color)).
self_evident(Ability, sets_color(mana_type(Color))) :-
    text(Ability, static(affects(this, sets_color(mana_type(Color))))).
special_zone(Ability, anywhere) :- self_evident(Ability, _).
% 113.6c: an ability that says where it doesn't function works everywhere else.
works_outside(Ability, Zone, Static) :-
    text(Ability, static(while(untrue(exists(and(this, and(still_there, is(zone(Zone)))))), Static))).
special_zone(Ability, anywhere) :- works_outside(Ability, _, _).
meaning(Ability, while(exists(and(this, non(zone(Zone)))), Static)) :- works_outside(Ability, Zone, Static).
meaning(Ability, defining(Change)) :- self_evident(Ability, Change).
meaning(Ability, Static) :-
    text(Ability, static(Static)), not self_evident(Ability, _), not works_outside(Ability, _, _).
static_text(Static) :- meaning(_, Static).
static_change(Ability, Set, Layer, Change) :- meaning(Ability, Static), changes(Static, Set, Layer, Change).
%@ may_be_granted(Ability): it would define power or toughness if it were printed, but an effect may grant it
defines_size(Ability, Change) :-
    term(gains(Text)), confers(Text, Ability), meaning(Ability, Static), changes(Static, this, 71, Change).
may_be_granted(Ability) :- defines_size(Ability, _).
static_change(Ability, this, 72, Change) :- defines_size(Ability, Change).
static_rule(Ability, Condition, Rule) :- text(Ability, static(Static)), rules(Static, Condition, Rule).
conditional_on_stack(Ability) :-
    static_rule(Ability, Condition, _), Condition != always, works_in(Ability, stack).

%@ may_change(Ability, Layer): the ability, or one that it grants, has a change in this layer
may_change(Ability, Layer) :- static_change(Ability, _, Layer, _).
may_change(Ability, Layer) :-
    static_change(Ability, _, _, gains(Text)), confers(Text, Granted), may_change(Granted, Layer).

% Additions to power and toughness come out the same in any order, and a defining ability meets only its own object's.
ordered(Ability) :- may_change(Ability, Layer), Layer != 73, not meaning(Ability, defining(_)).
timed(Card) :- face(Card, _, Face), face_has(Face, ability(Ability, _)), ordered(Ability).
%@ untimed_token(Face): a token that an effect describes, and whose timestamp can't matter
timed_face(Face) :- token_face(_, Face), face_has(Face, ability(Ability, _)), may_change(Ability, _).
untimed_token(Face) :- token_face(_, Face), not timed_face(Face).
everything_timed :- term(gains(Text)), confers(Text, Ability), ordered(Ability).
everything_timed :- may_be_granted(_).
