% 601.2h, 400.7d: what mana was spent on a spell. A copy had none spent on it (707.10).

%! mana_spent: the amount of mana spent to cast it
%! mana_spent(Type): the amount of <Type> mana spent to cast it
%! colors_spent: the number of colors of mana spent to cast it
%@ spending_noted(Payment): a loaded card could ask what was spent on this spell
%@ [task] supposing_spent(Payment): the mana is taken as paid, in any way that it could have been
being_paid(Payment) :- pricing(Payment).
being_paid(Payment) :- easing(Payment, _).
being_paid(Payment) :- paying(Payment, _).
spending_noted(Spell) :- being_paid(Spell), bound(Spell, this, Spell), anyone_asks.
spending_noted(Spell) :-
    being_paid(Spell), bound(Spell, this, Spell), has(Spell, ability(Ability, _)), asks_spending(Ability).
% 400.7a, 707.2: or an ability that it is yet to gain, or to take on as it enters.
spending_noted(Spell) :- being_paid(Spell), bound(Spell, this, Spell), granted_asking(_).
spending_noted(Spell) :-
    being_paid(Spell), bound(Spell, this, Spell), has(Spell, ability(Ability, _)), takes_on_abilities(Ability),
    asks_spending(_).
%@ types_noted(Spell): it could ask which types were spent
%@ traced_source(Object): or how much came from such a source as this
%@ origin_noted(Quality): such a source has this quality
askable(Spell, Stat) :- paying(Spell, _), spending_noted(Spell), asked_of_others(Stat).
askable(Spell, Stat) :-
    paying(Spell, _), spending_noted(Spell), has(Spell, ability(Ability, _)), asks_for(Ability, Stat).
askable(Spell, Stat) :- paying(Spell, _), spending_noted(Spell), granted_asking(Stat).
askable(Spell, Stat) :-
    paying(Spell, _), spending_noted(Spell), has(Spell, ability(Ability, _)), takes_on_abilities(Ability),
    asks_for(_, Stat).
types_noted(Spell) :- askable(Spell, (mana_spent(_); colors_spent; most_of_a_color)).
origin_noted(Quality) :- askable(_, mana_from(Quality)).
traced_source(Object) :- origin_noted(Quality), considered(on(Object, _, _), _), has(Object, Quality).
add(remembers(Spell, spent(Type), Total)) :-
    paying(Spell, _), spending_noted(Spell), not on_credit(_, _), spent(Type, _, _),
    Total = #sum { Count, Tag : spent(Type, Tag, Count) }.
%! mana_from(Quality): the amount of mana from <Quality> sources spent to cast it
%! most_of_a_color: the most mana of one color spent to cast it
add(remembers(Spell, spent_from(Quality), Total)) :-
    paying(Spell, _), drawn_from(Quality),
    Total = #sum { Count, Type, Tag : spent(Type, Tag, Count), tag_from(Tag, Quality);
        1, Activation : made(Spell, Activation, origin(Quality)) }.
drawn_from(Quality) :- paying(Spell, _), spending_noted(Spell), spent(_, Tag, _), tag_from(Tag, Quality).
drawn_from(Quality) :- borrowing(Spell, _), origin_noted(Quality), made(Spell, _, origin(Quality)).
add(remembers(Permanent, spent_from(Quality), Count)) :-
    becoming_permanent(Spell, Permanent), remembers(Spell, spent_from(Quality), Count).
stat(Object, mana_from(Quality), Total) :-
    asked_stat(mana_from(Quality)), located(Object, _),
    Total = #sum { Count : remembers(Object, spent_from(Quality), Count) }.
stat(Object, most_of_a_color, Most) :-
    asked_stat(most_of_a_color), located(Object, _),
    Most = #max { 0; Count : remembers(Object, spent(Color), Count), color(Color) }.

%! supposed_spent(Count, Type): <Count> <Type> mana paid for generic mana
open_part(Total) :-
    supposing_spent(Spell), Total = #sum { Count, Kind : owes(Spell, Kind, Count), not mana_type(Kind) }.
{ filled_with(Type, 1..Total) } 1 :- open_part(Total), mana_type(Type), types_matter.
filled_with(c, Total) :- open_part(Total), not types_matter.
:- open_part(Total), types_matter, #sum { Count, Type : filled_with(Type, Count) } != Total.
chose(chance, supposed_spent(Count, Type)) :- filled_with(Type, Count), types_matter.
add(remembers(Spell, spent(Type), Total)) :-
    supposing_spent(Spell), mana_type(Type),
    Total = #sum { Count : owes(Spell, Type, Count); Count, filled : filled_with(Type, Count) }, Total > 0.
del(owes(Spell, Kind, Count)) :- supposing_spent(Spell), owes(Spell, Kind, Count).
add(remembers(Permanent, spent(Type), Count)) :-
    becoming_permanent(Spell, Permanent), remembers(Spell, spent(Type), Count).

% 700.14: expending counts the mana spent on spells.
announce(spend_on_spell, Spell, Player, Total) :-
    completing(Spell), watched(spend_on_spell), bound(Spell, this, Spell), has(Spell, controller(Player)),
    Total = #sum { Count, Type : remembers(Spell, spent(Type), Count) }.

stat(Object, mana_spent, Total) :-
    asked_stat(mana_spent), located(Object, _), Total = #sum { Count, Type : remembers(Object, spent(Type), Count) }.
stat(Object, mana_spent(Type), Total) :-
    asked_stat(mana_spent(Type)), located(Object, _), Total = #sum { Count : remembers(Object, spent(Type), Count) }.
stat(Object, colors_spent, Total) :-
    asked_stat(colors_spent), located(Object, _), Total = #count { Color : remembers(Object, spent(Color), _),
    color(Color) }.

% 702.44a: sunburst ignores effects that change the permanent's types.
%! creature_by_nature: it is a creature, ignoring type-changing effects
natural(Context, Object) :- asked(Context, creature_by_nature), binding(Context, this, Object).
values_wanted(Object) :- natural(_, Object).
values_needed(Values) :- natural(_, Object), copiable(Object, Values).
holds(Context, creature_by_nature) :-
    natural(Context, Object), copiable(Object, Values), values_have(Values, type(creature)).

#program cards.
spending(mana_spent; colors_spent; most_of_a_color).
spending(mana_from(Quality)) :- source_kind(Quality).
spending(mana_spent(Type)) :- mana_type(Type).
asks_for(Ability, Stat) :- inside(Ability, Stat), spending(Stat).
asks_spending(Ability) :- asks_for(Ability, _).
asked_of_others(Stat) :- term(total(Stat, Set)), spending(Stat), Set != this.
asked_of_others(Stat) :- term(whose(Stat, _, _)), spending(Stat).
granted_asking(Stat) :- term(gains(Text)), confers(Text, Ability), asks_for(Ability, Stat).
takes_on_abilities(Ability) :- inside(Ability, copy_on_entry(_)).
anyone_asks :- asked_of_others(_).
anyone_asks :- watched(spend_on_spell).
types_matter :- term(mana_spent(_); colors_spent; most_of_a_color).
price_can_change :- asks_spending(_).
price_can_change :- anyone_asks.

% 702.44a: sunburst counts the colors that were spent.
%! sunburst: sunburst
means(sunburst, static(replaces(event(enter, this, anything), if(creature_by_nature,
    enters_with(pt(1, 1), total(colors_spent, this)), enters_with("charge", total(colors_spent, this)))))) :-
    keyword(sunburst).
