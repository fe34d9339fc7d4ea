% Layer 1a: copy effects. Copiable values are a term: a face, or a face wrapped in what has modified it.

% 613.2a, 613.2c, 707.3: an object's copiable values are those of the latest copy effect on it, or else those of the
% face that it shows. If it is face down, face_down.lp gives them instead.
%@ copy_effect(Object, Order, Effect, Values): the Order-th copy effect on Object gives it Values, until Effect ends
%@ values_wanted(Object): the task needs the copiable values of Object
%@ face_up_values(Object, Values): Values are the copiable values of Object, or would be if it were face up
values_wanted(Object) :- in_view(Object).
face_up_values(Object, Values) :- values_wanted(Object), shows(Object, Values), not copy_effect(Object, _, _, _).
face_up_values(Object, Values) :-
    values_wanted(Object), copy_effect(Object, Order, _, Values),
    Order = #max { Other : copy_effect(Object, Other, _, _) }.
copiable(Object, Values) :- face_up_values(Object, Values), not face_down_by(Object, _).

% 707.2b: a new copy effect stores the values that it copies, so later changes to the original don't affect it. It goes
% on top of earlier copy effects, and is dropped when it ends.
%@ copying(Object, Effect, Values): the task makes Object a copy with Values until Effect ends, or for good if `none`
add(copy_effect(Object, Latest + 1, Effect, Values)) :-
    copying(Object, Effect, Values), Latest = #max { 0; Order : copy_effect(Object, Order, _, _) }.
del(copy_effect(Object, Order, Effect, Values)) :-
    ending(Effect), copy_effect(Object, Order, Effect, Values), zone(Object, _).

% 707.2, 608.2h: a copy takes the original's copiable values, as they last were if it is gone. Copying a card that
% isn't known is refused.
%@ copy_wanted(Context, Source): the task needs the copiable values that Source, such as "a copy of it", gives
%@ copy_values(Context, Source, Original, Values): Source gives Values, taken from the object Original or from `none`
%! copy_of(Set): a copy of <Set>
asks(Context, Set) :- copy_wanted(Context, copy_of(Set)).
values_wanted(Object) :- copy_wanted(_, copy_of(_)), located(Object, _).
copy_values(Context, copy_of(Set), Object, Values) :-
    copy_wanted(Context, copy_of(Set)), referent(Context, Set, Object), copiable(Object, Values).
unsupported(card_not_known) :- copy_wanted(Context, copy_of(Set)), referent(Context, Set, Card), blank(Card).

% 707.5: a permanent that enters as a copy becomes one before it is on the battlefield. If the card ends up in another
% zone, it isn't a copy there.
%! enters_as(Source): it enters as <Source>
%! copy_on_entry(Instruction): <Instruction>
then(next, following(Context, Instruction)) :- following(Context, copy_on_entry(Instruction)).
del(copy_effect(New, Order, none, Values)) :-
    moved(_, _, New, Zone), copy_effect(New, Order, none, Values), Zone != battlefield.
copy_wanted(Context, Source) :- following(Context, enters_as(Source)).
copying(Object, none, Values) :-
    following(Context, enters_as(Source)), entering_object(Object), copy_values(Context, Source, _, Values).
%! is_now_a_copy(Object, Original): <Object> is a copy of <Original>
did("707.5", is_now_a_copy(Object, Original)) :-
    following(Context, enters_as(Source)), entering_object(Object), copy_values(Context, Source, Original, _),
    Object != Original.

% 707.4: a permanent can become a copy while it stays on the battlefield, for a duration or for good.
%! [payable] becomes_copy(Duration, Set, Source): <Set> becomes <Source>, <Duration>
copy_wanted(Context, Source) :- following(Context, becomes_copy(_, _, Source)).
asks(Context, Set) :- following(Context, becomes_copy(_, Set, _)).
creating(Context, Duration, nothing) :- following(Context, becomes_copy(Duration, _, _)), Duration != forever.
becomes_copy_of(Object, Duration, Original, Values) :-
    following(Context, becomes_copy(Duration, _, Source)), to_become_copy(Object),
    copy_values(Context, Source, Original, Values), not duration_already_over.
to_become_copy(Object) :-
    following(Context, becomes_copy(_, Set, _)), member(Context, Set, Object), zone(Object, battlefield).
to_become_copy(Object) :-
    following(Context, becomes_copy(_, Set, _)), fits(Context, Set, Object), entering_object(Object).
copying(Object, none, Values) :- becomes_copy_of(Object, forever, _, Values).
copying(Object, new(effect), Values) :- becomes_copy_of(Object, Duration, _, Values), Duration != forever.
did("707.4", is_now_a_copy(Object, Original)) :- becomes_copy_of(Object, _, Original, _).

% 609.3, 707.4: becoming a copy is impossible with nothing to change or to copy. Copying several things is refused.
impossible("609.3", no_effect) :- following(_, becomes_copy(_, _, _)), not becomes_copy_of(_, _, _, _).
unsupported(missing_rule("707.4")) :- becomes_copy_of(_, _, First, _), becomes_copy_of(_, _, Second, _), First < Second.

% 707.7: choices that were made for a permanent's earlier abilities aren't linked to those that it copies, and so are
% forgotten. A temporary copy effect on a permanent with such choices is refused.
del(remembers(Object, chosen(Kind), Value)) :- copying(Object, none, _), remembers(Object, chosen(Kind), Value).
unsupported(missing_rule("707.7")) :- copying(Object, new(effect), _), remembers(Object, chosen(_), _).

#program cards.
% 616.1c: entering as a copy has rank 3, so it is applied after self-replacement and control effects, and before others.
replacement_rank(copy_on_entry(Instruction), 3) :- term(copy_on_entry(Instruction)).

% A copy can have any loaded card's static abilities, and so needs a timestamp if that card would. A token gets one
% anyway, so the others need it only if a permanent can be made into a copy.
all_timestamps_matter :- term(enters_as(_); becomes_copy(_, _, _)), timestamp_matters(_).
all_timestamps_matter :- term(copy_of(_)), timestamp_matters(_), anything_may_be_watched.
