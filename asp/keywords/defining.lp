% 702: keywords that are characteristic-defining abilities.
#program cards.

% 702.73a: changeling is a characteristic-defining ability (604.3) that gives its object all the creature types.
%! changeling: changeling
means(changeling, static(defining(all_subtypes(creature)))) :- keyword(changeling).

% 702.114a: devoid is a characteristic-defining ability (604.3) that makes its object colorless.
%! devoid: devoid
means(devoid, static(defining(sets_color(mana_type(c))))) :- keyword(devoid).
