% Casting spells, activating abilities, and the stack.

%@ [root] on_stack(Object, Level): higher levels resolve first. Objects on one level are in an order not yet chosen
%@ cost_part(Payment, Key, Cost): one part of a total cost. A Payment is a spell, an ability or an effect's own

%@ [task waivable announces] casting(Player, Card, Face, Script): move it to the stack. Script is an action or offered(Context, Spells, Terms)
%@ [task waivable] announcing(Spell): choose how it is cast, and check that it may be
%@ [task waivable announces] activating(Player, Instance, Purpose): Purpose is script(Action), for(Payment) or `none`
%@ [task] choosing_modes(Object): choose its modes
%@ [task] choosing_x(Object, Least): choose X, which is at least this
%@ [task checkpoint waivable aims] targeting(Object): choose the targets of its next slot
%@ [task] announcing_targets(Object): let triggers see them
%@ [task waivable] pricing(Payment): work out the total cost, and pay it
%@ [task] completing(Object): the spell has been cast, or the ability activated
%@ [task tolerant] resolving(Object): it resolves
%@ [task tolerant] finishing(Object): it leaves the stack

%@ in_progress: the task can read what is bound for spells and abilities
%@ putting_on_stack(Object, Player): the task puts this ability on the stack
%@ examined(Object): the task needs this spell's or ability's text
%@ stack_text(Object, Ability, Order): the abilities that it will follow
%@ slot(Ability, Slot, Quantity, Set): each use of the word "target"
%@ slot_mode(Ability, Slot, Mode): it is part of this mode
%@ slot_condition(Ability, Slot, Condition): it has targets only if this holds
%@ modal_text(Ability, Quantity): how many modes are chosen
%@ mode_of(Ability, Mode): its modes
%@ has_choices(Ability): it has modes or targets
%@ announces_x(Ability): its cost has an X
%@ loyalty_ability(Ability): its cost is a loyalty symbol
%@ considered(Instance, Player): the task asks whether this player may activate the ability
%@ forbidden(Instance, Rule, Why): they may not
%@ sorcery_timing(Player): it is their main phase and the stack is empty, but for what they are casting (307.1)
