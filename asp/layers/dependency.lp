% 613.8: an effect that depends on another waits for it. Dependence is found by trying each effect on a copy.

%@ [task] trying(Layer, Effect): apply this effect alone, then look at the others
%@ [task] previewing(Layer, Effect): report what each other effect would now do
%@ [task] sequencing(Layer): apply the effect whose turn it is
%@ outlook(Tried, Effect, Aspect): after Tried (or `nothing`), the effect exists, reaches an object or reads a value
%@ removes_abilities(Change): the change can take away a static ability
%@ reads_layer(Ability, Layer): what the static ability does may depend on this layer's results
%@ layer_read(Term, Layer): all that this word of a description reads; 0 if nothing that layers change

% 613.8a: one effect might alter another's existence, its set or its amounts.
rival(Effect, Other) :- applying(_), pending(Effect, _), pending(Other, _), Effect != Other.
entangled :- rival(e(on(_, Ability, _), _), _), layer(Layer), Layer != 40, reads_layer(Ability, Layer).
% One that reads only card types can't depend on an effect that only adds subtypes.
faces_retyping(Ability, Change) :-
    rival(e(on(_, Ability, _), _), Other), layer(40), reads_layer(Ability, 40), pending(Other, Change).
entangled :- faces_retyping(Ability, _), reads_subtypes(Ability).
entangled :- faces_retyping(_, Change), not only_adds_subtypes(Change).
only_adds_subtypes(Change) :-
    faces_retyping(_, Change), Change = (adds_type(subtype(_)); adds_subtypes(_); all_subtypes(_)).
entangled :-
    rival(e(on(Source, Ability, Origin), Set), Other), unlocked(e(on(Source, Ability, Origin), Set)),
    pending(Other, Change), removes_abilities(Change), reaches(Other, Source).
% One that reads a keyword, or lends activated abilities, can't depend on an effect that only grants something else.
faces_change(Ability, Change) :- rival(e(on(_, Ability, _), _), Other), layer(60), pending(Other, Change).
entangled :- faces_change(Ability, Change), reads_keyword(Ability, _), not plain_grant(Change).
entangled :- faces_change(Ability, gains(Text)), reads_keyword(Ability, Name), grants_variant_of(Text, Name).
entangled :- faces_change(Ability, Change), static_change(Ability, _, _, borrows_activated(_)), not plain_grant(Change).
entangled :-
    faces_change(Ability, gains(Text)), static_change(Ability, _, _, borrows_activated(_)), confers(Text, Granted),
    activation_cost(Granted, _).
% 613.7a: a granted ability's effect may be older than the others in this layer, which matters if one removes
% abilities or reads them.
grants_effect(Effect, Ability) :-
    rival(Effect, _), layer(60), pending(Effect, gains(Text)), confers(Text, Ability), static_change(Ability, _, 60, _).
entangled :- grants_effect(_, Ability), not only_grants(Ability).
entangled :- grants_effect(_, _), pending(_, (loses(_); loses_all_abilities)).

aspect(Effect, exists) :- pending(Effect, _).
aspect(Effect, reaches(Object)) :- reaches(Effect, Object).
aspect(Effect, reads(Object, Expression, Value)) :- reading(Effect, Object, Expression, Value).
aspect(Effect, lends(Object, Ability, Lender)) :- borrowed(Effect, Object, Ability, Lender).
add(outlook(nothing, Effect, Aspect)) :- entangled, aspect(Effect, Aspect).
probe_all(trying(Layer, Effect)) :- entangled, layer(Layer), pending(Effect, _).
then(next, sequencing(Layer)) :- entangled, layer(Layer).

then(next, applying_only(Layer, Effect)) :- trying(Layer, Effect).
then(after_that, previewing(Layer, Effect)) :- trying(Layer, Effect).
layer(Layer) :- previewing(Layer, _).
report(outlook(Tried, Effect, Aspect)) :- previewing(_, Tried), aspect(Effect, Aspect).

left(Effect) :- sequencing(_), outlook(nothing, Effect, exists).
depends(Effect, Other) :-
    left(Effect), left(Other), Effect != Other, outlook(nothing, Effect, Aspect), not outlook(Other, Effect, Aspect).
depends(Effect, Other) :-
    left(Effect), left(Other), Effect != Other, outlook(Other, Effect, Aspect), not outlook(nothing, Effect, Aspect).

% 613.8b: within a loop of dependencies, timestamps decide.
leads_to(Effect, Other) :- depends(Effect, Other).
leads_to(Effect, Third) :- leads_to(Effect, Other), depends(Other, Third).
waits(Effect) :- depends(Effect, Other), not leads_to(Other, Effect).
ready(Effect) :- left(Effect), not waits(Effect).
compared(Effect, Other) :- ready(Effect), ready(Other), Effect != Other.
behind(Effect) :- ready(Effect), ready(Other), older(Other, Effect).
undecided(Effect, Other) :- ready(Effect), ready(Other), Effect != Other, not behind(Effect), not behind(Other).

% 613.8c: after each effect, the order of the rest is worked out again.
then(next, applying_only(Layer, Effect)) :- sequencing(Layer), ready(Effect), not behind(Effect), not undecided(_, _).
then(after_that, applying(Layer)) :- sequencing(Layer), not undecided(_, _).
del(outlook(Tried, Effect, Aspect)) :- sequencing(_), outlook(Tried, Effect, Aspect).

#program cards.
% A word that isn't listed here is taken to read every layer, which is slow but right.
read_by(Ability, Set) :- static_change(Ability, Set, _, _).
read_by(Ability, Expression) :- static_change(Ability, _, _, Change), change_reads(Change, Expression).
read_by(Ability, @parts(Term)) :- read_by(Ability, Term), not layer_read(Term, _).
word(Term, @name(Term)) :- term(Term), has_statics.
has_statics :- static_change(_, _, _, _).
word(provided(Condition, Set), "provided") :- static_change(_, provided(Condition, Set), _, _).

%@ connective(Term): the word reads nothing itself, though its parts may
connective(Term) :- word(Term, Name), joining_word(Name).
connective(Literal) :- read_by(_, Literal), @name(Literal) = "".
joining_word("and"; "or"; "is"; "non"; "permanents"; "spells"; "cards"; "provided"; "exists"; "untrue"; "count";
    "total"; "compare"; "plus"; "minus"; "times"; "positive"; "negative"; "besides"; "attached_to"; "owned_by";
    "turn_of"; "whose").
% These read nothing later than types, though their parts may.
early_word("was_cast"; "came_from"; "from_own_hand"; "occurrences"; "accumulated"; "underwent"; "different";
    "ever"; "enter"; "cast"; "draw"; "die"; "attack"; "damage"; "crime"; "sacrifice"; "gain_life"; "lose_life";
    "some_player"; "someone"; "someone_else"; "such_that"; "candidate"; "controller_of"; "controlled_by"; "commander";
    "equipped"; "enchanted"; "modified"; "paired"; "bondmate"; "blessed";
    "speed"; "monstrous"; "renowned"; "solved"; "transformed"; "face_down"; "attacker_of"; "blocking"; "of_type";
    "of_name"; "name"; "historic"; "outlaw"; "permanent_card"; "devotion"; "w"; "u"; "b"; "r"; "g"; "distinct";
    "sharing"; "greatest"; "by_card_type"; "by_basic_land_type"; "by_creature_type"; "by_name"; "half_down"; "half_up";
    "life_at_start"; "this_in"; "is_there"; "still_there"; "graveyard"; "hand"; "exile"; "ring_bearer";
    "exiled_with"; "the_exiled"; "commander_casts").
connective(Term) :- word(Term, Name), early_word(Name).
reads_layer(Ability, (20; 30; 39; 40)) :- read_by(Ability, Term), word(Term, Name), early_word(Name), not layer_read(Term, _).
layer_read(Term, Layer) :- word(Term, Name), word_reads(Name, Layer).
word_reads(("this"; "host"; "other"; "anything"; "n"; "zone"; "tapped"; "token"; "players"; "counters"; "life_total";
    "mana_value"; "at_least"; "at_most"; "more_than"; "less_than"; "equal_to"; "attacking"; "the"; "mana_type";
    "any_color"; "chosen"; "always"; "level_from"; "stationed"; "anchored_to"; "paid"; "bestowed"), 0).
word_reads(("you"; "opponents"), 20).
word_reads(("type"; "subtype"; "supertype"), (39; 40)).
word_reads(("color"; "colorless"; "multicolored"; "monocolored"; "by_color"), (49; 50)).
word_reads(("power"; "toughness"), (40; 71; 72; 73; 74)).
layer_read(of_color(chosen(color)), (49; 50)) :- term(of_color(chosen(color))).
layer_read(controlled_by(Players), 20) :- term(controlled_by(Players)), Players = (you; opponents).
layer_read(keyword(Keyword), 0) :- term(keyword(Keyword)).

reads_layer(Ability, Layer) :- read_by(Ability, Term), layer_read(Term, Layer), Layer > 0.
reads_layer(Ability, Layer) :-
    read_by(Ability, Term), not layer_read(Term, _), not connective(Term), static_change(Ability, _, Layer, _).

%@ reads_subtypes(Ability): what it reads of layer 4 may be more than card types and supertypes
reads_subtypes(Ability) :- read_by(Ability, Term), word(Term, Name), early_word(Name), not layer_read(Term, _).
reads_subtypes(Ability) :- read_by(Ability, Term), layer_read(Term, 40), not word(Term, "type"), not word(Term, "supertype").
reads_subtypes(Ability) :- read_by(Ability, Term), not layer_read(Term, _), not connective(Term).

%@ reads_keyword(Ability, Name): what the static ability does may depend on who has this keyword
%@ grants_variant_of(Text, Name): having the text is having some variant of it
%@ plain_grant(Change): the change only grants abilities that have no effect of their own in the layers
%@ only_grants(Ability): all that it does in layer 6 is such a change, and it reads nothing of that layer
reads_keyword(Ability, @name(Keyword)) :- read_by(Ability, keyword(Keyword)).
grants_variant_of(Text, @name(Keyword)) :- term(gains(Text)), confers_keyword(Text, Keyword).
plain_grant(gains(Text)) :- term(gains(Text)), not may_change(Ability, 60) : confers(Text, Ability).
only_grants(Ability) :-
    static_change(Ability, _, 60, _), not reads_layer(Ability, 60), not reads_keyword(Ability, _),
    plain_grant(Change) : static_change(Ability, _, 60, Change).
