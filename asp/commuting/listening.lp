% What sets off triggers, replacement effects and other rules, and what static abilities depend on.
#program cards.

% The kinds of event that a verb may describe.
verb_word("gain_life", gain_life; "lose_life", lose_life; "targeted", targeting; "crime", targeting).
verb_word(("damage"; "excess_damage"; "damage_prevented"; "fight"), damage).
verb_word(("draw"; "drawn"; "extra_draw"), draw).
verb_word(("mill"; "milled"; "surveil"), mill).
verb_word(("scry"; "shuffle"; "search"; "search_own"), rearrange).
verb_word(("discard"; "discarded"), discard).
verb_word(("tap"; "untap"), tap).
verb_word("reveal", reveal).
verb_word(("put_counters"; "remove_counters"), (counters; removal)).
verb_word(("produce"; "tap_for_mana"), mana).
verb_word(("create"; "created"; "investigate"), token).
verb_word(("die"; "leave"; "leave_for"; "leave_alive"; "destroy"; "sacrifice"; "perish"; "unattach"; "leave_attached";
    "regenerate"; "attach"; "legend_rule"; "lose_game"; "lose_for_life"), removal).
verb_word(("move"; "arrive"; "depart"; "recovered_to"), (removal; shift; mill; discard; comeback)).
verb_word("enter", entering).
verb_word(("begin"; "cast"; "copied"; "counter"; "activate"; "activate_ability"; "activate_nonmana"; "play";
    "play_from";
    "cycle"; "attack"; "declare_attack"; "direct_attack"; "block"; "start_blocking"; "become_blocked"; "engage";
    "obstruct"; "go_unblocked"; "untap_as_usual"; "turn_face_up"; "transform"; "become_monstrous"; "become_attached";
    "become_monarch"; "spend_on_spell"; "exert"; "crew"; "saddle"; "become_crewed"; "unlock"; "fully_unlock"; "tempt";
    "reach_level"; "proliferate"; "explore"; "connive"; "roll_die"; "flip_coin"; "win_flip"; "win_game";
    "phase_in"; "phase_out"; "day_or_night_changes"; "last_turn"), never).
verb_kind(Verb, Kind) :- verb_named(Verb), verb_word(@name(Verb), Kind), Kind != entering, not in_combat_only(Verb).
verb_kind(Verb, token) :- verb_named(Verb), Verb = (enter; move(battlefield); arrive(battlefield)).
verb_kind(Verb, draw) :- verb_named(Verb), Verb = (move(hand); arrive(hand); depart(library)).
in_combat_only(having(damage, combat)) :- verb_named(having(damage, combat)).
verb_kind(Verb, damage) :- verb_named(Verb), Verb = (having(damage, _); lacking(damage, _)), not in_combat_only(Verb).
verb_kind(Verb, any) :- verb_named(Verb), not verb_kind_listed(Verb).
verb_kind_listed(Verb) :- verb_named(Verb), verb_word(@name(Verb), _).
verb_kind_listed(Verb) :- verb_named(Verb), Verb = (having(damage, _); lacking(damage, _)).

% Patterns.
attends(condition_of(Ability), Pattern) :- traced(Ability), trigger_of(Ability, Pattern).
hears(Ability, Resource) :- hears(condition_of(Ability), Resource).
attends(Part, (First; Second)) :- attends(Part, either(First, Second)).
attends(Part, Inner) :- attends(Part, (where(Inner, _); per(_, Inner); nth(_, Inner))).
consults(Part, Condition) :- attends(Part, (where(_, Condition); state(Condition))).
screens(Part, (Subjects; Others)) :- attends(Part, event(_, Subjects, Others)).
verb_named(Verb) :- attends(_, event(Verb, _, _)).
hears(Part, event(Kind)) :- attends(Part, event(Verb, _, _)), Verb != enter, verb_kind(Verb, Kind), Kind != damage.
% 120.3: damage to a permanent counts as removing it.
hears(Part, event(removal)) :- attends(Part, event(Verb, _, _)), verb_kind(Verb, damage).
hears(Part, event(damage)) :-
    attends(Part, event(Verb, Subjects, _)), verb_kind(Verb, damage), not only_objects(Subjects).
party_named(Set) :- attends(_, event(_, Set, _)).
party_named(First; Second) :- party_named(and(First, Second); or(First, Second)).
only_objects(Set) :- party_named(Set), Set = (this; permanents(_); spells(_)).
only_objects(and(First, Second)) :- party_named(and(First, Second)), only_objects(First; Second).
only_objects(or(First, Second)) :- party_named(or(First, Second)), only_objects(First), only_objects(Second).
classified(Subjects) :- attends(_, event(enter, Subjects, _)).
hears(Part, arrivals(Class)) :- attends(Part, event(enter, Subjects, _)), token_class(Subjects, Class).
pattern_word("event"; "either"; "where"; "per"; "nth"; "state"; "that_is_done").
hears(Part, event(any)) :- attends(Part, Pattern), Name = @name(Pattern), not pattern_word(Name), Pattern != any_event.
footprint_reads(Part, everything) :-
    attends(Part, Pattern), Name = @name(Pattern), not pattern_word(Name), Pattern != any_event.
footprint_reads(Part, event(Kind)) :-
    attends(Part, nth(_, _)), attends(Part, event(Verb, _, _)), verb_kind(Verb, Kind), not remembering(Part).
% 704.5q: how counters cancel out depends on those that are there.
footprint_reads(Part, counters) :- attends(Part, event(remove_counters(_), _, _)).
% Which card is drawn depends on the draws before it.
footprint_reads(Part, library) :- attends(Part, event((drawn; extra_draw; move(_); arrive(_); depart(_)), _, _)).
sustains(Part) :- attends(Part, state(_)).
reshapes(Part) :- attends(Part, state(_)).
limited_use(Ability) :- traced(Ability), restriction(Ability, Restriction), @name(Restriction) != "from_zone".
footprint_reads(Ability, uses(Ability)) :- limited_use(Ability).
footprint_writes(Ability, uses(Ability)) :- limited_use(Ability).

% 608.2i: history keeps objects as they were at the time.
remembered_as(Term, event(Verb, Subjects, Others)) :-
    term(Term), Term = (occurrences(Verb, Subjects, Others); accumulated(Verb, Subjects, Others)).
remembered_as(Term, event(Verb, anything, Set)) :- term(Term), Term = (underwent(Verb, Set); took_part(Verb, Set)).
remembered_as(nth(Number, Pattern), Pattern) :- term(nth(Number, Pattern)).
attends(Term, Pattern) :- one_order_will_do, remembered_as(Term, Pattern).
attends(Part, event(Verb, Subjects, Others)) :- attends(Part, event(last_turn(Verb), Subjects, Others)).
remembering(Term) :- one_order_will_do, remembered_as(Term, _).

% Rules, of static abilities and of effects.
rule_text(Rule) :- one_order_will_do, static_rule(_, _, Rule).
rule_text(Rule) :- one_order_will_do, counter_effect(_, Rule).
rule_text(Static) :- one_order_will_do, term(until(_, Static)).
rule_text(First; Second) :- rule_text(and(First, Second)).
rule_text(Inner) :- rule_text(once(Inner)).
inert_rule(Rule) :- rule_text(Rule), inert_word(@name(Rule)).
inert_word("costs_less"; "costs_more"; "costs_less_color"; "costs_less_to_one"; "costs_at_least"; "life_discount";
    "additional_cost"; "additional_cost_for"; "alternative_cost"; "alternative_cost_for"; "alternative_cost_once";
    "optional_cost"; "repeatable_cost"; "cost_per_extra_mode"; "pays_with"; "x_paid_with"; "only_mana_from";
    "any_color_for"; "any_type_for"; "life_pays_for"; "keeps_mana"; "may_cast"; "may_play_land"; "flash_for";
    "sorcery_speed_only"; "special_action"; "extra_lands"; "any_land_plays";
    "activates_with_haste"; "activates_at_once";
    "activates_twice"; "prototyping"; "once_resolved"; "as_turned_up"; "as_it_attacks"; "toll"; "must"; "goads";
    "lures";
    "must_be_blocked"; "needs_company"; "only_alone"; "no_more_than"; "disregards"; "blocks_more"; "blocks_any_number";
    "blockers_at_least"; "blockers_at_most"; "assigns_toughness"; "assigns_nothing"; "may_ignore_blockers";
    "counts_more";
    "counts_toughness"; "no_maximum_hand_size"; "maximum_hand_size"; "hand_size_plus"; "may_stay_tapped"; "untap_limit";
    "untaps_with_others"; "skips"; "on_view"; "before_the_game"; "toxic"; "nothing").
inert_rule(cant(Verb, Subjects, Others)) :- rule_text(cant(Verb, Subjects, Others)), verb_word(@name(Verb), never).
stated(Rule, Pattern) :- rule_text(Rule), Rule = (replaces(Pattern, _); unpreventable(Pattern)).
stated(Rule, Pattern) :- rule_text(Rule), Rule = (triggers_again(_, Pattern); triggers_nothing(_, Pattern)).
stated(Rule, event(Verb, Subjects, Others)) :- rule_text(Rule), Rule = cant(Verb, Subjects, Others).
stated(Rule, event(targeted, Set, Aimers)) :- rule_text(Rule), Rule = hexproof_for(Set, Aimers).
traced(Rule) :- stated(Rule, _).
attends(Rule, Pattern) :- stated(Rule, Pattern).
deed(Rule, top, How) :- stated(Rule, _), Rule = replaces(_, How).
screens(Rule, Sources) :- stated(Rule, _), Rule = (triggers_again(Sources, _); triggers_nothing(Sources, _)).
hears(Rule, event(any)) :- stated(Rule, any_event).
% 608.2b: targets are checked again on resolution.
hears(Rule, event(rechecking)) :- stated(Rule, event(targeted, _, _)).
footprint_writes(Ability, event(rechecking)) :- traced(Ability), slot(Ability, _, _, _).
% 704.3: state-based actions ask about these all the time.
sustains(Rule) :- stated(Rule, event((destroy; attach; legend_rule; lose_game; lose_for_life), _, _)).
unruly(Rule) :- stated(Rule, event((lose_game; lose_for_life), _, _)).
sustains(enchant(Set)) :- one_order_will_do, keyword(enchant(Set)).
screens(enchant(Set), Set) :- one_order_will_do, keyword(enchant(Set)).

% 611.3a: a static ability's effect follows what it reads.
altering(Ability, Set, Change) :- one_order_will_do, static_change(Ability, Set, _, Change).
sustains(Ability) :- altering(Ability, _, _).
screens(Ability, Set) :- altering(Ability, Set, _).
consults(Ability, Expression) :- altering(Ability, _, Change), change_reads(Change, Expression).
footprint_reads(Ability, permanents) :- altering(Ability, Set, _), Set != this.
classified(Set) :- altering(_, Set, _).
hears(Ability, arrivals(Class)) :- altering(Ability, Set, _), token_class(Set, Class).
introduces(Ability, Granted) :- altering(Ability, _, gains(Text)), confers(Text, Granted).
sizing_word("boost"; "base_power"; "base_toughness").
reshapes(Ability) :- altering(Ability, _, Change), Name = @name(Change), not sizing_word(Name), Name != "gains".
reshapes(Ability) :- altering(Ability, _, gains(Text)), confers(Text, Granted), static_change(Granted, _, _, _).
grows(Change) :- altering(_, _, Change), Change = boost(_, Toughness), increment(Toughness).
shrinks(Ability) :- altering(Ability, _, Change), sizing_word(@name(Change)), not grows(Change).
footprint_follows(Ability, keywords) :- altering(Ability, _, gains(_)).
footprint_follows(Ability, size) :- altering(Ability, _, Change), sizing_word(@name(Change)).

% Nothing dies of a change in power or evasion, or of a count that new permanents can only raise.
painless(Change) :- altering(_, _, Change), Change = (boost(_, n(0)); base_power(_)).
painless(gains(Text)) :- altering(_, _, gains(Text)), Text = keyword(Keyword), mild_keyword(Keyword).
painful(Ability) :- altering(Ability, _, Change), not painless(Change).
painful(Ability) :- conditioned(Ability, _).
rising_change(Change) :-
    altering(_, _, Change), Change = (boost(_, Toughness); base_toughness(Toughness)), increment(Toughness).
may_fall(Ability) :- altering(Ability, _, Change), not painless(Change), not rising_change(Change).
may_fall(Ability) :- conditioned(Ability, _).
may_fall(Ability) :- altering(Ability, provided(_, _), _).
may_fall(Ability) :-
    altering(Ability, _, _), consults(Ability, Term),
    @name(Term) = ("positive"; "besides"; "such_that"; "whose"; "sharing"; "provided"; "untrue"; "compare").
placid(Ability, Resource) :- altering(Ability, _, _), footprint_reads(Ability, Resource), not painful(Ability).
placid(Ability, arrivals(Class)) :-
    altering(Ability, _, _), footprint_reads(Ability, arrivals(Class)), not may_fall(Ability).
conditioned(Ability, Condition) :-
    one_order_will_do, static_rule(Ability, Condition, Rule), Condition != always, not inert_rule(Rule).
sustains(Ability) :- conditioned(Ability, _).
consults(Ability, Condition) :- conditioned(Ability, Condition).

% 113.6: abilities that start to work as cards change zones.
zone_resource(hand, hand; library, library; graveyard, piles; exile, piles).
outgoing(Ability) :- traced(Ability), trigger_of(Ability, _).
outgoing(Ability) :- one_order_will_do, static_rule(Ability, _, Rule), not inert_rule(Rule).
outgoing(Ability) :- altering(Ability, Set, _), Set != this.
latent(Ability, Resource) :- outgoing(Ability), works_in(Ability, Zone), zone_resource(Zone, Resource).
