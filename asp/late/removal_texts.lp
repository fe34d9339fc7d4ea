% What the loaded cards' texts say about sacrifices and discards: which picks only feed one, what looks back on them,
% and which abilities affect other objects. inert_picks.lp uses this to tell when such a pick may stay open.

#program cards.

% These abilities have a player pick objects and then sacrifice or discard them. Their effects are taken apart.
pick_then(and(pick(Who, Pick, Quantity, Set), Deed), Who, Pick, Deed) :-
    term(and(pick(Who, Pick, Quantity, Set), Deed)).
pick_then(Term, Who, Pick, Deed) :- pick_then(Term, Who, Pick, and(Deed, _)).
picks_to_remove(Ability, Term, Who, Pick, sacrifice) :-
    pick_then(Term, Who, Pick, sacrifice(Who, the(picked(Pick)))), inside(Ability, Term).
picks_to_remove(Ability, Term, Who, Pick, discard) :-
    pick_then(Term, Who, Pick, discard(Who, the(picked(Pick)))), inside(Ability, Term).
removal_effect_part(Ability, Instruction) :- picks_to_remove(Ability, _, _, _, _), effect_of(Ability, Instruction).
part_within(Ability, Term, @parts(Term)) :- removal_effect_part(Ability, Term).
removal_effect_part(Ability, Part) :- part_within(Ability, _, Part).

% 608.2c: later instructions may use what was picked. A pick only feeds a sacrifice or discard if that is its one use.
%@ pick_only_feeds(Ability, Pick, Verb): the ability uses this pick only to sacrifice or discard what is picked
%@ may_feed_removal(Instruction, Verb): in some loaded ability, this instruction picks only to sacrifice or discard
removal_instruction(Ability, Term) :- removal_effect_part(Ability, Term), @name(Term) = ("sacrifice"; "discard").
pick_is_read(Ability, Pick) :- part_within(Ability, Term, the(picked(Pick))), not removal_instruction(Ability, Term).
pick_is_read(Ability, Pick) :- part_within(Ability, Term, picked(Pick)), Term != the(picked(Pick)).
pick_is_read(Ability, Pick) :-
    part_within(Ability, First, the(picked(Pick))), part_within(Ability, Second, the(picked(Pick))), First < Second.
pick_only_feeds(Ability, Pick, Verb) :-
    picks_to_remove(Ability, Term, _, Pick, Verb), removal_effect_part(Ability, Term), not pick_is_read(Ability, Pick).
may_feed_removal(Picking, Verb) :-
    picks_to_remove(Ability, and(Picking, _), _, Pick, Verb), pick_only_feeds(Ability, Pick, Verb).

% An ability may read what happened "this way", a pick that its spell made, or its own source.
%@ reads_results(Ability): the ability reads what happened "this way"
%@ reads_pick(Ability, Pick): the spell ability mentions this pick
%@ reads_source(Ability): the effect of this ability, which picks for a sacrifice or discard, mentions its source
reads_results(Ability) :- removal_effect_part(Ability, (this_way(_); amount_this_way(_))).
reads_results(Ability) :- spell_ability(Ability), inside(Ability, (this_way(_); amount_this_way(_))).
reads_pick(Ability, Pick) :- spell_ability(Ability), inside(Ability, picked(Pick)).
reads_source(Ability) :- removal_effect_part(Ability, (this; this_in(_); host)).

% 101.4: where each player chooses and all then act at once, the pick may stay open only if it is all that each does.
%@ alone_in_batch(Ability, Pick): the pick and its sacrifice or discard are all that each player does in the batch
alone_in_batch(Ability, Pick) :-
    picks_to_remove(Ability, Term, the(each(Loop)), Pick, _), Term = and(_, (sacrifice(_, _); discard(_, _))),
    removal_effect_part(Ability, together(for_each(Loop, _, (Term; attempt(Term))))), not gathers_twice(Ability).
done_together(Ability, Instruction) :- removal_effect_part(Ability, together(Instruction)).
done_together(Ability, Part) :- done_together(Ability, Term), part_within(Ability, Term, Part).
gathers_twice(Ability) :- done_together(Ability, together(_)).

% 700.4, 603.6c: a sacrificed permanent also dies and leaves the battlefield, and a discarded card leaves the hand. Both
% go to a graveyard. A pattern with any of these verbs may match.
verb_may_match(sacrifice, (sacrifice; die; perish; leave; leave_for(graveyard); depart(battlefield))).
verb_may_match(discard, (discard; discarded; depart(hand))).
verb_may_match((sacrifice; discard), (move(graveyard); arrive(graveyard))).
verb_may_match(Kind, having(Verb, Detail)) :- term(having(Verb, Detail)), removal_verb(Kind, Verb).
verb_may_match(Kind, lacking(Verb, Detail)) :- term(lacking(Verb, Detail)), removal_verb(Kind, Verb).
removal_verb(Kind, Verb) :- verb_may_match(Kind, Verb), Kind = (sacrifice; discard).

% 608.2i: history can log an open sacrifice or discard under these verbs. If a card looks back by any other, or over the
% whole game, history needs the card at once.
%@ logged_as(Kind, Verb, Party): a card looks back on this kind of removal by this verb. Party is `player` or `none`
%@ history_needs_the_card(Kind): a card looks back on this kind of removal in a way that can't wait for the choice
logged_as(Kind, Kind, player) :- history_kept(Kind), Kind = (sacrifice; discard).
logged_as(Kind, Verb, none) :-
    history_kept(Verb), verb_may_match(Kind, Verb),
    Verb = (die; leave; leave_for(graveyard); depart(battlefield); depart(hand)).
history_needs_the_card(Kind) :-
    removal_verb(Kind, Verb), history_kept(Verb), not logged_as(Kind, Verb, _), Verb != arrive(graveyard).
history_needs_the_card(Kind) :- removal_verb(Kind, Verb), history_kept(ever(Verb)).

% An arrival in a graveyard is logged once the card is known,
% which is too late to record more of its past than its zone.
origin_recalled(Others) :-
    term(occurrences(Verb, _, Others); accumulated(Verb, _, Others); underwent(Verb, Others)), Verb = arrive(graveyard).
origin_recalled(Others) :-
    term(nth(_, _)), history_kept(arrive(graveyard)), trigger_event_part(_, event(arrive(graveyard), _, Others)).
origin_recalled(this) :- term(took_part(arrive(graveyard), _)).
only_a_zone(Others) :- origin_recalled(Others), Others = (anything; is(zone(_))).
history_needs_the_card(sacrifice; discard) :- origin_recalled(Others), not only_a_zone(Others).

% A trigger on a sacrifice or discard may itself count such events in the turn's history.
%@ counts_as_it_happens(Ability, Kind): the ability triggers on this kind of removal, and looks back on that kind too
counts_as_it_happens(Ability, Kind) :-
    trigger_event_part(Ability, event(Heard, _, _)), removal_verb(Kind, Heard), removal_verb(Kind, Verb),
    inside(Ability, (occurrences(Verb, _, _); accumulated(Verb, _, _); underwent(Verb, _); took_part(Verb, _))).

% A static ability affects others unless it is known to affect only its own object. A state trigger always does.
%@ affects_others(Ability): the ability is a state trigger, or a static ability that may affect more than its own object
affects_only_itself(Set) :- static_change(_, Set, _, _), Set = (this; provided(_, this)).
affects_only_itself(Rule) :-
    static_rule(_, _, Rule),
    Rule = (cant(_, this, _); cant(_, _, this); replaces(event(_, this, _), _);
        replaces(where(event(_, this, _), _), _); may_cast(_, this, _, _); may_cast(_, this_in(_), _, _); toxic(_)).
affects_others(Ability) :- static_change(Ability, Set, _, _), not affects_only_itself(Set).
affects_others(Ability) :- static_rule(Ability, _, Rule), not affects_only_itself(Rule).
affects_others(Ability) :- trigger_of(Ability, state(_)).

% 113.6: a card may act from the graveyard if a trigger of it works there, or a static ability that affects others. So
% may a card with a line that wasn't read.
%@ may_act_from_graveyard(Card): the card may have an ability that acts by itself from the graveyard
acts_from_graveyard(Ability) :- works_in(Ability, graveyard), affects_others(Ability).
acts_from_graveyard(Ability) :- works_in(Ability, graveyard), trigger_of(Ability, _).
may_act_from_graveyard(Card) :- face(Card, _, Face), face_has(Face, ability(Ability, _)), acts_from_graveyard(Ability).
may_act_from_graveyard(Card) :- face(Card, _, Face), envelope(Face, _, _).
may_act_from_graveyard(Card) :- face(Card, _, Face), line_of_unknown_kind(Face, _).
