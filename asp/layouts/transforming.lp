% 712: double-faced cards.

% 701.27a, 701.28a: to transform or convert a permanent is to turn it over.
%! [payable] transform(Set): transform <Set>
%! transforms(Object): <Object> transforms
%@ turns_to(Object, Face): this permanent could transform, and would show this face
%@ may_transform: the task could transform permanents
may_transform :- following(_, transform(_)).
asks(Context, Set) :- following(Context, transform(Set)).

% 701.27c, 701.27d, 712.15a: it takes a double-faced card or token, face up, with a permanent on its other side.
two_sided(Object, Other) :-
    may_transform, shows(Object, Face), other_side(Face, Other), card(Object, Card), face(Card, _, Face).
two_sided(Object, Other) :- may_transform, shows(Object, Face), other_side(Face, Other), token(Object).
turns_to(Object, Other) :-
    two_sided(Object, Other), zone(Object, battlefield), not spell_face(Other), has(Object, name(_)).

% 701.27f: a permanent's own ability doesn't transform it again if it has transformed in the meantime.
too_late(Object) :- following(Context, transform(_)), binding(Context, outdated, yes), binding(Context, this, Object).
% 702.145b, 702.145e: only its daybound or nightbound ability transforms a permanent that has one.
propose(transform, Object, none, 1) :-
    following(Context, transform(Set)), member(Context, Set, Object), turns_to(Object, _), not too_late(Object),
    not has(Object, keyword(daybound)), not has(Object, keyword(nightbound)).
impossible("701.27c", cannot_happen(transform, Set)) :- following(_, transform(Set)), not propose(transform, _, _, _).

turned_over(Object, Face, Other) :- happening(_, transform, Object, _, _), shows(Object, Face), other_side(Face, Other).
del(shows(Object, Face)) :- turned_over(Object, Face, _).
add(shows(Object, Other)) :- turned_over(Object, _, Other).
did("701.27a", transforms(Object)) :- turned_over(Object, _, _).
add(bound(Ability, outdated, yes)) :- turned_over(Object, _, _), on_stack(Ability, _), bound(Ability, this, Object).
add(remembers(Effect, outdated, yes)) :-
    turned_over(Object, _, _), effect_rule(Effect, _, watches(_)), remembers(Effect, this, Object).
add(bound(Trigger, outdated, yes)) :- fires(Trigger, Effect, _), remembers(Effect, outdated, yes).
fleeting(outdated).

% 613.7g: it gets a new timestamp.
stamping(Object) :- turned_over(Object, _, _), card(Object, Card), timed(Card).
stamping(Object) :- turned_over(Object, _, _), stamp(Object, _).

% 712.8e: a back face has the mana value of its own front face. A copy of it has none.
add(has(Object, mana_value(Value))) :-
    laid_out(Object), copiable(Object, Back), card(Object, Card), layout(Card, transform), face(Card, 2, Back),
    shows(Object, Back),
    face(Card, 1, Front), face_has(Front, mana_value(Value)).

% 701.27g: a transformed permanent has its back face up.
%! transformed: transformed
quality(Object, transformed) :-
    asked_quality(transformed), located(Object, battlefield), shows(Object, Back), other_side(Back, _),
    face(_, 2, Back).

% 712.14a: a card put onto the battlefield transformed has its back face up. One with no such face stays where it is.
back_of(Object, Back) :-
    sent(Object, battlefield, transformed), card(Object, Card), face(Card, 1, Front), other_side(Front, Back),
    not spell_face(Back).
stuck(Object, battlefield) :- sent(Object, battlefield, transformed), not back_of(Object, _).
arrives_showing(new(next(Object)), Back) :- back_of(Object, Back), moving(Object, battlefield).

% 712.11a, 702.146a, 702.162a: a keyword of the front face is the only way to cast the back face.
%! only_by_keyword(Spell, Keyword): that face of <Spell> can be cast only by its <Keyword>
permit(disturb, anything, for_cost("disturb", Cost)) :-
    casting(Player, Card, Back, _), back_cost(Back, "disturb", Cost), owner(Card, Player), zone(Card, graveyard),
    not by_invitation.
way("more than meets the eye", Cost) :-
    announcing(Spell), permitted, shows(Spell, Back), back_cost(Back, "more than meets the eye", Cost).
illegal("712.11", only_by_keyword(Spell, Keyword)) :-
    announcing(Spell), shows(Spell, Back), back_cost(Back, Keyword, _), not cost_named(Keyword).

#program cards.
spell_face(Face) :- printed(Face, type(instant; sorcery)).

%! disturb(Cost): disturb (<Cost>)
%! more_than_meets_the_eye(Cost): more than meets the eye (<Cost>)
back_cost(Back, "disturb", Cost) :- face_has(Front, keyword(disturb(Cost))), other_side(Front, Back).
back_cost(Back, "more than meets the eye", Cost) :-
    face_has(Front, keyword(more_than_meets_the_eye(Cost))), other_side(Front, Back).
keyword_face(Card, Back, Keyword) :- back_cost(Back, Keyword, _), face(Card, 2, Back).

% 702.161a: living metal.
%! living_metal: living metal
means(living_metal, static(while(turn_of(you),
    affects(this, and(adds_type(type(artifact)), adds_type(type(creature))))))) :-
    keyword(living_metal).

% 702.167a, 702.167b: craft exiles the permanent and its materials, and returns it transformed.
%! craft(Cost, Materials): craft with <Materials> (<Cost>)
%! materials(Quantity, Filter): <Quantity> <Filter>
means(craft(Cost, materials(Quantity, Filter)), restricted(activated(
    and(Cost, and(
        pick(you, "materials", Quantity, and(other, or(
            permanents(and(Filter, controlled_by(you))), cards(and(Filter, and(is(zone(graveyard)), owned_by(you))))))),
        move(or(this, the(picked("materials"))), exile))),
    move(this, battlefield, and(transformed, its_owner))), as_sorcery)) :-
    keyword(craft(Cost, materials(Quantity, Filter))).
