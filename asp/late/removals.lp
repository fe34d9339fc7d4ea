% 701.9a, 701.21a: some of these objects have been sacrificed or discarded, and which is still open. They all stay in
% their zone until it is settled.
%
% Too many rules read a zone for each to be trusted with that. So while there is a fact of `pressing`, the engine does
% its task before any that isn't marked [tolerant]. Within those, only listed instructions and words go on without it.

%@ [root open] pressing(Choice, Task): this task comes before any that isn't marked [tolerant]
%@ [open] gone_count(Removal, Count): so many of its options have gone
%@ [open] may_have_gone(Removal, Object): this is one of its options
%@ [open] removed_by(Removal, Verb, Player, Chooser): how they went, whose they were, and who picked them
%@ [task settles tolerant] telling_which(Removal): settle which they were. It reads no view, as the view may await it
%@ [task settles tolerant] catching_up(Object): put it where it went
%@ [task tolerant] logging_arrival(Event, Card, Object): log that it became this card

%! removal: be sacrificed or discarded
%! sacrifices_some(Player, Count): <Player> sacrifices <Count> permanent(s), which is left open
%! discards_some(Player, Count): <Player> discards <Count> card(s), which is left open
takes_effect(Removal, Count) :- happening(_, removal, Removal, _, Count).
add((pressing(Removal, telling_which(Removal)); gone_count(Removal, Count))) :- takes_effect(Removal, Count).
did("701.21a", sacrifices_some(Player, Count)) :-
    takes_effect(Removal, Count), removed_by(Removal, sacrifice, Player, _).
did("701.9a", discards_some(Player, Count)) :- takes_effect(Removal, Count), removed_by(Removal, discard, Player, _).
perhaps_gone(Object, telling_which(Removal)) :- gone_count(Removal, _), may_have_gone(Removal, Object).

% An option stays open only while it does nothing.
scrutinised(Object) :- settling, perhaps_gone(Object, _).
awaits(Task) :- settling, perhaps_gone(Object, Task), influential(Object).
awaits(Task) :- fires(_, on(Object, _, _), _), perhaps_gone(Object, Task).

% These instructions know of objects only through their descriptions.
awaits(telling_which(Removal)) :- following(_, Instruction), gone_count(Removal, _), not harmless(Instruction).
harmless(Instruction) :-
    following(_, Instruction), gone_count(_, _),
    Instruction = (nothing; and(_, _); if(_, _); if(_, _, _); only_if(_, _); for_each(_, _, _); together(_); may(_, _);
        attempt(_); pick(_, _, _, _); sacrifice(_, _); discard(_, _); gain_life(_, _); lose_life(_, _); draw(_, _);
        deal(_, _, _); create(_, _, _); create(_, _, _, (nothing; tapped)); put_counters(_, _, _)).

% 109.2: and these words can't reach a card in a graveyard, or count objects but through a description.
worded(Expression) :- expression(Expression), gone_count(_, _).
awaits(telling_which(Removal)) :- worded(Expression), gone_count(Removal, _), not understood(Expression).
understood(Expression) :- worded(Expression), stands_for(Expression, _).
understood(Expression) :-
    worded(Expression),
    Expression = (this; host; the(_); target(_, _, _); you; players; opponents; active_player; doers; anything; other;
        still_there; and(_, _); or(_, _); besides(_); provided(_, _); permanents(_); spells(_); cards(_); sources(_);
        controlled_by(_); owned_by(_); n(_); number(_); plus(_, _); times(_, _); always; compare(_, _, _); untrue(_);
        minus(_, _); positive(_); negative(_); half_down(_); x; succeeded; paid(_); event_is(_); whose(_, _, _);
        chosen(_); of_type(chosen(_)); of_color(chosen(_)); of_name(chosen(_)); life_at_start).
understood(Expression) :- worded(Expression), Expression = (is(_); non(_)), not past_reach(Expression).
past_reach(Expression) :- worded(Expression), Expression = (is(zone(graveyard)); non(zone(_))).
understood(Expression) :- counts_members(Expression).
counts_members(Expression) :-
    worded(Expression),
    Expression = (count(_); exists(_); total(_, _); greatest(_, _); most(_, _); least(_, _); distinct(_, _);
        sharing(_, _); controller_of(_); first_controller_of(_); owner_of(_); attached_to(_); card_of(_)).

unsure(Context, permanents(Filter), Object, Task) :-
    asked(Context, permanents(Filter)), perhaps_gone(Object, Task), fits(Context, permanents(Filter), Object),
    not merely_affects(Context).
unsure(Context, is(zone(Zone)), Object, Task) :-
    asked(Context, is(zone(Zone))), perhaps_gone(Object, Task), zone(Object, Zone), not merely_affects(Context).

% 611.3a: what a static ability does to an option holds if the option is there, and doesn't matter if it isn't.
merely_affects(Context) :- unlocked(e(Context, _)), gone_count(_, _), not takes_stock(Context).
takes_stock(Context) :- counts_members(Expression), asked(Context, Expression).
takes_stock(Context) :-
    pending(e(Context, _), Change), gone_count(_, _), change_reads(Change, Expression), not is_constant(Expression).
is_constant(Expression) :- worded(Expression), Expression = (n(_); you).

{ went(Object) : may_have_gone(Removal, Object) } = Count :- telling_which(Removal), gone_count(Removal, Count).
selected(Object) :- went(Object).
chose(Chooser, picks(Object)) :- telling_which(Removal), removed_by(Removal, _, _, Chooser), went(Object).
del(pressing(Removal, telling_which(Removal))) :- telling_which(Removal).
del(gone_count(Removal, Count)) :- telling_which(Removal), gone_count(Removal, Count).
then(next, catching_up(Object)) :- went(Object).

% Nothing noticed the event, so it is only performed. 704.5d: a token has ceased to exist by now.
born(new(next(Object)), Object) :- catching_up(Object), not token(Object).
moved(none, Object, new(next(Object)), graveyard) :- catching_up(Object), not token(Object).
ceasing(Object) :- catching_up(Object), token(Object).

% 608.2i: each option is logged as it was, and the entry counts only if it went.
noted_down(Event, Removal, Object, Verb, Party, Player) :-
    seen_now(Event, removal, Removal, _), may_have_gone(Removal, Object), removed_by(Removal, Kind, Player, _),
    logged_as(Kind, Verb, Party).
entry(Event, if_gone(Removal, Object, Verb), Object, Player) :-
    noted_down(Event, Removal, Object, Verb, player, Player).
entry(Event, if_gone(Removal, Object, Verb), Object, none) :- noted_down(Event, Removal, Object, Verb, none, _).
del(logged(Entry, if_gone(Removal, Object, Verb), Was, Other, Count)) :-
    telling_which(Removal), logged(Entry, if_gone(Removal, Object, Verb), Was, Other, Count).
add(logged(Entry, Verb, Was, Other, 1)) :-
    telling_which(Removal), went(Object), logged(Entry, if_gone(Removal, Object, Verb), Was, Other, _).
arrived_late(Object) :- catching_up(Object), recalled(arrive(graveyard)).
add(amount(new(arrival), 1)) :- arrived_late(_).
then(next, logging_arrival(new(arrival), new(next(Object)), Object)) :- arrived_late(Object).
entry(Event, arrive(graveyard), Card, Object) :- logging_arrival(Event, Card, Object).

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
open_aspect(Object, zone, Task) :- describing, perhaps_gone(Object, Task).
open_aspect(Removal, zone, telling_which(Removal)) :- removal_shown(Removal, _, _, _).
left_open(telling_which(Removal)) :- removal_shown(Removal, _, _, _).
add(noted(Removal, moved_out(Count))) :- removal_shown(Removal, _, _, Count).
add(noted(Object, may_be_in(graveyard))) :- describing, perhaps_gone(Object, _), not token(Object).

#program cards.
watched(removal) :- logged_as(_, _, _).
looks_back(removal).
