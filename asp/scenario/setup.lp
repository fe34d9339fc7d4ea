% Completes the starting position. The board is literal: nothing enters, triggers or is replaced.

% After setting up, state-based actions are checked and a player gets priority, as far as the step allows.
%@ [task] finishing_setup: set up the part of the starting position that depends on objects' characteristics
then(next, finishing_setup) :- setting_up.
then(check_state, checking) :- setting_up, not step(untap_step).
then(give_priority, priority) :- setting_up.
add(no_priority_this_step) :- setting_up, step(untap_step; cleanup).
del(listed(Thing, Detail)) :- finishing_setup, listed(Thing, Detail).

% 805.4: teammates share their turn.
add(active(Player)) :- setting_up, listed(Active, active), team(Active, Team), team(Player, Team).

% 103.4, 103.4a, 103.4c: unless its life is given, a team has 20, or 30 in Two-Headed Giant, or 40 in Commander.
%@ starting_life(Life): this is the format's starting life total
starting_life(20) :- format(constructed).
starting_life(30) :- format(two_headed_giant).
starting_life(40) :- format(commander).
given_life(Team, Life) :- setting_up, listed(Player, life(Life)), team(Player, Team).
add(life(Team, Life)) :- given_life(Team, Life).
add(life(Team, Life)) :- setting_up, team(_, Team), starting_life(Life), not given_life(Team, _).

% 306.5b, 310.4b: unless its counters are given, a planeswalker has its loyalty and a battle its defense.
counters_not_given(Object, Face) :-
    setting_up, zone(Object, battlefield), shows(Object, Face), not listed(Object, counters).
add(counters(Object, "loyalty", Count)) :- counters_not_given(Object, Face), face_has(Face, loyalty(Count)), Count > 0.
add(counters(Object, "defense", Count)) :- counters_not_given(Object, Face), face_has(Face, defense(Count)), Count > 0.

% 406.3: a card can lie face down in exile.
starts_face_down_in_exile(Card, Face) :- setting_up, listed(Card, face_down), zone(Card, exile), shows(Card, Face).
del(shows(Card, Face)) :- starts_face_down_in_exile(Card, Face).
add(shows(Card, concealed)) :- starts_face_down_in_exile(Card, _).

% An object is attached to what the scenario names. Where several things answer to the name, each is tried.
{ starts_attached_to(Object, Thing) : listed(Object, attached_to(Thing)) } = 1 :-
    setting_up, listed(Object, attached_to(_)).
add(attached(Object, Thing)) :- starts_attached_to(Object, Thing).
chose(chance, is_attached(Object, Thing)) :- starts_attached_to(Object, Thing), 2 { listed(Object, attached_to(_)) }.

% Objects whose timestamps could matter get the times that the scenario lists them with.
add(timestamp(Object, Time)) :- setting_up, listed(Object, time(Time)), card(Object, Card), timestamp_matters(Card).
add(timestamp(Object, Time)) :- setting_up, listed(Object, time(Time)), all_timestamps_matter.
add(timestamp(Object, Time)) :- setting_up, listed(Object, time(Time)), token(Object), timestamp_matters(_).
add(timestamp(Object, Time)) :-
    setting_up, listed(Object, time(Time)), copy_effect(Object, _, _, _), timestamp_matters(_).

% 302.6: a permanent has been its controller's since their turn began, unless it is listed as summoning sick.
add(controlled_since_turn_began(Object, Player)) :-
    finishing_setup, zone(Object, battlefield), has(Object, controller(Player)), not listed(Object, summoning_sick).

% 614.12a: a choice that a permanent made as it entered is as the scenario gives it, or else is made now.
%@ entry_choice(Ability, Kind, Instruction): the ability makes a choice of this kind as its permanent enters
entered_choosing(Object, Kind, Instruction) :-
    finishing_setup, zone(Object, battlefield), shows(Object, Face), face_has(Face, ability(Ability, _)),
    entry_choice(Ability, Kind, Instruction).
add(remembers(Object, chosen(Kind), Value)) :- entered_choosing(Object, Kind, _), listed(Object, chosen(Kind, Value)).
entry_choice_not_given(Object, Instruction) :-
    entered_choosing(Object, Kind, Instruction), not listed(Object, chosen(Kind, _)).
add(bound(new(choice(Object)), this, Object)) :- entry_choice_not_given(Object, _).
add(bound(new(choice(Object)), you, Player)) :- entry_choice_not_given(Object, _), has(Object, controller(Player)).
then(next, following(new(choice(Object)), Instruction)) :- entry_choice_not_given(Object, Instruction).
#program cards.
entry_choice(Ability, Kind, choose(Who, Kind, Options)) :-
    own_entry(Ability, _, _), inside(Ability, choose(Who, Kind, Options)).

#program base.

% Giving a choice that the permanent doesn't make is unsupported.
%! chooses_no_such_thing(Object): what `chosen` says about <Object>
unsupported(chooses_no_such_thing(Object)) :-
    finishing_setup, listed(Object, chosen(_, _)),
    not entered_choosing(Object, Kind, _) : listed(Object, chosen(Kind, _)).

% What the scenario says has happened this turn is logged. Of its spells, only the caster is known.
add(logged(new(given(Player, Verb)), Verb, Player, none, Amount)) :-
    setting_up, listed(Player, this_turn(Verb, Amount)), history_kept(Verb), Verb != cast.
earlier_spell(new(spell(Player, 1..Count)), Player) :-
    setting_up, listed(Player, this_turn(cast, Count)), history_kept(cast).
add(logged(new(entry(Spell)), cast, Spell, Player, 1)) :- earlier_spell(Spell, Player).
add((undescribed_spell(Spell); snapshot(Spell, none); was_in(Spell, stack); has(Spell, controller(Player)))) :-
    earlier_spell(Spell, Player).

% A card whose layout no rule covers is unsupported.
%! unknown_layout(Card): no rule covers the layout of <Card>
unsupported(unknown_layout(Card)) :- setting_up, layout(Card, Layout), not playable_layout(Layout).

#program cards.

% A subtype that the scenario names counts as mentioned, like those of the loaded cards.
term(Subtype) :- claimed_subtype(Subtype).
