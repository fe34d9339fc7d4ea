% Effects on damage from a source, or from sources of a color, that a player chooses as the effect is created.

% 609.7b, 615.9: "a red source of your choice" means the chosen source, for as long as it still fits the description.
%! source_of_choice(Set): the <Set> that you choose
named_roles(chosen_source).
stands_for(source_of_choice(Set), and(the(chosen_source), Set)) :- expression(source_of_choice(Set)).
needs_source(Context, Set) :- creating(Context, _, Static), needs_chosen(Static, source_of_choice(Set)).
asks(Context, Set) :- needs_source(Context, Set).

% 609.7a: the source may be a permanent, a spell, or an object in the command zone. It may also be the source, a target
% or a party to the event of something on the stack, or of a waiting replacement effect or delayed trigger.
eligible_source(Object) :- needs_source(_, _), zone(Object, (battlefield; command)).
eligible_source(Spell) :- needs_source(_, _), zone(Spell, stack), not stack_ability(Spell, _).
eligible_source(Object) :-
    needs_source(_, _), zone(Waiting, stack), bound(Waiting, Role, Object), role_refers_to_object(Role).
eligible_source(Object) :-
    needs_source(_, _), effect(Effect), effect_rule(Effect, _, (replaces(_, _); watches(_))),
    remembers(Effect, Role, Object), role_refers_to_object(Role).
role_refers_to_object(this; subject; other_party) :- needs_source(_, _).
role_refers_to_object(target(Slot)) :- needs_source(_, _), bound(_, target(Slot), _).
role_refers_to_object(target(Slot)) :- needs_source(_, _), remembers(_, target(Slot), _).

% 609.7a: as the effect is created, its controller chooses one such source that fits the description.
choosable_source(Object) :- needs_source(Context, Set), fits(Context, Set, Object), eligible_source(Object).
{ source_chosen(Object) : choosable_source(Object) } = 1 :- choosable_source(_).
selected(Object) :- source_chosen(Object).
chose(Player, picks(Object)) :- source_chosen(Object), needs_source(Context, _), binding(Context, you, Player).
add(remembers(new(effect), chosen_source, Object)) :- source_chosen(Object).

% 609.7a, 400.7c: an effect on damage from a chosen or targeted permanent spell goes on to the permanent it becomes.
follows_spell(Effect, chosen_source, Permanent) :-
    becoming_permanent(Spell, Permanent), remembers(Effect, chosen_source, Spell).
follows_spell(Effect, target(Slot), Permanent) :-
    becoming_permanent(Spell, Permanent), remembers(Effect, target(Slot), Spell),
    effect_rule(Effect, _, replaces(event(damage, _, target(Slot, _, _)), _)).
add(remembers(Effect, Role, Permanent)) :- follows_spell(Effect, Role, Permanent).

% 608.2d, 609.7b: "the color of your choice" is chosen as the effect is created. A source's color is tested when it
% would deal damage.
%! color_of_choice: of the color that you choose
needs_source_color(Context) :- creating(Context, _, Static), needs_chosen(Static, color_of_choice).
{ source_color_chosen(Color) : color(Color) } = 1 :- needs_source_color(_).
chose(Player, names_value(Color)) :-
    source_color_chosen(Color), needs_source_color(Context), binding(Context, you, Player).
add(remembers(new(effect), source_color, Color)) :- source_color_chosen(Color).
reading_every_color :- asked(_, color_of_choice).
fits(Context, color_of_choice, Object) :-
    asked(Context, color_of_choice), binding(Context, source_color, Color), has(Object, color(Color)).

#program cards.
% An effect needs a source or a color to be chosen if those words are anywhere in it.
%@ needs_chosen(Static, Term): the effect Static has in it Term, a source or a color of its controller's choice
chooses_sources :- term(source_of_choice(_); color_of_choice).
effect_part(Static, Static) :- chooses_sources, term(until(_, Static)).
effect_part(Static, @parts(Term)) :- effect_part(Static, Term).
needs_chosen(Static, source_of_choice(Set)) :- effect_part(Static, source_of_choice(Set)).
needs_chosen(Static, color_of_choice) :- effect_part(Static, color_of_choice).
