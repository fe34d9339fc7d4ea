% 701.15: goad.

% 701.15a: a spell or ability goads the creatures that it names as it resolves, on behalf of its controller.
%! goad(Set): goad <Set>
%! goads(Set): <Set> is goaded
%@ goaded_by(Creature, Player): the player has goaded the creature since their latest turn began
asks(Context, Set) :- following(Context, goad(Set)).
becomes_goaded(Creature, Player) :-
    following(Context, goad(Set)), member(Context, Set, Creature), zone(Creature, battlefield),
    binding(Context, you, Player).
add(goaded_by(Creature, Player)) :- becomes_goaded(Creature, Player).
did("701.15a", goads(Creature)) :- becomes_goaded(Creature, _).

% 701.15a, 800.4m: goading lasts until that player's next turn begins, or would have begun had they not left the game.
del(goaded_by(Creature, Player)) :- beginning(untap_step), active(Player), goaded_by(Creature, Player).
del(goaded_by(Creature, Player)) :- passed_over_turn(Player), goaded_by(Creature, Player).

% An effect can end a creature's being goaded. That is unsupported where a continuous effect says that it is goaded.
%! ungoad(Set): <Set> is no longer goaded
asks(Context, Set) :- following(Context, ungoad(Set)).
del(goaded_by(Creature, Player)) :-
    following(Context, ungoad(Set)), member(Context, Set, Creature), goaded_by(Creature, Player).
unsupported(missing_rule("701.15b")) :- following(_, ungoad(_)), effect_rule(_, _, goads(_)).
asks(Context, Set) :- following(_, ungoad(_)), in_force(Context, goads(Set)).
unsupported(missing_rule("701.15b")) :-
    following(Context, ungoad(Set)), member(Context, Set, Creature), in_force(Source, goads(Goaded)),
    fits(Source, Goaded, Creature).

% 701.15b: a creature is goaded by each player who has goaded it, or whose continuous effect says that it is goaded.
%! goaded: goaded
goad_matters :- declaring_to(attack).
goad_matters :- expression(goaded).
asks(Context, Set) :- goad_matters, in_force(Context, goads(Set)).
nested(goaded, Set) :- expression(goaded), in_force(_, goads(Set)).
currently_goaded_by(Creature, Player) :- goad_matters, goaded_by(Creature, Player).
currently_goaded_by(Creature, Player) :-
    goad_matters, in_force(Context, goads(Set)), fits(Context, Set, Creature), binding(Context, you, Player).
fits(Context, goaded, Creature) :- asked(Context, goaded), currently_goaded_by(Creature, _).

% 701.15b, 701.15c, 701.15d: each player who has goaded a creature, however often, makes two requirements: that it
% attack, and that it attack some other player.
has_requirements :- declaring_to(attack), currently_goaded_by(_, _).
obeyed((goad, Player, Creature)) :- declaring_to(attack), currently_goaded_by(Creature, Player), declared(Creature, _).
obeyed((elsewhere, Player, Creature)) :-
    declaring_to(attack), currently_goaded_by(Creature, Player), declared(Creature, Defender), player(Defender),
    Defender != Player.

#program cards.

% Requirements to attack are counted if a loaded card can goad.
may_be_required(attack) :- term(goad(_); goads(_)).
