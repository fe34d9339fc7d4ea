"""Arranges a stage so that a condition should come out one way."""

from collections import Counter

from judgecall.terms import Term, make, unchain

from faults.clauses import amounts, casting, furnishing
from faults.clauses.props import Prop
from faults.clauses.references import conjuncts, mentions, player_in, referent, zone_in
from faults.clauses.stage import ALICE, BOB, Stage, other_than

_MIRRORED = {"at_least": "at_most", "at_most": "at_least", "more_than": "less_than", "less_than": "more_than"}
_STEP_IN = {"main_phase": "main1", "combat_phase": "declare_blockers"}


def arrange(stage: Stage, condition: Term, truth: bool) -> None:
    name = condition.name
    if name == "untrue":
        arrange(stage, condition.term(0), not truth)
    elif name == "as_cast":
        arrange(stage, condition.term(0), truth)
    elif name in ("and", "or"):
        parts = unchain(name, condition)
        needs_all = truth if name == "and" else not truth
        for part in parts if needs_all else [stage.dice.choice(parts)]:
            arrange(stage, part, truth)
    elif name == "compare":
        _arrange_comparison(stage, condition.term(0), condition.term(1).name, condition.term(2), truth)
    elif name == "some_player":
        _arrange_for_players(stage, condition, truth)
    elif name == "turn_of":
        side = player_in(stage, condition.term(0)) or BOB
        stage.active = stage.active or (side if truth else other_than(side))
    elif name == "it_is":
        stage.time_of_day = condition.term(0).name if truth else None
    elif name in ("level_from", "level_before"):
        is_reached = truth if name == "level_from" else not truth
        stage.tested.numbers["level"] = condition.number(0) if is_reached else max(condition.number(0) - 1, 1)
    elif truth:
        _bring_about(stage, condition)
    else:
        _prevent(stage, condition)


def _arrange_for_players(stage: Stage, condition: Term, truth: bool) -> None:
    role, players, inner = map(condition.term, range(3))
    has_to_fail_for_both = not truth and players.name == "players"
    for side in (ALICE, BOB) if has_to_fail_for_both else [furnishing.someone(stage, players)]:
        stage.roles[role.name] = side
        arrange(stage, inner, truth)


def _bring_about(stage: Stage, condition: Term) -> None:
    name = condition.name
    if name in ("exists", "is_there"):
        furnishing.someone(stage, condition.term(0))
    elif name in ("paid", "kicked_with", "tribute_paid", "cast_as_sorcery"):
        stage.casts_first = True
        if name == "paid":
            casting.prepare_cost(stage, str(condition.args[0]))
    elif name == "stationed":
        stage.tested.counters["charge"] = condition.number(0)
    elif name == "solved":
        casting.have_tested_do(stage, "become_solved")
    elif name in ("during", "during_combat", "after_blockers"):
        step = condition.term(0).name if condition.args else "declare_blockers"
        if name == "during_combat" and stage.varies(0.5):
            step = "declare_attackers"
        stage.step = _STEP_IN.get(step, step)
        stage.stays_in_combat |= "declare" in stage.step
    elif name == "after":
        stage.step = "main2"
    elif name == "earlier_than":
        stage.step = "beginning_of_combat"
    elif name == "expends":
        stage.x = condition.number(0)
    elif name == "caused_by" and mentions(condition, "opponents"):
        stage.culprit = BOB
    elif name == "damage_takes_life_below":
        stage.seats[ALICE].life = condition.term(0).number(0)


def _prevent(stage: Stage, condition: Term) -> None:
    """Most conditions are false unless something is done about them."""
    name = condition.name
    if name == "before_first":
        stage.step = "main2"
    elif name == "during" and condition.term(0).name == "main_phase":
        stage.step = "end_step"
    elif name == "cast_as_sorcery":
        stage.casts_first, stage.step = True, "end_step"
    elif name == "early_turn":
        stage.turn = 2 * condition.number(0) + 3
    elif name == "paid":
        stage.tested.costs = [] if stage.varies(0.5) else None
    elif name == "is_there" and stage.varies(0.5):
        stage.is_removed = True
    elif name == "exists":
        if zone_in(condition) == "library":
            stage.seats[ALICE].library_size = 0
        if isinstance(known := referent(stage, condition.term(0)), Prop):
            for part in conjuncts(condition.term(0)):
                _spoil(stage, known, part)


def _spoil(stage: Stage, prop: Prop, part: Term) -> None:
    """Keeps it from fitting that part of a description."""
    if part.name == "non":
        furnishing.fit(stage, prop, make("is", part.term(0)))
    elif part.name == "or":
        for option in unchain("or", part):
            _spoil(stage, prop, option)
    elif part.name == "nonmana":
        prop.used_ability = casting.mana_ability(Counter("g"))
    elif part.name == "still_there":
        stage.is_removed = True
    elif part.name == "is":
        _deprive(stage, prop, part.term(0))
    elif part.name == "whose" and (number := amounts.constant(part.term(2))) is not None:
        is_ceiling = part.term(1).name in ("at_most", "less_than", "equal_to")
        beyond = number + 1 if is_ceiling else number - 1
        amounts.set_stat(stage, prop, part.term(0), 0 if not is_ceiling and stage.varies(0.5) else beyond)
    elif part.name == "was_cast" or (part.name == "came_from" and stage.varies(0.5)):
        prop.is_never_cast = True
    elif part.name in ("controlled_by", "owned_by", "came_from"):
        furnishing.fit(stage, prop, make("besides", part))


def _deprive(stage: Stage, prop: Prop, quality: Term) -> None:
    prop.lacking.append(quality)
    if prop.real and quality.name == "keyword":
        stage.affect(prop, f"loses({quality.args[0]})")
    elif prop.real and quality.name in ("type", "subtype"):
        stage.affect(prop, "sets_type(artifact)")


def _arrange_comparison(stage: Stage, first: Term, operator: str, second: Term, truth: bool) -> None:
    if first.name == "n":
        first, operator, second = second, _MIRRORED.get(operator, operator), first
    mark = amounts.constant(second)
    is_fixed = mark is not None
    if mark is None:
        mark = 20 if mentions(second, "life_total") else stage.dice.choice((2, 3))
        amounts.bring_to(stage, second, mark)
    # What the ability does first may move either side, so the margin is sometimes wide.
    margin = 5 if stage.varies(0.5) or (not is_fixed and stage.dice.random() < 0.5) else 0
    if operator == "equal_to":
        number = mark if truth else mark + stage.dice.choice((1, -1))
    elif operator in (("at_least", "more_than") if truth else ("at_most", "less_than")):
        number = mark + margin if operator in ("at_least", "less_than") else mark + 1 + margin
    else:
        highest = mark if operator in ("at_most", "more_than") else mark - 1
        number = highest - margin if mentions(first, "life_total") else stage.dice.choice((highest, 0))
    amounts.bring_to(stage, first, number)
