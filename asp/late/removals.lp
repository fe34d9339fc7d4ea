% Some of these objects have been sacrificed or discarded, and which is still open (inert_picks.lp). They all stay in
% their zone until it is settled. The eager rules are in zones/removal.lp.
%
% Too many rules read a zone for each to be trusted with that. So while there is a fact of `pressing`, the engine does
% its task before any that isn't marked [tolerant]. Within those, only listed instructions and words go on without it.

%@ [root open] pressing(Choice, Task): this task settles the choice, before any task that isn't marked [tolerant]
%@ [open] gone_count(Removal, Count): so many of the open removal's options have been sacrificed or discarded
%@ [open] may_have_gone(Removal, Object): the object is one of the options of the open sacrifice or discard
%@ [open] removed_by(Removal, Verb, Player, Chooser): Player's options go by this verb, and were picked by Chooser
%@ [task settles tolerant] settling_removal(Removal): settle which options went. It reads no view, which may await it
%@ [task settles tolerant] moving_late(Object): put the object, which was sacrificed or discarded earlier, where it went
%@ [task tolerant] logging_arrival(Event, Card, Object): log that the object became this card in a graveyard

% 701.21a, 701.9a: the player sacrifices or discards so many of the options. Only the count is recorded now, and they
% are moved to the graveyard once it is settled which they were.
%! removal: be sacrificed or discarded
%! sacrifices_some(Player, Count): <Player> sacrifices <Count> permanent(s), which is left open
%! discards_some(Player, Count): <Player> discards <Count> card(s), which is left open
removal_happens(Removal, Count) :- happening(_, removal, Removal, _, Count).
add((pressing(Removal, settling_removal(Removal)); gone_count(Removal, Count))) :- removal_happens(Removal, Count).
did("701.21a", sacrifices_some(Player, Count)) :-
    removal_happens(Removal, Count), removed_by(Removal, sacrifice, Player, _).
did("701.9a", discards_some(Player, Count)) :- removal_happens(Removal, Count), removed_by(Removal, discard, Player, _).
perhaps_gone(Object, settling_removal(Removal)) :- gone_count(Removal, _), may_have_gone(Removal, Object).

% The removal is settled as soon as one of its options has any influence, or an ability of one triggers.
checking_influence(Object) :- finding_rule_changes, perhaps_gone(Object, _).
awaits(Task) :- finding_rule_changes, perhaps_gone(Object, Task), has_influence(Object).
awaits(Task) :- fires(_, on(Object, _, _), _), perhaps_gone(Object, Task).

% The removal is settled before any instruction but these, which know of objects only through their descriptions.
awaits(settling_removal(Removal)) :-
    following(_, Instruction), gone_count(Removal, _), not allowed_while_open(Instruction).
allowed_while_open(Instruction) :-
    following(_, Instruction), gone_count(_, _),
    Instruction = (nothing; and(_, _); if(_, _); if(_, _, _); only_if(_, _); for_each(_, _, _); together(_); may(_, _);
        attempt(_); pick(_, _, _, _); sacrifice(_, _); discard(_, _); gain_life(_, _); lose_life(_, _); draw(_, _);
        deal(_, _, _); create(_, _, _); create(_, _, _, (nothing; tapped)); put_counters(_, _, _)).

% The removal is settled before any expression is read, except defined words and these, which can't reach a graveyard.
asked_while_open(Expression) :- expression(Expression), gone_count(_, _).
awaits(settling_removal(Removal)) :-
    asked_while_open(Expression), gone_count(Removal, _), not word_allowed_while_open(Expression).
word_allowed_while_open(Expression) :- asked_while_open(Expression), stands_for(Expression, _).
word_allowed_while_open(Expression) :-
    asked_while_open(Expression),
    Expression = (this; host; the(_); target(_, _, _); you; players; opponents; active_player; doers; anything; other;
        still_there; and(_, _); or(_, _); besides(_); provided(_, _); permanents(_); spells(_); cards(_); sources(_);
        controlled_by(_); owned_by(_); n(_); number(_); plus(_, _); times(_, _); always; compare(_, _, _); untrue(_);
        minus(_, _); positive(_); negative(_); half_down(_); x; succeeded; paid(_); event_is(_); whose(_, _, _);
        chosen(_); of_type(chosen(_)); of_color(chosen(_)); of_name(chosen(_)); life_at_start).

% A quality may also be read, unless it could mean a card in a graveyard. So may a word that counts or relates the
% members of a description, since doubt about a member is settled there.
word_allowed_while_open(Expression) :-
    asked_while_open(Expression), Expression = (is(_); non(_)), not reaches_graveyard(Expression).
reaches_graveyard(Expression) :- asked_while_open(Expression), Expression = (is(zone(graveyard)); non(zone(_))).
word_allowed_while_open(Expression) :- counts_members(Expression).
counts_members(Expression) :-
    asked_while_open(Expression),
    Expression = (count(_); exists(_); total(_, _); greatest(_, _); most(_, _); least(_, _); distinct(_, _);
        sharing(_, _); controller_of(_); first_controller_of(_); owner_of(_); attached_to(_); card_of(_)).

% Whether an option is still a permanent, or still in its zone, is in doubt until the removal is settled.
unsure(Context, permanents(Filter), Object, Task) :-
    asked(Context, permanents(Filter)), perhaps_gone(Object, Task), fits(Context, permanents(Filter), Object),
    not merely_affects(Context).
unsure(Context, is(zone(Zone)), Object, Task) :-
    asked(Context, is(zone(Zone))), perhaps_gone(Object, Task), zone(Object, Zone), not merely_affects(Context).

% 611.3a: what a static ability does to an option holds if the option is there, and doesn't matter if it isn't. So the
% ability needs nothing settled, unless it counts objects or its change reads more than a constant.
merely_affects(Context) :- starts_to_apply(e(Context, _)), gone_count(_, _), not counts_objects(Context).
counts_objects(Context) :- counts_members(Expression), asked(Context, Expression).
counts_objects(Context) :-
    pending(e(Context, _), Change), gone_count(_, _), change_reads(Change, Expression), not is_constant(Expression).
is_constant(Expression) :- asked_while_open(Expression), Expression = (n(_); you).

% Settling tries each way to take that many of the options, and then moves those.
{ went(Object) : may_have_gone(Removal, Object) } = Count :- settling_removal(Removal), gone_count(Removal, Count).
selected(Object) :- went(Object).
chose(Chooser, picks(Object)) :- settling_removal(Removal), removed_by(Removal, _, _, Chooser), went(Object).
del(pressing(Removal, settling_removal(Removal))) :- settling_removal(Removal).
del(gone_count(Removal, Count)) :- settling_removal(Removal), gone_count(Removal, Count).
then(next, moving_late(Object)) :- went(Object).

% 701.21a, 701.9a, 704.5d: each card that went is put into the graveyard, and each token has ceased to exist by now.
% Nothing noticed the event, so it is only performed.
made_from(new(next(Object)), Object) :- moving_late(Object), not token(Object).
moved(none, Object, new(next(Object)), graveyard) :- moving_late(Object), not token(Object).
ceasing_to_exist(Object) :- moving_late(Object), token(Object).

% 608.2i: each option is logged as it was at the time. Its entry becomes a real one if it went, and is dropped if not.
logged_if_gone(Event, Removal, Object, Verb, Party, Player) :-
    seen_by_triggers(Event, removal, Removal, _), may_have_gone(Removal, Object), removed_by(Removal, Kind, Player, _),
    logged_as(Kind, Verb, Party).
logging(Event, if_gone(Removal, Object, Verb), Object, Player) :-
    logged_if_gone(Event, Removal, Object, Verb, player, Player).
logging(Event, if_gone(Removal, Object, Verb), Object, none) :- logged_if_gone(Event, Removal, Object, Verb, none, _).
del(logged(Entry, if_gone(Removal, Object, Verb), Was, Other, Count)) :-
    settling_removal(Removal), logged(Entry, if_gone(Removal, Object, Verb), Was, Other, Count).
add(logged(Entry, Verb, Was, Other, 1)) :-
    settling_removal(Removal), went(Object), logged(Entry, if_gone(Removal, Object, Verb), Was, Other, _).

% 608.2i: if a card looks back on arrivals in graveyards, each is logged when the card is moved.
arrived_late(Object) :- moving_late(Object), history_kept(arrive(graveyard)).
add(amount(new(arrival), 1)) :- arrived_late(_).
then(next, logging_arrival(new(arrival), new(next(Object)), Object)) :- arrived_late(Object).
logging(Event, arrive(graveyard), Card, Object) :- logging_arrival(Event, Card, Object).

% The final position says how many were sacrificed or discarded, and among which options.
%! sacrificed_one(Player): <Player> has sacrificed one of
%! sacrificed_several(Player, Count): <Player> has sacrificed <Count> of
%! discarded_one(Player): <Player> has discarded one of
%! discarded_several(Player, Count): <Player> has discarded <Count> of
removal_shown(Removal, Verb, Player, Count) :-
    describing, gone_count(Removal, Count), removed_by(Removal, Verb, Player, _).
open_part(Removal, sacrificed_one(Player)) :- removal_shown(Removal, sacrifice, Player, 1).
open_part(Removal, sacrificed_several(Player, Count)) :- removal_shown(Removal, sacrifice, Player, Count), Count > 1.
open_part(Removal, discarded_one(Player)) :- removal_shown(Removal, discard, Player, 1).
open_part(Removal, discarded_several(Player, Count)) :- removal_shown(Removal, discard, Player, Count), Count > 1.
open_among(Removal, Object) :- removal_shown(Removal, _, _, _), may_have_gone(Removal, Object).

% A claim about where an option is settles the removal. Until then, each card among them may be in the graveyard.
open_aspect(Object, zone, Task) :- describing, perhaps_gone(Object, Task).
open_aspect(Removal, zone, settling_removal(Removal)) :- removal_shown(Removal, _, _, _).
left_open(settling_removal(Removal)) :- removal_shown(Removal, _, _, _).
add(noted(Removal, moved_out(Count))) :- removal_shown(Removal, _, _, Count).
add(noted(Object, may_be_in(graveyard))) :- describing, perhaps_gone(Object, _), not token(Object).

#program cards.

% An open removal is logged if a loaded card looks back on it, with its options as they were before the event.
watched(removal) :- logged_as(_, _, _).
looks_back(removal).
