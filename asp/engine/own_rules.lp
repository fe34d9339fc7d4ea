% How the rulebook allows for a user's own rules, which may read what no loaded card would. It adds no rule of Magic.

%@ anything_may_be_watched: a user's rules could notice what no loaded card would, so it isn't passed over
%@ shortcuts_are_safe: a user's file says that its rules allow for all that the search leaves open or passes over

% Every event is shown to triggers.
proposed(new(event(Verb, Subject, Other)), Verb, Subject, Other) :-
    announce(Verb, Subject, Other, _), anything_may_be_watched.
then(trigger_on_announcements, noticing(new(batch), after)) :-
    announce(_, _, _, _), anything_may_be_watched, not batch_complete(_).
then(look_back_in_time, noticing(Batch, before)) :- batch_complete(Batch), anything_may_be_watched.
then(trigger_on_events, noticing(Batch, after)) :- performing(Batch), anything_may_be_watched, not hypothetical.

% A rule that reads a hidden card directly would find nothing, and one that counts a pile would count one card.
% For each such rule of a user's, judgecall adds one that derives `unsupported` from this.
%@ cant_be_read(Predicate, Subject): what Predicate says of Subject is only part of the truth
%! reads_hidden_card(File, Line): the rule at <File>:<Line> reads a card that is unknown, or whose place in a library is open
cant_be_read(has, Object) :- characteristics_open(Object, _).
cant_be_read((card; shows), Object) :- unseen(Object, _).
cant_be_read((depth; zone), Pile) :- copies(Pile, _).
cant_be_read(depth, Object) :-
    depth(Object, Depth), owner(Object, Player), depth(Other, Depth), owner(Other, Player), Other != Object.
cant_be_read(top_card, Player) :- top_cards_unsettled(Player).
cant_be_read(top_card, Player) :- player(Player), not needs_top_cards(Player, _).

#program cards.

% Mana and life may count for anything, and the records that only some cards need are kept.
mana_is_counted :- anything_may_be_watched.
life_is_counted :- anything_may_be_watched.
attacked_players_matter :- anything_may_be_watched.
being_alone_matters :- anything_may_be_watched.
combat_roles_matter :- anything_may_be_watched.
declarations_matter(attack; block) :- anything_may_be_watched.
declared_power_matters :- anything_may_be_watched.
what_is_attacked_matters :- anything_may_be_watched.
who_blocks_matters :- anything_may_be_watched.
effects_told_apart :- anything_may_be_watched.
mentions_cause :- anything_may_be_watched.
tracks_exile :- anything_may_be_watched.
tracks_last_attachments :- anything_may_be_watched.
tracks_put_onto_battlefield :- anything_may_be_watched.

% No shortcut looks at how much poison a player has: each allows for any poison counter being fatal. So they all stay
% exact under a rule that makes a player lose, in a check of state-based actions, for nothing but these facts.
%@ safe_ground_for_losing(Fact): a user's `would_lose` may read this. `loser` is its player, and `any` is anything
safe_ground_for_losing(checking; counters(loser, "poison", any); format(any); player(any); seat(any, any)).
