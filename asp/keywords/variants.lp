% 702: keywords that come in variants, such as "hexproof from black", and the bare names that cover them.
#program cards.

% 702.11d, 702.14a, 702.16a, 702.164a: hexproof, landwalk, protection and toxic each cover all their variants.
%! protection: protection
%! toxic: toxic
%@ variant_of(Keyword, Name): the keyword is a variant of the one with this name, as toxic 2 is of toxic
variant_of(hexproof(Filter), hexproof) :- keyword(hexproof(Filter)).
variant_of(protection(Filter), protection) :- keyword(protection(Filter)).
variant_of(protection(Filter, Spared), protection) :- keyword(protection(Filter, Spared)).
variant_of(landwalk(Filter), landwalk) :- keyword(landwalk(Filter)).
variant_of(toxic(Count), toxic) :- keyword(toxic(Count)).

#program base.

% 702.11e: an effect that looks for a keyword by its bare name finds any variant, and one that removes it removes all.
quality(Object, keyword(Name)) :-
    asked_quality(keyword(Name)), has(Object, keyword(Keyword)), variant_of(Keyword, Name).
in_class(keyword(Keyword), keyword(Name)) :- might_be_removed(keyword(Keyword)), variant_of(Keyword, Name).
in_class(ability(Ability, Origin), keyword(Name)) :-
    might_be_removed(ability(Ability, Origin)), keyword_of(Ability, Keyword), variant_of(Keyword, Name).
