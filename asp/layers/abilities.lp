% Layer 6: effects that add and remove abilities.

% 113.10, 113.2c: each effect that grants an ability grants an instance of its own, along with any keyword for it.
%! gains(Text): has "<Text>"
gives(e(Context, Set), Object, ability(Ability, Context)) :-
    applied_to(e(Context, Set), Object, gains(Text)), gives_ability(Text, Ability).
gives(e(Context, Set), Object, keyword(Keyword)) :-
    applied_to(e(Context, Set), Object, gains(Text)), gives_keyword(Text, Keyword),
    not never_grants(Context, Object, Keyword).

% 613.1f: if a granted ability itself adds or removes abilities, the layer is gone through again to apply it.
then(next, applying(ability_layer)) :-
    applying(ability_layer), gives(_, _, ability(Ability, _)), static_change(Ability, _, ability_layer, _).

% 113.10, 201.5b: an object can have the activated abilities of others, and those then speak of it. That is refused
% for a resolved effect, which would have to fix the abilities as it is created.
%@ would_lend_ability(Effect, Object, Ability, Lender): Effect would give Object the activated Ability that Lender has
%! borrows_activated(Set): has all activated abilities of <Set>
would_lend_ability(Effect, Object, Ability, Lender) :-
    pending(Effect, borrows_activated(Set)), effect_value(Effect, Object, Set, Lender), zone(Lender, _),
    has(Lender, ability(Ability, _)), activation_cost(Ability, _).
gives(e(Context, Set), Object, ability(Ability, lent(Context, Lender))) :-
    applied_now(e(Context, Set)), would_lend_ability(e(Context, Set), Object, Ability, Lender).
unsupported(missing_rule("611.2c")) :- creating(_, _, Static), changes(Static, _, _, borrows_activated(_)).

% 201.5a: in a granted ability, the name of the object that granted it means that one object. The ability is refused
% if it isn't known which object that was.
%! granter: the object that grants this ability
named_roles(granter).
binding(on(Object, Ability, on(Granter, Static, Origin)), granter, Granter) :-
    context(on(Object, Ability, on(Granter, Static, Origin))), names_granter.
add(remembers(new(effect), granter, Source)) :-
    names_granter, creating(Context, _, _), covers(_, _), binding(Context, this, Source).
binding(on(Object, Ability, Effect), granter, Source) :-
    context(on(Object, Ability, Effect)), remembers(Effect, granter, Source).
unsupported(missing_rule("201.5a")) :- asked(Context, the(granter)), not binding(Context, granter, _).

% 113.10b: losing a keyword removes every instance of it, and of the abilities that it stands for.
%! loses(Keyword): loses <Keyword>
clears(Effect, Object, keyword(Keyword)) :- applied_to(Effect, Object, loses(Keyword)).
in_class(keyword(Keyword), keyword(Keyword)) :- might_be_removed(keyword(Keyword)).
in_class(ability(Ability, Origin), keyword(Keyword)) :-
    might_be_removed(ability(Ability, Origin)), keyword_of(Ability, Keyword).

% 113.10: "loses all abilities" removes every ability and keyword.
%! loses_all_abilities: loses all abilities
clears(Effect, Object, own_abilities) :- applied_to(Effect, Object, loses_all_abilities).

% 613.8a: losing all abilities, or a keyword that has an effect in this layer, can end another effect's existence.
removes_abilities(loses(Keyword)) :-
    modification(loses(Keyword)), keyword_of(Ability, Keyword), static_change(Ability, _, ability_layer, _).
removes_abilities(loses_all_abilities) :- modification(loses_all_abilities).

% 113.11: an object that can't have a keyword loses it. That applies after the rest of the layer, whatever the
% timestamps.
%@ [view] cant_have_keyword(Object, Keyword): an effect says that Object can't have Keyword
%! cant_have(Keyword): can't have or gain <Keyword>
clears(Effect, Object, keyword(Keyword)) :- applied_to(Effect, Object, cant_have(Keyword)).
add(cant_have_keyword(Object, Keyword)) :- applied_to(_, Object, cant_have(Keyword)).

% 113.11: an effect that is created while an object can't have a keyword never grants it that keyword, even later.
%@ never_grants(Effect, Object, Keyword): Object couldn't have Keyword when Effect was created
add(never_grants(new(effect), Object, Keyword)) :-
    creating(_, _, Static), changes(Static, Set, _, gains(Text)), gives_keyword(Text, Keyword),
    covers(Set, Object), cant_have_keyword(Object, Keyword).
del(never_grants(Effect, Object, Keyword)) :- departing(Object), never_grants(Effect, Object, Keyword).

#program anywhere.
% 613.1f: adding and removing abilities applies in layer 6, with "can't have" at its end.
layer_of(cant_have(Keyword), cant_have_layer) :- modification(cant_have(Keyword)).
layer_of(gains(Text), ability_layer) :- modification(gains(Text)).
layer_of(loses(Keyword), ability_layer) :- modification(loses(Keyword)).
layer_of(loses_all_abilities, ability_layer) :- modification(loses_all_abilities).
layer_of(borrows_activated(Set), ability_layer) :- modification(borrows_activated(Set)).
change_reads(borrows_activated(Set), Set) :- modification(borrows_activated(Set)).

#program cards.
% The object that grants an ability is tracked only if a card speaks of it.
%@ names_granter: a loaded card grants an ability that speaks of the object that granted it
names_granter :- term(the(granter)).
