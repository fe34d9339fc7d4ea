"""Arranges a stage so that an amount should reach a number."""

from judgecall.terms import Term, make, parse, subterms, unchain

from faults.clauses import events, furnishing
from faults.clauses.props import BASIC_LAND_TYPES, COLORS, PERMANENT_TYPES, PLUS_ONE, SPELL_TYPES, Prop, counter_kind
from faults.clauses.references import mentions, player_in, zone_in
from faults.clauses.stage import ALICE, Party, Stage

VARIABLE = {
    *("count", "total", "greatest", "distinct", "devotion", "party_size", "noted", "x"),
    *("occurrences", "accumulated", "different", "commander_casts", "unspent"),
}
"""The amounts that a board decides."""
_VARIETY = {
    "by_card_type": [f"type({each})" for each in (*PERMANENT_TYPES, *SPELL_TYPES, "battle")],
    "by_permanent_type": [f"type({each})" for each in PERMANENT_TYPES],
    "by_color": [f"color({each})" for each in COLORS],
    "by_basic_land_type": [f'subtype("{each}")' for each in BASIC_LAND_TYPES],
    "by_creature_type": [f'subtype("{each}")' for each in ("Cleric", "Rogue", "Warrior", "Wizard", "Elf", "Orc")],
}
_ARITHMETIC = ("plus", "minus", "times", "half_down", "half_up", "positive", "negative", "different", "before_now")
_MANA_SPENT = ("mana_spent", "mana_from", "most_of_a_color", "colors_spent")
_MOST_PROPS = 30


def constant(amount: Term) -> int | None:
    """Its value, if that is the same on every board."""
    if amount.name == "n":
        return amount.number(0)
    if amount.name == "life_at_start":
        return 20
    if amount.name in ("plus", "half_down"):
        parts = [constant(amount.term(place)) for place in range(len(amount.args))]
        if None not in parts:
            total = sum(filter(None, parts))
            return total if amount.name == "plus" else total // 2
    return None


def bring_to(stage: Stage, amount: Term, number: int) -> None:
    name = amount.name
    if name in ("total", "greatest"):
        set_stat(stage, furnishing.someone(stage, amount.term(1)), amount.term(0), number)
    elif name == "noted" and str(amount) in stage.definitions:
        bring_to(stage, stage.definitions.pop(str(amount)), number)
    elif name == "x":
        stage.x = number
    elif amount == parse("number(event_amount)"):
        stage.event_amount = max(number, 1)
        stage.x = max(stage.x, number)
    elif name == "count" and zone_in(amount) == "library":
        owners = [player_in(stage, part.term(0)) for part in subterms(amount) if part.name == "owned_by"]
        stage.seats[next(filter(None, owners), ALICE)].library_size = number
    elif number > 0:
        _raise_to(stage, amount, number)


def _raise_to(stage: Stage, amount: Term, number: int) -> None:
    name = amount.name
    if name == "count":
        counts_attackers = mentions(amount, "attacking") and not mentions(amount, "other", "subtype")
        missing = number - len(stage.attackers) if counts_attackers else number
        if missing > 0:
            furnishing.someone(stage, amount.term(0), min(missing, _MOST_PROPS))
    elif name in ("occurrences", "accumulated"):
        verb, subjects, others = map(amount.term, range(3))
        events.stage_history(stage, verb, subjects, others, number, at_once=name == "accumulated")
    elif name == "distinct":
        _vary(stage, amount.term(0), amount.term(1), number)
    elif name == "party_size":
        _vary(stage, Term("by_creature_type"), parse("permanents(controlled_by(you))"), number)
    elif name == "devotion":
        prop = stage.prop("battlefield", player_in(stage, amount.term(0)), "enchantment")
        prop.add(make("color", unchain("or", unchain("and", amount.term(1))[0])[0]))
        prop.stats["mana_value"] = number
    elif name == "attacking_force":
        stage.attack(attacker := stage.prop("battlefield", ALICE))
        attacker.stats["power"] = number
    elif name == "commander_casts":
        commander(stage).numbers["casts"] = number
    elif name == "unspent":
        stage.seats[ALICE].mana["g"] += number
    elif name == "times_so_far":
        stage.repeats = number
    elif name in ("number", "amount_this_way"):
        stage.x = max(stage.x, number)
    elif name in _ARITHMETIC and not (name == "minus" and amount.term(0).name == "n"):
        for part in [each for each in amount.args if isinstance(each, Term) and each.name != "n"][:1]:
            bring_to(stage, part, number * 2 if name in ("minus", "half_down") else number)


def commander(stage: Stage) -> Prop:
    prop = stage.prop("command", ALICE, "creature")
    prop.states.add("commander")
    prop.add_colors("g")
    return prop


def _vary(stage: Stage, aspect: Term, description: Term, number: int) -> None:
    """Makes so many things that differ in that aspect."""
    for place in range(min(number, _MOST_PROPS)):
        prop = furnishing.something(stage, description)
        prop.add(*map(parse, _VARIETY.get(aspect.name, [])[place : place + 1]))
        if aspect.name == "values_of":
            prop.stats[aspect.term(0).name] = place + 1


def set_stat(stage: Stage, party: Party, stat: Term, number: int) -> None:
    if stat.name == "counters":
        counters = stage.seats[party].counters if isinstance(party, str) else party.counters
        counters[counter_kind(stat.args[0])] = max(number, 0)
    elif isinstance(party, str):
        _set_player_stat(stage, party, stat.name, number)
    elif stat.name in _MANA_SPENT:
        if number > 0:
            _spend(stage, party, stat, number)
        elif not party.real:
            party.stats.setdefault("mana_value", 0)
    elif party.real and stat.name in ("power", "toughness"):
        printed = next((each.args[0] for each in party.printed(stat.name)), 0)
        party.counters[PLUS_ONE] = max(number - printed, 0) if isinstance(printed, int) else max(number, 1)
        if stage.varies(0.3):
            party.counters[PLUS_ONE] = max(number, 1)
    elif stat.name == "parity":
        party.stats[stat.term(0).name] = number + 2
    else:
        party.stats[stat.name] = number


def _set_player_stat(stage: Stage, side: str, stat: str, number: int) -> None:
    if stat == "life_total":
        stage.seats[side].life = max(number, 1)
    elif stat == "speed" and number > 0:
        stage.prop("battlefield", side, "enchantment").grant("keyword(start_your_engines)")
        for _ in range(number - 1):
            stage.cause("speed_up", side)


def _spend(stage: Stage, spell: Prop, stat: Term, number: int) -> None:
    stage.pays_mana = True
    stage.casts_first |= bool(spell.real)
    spell.stats["mana_value"] = number
    side = spell.side or ALICE
    if stat.name == "mana_from":
        stage.mana_source = stage.prop("battlefield", side, "artifact")
        stage.mana_source.add(stat.term(0))
    elif stat.name == "colors_spent":
        stage.seats[side].mana.update(COLORS)
    else:
        color = next((part.name for part in subterms(stat) if part.name in (*COLORS, "c")), "w")
        stage.seats[side].mana[color] += number
