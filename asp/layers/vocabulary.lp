% Continuous effects, and the layers in which they apply. base.lp lists the layers.
%
% Characteristics are never stored. The task `layering` derives them on a scratch copy of the position, and every
% other task reads the result, the view. Within the layers an effect is e(Context, Set): the static ability
% on(Object, Ability, Origin) or the resolved effect that it comes from, and the description of what it affects.

% The tasks that derive the view.
%@ [task] layering: derive the view, that is, every object's characteristics and the rules that are in force
%@ [task] applying(Layer): apply the effects of Layer that haven't been applied yet
%@ [task] applying_only(Layer, Effect): apply just Effect's part in Layer
%@ [task] finding_rule_changes: list the rule-changing effects that are in force, once the layers are done

% The view. A characteristic is a term such as name(Name), type(Type), color(Color), power(Number), keyword(Keyword),
% ability(Ability, Origin) or controller(Player).
%@ [view by_subject describes] has(Object, Characteristic): Object has Characteristic, such as type(creature)
%@ [view] in_force(Context, Static): the static ability or effect Context now changes the rules as Static says
%@ [view] view_complete: all the layers have been applied, so the view is complete

% What is stored about an effect.
%@ [root] effect(Effect): Effect is a continuous effect or delayed trigger that a spell or ability created
%@ lasts(Effect, Duration): Effect lasts for Duration
%@ single_use(Effect): Effect ends once it has replaced an event or triggered
%@ effect_rule(Effect, Condition, Static): Effect changes the rules as Static says, while Condition holds
%@ change(Context, Set, Layer, Change): the effect Context makes Change, in Layer, to the objects locked in for Set
%@ affected(Context, Set, Object): Object is one of the objects that the effect Context has locked in for Set
%@ applied_in_layer(Context, Set, Layer): the effect of Context on Set has been applied in Layer
%@ ending(Effect): the task ends Effect
%@ creating(Context, Duration, Static): Context creates new(effect), which does what Static says for Duration

% Timestamps.
%@ timestamp(Holder, Time): the object or effect Holder has the timestamp Time. Equal times are in no order yet
%@ earlier(First, Second): First and Second have equal times, and First has been settled to be the earlier
%@ next_timestamp(Time): Time is later than every timestamp in the game
%@ gets_timestamp(Holder): the task gives the object or effect Holder a new timestamp
%@ timestamp_matters(Card): the timestamp of an object with Card can matter
%@ all_timestamps_matter: the timestamp of any permanent can matter

% What the text of a static ability or effect says. statics.lp takes it apart.
%@ static_text(Static): Static is the text of a static ability or effect, and is to be taken apart
%@ changes(Static, Set, Layer, Change): the text Static makes Change to the objects in Set, in Layer
%@ changes_rules(Static, Condition, Rule): the text Static changes the rules of the game by Rule, while Condition holds
%@ modification(Change): Change is a change to characteristics or control, whose layer is needed
%@ layer_of(Change, Layer): Change applies in Layer, unless it comes from a characteristic-defining ability
%@ change_reads(Change, Expression): Change needs to know Expression, such as an amount or a player
%@ static_change(Ability, Set, Layer, Change): the static Ability makes Change to the objects in Set, in Layer
%@ static_rule(Ability, Condition, Rule): the static Ability changes the rules by Rule, while Condition holds
%@ conditional_on_stack(Ability): the static Ability functions on the stack, and changes the rules under a condition

% Where the view starts. Values are copiable values: a face, or a face wrapped in what has modified it.
%@ in_view(Object): the view is being derived, and covers Object
%@ copiable(Object, Values): Values are the copiable values of Object, which it has after layer 1
%@ starts_from(Object, Values): the view of Object starts from its copiable values, Values
%@ values_needed(Values): the characteristics in the copiable values Values are needed
%@ values_have(Values, Characteristic): the copiable values Values include Characteristic
%@ working(Instance): Instance, which is on(Object, Ability, Origin), is an ability that functions where Object is

% Applying the effects of one layer.
%@ current_layer(Layer): Layer is the layer or sublayer being applied
%@ pending(Effect, Change): Effect has yet to make Change in the layer being applied
%@ starts_to_apply(Effect): Effect is a static ability's, and hasn't started to apply, so its objects aren't locked in
%@ reaches(Effect, Object): Effect would apply to Object if it were applied now
%@ effect_value(Effect, Object, Expression, Value): as Effect applies to Object, its Expression comes to Value
%@ may_have_dependency: an effect in the layer being applied might depend on another, so they go one at a time
%@ applied_now(Effect): Effect is applied in this call
%@ applied_to(Effect, Object, Change): Effect is applied in this call, and makes Change to Object

% What a change does. A class is a sort of characteristic, such as all colors.
%@ gives(Effect, Object, Characteristic): Effect gives Characteristic to Object
%@ clears(Effect, Object, Class): Effect takes from Object every characteristic in Class that it doesn't itself give
%@ might_be_removed(Characteristic): an effect might remove Characteristic, so its classes are needed
%@ in_class(Characteristic, Class): Characteristic belongs to Class

% Comparing the timestamps of effects.
%@ order_needed(Effect, Other): it is needed which of Effect and Other has the earlier timestamp
%@ older(Effect, Other): Effect has an earlier timestamp than Other
%@ order_undecided(Effect, Other): the result depends on the order of Effect and Other, which isn't settled yet
