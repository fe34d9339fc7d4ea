% 106: mana. Its types are w, u, b, r, g and c.

%@ pool(Player, Type, Tag, Count): mana in a pool. Tag is `plain`, or says what is special about it
%@ yields(Event, Type, Count): what a produce event makes. Its subject is the source, its other party the player
%@ pool_change(Player, Type, Tag, Key, Change): the task changes a pool
%@ adds_mana(Ability): the ability could add mana
%@ mana_ability(Ability): it is an activated mana ability
%@ plain_mana(Ability, Option, Type, Count): it only taps for fixed mana, and this option makes so much of this type
%@ mana_is_watched: a loaded card could replace or trigger on the making of mana
%@ [task checkpoint incidental] paying(Payment, Player): get and spend the mana that is owed
%@ owes(Payment, Kind, Count): mana still to pay, by type or `generic`
%@ made(Payment, Activation, Unit): a mana ability activated for this payment made such mana, unit(Type, Tag)
%@ owed_in_all(Total): all the mana that the payment at hand is for
%@ usable(Instance): this mana ability could be activated for it
%@ tapped_early(Object): this source may have to be tapped before another is used
%@ first_using(Instance): the task activates this one before anything is spent
%@ innermost(Payment, Activation): this is the activation under way
%@ credited(Source, Unit): this mana, among that spent, came from this source or activation
%@ spendable(Tag): mana with this tag may be spent on the payment at hand
%@ spent(Type, Tag, Count): the mana that the task spends
