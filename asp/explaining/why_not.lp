% Says why something that a reader might expect didn't happen. These rules change no outcome.

% An event with the right verb misses a pattern if its subject, or else its other party, doesn't fit the description.
%@ explaining: the account of the game should give its reasons, and say why things didn't happen
%@ [output] missed(Rule, What): the account says What didn't happen, because of the rule with the number Rule
fails_description(Context, About, Subjects, Subject) :-
    explaining, might_match(Context, event(Verb, Subjects, _), About), About = about(Context, Event, Verb),
    matchable(Event, Verb, Subject, _), not fits(Context, Subjects, Subject).
fails_description(Context, About, Others, Other) :-
    explaining, might_match(Context, event(Verb, Subjects, Others), About), About = about(Context, Event, Verb),
    matchable(Event, Verb, Subject, Other), fits(Context, Subjects, Subject), not fits(Context, Others, Other).

% A description that something fails is narrowed down to its first part that fails.
failing_part(Context, About, Part, Thing) :-
    fails_description(Context, About, and(Part, _), Thing), not fits(Context, Part, Thing).
failing_part(Context, About, Second, Thing) :-
    fails_description(Context, About, and(First, Second), Thing), fits(Context, First, Thing).
failing_part(Context, About, Filter, Thing) :-
    fails_description(Context, About, (permanents(Filter); spells(Filter); cards(Filter)), Thing),
    not fits(Context, Filter, Thing).
fails_description(Context, About, Part, Thing) :- failing_part(Context, About, Part, Thing).
has_failing_part(and(First, Second), Thing, Context) :- fails_description(Context, _, and(First, Second), Thing).
has_failing_part(Set, Thing, Context) :-
    fails_description(Context, _, Set, Thing), Set = (permanents(Filter); spells(Filter); cards(Filter)),
    failing_part(Context, _, Filter, Thing).

% The reason for a miss is that failing part, or a condition that is false. No reason is given when an ability about
% its own object, or the one that it is attached to, sees another's event.
%! not_fitting(Thing, Set): <Thing> isn't "<Set>"
%! untrue_that(Condition): it isn't true that <Condition>
%! not_its_controller(Player): <Player> isn't its controller
reason_for_miss(Context, About, not_fitting(Thing, Set)) :-
    fails_description(Context, About, Set, Thing), not has_failing_part(Set, Thing, Context), Set != this, Set != host,
    Set != other, Set != you.
reason_for_miss(Context, About, not_its_controller(Player)) :- fails_description(Context, About, you, Player).
reason_for_miss(Context, About, untrue_that(Condition)) :-
    explaining, watch(Context, where(Inner, Condition)), matches(Context, Inner, About), not holds(About, Condition).

% 603.2: the account says why an event with the right verb didn't trigger an ability.
%! no_trigger(Source, Verb, Why): <Source> doesn't trigger on "<Verb>": <Why>
reason_for_no_trigger(Context, About, Why) :-
    reason_for_miss(Context, About, Why), could_trigger(Context, _), not occurrence(Context, _, _, About).
missed("603.2", no_trigger(Source, Verb, Why)) :-
    reason_for_no_trigger(Context, about(_, _, Verb), Why), binding(Context, this, Source).

% 603.4: the account says when an ability didn't trigger because its intervening "if" was false.
missed("603.4", no_trigger(Source, Verb, untrue_that(Condition))) :-
    explaining, could_trigger(Context, Ability), trigger_of(Ability, Pattern), trigger_condition(Ability, Condition),
    matches(Context, Pattern, about(Context, Event, Verb)), intervening_if_false(Ability, about(Context, Event, Verb)),
    binding(Context, this, Source).

% 603.2, 603.2h: the account says when an ability didn't trigger because it has reached its limit for the turn.
% Only "do this only once each turn" has a rule of its own.
%! already_triggered(Source): <Source> doesn't trigger again, as it has already triggered as often as it can this turn
watches_past_limit(Context, Pattern) :-
    explaining, checking_triggers_on(_), at_trigger_limit(Context), working(Context), Context = on(_, Ability, _),
    trigger_of(Ability, Pattern).
watch(Context, Pattern) :- watches_past_limit(Context, Pattern).
stopped_by_limit(Source, Ability) :-
    watches_past_limit(on(Source, Ability, Origin), Pattern), matches(on(Source, Ability, Origin), Pattern, _).
missed("603.2h", already_triggered(Source)) :-
    stopped_by_limit(Source, Ability), restriction(Ability, done_once_each_turn).
missed("603.2", already_triggered(Source)) :-
    stopped_by_limit(Source, Ability), not restriction(Ability, done_once_each_turn).

% 614.1: the account says why a replacement effect didn't apply to an event with the right verb.
%! no_replacement(Source, Verb, Why): the replacement effect of <Source> doesn't apply to "<Verb>": <Why>
missed("614.1", no_replacement(Source, Verb, Why)) :-
    replacing(_), reason_for_miss(Context, about(_, Event, Verb), Why), binding(Context, this, Source),
    not applicable(Event, r(Context, _, _), _), not applied(Event, r(Context, _, _)).

% 609.3: the account says why an instruction was impossible, if it was neither optional nor a cost.
missed("609.3", Why) :- explaining, impossible(_, Why), acting(Context), not binding(Context, strictness, _).

% 106.7: the account says which types of mana each object could produce, when an ability asks.
%! could_make(Object, Type): <Object> could produce <Type> mana
did("106.7", could_make(Object, Type)) :-
    explaining, asked(Context, could_produce(Set)), referent(Context, Set, Object), could_produce(Object, Type).

% 106.5: the account says when an ability makes no mana, for want of a type or an amount.
%! no_mana(Source): <Source> makes no mana, as there is no type or no amount for it to make
missed("106.5", no_mana(Source)) :-
    explaining, following(Context, add_mana(_, _, _)), not waits_for_could_produce, not making_mana(_, _),
    binding(Context, this, Source).

% For explaining claims, a final position notes each permanent's mana abilities, and each object's trigger events.
add(noted(Object, mana_source(on(Object, Ability, Origin)))) :-
    explaining, describing, claims_on(could_produce), zone(Object, battlefield),
    has(Object, ability(Ability, Origin)), adds_mana(Ability).
add(noted(Object, waits_for(Pattern))) :-
    explaining, describing, claims_on(triggered(_)), zone(Object, _), has(Object, ability(Ability, _)),
    trigger_of(Ability, Pattern).
