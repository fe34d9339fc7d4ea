% What sets, amounts and conditions read.
#program cards.

consults(Part, @parts(Term)) :- consults(Part, Term), compound_word(@name(Term)).
compound_word("and"; "or"; "is"; "non"; "permanents"; "spells"; "cards"; "sources"; "provided"; "exists"; "untrue";
    "count"; "total"; "greatest"; "most"; "least"; "distinct"; "sharing"; "values_of"; "parity"; "compare"; "plus";
    "minus"; "times"; "positive"; "negative"; "half_up"; "half_down"; "besides"; "whose"; "such_that"; "some_player";
    "attached_to"; "owned_by"; "controlled_by"; "controller_of"; "owner_of"; "opponents_of"; "turn_of"; "zone";
    "exactly"; "up_to"; "between"; "from_top"; "lot"; "library_of"; "hand_of"; "findable"; "still_in"; "this_in";
    "is_there"; "card_of"; "of_type"; "of_color"; "of_name"; "attacked_by"; "stemming_from"; "different";
    "before_now"; "first_controller_of").
known_word(Name) :- compound_word(Name).
known_word(Name) :- word_footprint(Name, _).
known_word(""; "n"; "x"; "number"; "noted"; "anything"; "always"; "you"; "players"; "opponents"; "active_player";
    "defending_player"; "attacking_player"; "someone"; "someone_else"; "candidate"; "at_least"; "at_most"; "more_than";
    "less_than"; "equal_to"; "any_number"; "all_of"; "type"; "subtype"; "supertype"; "color"; "name"; "colorless";
    "multicolored"; "monocolored"; "token"; "permanent_card"; "historic"; "outlaw"; "commander"; "mana_value"; "chosen";
    "succeeded"; "paid"; "was_cast"; "cast_from"; "event_is"; "by_name"; "by_color"; "by_card_type"; "by_creature_type";
    "by_basic_land_type"; "life_at_start"; "monarch"; "another_spell"; "nothing"; "none"; "during"; "during_combat";
    "occurrences"; "accumulated"; "underwent"; "took_part"; "monstrous"; "renowned"; "saddled"; "solved"; "face_down";
    "transformed"; "suspected"; "paired"; "bondmate"; "level_from"; "level_before"; "anchored_to"; "speed";
    "amount_this_way";
    "mana_spent"; "colors_spent"; "night"; "day"; "it_is"; "symbols_of"; "commander_casts"; "came_from").
word_footprint(("this"; "this_in"; "the"; "host"; "other"; "permanents"; "sources"; "target"; "any_target"; "equipped";
    "enchanted"; "attacking"; "blocking"; "blocked"; "unblocked"; "still_there"; "devotion"; "modified"), permanents).
word_footprint(("sources"; "any_target"; "battlefield"), arrivals(any)).
word_footprint(("power"; "toughness"), size).
word_footprint(("counters"; "modified"; "stationed"), counters).
word_footprint(("keyword"; "target"), keywords).
word_footprint("tapped", tapped).
word_footprint("devotion", arrivals(card)).
word_footprint("this_way", (library; permanents)).
word_footprint("life_total", life).
word_footprint(("hand"; "hand_of"), hand).
word_footprint(("library"; "library_of"; "findable"; "from_top"), library).
word_footprint(("graveyard"; "exile"; "this_in"), piles).
footprint_reads(Part, Resource) :- consults(Part, Term), word_footprint(@name(Term), Resource).
footprint_reads(Part, everything) :- consults(Part, Term), Name = @name(Term), not known_word(Name).
footprint_reads(Part, arrivals(Class)) :-
    consults(Part, permanents(Filter)), token_class(permanents(Filter), Class), Class != own.
classified(permanents(Filter)) :- consults(_, permanents(Filter)).
screens(Part, Set) :- consults(Part, target(_, _, Set)).
consults(Part, Quantity) :- consults(Part, target(_, Quantity, _)).
% 604.3: a card's size may be defined by anything, in any zone.
footprint_reads(Part, everything) :- consults(Part, cards(_)), consults(Part, (power; toughness)).

screens(Part, (First; Second)) :- screens(Part, (and(First, Second); or(First, Second))).
screens(Part, Filter) :- screens(Part, (permanents(Filter); sources(Filter); provided(_, Filter))).
consults(Part, Condition) :- screens(Part, provided(Condition, _)).
screening_word("and"; "or"; "permanents"; "sources"; "provided"; "this"; "any_target").
consults(Part, Set) :- screens(Part, Set), Name = @name(Set), not screening_word(Name).

% 608.2i: a look back in time reads the events of its kind.
looks_at(Part, Verb) :-
    consults(Part, (occurrences(Verb, _, _); accumulated(Verb, _, _); underwent(Verb, _); took_part(Verb, _))).
screens(Part, (Subjects; Others)) :-
    consults(Part, (occurrences(_, Subjects, Others); accumulated(_, Subjects, Others))).
screens(Part, Set) :- consults(Part, (underwent(_, Set); took_part(_, Set))).
verb_named(Verb) :- looks_at(_, Verb).
footprint_reads(Part, event(Kind)) :- looks_at(Part, Verb), verb_kind(Verb, Kind).

% Which new permanents a set might have.
disjunct(Set, Set) :- classified(Set).
disjunct(Set, (First; Second)) :- disjunct(Set, or(First, Second)).
requisite(Case, Case) :- disjunct(_, Case), @name(Case) != "or".
requisite(Case, (First; Second)) :- requisite(Case, and(First, Second)).
requisite(Case, Filter) :- requisite(Case, (permanents(Filter); provided(_, Filter))).
tokenless(Case) :- requisite(Case, (non(token); host)).
token_class(Set, card) :- disjunct(Set, Case), requisite(Case, non(token)), not requisite(Case, this).
token_class(Set, own) :- disjunct(Set, Case), requisite(Case, non(token)), requisite(Case, this).
case_class(Case, own) :- requisite(Case, this).
case_class(Case, Class) :- requisite(Case, is(Class)), Class = (type(_); subtype(_)), not requisite(Case, this).
token_class(Set, Class) :- disjunct(Set, Case), case_class(Case, Class), not tokenless(Case).
token_class(Set, any) :- disjunct(Set, Case), requisite(Case, Case), not case_class(Case, _), not tokenless(Case).

% Which sets have only players.
player_word("you"; "opponents"; "players"; "active_player"; "defending_player"; "attacking_player"; "controller_of";
    "first_controller_of"; "owner_of"; "opponents_of").
names_players(Part, Set) :- consults(Part, Set), player_word(@name(Set)).
names_players(Part, target(Slot, Quantity, Set)) :-
    consults(Part, target(Slot, Quantity, Set)), names_players(Part, Set).
names_players(Part, and(First, Second)) :- consults(Part, and(First, Second)), names_players(Part, (First; Second)).
event_party(Ability, subject, Set) :- consults(Ability, the(subject)), heard(Ability, event(_, Set, _)).
event_party(Ability, other_party, Set) :- consults(Ability, the(other_party)), heard(Ability, event(_, _, Set)).
may_be_an_object(Ability, Role) :- event_party(Ability, Role, Set), Name = @name(Set), not player_word(Name).
names_players(Ability, the(Role)) :- event_party(Ability, Role, _), not may_be_an_object(Ability, Role).
