% Whether a trigger, a replacement effect or a prohibition could see an event that hasn't been proposed yet. A choice of
% damage, targets or sacrifices stays open only if nothing could, and in doubt the answer is that something could. The
% real matching of events is in events/patterns.lp.

%@ foreseeing_event(Kind): the task needs to know whether anything could notice an event of this kind
%@ foreseen_event(Kind, Subject, Other): the task may lead to an event of this kind, with these two parties
%@ may_be_noticed(Kind, Subject, Other): an ability or effect that is working now may see such an event
%@ verb_may_match(Kind, Verb): a pattern with this verb may match an event of this kind, or one of its results
%@ trigger_at_work(Context, Ability): this triggered ability, in this context, could trigger now
%@ watches_kind(Context, Kind, Subjects, Others): the ability or effect has a pattern that may match this kind of event

#program cards.

% These sets hold only players.
%@ only_players(Set): no object ever fits the set
only_players(you; opponents; players; active_player).
only_players(and(First, Second)) :- term(and(First, Second)), only_players(First).
only_players(or(First, Second)) :- term(or(First, Second)), only_players(First), only_players(Second).

% A trigger looks only after the event. These words rule a thing out then if they rule it out now.
%@ unchanged_by_event(Set): a foreseen event can't make a thing fit this word if it doesn't fit now
unchanged_by_event(this; host; controlled_by(you); controlled_by(opponents)).
unchanged_by_event(Set) :- Set = (you; opponents; players).
unchanged_by_event(is(Quality)) :- term(is(Quality)), @name(Quality) = ("type"; "subtype").

#program base.

% 614.1, 614.17: each replacement effect and prohibition in force watches the events in its pattern.
% Any condition on the pattern is taken to hold.
pattern_at_work(Context, Pattern) :- foreseeing_event(_), in_force(Context, replaces(Pattern, _)).
pattern_at_work(Context, event(Verb, Subjects, Others)) :-
    foreseeing_event(_), in_force(Context, cant(Verb, Subjects, Others)).
pattern_at_work(Context, (First; Second)) :- pattern_at_work(Context, either(First, Second)).
pattern_at_work(Context, Inner) :- pattern_at_work(Context, where(Inner, _)).

% 603.2, 603.7: each working triggered ability, and each delayed one, watches the events in its trigger condition.
trigger_at_work(on(Object, Ability, Origin), Ability) :-
    foreseeing_event(_), working(on(Object, Ability, Origin)), trigger_of(Ability, _).
trigger_at_work(Effect, Ability) :- foreseeing_event(_), in_force(Effect, watches(Text)), gives_ability(Text, Ability).
pattern_at_work(Context, event(Verb, Subjects, Others)) :-
    trigger_at_work(Context, Ability), trigger_event_part(Ability, event(Verb, Subjects, Others)).

% A pattern matters if its verb may match the kind of event that is foreseen.
watches_kind(Context, Kind, Subjects, Others) :-
    pattern_at_work(Context, event(Verb, Subjects, Others)), foreseeing_event(Kind), verb_may_match(Kind, Verb).

% A party is ruled out by a required word that it doesn't fit and can't come to fit, or by being an object where a
% player is meant, or a player where a permanent is.
required_word(Context, Set, Set) :- watches_kind(Context, _, Subjects, Others), Set = (Subjects; Others).
required_word(Context, Set, (First; Second)) :- required_word(Context, Set, and(First, Second)).
required_word(Context, Set, Filter) :- required_word(Context, Set, (permanents(Filter); sources(Filter))).
asks(Context, Word) :- required_word(Context, _, Word), unchanged_by_event(Word).
foreseen_party(Thing) :- foreseen_event(_, Subject, Other), Thing = (Subject; Other).
ruled_out_of(Context, Set, Thing) :-
    required_word(Context, Set, Word), unchanged_by_event(Word), foreseen_party(Thing), not fits(Context, Word, Thing).
ruled_out_of(Context, Set, Thing) :-
    required_word(Context, Set, Word), only_players(Word), foreseen_party(Thing), not player(Thing).
ruled_out_of(Context, Set, Player) :- required_word(Context, Set, permanents(_)), player(Player).

% A foreseen event may be noticed if some pattern has its verb, and rules out neither of its parties.
may_be_noticed(Kind, Subject, Other) :-
    watches_kind(Context, Kind, Subjects, Others), foreseen_event(Kind, Subject, Other),
    not ruled_out_of(Context, Subjects, Subject), not ruled_out_of(Context, Others, Other).

% 603.10: triggers are checked after the event, which may itself make a conditional static ability grant one. So a
% trigger that could be granted in that way counts as watching.
trigger_may_be_granted(Kind, Subjects) :-
    foreseeing_event(Kind), working(on(_, Ability, _)), static_change(Ability, provided(_, _), _, gains(Text)),
    gives_ability(Text, Granted), trigger_event_part(Granted, event(Verb, Subjects, _)), verb_may_match(Kind, Verb).
may_be_noticed(Kind, Subject, Other) :-
    trigger_may_be_granted(Kind, Subjects), foreseen_event(Kind, Subject, Other), not only_players(Subjects).
may_be_noticed(Kind, Player, Other) :-
    trigger_may_be_granted(Kind, _), foreseen_event(Kind, Player, Other), player(Player).
