% A player's simultaneous triggers may resolve in any order, and this folder skips the orders that must end alike. Where
% neither of two triggers writes what the other reads, one order stands for both. Two that only add to the same thing
% don't read it. The eager rule, which tries every order, is in turn/priority.lp.
%
% A part is a static or triggered ability, condition_of(Ability) for the latter's trigger condition, a rule such as a
% replacement effect, a look back at history, or amount(Amount) for an amount by itself.
% Its footprint is the resources that it reads and writes:
%   life, hand, library, mana, counters, size, keywords, tapped
%   piles            graveyards and exile
%   departures       whether the cards that are there now remain
%   permanents       whether those that are there now remain, and whatever else is true of them
%   arrivals(Class)  new tokens of a type or subtype, or of `any`; or else a `card`, or a copy of one
%   event(Kind)      that such an event has happened
%   uses(Part)       how often it may still apply
% Only what is known to be safe is listed, so a new kind of card can only cost time.

%@ footprint_reads(Part, Resource): the ability or rule reads this resource, which may be `everything`
%@ footprint_writes(Part, Resource): the ability or rule changes this resource
%@ may_do_anything(Part): the ability or rule could do anything, even end the game
%@ has_footprint(Part): what the ability or rule reads and writes has been worked out
%@ evaluates(Part, Expression): the ability or rule evaluates this set, amount or condition
%@ tests_against(Part, Set): the ability or rule tests given things against this set, and doesn't look for others
%@ may_follow(Part, Place, Instruction): the ability or rule may follow this instruction, at this place in its text
%@ causes_event(Part, Place, Kind): the instruction at this place brings about events of this kind
%@ may_repeat(Part, Place): the instruction at this place may be followed more than once
%@ uses_up(Part, Place, Resource, Players, Amount): the instruction takes so much life or library, or `unbounded`
%@ may_remove_permanents(Part): the ability or rule may remove permanents, if only by a state-based action
%@ may_remove_planeswalkers(Part): the ability or rule may take a planeswalker or battle off the battlefield
%@ may_add_ability(Part, Ability): the ability or rule may bring this other ability into play
%@ may_branch(Part): the ability or rule may end in several ways
%@ may_loop(Part): the ability or rule may put things back as they were, and so be part of a loop
%@ names_players(Part, Set): this set, which the ability or rule evaluates, has no objects in it
%@ needs_token_classes(Set): the classes of the new tokens that might be in this set are needed
%@ token_class(Set, Class): a new token might be in the set if it is of this class, or has the ability itself (`own`)
%@ needs_verb_kind(Verb): the kinds of event that this verb may describe are needed
%@ verb_kind(Verb, Kind): the verb may describe an event of this kind, or of `any`
%@ set_off_by(Part, Resource): a change to this resource may make the ability trigger or the rule apply
%@ applies_continuously(Part): the view or a state-based action depends, all the time, on what the ability or rule reads
%@ changes_more_than_size(Part): the part does more than change size or grant abilities, or watches a state
%@ may_lower_toughness(Part): the static ability may lower the toughness of what it applies to
%@ footprint_follows(Part, Resource): this resource changes whenever what the static ability reads does
%@ change_kills_nothing(Part, Resource): nothing dies of the static ability if only this resource changes
%@ irrelevant_to_order(Rule): the rule bears on nothing that an ability with a known footprint does
%@ works_from(Ability, Resource): the ability works in the zones that this resource stands for
%@ is_look_back(Part): the part is a look back at the turn's history

%@ trigger_to_order(Trigger, Ability): this trigger of the ability is on the top level of the stack, whose order is open
%@ may_set_off(Ability, Part): resolving the ability could set off this ability or rule, perhaps by way of others
%@ involves(Ability, Part): the part is the resolving ability itself, or could be set off by it
%@ may_write(Ability, Resource): the resolving ability, or something that it sets off, may change this resource
%@ may_start_working(Part): the ability or rule may be granted, or come into play, while the triggers resolve
%@ may_be_used_up(Part): the ability or rule belongs to an effect that may be used up
%@ any_permanent_may_leave(Ability): any permanent might leave the battlefield as the ability resolves
%@ commutes_with_nothing(Ability): a trigger of the ability has to be tried in every order with all the others
%@ interferes(Ability, Other): the order of these two abilities' triggers on the top level of the stack may matter
%@ foremost_on_stack(Object): this object is one of those that the search tries as the next to resolve
