% 603.3b: a player's simultaneous triggers may resolve in any order. Where neither of two writes what the other reads,
% both orders end alike, and one stands for both. Two that only add to the same thing don't read it.
%
% A part is a static or triggered ability, condition_of(Ability) for the latter's trigger condition, a rule such as a
% replacement effect, a look back at history, or amount(Amount) for an amount by itself.
% What a part reads or writes is one of these:
%   life, hand, library, mana, counters, size, keywords, tapped
%   piles            graveyards and exile
%   departures       whether the cards that are there now remain
%   permanents       whether those that are there now remain, and whatever else is true of them
%   arrivals(Class)  new tokens of a type or subtype, or of `any`; or else a `card`, or a copy of one
%   event(Kind)      that such an event has happened
%   uses(Part)       how often it may still apply
% Only what is known to be safe is listed, so a new kind of card can only cost time.

%@ footprint_reads(Part, Resource): it reads this. It may read `everything`
%@ footprint_writes(Part, Resource): it changes this
%@ unruly(Part): it could do anything, even end the game
%@ traced(Part): its footprint is known from these predicates
%@ consults(Part, Expression): it evaluates this
%@ screens(Part, Set): it tests given things against this set, and doesn't look for others
%@ deed(Part, Place, Instruction): it may follow this instruction
%@ causes(Part, Place, Kind): that brings about events of this kind
%@ looped_deed(Part, Place): and perhaps more than once
%@ spends(Part, Place, Resource, Players, Amount): this takes so much life or library, or an `unbounded` amount
%@ removes(Part): it may take permanents off the battlefield, if only by a state-based action
%@ harms_walkers(Part): it does if there is a planeswalker or battle
%@ introduces(Part, Ability): it may bring this ability into play
%@ may_branch(Part): it may end in several ways
%@ may_recur(Part): it may put things back as they were, and so be part of a loop
%@ names_players(Part, Set): the set has no objects in it
%@ classified(Set): the tokens that might be in this set are needed
%@ token_class(Set, Class): a new token might be, if it is of this class, or if it is the part's `own`
%@ verb_named(Verb): its kind is needed
%@ verb_kind(Verb, Kind): an event of this kind may be described by the verb. It may be `any`
%@ hears(Part, Resource): a write to this sets it off
%@ sustains(Part): the view or a state-based action depends on what it reads, all the time
%@ reshapes(Part): it changes more than size, or than which abilities are granted
%@ shrinks(Part): it may lower the toughness of what it applies to
%@ footprint_follows(Part, Resource): this changes with what it reads
%@ placid(Part, Resource): if only this changes of what it reads, nothing can die of that
%@ inert_rule(Rule): it bears on nothing that a traced part does
%@ latent(Ability, Resource): it works in the zones that this stands for
%@ remembering(Part): it is a look back at history

%@ weighed(Trigger, Ability): it is on the top level of the stack, whose order is being worked out
%@ roused(Ability, Part): a trigger of the ability could set this off, perhaps by way of others
%@ involves(Ability, Part): the part is the ability itself, or is set off by it
%@ affects_state(Ability, Resource): one of those writes this
%@ newcomer(Part): it may be granted, or come into play, while they resolve
%@ perishable(Part): it belongs to an effect that may be used up
%@ upheaval(Ability): any permanent might go as it resolves
%@ wild(Ability): it commutes with nothing
%@ interferes(Ability, Other): triggers of the two on that level may not commute
%@ foremost_on_stack(Object): the search need only try these as the next to resolve
