% Continuous effects (611) and the layers (613).
%
% Characteristics are never stored. The task `layering` derives them on a scratch copy of the position, and every
% other task reads the result, the view. Layers are numbered 20 (control), 40 (type), 50 (color), 60 (abilities)
% and 71 to 74; a characteristic-defining ability applies one number earlier.

%@ [task] layering: derive the view
%@ [task] applying(Layer): apply what is left of this layer
%@ [task] applying_only(Layer, Effect): apply this one effect
%@ [task] settling: list the rule-changing effects that are in force

%@ [view by_subject describes] has(Object, Characteristic): one of those, controller(Player), keyword(Keyword) or ability(Ability, Origin)
%@ [view] in_force(Context, Static): a static ability or effect changes the rules in this way now
%@ [view] settled: the view is complete

%@ [root] effect(Effect): a continuous effect that a spell or ability created
%@ lasts(Effect, Duration): how long it lasts
%@ single_use(Effect): it ends once it has replaced an event or triggered
%@ effect_rule(Effect, Condition, Static): it changes the rules in this way, while the condition holds
%@ change(Context, Set, Layer, Change): an effect whose set is locked in makes this change
%@ affected(Context, Set, Object): the locked-in set
%@ done(Context, Set, Layer): it has been applied in this layer
%@ stamp(Holder, Time): the timestamp of an object or effect. Equal times are in an order not yet chosen
%@ earlier(First, Second): that order, once it has mattered
%@ next_stamp(Time): a time later than all others
%@ stamping(Holder): the task gives this a new timestamp
%@ ending(Effect): the task ends this effect
%@ creating(Context, Duration, Static): the task creates a continuous effect, new(effect)

%@ static_text(Static): a static ability or effect to take apart
%@ changes(Static, Set, Layer, Change): one change that it makes to characteristics or control
%@ rules(Static, Condition, Rule): one change that it makes to the rules
%@ modification(Change): a change to classify
%@ layer_of(Change, Layer): the layer that it applies in
%@ change_reads(Change, Expression): an amount or player that it needs
%@ static_change(Ability, Set, Layer, Change): changes, for a static ability
%@ static_rule(Ability, Condition, Rule): rules, for a static ability
%@ conditional_on_stack(Ability): it is a spell's own static ability, and has a condition
%@ timed(Card): the card's timestamp can matter
%@ everything_timed: any permanent's can

%@ laid_out(Object): the view covers this object
%@ copiable(Object, Values): its values after layer 1
%@ values_needed(Values): values to spell out
%@ starts_from(Object, Values): its copiable values, from which the view starts
%@ values_have(Values, Characteristic): what they come to
%@ working(Instance): on(Object, Ability, Origin) is an ability that functions where its object is
%@ layer(Layer): the layer being worked on
%@ pending(Effect, Change): e(Context, Set) has yet to make this change in this layer
%@ unlocked(Effect): it is a static ability's, and its set is still open
%@ reaches(Effect, Object): it would apply to this object
%@ reading(Effect, Object, Expression, Value): what an amount or player comes to for it
%@ entangled: an effect in this layer might depend on another
%@ in_turn(Effect): it is applied in this call
%@ applied_to(Effect, Object, Change): and so makes this change
%@ gives(Effect, Object, Characteristic): the change adds this
%@ clears(Effect, Object, Class): the change removes everything in this class
%@ at_stake(Characteristic): it might be removed
%@ in_class(Characteristic, Class): it belongs to this class
%@ compared(Effect, Other): the order of their timestamps is needed
%@ older(Effect, Other): the first has the earlier timestamp
%@ undecided(Effect, Other): the result depends on their order, which is still open
