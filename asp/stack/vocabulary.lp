% The predicates that the files on casting, activating and resolving share.
% An Instance is one ability of one object, written on(Object, Ability, Origin).

% What a position stores about spells and abilities.
%@ [root] on_stack(Object, Level): the object is on the stack. Higher levels resolve first; one level is in any order
%@ cost_part(Payment, Key, Cost): this is one part of the total cost of a spell, an ability or an effect's payment

% The tasks. order.lp gives their order.
%@ [task waivable announces] casting(Player, Card, Face, Script): cast this face. Script is an action or offered(...)
%@ [task waivable] announcing(Spell): choose the costs of this spell, and check that it may be cast
%@ [task waivable announces] activating(Player, Instance, Purpose): activate it for a script, a payment or `none`
%@ [task] choosing_modes(Object): choose the modes of this spell or ability
%@ [task] choosing_x(Object, Least): choose X for this spell, ability or payment, from Least upward
%@ [task checkpoint waivable aims] targeting(Object): choose the targets for the next slot of this spell or ability
%@ [task] announcing_targets(Object): let abilities trigger on what this spell or ability targets
%@ [task waivable] pricing(Payment): work out the total cost of this spell, ability or payment, and pay it
%@ [task] completing(Object): this spell becomes cast, or this ability activated
%@ [task tolerant] resolving(Object): this spell or ability resolves
%@ [task tolerant] finishing(Object): this spell or ability leaves the stack, as the last part of resolving

% The text of spells and abilities. A slot is one use of the word "target".
%@ putting_on_stack(Object, Player): the task puts this ability on the stack, under this player's control
%@ text_needed(Object): the task needs the text of this spell or ability
%@ stack_text(Object, Ability, Order): this spell or ability on the stack follows this text, in this order
%@ slot(Ability, Slot, Quantity, Set): this use of "target" in the ability takes so many things that fit the set
%@ slot_mode(Ability, Slot, Mode): this use of "target" is part of this mode of the ability
%@ slot_condition(Ability, Slot, Condition): this use of "target" counts only if a cost was paid, or wasn't
%@ modal_text(Ability, Quantity): the ability is modal, and so many of its modes are chosen
%@ mode_of(Ability, Mode): the ability has a mode with this number
%@ has_choices(Ability): the ability has modes or targets
%@ announces_x(Ability): the ability's activation cost has an X
%@ loyalty_ability(Ability): the ability's cost has a loyalty symbol

% Whether something may be done now.
%@ activation_considered(Instance, Player): the task asks whether this player may activate this ability
%@ forbidden(Instance, Rule, Why): this rule forbids activating this ability now, for this reason
%@ sorcery_timing(Player): it is this player's main phase, and the stack holds nothing but what they are casting
