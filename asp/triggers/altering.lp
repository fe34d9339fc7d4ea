% Effects that make abilities trigger more often, or not at all.

%! triggers_again(Sources, Pattern): an ability of <Sources> that triggers as <Pattern> triggers an additional time
%! triggers_nothing(Sources, Pattern): no ability of <Sources> triggers as <Pattern>
%! any_event: anything happens
%@ altered_earlier(Event, Context, Kind, Sources): such an effect matched the event just before it happened
alteration(Context, again, Sources, Pattern) :- reviewed(_), in_force(Context, triggers_again(Sources, Pattern)).
alteration(Context, never, Sources, Pattern) :- reviewed(_), in_force(Context, triggers_nothing(Sources, Pattern)).
watch(Context, Pattern) :- alteration(Context, _, _, Pattern), Pattern != any_event.
asks(Context, Sources) :- alteration(Context, _, Sources, _).
alters_now(Event, Context, Kind, Sources) :-
    alteration(Context, Kind, Sources, Pattern), matches(Context, Pattern, about(Context, Event, _)).
alters(Event, Context, Kind, Sources) :- alters_now(Event, Context, Kind, Sources).

% 508.3d: a creature that attacks is also a cause of "whenever you attack".
alters(Declaration, Context, Kind, Sources) :-
    alters_now(Event, Context, Kind, Sources), event(Event, attack, _, _),
    under_review(Declaration), event(Declaration, (declare_attack; direct_attack), _, _).

% 603.6c, 603.10: an ability that sees a death only afterwards is altered by the effects that are still there.
add(altered_earlier(Event, Context, Kind, Sources)) :- noticing(_, before), alters_now(Event, Context, Kind, Sources).
alters(Event, Context, Kind, Sources) :-
    under_review(Event), altered_earlier(Event, Context, Kind, Sources), alteration(Context, Kind, Sources, _).

% 603.10a: a trigger on leaving a zone looks back to before there is a permanent for such an effect to judge.
unsupported(missing_rule("603.10a")) :-
    noticing(_, before), alteration(Context, _, _, _), watch(Context, event(enter, _, _)),
    occurrence(_, _, _, about(_, Event, _)), event(Event, move(battlefield), _, _).

% 305.1, 111.2: playing a land or creating a token isn't the same event as its entering.
bears_on(Context, Kind, Sources, about(Listener, Event, Verb)) :-
    alters(Event, Context, Kind, Sources), might_match(Listener, _, about(Listener, Event, Verb)),
    Verb != play, Verb != play_from(exile), Verb != play_from(elsewhere), Verb != created.
bears_on(Context, Kind, Sources, About) :- alteration(Context, Kind, Sources, any_event), might_match(_, _, About).

% 603.6c: a card's own trigger on reaching a graveyard from anywhere isn't caused by its death.
muted(Listener, about(Listener, Event, Verb)) :-
    bears_on(Context, never, Sources, about(Listener, Event, Verb)),
    binding(Listener, this, Source), fits(Context, Sources, Source), not event(Event, move(graveyard), _, Source).

% 603.2d: each such effect adds one more, but not to a delayed ability or to one that triggers only once.
repeated(on(Source, Ability, Origin), Ability, Key, Context) :-
    counted(on(Source, Ability, Origin), Ability, Key), occurrence(on(Source, Ability, Origin), Ability, Key, About),
    bears_on(Context, again, Sources, About), fits(Context, Sources, Source),
    not rationed(on(Source, Ability, Origin), Ability).

#program cards.
cause_part(Pattern) :- term(triggers_again(_, Pattern); triggers_nothing(_, Pattern)).
cause_part(@parts(Pattern)) :- cause_part(Pattern).
watched(attack) :- cause_part(event(attack, _, _)), watched(declare_attack; direct_attack).
watched(die) :- cause_part(event(die, _, _)), watched(arrive(graveyard)).
