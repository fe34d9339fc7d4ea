"""Renders a scenario as facts."""

from itertools import count

from judgecall.scenario.model import Entry, Scenario
from judgecall.solver.position import Facts, Position, grouped
from judgecall.solver.templating import template
from judgecall.solver.vocabulary import Task
from judgecall.terms import Term, make

UNKNOWN_CARDS = 10_000
"""How many cards a library has if the scenario leaves it out."""


def rendered_facts(*templates: str, **values: object) -> Facts:
    text = "\n".join(template(f"{name}.lp.j2").render(values) for name in templates)
    return grouped(line for line in text.split("\n") if line)


def fixed_facts(scenario: Scenario, explaining: bool = False, sought: tuple[str, ...] = ()) -> Facts:
    """The facts that hold all game long."""
    actions = [
        *enumerate(scenario.actions, 1),
        *((make("ask", number), action) for number, action in enumerate(scenario.questions, 1)),
    ]
    return rendered_facts("cards", "script", scenario=scenario, actions=actions, explaining=explaining, sought=sought)


def starting_position(scenario: Scenario, late: bool = False) -> Position:
    players = scenario.seats
    objects: list[tuple[Term, Term, Entry]] = []
    for player in scenario.players:
        for entry in player.entries:
            for _ in range(min(entry.count, 1) if entry.zone == "library" else entry.count):
                objects.append((make("id", len(objects) + 1), players[player.name], entry))
    unlisted = [players[player.name] for player in scenario.players if not player.library_given]
    unused = count(len(objects) + 1)
    libraries = [(make("id", next(unused)), make("id", next(unused)), seat) for seat in unlisted]

    def hosts(name: str | None) -> list[Term]:
        if name is None or name in players:
            return [players[name]] if name else []
        named = [
            (id_, entry.zone)
            for id_, _, entry in objects
            if name in (entry.name, entry.label) and entry.zone != "library"
        ]
        return [id_ for id_, zone in named if zone == "battlefield"] or [id_ for id_, _ in named]

    facts = rendered_facts(
        "position", scenario=scenario, objects=objects, unknown=libraries, plenty=UNKNOWN_CARDS, hosts=hosts, late=late
    )
    return Position(facts, (Task.SETTING_UP(),), next(unused))
