% 609.7: effects on damage from a source that a player chooses as the effect is created.

%! source_of_choice(Set): the <Set> that you choose
%! color_of_choice: of the color that you choose
named_roles(chosen_source).
stands_for(source_of_choice(Set), and(the(chosen_source), Set)) :- expression(source_of_choice(Set)).
seeking(Context, Set) :- creating(Context, _, Static), asks_for(Static, source_of_choice(Set)).
asks(Context, Set) :- seeking(Context, Set).

% 609.7a: a permanent, a spell, an object in the command zone, or one that the stack or a waiting effect refers to.
eligible_source(Object) :- seeking(_, _), zone(Object, (battlefield; command)).
eligible_source(Spell) :- seeking(_, _), zone(Spell, stack), not stack_ability(Spell, _).
eligible_source(Object) :- seeking(_, _), zone(Waiting, stack), bound(Waiting, Role, Object), points_out(Role).
eligible_source(Object) :-
    seeking(_, _), effect(Effect), effect_rule(Effect, _, (replaces(_, _); watches(_))),
    remembers(Effect, Role, Object), points_out(Role).
points_out(this; subject; other_party) :- seeking(_, _).
points_out(target(Slot)) :- seeking(_, _), bound(_, target(Slot), _).
points_out(target(Slot)) :- seeking(_, _), remembers(_, target(Slot), _).
choosable(Object) :- seeking(Context, Set), fits(Context, Set, Object), eligible_source(Object).
{ source_chosen(Object) : choosable(Object) } = 1 :- choosable(_).
selected(Object) :- source_chosen(Object).
chose(Player, picks(Object)) :- source_chosen(Object), seeking(Context, _), binding(Context, you, Player).
add(remembers(new(effect), chosen_source, Object)) :- source_chosen(Object).

% 609.7a, 400.7c: an effect on damage from a permanent spell goes on to the permanent.
follows_spell(Effect, chosen_source, Permanent) :-
    becoming_permanent(Spell, Permanent), remembers(Effect, chosen_source, Spell).
follows_spell(Effect, target(Slot), Permanent) :-
    becoming_permanent(Spell, Permanent), remembers(Effect, target(Slot), Spell),
    effect_rule(Effect, _, replaces(event(damage, _, target(Slot, _, _)), _)).
add(remembers(Effect, Role, Permanent)) :- follows_spell(Effect, Role, Permanent).

tinting(Context) :- creating(Context, _, Static), asks_for(Static, color_of_choice).
{ tint(Color) : color(Color) } = 1 :- tinting(_).
chose(Player, names_value(Color)) :- tint(Color), tinting(Context), binding(Context, you, Player).
add(remembers(new(effect), source_color, Color)) :- tint(Color).
reading_every_color :- asked(_, color_of_choice).
fits(Context, color_of_choice, Object) :-
    asked(Context, color_of_choice), binding(Context, source_color, Color), has(Object, color(Color)).

#program cards.
%@ asks_for(Static, Term): the effect needs this choice
chooses_sources :- term(source_of_choice(_); color_of_choice).
effect_part(Static, Static) :- chooses_sources, term(until(_, Static)).
effect_part(Static, @parts(Term)) :- effect_part(Static, Term).
asks_for(Static, source_of_choice(Set)) :- effect_part(Static, source_of_choice(Set)).
asks_for(Static, color_of_choice) :- effect_part(Static, color_of_choice).
