% 712: double-faced cards.

% 701.27a, 701.27c, 701.27d, 712.9, 712.15a: a permanent can transform only if it is itself a double-faced card or
% token, is face up, and has no instant or sorcery on its other face.
%@ may_transform: the task could transform permanents
%@ can_transform_to(Object, Face): the permanent could transform, and would then show this face
may_transform :- following(_, transform(_)).
has_other_face(Object, Other) :-
    may_transform, shows(Object, Face), other_side(Face, Other), card(Object, Card), face(Card, _, Face).
has_other_face(Object, Other) :-
    may_transform, shows(Object, Face), other_side(Face, Other), token(Object), not single_faced(Object).
can_transform_to(Object, Other) :-
    has_other_face(Object, Other), zone(Object, battlefield), not instant_or_sorcery_face(Other),
    not face_down_by(Object, _).

% 707.8, 707.8a: a token copy has two faces only if its original has. A copy of a Clone that copies a double-faced
% permanent has one. Making both kinds of token with the same values at once is refused.
%@ [describes] single_faced(Token): the token has just one face, though it copies a face of a double-faced card
copies_a_side(Original, Values) :- token_to_create(Original, Values), other_side(Values, _), Original != none.
has_two_faces(Original) :-
    copies_a_side(Original, _), shows(Original, Face), other_side(Face, _), not single_faced(Original).
copied_from_one_face(Values) :- copies_a_side(Original, Values), not has_two_faces(Original).
proposed_detail(create, Player, Values, one_face) :- propose(create, Player, Values, _), copied_from_one_face(Values).
add(single_faced(Token)) :- new_token(Token, Event, _, _), detail(Event, one_face).
unsupported(missing_rule("707.8a")) :-
    copied_from_one_face(Values), copies_a_side(Original, Values), has_two_faces(Original).

% 701.27a, 701.28a, 702.145b, 702.145e: "transform" or "convert" applies to each permanent that can transform, except
% those with daybound or nightbound, which only day and night transform. If there is none, it can't be paid as a cost.
%! [payable] transform(Set): transform <Set>
asks(Context, Set) :- following(Context, transform(Set)).
propose(transform, Object, none, 1) :-
    following(Context, transform(Set)), member(Context, Set, Object), can_transform_to(Object, _),
    not transformed_in_meantime(Object), not has(Object, keyword(daybound)), not has(Object, keyword(nightbound)).
impossible("701.27c", cannot_happen(transform, Set)) :- following(_, transform(Set)), not propose(transform, _, _, _).

% 701.27a: a permanent that transforms shows its other face.
%! transforms(Object): <Object> transforms
changes_face(Object, Face, Other) :-
    happening(_, transform, Object, _, _), shows(Object, Face), other_side(Face, Other).
del(shows(Object, Face)) :- changes_face(Object, Face, _).
add(shows(Object, Other)) :- changes_face(Object, _, Other).
did("701.27a", transforms(Object)) :- changes_face(Object, _, _).

% 701.27f, 701.28e: when a permanent transforms, its abilities on the stack and its delayed triggers become `outdated`.
% An outdated ability doesn't transform it again.
add(bound(Ability, outdated, yes)) :- changes_face(Object, _, _), on_stack(Ability, _), bound(Ability, this, Object).
add(remembers(Effect, outdated, yes)) :-
    changes_face(Object, _, _), effect_rule(Effect, _, watches(_)), remembers(Effect, this, Object).
add(bound(Trigger, outdated, yes)) :- fires(Trigger, Effect, _), remembers(Effect, outdated, yes).
temporary_role(outdated).
transformed_in_meantime(Object) :-
    following(Context, transform(_)), binding(Context, outdated, yes), binding(Context, this, Object).

% 613.7g: a permanent that transforms gets a new timestamp, if its timestamp can matter.
gets_timestamp(Object) :- changes_face(Object, _, _), card(Object, Card), timestamp_matters(Card).
gets_timestamp(Object) :- changes_face(Object, _, _), timestamp(Object, _).

% 712.8e: a nonmodal card that shows its back face has the mana value of its front face. A copy of that face doesn't.
add(has(Object, mana_value(Value))) :-
    in_view(Object), copiable(Object, Back), card(Object, Card), layout(Card, transform), face(Card, 2, Back),
    shows(Object, Back), face(Card, 1, Front), face_has(Front, mana_value(Value)).

% 701.27g: a "transformed" permanent is a double-faced one with its back face up.
%! transformed: transformed
quality(Object, transformed) :-
    asked_quality(transformed), located(Object, battlefield), shows(Object, Back), back_side(Back),
    not single_faced(Object).

% 712.14a: a card that is put onto the battlefield transformed enters with its back face up. If it has no back face, or
% that is an instant or sorcery, it stays where it is.
back_face_to_enter_with(Object, Back) :-
    sent_to(Object, battlefield, transformed), card(Object, Card), face(Card, 1, Front), other_side(Front, Back),
    not instant_or_sorcery_face(Back).
cannot_move_to(Object, battlefield) :-
    sent_to(Object, battlefield, transformed), not back_face_to_enter_with(Object, _).
arrives_showing(new(next(Object)), Back) :- back_face_to_enter_with(Object, Back), moving(Object, battlefield).

% 702.146a: disturb lets a card's owner cast its back face from their graveyard, for the disturb cost.
cast_permission(disturb, anything, for_cost("disturb", Cost)) :-
    casting(Player, Card, Back, _), back_face_cost(Back, "disturb", Cost), owner(Card, Player), zone(Card, graveyard),
    not cast_by_effect.

% 702.162a: wherever the card may be cast, more than meets the eye is an alternative cost for casting its back face.
castable_for("more than meets the eye", Cost) :-
    announcing(Spell), cost_is_casters_choice, shows(Spell, Back),
    back_face_cost(Back, "more than meets the eye", Cost).

% 712.11, 712.11a: a back face that a keyword lets a player cast can't be cast without that keyword's cost.
%! only_by_keyword(Spell, Keyword): that face of <Spell> can be cast only by its <Keyword>
illegal("712.11", only_by_keyword(Spell, Keyword)) :-
    announcing(Spell), shows(Spell, Back), back_face_cost(Back, Keyword, _), not cost_named(Keyword).

#program cards.

% A face that is an instant or a sorcery can never be up on the battlefield.
instant_or_sorcery_face(Face) :- printed(Face, type(instant; sorcery)).

% 702.146a, 702.162a: disturb and more than meets the eye are on the front face, and give a cost for casting the back.
%! disturb(Cost): disturb (<Cost>)
%! more_than_meets_the_eye(Cost): more than meets the eye (<Cost>)
back_face_cost(Back, "disturb", Cost) :- face_has(Front, keyword(disturb(Cost))), other_side(Front, Back).
back_face_cost(Back, "more than meets the eye", Cost) :-
    face_has(Front, keyword(more_than_meets_the_eye(Cost))), other_side(Front, Back).
keyword_face(Card, Back, Keyword) :- back_face_cost(Back, Keyword, _), face(Card, 2, Back).

% 702.161a: in your turn, a permanent with living metal is also an artifact creature.
%! living_metal: living metal
means(living_metal, static(while(
    turn_of(you),
    affects(this, and(adds_type(type(artifact)), adds_type(type(creature))))
))) :- keyword(living_metal).

% 702.167a, 702.167b: as a sorcery, pay the craft cost and exile the permanent with its materials, which come from your
% other permanents and your graveyard. The card returns transformed, under its owner's control.
%! craft(Cost, Materials): craft with <Materials> (<Cost>)
%! materials(Quantity, Filter): <Quantity> <Filter>
means(craft(Cost, materials(Quantity, Filter)), restricted(
    activated(
        and(Cost,
        and(pick(you, "materials", Quantity, and(other, or(
                permanents(and(Filter, controlled_by(you))),
                cards(and(Filter, and(is(zone(graveyard)), owned_by(you))))))),
            move(or(this, the(picked("materials"))), exile))),
        move(this, battlefield, and(transformed, its_owner))),
    as_sorcery
)) :- keyword(craft(Cost, materials(Quantity, Filter))).
