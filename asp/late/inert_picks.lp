% 608.2d, 701.9a, 701.21a: a pick that only feeds a sacrifice or a discard needn't say which of the inert options it
% takes. Those are the ones whose going nothing would notice.

%@ inert(Object): the pick leaves open whether it takes this
%@ unnamed(Count): it takes so many of those, but not all
%@ held_open(Identity, Pick, Removal, Count): they are to go when the rest of this pick does
%@ scrutinised(Object): the task needs to know whether this has any influence
%@ influential(Object): it does, or state-based actions may have something to do with it

#program cards.
removal_term(and(pick(Who, Pick, Quantity, Set), Deed), Who, Pick, Deed) :-
    term(and(pick(Who, Pick, Quantity, Set), Deed)).
removal_term(Term, Who, Pick, Deed) :- removal_term(Term, Who, Pick, and(Deed, _)).
removal_in(Ability, Term, Who, Pick, sacrifice) :-
    removal_term(Term, Who, Pick, sacrifice(Who, the(picked(Pick)))), inside(Ability, Term).
removal_in(Ability, Term, Who, Pick, discard) :-
    removal_term(Term, Who, Pick, discard(Who, the(picked(Pick)))), inside(Ability, Term).
effect_piece(Ability, Instruction) :- removal_in(Ability, _, _, _, _), effect_of(Ability, Instruction).
part_within(Ability, Term, @parts(Term)) :- effect_piece(Ability, Term).
effect_piece(Ability, Part) :- part_within(Ability, _, Part).

% 608.2c: the rest of the effect must have no use for what was taken.
taking_part(Ability, Term) :- effect_piece(Ability, Term), @name(Term) = ("sacrifice"; "discard").
pick_is_read(Ability, Pick) :- part_within(Ability, Term, the(picked(Pick))), not taking_part(Ability, Term).
pick_is_read(Ability, Pick) :- part_within(Ability, Term, picked(Pick)), Term != the(picked(Pick)).
pick_is_read(Ability, Pick) :-
    part_within(Ability, First, the(picked(Pick))), part_within(Ability, Second, the(picked(Pick))), First < Second.
reads_results(Ability) :- effect_piece(Ability, (this_way(_); amount_this_way(_))).
reads_results(Ability) :- spell_ability(Ability), inside(Ability, (this_way(_); amount_this_way(_))).
feeds(Ability, Pick, Verb) :-
    removal_in(Ability, Term, _, Pick, Verb), effect_piece(Ability, Term), not pick_is_read(Ability, Pick).
may_feed(Picking, Verb) :- removal_in(Ability, and(Picking, _), _, Pick, Verb), feeds(Ability, Pick, Verb).
reads_pick(Ability, Pick) :- spell_ability(Ability), inside(Ability, picked(Pick)).
reads_source(Ability) :- effect_piece(Ability, (this; this_in(_); host)).

% 101.4: in a batch with other events, it must be all that each player does.
alone_in_batch(Ability, Pick) :-
    removal_in(Ability, Term, the(each(Loop)), Pick, _), Term = and(_, (sacrifice(_, _); discard(_, _))),
    effect_piece(Ability, together(for_each(Loop, _, (Term; attempt(Term))))), not gathers_twice(Ability).
gathered(Ability, Instruction) :- effect_piece(Ability, together(Instruction)).
gathered(Ability, Part) :- gathered(Ability, Term), part_within(Ability, Term, Part).
gathers_twice(Ability) :- gathered(Ability, together(_)).

% 700.4, 603.6c: the words for these events.
verb_for(sacrifice, (sacrifice; die; perish; leave; leave_for(graveyard); depart(battlefield))).
verb_for(discard, (discard; discarded; depart(hand))).
verb_for((sacrifice; discard), (move(graveyard); arrive(graveyard))).
verb_for(Kind, having(Verb, Detail)) :- term(having(Verb, Detail)), removal_verb(Kind, Verb).
verb_for(Kind, lacking(Verb, Detail)) :- term(lacking(Verb, Detail)), removal_verb(Kind, Verb).
removal_verb(Kind, Verb) :- verb_for(Kind, Verb), Kind = (sacrifice; discard).

% 608.2i: the turn's history can wait for the choice only under some of them.
%@ logged_as(Kind, Verb, Party): a loaded card looks back on it by this verb. The other party is `player` or `none`
logged_as(Kind, Kind, player) :- recalled(Kind), Kind = (sacrifice; discard).
logged_as(Kind, Verb, none) :-
    recalled(Verb), verb_for(Kind, Verb), Verb = (die; leave; leave_for(graveyard); depart(battlefield); depart(hand)).
needs_the_card(Kind) :-
    removal_verb(Kind, Verb), recalled(Verb), not logged_as(Kind, Verb, _), Verb != arrive(graveyard).
needs_the_card(Kind) :- removal_verb(Kind, Verb), recalled(ever(Verb)).
% An arrival is logged once the card is known, which is too late to record more of its past than its zone.
origin_recalled(Others) :-
    term(occurrences(Verb, _, Others); accumulated(Verb, _, Others); underwent(Verb, Others)), Verb = arrive(graveyard).
origin_recalled(Others) :- term(nth(_, _)), recalled(arrive(graveyard)), heard(_, event(arrive(graveyard), _, Others)).
origin_recalled(this) :- term(took_part(arrive(graveyard), _)).
only_a_zone(Others) :- origin_recalled(Others), Others = (anything; is(zone(_))).
needs_the_card(sacrifice; discard) :- origin_recalled(Others), not only_a_zone(Others).
counts_as_it_happens(Ability, Kind) :-
    heard(Ability, event(Heard, _, _)), removal_verb(Kind, Heard), removal_verb(Kind, Verb),
    inside(Ability, (occurrences(Verb, _, _); accumulated(Verb, _, _); underwent(Verb, _); took_part(Verb, _))).

% 113.6: a static ability is its object's own affair only if it is known to be.
own_affair(Set) :- static_change(_, Set, _, _), Set = (this; provided(_, this)).
own_affair(Rule) :-
    static_rule(_, _, Rule),
    Rule = (cant(_, this, _); cant(_, _, this); replaces(event(_, this, _), _);
    replaces(where(event(_, this, _), _), _);
        may_cast(_, this, _, _); may_cast(_, this_in(_), _, _); toxic(_)).
outward(Ability) :- static_change(Ability, Set, _, _), not own_affair(Set).
outward(Ability) :- static_rule(Ability, _, Rule), not own_affair(Rule).
outward(Ability) :- trigger_of(Ability, state(_)).
wakes_in_graveyard(Ability) :- works_in(Ability, graveyard), outward(Ability).
wakes_in_graveyard(Ability) :- works_in(Ability, graveyard), trigger_of(Ability, _).
restless_card(Card) :- face(Card, _, Face), face_has(Face, ability(Ability, _)), wakes_in_graveyard(Ability).
restless_card(Card) :- face(Card, _, Face), envelope(Face, _, _).
restless_card(Card) :- face(Card, _, Face), unplaced(Face, _).

#program base.
picked_for(Identity, Pick) :- foreseeing(_), picking(Context, _, Pick, _, _), home(Context, Identity).
own_text(Identity, Ability) :- picked_for(Identity, _), stack_ability(Identity, Ability).
own_text(Spell, Ability) :- picked_for(Spell, _), has(Spell, ability(Ability, _)), spell_ability(Ability).
spoken_for :- own_text(_, Ability), reads_results(Ability).
spoken_for :-
    picked_for(Identity, Pick), own_text(Identity, Ability), reads_pick(Ability, Pick), not feeds(Ability, Pick, _).
spoken_for :- picked_for(Identity, Pick), gathering(Identity, _), own_text(Identity, Ability), feeds(Ability, Pick, _),
    not alone_in_batch(Ability, Pick).
spoken_for :- demanded(_, Demand), Demand != at_random.
removing_by(Verb) :-
    picked_for(Identity, Pick), own_text(Identity, Ability), feeds(Ability, Pick, Verb), foreseeing(Verb),
    not needs_the_card(Verb).
foreseeing(Verb) :- following(_, Instruction), may_feed(Instruction, Verb), deciding_late.

at_hand(Object, Player, sacrifice) :-
    removing_by(sacrifice), pickable(Object), picker(Player), zone(Object, battlefield), owner(Object, Player),
    has(Object, controller(Player)).
at_hand(Card, Player, discard) :-
    removing_by(discard), pickable(Card), picker(Player), zone(Card, hand), owner(Card, Player).
foreseen(Verb, Object, (Player; Object)) :- at_hand(Object, Player, Verb).
scrutinised(Object) :- at_hand(Object, _, _).
spoken_for :- removing_by(Verb), trigger_at_work(_, Ability), counts_as_it_happens(Ability, Verb).

% 603.10a: an option may also notice another's going, or be referred to by something else.
tied_in(Object) :- at_hand(Object, _, Verb), heeded(Verb, Object, _).
tied_in(Object) :- at_hand(Object, _, Verb), ear(on(Object, _, _), Verb, _, _).
tied_in(Object) :- at_hand(Object, _, _), card(Object, Card), restless_card(Card).
tied_in(Object) :- at_hand(Object, _, _), not card(Object, _), not token(Object).
tied_in(Object) :- at_hand(Object, _, _), bound(Identity, Role, Object), not idle_role(Identity, Role).
idle_role(Identity, this) :- own_text(Identity, Ability), stack_ability(Identity, Ability), not reads_source(Ability).
tied_in(Token) :- at_hand(Token, _, _), token(Token), recalled(arrive(graveyard)).
tied_in(Object) :- at_hand(Object, _, _), commander(Object).
tied_in(Object) :- at_hand(Object, _, _), copies(Object, _).
tied_in(Object) :- at_hand(Object, _, _), hidden_as(Object, _).
tied_in(Object) :- at_hand(Object, _, _), attached(Object, _).
tied_in(Object) :- at_hand(Object, _, _), attached(_, Object).
tied_in(Object) :- at_hand(Object, _, _), remembers(_, _, Object).
tied_in(Object) :- at_hand(Object, _, _), affected(_, _, Object).
tied_in(Object) :- at_hand(Object, _, _), held_until(_, Object, _).
tied_in(Object) :- at_hand(Object, _, _), could_aim(_, Object).
tied_in(Object) :- at_hand(Object, _, _), combatant(Object, _).
tied_in(Object) :- at_hand(Object, _, _), bonded(Object, _).
tied_in(Object) :- at_hand(Object, _, _), prepared(Object, _).
tied_in(Object) :- at_hand(Object, _, _), ring_bearer(Object, _).

influential(Object) :- scrutinised(Object), working(on(Object, Ability, _)), outward(Ability).
% 400.3, 400.7: the card in the graveyard would have another name or player.
influential(Object) :- scrutinised(Object), has(Object, controller(Player)), not owner(Object, Player).
influential(Object) :-
    scrutinised(Object), card(Object, Card), face(Card, 1, Face), face_has(Face, name(Name)),
    not has(Object, name(Name)).
influential(Object) :-
    scrutinised(Object), card(Object, Card), face(Card, 1, Face), has(Object, name(Name)),
    not face_has(Face, name(Name)).
% 704.5: any of these may call for a state-based action.
in_play(Object) :- scrutinised(Object), zone(Object, battlefield).
influential(Object) :-
    in_play(Object), has(Object, (type(battle); subtype("Saga"; "Aura"); supertype(world);
        keyword(daybound; nightbound; start_your_engines))).
influential(Object) :- in_play(Object), has(Object, type(creature)), not hale(Object).
hale(Object) :-
    in_play(Object), has(Object, toughness(Toughness)), #sum { Marked : damage(Object, Marked) } < Toughness,
    not deathtouched(Object).
influential(Object) :- in_play(Object), has(Object, type(planeswalker)), not counters(Object, "loyalty", _).
influential(Object) :- in_play(Object), counters(Object, pt(1, 1), _), counters(Object, pt(-1, -1), _).
influential(Object) :-
    in_play(Object), has(Object, supertype(legendary)), has(Object, name(Name)), has(Other, name(Name)),
    Other != Object,
    zone(Other, battlefield), owner(Object, Player), has(Other, controller(Player)).
% 702.131b: ascend counts every permanent.
influential(Object) :-
    in_play(Object), has(Other, keyword(ascend)), zone(Other, (battlefield; stack)), owner(Object, Player),
    not blessed(Player).

% Options that are all alike are one way to choose already.
unmissed(Object) :- at_hand(Object, _, _), not tied_in(Object), not influential(Object), not spoken_for.
inert(Object) :- unmissed(Object), bounds(_, _), 2 #count { Name : unmissed(Any), has(Any, name(Name)) }.
inert_count(Count) :- inert(_), Count = #count { Object : inert(Object) }.
most_inert(Most) :- inert_count(Count), bounds(_, High), Most = #min { Either : Either = (Count; High) }.
{ inert_taken(1..Most) } 1 :- most_inert(Most).
share(Object, 1) :- inert(Object), inert_taken(Count), inert_count(Count).
unnamed(Taken) :- inert_taken(Taken), inert_count(Count), Taken < Count.

%! of_the_others(Count): <Count> of the other options
add(held_open(Identity, Pick, new(removal), Count)) :- unnamed(Count), picked_for(Identity, Pick).
add(may_have_gone(new(removal), Object)) :- unnamed(_), inert(Object).
add(removed_by(new(removal), Verb, Player, Chooser)) :-
    unnamed(_), removing_by(Verb), picker(Player), deciding(Chooser).
chose(Chooser, of_the_others(Count)) :- unnamed(Count), deciding(Chooser), pickable(Other), not inert(Other).

% 608.2f: they go in the same batch as the rest.
due_to_go(Identity, Pick, Removal, Count) :-
    following(Context, (sacrifice(_, the(picked(Pick))); discard(_, the(picked(Pick))))), home(Context, Identity),
    held_open(Identity, Pick, Removal, Count).
propose(removal, Removal, none, Count) :- due_to_go(_, _, Removal, Count).
del(held_open(Identity, Pick, Removal, Count)) :- due_to_go(Identity, Pick, Removal, Count).
