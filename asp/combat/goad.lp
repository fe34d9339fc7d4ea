% 701.15: goad.

% 701.15a: until the next turn of whoever goads it. The creatures are fixed as they are goaded.
%! goad(Set): goad <Set>
%! goads(Set): <Set> is goaded
%! goaded: goaded
%@ goaded_by(Creature, Player): the player has goaded it since their latest turn began
asks(Context, Set) :- following(Context, goad(Set)).
goading(Creature, Player) :-
    following(Context, goad(Set)), member(Context, Set, Creature), zone(Creature, battlefield),
    binding(Context, you, Player).
add(goaded_by(Creature, Player)) :- goading(Creature, Player).
did("701.15a", goads(Creature)) :- goading(Creature, _).
del(goaded_by(Creature, Player)) :- beginning(untap_step), active(Player), goaded_by(Creature, Player).
% 800.4m: or until that turn would have begun.
del(goaded_by(Creature, Player)) :- passed_over_turn(Player), goaded_by(Creature, Player).

%! ungoad(Set): <Set> is no longer goaded
asks(Context, Set) :- following(Context, ungoad(Set)).
del(goaded_by(Creature, Player)) :-
    following(Context, ungoad(Set)), member(Context, Set, Creature), goaded_by(Creature, Player).
unsupported(missing_rule("701.15b")) :- following(_, ungoad(_)), effect_rule(_, _, goads(_)).
asks(Context, Set) :- following(_, ungoad(_)), in_force(Context, goads(Set)).
unsupported(missing_rule("701.15b")) :-
    following(Context, ungoad(Set)), member(Context, Set, Creature), in_force(Source, goads(Goaded)),
    fits(Source, Goaded, Creature).

% 701.15b-d: two requirements for each player who has goaded it.
goad_matters :- planning(attack).
goad_matters :- expression(goaded).
asks(Context, Set) :- goad_matters, in_force(Context, goads(Set)).
nested(goaded, Set) :- expression(goaded), in_force(_, goads(Set)).
provoked(Creature, Player) :- goad_matters, goaded_by(Creature, Player).
provoked(Creature, Player) :-
    goad_matters, in_force(Context, goads(Set)), fits(Context, Set, Creature), binding(Context, you, Player).
requirement_about :- planning(attack), provoked(_, _).
obeyed((goad, Player, Creature)) :- planning(attack), provoked(Creature, Player), declared(Creature, _).
obeyed((elsewhere, Player, Creature)) :-
    planning(attack), provoked(Creature, Player), declared(Creature, Defender), player(Defender), Defender != Player.
fits(Context, goaded, Creature) :- asked(Context, goaded), provoked(Creature, _).

#program cards.
may_be_required(attack) :- term(goad(_); goads(_)).
