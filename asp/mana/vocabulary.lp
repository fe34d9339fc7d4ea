% The predicates that the files on mana share. The types of mana are written w, u, b, r, g and c.

% Mana in pools, and the making of it.
%@ pool(Player, Type, Tag, Count): the player's pool has so much mana of this type. Tag is `plain`, or what is special
%@ produces_mana(Event, Type, Count): this `produce` event makes so much mana of this type
%@ pool_change(Player, Type, Tag, Key, Change): the task adds this much to the pool. Key tells changes apart
%@ adds_mana(Ability): this ability could add mana when it resolves
%@ mana_ability(Ability): this is an activated mana ability
%@ plain_mana(Ability, Option, Type, Count): the ability only taps for fixed mana, and this option makes so much
%@ mana_is_watched: a loaded card could notice or change the activating of a mana ability, or its tapping or its mana

% Paying mana. A Payment is a spell, an ability, or a cost that an effect asks for.
%@ [task checkpoint incidental] paying(Payment, Player): the player gets and spends the mana owed for the payment
%@ owes(Payment, Kind, Count): so much mana of this kind is still to pay: a type, a hybrid, `snow_mana` or `generic`
%@ made_for_payment(Payment, Activation, Unit): a mana ability activated for Payment made such mana, as unit(Type, Tag)
%@ owed_in_all(Total): the payment at hand is for this much mana in all
%@ usable_mana_ability(Instance): this mana ability could be activated for the payment at hand
%@ may_need_tapping_first(Object): this mana source may have to be tapped before another is used
%@ activates_first(Instance): the task activates this mana ability before any mana is spent
%@ latest_activation(Payment, Activation): of the mana abilities being activated, this one began last, for this payment
%@ spent_from_source(Source, Unit): one mana of this kind, among that spent, came from this source or activation
%@ spendable(Tag): mana with this tag may be spent on the payment at hand
%@ mana_paid(Type, Tag, Count): the task spends so much mana of this type and tag
