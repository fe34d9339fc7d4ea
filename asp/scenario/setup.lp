% Completes the starting position. The board is literal: nothing enters, triggers or is replaced.

%@ [task] settling_in: the part that needs the view
then(next, settling_in) :- setting_up.
then(check_state, checking) :- setting_up, not step(untap_step).
then(give_priority, priority) :- setting_up.
add(closed) :- setting_up, step(untap_step; cleanup).
del(listed(Thing, Detail)) :- settling_in, listed(Thing, Detail).

% 805.4: teammates share their turn.
add(active(Player)) :- setting_up, listed(Active, active), team(Active, Team), team(Player, Team).

% 103.4: the starting life total.
%@ starting_life(Life): the format's
starting_life(20) :- format(constructed).
starting_life(30) :- format(two_headed_giant).
starting_life(40) :- format(commander).
given_life(Team, Life) :- setting_up, listed(Player, life(Life)), team(Player, Team).
add(life(Team, Life)) :- given_life(Team, Life).
add(life(Team, Life)) :- setting_up, team(_, Team), starting_life(Life), not given_life(Team, _).

% 306.5b, 310.4b: unless its counters are given, a planeswalker has its loyalty and a battle its defense.
uncounted(Object, Face) :- setting_up, zone(Object, battlefield), shows(Object, Face), not listed(Object, counters).
add(counters(Object, "loyalty", Count)) :- uncounted(Object, Face), face_has(Face, loyalty(Count)), Count > 0.
add(counters(Object, "defense", Count)) :- uncounted(Object, Face), face_has(Face, defense(Count)), Count > 0.

% 406.3: a card can lie face down in exile.
lies_hidden(Card, Face) :- setting_up, listed(Card, face_down), zone(Card, exile), shows(Card, Face).
del(shows(Card, Face)) :- lies_hidden(Card, Face).
add(shows(Card, concealed)) :- lies_hidden(Card, _).

% Where several objects answer to the name, each could be the one meant.
{ hosted(Object, Thing) : listed(Object, attached_to(Thing)) } = 1 :- setting_up, listed(Object, attached_to(_)).
add(attached(Object, Thing)) :- hosted(Object, Thing).
chose(chance, is_attached(Object, Thing)) :- hosted(Object, Thing), 2 { listed(Object, attached_to(_)) }.

add(stamp(Object, Time)) :- setting_up, listed(Object, time(Time)), card(Object, Card), timed(Card).
add(stamp(Object, Time)) :- setting_up, listed(Object, time(Time)), everything_timed.
add(stamp(Object, Time)) :- setting_up, listed(Object, time(Time)), token(Object), timed(_).
add(seasoned(Object, Player)) :-
    settling_in, zone(Object, battlefield), has(Object, controller(Player)), not listed(Object, summoning_sick).

% 614.12a: a choice made as the permanent entered is as given, or else open.
entered_choosing(Object, Kind, Instruction) :-
    settling_in, zone(Object, battlefield), shows(Object, Face), face_has(Face, ability(Ability, _)),
    entry_choice(Ability, Kind, Instruction).
add(remembers(Object, chosen(Kind), Value)) :- entered_choosing(Object, Kind, _), listed(Object, chosen(Kind, Value)).
open_choice(Object, Instruction) :- entered_choosing(Object, Kind, Instruction), not listed(Object, chosen(Kind, _)).
add(bound(new(choice(Object)), this, Object)) :- open_choice(Object, _).
add(bound(new(choice(Object)), you, Player)) :- open_choice(Object, _), has(Object, controller(Player)).
then(next, following(new(choice(Object)), Instruction)) :- open_choice(Object, Instruction).
%! chooses_no_such_thing(Object): what `chosen` says about <Object>
unsupported(chooses_no_such_thing(Object)) :-
    settling_in, listed(Object, chosen(_, _)), not entered_choosing(Object, Kind, _) : listed(Object, chosen(Kind, _)).

% What the scenario says has happened this turn.
add(logged(new(given(Player, Verb)), Verb, Player, none, Amount)) :-
    setting_up, listed(Player, this_turn(Verb, Amount)), recalled(Verb), Verb != cast.
earlier_spell(new(spell(Player, 1..Count)), Player) :-
    setting_up, listed(Player, this_turn(cast, Count)), recalled(cast).
add(logged(new(entry(Spell)), cast, Spell, Player, 1)) :- earlier_spell(Spell, Player).
add((undescribed(Spell); snapshot(Spell, none); was_in(Spell, stack); has(Spell, controller(Player)))) :-
    earlier_spell(Spell, Player).

%! unknown_layout(Card): no rule covers the layout of <Card>
unsupported(unknown_layout(Card)) :- setting_up, layout(Card, Layout), not playable_layout(Layout).

#program cards.
%@ entry_choice(Ability, Kind, Instruction): it makes this choice as its permanent enters
entry_choice(Ability, Kind, choose(Who, Kind, Options)) :-
    own_entry(Ability, _, _), inside(Ability, choose(Who, Kind, Options)).
term(Subtype) :- claimed_subtype(Subtype).

#program base.
