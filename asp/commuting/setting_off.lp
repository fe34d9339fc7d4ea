% What sets off triggers, replacement effects and other rules, for the footprints of vocabulary.lp. A verb or pattern
% that isn't listed is set off by any event.

#program cards.

% Each of these verbs may describe these kinds of event.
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

% These verbs describe no event that a trigger with a known footprint causes.
verb_word(("begin"; "cast"; "copied"; "counter"; "activate"; "activate_ability"; "activate_nonmana"; "play";
    "play_from"; "cycle"; "attack"; "declare_attack"; "direct_attack"; "block"; "start_blocking"; "become_blocked";
    "engage"; "obstruct"; "go_unblocked"; "untap_as_usual"; "turn_face_up"; "transform"; "become_monstrous";
    "become_attached"; "become_monarch"; "spend_on_spell"; "exert"; "crew"; "saddle"; "become_crewed"; "unlock";
    "fully_unlock"; "tempt"; "reach_level"; "proliferate"; "explore"; "connive"; "roll_die"; "flip_coin"; "win_flip";
    "win_game"; "phase_in"; "phase_out"; "day_or_night_changes"; "last_turn"), never).

% Entering may be a token's, a move to a hand may be a draw, and no trigger deals combat damage.
% An unlisted verb is `any`.
verb_kind(Verb, Kind) :-
    needs_verb_kind(Verb), verb_word(@name(Verb), Kind), Kind != entering, not in_combat_only(Verb).
verb_kind(Verb, token) :- needs_verb_kind(Verb), Verb = (enter; move(battlefield); arrive(battlefield)).
verb_kind(Verb, draw) :- needs_verb_kind(Verb), Verb = (move(hand); arrive(hand); depart(library)).
in_combat_only(having(damage, combat)) :- needs_verb_kind(having(damage, combat)).
verb_kind(Verb, damage) :-
    needs_verb_kind(Verb), Verb = (having(damage, _); lacking(damage, _)), not in_combat_only(Verb).
verb_kind(Verb, any) :- needs_verb_kind(Verb), not verb_kind_listed(Verb).
verb_kind_listed(Verb) :- needs_verb_kind(Verb), verb_word(@name(Verb), _).
verb_kind_listed(Verb) :- needs_verb_kind(Verb), Verb = (having(damage, _); lacking(damage, _)).

% 603.2: an ability is set off by what its trigger condition watches. The condition is taken apart into its events,
% whose parties are tested, and its "if" clauses, which are evaluated.
watches_pattern(condition_of(Ability), Pattern) :- has_footprint(Ability), trigger_of(Ability, Pattern).
set_off_by(Ability, Resource) :- set_off_by(condition_of(Ability), Resource).
watches_pattern(Part, (First; Second)) :- watches_pattern(Part, either(First, Second)).
watches_pattern(Part, Inner) :- watches_pattern(Part, (where(Inner, _); per(_, Inner); nth(_, Inner))).
evaluates(Part, Condition) :- watches_pattern(Part, (where(_, Condition); state(Condition))).
tests_against(Part, (Subjects; Others)) :- watches_pattern(Part, event(_, Subjects, Others)).
needs_verb_kind(Verb) :- watches_pattern(_, event(Verb, _, _)).

% A pattern is set off by each kind of event that its verb may describe. Damage and entering have their own rules.
set_off_by(Part, event(Kind)) :-
    watches_pattern(Part, event(Verb, _, _)), Verb != enter, verb_kind(Verb, Kind), Kind != damage.

% A pattern about damage is set off by removal, which stands for damage to permanents. It is set off by damage to
% players unless its subject can only be an object.
set_off_by(Part, event(removal)) :- watches_pattern(Part, event(Verb, _, _)), verb_kind(Verb, damage).
set_off_by(Part, event(damage)) :-
    watches_pattern(Part, event(Verb, Subjects, _)), verb_kind(Verb, damage), not only_objects(Subjects).

% These subjects can only be objects.
pattern_subject(Set) :- watches_pattern(_, event(_, Set, _)).
pattern_subject(First; Second) :- pattern_subject(and(First, Second); or(First, Second)).
only_objects(Set) :- pattern_subject(Set), Set = (this; permanents(_); spells(_)).
only_objects(and(First, Second)) :- pattern_subject(and(First, Second)), only_objects(First; Second).
only_objects(or(First, Second)) :- pattern_subject(or(First, Second)), only_objects(First), only_objects(Second).

% 603.6a: a pattern about entering is set off by the arrivals that could fit its subject.
needs_token_classes(Subjects) :- watches_pattern(_, event(enter, Subjects, _)).
set_off_by(Part, arrivals(Class)) :- watches_pattern(Part, event(enter, Subjects, _)), token_class(Subjects, Class).

% A pattern that isn't known is set off by any event, and reads everything. "The Nth time" reads the earlier events.
pattern_word("event"; "either"; "where"; "per"; "nth"; "state"; "that_is_done").
set_off_by(Part, event(any)) :-
    watches_pattern(Part, Pattern), Name = @name(Pattern), not pattern_word(Name), Pattern != any_event.
footprint_reads(Part, everything) :-
    watches_pattern(Part, Pattern), Name = @name(Pattern), not pattern_word(Name), Pattern != any_event.
footprint_reads(Part, event(Kind)) :-
    watches_pattern(Part, nth(_, _)), watches_pattern(Part, event(Verb, _, _)), verb_kind(Verb, Kind),
    not is_look_back(Part).

% 704.5q: how +1/+1 and -1/-1 counters cancel out depends on those that are there,
% so watching their removal reads counters.
footprint_reads(Part, counters) :- watches_pattern(Part, event(remove_counters(_), _, _)).

% Which card is drawn or moved depends on the draws before it, so watching that reads the library.
footprint_reads(Part, library) :-
    watches_pattern(Part, event((drawn; extra_draw; move(_); arrive(_); depart(_)), _, _)).

% 603.8: a state trigger's condition is watched all the time, and a trigger that could change it commutes with nothing.
applies_continuously(Part) :- watches_pattern(Part, state(_)).
changes_more_than_size(Part) :- watches_pattern(Part, state(_)).

% An ability that can trigger only so often reads and changes its own count of uses.
limited_use(Ability) :- has_footprint(Ability), restriction(Ability, Restriction), @name(Restriction) != "from_zone".
footprint_reads(Ability, uses(Ability)) :- limited_use(Ability).
footprint_writes(Ability, uses(Ability)) :- limited_use(Ability).

% 608.2i: history keeps objects as they were at the time.
% So a look back is set off by its events, like a trigger, and reads their parties then.
remembered_as(Term, event(Verb, Subjects, Others)) :-
    term(Term), Term = (occurrences(Verb, Subjects, Others); accumulated(Verb, Subjects, Others)).
remembered_as(Term, event(Verb, anything, Set)) :- term(Term), Term = (underwent(Verb, Set); took_part(Verb, Set)).
remembered_as(nth(Number, Pattern), Pattern) :- term(nth(Number, Pattern)).
watches_pattern(Term, Pattern) :- one_order_will_do, remembered_as(Term, Pattern).
watches_pattern(Part, event(Verb, Subjects, Others)) :- watches_pattern(Part, event(last_turn(Verb), Subjects, Others)).
is_look_back(Term) :- one_order_will_do, remembered_as(Term, _).

% Rules come from static abilities, from counters and from effects with a duration.
rule_text(Rule) :- one_order_will_do, static_rule(_, _, Rule).
rule_text(Rule) :- one_order_will_do, counter_effect(_, Rule).
rule_text(Static) :- one_order_will_do, term(until(_, Static)).
rule_text(First; Second) :- rule_text(and(First, Second)).
rule_text(Inner) :- rule_text(once(Inner)).

% These rules are about costs, casting, combat, turns and the like, so they bear on no trigger with a known footprint.
% Nor does a prohibition of something that no such trigger does.
irrelevant_to_order(Rule) :- rule_text(Rule), irrelevant_rule_word(@name(Rule)).
irrelevant_rule_word("costs_less"; "costs_more"; "costs_less_color"; "costs_less_to_one"; "costs_at_least";
    "life_discount"; "additional_cost"; "additional_cost_for"; "alternative_cost"; "alternative_cost_for";
    "alternative_cost_once"; "optional_cost"; "repeatable_cost"; "cost_per_extra_mode"; "pays_with"; "x_paid_with";
    "only_mana_from"; "any_color_for"; "any_type_for"; "life_pays_for"; "keeps_mana"; "may_cast"; "may_play_land";
    "flash_for"; "sorcery_speed_only"; "special_action"; "extra_lands"; "any_land_plays"; "activates_with_haste";
    "activates_at_once"; "activates_twice"; "prototyping"; "once_resolved"; "as_turned_up"; "as_it_attacks"; "toll";
    "must"; "goads"; "lures"; "must_be_blocked"; "needs_company"; "only_alone"; "no_more_than"; "disregards";
    "blocks_more"; "blocks_any_number"; "blockers_at_least"; "blockers_at_most"; "assigns_toughness"; "assigns_nothing";
    "may_ignore_blockers"; "counts_more"; "counts_toughness"; "no_maximum_hand_size"; "maximum_hand_size";
    "hand_size_plus"; "may_stay_tapped"; "untap_limit"; "untaps_with_others"; "skips"; "on_view"; "before_the_game";
    "toxic"; "nothing").
irrelevant_to_order(cant(Verb, Subjects, Others)) :-
    rule_text(cant(Verb, Subjects, Others)), verb_word(@name(Verb), never).

% 614.1, 614.17: a replacement effect, a prohibition or a rule about prevention, triggering or targeting is set off by
% the events that it names. A replacement effect then follows its own instructions.
rule_pattern(Rule, Pattern) :- rule_text(Rule), Rule = (replaces(Pattern, _); unpreventable(Pattern)).
rule_pattern(Rule, Pattern) :- rule_text(Rule), Rule = (triggers_again(_, Pattern); triggers_nothing(_, Pattern)).
rule_pattern(Rule, event(Verb, Subjects, Others)) :- rule_text(Rule), Rule = cant(Verb, Subjects, Others).
rule_pattern(Rule, event(targeted, Set, Aimers)) :- rule_text(Rule), Rule = hexproof_for(Set, Aimers).
has_footprint(Rule) :- rule_pattern(Rule, _).
watches_pattern(Rule, Pattern) :- rule_pattern(Rule, Pattern).
may_follow(Rule, top, How) :- rule_pattern(Rule, _), Rule = replaces(_, How).
tests_against(Rule, Sources) :-
    rule_pattern(Rule, _), Rule = (triggers_again(Sources, _); triggers_nothing(Sources, _)).
set_off_by(Rule, event(any)) :- rule_pattern(Rule, any_event).

% 608.2b: targets are checked again on resolution, so a trigger with targets sets off the rules about targeting.
set_off_by(Rule, event(rechecking)) :- rule_pattern(Rule, event(targeted, _, _)).
footprint_writes(Ability, event(rechecking)) :- has_footprint(Ability), slot(Ability, _, _, _).

% 704.3: state-based actions ask all the time about destruction, attachment, the legend rule, losing the game and what
% an Aura can enchant. A rule about losing the game could do anything.
applies_continuously(Rule) :- rule_pattern(Rule, event((destroy; attach; legend_rule; lose_game; lose_for_life), _, _)).
may_do_anything(Rule) :- rule_pattern(Rule, event((lose_game; lose_for_life), _, _)).
applies_continuously(enchant(Set)) :- one_order_will_do, keyword(enchant(Set)).
tests_against(enchant(Set), Set) :- one_order_will_do, keyword(enchant(Set)).
