% Triggered abilities. The context of one that could trigger is on(Object, Ability, Origin), or the effect that holds
% it if it is delayed. About is about(Context, Event, Verb), the ability's view of one event.

% What is stored about an ability that has triggered.
%@ [root] waiting(Trigger): Trigger has triggered, and is yet to be put on the stack
%@ stack_ability(Object, Ability): Object is an instance of the activated or triggered Ability, on or for the stack
%@ is_trigger(Object): Object is an instance of a triggered ability

% What the text of a triggered ability says.
%@ trigger_condition(Ability, Condition): the triggered Ability has the intervening "if" Condition
%@ mana_trigger(Ability): Ability is a triggered mana ability
%@ refers_to_subject(Ability): the triggered Ability speaks of the subject of its event, as with "that player"
%@ trigger_event_part(Ability, Pattern): Pattern is the trigger event of Ability, or a part of it
%@ grouping(Ability, Verb, Grouping): Ability counts simultaneous events of Verb by batch, by party or by unit

% The steps from an event to a new trigger.
%@ could_trigger(Context, Ability): the triggered Ability, of the object or effect in Context, could trigger now
%@ cant_trigger(Context, About): the event in About can't trigger the ability in Context
%@ occurrence(Context, Ability, Key, About): the event in About is part of Key, one occurrence of Ability's event
%@ triggers_for(Context, Ability, Key): the occurrence Key makes Ability trigger, as no limit stops it
%@ triggers_again_for(Context, Ability, Key, Reason): by the effect Reason, occurrence Key triggers Ability again
%@ new_trigger(Trigger, Context, Ability, Key): Ability triggers as the new Trigger, for the occurrence Key
%@ fires(Trigger, Context, Ability): Ability triggers now, and Trigger is the new instance of it
%@ triggered_by(Trigger, About): the event in About is one that made the new Trigger trigger
