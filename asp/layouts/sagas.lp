% 714: Sagas.

% 714.2b: a chapter triggers as the number of lore counters reaches its number.
%! reaches_chapter(Number): that brings it to chapter <Number>
%@ read_ahead_now(Saga): it entered this turn with read ahead
lore(Context, Number, Saga, Count) :-
    asked(Context, reaches_chapter(Number)), binding(Context, this, Saga), counters(Saga, "lore", Count),
    binding(Context, event_amount, Added), Count - Added < Number.
holds(Context, reaches_chapter(Number)) :- lore(Context, Number, _, Number).
% 702.155a: in the turn that it enters, a Saga with read ahead passes over its earlier chapters.
holds(Context, reaches_chapter(Number)) :- lore(Context, Number, Saga, Count), Count > Number, not read_ahead_now(Saga).

% 714.3b, 702.155c: such a Saga enters with as many lore counters as its controller chooses, and chooses only once.
%! read_ahead: read ahead
%! opening_chapter: it enters with a lore counter, or with a chosen number of them if it has read ahead
%! starts_at_chapter(Number): to start at chapter <Number>
reading_ahead(Saga) :- following(_, opening_chapter), entering_object(Saga), has(Saga, keyword(read_ahead)).
chapter_on_offer(1..Number) :- reading_ahead(Saga), has(Saga, ability(Ability, _)), chapter(Ability, Number).
{ first_chapter(Number) : chapter_on_offer(Number) } = 1 :- chapter_on_offer(_).
then(next, following(Context, enters_with("lore", n(Number)))) :-
    following(Context, opening_chapter), first_chapter(Number).
then(next, following(Context, enters_with("lore", n(1)))) :- following(Context, opening_chapter), not reading_ahead(_).
chose(Player, starts_at_chapter(Number)) :- first_chapter(Number), entering_object(Saga), held_by(Saga, Player).
add(read_ahead_now(Saga)) :- reading_ahead(Saga).
del(read_ahead_now(Saga)) :- turn_ends, read_ahead_now(Saga).

% 714.3c: as their precombat main phase begins, the active player adds a lore counter to each of their Sagas.
%@ [task] adding_lore: that turn-based action
eventful(main1) :- ending_step, chapter(_, _).
then(add_lore_counters, adding_lore) :- beginning(main1), chapter(_, _).
propose(put_counters("lore"), Saga, Player, 1) :-
    adding_lore, active(Player), has(Saga, controller(Player)), has(Saga, subtype("Saga")), zone(Saga, battlefield),
    has(Saga, ability(Ability, _)), chapter(Ability, _).

% 704.5s: a Saga is sacrificed once its last chapter has been reached and has left the stack.
%! story_is_over(Saga): <Saga> is past its final chapter
has_chapter(Saga, Number) :-
    permanent(Saga), has(Saga, subtype("Saga")), has(Saga, ability(Ability, _)), chapter(Ability, Number).
still_telling(Saga) :- has_chapter(Saga, _), bound(Trigger, this, Saga), pending_chapter(Trigger).
pending_chapter(Trigger) :- checking, stack_ability(Trigger, Ability), chapter(Ability, _), waiting(Trigger).
pending_chapter(Trigger) :- checking, stack_ability(Trigger, Ability), chapter(Ability, _), on_stack(Trigger, _).
wonder(sacrifice) :- has_chapter(_, _).
told(Saga, Player) :-
    has_chapter(Saga, _), counters(Saga, "lore", Count), not still_telling(Saga), has(Saga, controller(Player)),
    not barred(sacrifice, Saga, Player, _), Number <= Count : has_chapter(Saga, Number).
state_based("704.5s", story_is_over(Saga)) :- told(Saga, _).
propose(sacrifice, Saga, Player, 1) :- told(Saga, Player).

#program cards.
%@ chapter(Ability, Number): it is a chapter ability
chapter(Ability, Number) :- trigger_of(Ability, where(_, reaches_chapter(Number))).

% 714.3a, 614.12: a Saga enters with one lore counter, unless it would have read ahead on the battlefield.
implied_ability(Face, static(replaces(event(enter, this, anything), opening_chapter))) :-
    printed(Face, subtype("Saga")).
