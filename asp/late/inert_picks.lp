% A pick that only feeds a sacrifice or a discard says how many inert options it takes, but not which. An option is
% inert if nothing would notice it going, or staying for now. Which ones went is settled before anything could tell
% (removals.lp). The eager rule is in instructions/picks.lp.

%@ inert_option(Object): the pick leaves open whether it takes this object, whose going nothing would notice
%@ takes_inert_options(Count): the pick takes so many of its inert options, but not all of them
%@ removal_pending(Identity, Pick, Removal, Count): so many inert options are to go when the rest of this pick does
%@ checking_influence(Object): the task needs to know whether the object has any influence
%@ has_influence(Object): the object affects others, or state-based actions may have something to do with it

% When choices may stay open, the task looks for the ability whose pick only feeds a sacrifice or a discard.
picked_for(Identity, Pick) :- foreseeing_event(_), picking(Context, _, Pick, _, _), root_context(Context, Identity).
picking_ability(Identity, Ability) :- picked_for(Identity, _), stack_ability(Identity, Ability).
picking_ability(Spell, Ability) :- picked_for(Spell, _), has(Spell, ability(Ability, _)), spell_ability(Ability).
removing_by(Verb) :-
    picked_for(Identity, Pick), picking_ability(Identity, Ability), pick_only_feeds(Ability, Pick, Verb),
    foreseeing_event(Verb), not history_needs_the_card(Verb).
foreseeing_event(Verb) :- following(_, Instruction), may_feed_removal(Instruction, Verb), deciding_late.

% 608.2c: later instructions may use what was picked. The pick is exact if any of the spell's or ability's text does, if
% it shares its batch with other events, or if it must meet a demand other than being random.
pick_must_be_exact :- picking_ability(_, Ability), reads_results(Ability).
pick_must_be_exact :-
    picked_for(Identity, Pick), picking_ability(Identity, Ability), reads_pick(Ability, Pick),
    not pick_only_feeds(Ability, Pick, _).
pick_must_be_exact :-
    picked_for(Identity, Pick), gathering(Identity, _), picking_ability(Identity, Ability),
    pick_only_feeds(Ability, Pick, _), not alone_in_batch(Ability, Pick).
pick_must_be_exact :- required_of_group(_, Demand), Demand != at_random.

% 701.21a, 701.9a: an option to sacrifice is a permanent that the player controls and owns.
% One to discard is in their hand.
removal_option(Object, Player, sacrifice) :-
    removing_by(sacrifice), pickable(Object), picker(Player), zone(Object, battlefield), owner(Object, Player),
    has(Object, controller(Player)).
removal_option(Card, Player, discard) :-
    removing_by(discard), pickable(Card), picker(Player), zone(Card, hand), owner(Card, Player).
foreseen_event(Verb, Object, (Player; Object)) :- removal_option(Object, Player, Verb).
checking_influence(Object) :- removal_option(Object, _, _).

% The pick is exact if a working trigger on such an event also counts such events in the turn's history.
pick_must_be_exact :- removing_by(Verb), trigger_at_work(_, Ability), counts_as_it_happens(Ability, Verb).

% 603.10a: an option's going is noticed if anything watches that event. It also is if the option itself watches such
% events, as it would see others go with it, or if its card could act from the graveyard.
going_would_be_noticed(Object) :- removal_option(Object, _, Verb), may_be_noticed(Verb, Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, Verb), watches_kind(on(Object, _, _), Verb, _, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), card(Object, Card), may_act_from_graveyard(Card).

% An option's going is noticed if a spell or ability refers to it, or it is a commander, a pile, face down, or neither a
% card nor a token. A token's is, if a card looks back on arrivals in graveyards.
going_would_be_noticed(Object) :- removal_option(Object, _, _), not card(Object, _), not token(Object).
going_would_be_noticed(Object) :-
    removal_option(Object, _, _), bound(Identity, Role, Object), not role_never_read(Identity, Role).
role_never_read(Identity, this) :-
    picking_ability(Identity, Ability), stack_ability(Identity, Ability), not reads_source(Ability).
going_would_be_noticed(Token) :- removal_option(Token, _, _), token(Token), history_kept(arrive(graveyard)).
going_would_be_noticed(Object) :- removal_option(Object, _, _), commander(Object).
going_would_be_noticed(Object) :- removal_option(Object, _, _), copies(Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), face_down_by(Object, _).

% An option's going is noticed if it is attached or has something attached, or if another object, an effect, an exile
% "until" or an open target refers to it.
going_would_be_noticed(Object) :- removal_option(Object, _, _), attached(Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), attached(_, Object).
going_would_be_noticed(Object) :- removal_option(Object, _, _), remembers(_, _, Object).
going_would_be_noticed(Object) :- removal_option(Object, _, _), affected(_, _, Object).
going_would_be_noticed(Object) :- removal_option(Object, _, _), exiled_until_it_leaves(_, Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), open_target_option(_, Object).

% An option's going is noticed if it is in combat, paired, prepared or a Ring-bearer.
going_would_be_noticed(Object) :- removal_option(Object, _, _), combatant(Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), soulbond_pair(Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), prepared(Object, _).
going_would_be_noticed(Object) :- removal_option(Object, _, _), ring_bearer(Object, _).

% An object has influence if a working ability of it affects anything else.
has_influence(Object) :- checking_influence(Object), working(on(Object, Ability, _)), affects_others(Ability).

% 400.3, 400.7: an object has influence if its card in the graveyard would be another player's, or have another name.
has_influence(Object) :- checking_influence(Object), has(Object, controller(Player)), not owner(Object, Player).
has_influence(Object) :-
    checking_influence(Object), card(Object, Card), face(Card, 1, Face), face_has(Face, name(Name)),
    not has(Object, name(Name)).
has_influence(Object) :-
    checking_influence(Object), card(Object, Card), face(Card, 1, Face), has(Object, name(Name)),
    not face_has(Face, name(Name)).

% 704.5: state-based actions (state_based/) watch battles, Sagas, Auras and world permanents, so those have influence.
% So do permanents with daybound, nightbound or "start your engines".
checked_permanent(Object) :- checking_influence(Object), zone(Object, battlefield).
has_influence(Object) :-
    checked_permanent(Object), has(Object, (type(battle); subtype("Saga"; "Aura"); supertype(world);
        keyword(daybound; nightbound; start_your_engines))).

% 704.5f, 704.5g, 704.5h: a creature has influence unless its toughness exceeds its damage, with none from deathtouch.
has_influence(Object) :- checked_permanent(Object), has(Object, type(creature)), not survives_its_damage(Object).
survives_its_damage(Object) :-
    checked_permanent(Object), has(Object, toughness(Toughness)), #sum { Marked : damage(Object, Marked) } < Toughness,
    not deathtouched(Object).

% 704.5i, 704.5q, 704.5j: a permanent has influence if it is a planeswalker without loyalty, has both +1/+1 and -1/-1
% counters, or is legendary and shares a name with another permanent of its player.
has_influence(Object) :- checked_permanent(Object), has(Object, type(planeswalker)), not counters(Object, "loyalty", _).
has_influence(Object) :- checked_permanent(Object), counters(Object, pt(1, 1), _), counters(Object, pt(-1, -1), _).
has_influence(Object) :-
    checked_permanent(Object), has(Object, supertype(legendary)), has(Object, name(Name)), has(Other, name(Name)),
    Other != Object,
    zone(Other, battlefield), owner(Object, Player), has(Other, controller(Player)).

% 702.131a, 702.131b: ascend counts every permanent. So while a spell or permanent has it, each permanent of a player
% without the city's blessing has influence.
has_influence(Object) :-
    checked_permanent(Object), has(Other, keyword(ascend)), zone(Other, (battlefield; stack)), owner(Object, Player),
    not has_citys_blessing(Player).

% Options are inert if their going isn't noticed and they have no influence. They need two or more names among them,
% since options that are all alike are one way to choose already.
may_be_inert(Object) :-
    removal_option(Object, _, _), not going_would_be_noticed(Object), not has_influence(Object), not pick_must_be_exact.
inert_option(Object) :-
    may_be_inert(Object), pick_choice_range(_, _), 2 #count { Name : may_be_inert(Any), has(Any, name(Name)) }.

% 608.2d: the player chooses how many inert options to take, within the pick's bounds.
% Taking them all leaves nothing open.
inert_count(Count) :- inert_option(_), Count = #count { Object : inert_option(Object) }.
most_inert(Most) :- inert_count(Count), pick_choice_range(_, High), Most = #min { Either : Either = (Count; High) }.
{ inert_taken(1..Most) } 1 :- most_inert(Most).
number_picked(Object, 1) :- inert_option(Object), inert_taken(Count), inert_count(Count).
takes_inert_options(Taken) :- inert_taken(Taken), inert_count(Count), Taken < Count.

% A pick of only some inert options records them all, with how they are to go and who chose.
%! of_the_others(Count): <Count> of the other options
add(removal_pending(Identity, Pick, new(removal), Count)) :- takes_inert_options(Count), picked_for(Identity, Pick).
add(may_have_gone(new(removal), Object)) :- takes_inert_options(_), inert_option(Object).
add(removed_by(new(removal), Verb, Player, Chooser)) :-
    takes_inert_options(_), removing_by(Verb), picker(Player), pick_made_by(Chooser).
chose(Chooser, of_the_others(Count)) :-
    takes_inert_options(Count), pick_made_by(Chooser), pickable(Other), not inert_option(Other).

% 608.2f: the inert options are sacrificed or discarded at the same time as the rest of the pick, as one event.
due_to_go(Identity, Pick, Removal, Count) :-
    following(Context, (sacrifice(_, the(picked(Pick))); discard(_, the(picked(Pick))))),
    root_context(Context, Identity), removal_pending(Identity, Pick, Removal, Count).
propose(removal, Removal, none, Count) :- due_to_go(_, _, Removal, Count).
del(removal_pending(Identity, Pick, Removal, Count)) :- due_to_go(Identity, Pick, Removal, Count).
