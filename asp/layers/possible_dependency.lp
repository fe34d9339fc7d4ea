% Finds the layers in which one effect might depend on another. This only saves time: it must never miss a dependency,
% and dependency.lp finds out whether there really is one.

% A static ability might depend on another effect in a layer whose results it reads.
%@ reads_layer(Ability, Layer): what the static Ability does may depend on the results of Layer
in_same_layer(Effect, Other) :- applying(_), pending(Effect, _), pending(Other, _), Effect != Other.
may_have_dependency :-
    in_same_layer(e(on(_, Ability, _), _), _), current_layer(Layer), Layer != type_layer, reads_layer(Ability, Layer).

% In the type layer, an ability that reads only card types can't depend on an effect that only adds subtypes.
meets_type_change(Ability, Change) :-
    in_same_layer(e(on(_, Ability, _), _), Other), current_layer(type_layer), reads_layer(Ability, type_layer),
    pending(Other, Change).
may_have_dependency :- meets_type_change(Ability, _), reads_subtypes(Ability).
may_have_dependency :- meets_type_change(_, Change), not only_adds_subtypes(Change).
only_adds_subtypes(Change) :-
    meets_type_change(_, Change), Change = (adds_type(subtype(_)); adds_subtypes(_); all_subtypes(_)).

% A static ability that hasn't started to apply might depend on an effect that removes its object's abilities.
%@ removes_abilities(Change): Change can take a static ability away from an object
may_have_dependency :-
    in_same_layer(e(on(Source, Ability, Origin), Set), Other), starts_to_apply(e(on(Source, Ability, Origin), Set)),
    pending(Other, Change), removes_abilities(Change), reaches(Other, Source).

% In the ability layer, an ability that reads a keyword, or lends activated abilities, might depend on any effect but
% one that plainly grants something else.
meets_ability_change(Ability, Change) :-
    in_same_layer(e(on(_, Ability, _), _), Other), current_layer(ability_layer), pending(Other, Change).
may_have_dependency :- meets_ability_change(Ability, Change), reads_keyword(Ability, _), not plain_grant(Change).
may_have_dependency :-
    meets_ability_change(Ability, gains(Text)), reads_keyword(Ability, Name), grants_variant_of(Text, Name).
may_have_dependency :-
    meets_ability_change(Ability, Change), static_change(Ability, _, _, borrows_activated(_)), not plain_grant(Change).
may_have_dependency :-
    meets_ability_change(Ability, gains(Text)), static_change(Ability, _, _, borrows_activated(_)),
    gives_ability(Text, Granted), activation_cost(Granted, _).

% 613.7a: the effect of a granted ability may be older than others in the ability layer. They must go one at a time if
% it does more than grant, or if another effect removes abilities.
grants_effect(Effect, Ability) :-
    in_same_layer(Effect, _), current_layer(ability_layer), pending(Effect, gains(Text)), gives_ability(Text, Ability),
    static_change(Ability, _, ability_layer, _).
may_have_dependency :- grants_effect(_, Ability), not only_grants(Ability).
may_have_dependency :- grants_effect(_, _), pending(_, (loses(_); loses_all_abilities)).

#program cards.
% A static ability reads the words that describe its objects and its amounts, and the parts of those words.
static_reads(Ability, Set) :- static_change(Ability, Set, _, _).
static_reads(Ability, Expression) :- static_change(Ability, _, _, Change), change_reads(Change, Expression).
static_reads(Ability, @parts(Term)) :- static_reads(Ability, Term), not layer_read(Term, _).
word_name(Term, @name(Term)) :- term(Term), has_statics.
has_statics :- static_change(_, _, _, _).
word_name(provided(Condition, Set), "provided") :- static_change(_, provided(Condition, Set), _, _).

% Joining words and literals read nothing themselves, though their parts may.
%@ connective(Term): the word Term reads no layer after types itself, though its parts may
connective(Term) :- word_name(Term, Name), joining_word(Name).
connective(Literal) :- static_reads(_, Literal), @name(Literal) = "".
joining_word("and"; "or"; "is"; "non"; "permanents"; "spells"; "cards"; "provided"; "exists"; "untrue"; "count";
    "total"; "compare"; "plus"; "minus"; "times"; "positive"; "negative"; "besides"; "attached_to"; "owned_by";
    "turn_of"; "whose").

% These words read nothing later than types, though their parts may.
early_word("was_cast"; "came_from"; "from_own_hand"; "occurrences"; "accumulated"; "underwent"; "different";
    "ever"; "enter"; "cast"; "draw"; "die"; "attack"; "damage"; "crime"; "sacrifice"; "gain_life"; "lose_life";
    "some_player"; "someone"; "someone_else"; "such_that"; "candidate"; "controller_of"; "controlled_by"; "commander";
    "equipped"; "enchanted"; "modified"; "paired"; "bondmate"; "blessed";
    "speed"; "monstrous"; "renowned"; "solved"; "transformed"; "face_down"; "attacker_of"; "blocking"; "of_type";
    "of_name"; "name"; "historic"; "outlaw"; "permanent_card"; "devotion"; "w"; "u"; "b"; "r"; "g"; "distinct";
    "sharing"; "greatest"; "by_card_type"; "by_basic_land_type"; "by_creature_type"; "by_name"; "half_down"; "half_up";
    "life_at_start"; "this_in"; "is_there"; "still_there"; "graveyard"; "hand"; "exile"; "ring_bearer";
    "exiled_with"; "the_exiled"; "commander_casts").
connective(Term) :- word_name(Term, Name), early_word(Name).
reads_layer(Ability, (control_layer; text_layer; type_defining_layer; type_layer)) :-
    static_reads(Ability, Term), word_name(Term, Name), early_word(Name), not layer_read(Term, _).

% These words read just the layers that are given for them.
%@ layer_read(Term, Layer): the word Term, with all its parts, reads Layer and the others so listed, and no more
layer_read(Term, Layer) :- word_name(Term, Name), word_reads(Name, Layer).
word_reads(("this"; "host"; "other"; "anything"; "n"; "zone"; "tapped"; "token"; "players"; "counters"; "life_total";
    "mana_value"; "at_least"; "at_most"; "more_than"; "less_than"; "equal_to"; "attacking"; "the"; "mana_type";
    "any_color"; "chosen"; "always"; "level_from"; "stationed"; "anchored_to"; "paid"; "bestowed"), no_layer).
word_reads(("you"; "opponents"), control_layer).
word_reads(("type"; "subtype"; "supertype"), (type_defining_layer; type_layer)).
word_reads(("color"; "colorless"; "multicolored"; "monocolored"; "by_color"), (color_defining_layer; color_layer)).
word_reads(("power"; "toughness"),
    (type_layer; pt_defining_layer; pt_setting_layer; pt_modifying_layer; pt_switching_layer)).
layer_read(of_color(chosen(color)), (color_defining_layer; color_layer)) :- term(of_color(chosen(color))).
layer_read(controlled_by(Players), control_layer) :- term(controlled_by(Players)), Players = (you; opponents).
layer_read(keyword(Keyword), no_layer) :- term(keyword(Keyword)).

% An ability reads the layers that its words read. An unlisted word is taken to read them all, which is slow but right.
reads_layer(Ability, Layer) :- static_reads(Ability, Term), layer_read(Term, Layer), Layer != no_layer.
reads_layer(Ability, Layer) :-
    static_reads(Ability, Term), not layer_read(Term, _), not connective(Term), static_change(Ability, _, Layer, _).

% An ability may read subtypes if it has a word that reads the type layer, other than a card type or a supertype.
%@ reads_subtypes(Ability): what the static Ability reads of layer 4 may be more than card types and supertypes
reads_subtypes(Ability) :-
    static_reads(Ability, Term), word_name(Term, Name), early_word(Name), not layer_read(Term, _).
reads_subtypes(Ability) :-
    static_reads(Ability, Term), layer_read(Term, type_layer), not word_name(Term, "type"),
    not word_name(Term, "supertype").
reads_subtypes(Ability) :- static_reads(Ability, Term), not layer_read(Term, _), not connective(Term).

% Keywords are compared by name, so that "protection" is read by an ability that looks for any variant of it.
%@ reads_keyword(Ability, Name): what the static Ability does may depend on which objects have the keyword Name
%@ grants_variant_of(Text, Name): an object that gains Text has some variant of the keyword Name
reads_keyword(Ability, @name(Keyword)) :- static_reads(Ability, keyword(Keyword)).
grants_variant_of(Text, @name(Keyword)) :- term(gains(Text)), gives_keyword(Text, Keyword).

% A grant is plain if the abilities that it grants don't themselves add or remove abilities.
%@ plain_grant(Change): Change only grants abilities that have no effect of their own in layer 6
%@ only_grants(Ability): all that Ability does in layer 6 is to make plain grants, and it reads nothing of that layer
plain_grant(gains(Text)) :- term(gains(Text)), not may_change(Ability, ability_layer) : gives_ability(Text, Ability).
only_grants(Ability) :-
    static_change(Ability, _, ability_layer, _), not reads_layer(Ability, ability_layer), not reads_keyword(Ability, _),
    plain_grant(Change) : static_change(Ability, _, ability_layer, Change).
