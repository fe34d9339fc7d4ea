% 701.35: detain.

% 701.35a: a detained permanent can't attack or block, and its activated abilities can't be activated, until the next
% turn of the controller of the spell or ability.
%! detain(Set): detain <Set>
then(next, following(Context, and(note("detained", Set), Effect))) :-
    following(Context, detain(Set)), detaining_effect(Effect).
#program cards.
detaining_effect(until(until_step(untap_step, you),
    and(cant(attack, the(picked("detained")), anything),
    and(cant(block, the(picked("detained")), anything),
        cant(activate_ability, the(picked("detained")), anything))))
) :- term(detain(_)).
term(Effect) :- detaining_effect(Effect).
