% What the loaded cards could later ask about damage that was dealt. Amounts and sources of combat damage stay open
% (assignment.lp) only where no card could look back on them. History itself is in expressions/history.lp.

#program cards.

% These verbs may describe combat damage, in this turn or an earlier one.
damage_verb(damage; excess_damage; mark_damage).
damage_verb(having(Verb, Detail)) :- term(having(Verb, Detail)), damage_verb(Verb).
damage_verb(lacking(Verb, Detail)) :- term(lacking(Verb, Detail)), damage_verb(Verb), Detail != combat.
verb_may_match(damage, Verb) :- damage_verb(Verb).
earlier_turn_damage(last_turn(Verb); ever(Verb)) :- damage_verb(Verb).
damage_in_any_turn(Verb) :- damage_verb(Verb).
damage_in_any_turn(Verb) :- earlier_turn_damage(Verb).

% 608.2i: a card can look back on the amounts dealt to creatures if it reads damage of earlier turns, adds damage up, or
% asks about excess or marked damage. Looking only at players doesn't count.
%@ amounts_recalled: a loaded card could tell more of the damage to a creature than whether it was dealt any this turn
look_back_at(Verb, Subjects) :-
    term(occurrences(Verb, Subjects, _); accumulated(Verb, Subjects, _); took_part(Verb, Subjects)).
look_back_at(Verb, anything) :- term(underwent(Verb, _)).
amounts_recalled :- look_back_at(Verb, Subjects), earlier_turn_damage(Verb), not only_players(Subjects).
amounts_recalled :- term(accumulated(Verb, Subjects, _)), damage_verb(Verb), not only_players(Subjects).
amounts_recalled :- history_kept(excess_damage; having(excess_damage, _); lacking(excess_damage, _); mark_damage).

% 608.2i: a card can look back on which source damaged a player if it counts damage events, adds up some sources'
% damage, or asks what a source damaged. Looking only at permanents doesn't count.
%@ sources_recalled: a loaded card could tell which source damaged a player
counted_by_source(Verb, Subjects) :- term(occurrences(Verb, Subjects, _); took_part(Verb, Subjects)).
counted_by_source(Verb, Subjects) :- term(accumulated(Verb, Subjects, Others)), Others != anything.
counted_by_source(Verb, Subjects) :-
    term(nth(_, _)), history_kept(Verb), trigger_event_part(_, event(Verb, Subjects, _)).
sources_recalled :- counted_by_source(Verb, Subjects), damage_in_any_turn(Verb), @name(Subjects) != "permanents".
sources_recalled :- outside_permanents(underwent(Verb, Others)), damage_in_any_turn(Verb), Others != anything.

% 109.2: no player fits the description of a permanent. So "dealt damage by [a source]" can be asked of a player only
% where it stands outside such a description.
asks_who_damaged(underwent(Verb, Others)) :-
    term(underwent(Verb, Others)), damage_in_any_turn(Verb), Others != anything.
piece_of(Term, @parts(Term)) :- term(Term), some_card_asks_who_damaged.
some_card_asks_who_damaged :- asks_who_damaged(_).
asks_who_damaged(and(First, Second)) :- term(and(First, Second)), asks_who_damaged(First).
asks_who_damaged(and(First, Second)) :- term(and(First, Second)), asks_who_damaged(Second).
outside_permanents(Part) :-
    asks_who_damaged(Part), piece_of(Term, Part), @name(Term) != "and", @name(Term) != "permanents".
outside_permanents(First; Second) :- outside_permanents(and(First, Second)).
