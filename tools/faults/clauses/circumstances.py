"""Arranges a stage so that a condition should come out one way, or an amount should reach a number."""

from judgecall.terms import Term, make, parse, unchain

from faults.clauses import events, furnishing
from faults.clauses.props import COLORS, PERMANENT_TYPES, SPELL_TYPES
from faults.clauses.stage import ALICE, BOB, Stage, action, other_than

_VARIETY = {
    "by_card_type": [f"type({each})" for each in (*PERMANENT_TYPES, *SPELL_TYPES, "battle")],
    "by_permanent_type": [f"type({each})" for each in PERMANENT_TYPES],
    "by_color": [f"color({each})" for each in COLORS],
    "by_basic_land_type": [f'subtype("{each}")' for each in ("Plains", "Island", "Swamp", "Mountain", "Forest")],
    "by_creature_type": [f'subtype("{each}")' for each in ("Cleric", "Rogue", "Warrior", "Wizard", "Elf", "Orc")],
}
_MOST_PROPS = 30


def arrange(stage: Stage, condition: Term, truth: bool) -> None:
    name = condition.name
    if name in ("untrue", "as_cast"):
        arrange(stage, condition.term(0), truth == (name == "as_cast"))
    elif name in ("and", "or"):
        parts = unchain(name, condition)
        for part in parts if truth == (name == "and") else [stage.dice.choice(parts)]:
            arrange(stage, part, truth)
    elif name == "compare":
        _arrange_comparison(stage, condition.term(0), condition.term(1).name, condition.term(2), truth)
    elif name == "some_player":
        stage.roles[condition.term(0).name] = furnishing.someone(stage, condition.term(1))
        arrange(stage, condition.term(2), truth)
    elif name == "turn_of":
        side = furnishing.player_in(stage, condition.term(0)) or BOB
        stage.active = stage.active or (side if truth else other_than(side))
    elif name == "it_is":
        stage.time_of_day = condition.term(0).name if truth else None
    elif name in ("level_from", "level_before"):
        level = condition.number(0)
        stage.tested.level = level if truth == (name == "level_from") else level - 1
    elif name == "before_first" and not truth:
        stage.step = "main2"
    elif name == "exists" and not truth:
        _spoil(stage, condition.term(0))
    elif truth:
        _bring_about(stage, condition)


def _spoil(stage: Stage, description: Term) -> None:
    """Where a known thing would fit by default."""
    if "zone(library)" in str(description):
        stage.seats[ALICE].library_size = 0
    parts = unchain("and", description)
    known = next((stage.roles[role] for role in map(furnishing.role_of, parts) if role in stage.roles), None)
    asked = [
        each
        for part in parts
        for each in unchain("and", part.term(0) if part.name in ("permanents", "cards", "spells") else part)
    ]
    for part in asked if known and not isinstance(known, str) else ():
        if part.name == "non":
            furnishing.fit(stage, known, make("is", part.term(0)))
        elif part.name == "is" and known.real and part.term(0).name == "type":
            stage.cause(f"until(forever,affects({known.reference},sets_type(artifact)))")
        elif part.name == "is":
            known.lacking.append(part.term(0))
        elif part.name == "whose" and part.term(2).name == "n":
            too = 1 if part.term(1).name in ("at_most", "less_than", "equal_to") else -1
            furnishing.set_stat(stage, known, part.term(0), part.term(2).number(0) + too)
        elif part.name in ("controlled_by", "owned_by", "came_from"):
            furnishing.fit(stage, known, make("besides", part))


def _bring_about(stage: Stage, condition: Term) -> None:
    name = condition.name
    if name in ("exists", "is_there"):
        furnishing.someone(stage, condition.term(0))
    elif name in ("paid", "kicked_with", "tribute_paid"):
        stage.casts_first = True
    elif name == "stationed":
        stage.tested.counters["charge"] = condition.number(0)
    elif name == "solved":
        stage.take(action("activate", stage.tested.name, ability_line=events.add_ability(stage, "become_solved")))
    elif name in ("during", "during_combat", "after_blockers"):
        step = condition.term(0).name if condition.args else "declare_blockers"
        stage.step = {"main_phase": "main1", "combat_phase": "declare_blockers"}.get(step, step)
        stage.stays_in_combat |= "declare" in stage.step
    elif name == "expends":
        stage.x = condition.number(0)


def _arrange_comparison(stage: Stage, first: Term, operator: str, second: Term, truth: bool) -> None:
    if first.name == "n":
        turned = {"at_least": "at_most", "at_most": "at_least", "more_than": "less_than", "less_than": "more_than"}
        first, operator, second = second, turned.get(operator, operator), first
    mark = second.number(0) if second.name == "n" else stage.dice.choice((2, 3))
    if second.name != "n":
        mark = 20 if "life" in str(second) else mark
        bring_to(stage, second, mark)
    is_high = (operator in ("at_least", "more_than")) == truth
    gap = (operator in ("more_than", "less_than")) == truth
    if operator == "equal_to":
        bring_to(stage, first, mark + (not truth) * stage.dice.choice((1, -1)))
    elif is_high:
        bring_to(stage, first, mark + gap + (second.name != "n") * stage.dice.choice((0, 4)))
    else:
        bring_to(stage, first, stage.dice.choice((mark - gap, 0)) if "life" not in str(first) else mark - gap)


def bring_to(stage: Stage, amount: Term, number: int) -> None:
    name = amount.name
    if name in ("total", "greatest"):
        furnishing.set_stat(stage, furnishing.someone(stage, amount.term(1)), amount.term(0), number)
    elif name == "noted" and str(amount) in stage.definitions:
        bring_to(stage, stage.definitions.pop(str(amount)), number)
    elif name == "x":
        stage.x = number
    elif name == "count" and "zone(library)" in str(amount):
        stage.seats[ALICE].library_size = number
    elif number <= 0:
        return
    elif name == "count":
        if missing := max(number - len(stage.attackers) * ("is(attacking)" in str(amount)), 0):
            furnishing.someone(stage, amount.term(0), min(missing, _MOST_PROPS))
    elif name in ("occurrences", "accumulated"):
        events.stage_history(stage, *map(amount.term, range(3)), number, at_once=name == "accumulated")
    elif name in ("distinct", "party_size"):
        _vary(stage, amount if amount.args else parse("_(by_creature_type,permanents(controlled_by(you)))"), number)
    elif name == "devotion":
        prop = stage.prop("battlefield", furnishing.player_in(stage, amount.term(0)), "enchantment")
        prop.add(make("color", unchain("or", unchain("and", amount.term(1))[0])[0]))
        prop.stats["mana_value"] = number
    elif name == "attacking_force":
        stage.attack(attacker := stage.prop("battlefield", ALICE))
        attacker.stats["power"] = number
    elif name == "times_so_far":
        stage.repeats = number
    elif name in ("number", "amount_this_way"):
        stage.x = max(stage.x, number)
    elif name in ("plus", "minus", "times", "half_down", "half_up", "positive", "negative", "different", "before_now"):
        part = next((each for each in amount.args if isinstance(each, Term) and each.name != "n"), None)
        if part:
            bring_to(stage, part, number * 2 if name in ("minus", "half_down") else number)


def _vary(stage: Stage, amount: Term, number: int) -> None:
    aspect = amount.term(0)
    for place in range(min(number, _MOST_PROPS)):
        prop = furnishing.something(stage, amount.term(1))
        for each in _VARIETY.get(aspect.name, [])[place : place + 1]:
            prop.add(parse(each))
        if aspect.name == "values_of":
            prop.stats[aspect.term(0).name] = place + 1
