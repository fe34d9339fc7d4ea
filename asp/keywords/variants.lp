% 702: keywords that come in variants, such as "hexproof from black", and the bare names that cover them.
#program cards.

% 702.11d, 702.14a, 702.16a, 702.164a: hexproof, landwalk, protection and toxic each cover all their variants.
%! protection: protection
%! toxic: toxic
%@ bare_name(Keyword, Name): the keyword is a variant of the one with this name, as toxic 2 is of toxic
bare_name(hexproof(Filter), hexproof) :- keyword(hexproof(Filter)).
bare_name(protection(Filter), protection) :- keyword(protection(Filter)).
bare_name(protection(Filter, Spared), protection) :- keyword(protection(Filter, Spared)).
bare_name(landwalk(Filter), landwalk) :- keyword(landwalk(Filter)).
bare_name(toxic(Count), toxic) :- keyword(toxic(Count)).

#program base.

% 702.11e: an effect that looks for a keyword by its bare name finds any variant, and one that removes it removes all.
quality(Object, keyword(Name)) :-
    asked_quality(keyword(Name)), has(Object, keyword(Keyword)), bare_name(Keyword, Name).
in_class(keyword(Keyword), keyword(Name)) :- at_stake(keyword(Keyword)), bare_name(Keyword, Name).
in_class(ability(Ability, Origin), keyword(Name)) :-
    at_stake(ability(Ability, Origin)), keyword_of(Ability, Keyword), bare_name(Keyword, Name).
