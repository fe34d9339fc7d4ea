% Says why something that a reader might expect didn't happen. These rules change no outcome.

%@ explaining: the account should say why not
%@ [output] missed(Rule, What): this didn't happen, because of this rule
%@ intervening_if_false(Ability, About): its intervening "if" is false for this event

% The first part of a description that something fails.
%! not_fitting(Thing, Set): <Thing> isn't "<Set>"
%! untrue_that(Condition): it isn't true that <Condition>
miss(Context, About, Subjects, Subject) :-
    explaining, might_match(Context, event(Verb, Subjects, _), About), About = about(Context, Event, Verb),
    visible(Event, Verb, Subject, _), not fits(Context, Subjects, Subject).
miss(Context, About, Others, Other) :-
    explaining, might_match(Context, event(Verb, Subjects, Others), About), About = about(Context, Event, Verb),
    visible(Event, Verb, Subject, Other), fits(Context, Subjects, Subject), not fits(Context, Others, Other).
failing_part(Context, About, Part, Thing) :- miss(Context, About, and(Part, _), Thing), not fits(Context, Part, Thing).
failing_part(Context, About, Second, Thing) :- miss(Context, About, and(First, Second), Thing), fits(Context, First, Thing).
failing_part(Context, About, Filter, Thing) :-
    miss(Context, About, (permanents(Filter); spells(Filter); cards(Filter)), Thing), not fits(Context, Filter, Thing).
miss(Context, About, Part, Thing) :- failing_part(Context, About, Part, Thing).
whole(and(First, Second), Thing, Context) :- miss(Context, _, and(First, Second), Thing).
whole(Set, Thing, Context) :-
    miss(Context, _, Set, Thing), Set = (permanents(Filter); spells(Filter); cards(Filter)),
    failing_part(Context, _, Filter, Thing).

% An ability about its own object has nothing to explain when the event is another's.
%! not_its_controller(Player): <Player> isn't its controller
excuse(Context, About, not_fitting(Thing, Set)) :-
    miss(Context, About, Set, Thing), not whole(Set, Thing, Context), Set != this, Set != host, Set != other, Set != you.
excuse(Context, About, not_its_controller(Player)) :- miss(Context, About, you, Player).
excuse(Context, About, untrue_that(Condition)) :-
    explaining, watch(Context, where(Inner, Condition)), matches(Context, Inner, About), not holds(About, Condition).

% 603.2, 603.4: a trigger needs its event, and any intervening "if" must be true then.
%! no_trigger(Source, Verb, Why): <Source> doesn't trigger on "<Verb>": <Why>
excused(Context, About, Why) :- excuse(Context, About, Why), listening(Context, _), not occurrence(Context, _, _, About).
missed("603.2", no_trigger(Source, Verb, Why)) :-
    excused(Context, about(_, _, Verb), Why), binding(Context, this, Source).
missed("603.4", no_trigger(Source, Verb, untrue_that(Condition))) :-
    explaining, listening(Context, Ability), trigger_of(Ability, Pattern), trigger_condition(Ability, Condition),
    matches(Context, Pattern, about(Context, Event, Verb)), intervening_if_false(Ability, about(Context, Event, Verb)),
    binding(Context, this, Source).

% 603.2h: some trigger only once each turn.
%! already_triggered(Source): <Source> doesn't trigger again, as it has already triggered as often as it can this turn
exhausted(Context, Pattern) :-
    explaining, reviewed(_), spent(Context), working(Context), Context = on(_, Ability, _), trigger_of(Ability, Pattern).
watch(Context, Pattern) :- exhausted(Context, Pattern).
missed("603.2h", already_triggered(Source)) :-
    exhausted(on(Source, Ability, Origin), Pattern), matches(on(Source, Ability, Origin), Pattern, _).

% 614.4: a replacement effect applies only to the event that it describes.
%! no_replacement(Source, Verb, Why): the replacement effect of <Source> doesn't apply to "<Verb>": <Why>
missed("614.1", no_replacement(Source, Verb, Why)) :-
    replacing(_), excuse(Context, about(_, Event, Verb), Why), binding(Context, this, Source),
    not applicable(Event, r(Context, _, _), _), not applied(Event, r(Context, _, _)).

% 609.3: an effect does only as much as it can.
missed("609.3", Why) :- explaining, impossible(_, Why), acting(Context), not binding(Context, strictness, _).

% 106.5, 106.7: which mana could be made, and why none was.
%! could_make(Object, Type): <Object> could produce <Type> mana
%! no_mana(Source): <Source> makes no mana, as there is no type or no amount for it to make
did("106.7", could_make(Object, Type)) :-
    explaining, asked(Context, could_produce(Set)), referent(Context, Set, Object), could_produce(Object, Type).
missed("106.5", no_mana(Source)) :-
    explaining, following(Context, add_mana(_, _, _)), not surveyed_first, not making(_, _), binding(Context, this, Source).

% What the answers to claims are explained with.
add(noted(Object, mana_source(on(Object, Ability, Origin)))) :-
    explaining, describing, claims_on(could_produce), zone(Object, battlefield),
    has(Object, ability(Ability, Origin)), adds_mana(Ability).
add(noted(Object, waits_for(Pattern))) :-
    explaining, describing, claims_on(triggered(_)), zone(Object, _), has(Object, ability(Ability, _)),
    trigger_of(Ability, Pattern).
