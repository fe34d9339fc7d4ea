% 702: keywords that give a spell an additional cost, or reduce its cost.
#program cards.

% 702.33a: kicker is an optional additional cost.
%! kicker(Cost): kicker (<Cost>)
means(kicker(Cost), static(optional_cost("kicker", Cost))) :- keyword(kicker(Cost)).

% 702.33b, 702.33d: either of two kicker costs kicks the spell. `with` can tell them apart as "kicker 1" and "kicker 2".
%! kickers(First, Second): kicker (<First>) and/or (<Second>)
%! kicked_with(Cost): it was kicked with this cost: <Cost>
means(kickers(First, Second), (static(optional_cost("kicker 1", First)); static(optional_cost("kicker 2", Second)))) :-
    keyword(kickers(First, Second)).
cost_alias(("kicker 1"; "kicker 2"), "kicker") :- keyword(kickers(_, _)).
kicker_name(First, "kicker 1"; Second, "kicker 2") :- keyword(kickers(First, Second)).

% 702.33c: multikicker.
%! multikicker(Cost): multikicker (<Cost>)
means(multikicker(Cost), static(repeatable_cost("kicker", Cost))) :- keyword(multikicker(Cost)).
cost_alias("kicker", "multikicker") :- keyword(multikicker(_)).

% 702.27a: buyback.
%! buyback(Cost): buyback (<Cost>)
means(buyback(Cost), (
    static(optional_cost("buyback", Cost));
    restricted(static(replaces(where(event(move(graveyard), this, anything), and(event_is(resolved), paid("buyback"))),
        send_to(hand))), from_zone(stack)))) :- keyword(buyback(Cost)).

% 702.42a, 702.120a: entwine and escalate.
%! entwine(Cost): entwine (<Cost>)
%! escalate(Cost): escalate (<Cost>)
means(entwine(Cost), static(optional_cost("entwine", Cost))) :- keyword(entwine(Cost)).
means(escalate(Cost), static(cost_per_extra_mode(Cost))) :- keyword(escalate(Cost)).

% 702.166a: bargain.
%! bargain: bargain
means(bargain, static(optional_cost("bargain", and(
    pick(you, "bargained", exactly(n(1)), permanents(and(or(is(type(artifact)), or(is(type(enchantment)), is(token))),
    controlled_by(you)))),
    sacrifice(you, the(picked("bargained"))))))) :- keyword(bargain).

% 702.174a, 702.174b: a gift is promised to an opponent. An instant or sorcery gives it first; a permanent, as it
% enters.
%! gift(Instruction): gift: <Instruction>
means(gift(Instruction), (
    static(optional_cost("gift", chosen_early(pick(you, "promised a gift", exactly(n(1)), opponents))));
    spell(if(and(paid("gift"), exists(and(this, non(permanent_card)))), Instruction));
    triggered(event(enter, this, anything), only_if(paid("gift"), Instruction)))) :- keyword(gift(Instruction)).
carried_over(local(whole, picked("promised a gift"))) :- keyword(gift(_)).

% 702.41a, 702.125a: affinity and undaunted.
%! affinity(Set): affinity for <Set>
%! undaunted: undaunted
means(affinity(Set), static(costs_less(this, pips(generic, 1), count(and(Set, controlled_by(you)))))) :-
    keyword(affinity(Set)).
means(undaunted, static(costs_less(this, pips(generic, 1), count(opponents)))) :- keyword(undaunted).

% 702.61a: split second.
%! split_second: split second
means(split_second, restricted(static(and(cant(cast, other, anything), cant(activate_nonmana, anything, anything))),
    from_zone(stack))) :- keyword(split_second).

% 702.21a: ward.
%! ward(Cost): ward (<Cost>)
means(ward(Cost), triggered(event(targeted, this, controlled_by(opponents)),
    if(exists(and(the(other_party), is(zone(stack)))), and(
    may_pay(controller_of(the(other_party)), paid_by(controller_of(the(other_party)), Cost)),
    if(untrue(succeeded), counter(the(other_party))))))) :- keyword(ward(Cost)).

#program base.
kickers_paid(Spell, Count) :-
    announcing(Spell), has(Spell, keyword(kickers(_, _))),
    Count = #count { Name : cost_named(Name), kicker_name(_, Name) }.
add((bound(Spell, paid, "kicker"); bound(Spell, times_paid("kicker"), Count))) :- kickers_paid(Spell, Count), Count > 0.
:- kickers_paid(Spell, Count), bound(Spell, script, Action), script_with_times(Action, "kicker", Times), Count != Times.
holds(Context, kicked_with(Cost)) :-
    asked(Context, kicked_with(Cost)), kicker_name(Cost, Name), binding(Context, paid, Name).
unsupported(missing_rule("702.33f")) :-
    kickers_paid(_, _), kicker_name(Cost, "kicker 1"), kicker_name(Cost, "kicker 2").
