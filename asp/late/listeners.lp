% 603.2, 614.1, 614.17: whether a trigger, a replacement effect or a prohibition would see an event that is yet to be
% proposed. In doubt, it would.

%@ foreseeing(Kind): the task needs to know this for events of this kind
%@ foreseen(Kind, Subject, Other): and for these parties
%@ heeded(Kind, Subject, Other): something that is working now may see it
%@ verb_for(Kind, Verb): a pattern with this verb may match an event of this kind, or one of its results
%@ trigger_at_work(Context, Ability): this triggered ability could trigger now
%@ ear(Context, Kind, Subjects, Others): it, or an effect, has a pattern with such a verb
%@ only_players(Set): no object ever fits it

#program cards.
only_players(you; opponents; players; active_player).
only_players(and(First, Second)) :- term(and(First, Second)), only_players(First).
only_players(or(First, Second)) :- term(or(First, Second)), only_players(First), only_players(Second).

% A trigger looks only after the event. These words rule a thing out then if they do now.
%@ steady_word(Set): an event that is foreseen can't make a thing fit it
steady_word(this; host; controlled_by(you); controlled_by(opponents)).
steady_word(Set) :- Set = (you; opponents; players).
steady_word(is(Quality)) :- term(is(Quality)), @name(Quality) = ("type"; "subtype").

#program base.
outline(Context, Pattern) :- foreseeing(_), in_force(Context, replaces(Pattern, _)).
outline(Context, event(Verb, Subjects, Others)) :- foreseeing(_), in_force(Context, cant(Verb, Subjects, Others)).
outline(Context, (First; Second)) :- outline(Context, either(First, Second)).
outline(Context, Inner) :- outline(Context, where(Inner, _)).
trigger_at_work(on(Object, Ability, Origin), Ability) :-
    foreseeing(_), working(on(Object, Ability, Origin)), trigger_of(Ability, _).
trigger_at_work(Effect, Ability) :- foreseeing(_), in_force(Effect, watches(Text)), confers(Text, Ability).
outline(Context, event(Verb, Subjects, Others)) :-
    trigger_at_work(Context, Ability), heard(Ability, event(Verb, Subjects, Others)).
ear(Context, Kind, Subjects, Others) :-
    outline(Context, event(Verb, Subjects, Others)), foreseeing(Kind), verb_for(Kind, Verb).

word_of(Context, Set, Set) :- ear(Context, _, Subjects, Others), Set = (Subjects; Others).
word_of(Context, Set, (First; Second)) :- word_of(Context, Set, and(First, Second)).
word_of(Context, Set, Filter) :- word_of(Context, Set, (permanents(Filter); sources(Filter))).
asks(Context, Word) :- word_of(Context, _, Word), steady_word(Word).
concerned(Thing) :- foreseen(_, Subject, Other), Thing = (Subject; Other).
ruled_out_of(Context, Set, Thing) :-
    word_of(Context, Set, Word), steady_word(Word), concerned(Thing), not fits(Context, Word, Thing).
ruled_out_of(Context, Set, Thing) :-
    word_of(Context, Set, Word), only_players(Word), concerned(Thing), not player(Thing).
ruled_out_of(Context, Set, Player) :- word_of(Context, Set, permanents(_)), player(Player).
heeded(Kind, Subject, Other) :-
    ear(Context, Kind, Subjects, Others), foreseen(Kind, Subject, Other),
    not ruled_out_of(Context, Subjects, Subject), not ruled_out_of(Context, Others, Other).

% 603.10: the event may itself make a static ability grant the trigger.
on_offer(Kind, Subjects) :-
    foreseeing(Kind), working(on(_, Ability, _)), static_change(Ability, provided(_, _), _, gains(Text)),
    confers(Text, Granted), heard(Granted, event(Verb, Subjects, _)), verb_for(Kind, Verb).
heeded(Kind, Subject, Other) :- on_offer(Kind, Subjects), foreseen(Kind, Subject, Other), not only_players(Subjects).
heeded(Kind, Player, Other) :- on_offer(Kind, _), foreseen(Kind, Player, Other), player(Player).
