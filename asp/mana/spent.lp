% The record of the mana that was spent to cast a spell. It is kept only if a loaded card could ask.

% 400.7d: the spending is recorded if one of the spell's own abilities asks, or any card asks it of other objects.
%@ spending_noted(Payment): a loaded card could ask what mana was spent on this spell
being_paid(Payment) :- pricing(Payment).
being_paid(Payment) :- choosing_substitutes(Payment, _).
being_paid(Payment) :- paying(Payment, _).
spending_noted(Spell) :- being_paid(Spell), bound(Spell, this, Spell), any_spell_asked_about.
spending_noted(Spell) :-
    being_paid(Spell), bound(Spell, this, Spell), has(Spell, ability(Ability, _)), asks_spending(Ability).

% 400.7a, 707.2: the spending is also recorded for an ability that the spell may yet gain, or copy as it enters.
spending_noted(Spell) :- being_paid(Spell), bound(Spell, this, Spell), granted_ability_asks(_).
spending_noted(Spell) :-
    being_paid(Spell), bound(Spell, this, Spell), has(Spell, ability(Ability, _)), copies_on_entering(Ability),
    asks_spending(_).

% The questions that could be asked of a spell come from its own, granted and copied abilities, and from other cards.
could_be_asked(Spell, Stat) :- paying(Spell, _), spending_noted(Spell), asked_of_others(Stat).
could_be_asked(Spell, Stat) :-
    paying(Spell, _), spending_noted(Spell), has(Spell, ability(Ability, _)), needs_chosen(Ability, Stat).
could_be_asked(Spell, Stat) :- paying(Spell, _), spending_noted(Spell), granted_ability_asks(Stat).
could_be_asked(Spell, Stat) :-
    paying(Spell, _), spending_noted(Spell), has(Spell, ability(Ability, _)), copies_on_entering(Ability),
    needs_chosen(_, Stat).

% The questions that could be asked decide whether the types of the mana matter, and whether its sources do.
%@ types_noted(Spell): a card could ask which types of mana were spent on this spell
%@ origin_noted(Quality): a card could ask how much of this payment came from sources with this quality
%@ spending_traced_to(Object): a card could ask how much of this payment came from sources like this object
types_noted(Spell) :- could_be_asked(Spell, (mana_spent(_); colors_spent; most_of_a_color)).
origin_noted(Quality) :- could_be_asked(_, mana_from(Quality)).
spending_traced_to(Object) :- origin_noted(Quality), activation_considered(on(Object, _, _), _), has(Object, Quality).

% 601.2h: as a spell is paid for, it remembers how much mana of each type was spent.
% A copy of a spell isn't paid for, so none was spent on it (707.10).
add(remembers(Spell, spent(Type), Total)) :-
    paying(Spell, _), spending_noted(Spell), not payment_left_open(_, _), mana_paid(Type, _, _),
    Total = #sum { Count, Tag : mana_paid(Type, Tag, Count) }.

% 601.2h: as a spell is paid for, it remembers how much mana came from each kind of source that cards ask about.
add(remembers(Spell, spent_from(Quality), Total)) :-
    paying(Spell, _), paid_from_source_with(Quality),
    Total = #sum { Count, Type, Tag : mana_paid(Type, Tag, Count), came_from_source_with(Tag, Quality);
        1, Activation : made_for_payment(Spell, Activation, origin(Quality)) }.
paid_from_source_with(Quality) :-
    paying(Spell, _), spending_noted(Spell), mana_paid(_, Tag, _), came_from_source_with(Tag, Quality).
paid_from_source_with(Quality) :-
    making_debt(Spell, _), origin_noted(Quality), made_for_payment(Spell, _, origin(Quality)).

% Where the scenario takes the mana as paid, each symbol of a type was paid with that type, and the rest with any types.
% Every mix is tried if a card asks about types.
%! supposed_spent(Count, Type): <Count> <Type> mana paid for generic mana
%@ [task] supposing_spent(Payment): this spell's mana is taken as paid, in any way that it could have been
open_part(Total) :-
    supposing_spent(Spell), Total = #sum { Count, Kind : owes(Spell, Kind, Count), not mana_type(Kind) }.
{ supposed_paid_with(Type, 1..Total) } 1 :- open_part(Total), mana_type(Type), spent_types_matter.
supposed_paid_with(c, Total) :- open_part(Total), not spent_types_matter.
:- open_part(Total), spent_types_matter, #sum { Count, Type : supposed_paid_with(Type, Count) } != Total.
chose(chance, supposed_spent(Count, Type)) :- supposed_paid_with(Type, Count), spent_types_matter.
add(remembers(Spell, spent(Type), Total)) :-
    supposing_spent(Spell), mana_type(Type),
    Total = #sum { Count : owes(Spell, Type, Count); Count, filled : supposed_paid_with(Type, Count) }, Total > 0.
del(owes(Spell, Kind, Count)) :- supposing_spent(Spell), owes(Spell, Kind, Count).

% 400.7d: the permanent that a spell becomes remembers what was spent on the spell.
add(remembers(Permanent, spent(Type), Count)) :-
    becoming_permanent(Spell, Permanent), remembers(Spell, spent(Type), Count).
add(remembers(Permanent, spent_from(Quality), Count)) :-
    becoming_permanent(Spell, Permanent), remembers(Spell, spent_from(Quality), Count).

% 400.7d: cards can ask how much mana was spent in all, of one type, or from one kind of source.
%! mana_spent: the amount of mana spent to cast it
%! mana_spent(Type): the amount of <Type> mana spent to cast it
%! mana_from(Quality): the amount of mana from <Quality> sources spent to cast it
stat(Object, mana_spent, Total) :-
    asked_stat(mana_spent), located(Object, _), Total = #sum { Count, Type : remembers(Object, spent(Type), Count) }.
stat(Object, mana_spent(Type), Total) :-
    asked_stat(mana_spent(Type)), located(Object, _), Total = #sum { Count : remembers(Object, spent(Type), Count) }.
stat(Object, mana_from(Quality), Total) :-
    asked_stat(mana_from(Quality)), located(Object, _),
    Total = #sum { Count : remembers(Object, spent_from(Quality), Count) }.

% 400.7d: cards can ask how many colors were spent, and the most that was spent of any one color.
%! colors_spent: the number of colors of mana spent to cast it
%! most_of_a_color: the most mana of one color spent to cast it
stat(Object, colors_spent, Total) :-
    asked_stat(colors_spent), located(Object, _),
    Total = #count { Color : remembers(Object, spent(Color), _), color(Color) }.
stat(Object, most_of_a_color, Most) :-
    asked_stat(most_of_a_color), located(Object, _),
    Most = #max { 0; Count : remembers(Object, spent(Color), Count), color(Color) }.

% 700.14: as a spell becomes cast, the mana spent on it is announced, for "whenever you expend" to add up.
announce(spend_on_spell, Spell, Player, Total) :-
    completing(Spell), watched(spend_on_spell), bound(Spell, this, Spell), has(Spell, controller(Player)),
    Total = #sum { Count, Type : remembers(Spell, spent(Type), Count) }.

#program cards.
% The questions about spending, and the abilities that ask them.
spending_question(mana_spent; colors_spent; most_of_a_color).
spending_question(mana_from(Quality)) :- tracked_quality(Quality).
spending_question(mana_spent(Type)) :- mana_type(Type).
needs_chosen(Ability, Stat) :- inside(Ability, Stat), spending_question(Stat).
asks_spending(Ability) :- needs_chosen(Ability, _).
spent_types_matter :- term(mana_spent(_); colors_spent; most_of_a_color).

% A question may be asked of other objects, by an ability that is granted, or by one that is copied on entering.
asked_of_others(Stat) :- term(total(Stat, Set)), spending_question(Stat), Set != this.
asked_of_others(Stat) :- term(whose(Stat, _, _)), spending_question(Stat).
granted_ability_asks(Stat) :- term(gains(Text)), gives_ability(Text, Ability), needs_chosen(Ability, Stat).
copies_on_entering(Ability) :- inside(Ability, copy_on_entry(_)).
any_spell_asked_about :- asked_of_others(_).
any_spell_asked_about :- watched(spend_on_spell).

% If anything asks, the total cost has to be worked out in full.
price_can_change :- asks_spending(_).
price_can_change :- any_spell_asked_about.
