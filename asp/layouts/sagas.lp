% 714: Sagas.

% 714.2b, 702.155a: a chapter triggers when added lore counters take the Saga from below its number to that number or
% more. In the turn that a Saga entered with read ahead, the count must be exactly that number.
%! reaches_chapter(Number): that brings it to chapter <Number>
%@ entered_with_read_ahead(Saga): the Saga entered this turn, and had read ahead as it did
was_below_chapter(Context, Number, Saga, Count) :-
    asked(Context, reaches_chapter(Number)), binding(Context, this, Saga), counters(Saga, "lore", Count),
    binding(Context, event_amount, Added), Count - Added < Number.
holds(Context, reaches_chapter(Number)) :- was_below_chapter(Context, Number, _, Number).
holds(Context, reaches_chapter(Number)) :-
    was_below_chapter(Context, Number, Saga, Count), Count > Number, not entered_with_read_ahead(Saga).

% 714.3a: a Saga without read ahead enters with one lore counter.
%! opening_chapter: it enters with a lore counter, or with a chosen number of them if it has read ahead
then(next, following(Context, enters_with("lore", n(1)))) :- following(Context, opening_chapter), not reading_ahead(_).

% 714.3b, 702.155b, 702.155c: a Saga with read ahead enters with as many lore counters as its controller chooses, from
% one to its final chapter number. They choose once, however many instances it has.
%! read_ahead: read ahead
%! starts_at_chapter(Number): to start at chapter <Number>
reading_ahead(Saga) :- following(_, opening_chapter), entering_object(Saga), has(Saga, keyword(read_ahead)).
chapter_on_offer(1..Number) :- reading_ahead(Saga), has(Saga, ability(Ability, _)), chapter(Ability, Number).
{ first_chapter(Number) : chapter_on_offer(Number) } = 1 :- chapter_on_offer(_).
then(next, following(Context, enters_with("lore", n(Number)))) :-
    following(Context, opening_chapter), first_chapter(Number).
chose(Player, starts_at_chapter(Number)) :-
    first_chapter(Number), entering_object(Saga), controller_or_owner(Saga, Player).
add(entered_with_read_ahead(Saga)) :- reading_ahead(Saga).
del(entered_with_read_ahead(Saga)) :- turn_ends, entered_with_read_ahead(Saga).

% 714.3c: as their precombat main phase begins, the active player adds a lore counter to each of their Sagas that has a
% chapter ability.
%@ [task] adding_lore: put a lore counter on each of the active player's Sagas, as a turn-based action
worth_visiting(main1) :- ending_step, chapter(_, _).
then(add_lore_counters, adding_lore) :- beginning(main1), chapter(_, _).
propose(put_counters("lore"), Saga, Player, 1) :-
    adding_lore, active(Player), has(Saga, controller(Player)), has(Saga, subtype("Saga")), zone(Saga, battlefield),
    has(Saga, ability(Ability, _)), chapter(Ability, _).

% 704.5s, 714.4: a Saga with chapters is sacrificed once its lore counters reach the highest of them, unless one of its
% chapter abilities has triggered and not yet left the stack.
%! story_is_over(Saga): <Saga> is past its final chapter
has_chapter(Saga, Number) :-
    permanent(Saga), has(Saga, subtype("Saga")), has(Saga, ability(Ability, _)), chapter(Ability, Number).
pending_chapter(Trigger) :- checking, stack_ability(Trigger, Ability), chapter(Ability, _), waiting(Trigger).
pending_chapter(Trigger) :- checking, stack_ability(Trigger, Ability), chapter(Ability, _), on_stack(Trigger, _).
has_pending_chapter(Saga) :- has_chapter(Saga, _), bound(Trigger, this, Saga), pending_chapter(Trigger).
asks_if_barred(sacrifice) :- has_chapter(_, _).
finished_saga(Saga, Player) :-
    has_chapter(Saga, _), counters(Saga, "lore", Count), not has_pending_chapter(Saga), has(Saga, controller(Player)),
    not barred(sacrifice, Saga, Player, _), Number <= Count : has_chapter(Saga, Number).
state_based("704.5s", story_is_over(Saga)) :- finished_saga(Saga, _).
propose(sacrifice, Saga, Player, 1) :- finished_saga(Saga, Player).

#program cards.

% 714.2: a chapter ability is a triggered ability that waits for its chapter number to be reached.
%@ chapter(Ability, Number): the ability is a Saga's chapter ability with this number
chapter(Ability, Number) :- trigger_of(Ability, where(_, reaches_chapter(Number))).

% 714.3a, 714.3b: every Saga has a replacement effect that gives it its first lore counters as it enters.
implied_ability(Face, static(replaces(event(enter, this, anything), opening_chapter))) :-
    printed(Face, subtype("Saga")).
