% 604.3: keywords that define a characteristic.
#program cards.

% 702.73a: changeling.
%! changeling: changeling
means(changeling, static(defining(all_subtypes(creature)))) :- keyword(changeling).

% 702.114a: devoid.
%! devoid: devoid
means(devoid, static(defining(sets_color(mana_type(c))))) :- keyword(devoid).
