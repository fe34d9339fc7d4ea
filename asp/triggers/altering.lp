% Effects that make abilities trigger more often, or not at all.

% 603.2d: an effect can make the abilities of some sources trigger `again` on some events. Another kind makes them
% `never` trigger. Each is matched against the events of the batch.
%! triggers_again(Sources, Pattern): an ability of <Sources> that triggers as <Pattern> triggers an additional time
%! triggers_nothing(Sources, Pattern): no ability of <Sources> triggers as <Pattern>
%! any_event: anything happens
trigger_modifier(Context, again, Sources, Pattern) :-
    checking_triggers_on(_), in_force(Context, triggers_again(Sources, Pattern)).
trigger_modifier(Context, never, Sources, Pattern) :-
    checking_triggers_on(_), in_force(Context, triggers_nothing(Sources, Pattern)).
watch(Context, Pattern) :- trigger_modifier(Context, _, _, Pattern), Pattern != any_event.
asks(Context, Sources) :- trigger_modifier(Context, _, Sources, _).
modifier_matches_now(Event, Context, Kind, Sources) :-
    trigger_modifier(Context, Kind, Sources, Pattern), matches(Context, Pattern, about(Context, Event, _)).
modifier_matches(Event, Context, Kind, Sources) :- modifier_matches_now(Event, Context, Kind, Sources).

% 508.3d: an effect on what a creature's attacking triggers also covers "whenever you attack" for that declaration.
modifier_matches(Declaration, Context, Kind, Sources) :-
    modifier_matches_now(Event, Context, Kind, Sources), event(Event, attack, _, _),
    under_review(Declaration), event(Declaration, (declare_attack; direct_attack), _, _).

% 603.6c, 603.10: an ability may see a death only afterward, as with "from anywhere". An effect on what deaths trigger
% covers it if the effect matched just before the event, and is still in force after it.
%@ modifier_matched_before(Event, Context, Kind, Sources): Context's effect on Sources matched Event beforehand
add(modifier_matched_before(Event, Context, Kind, Sources)) :-
    noticing(_, before), modifier_matches_now(Event, Context, Kind, Sources).
modifier_matches(Event, Context, Kind, Sources) :-
    under_review(Event), modifier_matched_before(Event, Context, Kind, Sources),
    trigger_modifier(Context, Kind, Sources, _).

% 603.10a: an effect on what entering triggers is refused if an ability looks back on that same move, as there is no
% permanent yet for the effect to judge.
unsupported(missing_rule("603.10a")) :-
    noticing(_, before), trigger_modifier(Context, _, _, _), watch(Context, event(enter, _, _)),
    occurrence(_, _, _, about(_, Event, _)), event(Event, move(battlefield), _, _).

% 603.2d: an effect on what an event triggers covers every description of that event, except that playing a land and
% creating a token aren't the same as its entering. An effect that names no event covers all.
modifier_covers(Context, Kind, Sources, about(Listener, Event, Verb)) :-
    modifier_matches(Event, Context, Kind, Sources), might_match(Listener, _, about(Listener, Event, Verb)),
    Verb != play, Verb != play_from(exile), Verb != play_from(elsewhere), Verb != created.
modifier_covers(Context, Kind, Sources, About) :-
    trigger_modifier(Context, Kind, Sources, any_event), might_match(_, _, About).

% An ability doesn't trigger on an event if an effect says so of its source. 603.6c: a card's own trigger on reaching
% a graveyard from anywhere isn't caused by its dying, and so isn't stopped.
cant_trigger(Listener, about(Listener, Event, Verb)) :-
    modifier_covers(Context, never, Sources, about(Listener, Event, Verb)),
    binding(Listener, this, Source), fits(Context, Sources, Source), not event(Event, move(graveyard), _, Source).

% 603.2d: each effect that covers the event and the source adds one more trigger, and never adds to another's. None is
% added for a delayed or reflexive ability, or for one with a limit on how often it triggers.
triggers_again_for(on(Source, Ability, Origin), Ability, Key, Context) :-
    triggers_for(on(Source, Ability, Origin), Ability, Key),
    occurrence(on(Source, Ability, Origin), Ability, Key, About), modifier_covers(Context, again, Sources, About),
    fits(Context, Sources, Source), not triggers_only_once(on(Source, Ability, Origin), Ability).

#program cards.
% An effect on what attacking or dying triggers needs those events, even if abilities watch only for related ones.
modifier_pattern_part(Pattern) :- term(triggers_again(_, Pattern); triggers_nothing(_, Pattern)).
modifier_pattern_part(@parts(Pattern)) :- modifier_pattern_part(Pattern).
watched(attack) :- modifier_pattern_part(event(attack, _, _)), watched(declare_attack; direct_attack).
watched(die) :- modifier_pattern_part(event(die, _, _)), watched(arrive(graveyard)).
