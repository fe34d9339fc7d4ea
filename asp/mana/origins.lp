% The tag on each mana, which keeps its riders and the kind of source that it came from.

% 106.3: mana remembers its source if it has riders, or if a loaded card asks about mana from that kind of source.
%@ source_is_tracked(Object): a loaded card could ask whether mana came from a source like this object
source_is_tracked(Object) :- tracked_quality(Quality), has(Object, Quality).
made_with_riders(Event, Source, Riders) :- happening(Event, produce, Source, _, _), detail(Event, riders(Riders)).
made_with_riders(Event, Source, nothing) :-
    happening(Event, produce, Source, _, _), source_is_tracked(Source), not detail(Event, riders(_)).

% The tag is marked(Source, Riders) for such mana, and `plain` for any other. Mana with no riders, from a source with
% just one of the qualities that cards ask about, is tagged from(Quality), so that like mana stays interchangeable.
%@ tag_of(Event, Tag): the mana that this event makes gets this tag
only_tracked_quality(Event, Quality) :-
    made_with_riders(Event, Source, nothing), tracked_quality(Quality), has(Source, Quality),
    #count { Other : tracked_quality(Other), has(Source, Other) } = 1.
tag_of(Event, marked(Source, Riders)) :- made_with_riders(Event, Source, Riders), not only_tracked_quality(Event, _).
tag_of(Event, from(Quality)) :- only_tracked_quality(Event, Quality).
tag_of(Event, plain) :- happening(Event, produce, _, _, _), not made_with_riders(Event, _, _).

% In a payment, the tag says what kind of source the mana came from. Coming from one doesn't restrict it.
%@ came_from_source_with(Tag, Quality): mana with this tag, in the payer's pool, came from a source with this quality
came_from_source_with(from(Quality), Quality) :- paying(_, _), tracked_quality(Quality).
came_from_source_with(marked(Source, Riders), Quality) :-
    paying(_, Player), pool(Player, _, marked(Source, Riders), _), tracked_quality(Quality), has(Source, Quality).
spendable(from(Quality)) :- came_from_source_with(from(Quality), Quality).

% 107.4h: snow mana is mana of any type from a snow source. paying.lp spends it on {S}.
%! snow_mana: snow
%@ snow_tag(Tag): mana with this tag came from a snow source
snow_tag(Tag) :- came_from_source_with(Tag, supertype(snow)).

% 601.2h: a spell that says "spend only mana produced by creatures" can't be paid for with any other mana.
%! only_mana_from(Quality): spend only mana from <Quality> sources on it
:- paying(Spell, _), in_force(on(Spell, _, _), only_mana_from(Quality)), mana_paid(_, Tag, _),
    not came_from_source_with(Tag, Quality).

#program cards.
% The kinds of source that matter are snow, if a card has {S}, and those that a card names.
%@ tracked_quality(Quality): a loaded card asks whether mana came from a source with this quality
tracked_quality(supertype(snow)) :- term(snow_mana).
tracked_quality(Quality) :- term(mana_from(Quality); only_mana_from(Quality)).

% 113.6e: a limit on the mana that pays for a spell works on the stack.
functions_only_in(Ability, stack) :- static_rule(Ability, _, only_mana_from(_)).
