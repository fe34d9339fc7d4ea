% What sets, amounts and conditions read, for the footprints of vocabulary.lp.
% A word that isn't listed reads everything.

#program cards.

% Evaluating one of these words evaluates its parts.
evaluates(Part, @parts(Term)) :- evaluates(Part, Term), compound_word(@name(Term)).
compound_word("and"; "or"; "is"; "non"; "permanents"; "spells"; "cards"; "sources"; "provided"; "exists"; "untrue";
    "count"; "total"; "greatest"; "most"; "least"; "distinct"; "sharing"; "values_of"; "parity"; "compare"; "plus";
    "minus"; "times"; "positive"; "negative"; "half_up"; "half_down"; "besides"; "whose"; "such_that"; "some_player";
    "attached_to"; "owned_by"; "controlled_by"; "controller_of"; "owner_of"; "opponents_of"; "turn_of"; "zone";
    "exactly"; "up_to"; "between"; "from_top"; "lot"; "library_of"; "hand_of"; "findable"; "still_in"; "this_in";
    "is_there"; "card_of"; "of_type"; "of_color"; "of_name"; "attacked_by"; "stemming_from"; "different"; "before_now";
    "first_controller_of").

% These words are known. Besides the compound ones and those with a footprint, they read nothing that a trigger can
% change without commuting with nothing.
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
    "amount_this_way"; "mana_spent"; "colors_spent"; "night"; "day"; "it_is"; "symbols_of"; "commander_casts";
    "came_from").

% These words read which permanents there are, or which arrive.
word_footprint(("this"; "this_in"; "the"; "host"; "other"; "permanents"; "sources"; "target"; "any_target"; "equipped";
    "enchanted"; "attacking"; "blocking"; "blocked"; "unblocked"; "still_there"; "devotion"; "modified"), permanents).
word_footprint(("sources"; "any_target"; "battlefield"), arrivals(any)).
word_footprint("devotion", arrivals(card)).
word_footprint("this_way", (library; permanents)).

% These words read sizes, counters, keywords, what is tapped, life totals or zones.
word_footprint(("power"; "toughness"), size).
word_footprint(("counters"; "modified"; "stationed"), counters).
word_footprint(("keyword"; "target"), keywords).
word_footprint("tapped", tapped).
word_footprint("life_total", life).
word_footprint(("hand"; "hand_of"), hand).
word_footprint(("library"; "library_of"; "findable"; "from_top"), library).
word_footprint(("graveyard"; "exile"; "this_in"), piles).

% A part reads what its words read, and everything if a word isn't known.
% A set of permanents reads the tokens that it may gain.
footprint_reads(Part, Resource) :- evaluates(Part, Term), word_footprint(@name(Term), Resource).
footprint_reads(Part, everything) :- evaluates(Part, Term), Name = @name(Term), not known_word(Name).
footprint_reads(Part, arrivals(Class)) :-
    evaluates(Part, permanents(Filter)), token_class(permanents(Filter), Class), Class != own.
needs_token_classes(permanents(Filter)) :- evaluates(_, permanents(Filter)).

% A target is only tested against its description, as it has been chosen already.
tests_against(Part, Set) :- evaluates(Part, target(_, _, Set)).
evaluates(Part, Quantity) :- evaluates(Part, target(_, Quantity, _)).

% 604.3: a characteristic-defining ability works in every zone and may read anything, so a card's size reads everything.
footprint_reads(Part, everything) :- evaluates(Part, cards(_)), evaluates(Part, (power; toughness)).

% Testing a thing against a set tests it against the set's parts, and doesn't look for other permanents.
tests_against(Part, (First; Second)) :- tests_against(Part, (and(First, Second); or(First, Second))).
tests_against(Part, Filter) :- tests_against(Part, (permanents(Filter); sources(Filter); provided(_, Filter))).
evaluates(Part, Condition) :- tests_against(Part, provided(Condition, _)).
screening_word("and"; "or"; "permanents"; "sources"; "provided"; "this"; "any_target").
evaluates(Part, Set) :- tests_against(Part, Set), Name = @name(Set), not screening_word(Name).

% 608.2i: a look back in time reads the events of its verb's kinds, and tests their parties against its descriptions.
looks_back_on(Part, Verb) :-
    evaluates(Part, (occurrences(Verb, _, _); accumulated(Verb, _, _); underwent(Verb, _); took_part(Verb, _))).
tests_against(Part, (Subjects; Others)) :-
    evaluates(Part, (occurrences(_, Subjects, Others); accumulated(_, Subjects, Others))).
tests_against(Part, Set) :- evaluates(Part, (underwent(_, Set); took_part(_, Set))).
needs_verb_kind(Verb) :- looks_back_on(_, Verb).
footprint_reads(Part, event(Kind)) :- looks_back_on(Part, Verb), verb_kind(Verb, Kind).

% A set is split into its "or" cases, and each case into the words that it requires.
case_of(Set, Set) :- needs_token_classes(Set).
case_of(Set, (First; Second)) :- case_of(Set, or(First, Second)).
case_requires(Case, Case) :- case_of(_, Case), @name(Case) != "or".
case_requires(Case, (First; Second)) :- case_requires(Case, and(First, Second)).
case_requires(Case, Filter) :- case_requires(Case, (permanents(Filter); provided(_, Filter))).

% A case may gain new tokens of a type that it requires, or any if it requires none. One that says "nontoken" gains only
% cards, one that says "this" only the new object itself, and one that says "enchanted" nothing.
tokenless(Case) :- case_requires(Case, (non(token); host)).
token_class(Set, card) :- case_of(Set, Case), case_requires(Case, non(token)), not case_requires(Case, this).
token_class(Set, own) :- case_of(Set, Case), case_requires(Case, non(token)), case_requires(Case, this).
case_class(Case, own) :- case_requires(Case, this).
case_class(Case, Class) :- case_requires(Case, is(Class)), Class = (type(_); subtype(_)), not case_requires(Case, this).
token_class(Set, Class) :- case_of(Set, Case), case_class(Case, Class), not tokenless(Case).
token_class(Set, any) :- case_of(Set, Case), case_requires(Case, Case), not case_class(Case, _), not tokenless(Case).

% These words name only players, and so does a target or an "and" that is limited to one of them.
player_word("you"; "opponents"; "players"; "active_player"; "defending_player"; "attacking_player"; "controller_of";
    "first_controller_of"; "owner_of"; "opponents_of").
names_players(Part, Set) :- evaluates(Part, Set), player_word(@name(Set)).
names_players(Part, target(Slot, Quantity, Set)) :-
    evaluates(Part, target(Slot, Quantity, Set)), names_players(Part, Set).
names_players(Part, and(First, Second)) :- evaluates(Part, and(First, Second)), names_players(Part, (First; Second)).

% A party to the trigger event is a player if every event in the trigger condition says so.
event_party(Ability, subject, Set) :- evaluates(Ability, the(subject)), trigger_event_part(Ability, event(_, Set, _)).
event_party(Ability, other_party, Set) :-
    evaluates(Ability, the(other_party)), trigger_event_part(Ability, event(_, _, Set)).
may_be_an_object(Ability, Role) :- event_party(Ability, Role, Set), Name = @name(Set), not player_word(Name).
names_players(Ability, the(Role)) :- event_party(Ability, Role, _), not may_be_an_object(Ability, Role).
