% 613.1f: layer 6, abilities.

% 113.2c: each effect that grants an ability grants an instance of its own.
%! gains(Text): has "<Text>"
gives(e(Context, Set), Object, ability(Ability, Context)) :-
    applied_to(e(Context, Set), Object, gains(Text)), confers(Text, Ability).
gives(e(Context, Set), Object, keyword(Keyword)) :-
    applied_to(e(Context, Set), Object, gains(Text)), confers_keyword(Text, Keyword),
    not withheld(Context, Object, Keyword).
then(next, applying(60)) :- applying(60), gives(_, _, ability(Ability, _)), static_change(Ability, _, 60, _).

% 113.10, 201.5b: an object can have the activated abilities of others, which then speak of it.
%! borrows_activated(Set): has all activated abilities of <Set>
%@ borrowed(Effect, Object, Ability, Lender): the effect would give the object this ability
borrowed(Effect, Object, Ability, Lender) :-
    pending(Effect, borrows_activated(Set)), reading(Effect, Object, Set, Lender), zone(Lender, _),
    has(Lender, ability(Ability, _)), activation_cost(Ability, _).
gives(e(Context, Set), Object, ability(Ability, lent(Context, Lender))) :-
    in_turn(e(Context, Set)), borrowed(e(Context, Set), Object, Ability, Lender).
unsupported(missing_rule("611.2c")) :- creating(_, _, Static), changes(Static, _, _, borrows_activated(_)).

% 201.5a: in a granted ability, a name means the source of the effect that grants it.
%! granter: the object that grants this ability
%@ names_granter: a loaded card grants an ability that speaks of it
named_roles(granter).
binding(on(Object, Ability, on(Granter, Static, Origin)), granter, Granter) :-
    context(on(Object, Ability, on(Granter, Static, Origin))), names_granter.
add(remembers(new(effect), granter, Source)) :-
    names_granter, creating(Context, _, _), covers(_, _), binding(Context, this, Source).
binding(on(Object, Ability, Effect), granter, Source) :-
    context(on(Object, Ability, Effect)), remembers(Effect, granter, Source).
unsupported(missing_rule("201.5a")) :- asked(Context, the(granter)), not binding(Context, granter, _).

% 113.10b: removing an ability removes every instance of it.
%! loses(Keyword): loses <Keyword>
clears(Effect, Object, keyword(Keyword)) :- applied_to(Effect, Object, loses(Keyword)).
in_class(keyword(Keyword), keyword(Keyword)) :- at_stake(keyword(Keyword)).
in_class(ability(Ability, Origin), keyword(Keyword)) :-
    at_stake(ability(Ability, Origin)), keyword_of(Ability, Keyword).

%! loses_all_abilities: loses all abilities
clears(Effect, Object, own_abilities) :- applied_to(Effect, Object, loses_all_abilities).
removes_abilities(loses(Keyword)) :-
    modification(loses(Keyword)), keyword_of(Ability, Keyword), static_change(Ability, _, 60, _).
removes_abilities(loses_all_abilities) :- modification(loses_all_abilities).

% 113.11: "can't have" beats every effect that grants the ability.
%! cant_have(Keyword): can't have or gain <Keyword>
clears(Effect, Object, keyword(Keyword)) :- applied_to(Effect, Object, cant_have(Keyword)).

% 113.11: an effect created meanwhile never grants it, even once the object could have it again.
%@ [view] denied(Object, Keyword): the object can't have this keyword
%@ withheld(Effect, Object, Keyword): it couldn't when the effect was created
add(denied(Object, Keyword)) :- applied_to(_, Object, cant_have(Keyword)).
add(withheld(new(effect), Object, Keyword)) :-
    creating(_, _, Static), changes(Static, Set, _, gains(Text)), confers_keyword(Text, Keyword),
    covers(Set, Object), denied(Object, Keyword).
del(withheld(Effect, Object, Keyword)) :- departing(Object), withheld(Effect, Object, Keyword).

#program anywhere.
layer_of(cant_have(Keyword), 61) :- modification(cant_have(Keyword)).
layer_of(gains(Text), 60) :- modification(gains(Text)).
layer_of(loses(Keyword), 60) :- modification(loses(Keyword)).
layer_of(loses_all_abilities, 60) :- modification(loses_all_abilities).
layer_of(borrows_activated(Set), 60) :- modification(borrows_activated(Set)).
change_reads(borrows_activated(Set), Set) :- modification(borrows_activated(Set)).

#program cards.
names_granter :- term(the(granter)).
