"""Plays each supported card and uses each of its abilities, looking for faults rather than for right answers."""

import random
import sys
from concurrent.futures import ProcessPoolExecutor

import click
from judgecall.data.catalog import catalog
from judgecall.errors import RulebookError
from judgecall.scenario.documents import InvalidScenario
from judgecall.scenario.reader import read_data
from judgecall.search.nodes import Node
from judgecall.solver.engine import Engine, Settings, prepare
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.render import fixed_facts, starting_position

_MAX_STEPS = 600
_PROPS = [
    {"name": "Prop Bear", "mana_cost": "{1}{G}", "type_line": "Creature — Bear", "power": "2", "toughness": "2"},
    {"name": "Prop Relic", "mana_cost": "{1}", "type_line": "Artifact Enchantment"},
    {"name": "Prop Land", "type_line": "Basic Land — Forest"},
    {
        "name": "Prop Bolt",
        "mana_cost": "{R}",
        "type_line": "Instant",
        "oracle_text": "Prop Bolt deals 1 damage to any target.",
    },
    {"name": "Prop Doom", "mana_cost": "{B}", "type_line": "Instant", "oracle_text": "Destroy target permanent."},
]
_SIDE = {
    "battlefield": ["Prop Bear", "Prop Relic", "Prop Land"],
    "hand": ["Prop Land"],
    "graveyard": ["Prop Bear", "Prop Land"],
    "library": ["Prop Bear", "9 Prop Land"],
}


def scripts(card):
    """The zone that the card starts in, and what is then done, for each way to use it."""
    for face in card.faces:
        is_land = "type(land)" in face.characteristics
        is_permanent = not {"type(instant)", "type(sorcery)"} & set(face.characteristics)
        cast = {"play": face.name} if is_land else {"cast": face.name, "pay": "free"}
        if any("spells(" in ability for _, ability in face.abilities) and not is_permanent:
            yield "hand", face, [{"cast": "Prop Bolt", "by": "Bob"}, {**cast, "respond": True}]
        yield "hand", face, [cast, {"advance": {"turn": 2, "step": "upkeep"}}]
        if is_permanent and face.abilities:
            attack = [{"attack": ["it" if "type(creature)" in face.characteristics else "Prop Bear"]}]
            ending = [{"advance": {"turn": 3, "step": "main1"}}, {"cast": "Prop Doom", "targets": ["it"]}]
            yield "battlefield", face, [{"cast": "Prop Bolt"}, *attack, *ending]
        for line in sorted(
            {
                line
                for line, ability in face.abilities
                if "activated(" in ability or (ability.startswith("keyword(") and ability.count("(") > 1)
            }
        ):
            for zone in ("battlefield", "hand", "graveyard")[not is_permanent :]:
                yield zone, face, [{"activate": "it", "line": line, "pay": "free"}]


def scenario_for(zone, face, actions):
    entry = {"card": face.name, "id": "it"}
    if zone == "battlefield" and {'subtype("Aura")', 'subtype("Equipment")'} & set(face.characteristics):
        entry["attached_to"] = (
            "Prop Land"
            if any("enchant(permanents(is(type(land" in ability for _, ability in face.abilities)
            else "Prop Bear"
        )
    alice = {**_SIDE, zone: [*_SIDE[zone], entry]}
    return {"cards": _PROPS, "players": {"Alice": alice, "Bob": _SIDE}, "actions": actions}


def faults_in(data, seed):
    """Walks the scenario at random until one line of play ends."""
    try:
        scenario = read_data(data)
    except InvalidScenario as error:
        return [error.problem]
    chance = random.Random(seed)
    try:
        engine = Engine(fixed_facts(scenario), Settings(audit=True), Limits(seconds=20))
        pending = [Node(starting_position(scenario))]
        for _ in range(_MAX_STEPS):
            if not pending or not pending[-1].position.agenda:
                break
            moves = engine.moves(pending.pop().position)
            if doubts := [
                stop
                for move in moves
                for stop in move.step.stops
                if stop.startswith(
                    ("unsupported(no_rule", "unsupported(missing", "unsupported(unread", "unsupported(several")
                )
            ]:
                return doubts
            onward = [Node(move.target) for move in moves if move.target]
            pending += chance.sample(onward, min(len(onward), 3))
    except RulebookError as error:
        return [str(error)]
    except LimitReached:
        return ["too slow"]
    return []


def smoke(name):
    card = catalog().find(name)
    if not card.supported:
        return None
    return [
        f"{name} ({zone}, {next(iter(actions[0]))}): {fault}"
        for zone, face, actions in scripts(card)
        for fault in faults_in(scenario_for(zone, face, actions), name)
    ]


@click.command()
@click.argument("names", nargs=-1)
@click.option("--match", help="Cards whose text matches this. Needs JUDGECALL_ORACLE.")
@click.option("--sample", type=int, help="Only so many supported cards, drawn at random.")
@click.option("--seed", default=0)
@click.option("--jobs", default=1)
def main(names, match, sample, seed, jobs):
    """Smoke-tests the cards NAMES, or else every supported card."""
    if match:
        from cards import selected

        names = [record["name"] for record in selected(match)]
    names = list(names) or [card.name for card in catalog().cards() if card.supported and card.in_tournaments]
    random.Random(seed).shuffle(names)
    chosen = (name for name in names if catalog().find(name).supported)
    names = [name for name, _ in zip(chosen, range(sample or len(names)), strict=False)]
    prepare()
    with ProcessPoolExecutor(jobs) as pool:
        faults = [
            fault for found in pool.map(smoke, names, chunksize=4) for fault in found if not click.echo(fault[:600])
        ]
    click.echo(f"{len(names)} cards, {len(faults)} faults")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
